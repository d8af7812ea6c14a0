"""Pose a move or a stance."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.body.anatomy import PARTS
from game.devices.controls import PADS, Press
from game.movebuilder import advice
from game.movebuilder.adviser import Adviser
from game.movebuilder.easel import AREA, Easel, Handle
from game.movebuilder.ghost import Ghost
from game.movebuilder.handling import Handling
from game.movebuilder.mends import LAST_RESORT
from game.movebuilder.side_panel import STRETCH, Panel
from game.movebuilder.timeline import Track, card_at, draw_cards
from game.movebuilder.trial import DUMMIES
from game.render.canvas import Canvas
from game.render.palette import GOLD, LEAF, MIST
from game.scenes.builder import builder_keys
from game.scenes.builder.builder_base import BuilderTool, key_of
from game.scenes.builder.pushing import ARROWS, STICK, Pushing
from game.scenes.common.routes import ToBuilder, ToFinish, ToPreview
from game.scenes.common.services import Services
from game.ui.menu import Action, is_click
from game.ui.page import Hints, as_printed, draw_key_card

_NUDGE, _BIG_NUDGE = 0.02, 0.1  # m
_KEEP_SECONDS = 0.5  # the most work that a crash can cost
_MOST_MENDS = 40  # at one press, since one mend can call for another
_NOWHERE = (-9999, -9999)
# From the rear hand, the limbs that most moves use are a press or two one way, and the big rings the other.
_RINGS: tuple[Handle, ...] = (
    "rear_hand", "lead_foot", "rear_foot", "pelvis", "head", "lead_elbow", "rear_elbow", "lead_knee",
    "rear_knee", "spin", "turn", "lead_hand",
)  # fmt: skip
Item = TypeVar("Item")


def _after(item: Item, items: Sequence[Item], step: int = 1) -> Item:
    return items[(items.index(item) + step) % len(items)]


class BuilderScene(BuilderTool):
    picture = AREA
    repeating = (
        *ARROWS,
        *STICK,
        "TAB",
        "Q",
        "E",
        "I",
        "O",
        "J",
        "K",
        "PAGEUP",
        "PAGEDOWN",
        "pad lt",
        "pad rt",
    )

    def __init__(self, services: Services, route: ToBuilder) -> None:
        super().__init__(services, route)
        fighter, draft, form = route.workshop.fighter, route.workshop.draft, self.form
        self.draft, self._desk = draft, services.desk
        easel = self.easel = Easel(draft, fighter.look, self._desk)
        self.handling = Handling(easel)
        self.panel = Panel(form, easel, self.handling)
        is_move = draft.sketch.subject != "stance"
        self.ghost = Ghost(draft, fighter, self._desk, services.settings) if is_move else None
        self.adviser = Adviser(draft, fighter.stance) if is_move else None
        self._on_buttons = False  # whether a pad steers among them, and not the rings
        self._pushing = Pushing(services.inputs, self.handling, self._desk)
        self._since_kept = 0.0
        self._mends_left = 0
        self._keys_shown, self._last_key = False, ""
        self._touched = object()  # a new one for each event, which may have changed anything
        form.button((12, 10, 96, 38), "Back", self.leave)
        form.button((356, 10, 76, 38), "Undo", draft.undo)
        form.button((436, 10, 76, 38), "Redo", draft.redo)
        form.button((540, 10, 100, 38), "Zoom out", partial(easel.zoom_by, -1))
        form.button((644, 10, 100, 38), "Zoom in", partial(easel.zoom_by, 1))
        form.button((748, 10, 120, 38), "Other side", easel.mirror)
        form.button((1084, 10, 184, 38), "Finish Move" if is_move else "Keep Stance", self._finish, main=True)
        if self.ghost:
            self._lay_out_move(self.ghost)
        self.dock_form()
        self._refresh()

    def _lay_out_move(self, ghost: Ghost) -> None:
        form, draft = self.form, self.draft
        form.button((894, 10, 184, 38), "View Move", self._view)
        form.button((632, 66, 116, 38), "Act it out", self._switch_acting)
        form.button((752, 66, 116, 38), "Act slowly", self._switch_slowed)
        form.button(advice.BUTTON, "Mend it", self._take_advice, main=True)
        form.button((752, 110, 116, 38), "Mend all", self._mend_all, main=True)
        edits: dict[str, Action] = {
            "Add a pose": draft.add, "Copy": self._copy, "Paste": self._paste,
            "Delete": draft.delete, "Earlier": partial(draft.shift, -1), "Later": partial(draft.shift, 1),
        }  # fmt: skip
        for number, (label, action) in enumerate(edits.items()):
            left, width = ((584, 116), (704, 80), (788, 80))[number % 3]
            form.button((left, 546 + 44 * (number // 3), width, 40), label, action)
        form.button((12, 640, 76, 34), "Pause", ghost.switch)
        self.track = Track(draft, ghost)
        form.add(self.track)
        self._dummy = form.picker((1020, 310, 248, 32), {label: label for label in DUMMIES}, ghost.set_dummy)

    @property
    def hints(self) -> Hints:
        if not self.by_pad:
            return builder_keys.KEY_HINTS
        posing = builder_keys.POSING_HINTS if self.ghost else builder_keys.STANCE_HINTS
        return builder_keys.BUTTON_HINTS if self._on_buttons else posing

    def _show_keys(self) -> None:
        self._keys_shown = True

    def _switch_acting(self) -> None:
        self.handling.acting = not self.handling.acting
        if self._on_buttons:
            self._switch_to_buttons()

    def _switch_slowed(self) -> None:
        self._desk.slowed = not self._desk.slowed

    def _switch_to_buttons(self) -> None:
        """They open on the mend, if there is one."""
        self._on_buttons, buttons = not self._on_buttons, self.form.buttons
        first = "Mend it" if self.advice.edit else "Add a pose" if self.ghost else "Keep Stance"
        self.form.pointer = buttons[first].area.center if self._on_buttons else _NOWHERE

    def _copy(self) -> None:
        self._desk.copied = self.draft.copy()

    def _paste(self) -> None:
        if self._desk.copied:
            self.draft.paste(self._desk.copied)

    def _next_pose(self) -> None:
        """After the last there is a new one."""
        sketch = self.draft.sketch
        if sketch.selected + 1 < len(sketch.waypoints):
            self.draft.select(sketch.selected + 1)
        else:
            self.draft.add()

    def _next_ring(self, step: int) -> None:
        rings = [each for each in _RINGS if each not in ("turn", "spin") or each in self.easel.rotations]
        self.easel.choose(_after(self.easel.handle, rings, step))

    def _take_advice(self) -> None:
        self._refresh()
        if edit := self.advice.edit:
            self.draft.rewrite(edit.waypoints, edit.selected)
            self.services.speaker.play("chirp glad")

    def _mend_all(self) -> None:
        self._mends_left = _MOST_MENDS

    def _go_on_mending(self, adviser: Adviser) -> None:
        """One mark at a time, as each mend is found. All of them are one thing to undo."""
        if adviser.mend and adviser.mend.words != LAST_RESORT:
            self._mends_left -= 1
            self.draft.rewrite(adviser.mend.waypoints, adviser.mend.selected, gesture="mends")
        elif adviser.done or not adviser.mark:
            self._mends_left = 0

    def _view(self) -> None:
        self.draft.as_move(self.workshop.name)
        self.go(ToPreview(self.workshop, self.lesson))

    def _finish(self) -> None:
        fighter = self.workshop.fighter
        if self.ghost:
            self.draft.as_move(self.workshop.name)
            self.go(ToFinish(self.workshop, ToBuilder(self.workshop, self.lesson), self.lesson))
            return
        fighter.stance = self.draft.as_stance()
        if self.services.save(fighter):
            self.workshop.clear()
            self.go(self.way_out())

    def handle(self, event: pygame.Event) -> None:
        handling, easel, self._touched = self.handling, self.easel, object()
        self._mends_left *= not is_click(event)
        if (
            event.type == pygame.MOUSEBUTTONUP
            and event.button == pygame.BUTTON_LEFT
            and not self._pushing.held
        ):
            handling.let_go()
        if self._keys_shown or self._pushing.held:
            self._keys_shown &= not is_click(event)
            return
        if event.type == pygame.MOUSEMOTION and handling.pointer:
            handling.pointer = event.pos
        elif self.form.handle(event):
            return
        elif is_click(event):
            self._click(event.pos)
        elif event.type == pygame.MOUSEWHEEL and easel.area.collidepoint(self.form.pointer):
            easel.zoom_by(event.y)

    def _click(self, pixel: tuple[int, int]) -> None:
        ghost, index = self.ghost, card_at(self.draft, pixel)
        if self.easel.area.collidepoint(pixel):
            if ghost and ghost.paused:
                ghost.paused = False
            else:
                self.handling.take(pixel)
        elif ghost and index is not None:
            ghost.paused = False
            self.draft.select(index)

    def press(self, press: Press) -> None:
        key, pushes, self._touched = key_of(press), {*ARROWS, *STICK}, object()
        if self._keys_shown:
            self._keys_shown = False
            self.services.inputs.stop_repeating()
            return
        if self.handling.pointer or self._pushing.held:
            if key in ("ESCAPE", "pad back"):
                self.interrupt()
            return
        if key != self._last_key and not {key, self._last_key} <= pushes:
            self.draft.end_gesture()  # a run of nudges, or of one key, is undone as one
        self._last_key, self._mends_left = key, 0
        if self.ghost and key not in ("J", "K") and not (self._on_buttons and press.device in PADS):
            self.ghost.paused = False
        super().press(press)

    def shortcuts(self, press: Press) -> dict[str, Action]:
        draft, easel, far = self.draft, self.easel, _BIG_NUDGE if press.shift else _NUDGE
        keys: dict[str, Action] = {
            **{key: partial(self.handling.push, x * far, y * far) for key, (x, y) in ARROWS.items()},
            **{key: partial(self._pushing.notch, *way) for key, way in STICK.items()},
            "Ctrl+Z": draft.redo if press.shift else draft.undo,
            "Ctrl+Y": draft.redo,
            "TAB": partial(self._next_ring, -1 if press.shift else 1),
            "I": partial(easel.zoom_by, 1),
            "O": partial(easel.zoom_by, -1),
            "M": easel.mirror,
            "P": self.panel.next_preset,
            "F1": self._show_keys,
            "RETURN": self._finish,
            "ESCAPE": self.leave,
            "pad lt": partial(self._next_ring, -1),
            "pad rt": partial(self._next_ring, 1),
            "pad view": draft.undo,
            "pad y": self._switch_to_buttons,
            "pad start": self._finish,
            "pad back": self.leave,
        }
        if self.ghost:
            keys |= self._move_shortcuts(press)
        if draft.sketch.subject == "attack":
            keys |= self._attack_shortcuts()
        if self._on_buttons:
            keys |= self.steering(press) | {"pad back": self._switch_to_buttons}
        return keys

    def _move_shortcuts(self, press: Press) -> dict[str, Action]:
        draft, point, shift = self.draft, self.easel.point, press.shift
        selected, seconds = draft.sketch.selected, draft.waypoint.seconds
        return {
            "PAGEUP": partial(draft.shift, -1) if shift else partial(draft.select, selected - 1),
            "PAGEDOWN": partial(draft.shift, 1) if shift else partial(draft.select, selected + 1),
            "Q": partial(draft.stretch, 1 / STRETCH) if shift else partial(draft.retime, seconds - 0.02),
            "E": partial(draft.stretch, STRETCH) if shift else partial(draft.retime, seconds + 0.02),
            "L": lambda: self.panel.set_lane(_after(draft.lane_of(point), (0, 1, -1))),
            "F": partial(draft.set_free, point),
            "B": partial(draft.let_ride, point),
            "N": draft.add,
            "C": self._copy,
            "P": self._paste,
            "DELETE": draft.delete,
            "X": draft.swap_sides,
            "H": self._mend_all if shift else self._take_advice,
            "Ctrl+C": self._copy,
            "Ctrl+V": self._paste,
            "J": partial(self.track.nudge, -1),
            "K": partial(self.track.nudge, 1),
            "D": partial(self._dummy.nudge, -1 if shift else 1),
            "A": self._switch_slowed,
            "V": self._view,
            "SPACE": partial(self._pushing.hold, press),
            "pad ok": partial(self._pushing.hold, press),
            "pad lb": partial(draft.select, selected - 1),
            "pad rb": self._next_pose,
        }

    def _attack_shortcuts(self) -> dict[str, Action]:
        handling, reach = self.handling, self.handling.reach
        return {
            "S": handling.next_use,
            "T": partial(handling.aim_at, _after(reach.target, PARTS) if reach else "head"),
            "W": partial(handling.set_wide, not (reach and reach.wide)),
            "R": self.panel.switch_release,
            "pad x": handling.next_use,
        }

    def update(self, seconds: float) -> None:
        handling, ghost = self.handling, self.ghost
        self._pushing.glide(seconds, self.by_pad and not self._on_buttons)
        handling.update(seconds)
        if self._pushing.let_go_if_released():
            self._take_advice()
        if ghost and self.adviser and not handling.stroke:
            resting = ghost.settled and not (handling.pointer or self._pushing.busy)
            ghost.update(seconds)
            if resting:
                self.adviser.work()
                ghost.stand_for(self.adviser.landed or [])
                if self._mends_left:
                    self._go_on_mending(self.adviser)
        if not (handling.pointer or handling.stroke):
            self.easel.follow(seconds, ghost.frame if ghost and ghost.paused else None)
        self._refresh()
        self._since_kept += seconds
        if self._since_kept > _KEEP_SECONDS and not handling.stroke:
            self._since_kept = 0.0
            self.workshop.keep()

    def _refresh(self) -> None:
        draft, buttons, easel, handling = self.draft, self.form.buttons, self.easel, self.handling
        self.panel.refresh()
        self._on_buttons &= self.by_pad
        over = easel.area.collidepoint(self.form.pointer) and not (handling.pointer or self.by_pad)
        easel.pointed = easel.handle_at(self.form.pointer) if over else None
        if self.adviser:
            self.adviser.follow()
        self.advice = self._advice()
        buttons["Undo"].enabled = draft.can_undo
        buttons["Redo"].enabled = draft.can_redo
        buttons["Other side"].chosen = self._desk.mirrored
        if self.ghost:
            buttons["Delete"].enabled = len(draft.sketch.waypoints) > 1
            buttons["Earlier"].enabled = draft.sketch.selected > 0
            buttons["Later"].enabled = draft.sketch.selected < len(draft.sketch.waypoints) - 1
            buttons["Paste"].enabled = self._desk.copied is not None
            buttons["Act it out"].chosen = handling.acting
            buttons["Act slowly"].chosen = self._desk.slowed
            buttons["Pause"].chosen = self.ghost.paused
            mend = buttons["Mend it"]
            key = self.services.inputs.prompt("ok" if self.by_pad else "H")
            mend.label = f"{self.advice.verb} ({key})"
            mend.enabled = self.advice.edit is not None
            buttons["Mend all"].enabled = len(draft.routine.rulings) > 1
            self.form.hidden = {label for label in ("Mend it", "Mend all") if not buttons[label].enabled}
            self._dummy.show(self.ghost.dummy)

    def _advice(self) -> advice.Advice:
        inputs = self.services.inputs
        if self.ghost and self.ghost.paused:
            back = f"Press {inputs.prompt('pad y')}" if self.by_pad else "Click the picture"
            return advice.Advice(f"This is the real thing, stopped. {back} to pose again.", GOLD)
        said = advice.advice_on(self.draft, self.adviser, self.handling, self.by_pad)
        if self.lesson and said.colour in (MIST, LEAF) and self.workshop.unsaved:
            return advice.Advice("Good! It plays on the right as you work, and Finish Move teaches it.", LEAF)
        return said._replace(words=said.words.format(ok=inputs.prompt("ok"), x=inputs.prompt("pad x")))

    def interrupt(self) -> None:
        self._pushing.held = None
        self.handling.drop()

    def close(self) -> None:
        self.interrupt()
        with self.services.reporting():  # a failure must not keep the player on this screen
            self.workshop.keep()

    def draw(self, canvas: Canvas) -> None:
        """With no graphics card, a copy of all that stands still costs a fifth as much as drawing it."""
        ghost = self.ghost
        canvas.hurried = bool(self.handling.pointer or self._pushing.busy)
        playing = ghost and (ghost.ticks, ghost.paused and ghost.frame)
        still = (self._touched, self.draft.sketch, self.easel.camera, self.advice, self.by_pad, playing)
        canvas.draw_kept((*still, len(self.easel.trail)), partial(self._draw_still, canvas))
        if ghost:
            canvas.hurried = True
            with canvas.docked("topright"):
                ghost.draw(canvas)
            self.track.draw_playhead(canvas)
            self.form.draw_open_list(canvas)
        if self._keys_shown:
            draw_key_card(canvas, as_printed(builder_keys.ALL_KEYS, self.services.inputs))

    def _draw_still(self, canvas: Canvas) -> None:
        ghost = self.ghost
        self.draw_heading(canvas)
        self.easel.draw(canvas, ghost.frame if ghost and ghost.paused else None)
        with canvas.docked("topright"):
            self.panel.draw(canvas)
        if ghost:
            draw_cards(canvas, self.draft)
        advice.draw_advice(canvas, self.advice)
        self.form.draw(canvas)
