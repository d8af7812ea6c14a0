import pygame
import pytest

from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.moves.library import ENTRIES
from game.pet.teaching import bind, free_slot, teach
from game.scenes.common.routes import ToFight, ToTitle
from tests.scenes.fights import doing
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    pip = store.create("Pip")
    for name in ("mule kick", "whirlwind", "polite bow"):
        bind(pip, teach(pip, ENTRIES[name].move), free_slot(pip))
    fixture = Fixture((Entry(of_fighter(pip), "puppet"), Entry(of_rival("dummy"))), 0)
    player = Player(store, ToFight(fixture, ToTitle()))
    while not player.scene.fighting:
        player.wait()
    return player


@pytest.mark.parametrize(
    ("keys", "move"), [("z", "Mule kick"), ("x", "Whirlwind"), ("ddr", "Polite bow"), ("adr", "jab")]
)
def test_moves_of_its_own_are_on_the_spare_buttons_and_then_on_two_taps(player, keys, move):
    player.tap(*keys)
    player.wait(0.1)
    assert doing(player) == move


def test_a_walk_that_began_with_two_taps_is_only_a_walk(player):
    player.tap("d")
    player.hold("d")
    player.wait(0.4)
    player.tap("r")
    player.wait(0.1)
    assert doing(player) == "jab"


def test_the_right_stick_is_the_spare_buttons(player):
    VirtualPad(player).push(pygame.CONTROLLER_AXIS_RIGHTY, -1)
    player.wait(0.1)
    assert doing(player) == "Mule kick"
