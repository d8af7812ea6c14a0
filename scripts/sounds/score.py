"""The music: loops in one pentatonic scale and one tempo, so that any of them play together."""

from collections.abc import Callable, Iterator

from scripts.sounds.instruments import Wave, at_level, bell, drum, flute, gong, knock, pluck, swell, together

_EIGHTH = 0.3  # s, at 100 beats a minute
_BAR = 8 * _EIGHTH
_ROOT = 146.83  # Hz: D
_SCALE = (0, 3, 5, 7, 10)  # semitones: the minor pentatonic

# A tune is written an eighth to a sign: a step of the scale (0 to 9, then a, b, c), "-" to hold, or "." to
# rest.
_ZITHER = (
    "5-7-8-7- 5-4-5--- 6-7-9-87 6---..34 5-7-8-9- a-9-8--- 7-876-4- 5---.... "
    "a-a-9-8- 9-8-7--- 8-9-b-a9 8---..78 9-8-7-6- 7-6-5-4- 3-4-6-76 5-------"
)
_FLUTE = (
    "........ ....a-c- b------- ....a-9- a------- ........ c---b-9- a------- "
    "d-----c- e---c--- d------- ........ c-----b- c---a--- 9---b--- a-------"
)
_BASS = "5--5--3- 4--4--3- 6--6--4- 3--3-4--"
_HARP = "acfcacfc 9beb9beb bdgdbdgd 8bdb8bdc"
_GONGS = "0------- -------- 3------- --------"
_BELLS = "f....... ....e.c. d....... ........ f...h... ....f.e. c...e... f......."


def pitch(step: int) -> float:
    octave, degree = divmod(step, len(_SCALE))
    return _ROOT * 2 ** (octave + _SCALE[degree] / 12)


def _notes(tune: str) -> Iterator[tuple[float, int, float]]:
    """Each note's start, step and length."""
    signs = tune.replace(" ", "")
    for place, sign in enumerate(signs):
        if sign not in "-.":
            rest = signs[place + 1 :]
            yield place * _EIGHTH, int(sign, 36), (1 + len(rest) - len(rest.lstrip("-"))) * _EIGHTH


def _played(tune: str, instrument: Callable[[int, float], Wave], echo: float = 0.0) -> Wave:
    notes = [(start, instrument(step, seconds)) for start, step, seconds in _notes(tune)]
    echoes = [(start + 3 * _EIGHTH, echo * wave) for start, wave in notes]
    return together(_BAR * len(tune.split()), notes + echoes)


def layers() -> dict[str, Wave]:
    hum = [(0.0, swell(pitch(-5), 4 * _BAR)), (2 * _BAR, swell(pitch(-2), 4 * _BAR))]
    loops = {
        "hum": (together(4 * _BAR, hum), 0.05),
        "zither": (_played(_ZITHER, lambda step, seconds: pluck(pitch(step), seconds + 1.0), 0.22), 0.09),
        "drums": (_played("9..59.5. 9..5.755", lambda force, _: force * drum(150 - 9 * force, 0.4)), 0.16),
        "bass": (_played(_BASS, lambda step, seconds: pluck(pitch(step - 10), seconds + 0.3, 0.6)), 0.09),
        "sticks": (
            _played("..5...53 ..5.3.5.", lambda force, _: force * knock(2400 - 100 * force, 0.06)),
            0.03,
        ),
        "flute": (_played(_FLUTE, lambda step, seconds: flute(pitch(step), seconds + 0.1), 0.25), 0.018),
        "bells": (_played(_BELLS, lambda step, _: bell(pitch(step), 2.0), 0.3), 0.025),
        "harp": (_played(_HARP, lambda step, _: pluck(pitch(step), 0.7, 0.5)), 0.022),
        "gongs": (_played(_GONGS, lambda step, _: gong(pitch(step - 5), 4.0)), 0.05),
    }
    return {name: at_level(wave, peak) for name, (wave, peak) in loops.items()}
