"""Do the basic rivals beat a fighter that knows nothing, and lose to it after some rounds?"""

from benchmarks import over_seeds, report, spread
from tests.scenarios import BASIC_RIVALS, student, train, trial, win_rate

TRIAL_ROUNDS = 20


def measure(seed):
    pupil = student()
    losses = {}
    for name in BASIC_RIVALS[1:]:
        results = trial(pupil, name, TRIAL_ROUNDS, seed)
        losses[name] = sum(result.winner == 1 for result in results) / TRIAL_ROUNDS
    train(pupil, BASIC_RIVALS, 60, seed)
    return losses, {name: win_rate(trial(pupil, name, TRIAL_ROUNDS, seed)) for name in BASIC_RIVALS}


def main():
    losses, wins = zip(*over_seeds(measure), strict=True)
    for name in BASIC_RIVALS[1:]:
        report(f"{name} beats an untrained fighter", spread([each[name] for each in losses]), "60%")
    for name in BASIC_RIVALS:
        report(f"After 60 mixed rounds, wins against {name}", spread([each[name] for each in wins]), "85%")


if __name__ == "__main__":
    main()
