"""How well does the fighter learn by sparring alone? Learning is off while it is measured."""

from collections import Counter
from statistics import fmean

from benchmarks import over_seeds, report, spread
from game.match.contestants import of_fighter, of_rival
from game.pet.teaching import teach
from tests.scenarios import (
    ALL_RIVALS,
    ATTACKS,
    BASIC_RIVALS,
    at,
    instincts_only,
    move,
    posing,
    raised,
    striking,
    student,
    train,
    trial,
    win_rate,
)
from tests.strangers import HARD_STRANGERS, STRANGERS

# Longer than the starter kicks and no slower, aimed with a limb that they leave fresh.
STRONG_MOVE = move(
    "attack",
    posing(0.2, pelvis=at(0.2, 0.86), lead_foot=at(0.35, 0.6)),
    striking(0.1, "lead_foot", "belly", pelvis=at(0.42, 0.86)),
    posing(0.25, pelvis=at(0.1, 0.82), lead_foot=at(0.37, 0.045)),
    name="lunging kick",
)


def attack_shares(results, attacks=ATTACKS):
    uses = sum((result.uses[0] for result in results), Counter())
    total = sum(uses[name] for name in attacks)
    return {name: uses[name] / total for name in attacks}


def measure(seed):
    found = {}
    for name in BASIC_RIVALS:
        found[f"expert beats {name}", "75%"] = win_rate(trial(of_rival("expert"), name, 10, seed))
    for name in BASIC_RIVALS:
        pupil = student()
        train(pupil, [name], 10, seed)
        found[f"After 10 rounds against {name}, wins", "75%"] = win_rate(trial(pupil, name, 16, seed))
    pupil = raised(300, seed)
    found["After 300 mixed rounds, against its 10-round self", "85%"] = win_rate(
        trial(pupil, raised(10, seed), 30, seed)
    )
    for who, fighter in (("trained", pupil), ("instincts only", instincts_only())):
        found[f"Against expert: {who}", "85% trained"] = win_rate(trial(fighter, "expert", 10, seed))
        easy = [result for stranger in STRANGERS.values() for result in trial(fighter, stranger, 1, seed)]
        found[f"Against the simple bots that it never met: {who}", "80% trained"] = win_rate(easy)
        hard = {
            name: win_rate(trial(fighter, stranger, 6, seed)) for name, stranger in HARD_STRANGERS.items()
        }
        for name, wins in (hard | {"all five harder bots": fmean(hard.values())}).items():
            found[f"Against {name}: {who}", "40 points apart"] = wins
    new_id = teach(pupil.fighter, STRONG_MOVE)
    results = train(of_fighter(pupil.fighter), ALL_RIVALS, 10, seed + 200)
    found["A strong new move's share of attacks, rounds 6-10", "regular"] = attack_shares(
        results[5:], (*ATTACKS, new_id)
    )[new_id]
    for before, after in (("rusher", "spacer"), ("spacer", "turtle")):
        pupil = student()
        train(pupil, [before], 40, seed)
        train(pupil, [after], 20, seed + 100)
        found[f"40 rounds of {before}, then 20 of {after}: wins", "70%"] = win_rate(
            trial(pupil, after, 10, seed)
        )
    return found


def main():
    found = over_seeds(measure)
    for what, target in found[0]:
        report(what, spread([each[what, target] for each in found]), target)


if __name__ == "__main__":
    main()
