"""The readouts over a fight: names, scores, rounds won and the clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.base.caches import cached
from game.body.anatomy import Spot
from game.drama.misses import hindrance_of
from game.fight.frame import Footing, Frame
from game.pet.look import Look
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.hud.marks import player_tag
from game.render.hud.vitals import draw_chi, draw_guard, draw_string_meter
from game.render.palette import DUSK, EMBER, GOLD, MIST, NIGHT, PAPER, SILK, Colour, lit
from game.render.panels import plate
from game.render.party import party_icon
from game.render.picture import Anchor, Picture, Piece, collage
from game.render.shapes import disc
from game.render.text import lettering

HUD_HEIGHT = 100  # from the top of the window
_PLATE_HEIGHT = 68
_GAP, _BETWEEN = 54, 6  # from the middle to the nearest plates, and between two on one side
_HURRY_SECONDS = 5
_WARNINGS = {"lane": "Get in their lane!", "distance": "Get closer!", None: "Attack, and mix it up!"}


class _Cut(NamedTuple):
    """The measurements of a plate."""

    width: int
    portrait: int  # its scale
    words: int  # from the outer edge to the name
    name: int  # the size of the lettering
    score: int
    meters: int  # the width of the score and the chi


_WIDE, _NARROW = _Cut(430, 140, 90, 24, 34, 110), _Cut(286, 104, 62, 19, 24, 76)


@dataclass(frozen=True)
class Billing:
    """How one fighter is announced."""

    name: str
    look: Look
    role: str
    wins: int = 0
    wins_needed: int = 0
    seat: int | None = None  # its player's place on the couch, where there is a crowd to tell it from


def room_under_hud(canvas: Canvas, bottom: float | None = None, height: float = HUD_HEIGHT) -> FRect:
    view, top = canvas.bounds, canvas.bounds.top + height
    return FRect(view.left, top, view.width, (view.bottom if bottom is None else bottom) - top)


def wings_of(teams: Sequence[int]) -> tuple[list[int], list[int]]:
    """The sides that are shown on the left and on the right, at most two each. A team stays together."""
    order, most = sorted(range(len(teams)), key=teams.__getitem__), 2
    left = 1 if len(teams) <= most + 1 and teams.count(teams[order[-1]]) == len(teams) - 1 else most
    return order[:left], order[left:]


def _beside(edge: float, way: int, top: float, size: Spot) -> FRect:
    """An area that runs outward from an edge."""
    return FRect((edge - size[0] * (way < 0), top), size)


def _places(teams: Sequence[int]) -> Iterator[tuple[int, int, _Cut, float]]:
    """Each side, the way that its plate runs, its cut, and how far out it begins."""
    left, right = wings_of(teams)
    for way, wing in ((-1, left[::-1]), (1, right)):
        cut = _WIDE if len(wing) == 1 else _NARROW
        for number, side in enumerate(wing):
            yield side, way, cut, _GAP + number * (cut.width + _BETWEEN)


def draw_hud(canvas: Canvas, arena: Arena, billings: Sequence[Billing]) -> None:
    frame, middle, y = arena.frame, canvas.bounds.centerx, canvas.bounds.top + 38
    for side, way, cut, out in _places(frame.teams):
        _draw_fighter(canvas, arena, side, billings[side], way, cut, (middle + way * out, y))
    seconds, totals = ceil(frame.seconds_left), frame.team_scores
    canvas.place(plate((92, 72), NIGHT, GOLD, cut=22), (middle, y))
    clock = lettering(str(seconds), 42, EMBER if seconds <= _HURRY_SECONDS else PAPER, "display", fit=76)
    canvas.place(clock, (middle, y - 2))
    if frame.sudden_death:
        canvas.place(lettering("Next point wins", 16, EMBER, "display", outline=2), (middle, y + 34))
    elif len(totals) < len(frame.scores):
        words = " : ".join(f"{total:.0f}" for total in totals)
        canvas.place(lettering(words, 19, GOLD, "display", outline=2, fit=104), (middle, y + 47))
    for number, rule in enumerate(sorted(frame.party)):
        canvas.place(party_icon(rule, 34), (canvas.bounds.left + 26 + 38 * number, y + 84))


def _draw_fighter(
    canvas: Canvas, arena: Arena, side: int, billing: Billing, way: int, cut: _Cut, at: Spot
) -> None:
    """`at` is the middle of its plate's inner edge."""
    frame, (inner, y) = arena.frame, at
    puppet, totals = frame.puppets[side], frame.team_scores
    inward: Anchor = "midright" if way < 0 else "midleft"
    canvas.place(_name_plate(billing, way, cut, *_note_on(frame, side, billing)), at, inward)
    face = (inner + way * (cut.width - cut.words / 2 - 1), y - 3)
    canvas.place(head_portrait(billing.look, arena.mood(side), -way, cut.portrait), face)
    if billing.seat is not None:
        canvas.place(player_tag(billing.seat), (face[0] + way * 10, y + 23))
    own = totals[frame.teams[side]]
    ahead = own == max(totals) and totals.count(own) == 1
    score = lettering(f"{frame.scores[side]:.1f}", cut.score, GOLD if ahead else PAPER, "display")
    canvas.place(score, (inner + way * 14, y - 11), inward)
    draw_chi(canvas, _beside(inner + way * 14, way, y + 8, (cut.meters, 16)), way, puppet)
    below = y + _PLATE_HEIGHT / 2
    if puppet.strings:
        meter = _beside(inner, way, below, (cut.width, 22))
        draw_string_meter(canvas, meter, way, puppet.strings, arena.strings_lately[side])
        below = meter.bottom - 2
    if puppet.guard_left < 1:
        draw_guard(canvas, _beside(inner + way * 14, way, below, (114, 9)), way, puppet.guard_left)


def _note_on(frame: Frame, side: int, billing: Billing) -> tuple[str, Colour]:
    puppet = frame.puppets[side]
    if puppet.spares:
        return f"{puppet.spares} more to come", GOLD
    if puppet.footing is Footing.CUT_DOWN:
        return "Cut down", EMBER
    if frame.warned[side] and (frame.scores[side] or billing.role):
        return _WARNINGS[hindrance_of(frame, side)], EMBER
    return billing.role, MIST


@cached(24)
def _name_plate(billing: Billing, way: int, cut: _Cut, note: str, colour: Colour) -> Picture:
    anchor: Anchor = "midleft" if way < 0 else "midright"
    size, room = (cut.width, _PLATE_HEIGHT), cut.width - cut.words - cut.meters - 20
    start = (0 if way < 0 else cut.width) - way * cut.words
    pieces: list[Piece] = [
        (plate(size, NIGHT, SILK[billing.look.silk]), (0, 0), "topleft"),
        (
            lettering(billing.name, cut.name, PAPER, "display", fit=room),
            (start, 23 if cut is _WIDE else 17),
            anchor,
        ),
    ]
    # A narrow plate has no room for the note beside the pips, so it goes under them.
    pip_y, note_y, indent = (48, 47, 18 * billing.wins_needed + 4) if cut is _WIDE else (36, 51, 0)
    for pip in range(billing.wins_needed):
        face, rim = (lit(GOLD), GOLD) if pip < billing.wins else (DUSK, MIST)
        pieces.append(
            (disc(7 if cut is _WIDE else 5, face, rim), (start - way * (7 + 18 * pip), pip_y), "center")
        )
    words = lettering(note, 14 if cut is _WIDE else 13, colour, "bold", fit=room - indent)
    pieces.append((words, (start - way * indent, note_y), anchor))
    return collage(size, *pieces)
