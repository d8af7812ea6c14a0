"""Frames as rows of numbers, in the columns of the newest replay format."""

from collections.abc import Iterator, Mapping, Sized
from itertools import chain, islice

from game.body.anatomy import Bone
from game.fight.frame import Footing, Frame, Puppet
from game.fight.party import Party
from game.formats.replay_1 import BONES, STRIKERS
from game.formats.replay_2 import FOOTINGS, HOLDINGS, MOST_TILES, PUPPET, round_part

_BONES, _FOOTINGS = [Bone[name] for name in BONES], [Footing[name] for name in FOOTINGS]
_NO_GROUND, _NO_STRINGS = (0.0,) * MOST_TILES, (0.0,) * len(PUPPET["strings"])


def flattened(frame: Frame) -> list[float]:
    row: list[float] = []
    for puppet in frame.puppets:
        row += chain.from_iterable(map(puppet.bones.__getitem__, _BONES))
        row += (puppet.x, puppet.depth, *puppet.limb_depths, *puppet.tensions, puppet.facing > 0)
        strikers = sum(1 << STRIKERS.index(each) for each in puppet.strikers) if puppet.strikers else 0
        guards = sum(1 << _BONES.index(bone) for bone in puppet.guards) if puppet.guards else 0
        row += (_FOOTINGS.index(puppet.footing), strikers, guards, puppet.guard_left, puppet.spin)
        row += (*(puppet.strings or _NO_STRINGS), puppet.chi, puppet.charged)
        row += (HOLDINGS.index(puppet.holding), puppet.catchable)
        row += (puppet.target or 0, puppet.spares, puppet.spared)
    row += (frame.seconds_left, *frame.scores, *frame.warned, frame.sudden_death)
    return [*row, *frame.ground, *_NO_GROUND[len(frame.ground) :]]


def frame_in(
    row: list[float],
    tick: int,
    tiles: int,
    with_strings: bool,
    wall: float,
    teams: tuple[int, ...],
    party: Party,
) -> Frame:
    values = iter(row)
    puppets = tuple(_puppet(_taken(values, PUPPET), with_strings, len(teams)) for _ in teams)
    cells = _taken(values, round_part(len(teams)))
    return Frame(
        tick, round(cells["seconds_left"][0], 3), tuple(round(score, 1) for score in cells["scores"]),
        puppets, tuple(map(bool, cells["warned"])), bool(cells["sudden_death"][0]), cells["ground"][:tiles],
        wall, teams, party,
    )  # fmt: skip


def _taken(values: Iterator[float], part: Mapping[str, Sized]) -> dict[str, tuple[float, ...]]:
    return {name: tuple(islice(values, len(columns))) for name, columns in part.items()}


def _puppet(cells: dict[str, tuple[float, ...]], with_strings: bool, fighters: int) -> Puppet:
    bones = list(zip(*(cells["bones"][axis::3] for axis in range(3)), strict=True))
    footing, strikers, guards = (int(cells[name][0]) for name in ("footing", "strikers", "guards"))
    return Puppet(
        bones=tuple(bones[_BONES.index(bone)] for bone in Bone),
        x=cells["x"][0],
        facing=1 if cells["facing"][0] else -1,
        depth=cells["depth"][0],
        limb_depths=cells["limb_depths"],
        tensions=cells["tensions"],
        footing=_FOOTINGS[footing],
        strikers=tuple(each for bit, each in enumerate(STRIKERS) if strikers >> bit & 1),
        guards=tuple(bone for bit, bone in enumerate(_BONES) if guards >> bit & 1),
        guard_left=cells["guard_left"][0],
        spin=cells["spin"][0],
        strings=cells["strings"] if with_strings else (),
        chi=cells["chi"][0],
        charged=bool(cells["charged"][0]),
        holding=HOLDINGS[int(cells["holding"][0])],
        catchable=bool(cells["catchable"][0]),
        target=int(cells["target"][0]) % fighters,
        spares=int(cells["spares"][0]),
        spared=bool(cells["spared"][0]),
    )
