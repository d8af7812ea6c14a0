"""Watch a replay: pause, scrub, slow it, step it, coach a moment and cut a clip."""

from functools import partial
from random import Random

import pygame

from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Credited
from game.base.clock import to_ticks
from game.base.errors import GameError
from game.devices.controls import Press
from game.pet.fighter import Fighter
from game.render.canvas import PAGE, Canvas
from game.render.charts import draw_chance
from game.render.hud.track import draw_track
from game.render.palette import INK, NEON
from game.render.recording_view import RecordingView
from game.replay.file import read_replay
from game.replay.hindsight import choice_at, judge_choice
from game.replay.recording import Chosen
from game.scenes.common.remarks import show_remark
from game.scenes.common.routes import ToResults, ToViewer
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.replays.clipper import Clipper
from game.ui.menu import Action, Button, Menu, buttons_in, column, strip

_PANEL = pygame.Rect(0, 640, PAGE.width, 80)
_TRACK = pygame.Rect(24, 646, 1232, 22)
_TOOL_WIDTHS = (92, 140, 104, 104, 80, 80, 160, 190, 90, 90)
_SPEEDS = (1.0, 0.5, 0.25, 0.1, 2.0)
_SCRUB_TICKS = to_ticks(0.5)
_BEFORE_A_HIT = to_ticks(0.5)


class ViewerScene(Scene):
    dock = "midbottom"
    hints = ()

    def __init__(self, services: Services, route: ToViewer) -> None:
        super().__init__(services)
        self.back = route.back
        self._results = route.back if isinstance(route.back, ToResults) else None
        self.on_the_couch = bool(self._results and self._results.fight.on_the_couch)
        self._path, self._recordings = route.path, read_replay(route.path, services.notices.tell).recordings
        self.rolling, self.speed = True, 1.0
        self._scrubbing = False
        self.clipper = Clipper(services, route.path.stem)
        self._pupils: dict[int, tuple[Fighter, Pupil]] = {}
        self._judging: list[Chosen | None] = []
        self.menu.focus = 1
        self._show_round(0)
        self.cast = self.view.arena.looks

    @property
    def still(self) -> bool:
        return not (self.rolling or self.clipper.busy or self.view.arena.stirring)

    @property
    def unfinished(self) -> str | None:
        return "the GIF" if self.clipper.busy else self._results.unfinished if self._results else None

    def _show_round(self, number: int) -> None:
        """One whose frames are damaged is left out, if there is any other."""
        try:
            self.view = RecordingView(self._recordings[number], self.services.settings)
        except GameError as error:
            if len(self._recordings) == 1:
                raise GameError(f"Cannot play {self._path}. {error} Ask for another copy.") from error
            self.services.notices.tell(f"A round of {self._path} is left out. {error}")
            del self._recordings[number]
            self._show_round(number % len(self._recordings))
            return
        self._round, self.clipper.start = number, None
        self._find_pupils(known={each[0].name: each for each in self._pupils.values()})

    def _find_pupils(self, known: dict[str, tuple[Fighter, Pupil]]) -> None:
        store, self._pupils = self.services.store, {}
        recording = self.view.recording
        plain_duel = (
            len(recording.sides) == 2 and not recording.party
        )  # anything else would be a wrong lesson
        for side, billed in enumerate(recording.sides) if plain_duel else ():
            with self.services.reporting():  # a fighter that cannot be opened can still be watched
                if billed.choices and store.has(billed.name):
                    self._pupils[side] = known.get(billed.name) or _with_pupil(store.open(billed.name))
        self._lay_out()

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self._find_pupils(known={})

    def _choices(self) -> list[Chosen | None]:
        recording, tick = self.view.recording, self.view.tick
        return [
            choice_at(recording, side, tick, pupil.repertoire) for side, (_, pupil) in self._pupils.items()
        ]

    def _lay_out(self) -> None:
        favourite = self._path.parent == self.services.archive.favourites
        tools: dict[str, Action] = {
            "Pause" if self.rolling else "Play": self._switch, f"Speed x{self.speed:g}": self._change_speed,
            "< Frame": partial(self._step, -1), "Frame >": partial(self._step, 1),
            "< Hit": partial(self._find_hit, -1), "Hit >": partial(self._find_hit, 1),
            f"Round {self._round + 1} of {len(self._recordings)}": self._next_round,
            self.clipper.label: self._clip,
            "Kept" if favourite else "Keep": self._switch_favourite, "Back": self.go_back,
        }  # fmt: skip
        buttons = [
            Button(
                _TRACK, "", self._switch, turn=lambda way: self._seek(self.view.tick + way * _SCRUB_TICKS)
            ),
            *buttons_in(strip(_TOOL_WIDTHS, (_TRACK.left, 674), 40, 11), tools, main=0, size=18),
        ]
        for button in buttons:
            button.chosen = button.label in ("Kept", "End the GIF here")
        self._judging = self._choices()
        for (side, (fighter, _)), choice in zip(self._pupils.items(), self._judging, strict=True):
            move = f" {fighter.moves[choice.move_id].name}" if choice else ""
            verdicts = {
                f"Good{move}!": partial(self._judge, side, True),
                f"No{move}!": partial(self._judge, side, False),
            }
            buttons += buttons_in(column(2, (200, 40), 540, 6, 116 + 1048 * side), verdicts, size=17)
        self.menu = Menu(buttons, self.menu.focus)

    def _switch(self) -> None:
        self.rolling = not self.rolling
        if self.rolling and self.view.tick == self.view.recording.ticks:
            self._next_round()
        self._lay_out()

    def _change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        self._lay_out()

    def _next_round(self) -> None:
        self._show_round((self._round + 1) % len(self._recordings))

    def _seek(self, tick: int) -> None:
        self.view.seek(tick)
        self._lay_out()

    def _step(self, way: int) -> None:
        self.rolling = False
        self._seek(self.view.tick + way)

    def _find_hit(self, way: int) -> None:
        """Paused, it goes to the hit itself, and rolling, to just before."""
        lead, now = _BEFORE_A_HIT * self.rolling, self.view.tick
        beyond = [
            tick - lead
            for tick, _ in self.view.recording.hits
            if (tick - lead - now) * way > (lead if way < 0 else 0)
        ]
        self._seek(min(beyond, key=lambda tick: abs(tick - now), default=now))

    def _judge(self, side: int, praised: bool) -> None:
        (fighter, pupil), view = self._pupils[side], self.view
        remark = Credited(praised, None)
        if choice := choice_at(view.recording, side, view.tick, pupil.repertoire):
            remark = judge_choice(pupil, view.recording, choice, praised)
            fighter.take_to_heart(praised)
            self.services.save(fighter)
        show_remark(remark, pupil, side, view.arena, self.services.speaker)

    def _switch_favourite(self) -> None:
        self._path = self.services.archive.switch_favourite(self._path)
        self._lay_out()

    def _clip(self) -> None:
        self.clipper.press(self.view.recording, self.view.tick)
        self.rolling &= not self.clipper.busy
        self._lay_out()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._scrubbing = event.type == pygame.MOUSEBUTTONDOWN and _TRACK.inflate(16, 10).collidepoint(
                event.pos
            )
        if self._scrubbing and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self._seek(round((event.pos[0] - _TRACK.left) / _TRACK.width * self.view.recording.ticks))
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.control in ("praise", "scold") and self._pupils:
            side = 1 if press.device == "right keys" else 0
            self._judge(side if side in self._pupils else 1 - side, press.control == "praise")
        else:
            super().press(press)

    def tend_work(self, seconds: float) -> None:
        if self.clipper.busy:
            self.clipper.poll()
            self._lay_out()

    def update(self, seconds: float) -> None:
        if not self.rolling or self._scrubbing:
            self.view.arena.update(seconds)
            return
        self.services.speaker.play_ticks(self.view.advance(seconds * self.speed))
        if self.view.tick == self.view.recording.ticks:
            self.rolling = self._round + 1 < len(self._recordings) and self.clipper.start is None
            self._show_round(self._round + 1) if self.rolling else self._lay_out()
        elif self._choices() != self._judging:
            self._lay_out()

    def close(self) -> None:
        self.clipper.cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried = self.rolling
        self.view.draw(canvas, _PANEL.top, [pygame.FRect(button.area) for button in self.menu.buttons])
        canvas.fill(INK, canvas.bled(_PANEL))
        draw_track(canvas, _TRACK, self.view, self.clipper.start, self.menu.focus == 0)
        for number, button in enumerate(self.menu.buttons[1:], 1):
            button.draw(canvas, number == self.menu.focus)
        if self.clipper.busy:
            draw_chance(
                canvas, pygame.Rect(390, 320, 500, 48), "Making the GIF", self.services.gifs.share, NEON, 22
            )


def _with_pupil(fighter: Fighter) -> tuple[Fighter, Pupil]:
    return fighter, Pupil(fighter.brain, fighter.repertoire(), Random())
