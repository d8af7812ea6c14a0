"""The player's hand at home: pats, tosses and lifts, and the face and the news that answer them."""

from collections import deque
from collections.abc import Iterable
from math import dist
from random import Random

import pygame

from game.body.anatomy import Point, Spot
from game.career.at_home import Doing, Idler
from game.career.diary import News
from game.pet.character import Spirits, spirits_of
from game.pet.fighter import Fighter
from game.render.canvas import Canvas
from game.render.director import SteadyView
from game.render.dojo import VIEW
from game.render.effects.captions import ByHead, Rank
from game.render.fighter.face import Mood
from game.render.palette import GOLD, INK, LEAF, NEON, PAPER, Colour
from game.render.panels import plate
from game.render.picture import Picture, collage
from game.render.stage.studio import draw_rope
from game.render.text import lettering, write
from game.scenes.common.real_time import RealTime
from game.scenes.common.services import Services

_GRIP = 40  # pixels from a pull point within which it can be taken hold of
_DRAGGED = 14  # pixels that make a click a lift
_HANDLES: tuple[Point, ...] = ("head", "pelvis", "lead_hand", "rear_hand", "lead_foot", "rear_foot")
_TOSS_SECONDS = 1.3
_FIRST_WORD_SECONDS, _GLAD_SECONDS = 0.5, 2.4
_READING_PACE = 13  # letters a second
_BESIDE_ITS_HEAD = ByHead(0, 0.22, -0.22)  # since what it wants to do next is over it
_FACES: dict[Spirits, Mood] = {
    "proud": "beam", "cheerful": "beam", "content": "calm", "glum": "sulk", "rattled": "sulk",
}  # fmt: skip


def _aside(words: str, colour: Colour) -> Picture:
    """With no tail, since it changes sides as the fighter turns."""
    face = lettering(words, 20, INK, "bold", wrap=300, centred=True)
    size = (round(face.width) + 30, round(face.height) + 14)
    middle = (size[0] / 2, size[1] / 2 - 2)
    return collage(size, (plate(size, colour, PAPER, cut=9), (0, 0), "topleft"), (face, middle, "center"))


class Petting:
    def __init__(self, services: Services, fighter: Fighter, news: Iterable[News]) -> None:
        self._services, self._fighter = services, fighter
        self.idler = Idler(fighter, Random())
        self._real_time = RealTime(self.idler, (fighter.look,), services)
        self.arena = self._real_time.arena
        self.arena.director = SteadyView(self.arena.frame, VIEW)
        self.news = deque(news)  # that it has yet to tell
        self._pressed: tuple[Point, pygame.Vector2] | None = None
        self._tossed = 0.0  # s left of a lift that the Toss button began
        self._clock, self._next_word_at = 0.0, _FIRST_WORD_SECONDS

    def pat(self) -> None:
        self.idler.pat()
        self._be_glad("chirp glad", 1.4)

    def _be_glad(self, sound: str, seconds: float) -> None:
        self.arena.feel(0, "beam", seconds)
        self.arena.cheer(0)
        self._services.speaker.play(sound)

    def toss(self) -> None:
        self._tossed = _TOSS_SECONDS
        self.idler.pointer = (Random().uniform(-0.8, 0.8), 2.2)
        self._lift(Random().choice(_HANDLES))

    def _lift(self, point: Point | None) -> None:
        self.idler.carry(point)
        self._services.speaker.play("chirp startled" if point else "chirp asking")

    def _handle_at(self, pixel: Spot) -> Point | None:
        puppet = self.arena.frame.puppets[0]
        away = {
            point: dist(self.arena.camera.project(*puppet.arena_spot(point)), pixel) for point in _HANDLES
        }
        nearest = min(away, key=away.__getitem__)
        return nearest if away[nearest] < _GRIP * (2 if nearest in _HANDLES[:2] else 1) else None

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the mouse has hold of it."""
        if event.type == pygame.MOUSEMOTION and self._tossed <= 0:
            self.idler.pointer = self.arena.camera.unproject(event.pos)
            self.idler.notice()
            if (
                self._pressed
                and not self.idler.held_by
                and self._pressed[1].distance_to(event.pos) > _DRAGGED
            ):
                self._lift(self._pressed[0])
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            self._pressed = None
            self._lift(None) if self.idler.held_by else self.pat()
        elif event.type == pygame.MOUSEBUTTONDOWN and (point := self._handle_at(event.pos)):
            self._pressed = (point, pygame.Vector2(event.pos))
        return self._pressed is not None

    def let_go(self) -> None:
        self._pressed = None
        self.idler.carry(None)

    def update(self, seconds: float, in_sight: bool) -> None:
        self._clock += seconds
        if 0 < self._tossed <= seconds:
            self._lift(None)
            self.idler.pointer = None
        self._tossed -= seconds
        self._real_time.update(seconds)
        busy = self.arena.stirring or self.idler.held_by
        if self.news and in_sight and self._clock >= self._next_word_at and not busy:
            self._tell(self.news.popleft())
        if self._clock >= self._next_word_at and (mood := self._mood()):
            self.arena.feel(0, mood, 0.1)

    def _tell(self, news: News) -> None:
        proud = news.kind in ("wish", "trophy")
        self._next_word_at = self._clock + _GLAD_SECONDS
        words = _aside(news.words, GOLD if proud else LEAF if news.kind == "greeting" else NEON)
        seconds = max(_GLAD_SECONDS, len(news.words) / _READING_PACE)
        self.arena.captions.show("news", words, _BESIDE_ITS_HEAD, Rank.BUBBLE, seconds)
        self.idler.rejoice() if proud else self.idler.greet()
        self._be_glad("fanfare" if proud else "chirp glad", _GLAD_SECONDS)

    def _mood(self) -> Mood | None:
        idler = self.idler
        if self.arena.frame.puppets[0].footing and not idler.held_by:
            return None
        if idler.doing != "watching":
            moods: dict[Doing, Mood] = {"napping": "asleep", "carried": "beam"}
            return moods.get(idler.doing)
        if idler.pointer and not 1.1 < idler.pointer[1] < 1.85:
            return "gazing up" if idler.pointer[1] > 1.5 else "gazing down"
        mood = _FACES[spirits_of(self._fighter)]
        return mood if mood == "sulk" or (mood == "beam" and self._clock % 4 < 1.2) else None

    @property
    def head(self) -> Spot:
        """On the page."""
        return self.arena.camera.project(*self.arena.frame.puppets[0].arena_spot("head"))

    def draw(self, canvas: Canvas, room: pygame.FRect) -> None:
        self.arena.draw(canvas, room)
        puppet, idler = self.arena.frame.puppets[0], self.idler
        if idler.held_by and idler.pointer:
            end = self.arena.camera.project(*puppet.arena_spot(idler.held_by))
            draw_rope(canvas, [(end[0], canvas.bounds.top), end], GOLD, 4)
        elif idler.doing == "napping":
            x, y = self.head
            for share in ((self._clock / 2.4 + third / 3) % 1 for third in range(3)):
                spot = (x + puppet.facing * (44 + 50 * share), y - 40 - 90 * share)
                write(canvas, spot, "z", 20 + 6 * round(4 * share), PAPER, "display", outline=2)
