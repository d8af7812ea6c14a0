"""One place on a join screen: where its parts go, and how it looks."""

from typing import NamedTuple

import pygame

from game.devices.controls import DIRECTIONS, PADS, Device
from game.devices.inputs import Inputs
from game.match.roster import Pick
from game.moves.stance import stance_pose
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.fighter.face import Mood
from game.render.fighter.marionette import draw_at_rest
from game.render.hud.marks import PLAYER_COLOURS
from game.render.palette import DUSK, EMBER, GOLD, INK, LEAF, MIST, NIGHT, PAPER, SILK, mix
from game.render.panels import hint, plate
from game.render.text import write
from game.scenes.common.couch import MOST_SEATS
from game.ui.menu import column, row
from game.ui.page import caption

CARDS = row(MOST_SEATS, (296, 508), 90, 12)
_DIALS = 3


class Card(NamedTuple):
    seat: int
    pick: Pick
    look: Look  # as it will be dressed
    device: Device | None
    ready: bool
    facing: int
    note: str
    invited: list[Device]  # whose press would take this place


def header_of(seat: int) -> pygame.Rect:
    return CARDS[seat].inflate(-24, 0).move_to(height=38).move(0, 10)


def dials_of(seat: int) -> list[pygame.Rect]:
    return column(_DIALS, (272, 40), 424, 5, CARDS[seat].centerx)


def ok_label(inputs: Inputs, device: Device) -> str:
    return inputs.label("ok" if device in PADS else "button 1", device)


def draw_card(canvas: Canvas, card: Card, inputs: Inputs) -> None:
    area, silk = CARDS[card.seat], SILK[card.look.silk]
    canvas.place(plate(area.size, mix(NIGHT, silk, 0.16), silk), area.center)
    write(canvas, (area.centerx, area.top + 64), card.pick.about, 15, PAPER, "bold", fit=area.width - 24)
    mood: Mood = "beam" if card.ready else "fierce" if card.device else "calm"
    draw_at_rest(
        canvas, (area.centerx, 408), card.look, mood, card.facing, stance_pose(card.pick.stance), 110
    )
    if card.note:
        spot = (area.centerx - card.facing * 100, 380)
        write(canvas, spot, card.note, 18, GOLD, "display", outline=2, wrap=84, centred=True)
    foot, device = (area.centerx, area.bottom - 24), card.device
    if device is None:
        keys = tuple(ok_label(inputs, each) for each in card.invited if each not in PADS)
        words = (
            "Join in!"
            if len(keys) == len(card.invited)
            else "or a pad: join in!"
            if keys
            else "Press a pad to join in!"
        )
        if card.invited:
            canvas.place(hint(keys, words, 18, GOLD), foot)
    elif device in PADS and device not in inputs.pads.devices:
        write(canvas, foot, "Plug the pad in again.", 17, EMBER, "bold")
    elif card.ready:
        canvas.place(plate((272, 32), LEAF, LEAF, cut=8), foot)
        write(canvas, (foot[0], foot[1] - 2), "Ready!", 22, INK, "display")
    else:
        ways = hint(tuple(inputs.label(way, device) for way in DIRECTIONS), "", 15)
        canvas.place(ways, (area.left + 16, foot[1]), "midleft")
        ready = hint((ok_label(inputs, device),), "Ready", 18, PLAYER_COLOURS[card.seat])
        canvas.place(ready, (area.right - 14, foot[1]), "midright")


def draw_empty(canvas: Canvas, seat: int, invited: list[Device], inputs: Inputs) -> None:
    area = CARDS[seat]
    canvas.place(plate(area.size, NIGHT, DUSK), area.center, alpha=0.75)
    caption(canvas, "Join in!", area.top + 170, GOLD, 30, area.centerx)
    ways = [hint((ok_label(inputs, device),), device.capitalize(), 18) for device in invited]
    for number, way in enumerate(ways):
        canvas.place(way, (area.centerx - 62, area.top + 246 + 34 * number), "midleft")
    if not set(invited) & set(PADS):
        words = "or press any pad's button" if invited else "Press any pad's button"
        caption(canvas, words, area.top + 238 + 34 * len(ways), MIST, 17, area.centerx)
