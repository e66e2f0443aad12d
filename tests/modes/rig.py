"""What the tests of a show set up: a context in the kitchen, and a small canvas."""

from unittest.mock import Mock

import pygame

from game.graphics.canvas import HEIGHT, WIDTH
from game.input.devices import Button, Device, Kind
from game.input.seating import Chair
from game.kit.context import Seat, ShowContext
from game.people.person import Person
from game.props.kid.cast import Cast
from game.stage import Stages
from game.system.paths import ASSETS
from tools.canvases import canvas_on, surface_of, transcribed


def context_for(mode, chairs, stage, audio, settings, **more):
    """Every button is shown as the space bar."""
    cast, space = Cast(settings), Button(Kind.KEY, "Space")
    seats = [
        Seat(chair.player, cast[chair.kid], chair, chairs, lambda device: space) for chair in chairs
    ]
    return ShowContext(seats, stage, audio, settings, cast, mode.lines, Mock(), **more)


class Rig:
    """A subclass sets `show`."""

    def __init__(self, mode, players, settings, scale=0.25):
        self.audio, self.rumble = Mock(), Mock()
        stage = Stages(ASSETS / "no stages here").get("kitchen")
        self.chairs = [
            Chair(Person.like(player), device=Device(Kind.KEY, seat))
            for seat, player in enumerate(players)
        ]
        self.context = context_for(
            mode, self.chairs, stage, self.audio, settings, rumble=self.rumble
        )
        self.canvas = canvas_on(pygame.Surface((WIDTH * scale, HEIGHT * scale), 0, 32), scale)

    def picture(self):
        surface_of(self.canvas).fill("white")
        with transcribed() as self.written:
            self.show.draw(self.canvas)
            self.show.draw_hud(self.canvas)
        return pygame.image.tobytes(surface_of(self.canvas), "RGB")

    def splats(self):
        return [seat.kid.cream.splats for seat in self.context.seats]

    def heard(self, effect):
        """How many times."""
        return sum(call.args[0] is effect for call in self.audio.play.call_args_list)
