"""Whatever is added in one list is in the others too. Each failure names a step in docs/contributing.md."""

from itertools import combinations
from typing import get_args

import msgspec
import numpy as np
import pygame
import pytest

from game.ai.all_rivals import RIVALS
from game.ai.cue_book import CUE_BOOK
from game.ai.cue_reader import EYE_FILE, READINGS
from game.ai.explain.situations import SHOWINGS
from game.base.names import name_key
from game.fight.party import PARTY_RULES, PartyRule
from game.formats.kinds import FIGHTER, REPLAY, SETTINGS
from game.match.cast import CAST
from game.moves.library import ENTRIES
from game.moves.starters import STARTER_NAMES
from game.render.party import party_icon
from game.talk.orders import FOE_CUES
from game.talk.sentences import as_they_do
from game.talk.wordings.situations import CUES
from game.ui.menu import row, two_rows


def lists_of_words(kind):
    """Every closed list of words in a format's newest version."""

    def within(schema):
        if isinstance(schema, dict) and "enum" in schema:
            yield set(schema["enum"])
        elif isinstance(schema, dict | list):
            for each in schema.values() if isinstance(schema, dict) else schema:
                yield from within(each)

    return list(within(msgspec.json.schema(kind.versions[-1].shape)))


def test_a_cue_has_all_that_it_needs():
    assert set(CUES) == set(FOE_CUES), "Give it words in talk/wordings/situations.py"
    assert set(CUE_BOOK) == set(FOE_CUES), "Give it a row in ai/cue_book.py"
    assert {each.cue for each in SHOWINGS} >= set(FOE_CUES), "Give it a picture in ai/explain/situations.py"
    named = {move for each in CUE_BOOK.values() for way in (*each.ways, [each.answer]) for move in way}
    assert named <= set(STARTER_NAMES)


def test_a_cue_is_told_back_in_english():
    told = [as_they_do(cue) for cue in ("jumps", "punches", "crouches", "dodges", "backs off", "is down")]
    assert told == ["jump", "punch", "crouch", "dodge", "back off", "are down"]


def test_the_eye_has_been_taught_every_cue():
    with np.load(EYE_FILE) as layers:
        *_, biases = layers.values()
    assert len(biases) == len(READINGS), "Label it in scripts/cue_school/lessons.py, and run that"


def test_a_rival_has_a_character_with_a_signature_from_the_library():
    assert set(CAST) == set(RIVALS), "Give it a row in both ai/all_rivals.py and match/cast.py"
    assert {name_key(each.signature) for each in CAST.values() if each.signature} <= set(ENTRIES)


def test_a_party_rule_has_words_and_an_emblem():
    assert tuple(PARTY_RULES) == get_args(PartyRule), "Describe it in fight/party.py"
    for rule in PARTY_RULES:
        assert party_icon(rule, 40).paint(1).get_bounding_rect(), "Give it an emblem in render/party.py"


@pytest.mark.parametrize(
    ("kind", "words"),
    [(FIGHTER, FOE_CUES), (SETTINGS, tuple(PARTY_RULES)), (REPLAY, tuple(PARTY_RULES))],
    ids=["cues in a fighter", "party rules in settings", "party rules in a replay"],
)
def test_it_can_be_stored(kind, words):
    lists = [each for each in lists_of_words(kind) if words[0] in each]
    assert lists and all(each >= set(words) for each in lists), "Add a version, as docs/files.md says"


def test_every_party_rule_can_be_stored_at_once():
    for kind, holder in ((SETTINGS, "Rules"), (REPLAY, "Recording")):
        party = msgspec.json.schema(kind.versions[-1].shape)["$defs"][holder]["properties"]["party"]
        assert party["maxItems"] >= len(PARTY_RULES), "Make the list longer in the new version"


@pytest.mark.parametrize("count", range(1, 17))
def test_there_is_room_on_the_page_for_one_more(count):
    page, area = pygame.Rect(0, 0, 1280, 720), pygame.Rect(40, 160, 1200, 512)
    cells = two_rows(count, area, 12)
    for room, tiles in ((page, row(count, (232, 290), 118)), (area, [next(cells) for _ in range(count)])):
        assert all(map(room.contains, tiles))
        assert not any(first.colliderect(second) for first, second in combinations(tiles, 2))
