"""The commands that open a window. Only they pay for loading pygame."""

from argparse import Namespace

from game.cli.loading import loading
from game.cli.output import Answer
from game.match.contestants import named, of_fighter
from game.match.live import Entry, Fixture
from game.pet.store import Store


def play(options: Namespace, store: Store) -> Answer:
    with loading():
        from game.app import App
        from game.scenes.common.routes import ToTitle
        from game.scenes.title.title import TitleScene

    App(store, ToTitle(), TitleScene).run()
    return Answer()


def fight(options: Namespace, store: Store) -> Answer:
    """Open straight into a match, coaching A."""
    first, second = named(options.first, store), named(options.second, store)
    first = of_fighter(store.open(first.name)) if first.fighter else first
    mine = Entry(first, "coach", learns=True) if first.fighter else Entry(first)

    with loading():
        from game.app import App
        from game.scenes.common.routes import ToFight, ToTitle
        from game.scenes.fight.fight import FightScene

    App(store, ToFight(Fixture((mine, Entry(second)), options.seed), ToTitle()), FightScene).run()
    return Answer()
