"""The join screen for an ambush: everybody is on one side, and the last place is the gang's."""

from random import Random

from game.base.names import printable
from game.match.ambush import HEROES, Survival, ambush_fixture, gang_look
from game.match.house_rules import stage_for
from game.match.roster import guests, roster
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import EMBER, GOLD, MIST, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.couch import PUPILS_SEAT
from game.scenes.common.routes import ToAmbush, ToWaves
from game.scenes.common.services import Services
from game.scenes.versus.cards import CARDS
from game.scenes.versus.joining import JoinScene
from game.ui.menu import Action
from game.ui.page import caption


class AmbushScene(JoinScene):
    def __init__(self, services: Services, route: ToAmbush) -> None:
        couch = services.ambush_couch
        couch.way_out = route.back or couch.way_out
        you, pupil = couch.cushions[0], couch.cushions[PUPILS_SEAT]
        own = [pick for pick in roster(services.store) if pick.kind == "own"]
        if route.pupil or not pupil.pick:
            pupil.pick = next(
                (pick for pick in own if not route.pupil or pick.name == route.pupil.name), None
            )
        you.pick = you.pick or guests()[0]
        if route.back and not couch.players:  # whoever asked for it is here already
            you.device = services.inputs.latest
        super().__init__(services, couch)

    @property
    def teams(self) -> tuple[int, ...]:
        return (HEROES,) * len(self.couch.filled)

    @property
    def order(self) -> list[int]:
        """The pupil leads, so that its colours are the team's."""
        return sorted(self.couch.filled, key=lambda seat: seat != PUPILS_SEAT)

    def choices(self) -> dict[str, Action | None]:
        you, pupil = self.couch.cushions[0], self.couch.cushions[PUPILS_SEAT]
        possible = you.pick and pupil.pick and bool(you.device) != bool(pupil.device)
        return {
            "Fight beside it" if pupil.device else "Coach your pupil": self._change_places
            if possible
            else None
        }

    def _change_places(self) -> None:
        you, pupil = self.couch.cushions[0], self.couch.cushions[PUPILS_SEAT]
        you.device, pupil.device, you.wish, pupil.wish = pupil.device, you.device, "puppet", "coach"
        self.lay_out()

    def heading(self) -> str:
        return "Ambush!"

    def summary(self) -> str:
        return "Fight side by side against wave after wave. Pull the strings of one, or coach."

    def begin(self) -> None:
        rng, settings = Random(), self.services.settings
        # Nobody learns in a crowd, so the real fighter can go.
        fixture = ambush_fixture(
            self.entries(for_good=True), 1, rng.randrange(2**32), stage_for(settings.rules, rng)
        )
        self.go(ToWaves(fixture, ToAmbush(), self.seating(), Survival(settings)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area, best = CARDS[-1], self.services.settings.ambush
        canvas.place(plate(area.size, NIGHT, EMBER), area.center)
        write(canvas, (area.centerx, area.top + 30), "The gang", 26, EMBER, "display")
        for place, (across, feet, scale) in enumerate(((70, 372, 92), (-62, 382, 98), (8, 408, 110))):
            draw_at_rest(canvas, (area.centerx + across, feet), gang_look(place), "fierce", -1, scale=scale)
        write(canvas, (area.centerx, 450), "Best score", 18, MIST, "display")
        write(
            canvas,
            (area.centerx, 492),
            str(best.score) if best.score else "None yet",
            40,
            GOLD,
            "display",
            fit=270,
        )
        if best.score:
            caption(canvas, f"Wave {best.wave}", 522, PAPER, 17, area.centerx)
            write(canvas, (area.centerx, 562), printable(" & ".join(best.heroes)), 17, PAPER, "bold", fit=270)
