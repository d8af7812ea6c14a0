"""The diary, with its doors, wishes, trophies and moments, and the next step."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from pathlib import Path
from random import Random

import pytest

from game.base.errors import GameError
from game.career.belt_exams import LADDER
from game.career.corner import corner_talk
from game.career.diary import come_home, note_match
from game.career.doors import can_meet, is_open
from game.career.line import heirlooms, line_of, take_pupil
from game.career.moments import film_of
from game.career.next_step import move_wanted, next_step, take_step
from game.career.trophies import story_of, title_of
from game.career.wishes import words_for
from game.formats.fighter_4 import FIRST_DOORS
from game.match.cast import CAST
from game.match.contestants import named, of_character, of_fighter, of_rival
from game.match.live import Entry, Fixture, LiveMatch
from game.moves.library import ENTRIES
from game.pet.fighter import newborn
from game.pet.look import Look
from game.pet.rating import Rating
from game.pet.record import Flooring
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.teaching import teach, unteach
from game.replay.recording import RecordingReader
from game.talk.orders import StandingOrder
from tests.scenarios import train, trial, twin

SAMPLES = Path(__file__).parents[1] / "samples"
DAY = date(2031, 5, 17)


def at_exam(number):
    fighter = newborn("Pip")
    fighter.exams, fighter.look = number, Look(belt=LADDER[number - 1].belt if number else "white")
    return fighter


def told(fighter, kind, day=DAY):
    return [news.words for news in come_home(fighter, day) if news.kind == kind]


@cache
def a_round():
    fighter = newborn("Pip")
    entries = (Entry(of_fighter(fighter), "coach", learns=True), Entry(of_character("rusher")))
    live = LiveMatch(Fixture(entries, 3, best_of=1))
    live.bout.play()
    live.finish_round()
    note_match(live, DAY)
    return fighter, live


def test_doors_open_once_and_an_older_save_has_them_all():
    fighter = newborn("Pip")
    assert not any(is_open(fighter, door) for door in ("moves", "fight", "league"))
    assert (can_meet(fighter, "random"), can_meet(fighter, "tiger")) == (True, False)
    assert told(fighter, "greeting") == ["So this is home! I like it."]
    move_id = teach(fighter, ENTRIES["mule kick"].move)
    assert len(told(fighter, "door")) == 1
    unteach(fighter, move_id)
    assert is_open(fighter, "moves")
    old = decode_fighter((SAMPLES / "fighter-3.json").read_bytes())
    assert all(is_open(old, door) for door in FIRST_DOORS)
    assert can_meet(old, "tiger")
    assert come_home(old, DAY) == []


def test_time_away_brings_a_greeting_and_changes_nothing_else():
    fighter = at_exam(3)
    come_home(fighter, DAY)
    before = encode_fighter(fighter)
    assert told(fighter, "greeting") == told(fighter, "greeting", DAY - timedelta(3)) == []
    assert len(come_home(fighter, DAY + timedelta(400))) == 1
    fighter.life.visited = DAY
    assert encode_fighter(fighter) == before


def test_a_rematch_is_wished_for_and_enjoyed_once():
    fighter = at_exam(3)
    fighter.record.meet("rusher", False)
    come_home(fighter, DAY)
    assert words_for(fighter.life.wishes[0]) == "I want a rematch with Brother Bull."
    for _ in range(2):
        assert told(fighter, "wish") == []
        fighter.record.meet("rusher", True)
    assert told(fighter, "wish") == ["I beat Brother Bull! I knew I could."]
    assert (told(fighter, "wish"), fighter.life.wishes_met) == ([], 1)


def test_the_list_of_moves_says_how_to_meet_a_wish_until_it_is_met():
    fighter = at_exam(1)
    move_id = teach(fighter, ENTRIES["mule kick"].move)
    come_home(fighter, DAY)
    assert "press Signature" in move_wanted(fighter)
    fighter.signature = move_id
    assert move_wanted(fighter) == ""
    assert told(fighter, "wish") == ["A signature that is really mine!"]


def test_with_nothing_else_to_wish_for_it_would_meet_its_oldest_rival_again():
    fighter = at_exam(2)
    for key in ("novice", "random"):
        fighter.record.meet(key, True)
    come_home(fighter, DAY)
    assert [(wish.kind, wish.about) for wish in fighter.life.wishes] == [("rematch", "novice")]


def test_it_wishes_for_an_answer_and_for_more_of_what_it_loves():
    fighter = at_exam(1)
    fighter.record.floorings, fighter.record.landed = [Flooring("sweep", "kicks", 5)], {"high kick": 9}
    come_home(fighter, DAY)
    assert [wish.kind for wish in fighter.life.wishes] == ["answer", "new kick"]
    fighter.brain.orders.give(StandingOrder("when", "jump", "kicks"), fighter.repertoire())
    teach(fighter, ENTRIES["rising dragon"].move)
    assert told(fighter, "wish") == ["Let them try that sweep now!"]
    teach(fighter, ENTRIES["mule kick"].move)
    assert told(fighter, "wish") == ["A new kick! Thank you!"]
    unteach(fighter, fighter.repertoire().id_of(fighter.life.wishes[0].about))  # which it wished to land
    assert told(fighter, "wish") == []


def test_trophies_are_announced_once_and_all_have_words():
    fighter = at_exam(0)
    come_home(fighter, DAY)
    fighter.exams, fighter.look, fighter.record.wins = len(LADDER), Look(belt="black"), 1000
    fighter.life.places, fighter.life.wishes_met, fighter.life.challengers_beaten = [3, 1], 3, 7
    assert len(told(fighter, "trophy")) == len(fighter.life.trophies) == 18
    assert told(fighter, "trophy") == []
    assert all(len(story_of(each)) > len(" 17 May 2031.") for each in fighter.life.trophies)
    assert "Champion of season 2" in map(title_of, fighter.life.trophies)


def test_a_best_moment_travels_in_the_save_and_shows_the_real_blow():
    fighter, live = a_round()
    (moment,) = decode_fighter(encode_fighter(fighter)).life.moments
    clip, pick = film_of(moment)
    assert (pick.side, pick.moves[-1], moment.foe) == (0, moment.move, "Brother Bull")
    blow = next(hit for tick, hit in clip.hits if tick == pick.peak_tick)
    tick = next(tick for tick, hit in live.recordings[0].hits if hit == blow)
    shown = RecordingReader(clip).frame(pick.peak_tick).puppets
    assert shown == RecordingReader(live.recordings[0]).frame(tick).puppets
    moment.replay = moment.replay[:-9]
    with pytest.raises(GameError, match="cannot be shown"):
        film_of(moment)


def test_the_corner_tells_of_the_real_round_and_offers_orders_that_can_be_given():
    fighter, live = a_round()
    corner, copy = corner_talk(live, 0), twin(of_fighter(fighter)).fighter
    begun = [{each.name for _, each in live.recordings[0].began if each.side == side} for side in (0, 1)]
    assert corner.worked.removeprefix("Its ").partition(" landed")[0] in begun[0]
    assert corner.hurt.removeprefix("Their ").partition(" landed")[0] in begun[1]
    assert 0 < len(corner.orders) <= 3
    for order in corner.orders:
        copy.brain.orders.give(order, copy.repertoire())
    assert fighter.record.floorings


def test_the_next_step_leads_through_an_exams_needs_and_then_past_the_black_belt():
    fighter = at_exam(6)
    fighter.life.wishes_met, repertoire = 99, fighter.repertoire

    def step():
        return next_step(fighter, DAY)

    assert step().kind == "build"
    assert "an attack of your own" in move_wanted(fighter)
    teach(fighter, ENTRIES["mule kick"].move)
    fighter.brain.orders.give(StandingOrder("more", "sweep"), repertoire())
    assert (step().kind, step().order.kind) == ("take back", "more")
    take_step(fighter, step())  # and the player keeps it
    assert (step().kind, step().rival) == ("practise", "expert")
    fighter.life.practice = {"one-twos": 1}
    assert step().order == StandingOrder("after", "Mule kick", first="punch")
    fighter.brain.orders.give(step().order, repertoire())
    for _ in range(2):
        assert step().kind == "practise"
        take_step(fighter, step())
    assert step().kind == "exam"
    fighter.life.lessons, fighter.life.practice = 0, {"one-twos": 9}
    assert step().kind == "fast training"
    fighter.record.rating = Rating(1500, 50)
    assert step().kind == "exam"
    fighter.exams = len(LADDER)
    assert step().kind == "league"


@pytest.mark.parametrize("key", [key for key in CAST if CAST[key].signature])
def test_a_character_spends_its_chi_on_its_own_signature(key, store):
    character = named(CAST[key].name.upper(), store)
    assert character.title == of_rival(key).title == CAST[key].name
    live = LiveMatch(Fixture((Entry(character), Entry(of_rival("dummy"))), 0))
    view = replace(live.bout.round.view(0), chi=1.0, distance=0.9)
    assert character.seat(Random(0)).driver.choose(view) == character.repertoire.signature != "uppercut"
    trial(character, "rusher", 1, 0, seconds=2)


def test_old_shell_keeps_a_block_up_for_long_enough_to_be_thrown():
    fighter = newborn("Pip")
    live = LiveMatch(Fixture((Entry(of_fighter(fighter)), Entry(of_character("turtle"))), 0))
    view, driver = replace(live.bout.round.view(1), distance=0.9), live.seats[1].driver
    orders = [driver.choose(replace(view, time=0.35 * turn)) for turn in range(60)]
    spells = [len([*run]) for order, run in groupby(orders) if order == "high block"]
    assert sum(each >= 4 for each in spells) >= 3
    assert {"jab", "cross", "front kick"} & {*orders}


def test_a_pupil_inherits_what_is_chosen_and_is_told_what_its_elder_knows(store):
    elder = store.adopt(decode_fighter((SAMPLES / "fighter-3.json").read_bytes()))
    with pytest.raises(GameError, match="black belt"):
        take_pupil(store, elder, "Kit", [], [])
    elder.exams, elder.brain.orders.held[:] = len(LADDER), []
    kept, left = (teach(elder, ENTRIES[name].move) for name in ("mule kick", "flying knee"))
    elder.signature = kept
    for move_id in (kept, left):
        elder.brain.orders.give(StandingOrder("more", elder.moves[move_id].name), elder.repertoire())
    pupil = take_pupil(store, elder, "Kit", [kept], heirlooms(elder)[1], Look(belt="black"))
    assert heirlooms(store.load("Kit")) == ({kept: elder.moves[kept]}, [StandingOrder("more", "Mule kick")])
    assert (pupil.signature, pupil.look.belt, next_step(pupil, DAY).rival) == (kept, "white", elder.name)
    assert line_of(store, pupil) == line_of(store, store.load(elder.name))
    outsider = twin(of_fighter(pupil)).fighter
    outsider.name = "Somebody else"
    for fighter in (pupil, outsider):
        train(of_fighter(fighter), [of_fighter(elder)], 1, 0, seconds=3)
    tries = [sum(each.count for each in it.brain.tree.estimates.values()) for it in (pupil, outsider)]
    assert tries[0] > tries[1] + 20
