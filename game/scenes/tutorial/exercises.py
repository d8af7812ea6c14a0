"""The first lesson's exercises: pull its strings, call a move, praise it, and give it an order."""

from random import randrange

import pygame

from game.ai.learner.remarks import Remark
from game.career.schooling import EXERCISES, Calling, Ordering, Praising, Striking
from game.pet.teaching import phrases_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import DUSK, GOLD, LEAF, NIGHT, PAPER
from game.render.panels import hint, plate
from game.render.shapes import disc
from game.render.text import write
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.ringside import RingsideScene
from game.scenes.common.ringside_orders import GIVE_AN_ORDER
from game.scenes.common.routes import Route, ToHome, ToSchool, ToSensei
from game.scenes.common.services import Services
from game.ui.docks import Docks
from game.ui.menu import is_click

_BANNER = pygame.Rect(150, 8, 980, 98)
_APPLAUSE_SECONDS = 2.6
# Each exercise's heading, and what is said when it is passed.
_WORDS = {
    Striking: ("Pull its strings", "Well struck! It learns by watching you."),
    Calling: ("Now it decides, and you coach", "It has ideas of its own, but it listens to you."),
    Praising: ("Praise makes a habit", "It did that by itself! Now that is a habit."),
    Ordering: ("Tell it how to fight", "It remembers! An order lasts until you take it back."),
}
_USUAL_ANSWER = "low block"

Step = tuple[tuple[str, ...], str]


class SchoolScene(RingsideScene):
    leaving = "Skip the first lesson"
    gives_tips = False  # one thing at a time
    headroom = _BANNER.bottom

    def __init__(self, services: Services, route: ToSchool) -> None:
        kind = EXERCISES[route.drill]
        self.exercise = kind(route.fighter, randrange(2**32))
        super().__init__(services, self.exercise.match)
        self._route, self._applauded = route, 0.0
        self._heading, self._applause = _WORDS[kind]
        self._banner, self._docks = _BANNER.copy(), Docks()
        self._docks.keep(self._banner, "midtop")
        if kind is Ordering:
            self.orders.about = "kicks"
        services.settings.schooled = True
        services.keep_settings()

    def way_out(self) -> Route:
        return ToHome(self._route.fighter)

    def keep_replay(self) -> None:
        """An exercise is no match."""

    def take_remark(self, side: int, remark: Remark) -> None:
        self.exercise.take(remark)

    @property
    def _wants_an_order(self) -> bool:
        return isinstance(self.exercise, Ordering) and not self.exercise.told

    def give_an_order(self) -> None:
        super().give_an_order()
        if self._wants_an_order and self.orders.desk:
            self.orders.desk.reply = f"Ouch! What shall I do when they kick? A {_USUAL_ANSWER} might stop it."
            self.focus_on(_USUAL_ANSWER)

    def interrupt(self) -> None:
        """A pad reaches the orders by way of the pause."""
        super().interrupt()
        if self._wants_an_order:
            self.focus_on(GIVE_AN_ORDER)

    def focus_on(self, label: str) -> None:
        labels = [button.label for button in self.menu.buttons]
        self.menu.focus = labels.index(label) if label in labels else self.menu.focus

    def handle(self, event: pygame.Event) -> None:
        on_the_banner = is_click(event) and not self.paused and self._banner.collidepoint(event.pos)
        if on_the_banner and self._wants_an_order:
            self.give_an_order()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.exercise.observe(self.play(seconds * self.services.settings.speed))
        if self.exercise.due_a_breather:
            self.keep_round()
            self.next_round()
        if self._applauded or self.exercise.passed:
            self._applaud(seconds)

    def _applaud(self, seconds: float) -> None:
        if not self._applauded:
            self.services.speaker.play("fanfare")
            self.real_time.arena.cheer(0)
            self.real_time.arena.feel(0, "beam", _APPLAUSE_SECONDS)
        self._applauded += seconds
        if self._applauded > _APPLAUSE_SECONDS:
            fighter, following = self._route.fighter, self._route.drill + 1
            self.go(
                ToSchool(fighter, following)
                if following < len(EXERCISES)
                else ToSensei(fighter, "building", len(fighter.moves))
            )

    def _steps(self) -> list[Step]:
        """The one thing to do now."""
        exercise, label = self.exercise, self.services.inputs.label
        if isinstance(exercise, Ordering):
            return self._ordering_steps(exercise)
        if isinstance(exercise, Praising):
            return self._praising_steps(exercise)
        slots = list(exercise.attacks)
        slots = [slot for slot in slots if slot in ("1", "4")] or slots[:1]
        if isinstance(exercise, Calling):
            words = (
                "Call for an attack, by key or aloud:"
                if self.services.voice.attending
                else "Call for an attack:"
            )
            return [((), words), *map(self._call, slots)]
        keys = tuple(key for slot in slots for key in self._keys_of(slot))
        return [((label("left"), label("right")), "Walk up to the dummy,"), (keys, "and hit it.")]

    def _keys_of(self, slot: str) -> tuple[str, ...]:
        return slot_keys(self.services.inputs, slot, facing=self.live.frame().puppets[0].facing)

    def _call(self, slot: str, words: str = "{}") -> Step:
        fighter = self._route.fighter
        move_id = fighter.slots[slot]
        if self.services.voice.attending:
            return self._keys_of(slot), words.format(f'"{phrases_of(fighter)[move_id]}"')
        return self._keys_of(slot), words.format(fighter.moves[move_id].name)

    def _praising_steps(self, exercise: Praising) -> list[Step]:
        if exercise.showing or exercise.slot is None:
            name = self._route.fighter.moves[exercise.move_id].name
            return [((), f"Now keep quiet. Will it {name} by itself?")]
        if not exercise.awaits_praise:
            return [
                self._call(exercise.slot, "Call for the {} again." if exercise.done else "Call for the {}.")
            ]
        spoken = f' Or say "{self.services.settings.words.praise[0]}".'
        words = "Now tell it that was good!" + spoken * self.services.voice.attending
        return [((self.services.inputs.label("praise"),), words)]

    def _ordering_steps(self, exercise: Ordering) -> list[Step]:
        services = self.services
        if exercise.told:
            return [((), "Now keep quiet, and watch what it does about the kicks.")]
        if not services.voice.ready or services.voice.problem:
            return [((), "Those kicks hurt!"), ((self.orders.key,), f"{GIVE_AN_ORDER}.")]
        answer = phrases_of(self._route.fighter).get(_USUAL_ANSWER, "block")
        talk = (services.inputs.label("talk"),) if services.settings.listening == "push" else ()
        return [(talk, f'Say "when they kick, {answer}".'), ((self.orders.key,), "Or type it.")]

    def draw_readouts(self, canvas: Canvas) -> None:
        self._docks.follow(canvas)
        exercise, banner, colour = self.exercise, self._banner, LEAF if self._applauded else GOLD
        canvas.place(plate(banner.size, NIGHT, colour), banner.center)
        x: float = banner.left + 24
        heading = f"{self._route.drill + 1} of {len(EXERCISES)}:  {self._heading}"
        write(canvas, (x, banner.top + 28), heading, 28, GOLD, "display", "midleft")
        for keys, words in [((), self._applause)] if self._applauded else self._steps():
            step = hint(keys, words, 22, LEAF if self._applauded else PAPER, fit=660)
            x = canvas.place(step, (x, banner.top + 66), "midleft").right + 16
        for number in range(exercise.times):
            centre = (banner.right - 30 * (exercise.times - number) - 6, banner.top + 28)
            canvas.place(disc(11, LEAF if number < exercise.done else DUSK), centre)
        if isinstance(exercise, Praising):
            name = self._route.fighter.moves[exercise.move_id].name
            meter = pygame.Rect(banner.right - 290, banner.top + 50, 266, 32)
            draw_chance(canvas, meter, f"Its liking for {name}", exercise.liking, LEAF, 17)
