"""Says, while a phrase is being typed, why it would never be heard."""

from collections.abc import Mapping

from game.scenes.common.services import Services
from game.talk.spelling import as_spoken
from game.voice.commands import PURPOSES


def fault_in(phrase: str, services: Services, taken: Mapping[str, str]) -> str:
    """`taken` has the names of other moves, by how they are called. Empty if there is no fault."""
    spoken = as_spoken(phrase)
    if not spoken:
        return "There is no word in that to say."
    if spoken in taken:
        return f'"{spoken}" already calls for {taken[spoken]}. Choose other words.'
    if command := services.settings.words.command_for(spoken):
        return f'"{spoken}" is already for {PURPOSES[command]}. Choose other words.'
    if lacking := services.voice.lacks([spoken]):
        return f'The speech model does not know "{lacking[0]}". Choose other words.'
    return ""
