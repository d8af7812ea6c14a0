"""Sets the game up in .venv with nothing but Python, and starts it.

python run.py [arguments]        the game, or any `kungfu` command
python run.py test [arguments]   the tests
python run.py bundle [--camera]  a folder and an archive, for players who have no Python
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PLACE = HERE / ".venv"
PYTHON = PLACE / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install what is needed, unless it was installed from these same lists."""
    lists = b"".join((HERE / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    receipt = PLACE / f"installed{extras}"
    if receipt.exists() and receipt.read_bytes() == lists:
        return
    print("Setting up. The first time takes a minute.", file=sys.stderr)
    venv.create(PLACE, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    subprocess.run([PYTHON, *install], cwd=HERE, check=True, stdout=sys.stderr)
    receipt.write_bytes(lists)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file must explain itself to any Python)
        sys.exit("Kung Fu Tamagotchi needs Python 3.11 or newer.")
    testing, bundling = sys.argv[1:2] == ["test"], sys.argv[1:2] == ["bundle"]
    try:
        set_up("[dev]" if testing else "[bundle]" if bundling else "")
        if (
            sys.argv[1:3] == ["camera", "install"]
            or (testing and os.environ.get("KUNGFU_POSE_MODEL"))
            or (bundling and "--camera" in sys.argv)
        ):
            set_up("[camera]")
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed: the message above says why.")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=HERE)
    if bundling:
        return subprocess.call([PYTHON, "-m", "scripts.bundle", *sys.argv[2:]], cwd=HERE)
    command = [str(PYTHON), str(HERE / "main.py"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that a request to stop reaches the game itself
    for request in ("SIGINT", "SIGBREAK"):
        signal.signal(getattr(signal, request), lambda *_: None)  # the game gets these too, and may be saving
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
