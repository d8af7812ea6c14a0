"""Every word over a fight: banners, bubbles and numbers. None covers a face, or another."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import exp
from typing import NamedTuple

from pygame import FRect, Vector2

from game.body.anatomy import Spot
from game.fight.frame import Puppet
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.effects.placing import free_place
from game.render.picture import Picture

_FACE = 0.2  # m from the middle of a head that is kept clear
_POP_SECONDS, _FADE_SECONDS = 0.09, 0.12
_RISE = 0.16  # m that a number floats up
_HOMING = 5.0  # of the way back to its own place, a second, once that is free


class Rank(IntEnum):
    """The first gets the first choice of place."""

    BANNER = 0
    BUBBLE = 1
    NUMBER = 2


class Sign(NamedTuple):
    """A caption that draws itself, in the area that it is given."""

    size: Spot
    draw: Callable[[Canvas, FRect], None]


@dataclass(frozen=True)
class OnScreen:
    down: float  # a share of the way down the room, in its middle


@dataclass(frozen=True)
class ByHead:
    side: int
    ahead: float  # m from the head to the near edge of the caption, the way that it faces
    above: float  # m to its foot


@dataclass(frozen=True)
class InAir:
    spot: Spot
    depth: float


Whereabouts = OnScreen | ByHead | InAir


@dataclass(slots=True)
class _Caption:
    picture: Picture | Sign
    where: Whereabouts
    rank: Rank
    life: float  # s
    pushed: Vector2  # from its own place. It is remembered, so that it does not hop from side to side
    age: float = 0.0


def face_of(puppet: Puppet, camera: Camera) -> FRect:
    (x, y), half = (
        camera.project(*puppet.arena_spot("head"), puppet.depth),
        _FACE * camera.scale(puppet.depth),
    )
    return FRect(x - half, y - half, 2 * half, 2 * half)


class Captions:
    def __init__(self) -> None:
        self._captions: dict[Hashable, _Caption] = {}
        self.areas: list[FRect] = []  # that they took when last drawn

    def show(
        self, key: Hashable, picture: Picture | Sign, where: Whereabouts, rank: Rank, seconds: float
    ) -> None:
        """In place of any that has the same key."""
        self._captions[key] = _Caption(picture, where, rank, seconds, Vector2())

    def keep_showing(
        self, key: Hashable, picture: Picture | Sign, where: Whereabouts, rank: Rank, seconds: float
    ) -> None:
        """As `show`, but one that is already up only changes its picture, and stays for longer."""
        if caption := self._captions.get(key):
            caption.picture, caption.where, caption.life = picture, where, caption.age + seconds
        else:
            self.show(key, picture, where, rank, seconds)
            self._captions[key].age = _POP_SECONDS

    def clear(self, rank: Rank) -> None:
        self._captions = {key: caption for key, caption in self._captions.items() if caption.rank is not rank}

    def showing(self, rank: Rank) -> bool:
        return any(caption.rank is rank for caption in self._captions.values())

    def update(self, seconds: float) -> None:
        for caption in self._captions.values():
            caption.age += seconds
            if caption.rank is Rank.BUBBLE:
                caption.pushed *= exp(-_HOMING * seconds)
        self._captions = {
            key: caption for key, caption in self._captions.items() if caption.age < caption.life
        }

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        puppets: Sequence[Puppet],
        room: FRect,
        taken: Sequence[FRect] = (),
    ) -> None:
        self.areas = []
        taken = [*taken, *(face_of(puppet, camera) for puppet in puppets)] if self._captions else []
        for caption in sorted(self._captions.values(), key=lambda each: each.rank):
            own = _own_place(caption, camera, puppets, room)
            if area := free_place(own.move(caption.pushed), [*taken, *self.areas], room):
                caption.pushed = Vector2(area.topleft) - own.topleft
                self.areas.append(area)
                size = min(
                    0.8 + 0.2 * caption.age / _POP_SECONDS, (caption.life - caption.age) / _FADE_SECONDS
                )
                if isinstance(caption.picture, Sign):
                    caption.picture.draw(canvas, area)
                elif size < 1:
                    canvas.draw(caption.picture, area.center, size, rough=True)
                else:
                    canvas.place(caption.picture, area.center)


def _own_place(caption: _Caption, camera: Camera, puppets: Sequence[Puppet], room: FRect) -> FRect:
    area = FRect((0, 0), caption.picture.size)
    match caption.where:
        case OnScreen(down):
            area.center = (room.centerx, room.top + down * room.height)
        case ByHead(side, ahead, above):
            puppet = puppets[side]
            x, y = puppet.arena_spot("head")
            area.midbottom = camera.project(x + puppet.facing * ahead, y + above, puppet.depth)
            area.x += area.width / 2 * puppet.facing * ((ahead > 0) - (ahead < 0))
        case InAir((x, y), depth):
            area.center = camera.project(x, y + _RISE * (1 - (1 - caption.age / caption.life) ** 3), depth)
    return area
