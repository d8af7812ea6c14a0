"""Shows how a fighter took its coach's word."""

from game.ai.learner.pupil import Pupil
from game.ai.learner.remarks import Answered, Credited, Remark
from game.devices.speaker import Speaker
from game.render.arena import Arena
from game.render.palette import EMBER, GOLD, LEAF, MIST, PAPER


def show_remark(remark: Remark, pupil: Pupil, side: int, arena: Arena, speaker: Speaker) -> None:
    if not isinstance(remark, Credited | Answered):
        return
    if remark.move_id is None:
        arena.say(side, "For what?", MIST)
        speaker.play("chirp asking")
        return
    move = pupil.repertoire.routines[remark.move_id].name
    if isinstance(remark, Credited):
        arena.feel(side, "beam" if remark.praise else "sulk")
        if remark.praise:
            arena.cheer(side)
        speaker.play("chirp glad" if remark.praise else "chirp sad")
        words = f"More {move}!" if remark.praise else f"Less {move}..."
        arena.say(side, words if pupil.learns else "Not learning now", LEAF if remark.praise else EMBER)
    elif remark.followed:
        arena.say(side, f"{move[:1].upper()}{move[1:]}!", PAPER)
    else:
        arena.say(side, f"Not {move}, not here!", GOLD)
