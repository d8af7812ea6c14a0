"""The line under the builder's picture: the one thing most worth saying, and the press that acts on it."""

from typing import NamedTuple

import pygame

from game.body.anatomy import spoken
from game.lab.survey import best_points, never_landing
from game.movebuilder.adviser import Adviser
from game.movebuilder.draft import STAND_IN_STRIKE, Draft
from game.movebuilder.gestures import end_of_carry
from game.movebuilder.handling import Handling
from game.movebuilder.mends import Edit
from game.movebuilder.timeline import draw_mark
from game.moves.move import Grab
from game.render.badges import draw_star
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, NIGHT, PAPER, Colour
from game.render.panels import plate
from game.render.text import write

AREA = pygame.Rect(12, 496, 856, 42)
BUTTON = (AREA.right - 138, AREA.top + 4, 132, 34)
# Each for a pointer, and then for a pad. A button's name stands in braces.
_TIPS = {
    "attack": (
        "Drag the rings to pose. Drag a hand or a foot onto the dummy to strike with it.",
        "Choose a hand or a foot, and press {x} to strike with it. Up and down then aim it.",
    ),
    "defence": ("An arm, or a lifted leg, that you place blocks whatever it is in the way of.",) * 2,
    "movement": ("Move the pelvis, and the feet step to follow. Give it a lane to change lane.",) * 2,
}
_CARRY = (
    "Now drag the hand that grabs, to draw where it carries them. Let go to throw!",
    "Now hold {ok} and push the stick, to draw where it carries them. Let go to throw!",
)
_ACT = (
    "Hold a hand or a foot, swing it as it should go, and let go.",
    "Choose a hand or a foot, hold {ok}, swing it with the stick, and let go.",
)


class Advice(NamedTuple):
    words: str
    colour: Colour = MIST
    edit: Edit | None = None  # that one press makes
    verb: str = ""


def advice_on(draft: Draft, adviser: Adviser, handling: Handling, by_pad: bool) -> Advice:
    sketch, tip = draft.sketch, _TIPS[draft.sketch.subject][by_pad]
    if handling.stroke and handling.stroke.drawn:
        return Advice("Let go to throw!" if handling.stroke.hand else "Let go when it is done.", GOLD)
    if handling.acting:
        return Advice(_ACT[by_pad], GOLD)
    if draft.waypoint.grab and end_of_carry(sketch) == sketch.selected + 1 == len(sketch.waypoints):
        return Advice(_CARRY[by_pad], GOLD, adviser.hint and adviser.hint.edit, "Do it")
    if sketch.subject == "attack" and not draft.routine.strikes:
        return Advice(f"It has no strike yet. {tip}", GOLD)
    mark, failing = adviser.mark, _failing(draft, adviser)
    if mark and (mark.waypoint == sketch.selected or not failing):
        mend = adviser.mend
        remedy = f" {mend.words}?" if mend else ""
        return Advice(f"Pose {mark.waypoint + 1}: {mark.words}.{remedy}", EMBER, mend, "Mend it")
    untouched = sketch.waypoints[-1] == STAND_IN_STRIKE
    return failing or (None if untouched else _verdict(adviser)) or Advice(tip)


def _failing(draft: Draft, adviser: Adviser) -> Advice | None:
    if adviser.landed is None or not (missing := never_landing(draft.routine, adviser.landed)):
        return None
    fault = "never throws them" if isinstance(missing[0], Grab) else "never lands"
    words, hint = f"The {spoken(missing[0].limb)} {fault}, from any distance.", adviser.hint
    if hint:
        return Advice(
            f"{words} {hint.edit.words}, and it scores {hint.points:.1f}.", EMBER, hint.edit, "Mend it"
        )
    return Advice(words, EMBER)


def _verdict(adviser: Adviser) -> Advice | None:
    if not (landed := adviser.landed):
        return None
    now, hint = best_points(landed), adviser.hint
    if hint:
        words = f"{hint.edit.words}, and it scores {hint.points:.1f} in place of {now:.1f}."
        return Advice(words, LEAF, hint.edit, "Do it")
    return Advice(
        f"It works! It scores up to {now:.1f}, and lands from as far as {landed[-1][0]:.1f} m.", LEAF
    )


def draw_advice(canvas: Canvas, advice: Advice) -> None:
    colour = advice.colour
    canvas.place(plate(AREA.size, NIGHT, DUSK if colour is MIST else colour, cut=8), AREA.center)
    if colour is EMBER:
        draw_mark(canvas, (AREA.left + 22, AREA.centery - 1))
    else:
        draw_star(canvas, (AREA.left + 22, AREA.centery - 1), 10)
    width = AREA.width - 54 - (BUTTON[2] if advice.edit else 0)
    ink = MIST if colour is MIST else PAPER
    write(canvas, (AREA.left + 42, AREA.centery - 2), advice.words, 17, ink, "bold", "midleft", fit=width)
