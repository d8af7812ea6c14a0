"""Finish Move: a name, a key and a phrase."""

from functools import partial

import pygame

from game.base.errors import GameError
from game.devices.controls import BUTTON_CONTROLS, PADS, Press
from game.movebuilder.showcase import Showcase
from game.pet.slots import Slot, slot_for
from game.pet.teaching import bind, called_moves, free_slot, slot_of, swap_slot, teach
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD, LEAF, MIST
from game.render.text import write
from game.scenes.builder.builder_base import BuilderBase
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.phrase_check import fault_in
from game.scenes.common.routes import ToFinish
from game.scenes.common.seat_input import lean_of
from game.scenes.common.services import Services
from game.talk.spelling import as_spoken
from game.ui.menu import Button, Menu, is_click, row
from game.ui.page import Hints, caption, draw_page
from game.ui.text_box import TextBox

_LEFT, _WIDTH = 90, 520
_PICTURE = pygame.Rect(680, 140, 520, 400)
_KEY_BUTTON, _FINISH_BUTTON = 0, 3


class FinishScene(BuilderBase):
    def __init__(self, services: Services, route: ToFinish) -> None:
        super().__init__(services, route)
        workshop = route.workshop
        fighter = self._fighter = workshop.fighter
        self.back = route.back
        self._showcase = Showcase(fighter, workshop.draft.as_move(workshop.name), self.services.settings)
        self.slot: Slot | None = (
            slot_of(fighter, workshop.move_id) if workshop.move_id else free_slot(fighter)
        )
        phrase = fighter.phrases.get(workshop.move_id or "", "")
        self.name = TextBox(pygame.Rect(_LEFT, 172, _WIDTH, 52), workshop.name, self._forgive)
        self.phrase = TextBox(pygame.Rect(_LEFT, 436, _WIDTH, 52), phrase, self._forgive)
        self.typing: TextBox | None = self.name
        self._listening = False
        self._problem = ""
        self._taken = called_moves(fighter, workshop.move_id)
        self._lay_out(_FINISH_BUTTON)

    @property
    def playing(self) -> bool:
        return self._listening

    @property
    def hints(self) -> Hints:
        return (
            super().hints if self.services.inputs.latest in PADS else ((("Tab",), "Next"), *super().hints[1:])
        )

    def _phrase_fault(self) -> str:
        """With no phrase of its own, a move is called by its name."""
        phrase = self.phrase.text.strip() or self.name.text
        return fault_in(phrase, self.services, self._taken)

    def _keys(self, slot: Slot | None) -> str:
        return "".join(slot_keys(self.services.inputs, slot)) if slot else "no key"

    def _lay_out(self, focus: int) -> None:
        keys = "Press the keys now" if self._listening else self._keys(self.slot)
        detail = (
            "One move key, alone or holding forward or back"
            if self._listening
            else "Choose this to change it"
        )
        back, finish = row(2, (260, 60), 596)
        self.menu = Menu([
            Button(pygame.Rect(_LEFT, 290, 380, 80), keys, self._listen, detail, chosen=self._listening),
            Button(pygame.Rect(_LEFT + 392, 290, 128, 80), "No key", partial(self._take, None), size=20),
            Button(back, "Back", self.go_back),
            Button(finish, "Teach it!", self._teach, main=True),
        ], focus)  # fmt: skip

    def _listen(self) -> None:
        self._listening, self.typing = True, None
        self._lay_out(_KEY_BUTTON)

    def _take(self, slot: Slot | None) -> None:
        self.slot, self._listening = slot, False
        self._lay_out(_FINISH_BUTTON)

    def _offer(self, slot: Slot) -> None:
        holder = self._fighter.slots.get(slot)
        self._take(self.slot)
        if holder in (None, self.workshop.move_id):
            self._take(slot)
            return
        name = self._fighter.moves[holder or ""].name
        goes = self._keys(swap_slot(self._fighter, self.workshop.move_id))
        self.ask(
            f"{self._keys(slot)} is {name}. Swap, and give {name} {goes}?",
            ("Leave it", None),
            ("Swap", partial(self._take, slot)),
        )

    def _teach(self) -> None:
        workshop, fighter = self.workshop, self._fighter
        if self.phrase.text.strip() and self._phrase_fault():
            self.typing = self.phrase
            return
        try:
            move = workshop.draft.as_move(self.name.text)
            workshop.move_id = teach(fighter, move, workshop.move_id, self.phrase.text)
        except GameError as error:
            self._problem = str(error)
            return
        bind(fighter, workshop.move_id, self.slot)
        if self.services.save(fighter):
            if workshop.unsaved:
                workshop.clear()
            self.go(self.way_out())

    def _forgive(self) -> None:
        self._problem = ""

    def handle(self, event: pygame.Event) -> None:
        if self._listening and is_click(event):
            self._take(self.slot)
        for box in (self.name, self.phrase):
            box.handle(event)
            if is_click(event) and box.area.collidepoint(event.pos):
                self.typing = box
        super().handle(event)

    def _tab(self) -> None:
        """The name, then the key, then the phrase."""
        self.typing = {self.name: None, None: self.phrase, self.phrase: self.name}[self.typing]
        self.menu.focus = _FINISH_BUTTON if self.typing else _KEY_BUTTON

    def press(self, press: Press) -> None:
        if self._listening:
            self._take_key(press)
        elif press.source == "TAB":
            self._tab()
        elif self.typing and press.device not in PADS and press.control == "ok":
            self._teach()  # wherever the pointer happens to rest
        else:
            super().press(press)

    def _take_key(self, press: Press) -> None:
        if press.control in BUTTON_CONTROLS:
            self._offer(slot_for(BUTTON_CONTROLS.index(press.control), lean_of(self.services.inputs.held)))
        elif press.control in ("back", "pause"):
            self._take(self.slot)

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Finish Move")
        for words, note, y in (
            ("Name", "", 150),
            ("Key", "when facing right", 268),
            ("Voice phrase", "if you like", 414),
        ):
            area = write(canvas, (_LEFT, y), words, 22, GOLD, "display", "midleft")
            write(canvas, (area.right + 12, y), note, 16, MIST, anchor="midleft")
        fault = self._problem or self._phrase_fault()
        spoken = as_spoken(self.phrase.text.strip() or self.name.text)
        words = fault or f'To call for it, say "{spoken[:60]}".'
        caption(canvas, words, 498, EMBER if fault else LEAF, 18, _LEFT + _WIDTH / 2, _WIDTH)
        self._showcase.draw(canvas, _PICTURE)
        self.menu.draw(canvas)
        for box in (self.name, self.phrase):
            box.draw(canvas, box is self.typing)
