"""Two sets of changes to one document, put together."""

from typing import Any

_ABSENT = object()


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Where both have changed one value, ours stands."""
    if ours == base:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    sides = (base if isinstance(base, dict) else {}, ours, theirs)
    values = {key: merged(*(side.get(key, _ABSENT) for side in sides)) for key in theirs | ours}
    return {key: value for key, value in values.items() if value is not _ABSENT}
