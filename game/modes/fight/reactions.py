"""What each thing that happens in a Food Fight looks, sounds and feels like."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.rules import Event, Step
from game.kit.context import pan_at
from game.kit.world import World
from game.modes.fight import state
from game.modes.fight.picture import FloorPicture
from game.modes.fight.screen import FLIGHT, KID_SIZE, on_screen
from game.modes.fight.sounds import FightEffect
from game.modes.fight.state import Breed, FightView, Pie, Sock
from game.props.kid import Feeling

_SOUNDS_APART = 0.07  # seconds: the same sound twice at once is only louder
_HARD_BUMP = 300
_SKID_SPEED = 550
_ABOVE_THE_HEAD = Vector2(0, -90)
_SPRAY_DEPTH = 110  # cream lands this far in front of and behind whoever it hit
_KNOCK = Vector2(0, -40)


class Reactions:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._traces, self._fighters = picture.traces, picture.fighters
        self._heard_at: dict[str, float] = {}

    def show(self, step: Step[FightView]) -> None:
        self._picture.show(step.after)
        self._follow_buttons(step.before, step.after)
        for event in step.events:
            self._react(event, step.after)
        if step.after.hat not in (None, step.before.hat):
            wearer = self._fighters[step.after.hat or 0]
            wearer.put_on_hat()
            self._sound(FightEffect.HAT, wearer.at)

    def _follow_buttons(self, before: FightView, after: FightView) -> None:
        """A press shows at once, though the rules act on it only at the next tick."""
        for seat, (old, new) in enumerate(zip(before.pitchers, after.pitchers, strict=True)):
            if old is new:
                continue
            fighter = self._fighters[seat]
            if old.aiming and not new.aiming and not old.reload:
                fighter.throw()
            elif new.aiming and not new.reload and (old.reload or not old.aiming):
                self._sound_for_person(seat, FightEffect.WIND_UP)
            elif old.reload and not new.reload:
                self._picture.arrows[seat].pop()
                self._sound_for_person(seat, FightEffect.RELOADED)
                self._context.rumble(seat, 0.15, 0.04)

    def _react(self, event: Event, view: FightView) -> None:
        context, traces, fighters = self._context, self._traces, self._fighters
        match event:
            case state.Threw(seat):
                self._sound(FightEffect.THROW, fighters[seat].at)
                fighters[seat].jolt(8)
                if Vector2(view.stools[seat][2:]).length() > _SKID_SPEED:
                    self._sound_for_person(seat, FightEffect.SKID)
                context.rumble(seat, 0.35, 0.08)
            case state.Scooted(seat):
                self._sound_for_person(seat, FightEffect.SCOOT)
                fighters[seat].jolt(5)
                traces.dust(fighters[seat].at + fighters[seat].heading * 60)
            case state.Bumped(seat, x, y, speed):
                self._bump(seat, on_screen(x, y), speed)
            case state.Pied(victim, pie, points):
                self._pie_in_the_face(victim, pie, view.ticks)
                self._credit(pie.seat, points)
            case state.Parried(seat, pie):
                traces.spark(_in_the_air(pie))
                fighters[seat].kid.feel(Feeling.TRIUMPH, 0.8)
                self._sound(FightEffect.CLANG, fighters[seat].at)
                context.rumble(seat, 0.6, 0.12)
            case state.Missed(seat):
                fighters[seat].flinch()
                self._sound(FightEffect.WHIZZ, fighters[seat].at)
            case state.Rebounded(pie):
                traces.spark(_in_the_air(pie))
                self._sound(FightEffect.BANK, _in_the_air(pie))
            case state.Burst(pie):
                traces.burst(_in_the_air(pie), 0.8)
                self._sound(FightEffect.BURST, _in_the_air(pie))
            case state.Fell(pie):
                traces.splat(on_screen(pie.x, pie.y))
                self._sound(FightEffect.PLOP, _in_the_air(pie))
            case state.TreatAnnounced(drop):
                self._sound(FightEffect.TREAT_DROP, on_screen(drop.x, drop.y))
            case state.TreatTaken(seat, drop):
                traces.send(
                    f"fight/treat_{drop.treat}", on_screen(drop.x, drop.y), fighters[seat].middle
                )
                fighters[seat].kid.feel(Feeling.HOPEFUL, 0.8)
                self._sound(FightEffect.TREAT_TAKEN, fighters[seat].at)
                context.rumble(seat, 0.3, 0.1)
            case state.SockPied(sock, pie):
                self._pie_on_a_sock(sock, view.ticks)
                self._credit(pie.seat, 1)
            case state.CakeBitten(sock):
                self._bite(on_screen(sock.x, sock.y))
            case state.WaveCleared():
                context.audio.play(FightEffect.WAVE_CLEARED)
                for fighter in fighters:
                    fighter.kid.feel(Feeling.TRIUMPH, 1.5)

    def _bump(self, seat: int, at: Vector2, speed: int) -> None:
        self._fighters[seat].jolt(min(14, speed / 40))
        self._sound(FightEffect.BUMP, at)
        self._context.rumble(seat, min(0.5, speed / 1200), 0.06)
        if speed > _HARD_BUMP:
            self._traces.spark(at + _KNOCK)

    def _pie_in_the_face(self, victim: int, pie: Pie, tick: int) -> None:
        context, fighter = self._context, self._fighters[victim]
        kid, seed = fighter.kid, context.effects_seed + tick + victim
        fighter.make_way_for_pie()
        self._world.put_cream_on(victim, seed, depths=_depths_around(fighter.at))
        self._sound(self._world.splat_sound, kid.face)
        self._traces.burst(kid.face.lerp(_in_the_air(pie), 0.6), 0.8)
        context.audio.babble(kid.id, Mood.SHOCK)
        if context.seats[victim].button or context.seats[pie.seat].button:
            context.camera.shake(7)

    def _pie_on_a_sock(self, sock: Sock, tick: int) -> None:
        context, at = self._context, on_screen(sock.x, sock.y)
        seed, sponge = context.effects_seed + tick, context.settings.sponge
        self._traces.burst(at + FLIGHT * 0.8)
        context.spray.burst(at + FLIGHT * 0.6, KID_SIZE, seed, sponge, _depths_around(at))
        self._sound(self._world.splat_sound, at)
        if sock.breed is not Breed.TARGET:
            king = sock.breed is Breed.KING
            self._sound(FightEffect.KING_ROAR if king else FightEffect.SOCK_SQUEAK, at)
        if not sock.hits_left:
            self._traces.flatten_sock(at)

    def _credit(self, seat: int, points: int) -> None:
        kid = self._fighters[seat].kid
        kid.feel(Feeling.LAUGH, 0.7)
        self._fighters[seat].shake_off_cream()
        self._context.rumble(seat, 0.4, 0.1)
        if points:
            self._traces.score(points, kid.face + _ABOVE_THE_HEAD)
            self._sound_for_person(seat, Effect.POINT)

    def _bite(self, at: Vector2) -> None:
        self._traces.burst(at + FLIGHT * 0.5)
        self._sound(FightEffect.SOCK_BITE, at)
        self._context.camera.shake(14)
        for seat, fighter in enumerate(self._fighters):
            fighter.kid.feel(Feeling.DREAD, 0.9)
            self._context.rumble(seat, 0.7, 0.2)

    def _sound_for_person(self, seat: int, effect: Effect | FightEffect) -> None:
        """For what only that player needs to hear: eight bots would drown it out."""
        if self._context.seats[seat].button:
            self._sound(effect, self._fighters[seat].at)

    def _sound(self, effect: Effect | FightEffect, at: Vector2) -> None:
        now = self._context.time
        if now - self._heard_at.get(effect, -_SOUNDS_APART) >= _SOUNDS_APART:
            self._heard_at[effect] = now
            self._context.audio.play(effect, pan=pan_at(at))


def _in_the_air(pie: Pie) -> Vector2:
    return on_screen(pie.x, pie.y) + FLIGHT


def _depths_around(foot: Vector2) -> tuple[float, float]:
    return foot.y - _SPRAY_DEPTH, foot.y + _SPRAY_DEPTH
