"""After a change to the rules: renews the pinned fights, and remakes whatever was made under other rules.

python -m scripts.rebuild [SCRIPT ...] also remakes those named, stale or not.
"""

import hashlib
import subprocess
import sys
from pathlib import Path

import msgspec

from scripts.pins import pinned, write_json

_STAMPS_FILE = Path(__file__).with_name("made_under.json")
# The rules' fingerprint is how these fights go. None of them uses anything that is made here.
_RULES = ("every move", "basic rivals", "stand-ins", "falling floor")
# Each script, in the order that they need each other, with the fights whose change outdates its work.
DERIVED = {
    "cards": _RULES,
    "record_shadow": _RULES,
    "tactics": _RULES,
    "guests": (*_RULES, "learner", "authored move"),
    "breed_monkey": _RULES,
}


def fingerprint(script: str) -> str:
    hashes = pinned().hashes
    return hashlib.sha256(" ".join(hashes[fight] for fight in DERIVED[script]).encode()).hexdigest()[:16]


def _stamps() -> dict[str, str]:
    return msgspec.json.decode(_STAMPS_FILE.read_bytes(), type=dict[str, str])


def stale() -> list[str]:
    return [script for script in DERIVED if _stamps().get(script) != fingerprint(script)]


def _run(script: str) -> None:
    """In a process of its own, which reads what the one before it wrote."""
    print(f"Running {script}", flush=True)
    subprocess.run([sys.executable, "-m", f"scripts.{script}"], check=True)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - DERIVED.keys():
        sys.exit(f"There is no {', '.join(unknown)}. Name any of: {', '.join(DERIVED)}.")
    _run("pins")
    for script in (each for each in DERIVED if each in stale() or each in sys.argv):
        _run(script)
        write_json(_STAMPS_FILE, _stamps() | {script: fingerprint(script)})
    _run("pins")  # the masters fight with what was just made
