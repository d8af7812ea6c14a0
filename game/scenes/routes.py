"""The places that a screen can lead to."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.devices.controls import ANYONE, Seating
from game.dojo.live import Fixture, LiveMatch
from game.dojo.stakes import FirstBout, Stakes
from game.dojo.tournament import Tournament
from game.movebuilder.workshop import Workshop
from game.pet.fighter import Fighter
from game.voice.commands import Command


class Route:
    """Where to go, and what to take there."""


@dataclass(frozen=True)
class ToTitle(Route):
    pass


@dataclass(frozen=True)
class ToFighters(Route):
    pass


@dataclass(frozen=True)
class ToNaming(Route):
    pass


@dataclass(frozen=True)
class ToRivals(Route):
    fighter: Fighter
    training: bool = False


@dataclass(frozen=True)
class ToFight(Route):
    fixture: Fixture
    back: Route
    devices: Seating = ANYONE
    stakes: Stakes = field(default_factory=Stakes)


@dataclass(frozen=True)
class ToResults(Route):
    live: LiveMatch
    fight: ToFight
    news: list[str]
    replay: Path | None


@dataclass(frozen=True)
class ToVersus(Route):
    back: Route | None = None  # where it was entered from. None on coming back to it


@dataclass(frozen=True)
class ToRules(Route):
    back: Route


@dataclass(frozen=True)
class ToEntrants(Route):
    pass


@dataclass(frozen=True)
class ToBracket(Route):
    tournament: Tournament


@dataclass(frozen=True)
class ToReplays(Route):
    back: Route


@dataclass(frozen=True)
class ToViewer(Route):
    path: Path
    back: Route


@dataclass(frozen=True)
class ToHome(Route):
    fighter: Fighter


@dataclass(frozen=True)
class ToMoves(Route):
    fighter: Fighter
    move_id: str | None = None  # to show first


@dataclass(frozen=True)
class ToImporting(Route):
    fighter: Fighter | None  # to teach a move to. With none, a whole fighter is imported


@dataclass(frozen=True)
class ToCombine(Route):
    fighter: Fighter
    first_id: str
    second_id: str


@dataclass(frozen=True)
class ToBuilder(Route):
    workshop: Workshop


@dataclass(frozen=True)
class ToPreview(Route):
    workshop: Workshop


@dataclass(frozen=True)
class ToFinish(Route):
    workshop: Workshop
    back: Route


@dataclass(frozen=True)
class ToTraining(Route):
    fixture: Fixture
    back: Route


@dataclass(frozen=True)
class ToFast(Route):
    fighter: Fighter
    opponent: str


@dataclass(frozen=True)
class ToLesson(Route):
    fighter: Fighter
    changes: list[str]
    back: Route


@dataclass(frozen=True)
class ToMind(Route):
    fighter: Fighter


@dataclass(frozen=True)
class ToSettings(Route):
    back: Route
    fighter: Fighter | None = None  # whose phrases to try


@dataclass(frozen=True)
class ToControls(Route):
    back: Route


@dataclass(frozen=True)
class ToVoice(Route):
    back: Route
    fighter: Fighter | None = None


@dataclass(frozen=True)
class ToWords(Route):
    back: ToVoice


@dataclass(frozen=True)
class ToPhrase(Route):
    command: Command
    back: ToWords


@dataclass(frozen=True)
class ToUnwrapping(Route):
    pass


@dataclass(frozen=True)
class ToSchool(Route):
    fighter: Fighter
    drill: int = 0


@dataclass(frozen=True)
class ToSensei(Route):
    fighter: Fighter
    topic: Literal["building", "bout", "farewell"]
    moves_before: int = 0  # that it knew, to tell when one has been built
    bout: FirstBout | None = None


@dataclass(frozen=True)
class ToWardrobe(Route):
    fighter: Fighter


@dataclass(frozen=True)
class ToBelts(Route):
    fighter: Fighter


@dataclass(frozen=True)
class ToMeditation(Route):
    fighter: Fighter


@dataclass(frozen=True)
class ToDesktop(Route):
    pass
