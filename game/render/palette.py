"""The game's colours: ink, lacquer and gold from the temple, and neon from the city."""

from game.pet.look import Belt, Silk, Timber

Colour = tuple[int, int, int]

INK: Colour = (24, 16, 36)
NIGHT: Colour = (30, 22, 54)
DUSK: Colour = (58, 44, 96)
MIST: Colour = (176, 166, 212)
PAPER: Colour = (255, 246, 226)
GOLD: Colour = (255, 200, 84)
LACQUER: Colour = (196, 50, 58)
NEON: Colour = (92, 236, 255)
PINK: Colour = (255, 92, 176)
LEAF: Colour = (120, 232, 150)
EMBER: Colour = (255, 120, 96)
WOOD: Colour = (240, 196, 140)
DARK_WOOD: Colour = (150, 96, 62)
HAIR: Colour = (112, 66, 52)

SILK: dict[Silk, Colour] = {
    "crimson": (232, 62, 70),
    "azure": (58, 140, 245),
    "jade": (44, 190, 134),
    "amber": (250, 164, 44),
    "violet": (164, 104, 240),
    "ivory": (238, 230, 216),
    "rose": (248, 130, 176),
    "ash": (120, 124, 150),
}


def mix(start: Colour, end: Colour, share: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * share),
        round(green + (to_green - green) * share),
        round(blue + (to_blue - blue) * share),
    )


def shaded(colour: Colour, share: float = 0.3) -> Colour:
    """Shadows lean toward the night's purple, not toward grey."""
    return mix(colour, (52, 24, 78), share)


def lit(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, PAPER, share)


TIMBER: dict[Timber, Colour] = {
    "maple": WOOD,
    "cherry": (222, 150, 108),
    "walnut": (164, 112, 78),
    "birch": (250, 226, 194),
}
BELT: dict[Belt, Colour] = {
    "white": PAPER, "yellow": (255, 226, 70), "orange": (255, 140, 40), "green": (50, 170, 84),
    "blue": (50, 96, 220), "purple": (140, 64, 196), "brown": (128, 78, 46), "black": (44, 38, 56),
}  # fmt: skip
