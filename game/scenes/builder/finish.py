"""Finish Move: a name, a key, a phrase, and whether it is the signature."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.base.errors import GameError
from game.devices.controls import PADS, Press
from game.lab.demonstration import landing_at_all
from game.lab.report import rehearsed
from game.lab.survey import work_on
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop
from game.moves.repertoire import Repertoire
from game.pet.slots import Slot
from game.pet.teaching import bind, called_moves, free_slot, slot_of, swap_slot, teach
from game.render.badges import draw_star
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD, LEAF, MIST, PAPER
from game.render.panels import hint
from game.render.text import write
from game.scenes.builder.builder_base import BuilderBase
from game.scenes.builder.slot_board import SlotBoard
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.phrase_check import fault_in
from game.scenes.common.routes import ToBuilder, ToFinish
from game.scenes.common.services import Services
from game.scenes.common.unfinished_work import begin
from game.talk.spelling import as_spoken
from game.ui.menu import Button, Menu, row
from game.ui.page import Hints, caption, draw_page
from game.ui.speller import letter_buttons
from game.ui.text_box import TextBox

_LEFT, _WIDTH = 90, 520
_PICTURE = pygame.Rect(680, 140, 520, 400)
_KEY, _SIGNATURE = pygame.Rect(_LEFT, 244, _WIDTH, 72), pygame.Rect(_LEFT, 330, _WIDTH, 72)
_KEY_BUTTON, _SIGNATURE_BUTTON, _FINISH_BUTTON, _FIRST_BOX = 0, 1, 3, 4
_TICKS_AT_A_PRESS = 50  # enough for most attacks to land
_NEVER_LANDS = "This attack never lands on the dummy, from any distance."


class FinishScene(BuilderBase):
    def __init__(self, services: Services, route: ToFinish) -> None:
        super().__init__(services, route)
        workshop = route.workshop
        fighter = self._fighter = workshop.fighter
        self.back = route.back
        move = workshop.draft.as_move(workshop.name)
        self._showcase, self._attacks = Showcase(fighter, move, self.services.settings), bool(move.strikes)
        self.slot: Slot | None = (
            slot_of(fighter, workshop.move_id) if workshop.move_id else free_slot(fighter)
        )
        self._signature = fighter.repertoire().signature  # until this one is taught
        self._starred = self._attacks and self._signature in (None, workshop.move_id)
        phrase = fighter.phrases.get(workshop.move_id or "", "")
        self.name = TextBox(pygame.Rect(_LEFT, 172, _WIDTH, 52), workshop.name, self._forgive)
        self.phrase = TextBox(pygame.Rect(_LEFT, 452, _WIDTH, 52), phrase, self._forgive)
        self.typing: TextBox | None = self.name
        self.board: SlotBoard | None = None
        self._spelling = False  # with a pad, in the box that has the keyboard
        self._problem = ""
        self._taken = called_moves(fighter, workshop.move_id)
        self._lands: bool | None = None if self._attacks else True  # until it has been tried
        self._trying = self._try(rehearsed(move, fighter.stance))
        self._teaching = False  # as soon as that is known
        self._lay_out(_FINISH_BUTTON)

    def _try(self, repertoire: Repertoire) -> Iterator[None]:
        self._lands = self._lands or (yield from landing_at_all(repertoire))

    @property
    def hints(self) -> Hints:
        if self.board or self.services.inputs.by_pad:
            return super().hints
        return ((("Tab",), "Next"), *super().hints[1:])

    def _phrase_fault(self) -> str:
        """With no phrase of its own, a move is called by its name."""
        phrase = self.phrase.text.strip() or self.name.text
        return fault_in(phrase, self.services, self._taken)

    def _keys(self, slot: Slot | None) -> tuple[str, ...]:
        return slot_keys(self.services.inputs, slot) if slot else ()

    def _lay_out(self, focus: int) -> None:
        self.board, self._spelling = None, False
        other = self._signature != self.workshop.move_id and self._signature
        about = f"Full chi powers it up{f', in place of {self._fighter.moves[other].name}' if other else ''}"
        signature = Button(
            _SIGNATURE,
            "It is the signature" if self._starred else "Make it the signature",
            self._star,
            about if self._attacks else "Only an attack can be",
            chosen=self._starred,
            enabled=self._attacks and bool(other),
            size=22,
        )
        back, finish = row(2, (260, 60), 596)
        self.menu = Menu([
            Button(_KEY, "", self._show_board),
            signature,
            Button(back, "Back", self.go_back),
            Button(finish, "Teach it!", self._teach, main=True),
            *(Button(box.area, "", partial(self._enter, box)) for box in (self.name, self.phrase)),
        ], focus)  # fmt: skip

    def _star(self) -> None:
        self._starred = not self._starred
        self._lay_out(_SIGNATURE_BUTTON)

    def _enter(self, box: TextBox) -> None:
        self.typing = box
        if self.services.inputs.by_pad:
            self._spelling = True
            done = Button(
                pygame.Rect(_KEY.centerx - 110, _KEY.top + 128, 220, 42), "Done", self.go_back, main=True
            )
            self.menu = Menu([*letter_buttons(box, _KEY.top), done])

    def _show_board(self) -> None:
        self.typing = None
        after, move_id = replace(self._fighter), self.workshop.move_id or "new"
        bind(after, move_id, self.slot)
        names = {each: move.name for each, move in after.moves.items()} | {move_id: self.name.text}
        slots = {slot: names[each] for slot, each in after.slots.items()}
        self.board = SlotBoard(
            slots, self.services.inputs, self.name.text, self.slot, self._offer, self.go_back
        )
        self.menu = self.board.menu

    def _take(self, slot: Slot | None) -> None:
        self.slot = slot
        self._lay_out(_FINISH_BUTTON)

    def _offer(self, slot: Slot | None) -> None:
        holder = self._fighter.slots.get(slot or "")
        if holder in (None, self.workshop.move_id) or slot == self.slot:
            self._take(slot)
            return
        name = self._fighter.moves[holder or ""].name
        goes = "".join(self._keys(swap_slot(self._fighter, self.workshop.move_id))) or "no key"
        self.ask(
            f"{''.join(self._keys(slot))} is {name}. Swap, and give {name} {goes}?",
            ("Leave it", None),
            ("Swap", partial(self._take, slot)),
        )

    def _teach(self) -> None:
        work_on(self._trying, _TICKS_AT_A_PRESS)
        self._teaching = self._lands is None
        if self.phrase.text.strip() and self._phrase_fault():
            self.typing, self._teaching = self.phrase, False
        elif self._lands or (self.workshop.move_id and not self.workshop.unsaved):
            self._teach_as_it_is()
        elif not self._teaching:
            answers = ("Cancel", None), ("Mend it", self._mend), ("Teach it anyway", self._teach_as_it_is)
            self.ask(_NEVER_LANDS, *answers)

    def _mend(self) -> None:
        """A move that has not come by way of the builder would take the place of any draft there."""
        workshop = self.workshop
        if workshop.unsaved:
            self.go(ToBuilder(workshop, self.lesson))
        else:
            move = workshop.draft.as_move(workshop.name)
            own = Workshop.on_unlearned(self.services.store, self._fighter, move)
            begin(self, ToBuilder(own, self.lesson))

    def _teach_as_it_is(self) -> None:
        workshop, fighter, self._teaching = self.workshop, self._fighter, False
        try:
            move = workshop.draft.as_move(self.name.text)
            workshop.move_id = teach(fighter, move, workshop.move_id, self.phrase.text)
        except GameError as error:
            self._problem = str(error)
            return
        bind(fighter, workshop.move_id, self.slot)
        if self._starred:
            fighter.signature = workshop.move_id
        if self.services.save(fighter):
            if workshop.unsaved:
                workshop.clear()
            self.go(self.way_out())

    def _forgive(self) -> None:
        self._problem = ""

    def go_back(self) -> None:
        if self.board:
            self._lay_out(_KEY_BUTTON)
        elif self._spelling:
            self._lay_out(_FINISH_BUTTON)
        else:
            super().go_back()

    def handle(self, event: pygame.Event) -> None:
        for box in () if self.board else (self.name, self.phrase):
            box.handle(event)
        super().handle(event)

    def _tab(self) -> None:
        """Down the page: the name, the key, the signature and the phrase."""
        stops = [_FIRST_BOX, _KEY_BUTTON, _SIGNATURE_BUTTON, _FIRST_BOX + 1]
        boxes = {_FIRST_BOX: self.name, _FIRST_BOX + 1: self.phrase}
        here = next((stop for stop, box in boxes.items() if box is self.typing), self.menu.focus)
        self._lay_out(_FINISH_BUTTON)
        stops = [stop for stop in stops if self.menu.buttons[stop].enabled]
        stop = stops[(stops.index(here) + 1) % len(stops)] if here in stops else stops[0]
        self.typing = boxes.get(stop)
        self.menu.focus = _FINISH_BUTTON if self.typing else stop

    def press(self, press: Press) -> None:
        if self.board:
            self.board.press(press)
        elif press.source == "TAB":
            self._tab()
        elif self.typing and press.device not in PADS and press.control == "ok":
            self._teach()  # wherever the pointer happens to rest
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)
        if self._teaching:
            self._teach()
        else:
            work_on(self._trying)

    def draw(self, canvas: Canvas) -> None:
        if self.board:
            self.board.draw(canvas)
            return
        draw_page(canvas, "Finish Move")
        for words, note, y in (("Name", "", 150), ("Voice phrase", "if you like", 430)):
            area = write(canvas, (_LEFT, y), words, 22, GOLD, "display", "midleft")
            write(canvas, (area.right + 12, y), note, 16, MIST, anchor="midleft")
        fault = self._problem or self._phrase_fault()
        spoken = as_spoken(self.phrase.text.strip() or self.name.text)
        words = fault or f'To call for it, say "{spoken[:60]}".'
        caption(canvas, words, 512, EMBER if fault else LEAF, 18, _LEFT + _WIDTH / 2, _WIDTH)
        self._showcase.draw(canvas, _PICTURE)
        if self._teaching or self._lands is False:
            words = "Trying it on the dummy..." if self._teaching else _NEVER_LANDS
            caption(canvas, words, _PICTURE.bottom + 10, EMBER, 18, _PICTURE.centerx, _PICTURE.width)
        self.menu.draw(canvas)
        if not self._spelling:
            self._draw_key(canvas)
            if self._starred:
                draw_star(canvas, (_SIGNATURE.left + 36, _SIGNATURE.centery - 2), 18)
        for box in (self.name, self.phrase):
            box.draw(canvas, box is self.typing)

    def _draw_key(self, canvas: Canvas) -> None:
        words = "is its key" if self.slot else "It has no key yet"
        canvas.place(
            hint(self._keys(self.slot), words, 22, PAPER if self.slot else EMBER),
            (_KEY.centerx, _KEY.top + 24),
        )
        write(
            canvas,
            (_KEY.centerx, _KEY.top + 52),
            "Choose this to change it, or to swap with any move",
            15,
            MIST,
        )
