"""Cream meets a face, whichever toy threw it."""

from game.audio.output import Effect
from game.kit.context import ShowContext
from game.props.cream import Topping
from game.props.kid import Gesture


def land_cream(context: ShowContext, seat: int, seed: int, topping: Topping) -> None:
    """On one face. The same seed makes the same splat."""
    kid, sponge = context.seats[seat].kid, context.settings.sponge
    kid.act(Gesture.SPLAT_REACTION)
    kid.look_at(None)
    kid.cream.splat(seed, topping, sponge, context.stage.gravity)
    close = context.camera.shot.zoom > 1  # a full spray of clumps that big would flicker
    context.spray.burst(kid.face, kid.size, seed, sponge, share=0.5 if close else 1)
    context.rumble(seat, 1, 0.4)


def make_impact(context: ShowContext, pan: float = 0, stillness: float = 0.12) -> None:
    """Once for a blow, however many faces it lands on."""
    context.audio.play(Effect.SPONGE if context.settings.sponge else Effect.SPLAT, pan=pan)
    context.audio.tension(0)
    context.camera.shake(24)
    context.hold(stillness)
