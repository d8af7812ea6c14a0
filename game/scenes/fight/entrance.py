"""Before a match: both are lowered onto the stage, the rival has its say, and they bow."""

from game.career.occasions import OTHER, PET, Entrance
from game.career.strangers import epithet_of
from game.devices.speaker import layers_for
from game.match.cast import CAST
from game.match.contestants import Contestant, titles_of
from game.pet.look import told_apart
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, PAPER, SILK, lit
from game.render.text import write
from game.scenes.common.routes import ToEntrance
from game.scenes.common.services import Services
from game.scenes.fight.occasion import BILL, OccasionScene


def _signature_of(contestant: Contestant) -> str:
    repertoire = contestant.repertoire
    return repertoire.routines[repertoire.signature].name if repertoire.signature else ""


def _introduced(contestant: Contestant) -> tuple[str, str]:
    """What goes under its name, and what it says."""
    if fighter := contestant.fighter:
        signature = _signature_of(contestant)
        boast = f"Watch out for my {signature}!" if signature else "May the better marionette win."
        return f"{epithet_of(fighter)}  ·  rated {rating_of(fighter.record)}", boast
    character = CAST[contestant.name]
    return character.epithet + f"  ·  rated {character.rating}" * bool(character.rating), character.greeting


class EntranceScene(OccasionScene):
    def __init__(self, services: Services, route: ToEntrance) -> None:
        fixture = route.fight.fixture
        self._pair = pair = [entry.contestant for entry in fixture.entries]
        looks = told_apart(*(each.look for each in pair), colour_blind=services.settings.colour_blind)
        # A falling floor has no tiles until its round begins.
        stage = "courtyard" if fixture.stage == "falling floor" else fixture.stage
        pet, rival = (each.repertoire for each in pair)
        super().__init__(services, Entrance(stage, pet, rival, bool(route.demand)), looks)
        self._route, self._titles = route, titles_of(pair)
        self._introductions = [_introduced(each) for each in pair]
        self.music = layers_for(pair[PET].look.belt, fighting=False)
        services.speaker.play("clapper")

    @property
    def unfinished(self) -> str | None:
        return "the fight"

    def skip(self) -> None:
        self.go(self._route.fight)

    def take_cue(self, cue: str) -> None:
        if cue == "speech":
            self.speech = (OTHER, self._introductions[OTHER][1])
        elif cue == "answer":
            self.speech = (OTHER, self._route.demand) if self._route.demand else None
        else:
            for side in (PET, OTHER):
                self.arena.feel(side, "blink", 1.2)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.troupe.over:
            self.skip()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for side, x in ((PET, 290), (OTHER, 990)):
            silk = SILK[self.cast[side].silk]
            canvas.fill(silk, canvas.bled((640 * side, BILL.top, 640, 4)))
            write(canvas, (x, BILL.top + 38), self._titles[side], 40, lit(silk), "display", fit=480)
            write(canvas, (x, BILL.top + 76), self._introductions[side][0], 18, PAPER, "bold", fit=480)
        write(canvas, (640, BILL.top + 36), "VS", 50, GOLD, "display")
        write(canvas, (640, BILL.top + 77), self._route.occasion, 16, MIST, "bold", fit=210)
