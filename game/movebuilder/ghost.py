"""The draft in the real physics, over and over, beside the pose that is being changed."""

import pygame

from game.copying.copies import Clip
from game.fight.events import Hit
from game.fight.frame import Frame
from game.lab.survey import Landing, points_of
from game.movebuilder.draft import Draft, playable
from game.movebuilder.preferences import Preferences
from game.movebuilder.projector import Projector
from game.movebuilder.rewriting import Waypoints
from game.movebuilder.trial import DUMMIES, TICKS_A_FRAME, Trial, first_distance
from game.movebuilder.trial_view import TrialView
from game.pet.look import DUMMY_LOOK, Look, told_apart
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, Colour
from game.render.text import write
from game.settings import Settings

AREA = pygame.Rect(880, 56, 400, 250)
_FILM, _BESIDE_FILM = pygame.Rect(880, 56, 160, 250), pygame.Rect(1040, 56, 240, 250)
_FIRST_TICKS = 12  # simulated in the frame that also plans an edit and makes the bodies
_CATCHING_UP = _FIRST_TICKS + TICKS_A_FRAME  # frames of a trial: any further in, and an edit starts it again


def draw_title(canvas: Canvas, area: pygame.Rect, words: str, colour: Colour = GOLD) -> None:
    write(canvas, (area.left + 12, area.top + 18), "How it plays", 15, MIST, "bold", "midleft", outline=2)
    write(
        canvas, (area.right - 12, area.top + 18), words, 18, colour, "display", "midright", outline=2, fit=270
    )


class Ghost:
    def __init__(
        self, draft: Draft, look: Look, preferences: Preferences, settings: Settings, clip: Clip | None = None
    ) -> None:
        self._projector = Projector(clip) if clip else None
        self._draft, self._preferences = draft, preferences
        self._kind = playable(draft.sketch).kind if draft.sketch.subject != "attack" else "attack"
        self._nearer = 0.0  # m by which the last survey's best distance was short of the likely one
        self._tried = self._wanted()
        self.waypoints: Waypoints = draft.sketch.waypoints  # that are being shown
        self.view = TrialView(self._trial(), told_apart(look, DUMMY_LOOK), settings)
        self._next: Trial | None = None  # until it has caught up with the one that is shown
        self.paused = False
        self._outcome = ""

    @property
    def dummy(self) -> str:
        return self._preferences.dummies[self._kind]

    def set_dummy(self, label: str) -> None:
        self._preferences.dummies[self._kind] = label

    def _wanted(self) -> tuple[Waypoints, float, str]:
        distance = max(0.75, round(first_distance(self._draft.routine) - self._nearer, 2))
        return self._draft.sketch.waypoints, distance, self.dummy

    def _trial(self) -> Trial:
        _, distance, dummy = self._tried
        return Trial(self._draft.repertoire, distance, DUMMIES[dummy])

    @property
    def settled(self) -> bool:
        """Whether it has nothing left to work out."""
        return not self._next and self.view.trial.complete and self._tried == self._wanted()

    @property
    def tick(self) -> int:
        """From the start of the move."""
        return self.view.index - self.view.trial.start

    @property
    def ticks(self) -> int:
        """That the move takes: fewer than were planned, if it is cut short."""
        played = self.view.trial.ticks_played
        current = played is not None and self.waypoints == self._draft.sketch.waypoints
        return played if played and current else self._draft.routine.ticks

    @property
    def hit_ticks(self) -> list[int]:
        trial = self.view.trial
        return [
            index - trial.start
            for index, events in enumerate(trial.events)
            if any(isinstance(event, Hit) and not event.side for event in events)
        ]

    @property
    def stopped_at(self) -> Frame | None:
        """While it is paused. The fighter sets out from 0, as in the draft."""
        if not self.paused:
            return None
        frame, origin = self.view.arena.frame, self.view.trial.frames[0].puppets[0].x
        return frame._replace(puppets=tuple(each._replace(x=each.x - origin) for each in frame.puppets))

    def seek(self, tick: int) -> None:
        self.paused = True
        self.view.seek(self.view.trial.start + tick)

    def switch(self) -> None:
        self.paused = not self.paused

    def stand_for(self, landed: list[Landing]) -> None:
        """Where the move does best."""
        if landed:
            self._nearer = first_distance(self._draft.routine) - max(landed, key=points_of)[0]

    def update(self, seconds: float) -> None:
        view = self.view
        index = view.index if view.index < _CATCHING_UP else 0
        if self._next:
            self._next.advance()
        elif (wanted := self._wanted()) != self._tried:
            self.paused &= wanted[0] == self._tried[0]
            self._tried = wanted
            self._next = self._trial()
            self._next.advance(_FIRST_TICKS)
        else:
            view.trial.advance()
        if self._next and (self._next.complete or index < len(self._next.frames)):
            view.show(self._next, index)
            self.waypoints, self._next = self._tried[0], None
        if self.paused:
            view.arena.director.update(seconds)
        elif view.at_end and view.trial.complete:
            view.seek(0)
            view.arena.cut_to(view.arena.frame)  # the picture is too small to stay pulled back
        else:
            view.advance(seconds)
        if self.settled:
            self._outcome = view.trial.outcome()

    def draw(self, canvas: Canvas) -> None:
        area = AREA
        if self._projector:
            self._projector.draw(canvas, _FILM, self._projector.time_at(self._draft.routine, self.tick))
            area = _BESIDE_FILM
        self.view.draw(canvas, area, [pygame.FRect(area.topleft, (area.width, 32))])
        canvas.frame(DUSK, AREA)
        failed = self._outcome.startswith(("Misses", "Blocked", "Hit", "Is"))
        draw_title(canvas, AREA, self._outcome, EMBER if failed else LEAF)
