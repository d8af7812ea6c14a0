"""A coach's voice at the ringside: who is listened to, and what each thing that is said does."""

from game.ai.driver import Advice, Suggestion, Verdict
from game.devices.voice import Called
from game.match.live import LiveMatch
from game.pet.teaching import phrases_by_name
from game.render.arena import Arena
from game.render.palette import MIST
from game.scenes.common.services import Services
from game.scenes.common.voice_row import VoiceRow
from game.talk.orders import StandingOrder
from game.talk.shouts import Shout
from game.talk.spelling import as_spoken
from game.voice.coaching import Coaching
from game.voice.commands import CORNERS
from game.voice.interpreter import Heard

_URGINGS = {"again": "again", "finish": "attack"}  # as a pupil knows them
_STRIDES = {"back": "back off", "forward": "close in"}
_PUZZLED_SECONDS = 1.2


class VoiceCoach:
    def __init__(self, services: Services, live: LiveMatch) -> None:
        self._services, self._live = services, live
        entries = live.fixture.entries
        coaches = [side for side, entry in enumerate(entries) if entry.mode == "coach"][: len(CORNERS)]
        players = [side for side, entry in enumerate(entries) if entry.mode != "alone"]
        # Two who are both on the strings are shouting at each other, and not at the game.
        self.sides = (coaches or players[: len(players) == 1]) if services.voice.on else []
        fighters = {side: phrases_by_name(entries[side].contestant.fighter) for side in self.sides}
        names = {side: entries[side].contestant.name for side in self.sides}
        self.language = Coaching(fighters, services.settings.words, names) if fighters else None
        self.row = VoiceRow(services, self.language)

    def corner_of(self, side: int) -> str:
        """What a coach says before each command, when two share the microphone."""
        if len(self.sides) < 2 or side not in self.sides:
            return ""
        return str(getattr(self._services.settings.words, CORNERS[self.sides.index(side)])[0])

    def hear(self, called: Called, arena: Arena, fighting: bool) -> Shout | None:
        """Advises the fighter, and gives back any shout that is for the screen."""
        heard = called.heard
        self.row.show(heard)
        if heard.puzzling and len(self.sides) == 1:
            arena.say(self.sides[0], "Huh?", MIST)
            arena.feel(self.sides[0], "worried", _PUZZLED_SECONDS)
        for_the_screen = ("together", "split") if fighting else ("again",)
        if isinstance(heard.meaning, Shout) and (heard.side is None or heard.meaning.kind in for_the_screen):
            return heard.meaning
        if heard.meaning is None or heard.side is None:
            return None
        self._take_back(heard.side, heard)
        if isinstance(heard.meaning, StandingOrder):
            self._live.advise(heard.side, heard.meaning)
        elif fighting and (advice := self._advice(heard.side, heard.meaning, called)):
            self._live.advise(heard.side, advice)
        # "Stop", a breath, "jumping" was no call to pause after all.
        return Shout("resume") if heard.instead_of == Shout("pause") else None

    def _take_back(self, side: int, heard: Heard) -> None:
        """So that "don't jump", a breath, "when he kicks" is one order, and not two."""
        pupil = self._live.pupil(side)
        if (
            pupil
            and (held := pupil.brain.orders.held)
            and held[-1].as_order(pupil.repertoire) == heard.instead_of
        ):
            pupil.brain.orders.take_back(held[-1])

    def _advice(self, side: int, shout: Shout, called: Called) -> Advice | None:
        named = shout.move and (self._live.repertoire(side).id_of(shout.move) or shout.move)
        if shout.kind in ("praise", "scold"):
            return Verdict(shout.kind == "praise", called.seconds_ago, named)
        # "Back" is one step, and "back off" is as many as it takes.
        if named in _STRIDES and self.language and shout.move:
            own = as_spoken(self.language.fighters[side][shout.move])
            named = named if (called.heard.phrase or "").endswith(own) else _STRIDES[named]
        wanted = named or _URGINGS.get(shout.kind)
        return Suggestion(wanted, in_turn=True) if wanted else None
