"""Situations to arrange and play. The benchmarks measure these same ones."""

import json
from collections import Counter
from functools import cache
from math import dist
from random import Random
from statistics import fmean

from game.ai.bots import Bot
from game.ai.driver import Suggestion
from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import POINTS, Bone
from game.fight.best_of import Outcome, winner_of
from game.fight.events import Snapped
from game.fight.frame import Footing
from game.fight.round import Round
from game.fight.setup import Setup
from game.fight.states.flying import Flying
from game.lab.rehearsal import Rehearsal, Script
from game.match.bout import Bout, Seat
from game.match.contestants import Contestant, of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.match.sparring import Sparring
from game.moves.file import parse_move
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.starters import starter_moves
from game.pet.fighter import newborn
from game.pet.look import Look
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.store import Store
from game.pet.teaching import unteach

BASIC_RIVALS = ("random", "rusher", "turtle", "spacer")
ALL_RIVALS = (*BASIC_RIVALS, "novice", "average", "expert")
ATTACKS = tuple(name for name, move in starter_moves().items() if move.kind == "attack")
WAIT = (None, None)


def move(kind, *waypoints, name="trial"):
    return parse_move(json.dumps({"name": name, "kind": kind, "waypoints": waypoints}).encode())


def at(x, y, lane=0):
    return {"x": x, "y": y, "lane": lane}


def striking(seconds, limb, target, wide=False, **points):
    return {"seconds": seconds, "points": points, "strikes": [{"limb": limb, "target": target, "wide": wide}]}


def posing(seconds, **points):
    return {"seconds": seconds, "points": points}


def knowing(*moves):
    return Repertoire(starter_moves() | {each.name: each for each in moves})


def facing_off(distance=1.0, lanes=(1, 1), repertoire=None, **setup):
    repertoire = repertoire or starter_repertoire()
    return Round((repertoire, repertoire), Setup(places=(-distance / 2, distance / 2), lanes=lanes, **setup))


def run(fight, seconds, orders=WAIT):
    """Give the same orders on every tick at which a side is free, and gather the events."""
    events = []
    for _ in range(to_ticks(seconds)):
        given = [
            order if corner.performer.free else None
            for order, corner in zip(orders, fight.corners, strict=True)
        ]
        events += fight.step(tuple(given))
    return events


def once(fight, first=None, second=None, seconds=1.2):
    return fight.step((first, second)) + run(fight, seconds)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def figure(fight, side=0):
    return fight.corners[side].performer.figure


def off_stance(fight, side=0):
    """Metres by which the worst pull point misses the stance."""
    points, stance = figure(fight, side).points(), fight.corners[side].performer.stance
    return max(dist(points[point], stance.spot(point)) for point in POINTS)


def lands(attack, distance, answer=None, delay=0):
    hits = Rehearsal(starter_repertoire(), attack, distance, answer, delay).hits()
    return [hit for _, hit in hits if hit.side == 0]


def idle_jitter():
    """The worst bone's root-mean-square motion over two seconds of guard, in metres."""
    fight = facing_off(2.0)
    run(fight, 0.5, ("guard", "guard"))
    trail = []
    for _ in range(120):
        run(fight, TICK_SECONDS, ("guard", "guard"))
        trail.append([complex(*figure(fight).bone(bone)[:2]) for bone in Bone])
    return max(
        fmean(abs(spot - sum(spots) / len(spots)) ** 2 for spot in spots) ** 0.5
        for spots in zip(*trail, strict=True)
    )


def random_fall(seed):
    """Seconds from starting to rise until back in stance, or None if it never is."""
    rng = Random(seed)
    x = rng.uniform(-2.3, 0.5)
    fight = Round((starter_repertoire(),) * 2, Setup(places=(x, x + rng.uniform(0.8, 1.8)), refereed=False))
    once(fight, rng.choice(list(starter_moves())), seconds=rng.uniform(0, 0.5))
    performer = fight.corners[0].performer
    performer.enter(Flying((rng.uniform(-4.6, 2), rng.uniform(2, 5)), rng.uniform(-7, 7)))
    for bone in Bone:
        performer.marionette.shove(bone, (rng.uniform(-3, 5), rng.uniform(-2, 2)))
    while performer.footing in (Footing.FLYING, Footing.DOWN):
        fight.step(WAIT)
    for tick in range(to_ticks(3)):
        fight.step(WAIT)
        if performer.free and off_stance(fight) < 0.08:
            return tick * TICK_SECONDS
    return None


def step_into_lane(offset):
    """The fastest that either trunk moves when one steps in beside the other, and the gap after."""
    fight = facing_off(offset, lanes=(0, 1), refereed=False)
    fight.step(("step far", None))
    fastest, before = 0.0, fight.frame()
    for _ in range(to_ticks(1.5)):
        fight.step(WAIT)
        now = fight.frame()
        fastest = max(
            fastest,
            *(abs(a.x - b.x) / TICK_SECONDS for a, b in zip(before.puppets, now.puppets, strict=True)),
        )
        before = now
    return fastest, fight.view(0).distance, max(off_stance(fight, 0), off_stance(fight, 1))


def scripted(first, second=(), repertoire=None, **setup):
    repertoire = repertoire or starter_repertoire()
    return Bout((Seat(repertoire, Script(first)), Seat(repertoire, Script(second))), Setup(**setup))


def bot(script, name="bot"):
    return Contestant(name, Look(), lambda rng: Bot(name, script, rng))


def student(name="Pip"):
    return of_fighter(newborn(name))


def instincts_only():
    """As old as any, with nothing in its tree."""
    pupil = student()
    pupil.fighter.brain.tree.visits = 20_000
    return pupil


def _contestants(opponents):
    return [of_rival(each) if isinstance(each, str) else each for each in opponents]


def train(pupil, opponents, rounds, seed, coach=None, **options):
    options["coach"] = coach and (lambda rng: coach)
    return list(Sparring(pupil, _contestants(opponents), seed, **options).rounds(rounds))


def trial(pupil, opponent, rounds, seed, **options):
    """Rounds with learning off."""
    return train(pupil, [opponent], rounds, 10_000 + seed, learns=False, **options)


def twin(pupil, without=()):
    fighter = decode_fighter(encode_fighter(pupil.fighter))
    for move_id in without:
        unteach(fighter, move_id)
    return of_fighter(fighter)


@cache
def _saved_at(rounds, seed):
    younger = max(age for age in (0, 10, 20, 100) if age < rounds)
    pupil = raised(younger, seed) if younger else student()
    train(pupil, ALL_RIVALS, rounds - younger, seed + 1000 * younger)
    return encode_fighter(pupil.fighter)


def raised(rounds, seed):
    """A fighter after so many rounds against all the rivals in turn. One seed is one life."""
    return of_fighter(decode_fighter(_saved_at(rounds, seed)))


def watched(bout):
    """Gives the result, who lost the first string, and each side's stretches out of control, in ticks."""
    first_snap, stretches = None, ([0], [0])
    while not bout.over:
        snaps = only(Snapped, bout.step())
        first_snap = snaps[0].side if snaps and first_snap is None else first_snap
        for own, corner in zip(stretches, bout.round.corners, strict=True):
            if corner.performer.footing:
                own[-1] += 1
            elif own[-1]:
                own.append(0)
    return bout.finish(), first_snap, stretches


def win_rate(results):
    return fmean(result.winner == 0 for result in results)


def on_points(*rounds):
    return [Outcome(scores, winner_of(scores)) for scores in rounds]


def holds(new, old):
    """Whether some JSON has all that an older format had."""
    if isinstance(old, list | tuple):
        return len(new) == len(old) and all(map(holds, new, old))
    return all(holds(new[key], old[key]) for key in old) if isinstance(old, dict) else new == old


def shadowed(script, rounds, seed, home):
    """Play a script on the strings, by the same path as keys. Gives the moves that it began."""
    rng, entries = Random(seed), (Entry(student(), "puppet"), Entry(of_rival("average")))
    live = LiveMatch(Fixture(entries, seed, best_of=2 * rounds))
    live.seats[0].coach = lambda view: (
        None if view.my_move or view.time < 0.1 else Suggestion(script(view, rng))
    )
    for _ in range(rounds):
        while not live.round_over:
            live.bout.step()
        live.finish_round()
        live.tell_shadow(Store(home))
        live.next_round()
    return sum((result.uses[0] for result in live.results), Counter())


def total_variation(first, second):
    return sum(abs(first[key] / first.total() - second[key] / second.total()) for key in first | second) / 2


def falls_of(contestant, opponent, rounds, seed):
    results = trial(contestant, opponent, rounds, seed, stage="falling floor", recorded=True)
    return sum(fall.side == 0 for result in results for _, fall in result.recording.falls)


BACK_KICK = move(
    "attack", posing(0.22, pelvis=at(0.2, 0.85), lead_foot=at(0.35, 0.5)) | {"spin": 180},
    striking(0.16, "lead_foot", "belly", pelvis=at(0.42, 0.86)), name="back kick",
)  # fmt: skip
BACKFLIP = move(
    "movement", posing(0.2, pelvis=at(0, 0.6)), posing(0.25, pelvis=at(-0.1, 1.4)) | {"turn": 100},
    posing(0.25, pelvis=at(-0.3, 1.5)) | {"turn": 250}, posing(0.25, pelvis=at(-0.5, 0.8)) | {"turn": 360},
    name="backflip",
)  # fmt: skip
