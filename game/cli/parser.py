"""The command line's grammar. Scripts depend on it: add to it, and never rename or remove."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import randrange
from typing import Any, TypeVar, get_args

from game import __version__
from game.ai.tactics.captain import Plan
from game.cli import brawl, camera, doctor, fighters, moves, replay, spar, voice, window
from game.cli.output import Answer
from game.fight.party import HANDICAPS, PARTY_RULES
from game.fight.setup import WayToWin
from game.fight.stages import STAGES
from game.formats.sniffing import Kind
from game.pet.store import Store

LONGEST_ROUND_SECONDS = 3600
MOST_ROUNDS = 1_000_000
MOST_JOBS = 61  # the most that Windows allows
_CONTESTANT = "a fighter's name, a rival's name or a bot file (.py)"
_MOVE = "a move file, a move code, or the name of a starter or library move"

Command = Callable[[Namespace, Store], Answer]
Number = TypeVar("Number", int, float)


def parser() -> ArgumentParser:
    kungfu = ArgumentParser(
        prog="kungfu", description="Kung Fu Tamagotchi. With no command, opens the game.", allow_abbrev=False
    )
    kungfu.add_argument("--version", action="version", version=f"kungfu {__version__}")
    kungfu.set_defaults(command=window.play, writes={})
    commands = kungfu.add_subparsers(metavar="COMMAND")

    fight = _add(commands, "fight", window.fight, seed=True)
    fight.add_argument("first", metavar="A", help=_CONTESTANT)
    fight.add_argument("second", metavar="B", help=_CONTESTANT)

    _add(commands, "new", fighters.new).add_argument("name", metavar="NAME")
    _add(commands, "list", fighters.list_all, json=True)
    _add(commands, "show", fighters.show, json=True).add_argument("name", metavar="NAME")
    tell = _add(commands, "tell", fighters.tell, json=True)
    tell.add_argument("name", metavar="NAME")
    tell.add_argument("sentence", metavar='"SENTENCE"', help="in the words that voice takes")

    sparring = _add(commands, "spar", spar.spar, json=True, seed=True)
    sparring.add_argument("first", metavar="A", help=_CONTESTANT)
    sparring.add_argument("opponents", metavar="B", nargs="+", help="opponents, taken in turn")
    option = sparring.add_argument
    _add_rounds(sparring)
    option("--no-learn", action="store_true", help="leave A as it is")
    option("--coach", metavar="FILE.py", type=Path, help="a scripted coach for A")
    option("--jobs", metavar="J", type=_jobs, help="processes, for rounds without learning")

    _add_brawl(_add(commands, "brawl", brawl.brawl, json=True, seed=True))

    export = _add(commands, "export", fighters.export)
    export.add_argument("name", metavar="NAME")
    _add_output(export, "file", "FILE", "fighter", "where to write it")
    take_in = _add(commands, "import", fighters.take_in)
    take_in.add_argument("file", metavar="FILE", type=Path)
    take_in.add_argument("--as", dest="name", metavar="NAME", help="a new name for it")

    watch = _add(commands, "replay", replay.replay)
    option = watch.add_argument
    option("file", metavar="FILE", type=Path)
    _add_output(watch, "--gif", "OUT.gif", "GIF", "write a clip (default: round the best strike)")
    option("--round", metavar="N", type=_rounds, help="of the clip")
    option("--from", dest="start", metavar="T", type=_moment, help="seconds into that round")
    option("--to", dest="end", metavar="T", type=_moment, help="seconds into that round")

    move = _group(commands, "move", "Work with moves.")
    check = _add(move, "check", moves.check, json=True)
    check.add_argument("move", metavar="MOVE", type=Path, help=_MOVE)
    _add_output(check, "--film", "OUT.png", "PNG", "write a filmstrip")
    _add(move, "invent", moves.invent, json=True, seed=True).add_argument("name", metavar="NAME")
    add = _add(move, "add", moves.add)
    add.add_argument("name", metavar="NAME")
    add.add_argument("move", metavar="MOVE", type=Path, help=_MOVE)
    _add(move, "library", moves.library, json=True)
    _add(move, "code", moves.code).add_argument("move", metavar="MOVE", type=Path, help=_MOVE)
    copy = _add(move, "copy", camera.copy, json=True)
    copy.add_argument("film", metavar="FILM", type=Path, help="a film or a photograph of a person")
    _add_output(copy, "file", "OUT.json", "move", "where to write the move")
    copy.add_argument("--from", dest="start", metavar="T", type=_moment, help="seconds into the film")
    copy.add_argument("--to", dest="end", metavar="T", type=_moment, help="seconds into the film")
    copy.add_argument("--name", metavar="NAME", help="of the move")

    install = _add(_group(commands, "camera", "Set up the camera."), "install", camera.install)
    install.add_argument("source", metavar="FILE", type=Path, nargs="?")

    speech = _group(commands, "voice", "Set up and test voice coaching.")
    install = _add(speech, "install", voice.install)
    install.add_argument("source", metavar="ZIP_OR_FOLDER", type=Path, nargs="?")
    option = _add(speech, "test", voice.test, json=True).add_argument
    option("files", metavar="WAV", nargs="+")
    option("--phrases", metavar='"a,b c"', help="the whole vocabulary (default: all that a coach can say)")
    option("--fighter", metavar="NAME", help="listen for its moves too")
    _add(commands, "doctor", doctor.doctor, json=True)
    return kungfu


def _add_rounds(command: ArgumentParser) -> None:
    option = command.add_argument
    option("--rounds", metavar="N", type=_rounds, default=10, help="in all (default 10)")
    option("--seconds", metavar="T", type=_seconds, help="a round (default 30, or 60 with strings)")
    option("--rules", choices=get_args(WayToWin), default="timed", help="on points, or cut the strings")
    _add_output(command, "--replay", "FILE", "replay", "record the rounds")
    option("--stage", choices=STAGES, default=STAGES[0], help="only the falling floor changes the rules")


def _add_brawl(command: ArgumentParser) -> None:
    several = partial(command.add_argument, nargs="+")
    several("--side", dest="sides", metavar="A", action="append", required=True, help=f"each: {_CONTESTANT}")
    for flag, shown, kind, choices, about in (
        ("--tactics", "T", str, get_args(Plan), "one for each side (default auto)"),
        ("--party", "RULE", str, list(PARTY_RULES), "party rules"),
        ("--handicaps", "H", int, list(HANDICAPS), "one for each fighter, and more is stronger"),
    ):
        words = f"{about}: %(choices)s"
        several(flag, metavar=shown, type=kind, choices=choices, action="extend", default=[], help=words)
    _add_rounds(command)


def _group(commands: Any, name: str, about: str) -> Any:
    return commands.add_parser(name, help=about).add_subparsers(metavar="COMMAND", required=True)


def _add(
    commands: Any, name: str, command: Command, json: bool = False, seed: bool = False
) -> ArgumentParser:
    added: ArgumentParser = commands.add_parser(
        name, help=command.__doc__, description=command.__doc__, allow_abbrev=False
    )
    added.set_defaults(command=command)
    if json:
        added.add_argument("--json", action="store_true", help="print one JSON document")
    if seed:
        about = "the same seed gives the same result"
        added.add_argument("--seed", metavar="S", type=int, default=randrange(2**32), help=about)
    return added


def _add_output(command: ArgumentParser, flag: str, shown: str, kind: Kind, about: str) -> None:
    """Every file that a command writes is declared by this, which has it checked."""
    added = command.add_argument(flag, metavar=shown, type=Path, help=about)
    command.set_defaults(writes={**(command.get_default("writes") or {}), added.dest: kind})


def _between(kind: Callable[[str], Number], least: Number, most: Number) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        if not least <= kind(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most:,}")
        return kind(text)

    return number


_rounds = _between(int, 1, MOST_ROUNDS)
_jobs = _between(int, 1, MOST_JOBS)
_seconds = _between(float, 0.1, LONGEST_ROUND_SECONDS)
_moment = _between(float, 0.0, LONGEST_ROUND_SECONDS)
