import pytest

from scripts.pins import FIGHTS, hash_of, pinned, this_platform
from scripts.rebuild import stale


@pytest.mark.parametrize("name", FIGHTS)
def test_a_pinned_fight_is_unchanged(name):
    """On another platform it can only be held to repeating itself."""
    pins, fight = pinned(), FIGHTS[name]
    expected = pins.hashes[name] if pins.platform == this_platform() else hash_of(fight)
    assert hash_of(fight) == expected, "If the change is meant, run: python -m scripts.rebuild"


def test_nothing_was_made_under_other_rules():
    assert stale() == [], "Run: python -m scripts.rebuild"
