"""How the kids answer being launched, falling, sinking, losing a lid and being knocked out."""

from dataclasses import replace

from pygame import Vector2

from game.audio.output import Mood
from game.engine.rules import Event, Step
from game.graphics.motion import Script
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import World
from game.modes.fight.drawing.elevation import BEAT_TICKS
from game.modes.fight.drawing.fighter import Fighter
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.play import events
from game.modes.fight.play.state import FightView
from game.modes.fight.rules import TICK_SECONDS
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling

_LOST_LID = Flier("fight/lid", 0.7, size=0.8, rise=190, turn=180, stretches=SHRINKS_AWAY)
_SPLASH = Flier("fight/splash", 0.45, stretches=(0.6, 0.9, 1.1, 1.1, 1, 0.8))
_LID_FLIGHT = 260
_SPLASH_DELAY = 0.25  # seconds, until the head goes under


class Mishaps:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._traces, self._fighters = picture.traces, picture.fighters

    def react(self, event: Event, step: Step[FightView]) -> None:
        fighters = self._fighters
        match event:
            case events.LidKnockedOff(seat, pie):
                self._lose_lid(seat, pie.vx)
                self._traces.burst(self._picture.screen.above(pie.x, pie.y), 0.6)
                fighters[seat].kid.feel(Feeling.WINCE, 0.6)
            case events.Launched(seat):
                self._context.rumble(seat, 0.6, 0.2)
                fighters[seat].kid.feel(Feeling.LAUGH, 0.8)
            case events.Landed(seat) | events.CameBack(seat):
                self._feel(seat, FightEffect.LAND, 0.5)
                self._traces.puff(fighters[seat].at)
                if isinstance(event, events.CameBack):
                    fighters[seat].drop_in()
                else:
                    fighters[seat].jolt(-14)
            case events.FellIn(seat):
                self._fall(seat, step.before, step.after)
            case events.LidSank(seat):
                self._lose_lid(seat, step.after.stools[seat].x - step.after.ground.cake[0])
            case events.Sank(seat):
                self._feel(seat, FightEffect.SINK, 0.8)
                self._world.play(self._go_under(fighters[seat], _SPLASH))
            case events.KnockedOut(seat):
                self._feel(seat, FightEffect.KNOCKED_OUT, 1)
                self._world.play(self._leave(fighters[seat]))
            case events.RoundWon(winners):
                self._context.audio.babble(fighters[winners[0]].kid.id, Mood.CHEER)
            case events.ArenaChanged():
                for fighter in fighters:
                    fighter.mess.wash()

    def _feel(self, seat: int, effect: FightEffect, strength: float) -> None:
        self._picture.sound(effect, self._fighters[seat].at)
        self._context.rumble(seat, strength, strength / 3)

    def _lose_lid(self, seat: int, way: int) -> None:
        fighter, size = self._fighters[seat], self._picture.screen.size
        end = fighter.at + Vector2(_LID_FLIGHT if way > 0 else -_LID_FLIGHT, 0) * size
        self._traces.fly(replace(_LOST_LID, rise=_LOST_LID.rise * size), fighter.middle, end)
        self._feel(seat, FightEffect.LID_OFF, 0.7)

    def _fall(self, seat: int, before: FightView, after: FightView) -> None:
        fighter = self._fighters[seat]
        self._feel(seat, FightEffect.FALL, 0.8)
        fighter.kid.feel(Feeling.SHOCK, 0.6)
        self._world.play(self._go_under(fighter, replace(_SPLASH, sprite="fight/puff")))
        if after.points[seat] < before.points[seat]:
            self._traces.score(after.points[seat] - before.points[seat], fighter.middle)
        if after.pitchers[seat].lids < before.pitchers[seat].lids:
            self._lose_lid(seat, after.ground.cake[0] - after.stools[seat].x)

    def _go_under(self, fighter: Fighter, splash: Flier) -> Script:
        fighter.go_under()
        yield _SPLASH_DELAY
        self._traces.fly(splash, fighter.at)

    def _leave(self, fighter: Fighter) -> Script:
        """A puff covers the instant in which the kid shrinks and takes off."""
        at = fighter.at
        yield (BEAT_TICKS - 2) * TICK_SECONDS
        self._traces.puff(at)
