"""What happens from one frame to the next, even with no event. The picture and the sound both ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from game.body.anatomy import Bone
from game.fight.events import Event
from game.fight.frame import Footing, Frame, Puppet

_ON_THE_FLOOR = 0.3  # m: the hips of a falling body are this low as it lands


class Passed(NamedTuple):
    """One tick: the frames on either side of it, and what happened."""

    before: Frame
    frame: Frame
    events: Sequence[Event]


def has_fallen(was: Puppet, puppet: Puppet) -> bool:
    limp = puppet.footing in (Footing.DOWN, Footing.CUT_DOWN)
    return limp and puppet.bones[Bone.BELLY][1] < _ON_THE_FLOOR <= was.bones[Bone.BELLY][1]


def has_filled_its_chi(was: Puppet, puppet: Puppet, frame: Frame) -> bool:
    return was.chi < 1 <= puppet.chi and "endless chi" not in frame.party
