"""The places that a screen can lead to."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from game.ai.learner.perception import Situation
from game.career.drills import Drill
from game.career.first_bout import FirstBout
from game.career.weaknesses import Weakness, lately
from game.devices.controls import Seating
from game.match.live import Fixture, LiveMatch
from game.match.stakes import Stakes
from game.match.tournament import Tournament
from game.movebuilder.workshop import Workshop
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.scenes.common.match_film import MatchFilm
from game.voice.commands import Command


class Route(Struct, frozen=True):
    """Where to go, and what to take there."""

    def prepare(self, store: Store) -> None:
        """Work that grows with the player's collection. It is done aside, so that the window never stalls."""


class _ToListOfFighters(Route, frozen=True):
    def prepare(self, store: Store) -> None:
        store.summaries()


class _ToRingside(Route, frozen=True):
    fixture: Fixture
    back: Route

    def prepare(self, store: Store) -> None:
        for entry in self.fixture.entries:
            if entry.contestant.fighter:
                entry.contestant.fighter.repertoire()


class ToTitle(Route, frozen=True):
    pass


class ToFighters(_ToListOfFighters, frozen=True):
    pass


class ToNaming(Route, frozen=True):
    pass


class ToRivals(_ToListOfFighters, frozen=True):
    fighter: Fighter
    training: bool = False


class ToFight(_ToRingside, frozen=True):
    seating: Seating | None = None  # None away from the couch
    stakes: Stakes = field(default_factory=Stakes)

    @property
    def on_the_couch(self) -> bool:
        return self.seating is not None


class ToWaves(ToFight, frozen=True):
    """An ambush. Its fixture is the first wave's."""


class ToResults(Route, frozen=True):
    live: LiveMatch
    fight: ToFight
    news: list[str]
    replay: Path | None
    film: MatchFilm


class ToHighlights(Route, frozen=True):
    results: ToResults


class ToVersus(_ToListOfFighters, frozen=True):
    back: Route | None = None  # where it was entered from. None on coming back to it


class ToAmbush(_ToListOfFighters, frozen=True):
    back: Route | None = None  # where it was entered from. None on coming back to it
    pupil: Fighter | None = None


class ToParty(Route, frozen=True):
    back: Route


class ToRules(Route, frozen=True):
    back: Route


class ToEntrants(_ToListOfFighters, frozen=True):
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

    def prepare(self, store: Store) -> None:
        self.fighter.repertoire()


class ToMoves(Route, frozen=True):
    fighter: Fighter
    move_id: str | None = None  # to show first


class ToLibrary(Route, frozen=True):
    fighter: Fighter
    name: str = ""  # of the move to show first


class ToLibraryMove(Route, frozen=True):
    fighter: Fighter
    name: str


class ToPupils(_ToListOfFighters, frozen=True):
    """To choose who learns a move that has been pasted or dropped."""

    move: Move
    back: Route


class ToImporting(Route, frozen=True):
    fighter: Fighter | None  # to teach a move to. With none, a whole fighter is imported


class ToCombine(Route, frozen=True):
    fighter: Fighter
    first_id: str
    second_id: str


class ToBuilder(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None  # to return to, when the first lesson led here


class ToStance(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None


class ToPreview(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None


class ToFinish(Route, frozen=True):
    workshop: Workshop
    back: Route
    lesson: Route | None = None


class ToTraining(_ToRingside, frozen=True):
    pass


class ToFastTraining(Route, frozen=True):
    fighter: Fighter
    opponent: str


class ToLessonSummary(Route, frozen=True):
    fighter: Fighter
    changes: list[str]
    back: Route


class ToMind(Route, frozen=True):
    fighter: Fighter


class ToInspection(Route, frozen=True):
    fighter: Fighter
    situation: Situation | None = None  # to show first


class ToOrders(Route, frozen=True):
    fighter: Fighter
    back: Route


class ToDrillList(Route, frozen=True):
    fighter: Fighter
    weaknesses: list[Weakness] = []

    def prepare(self, store: Store) -> None:
        self.weaknesses[:] = lately(self.fighter, store)


class ToDrill(Route, frozen=True):
    fighter: Fighter
    drill: Drill
    back: Route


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
