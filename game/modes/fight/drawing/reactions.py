"""How the kids answer what happens to them: in looks, sounds and rumble."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.rules import Event, Step
from game.kit.world import World
from game.modes.fight.drawing.mishaps import Mishaps
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play import events
from game.modes.fight.play.moves import DASH, STEER, THROW
from game.modes.fight.play.state import FightView, Pie
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling

_HARD_BUMP = 300
_SKID_SPEED = 550
_ABOVE_THE_HEAD = Vector2(0, -90)
_CATCH_HOLD = 0.2  # seconds
_KNOCK = Vector2(0, -40)


class Reactions:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._traces, self._fighters = picture.traces, picture.fighters
        self._screen, self._mishaps = picture.screen, Mishaps(world, picture)

    def show(self, step: Step[FightView]) -> None:
        self._follow_buttons(step.before, step.after)
        if step.move.verb == STEER and step.move.amount:
            self._follow_stick(step.move.seat)
        for event in step.events:
            self._react(event, step.after)
            self._mishaps.react(event, step)
        if step.after.hat not in (None, step.before.hat):
            wearer = self._fighters[step.after.hat or 0]
            wearer.put_on_hat()
            self._picture.sound(FightEffect.HAT, wearer.at)

    def _follow_buttons(self, before: FightView, after: FightView) -> None:
        """A press shows at once, though the rules act on it only at the next tick."""
        for seat, (old, new) in enumerate(zip(before.pitchers, after.pitchers, strict=True)):
            if old is new:
                continue
            fighter = self._fighters[seat]
            if old.next_action != THROW and (new.next_action == THROW or new.throws > old.throws):
                fighter.throw()
            elif new.next_action == DASH != old.next_action:
                self._traces.puff(fighter.at)
                self._picture.sound(FightEffect.DASH, fighter.at)
                self._context.rumble(seat, 0.3, 0.08)
            elif new.aiming and not new.reload and (old.reload or not old.aiming):
                self._picture.sound(FightEffect.WIND_UP, self._fighters[seat].at, only_for=seat)
            elif old.reload and not new.reload:
                self._picture.arrows[seat].pop()
                self._picture.sound(FightEffect.RELOADED, self._fighters[seat].at, only_for=seat)
                self._context.rumble(seat, 0.15, 0.04)

    def _follow_stick(self, seat: int) -> None:
        """Only turning back squeals: letting go of the stick is too common for that."""
        fighter = self._fighters[seat]
        if fighter.acting.is_skidding and not fighter.pitcher.aiming:
            self._picture.sound(FightEffect.SKID, fighter.at, only_for=seat)

    def _react(self, event: Event, view: FightView) -> None:
        context, traces, fighters = self._context, self._traces, self._fighters
        match event:
            case events.Threw(seat):
                self._picture.sound(FightEffect.THROW, fighters[seat].at)
                fighters[seat].jolt(8)
                if Vector2(view.stools[seat][2:]).length() > _SKID_SPEED:
                    self._picture.sound(FightEffect.SKID, self._fighters[seat].at, only_for=seat)
                context.rumble(seat, 0.35, 0.08)
            case events.Scooted(seat):
                self._picture.sound(FightEffect.SCOOT, self._fighters[seat].at, only_for=seat)
                fighters[seat].jolt(5)
                traces.dust(fighters[seat].at + fighters[seat].acting.heading * 60)
            case events.Bumped(seat, x, y, speed):
                self._bump(seat, self._screen.at(x, y), speed)
            case events.Pied(victim, pie, points):
                self._pie_in_the_face(victim, pie, view.ticks)
                self._credit(pie.seat, points)
            case events.LidKnockedOff(_, pie):
                self._credit(pie.seat, 0)
            case events.Caught(seat, pie):
                self._catch(seat, pie.seat)
            case events.Shoved(seat, by):
                self._shove(seat, by)
            case events.Parried(seat, pie):
                traces.spark(self._screen.above(pie.x, pie.y))
                fighters[seat].kid.feel(Feeling.TRIUMPH, 0.8)
                self._picture.sound(FightEffect.CLANG, fighters[seat].at)
                context.rumble(seat, 0.6, 0.12)
            case events.Missed(seat):
                fighters[seat].flinch()
                self._picture.sound(FightEffect.WHIZZ, fighters[seat].at)
            case events.SockPied(_, pie):
                self._credit(pie.seat, 1)

    def _bump(self, seat: int, at: Vector2, speed: int) -> None:
        self._fighters[seat].jolt(min(14, speed / 40))
        self._picture.sound(FightEffect.BUMP, at)
        self._context.rumble(seat, min(0.5, speed / 1200), 0.06)
        if speed > _HARD_BUMP:
            self._traces.spark(at + _KNOCK)

    def _shove(self, seat: int, by: int) -> None:
        fighter = self._fighters[seat]
        fighter.jolt(22)
        fighter.kid.feel(Feeling.SHOCK, 0.5)
        self._traces.spark(fighter.middle)
        self._picture.sound(FightEffect.SHOVE, fighter.at)
        self._context.rumble(seat, 0.7, 0.15)
        self._context.rumble(by, 0.4, 0.08)

    def _catch(self, seat: int, thrower: int) -> None:
        """Play stands still for it, unless it is only between bots."""
        context, fighter = self._context, self._fighters[seat]
        fighter.catch()
        self._fighters[thrower].start_to_feel(Feeling.SHOCK, 0.9)
        self._traces.shine(fighter.kid.face)
        self._picture.sound(FightEffect.CATCH, fighter.at)
        context.rumble(seat, 1, 0.3)
        context.rumble(thrower, 0.4, 0.1)
        if not (context.players[seat].bot and context.players[thrower].bot):
            context.hold(_CATCH_HOLD)

    def _pie_in_the_face(self, victim: int, pie: Pie, tick: int) -> None:
        context, fighter = self._context, self._fighters[victim]
        kid, seed = fighter.kid, context.effects_seed + tick + victim
        fighter.mess.make_way_for_pie()
        kid.feel(Feeling.SHOCK, 0.9)
        self._world.put_cream_on(victim, seed, depths=self._screen.depths_around(fighter.at))
        self._picture.sound(self._world.splat_sound, kid.face)
        self._traces.burst(kid.face.lerp(self._screen.above(pie.x, pie.y), 0.6), 0.8)
        context.audio.babble(kid.id, Mood.SHOCK)
        if context.seats[victim].button or context.seats[pie.seat].button:
            context.camera.shake(7)

    def _credit(self, seat: int, points: int) -> None:
        kid = self._fighters[seat].kid
        kid.feel(Feeling.LAUGH, 0.7)
        self._fighters[seat].mess.shake_off()
        self._context.rumble(seat, 0.4, 0.1)
        if points:
            self._traces.score(points, kid.face + _ABOVE_THE_HEAD)
            self._picture.sound(Effect.POINT, self._fighters[seat].at, only_for=seat)
