"""A closer look at a fighter's mind: what it would do in a situation, and how sure it is."""

from functools import partial

import pygame

from game.ai.explain.inspection import Inspection, Way
from game.ai.explain.labels import in_words, trail_of
from game.ai.explain.replies import reply_to
from game.ai.explain.situations import (
    SHOWINGS,
    Showing,
    altered,
    distance_in,
    foe_in,
    lanes_in,
    showing_of,
    with_showing,
)
from game.ai.learner.perception import DISTANCE_GRAIN, FEATURE_NUMBER, NEAREST, SAME_LANE, SHAPES, cue_in
from game.ai.learner.remarks import Credited
from game.fight.spacing import STANDING_GAP
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.fighter.marionette import draw_body
from game.render.palette import DUSK, GOLD, MIST, NEON, PAPER, SILK, lit
from game.render.panels import bubble
from game.render.rating_graph import draw_ratings
from game.render.situation import puppets_in, thumbnail
from game.render.stage.studio import draw_studio
from game.render.text import lettering, write
from game.scenes.common.remarks import manner_of
from game.scenes.common.routes import ToInspection, ToMind
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Action, Button, Menu, buttons_in, dial, grid, strip
from game.ui.page import draw_page

PICTURE = pygame.Rect(24, 100, 600, 306)
CAMERA = Camera(124.0, (PICTURE.left + 160, PICTURE.bottom - 50))
_WIDER = pygame.Rect(24, 504, 84, 164)
_RIGHT, _ROWS, _ROW = 650, 5, 44
_FULL_CHI = {(0, 0): "nobody", (1, 0): "mine", (0, 1): "theirs", (1, 1): "both"}


class InspectionScene(Scene):
    def __init__(self, services: Services, route: ToInspection) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self.back = ToMind(fighter)
        self._repertoire = fighter.repertoire()
        self.inspection = Inspection(fighter.brain, self._repertoire, route.situation)
        self.cast = self._looks = told_apart(fighter.look, DUMMY_LOOK)
        self._picture_the_foe()
        self.remark: Credited | None = None  # on the latest verdict
        self._first = 0  # of the moves listed
        self._dragging = False
        self._grabbed = (0, 1)  # the pixel row and the lane at which a drag began
        self._rank()

    def _rank(self) -> None:
        """Rows keep their order while they are being judged, so that none moves under the pointer."""
        chances, self.remark = self.inspection.weighing.chances, None
        self._ranked, self._first = sorted(chances, key=chances.__getitem__, reverse=True), 0
        self._lay_out()

    def _lay_out(self) -> None:
        look = self.inspection
        tools: dict[str, Action] = {
            "Closer": partial(self._nudge, -0.1, 0), "Further": partial(self._nudge, 0.1, 0),
            "Change lane": partial(self._nudge, 0.0, 1),
        }  # fmt: skip
        # The dial keeps left and right for itself, so nothing may lie beyond it.
        pose, *areas = strip((240, 96, 100, 140), (PICTURE.left, 414), 40, 8)
        buttons = buttons_in(areas, tools, size=17)
        showings = {each: f"They {each.words}" for each in SHOWINGS}
        buttons.append(dial(pose, "", showings, self._showing, self._show, size=17))
        for number, move_id in enumerate(self._shown()):
            verdicts = {
                "Good!": partial(self._judge, move_id, True),
                "No!": partial(self._judge, move_id, False),
            }
            buttons += buttons_in(grid(2, (78, 38), (1096, 176 + _ROW * number), 8), verdicts, size=17)
        chi, more, forget, back = strip((180, 156, 150, 118), (PICTURE.right + 8, 414), 40, 8)
        buttons += [
            Button(chi, f"Full chi: {_FULL_CHI[self._chi]}", self._next_chi, size=17),
            Button(more, "Other moves", self._more, size=17),
            Button(
                forget,
                "Forget this",
                self._confirm_forget,
                enabled=bool(look.visits or look.lessons),
                size=17,
            ),
            Button(back, "Back", self.go_back, size=17),
            Button(_WIDER, "Wider", partial(self._browse, look.way[:-1]), enabled=bool(look.way), size=17),
        ]
        for number, way in enumerate(look.branches()[:6]):
            picture = thumbnail(look.picture_of(way), self._repertoire.stance, lit(SILK[self._looks[0].silk]))
            area = pygame.Rect(116 + 148 * number, 504, 142, 164)
            buttons.append(
                Button(area, "", partial(self._browse, way), in_words(way), picture, chosen=way == look.way)
            )
        self.menu = Menu(buttons, self.menu.focus)

    def _shown(self) -> list[str]:
        return self._ranked[self._first : self._first + _ROWS]

    def _more(self) -> None:
        last = max(0, len(self._ranked) - _ROWS)
        self._first = min(self._first + _ROWS, last) if self._first < last else 0
        self._lay_out()

    def _browse(self, way: Way) -> None:
        self.inspection.browse(way)
        self._picture_the_foe()
        self._rank()

    def _picture_the_foe(self) -> None:
        situation = self.inspection.situation
        shape = SHAPES[min(situation[FEATURE_NUMBER["foe_shape"]], len(SHAPES) - 1)]
        self._showing = showing_of(cue_in(situation), shape)
        self._foe = self._showing.pose if self._showing.cue else foe_in(situation)

    def _put_foe(self, distance: float, lane: int) -> None:
        situation = self.inspection.situation
        mine = lanes_in(situation)[0]
        steps = (max(distance, STANDING_GAP) - NEAREST) / DISTANCE_GRAIN
        self.inspection.look_at(
            altered(situation, distance=steps, lane=mine, lane_offset=SAME_LANE + lane - mine)
        )
        self._rank()

    def _nudge(self, metres: float, lanes: int) -> None:
        situation = self.inspection.situation
        self._put_foe(distance_in(situation) + metres, (lanes_in(situation)[1] + lanes) % 3)

    def _show(self, showing: Showing) -> None:
        self._showing, self._foe = showing, showing.pose
        self.inspection.look_at(with_showing(self.inspection.situation, showing))
        self._rank()

    @property
    def _chi(self) -> tuple[int, int]:
        mine, theirs = (
            min(1, self.inspection.situation[FEATURE_NUMBER[each]]) for each in ("chi", "foe_chi")
        )
        return mine, theirs

    def _next_chi(self) -> None:
        states = list(_FULL_CHI)
        mine, theirs = states[(states.index(self._chi) + 1) % len(states)]
        self.inspection.look_at(altered(self.inspection.situation, chi=mine, foe_chi=theirs))
        self._rank()

    def _judge(self, move_id: str, praise: bool) -> None:
        self.remark = self.inspection.judge(move_id, praise)
        self.services.speaker.play("chirp glad" if praise else "chirp sad")
        self.services.save(self._fighter)
        self._lay_out()

    def _confirm_forget(self) -> None:
        what = "this situation" if self.inspection.way else "every situation"
        self.ask(
            f"Forget all that was learned and coached about {what}?",
            ("Keep it", None),
            ("Forget it", self._forget),
        )

    def _forget(self) -> None:
        self.inspection.forget()
        self.services.save(self._fighter)
        self._rank()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._dragging = event.type == pygame.MOUSEBUTTONDOWN and PICTURE.collidepoint(event.pos)
            self._grabbed = (event.pos[1], lanes_in(self.inspection.situation)[1])
        if self._dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            row, lane = self._grabbed
            lane_pixels = CAMERA.project(0, 0, 0)[1] - CAMERA.project(0, 0, 1)[1]
            lane = max(0, min(2, lane + round((row - event.pos[1]) / lane_pixels)))
            self._put_foe(CAMERA.unproject(event.pos, lane)[0], lane)
        else:
            super().handle(event)

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(ToInspection(self._fighter, self.inspection.situation))

    def draw(self, canvas: Canvas) -> None:
        look, fighter = self.inspection, self._fighter
        draw_page(canvas, f"{fighter.name}'s mind")
        with canvas.clipped(PICTURE):
            draw_studio(canvas, PICTURE, CAMERA)
            dressed = zip(
                puppets_in(look.situation, self._repertoire.stance, self._foe), self._looks, strict=True
            )
            for puppet, dress in sorted(dressed, key=lambda each: -each[0].depth):
                draw_body(canvas, CAMERA, puppet, dress, "calm")
            if self.remark:
                said = bubble(reply_to(self.remark, self._repertoire), manner_of(self.remark).colour)
                canvas.place(
                    said,
                    (max(PICTURE.left + said.width / 2 + 6, CAMERA.project(0, 0)[0]), PICTURE.top + 4),
                    "midtop",
                )
        canvas.frame(DUSK, PICTURE)
        write(canvas, (PICTURE.right - 10, PICTURE.top + 16), "Drag the foe", 15, MIST, "bold", "midright")
        write(canvas, (_RIGHT, 116), "Here it would...", 24, GOLD, "display", "midleft")
        sureness = (
            f"{look.sureness}: it has been here {look.visits:,} times."
            if look.visits > 1
            else f"{look.sureness}."
        )
        write(canvas, (_RIGHT, 150), sureness, 17, PAPER, "bold", "midleft")
        for number, move_id in enumerate(self._shown()):
            area = pygame.Rect(_RIGHT, 177 + _ROW * number, 320, 36)
            draw_chance(canvas, area, fighter.moves[move_id].name, look.weighing.chances[move_id], NEON, 18)
            worth = lettering(f"{look.weighing.values[move_id]:+z.1f} points", 16, MIST, "bold")
            canvas.place(worth, (area.right + 10, area.centery), "midleft")
        trail = "  >  ".join(trail_of(look.way))
        write(canvas, (24, 482), trail, 17, GOLD, "bold", "midleft", fit=1230)
        draw_ratings(canvas, pygame.Rect(1004, 504, 256, 164), fighter.record, fighter.look)
        self.menu.draw(canvas)
