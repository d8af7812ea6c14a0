"""The first lesson's drills: pull its strings, suggest a move, praise it, and give it an order aloud."""

from random import randrange
from typing import NamedTuple

import pygame

from game.ai.explain.habits import PLACES, likings_of
from game.ai.learner.remarks import Answered, Credited, Obeyed, Remark
from game.career import drills
from game.career.drills import DrillMatch
from game.fight.events import Hit
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch, Mode
from game.pet.teaching import phrases_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import DUSK, GOLD, LEAF, NIGHT, PAPER
from game.render.panels import hint, plate
from game.render.shapes import disc
from game.render.text import write
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.ringside import RingsideScene
from game.scenes.common.routes import Route, ToHome, ToSchool, ToSensei
from game.scenes.common.services import Services

_BANNER = pygame.Rect(150, 8, 980, 98)
_APPLAUSE_SECONDS = 1.8
_ROUND_SECONDS = 120.0


class Drill(NamedTuple):
    mode: Mode
    heading: str
    times: int
    applause: str


_DRILLS = (
    Drill("puppet", "Pull its strings", 3, "Well struck! It learns by watching you."),
    Drill("coach", "Now it decides, and you coach", 2, "It listens to you."),
    Drill("coach", "Praise makes a habit", 4, "The more you praise a move, the more it is used."),
    Drill("coach", "Tell it how to fight", 3, 'An order lasts, until you say "forget that".'),
)
_SPOKEN = 3  # the drill that is given only if the game can hear


class SchoolScene(RingsideScene):
    leaving = "Skip the first lesson"
    gives_tips = False  # one thing at a time
    headroom = _BANNER.bottom

    def __init__(self, services: Services, route: ToSchool) -> None:
        fighter, self._drill = route.fighter, _DRILLS[route.drill]
        entries = (Entry(of_fighter(fighter), self._drill.mode, learns=True), Entry(of_rival("dummy")))
        fixture = Fixture(
            entries, randrange(2**32), _ROUND_SECONDS, stage="dojo", sudden_death=False, refereed=False
        )
        feeding = (
            DrillMatch(fighter, [drills.Drill("kicks")], fixture.seed) if route.drill == _SPOKEN else None
        )
        super().__init__(services, feeding or LiveMatch(fixture))
        self._feeding = feeding
        self._route, self.done, self._applauded = route, 0, 0.0
        # Whatever it knows: the lesson can be taken again by a fighter whose keys have been changed.
        attacks = {slot: move_id for slot, move_id in fighter.slots.items() if fighter.moves[move_id].strikes}
        self._slot = "5" if "5" in attacks else next(iter(attacks), None)
        self._move_id = attacks[self._slot] if self._slot else "forward"
        self._chance = self._liking()
        services.settings.schooled = True
        services.keep_settings()

    def way_out(self) -> Route:
        return ToHome(self._route.fighter)

    def keep_replay(self) -> None:
        """A drill is no match."""

    def _liking(self) -> float:
        """Not its real odds, which leap about as it finds out what hurts a dummy."""
        return likings_of(self._route.fighter.brain, self.live.repertoire(0), PLACES[1])[self._move_id]

    def take_remark(self, side: int, remark: Remark) -> None:
        if self._route.drill == 1:
            self.done += isinstance(remark, Answered) and remark.followed
        elif self._route.drill == 2:
            self.done += remark == Credited(True, self._move_id)
            self._chance = self._liking()
        elif self._route.drill == _SPOKEN:
            self.done += isinstance(remark, Obeyed) and remark.order.cue == "kicks"

    @property
    def _has_the_order(self) -> bool:
        return any(
            held.kind == "when" and held.cue == "kicks" for held in self._route.fighter.brain.orders.held
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        events = self.play(seconds * self.services.settings.speed)
        if self._route.drill == 0:
            self.done += sum(isinstance(event, Hit) and event.side == 0 for event in events)
        if self._feeding:
            self.done = max(self.done, self._has_the_order)
        if self._feeding.due_a_breather if self._feeding else self.live.round_over:
            self.keep_round()
            self.next_round()
        if self.done >= self._drill.times or self._slot is None:
            self._applaud(seconds)

    def _applaud(self, seconds: float) -> None:
        if not self._applauded:
            self.services.speaker.play("fanfare")
        self._applauded += seconds
        if self._applauded > _APPLAUSE_SECONDS:
            fighter, following, voice = self._route.fighter, self._route.drill + 1, self.services.voice
            self.go(
                ToSchool(fighter, following)
                if following < (len(_DRILLS) if voice.ready and not voice.problem else _SPOKEN)
                else ToSensei(fighter, "building", len(fighter.moves))
            )

    def _steps(self) -> list[tuple[tuple[str, ...], str]]:
        inputs, move = self.services.inputs, self._route.fighter.moves[self._move_id].name
        if self._route.drill == 0:
            return [
                ((inputs.label("left"), inputs.label("right")), "Walk up to the dummy,"),
                ((inputs.label("button 1"), inputs.label("button 4")), "and hit it."),
            ]
        if self._route.drill == _SPOKEN:
            return self._spoken_steps()
        keys = slot_keys(inputs, self._slot, facing=self.live.frame().puppets[0].facing) if self._slot else ()
        if self.services.voice.attending:
            phrase, praise = (
                phrases_of(self._route.fighter)[self._move_id],
                self.services.settings.words.praise[0],
            )
            call = (keys, f'or say "{phrase}".')
            then = (
                ((), "Watch it try.")
                if self._route.drill == 1
                else ((inputs.label("praise"),), f'or say "{praise}" as it lands.')
            )
            return [call, then]
        if self._route.drill == 1:
            return [(keys, f"Suggest a {move}, and watch it try.")]
        return [(keys, f"Suggest a {move}."), ((inputs.label("praise"),), "Praise it just as it lands.")]

    def _spoken_steps(self) -> list[tuple[tuple[str, ...], str]]:
        if self._has_the_order:
            return [((), "Now keep quiet, and watch what it does about the kicks.")]
        answer = phrases_of(self._route.fighter).get("low block", "block")
        talk = (self.services.inputs.label("talk"),) if self.services.settings.listening == "push" else ()
        return [(talk, f'Say "when they kick, {answer}".'), ((self.orders.key,), "Or type it.")]

    def draw_readouts(self, canvas: Canvas) -> None:
        with canvas.docked("midtop"):
            self._draw_banner(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        drill = self._drill
        canvas.place(
            plate(_BANNER.size, NIGHT, LEAF if self._applauded else GOLD), _BANNER.topleft, "topleft"
        )
        write(canvas, (_BANNER.left + 24, 36), drill.heading, 28, GOLD, "display", "midleft")
        x: float = _BANNER.left + 24
        for keys, words in [((), drill.applause)] if self._applauded else self._steps():
            x = (
                canvas.place(
                    hint(keys, words, 22, LEAF if self._applauded else PAPER), (x, 74), "midleft"
                ).right
                + 16
            )
        for number in range(drill.times):
            centre = (_BANNER.right - 30 * (drill.times - number) - 6, 36)
            canvas.place(disc(11, LEAF if number < self.done else DUSK), centre)
        if self._route.drill == 2:
            name = self._route.fighter.moves[self._move_id].name
            draw_chance(
                canvas,
                pygame.Rect(_BANNER.right - 290, 58, 266, 32),
                f"Its liking for {name}",
                self._chance,
                LEAF,
                17,
            )
