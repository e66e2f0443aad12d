"""A plain room with a few props, for a family to make its own."""

from tools.art.kit.figures import star
from tools.art.sets.stages import animals, baking, kitchen, nature
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.pixels import casting
from tools.art.sets.stages.scene import TABLE, WHITE, WIDTH, Scene
from tools.art.shapes import box


def level() -> Level:
    stage = Level("starter", preview=False, title="My Stage", gravity=1, ambience="kitchen")
    wall = Scene().flat(box(0, 0, WIDTH, TABLE), "#a4c4ec")
    for row, y in enumerate(range(60, TABLE, 110)):
        for x in range(row % 2 * 80, WIDTH + 1, 160):
            wall.flat(star(16, 8).moved(x, y), WHITE, 0.2)
    stage.backdrop(wall)
    stage.table(kitchen.table())
    shelf = stage.shelf("shelf", casting(baking.shelf(330)), (0, 0, 330, 20))
    stage.put("props", shelf, (1500, 300))
    cat = stage.prop("cat", animals.cat(True), animals.cat(False), timing=animals.DOZE)
    stage.put("props", cat, (1720, 298))
    balloon = stage.prop("balloon", nature.balloon("#ff9ab8"))
    stage.put("props", balloon, (130, 380), motion="bob")
    stage.prop("pie", baking.pie())
    stage.prop("plant", nature.potted("#eeae88", baking.CHINA))
    stage.put("foreground", stage.prop("ivy", nature.vine()), (-14, -14), 0.72)
    return stage
