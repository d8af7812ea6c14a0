import pygame

from game.fight.frame import Frame
from game.fight.stages import STAGES
from game.render.camera import Camera
from game.render.canvas import unseen_canvas
from game.render.palette import INK
from game.render.stage.backdrop import draw_stage
from game.render.stage.pieces import flat_file
from game.render.stage.tiles import draw_tiles
from scripts.stages.courtyard import courtyard
from scripts.stages.dojo import dojo
from scripts.stages.grove import bamboo_grove
from scripts.stages.heights import heights

_POSTCARD = (640, 360)
_WALL = 3.3  # m
_WORN = tuple(0.7 * (tile % 5 == 1) + 1.5 * (tile == 11) for tile in range(21))

for old in flat_file("any").parent.glob("*.png"):
    old.unlink()
for paint in (courtyard, bamboo_grove, dojo, heights):
    for name, picture in paint().items():
        pygame.image.save(picture, flat_file(name))
with unseen_canvas((1920, 1080)) as canvas:
    camera = Camera(170, (640, 600))
    for stage in STAGES:
        draw_stage(canvas, stage, camera, (-_WALL, _WALL))
        for lane in (2, 1, 0) if stage == "falling floor" else ():
            draw_tiles(canvas, camera, lane, Frame(0, 0, (0, 0), (), ground=_WORN, wall=_WALL), (INK, 0))
        pygame.image.save(
            pygame.transform.smoothscale(canvas.to_surface(), _POSTCARD), flat_file(f"{stage} postcard")
        )
