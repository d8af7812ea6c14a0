"""Turns what happens in a tick into particles, words and jolts, each in proportion to its weight."""

from collections.abc import Sequence
from itertools import count

from game.body.anatomy import Bone, Spot
from game.drama.misses import LaneMiss, Misses
from game.drama.weight import weight_of
from game.fight.events import Blocked, Event, Fell, Fined, Hit, Warned
from game.fight.frame import Footing, Frame
from game.pet.look import Look
from game.render.director import Director
from game.render.effects import art
from game.render.effects.captions import Captions, InAir, Rank
from game.render.effects.particles import Particles
from game.render.effects.trails import Trails
from game.render.palette import EMBER, GOLD, MIST, NEON, PAPER, TIMBER, Colour
from game.render.text import lettering
from game.settings import Settings

_WORD_SECONDS = 0.85
_STALE = 0.65  # freshness below which a hit is called stale
_HEAVY = 0.6  # weight from which a blow sends out a ring
_ON_THE_FLOOR = 0.3  # m: the hips of a falling body are this low as it lands


class Impacts:
    def __init__(
        self, looks: Sequence[Look], settings: Settings, director: Director, captions: Captions
    ) -> None:
        self._looks, self._settings, self._director, self._captions = looks, settings, director, captions
        self.particles, self.trails = Particles(), Trails()
        self._misses, self._keys = Misses(), count()

    def show(self, before: Frame, frame: Frame, events: Sequence[Event]) -> None:
        self.trails.follow(frame)
        for miss in self._misses.follow(frame, events):
            self._miss(miss)
        for event in events:
            puppet = frame.puppets[event.side]
            match event:
                case Hit():
                    self._hit(event, frame)
                case Blocked():
                    self._block(event, puppet.facing)
                case Warned():
                    self._say("Fight!", (puppet.x, 1.9), puppet.depth, 24, EMBER)
                case Fined():
                    self._say(f"-{event.points:g} for not fighting", (puppet.x, 1.9), puppet.depth, 24, EMBER)
                case Fell():
                    self._say(f"Fell! -{event.points:g}", (puppet.x, 1.2), puppet.depth, 34, EMBER)
                    self._jolt(weight_of(event), (0, -1))
        for was, puppet in zip(before.puppets, frame.puppets, strict=True):
            landed = puppet.bones[Bone.BELLY][1] < _ON_THE_FLOOR <= was.bones[Bone.BELLY][1]
            if landed and puppet.footing is Footing.DOWN and not frame.ground:
                self.particles.dust((puppet.x, 0.08), puppet.depth, (1, 0), 0.7)
                self._jolt(0.35, (0, -1))

    def _hit(self, hit: Hit, frame: Frame) -> None:
        weight, facing = weight_of(hit), frame.puppets[hit.side].facing
        way = self.trails.way_of(hit.side, hit.striker) or (facing, 0.0)
        if self._settings.flashes:
            self.particles.burst(art.star(), hit.spot, hit.lane, 0.35 + 0.85 * weight, 0.1 + 0.14 * weight)
            if weight >= _HEAVY:
                self.particles.wave(hit.spot, hit.lane, (0.4 * weight, 0.75 * weight))
        self.particles.sparks(hit.spot, hit.lane, way, weight)
        self.particles.splinters(hit.spot, hit.lane, way, weight, TIMBER[self._looks[1 - hit.side].timber])
        self._jolt(weight, way)
        if hit.points:
            stale = hit.freshness < _STALE
            note = " stale" if stale else " guard break" if hit.broke_guard else ""
            spot, size = (
                (hit.spot[0] + 0.1 * facing, hit.spot[1] + 0.36),
                22 if stale else 24 + 6 * round(3 * weight),
            )
            self._say(f"+{hit.points:g}{note}", spot, hit.lane, size, MIST if stale else GOLD)

    def _block(self, block: Blocked, facing: int) -> None:
        weight = weight_of(block)
        if self._settings.flashes:
            self.particles.burst(art.shield(), block.spot, block.lane, 0.7 + weight)
        self.particles.sparks(block.spot, block.lane, (-facing, 0), weight, cold=True)
        self._jolt(weight, (facing, 0))
        self._say("Block", (block.spot[0], block.spot[1] + 0.32), block.lane, 22, NEON)

    def _miss(self, miss: LaneMiss) -> None:
        picture = lettering("Miss! Wrong lane", 22, PAPER, "display", outline=2)
        self._captions.show(
            ("miss", miss.side), picture, InAir(miss.spot, miss.depth), Rank.NUMBER, _WORD_SECONDS
        )

    def _jolt(self, weight: float, way: Spot) -> None:
        if self._settings.shake:
            self._director.jolt(weight, way)

    def _say(self, words: str, spot: Spot, depth: float, size: int, colour: Colour) -> None:
        picture = lettering(words, size, colour, "display", outline=2 + size // 36)
        self._captions.show(next(self._keys), picture, InAir(spot, depth), Rank.NUMBER, _WORD_SECONDS)
