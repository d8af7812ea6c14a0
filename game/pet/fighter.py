"""A player's fighter: its moves, its bindings and its brain."""

from dataclasses import dataclass, field

from game.ai.all_rivals import RIVALS
from game.ai.learner.brain import Brain
from game.base.errors import GameError
from game.base.names import clean_name, name_key
from game.formats import fighter_2
from game.moves.move import Move
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.stance import BOXER, Stance
from game.moves.starters import FIRST_SIGNATURE, STARTER_NAMES, starter_moves
from game.pet.life import Life
from game.pet.look import Look, look_for
from game.pet.record import Record
from game.pet.slots import STARTER_SLOTS, Slot

MOST_MOVES = fighter_2.MOST_MOVES
# One focus buys one round of fast training, which so follows coaching and cannot replace it.
FIRST_FOCUS, MOST_FOCUS = 10.0, fighter_2.MOST_FOCUS
_WATCHED_FOCUS, _COACHED_FOCUS = 2.0, 10.0  # for half a minute of live fighting
_HEART = 0.12  # of the way that one word or pat moves its warmth
_ATTENTIVE = 5  # presses in that time that count as full coaching


@dataclass
class Fighter:
    name: str
    look: Look
    # By id. The brain and the slots know a move by its id, which outlives any change of name.
    moves: dict[str, Move] = field(default_factory=lambda: dict(starter_moves()))
    slots: dict[Slot, str] = field(default_factory=lambda: dict(STARTER_SLOTS))
    stance: Stance = field(default_factory=lambda: dict(BOXER))
    brain: Brain = field(default_factory=Brain)
    record: Record = field(default_factory=Record)
    phrases: dict[str, str] = field(default_factory=dict)  # by move id: what a coach calls out for it
    focus: float = FIRST_FOCUS
    revision: int = 0  # of the save that it came from
    exams: int = 0  # passed
    warmth: float = 0.0  # 1 after only kindness, -1 after only scolding. It shows in its mood alone
    id: str = ""  # given when it joins a dojo
    signature: str = FIRST_SIGNATURE  # the id of the attack that its chi charges
    starters: tuple[str, ...] = STARTER_NAMES  # that it has been given, whether or not it kept them
    life: Life = field(default_factory=Life)
    source: bytes = field(default=b"", init=False, repr=False, compare=False)  # as last read or saved
    _planned: Repertoire | None = field(default=None, init=False, repr=False, compare=False)
    _planned_from: object = field(default=None, init=False, repr=False, compare=False)

    def repertoire(self) -> Repertoire:
        if self._planned is None or self._planned_from != (self.moves, self.stance, self.signature):
            self._planned = Repertoire(
                self.moves, self.stance, self._planned or starter_repertoire(), self.signature
            )
            self._planned_from = (dict(self.moves), dict(self.stance), self.signature)
        return self._planned

    def take_to_heart(self, kind: bool) -> None:
        self.warmth = round(self.warmth + _HEART * ((1 if kind else -1) - self.warmth), 3)

    def earn_focus(self, seconds: float, presses: int) -> None:
        half_minutes = seconds / 30
        attended = min(half_minutes, presses / _ATTENTIVE)
        earned = _WATCHED_FOCUS * (half_minutes - attended) + _COACHED_FOCUS * attended
        self.focus = round(min(MOST_FOCUS, self.focus + earned), 2)


def fighter_name(text: str) -> str:
    """A name that a new fighter may take."""
    name = clean_name(text, "fighter")
    if name_key(name) in RIVALS:
        raise GameError(f"{name} is the name of a built-in rival. Choose another.")
    if name_key(name).endswith(".py"):
        raise GameError("A fighter's name cannot end in .py, because that means a bot file.")
    return name


def newborn(text: str) -> Fighter:
    name = fighter_name(text)
    return Fighter(name, look_for(name))
