"""The places that a screen can lead to."""

from dataclasses import dataclass

from game.dojo.live import Fixture, LiveMatch
from game.pet.fighter import Fighter


@dataclass(frozen=True)
class ToTitle:
    pass


@dataclass(frozen=True)
class ToFighters:
    pass


@dataclass(frozen=True)
class ToNaming:
    pass


@dataclass(frozen=True)
class ToRivals:
    fighter: Fighter


@dataclass(frozen=True)
class ToFight:
    fixture: Fixture
    back: "Route"


@dataclass(frozen=True)
class ToResults:
    live: LiveMatch
    back: "Route"


@dataclass(frozen=True)
class ToDesktop:
    pass


Route = ToTitle | ToFighters | ToNaming | ToRivals | ToFight | ToResults | ToDesktop
