"""Which files are films or photographs, and how big they may be. It needs no extra, so it is quick."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.base.errors import GameError
from game.base.files import read_start, trying
from game.formats.sniffing import refuse_other_kinds

if TYPE_CHECKING:
    from PIL import Image

LONGEST_FILM = 120  # s: watching one takes about as long as it lasts
LARGEST_FILE = 1000  # MB: that long from a phone at its finest
MOST_FILM_PIXELS = 4096 * 4096
MOST_MEGAPIXELS = 120  # of a photograph

Medium = Literal["film", "photograph"]

# By their first bytes. A phone's HEIC photograph is packed like its films, so that is asked first.
_SIGNS: dict[Medium, bytes] = {
    "photograph": rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|BM....\0\0\0\0|....ftyp(hei[cxms]|mif1|avif)",
    "film": rb"....(ftyp|moov|mdat|wide|free)|\x1aE\xdf\xa3|RIFF....AVI |GIF8|\0\0\x01\xba|0&\xb2u",
}
_ENDINGS: dict[Medium, str] = {
    "photograph": "jpg jpeg png webp heic heif",
    "film": "mp4 mov m4v 3gp webm mkv avi",
}


def medium_of(path: Path) -> Medium | None:
    start = read_start(path, 16)
    return next((medium for medium, sign in _SIGNS.items() if re.match(sign, start, re.DOTALL)), None)


def is_meant_as_footage(path: Path) -> bool:
    """Even if it is too damaged to be known by what is in it."""
    return bool(medium_of(path)) or path.suffix[1:].lower() in " ".join(_ENDINGS.values()).split()


def checked(path: Path) -> Medium:
    with trying("read", path):
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise GameError(f"{path} is not a file. Save the film first.")
        size = path.stat().st_size
    if (medium := medium_of(path)) is None:
        refuse_other_kinds(path, "film", "PNG")
        fault = "damaged, or is not a film or a photograph" if size else "empty"
        raise GameError(f"{path.name} is {fault}. MP4, MOV, WebM, JPEG, HEIC and PNG all work.")
    if size > LARGEST_FILE * 1e6:
        raise GameError(f"{path.name} is too big: the limit is {LARGEST_FILE:,} MB. Trim it to the move.")
    if medium == "photograph" and b"ftyp" not in read_start(path, 8):  # only the extra can open HEIC
        with opened_photograph(path):
            pass
    return medium


@contextmanager
def opened_photograph(path: Path) -> Iterator["Image.Image"]:
    """Only its header is read until its pixels are asked for. Damage to either is explained."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # our own limit has a plainer message
    try:
        with Image.open(path) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise GameError(f"{path.name} is too big: the limit is {MOST_MEGAPIXELS} megapixels.")
            yield image
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise GameError(f"{path.name} is a damaged picture. Copy it from the phone again.") from error
