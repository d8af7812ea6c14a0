"""Shows how a fighter took its coach's word."""

from typing import NamedTuple

from game.ai.explain.replies import reply_to
from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Answered, Credited, Hurting, Obeyed, Ordered, Remark
from game.devices.speaker import Speaker
from game.render.arena import Arena
from game.render.fighter.face import Mood
from game.render.palette import EMBER, GOLD, LEAF, MIST, PAPER, Colour


class Manner(NamedTuple):
    colour: Colour
    mood: Mood | None = None
    sound: str | None = None


def manner_of(remark: Remark) -> Manner:
    match remark:
        case Credited(praise, str()):
            return Manner(LEAF, "beam", "chirp glad") if praise else Manner(EMBER, "sulk", "chirp sad")
        case Answered(followed=followed):
            return Manner(PAPER if followed else GOLD)
        case Ordered(too_slow=True) | Hurting():
            return Manner(EMBER, "shocked", "chirp startled")
        case Ordered(order) if order.kind != "forget":
            return Manner(GOLD, "beam", "chirp glad")
    return Manner(MIST, None, "chirp asking")


def show_remark(remark: Remark, pupil: Pupil, side: int, arena: Arena, speaker: Speaker) -> None:
    words = reply_to(remark, pupil.repertoire)
    if isinstance(remark, Obeyed):
        arena.obey(side, words)
        return
    colour, mood, sound = manner_of(remark)
    if isinstance(remark, Credited) and remark.move_id:
        words = words if pupil.learns else "Not learning now"
        if remark.praise:
            arena.cheer(side)
    arena.say(side, words, colour)
    if mood:
        arena.feel(side, mood)
    if sound:
        speaker.play(sound)
