"""The licences of all that a bundle holds, from its files. A file of unknown origin stops the build."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from packaging.utils import canonicalize_name

from game import __version__
from scripts.bundle import PROJECT, TITLE

_NOTICE = re.compile(r"licen[cs]e|copying|notice|gpl", re.IGNORECASE)  # in the name of a package's file
_LIBRARY = re.compile(r"\.(dll|dylib|dyld|so\.[\d.]+)$|^lib.*\.so$", re.IGNORECASE)  # and no Python module
# Their own notices cover the libraries that they bring.
_THOROUGH = ("numpy", "pillow", "opencv-python-headless", "pi-heif", "ai-edge-litert", "soundfile")
_BLANK = re.compile(r"<<var;.*?original=(.*?);match=.*?>>|<<(?:begin|end)Optional.*?>>", re.DOTALL)


class Part(NamedTuple):
    """A row of parts.toml."""

    name: str
    files: str
    by: str
    licence: str
    source: str


def parts() -> list[Part]:
    rows = tomllib.loads(Path(__file__).with_name("parts.toml").read_text("utf-8"))
    return [Part(name, **row) for name, row in rows.items()]


def origins_of(files: Iterable[Path]) -> tuple[list[metadata.Distribution], list[Part]]:
    """The packages that these files come from, and the parts that come with no notice of their own."""
    owners = {
        Path(str(file.locate())).absolute(): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    known, packages, within, unknown = parts(), set(), set(), []
    for file in files:
        named = {part for part in known if re.match(part.files, file.name, re.IGNORECASE)}
        within |= named
        if owner := owners.get(file.absolute()):
            packages.add(owner)
        if _LIBRARY.search(file.name):
            covered = bool(named or (owner and canonicalize_name(owner.name) in _THOROUGH))
        else:
            covered = bool(named or owner) or _is_ours_or_pythons(file)
        unknown += [str(file)] * (not covered)
    if unknown:
        sys.exit("Whose are these? Give each a row in scripts/bundle/parts.toml.\n" + "\n".join(unknown))
    by_name = {canonicalize_name(package.name): package for package in packages}
    return [by_name[name] for name in sorted(by_name)], [part for part in known if part in within]


def _is_ours_or_pythons(file: Path) -> bool:
    ours = (PROJECT / folder for folder in ("game", "assets", "profiles", "scripts"))
    return str(file) == "-" or (  # PyInstaller's mark for a package that has no file
        "site-packages" not in file.parts and any(map(file.is_relative_to, (*ours, Path(sys.base_prefix))))
    )


def licences_of(files: Iterable[Path]) -> str:
    packages, within = origins_of(files)
    pythons = (
        Path(folder).glob("LICENSE*.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    chapters = {
        f"{TITLE} {__version__}": _read(PROJECT / "LICENSE"),
        f"Python {sys.version.split()[0]}": "\n".join(_read(file) for found in pythons for file in found),
    }
    # PyInstaller's own launcher is in each program, though in no list of files.
    for package in (*packages, metadata.distribution("pyinstaller")):
        chapters[f"{package.name} {package.version}"] = _notices_of(package)
    chapters["Libraries within those, or from the system that built this"] = "\n\n".join(
        f"{part.name}\n  Copyright {part.by}\n  Licence: {part.licence}\n  Source: {part.source}"
        for part in within
    )
    for licence in sorted({each for part in within for each in part.licence.split(" and ")}):
        if text := standard_text(licence):
            chapters[f"The {licence} licence"] = text
    rule = "=" * 79
    contents = "\n".join(f"  {title}" for title in chapters)
    return f"{_PREFACE}\n\n{contents}\n" + "".join(
        f"\n\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in chapters.items()
    )


_PREFACE = """\
The game is under the MIT licence. It comes with the work of others, unchanged,
under the licences below. Each compiled library is a file that you may swap for
your own. To swap one that is written in Python, build the game again from its
source, with `python run.py bundle`."""


def _notices_of(package: metadata.Distribution) -> str:
    about = package.metadata
    licence = (about.get_all("License-Expression") or about.get_all("License") or [""])[0].partition("\n")[0]
    addresses = [*(about.get_all("Home-page") or ()), *(about.get_all("Project-URL") or ())]
    texts = {
        _read(Path(str(file.locate()))): file
        for file in package.files or ()
        if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi", ".html")
    }
    notices = (f"\n--- {file} ---\n\n{text}" for text, file in texts.items())
    return "\n".join([*[f"Licence: {licence}"] * bool(licence), *addresses, *notices])


def standard_text(licence: str) -> str:
    """By its SPDX name. Public-domain work, and what its maker lets anyone pass on, has none."""
    if licence in ("public domain", "Microsoft's terms for redistributable code"):
        return ""
    folder = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    (file,) = (*folder.glob(f"{licence}.txt"), *folder.glob(f"deprecated_{licence}.txt"))
    return _BLANK.sub(lambda blank: blank[1] or "", _read(file))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
