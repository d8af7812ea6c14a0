"""A fighter has one unfinished draft, and new work would take its place."""

from game.base.files import remove
from game.movebuilder.draft import Sketch
from game.movebuilder.workshop import Workshop, draft_path
from game.pet.fighter import Fighter
from game.pet.teaching import unused_move_name
from game.scenes.common.routes import Route, ToBuilder, ToFinish, ToPreview, ToStance
from game.scenes.common.scene import Scene


def _to_pose(workshop: Workshop, lesson: Route | None = None) -> ToBuilder | ToStance:
    return (ToStance if workshop.draft.sketch.subject == "stance" else ToBuilder)(workshop, lesson)


def resume(scene: Scene, fighter: Fighter, lesson: Route | None = None) -> None:
    scene.go(_to_pose(Workshop.resumed(scene.services.store, fighter), lesson))


def begin(scene: Scene, route: ToBuilder | ToStance | ToPreview | ToFinish) -> None:
    """Every way into the builder with a new workshop goes through here."""
    workshop = route.workshop
    if not draft_path(scene.services.store, workshop.fighter).exists():
        scene.go(route)
        return

    def start_afresh() -> None:
        remove(draft_path(scene.services.store, workshop.fighter))
        scene.go(route)

    scene.ask(
        "There is unfinished work in the builder.",
        ("Cancel", None),
        ("Go back to it", lambda: resume(scene, workshop.fighter)),
        ("Throw it away", start_afresh),
    )


def build(scene: Scene, fighter: Fighter, sketch: Sketch, name: str) -> None:
    begin(scene, _to_pose(Workshop(scene.services.store, fighter, sketch, unused_move_name(fighter, name))))
