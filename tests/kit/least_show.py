"""A show that has nothing but its world, for the tests of the kit's parts."""

from game.catalog import MODES
from game.engine.setup import KIDS, Player
from game.graphics.motion import ScriptPlayer
from game.kit.show import Show
from game.storage.settings import Settings
from tests.modes.rig import Rig
from tools.outlines import TEXT, OutlineCanvas

FRAME = 1 / 60
HURRIED = 4  # a pace


class LeastShow(Show):
    def opening(self, fresh):
        yield 0

    def perform(self, step):
        yield 0


class Table(Rig):
    def __init__(self, count=2, names=(), **options):
        players = tuple(map(lambda kid, name: Player(kid, name=name), KIDS, names or [""] * count))
        super().__init__(MODES["chain"], players, Settings(**options))
        self.show = LeastShow(self.context, None)
        self.world = self.show.world
        self.script = ScriptPlayer()

    def wait(self, seconds):
        for _frame in range(round(seconds / FRAME)):
            self.script.update(FRAME)
            self.show.update(FRAME)
            self.context.update(FRAME)

    def outlines(self):
        canvas = OutlineCanvas()
        return [*canvas.outlines_of(self.show.draw), *canvas.outlines_of(self.show.draw_hud)]

    def drawn(self, name):
        return [outline for outline in self.outlines() if outline.name == name]

    def words(self):
        names = (outline.name for outline in self.outlines())
        return [name.removeprefix(TEXT) for name in names if name.startswith(TEXT)]
