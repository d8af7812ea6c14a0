"""Settings, format 1. A field that a file lacks takes its default."""

from typing import Annotated, Literal

from msgspec import Meta, field, structs

from game.formats.stored import Stored, check_names

MOST_PHRASES = 8  # for one command

Volume = Annotated[float, Meta(ge=0, le=1)]
Short = Annotated[str, Meta(max_length=40, pattern=r"^[^\x00-\x1f]*\Z")]
Device = Annotated[str, Meta(max_length=400, pattern=r"^[^\x00]*\Z")]
Phrases = Annotated[list[str], Meta(min_length=1, max_length=MOST_PHRASES)]
Listening = Literal["off", "open", "push"]


class Rules(Stored):
    """Of a versus match."""

    stage: Literal["courtyard", "bamboo grove", "dojo", "falling floor", "any"] = "any"
    seconds: Annotated[int, Meta(ge=5, le=300)] = 30
    best_of: Literal[1, 3, 5] = 3
    learning: bool = True


class Words(Stored):
    praise: Phrases = field(default_factory=lambda: ["good", "yes", "nice", "great", "well done"])
    scold: Phrases = field(default_factory=lambda: ["no", "bad", "wrong"])
    pause: Phrases = field(default_factory=lambda: ["pause"])
    resume: Phrases = field(default_factory=lambda: ["resume"])
    red: Phrases = field(default_factory=lambda: ["red"])
    blue: Phrases = field(default_factory=lambda: ["blue"])

    def __post_init__(self) -> None:
        check_names("phrase", *(phrase for phrases in structs.astuple(self) for phrase in phrases))


class Settings(Stored):
    format: int = 1
    music: Volume = 0.6
    effects: Volume = 0.8
    rumble: bool = True
    fullscreen: bool = False
    shake: bool = True
    flashes: bool = True
    colour_blind: bool = False
    speed: Annotated[float, Meta(ge=0.25, le=1)] = 1.0  # of a fight
    battery: bool = False  # half the frames
    schooled: bool = False  # the first lesson has been finished or skipped
    rules: Rules = field(default_factory=Rules)
    # By device, then by control: a key's position or a pad's button, where it is not the default.
    bindings: dict[Short, dict[Short, Short]] = {}
    listening: Listening = "open"  # nothing listens until the player has installed a model
    microphone: Device | None = None  # None: the system's
    words: Words = field(default_factory=Words)
