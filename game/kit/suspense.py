"""The drama around the throwing toy: the wind-up, the dread and the hit.

Everything before the hit is decided by the public click count, so that it gives nothing away.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.audio.output import Effect, Mood
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.context import pan_at
from game.kit.world import World
from game.props.cream import Topping
from game.props.kid import Feeling, Gesture, Kid
from game.props.toy.toy import LAMPS, Toy

_NERVOUS_FROM = 3  # clicks
_DREAD_FROM = 7
_LOUD_LAUGHERS = 3
_WIPE_SECONDS, _WIPES_APART = 1.0, 0.08


@dataclass(frozen=True)
class Throw:
    """Enough to throw the very same cream again."""

    seats: tuple[int, ...]
    seed: int
    topping: Topping


class Suspense:
    def __init__(self, world: World) -> None:
        self.last_splat: Throw | None = None
        self._world, self._context, self._kids = world, world.context, world.context.kids
        self._random = Random(world.context.effects_seed)

    def brace(self, seat: int, toy: Toy) -> None:
        """The face in the mask, by how far the arm is wound."""
        kid = self._kids[seat]
        kid.steady = toy.armed = True
        kid.tremble = max(0, toy.clicks - _NERVOUS_FROM) / (LAMPS - _NERVOUS_FROM)
        kid.look_at(toy.cream)
        if toy.clicks >= _DREAD_FROM:
            kid.feel(Feeling.DREAD)
        else:
            kid.feel(Feeling.NERVOUS if toy.clicks >= _NERVOUS_FROM else Feeling.HOPEFUL)

    def relax(self, seat: int, feeling: Feeling = Feeling.HAPPY) -> Kid:
        onlookers.relax([self._kids[seat]], feeling)
        return self._kids[seat]

    def click(self, seat: int, toy: Toy, winds: bool = True) -> None:
        toy.click(winds)
        self._context.audio.play(Effect.CLICK, step=toy.clicks, pan=pan_at(toy.face))
        self._context.rumble(seat, 0.25 + 0.4 * toy.clicks / LAMPS, 0.08)

    def wait(self, toys: Mapping[int, Toy], seconds: float) -> Script:
        """Between a click and what comes of it. `toys` is by the seat of the face in each."""
        clicks = max(toy.clicks for toy in toys.values())
        creaks = self._random.random() < 0.1 + 0.5 * clicks / LAMPS
        creaker = self._random.choice(list(toys))
        self._context.audio.tension(clicks / LAMPS)
        for seat, toy in toys.items():
            self.brace(seat, toy)
            self._kids[seat].feel(Feeling.WINCE, seconds)
        yield seconds + 0.015 * clicks
        if creaks:
            toys[creaker].creak()
            self._context.audio.play(Effect.CREAK, pan=pan_at(toys[creaker].face))
            self._context.audio.babble(self._kids[creaker].id, Mood.NERVOUS)
            self._context.rumble(creaker, 0.2, 0.25)
            self._kids[creaker].feel(Feeling.SHOCK, 0.35)
            yield 0.35

    def throw(self, toys: Mapping[int, Toy], topping: Topping) -> Script:
        """Ends at the instant that the cream lands."""
        self.last_splat = Throw(tuple(toys), self._random.getrandbits(30), topping)
        yield from self._throw(toys, self.last_splat)

    def laugh(self, toys: Mapping[int, Toy], linger: float) -> Script:
        """Surprise, and then laughter, ripple outwards from the hit."""
        audio = self._context.audio
        victim, toy = next(iter(toys.items()))
        others = [seat for seat in range(len(self._context.seats)) if seat not in toys]
        others.sort(key=lambda seat: self._kids[seat].base.distance_to(toy.face))
        audio.babble(self._kids[victim].id, Mood.SHOCK)
        for seat in others:
            yield 0.3 / len(others)
            self._kids[seat].look_at(toy.face)
            self._kids[seat].feel(Feeling.SHOCK, 0.8)
        yield 0.2
        for order, seat in enumerate(others):
            self._kids[seat].feel(Feeling.LAUGH, 1.5)
            if order < _LOUD_LAUGHERS:
                audio.babble(self._kids[seat].id, Mood.LAUGH)
            yield 0.4 / len(others)
        audio.babble(self._kids[victim].id, Mood.LAUGH)
        yield linger

    def wipe(self, toys: Mapping[int, Toy]) -> Script:
        """Those with cream on their faces come out of their masks, and wipe it off."""
        creamed = [seat for seat in toys if self._kids[seat].cream.splats]
        if not creamed:
            return
        self._context.audio.play(Effect.WIPE)
        for seat in creamed:
            toys[seat].masked = False
            self.relax(seat).act(Gesture.WIPE)
            yield _WIPES_APART
        yield _WIPE_SECONDS
        for seat in creamed:
            toys[seat].masked = True

    def again(self, toys: Mapping[int, Toy]) -> Script:
        """The last splat once more, on faces that are back in their masks."""
        assert self.last_splat
        for seat, toy in toys.items():
            toy.masked = toy.loaded = True
            toy.topping = self.last_splat.topping
            self._kids[seat].cream.undo()
            self.relax(seat)
            self.brace(seat, toy)
            self._kids[seat].feel(Feeling.DREAD)
        yield 0.2
        yield from self._throw(toys, self.last_splat)
        yield 1.1
        for seat, toy in toys.items():
            self.relax(seat, Feeling.LAUGH)
            toy.masked = False

    def _throw(self, toys: Mapping[int, Toy], splat: Throw) -> Script:
        context = self._context
        context.audio.play(Effect.LAUNCH)
        for seat in toys:
            self._kids[seat].feel(Feeling.SHOCK, 0.75)
        yield max([toy.throw() for toy in toys.values()])
        context.spray.bystanders = [kid for seat, kid in enumerate(self._kids) if seat not in toys]
        for seat, toy in toys.items():
            self.relax(seat)
            toy.recoil()
        self._world.splat(splat.seats, splat.seed, splat.topping)
        if context.camera.shot.zoom > 1:
            context.lens.splash()
