"""What a fighter says to its coach, and how each of its orders has worked out."""

from game.ai.learner.order_book import Held
from game.ai.learner.remarks import Answered, Credited, Hurting, Obeyed, Ordered, Refused, Remark
from game.ai.learner.timing import too_slow
from game.base.grammar import how_often
from game.moves.repertoire import Repertoire
from game.talk.orders import StandingOrder
from game.talk.sentences import as_they_do, sentence_for

_BANS = ("never", "less")


def reply_to(remark: Remark, repertoire: Repertoire) -> str:
    match remark:
        case Credited(praise, str(move_id), cue):
            move = repertoire.routines[move_id].name
            if cue:
                return f"{_opening(move) if praise else f'No {move}'} when they {as_they_do(cue)}?"
            return f"More {move}!" if praise else f"Less {move}..."
        case Answered(move_id, followed):
            move = repertoire.routines[move_id].name
            return f"{_opening(move)}!" if followed else f"Not {move}, not here!"
        case Ordered(order, replaced) if order.kind == "forget":
            return f"Forgotten: {sentence_for(replaced[0])}"
        case Ordered(order, _, True):
            return f"I'll try. But when they {as_they_do(order.cue or '')}, my {order.move} comes too late!"
        case Ordered(order):
            return f"{in_brief(order)}. Got it!"
        case Obeyed(order):
            return in_brief(order)
        case Hurting(order):
            return f'Ouch! "{in_brief(order)}" keeps getting me hurt.'
        case Refused(_, reason):
            return reason
    return "For what?"


def what_it_replaced(remark: Ordered) -> str:
    if remark.order.kind == "forget" or not remark.replaced:
        return ""
    return f"That replaces: {' '.join(map(sentence_for, remark.replaced))}"


def in_brief(order: StandingOrder) -> str:
    return sentence_for(order).removesuffix(".")


def troubled(held: Held, repertoire: Repertoire) -> bool:
    return held.hurts or too_slow(held.as_order(repertoire), repertoire)


def outcome_of(held: Held, repertoire: Repertoire) -> str:
    late = too_slow(held.as_order(repertoire), repertoire)
    if not held.followed:
        return "That answer comes too late." if late else "Not tried yet."
    if held.kind in _BANS:
        return f"Kept to in {min(1, held.followed / max(1, held.chances)):.0%} of its moves."
    won, lost = f"{held.won:,.0f}", f"{held.lost:,.0f}"
    if late or held.hurts:
        return f"{'It comes too late' if late else 'It keeps getting hurt'}: won {won}, lost {lost}."
    return f"Done {how_often(held.followed)}: won {won} points, lost {lost}."


def _opening(words: str) -> str:
    return words[:1].upper() + words[1:]
