import pytest

from scripts.pins import FIGHTS, hash_of, pinned, this_platform


@pytest.mark.parametrize("name", FIGHTS)
def test_a_pinned_fight_is_unchanged(name):
    """On another platform it can only be held to repeating itself."""
    pins, fight = pinned(), FIGHTS[name]
    expected = pins.hashes[name] if pins.platform == this_platform() else hash_of(fight)
    assert hash_of(fight) == expected, "If the change is meant, run: python -m scripts.pins"
