"""Does the marionette do as it is told?"""

from math import degrees
from statistics import fmean

from benchmarks import report
from game.ai.reflexes import REACH
from game.fight.spacing import STANDING_GAP
from game.lab.report import perform_solo, rehearsed
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.moves.starters import starter_moves
from tests import scenarios


def widest_gap(seed):
    bout = Sparring(of_rival("random"), [of_rival("rusher")], seed).bout(0)
    widest = 0.0
    while not bout.round.over:
        bout.step()
        widest = max(widest, *(scenarios.figure(bout.round, side).joint_gap() for side in (0, 1)))
    return widest


def main():
    solos = {name: perform_solo(move, rehearsed(move)) for name, move in starter_moves().items()}
    misses = [100 * miss for solo in solos.values() for miss in solo.misses]
    report("Waypoint error, mean and worst", f"{fmean(misses):.1f} and {max(misses):.1f} cm", "5 and 12")
    angles = [degrees(fmean(solo.angle_misses)) for solo in solos.values()]
    report(
        "Worst bone's angle error, mean and worst move",
        f"{fmean(angles):.1f} and {max(angles):.1f} deg",
        "10",
    )
    report("Idle jitter", f"{1000 * scenarios.idle_jitter():.3f} mm", "0.5")
    report("Widest joint gap in 20 rounds", f"{100 * max(map(widest_gap, range(20))):.1f} cm", "5")
    peaks = [max(solos[name].speeds.values()) for name in scenarios.ATTACKS]
    report("Peak strike speeds", f"{min(peaks):.1f} to {max(peaks):.1f} m/s", "6 to 13")
    on_target = []
    for name in scenarios.ATTACKS:
        aimed_at = starter_moves()[name].strikes[0].target
        for step in range(30):
            hits = scenarios.lands(name, STANDING_GAP + (REACH[name] - STANDING_GAP) * step / 29)
            on_target.append([hit.part for hit in hits] == [aimed_at])
    report("In-range attacks that hit the part aimed at", f"{sum(on_target)} of {len(on_target)}", "95%")
    rises = [scenarios.random_fall(seed) for seed in range(1000)]
    in_time = sum(seconds is not None and seconds <= 1.2 for seconds in rises)
    report("Random falls back in stance within 1.2 s", f"{in_time} of {len(rises)}", "99%")
    fastest = max(scenarios.step_into_lane(offset / 20)[0] for offset in range(15))
    report("Fastest trunk on stepping into an occupied lane", f"{fastest:.1f} m/s", "calm")


if __name__ == "__main__":
    main()
