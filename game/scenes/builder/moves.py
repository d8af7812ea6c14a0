"""A fighter's moves, and the ways to make more."""

from functools import partial

import pygame

from game.career.next_step import move_wanted
from game.movebuilder.draft import Sketch, blank, of_stance
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop, draft_path
from game.moves.move import Kind
from game.pet.slots import FOOTWORK
from game.pet.teaching import slot_of, unteach
from game.render.badges import draw_star
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, NEON
from game.render.panels import hint
from game.render.text import write
from game.scenes.builder.sharing import Sharing
from game.scenes.common.file_drop import export_move
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.routes import (
    ToBuilder,
    ToCombine,
    ToFinish,
    ToHome,
    ToImporting,
    ToLibrary,
    ToMirror,
    ToMoves,
    ToPreview,
)
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.common.unfinished_work import begin, build, resume
from game.ui.menu import Action, Button, buttons_in, grid, row
from game.ui.page import draw_page
from game.ui.pager import Pager

_PAGE = 24
_UNFINISHED = pygame.Rect(40, 36, 200, 52)  # beside the title, since the top row is full
_PICTURE = pygame.Rect(790, 214, 450, 288)


class MovesScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToMoves) -> None:
        super().__init__(services)
        self._fighter, self.back = route.fighter, ToHome(route.fighter)
        self.dropped_on = route.fighter
        self.cast, self._combining = [route.fighter.look], False
        self._sharing = Sharing(services, route.fighter)
        moves = list(self._fighter.moves)
        chosen = route.move_id or ("jab" if "jab" in moves else moves[0])
        self._pager = Pager(moves, _PAGE, moves.index(chosen))
        self._choose(chosen)

    def _lay_out(self) -> None:
        fighter, signature = self._fighter, self._fighter.repertoire().signature
        self._wanted = move_wanted(fighter)
        kinds: tuple[Kind, ...] = ("attack", "defence", "movement")
        makers: dict[str, Action] = {
            f"New {kind}": partial(build, self, fighter, blank(kind), f"my {kind}") for kind in kinds
        }
        makers["Show me"] = self.going(ToMirror(fighter, ToMoves(fighter)))
        makers["Library"] = self.going(ToLibrary(fighter))
        makers["Stance"] = partial(build, self, fighter, of_stance(fighter.stance), "stance")
        makers["Paste code"] = self.paste_move
        makers["Import"] = self.going(ToImporting(fighter))
        buttons = buttons_in(row(len(makers), (1212 // len(makers) - 12, 52), 104, 12), makers, 0, size=19)
        for move_id, area in zip(self._pager.shown, grid(3, (236, 42), (40, 214), 8), strict=False):
            choose = partial(self._choose, move_id)
            buttons.append(
                Button(area, fighter.moves[move_id].name, choose, chosen=move_id == self._chosen, size=19)
            )
        shown = zip(self._pager.shown, buttons[len(makers) :], strict=True)
        self._starred = [button.area for move_id, button in shown if move_id == signature]
        changing: dict[str, Action] = {
            "Edit": self._edit, "Copy": self._copy, "Combine": self._combine, "View": self._view,
        }  # fmt: skip
        keeping: dict[str, Action] = {
            "Name, key": self._rename,
            "Signature": self._make_signature,
            "Delete": self._confirm_delete,
        }
        sharing = self._sharing.choices(fighter.moves[self._chosen]) | {"Export": self._export}
        tools: dict[str, Button] = {}
        for number, actions in enumerate((changing, keeping, sharing)):
            size, top = ((_PICTURE.width + 8) // len(actions) - 8, 46), _PICTURE.bottom + 10 + 54 * number
            areas = row(len(actions), size, top, 8, _PICTURE.centerx)
            tools |= {button.label: button for button in buttons_in(areas, actions, size=17)}
        tools["Signature"].enabled = bool(fighter.moves[self._chosen].strikes)
        tools["Signature"].chosen = self._chosen == signature
        tools["Delete"].enabled = self._chosen not in FOOTWORK
        buttons += tools.values()
        buttons.append(Button(pygame.Rect(40, 620, 160, 46), "Back", super().go_back, size=21))
        if draft_path(self.services.store, fighter).exists():
            buttons[0].main, carry_on = False, partial(resume, self, fighter)
            buttons.insert(0, Button(_UNFINISHED, "Unfinished work", carry_on, main=True, size=19))
        buttons += self._pager.buttons(pygame.Rect(524, 620, 240, 46), self._lay_out)
        self.menu = self.menu.replaced_by(buttons)

    def _choose(self, move_id: str) -> None:
        if self._combining:
            self.go(ToCombine(self._fighter, self._chosen, move_id))
            return
        self._chosen: str = move_id
        self._showcase = Showcase(self._fighter, self._fighter.moves[move_id], self.services.settings)
        self._lay_out()

    def _workshop(self) -> Workshop:
        return Workshop.on_move(
            self.services.store, self._fighter, self._fighter.moves[self._chosen], self._chosen
        )

    def _edit(self) -> None:
        begin(self, ToBuilder(self._workshop()))

    def _view(self) -> None:
        begin(self, ToPreview(self._workshop()))

    def _copy(self) -> None:
        move = self._fighter.moves[self._chosen]
        build(self, self._fighter, Sketch(move.kind, move.waypoints), move.name)

    def _combine(self) -> None:
        self._combining = True

    def _rename(self) -> None:
        self.go(ToFinish(self._workshop(), ToMoves(self._fighter, self._chosen)))

    def _export(self) -> None:
        path = export_move(self.services.store, self._fighter.moves[self._chosen])
        self.services.notices.tell_saved(path, "A friend can drop that file on their game.")

    def _make_signature(self) -> None:
        fighter = self._fighter
        fighter.signature = self._chosen
        self.services.save(fighter)
        self.services.speaker.play("chirp glad")
        self._lay_out()

    def _confirm_delete(self) -> None:
        name = self._fighter.moves[self._chosen].name
        self.ask(
            f"Delete {name}, and all that was learned about it? Combinations made from it stay.",
            ("Keep it", None),
            ("Delete it", self._delete),
        )

    def _delete(self) -> None:
        unteach(self._fighter, self._chosen)
        self.services.save(self._fighter)
        self.go(ToMoves(self._fighter))

    def go_back(self) -> None:
        if not self._combining:
            super().go_back()
        self._combining = False

    def tend_work(self, seconds: float) -> None:
        self._sharing.follow(self.menu)

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(ToMoves(self._fighter))

    def _about_signature(self) -> str:
        fighter, signature = self._fighter, self._fighter.repertoire().signature or ""
        name = fighter.moves[signature].name
        return f"Full chi powers up {name}{'' if slot_of(fighter, signature) else ', which has no key'}."

    def draw(self, canvas: Canvas) -> None:
        move = self._fighter.moves[self._chosen]
        draw_page(canvas, f"{self._fighter.name}'s moves")
        words, colour = (self._wanted, GOLD) if self._wanted else ("Choose a move to see it", MIST)
        if self._combining:
            words, colour = f"Now choose a move to combine with {move.name}", NEON
        write(canvas, (42, 190), words, 20, colour, "bold", "midleft", fit=720)
        write(canvas, (_PICTURE.left, 190), move.name, 24, GOLD, "display", "midleft", fit=270)
        slot = slot_of(self._fighter, self._chosen)
        keys = slot_keys(self.services.inputs, slot) if slot else ()
        canvas.place(hint(keys, move.kind, 17, MIST), (_PICTURE.right, 190), "midright")
        self._showcase.draw(canvas, _PICTURE)
        self.menu.draw(canvas)
        for area in self._starred:
            draw_star(canvas, (area.left + 22, area.centery - 2), 12)
        if self._fighter.repertoire().signature:
            draw_star(canvas, (224, 643), 12)
            write(
                canvas,
                (244, 643),
                self._about_signature(),
                16,
                GOLD,
                "bold",
                "midleft",
                wrap=270 if len(self._fighter.moves) > _PAGE else 520,
            )
