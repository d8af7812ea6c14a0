"""Short ways into a fight, for tests of what the keys do there."""

from game.match.contestants import of_rival
from game.match.live import Entry, Fixture
from game.scenes.common.routes import ToFight, ToTitle


def on_the_strings(player, foe="dummy", **rules):
    fixture = Fixture((Entry(of_rival("novice"), "puppet"), Entry(of_rival(foe))), 0, **rules)
    player.scene.go(ToFight(fixture, ToTitle()))
    player.wait()
    player.look()
    while not player.scene.fighting:
        player.wait()
    return player


def doing(player, side=0):
    return player.scene.live.frame().puppets[side].move
