"""Brawls to arrange and play. The benchmarks measure these same ones."""

from game.fight.round import Round
from game.fight.setup import Setup, Terms
from game.match.brawling import Brawling
from game.match.contestants import of_fighter, of_rival
from game.match.roster import GUESTS
from game.moves.repertoire import starter_repertoire
from game.pet.save_file import decode_fighter

TWO_A_SIDE, FREE_FOR_ALL = (0, 0, 1, 1), (0, 1, 2, 3)
# For two a side: each seat's place and lane.
ONE_FOE_FAR_OFF = {"places": (-2.8, -0.7, -1.7, 3.0), "lanes": (0, 0, 0, 2)}
DUELS_FAR_APART = {"places": (-2.6, 1.5, -1.5, 2.6), "lanes": (0, 2, 0, 2)}
DUELS_TWO_LANES_APART = {"places": (-0.55, -0.55, 0.55, 0.55), "lanes": (0, 2, 0, 2)}
DUELS_SIDE_BY_SIDE = {"places": (-1.5, 0.4, -0.4, 1.5), "lanes": (0, 1, 0, 1)}


def guest(number):
    files = sorted(GUESTS.glob("*.json"))
    return of_fighter(decode_fighter(files[number % len(files)].read_bytes()))


def arranged(*seats, **setup):
    """A round of fighters who are each given as a team, a place and a lane."""
    teams, places, lanes = zip(*seats, strict=True)
    setup = {"terms": tuple(map(Terms, teams)), "refereed": False} | setup
    return Round([starter_repertoire()] * len(seats), Setup(places=places, lanes=lanes, **setup))


def brawling(contestants, teams, seed=0, plans=(), recorded=False, **setup):
    """One contestant or rival's name takes every seat."""
    contestants = contestants if isinstance(contestants, list) else [contestants] * len(teams)
    contestants = [of_rival(each) if isinstance(each, str) else each for each in contestants]
    setup = {"terms": tuple(map(Terms, teams))} | setup
    return Brawling(contestants, Setup(**setup), seed, plans, recorded)


def helplessness(bout, side):
    """One seat's longest stretch out of control, in ticks, and the share of the round that it spent so."""
    performer, longest, total = bout.round.corners[side].performer, 0, 0
    while not bout.over:
        bout.step()
        longest, total = max(longest, performer.helpless_ticks), total + bool(performer.footing)
    return longest, total / bout.round.tick
