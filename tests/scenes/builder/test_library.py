import sys
import textwrap

import pygame
import pytest
from PIL import Image

from game.moves.file import move_code, move_from_code, read_move
from game.moves.library import ENTRIES
from game.moves.stance import PRESETS
from game.pet.slots import SLOTS, STARTER_SLOTS
from game.pet.teaching import slot_of
from game.scenes.common.routes import ToHome, ToLibrary, ToLibraryMove, ToMoves, ToTitle
from tests.scenes.fights import on_the_strings
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player

MULE = ENTRIES["mule kick"].move
QUOTED = "look!\n" + textwrap.indent(textwrap.fill(move_code(MULE), 50), "> ")


def pause(player):
    """Or the next press would be taken for mashing. Long frames are cheaper than many."""
    for _ in range(13):
        player.app.frame(0.05)


def paste(player, text):
    pygame.scrap.put_text(text)
    pause(player)
    player.tap("v", mod=pygame.KMOD_LCTRL)


def notice(player):
    return player.app.services.notices.showing


@pytest.fixture
def finishing(store):
    player = Player(store, ToLibraryMove(store.create("Pip"), "Mule kick"))
    player.click("Learn it")
    return player


def test_by_pad_a_move_is_found_renamed_made_the_signature_and_swapped_onto_a_button(store):
    player = Player(store, ToLibrary(store.create("Pip")))
    pad = VirtualPad(player)
    for presses in (
        "up right a", "down right a a",  # the spins, the second of them, and Learn it
        "left up up a", "up up a", "right a left a b",  # the signature, the name, and two letters
        "left up up up a", "left left left left left left a right a", "a",  # the key, a swap, and Teach it
    ):  # fmt: skip
        pad.tap(*presses.split())
        pause(player)
    pip = store.load("Pip")
    assert pip.moves["own 1"].waypoints == ENTRIES["butterfly kick"].move.waypoints
    assert (pip.moves["own 1"].name, pip.signature) == ("Ba", "own 1")
    assert (slot_of(pip, "own 1"), slot_of(pip, "jab")) == ("1", "7")


def test_a_move_learned_as_it_is_changes_no_other_key_nor_the_signature(finishing, store):
    finishing.tap("enter")
    pip = store.load("Pip")
    assert (pip.moves["own 1"], pip.signature) == (MULE, "uppercut")
    assert pip.slots == STARTER_SLOTS | {"7": "own 1"}


def test_any_key_that_cannot_be_bound_says_so_and_two_taps_can(finishing):
    scene = finishing.scene
    finishing.tap("tab", "enter")
    for key, printed in (("space", "Space"), ("q", "Q"), ("f5", "F5")):
        finishing.tap(key)
        assert scene.board.refusal.startswith(f"{printed} is not a move key")
    finishing.tap("a", "a", "x")
    assert (scene.board, scene.slot) == (None, "back back 8")


def test_by_mouse_any_slot_is_taken(finishing, store):
    finishing.click_at(finishing.scene.menu.buttons[0].area.center)
    finishing.click_at(finishing.scene.menu.buttons[SLOTS.index("forward 1")].area.center)
    finishing.click("Teach it!")
    assert store.load("Pip").slots["forward 1"] == "own 1"


def test_a_remix_opens_in_the_builder_and_a_stance_is_taken_up(store):
    player = Player(store, ToLibrary(store.create("Pip")))
    player.click("Stances")
    player.click_at(player.scene.menu.buttons[-4].area.center)
    assert store.load("Pip").stance == PRESETS["Crane"]
    player.click("Spins")
    player.click_at(player.scene.menu.buttons[-4].area.center)
    player.click("Remix it")
    assert player.scene.workshop.draft.sketch.waypoints == MULE.waypoints


def test_one_press_copies_a_code_and_one_saves_a_gif_whose_folder_opens(store):
    pip = store.create("Pip")
    player = Player(store, ToMoves(pip))
    player.click("Share code")
    assert move_from_code(pygame.scrap.get_text()) == pip.moves["jab"]
    player.tap("enter")
    player.click("Export")
    player.tap("right", "enter")
    player.click("Save GIF")
    player.wait_for(lambda: notice(player))
    player.take_it_in()
    player.click_at(player.app.services.notices.menu.buttons[1].area.center)
    folders = (store.home / "moves", store.home / "clips")
    assert player.opened == [
        (str(each) if sys.platform == "win32" else each.as_uri()).encode() for each in folders
    ]
    with Image.open(store.home / "clips" / "jab.gif") as gif:
        assert gif.n_frames > 10


@pytest.mark.parametrize("at_home", [True, False])
def test_a_quoted_code_is_pasted_and_learned(store, at_home):
    pip = store.create("Pip")
    player = Player(store, ToHome(pip) if at_home else ToTitle())
    paste(player, QUOTED)
    if not at_home:
        player.click("Pip")
    player.tap("enter")
    assert store.load("Pip").moves["own 1"] == MULE


@pytest.mark.parametrize("busy", ["fighting", "paused", "naming a move"])
def test_a_code_pasted_in_the_middle_of_something_is_kept_for_later(finishing, store, busy):
    player = finishing if busy == "naming a move" else on_the_strings(finishing)
    player.tap(*["esc"] * (busy == "paused"))
    scene = player.scene
    paste(player, QUOTED)
    assert player.scene is scene
    assert "kept for later" in notice(player)
    assert list(map(read_move, (store.home / "moves").iterdir())) == [MULE]


@pytest.mark.parametrize(("text", "words"), [(QUOTED[:-9], "cut short"), ("hello", "move code first")])
def test_a_bad_paste_is_explained(store, text, words):
    player = Player(store, ToMoves(store.create("Pip")))
    paste(player, text)
    assert words in notice(player)
