"""A match with people in the seats: who drives each fighter, and what is kept of each round."""

from collections import deque
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from game.ai.driver import Advice, Driver, Verdict
from game.ai.explain.habits import habits_of, what_changed
from game.ai.learner.pupil import Pupil
from game.ai.learner.reward import Decision
from game.ai.masters.shadow import Witness
from game.ai.puppeteer import Puppeteer
from game.ai.tactics.influence import InfluenceMap, Tactic
from game.base.clock import TICK_SECONDS
from game.fight.best_of import Match, Outcome, by_team
from game.fight.conduct import Conduct
from game.fight.events import Event
from game.fight.frame import Frame
from game.fight.party import Party
from game.fight.setup import ROUND_SECONDS, Setup, Terms, WayToWin, teams_of
from game.fight.stages import Stage
from game.match.bout import Bout, Result, Seat
from game.match.contestants import Contestant, billing_of, titles_of
from game.moves.repertoire import Repertoire
from game.pet.fighter import Fighter
from game.pet.record import Foe
from game.pet.shadow_file import remember_player
from game.pet.store import Store
from game.pet.tutoring import go_over
from game.replay.recording import Recording

_NO_BELL = 3600.0  # s
_RECORDINGS_KEPT = 10  # more than any match has, and the end of a long lesson

Mode = Literal["puppet", "coach", "alone"]


@dataclass(frozen=True)
class Entry:
    """One seat's fighter, and how it is driven."""

    contestant: Contestant
    mode: Mode = "alone"
    learns: bool = False  # but only in a plain duel
    team: int | None = None  # these four are its Terms
    handicap: int = 0
    strings: tuple[float, ...] | None = None
    spares: int = 0


@dataclass(frozen=True)
class Fixture:
    entries: tuple[Entry, ...]
    seed: int
    seconds: float = ROUND_SECONDS
    best_of: int = 3
    stage: Stage = "courtyard"
    sudden_death: bool = True
    refereed: bool = True
    rules: WayToWin = "timed"
    party: Party = frozenset()

    @property
    def setup(self) -> Setup:
        return Setup(
            self.seconds, refereed=self.refereed, sudden_death=self.sudden_death, stage=self.stage,
            rules=self.rules, party=self.party,
            terms=tuple(Terms(each.team, each.handicap, each.strings, each.spares) for each in self.entries),
        )  # fmt: skip

    @property
    def teaches(self) -> bool:
        return self.setup.teaches


def endless_practice(entries: tuple[Entry, ...], seed: int) -> Fixture:
    """In the dojo, with no referee. Its bell is so far off that it is neither won nor lost."""
    return Fixture(entries, seed, _NO_BELL, stage="dojo", sudden_death=False, refereed=False)


class LiveMatch(Match):
    """All that a screen may ask of a fight. No screen reaches into its bout or its seats."""

    recorded = True

    def __init__(self, fixture: Fixture) -> None:
        self.teams = teams_of(fixture.setup.terms)  # by seat
        super().__init__(fixture.best_of, team_count=len(set(self.teams)))
        self.stage = fixture.stage
        self.sides = range(len(fixture.entries))
        self.take_seats(fixture)
        self._habits = {
            side: habits_of(fighter.brain, self.repertoire(side)) for side, fighter in self.learners().items()
        }
        self.results: list[Result] = []  # of the rounds fought to the end
        self.recordings: deque[Recording] = deque(maxlen=_RECORDINGS_KEPT)
        self._finished = False
        self.next_round()

    def take_seats(self, fixture: Fixture) -> None:
        """From the next round on. The teams must stay as they are."""
        self.fixture, self.titles = fixture, titles_of([entry.contestant for entry in fixture.entries])
        self.seats = [
            self._seat(fixture.entries[side], Random(f"{fixture.seed} {side}")) for side in self.sides
        ]

    def title_of(self, team: int) -> str:
        return " & ".join(title for title, its in zip(self.titles, self.teams, strict=True) if its == team)

    def _seat(self, entry: Entry, rng: Random) -> Seat:
        seat = entry.contestant.seat(rng, entry.learns and self.fixture.teaches)
        if entry.mode == "puppet":
            witness = Witness(seat.repertoire) if self.fixture.teaches else None
            seat.driver = Puppeteer(seat.driver if isinstance(seat.driver, Pupil) else None, witness)
        return seat

    @property
    def round_over(self) -> bool:
        return self.bout.over

    def step(self) -> list[Event]:
        return self.bout.step()

    def frame(self) -> Frame:
        return self.bout.frame()

    def advise(self, side: int, advice: Advice) -> None:
        self.bout.advise(side, advice)

    def hold(self, side: int, move_id: str | None) -> None:
        """A puppet keeps this move going until it is told otherwise."""
        if isinstance(driver := self.seats[side].driver, Puppeteer):
            driver.held = move_id

    def switch_target(self, side: int) -> None:
        if self.bout.crowd:
            self.bout.crowd.switch_target(side)

    def call_tactic(self, side: int, tactic: Tactic | Literal["auto"]) -> None:
        """A coach's "together" or "split up". It stands for some seconds, or until "auto"."""
        if self.bout.crowd:
            self.bout.crowd.call_tactic(side, tactic)

    def influence(self, team: int) -> InfluenceMap | None:
        """None in a duel, before the first tick, and once either it or all its foes are cut down."""
        return self.bout.crowd.influence(team) if self.bout.crowd else None

    def hand_over(self, side: int, driver: Driver) -> None:
        self.seats[side].driver = driver

    def doing(self, side: int) -> str | None:
        """The id of the move under way."""
        return self.bout.round.corners[side].performer.state.move_id

    def repertoire(self, side: int) -> Repertoire:
        return self.seats[side].repertoire

    def learners(self) -> dict[int, Fighter]:
        entries = enumerate(self.fixture.entries)
        return {
            side: entry.contestant.fighter
            for side, entry in entries
            if entry.learns and entry.contestant.fighter and self.fixture.teaches
        }

    def keepers(self) -> list[Fighter]:
        """The learners whose saves should follow."""
        return [
            each
            for side, each in self.learners().items()
            if not self.fixture.entries[side].contestant.borrowed
        ]

    def conduct_of(self, side: int) -> list[Conduct]:
        """In every round so far, the one under way included."""
        return [result.conduct[side] for result in self.results] + [self.bout.conduct[side]] * (
            not self._finished
        )

    def decisions_of(self, side: int) -> list[list[Decision]]:
        """Of a learner, in the same rounds."""
        pupil = self.pupil(side)
        under_way = [pupil.decisions] if pupil and not self._finished else []
        return [result.decisions[side] for result in self.results] + under_way

    def pupil(self, side: int) -> Pupil | None:
        return self.seats[side].pupil

    def finish_round(self) -> bool:
        """A round left early still teaches, but does not count. Says whether there is news to save."""
        if self._finished or not self.bout.round.tick:
            return False
        self._finished = True
        result = self.bout.finish()
        self.recordings += filter(None, [result.recording])
        over = self.round_over
        if over:
            self.rounds.append(Outcome(by_team(result.scores, self.teams), result.winner))
            self.results = [*self.results, result][-_RECORDINGS_KEPT:]
        for side, fighter in self.learners().items():
            pupil = self.pupil(side)
            if pupil and pupil.learns:
                fighter.earn_focus(result.ticks * TICK_SECONDS, len(self.bout.advised[side]))
                for advice in self.bout.advised[side]:
                    if isinstance(advice, Verdict):
                        fighter.take_to_heart(advice.praise)
                if over:
                    result.enter_in(fighter.record, side, self._foe_of(side))
                    go_over(pupil.decisions, fighter, self.fixture.entries[1 - side].contestant.fighter)
        return True

    def _foe_of(self, side: int) -> Foe | None:
        """A rating tells of the fighter, so not of a round in which a player pulled anybody's strings."""
        entries = self.fixture.entries
        foe = entries[1 - side].contestant.as_foe
        return foe._replace(rating=None) if foe and any(each.mode == "puppet" for each in entries) else foe

    def keep_aftermath(self) -> None:
        """Let a finished round's recording run on to now, so that it shows where its last blow led."""
        if recording := self.bout.recording():
            self.recordings[-1] = recording

    def tell_shadow(self, store: Store) -> None:
        """Pass on what the first player on the strings has done. One who never attacked was not playing."""
        for seat, entry in zip(self.seats, self.fixture.entries, strict=True):
            if isinstance(seat.driver, Puppeteer) and (witness := seat.driver.witness):
                sightings, witness.sightings = witness.sightings, []
                moves = entry.contestant.moves.values()
                if {move.name for move in moves if move.strikes} & {each.move for each in sightings}:
                    remember_player(store.home, sightings, moves, store.tell)
                return

    def set_pace(self, pace: float) -> None:
        for side in self.sides:
            if pupil := self.pupil(side):
                pupil.pace = pace

    def next_round(self) -> None:
        billing = billing_of(*(entry.contestant for entry in self.fixture.entries), teams=self.teams)
        setup = replace(self.fixture.setup, number=len(self.rounds))
        self.bout, self._finished = Bout(self.seats, setup, billing if self.recorded else None), False

    def lessons(self) -> list[str]:
        """What this match has changed in whoever was learning."""
        lines = []
        for side, fighter in self.learners().items():
            repertoire = self.repertoire(side)
            after = habits_of(fighter.brain, repertoire)
            lines += what_changed(self.titles[side], self._habits[side], after, repertoire)
        return lines


class Practice(LiveMatch):
    """It leaves no replay, since it may last an hour, and nobody would watch it."""

    recorded = False
