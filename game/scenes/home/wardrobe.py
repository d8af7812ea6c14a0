"""Dress a fighter, give a copy to a friend, or say goodbye to it."""

from functools import partial

from msgspec.structs import replace

from game.moves.stance import stance_pose
from game.pet.look import BELTS, BUILDS, FACES, SILKS, TIMBERS, Dye, Look, headgear_for
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.scenes.common.file_drop import shelve_fighter
from game.scenes.common.routes import ToFighters, ToHome, ToMirror, ToWardrobe
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Action, Menu, buttons_in, column, dial, row
from game.ui.page import caption, draw_page

_HAIRS: dict[str, Dye | None] = {
    "brown": None, "black": (58, 50, 66), "ginger": (206, 104, 48), "fair": (236, 200, 120),
    "silver": (206, 206, 220),
}  # fmt: skip

Rail = dict[str, dict[str, object]]  # the fields that each choice sets


def _rails_for(look: Look) -> dict[str, Rail]:
    """A colour that was taken from the player hangs beside the others, for as long as this screen is open."""
    rails: dict[str, Rail] = {
        "Jacket": {each: {"silk": each, "jacket_dye": None} for each in SILKS},
        "Trousers": {each or "to match": {"trousers": each, "trouser_dye": None} for each in (None, *SILKS)},
        "Wood": {each: {"timber": each} for each in TIMBERS},
        "Face": {each: {"face": each} for each in FACES},
        "Headgear": {each: {"headgear": each} for each in headgear_for(look.belt)},
        "Hair": {name: {"hair": dye} for name, dye in _HAIRS.items()},
        "Build": {each: {"build": each} for each in BUILDS},
    }
    for rail in rails.values():
        if not _worn(rail, look):
            rail["like mine"] = {field: getattr(look, field) for field in next(iter(rail.values()))}
    return rails


def _worn(rail: Rail, look: Look) -> str:
    return next((name for name, fields in rail.items() if replace(look, **fields) == look), "")


class WardrobeScene(Scene):
    def __init__(self, services: Services, route: ToWardrobe) -> None:
        super().__init__(services)
        fighter = self._fighter = self.dropped_on = route.fighter
        self.back, self._came_in = ToHome(fighter), fighter.look
        self._saved = fighter.look
        self._try_on(route.offered or fighter.look)

    def _try_on(self, look: Look) -> None:
        fighter, rails = self._fighter, _rails_for(look)
        fighter.look, self._offered = look, look != self._came_in
        wearing = [
            dial(
                area,
                label,
                {each: each.capitalize() for each in rail},
                _worn(rail, look),
                partial(self._wear, rail),
            )
            for (label, rail), area in zip(
                rails.items(), column(len(rails), (600, 48), 104, 6, 880), strict=True
            )
        ]
        first: dict[str, Action] = {
            "Make it look like me": self.going(ToMirror(fighter, ToWardrobe(fighter), for_look=True))
        }
        if self._offered:
            first = {"Change back": partial(self._try_on, self._came_in)}
        choices = {"Done": super().go_back, "Export": self._export, "Delete": self._confirm_delete}
        buttons = buttons_in(row(1, (600, 48), 486, middle=880), first, size=21)
        buttons += buttons_in(row(3, (190, 56), 608, 15, 880), choices, 0)
        self.menu = Menu(wearing + buttons, len(wearing) + 1 if self._offered else self.menu.focus)

    def go_back(self) -> None:
        """Esc turns an offer down."""
        if self._offered:
            self._try_on(self._came_in)
        else:
            super().go_back()

    def _wear(self, rail: Rail, choice: str) -> None:
        self._fighter.look = replace(self._fighter.look, **rail[choice])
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
        if self._fighter.look != self._saved:
            self._saved = self._fighter.look
            self.services.save(self._fighter)

    def draw(self, canvas: Canvas) -> None:
        fighter = self._fighter
        draw_page(canvas, "Like you?" if self._offered else f"{fighter.name}'s wardrobe")
        draw_at_rest(canvas, (290, 640), fighter.look, "calm", stance=stance_pose(fighter.stance), scale=250)
        later = BELTS[BELTS.index(fighter.look.belt) + 1 :]
        words = (
            f"The {later[0]} belt unlocks the {headgear_for(later[0])[-1]}."
            if later
            else "It has earned everything there is to wear."
        )
        caption(canvas, f"{words}\nNothing here changes how it fights.", 544, x=880, size=17)
        self.menu.draw(canvas)
