import pickle

import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from game.env import parallel_env
from game.moves.starters import STARTER_NAMES


def test_it_passes_pettingzoos_own_checks():
    parallel_api_test(parallel_env(), num_cycles=400)
    parallel_seed_test(parallel_env, num_cycles=100)


def test_rewards_are_the_points_of_the_fight():
    env = parallel_env(seconds=4)
    observations, _ = env.reset()
    total = 0
    while env.agents:
        move = "jab" if observations["fighter_a"][3] < 1.05 else "forward"
        observations, rewards, ended, *_ = env.step({"fighter_a": STARTER_NAMES.index(move), "fighter_b": 0})
        total += rewards["fighter_a"]
        assert rewards["fighter_b"] == -rewards["fighter_a"]
        assert env.observation_space("fighter_a").contains(observations["fighter_a"])
    assert all(ended.values())
    assert total == pytest.approx(observations["fighter_a"][1], abs=0.01)
    assert total > 0


@pytest.mark.parametrize(
    "options", [{"seconds": 0}, {"seconds": float("nan")}, {"seconds": "30"}, {"render_mode": "human"}]
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        parallel_env(**options)


def test_a_pickled_copy_goes_on_as_the_original_does():
    env = pickle.loads(pickle.dumps(parallel_env(seconds=5, render_mode=None)))
    env.reset()
    actions = [{"fighter_a": step % 16, "fighter_b": step * 7 % 16} for step in range(50)]
    for each in actions[:20]:
        env.step(each)
    twin = pickle.loads(pickle.dumps(env))
    for each in actions[20:]:
        assert (twin.step(each)[0]["fighter_a"] == env.step(each)[0]["fighter_a"]).all()
    assert twin.agents == env.agents == []


def test_it_keeps_sixteen_actions_and_sixty_four_floats_whatever_the_game_gains():
    env = parallel_env()
    observations, _ = env.reset()
    assert env.action_space("fighter_a").n == 16
    assert env.observation_space("fighter_a").shape == observations["fighter_b"].shape == (64,)
    with pytest.raises(ValueError, match="0 to 15"):
        env.step({"fighter_a": STARTER_NAMES.index("throw"), "fighter_b": 0})
