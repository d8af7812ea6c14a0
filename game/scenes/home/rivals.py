"""Choose an opponent, and how to take part."""

from functools import partial

import pygame

from game.ai.all_rivals import RIVALS
from game.career.doors import can_meet, is_open
from game.match.cast import CAST, Character
from game.match.contestants import twin_of
from game.match.live import Mode
from game.pet.character import style_of
from game.pet.look import Look
from game.pet.rating import chance_against, rating_of
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.icons import icon
from game.render.palette import DUSK, GOLD, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.home.poster import draw_poster
from game.scenes.home.step_routes import opponent, route_to_lesson, route_to_match
from game.ui.menu import Button, Menu, row, two_rows
from game.ui.page import draw_page

_MODES: dict[Mode, tuple[str, str]] = {
    "puppet": ("Pull the strings", "You pick every move. It learns by watching."),
    "coach": ("Coach", "It decides. You suggest, praise and scold."),
    "alone": ("Watch", "It fights and learns by itself."),
}
_TILES = pygame.Rect(24, 98, 924, 263)
_POSTER = pygame.Rect(960, 98, 296, 386)
_NOTES = pygame.Rect(24, 370, 924, 114)
_ODDS = (
    (0.75, "An easy match."),
    (0.4, "A fair match."),
    (0.15, "A hard match."),
    (0.0, "Far too strong, for now."),
)


class RivalsScene(Scene):
    def __init__(self, services: Services, route: routes.ToRivals) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self._route, self.back = route, routes.ToHome(fighter)
        # Your own fighters share one tile, which goes through them. This one comes last.
        self._own = sorted(services.store.summaries(), key=lambda each: each.name == fighter.name)
        self._rival = services.rival if can_meet(fighter, services.rival) else "random"
        self._lay_out(-1)

    def _lay_out(self, focus: int) -> None:
        fighter, training, areas = self._fighter, self._route.training, two_rows(len(CAST) + 1, _TILES, 7)
        buttons = [self._rivals_tile(next(areas), key) for key in CAST]
        buttons += [self._tile(next(areas), own.name, own.name, own.look, "yours") for own in self._own[:1]]
        buttons += [
            Button(area, label, partial(self._choose_mode, mode), detail, chosen=mode == self.services.mode)
            for (mode, (label, detail)), area in zip(_MODES.items(), row(3, (400, 84), 496), strict=True)
        ]
        hurries = training and is_open(fighter, "fast training")
        back, voice, *fast, begin = row(3 + hurries, (260, 64), 596)
        listens = "on" if self.services.voice.on else "off"
        buttons.append(Button(back, "Back", self.go_back))
        buttons.append(Button(voice, f"Voice: {listens}", self.going(routes.ToVoice(self._route, fighter))))
        to_fast = self.going(routes.ToFastTraining(fighter, self._rival))
        buttons += [Button(area, "Fast training", to_fast) for area in fast]
        buttons.append(Button(begin, "Begin" if training else "Fight!", self._begin, main=True, size=30))
        self.menu = Menu(buttons, focus)

    def _rivals_tile(self, area: pygame.Rect, key: str) -> Button:
        if not can_meet(self._fighter, key):
            return Button(area, "?", self.go_back, "Not met yet", icon("lock", 66), enabled=False, size=18)
        met = self._fighter.record.rivals.get(key)
        return self._tile(
            area,
            key,
            CAST[key].name.split()[-1],
            CAST[key].look,
            f"Won {met.wins} of {met.wins + met.losses + met.draws}" if met else "",
        )

    def _tile(self, area: pygame.Rect, key: str, name: str, look: Look, detail: str) -> Button:
        choose = partial(self._choose, key) if key in RIVALS else self._choose_own
        portrait = head_portrait(look, "calm", -1, 128)
        return Button(area, name, choose, detail, portrait, chosen=key == self._rival, size=19)

    def _choose(self, name: str) -> None:
        self._rival = name
        self.services.rival = name if name in RIVALS else self.services.rival
        self._lay_out(self.menu.focus)

    def _choose_own(self) -> None:
        if self._rival == self._own[0].name:
            self._own.append(self._own.pop(0))
        self._choose(self._own[0].name)

    def _choose_mode(self, mode: Mode) -> None:
        self.services.mode = mode
        self._lay_out(self.menu.focus)

    def _begin(self) -> None:
        fighter, lead = self._fighter, route_to_lesson if self._route.training else route_to_match
        foe = twin_of(fighter) if self._rival == fighter.name else opponent(self.services, self._rival)
        self.go(lead(fighter, foe, self.services.mode))

    def _scouting(self, rival: Character) -> str:
        if rival.rating is None:
            return "It never fights back, unless you tell it to."
        chance = chance_against(self._fighter.record, rival.rating)
        odds = next(words for least, words in _ODDS if chance >= least)
        return f"Rated {rival.rating}. {odds} Signature move: {rival.signature}."

    def draw(self, canvas: Canvas) -> None:
        draw_page(
            canvas, f"Who will {self._fighter.name} {'train with' if self._route.training else 'fight'}?"
        )
        if rival := CAST.get(self._rival):
            draw_poster(canvas, _POSTER, rival.look, rival.stage, rival.name, rival.epithet)
            lines = (f'"{rival.greeting}"', RIVALS[rival.key].habit, self._scouting(rival))
        else:
            own = self._own[0]
            draw_poster(canvas, _POSTER, own.look, "dojo", own.name, f"the {style_of(own.record)}")
            lines = ("One of your own.", "Choose it again for the next.", f"Rated {rating_of(own.record)}.")
        canvas.place(plate(_NOTES.size, NIGHT, DUSK, 8), _NOTES.center)
        for words, y, size, colour in zip(
            lines, (26, 57, 85), (22, 18, 18), (GOLD, PAPER, NEON), strict=True
        ):
            write(canvas, (_NOTES.left + 20, _NOTES.top + y), words, size, colour, "bold", "midleft", fit=884)
        self.menu.draw(canvas)
