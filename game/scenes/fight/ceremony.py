"""A belt is tied on."""

from game.career.occasions import OTHER, PET, Ceremony
from game.devices.speaker import layers_for
from game.match.cast import CAST
from game.pet.look import headgear_for
from game.render.badges import draw_belt
from game.render.canvas import Canvas
from game.render.fighter.regalia import HONOURS
from game.render.palette import BELT, GOLD, MIST, PAPER, lit
from game.render.text import write
from game.scenes.common.hands_free import STOP, HandsFree
from game.scenes.common.routes import ToCeremony, ToHome
from game.scenes.common.services import Services
from game.scenes.fight.occasion import BILL, OccasionScene
from game.ui.page import Hints

_BELT_WIDTH = 120


class CeremonyScene(OccasionScene):
    def __init__(self, services: Services, route: ToCeremony) -> None:
        fighter, self._master = route.fighter, CAST[route.examiner]
        super().__init__(services, Ceremony("dojo", fighter.repertoire()), (route.worn, self._master.look))
        self.listen_to(HandsFree(services, fighter, STOP))
        self._fighter, self.back = fighter, ToHome(fighter)
        self.cast = (*self.cast, fighter.look)
        self.tied = False

    @property
    def hints(self) -> Hints:
        return ((("ok",), "Go home" if self.tied else "Skip"),)

    def skip(self) -> None:
        self.go_back()

    def take_cue(self, cue: str) -> None:
        fighter, arena = self._fighter, self.arena
        if cue == "speech":
            self.speech = (OTHER, f"Stand tall, {fighter.name}. This {fighter.look.belt} belt is yours.")
        elif cue == "tied":
            self.tied, self.speech = True, None
            arena.looks = (fighter.look, self._master.look)
            arena.sparkle(PET)
            arena.feel(PET, "shocked")
            self.music = layers_for(fighter.look.belt, fighting=False)
            self.services.speaker.play("gong")
        else:
            self.services.speaker.play("fanfare")
            arena.cheer(PET)
            for side in (PET, OTHER):
                arena.feel(side, "beam", float("inf"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        belt = self._fighter.look.belt
        colour = MIST if belt == "black" else BELT[belt]
        canvas.fill(colour, canvas.bled(BILL.move_to(height=4)))
        if not self.tied:
            hands = (self.arena.puppets[OTHER].arena_spot(hand) for hand in ("lead_hand", "rear_hand"))
            x, y = (sum(both) / 2 for both in zip(*hands, strict=True))
            draw_belt(canvas, self.arena.camera.project(x, y - 0.04), belt, _BELT_WIDTH)
            write(
                canvas,
                (640, BILL.top + 50),
                f"{self._master.name} has something for you",
                34,
                GOLD,
                "display",
            )
            return
        write(canvas, (640, BILL.top + 36), f"{belt.capitalize()} belt!", 46, lit(colour), "display")
        gifts = (HONOURS[belt].words, f"The {headgear_for(belt)[-1]} in its wardrobe", "More music")
        write(canvas, (640, BILL.top + 78), "  ·  ".join(gifts), 20, PAPER, "bold")
