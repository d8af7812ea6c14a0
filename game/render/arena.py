"""The picture of a fight: the stage, the fighters between two frames, and the effects."""

from collections.abc import Callable, Sequence
from math import inf, remainder, tau

from pygame import FRect

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Bone
from game.drama.collapse import FallingBar
from game.drama.tempo import Tempo
from game.fight.events import Event
from game.fight.frame import Footing, Frame, Puppet
from game.fight.performer import LANES
from game.fight.stages import Stage
from game.pet.look import Look
from game.render.ahead import soon_wanted
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.director import Director
from game.render.effects.aura import draw_behind, draw_in_front, draw_rays
from game.render.effects.captions import ByHead, Captions, OnScreen, Rank, Sign
from game.render.effects.impacts import Impacts
from game.render.fighter.face import Mood
from game.render.fighter.flutter import Flutter
from game.render.fighter.marionette import Dressed, draw_fighters, mood_of
from game.render.fighter.strings import bar_spot, draw_bar
from game.render.palette import GOLD, SILK, Colour, lit
from game.render.panels import bubble, order_tag
from game.render.party import draw_party
from game.render.stage.backdrop import draw_stage
from game.render.stage.lane_lights import LaneLights
from game.render.stage.studio import draw_studio
from game.render.stage.tiles import draw_tiles
from game.render.text import lettering
from game.settings import Settings

_FEELING_SECONDS = 1.1
_READING_PACE = 15  # letters a second, for a child who is also watching a fight
_SLOW_PUSH = 0.6  # of the way to the tightest shot, in slow motion
_SLOWEST_EFFECTS = 0.35  # of their speed, in slow motion
_DRAINING = 0.7  # of a string, a second, by which the scoreboard lets go of what has been lost
_BANNER_HEIGHT = 0.62  # of the way down the room: over the fighters' legs


class Arena:
    def __init__(self, looks: Sequence[Look], frame: Frame, stage: Stage | None, settings: Settings) -> None:
        """With no stage it is the practice room."""
        self.looks, self._stage, self._settings = looks, stage, settings
        self.director = Director(frame, settings.still_camera)
        self.camera, self.puppets = Camera(), list(frame.puppets)  # as they were when last drawn
        self._unpainted = soon_wanted(looks, stage)
        self._lanes = LaneLights()
        self._clock = 0.0
        self.underfoot: Callable[[Canvas, Camera], None] | None = None  # drawn on the floor
        self.cut_to(frame)

    def cut_to(self, frame: Frame, nearby: bool = False) -> None:
        """Jump to another moment, and forget what was in the air. For one nearby, the camera stays put."""
        self.frame = self._before = frame
        self.progress = 1.0  # of time, from the frame before to the latest
        if not nearby:
            self.director.cut_to(frame)
        self.tempo, self.captions = Tempo(), Captions()
        self._impacts = Impacts(self.looks, self._settings, self.director, self.captions)
        self._flutters = [Flutter() for _ in self.looks]
        self._feelings: dict[int, tuple[Mood, float]] = {}  # by side, each with the time at which it ends
        self._lanes.update(frame.puppets, self.looks, inf)
        self._bars: dict[int, FallingBar] = {}  # by side, of those who are cut down
        self.strings_lately = [list(puppet.strings) for puppet in frame.puppets]

    def show(self, frame: Frame, events: Sequence[Event]) -> list[Event]:
        """The next tick. Gives its events, with any that happen only for show."""
        self._before, self.frame, shown = self.frame, frame, list(events)
        for side, puppet in enumerate(frame.puppets):
            self._flutters[side].follow(self._before.puppets[side], puppet)
            if puppet.footing is Footing.CUT_DOWN:
                shown += self._bars.setdefault(side, FallingBar(side, bar_spot(puppet))).follow(puppet)
            else:
                self._bars.pop(side, None)  # a spare may have taken its place
        self.director.watch(self._before, frame)
        self.tempo.note(frame, shown)
        self._impacts.show(self._before, frame, shown)
        return shown

    def update(self, seconds: float) -> None:
        """On the watcher's clock."""
        self._clock += seconds
        slowness = self.tempo.slowness
        if self._settings.shake:
            self.director.push_in(_SLOW_PUSH * slowness)
        self.director.update(seconds)
        self._impacts.update(seconds, 1 - (1 - _SLOWEST_EFFECTS) * slowness)
        self.captions.update(seconds)
        self._lanes.update(self.frame.puppets, self.looks, seconds)
        drained = 0.0 if self.tempo.frozen else _DRAINING * seconds
        self.strings_lately = [
            [max(now, was - drained) for now, was in zip(puppet.strings, lately, strict=True)]
            for puppet, lately in zip(self.frame.puppets, self.strings_lately, strict=True)
        ]

    def feel(self, side: int, mood: Mood, seconds: float = _FEELING_SECONDS) -> None:
        self._feelings[side] = (mood, self._clock + seconds)

    def cheer(self, side: int) -> None:
        puppet = self.frame.puppets[side]
        self._impacts.particles.hearts(puppet.arena_spot("head"), puppet.depth)

    def sparkle(self, side: int) -> None:
        """At its waist."""
        puppet, particles = self.frame.puppets[side], self._impacts.particles
        waist = puppet.arena_spot("pelvis")
        particles.wave(waist, puppet.depth, (1.2, 1.2), GOLD)
        for way in (-1, 1):
            particles.sparks(waist, puppet.depth, (way, 0.5), 1.0)

    def say(self, side: int, words: str, colour: Colour) -> None:
        seconds = max(_FEELING_SECONDS, len(words) / _READING_PACE)
        self.captions.show(("says", side), bubble(words, colour), ByHead(side, 0, 0.26), Rank.BUBBLE, seconds)

    def obey(self, side: int, words: str) -> None:
        """Apart from what it says, so that neither cuts the other short."""
        where = ByHead(side, -0.25, -1.0)
        self.captions.show(("obeys", side), order_tag(words), where, Rank.BUBBLE, _FEELING_SECONDS)

    def think(self, side: int, thought: Sign) -> None:
        """It stays until the next."""
        self.captions.keep_showing(("thinks", side), thought, ByHead(side, -0.2, -0.2), Rank.BUBBLE, inf)

    def announce(self, words: str, seconds: float, colour: Colour = GOLD, size: int = 84) -> None:
        picture = lettering(words, size, colour, "display", outline=size // 16, fit=1100)
        self.captions.show("banner", picture, OnScreen(_BANNER_HEIGHT), Rank.BANNER, seconds)

    @property
    def stirring(self) -> bool:
        """Whether a fighter is still saying something."""
        return self.captions.showing(Rank.BUBBLE)

    @property
    def collapsing(self) -> bool:
        """Whether a control bar has yet to fall on one who is cut down."""
        return any(not bar.struck for bar in self._bars.values())

    def mood(self, side: int) -> Mood:
        puppet = self.frame.puppets[side]
        if side in self._bars and not self._bars[side].struck:
            return "shocked"
        feeling, until = self._feelings.get(side, ("calm", 0.0))
        felt = self._clock < until and (len(self.looks) == 1 or not puppet.footing)
        return feeling if felt else mood_of(puppet, self.frame.tick)

    def draw(self, canvas: Canvas, room: FRect, taken: Sequence[FRect] = ()) -> None:
        """The fighters and their words stay within `room`, and the words keep off what is `taken`."""
        pairs = zip(self._before.puppets, self.frame.puppets, strict=True)
        puppets = [between(before, after, self.progress) for before, after in pairs]
        self.puppets = puppets
        camera = self.camera = self.director.camera(room, puppets)
        self._draw_setting(canvas, room)
        dressed = [
            Dressed(puppet, self.looks[side], self.mood(side), self._flutters[side].angles)
            for side, puppet in enumerate(puppets)
        ]
        sunk = [each for each in dressed if self.frame.ground and each.puppet.bones[Bone.LEAD_FOOT][1] < -0.1]
        # Lane by lane, so that a fighter who falls is hidden by the tiles in front.
        for lane in reversed(range(LANES)) if self.frame.ground else ():
            draw_tiles(canvas, camera, lane, self.frame, self._lanes.lights[lane])
            draw_fighters(canvas, camera, [each for each in sunk if round(each.puppet.depth) == lane])
        if self.underfoot:
            self.underfoot(canvas, camera)
        self._draw_upright(canvas, [each for each in dressed if each not in sunk])
        self._impacts.particles.draw(canvas, camera)
        self.captions.draw(canvas, camera, puppets, room, taken)
        if self._clock and (picture := next(self._unpainted, None)):
            canvas.prepare(picture)

    def _draw_setting(self, canvas: Canvas, room: FRect) -> None:
        camera, lights, spotlit = self.camera, self._lanes.lights, self._impacts.spotlit
        if spotlit is not None:
            puppet = self.puppets[spotlit]
            middle = camera.project(*puppet.arena_spot("head"), puppet.depth)
            draw_rays(canvas, middle, SILK[self.looks[spotlit].silk], self._clock)
        elif self._stage:
            walls = self._impacts.walls(self.frame.wall)
            draw_stage(canvas, self._stage, camera, walls, lights, self._clock, "ice" in self.frame.party)
            draw_party(canvas, camera, self.frame, walls, self._clock)
        else:
            draw_studio(canvas, room, camera)

    def _draw_upright(self, canvas: Canvas, dressed: Sequence[Dressed]) -> None:
        """Those who are not down a hole, with all that shines round them."""
        camera, clock, silks = self.camera, self._clock, [SILK[look.silk] for look in self.looks]
        changes = [
            _change_between(*pair) for pair in zip(self._before.puppets, self.frame.puppets, strict=True)
        ]
        for puppet, (across, up, _), silk in zip(self.puppets, changes, silks, strict=True):
            draw_behind(canvas, camera, puppet, (across, up), silk, clock)
        colours = [
            GOLD if puppet.charged else lit(silk, 0.6)
            for puppet, silk in zip(self.puppets, silks, strict=True)
        ]
        self._impacts.trails.draw(canvas, camera, colours)
        draw_fighters(canvas, camera, dressed, clock)
        for side, (*_, spin) in enumerate(changes):
            draw_in_front(canvas, camera, self.puppets[side], spin, self.mood(side) == "dazed", clock)
        for side, bar in self._bars.items():
            puppet = self.puppets[side]
            draw_bar(
                canvas, camera, (bar.x, bar.y), puppet.depth, silks[side], puppet.strings, 1, bar.degrees
            )


def _change_between(before: Puppet, after: Puppet) -> tuple[float, float, float]:
    """A second: across, up and in spin."""
    spin = remainder(after.spin - before.spin, tau) * (before.facing == after.facing)
    rise = after.bones[Bone.BELLY][1] - before.bones[Bone.BELLY][1]
    return (after.x - before.x) / TICK_SECONDS, rise / TICK_SECONDS, spin / TICK_SECONDS


def between(before: Puppet, after: Puppet, progress: float) -> Puppet:
    if before.spares != after.spares:
        return after
    if progress >= 1 or before.facing != after.facing or abs(after.bones[0][2] - before.bones[0][2]) > 3:
        return after  # a turn, or the unwinding of a tumble, has no halfway
    bones = tuple(
        (x + (next_x - x) * progress, y + (next_y - y) * progress, angle + (next_angle - angle) * progress)
        for (x, y, angle), (next_x, next_y, next_angle) in zip(before.bones, after.bones, strict=True)
    )
    x = before.x + (after.x - before.x) * progress
    depth = before.depth + (after.depth - before.depth) * progress
    spin = before.spin + remainder(after.spin - before.spin, tau) * progress
    return after._replace(bones=bones, x=x, depth=depth, spin=spin)
