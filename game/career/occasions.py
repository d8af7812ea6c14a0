"""The scenes round a match: the entrance, the rest in the corner, and the tying of a belt."""

from collections.abc import Iterator

from game.body.anatomy import ARMS
from game.career.manners import bow, posing, rejoice, saluting, show_off, standing, waiting, with_arms
from game.career.troupe import Actor, Beat, Troupe
from game.fight.stages import Stage
from game.fight.states.entering import Entering
from game.fight.states.moving import Moving
from game.moves.repertoire import Repertoire, starter_repertoire

PET, OTHER = 0, 1  # seats
_APART = 1.5  # m from the middle, so that no signature move reaches the other
_SPEECH_SECONDS = 2.4
_TYING_GAP = 0.86  # m between pelvises, at which the master's hands reach the waist
_WAIST = 0.98  # m high


class Arrival(Troupe):
    """One marionette is lowered on its strings, and then waits to be looked at."""

    def __init__(self, repertoire: Repertoire, stage: Stage = "dojo") -> None:
        super().__init__(stage, Actor(repertoire, 0.0))

    def script(self) -> Iterator[Beat]:
        yield {PET: [Entering(0.0, 1)]}
        while True:
            yield {PET: waiting(self.actors[PET].repertoire.stance, 1.1)}


class Entrance(Troupe):
    """Both are lowered onto the stage. Each shows its signature, the rival has its say, and they bow."""

    def __init__(self, stage: Stage, pet: Repertoire, rival: Repertoire, speaks_twice: bool = False) -> None:
        self._speaks_twice = speaks_twice
        super().__init__(stage, Actor(pet, -_APART), Actor(rival, _APART))

    def script(self) -> Iterator[Beat]:
        pet, rival = (actor.repertoire for actor in self.actors)
        yield {seat: [Entering(actor.x, 1)] for seat, actor in enumerate(self.actors)}
        self.news.append("speech")
        yield {
            OTHER: [*show_off(rival), *waiting(rival.stance, _SPEECH_SECONDS)],
            PET: waiting(pet.stance, 2),
        }
        self.news.append("answer")
        yield {
            PET: [*show_off(pet), *posing((pet.stance, 0.2))],
            OTHER: waiting(rival.stance, _SPEECH_SECONDS) if self._speaks_twice else [],
        }
        self.news.append("bow")
        yield {
            seat: [*bow(each.stance), *posing((each.stance, 0.3))] for seat, each in enumerate((pet, rival))
        }


class Breather(Troupe):
    """In the corner: hands on its knees until it is told something, and then ready again."""

    def __init__(self, stage: Stage, repertoire: Repertoire) -> None:
        self.winded = True
        super().__init__(stage, Actor(repertoire, -1.7))

    def script(self) -> Iterator[Beat]:
        stance = self.actors[PET].repertoire.stance
        while True:
            if self.winded:
                heaves = (standing(stance, hips, lean) for hips, lean in ((0.76, 0.75), (0.79, 0.58)))
                on_knees = (
                    pose.reaching(ARMS[0], pose.spot("lead_knee")).reaching(ARMS[1], pose.spot("rear_knee"))
                    for pose in heaves
                )
                yield {PET: posing(*((pose, 0.42) for pose in on_knees))}
            else:
                yield {PET: posing((stance.moved(0, stance.y - 0.08, stance.lean), 0.2), (stance, 0.2))}


class Ceremony(Troupe):
    """The examiner brings the belt, and ties it on."""

    def __init__(self, stage: Stage, pet: Repertoire) -> None:
        super().__init__(stage, Actor(pet, -0.55), Actor(starter_repertoire(), 1.1))

    def script(self) -> Iterator[Beat]:
        pet, master = (actor.repertoire for actor in self.actors)
        upright, offering = standing(pet.stance), with_arms(standing(master.stance), (0.5, 1.5), (0.6, 1.5))
        self.news.append("speech")
        yield {PET: waiting(upright, _SPEECH_SECONDS), OTHER: waiting(offering, _SPEECH_SECONDS)}
        while self.performers[OTHER].x - self.performers[PET].x > _TYING_GAP + 0.1:
            yield {OTHER: [Moving("forward", master.routines["forward"])]}
        gap = self.performers[OTHER].x - self.performers[PET].x
        stooped = standing(master.stance, 0.8, 0.3)
        knots = [
            stooped.reaching(ARMS[0], (gap - lead, _WAIST + twist)).reaching(
                ARMS[1], (gap - rear, _WAIST - twist)
            )
            for lead, rear, twist in ((0.1, 0.1, 0.0), (0.3, 0.15, 0.08), (0.15, 0.3, -0.08), (0.2, 0.2, 0.0))
        ]
        yield {
            PET: posing((with_arms(upright._replace(lean=-0.12), (2.7, 3.0), (3.1, 3.3)), 0.4)),
            OTHER: posing(*((pose, 0.32) for pose in knots)),
        }
        self.news.append("tied")
        yield {
            OTHER: [Moving("back", master.routines["back"]) for _ in range(4)],
            PET: posing((upright, 0.5)),
        }
        yield {PET: bow(pet.stance), OTHER: bow(master.stance)}
        self.news.append("joy")
        yield {PET: [*rejoice(pet.stance)], OTHER: posing((saluting(master.stance), 0.3))}
        while True:
            yield {PET: waiting(pet.stance, 1.8), OTHER: waiting(standing(master.stance), 1.8)}
