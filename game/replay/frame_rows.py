"""Frames as rows of numbers, in the columns of the newest replay format."""

from collections.abc import Iterator, Mapping, Sized
from itertools import chain, islice

from game.body.anatomy import Bone
from game.fight.frame import Footing, Frame, Puppet
from game.formats.replay_1 import BONES, FOOTINGS, PUPPET, ROUND, STRIKERS

_BONES, _FOOTINGS = [Bone[name] for name in BONES], [Footing[name] for name in FOOTINGS]
_NO_GROUND = (0.0,) * len(ROUND["ground"])


def flattened(frame: Frame) -> list[float]:
    row: list[float] = []
    for puppet in frame.puppets:
        row += chain.from_iterable(map(puppet.bones.__getitem__, _BONES))
        row += (puppet.x, puppet.depth, *puppet.limb_depths, *puppet.tensions, puppet.facing > 0)
        strikers = sum(1 << STRIKERS.index(each) for each in puppet.strikers) if puppet.strikers else 0
        guards = sum(1 << _BONES.index(bone) for bone in puppet.guards) if puppet.guards else 0
        row += (_FOOTINGS.index(puppet.footing), strikers, guards, puppet.guard_left)
    row += (frame.seconds_left, *frame.scores, *frame.warned, frame.sudden_death)
    return [*row, *(frame.ground or _NO_GROUND)]


def frame_in(row: list[float], tick: int, with_ground: bool) -> Frame:
    values = iter(row)
    puppets = _puppet(_taken(values, PUPPET)), _puppet(_taken(values, PUPPET))
    cells = _taken(values, ROUND)
    scores, warned = cells["scores"], cells["warned"]
    return Frame(
        tick, round(cells["seconds_left"][0], 3), (round(scores[0], 1), round(scores[1], 1)), puppets,
        (bool(warned[0]), bool(warned[1])), bool(cells["sudden_death"][0]),
        cells["ground"] if with_ground else (),
    )  # fmt: skip


def _taken(values: Iterator[float], part: Mapping[str, Sized]) -> dict[str, tuple[float, ...]]:
    return {name: tuple(islice(values, len(columns))) for name, columns in part.items()}


def _puppet(cells: dict[str, tuple[float, ...]]) -> Puppet:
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
    )
