"""A stage's map: a wall, a table, and places for the kids, the toy and the pie."""

import pygame
from PIL import Image

from game.stage import scenery
from game.stage.plan import read_plan
from game.stage.previews import PREVIEW_WIDTH
from tools.art.drawing import Drawing
from tools.art.sets.stages.map_writer import Box, MapWriter, Prop, Value, add
from tools.art.sets.stages.pixels import Coat, painted, plain_png
from tools.art.sets.stages.scene import HEIGHT, TABLE, WIDTH


class Level(MapWriter):
    def __init__(self, name: str, *, preview: bool = True, **properties: Value) -> None:
        super().__init__(name, ("table", "props"), properties)
        self._preview = preview

    def backdrop(self, *coats: Coat | Drawing) -> None:
        self._add_backdrop(painted(coats, (0, 0, WIDTH, TABLE)))

    def table(self, *coats: Coat | Drawing) -> None:
        """In a tileset of its own, where it does not crowd the props, and on a locked layer."""
        image = painted(coats, (0, TABLE, WIDTH, HEIGHT - TABLE))
        self._add_image(add(self._tilesets[0], "tile", id=0), "table", image)
        self.put("table", Prop("table", 1, image.size, (0, 0)), (0, TABLE))
        self._layers["table"].set("locked", "1")

    def shelf(self, name: str, picture: Coat | Drawing, board: Box) -> Prop:
        """A prop with a board that cream lands on."""
        prop = self.prop(name, picture)
        self._give_shape(prop, "surface", board)
        return prop

    def save(self) -> None:
        self._object("places", "kids", type="kids", x=110, y=145, width=1700, height=TABLE - 145)
        add(self._object("places", "toy", type="toy", x=960, y=960), "point")
        add(self._object("places", "pie", type="pie", x=960, y=860), "point")
        depth = HEIGHT - TABLE
        self._object("places", "table", type="surface", x=0, y=TABLE, width=WIDTH, height=depth)
        super().save()
        if self._preview:
            picture = scenery.build(read_plan(self._file), PREVIEW_WIDTH / WIDTH).still()
            preview = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            (self._folder / "preview.png").write_bytes(plain_png(preview))
