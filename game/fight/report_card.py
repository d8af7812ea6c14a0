"""A move's report card: what it really does, as measured against a dummy."""

from dataclasses import dataclass
from functools import cache

import msgspec

from game.base.paths import ASSETS
from game.moves.move import Kind

CARDS_FILE = ASSETS / "masters" / "cards.json"
_FLIPPING, _FLYING, _LAUNCHED = 45, 0.6, 1.6  # degrees, m along and m up that are worth a row


@dataclass(frozen=True)
class Card:
    name: str
    kind: Kind
    seconds: float  # with the return to stance
    waypoint_error_cm: float  # the worst point at each waypoint, averaged over the waypoints
    peak_speed: float  # m/s of a striking point, or of any hand or foot if nothing strikes
    peak_hip_height: float  # m
    contact_seconds: float | None  # until its first hit, at the distance where it scores best
    reach: tuple[float, float] | None  # m between pelvises at which it lands
    points: float  # at its best distance, summed over its strikes
    warnings: tuple[str, ...]
    best_distance: float | None
    lane: int  # of the dummy that it scores best on, from the fighter's own
    travel: float  # m forward that it leaves the fighter
    stops: tuple[str, ...]  # the starter attacks that it blocks or escapes, if well timed
    turn_degrees: int = 0  # that its trunk really turned over: positive is a backflip
    launch_height: float = 0.0  # m: the dummy's highest hips
    knockback: float = 0.0  # m that the dummy was moved
    thrown: bool = False

    def rows(self) -> list[tuple[str, str]]:
        """In plain words, for the builder and the command line alike."""
        rows = [("Whole move", f"{self.seconds:.2f} s")]
        if self.contact_seconds is not None and self.reach:
            rows += [
                ("Lands after", f"{self.contact_seconds:.2f} s"),
                ("Reach", f"{self.reach[0]:.2f} to {self.reach[1]:.2f} m"),
            ]
        if self.kind == "attack":
            rows.append(("Points", f"{self.points:g}"))
        if abs(self.turn_degrees) >= _FLIPPING:
            rows.append(
                ("Turns over", f"{abs(self.turn_degrees)}° {'back' if self.turn_degrees > 0 else 'forward'}")
            )
        if self.knockback >= _FLYING or self.thrown:
            rows.append(("Throws them" if self.thrown else "Sends them", f"{self.knockback:.1f} m"))
        if self.launch_height >= _LAUNCHED:
            rows.append(
                ("Lifts them" if self.thrown else "Launches them", f"{self.launch_height:.1f} m high")
            )
        rows.append(("Top speed", f"{self.peak_speed:g} m/s"))
        if abs(self.travel) >= 0.1:
            rows.append(("Travels", f"{abs(self.travel):.2f} m {'forward' if self.travel > 0 else 'back'}"))
        rows.append(("Off its poses by", f"{self.waypoint_error_cm:g} cm"))
        if self.stops:
            rows.append(("Stops", ", ".join(self.stops)))
        return rows


@cache
def starter_cards() -> dict[str, Card]:
    """Measuring them takes seconds, so scripts/cards.py does it beforehand."""
    return msgspec.json.decode(CARDS_FILE.read_bytes(), type=dict[str, Card])
