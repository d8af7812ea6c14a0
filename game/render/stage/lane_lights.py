"""Lights each lane in the colour of the team that has it to itself, and in gold where foes can meet."""

from collections.abc import Sequence

from game.fight.frame import Footing, Puppet
from game.fight.performer import LANES
from game.pet.look import Look
from game.render.palette import GOLD, PAPER, SILK, mix
from game.render.stage.floor import Light

_SHARED = mix(GOLD, PAPER, 0.45)  # paler than any silk
_FADING_SECONDS = 0.15


class LaneLights:
    def __init__(self) -> None:
        self.lights: list[Light] = [(_SHARED, 0.0)] * LANES

    def update(self, puppets: Sequence[Puppet], looks: Sequence[Look], seconds: float) -> None:
        step = min(1.0, seconds / _FADING_SECONDS)
        for lane, (colour, strength) in enumerate(self.lights if len(puppets) > 1 else ()):
            silks = {
                SILK[look.silk]
                for puppet, look in zip(puppets, looks, strict=True)
                if round(puppet.depth) == lane and puppet.footing is not Footing.CUT_DOWN
            }
            if silks:
                self.lights[lane] = (min(silks) if len(silks) == 1 else _SHARED, min(1.0, strength + step))
            else:
                self.lights[lane] = (colour, max(0.0, strength - step))
