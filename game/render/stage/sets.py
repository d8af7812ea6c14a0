"""Where everything stands on each stage."""

from random import Random
from typing import NamedTuple

from game.fight.stages import Stage
from game.render.palette import DUSK, EMBER, GOLD, LACQUER, NEON, NIGHT, PAPER, Colour, lit, mix, shaded
from game.render.stage.pieces import ENDLESS, Board, Flat, Piece, post, rail

Pieces = tuple[Piece, ...]


class Layer(NamedTuple):
    """Its pieces stand on the line where the floor ends."""

    follows: float  # the share of the camera's pan and zoom: 0 for the sky, and 1 at the edge of the floor
    pieces: Pieces


class Paving(NamedTuple):
    stone: Colour
    light: Colour  # of the lines between lanes
    slab: float  # m


class Wall(NamedTuple):
    """The one on the right, which the other mirrors."""

    face: Colour
    trim: Colour
    height: float  # m
    pad: str  # a flat that hangs across the lanes
    uprights: tuple[tuple[float, Pieces], ...]  # each at its depth in lanes, the furthest first


class Set(NamedTuple):
    sky: tuple[Colour, ...]  # from the horizon up
    layers: tuple[Layer, ...]  # the furthest first
    paving: Paving | None  # the falling floor has tiles
    wall: Wall
    mote: str | None = None  # a flat that blows about in the air
    window: float = 0.0  # stage pixels across, if the sky is seen only through one
    skyline: int = 0  # pixels above the horizon, below which the layers hide the sky at any zoom


COURTYARD_HAZE: Colour = (104, 44, 118)
COURTYARD_STONE: Colour = (92, 78, 120)
FAR_CITY = mix(NIGHT, COURTYARD_HAZE, 0.62)
NEAR_CITY = mix(NIGHT, COURTYARD_HAZE, 0.2)
DOJO_TIMBER: Colour = (84, 48, 50)
DOJO_MAT: Colour = (150, 112, 88)
DOJO_SCREEN: Colour = (150, 108, 98)
DOJO_WINDOW = 360
GROVE_HAZE: Colour = (150, 170, 140)
GROVE_STONE: Colour = (84, 104, 104)
GROVE_SHADE: Colour = (18, 54, 62)
CANE: Colour = (70, 140, 96)
HAZY_CANE: Colour = (40, 88, 98)
HEIGHTS_HAZE: Colour = (70, 28, 84)
ROCK: Colour = (66, 56, 96)

_WALL_METRES = 4.2  # over the highest flight
_WALL = 975  # the same in stage pixels


def _stars(lowest: float) -> tuple[Board, ...]:
    rng = Random(1)
    return tuple(
        Board(
            mix(DUSK, PAPER, rng.uniform(0.3, 0.9)),
            rng.uniform(0, 900),
            rng.uniform(lowest, 760),
            size,
            size,
            every,
        )
        for size, every in zip((2, 2, 3) * 4, range(410, 770, 30), strict=True)
    )


def _pillar(
    colour: Colour, x: float, width: float, footing: Colour, height: float = _WALL
) -> tuple[Board, ...]:
    return (
        *post(colour, x, 0, width, height),
        *post(footing, x, -4, width + 10, 28),
        Board(GOLD, x, 46, width, 7),
    )


def _cane(colour: Colour, x: float, width: float, joint: float, every: float = 0.0) -> tuple[Board, ...]:
    joints = (Board(lit(colour, 0.16), x, joint * (number + 0.6), width + 3, 4, every) for number in range(6))
    return (Board(colour, x, 0, width, ENDLESS, every), *joints)


def _courtyard() -> Set:
    wood = shaded(LACQUER, 0.6)
    balustrade: Pieces = (
        Board(shaded(wood, 0.4), 0, 0, 7, 46, 52.5),
        *rail(wood, 0, 14), *rail(wood, 40, 6), *rail(wood, 60, 9),
        *post(wood, 105, 0, 18, 80, 210), Flat("knob", 105, 78, 210),
        Flat("garland", 0, 640, 420),
    )  # fmt: skip
    gate: tuple[tuple[float, Pieces], ...] = (
        (2.5, _pillar(shaded(LACQUER, 0.4), -8, 30, COURTYARD_STONE)),
        (
            -0.5,
            (
                *_pillar(LACQUER, 26, 52, COURTYARD_STONE),
                Flat("gate roof", 26, _WALL - 60),
                Flat("lantern", 150, _WALL - 186),
            ),
        ),
    )
    return Set(
        ((214, 96, 128), (150, 62, 124), COURTYARD_HAZE, (58, 32, 96), (30, 20, 68), (14, 12, 40)),
        (
            Layer(0.03, (*_stars(260), Flat("moon", 250, 190))),
            Layer(0.1, (Flat("night cloud", 170, 250, 760, 5),)),
            Layer(0.2, (Board(FAR_CITY, 0, 0, ENDLESS, 126), Flat("far city", 0, 125, 900))),
            Layer(0.36, (Flat("tower", -400, 60, 1900),)),
            Layer(0.55, (Board(NEAR_CITY, 0, 0, ENDLESS, 51), Flat("near city", 0, 50, 900))),
            Layer(1.0, balustrade),
        ),
        Paving(COURTYARD_STONE, NEON, 0.8),
        Wall(shaded(LACQUER, 0.68), shaded(GOLD, 0.45), _WALL_METRES, "war drum", gate),
        "blossom",
        skyline=84,
    )


def _dojo() -> Set:
    half, sill, lattice = DOJO_WINDOW / 2, 110, shaded(DOJO_SCREEN, 0.28)
    beside, lintel = half + ENDLESS / 2, sill + DOJO_WINDOW
    laths = range(sill + 72, lintel, 72)
    hall: Pieces = (
        *(Board(DOJO_SCREEN, way * beside, 0, ENDLESS, lintel) for way in (-1, 1)),
        *(Board(lattice, way * beside, y, ENDLESS, 3) for way in (-1, 1) for y in laths),
        *(Board(lattice, way * x, 0, 3, lintel) for way in (-1, 1) for x in range(280, 2600, 96)),
        Flat("moon window", 0, sill - 2),
        Board(shaded(DOJO_TIMBER, 0.25), 0, 0, ENDLESS, sill), *rail(DOJO_TIMBER, sill - 12, 12),
        Board(shaded(DOJO_TIMBER, 0.5), 0, lintel, ENDLESS, ENDLESS),
        Board(shaded(DOJO_SCREEN, 0.42), 0, lintel + 70, 250, 220, 384),
        *rail(DOJO_TIMBER, lintel, 30), Board(NEON, 0, lintel + 8, ENDLESS, 2),
        *rail(DOJO_TIMBER, lintel + 330, 36),
        *post(DOJO_TIMBER, 192, 0, 24, ENDLESS, 384),
        Flat("scroll", -384, 150, 1536), Flat("rack", 384, 4, 1536),
        Flat("paper lamp", 768, 316, 1536), Flat("pennant", 0, lintel + 86, 384),
    )  # fmt: skip
    timber = lit(DOJO_TIMBER, 0.1)
    frame = (
        (2.5, _pillar(shaded(timber, 0.3), -8, 30, COURTYARD_STONE, ENDLESS)),
        (-0.5, _pillar(timber, 28, 56, COURTYARD_STONE, ENDLESS)),
    )
    return Set(
        ((250, 160, 120), (250, 160, 120), (190, 92, 140), (90, 52, 130), (40, 28, 88), (24, 20, 70)),
        (
            Layer(0.1, (Flat("night cloud", 60, 310, 520, 5),)),
            Layer(0.25, (Board(FAR_CITY, 0, 0, ENDLESS, 166), Flat("far city", 0, 165, 900))),
            Layer(0.5, (Board(NEAR_CITY, 0, 0, ENDLESS, 101), Flat("near city", 0, 100, 900))),
            Layer(1.0, hall),
        ),
        Paving(DOJO_MAT, GOLD, 1.4),
        Wall(mix(DOJO_SCREEN, DOJO_TIMBER, 0.55), shaded(DOJO_TIMBER), 12.0, "straw pad", frame),
        window=DOJO_WINDOW,
    )


def _grove() -> Set:
    steel = mix(GROVE_SHADE, GROVE_HAZE, 0.5)
    railway = (
        Board(steel, 0, 0, 7, 120, 240), Board(steel, 0, 116, ENDLESS, 6), Board(NEON, 0, 121, ENDLESS, 1.5),
        Flat("train", 0, 122, 1900, 130),
    )  # fmt: skip
    thicket: Pieces = (
        *_cane(HAZY_CANE, -470, 15, 130, 1060), *_cane(HAZY_CANE, -560, 12, 150, 1060),
        *_cane(HAZY_CANE, 390, 17, 165, 1060),
        Flat("far leaves", -470, 286, 1060), Flat("far leaves", 390, 380, 1060),
        Flat("far leaves", -560, 630, 1060),
        Flat("bushes", 0, 0, 640),
    )  # fmt: skip

    def stake(depth: float) -> Pieces:
        colour, joint = mix(CANE, GROVE_SHADE, 0.2 * (depth + 0.5)), 150 + 22 * (7 * depth % 3)
        joints = (Board(lit(colour, 0.2), 17, joint * (number + 0.5), 37, 5) for number in range(6))
        leaves = [Flat("leaves", 17, 3.5 * joint - 58)] * (depth in (-0.5, 2.5))
        return (*post(colour, 17, 0, 32, ENDLESS), *joints, *leaves)

    return Set(
        ((250, 200, 136), (206, 186, 136), GROVE_HAZE, (82, 128, 128), (40, 88, 110), (22, 52, 84)),
        (
            Layer(0.03, (Flat("sun", -150, 130),)),
            Layer(0.1, (Flat("dawn cloud", 200, 310, 640, 6),)),
            Layer(0.2, (Flat("peaks", 0, 10, 900),)),
            Layer(0.36, railway),
            Layer(0.68, thicket),
            Layer(1.0, (Flat("stone lamp", 400, -4, 800),)),
        ),
        Paving(GROVE_STONE, GOLD, 0.6),
        Wall(
            mix(CANE, GROVE_SHADE, 0.75),
            shaded(GOLD, 0.55),
            12.0,
            "gong",
            tuple((depth, stake(depth)) for depth in (2.5, 1.5, 0.5, -0.5)),
        ),
        "leaf",
    )


def _heights() -> Set:
    def obelisk(depth: float) -> Pieces:
        runes = (Board(EMBER, 24, y, 6, 44) for y in range(40, 880, 140))
        return (
            Flat("obelisk tip", 24, 880),
            Flat("obelisk root", 24, -110),
            *post(ROCK, 24, -22, 48, 904),
            *runes,
        )

    city = mix(NIGHT, HEIGHTS_HAZE, 0.3)
    return Set(
        ((150, 48, 78), (112, 36, 80), HEIGHTS_HAZE, (40, 22, 72), (22, 16, 54), (10, 8, 28)),
        (
            Layer(0.03, (*_stars(240), Flat("eclipse", 0, 110))),
            Layer(0.1, (Flat("storm cloud", 100, 200, 700, 14), Flat("storm cloud", -200, 30, 560, 22))),
            Layer(0.2, (Flat("city below", 0, -130, 900), Board(city, 0, -129 - ENDLESS, ENDLESS, ENDLESS))),
            Layer(0.3, (Flat("island", 470, 150, 1500),)),
            Layer(0.6, (Flat("island", -430, 20, 1300),)),
        ),
        None,
        Wall(
            shaded(ROCK, 0.75), shaded(EMBER, 0.3), 3.8, "ward", ((2.5, obelisk(2.5)), (-0.5, obelisk(-0.5)))
        ),
        "cinder",
    )


SETS: dict[Stage, Set] = {
    "courtyard": _courtyard(), "dojo": _dojo(), "bamboo grove": _grove(), "falling floor": _heights(),
}  # fmt: skip
