"""Where a fighter's life is written up: after each match, and each time that it comes home."""

from collections.abc import Iterable
from datetime import date
from heapq import nlargest
from typing import Literal, NamedTuple

from game.career.belt_exams import next_exam, note_practice
from game.career.doors import open_doors
from game.career.drills import DrillMatch
from game.career.hints import blows_taken
from game.career.moments import keep_best
from game.career.trophies import award, deserved, feats_in, title_of
from game.career.weaknesses import cue_of
from game.career.wishes import review_wishes, wish_anew, words_for
from game.formats.fighter_4 import MOST_FLOORINGS
from game.match.live import LiveMatch
from game.pet.character import favourite_move, style_of
from game.pet.fighter import Fighter
from game.pet.record import Flooring
from game.pet.style import BEGINNER
from game.replay.recording import Recording

_FADING = 0.85  # of the count of a move's knockdowns is left after each round
_A_WEEK = 7


class News(NamedTuple):
    kind: Literal["greeting", "wish", "trophy", "door", "style"]
    words: str  # in the fighter's voice


def note_match(live: LiveMatch, today: date) -> None:
    """Once, as a match, a lesson or a drill ends, and after its stakes are settled."""
    for side, fighter in live.learners().items():
        if live.fixture.entries[1 - side].contestant.name != "dummy":
            _note_floorings(fighter, live.recordings, side)
            keep_best(fighter, [*live.recordings], side, today)
        for attempt in live.attempts if isinstance(live, DrillMatch) else ():
            fighter.life.first_time(f"drilled {attempt.cue}")
        review_wishes(fighter)
        award(fighter, (*feats_in(live, side, fighter), *deserved(fighter)), today)


def note_practice_in(live: LiveMatch) -> None:
    """After each round of a lesson, so that it can tell as soon as the fighter is ready for its exam."""
    entries = live.fixture.entries
    for side, fighter in live.learners().items():
        exam = next_exam(fighter)
        if (
            exam
            and exam.character is entries[1 - side].contestant.character
            and entries[side].mode != "puppet"
        ):
            note_practice(fighter, [result.decisions[side] for result in live.results])


def _note_floorings(fighter: Fighter, recordings: Iterable[Recording], side: int) -> None:
    times = {(each.move, each.cue): each.times for each in fighter.record.floorings}
    for recording in recordings:
        times = {key: _FADING * count for key, count in times.items()}
        for name, _, _, hit in blows_taken(recording, side):
            if name and hit.floors and not hit.juggle:
                times[name, cue_of(hit)] = times.get((name, cue_of(hit)), 0.0) + 1
    worst = nlargest(MOST_FLOORINGS, times, times.__getitem__)
    fighter.record.floorings = [Flooring(*key, round(times[key], 2)) for key in worst]


def come_home(fighter: Fighter, today: date) -> list[News]:
    """All that it has to tell, each thing once. Time away changes nothing but its greeting."""
    life, news = fighter.life, []
    if life.visited is None and not life.opened:
        news.append(News("greeting", "So this is home! I like it."))
    elif life.visited and life.visited < today:
        news.append(News("greeting", _greeting(fighter, (today - life.visited).days)))
    review_wishes(fighter)
    news += [News("wish", words_for(wish)) for wish in life.wishes if wish.met]
    # What it earned before it kept a diary goes on the shelf undated, and with no fuss.
    award(fighter, deserved(fighter), life.visited and today)
    for trophy in life.trophies:
        if trophy.day and not trophy.admired:
            news.append(News("trophy", f"A trophy for our shelf: {title_of(trophy)}!"))
        trophy.admired = True
    news += [News("door", words) for words in open_doors(fighter) if life.visited]
    if (style := style_of(fighter.record)) != life.known_as:
        if life.visited and style != BEGINNER:
            news.append(News("style", f"People have started to call me the {style}."))
        life.known_as = style
    wish_anew(fighter)
    life.visited = today
    return news


def _greeting(fighter: Fighter, days: int) -> str:
    favourite = favourite_move(fighter)
    if days == 1:
        return f"Good day! I dreamed of my {fighter.moves[favourite].name}." if favourite else "Good day!"
    if days < _A_WEEK:
        return f"You are back! I have been looking forward to this for {days} days."
    return "There you are! I had a lovely long rest, and I remember everything."
