"""Copied moves, laid out to choose from: the film, and the marionette beside it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import pygame

from game.body.anatomy import spoken
from game.copying.copies import Copy
from game.copying.dressing import dressed_like
from game.copying.likeness import Likeness
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID
from game.movebuilder.draft import Sketch, blank, of_stance
from game.movebuilder.projector import Projector
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop
from game.pet.fighter import Fighter, newborn
from game.pet.teaching import unused_move_name
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, PAPER
from game.render.text import write
from game.scenes.common.routes import ToBuilder, ToFinish, ToPupils, ToStance, ToWardrobe
from game.scenes.common.scene import Scene
from game.scenes.common.unfinished_work import begin
from game.ui.menu import Action, Button, buttons_in, row

MOST_CARDS = 10
_FILM, _SHOWCASE = pygame.Rect(170, 132, 360, 340), pygame.Rect(542, 132, 568, 340)
_CARD, _CARDS_TOP = (112, 116), 484


class CopyTable:
    """With no fighter, a stranger does the moves. From the builder, a choice goes back there as one edit."""

    def __init__(self, scene: Scene, fighter: Fighter | None, builder: ToBuilder | None) -> None:
        self._scene, self.fighter, self._builder = scene, fighter, builder
        self.copies: Sequence[Copy] = ()
        self._shown = 0  # cards, which come one a frame since each unpacks a picture

    def lay(self, copies: Sequence[Copy], chosen: Copy, likeness: Likeness) -> None:
        self.copies, self._likeness, self._shown = copies, likeness, 0
        self._projectors = [Projector(copy.clip) for copy in copies]
        self._cards = [
            Button(area, "", partial(self.choose, n))
            for n, area in enumerate(row(len(copies), _CARD, _CARDS_TOP, 10))
        ]
        self.choose(next(number for number, copy in enumerate(copies) if copy is chosen))

    def choose(self, number: int) -> None:
        self.number, self.chosen = number, self.copies[number]
        model = self.fighter or newborn("Stranger")
        self._showcase = Showcase(model, self.chosen.move, self._scene.services.settings)
        self._routine = rehearsed(self.chosen.move, model.stance).routines[MOVE_ID]
        for index, card in enumerate(self._cards):
            card.chosen = index == number

    def buttons(self, others: dict[str, Action]) -> list[Button]:
        """The first is the one that most players want."""
        choices: dict[str, Action] = {"Keep it": self._give_away}
        if fighter := self.fighter:
            choices = {"Use it" if self._builder else "Open in builder": partial(self._build, fighter)}
            if not self._builder:
                choices["Learn it now"] = partial(self._learn, fighter)
                choices |= {"Stand like this": partial(self._stand, fighter)} if self.chosen.stance else {}
                choices["Look like me"] = partial(self._dress, fighter)
        choices |= others
        areas = row(len(choices), (min(230, 1220 // len(choices) - 10), 54), 612, 10)
        return buttons_in(areas, choices, 0, 21) + self._cards * (len(self._cards) > 1)

    def _workshop(self, fighter: Fighter) -> Workshop:
        """The copy comes as an edit, so it can be undone, and is kept as a draft until it is finished."""
        move, store = self.chosen.move, self._scene.services.store
        name = unused_move_name(fighter, move.name)
        workshop = (
            self._builder.workshop if self._builder else Workshop(store, fighter, blank(move.kind), name)
        )
        workshop.draft.start_over(Sketch(move.kind, move.waypoints))
        workshop.clip = self.chosen.clip
        return workshop

    def _build(self, fighter: Fighter) -> None:
        workshop = self._workshop(fighter)
        if self._builder:
            self._scene.go(self._builder)
        else:
            begin(self._scene, ToBuilder(workshop))

    def _learn(self, fighter: Fighter) -> None:
        workshop = self._workshop(fighter)
        begin(self._scene, ToFinish(workshop, ToBuilder(workshop)))

    def _stand(self, fighter: Fighter) -> None:
        workshop = Workshop(self._scene.services.store, fighter, of_stance(fighter.stance), "stance")
        workshop.draft.start_over(of_stance(self.chosen.stance or fighter.stance))
        begin(self._scene, ToStance(workshop))

    def _dress(self, fighter: Fighter) -> None:
        self._scene.go(ToWardrobe(fighter, dressed_like(self._likeness, fighter.look)))

    def _give_away(self) -> None:
        assert self._scene.back
        self._scene.go(ToPupils(self.chosen.move, self._scene.back))

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)
        self._shown += 1

    def draw(self, canvas: Canvas) -> None:
        """Over its buttons."""
        move, projector = self.chosen.move, self._projectors[self.number]
        about = ", then ".join(f"{spoken(each.limb)} to the {spoken(each.target)}" for each in move.strikes)
        write(canvas, (_FILM.left, 112), move.name, 24, GOLD, "display", "midleft", fit=_FILM.width)
        write(
            canvas,
            (_SHOWCASE.right, 112),
            (about or move.kind).capitalize(),
            18,
            MIST,
            "bold",
            "midright",
            fit=560,
        )
        spare = 0 if len(self.copies) > 1 else _CARD[1] + 8  # with no cards under them
        film, showcase = (
            pygame.Rect(*area.topleft, area.width, area.height + spare) for area in (_FILM, _SHOWCASE)
        )
        projector.draw(canvas, film, projector.time_at(self._routine, self._showcase.tick))
        self._showcase.draw(canvas, showcase)
        cards = zip(self._cards, self.copies, self._projectors, strict=True)
        for card, copy, each in islice(cards, self._shown if len(self.copies) > 1 else 0):
            poses = zip(copy.clip.pose_times, copy.move.waypoints, strict=False)
            time = next(
                (time for time, pose in poses if pose.strikes), copy.clip.times[len(copy.clip.times) // 2]
            )
            each.draw(canvas, pygame.Rect(card.area.left + 10, card.area.top + 8, _CARD[0] - 20, 80), time)
            name = copy.move.name.removeprefix("My ").capitalize()
            write(
                canvas, (card.area.centerx, card.area.bottom - 17), name, 14, PAPER, "bold", fit=_CARD[0] - 14
            )
