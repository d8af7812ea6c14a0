"""The places that a screen can lead to."""

from datetime import date
from functools import cached_property
from pathlib import Path
from random import randrange
from typing import Literal, NamedTuple

from msgspec import Struct, field

from game.ai.learner.perception import Situation
from game.career.challenger import Challenge
from game.career.drills import Drill
from game.career.first_bout import FirstBout
from game.career.league import League
from game.career.weaknesses import Weakness, lately
from game.devices.controls import Seating
from game.match.live import Fixture, LiveMatch
from game.match.stakes import Stakes
from game.match.tournament import Tournament
from game.movebuilder.workshop import Workshop
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.life import Moment
from game.pet.look import Look
from game.pet.rating import rating_of
from game.pet.store import Store
from game.scenes.common.match_film import MatchFilm
from game.talk.orders import StandingOrder
from game.voice.commands import Command


class Standing(NamedTuple):
    """Where a fighter stood as a match or a lesson began."""

    rounds: int
    rating: int

    @classmethod
    def of(cls, fighter: Fighter) -> "Standing":
        return cls(fighter.record.rounds, rating_of(fighter.record))


class Inheritance(NamedTuple):
    elder: Fighter
    move_ids: list[str]
    orders: list[StandingOrder]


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
    inheritance: Inheritance | None = None  # of a pupil
    back: Route = ToTitle()


class ToRivals(_ToListOfFighters, frozen=True):
    fighter: Fighter
    training: bool = False


class ToFight(_ToRingside, frozen=True):
    seating: Seating | None = None  # None away from the couch
    stakes: Stakes = field(default_factory=Stakes)

    @property
    def on_the_couch(self) -> bool:
        return self.seating is not None


class ToEntrance(Route, frozen=True):
    fight: ToFight  # a duel
    occasion: str = ""
    demand: str = ""  # that an examiner makes

    def prepare(self, store: Store) -> None:
        for entry in self.fight.fixture.entries:
            _ = entry.contestant.repertoire


class ToCeremony(Route, frozen=True):
    fighter: Fighter
    worn: Look  # before its new belt
    examiner: str


class ToWaves(ToFight, frozen=True):
    """An ambush. Its fixture is the first wave's."""


class ToResults(Route, frozen=True):
    live: LiveMatch
    fight: ToFight
    news: list[str]
    replay: Path | None
    film: MatchFilm
    began: Standing | None = None  # of the player's own fighter, away from the couch

    @property
    def unfinished(self) -> str | None:
        """They may be the only way on to a belt, or back to a tournament."""
        return None if self.fight.stakes.allows_rematch else "these results"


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
    league: Fighter | None = None  # whose league that fighter joins, in place of the dojo


class ToCombine(Route, frozen=True):
    fighter: Fighter
    first_id: str
    second_id: str


class ToBuilder(Route, frozen=True):
    workshop: Workshop
    lesson: Route | None = None  # to return to, when the first lesson led here


class ToMirror(Route, frozen=True):
    fighter: Fighter
    back: Route
    builder: ToBuilder | None = None  # whose draft a copied move replaces
    for_look: bool = False


class ToFootage(_ToListOfFighters, frozen=True):
    path: Path  # of a film or a photograph
    fighter: Fighter | None
    back: Route
    builder: ToBuilder | None = None


class ToCameraSetUp(Route, frozen=True):
    onward: Route
    back: Route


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
    only: bool = False  # whether that one is chosen at first, and not every rival in turn


class ToLessonSummary(Route, frozen=True):
    fighter: Fighter
    changes: list[str]
    back: Route
    began: Standing


class ToMind(Route, frozen=True):
    fighter: Fighter


class ToInspection(Route, frozen=True):
    fighter: Fighter
    situation: Situation | None = None  # to show first


class ToOrders(Route, frozen=True):
    fighter: Fighter
    back: Route
    about: StandingOrder | None = None  # that it has asked to be given or, if it holds it, to be let off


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
    offered: Look | None = None  # to try on


class ToBelts(Route, frozen=True):
    fighter: Fighter


class ToProgress(Route, frozen=True):
    fighter: Fighter


class ToTrophies(Route, frozen=True):
    fighter: Fighter


class ToMoment(Route, frozen=True):
    moment: Moment
    back: Route


class ToLeague(Route, frozen=True):
    fighter: Fighter
    friend: Path | None = None  # an exported fighter, to invite
    opened: list[League] = []  # by `prepare`, for the screen to take

    def prepare(self, store: Store) -> None:
        self.opened[:] = [league := League(store, self.fighter)]
        if league.next_rival:
            league.next_rival.repertoire()


class ToChallenger(Route, frozen=True, dict=True):
    fighter: Fighter
    day: date

    @cached_property
    def fixture(self) -> Fixture:
        return Challenge(self.fighter, self.day).fixture(randrange(2**32))

    def prepare(self, store: Store) -> None:
        _ = self.fixture.entries[1].contestant.repertoire


class ToLine(_ToListOfFighters, frozen=True):
    fighter: Fighter


class ToHeirlooms(Route, frozen=True):
    elder: Fighter
    withheld: set[str | StandingOrder] = set()  # moves by id, and orders. It outlasts a look at the pupil


class ToMeditation(Route, frozen=True):
    fighter: Fighter


class ToDesktop(Route, frozen=True):
    pass
