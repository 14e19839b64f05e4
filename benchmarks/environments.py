"""Steps a second of the duel's environment, beside PettingZoo's Connect Four in the same run."""

from argparse import ArgumentParser
from statistics import median
from time import process_time

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic.connect_four import connect_four

from mineduel.rl import duel_env

ROUNDS = 5


def steps_a_second(env: AECEnv, steps: int) -> float:
    """Random legal moves, each with its observation. Resets are timed too."""
    random, done, began = np.random.default_rng(0), 0, process_time()
    env.reset(seed=0)
    while done < steps:
        for _ in env.agent_iter():
            observation, _, over, cut, _ = env.last()
            legal = np.flatnonzero(observation["action_mask"])
            env.step(None if over or cut else int(legal[random.integers(len(legal))]))
            done += not (over or cut)
        env.reset()
    return done / (process_time() - began)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="in each round")
    steps = parser.parse_args().steps
    envs = {
        "Connect Four": connect_four.env(),
        "Connect Four, unwrapped": connect_four.raw_env(),
        "Duel": duel_env(),
        "Duel with bombs": duel_env(bombs=True),
    }
    rounds = [[steps_a_second(env, steps) for env in envs.values()] for _ in range(ROUNDS)]
    rates = [median(each) for each in zip(*rounds, strict=True)]
    print("| Environment | Steps a second | Against Connect Four |\n|---|---|---|")
    for name, rate in zip(envs, rates, strict=True):
        print(f"| {name} | {rate:,.0f} | {rate / rates[0]:.1f}× |")


if __name__ == "__main__":
    main()
