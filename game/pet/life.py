"""What a fighter keeps of its life outside its rounds. `career` gives it its meaning."""

from msgspec import Struct

from game.formats import fighter_4
from game.pet.look import Look

Moment = fighter_4.Moment
Played = fighter_4.Played
Season = fighter_4.Season
Trophy = fighter_4.Trophy
Wish = fighter_4.Wish


class Kin(Struct):
    """An elder or a pupil, as it last looked."""

    name: str
    look: Look


class Life(fighter_4.Life):
    elders: list[Kin] = []  # type: ignore[assignment]
    pupils: list[Kin] = []  # type: ignore[assignment]

    def first_time(self, what: str) -> bool:
        """True once only, for whatever is to be shown or said once."""
        if what in self.seen:
            return False
        self.seen.append(what)
        return True
