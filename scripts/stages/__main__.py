from collections.abc import Callable

import pygame

from game.fight.falling_floor import TILES
from game.fight.stages import Stage
from game.render.camera import Camera
from game.render.canvas import unseen_canvas
from game.render.stage.backdrop import PARALLAX, draw_stage, layer_file
from game.render.stage.tiles import draw_tiles
from scripts.stages.courtyard import courtyard
from scripts.stages.dojo import dojo
from scripts.stages.grove import bamboo_grove
from scripts.stages.heights import heights
from scripts.stages.kit import Layers

_PAINTERS: dict[Stage, Callable[[], Layers]] = {
    "courtyard": courtyard, "bamboo grove": bamboo_grove, "dojo": dojo, "falling floor": heights,
}  # fmt: skip
_POSTCARD = (512, 288)

for stage, paint in _PAINTERS.items():
    layer_file(stage, "far").parent.mkdir(exist_ok=True)
    for layer, picture in zip(PARALLAX, paint(), strict=True):
        pygame.image.save(picture, layer_file(stage, layer))
    with unseen_canvas(_POSTCARD) as canvas:
        draw_stage(canvas, stage)
        wear = [0.7 * (tile % 5 == 1) + 1.5 * (tile == 11) for tile in range(len(TILES))]
        for lane in (2, 1, 0) if stage == "falling floor" else ():
            draw_tiles(canvas, Camera(), lane, wear)
        pygame.image.save(canvas.to_surface(), layer_file(stage, "postcard"))
