"""The command line's grammar. Scripts depend on it: add to it, and never rename or remove."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.cli import doctor, fighters, moves, replay, spar, voice, window
from game.cli.output import Answer
from game.fight.round import ROUND_SECONDS
from game.fight.stages import STAGES
from game.pet.store import Store

LONGEST_ROUND_SECONDS = 3600
MOST_ROUNDS = 1_000_000
MOST_JOBS = 61  # the most that Windows allows
_CONTESTANT = "a fighter's name, a rival's name or a bot file (.py)"

Number = TypeVar("Number", int, float)


def parser() -> ArgumentParser:
    kungfu = ArgumentParser(
        prog="kungfu", description="Kung Fu Tamagotchi. With no command, opens the game.", allow_abbrev=False
    )
    kungfu.set_defaults(command=window.play)
    commands = kungfu.add_subparsers(metavar="COMMAND")

    fight = _add(commands, "fight", window.fight, seed=True)
    fight.add_argument("first", metavar="A", help=_CONTESTANT)
    fight.add_argument("second", metavar="B", help=_CONTESTANT)

    _add(commands, "new", fighters.new).add_argument("name", metavar="NAME")
    _add(commands, "list", fighters.list_all, json=True)
    _add(commands, "show", fighters.show, json=True).add_argument("name", metavar="NAME")

    sparring = _add(commands, "spar", spar.spar, json=True, seed=True)
    sparring.add_argument("first", metavar="A", help=_CONTESTANT)
    sparring.add_argument("opponents", metavar="B", nargs="+", help="opponents, taken in turn")
    sparring.add_argument(
        "--rounds", metavar="N", type=_between(int, 1, MOST_ROUNDS), default=10, help="in all (default 10)"
    )
    sparring.add_argument(
        "--seconds",
        metavar="T",
        type=_between(float, 0.1, LONGEST_ROUND_SECONDS),
        default=ROUND_SECONDS,
        help="a round (default 30)",
    )
    sparring.add_argument("--no-learn", action="store_true", help="leave A as it is")

    sparring.add_argument("--coach", metavar="FILE.py", type=Path, help="a scripted coach for A")
    sparring.add_argument(
        "--jobs", metavar="J", type=_between(int, 1, MOST_JOBS), help="processes, for rounds without learning"
    )

    sparring.add_argument("--replay", metavar="FILE", type=Path, help="record the rounds")
    sparring.add_argument(
        "--stage", choices=STAGES, default=STAGES[0], help="only the falling floor changes the rules"
    )

    export = _add(commands, "export", fighters.export)
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", metavar="FILE", type=Path)
    take_in = _add(commands, "import", fighters.take_in)
    take_in.add_argument("file", metavar="FILE", type=Path)
    take_in.add_argument("--as", dest="name", metavar="NAME", help="a new name for it")

    watch = _add(commands, "replay", replay.replay)
    watch.add_argument("file", metavar="FILE", type=Path)
    watch.add_argument(
        "--gif", metavar="OUT.gif", type=Path, help="write a clip (default: round the best strike)"
    )
    watch.add_argument("--round", metavar="N", type=_between(int, 1, MOST_ROUNDS), help="of the clip")
    for flag, name in (("--from", "start"), ("--to", "end")):
        watch.add_argument(
            flag,
            dest=name,
            metavar="T",
            type=_between(float, 0, LONGEST_ROUND_SECONDS),
            help="seconds into that round",
        )

    move = commands.add_parser("move", help="Work with moves.").add_subparsers(
        metavar="COMMAND", required=True
    )
    check = _add(move, "check", moves.check, json=True)
    check.add_argument("move", metavar="MOVE", help="a move file, or a starter move's name")
    check.add_argument("--film", metavar="OUT.png", type=Path, help="write a filmstrip")
    _add(move, "invent", moves.invent, json=True, seed=True).add_argument("name", metavar="NAME")
    add = _add(move, "add", moves.add)
    add.add_argument("name", metavar="NAME")
    add.add_argument("file", metavar="FILE", type=Path)

    speech = commands.add_parser("voice", help="Set up and test voice coaching.").add_subparsers(
        metavar="COMMAND", required=True
    )
    _add(speech, "install", voice.install).add_argument(
        "source", metavar="ZIP_OR_FOLDER", type=Path, nargs="?"
    )
    test = _add(speech, "test", voice.test, json=True)
    test.add_argument("files", metavar="WAV", nargs="+")
    test.add_argument(
        "--phrases", metavar='"a,b c"', help="the whole vocabulary (default: the starter phrases)"
    )
    _add(commands, "doctor", doctor.doctor, json=True)
    return kungfu


def _add(
    commands: Any,
    name: str,
    command: Callable[[Namespace, Store], Answer],
    json: bool = False,
    seed: bool = False,
) -> ArgumentParser:
    added: ArgumentParser = commands.add_parser(
        name, help=command.__doc__, description=command.__doc__, allow_abbrev=False
    )
    added.set_defaults(command=command)
    if json:
        added.add_argument("--json", action="store_true", help="print one JSON document")
    if seed:
        added.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same result")
    return added


def _between(kind: Callable[[str], Number], least: Number, most: Number) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        if not least <= kind(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most:,}")
        return kind(text)

    return number
