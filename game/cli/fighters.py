"""Making, listing, describing and instructing fighters."""

from argparse import Namespace

from game.ai.explain.habits import habits_of
from game.ai.explain.replies import reply_to, what_it_replaced
from game.ai.explain.summary import maxims_of, taught_maxims
from game.ai.learner.remarks import Ordered
from game.ai.learner.timing import too_slow
from game.base.errors import GameError
from game.base.files import write_atomically
from game.base.grammar import counted, with_article
from game.cli.output import Answer
from game.pet.character import style_of
from game.pet.rating import rating_of
from game.pet.record import Record
from game.pet.save_file import encode_fighter, read_fighter
from game.pet.store import Store
from game.pet.teaching import phrasebook_of
from game.settings import SettingsFile
from game.talk.sentences import order_in


def new(options: Namespace, store: Store) -> Answer:
    """Make a fighter."""
    return Answer([f"{store.create(options.name).name} is ready to learn."])


def list_all(options: Namespace, store: Store) -> Answer:
    """List your fighters."""
    summaries = store.summaries() if store.stems() else []  # `stems` fails if the folder cannot be read
    fighters = [
        {"name": each.name, "rounds": each.record.rounds, "wins": each.record.wins} for each in summaries
    ]
    lines = [_wins_of(each.name, each.record) for each in summaries]
    return Answer(lines or ["No fighters yet. Make one with `kungfu new NAME`."], {"fighters": fighters})


def _wins_of(name: str, record: Record) -> str:
    return f"{name}: won {record.wins:,} of {counted(record.rounds, 'round')}"


def show(options: Namespace, store: Store) -> Answer:
    """Describe a fighter."""
    fighter = store.load(options.name)
    brain, repertoire = fighter.brain, fighter.repertoire()
    record, signature = fighter.record, repertoire.signature
    slot_of = {move_id: slot for slot, move_id in fighter.slots.items()}
    moves = [
        {"name": move.name, "kind": move.kind, "slot": slot_of.get(key), "uses": record.uses.get(key, 0)}
        for key, move in fighter.moves.items()
    ]
    lines = [
        f"{_wins_of(fighter.name, record)}, and drew {record.draws:,}",
        f"Rated {rating_of(record)}. A {style_of(record)}, with {with_article(fighter.look.belt)} belt.",
        f"Tells {counted(brain.nodes, 'situation')} apart.",
        f"Signature move: {fighter.moves[signature].name if signature else 'none, for it has no attack'}",
        "",
    ]
    for place, chances in habits_of(brain, repertoire).items():
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:3]
        shares = (f"{fighter.moves[each].name} {chances[each]:.0%}" for each in likeliest)
        lines.append(f"{place.words}: {', '.join(shares)}")
    found = (each for each in maxims_of(brain, repertoire) if each.source == "found out")
    rules = [each.in_full for each in (*taught_maxims(brain, repertoire), *found)]
    lines += ["", *rules] if rules else []
    lines += ["", f"{'Move':<24} {'Kind':<9} {'Slot':<10} Uses"]
    lines += [
        f"{move['name']:<24} {move['kind']:<9} {move['slot'] or '-':<10} {move['uses']}" for move in moves
    ]
    document = {
        "name": fighter.name,
        "rounds": record.rounds,
        "wins": record.wins,
        "losses": record.losses,
        "draws": record.draws,
        "rating": rating_of(record),
        "style": style_of(record),
        "belt": fighter.look.belt,
        "rivals": [
            {"name": key, "wins": each.wins, "losses": each.losses, "draws": each.draws}
            for key, each in record.rivals.items()
        ],
        "signature": signature and fighter.moves[signature].name,
        "moves": moves,
        "orders": [held.as_order(repertoire).as_data() for held in brain.orders.held],
        "brain": {"nodes": brain.nodes},
    }
    return Answer(lines, document)


def tell(options: Namespace, store: Store) -> Answer:
    """Give a fighter an order, such as "when he kicks, low block"."""
    fighter = store.load(options.name)
    repertoire, words = fighter.repertoire(), SettingsFile(store.home, store.tell).settings.words
    order = order_in(options.sentence, phrasebook_of(fighter, words))
    remark = Ordered(order, tuple(fighter.brain.orders.give(order, repertoire)), too_slow(order, repertoire))
    store.save(fighter)
    lines = [f"{fighter.name}: {reply_to(remark, repertoire)}", what_it_replaced(remark)]
    document = {
        "order": order.as_data(),
        "replaced": [each.as_data() for each in remark.replaced],
        "too_slow": remark.too_slow,
    }
    return Answer([line for line in lines if line], document)


def export(options: Namespace, store: Store) -> Answer:
    """Write a whole fighter to one file, to give to a friend."""
    fighter = store.load(options.name)
    write_atomically(options.file, encode_fighter(fighter))
    return Answer([f"{fighter.name} is in {options.file}."])


def take_in(options: Namespace, store: Store) -> Answer:
    """Take in a fighter from a file. It never replaces one of yours."""
    fighter = read_fighter(options.file, options.name)
    if store.has(fighter.name):
        raise GameError(
            f"There is already a fighter called {fighter.name}. Give this one another name with --as."
        )
    return Answer([f"{store.adopt(fighter).name} has joined your dojo."])
