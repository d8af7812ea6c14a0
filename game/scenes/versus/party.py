"""Party rules: any mix of them, or a surprise."""

from functools import partial

from game.fight.party import PARTY_RULES, PartyRule
from game.render.canvas import Canvas
from game.render.palette import LEAF, MIST, PAPER
from game.render.party import party_icon
from game.render.text import write
from game.scenes.common.routes import ToParty
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, row
from game.ui.page import caption, draw_page


class PartyScene(Scene):
    on_the_couch = True

    def __init__(self, services: Services, route: ToParty) -> None:
        super().__init__(services)
        self.back, self._rules = route.back, services.settings.rules
        self._lay_out()

    def _lay_out(self) -> None:
        rules = self._rules
        buttons = [
            Button(
                area,
                rule.capitalize(),
                partial(self._switch, rule),
                words,
                party_icon(rule, 130),
                chosen=rule in rules.party,
            )
            for (rule, words), area in zip(
                PARTY_RULES.items(), row(len(PARTY_RULES), (232, 290), 118, 12), strict=True
            )
        ]
        surprise, plain = row(2, (420, 84), 430)
        buttons += [
            Button(
                surprise,
                "Surprise me",
                partial(self._set, [], True),
                "Something new in every match",
                chosen=rules.surprise,
            ),
            Button(
                plain,
                "No party rules",
                partial(self._set, [], False),
                "A plain fight",
                chosen=not (rules.party or rules.surprise),
            ),
            *button_row({"Done": self.go_back}, (260, 58), 596, main=0),
        ]
        self.menu = Menu(buttons, self.menu.focus)

    def _switch(self, rule: PartyRule) -> None:
        self._set([each for each in PARTY_RULES if (each in self._rules.party) != (each == rule)], False)

    def _set(self, party: list[PartyRule], surprise: bool) -> None:
        self._rules.party, self._rules.surprise = party, surprise
        self.services.keep_settings()
        self.services.speaker.play("tick")
        self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Party rules")
        caption(
            canvas, "To give someone a helping hand, use the last dial under their fighter.", 540, PAPER, 19
        )
        self.menu.draw(canvas)
        for rule, button in zip(PARTY_RULES, self.menu.buttons, strict=False):
            words, colour = ("On", LEAF) if rule in self._rules.party else ("Off", MIST)
            write(
                canvas,
                (button.area.centerx, button.area.bottom - 44),
                words,
                28,
                colour,
                "display",
                outline=2,
            )
