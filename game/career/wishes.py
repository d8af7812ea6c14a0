"""What a fighter wants, from its own record. A wish that is never met costs it nothing."""

from collections.abc import Iterator

from game.ai.explain.summary import taught_answer
from game.career.belt_exams import next_exam
from game.career.doors import Door, can_meet, is_open
from game.match.cast import CAST
from game.moves.families import family_of
from game.moves.starters import STARTER_NAMES
from game.pet.character import favourite_move
from game.pet.fighter import MOST_MOVES, Fighter
from game.pet.life import Wish
from game.pet.record import Meetings
from game.talk.orders import FoeCue

_AT_ONCE = 2
_REVENGE = 2  # rounds won, which is a match
_FLOORED = 3.0  # times lately
MASTERED = 4  # times landed lately, or in one lesson, for a move to feel its own
_ENOUGH_OF_A_KIND = 2  # moves of its own
_WORDS = {
    "rematch": ("I want a rematch with {}.", "I beat {}! I knew I could."),
    "answer": ("That {} keeps knocking me down. Teach me an answer!", "Let them try that {} now!"),
    "new kick": ("I love to kick. I wish I knew a new kick!", "A new kick! Thank you!"),
    "new punch": ("I love to punch. I wish I knew a new punch!", "A new punch! Thank you!"),
    "new throw": ("I love to throw. I wish I knew a new throw!", "A new throw! Thank you!"),
    "signature": ("I wish my signature move were one of our own.", "A signature that is really mine!"),
    "land": ("I want to get good at my {}.", "Did you see my {}? It works!"),
    "meet": ("I have never fought {}. May I?", "So that is {}! What a fighter."),
}


def words_for(wish: Wish) -> str:
    """In its own voice: the wanting or, once it is met, the gladness."""
    rival = CAST.get(wish.about or "") if wish.kind in ("rematch", "meet") else None
    return _WORDS[wish.kind][wish.met].format(rival.name if rival else wish.about)


def way_to(wish: Wish) -> tuple[Door, str | None, FoeCue | None]:
    """Where it can be met, with which rival, and at which cue."""
    if wish.kind in ("rematch", "meet"):
        return "fight", wish.about, None
    return "drills" if wish.kind == "answer" else "train" if wish.kind == "land" else "moves", None, wish.cue


def grant(fighter: Fighter, wish: Wish) -> None:
    if not wish.met:
        wish.met, fighter.life.wishes_met = True, fighter.life.wishes_met + 1
        fighter.take_to_heart(True)


def review_wishes(fighter: Fighter) -> None:
    """Marks those that are met, and drops those that no longer could be."""
    life = fighter.life
    verdicts = [(wish, wish.met or _is_met(wish, fighter)) for wish in life.wishes]
    for wish, met in verdicts:
        if met:
            grant(fighter, wish)
    life.wishes = [wish for wish, met in verdicts if met is not None]


def wish_anew(fighter: Fighter) -> None:
    """In place of those that are met. No two lead to the same place."""
    life = fighter.life
    done = {(wish.kind, wish.about) for wish in life.wishes if wish.met}
    life.wishes = [wish for wish in life.wishes if not wish.met]
    for wish in _longings(fighter):
        door = way_to(wish)[0]
        fresh = (wish.kind, wish.about) not in done and all(way_to(each)[0] != door for each in life.wishes)
        if (
            len(life.wishes) < _AT_ONCE
            and fresh
            and is_open(fighter, door)
            and _is_met(wish, fighter) is False
        ):
            life.wishes.append(wish)


def _longings(fighter: Fighter) -> Iterator[Wish]:
    """The keenest first. Its next examiner is left out, since it will be meeting that one anyway."""
    record, exam = fighter.record, next_exam(fighter)
    rivals = [
        key
        for key, character in CAST.items()
        if character.rating and can_meet(fighter, key) and not (exam and exam.examiner == key)
    ]
    for key in sorted(record.rivals.keys() & rivals, key=lambda key: (record.rivals[key].form, key)):
        if record.is_losing_to(key):
            yield Wish("rematch", key, mark=record.rivals[key].wins)
    yield from (Wish("answer", each.move, each.cue) for each in record.floorings if each.times >= _FLOORED)
    own = own_attacks(fighter)
    for move_id in own:
        if record.uses.get(move_id, 0) < 2 * MASTERED:
            yield Wish("land", fighter.moves[move_id].name)
    if own:
        yield Wish("signature")
    if (favourite := favourite_move(fighter)) and len(fighter.moves) < MOST_MOVES:
        for wish in (Wish("new kick"), Wish("new punch"), Wish("new throw")):
            wish.mark = sum(_novelty(fighter, each) == wish.kind for each in own)
            if _novelty(fighter, favourite) == wish.kind and wish.mark < _ENOUGH_OF_A_KIND:
                yield wish
    yield from (Wish("meet", key) for key in rivals if key not in record.rivals)
    # With nothing else to wish for, it would see how far it has come: the one met longest ago.
    yield from (Wish("rematch", key, mark=met.wins) for key, met in record.rivals.items() if key in rivals)


def _is_met(wish: Wish, fighter: Fighter) -> bool | None:
    """None if it never can be."""
    record, repertoire, own = fighter.record, fighter.repertoire(), own_attacks(fighter)
    match wish.kind:
        case "rematch" | "meet" if wish.about not in CAST:
            return None
        case "rematch":
            return record.rivals.get(wish.about or "", Meetings()).wins >= wish.mark + _REVENGE
        case "meet":
            return wish.about in record.rivals
        case "answer":
            return wish.cue and taught_answer(fighter.brain, repertoire, wish.cue) is not None
        case "signature":
            return repertoire.signature in own if own else None
        case "land":
            move_id = repertoire.id_of(wish.about or "")
            return record.landed.get(move_id, 0.0) >= MASTERED if move_id else None
    return sum(_novelty(fighter, each) == wish.kind for each in own) > wish.mark


def own_attacks(fighter: Fighter) -> list[str]:
    return [key for key, move in fighter.moves.items() if move.kind == "attack" and key not in STARTER_NAMES]


def _novelty(fighter: Fighter, move_id: str) -> str:
    """The kind of wish that a new move of this sort would meet."""
    routine = fighter.repertoire().routines[move_id]
    return f"new {'throw' if routine.throws else family_of(routine)}"
