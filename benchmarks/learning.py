"""How well does the fighter learn by sparring alone? Learning is off while it is measured."""

from collections import Counter

from benchmarks import over_seeds, report, spread
from game.match.contestants import of_fighter, of_rival
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.teaching import teach
from tests.scenarios import (
    ALL_RIVALS,
    ATTACKS,
    BASIC_RIVALS,
    at,
    move,
    posing,
    striking,
    student,
    train,
    trial,
    win_rate,
)
from tests.strangers import STRANGERS

# Longer than the starter kicks and no slower, aimed with a limb that they leave fresh.
STRONG_MOVE = move(
    "attack",
    posing(0.2, pelvis=at(0.2, 0.86), lead_foot=at(0.35, 0.6)),
    striking(0.1, "lead_foot", "belly", pelvis=at(0.42, 0.86)),
    posing(0.25, pelvis=at(0.1, 0.82), lead_foot=at(0.37, 0.045)),
    name="lunging kick",
)


def copy_of(pupil):
    return of_fighter(decode_fighter(encode_fighter(pupil.fighter)))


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
    pupil = student()
    train(pupil, ALL_RIVALS, 10, seed)
    young = copy_of(pupil)
    train(pupil, ALL_RIVALS, 290, seed + 100)
    against_expert = trial(pupil, "expert", 20, seed)
    found["After 300 mixed rounds, against expert", "70%"] = win_rate(against_expert)
    found["Against its 10-round self", "80%"] = win_rate(trial(pupil, young, 20, seed))
    for name, stranger in STRANGERS.items():
        found[f"Against a bot it never met: {name}", "80%"] = win_rate(trial(pupil, stranger, 6, seed))
    found["Its most-used attack against expert", "at most 50%"] = max(attack_shares(against_expert).values())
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
