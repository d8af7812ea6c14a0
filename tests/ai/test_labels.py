import re
from itertools import combinations

import pytest

from game.ai.explain.labels import in_words
from game.ai.learner.perception import FEATURE_NUMBER, FEATURES, VALUES


@pytest.mark.parametrize("feature", FEATURES)
def test_every_branch_is_one_short_plain_phrase(feature):
    for low, high in combinations(range(VALUES + 1), 2):
        words = in_words([(FEATURE_NUMBER[feature], low, high)])
        assert len(words) <= 44, words
        assert words[0] == words[0].upper()
        assert not re.search(r"\bor\b|\bfoe\b|_|-\d", words), words


def test_a_branch_is_named_as_its_earlier_ones_have_narrowed_it():
    lanes = FEATURE_NUMBER["lane_offset"]
    assert in_words([(lanes, 0, 2)]) == "They are in a nearer lane"
    assert in_words([(lanes, 0, 2), (lanes, 1, VALUES)]) == "They are one lane nearer"
