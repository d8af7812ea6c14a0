"""The builder's picture: the posed marionette with its handles, ghosts and target."""

from math import dist, floor

import pygame

from game.body.anatomy import LIMB_OF, LIMBS, POINTS, SKELETON, Part, Point, Spot, spoken
from game.body.pose import swung
from game.fight.frame import Puppet, posed
from game.movebuilder.draft import Draft
from game.movebuilder.wire_work import colour_of, wire_work_in
from game.moves.move import Target
from game.moves.planning import OUT_OF_REACH
from game.moves.repertoire import starter_repertoire
from game.moves.routine import Step
from game.pet.look import DUMMY_LOOK, Look
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_body
from game.render.palette import DUSK, EMBER, GOLD, INK, LEAF, MIST, NEON, NIGHT, PAPER, PINK, SILK, mix
from game.render.panels import plate
from game.render.shapes import disc
from game.render.stage.studio import draw_stick_figure, draw_studio
from game.render.text import lettering, write

AREA = pygame.Rect(0, 56, 950, 500)
_ZOOMS = (130.0, 170.0, 215.0, 250.0)  # pixels to a metre
_MARGINS = 0.5  # m of floor and of headroom, round a move as it is first shown
_GRAB = 26  # pixels from a handle within which a click takes it
_DUMMY_AHEAD = 1.35  # m in front of the hips: clear of the handles, though further than a fist goes
_PLAN = pygame.Rect(12, 68, 176, 112)


def area_in(canvas: Canvas) -> pygame.Rect:
    """AREA, grown by all that the window has to spare above the page and beside it."""
    (left, top), (right, _) = canvas.way_to("topleft"), canvas.way_to("topright")
    return AREA.move(floor(left), round(top)).union(AREA.move(round(right), 0))


class Easel:
    def __init__(self, draft: Draft, look: Look) -> None:
        self.draft, self.look = draft, look
        self.point: Point = "rear_hand"
        self.area = AREA  # as it was last drawn
        top = max(step.pose.shown(point)[1] for step in draft.steps for point in POINTS) + _MARGINS
        self.zoom = max((zoom for zoom in range(3) if top * _ZOOMS[zoom] <= AREA.height), default=0)
        self.mirrored = False
        self._middle = 0.45  # m: the x at the middle of the picture

    def zoom_by(self, steps: int) -> None:
        self.zoom = max(0, min(len(_ZOOMS) - 1, self.zoom + steps))

    def follow(self) -> None:
        """Bring a fighter that has travelled back into the picture."""
        ahead = self.draft.step.pose.x + 0.45
        if abs(ahead - self._middle) > 0.6:
            self._middle = ahead

    @property
    def camera(self) -> Camera:
        scale = _ZOOMS[self.zoom]
        across = self._middle * scale * (-1 if self.mirrored else 1)
        return Camera(scale, (AREA.centerx - across, AREA.bottom - 0.3 * scale), self.mirrored)

    def handle_of(self, point: Point) -> Spot:
        return self.camera.project(*self.draft.shown_at(point), self._depth)

    def point_at(self, pixel: Spot) -> Point | None:
        """The selected handle wins a near tie, so that it can always be picked up again."""
        nearest = min(
            POINTS, key=lambda point: dist(self.handle_of(point), pixel) - 4 * (point == self.point)
        )
        return nearest if dist(self.handle_of(nearest), pixel) <= _GRAB else None

    def spot_at(self, pixel: Spot) -> Spot:
        """Where a pixel is, in the body's lane."""
        inside = pygame.Rect(pixel, (1, 1)).clamp(self.area).topleft
        return self.camera.unproject(inside, self._depth)

    def part_at(self, pixel: Spot) -> Part | None:
        nearest = min(self._marks(), key=lambda mark: dist(mark[1], pixel))
        return nearest[0] if dist(nearest[1], pixel) < 0.24 * _ZOOMS[self.zoom] else None

    def mark_of(self, part: Part) -> Spot:
        return [pixel for each, pixel in self._marks() if each == part][part.endswith(("arm", "leg"))]

    def _marks(self) -> list[tuple[Part, Spot]]:
        dummy, marks = self._dummy(), []
        for build, (x, y, angle) in zip(SKELETON, dummy.bones, strict=True):
            across, up = swung((x, y), angle, -build.length * (1 if build.part == "head" else 0.5))
            marks.append((build.part, self.camera.project(dummy.x - across, up, dummy.depth)))
        return marks

    @property
    def _depth(self) -> float:
        return 1.0 + self.draft.step.lane

    def _dummy(self) -> Puppet:
        step = self.draft.step
        return posed(starter_repertoire().stance, 1.0 + step.lane)._replace(
            x=step.pose.x + _DUMMY_AHEAD, facing=-1
        )

    def draw(self, canvas: Canvas) -> None:
        self.area = area_in(canvas)
        with canvas.clipped(self.area):
            draw_studio(canvas, self.area, self.camera)
            self._draw_pose(canvas)

    def _draw_pose(self, canvas: Canvas) -> None:
        draft, camera = self.draft, self.camera
        if draft.sketch.subject != "stance":
            self._draw_ghosts(canvas)
        if draft.sketch.subject == "attack":
            draw_body(canvas, camera, self._dummy(), DUMMY_LOOK, "calm")
        draw_body(
            canvas, camera, _puppet(draft.step), self.look, "fierce" if draft.waypoint.reaches else "calm"
        )
        for strike in draft.waypoint.reaches:
            mark, colour = self.mark_of(strike.target), colour_of(strike)
            canvas.lines(colour, (self.handle_of(strike.limb), mark), 3)
            for radius in (22, 10):
                canvas.place(disc(radius, None, colour, 4), mark)
        for point in sorted(POINTS, key=lambda point: point == self.point):
            self._draw_handle(canvas, point)
        if draft.sketch.subject != "stance":
            with canvas.docked("topleft"):
                self._draw_plan(canvas)
            corner = (self.area.right - 14, self.area.top + 24)
            write(canvas, corner, wire_work_in(draft), 18, NEON, "bold", "midright", outline=2, fit=520)

    def _draw_ghosts(self, canvas: Canvas) -> None:
        steps, index = self.draft.steps, self.draft.sketch.selected
        home = Step(self.draft.stance._replace(x=steps[-1].pose.x), 0, lane=steps[-1].lane)
        neighbours = [Step(self.draft.stance, 0), *steps, home][index : index + 3 : 2]
        for step, colour, words, x in zip(
            neighbours, (NEON, PINK), ("pose before", "pose after"), (210, 320), strict=True
        ):
            faint = mix(NIGHT, colour, 0.42)
            draw_stick_figure(canvas, self.camera, step.pose, faint, 7, 1.0 + step.lane)
            write(
                canvas,
                (self.area.left + x, self.area.top + 24),
                words,
                15,
                mix(faint, colour, 0.5),
                "bold",
                "midleft",
            )

    def _draw_handle(self, canvas: Canvas, point: Point) -> None:
        draft, chosen = self.draft, point == self.point
        pull, pixel = draft.pull_on(point), self.handle_of(point)
        reached = draft.step.pose.shown(point)
        colour, words = (
            (LEAF, "") if isinstance(pull, Target) else (MIST, ": free") if pull is None else (PAPER, "")
        )
        if draft.is_aimed(point):
            colour, words = GOLD, ": aims itself"
        if dist(reached, draft.shown_at(point)) > OUT_OF_REACH:
            colour, words = EMBER, ": out of reach"
            canvas.lines(EMBER, (pixel, self.camera.project(*reached, self._depth)), 2)
        radius = 16 if chosen else 9 if point.endswith(("elbow", "knee")) else 13
        canvas.draw(disc(radius + 2, None, INK, 7), pixel)
        canvas.draw(disc(radius, None, GOLD if chosen and colour is not EMBER else colour, 3), pixel)
        if isinstance(pull, Target):
            canvas.draw(disc(radius - 6, colour), pixel)
        if chosen or colour is EMBER:
            label = lettering(spoken(point) + words, 17, colour if words else GOLD, "bold", outline=2)
            canvas.place(label, (pixel[0], pixel[1] - radius - 2), "midbottom")

    def _draw_plan(self, canvas: Canvas) -> None:
        """The view from above, which is where lanes show plainly."""
        step = self.draft.step
        canvas.place(plate(_PLAN.size, NIGHT, DUSK, cut=8), _PLAN.topleft, "topleft")
        write(canvas, (_PLAN.centerx, _PLAN.top + 14), "From above", 13, MIST, "bold")

        def pixel(x: float, lane: float) -> Spot:
            return _PLAN.left + 76 + 56 * (x - step.pose.x), _PLAN.top + 66 - 26 * lane

        for lane, words in ((1, "far"), (0, "own"), (-1, "near")):
            y = pixel(0, lane)[1]
            swept = any(strike.wide for strike in step.strikes) and abs(lane - step.lane) <= 1
            canvas.fill(mix(DUSK, EMBER, 0.3 * swept), (_PLAN.left + 42, y - 11, _PLAN.width - 52, 22))
            write(canvas, (_PLAN.left + 8, y), words, 12, MIST, anchor="midleft")
        body = pixel(step.pose.x, step.lane)
        for limb, reach in zip(LIMBS, step.limb_lanes, strict=True):
            side = 0.18 if limb.tip.startswith("lead") else -0.18
            tip = pixel(step.pose.shown(limb.tip)[0], max(-1, min(1, step.lane + reach)) + side)
            colour = GOLD if LIMB_OF.get(self.point) is limb else PAPER
            canvas.lines(colour, (body, tip), 2)
            canvas.place(disc(4, colour), tip)
        canvas.place(disc(9, SILK[self.look.silk]), body)


def _puppet(step: Step) -> Puppet:
    return posed(step.pose, 1.0 + step.lane)._replace(limb_depths=tuple(map(float, step.limb_lanes)))
