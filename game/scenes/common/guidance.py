"""The ways of a fight in a child's words, each with one player's own keys: as a tip, and all on one card."""

from collections.abc import Sequence
from typing import NamedTuple

from game.career.tips import Topic
from game.devices.controls import Control
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, NIGHT, PAPER, SILK, lit
from game.render.panels import hint, plate
from game.render.text import write
from game.scenes.common.key_legend import Legend

_CARD, _ROWS = (1200, 566), 456
_KEYS_WIDTH = 240
_CALLS: dict[Topic, Control] = {"target": "target", "tactic": "tactic"}  # topics that have a key of their own


class Guidance(NamedTuple):
    heading: str
    tip: str  # as the thing happens. {} is the move's name
    in_full: str


GUIDANCE: dict[Topic, Guidance] = {
    "strings": Guidance(
        "Strings",
        "Hits fray your strings. Lose all five and you drop!",
        "Hits fray your five strings. When the last one snaps, you drop.",
    ),
    "block": Guidance(
        "Block",
        "A block beats a strike. Pick high or low!",
        "A block beats a strike. Block high or low, and throw them as they stumble.",
    ),
    "throw": Guidance(
        "Throw", "Blocked? Get close and throw. It beats a block!", "A throw beats a block. Get close first."
    ),
    "thrown": Guidance(
        "Strike",
        "No block stops a throw. Hit them as they reach!",
        "A strike beats a throw. Hit them as they reach for you.",
    ),
    "flip": Guidance(
        "Flip", "Try the {}, up close!", "A kick with a flip in it. It hits hard, but a miss leaves you open."
    ),
    "juggle": Guidance(
        "Juggle",
        "Up they go! You can hit them again in the air.",
        "While they are in the air, you can hit them again.",
    ),
    "catch": Guidance(
        "Catch",
        "Flying? Tap once at the sparkle to land on your feet!",
        "Sent flying? Tap a block once, as your strings sparkle, to land on your feet.",
    ),
    "chi": Guidance(
        "Chi",
        "Full chi powers up your signature: {}!",
        "Chi fills as you fight. Full chi powers up your signature move.",
    ),
    "target": Guidance(
        "Foe",
        "Sights in your colour mark your foe. Tap to switch!",
        "Sights in your colour mark your foe. Walk at another, or tap, to switch.",
    ),
    "tactic": Guidance(
        "Team",
        "Call to your partner: together, or split up!",
        "Call to your partner: together, split up, or its own choice.",
    ),
}


def topics_for(legend: Legend, strings: bool) -> list[Topic]:
    """Those that this player can act on."""
    facts = {"strings": strings} | dict.fromkeys(legend.calls, True)
    return [topic for topic in GUIDANCE if facts.get(topic) or moves_for(topic, legend)]


def moves_for(topic: Topic, legend: Legend) -> list[str]:
    """The ids of the moves to press."""
    if topic == "chi":
        return list(filter(None, [legend.repertoire.signature]))
    moves = {
        "block": legend.blocks[:2], "catch": legend.blocks[:1], "throw": legend.throws[:1],
        "thrown": legend.strikes[:1], "juggle": legend.strikes[:1], "flip": legend.flips[:1],
    }  # fmt: skip
    return moves.get(topic, [])


def keys_for(topic: Topic, legend: Legend) -> tuple[str, ...]:
    if topic in _CALLS:
        return legend.keys(_CALLS[topic])
    return tuple(key for move_id in moves_for(topic, legend) for key in legend.keys_of(move_id))


def names_for(topic: Topic, legend: Legend) -> str:
    return ", ".join(legend.repertoire.routines[move_id].name for move_id in moves_for(topic, legend))


def draw_how_to_fight(canvas: Canvas, legends: Sequence[Legend], strings: bool) -> None:
    card = canvas.place(plate(_CARD, NIGHT, GOLD), (640, 24), "midtop")
    write(canvas, (card.left + 30, card.top + 44), "How to fight", 36, GOLD, "display", "midleft")
    lefts = [card.right - 20 - _KEYS_WIDTH * (len(legends) - number) for number in range(len(legends))]
    for legend, left in zip(legends, lefts, strict=True):
        colour = lit(SILK[legend.silk])
        write(canvas, (left, card.top + 60), legend.title, 22, colour, "display", "midleft", fit=200)
    called = {call for legend in legends for call in legend.calls}
    topics = [
        each for each in GUIDANCE if (each in called if each in _CALLS else strings or each != "strings")
    ]
    pitch = min(57, _ROWS / len(topics))
    size = min(18, int(pitch / 3)) if len(legends) > 1 else 18  # some then take two lines
    for number, topic in enumerate(topics):
        y, guidance = card.top + 112 + pitch * number, GUIDANCE[topic]
        canvas.fill(MIST, (card.left + 24, y - pitch / 2, card.width - 48, 1), alpha=0.2)
        write(canvas, (card.left + 30, y), guidance.heading, 22, GOLD, "display", "midleft")
        width = round(min(lefts, default=card.right) - card.left - 160)
        write(canvas, (card.left + 140, y), guidance.in_full, size, PAPER, "bold", "midleft", wrap=width)
        for legend, left in zip(legends, lefts, strict=True):
            names = names_for(topic, legend)
            if names or topic in legend.calls:
                canvas.place(
                    hint(keys_for(topic, legend), names, 17, fit=_KEYS_WIDTH - 8), (left, y), "midleft"
                )
