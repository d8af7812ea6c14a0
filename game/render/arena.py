"""The picture of a fight: the stage, both fighters between two frames, and the effects."""

from collections.abc import Sequence
from math import cos, exp
from statistics import fmean

import pygame

from game.body.anatomy import Bone
from game.body.pose import clamp
from game.fight.events import Event, Fell, Hit
from game.fight.frame import Frame, Puppet
from game.fight.stages import Stage
from game.pet.look import AMBER_AND_BLUE, Look, told_apart
from game.render.camera import FURTHEST_PAN, Camera
from game.render.canvas import PAGE, Canvas
from game.render.effects.impacts import Effects
from game.render.effects.trails import Trails
from game.render.fighter.face import Mood
from game.render.fighter.flutter import Flutter
from game.render.fighter.marionette import Dressed, draw_fighters, mood_of
from game.render.fighter.sprites import paint_ahead
from game.render.palette import Colour
from game.render.panels import bubble
from game.render.picture import Picture
from game.render.stage.backdrop import draw_stage
from game.render.stage.tiles import draw_tiles
from game.settings import Settings

_FEELING_SECONDS = 1.1
_FIGHTING_MOODS: tuple[Mood, ...] = ("dazed", "blink", "wince", "fierce")
_PAN_PACE, _SLOWEST_PAN = 3.0, 50.0  # of the way a second, and pixels a second
_PAN_SLACK = 70  # pixels that the fight may drift before the camera follows, so that it mostly rests
_SHAKE_PER_POINT, _HARDEST_SHAKE, _SHAKE_FADING = 0.7, 9.0, 14.0  # pixels, pixels, and a second


class Arena:
    def __init__(self, looks: tuple[Look, ...], frame: Frame, stage: Stage, settings: Settings) -> None:
        self.looks, self._stage, self._settings = looks, stage, settings
        self._unpainted = [(look, mood) for mood in _FIGHTING_MOODS for look in looks]
        self.camera = Camera()
        self.frame = self._before = frame
        self._effects, self._trails = Effects(settings.flashes), Trails()
        self._flutters = [Flutter() for _ in looks]
        self._clock = self._shake = 0.0
        self._pan = self._aim = self._wanted_pan()
        # By side, each with the time at which it ends.
        self._feelings: dict[int, tuple[Mood, float]] = {}
        self._bubbles: dict[int, tuple[Picture, float]] = {}

    def show(self, frame: Frame, events: Sequence[Event]) -> None:
        self._before, self.frame = self.frame, frame
        self._effects.show(events, frame, self.camera)
        self._trails.follow(frame)
        for flutter, before, puppet in zip(self._flutters, self._before.puppets, frame.puppets, strict=True):
            flutter.follow(before, puppet)
        for event in events if self._settings.shake else ():
            if isinstance(event, Hit | Fell):
                self._shake = clamp(_SHAKE_PER_POINT * event.points, self._shake, _HARDEST_SHAKE)

    def _wanted_pan(self) -> float:
        middle = fmean(puppet.x for puppet in self.frame.puppets) * self.camera.pixels_per_metre
        return clamp(middle, _HARDEST_SHAKE - FURTHEST_PAN, FURTHEST_PAN - _HARDEST_SHAKE)

    def feel(self, side: int, mood: Mood, seconds: float = _FEELING_SECONDS) -> None:
        self._feelings[side] = (mood, self._clock + seconds)

    def cheer(self, side: int) -> None:
        puppet = self.frame.puppets[side]
        self._effects.hearts(self.camera.project(*puppet.arena_spot("head"), puppet.depth))

    def say(self, side: int, words: str, colour: Colour) -> None:
        self._bubbles[side] = (bubble(words, colour), self._clock + _FEELING_SECONDS)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._effects.update(seconds)
        self._shake *= exp(-_SHAKE_FADING * seconds)
        if abs(self._wanted_pan() - self._aim) > _PAN_SLACK:
            self._aim = self._wanted_pan()
        stride = max(_SLOWEST_PAN, _PAN_PACE * abs(self._aim - self._pan)) * seconds
        self._pan = clamp(self._aim, self._pan - stride, self._pan + stride)

    @property
    def stirring(self) -> bool:
        """Whether a fighter is still saying something."""
        return any(self._clock < until for _, until in self._bubbles.values())

    def mood(self, side: int) -> Mood:
        puppet = self.frame.puppets[side]
        feeling, until = self._feelings.get(side, ("calm", 0.0))
        return (
            feeling
            if self._clock < until and (len(self.looks) == 1 or not puppet.footing)
            else mood_of(puppet, self.frame.tick)
        )

    def draw(self, canvas: Canvas, progress: float = 1.0) -> None:
        """`progress` is how far time has got from the frame before to the latest."""
        if self._unpainted and self._clock:  # one a frame, so that the first hit does not stutter
            paint_ahead(canvas, *self._unpainted.pop())
        pan = self._pan + round(self._shake * cos(70 * self._clock))
        camera = self.camera = Camera().panned(pan)
        draw_stage(canvas, self._stage, pan)
        puppets = [
            between(*pair, progress) for pair in zip(self._before.puppets, self.frame.puppets, strict=True)
        ]
        dressed = [
            Dressed(puppets[side], self.looks[side], self.mood(side), self._flutters[side].angles)
            for side in range(len(puppets))
        ]
        # Lane by lane, so that a fighter who falls is hidden by the tiles in front.
        for lane in (2, 1, 0) if self.frame.ground else ():
            draw_tiles(canvas, camera, lane, self.frame.ground)
            draw_fighters(
                canvas,
                camera,
                [each for each in dressed if _is_sunk(each) and round(each.puppet.depth) == lane],
            )
        self._trails.draw(canvas, camera, self.looks)
        draw_fighters(
            canvas, camera, [each for each in dressed if not (self.frame.ground and _is_sunk(each))]
        )
        self._effects.draw(canvas)
        for side, (picture, until) in self._bubbles.items():
            if self._clock < until:
                puppet = puppets[side]
                x, y = self.camera.project(puppet.x, max(1.86, puppet.spot("head")[1] + 0.25), puppet.depth)
                x = pygame.math.clamp(x, picture.width / 2, PAGE.width - picture.width / 2)
                canvas.place(picture, (x, y), "midbottom")


def _is_sunk(fighter: Dressed) -> bool:
    return fighter.puppet.bones[Bone.LEAD_FOOT][1] < -0.1


def between(before: Puppet, after: Puppet, progress: float) -> Puppet:
    if progress >= 1 or before.facing != after.facing or abs(after.bones[0][2] - before.bones[0][2]) > 3:
        return after  # a turn, or the unwinding of a tumble, has no halfway
    bones = tuple(
        (x + (next_x - x) * progress, y + (next_y - y) * progress, angle + (next_angle - angle) * progress)
        for (x, y, angle), (next_x, next_y, next_angle) in zip(before.bones, after.bones, strict=True)
    )
    x = before.x + (after.x - before.x) * progress
    return after._replace(bones=bones, x=x, depth=before.depth + (after.depth - before.depth) * progress)


def corner_looks(first: Look, second: Look, settings: Settings) -> tuple[Look, Look]:
    return told_apart(first, second, AMBER_AND_BLUE if settings.colour_blind else None)
