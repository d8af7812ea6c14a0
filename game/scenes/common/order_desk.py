"""Where orders are given: typed or picked from a menu, beside the list of those that it holds."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import pygame

from game.ai.explain.replies import outcome_of, reply_to, troubled, what_it_replaced
from game.ai.learner.order_book import Held
from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Ordered, Refused, Remark
from game.devices.controls import DIRECTIONS, PADS, Press
from game.pet.fighter import Fighter
from game.pet.teaching import phrasebook_of
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.remarks import Manner, manner_of
from game.scenes.common.services import Services
from game.talk.orders import FoeCue, StandingOrder
from game.talk.sentences import LONGEST_SENTENCE, NotUnderstoodError, order_in, sentence_for
from game.ui.composer import Composer
from game.ui.menu import Action, Button, Menu, buttons_in, column, strip
from game.ui.page import MENU_HINTS, Hints, caption
from game.ui.pager import Pager
from game.ui.text_box import TextBox

_BOX = pygame.Rect(24, 100, 700, 56)
_REPLY = pygame.Rect(24, 164, 700, 82)
_COMPOSER = pygame.Rect(24, 258, 700, 344)
_ROWS = column(8, (512, 58), 138, 2, 1002)
_FOOT = 618


class _OrderBox(TextBox):
    def press(self, press: Press) -> bool:
        """While it is empty, left and right are the menu's."""
        return (bool(self.text) or press.source not in ("LEFT", "RIGHT")) and super().press(press)


class OrderDesk:
    """`ways_out` are its last buttons. Esc takes the first."""

    def __init__(
        self,
        services: Services,
        fighter: Fighter,
        pupil: Pupil,
        keep: Callable[[], object],
        ways_out: Mapping[str, Action],
    ) -> None:
        self._services, self._fighter, self._pupil, self._keep = services, fighter, pupil, keep
        self._ways_out, self._book = ways_out, phrasebook_of(fighter, services.settings.words)
        self.box = _OrderBox(_BOX, "", lambda: None, LONGEST_SENTENCE)
        # The player's own moves first, and footwork last.
        moves = sorted(fighter.moves.items(), key=lambda each: (each[0] in fighter.starters, each[1].kind))
        names = [move.name for _, move in moves]
        self._composer = Composer(_COMPOSER, names, partial(self._lay_out, 0), self.give)
        self.reply, self._manner = "What shall I do, coach?", Manner(PAPER)
        self._suggestion = self._refused = ""
        self.menu = Menu()
        self._list_orders()
        self._lay_out(0)

    @property
    def hints(self) -> Hints:
        if self.box.text and not self._services.inputs.by_pad:
            enter = "OK" if self._offering(self.box.text.strip()) else "Give the order"
            return ((("Enter",), enter), (("Esc",), "Clear it"))
        return MENU_HINTS

    def begin_with(self, cue: FoeCue) -> None:
        self._composer.take_up(StandingOrder("when", cue=cue), ("move",))

    def bring_up(self, order: StandingOrder) -> None:
        """One press then gives it or, if it is held, takes it back."""
        held, sentence = self._pupil.brain.orders.held[::-1], sentence_for(order)
        orders = [each.as_order(self._pupil.repertoire) for each in held]
        if order in orders:
            self.reply = f'May I forget "{sentence[:-1]}"?'
            self._pager = Pager(held, len(_ROWS), orders.index(order))
            self._lay_out(len(self._composer.buttons(self._lay_out)) + orders.index(order) % len(_ROWS))
        else:
            self.reply, self._suggestion = f'Is your order "{sentence[:-1]}"?', sentence
            self._lay_out(-1)

    def _list_orders(self) -> None:
        self._pager = Pager(self._pupil.brain.orders.held[::-1], len(_ROWS))

    def _lay_out(self, focus: int | None = None) -> None:
        buttons = self._composer.buttons(self._lay_out)
        for held, row in zip(self._pager.shown, _ROWS, strict=False):
            area = pygame.Rect(row.right - 116, row.top + 10, 108, row.height - 20)
            buttons.append(Button(area, "Take back", partial(self._take_back, held), size=16))
        buttons += self._pager.buttons(pygame.Rect(1018, _FOOT + 4, 240, 44), self._lay_out)
        foot = dict(self._ways_out)
        if self._composer.begun:
            foot["Start again"] = self._start_again
        self._first_way_out = len(buttons)
        buttons += buttons_in(strip([228] * len(foot), (_BOX.left, _FOOT), 50, 8), foot, main=0, size=21)
        if self._suggestion:
            area = pygame.Rect(_REPLY.right - 130, _REPLY.top + 18, 118, 46)
            buttons.append(Button(area, "Yes, that", partial(self._read, self._suggestion), size=18))
        self.menu = self.menu.replaced_by(buttons, focus)

    def _start_again(self) -> None:
        self._composer.clear()
        self._lay_out(0)

    def _read(self, text: str) -> None:
        """With a sentence half built from the menu, what is typed may finish it."""
        for sentence in (self._composer.finished_with(text), text):
            try:
                order = order_in(sentence, self._book)
            except NotUnderstoodError as error:
                refusal = error
            else:
                self.give(order)
                return
        self._tell(Refused(order_in(refusal.suggestion, self._book), str(refusal)))
        self._suggestion = refusal.suggestion
        self._lay_out(-1)

    def give(self, order: StandingOrder) -> None:
        self._pupil.advise(order, 0)
        remark = self._pupil.remarks.pop()
        self._tell(remark)
        if isinstance(remark, Ordered):
            self._settle()

    def _take_back(self, held: Held) -> None:
        self._pupil.brain.orders.take_back(held)
        self._tell(Ordered(StandingOrder("forget"), (held.as_order(self._pupil.repertoire),)))
        self._settle()

    def _tell(self, remark: Remark) -> None:
        more = what_it_replaced(remark) if isinstance(remark, Ordered) else ""
        self.reply, self._manner = (
            f"{reply_to(remark, self._pupil.repertoire)} {more}".strip(),
            manner_of(remark),
        )
        self._suggestion = ""
        if self._manner.sound:
            self._services.speaker.play(self._manner.sound)
        self._lay_out(0)

    def _settle(self) -> None:
        self.box.clear()
        self._list_orders()
        self._start_again()
        self.menu.focus = self._first_way_out
        self._keep()

    def handle(self, event: pygame.Event) -> None:
        self.box.handle(event)
        self.menu.handle(event)

    def press(self, press: Press) -> None:
        typed = self.box.text.strip() if press.device not in PADS else ""
        if press.control == "back":
            self._step_back()
        elif press.control == "ok" and typed and not self._offering(typed):
            self._read(typed)
            self._refused = typed
        else:
            # With the keyboard given to the box, only the arrows' places say what they are.
            way = next((way for way in DIRECTIONS if way == press.source.lower()), None)
            self.menu.press(replace(press, control=way) if way else press)

    def _offering(self, typed: str) -> bool:
        """Whether a second Enter would only be refused again, and so is meant for the menu."""
        return bool(self._suggestion) and typed == self._refused

    def _step_back(self) -> None:
        if self.box.text:
            self.box.clear()
        elif self._composer.begun:
            self._composer.step_back()
        else:
            next(iter(self._ways_out.values()))()

    def draw(self, canvas: Canvas) -> None:
        fighter, by_pad = self._fighter, self._services.inputs.by_pad
        write(
            canvas, (640, 54), f"Tell {fighter.name} how to fight", 40, GOLD, "display", outline=3, fit=1100
        )
        self.box.draw(canvas, focused=not by_pad)
        if not self.box.text:
            so_far = self._composer.so_far
            words = so_far or ("Pick the words below" if by_pad else "Type an order, or pick the words below")
            spot = (_BOX.left + 22, _BOX.centery)
            write(canvas, spot, words, 24, NEON if so_far else MIST, "bold", "midleft", fit=_BOX.width - 40)
        words, (colour, mood, _) = self.reply, self._manner
        if self.box.text and self._composer.begun and not self._suggestion:
            words, colour = self._composer.so_far, NEON  # which the typing has hidden
        canvas.place(plate(_REPLY.size, NIGHT, colour), _REPLY.center)
        canvas.place(
            head_portrait(fighter.look, mood or "calm", 1, 130), (_REPLY.left + 48, _REPLY.centery - 4)
        )
        width = _REPLY.width - 112 - 150 * bool(self._suggestion)
        size = 21 if len(words) < width / 7 else 17 if len(words) < width / 4 else 13
        spot = (_REPLY.left + 98, _REPLY.centery - 2)
        write(canvas, spot, words[:180], size, colour, "bold", "midleft", wrap=width)
        self._draw_orders(canvas)
        self.menu.draw(canvas)

    def _draw_orders(self, canvas: Canvas) -> None:
        repertoire, first = self._pupil.repertoire, _ROWS[0]
        write(canvas, (first.left + 4, 116), "Its orders", 24, GOLD, "display", "midleft")
        if not self._pager.shown:
            canvas.place(plate((first.width, 100), NIGHT, DUSK), first.topleft, "topleft")
            words = "None yet. An order works at once, and lasts until you take it back."
            caption(canvas, words, first.top + 20, x=first.centerx, wrap=440)
        for held, row in zip(self._pager.shown, _ROWS, strict=False):
            trouble, left, width = troubled(held, repertoire), row.left + 14, row.width - 136
            canvas.place(plate(row.size, NIGHT, EMBER if trouble else DUSK, cut=8), row.center)
            words = sentence_for(held.as_order(repertoire))
            write(canvas, (left, row.top + 18), words, 19, PAPER, "bold", "midleft", fit=width)
            colour = EMBER if trouble else LEAF if held.won > held.lost else MIST
            words = outcome_of(held, repertoire)
            write(canvas, (left, row.top + 39), words, 15, colour, "bold", "midleft", fit=width)
