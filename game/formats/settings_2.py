"""Settings, format 2. A field that a file lacks takes its default."""

from msgspec import field

from game.formats import settings_1


class Rules(settings_1.Rules):
    """Of a versus match."""


class Settings(settings_1.Settings):
    format: int = 2
    rules: Rules = field(default_factory=Rules)
