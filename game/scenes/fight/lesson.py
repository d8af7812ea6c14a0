"""What lessons and drills share: rounds without end, at any speed, with the fighter's thoughts on show."""

from bisect import bisect_left
from functools import partial

import pygame

from game.ai.explain.summary import Maxim, taught_maxims
from game.ai.learner.policy import Weighing
from game.base.clock import TICK_SECONDS
from game.devices.controls import Control, Press
from game.match.live import LiveMatch
from game.render.canvas import PAGE, Canvas
from game.render.charts import Option, thought_bubble
from game.render.palette import DUSK, GOLD, NIGHT, PAPER
from game.render.panels import hint, plate
from game.scenes.common.hands_free import DRILL, REPORT, STOP, HandsFree
from game.scenes.common.ringside import RingsideScene
from game.scenes.common.ringside_orders import GIVE_AN_ORDER
from game.scenes.common.routes import Route, Standing, ToLessonSummary
from game.scenes.common.services import Services
from game.talk.shouts import Shout
from game.ui.docks import Docks
from game.ui.menu import Action, is_click
from game.voice.interpreter import Heard

SPEEDS = (0.25, 0.5, 0.75, 1.0, 2.0, 4.0)
_SAVE_SECONDS = 5.0  # of coaching: the most that a hard kill costs
_THOUGHTS = 3  # moves shown in the bubble
_THOUGHT_SECONDS = 0.35  # the least that one stays up, so that it can be read
_TOOL_AREAS = (
    pygame.Rect(5, 108, 200, 32),
    *(pygame.Rect(left, top, 146, 32) for left in (5, 1129) for top in (6, 40, 74)),
    pygame.Rect(1075, 108, 200, 32),
)

Tool = tuple[Control, str, Action]


class LessonScene(RingsideScene):
    leaving = "End the lesson"
    spoken_in_pause = (STOP, REPORT, DRILL)
    headroom = 108  # under the tools

    def __init__(self, services: Services, live: LiveMatch, back: Route) -> None:
        super().__init__(services, live)
        self._back, self._known = back, {each.words for each in self._taught()}
        self._began = Standing.of(live.learners()[0])
        self.speed, self.held = services.settings.speed, False
        self._thought: Weighing | None = None
        self._thought_age = self._unsaved_for = 0.0
        self._tool_areas, self._docks = [area.copy() for area in _TOOL_AREAS], Docks()
        for area in self._tool_areas:
            self._docks.keep(area, "topleft" if area.left < PAGE.centerx else "topright")

    @property
    def still(self) -> bool:
        return self.paused or self.held

    @property
    def round_is_done(self) -> bool:
        return self.live.round_over

    @property
    def accomplished(self) -> bool:
        """Whether what it was for has come about. The pause then offers to end it."""
        raise NotImplementedError

    def interrupt(self) -> None:
        if not self.paused:
            self.paused = True
            self.lay_out_pause(-1 if self.accomplished else 0)

    def coached(self) -> list[int]:
        """Whoever drives it: here an order can be tried out at once."""
        return [0]

    def changes(self) -> list[str]:
        """What the coach has taught comes before what merely shifted."""
        new = (each for each in self._taught() if each.words not in self._known)
        return [*(each.in_full for each in new), *self.live.lessons()]

    def _taught(self) -> list[Maxim]:
        return taught_maxims(self.live.learners()[0].brain, self.live.repertoire(0))

    def way_out(self) -> Route:
        self.keep_round()
        return ToLessonSummary(self.live.learners()[0], self.changes(), self._back, self._began)

    def close(self) -> None:
        self.note_in_diaries()
        super().close()

    def take_shout(self, shout: Shout, heard: Heard) -> None:
        """The first "stop" pauses, and the second ends the lesson."""
        if shout.kind == "leave" or (self.paused and (heard.phrase or "").endswith(STOP)):
            self.go(self.way_out())
        elif shout.kind in ("lesson", "drill", "report"):
            self.route = HandsFree(self.services, self.live.learners()[0]).route_for(shout)
        else:
            super().take_shout(shout, heard)

    def tools(self) -> list[Tool]:
        pupil = self.live.pupil(0)
        return [
            ("slower", "Slower", partial(self._change_speed, -1)),
            ("faster", f"Faster (x{self.speed:g})", partial(self._change_speed, 1)),
            ("hold", "Go on" if self.held else "Hold", self._hold),
            ("one frame", "One frame", self._step),
            ("reset", "Reset", self._reset),
            ("learning", f"Learning: {'on' if pupil and pupil.learns else 'off'}", self._switch_learning),
        ]

    def _change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, bisect_left(SPEEDS, self.speed) + steps))]

    def _hold(self) -> None:
        self.held = not self.held

    def _step(self) -> None:
        self.held = True
        self.real_time.thaw()
        self._advance(TICK_SECONDS)

    def _reset(self) -> None:
        self.keep_round()
        self.next_round()

    def _switch_learning(self) -> None:
        if pupil := self.live.pupil(0):
            pupil.learns = not pupil.learns

    def _laid_out(self) -> list[tuple[Tool, pygame.Rect]]:
        """In the top corners, where they cannot hide what the fighter says."""
        return list(
            zip([("order", GIVE_AN_ORDER, self.give_an_order), *self.tools()], self._tool_areas, strict=False)
        )

    def pause_choices(self) -> dict[str, Action]:
        """A pad has no buttons to spare for the tools."""
        return {words: partial(self._use, action) for _, words, action in self.tools()}

    def _use(self, action: Action) -> None:
        action()
        self.lay_out_pause(self.menu.focus)

    def handle(self, event: pygame.Event) -> None:
        for (_, _, action), area in self._laid_out() if is_click(event) and not self.paused else ():
            if area.collidepoint(event.pos):
                action()
                return
        super().handle(event)

    def press(self, press: Press) -> None:
        was_paused = self.paused
        super().press(press)
        for control, _, action in () if was_paused else self.tools():
            if control == press.control:
                action()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._thought_age += seconds
        self._unsaved_for += seconds
        if self._unsaved_for >= _SAVE_SECONDS:
            self._unsaved_for = 0.0
            with self.services.reporting():
                for fighter in self.live.keepers():
                    self.services.store.save(fighter)
        # A person answers in real time, so at other speeds a verdict means a different moment.
        self.live.set_pace(self.speed)
        self._advance(seconds * self.speed)

    def _advance(self, seconds: float) -> None:
        self.play(seconds)
        if self.round_is_done:
            self._reset()
        pupil = self.live.pupil(0)
        weighing = pupil.weighing if pupil else None
        readable = self._thought is None or self.held or self._thought_age >= _THOUGHT_SECONDS
        if weighing and readable and self._thought is not weighing:
            self._thought, self._thought_age = weighing, 0.0
            arena = self.real_time.arena
            arena.think(0, thought_bubble(self._options_in(weighing), arena.frame.puppets[0].facing))

    def _options_in(self, weighing: Weighing) -> list[Option]:
        routines, doing = (self.live.repertoire(0).routines, self.live.doing(0))
        likeliest = sorted(weighing.chances, key=lambda each: (each != doing, -weighing.chances[each]))[
            :_THOUGHTS
        ]
        likeliest.sort(key=weighing.chances.__getitem__, reverse=True)
        return [(routines[each].name, weighing.chances[each], each == doing) for each in likeliest]

    def kept_clear(self, canvas: Canvas) -> list[pygame.FRect]:
        return [pygame.FRect(area) for _, area in self._laid_out()]

    def draw_extras(self, canvas: Canvas) -> None:
        self._docks.follow(canvas)
        for (control, words, _), area in self._laid_out():
            ordering = control == "order"
            key = self.orders.key if ordering else self.services.inputs.label(control)
            canvas.place(plate(area.size, NIGHT, GOLD if ordering else DUSK, cut=6), area.topleft, "topleft")
            canvas.place(
                hint((key,), words, 15, PAPER, area.width - 10), (area.left + 8, area.centery), "midleft"
            )
