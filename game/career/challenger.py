"""The challenger of the day. It is made from the date, so friends meet the same one with no network."""

from datetime import date
from functools import lru_cache
from random import Random

from game.career.strangers import SCHOOLS, stranger
from game.fight.stages import STAGES
from game.match.contestants import Contestant, of_fighter, of_guest
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.pet.fighter import Fighter
from game.pet.save_file import decode_fighter, encode_fighter


@lru_cache(1)
def _file_for(day: date) -> bytes:
    """The schools take turns, so that no two days running are alike."""
    return encode_fighter(stranger([*SCHOOLS][day.toordinal() % len(SCHOOLS)], day.isoformat()))


def challenger_of(day: date) -> Contestant:
    """It takes about a second, the first time."""
    return of_guest(decode_fighter(_file_for(day)))


class Challenge(Stakes):
    """It may be tried any number of times. A day that is missed costs nothing."""

    def __init__(self, fighter: Fighter, day: date) -> None:
        self._fighter, self._day = fighter, day
        self.stage = Random(day.isoformat()).choice(STAGES)

    @property
    def beaten_today(self) -> bool:
        return self._fighter.life.challenger_beaten == self._day

    def fixture(self, seed: int) -> Fixture:
        entries = (Entry(of_fighter(self._fighter), "coach", learns=True), Entry(challenger_of(self._day)))
        return Fixture(entries, seed, stage=self.stage)

    def settle(self, live: LiveMatch) -> list[str]:
        life = self._fighter.life
        life.challenger_met = self._day
        if live.winner != 0:
            return [f"{live.titles[1]} stays until midnight. Have another go!"]
        if self.beaten_today:
            return ["Beaten again! Somebody new comes tomorrow."]
        life.challenger_beaten, life.challengers_beaten = self._day, life.challengers_beaten + 1
        count = (
            "its first challenger"
            if life.challengers_beaten == 1
            else f"{life.challengers_beaten} challengers"
        )
        return [f"It has beaten {count}! Somebody new comes tomorrow."]
