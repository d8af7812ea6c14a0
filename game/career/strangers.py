"""Fighters that the game makes up, each from a school: a way of fighting, as orders and kinds of move.

Raising one from birth would take a minute. So each starts from the tree of one graduate, raised by
scripts/graduate.py, and goes its own way from there.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from game.ai.learner.qtree import Estimate
from game.base.paths import ASSETS
from game.formats.kinds import FIGHTER
from game.lab.improvising import improvised
from game.lab.invention import Manner
from game.moves.stance import PRESETS
from game.pet.character import style_of
from game.pet.fighter import Fighter
from game.pet.life import Life
from game.pet.look import FACES, HEADGEARS, SILKS, TIMBERS, Look
from game.pet.record import Record
from game.pet.save_file import decode_fighter
from game.pet.teaching import bind, free_slot, teach
from game.talk.orders import FoeCue, StandingOrder

GRADUATE_FILE = ASSETS / "masters" / "graduate.json"
_HUNCH = 6.0  # tries that what it knows of a move's parent is worth
_FIRST_NAMES = (
    "Ember", "Flint", "Juniper", "Quill", "Ripple", "Saffron", "Thistle", "Comet", "Ginger", "Indigo",
    "Jasper", "Lark", "Mochi", "Nettle", "Onyx", "Pebble", "Radish", "Sable", "Tansy", "Umber", "Velvet",
    "Wren", "Yarrow", "Zephyr", "Acorn", "Bramble", "Cinder", "Dumpling", "Echo", "Fennel", "Hazel", "Lychee",
)  # fmt: skip


class School(NamedTuple):
    about: str
    nicknames: tuple[str, ...]
    stance: str
    moves: tuple[tuple[str, Manner], ...]  # what each grows from, and into. The first is its signature
    orders: tuple[StandingOrder, ...]


def _when(cue: FoeCue, move: str) -> StandingOrder:
    return StandingOrder("when", move, cue)


_FISTS, _FEET = StandingOrder("less", "kick"), StandingOrder("less", "punch")
SCHOOLS = {
    "fist": School(
        "Trusts only its fists", ("Iron", "Knuckle", "Hammer"), "Boxer",
        (("cross", "plain"), ("hook", "spin")), (StandingOrder("never", "kick"),),
    ),
    "heel": School(
        "Kicks, and kicks again", ("Tall", "Lofty", "Stilts"), "Snake",
        (("front kick", "plain"), ("high kick", "spin")),
        (StandingOrder("never", "punch"), StandingOrder("less", "throw")),
    ),
    "root": School(
        "Goes for the legs", ("Low", "Muddy", "Creeping"), "Horse",
        (("sweep", "plain"), ("sweep", "spin")), (StandingOrder("aim", aim="legs"),),
    ),
    "bear": School(
        "Wants to pick you up", ("Big", "Hugging", "Heavy"), "Horse",
        (("throw", "throw"), ("uppercut", "plain")), (_when("blocks", "throw"), _FISTS),
    ),
    "wall": School(
        "Blocks first, and asks later", ("Stone", "Patient", "Stubborn"), "Boxer",
        (("jab", "plain"), ("throw", "throw")), (StandingOrder("more", "block"), _when("kicks", "low block")),
    ),
    "wheel": School(
        "Is happiest upside down", ("Flying", "Tumbling", "Giddy"), "Tiger",
        (("high kick", "flip"), ("front kick", "flip")), (_FEET,),
    ),
    "wind": School(
        "Never stops spinning", ("Whirling", "Windy", "Twisty"), "Master",
        (("front kick", "spin"), ("cross", "spin")), (StandingOrder("less", "block"),),
    ),
    "eel": School(
        "Hits, and slips away", ("Slippery", "Sly", "Misty"), "Snake",
        (("hook", "plain"), ("jab", "plain")),
        (StandingOrder("after", "step far", first="kick"),
         StandingOrder("after", "step near", first="punch")),
    ),
    "hawk": School(
        "Goes for the head", ("Sharp", "Hungry", "Keen"), "Tiger",
        (("high kick", "plain"), ("cross", "plain")), (StandingOrder("aim", aim="head"),),
    ),
    "heron": School(
        "Keeps you at a leg's length", ("Distant", "Quiet", "Silver"), "Crane",
        (("front kick", "plain"), ("sweep", "spin")), (_when("gets close", "front kick"), _FEET),
    ),
    "drum": School(
        "Strikes in pairs", ("Double", "Rattling", "Busy"), "Boxer",
        (("uppercut", "plain"), ("front kick", "spin")),
        (StandingOrder("after", "cross", first="jab"), _FISTS),
    ),
}  # fmt: skip


def stranger(school: str, seed: str, taken: Collection[str] = ()) -> Fighter:
    """The same for the same seed. It shares no part of its name with those that are taken."""
    rng, ways = Random(seed), SCHOOLS[school]
    fighter = FIGHTER.read(GRADUATE_FILE, decode_fighter)
    used = {word for name in taken for word in name.split()}
    names = [name for name in _FIRST_NAMES if name not in used] or _FIRST_NAMES
    fighter.name = f"{rng.choice(ways.nicknames)} {rng.choice(names)}"
    fighter.look = Look(
        rng.choice(SILKS), rng.choice(HEADGEARS), rng.choice(FACES), rng.choice(TIMBERS), "black",
        rng.choice(SILKS),
    )  # fmt: skip
    fighter.record, fighter.life = Record(rating=fighter.record.rating), Life(school=school)
    fighter.stance = dict(PRESETS[ways.stance])
    own = [_invent(fighter, parent, manner, rng) for parent, manner in ways.moves]
    fighter.signature = own[0]
    for order in (StandingOrder("more", fighter.moves[own[0]].name), *ways.orders):
        fighter.brain.orders.give(order, fighter.repertoire())
    return fighter


def _invent(fighter: Fighter, parent: str, manner: Manner, rng: Random) -> str:
    """It expects of the new move what its parent has done, until it finds out better."""
    names = {move.name for move in fighter.moves.values()}
    move_id = teach(fighter, improvised(fighter.moves[parent], manner, fighter.stance, names, rng))
    bind(fighter, move_id, free_slot(fighter))
    for node in fighter.brain.tree.walk():
        if known := node.estimates.get(parent):
            node.estimates[move_id] = Estimate(min(known.count, _HUNCH), known.value, known.strike)
    return move_id


def about(fighter: Fighter) -> str:
    school = SCHOOLS.get(fighter.life.school)
    return school.about if school else "A friend's fighter"


def epithet_of(fighter: Fighter) -> str:
    """To go under its name. One that was made up has no style until it has fought."""
    return (
        about(fighter)
        if fighter.life.school and not fighter.record.rounds
        else f"the {style_of(fighter.record)}"
    )
