"""The join screen for a match: two to four fighters, in teams or each for itself."""

from random import Random

from game.match.house_rules import fixture_for, rules_in_words
from game.match.stakes import Series
from game.replay.recording import title_of
from game.scenes.common.routes import ToAmbush, ToEntrants, ToFight, ToParty, ToRules, ToVersus
from game.scenes.common.services import Services
from game.scenes.versus.joining import JoinScene
from game.ui.menu import Action


class VersusScene(JoinScene):
    def __init__(self, services: Services, route: ToVersus) -> None:
        services.couch.way_out = route.back or services.couch.way_out
        super().__init__(services, services.couch)

    @property
    def _in_teams(self) -> bool:
        return len(set(self.teams)) < len(self.teams)

    def heading(self) -> str:
        if len(self.teams) > 2 and not self._in_teams:
            return "Free-for-all"
        return title_of([pick.name for pick in self.couch.filled.values()], self.teams)

    def choices(self) -> dict[str, Action | None]:
        return {
            "Ambush": self.going(ToAmbush(ToVersus())),
            "Tournament": self.going(ToEntrants()),
            "Rules": self.going(ToRules(ToVersus())),
            "Party": self.going(ToParty(ToVersus())),
            "Teams": self._next_line_up if len(self.teams) > 2 else None,
        }

    def _next_line_up(self) -> None:
        self.couch.line_up += 1
        self.services.speaker.play("tick")
        self.lay_out()

    def summary(self) -> str:
        return rules_in_words(self.services.settings.rules)

    def note_on(self, seat: int) -> str:
        wins = self.couch.wins[seat]
        return f"{wins} win{'s' * (wins > 1)}" if wins else ""

    def facing_of(self, side: int) -> int:
        return 1 - 2 * self.teams[side] if self._in_teams else 1 if 2 * side < len(self.teams) else -1

    def begin(self) -> None:
        rules = self.services.settings.rules
        fixture = fixture_for(self.entries(rules.keeps_lessons), rules, Random())
        series = Series(rules, self.order, self.couch.wins)
        self.go(ToFight(fixture, ToVersus(), self.seating(), series))
