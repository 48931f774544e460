"""The PettingZoo environment: its protocol, rewards, opponents and refusals."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from branchline import rl
from branchline.bots import RandomBot
from branchline.bots.core.bot_game import play_game
from branchline.rules.core.protocol import Terms
from branchline.titles import TITLES
from testkit import docs

SHORT = {"trains": 10}


def last_legal(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


def play(env, seed=0):
    """A random game. Returns each agent's rewards, and the last info."""
    random, rewards = Random(seed), {agent: [] for agent in env.possible_agents}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        rewards[agent].append(reward)
        env.step(
            None if terminated or truncated else random.choice(np.flatnonzero(observation["action_mask"]))
        )
    return rewards, info


# Its advice against these is waived, by name, for PettingZoo's own games with masks.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("preset", "players", "options"),
    [
        ("europe", 2, SHORT),
        ("uk-cynical", 3, SHORT),
        ("carcassonne", 2, {}),
        ("age-of-steam-sun", 3, {}),
        ("tramways", 2, {}),
    ],
)
def test_it_passes_pettingzoos_tests(preset, players, options):
    api_test(rl.env(preset, players=players, options=options), num_cycles=150)
    seed_test(lambda: rl.env(preset, players=players, options=options), num_cycles=10)


def test_a_seed_fixes_the_games_that_follow_and_they_differ():
    def openings(seed):
        env, seen = rl.env("europe"), []
        for number in range(3):
            env.reset(seed=None if number else seed)
            seen.append(env.last()[0]["observation"].tobytes())
        return seen

    assert openings(1) == openings(np.int64(1))
    assert len({*openings(1), *openings(2)}) == 6


def test_a_win_is_paid_once_and_the_rewards_sum_to_zero():
    rewards, info = play(rl.env("europe", 3, options=SHORT))
    (winner,) = info["result"]["winners"]
    assert [each[-1] for each in rewards.values()] == [1 if seat == winner else -0.5 for seat in range(3)]
    assert not any(reward for each in rewards.values() for reward in each[:-1])


def test_points_are_paid_as_they_come_and_add_up_to_the_score_against_a_bot():
    env = rl.env("europe", 3, options={"trains": 20}, bots={0: "random", 2: RandomBot}, reward="points")
    rewards, info = play(env)
    assert list(rewards) == ["player_1"]
    assert sum(rewards["player_1"]) == info["result"]["players"][1]["total"]
    assert any(rewards["player_1"][:-1])
    assert play(env) == (rewards, info)


def test_a_long_game_is_truncated():
    rewards, info = play(rl.env("carcassonne", max_steps=5))
    assert (sum(map(len, rewards.values())), info) == (5 + 2, {})


def test_a_move_takes_steps_that_only_its_maker_sees():
    env = rl.env("europe")
    env.reset(seed=0)
    before = env.observe("player_1")
    first = last_legal(env.last()[0])
    env.step(first)
    observation = env.last()[0]
    assert (env.agent_selection, env.action_names[first].split()[0]) == ("player_0", "keep")
    assert list(np.flatnonzero(env.split(observation["observation"])["chosen"])) == [first]
    assert observation["action_mask"].sum() == 3
    assert (env.observe("player_1")["observation"] == before["observation"]).all()
    assert not before["action_mask"].any()
    assert env.split(np.stack([before["observation"]] * 7))["display"].shape == (7, 5, 9)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (0, r"0 \(draw_card 0\) is not legal now.*\(keep "),
        (-1, "whole number"),
        (1.0, "not 1.0"),
        (None, "None"),
    ],
)
def test_a_wrong_action_is_refused_and_changes_nothing(action, words):
    env = rl.env("europe")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    env.reset(seed=0)
    mask = env.last()[0]["action_mask"]
    with pytest.raises(ValueError, match=words):
        env.step(action)
    assert (env.last()[0]["action_mask"] == mask).all()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"preset": "chess"}, "no preset 'chess'. Choose from europe"),
        ({"players": 6}, "5 players"),
        ({"players": "2"}, "`players` must be a whole number"),
        ({"options": {"trians": 10}}, "trians"),
        ({"options": {"first_player": 4}}, "(?i)first"),
        ({"bots": {0: "easy", 1: "easy"}}, "leave one for an agent"),
        ({"bots": {2: "easy"}}, "from 0 to 1"),
        ({"bots": {1: "best"}}, "'hard', not 'best'"),
        ({"reward": "score"}, "'win', 'points'"),
        ({"render_mode": "human"}, "'ansi'"),
    ],
)
def test_arguments_that_make_no_game_are_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        rl.env(**{"preset": "europe", **arguments})


def test_a_policy_sees_as_a_bot_what_it_saw_in_training():
    def recording(seen):
        return lambda observation: (
            seen.append(observation["observation"].tobytes()) or last_legal(observation)
        )

    trained, playing, env = [], [], rl.env("europe", options=SHORT)
    env.reset(seed=0)
    while not env.terminations["player_0"]:
        env.step(recording(trained)(env.last()[0]))
    title = TITLES["ticket_to_ride"]
    options = title.check_options(SHORT)
    terms = Terms(title.read_board(title.board_file(options)), options, 2, 2, Random(0).randbytes(32))
    ending = play_game(title, terms, [rl.bot("europe", recording(playing))()] * 2, [Random()] * 2)
    assert playing == trained
    assert ending.result == env.infos["player_0"]["result"]


def test_the_page_runs_as_printed():
    exec(docs.block("programmers/learning.md", "python"), names := {})
    assert names["info"]["result"]["winners"]


def test_without_the_extra_all_else_imports_and_the_message_says_what_to_install():
    script = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import branchline.titles, branchline.rl
branchline.rl.env("europe")
"""
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert errors.splitlines()[-1].startswith("ModuleNotFoundError: branchline.rl needs pettingzoo")
    assert "pip install '.[rl]'" in errors
