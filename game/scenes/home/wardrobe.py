"""Dress a fighter, give a copy to a friend, or say goodbye to it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.moves.stance import stance_pose
from game.pet.look import BELTS, FACES, SILKS, TIMBERS, headgear_for
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.scenes.common.file_drop import shelve_fighter
from game.scenes.common.routes import ToFighters, ToHome, ToWardrobe
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row, column, dials
from game.ui.page import caption, draw_page


class WardrobeScene(Scene):
    def __init__(self, services: Services, route: ToWardrobe) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self.back, self._changed = ToHome(fighter), False
        rails: tuple[tuple[str, str, Sequence[str | None]], ...] = (
            ("Jacket", "silk", SILKS),
            ("Trousers", "trousers", (None, *SILKS)),
            ("Wood", "timber", TIMBERS),
            ("Face", "face", FACES),
            ("Headgear", "headgear", headgear_for(fighter.look.belt)),
        )
        table = [
            (label, name, {each: (each or "to match").capitalize() for each in rail})
            for label, name, rail in rails
        ]
        wearing = dials(table, column(len(rails), (600, 60), 124, 12, 880), fighter.look, self._wear)
        choices = {"Done": self.go_back, "Export": self._export, "Delete": self._confirm_delete}
        self.menu = Menu(wearing + button_row(choices, (220, 56), 596, main=0, middle=880))

    def _wear(self, name: str, choice: str | None) -> None:
        self._fighter.look, self._changed = replace(self._fighter.look, **{name: choice}), True
        self.services.speaker.play("whoosh hand")

    def _export(self) -> None:
        path = shelve_fighter(self.services.store, self._fighter)
        self.services.notices.tell_saved(path, "A friend can drop that file on their game.")

    def _confirm_delete(self) -> None:
        self.ask(
            f"Delete {self._fighter.name}? You can bring it back from the list of fighters.",
            ("Keep it", None),
            ("Delete it", self._delete),
        )

    def _delete(self) -> None:
        self.close()
        self.services.store.delete(self._fighter.name)
        self.go(ToFighters())

    def close(self) -> None:
        if self._changed:
            self._changed = False
            self.services.save(self._fighter)

    def draw(self, canvas: Canvas) -> None:
        fighter = self._fighter
        draw_page(canvas, f"{fighter.name}'s wardrobe")
        draw_at_rest(canvas, (290, 640), fighter.look, "calm", stance=stance_pose(fighter.stance), scale=250)
        later = BELTS[BELTS.index(fighter.look.belt) + 1 :]
        words = (
            f"The {later[0]} belt unlocks the {headgear_for(later[0])[-1]}."
            if later
            else "It has earned everything there is to wear."
        )
        caption(canvas, f"{words}\nNothing here changes how it fights.", 496, x=880, size=18)
        self.menu.draw(canvas)
