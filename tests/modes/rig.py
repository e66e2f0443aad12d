"""What the tests of a show set up: a context in the kitchen, and a small canvas."""

from unittest.mock import Mock

import pygame

from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.input.devices import Button, Kind
from game.shows.context import ShowContext
from game.stage import Stages
from game.system.paths import ASSETS


class Rig:
    """A subclass sets `show`."""

    def __init__(self, players, settings, scale=0.25):
        self.audio, self.rumble = Mock(), Mock()
        stage = Stages(ASSETS / "no stages here").get("kitchen")
        self.context = ShowContext(players, stage, self.audio, settings, rumble=self.rumble)
        for seat in self.context.seats:
            seat.button = Button(Kind.KEY, "Space")
        self.canvas = Canvas(pygame.Surface((WIDTH * scale, HEIGHT * scale), 0, 32), scale)

    def picture(self):
        self.canvas.surface.fill("white")
        self.canvas.supplies.written.clear()
        self.show.draw(self.canvas)
        return pygame.image.tobytes(self.canvas.surface, "RGB")

    def splats(self):
        return [seat.kid.cream.splats for seat in self.context.seats]

    def heard(self, effect):
        """How many times."""
        return sum(call.args[0] is effect for call in self.audio.play.call_args_list)
