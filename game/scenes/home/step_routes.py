"""Where a next step, a wish or an exam leads."""

from dataclasses import replace
from datetime import date
from random import randrange

from game.career.belt_exams import Sitting
from game.career.drills import Drill
from game.career.next_step import Step
from game.career.wishes import own_attacks, way_to
from game.match.contestants import Contestant, of_fighter, opponent_in
from game.match.live import Entry, Fixture, Mode
from game.match.stakes import Stakes
from game.pet.fighter import Fighter
from game.pet.life import Wish
from game.scenes.common import routes
from game.scenes.common.services import Services


class _Wished(Stakes):
    allows_rematch = False  # its results lead home, where it has something to say


def opponent(services: Services, name: str) -> Contestant:
    """A rival by its key, or one of the player's own."""
    return opponent_in(services.store, name)


def _duel(fighter: Fighter, foe: Contestant, mode: Mode) -> Fixture:
    entries = (Entry(of_fighter(fighter), mode, learns=True), Entry(foe))
    return Fixture(entries, randrange(2**32), stage=foe.character.stage if foe.character else "courtyard")


def route_to_lesson(fighter: Fighter, foe: Contestant, mode: Mode = "coach") -> routes.Route:
    return routes.ToTraining(replace(_duel(fighter, foe, mode), stage="dojo"), routes.ToHome(fighter))


def route_to_match(fighter: Fighter, foe: Contestant, mode: Mode = "coach") -> routes.Route:
    return routes.ToEntrance(routes.ToFight(_duel(fighter, foe, mode), routes.ToHome(fighter)))


def route_to_practice(services: Services, fighter: Fighter, number: int) -> routes.Route:
    """With an examiner, on its own stage."""
    return routes.ToTraining(
        Sitting(fighter, number).fixture(services.store.home, randrange(2**32)), routes.ToHome(fighter)
    )


def route_to_exam(services: Services, fighter: Fighter, number: int) -> routes.Route:
    sitting = Sitting(fighter, number)
    fixture = sitting.fixture(services.store.home, randrange(2**32))
    fight = routes.ToFight(fixture, routes.ToHome(fighter), stakes=sitting)
    demand = " ".join(("Beat me.", *(task.words for task in sitting.exam.tasks_left(fighter))))
    return routes.ToEntrance(fight, f"{sitting.exam.belt.capitalize()} belt exam", demand)


def route_for_wish(services: Services, fighter: Fighter, wish: Wish) -> routes.Route:
    door, rival, cue = way_to(wish)
    if rival:
        fixture = _duel(fighter, opponent(services, rival), "coach")
        return routes.ToEntrance(
            routes.ToFight(fixture, routes.ToHome(fighter), stakes=_Wished()), "Its wish"
        )
    if cue:
        return routes.ToDrill(fighter, Drill(cue), routes.ToHome(fighter))
    if door == "train":
        return route_to_lesson(fighter, opponent(services, "random"))
    return routes.ToMoves(fighter, own_attacks(fighter)[-1] if wish.kind == "signature" else None)


def route_for_step(services: Services, fighter: Fighter, step: Step) -> routes.Route:
    home = routes.ToHome(fighter)
    match step.kind:
        case "exam":
            return route_to_exam(services, fighter, fighter.exams)
        case "elder" if step.rival and services.store.has(step.rival):
            return route_to_lesson(fighter, opponent(services, step.rival))
        case "practise" | "elder":  # which may have been deleted, or left in a friend's dojo
            return route_to_practice(services, fighter, fighter.exams)
        case "fast training" if step.rival:
            return routes.ToFastTraining(fighter, step.rival, only=True)
        case "order" | "take back":
            return routes.ToOrders(fighter, home, step.order)
        case "drill" if step.cue:
            return routes.ToDrill(fighter, Drill(step.cue), home)
        case "wish" if step.wish:
            return route_for_wish(services, fighter, step.wish)
        case "league":
            return routes.ToLeague(fighter)
        case "challenger":
            return routes.ToChallenger(fighter, date.today())
        case "pupil":
            return routes.ToHeirlooms(fighter)
    return routes.ToMoves(fighter)
