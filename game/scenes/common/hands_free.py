"""Getting about by voice alone: into a lesson or a drill, to the fighter's mind, round again, and home."""

from dataclasses import replace
from random import randrange

from game.career.drills import Drill
from game.career.weaknesses import lately
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.pet.fighter import Fighter
from game.pet.teaching import phrases_by_name
from game.scenes.common.routes import Route, ToDrill, ToHome, ToMind, ToTraining
from game.scenes.common.services import Services
from game.talk.shouts import Meaning, Shout
from game.ui.page import Hints
from game.voice.coaching import Coaching

LESSON, DRILL, REPORT, AGAIN, STOP = (
    "start a lesson",
    "drill kicks",
    "what have you learned?",
    "go again",
    "stop",
)


class HandsFree:
    """`prompts` go at the foot of the screen. "Go again" leads to `again`, or else to the last lesson."""

    def __init__(
        self, services: Services, fighter: Fighter, *prompts: str, again: Route | None = None
    ) -> None:
        self._services, self._fighter, self._prompts, self._again = services, fighter, prompts, again
        self.language = Coaching({0: phrases_by_name(fighter)}, services.settings.words, {0: fighter.name})
        self._say = "Say"

    @property
    def hints(self) -> Hints:
        voice = self._services.voice
        if not voice.on or voice.problem:
            return ()
        keys = ("talk",) if self._services.settings.listening == "push" else ()
        return ((keys, f"{self._say} " + " · ".join(f'"{each}"' for each in self._prompts)),)

    def route_for(self, meaning: Meaning | None) -> Route | None:
        """What leads nowhere from here is answered in the hints, so that the coach knows it was heard."""
        route = self._route_for(meaning)
        if meaning and not route:
            self._say = "Not here. Say"
        return route

    def _route_for(self, meaning: Meaning | None) -> Route | None:
        fighter, home = self._fighter, ToHome(self._fighter)
        match meaning:
            case Shout("lesson"):
                return self._lesson()
            case Shout("drill", cue=None):
                worst = [weakness.drill for weakness in lately(fighter, self._services.store)]
                return ToDrill(fighter, [*worst, Drill("kicks")][0], home)
            case Shout("drill", cue=cue) if cue:
                return ToDrill(fighter, Drill(cue), home)
            case Shout("again" | "resume"):
                return self._again or self._last_lesson()
            case Shout("report"):
                return ToMind(fighter)
            case Shout("pause" | "leave"):
                return home
        return None

    def _lesson(self) -> Route:
        entries = (
            Entry(of_fighter(self._fighter), "coach", learns=True),
            Entry(of_rival(self._services.rival)),
        )
        return ToTraining(Fixture(entries, randrange(2**32), stage="dojo"), ToHome(self._fighter))

    def _last_lesson(self) -> Route | None:
        match self._services.last_lesson:
            case ToDrill(fighter=fighter) as drill if fighter is self._fighter:
                return drill
            case ToTraining(fixture=fixture, back=back) if (
                fixture.entries[0].contestant.fighter is self._fighter
            ):
                return ToTraining(replace(fixture, seed=randrange(2**32)), back)
        return None
