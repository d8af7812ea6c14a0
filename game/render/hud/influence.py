"""The influence map: laid over the floor, and in small from above, since the camera seldom shows it all."""

from math import cos, sin, tau

from pygame import FRect

from game.ai.tactics.influence import Block, Cluster, InfluenceMap
from game.fight.frame import Frame
from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Bar, Canvas
from game.render.palette import GOLD, INK, MIST, NIGHT, PAPER, Colour
from game.render.panels import plate
from game.render.shapes import disc
from game.render.text import write

TACTIC_NAMES = {"gather": "Together!", "split": "Split up!"}
PANEL = (440, 112)
_INKS: dict[str, Colour] = {"Threat": (255, 72, 72), "Our power": (70, 235, 110), "Gain": (84, 150, 255)}
_FAINTEST, _WASH = 24, 170  # of 255: a block's colour with nothing in it, and what a full share adds
_ROUND_A_CLUSTER = (0.55, 0.5)  # m along, and lanes across, beyond its outermost fighters
_NEXT_TO_NOTHING = 0.03
_PLAN = (210, 90)


def _shares(block: Block) -> tuple[float, float, float]:
    return block.threat, block.power, block.gain


def _wash(block: Block) -> Colour:
    red, green, blue = (round(_FAINTEST + _WASH * share) for share in _shares(block))
    return red, green, blue


def _ring(cluster: Cluster, frame: Frame) -> list[tuple[float, float]]:
    """In metres along the stage, and lanes."""
    members = [frame.puppets[side] for side in cluster.sides]
    x, depth = (
        sum(axis) / len(members) for axis in zip(*((each.x, each.depth) for each in members), strict=True)
    )
    along = _ROUND_A_CLUSTER[0] + max(abs(each.x - x) for each in members)
    across = _ROUND_A_CLUSTER[1] + max(abs(each.depth - depth) for each in members)
    return [(x + along * cos(tau * step / 24), depth + across * sin(tau * step / 24)) for step in range(25)]


def draw_on_floor(canvas: Canvas, camera: Camera, influence: InfluenceMap, frame: Frame) -> None:
    """Each block is washed in the mix of its three shares, and has a bar for each."""
    for block in influence.blocks:
        near, far = block.lane - 0.5, block.lane + 0.5
        ends = ((block.left, near), (block.right, near), (block.right, far), (block.left, far))
        corners = [camera.project(x, 0, depth) for x, depth in ends]
        canvas.fill_convex(_wash(block), corners)
        canvas.hairline(PAPER, [*corners, corners[0]])
        (left, y), (right, _) = (camera.project(x, 0, block.lane) for x in (block.left, block.right))
        pitch, longest = (corners[0][1] - corners[3][1]) / 4, 0.8 * (right - left)
        bars: list[Bar] = []
        for row, (share, ink) in enumerate(zip(_shares(block), _INKS.values(), strict=True)):
            x, top = (left + right - share * longest) / 2, y + (row - 1.4) * pitch
            bars += (share > _NEXT_TO_NOTHING) * [
                (INK, x - 1, top - 1, share * longest + 2, pitch),
                (ink, x, top, share * longest, pitch - 2),
            ]
        canvas.fill_all(bars)
    for cluster in influence.clusters:
        canvas.lines(GOLD, [camera.project(x, 0, depth) for x, depth in _ring(cluster, frame)], 3)


def draw_panel(
    canvas: Canvas, area: FRect, influence: InfluenceMap, frame: Frame, whose: str, silks: list[Colour]
) -> None:
    canvas.place(plate(PANEL, NIGHT, MIST, cut=8), area.center)
    plan = FRect((area.left + 12, area.top + 10), _PLAN)

    def spot(x: float, depth: float) -> tuple[float, float]:
        return plan.centerx + plan.width * x / frame.wall / 2, plan.bottom - plan.height * (
            depth + 0.5
        ) / LANES

    for block in influence.blocks:
        (left, top), (right, bottom) = spot(block.left, block.lane + 0.5), spot(block.right, block.lane - 0.5)
        canvas.fill(_wash(block), (left + 1, top + 1, right - left - 2, bottom - top - 2))
    with canvas.clipped(plan):
        for cluster in influence.clusters:
            canvas.lines(GOLD, [spot(*each) for each in _ring(cluster, frame)], 2)
    for puppet, silk in zip(frame.puppets, silks, strict=True):
        canvas.place(disc(7, silk, PAPER), spot(puppet.x, puppet.depth))
    left, room = plan.right + 12, area.right - plan.right - 22
    write(canvas, (left, area.top + 19), whose, 15, MIST, "bold", "midleft", fit=room)
    tactic = TACTIC_NAMES[influence.tactic] + " (called)" * influence.called
    write(canvas, (left, area.top + 42), tactic, 23, PAPER, "display", "midleft", fit=room)
    for number, (words, ink) in enumerate({**_INKS, "Their groups": GOLD}.items()):
        at = (left + 96 * (number // 2), area.top + 70 + 19 * (number % 2))
        write(canvas, at, words, 15, ink, "bold", "midleft")
