"""The places that a screen can lead to."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from game.career.first_bout import FirstBout
from game.devices.controls import ANYONE, Seating
from game.match.live import Fixture, LiveMatch
from game.match.stakes import Stakes
from game.match.tournament import Tournament
from game.movebuilder.workshop import Workshop
from game.pet.fighter import Fighter
from game.voice.commands import Command


class Route(Struct, frozen=True):
    """Where to go, and what to take there."""


class ToTitle(Route, frozen=True):
    pass


class ToFighters(Route, frozen=True):
    pass


class ToNaming(Route, frozen=True):
    pass


class ToRivals(Route, frozen=True):
    fighter: Fighter
    training: bool = False


class ToFight(Route, frozen=True):
    fixture: Fixture
    back: Route
    devices: Seating = ANYONE
    stakes: Stakes = field(default_factory=Stakes)


class ToResults(Route, frozen=True):
    live: LiveMatch
    fight: ToFight
    news: list[str]
    replay: Path | None


class ToVersus(Route, frozen=True):
    back: Route | None = None  # where it was entered from. None on coming back to it


class ToRules(Route, frozen=True):
    back: Route


class ToEntrants(Route, frozen=True):
    pass


class ToBracket(Route, frozen=True):
    tournament: Tournament


class ToReplays(Route, frozen=True):
    back: Route


class ToViewer(Route, frozen=True):
    path: Path
    back: Route


class ToHome(Route, frozen=True):
    fighter: Fighter


class ToMoves(Route, frozen=True):
    fighter: Fighter
    move_id: str | None = None  # to show first


class ToImporting(Route, frozen=True):
    fighter: Fighter | None  # to teach a move to. With none, a whole fighter is imported


class ToCombine(Route, frozen=True):
    fighter: Fighter
    first_id: str
    second_id: str


class ToBuilder(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None  # to return to, when the first lesson led here


class ToPreview(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None


class ToFinish(Route, frozen=True):
    workshop: Workshop
    back: Route
    lesson: Route | None = None


class ToTraining(Route, frozen=True):
    fixture: Fixture
    back: Route


class ToFastTraining(Route, frozen=True):
    fighter: Fighter
    opponent: str


class ToLessonSummary(Route, frozen=True):
    fighter: Fighter
    changes: list[str]
    back: Route


class ToMind(Route, frozen=True):
    fighter: Fighter


class ToSettings(Route, frozen=True):
    back: Route
    fighter: Fighter | None = None  # whose phrases to try


class ToKeyBindings(Route, frozen=True):
    back: Route


class ToVoice(Route, frozen=True):
    back: Route
    fighter: Fighter | None = None


class ToWords(Route, frozen=True):
    back: ToVoice


class ToPhrase(Route, frozen=True):
    command: Command
    back: ToWords


class ToUnwrapping(Route, frozen=True):
    pass


class ToSchool(Route, frozen=True):
    fighter: Fighter
    drill: int = 0


class ToSensei(Route, frozen=True):
    fighter: Fighter
    topic: Literal["building", "bout", "farewell"]
    moves_before: int = 0  # that it knew, to tell when one has been built
    bout: FirstBout | None = None


class ToWardrobe(Route, frozen=True):
    fighter: Fighter


class ToBelts(Route, frozen=True):
    fighter: Fighter


class ToMeditation(Route, frozen=True):
    fighter: Fighter


class ToDesktop(Route, frozen=True):
    pass
