"""What stands on the shelves of a fighter's dojo, and what earns each."""

from collections.abc import Iterable, Iterator
from datetime import date

from game.ai.all_rivals import MASTERS
from game.career.belt_exams import LADDER
from game.formats.fighter_4 import MOST_TROPHIES
from game.match.cast import CAST
from game.match.live import LiveMatch
from game.pet.fighter import Fighter
from game.pet.life import Trophy
from game.pet.look import BELTS
from game.pet.rating import chance_against

_ROUNDS, _WISHES, _CHALLENGERS = (100, 1000), (3, 10, 30), (1, 7, 30, 100)
_LONG_ODDS = 0.25  # of winning a round
_FEATS = {
    "First win": "It won a round.",
    "Untouched": "It won a round without losing a point.",
    "Comeback": "It lost the first round, and won the match.",
    "Juggler": "It hit a foe twice in one flight.",
    "Giant killer": "It beat a much stronger fighter.",
    **{f"{rounds:,} rounds": f"It has fought {rounds:,} rounds." for rounds in _ROUNDS},
}


def title_of(trophy: Trophy) -> str:
    about = trophy.about
    return {
        "belt": f"{about.capitalize()} belt",
        "master": f"{CAST[about].name if about in CAST else about}'s bow",
        "wishes": f"{about} wishes",
        "league": f"Champion of season {about}",
        "challenger": "First challenger" if about == "1" else f"{about} challengers",
        "pupil": f"Master of {about}",
    }.get(trophy.kind, about)


def story_of(trophy: Trophy) -> str:
    about, day = trophy.about, trophy.day
    examiners: dict[str, str] = {exam.belt: exam.character.name for exam in LADDER}  # the last of each belt
    story = {
        "belt": f"Tied on by {examiners.get(about, 'a master')}.",
        "master": f'"{CAST[about].concession}"' if about in CAST else "",
        "wishes": f"You made {about} of its wishes come true.",
        "league": "It finished top of the league.",
        "challenger": "It beat the challenger of the day" + ("." if about == "1" else f" on {about} days."),
        "pupil": f"It took {about} as its pupil.",
    }.get(trophy.kind, _FEATS.get(about, ""))
    return f"{story} {day.day} {day:%B %Y}." if day else story


def award(fighter: Fighter, trophies: Iterable[Trophy], day: date | None) -> None:
    """Those that it lacks."""
    shelf = fighter.life.trophies
    for trophy in trophies:
        if len(shelf) < MOST_TROPHIES and all(
            (each.kind, each.about) != (trophy.kind, trophy.about) for each in shelf
        ):
            shelf.append(Trophy(trophy.kind, trophy.about, day))


def deserved(fighter: Fighter) -> Iterator[Trophy]:
    """All that its save shows it to have earned, however and whenever it did."""
    record, life = fighter.record, fighter.life
    if record.wins:
        yield Trophy("feat", "First win")
    yield from (Trophy("belt", belt) for belt in BELTS[1 : BELTS.index(fighter.look.belt) + 1])
    yield from (
        Trophy("master", each.examiner) for each in LADDER[: fighter.exams] if each.examiner in MASTERS
    )
    yield from (Trophy("feat", f"{rounds:,} rounds") for rounds in _ROUNDS if record.rounds >= rounds)
    yield from (Trophy("wishes", str(count)) for count in _WISHES if life.wishes_met >= count)
    yield from (Trophy("challenger", str(each)) for each in _CHALLENGERS if life.challengers_beaten >= each)
    yield from (Trophy("league", str(season)) for season, place in enumerate(life.places, 1) if place == 1)
    yield from (Trophy("pupil", pupil.name) for pupil in life.pupils)


def feats_in(live: LiveMatch, side: int, fighter: Fighter) -> Iterator[Trophy]:
    """In a duel. The dummy lets anybody do anything."""
    foe = live.fixture.entries[1 - side].contestant.as_foe
    if not (foe and foe.rating and live.rounds):
        return
    won = live.over and live.winner == side
    feats = {
        "Untouched": any(each.winner == side and each.scores[1 - side] <= 0 for each in live.rounds),
        "Comeback": won and live.rounds[0].winner == 1 - side,
        "Juggler": any(
            hit.side == side and hit.juggle > 1 for each in live.recordings for _, hit in each.hits
        ),
        "Giant killer": won and chance_against(fighter.record, foe.rating.level) < _LONG_ODDS,
    }
    yield from (Trophy("feat", name) for name, done in feats.items() if done)
