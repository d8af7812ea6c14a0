"""Every kind of file, with its versions. docs/files.md says how to add one."""

from game.formats import (
    draft_1,
    draft_2,
    fighter_2,
    fighter_3,
    fighter_4,
    move_1,
    move_2,
    replay_1,
    replay_2,
    replay_3,
    settings_1,
    settings_2,
    shadow_1,
    shadow_2,
)
from game.formats.reader import Format, Version

_SMALL, _LARGE = 256_000, 32_000_000  # bytes: room for the longest move, and for the most of them

MOVE = Format("move", _SMALL, [Version(move_1.Move), Version(move_2.Move)])
DRAFT = Format("draft", _SMALL, [Version(draft_1.Draft), Version(draft_2.Draft)])
FIGHTER = Format(
    "fighter",
    _LARGE,
    [
        Version(fighter_2.Fighter),
        Version(fighter_2.Fighter),
        Version(fighter_3.Fighter),
        Version(fighter_4.Fighter, fighter_4.step_up),
    ],
)
REPLAY = Format(
    "replay",
    _LARGE,
    [Version(replay_1.Replay), Version(replay_2.Replay, replay_2.step_up), Version(replay_3.Replay)],
)
SETTINGS = Format("settings", 100_000, [Version(settings_1.Settings), Version(settings_2.Settings)])
SHADOW = Format("shadow", _LARGE, [Version(shadow_1.Likeness), Version(shadow_2.Likeness)])
