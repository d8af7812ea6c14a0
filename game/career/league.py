"""The league: seasons against made-up fighters and friends' fighters, who all keep learning.

They are ordinary fighters, kept in a dojo of their own that every black belt of the home shares. A season
belongs to the fighter that plays it.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.base.errors import GameError
from game.base.names import name_key
from game.base.worker import Worker
from game.career import seasons
from game.career.seasons import RIVALS, Pair
from game.career.strangers import SCHOOLS, about, stranger
from game.fight.best_of import Match, Outcome
from game.fight.setup import Setup
from game.fight.stages import FIRM_STAGES
from game.match.bout import Bout
from game.match.contestants import of_fighter, of_guest
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.pet.character import favourite_move, style_of
from game.pet.fighter import Fighter
from game.pet.life import Life, Played, Season
from game.pet.look import Look
from game.pet.rating import rating_of
from game.pet.save_file import decode_fighter, encode_fighter, read_fighter
from game.pet.store import Store

_RELEGATED = 2  # of the made-up fighters, at the foot of the table. They rest, and may come back
_ORDINALS = {1: "first", 2: "second", 3: "third"}


class Row(NamedTuple):
    name: str
    look: Look
    about: str
    played: int
    won: int
    points: int
    mine: bool
    rating: int
    friend: bool


class _News(NamedTuple):
    fighters: tuple[bytes, ...]  # a newcomer, or the two who have just fought
    played: Played | None = None


def _recruiting(schools: list[str], seed: str, taken: list[str]) -> Iterator[_News]:
    for school in schools:
        fighter = stranger(school, f"{seed} {school}", taken)
        taken.append(fighter.name)
        yield _News((encode_fighter(fighter),))


def _playing(matches: list[tuple[Pair, tuple[bytes, ...]]], seed: str) -> Iterator[_News]:
    """Nobody is in two of the matches."""
    for pair, files in matches:
        fighters, match, rng = [decode_fighter(file) for file in files], Match(), Random(f"{seed} {pair}")
        while not match.over:
            foes = [of_fighter(each).as_foe for each in reversed(fighters)]
            seats = [of_fighter(each).seat(rng, learns=True) for each in fighters]
            result = Bout(seats, Setup(sudden_death=True)).play()
            match.rounds.append(Outcome(result.scores, result.winner))
            for side, fighter in enumerate(fighters):
                result.enter_in(fighter.record, side, foes[side])
        yield _News(tuple(map(encode_fighter, fighters)), Played(*pair, *match.wins))


class League:
    """It saves what it changes. A worker makes the rivals and fights their matches: `poll` tends it."""

    def __init__(self, store: Store, fighter: Fighter, seed: str | None = None) -> None:
        self._store, self._fighter, self._hall = store, fighter, Store(store.home / "league")
        self._seed = seed or fighter.id
        self._members: dict[str, Fighter] = {}
        for summary in self._hall.summaries():
            self._members[summary.name] = self._hall.open(summary.name)
        self._worker: Worker[_News] | None = None
        self._wanted = self._had = 0
        self._renewing = fighter.life.season is None
        self._carry_on()

    @property
    def _season(self) -> Season | None:
        """None while any seat is empty."""
        season = self._fighter.life.season
        return (
            season if season and not self._renewing and self._members.keys() >= set(season.rivals) else None
        )

    @property
    def preparing(self) -> bool:
        return self._worker is not None

    @property
    def progress(self) -> float:
        return self._had / max(1, self._wanted)

    @property
    def doing(self) -> str:
        """While it is preparing."""
        return "The others are fighting" if self._season else "Your rivals are on their way"

    @property
    def over(self) -> bool:
        return bool(self._season and seasons.is_over(self._season))

    @property
    def number(self) -> int:
        """Of the season, from 1."""
        return len(self._fighter.life.places) + (not self.over)

    @property
    def next_rival(self) -> Fighter | None:
        seat = self._season and seasons.next_foe(self._season)
        return self._seated()[seat] if seat else None

    def table(self) -> list[Row]:
        """The leader first. It is empty until every rival has come."""
        return [
            Row(
                each.name, each.look, _about(each, mine), standing.played, standing.won, standing.points,
                mine, rating_of(each.record), not (mine or each.life.school),
            )
            for standing in (seasons.standings(self._season) if self._season else ())
            for each, mine in [(self._seated()[standing.seat], standing.seat == 0)]
        ]  # fmt: skip

    def poll(self, wait: bool = False) -> bool:
        """Says if anything has changed."""
        changed = False
        try:
            while worker := self._worker:
                for news in worker.news(wait):
                    self._take(news)
                    changed = True
                if not worker.done:
                    break
                self._worker, changed = None, True
                self._carry_on()
        except GameError:
            self.close()
            raise
        finally:
            for notice in self._hall.take_notices():
                self._store.tell(notice)
        return changed

    def close(self) -> None:
        """What was under way is begun again next time."""
        if self._worker:
            self._worker.cancel()
            self._worker = None

    def next_match(self, seed: int) -> tuple[Fixture, Stakes]:
        rival = self.next_rival
        if rival is None or self.preparing:
            raise GameError("The league has no match ready.")
        foe = of_guest(rival)  # the league saves it
        entries = (Entry(of_fighter(self._fighter), "coach", learns=True), Entry(foe, learns=True))
        return Fixture(entries, seed, stage=Random(rival.name).choice(FIRM_STAGES)), _LeagueMatch(self, rival)

    def enter(self, rival: Fighter, wins: tuple[int, ...]) -> list[str]:
        """The player's own match. The others' are fought when the league is next opened."""
        season = self._fighter.life.season
        if not season or rival.name not in season.rivals:
            return []
        self._record(Played(0, season.rivals.index(rival.name) + 1, *wins), rival)
        place = [each.seat for each in seasons.standings(season)].index(0) + 1
        return [f"{self._fighter.name} is {_ORDINALS.get(place, f'{place}th')} in the league, for now."]

    def begin_season(self) -> None:
        """The next, once this one is over."""
        if self.over:
            self._renewing = True
            self._carry_on()

    def invite(self, path: Path) -> str:
        """A friend's exported fighter. One of the same name is brought up to date. Gives the news."""
        friend = read_fighter(path)
        friend.life = Life()
        old = next((each for each in self._friends() if name_key(each) == name_key(friend.name)), None)
        if not old and len(self._friends()) >= RIVALS:
            raise GameError(f"The league has room for {RIVALS} friends. Send one home first.")
        self.close()
        if old:
            self._remove(old)
        friend.name = old or self._hall.unused_name(friend.name)
        self._members[friend.name] = self._hall.adopt(friend)
        season = self._season
        if season and friend.name not in season.rivals:
            met = {each.second for each in season.played if each.first == 0}
            free = [
                seat
                for seat, each in enumerate(self._seated())
                if seat and seat not in met and each.life.school
            ]
            if free:  # it takes over that seat, with its points
                season.rivals[free[0] - 1] = friend.name
                self._store.save(self._fighter)
        self._carry_on()
        joined = season is None or friend.name in season.rivals
        return f"{friend.name} {'has joined the league' if joined else 'will join next season'}."

    def send_home(self, name: str) -> None:
        """A friend's fighter. Somebody else takes its seat."""
        if name in self._friends():
            self.close()
            self._remove(name)
            self._carry_on()

    def _remove(self, name: str) -> None:
        self._hall.delete(name)
        del self._members[name]

    def _friends(self) -> list[str]:
        return [name for name, each in self._members.items() if not each.life.school]

    def _seated(self) -> list[Fighter]:
        names = self._season.rivals if self._season else []
        return [self._fighter, *(self._members[name] for name in names)]

    def _carry_on(self) -> None:
        """Start whatever must be done before the player's next match."""
        seed = f"{self._seed} {len(self._fighter.life.places)}"
        if not self._season and (schools := self._fill_seats(Random(seed))):
            self._start(
                len(schools), Worker(_recruiting, schools, seed, [self._fighter.name, *self._members])
            )
        elif self._season and (pairs := seasons.due(self._season)):
            seated, pairs = self._seated(), _apart(pairs)
            matches = [(pair, tuple(encode_fighter(seated[seat]) for seat in pair)) for pair in pairs]
            self._start(len(matches), Worker(_playing, matches, seed))

    def _start(self, count: int, worker: Worker[_News]) -> None:
        self._wanted, self._had, self._worker = count, 0, worker

    def _fill_seats(self, rng: Random) -> list[str]:
        """Gives the schools that must first send somebody, if any."""
        life, members = self._fighter.life, self._members
        last = life.season.rivals if life.season else []
        staying, resting = [name for name in last if name in members], []
        if self._renewing and life.season:
            made_up = [last[each.seat - 1] for each in seasons.standings(life.season) if each.seat]
            made_up = [name for name in made_up if name in members and members[name].life.school]
            waiting = len(set(self._friends()) - set(last))
            resting = made_up[-max(_RELEGATED, waiting) :]
            staying = [name for name in staying if name not in resting]
        empty = (RIVALS if self._renewing else len(last)) - len(staying)
        sent = {each.life.school: name for name, each in members.items()}
        schools = [each for each in rng.sample([*SCHOOLS], len(SCHOOLS)) if sent.get(each) not in last]
        queue = [
            *(name for name in self._friends() if name not in last),
            *(sent.get(each, "") for each in schools),
        ]
        coming = [*queue, *resting][: max(0, empty)]
        if "" in coming:
            return [each for each in schools if each not in sent][: coming.count("")]
        if self._renewing or len(coming) < empty:
            life.season = Season(rng.sample([*staying, *coming], len(staying) + len(coming))[:RIVALS])
        elif life.season:
            life.season.rivals = [name if name in members else coming.pop() for name in last]
        self._renewing = False
        self._store.save(self._fighter)
        return []

    def _take(self, news: _News) -> None:
        self._had += 1
        fighters = [decode_fighter(file) for file in news.fighters]
        if news.played:
            for fought in fighters:
                member = self._members[fought.name]
                member.brain, member.record = fought.brain, fought.record
            self._record(news.played, *(self._members[each.name] for each in fighters))
        else:
            fighters[0].name = self._hall.unused_name(fighters[0].name)
            self._members[fighters[0].name] = self._hall.adopt(fighters[0])

    def _record(self, played: Played, *members: Fighter) -> None:
        life = self._fighter.life
        if life.season and all(
            (each.first, each.second) != (played.first, played.second) for each in life.season.played
        ):
            life.season.played.append(played)
            if seasons.is_over(life.season):
                life.places.append([each.seat for each in seasons.standings(life.season)].index(0) + 1)
        for member in members:
            self._hall.save(member)
        self._store.save(self._fighter)


def _apart(pairs: list[Pair]) -> list[Pair]:
    """Those whose fighters are in none before them."""
    return [pair for at, pair in enumerate(pairs) if not any(set(pair) & set(each) for each in pairs[:at])]


def _about(fighter: Fighter, mine: bool) -> str:
    if not fighter.record.rounds:
        return "Yours" if mine else about(fighter)
    favourite = favourite_move(fighter)
    loves = f", who loves its {fighter.moves[favourite].name}" if favourite else ""
    return f"{style_of(fighter.record).capitalize()}{loves}"


class _LeagueMatch(Stakes):
    allows_rematch = False

    def __init__(self, league: League, rival: Fighter) -> None:
        self._league, self._rival = league, rival

    def settle(self, live: LiveMatch) -> list[str]:
        return self._league.enter(self._rival, live.wins)
