"""Pose a move or a stance."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.body.anatomy import PARTS, POINTS
from game.devices.controls import Press
from game.movebuilder.easel import AREA, Easel
from game.movebuilder.side_panel import Panel
from game.movebuilder.timeline import card_at, draw_timeline
from game.render.canvas import Canvas
from game.render.palette import LEAF, NIGHT
from game.render.panels import plate
from game.render.text import write
from game.scenes.builder.builder_base import BuilderTool
from game.scenes.common.routes import ToBuilder, ToFinish, ToPreview
from game.scenes.common.services import Services
from game.ui.menu import Action, is_click
from game.ui.page import Hints, as_printed, draw_key_card

_NUDGES = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, 1), "DOWN": (0, -1)}
_NUDGE, _BIG_NUDGE = 0.02, 0.1  # m
_KEEP_SECONDS = 0.5  # the most work that a crash can cost
_HINTS: Hints = (
    (("Tab",), "Next part"),
    (("Left", "Up", "Down", "Right"), "Move it"),
    (("F1",), "All the keys"),
    (("Enter",), "Finish"),
    (("Esc",), "Back"),
)
_ALL_KEYS: Hints = (
    (("Tab",), "Next part"), (("Left", "Up", "Down", "Right"), "Move it"),
    (("Shift", "Right"), "Move it further"),
    (("L",), "Its lane"), (("F",), "Set it free"), (("B",), "Follow the body"),
    (("P",), "Next preset stance"),
    (("PgUp", "PgDn"), "Choose a pose"), (("Shift", "PgUp"), "Reorder"), (("N",), "Add a pose"),
    (("C",), "Copy it"), (("Del",), "Delete it"), (("Q", "E"), "Quicker, slower"), (("V",), "View Move"),
    (("S",), "Strike with this part"), (("T",), "Next target"), (("W",), "Wide or straight"),
    (("Ctrl+Z",), "Undo"), (("Ctrl+Y",), "Redo"), (("I", "O"), "Zoom in, out"), (("M",), "Other side"),
)  # fmt: skip
Item = TypeVar("Item")


def _after(item: Item, items: Sequence[Item], step: int = 1) -> Item:
    return items[(items.index(item) + step) % len(items)]


class BuilderScene(BuilderTool):
    hints = _HINTS
    repeating = (*_NUDGES, "TAB", "Q", "E", "I", "O", "PAGEUP", "PAGEDOWN")

    def __init__(self, services: Services, route: ToBuilder) -> None:
        super().__init__(services, route)
        draft = self.draft = route.workshop.draft
        easel = self.easel = Easel(draft, route.workshop.fighter.look)
        form, self._is_move = self.form, draft.sketch.subject != "stance"
        self.panel = Panel(form, easel)
        self._grab: pygame.Vector2 | None = None  # from the pointer to the handle that it holds
        self._since_kept = 0.0
        self._keys_shown, self._last_key = False, ""
        form.button((12, 10, 96, 38), "Back", self.leave)
        form.button((390, 10, 80, 38), "Undo", draft.undo)
        form.button((474, 10, 80, 38), "Redo", draft.redo)
        form.button((590, 10, 104, 38), "Zoom out", partial(easel.zoom_by, -1))
        form.button((698, 10, 104, 38), "Zoom in", partial(easel.zoom_by, 1))
        form.button((806, 10, 124, 38), "Other side", self._mirror)
        form.button(
            (1118, 10, 146, 38), "Finish Move" if self._is_move else "Keep Stance", self._finish, main=True
        )
        if self._is_move:
            form.button((966, 10, 146, 38), "View Move", self._view)
            form.button((712, 566, 226, 34), "Add a pose", draft.add)
            form.button((712, 602, 112, 34), "Copy", draft.duplicate)
            form.button((826, 602, 112, 34), "Delete", draft.delete)
            form.button((712, 638, 112, 34), "Earlier", partial(draft.shift, -1))
            form.button((826, 638, 112, 34), "Later", partial(draft.shift, 1))
        self.dock_form()
        self._refresh()

    def _mirror(self) -> None:
        self.easel.mirrored = not self.easel.mirrored

    def _show_keys(self) -> None:
        self._keys_shown = True

    def _view(self) -> None:
        self.draft.as_move(self.workshop.name)
        self.go(ToPreview(self.workshop, self.lesson))

    def _finish(self) -> None:
        fighter = self.workshop.fighter
        if self._is_move:
            self.draft.as_move(self.workshop.name)
            self.go(ToFinish(self.workshop, ToBuilder(self.workshop, self.lesson), self.lesson))
            return
        fighter.stance = self.draft.as_stance()
        if self.services.save(fighter):
            self.workshop.clear()
            self.go(self.way_out())

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            self._grab = None
            self.draft.end_gesture()
        if self._keys_shown:
            self._keys_shown = not is_click(event)
            return
        if self.form.handle(event):
            return
        if is_click(event):
            self._click(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._grab is not None:
            x, y = self.easel.spot_at(tuple(self._grab + event.pos))
            self.draft.drag(self.easel.point, (x, max(0.0, y)))
        elif event.type == pygame.MOUSEWHEEL and self.easel.area.collidepoint(self.form.pointer):
            self.easel.zoom_by(event.y)

    def _click(self, pixel: tuple[int, int]) -> None:
        if not self.easel.area.collidepoint(pixel):
            if self._is_move and (index := card_at(self.draft, pixel)) is not None:
                self.draft.select(index)
        elif point := self.easel.point_at(pixel):
            self.panel.choose(point)
            self._grab = pygame.Vector2(self.easel.handle_of(point)) - pixel
        elif self.draft.sketch.subject == "attack" and (part := self.easel.part_at(pixel)):
            self.panel.aim_at(part)

    def press(self, press: Press) -> None:
        if press.source != self._last_key and not {press.source, self._last_key} <= set(_NUDGES):
            self.draft.end_gesture()  # a run of nudges, or of one key, is undone as one
        self._last_key = press.source
        if self._keys_shown:
            self._keys_shown = False
            self.services.inputs.stop_repeating()
        else:
            super().press(press)

    def _nudge(self, across: int, up: int, far: bool) -> None:
        (x, y), step = self.draft.shown_at(self.easel.point), _BIG_NUDGE if far else _NUDGE
        across = -across if self.easel.mirrored else across
        self.draft.drag(self.easel.point, (x + step * across, max(0.0, y + step * up)))

    def shortcuts(self, press: Press) -> dict[str, Action]:
        draft, easel, panel, point, shift = self.draft, self.easel, self.panel, self.easel.point, press.shift
        keys: dict[str, Action] = {
            **{key: partial(self._nudge, *way, shift) for key, way in _NUDGES.items()},
            "Ctrl+Z": draft.redo if shift else draft.undo,
            "Ctrl+Y": draft.redo,
            "TAB": lambda: panel.choose(_after(point, POINTS, -1 if shift else 1)),
            "I": partial(easel.zoom_by, 1),
            "O": partial(easel.zoom_by, -1),
            "M": self._mirror,
            "F1": self._show_keys,
            "RETURN": self._finish,
            "ESCAPE": self.leave,
        }
        if not self._is_move:
            return keys | {"P": panel.next_preset}
        for key, way in (("PAGEUP", -1), ("PAGEDOWN", 1)):
            keys[key] = (
                partial(draft.shift, way) if shift else partial(draft.select, draft.sketch.selected + way)
            )
        keys |= {
            "L": lambda: panel.set_lane(_after(draft.lane_of(point), (0, 1, -1))),
            "F": partial(draft.set_free, point),
            "B": partial(draft.let_ride, point),
            "N": draft.add,
            "C": draft.duplicate,
            "DELETE": draft.delete,
            "Q": partial(draft.retime, draft.waypoint.seconds - 0.02),
            "E": partial(draft.retime, draft.waypoint.seconds + 0.02),
            "V": self._view,
        }
        if draft.sketch.subject == "attack":
            strike = panel.strike
            limb = None if point == "pelvis" or (strike and strike.limb == point) else point
            keys["S"] = partial(panel.strike_with, limb)
            keys["T"] = partial(panel.aim_at, _after(strike.target, PARTS) if strike else "head")
            keys["W"] = partial(panel.set_wide, not (strike and strike.wide))
        return keys

    def update(self, seconds: float) -> None:
        self._refresh()
        self._since_kept += seconds
        if self._since_kept > _KEEP_SECONDS:
            self._since_kept = 0.0
            self.workshop.keep()

    def _refresh(self) -> None:
        draft, buttons = self.draft, self.form.buttons
        self.panel.refresh()
        buttons["Undo"].enabled = draft.can_undo
        buttons["Redo"].enabled = draft.can_redo
        buttons["Other side"].chosen = self.easel.mirrored
        if self._is_move:
            buttons["Delete"].enabled = len(draft.sketch.waypoints) > 1
            buttons["Earlier"].enabled = draft.sketch.selected > 0
            buttons["Later"].enabled = draft.sketch.selected < len(draft.sketch.waypoints) - 1
        if self._grab is None:
            self.easel.follow()

    def interrupt(self) -> None:
        self._grab = None

    def close(self) -> None:
        with self.services.reporting():  # a failure must not keep the player on this screen
            self.workshop.keep()

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas)
        self.easel.draw(canvas)
        with canvas.docked("topright"):
            self.panel.draw(canvas)
        if self._is_move:
            draw_timeline(canvas, self.draft)
        self.form.draw(canvas)
        if self.lesson:
            words = (
                "Good! View Move tries it out, and Finish Move teaches it."
                if self.workshop.unsaved
                else "Drag the ring on a hand or foot to make a wind-up."
            )
            banner = canvas.place(plate((640, 46), NIGHT, LEAF), (AREA.centerx, AREA.bottom - 30))
            write(canvas, (banner.centerx, banner.centery - 2), words, 20, LEAF, "bold")
        if self._keys_shown:
            draw_key_card(canvas, as_printed(_ALL_KEYS, self.services.inputs))
