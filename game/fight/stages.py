"""The places where a round can be fought. Only the falling floor changes the rules."""

from typing import Literal, get_args

Stage = Literal["courtyard", "bamboo grove", "dojo", "falling floor"]
STAGES: tuple[Stage, ...] = get_args(Stage)
FIRM_STAGES: tuple[Stage, ...] = tuple(stage for stage in STAGES if stage != "falling floor")
