"""Lines that the announcer says during play, whose captions go by themselves."""

from game.graphics.motion import Script
from game.kit.context import ShowContext
from game.kit.world import World

_CAPTION_SECONDS = 1.6


def call_out(world: World, clip: str) -> None:
    world.context.say(clip)
    world.play(_clear_caption(world.context))


def _clear_caption(context: ShowContext) -> Script:
    said = context.last_said
    yield _CAPTION_SECONDS
    if context.last_said is said:  # a later line stays
        context.say()
