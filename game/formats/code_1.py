"""A move code, version 1: a move of format 2 as a row of small numbers, packed into bits, and then its name.

Each number is an exponential Golomb code, so that small ones are short. A place is written as the way
from where that point last was, in steps of one `grain`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from game.formats.move_1 import MOST_WAYPOINTS

Plain = dict[str, Any]

GRAINS = (1, 2, 5, 10, 20, 50)  # mm
_KINDS = ("attack", "defence", "movement")
_POINTS = (
    "lead_hand", "rear_hand", "lead_foot", "rear_foot", "head", "pelvis",
    "lead_elbow", "rear_elbow", "lead_knee", "rear_knee",
)  # fmt: skip
_PARTS = ("head", "chest", "belly", "lead_leg", "rear_leg", "lead_arm", "rear_arm")
_PULLS = ("left out", 0, "stance", None, -1, 1)  # a number is a target's lane
_ANGLES = ("turn", "spin")
_FIRST_PLACE = {"x": 0, "y": 1000}  # mm
# The bits that every number of a sort takes anyway.
_WORD, _MILLISECONDS, _DEGREES, _MILLIMETRES = 2, 7, 8, 10


def _bits(number: int, least: int = 0) -> str:
    binary = f"{number + 2**least:b}"
    return "0" * (len(binary) - least - 1) + binary


def _signed(number: int, least: int) -> str:
    return _bits(2 * abs(number) - (number < 0), least)


def _step_bits(grain: int) -> int:
    return _MILLIMETRES - grain.bit_length()


def packed(move: Plain, grain: int) -> bytes:
    head = _bits(GRAINS.index(grain)) + _bits(_KINDS.index(move["kind"]))
    bits = head + _bits(len(move["waypoints"]), _WORD) + "".join(_packing(move["waypoints"], grain))
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big") + str(move["name"]).encode()


def _packing(waypoints: list[Plain], grain: int) -> Iterator[str]:
    places = _first_places(grain)
    for waypoint in waypoints:
        yield _bits(max(1, int(waypoint["seconds"] * 1000 + 1e-6)) - 1, _MILLISECONDS)
        for point in _POINTS:
            pull = waypoint.get("points", {}).get(point, "left out")
            yield _bits(_PULLS.index(pull.get("lane", 0) if isinstance(pull, dict) else pull))
            for axis in _FIRST_PLACE if isinstance(pull, dict) else ():
                place = round(pull[axis] * 1000 / grain)
                yield _signed(place - places[point, axis], _step_bits(grain))
                places[point, axis] = place
        for reaches in (waypoint.get("strikes", []), [waypoint["grab"]] if "grab" in waypoint else []):
            yield _bits(len(reaches))
            for reach in reaches:
                yield _bits(_POINTS.index(reach["limb"]), _WORD) + _bits(_PARTS.index(reach["target"]), _WORD)
                yield _bits(reach.get("wide", False))
        guard = dict.fromkeys(waypoint.get("guard", []))
        yield _bits(len(guard)) + "".join(_bits(_POINTS.index(point), _WORD) for point in guard)
        for angle in _ANGLES:
            yield _bits(1) + _signed(round(waypoint[angle]), _DEGREES) if angle in waypoint else _bits(0)
        yield _bits(waypoint.get("release", False))


def _first_places(grain: int) -> dict[tuple[str, str], int]:
    return {(point, axis): place // grain for point in _POINTS for axis, place in _FIRST_PLACE.items()}


class _Numbers:
    """Bits that no packing wrote raise a ValueError."""

    def __init__(self, content: bytes) -> None:
        self._bits, self.read = "".join(f"{byte:08b}" for byte in content), 0

    def number(self, least: int = 0, most: int = 10**6) -> int:
        first = self._bits.index("1", self.read)
        self.read = 2 * first - self.read + least + 1
        number: int = int(self._bits[first : self.read], 2) - 2**least
        if number > most or self.read > len(self._bits):
            raise ValueError("a number is out of range")
        return number

    def signed(self, least: int) -> int:
        half, odd = divmod(self.number(least), 2)
        return -half - 1 if odd else half

    def one_of(self, choices: Sequence[Any], least: int = 0) -> Any:
        return choices[self.number(least, len(choices) - 1)]

    def reach(self) -> Plain:
        reach = {"limb": self.one_of(_POINTS, _WORD), "target": self.one_of(_PARTS, _WORD)}
        return reach | ({"wide": True} if self.number(most=1) else {})


def unpacked(content: bytes) -> Plain:
    numbers = _Numbers(content)
    grain, kind = numbers.one_of(GRAINS), numbers.one_of(_KINDS)
    places = _first_places(grain)
    waypoints = [_waypoint(numbers, places, grain) for _ in range(numbers.number(_WORD, MOST_WAYPOINTS))]
    name = content[-(-numbers.read // 8) :].decode()
    return {"format": 2, "name": name, "kind": kind, "waypoints": waypoints}


def _waypoint(numbers: _Numbers, places: dict[tuple[str, str], int], grain: int) -> Plain:
    waypoint: Plain = {"seconds": (numbers.number(_MILLISECONDS) + 1) / 1000, "points": {}}
    for point in _POINTS:
        pull = numbers.one_of(_PULLS)
        if isinstance(pull, int):
            pull = {"lane": pull}
            for axis in _FIRST_PLACE:
                places[point, axis] += numbers.signed(_step_bits(grain))
                pull[axis] = places[point, axis] * grain / 1000
        if pull != "left out":
            waypoint["points"][point] = pull
    waypoint["strikes"] = [numbers.reach() for _ in range(numbers.number(most=len(_POINTS)))]
    waypoint["grab"] = numbers.reach() if numbers.number(most=1) else None
    waypoint["guard"] = [numbers.one_of(_POINTS, _WORD) for _ in range(numbers.number(most=len(_POINTS)))]
    for angle in _ANGLES:
        waypoint[angle] = numbers.signed(_DEGREES) if numbers.number(most=1) else None
    return waypoint | {"release": bool(numbers.number(most=1))}
