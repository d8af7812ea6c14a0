"""A fighter, format 4: a rating, a record against each rival, and a life outside its rounds."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, field

from game.formats import fighter_2, fighter_3
from game.formats.fighter_2 import Faded, Leaning, Whole
from game.formats.fighter_3 import Cue
from game.formats.reader import Plain
from game.formats.stored import Stored, check_names

MOST_RATINGS, MOST_RIVALS, MOST_FLOORINGS = 200, 100, 4
MOST_TROPHIES, MOST_MOMENTS, MOST_KIN, MOST_ENTRANTS = 200, 12, 100, 15
HIGHEST_RATING = 10_000
# All that a fighter could reach before any of it had to be opened.
FIRST_DOORS = (
    "train", "fast training", "orders", "drills", "mind", "moves", "meditate", "fight", "belts", "ambush",
    "replays", "wardrobe", "every rival",
)  # fmt: skip

Word = Annotated[str, Meta(pattern=r"^[a-z0-9 '-]{0,40}\Z")]  # one of the game's own
Level = Annotated[float, Meta(ge=0, le=HIGHEST_RATING)]
Seat = Annotated[int, Meta(ge=0, le=MOST_ENTRANTS)]  # in a league. 0 is the fighter itself
Rounds = Annotated[int, Meta(ge=0, le=9)]


Shade = Annotated[int, Meta(ge=0, le=255)]
Dye = tuple[Shade, Shade, Shade]  # red, green and blue


class Look(fighter_2.Look):
    build: Literal["slight", "lean", "even", "sturdy", "stout"] = "even"
    hair: Dye | None = None
    jacket_dye: Dye | None = None
    trouser_dye: Dye | None = None


class Rating(Stored, array_like=True):
    level: Level
    doubt: Annotated[float, Meta(ge=1, le=1000)]  # a standard deviation


class Meetings(Stored, array_like=True):
    """Its rounds with one rival."""

    wins: Whole = 0
    losses: Whole = 0
    draws: Whole = 0
    form: Leaning = 0.0


class Flooring(Stored, array_like=True):
    """A move that has lately been knocking it down."""

    move: str
    cue: Cue
    times: Faded

    def __post_init__(self) -> None:
        check_names("move", self.move)


class Record(fighter_2.Record):
    rating: Rating | None = None  # None: it has fought no rated round
    ratings: Annotated[list[tuple[Whole, Level]], Meta(max_length=MOST_RATINGS)] = []  # after so many rounds
    style: Word = ""  # the name that it goes by
    rivals: Annotated[dict[str, Meetings], Meta(max_length=MOST_RIVALS)] = {}  # the latest met comes last
    floorings: Annotated[list[Flooring], Meta(max_length=MOST_FLOORINGS)] = []  # the worst first

    def __post_init__(self) -> None:
        check_names("rival", *self.rivals)


class Wish(Stored):
    kind: Literal["rematch", "answer", "new kick", "new punch", "new throw", "signature", "land", "meet"]
    about: str | None = None  # a rival or a move
    cue: Cue | None = None
    mark: Whole = 0  # the count, when it was wished, of whatever must rise to meet it
    met: bool = False  # it stays until the fighter has been glad of it

    def __post_init__(self) -> None:
        check_names("wish", *[] if self.about is None else [self.about])


class Trophy(Stored):
    kind: Literal["belt", "master", "feat", "wishes", "league", "challenger", "pupil"]
    about: str
    day: date | None = None  # None: from before trophies were dated
    admired: bool = False  # the fighter has been seen to be glad of it

    def __post_init__(self) -> None:
        check_names("trophy", self.about)


class Moment(Stored):
    """A few seconds worth keeping."""

    move: str
    foe: str
    day: date
    worth: Faded
    replay: Annotated[bytes, Meta(max_length=256_000)]  # a whole replay file, with a version of its own

    def __post_init__(self) -> None:
        check_names("moment", self.move, self.foe)


class Kin(Stored):
    name: str
    look: Look

    def __post_init__(self) -> None:
        check_names("fighter", self.name)


class Played(Stored, array_like=True):
    """A league match."""

    first: Seat
    second: Seat
    first_won: Rounds
    second_won: Rounds


class Season(Stored):
    rivals: Annotated[list[str], Meta(min_length=1, max_length=MOST_ENTRANTS)]  # in the seats from 1 up
    played: Annotated[list[Played], Meta(max_length=MOST_ENTRANTS**2)] = []

    def __post_init__(self) -> None:
        check_names("fighter", *self.rivals)
        if any(max(each.first, each.second) > len(self.rivals) for each in self.played):
            raise ValueError("a match in the `season` is of somebody who is not in it")


class Life(Stored):
    opened: Annotated[list[Word], Meta(max_length=200)] = []  # the doors that it has been told of
    seen: Annotated[list[Word], Meta(max_length=200)] = []  # what is shown or said only once
    known_as: Word = ""  # the style that it has last told of
    school: Word = ""  # of one that the game made up
    visited: date | None = None
    attempts: Whole = 0  # at its next exam
    stamps: Annotated[dict[Word, Whole], Meta(max_length=20)] = {}  # by that exam's tasks: what has counted
    lessons: Whole = 0  # that the home has led it to, since it last sat an exam
    practice: Annotated[dict[Word, Whole], Meta(max_length=20)] = {}  # by task: its best count in those
    wishes: Annotated[list[Wish], Meta(max_length=4)] = []
    wishes_met: Whole = 0
    trophies: Annotated[list[Trophy], Meta(max_length=MOST_TROPHIES)] = []  # the oldest first
    moments: Annotated[list[Moment], Meta(max_length=MOST_MOMENTS)] = []  # the best first
    elders: Annotated[list[Kin], Meta(max_length=MOST_KIN)] = []  # the founder first, and its own master last
    pupils: Annotated[list[Kin], Meta(max_length=MOST_KIN)] = []
    season: Season | None = None
    places: Annotated[list[Seat], Meta(max_length=10_000)] = []  # in each finished season. 1 is the champion
    challenger_met: date | None = None  # the latest
    challenger_beaten: date | None = None
    challengers_beaten: Whole = 0


class Fighter(fighter_3.Fighter):
    look: Look
    record: Record
    life: Life = field(default_factory=Life)


def step_up(older: Plain) -> Plain:
    return older | {"life": {"opened": FIRST_DOORS}}
