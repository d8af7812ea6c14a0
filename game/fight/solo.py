"""One marionette in a world of its own, with no foe, score or clock."""

from game.body.pose import Pose
from game.fight.events import Event, Swung
from game.fight.frame import Frame
from game.fight.framing import portray
from game.fight.performer import Performer
from game.fight.spacing import keep_apart
from game.fight.stages import Stage
from game.fight.states.moving import Moving
from game.ragdoll.world import SUBSTEPS, World


class Solo:
    def __init__(self, stance: Pose, x: float, stage: Stage) -> None:
        self.performer, self.stage, self.tick = Performer(World(), stance, x, facing=1, lane=1), stage, 0

    def step(self) -> list[Event]:
        performer = self.performer
        performer.advance()
        keep_apart((performer,))
        for _ in range(SUBSTEPS):
            performer.world.step()
        performer.world.look()
        self.tick += 1
        move = performer.state
        if not (isinstance(move, Moving) and move.step and move.set_out):
            return []
        move.set_out = False
        return [Swung(0, strike.limb) for strike in move.step.strikes]

    def frame(self) -> Frame:
        return Frame(self.tick, 0.0, (0.0, 0.0), (portray(self.performer),), (False,))
