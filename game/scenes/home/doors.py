"""The home's few doors, and the places behind each."""

from datetime import date
from typing import NamedTuple

from game.career.doors import Door, is_open, opens_when
from game.pet.fighter import Fighter
from game.render.icons import Icon
from game.scenes.common import routes


class Place(NamedTuple):
    label: str
    about: str
    icon: Icon
    route: routes.Route
    door: Door | None = None  # that has to be open. Some places always are

    def shut_to(self, fighter: Fighter) -> str:
        """What opens it, or nothing if it is open."""
        return opens_when(self.door) if self.door and not is_open(fighter, self.door) else ""


class Doorway(NamedTuple):
    icon: Icon
    places: list[Place]


def doorways(fighter: Fighter, rival: str) -> dict[str, Doorway]:
    """By label. `rival` is the one last chosen."""
    home = routes.ToHome(fighter)
    train = [
        Place("Lesson", "Spar, and coach it as it learns.", "post", routes.ToRivals(fighter, True), "train"),
        Place("Orders", "Tell it how to fight.", "scroll", routes.ToOrders(fighter, home), "orders"),
        Place("Drills", "Teach it the answer to one thing.", "target", routes.ToDrillList(fighter), "drills"),
        Place(
            "Fast training",
            "Many rounds in a moment.",
            "bolt",
            routes.ToFastTraining(fighter, rival),
            "fast training",
        ),
        Place("Mind", "See what it has learned.", "bulb", routes.ToMind(fighter), "mind"),
        Place(
            "Meditate", "It makes up a move of its own.", "lotus", routes.ToMeditation(fighter), "meditate"
        ),
    ]
    fight = [
        Place("Belts", "The exams, up to black belt.", "belt", routes.ToBelts(fighter), "belts"),
        Place("A match", "Against any rival it has met.", "gong", routes.ToRivals(fighter), "fight"),
        Place("Versus", "Against a friend, right here.", "pad", routes.ToVersus(home)),
        Place("Ambush", "Wave after wave of foes.", "mask", routes.ToAmbush(home, fighter), "ambush"),
        Place(
            "Challenger",
            "A new stranger every day.",
            "sun",
            routes.ToChallenger(fighter, date.today()),
            "challenger",
        ),
        Place("League", "A season against fighters who learn.", "cup", routes.ToLeague(fighter), "league"),
    ]
    dojo = [
        Place("Progress", "Its rating, and its rivals.", "graph", routes.ToProgress(fighter)),
        Place("Trophies", "What it has won, and its best moments.", "cup", routes.ToTrophies(fighter)),
        Place(
            "Pupils",
            "Its masters, and those it teaches.",
            "sprout",
            routes.ToLine(fighter),
            None if fighter.life.elders else "pupil",
        ),
    ]
    more = [
        Place(
            "Wardrobe", "Dress it up, or give a friend a copy.", "hat", routes.ToWardrobe(fighter), "wardrobe"
        ),
        Place("Replays", "Watch whole matches again.", "film", routes.ToReplays(home), "replays"),
        Place("First lesson", "Take it again.", "parcel", routes.ToSchool(fighter)),
        Place("Settings", "Sound, keys and voice.", "cog", routes.ToSettings(home, fighter)),
        Place("Other fighters", "Choose another, or begin a new one.", "door", routes.ToFighters()),
    ]
    return {
        "Train": Doorway("post", train),
        "Fight": Doorway("gong", fight),
        "Moves": Doorway("kick", [Place("Moves", "", "kick", routes.ToMoves(fighter), "moves")]),
        "Dojo": Doorway("gate", dojo),
        "More": Doorway("cog", more),
    }
