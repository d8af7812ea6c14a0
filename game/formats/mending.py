"""Makes a document fit its version by leaving out as little as it can."""

from collections.abc import Iterator
from itertools import islice
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec

_MOST_LOST = 100  # in one place: more is not a slip, and would be slow to go through
_MOST_TRIALS = 1000  # of which value is at odds with the others
_NOTHING = tuple[()]  # a shape for what has no place


def mended(value: Any, shape: Any, spare: Any, where: str = "") -> tuple[Any, list[str]]:
    """With the places that were lost. What `spare` has at such a place fills it. Raises if nothing serves."""
    if _fits(value, shape):
        return value, []
    shapes = _shapes_within(value, shape)
    spares = _by_key(spare) if type(spare) is type(value) else {}
    kept, lost = {}, []
    for key in shapes:
        place, other = _place(where, key), spares.get(key)
        try:
            if shapes[key] is _NOTHING:
                raise KeyError(key)
            kept[key], lost_within = mended(value[key], shapes[key], other, place)
            lost += lost_within
        except (msgspec.ValidationError, KeyError):
            lost.append(place)
            if key in spares and _fits(other, shapes[key]):
                kept[key] = other
        if len(lost) > _MOST_LOST:
            raise msgspec.ValidationError(where)
    whole = kept if isinstance(value, dict) else list(kept.values())
    for trial, places in islice(_trials(whole, spares, where), _MOST_TRIALS if shapes else 0):
        if _fits(trial, shape):
            return trial, lost + places
    raise msgspec.ValidationError(where)


def _fits(value: Any, shape: Any) -> bool:
    try:
        msgspec.convert(value, shape, str_keys=True)
    except msgspec.ValidationError:
        return False
    return True


def _shapes_within(value: Any, shape: Any) -> dict[Any, Any]:
    """By key or index."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Annotated, Union, UnionType):
        return _shapes_within(value, arguments[0])
    if isinstance(value, dict) and isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        fields = msgspec.structs.fields(shape)
        needed = {each.name: each.type for each in fields if each.required or each.name in value}
        return dict.fromkeys(value, _NOTHING) | needed
    if isinstance(value, dict) and origin is dict:
        return {key: arguments[1] if _fits({key: 0}, _keyed(arguments[0])) else _NOTHING for key in value}
    if isinstance(value, list) and origin is list:
        return dict.fromkeys(range(len(value)), arguments[0])
    if isinstance(value, list) and origin is tuple:
        return dict(zip(range(len(value)), arguments, strict=False))
    return {}


def _keyed(key: Any) -> Any:
    return dict[key, int]


def _by_key(value: Any) -> dict[Any, Any]:
    return value if isinstance(value, dict) else dict(enumerate(value)) if isinstance(value, list) else {}


def _trials(whole: Any, spares: dict[Any, Any], where: str) -> Iterator[tuple[Any, list[str]]]:
    """It as it is, and then with ever larger changes: each value may be good, yet two may disagree."""
    yield whole, []
    parts = whole if isinstance(whole, dict) else {}
    for key, part in parts.items():
        if key in spares and isinstance(part, str):
            yield whole | {key: spares[key]}, [_place(where, key)]
    for key, part in parts.items():
        for inner, entry in _by_key(part).items():
            if isinstance(entry, str):
                rest = part.copy()
                del rest[inner]
                yield whole | {key: rest}, [_place(_place(where, key), inner)]
    tables = {key: part for key, part in parts.items() if isinstance(part, dict)}
    for name in (
        name for table in tables.values() for name in (*table.values(), *table) if isinstance(name, str)
    ):
        without = {
            key: dict(each for each in table.items() if name not in each) for key, table in tables.items()
        }
        yield whole | without, [name[:40]]


def _place(where: str, key: str | int) -> str:
    return f"{where}[{key}]" if isinstance(key, int) else f"{where}.{key[:40]}".lstrip(".")
