"""A lesson against any opponent. The dummy can be told what to do."""

from dataclasses import replace
from random import Random

from game.ai.bots import Bot
from game.ai.rivals.dummies import DUMMY_SETTINGS
from game.match.live import LiveMatch
from game.scenes.common.routes import ToTraining
from game.scenes.common.services import Services
from game.scenes.fight.lesson import LessonScene, Tool


class TrainingScene(LessonScene):
    def __init__(self, services: Services, route: ToTraining) -> None:
        super().__init__(services, LiveMatch(replace(route.fixture, sudden_death=False)), route.back)
        services.last_lesson = route
        self.dummy = "stands" if route.fixture.entries[1].contestant.name == "dummy" else None

    def tools(self) -> list[Tool]:
        tools = super().tools()
        return [*tools, ("dummy", f"Dummy {self.dummy}", self._next_dummy)] if self.dummy else tools

    def _next_dummy(self) -> None:
        settings = list(DUMMY_SETTINGS)
        self.dummy = settings[(settings.index(self.dummy or "") + 1) % len(settings)]
        self.live.hand_over(1, Bot("The dummy", DUMMY_SETTINGS[self.dummy], Random(self.live.fixture.seed)))
