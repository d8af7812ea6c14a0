"""Turns what happens in a tick into particles, words and jolts, each in proportion to its weight."""

from collections.abc import Sequence
from itertools import count
from math import exp, hypot, inf, sin

from game.body.anatomy import Spot
from game.drama.changes import has_fallen, has_filled_its_chi
from game.drama.collapse import Bonked
from game.drama.misses import LaneMiss, Misses, hindrance_of
from game.drama.weight import beat_of, ends_round, weight_of
from game.fight.events import (
    Blocked,
    Bounced,
    Caught,
    Charged,
    Entered,
    Event,
    Fell,
    Fined,
    Grabbed,
    GripsBroken,
    Hit,
    Landed,
    Snapped,
    Warned,
)
from game.fight.frame import Frame, Puppet
from game.fight.scoring import STALE
from game.pet.look import Look
from game.render.director import Director
from game.render.effects import art
from game.render.effects.captions import ByHead, Captions, InAir, OnScreen, Rank
from game.render.effects.particles import Particles
from game.render.effects.trails import Trails
from game.render.fighter.strings import knot_spot
from game.render.fonts import width_of
from game.render.palette import EMBER, GOLD, LEAF, MIST, NEON, PAPER, TIMBER, Colour
from game.render.text import lettering
from game.settings import Settings

_WORD_SECONDS, _SNAP_SECONDS = 0.85, 1.3
_HEAVY = 0.6  # weight from which a blow sends out a ring
_NAME_WIDTH, _NAME_SIZES = 1160, (48, 170)  # of a signature's name
_NAME_LINGERS = 0.3  # s after the freeze
_LAST_SNAP_SECONDS = 0.8  # for which it has the screen to itself
_FAULTS = {"lane": "wrong lane", "distance": "too far away", None: "no fresh attack"}
_SPRINGY = 3  # times as far that a bouncy wall gives
_WALL_GIVES, _WALL_FADING, _WALL_PACE = 0.14, 7.0, 34.0  # m, a second, and rad/s


class Impacts:
    def __init__(
        self, looks: Sequence[Look], settings: Settings, director: Director, captions: Captions
    ) -> None:
        self._looks, self._settings, self._director, self._captions = looks, settings, director, captions
        self.particles, self.trails = Particles(), Trails()
        self._crowded = len(looks) > 2  # then whatever a ring or a shield shows goes unsaid
        self._misses, self._keys = Misses(), count()
        self._spotlight = (0, 0.0)  # on a side, with its seconds left
        self._struck_wall = (0.0, inf)  # the metres that it gave, toward +x, and the seconds since

    @property
    def spotlit(self) -> int | None:
        """The side for whom the stage has given way to rays, if any."""
        side, left = self._spotlight
        return side if left > 0 and self._settings.flashes else None

    def walls(self, wall: float) -> Spot:
        """Where they are shown: one that has been struck shudders."""
        gave, since = self._struck_wall
        moved = gave * exp(-_WALL_FADING * since) * sin(_WALL_PACE * since) if since < 1 else 0.0
        return -wall + moved * (gave < 0), wall + moved * (gave > 0)

    def update(self, seconds: float, pace: float) -> None:
        """On the watcher's clock. Particles move at a share of that pace."""
        self.particles.update(seconds * pace)
        self._spotlight = (self._spotlight[0], self._spotlight[1] - seconds)
        self._struck_wall = (self._struck_wall[0], self._struck_wall[1] + seconds)

    def show(self, before: Frame, frame: Frame, events: Sequence[Event]) -> None:
        self.trails.follow(frame)
        for miss in self._misses.follow(frame, events):
            self._miss(miss)
        for event in events:
            self._show_event(event, frame, frame.puppets[event.side])
        for was, puppet in zip(before.puppets, frame.puppets, strict=True):
            if has_fallen(was, puppet) and not frame.ground:
                self.particles.dust((puppet.x, 0.08), puppet.depth, (1, 0), 0.4)
            if puppet.spared and not was.spared:
                self._ring((puppet.x, 1.0), puppet.depth, (0.8, 1.2), LEAF)
                self._say_over(puppet, "One at a time!", 22, LEAF)
            if has_filled_its_chi(was, puppet, frame):
                self._ring((puppet.x, 1.1), puppet.depth, (0.8, 1.1), GOLD)
                self._say_over(puppet, "Chi is full!", 26, GOLD)

    def _show_event(self, event: Event, frame: Frame, puppet: Puppet) -> None:
        weight = weight_of(event)
        match event:
            case Hit():
                self._hit(event, puppet, weight)
            case Blocked() | GripsBroken():
                self._block(event, puppet.facing, weight)
            case Bounced() | Landed():
                self._crash(event, weight, "bouncy walls" in frame.party)
            case Snapped():
                self._snap(event, puppet, weight, ends_round(event, frame))
            case Charged() if self._crowded or "endless chi" in frame.party:
                # The others are still fighting, or it is one of many: it must not hide the stage.
                self._ring((puppet.x, 1.1), puppet.depth, (1.0, 1.3), GOLD)
                self._say_over(puppet, event.name.upper(), 40, GOLD)
            case Charged():
                self._signature(event, beat_of(event, frame).freeze + _NAME_LINGERS)
            case Entered():
                self.particles.dust((event.spot[0], 0.2), event.lane, (1, 0), 1.0)
                self._ring((event.spot[0], 0.3), event.lane, (1.0, 0.5), PAPER)
            case Grabbed():
                self._say("Grab!", (event.spot[0], event.spot[1] + 0.4), event.lane, 30, PAPER)
                self._jolt(weight, (-puppet.facing, 0))
            case Caught():
                self._ring(puppet.arena_spot("pelvis"), puppet.depth, (0.7, 0.7), NEON)
                if not self._crowded:
                    self._say_over(puppet, "Caught it!", 22, LEAF)
            case Bonked():
                self.particles.sparks(event.spot, puppet.depth, (0, 1), 0.5)
                self._say("Bonk!", (event.spot[0], event.spot[1] + 0.35), puppet.depth, 36, PAPER)
                self._jolt(0.4, (0, -1))
            case Warned():
                self._say_over(puppet, _FAULTS[hindrance_of(frame, event.side)].capitalize() + "!", 24, EMBER)
            case Fined():
                self._say_over(
                    puppet, f"-{event.points:g}: {_FAULTS[hindrance_of(frame, event.side)]}", 24, EMBER
                )
            case Fell():
                self._say(f"Fell! -{event.points:g}", (puppet.x, 1.2), puppet.depth, 34, EMBER)
                self._jolt(weight, (0, -1))

    def _hit(self, hit: Hit, puppet: Puppet, weight: float) -> None:
        length = hypot(*hit.impulse)
        way = (hit.impulse[0] / length, hit.impulse[1] / length) if length else (puppet.facing, 0.0)
        if not hit.thrown:  # a throw's crash comes with its landing
            if self._settings.flashes:
                size = 0.5 + 0.8 * weight + 0.6 * hit.charged
                self.particles.burst(art.star(), hit.spot, hit.lane, size, 0.1 + 0.14 * weight)
            if weight >= _HEAVY:
                self._ring(hit.spot, hit.lane, (0.4 * weight, 0.75 * weight), PAPER)
            if hit.charged:
                self._ring(hit.spot, hit.lane, (1.3, 1.5), GOLD)
            self.particles.sparks(hit.spot, hit.lane, way, weight)
            self.particles.splinters(hit.spot, hit.lane, way, weight, TIMBER[self._looks[hit.victim].timber])
            self._jolt(weight, way)
        if hit.friendly:
            self._say("Oops! Sorry!", (hit.spot[0], hit.spot[1] + 0.36), hit.lane, 24, PAPER)
        elif hit.points:
            note, stale = _note_on(hit), hit.freshness < STALE
            size = 22 if stale else 24 + 6 * round(3 * weight)
            spot = (hit.spot[0] + 0.1 * puppet.facing, hit.spot[1] + 0.36)
            self._say(
                f"+{hit.points:g} {note}".rstrip(),
                spot,
                hit.lane,
                min(size, 30) if note else size,
                MIST if stale else GOLD,
            )

    def _block(self, block: Blocked | GripsBroken, facing: int, weight: float) -> None:
        if self._settings.flashes:
            self.particles.burst(art.shield(), block.spot, block.lane, 0.7 + weight)
        self.particles.sparks(block.spot, block.lane, (-facing, 0), weight, cold=True)
        self._jolt(weight, (facing, 0))
        spot = (block.spot[0], block.spot[1] + 0.32)
        if isinstance(block, GripsBroken):
            self._ring(block.spot, block.lane, (0.8, 0.5), NEON)
            self._say("Throw broken!", spot, block.lane, 30, NEON, key="grips")
        elif not self._crowded:
            self._say("Block", spot, block.lane, 22, NEON)

    def _crash(self, crash: Bounced | Landed, weight: float, springy: bool) -> None:
        spot, wood = crash.spot, TIMBER[self._looks[crash.side].timber]
        if isinstance(crash, Bounced):
            way = (1.0 if spot[0] > 0 else -1.0, 0.0)
            gives = _WALL_GIVES * (_SPRINGY if springy else 1)
            self._struck_wall = (gives * weight * way[0] * self._settings.shake, 0.0)
            self._say(
                "Boing!" if springy else "Boom!",
                (spot[0] - 0.4 * way[0], spot[1] + 0.6),
                crash.lane,
                36,
                EMBER,
            )
        else:
            way, spot = (0.0, -1.0), (spot[0], 0.06)
        along = (abs(way[1]), abs(way[0]))
        self.particles.dust(spot, crash.lane, along, weight)
        self.particles.splinters(spot, crash.lane, (-way[0], -way[1]), 0.7 * weight, wood)
        self._ring(
            spot, crash.lane, (weight * (0.2 + 1.1 * along[0]), weight * (0.2 + 1.1 * along[1])), PAPER
        )
        self._jolt(weight, way)

    def _snap(self, snap: Snapped, puppet: Puppet, weight: float, final: bool) -> None:
        (x, y), (end_x, end_y) = knot_spot(puppet, snap.string), puppet.arena_spot(snap.string)
        self.particles.loose_ends(
            [(x + (end_x - x) * share, y + (end_y - y) * share) for share in (0.2, 0.5, 0.8)], puppet.depth
        )
        if self._settings.flashes:
            self.particles.burst(art.star(), (x, y - 0.12), puppet.depth, 0.5, 0.3)
        self.particles.sparks((x, y - 0.12), puppet.depth, (0, -1), weight, cold=True)
        self._jolt(weight, (0, -1))
        if final:
            self._spotlight = (snap.side, _LAST_SNAP_SECONDS)
            self._banner("CUT!", EMBER, 1.5 * _LAST_SNAP_SECONDS)
        else:
            left = sum(string > 0 for string in puppet.strings)
            words = {0: "CUT!", 1: "SNAP! Last string!"}.get(left, f"SNAP! {left} left")
            picture = lettering(words, 40, EMBER, "display", outline=3)
            self._captions.show(
                ("snap", snap.side), picture, ByHead(snap.side, 0, 0.5), Rank.NUMBER, _SNAP_SECONDS
            )

    def _signature(self, charged: Charged, seconds: float) -> None:
        self._spotlight = (charged.side, seconds)
        self._banner(charged.name.upper(), GOLD, seconds)

    def _banner(self, words: str, colour: Colour, seconds: float) -> None:
        """As large as the screen allows, and alone."""
        self._captions.clear(Rank.NUMBER)
        least, most = _NAME_SIZES
        size = max(least, min(most, int(100 * _NAME_WIDTH / max(1, width_of(words, 100, "display")))))
        picture = lettering(words, size, colour, "display", outline=6, fit=_NAME_WIDTH)
        self._captions.show("banner", picture, OnScreen(0.78), Rank.BANNER, seconds)

    def _miss(self, miss: LaneMiss) -> None:
        self._say("Miss! Wrong lane", miss.spot, miss.depth, 22, PAPER, key=f"miss {miss.side}")

    def _ring(self, spot: Spot, depth: float, radii: Spot, colour: Colour) -> None:
        if self._settings.flashes:
            self.particles.wave(spot, depth, radii, colour)

    def _jolt(self, weight: float, way: Spot) -> None:
        if self._settings.shake:
            self._director.jolt(weight, way)

    def _say_over(self, puppet: Puppet, words: str, size: int, colour: Colour) -> None:
        x, y = puppet.arena_spot("head")
        self._say(words, (x, y + 0.35), puppet.depth, size, colour)

    def _say(self, words: str, spot: Spot, depth: float, size: int, colour: Colour, key: str = "") -> None:
        """In place of the last words with the same key, if it has one."""
        picture = lettering(words, size, colour, "display", outline=2 + size // 36)
        self._captions.show(key or next(self._keys), picture, InAir(spot, depth), Rank.NUMBER, _WORD_SECONDS)


def _note_on(hit: Hit) -> str:
    notes = {
        "skittles!": hit.missile is not None, "stale": hit.freshness < STALE, "juggle": hit.juggle,
        "throw": hit.thrown, "guard break": hit.broke_guard, "launch": hit.launches,
    }  # fmt: skip
    return next((note for note, applies in notes.items() if applies), "")
