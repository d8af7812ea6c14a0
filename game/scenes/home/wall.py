"""What hangs on the dojo's wall: pictures, wishes, trophies and the line. Each leads somewhere."""

from collections.abc import Callable
from functools import partial

from game.career.moments import film_of
from game.career.wishes import words_for
from game.pet.fighter import Fighter
from game.pet.life import Wish
from game.render import dojo
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.icons import icon
from game.render.palette import INK, WOOD
from game.render.photograph import Photograph, draw_photographs
from game.render.picture import Picture, collage
from game.render.shapes import box
from game.render.text import lettering
from game.scenes.common import routes
from game.scenes.common.services import Services
from game.scenes.home.step_routes import route_for_wish
from game.ui.menu import Button
from game.ui.signs import Hotspot


def _plaque(words: str) -> Picture:
    width, height = size = dojo.PLAQUES[0].size
    face = lettering(words, 16, INK, "bold", fit=width - 52)
    if lettering(words, 16, INK, "bold").width > 1.15 * (width - 52):
        face = lettering(words, 13, INK, "bold", wrap=width - 52)
    return collage(
        size,
        (box(size, WOOD, 6, INK), (0, 0), "topleft"),
        (icon("star", 28), (22, height / 2), "center"),
        (face, (42, height / 2), "midleft"),
    )


class Wall:
    def __init__(self, services: Services, fighter: Fighter, go: Callable[[routes.Route], None]) -> None:
        self._services, self._fighter, self._go = services, fighter, go
        life, home = fighter.life, routes.ToHome(fighter)
        self._photographs: list[Photograph] = []
        self.hotspots: list[Button] = []
        for moment, frame in zip(life.moments, dojo.FRAMES, strict=False):
            with services.reporting():
                self._photographs.append(Photograph(*film_of(moment), frame))
                watch = partial(go, routes.ToMoment(moment, home))
                self.hotspots.append(Hotspot(frame, f"Watch the {moment.move} on {moment.foe}", watch))
        kin = [*life.elders, *life.pupils]
        case = dojo.CASE.clip(dojo.CASE.move(0, (dojo.LINE.height + 20) * bool(kin)))
        self._hangings = [
            (dojo.picture_board(len(self._photographs)), dojo.BOARD),
            (dojo.trophy_case(life.trophies, bool(kin)), dojo.CASE),
        ]
        self.hotspots.append(Hotspot(case, "See its trophies", partial(go, routes.ToTrophies(fighter))))
        for wish, area in zip((each for each in life.wishes if not each.met), dojo.PLAQUES, strict=False):
            self._hangings.append((_plaque(words_for(wish)), area))
            grant = partial(self._grant, wish)
            self.hotspots.append(Hotspot(area, "Help with this wish", grant))
        if kin:
            self._hangings.append((dojo.family_row(kin), dojo.LINE))
            self.hotspots.append(
                Hotspot(dojo.LINE, "Its masters and pupils", partial(go, routes.ToLine(fighter)))
            )

    def _grant(self, wish: Wish) -> None:
        self._go(route_for_wish(self._services, self._fighter, wish))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for picture, area in self._hangings:
            canvas.place(picture, area.topleft, "topleft")
        draw_photographs(canvas, self._photographs)
