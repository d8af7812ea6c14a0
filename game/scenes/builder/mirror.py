"""Show me: a mirror in which the marionette copies the player, and takes a move or a likeness from them."""

from io import BytesIO

import pygame

from game.base.errors import GameError
from game.base.worker import Worker
from game.body.pose import Pose
from game.camera.model import is_set_up
from game.camera.watching import watch_camera
from game.copying.copies import Copy, Shot, copy_of
from game.copying.dressing import dressed_like
from game.copying.likeness import likeness_of
from game.copying.session import SHORT_COUNTDOWN, Session
from game.devices.voice import Called
from game.fight.frame import posed
from game.lab.survey import Work, work_on
from game.movebuilder.projector import fitted
from game.moves.stance import stance_pose
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.fighter.marionette import Dressed, draw_fighters
from game.render.palette import DUSK, EMBER, GOLD, INK, LEAF, MIST, NIGHT, PAPER, Colour, mix
from game.render.picture import Picture
from game.render.shapes import disc
from game.render.text import write
from game.scenes.builder.copy_table import CopyTable
from game.scenes.common.hands_free import HandsFree
from game.scenes.common.routes import ToCameraSetUp, ToMirror, ToWardrobe
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.talk.shouts import Shout
from game.ui.menu import Action, Menu, button_row
from game.ui.page import backdrop, caption

_GLASS, _ROOM = pygame.Rect(60, 122, 624, 468), pygame.Rect(696, 122, 524, 468)
_SMALL_GLASS = pygame.Rect(1120, 132, 148, 160)
_CAMERA = Camera(172, (_ROOM.centerx, _ROOM.bottom - 34))
_UNSEEN = 0.3  # s under a notice or in a hidden window, after which the camera is turned off
_POSING = 3.0  # s for which somebody is looked at, for a likeness
_MOST_TRIES = 6
_EASING = 18.0  # a second: the share of the way to the person's pose that the marionette goes


class MirrorScene(Scene):
    still = False
    music = ()  # a microphone across a room has enough to contend with

    def __init__(self, services: Services, route: ToMirror) -> None:
        super().__init__(services)
        fighter = self._fighter = self.dropped_on = route.fighter
        self.back, self.cast, self._for_look = route.back, [fighter.look], route.for_look
        self.builder = route.builder
        self._table = CopyTable(self, fighter, route.builder)
        self._camera: Worker[Shot] | None = None
        self._session, self._problem, self._unseen = Session(), "", 0.0
        self._copying: Work[None] | None = None
        self._picture: Picture | None = None
        self._pose = self._stance = stance_pose(fighter.stance)
        self._cue: object = None  # the phase and count that were last sounded
        self.listen_to(HandsFree(services, fighter, "ready", "go again", "stop"))
        self._lay_out()
        if not is_set_up(services.store.home):
            self.go(ToCameraSetUp(route, route.back))

    @property
    def _offering(self) -> bool:
        return bool(self._table.copies) and self._session.phase == "resting" and not self._copying

    def _lay_out(self) -> None:
        if self._offering:
            self.menu = Menu(self._table.buttons({"Go again": self._start, "Back": self.go_back}))
            return
        choices: dict[str, Action] = {"Try again" if self._problem else "Count me in": self._start}
        if self._table.copies:
            choices["My tries"] = self._rest
        self.menu = Menu(button_row(choices | {"Back": self.go_back}, (230, 54), 612, 0))

    def _start(self) -> None:
        if self._problem or not self._picture:
            self._problem, self._session = "", Session()
        else:
            self._session.count_down()
        self._lay_out()

    def _rest(self) -> None:
        self._session.phase = "resting"
        self._lay_out()

    def hear(self, called: Called) -> None:
        match called.heard.meaning:
            case Shout("resume") if self._picture and self._session.phase != "watching":
                self._session.count_down(SHORT_COUNTDOWN)
            case Shout("again"):
                self._start()
            case Shout("pause" | "leave"):
                self.go_back()

    def tend_work(self, seconds: float) -> None:
        self._unseen += seconds
        if self._unseen > _UNSEEN:
            self.close()

    def close(self) -> None:
        """The camera is on only while this screen shows."""
        if self._camera:
            self._camera.cancel()
            resting, self._session = self._session.phase == "resting", Session()
            self._session.phase = "resting" if resting else "framing"
        self._camera = self._picture = None

    def update(self, seconds: float) -> None:
        self._unseen = 0.0
        try:
            if not self._problem:
                self._look()
        except GameError as error:
            self.close()
            self._problem = str(error)
            self._lay_out()
        if self._copying:
            work_on(self._copying)
        elif self._offering:
            self._table.update(seconds)
        wanted, share = self._session.pose or self._stance, min(1.0, _EASING * seconds)
        self._pose = Pose._make(
            now + (then - now) * share for now, then in zip(self._pose, wanted, strict=True)
        )
        self._sound_the_count()

    def _look(self) -> None:
        session = self._session
        self._camera = self._camera or watch_camera(self.services.store.home)
        if shots := list(self._camera.news()):
            for shot in shots:
                session.see(shot)
            glass = pygame.transform.flip(pygame.image.load(BytesIO(shots[-1].picture)), True, False)
            self._picture = fitted(glass, (_SMALL_GLASS if self._offering else _GLASS).size)
            if not self._offering:
                session.mirror()
        if self._for_look:
            if session.phase == "watching" and session.watched > _POSING:
                look = dressed_like(likeness_of(session.since_go()), self._fighter.look)
                self.go(ToWardrobe(self._fighter, look))
        elif stretch := session.finished_move():
            self._copying = self._taking(copy_of(stretch, list(session.shots)))

    def _taking(self, work: Work[Copy]) -> Work[None]:
        likeness = likeness_of(self._session.since_go())
        copy = yield from work
        self._table.lay([*self._table.copies, copy][-_MOST_TRIES:], copy, likeness)
        self._copying = None
        self.services.speaker.play("chirp glad")
        self._lay_out()

    def _sound_the_count(self) -> None:
        session = self._session
        cue = session.count if session.phase == "counting" else session.phase
        if cue != self._cue:
            if sound := {"counting": "tick", "watching": "clapper"}.get(session.phase):
                self.services.speaker.play(sound)
            if self._cue == "resting":
                self._lay_out()
            self._cue = cue

    @property
    def words(self) -> tuple[str, Colour]:
        """They are read from across a room."""
        session = self._session
        if self._offering:
            return "Like this?" if self._problem else "Like this? Hands up to go again!", GOLD
        if self._problem or not self._picture:
            return "Show me" if self._problem else "Starting the camera", GOLD
        if session.phase == "watching":
            return "Turn round slowly" if self._for_look else "Go! Show me!", LEAF
        if session.phase == "resting":
            return "Got it!", LEAF
        return (session.advice, EMBER) if session.advice else ("Get ready", GOLD)

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried = True
        canvas.cover(backdrop())
        words, colour = self.words
        size, y = (44, 56) if self._offering else (60, 64)
        write(canvas, (640, y), words, size, colour, "display", outline=3, fit=1200)
        self.menu.draw(canvas)
        if self._offering:
            self._table.draw(canvas)
            self._draw_glass(canvas, _SMALL_GLASS, 14)
            return
        self._draw_glass(canvas, _GLASS, 24)
        if self._session.phase == "counting":
            write(
                canvas,
                _GLASS.move(-230, 130).center,
                str(self._session.count),
                170,
                GOLD,
                "display",
                outline=6,
            )
        canvas.fill(NIGHT, _ROOM)
        canvas.fill(mix(DUSK, GOLD, 0.2), (_ROOM.left, _ROOM.bottom - 56, _ROOM.width, 56))
        puppet = posed(self._pose)._replace(facing=-self._session.facing)
        mood: Mood = "fierce" if self._session.phase == "watching" else "calm"
        with canvas.clipped(_ROOM):
            draw_fighters(canvas, _CAMERA, [Dressed(puppet, self._fighter.look, mood)])
        canvas.frame(DUSK, _ROOM)

    def _draw_glass(self, canvas: Canvas, area: pygame.Rect, size: int) -> None:
        canvas.fill(INK, area)
        if self._picture:
            canvas.place(self._picture, area.center)
            canvas.fill(INK, (*area.topleft, area.width, 30))
            canvas.place(disc(6, EMBER), (area.left + 16, area.top + 16))
            words = "Camera on" + ". Nothing is saved or sent." * (area is _GLASS)
            write(canvas, (area.left + 28, area.top + 16), words, 15, PAPER, "bold", "midleft")
        elif self._problem:
            caption(
                canvas, self._problem, area.top + area.height / 4, PAPER, size, area.centerx, area.width - 24
            )
        else:
            caption(
                canvas,
                "You can also drop a film on the window.",
                area.centery - 20,
                MIST,
                size,
                area.centerx,
                area.width - 24,
            )
        canvas.frame(LEAF if self._session.phase == "watching" else DUSK, area, 4)
