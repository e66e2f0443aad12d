"""What comes of a bang: pies on faces and on lids, or a puff at which everybody flinches."""

from dataclasses import replace

from game.audio.output import Effect, Mood
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.flight import Flier
from game.kit.world import World
from game.modes.cannon import acting
from game.modes.cannon.counters import PIE
from game.modes.cannon.gun import Gun
from game.modes.cannon.rules import Bang
from game.modes.cannon.sounds import CannonEffect
from game.props.kid import Feeling, Gesture, body

_PIE = Flier(PIE, 0.34, size=0.95, angle=70, sponge_size=0.55)
_USED_BALLOON, _BALLOON_RISE = Flier("icon/balloon", 1.1, size=1.2), 420
_FAN, _FAN_DIP = 0.42, 40  # far pies go higher, so that a volley fans out


class Volley:
    def __init__(self, world: World, gun: Gun) -> None:
        self._world, self._context, self._kids = world, world.context, world.context.kids
        self._gun = gun
        self._last: tuple[Bang, int] | None = None  # with the seed of its splats

    def fire(self, bang: Bang) -> Script:
        context, victims = self._context, self._unguarded(bang)
        yield from self._shoot(bang)
        if not victims:
            context.say("cannon_blocked")
        else:
            context.say("splat" if bang.blockers or len(victims) == 1 else "cannon_everyone")
        gunner = self._kids[bang.gunner]
        gunner.feel(Feeling.TRIUMPH if victims else Feeling.GOOD_LOSER)
        if victims:
            gunner.act(Gesture.CHEER)
        yield 0.45
        for seat in victims[:2]:
            context.audio.babble(self._kids[seat].id, Mood.LAUGH)
        context.audio.babble(gunner.id, Mood.CHEER if victims else Mood.AWW)
        if not context.brisk:
            yield 0.35

    def puff(self, bang: Bang) -> Script:
        context, gunner, calm = self._context, self._kids[bang.gunner], self._unguarded(bang)
        self._gun.puff()
        context.audio.play(CannonEffect.PUFF, pan=-0.3)
        context.audio.tension(0)
        context.camera.shake(8)
        self._raise_lids(bang)
        for seat in calm:
            self._kids[seat].perform(acting.FLINCH)
        yield 0.35 if context.brisk else 0.55
        self._gun.pop_duck()
        context.audio.play(CannonEffect.QUACK, pan=-0.2)
        onlookers.look_at(self._kids, self._gun.duck)
        for seat in bang.blockers:
            self._kids[seat].feel(Feeling.GOOD_LOSER)
            self._kids[seat].perform(acting.PEEK)
        for seat in calm:
            onlookers.relax([self._kids[seat]], Feeling.LAUGH)
            self._kids[seat].feel(Feeling.SHOCK, 0.4)
        yield 0.4
        context.say("cannon_fooled" if bang.blockers else "cannon_puff")
        if bang.blockers:
            gunner.pull_face()
            for seat in calm:
                fooled = (self._kids[blocker].base for blocker in bang.blockers)
                body.point_at(self._kids[seat], min(fooled, key=self._kids[seat].base.distance_to))
        gunner.feel(Feeling.LAUGH if bang.blockers else Feeling.GOOD_LOSER)
        context.audio.babble(self._kids[calm[0]].id if calm else gunner.id, Mood.LAUGH)
        yield 0.4 if context.brisk else 0.85

    def again(self) -> Script | None:
        """The last pies once more, if any of them hit."""
        return self._encore(*self._last) if self._last and self._unguarded(self._last[0]) else None

    def _unguarded(self, bang: Bang) -> list[int]:
        seats = range(len(self._kids))
        return [seat for seat in seats if seat != bang.gunner and seat not in bang.spent]

    def _raise_lids(self, bang: Bang) -> None:
        self._kids[bang.gunner].rest()
        for seat in bang.blockers:
            self._kids[seat].perform(acting.RAISE_LID)

    def _encore(self, bang: Bang, seed: int) -> Script:
        for seat in self._unguarded(bang):
            self._kids[seat].cream.undo()
            self._kids[seat].feel(Feeling.DREAD)
        self._gun.pump(1)
        yield 0.25
        yield from self._shoot(bang, seed)
        yield 0.9

    def _shoot(self, bang: Bang, seed: int | None = None) -> Script:
        """Ends at the instant that the pies land."""
        context, victims = self._context, self._unguarded(bang)
        self._gun.fire()
        context.audio.play(CannonEffect.BANG, pan=-0.3)
        context.rumble(bang.gunner, 0.8, 0.2)
        self._raise_lids(bang)
        for seat in bang.lifted:
            face = self._kids[seat].upright_face
            self._world.fly(_USED_BALLOON, face, face - (0, _BALLOON_RISE))
            context.audio.play(Effect.POP)
        for seat in (*victims, *bang.blockers):
            path = self._gun.muzzle, self._kids[seat].upright_face
            rise = _FAN * path[0].distance_to(path[1]) - _FAN_DIP
            self._world.fly(replace(_PIE, rise=rise), *path)
        for seat in victims:
            self._kids[seat].rest()
            self._kids[seat].feel(Feeling.SHOCK, _PIE.seconds)
        yield _PIE.seconds
        for seat in victims:
            self._kids[seat].feel(Feeling.LAUGH)
        self._last = bang, self._world.splat(victims, seed)
        lid = acting.LID if context.settings.sponge else acting.CREAMY_LID
        for seat in bang.blockers:
            self._kids[seat].feel(Feeling.TRIUMPH)
            self._kids[seat].perform(acting.SHOW_OFF[lid])
            context.rumble(seat, 0.5, 0.12)
        if bang.blockers:
            context.audio.play(CannonEffect.CLANG, pan=0.4)
        context.audio.tension(0)
