"""Ambush: a few heroes against wave after wave, until one wave is too much. Each wave is a round."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from msgspec import structs

from game.fight.fraying import ONE_STRING, WHOLE
from game.fight.party import might_of
from game.fight.setup import MOST_FIGHTERS
from game.fight.stages import Stage
from game.match.contestants import of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.match.stakes import Stakes
from game.pet.look import Look
from game.settings import AmbushBest, Settings

MOST_HEROES = MOST_FIGHTERS - 1
HEROES, GANG = 0, 1  # the teams

_WAVE_SECONDS = 90.0
# The minds of each wave's gang. The last goes on for ever, and only grows.
_GANGS = (
    ("novice",), ("novice", "rusher"), ("spacer", "novice"), ("rusher", "turtle"), ("average", "novice"),
    ("average", "rusher"), ("average", "spacer"), ("expert", "average"),
)  # fmt: skip
_NAMES = ("Bandit", "Rogue", "Ruffian")
_BOSSES, _BOSS_EVERY = ("monkey", "crane", "tiger"), 4  # waves
_STRONGER_EVERY = 5  # waves, by a step of handicap
_MENDED = 0.5  # of each of a hero's strings, between waves
_FOE_SCORE, _WAVE_SCORE = 100, 250


def ambush_fixture(heroes: Sequence[Entry], wave: int, seed: int, stage: Stage) -> Fixture:
    """Waves count from 1. The gang fills the mat, and the rest of it waits above."""
    places, minds = MOST_FIGHTERS - len(heroes), _GANGS[min(wave, len(_GANGS)) - 1]
    size, handicap = len(heroes) + wave, min(2, wave // _STRONGER_EVERY - 2)
    gang = []
    for place in range(places):
        foe = replace(of_rival(minds[place % len(minds)]), name=_NAMES[place], look=gang_look(place))
        spares = len(range(place, size, places)) - 1
        gang.append(Entry(foe, team=GANG, handicap=handicap, strings=ONE_STRING, spares=spares))
    if wave % _BOSS_EVERY == 0:
        boss = of_rival(_BOSSES[(wave // _BOSS_EVERY - 1) % len(_BOSSES)])
        boss.look = structs.replace(boss.look, silk="ash", trousers=boss.look.silk)
        gang[-1] = Entry(boss, team=GANG, handicap=handicap)
    entries = (*(replace(hero, team=HEROES, learns=False) for hero in heroes), *gang)
    return Fixture(entries, seed, _WAVE_SECONDS, 1, stage, rules="strings")


def gang_look(place: int) -> Look:
    return Look("ash", ("visor", "helmet", "horns")[place], "painted", "walnut", "black")


class Ambush(LiveMatch):
    """It begins with the first wave's fixture."""

    def __init__(self, fixture: Fixture) -> None:
        self.heroes = [side for side, entry in enumerate(fixture.entries) if entry.team == HEROES]
        self.wave, self._felled_before = 1, 0
        super().__init__(fixture)

    @property
    def over(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].winner != HEROES

    @property
    def winner(self) -> int | None:
        return None

    @property
    def foes_left(self) -> int:
        gang = self.frame().puppets[len(self.heroes) :]
        return sum(each.spares + any(each.strings) for each in gang)

    @property
    def felled(self) -> int:
        gang = self.fixture.entries[len(self.heroes) :]
        return self._felled_before + sum(1 + each.spares for each in gang) - self.foes_left

    @property
    def score(self) -> int:
        """A helping hand is paid for, so that one best serves everybody."""
        might = fmean(might_of(self.fixture.entries[side].handicap) for side in self.heroes)
        return round((_FOE_SCORE * self.felled + _WAVE_SCORE * self.wins[HEROES]) / might)

    def next_round(self) -> None:
        if self.rounds:
            fixture, puppets = self.fixture, self.frame().puppets
            heroes = [
                replace(
                    fixture.entries[side],
                    strings=tuple(map(min, WHOLE, (each + _MENDED for each in puppets[side].strings))),
                )
                for side in self.heroes
            ]
            self.wave, self._felled_before = self.wave + 1, self.felled
            self.take_seats(ambush_fixture(heroes, self.wave, fixture.seed + 1, fixture.stage))
        super().next_round()


class Survival(Stakes):
    """The best score, which is kept with the settings."""

    rounds_won = "Waves won"

    def __init__(self, settings: Settings) -> None:
        self._settings, self._to_beat = settings, settings.ambush.score

    def progress(self, live: LiveMatch) -> str:
        assert isinstance(live, Ambush)
        return f"Wave {live.wave}  ·  {live.foes_left} to go  ·  Score {live.score}  ·  Best {self._to_beat}"

    def note(self, live: Ambush) -> bool:
        """Says whether there is a new best to save."""
        if better := live.score > self._settings.ambush.score:
            self._settings.ambush = AmbushBest(
                live.score, live.wave, [live.titles[side] for side in live.heroes]
            )
        return better

    def settle(self, live: LiveMatch) -> list[str]:
        assert isinstance(live, Ambush)
        before, self._to_beat = self._to_beat, max(self._to_beat, live.score)
        against = "A new best!" if live.score > before else f"The best is {before}."
        return [f"Wave {live.wave}, and {live.felled} of the gang cut down. {against}"]

    def headline(self, live: LiveMatch) -> str:
        assert isinstance(live, Ambush)
        return f"Score: {live.score}"

    def featured(self, live: LiveMatch) -> Sequence[int]:
        assert isinstance(live, Ambush)
        return live.heroes
