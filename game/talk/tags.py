"""What is left of a clause once its padding is gone: a row of roles, each with its value."""

import re
from typing import NamedTuple


class Tag(NamedTuple):
    role: str
    value: str = ""


Tags = tuple[Tag, ...]


def roles_of(tags: Tags) -> list[str]:
    return [tag.role for tag in tags]


def values_of(tags: Tags, *roles: str) -> list[str]:
    """Each once."""
    return list(dict.fromkeys(tag.value for tag in tags if tag.role in roles))


def span_of(pattern: str, tags: Tags) -> tuple[int, int] | None:
    """Where a pattern of roles is first found. In it, each role is written as `<role>`."""
    row = "".join(f"<{tag.role}>" for tag in tags)
    found = re.search(re.sub(r"(<[^<>]+>)", r"(?:\1)", pattern), row)
    return (row.count("<", 0, found.start()), row.count("<", 0, found.end())) if found else None


def fits(pattern: str, tags: Tags) -> bool:
    return span_of(f"^(?:{pattern})$", tags) is not None
