"""How well are real people's moves copied?

    python -m benchmarks.copying FOOTAGE [tuning|aside]

FOOTAGE holds the repositories in stretches.toml, each under owner/name. Tracked points are kept there too:
delete `tracked` after changing game/camera/. It needs the camera extra and KUNGFU_POSE_MODEL.
"""

import os
import pickle
import sys
import tomllib
from functools import cache
from math import degrees, remainder, tau
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import numpy as np

from benchmarks import report
from game.body.anatomy import LIMB_OF, LIMBS, Bone
from game.camera.networks import Networks
from game.camera.pictures import Film
from game.camera.tracker import Tracker
from game.copying.copies import stretches_of
from game.copying.proving import proved
from game.copying.side_on import flattened, hidden_limbs, side_of
from game.copying.sighting import ARM, HIP, LEG, SHOULDER
from game.copying.writing import Writing
from game.lab.rehearsal import Rehearsal
from game.lab.report import landings, rehearsed
from game.lab.survey import MOVE_ID, finished, points_of

VARIANTS = ("mirrored", "turned", "dimmed", "at 15 a second")


class Row(NamedTuple):
    path: Path
    start: float
    end: float
    limb: str
    use: str

    def __str__(self):
        return f"{self.path.stem[:12]} {self.start:g}"


def rows(footage):
    tables = tomllib.loads(Path(__file__).with_name("stretches.toml").read_text())
    for source, table in tables.items():
        yield from (Row(footage / source.split("@")[0] / path, *rest) for path, *rest in table["stretches"])


@cache
def networks():
    return Networks(Path(os.environ["KUNGFU_POSE_MODEL"]))


def varied(pictures, variant):
    """Turned is on its side with nothing to say so. Dimmed is three tenths of the light, with noise."""
    noise = np.random.default_rng(0).integers(0, 9, (960, 960, 3), np.uint8)
    due = 0.0
    for time, picture in pictures:
        if variant == "at 15 a second" and time < due - 0.01:
            continue
        due = max(due, time - 1 / 30) + 1 / 15
        height, width, _ = picture.shape
        change = {
            "mirrored": np.fliplr,
            "turned": np.rot90,
            "dimmed": lambda each, grain=noise[:height, :width]: (
                (each * np.float16(0.3)).astype(np.uint8) + grain
            ),
        }
        yield time, np.ascontiguousarray(change.get(variant, np.asarray)(picture))


def tracked(footage, row, variants):
    kept = {each: footage / "tracked" / f"{row.path.stem} {row.start} {row.end} {each}" for each in variants}
    if missing := [variant for variant, path in kept.items() if not path.exists()]:
        pictures = list(Film(row.path, row.start, row.end))
        for variant in missing:
            tracker = Tracker(networks())
            sightings = [tracker.sight(*each) for each in varied(pictures, variant)]
            kept[variant].parent.mkdir(exist_ok=True)
            kept[variant].write_bytes(pickle.dumps(sightings))
    return {variant: pickle.loads(path.read_bytes()) for variant, path in kept.items()}


class Outcome:
    """Of the best move in some sightings, and its grandest blow."""

    def __init__(self, sightings):
        self.limb, self.strike = "none", None
        stretches = stretches_of(sightings)
        self.any_attack = any(stretch.blows for stretch in stretches)
        if stretches and (blows := stretches[0].blows):
            self.writing, self.blow = Writing(stretches[0]), max(blows, key=lambda blow: blow.merit)
            self.move = finished(proved(self.writing.move()))
            self.limb = f"{('left', 'right')[self.blow.side]} {self.blow.limb}"
            self.strike = self.move.strikes[blows.index(self.blow)]

    def misses(self):
        """Degrees between each bone and the film's, as its strike lands. None if it never does."""
        repertoire = rehearsed(self.move)
        landed = [each for each in landings(repertoire, 0.1) if self._tick(each) is not None]
        if not landed:
            return None
        best = max(landed, key=points_of)
        rehearsal = Rehearsal(repertoire, MOVE_ID, best[0])
        puppet = next(
            each for each in rehearsal.frames() if each.tick == rehearsal.first_tick + self._tick(best)
        ).puppets[0]
        stretch, lead = self.writing.stretch, self.writing.lead
        joints = flattened(stretch)[self.blow.lands - stretch.span.start]
        wanted = {Bone.CHEST: (joints[HIP] - joints[SHOULDER]).mean(axis=0)}
        for limb in set(LIMBS) - set(hidden_limbs(stretch, lead, self.blow.lands)):
            bones = np.diff(joints[list(LEG if limb.is_leg else ARM), side_of(limb, lead)], axis=0)
            wanted |= {limb.upper: bones[0], limb.lower: bones[1]}
        return {
            bone: abs(
                degrees(remainder(np.cos(puppet.spin) * puppet.bones[bone][2] - np.arctan2(x, -y), tau))
            )
            for bone, (x, y) in wanted.items()
        }

    def _tick(self, landing):
        return next((tick for tick, hit in landing[1] if hit.striker == self.strike.limb), None)


def measure(footage, chosen, use):
    right, every_bone, striking, attacks, same = [], [], [], [], {variant: [] for variant in VARIANTS}
    for row in chosen:
        films = tracked(footage, row, ("plain", *VARIANTS[: 4 * (row.limb != "none")]))
        plain = Outcome(films.pop("plain"))
        if row.limb == "none":
            attacks.append(plain.any_attack)
            print(f"  {row}: {plain.limb}")
            continue
        misses = plain.misses() if plain.strike else None
        right.append(bool(misses) and plain.limb.endswith(row.limb))
        if misses:
            every_bone += misses.values()
            striking += [misses[bone] for bone in LIMB_OF[plain.strike.limb].bones if bone in misses]
        others = {variant: Outcome(sightings).strike for variant, sightings in films.items()}
        for variant, strike in others.items():
            same[variant].append(strike is not None and strike == plain.strike)
        unlike = {variant: strike for variant, strike in others.items() if strike != plain.strike}
        landing = "lands" if misses else "MISSES"
        print(f"  {row}: {row.limb}, seen as {plain.limb}, {plain.strike}, {landing} {unlike or ''}")
    report(f"{use}: the right limb, landing on the dummy", share(right), "85%")
    for what, misses in (("every bone", every_bone), ("the striking limb", striking)):
        figure = f"{median(misses):.0f} (nine in ten under {quantiles(misses, n=10)[-1]:.0f})"
        report(f"{use}: degrees from the film at the strike, {what}", figure, "15")
    for variant, alike in same.items():
        report(f"{use}: the same limb and target {variant}", share(alike), "90%")
    report(f"{use}: attacks found where there is no strike", share(attacks), "none")


def share(flags):
    return f"{sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.0%})"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for use in sys.argv[2:] or ("tuning", "aside"):
        measure(folder, [row for row in rows(folder) if row.use == use], use)
