"""Does every attack have an answer, and does any cheap plan beat `average`? Prints Markdown tables."""

from benchmarks import over_seeds, report, spread
from game.moves.starters import STARTER_NAMES
from tests.scenarios import ATTACKS, bot, lands, trial, win_rate
from tests.strangers import STRANGERS

ANSWERS = ("high block", "low block", "duck", "jump", "back", "step far")
DISTANCES = (0.85, 1.0)  # m
_STEP = 2  # ticks between the timings tried


def window(attack, answer):
    """The delays after an attack begins at which an answer escapes it from every distance, in ms."""
    delays = [
        delay
        for delay in range(-24, 40, _STEP)
        if not any(lands(attack, each, answer, delay) for each in DISTANCES)
    ]
    return [round(1000 * delay / 60) for delay in delays]


def cell(delays):
    if not delays:
        return "hit"
    words = f"{min(delays)} to {max(delays)}"
    return f"**{words}**" if max(delays) >= 200 else words


def cheap_plans(seed):
    plans = {name: bot(lambda view, rng, name=name: name) for name in STARTER_NAMES}
    return {
        f"{kind}{name}": win_rate(trial(plan, "average", 8, seed))
        for kind, group in (("only ", plans), ("", STRANGERS))
        for name, plan in group.items()
    }


def main():
    print("| Attack | Points | " + " | ".join(each.capitalize() for each in ANSWERS) + " |")
    print("| --- " * (len(ANSWERS) + 2) + "|")
    for attack in ATTACKS:
        points = lands(attack, DISTANCES[-1])[0].points
        print(
            f"| {attack.capitalize()} | {points:g} | "
            + " | ".join(cell(window(attack, each)) for each in ANSWERS)
            + " |"
        )
    found = over_seeds(cheap_plans)
    for plan in found[0]:
        report(f"Wins against average: {plan}", spread([each[plan] for each in found]), "under 50%")


if __name__ == "__main__":
    main()
