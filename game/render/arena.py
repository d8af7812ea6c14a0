"""The picture of a fight: the stage, both fighters between two frames, and the effects."""

from collections.abc import Sequence

import pygame

from game.fight.events import Event
from game.fight.frame import Frame, Puppet
from game.fight.stages import Stage
from game.pet.look import AMBER_AND_BLUE, Look, told_apart
from game.render.camera import Camera
from game.render.effects import Effects
from game.render.face import Mood
from game.render.fighter import draw_fighters, mood_of
from game.render.palette import Colour
from game.render.panels import bubble
from game.render.stage import courtyard
from game.render.text import place
from game.settings import Settings

_FEELING_SECONDS = 1.1


class Arena:
    def __init__(self, looks: tuple[Look, Look], frame: Frame, stage: Stage, settings: Settings) -> None:
        self.looks, self._stage, self._settings = looks, stage, settings
        self.camera = Camera()
        self.frame = self._before = frame
        self._effects = Effects()
        self._clock = 0.0
        # By side, each with the time at which it ends.
        self._feelings: dict[int, tuple[Mood, float]] = {}
        self._bubbles: dict[int, tuple[pygame.Surface, float]] = {}

    def show(self, frame: Frame, events: Sequence[Event]) -> None:
        self._before, self.frame = self.frame, frame
        self._effects.show(events, frame, self.camera)

    def feel(self, side: int, mood: Mood, seconds: float = _FEELING_SECONDS) -> None:
        self._feelings[side] = (mood, self._clock + seconds)

    def say(self, side: int, words: str, colour: Colour) -> None:
        self._bubbles[side] = (bubble(words, colour), self._clock + _FEELING_SECONDS)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._effects.update(seconds)

    @property
    def stirring(self) -> bool:
        """Whether a fighter is still saying something."""
        return any(self._clock < until for _, until in self._bubbles.values())

    def mood(self, side: int) -> Mood:
        puppet = self.frame.puppets[side]
        feeling, until = self._feelings.get(side, ("calm", 0.0))
        return feeling if self._clock < until and not puppet.footing else mood_of(puppet, self.frame.tick)

    def draw(self, screen: pygame.Surface, progress: float = 1.0) -> None:
        """`progress` is how far time has got from the frame before to the latest."""
        screen.blit(courtyard())
        puppets = [
            between(*pair, progress) for pair in zip(self._before.puppets, self.frame.puppets, strict=True)
        ]
        draw_fighters(
            screen, self.camera, [(puppets[side], self.looks[side], self.mood(side)) for side in (0, 1)]
        )
        self._effects.draw(screen)
        for side, (picture, until) in self._bubbles.items():
            if self._clock < until:
                puppet = puppets[side]
                x, y = self.camera.project(puppet.x, max(1.86, puppet.spot("head")[1] + 0.25), puppet.depth)
                x = pygame.math.clamp(x, picture.width / 2, screen.width - picture.width / 2)
                place(screen, picture, (x, y), "midbottom")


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
