"""What goes into a bundle. PyInstaller runs this, by way of kungfu.spec."""

import sys
import tomllib
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

from game import __version__
from scripts.bundle import PROJECT, TITLE
from scripts.bundle.icon import write_icon
from scripts.bundle.licences import licences_of

# A player's bot may import any of the standard library but these: other toolkits, tools and jokes.
_NOT_FOR_BOTS = {
    "tkinter", "turtle", "turtledemo", "idlelib", "curses", "readline", "dbm", "nis", "crypt", "ensurepip",
    "venv", "distutils", "lib2to3", "pydoc_data", "antigravity", "this",
}  # fmt: skip
_FONTS = {"pygame_gui": "data/NotoSans*-[BR]*[dr].?tf", "fontpkg_russo_one": "files/*.ttf"}
# Linux's own C and C++ libraries must be used, or a graphics driver newer than ours will not load.
# The font is pygame's default, which the game never sets a word in.
_LEFT_OUT = ("libstdc++.so.6", "libgcc_s.so.1", "libmvec.so.1", "freesansbold.ttf")


def build(work: Path, extras: list[str]) -> None:
    """Leaves the game in PyInstaller's folder, and `icon.png` and `Licences.txt` in `work`."""
    write_icon(icon := work / "icon.png")
    needed = _needed(extras)
    found = Analysis(
        [str(Path(__file__).with_name("launch.py"))],
        pathex=[str(PROJECT)],
        binaries=collect_dynamic_libs("vosk", search_patterns=["*.so", "*.dll", "*.dyld"]),
        datas=[
            (str(PROJECT / "assets"), "game/assets"),
            (str(PROJECT / "profiles" / "guests"), "game/profiles/guests"),
            *(font for name, files in _FONTS.items() for font in collect_data_files(name, includes=[files])),
        ],
        hiddenimports=sorted(_unseen(needed)),
        excludes=[*_NOT_FOR_BOTS, *_strangers(needed)],
    )
    files = [each for each in found.binaries + found.datas if Path(each[0]).name not in _LEFT_OUT]
    sources = [Path(source) for _, source, kind in files + found.pure + found.scripts if kind != "SYMLINK"]
    (work / "Licences.txt").write_text(licences_of(sources), encoding="utf-8")
    code = PYZ(found.pure)
    programs = [
        EXE(code, found.scripts, name=name, console=console, exclude_binaries=True, **_marks(name, icon))
        for name, console in ((TITLE, False), ("kungfu", True))
    ]
    BUNDLE(  # which does nothing but on macOS
        COLLECT(*programs, files, name="game"),
        name=f"{TITLE}.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="game.kungfu-tamagotchi",
        info_plist={
            "CFBundleExecutable": TITLE,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "NSMicrophoneUsageDescription": "To hear you coach your fighter. No sound is kept or sent.",
            "NSCameraUsageDescription": "To copy a move that you show. No picture is kept or sent.",
        },
    )


def _needed(extras: list[str]) -> set[str]:
    """The packages that the game asks for, and all that they do."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (PROJECT / "requirements.txt").read_text("utf-8").splitlines()
    waiting = [line for line in lines if line and not line.startswith("#")]
    waiting += [line for extra in extras for line in project["optional-dependencies"][extra]]
    needed: set[str] = set()
    while waiting:
        need = Requirement(waiting.pop())
        name = canonicalize_name(need.name)
        if name not in needed and (not need.marker or need.marker.evaluate({"extra": ""})):
            needed.add(name)
            waiting += metadata.requires(name) or []
    return needed


def _strangers(needed: set[str]) -> list[str]:
    """Modules that are installed but not asked for, which a library's optional imports would drag in."""
    return [
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners))
        and module not in {"game", *sys.stdlib_module_names}
    ]


def _unseen(needed: set[str]) -> Iterator[str]:
    """Modules that PyInstaller cannot see being imported: by a player's bot, or from compiled code."""
    yield from (
        name for name in sys.stdlib_module_names - _NOT_FOR_BOTS if name[0] != "_" and find_spec(name)
    )
    yield from ("collections.abc", "concurrent.futures")
    for package in needed:
        files = metadata.files(package) or []
        if any("__mypyc" in file.name for file in files):
            compiled = (file for file in files if file.suffix in (".so", ".pyd"))
            modules = (".".join((*file.parent.parts, file.name.partition(".")[0])) for file in compiled)
            yield from (module.removesuffix(".__init__") for module in modules)


def _marks(name: str, icon: Path) -> dict[str, Any]:
    """Windows reads the icon, the title and the version from the program itself."""
    if sys.platform != "win32":
        return {}
    from PyInstaller.utils.win32 import versioninfo as windows

    number = (*Version(__version__).release, 0)
    words = {
        "ProductName": TITLE, "FileDescription": TITLE, "OriginalFilename": f"{name}.exe",
        "ProductVersion": __version__, "FileVersion": __version__,
    }  # fmt: skip
    in_english = windows.StringTable("040904B0", [windows.StringStruct(*each) for each in words.items()])
    languages = windows.VarFileInfo([windows.VarStruct("Translation", [0x409, 0x4B0])])
    about = [windows.StringFileInfo([in_english]), languages]
    return {"icon": str(icon), "version": windows.VSVersionInfo(windows.FixedFileInfo(number, number), about)}
