"""The fight as a PettingZoo environment. It needs the extra `rl`."""

from numbers import Real
from typing import Any

import numpy as np
from gymnasium import logger
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from game.ai.driver import Driver
from game.base.clock import to_ticks
from game.body.anatomy import POINTS
from game.fight.round import Order
from game.fight.setup import ROUND_SECONDS, Setup
from game.fight.view import View
from game.formats.fighter_3 import FIRST_STARTERS
from game.match.bout import Bout, Seat
from game.moves.repertoire import starter_repertoire

__all__ = ["parallel_env"]

AGENTS = ("fighter_a", "fighter_b")
_STEP_SECONDS, _LONGEST_SECONDS = 0.1, 3600  # a step is as long as the shortest move
_STEP_TICKS = to_ticks(_STEP_SECONDS)
_FACTS = ("time_left", "score", "foe_score", "distance", "room_behind", "lane", "foe_lane")
_SIZE = len(_FACTS) + 1 + 4 * len(POINTS) + len(FIRST_STARTERS)

Observation = NDArray[np.float32]


class _Remote(Driver):
    """Begins the agent's move as soon as the fighter is free within the step, and only once."""

    order: Order = None

    def choose(self, view: View) -> Order:
        order, self.order = self.order, None
        return order

    catch = choose


class FightEnv(ParallelEnv[str, Observation, Any]):
    metadata = {"name": "kungfu_tamagotchi_v0", "render_modes": []}
    render_mode = None

    def __init__(self, seconds: float = ROUND_SECONDS, render_mode: None = None) -> None:
        if not (isinstance(seconds, Real) and _STEP_SECONDS <= seconds <= _LONGEST_SECONDS):
            raise ValueError(f"seconds must be from {_STEP_SECONDS} to {_LONGEST_SECONDS}, not {seconds!r}")
        if render_mode is not None:
            raise ValueError(f"render_mode must be None, not {render_mode!r}: this environment draws nothing")
        self.possible_agents, self.agents = list(AGENTS), []
        self.observation_spaces = {agent: Box(-np.inf, np.inf, (_SIZE,), np.float32) for agent in AGENTS}
        self.action_spaces = {agent: Discrete(len(FIRST_STARTERS)) for agent in AGENTS}
        self._setup: Setup = Setup(float(seconds))
        self._steps: list[dict[str, int]] | None = None  # since the last reset

    def __getstate__(self) -> object:
        """A copied physics world does not go on as the original does, so a copy plays the round again."""
        return self._setup.seconds, self._steps

    def __setstate__(self, state: tuple[float, list[dict[str, int]] | None]) -> None:
        seconds, steps = state
        FightEnv.__init__(self, seconds)
        if steps is not None:
            self.reset()
            for actions in steps:
                self.step(actions)

    def render(self) -> None:
        logger.warn("This environment draws nothing. `kungfu spar --replay` records rounds to watch.")

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Any]]:
        """A round has no randomness, so the seed changes nothing."""
        self.agents, self._steps = list(AGENTS), []
        self._remotes = (_Remote(), _Remote())
        first, second = (Seat(starter_repertoire(), remote) for remote in self._remotes)
        self._bout = Bout((first, second), self._setup)
        return self._observe(), {agent: {} for agent in AGENTS}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Any]]:
        if self._steps is None or not self.agents:
            return {}, {}, {}, {}, {}
        for agent, remote in zip(AGENTS, self._remotes, strict=True):
            if not 0 <= (action := int(actions.get(agent, 0))) < len(FIRST_STARTERS):
                raise ValueError(
                    f"{agent}'s action must be from 0 to {len(FIRST_STARTERS) - 1}, not {action}"
                )
            remote.order = FIRST_STARTERS[action]
        self._steps.append(dict(actions))
        fight = self._bout.round
        lead = fight.scores[0] - fight.scores[1]
        for _ in range(min(_STEP_TICKS, fight.last_tick - fight.tick)):
            self._bout.step()
        gain = fight.scores[0] - fight.scores[1] - lead
        self.agents = [] if fight.over else self.agents
        rewards = dict(zip(AGENTS, (gain, -gain), strict=True))
        # The bell is part of the game, and the time left is observed, so this is no truncation.
        ended, cut_short = dict.fromkeys(AGENTS, fight.over), dict.fromkeys(AGENTS, False)
        return self._observe(), rewards, ended, cut_short, {agent: {} for agent in AGENTS}

    def _observe(self) -> dict[str, Observation]:
        return {agent: _numbers(self._bout.round.view(side)) for side, agent in enumerate(AGENTS)}


def _numbers(view: View) -> Observation:
    facts = [getattr(view, fact) for fact in _FACTS]
    spots = [value for body in (view.me, view.foe) for point in POINTS for value in body[point]]
    freshness = [view.freshness.get(name, 1.0) for name in FIRST_STARTERS]
    return np.array([*facts, view.my_move is not None, *spots, *freshness], np.float32)


parallel_env = FightEnv
