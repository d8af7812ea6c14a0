"""A fighter, format 3."""

from typing import Annotated

from msgspec import Meta

from game.formats import fighter_2


class Fighter(fighter_2.Fighter):
    id: Annotated[str, Meta(max_length=40)] = ""  # tells it from another that has since taken its name
