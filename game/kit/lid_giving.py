"""The opening of a Cup's final: the trophy gives everyone the pan lids that they have earned."""

from collections.abc import Callable, Sequence

from game.audio.output import Effect
from game.graphics.canvas import Point
from game.graphics.motion import Script
from game.kit.flight import Flier
from game.kit.lid_plate import LID
from game.kit.world import Depth, World

_SECONDS, _REST_SECONDS = 2.0, 0.3
_TROPHY = Flier("menu/trophy", _SECONDS + _REST_SECONDS, 0.6)
_TROPHY_DROP = 150  # its foot, from its middle
_LID = Flier(LID, 0.55, 1.1, rise=110, stretches=(0.6, 1, 1, 1, 1, 0.8, 0.6))


def give_lids(
    world: World,
    lids: Sequence[int],
    trophy: Point,
    spots: Sequence[Point],
    show: Callable[[tuple[int, ...]], None],
) -> Script:
    """One each at a time, so that they can be counted. `show` is told how many have arrived."""
    most, audio = max(lids), world.context.audio
    apart = (_SECONDS - _LID.seconds) / max(1, most)
    audio.play(Effect.DRUMROLL)
    world.context.say("final_round", text="")
    world.fly(_TROPHY, (trophy[0], trophy[1] + _TROPHY_DROP), depth=Depth.HUD)
    for own, spot in zip(lids, spots, strict=True):
        for number in range(1, own + 1):
            world.fly(_LID, trophy, spot, delay=number * apart, depth=Depth.HUD)
    show((0,) * len(lids))
    yield _LID.seconds
    for given in range(1, most + 1):
        yield apart
        show(tuple(min(given, own) for own in lids))
        audio.play(Effect.POINT, step=given)
    yield _REST_SECONDS
