"""Showdown on screen."""

from pygame import Vector2
from pygame.math import clamp

from game.audio.output import Effect, Mood
from game.engine.rules import Step
from game.graphics.camera import WIDE
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, smooth
from game.kit import countdown, onlookers
from game.kit.balloons import TiedBalloons
from game.kit.celebration import celebrate
from game.kit.context import ShowContext, pan_at
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.showdown.hand import CreamHand
from game.modes.showdown.plunger import Plunger
from game.modes.showdown.rules import (
    FIRST_FIRING_TICK,
    FULL_GAP,
    LEFT,
    RIGHT,
    ROUNDS_TO_WIN,
    TICK_SECONDS,
    Fired,
    Pushed,
    ShowdownView,
    Ticked,
)
from game.modes.showdown.shots import RACE, close_ups
from game.modes.showdown.slap import Slap
from game.modes.showdown.stars import Stars
from game.modes.showdown.team import Team
from game.modes.showdown.track import Track
from game.props.cream import Topping

_TRACK_HEIGHT = 172
_TRACK_TOPS = (420, 822)  # between the stars and the plungers
_SPRING_FOOT = Vector2(0, -26)  # on the trolley
_HAND_SIZES = {1: 1.05, 2: 0.9, 3: 0.74, 4: 0.74}  # by the larger team
_TALL = 140
_LOWEST_DUCK = -44
_COUNT_SECONDS = 0.48
_GO_SECONDS = 0.7
_PUSH_SECONDS = 2.2  # into a race, when the caption goes
_LOSERS_SECONDS, _WINNERS_SECONDS = 0.5, 0.65  # of each close-up after a slap
_NEAR = 0.5  # of the gap at its widest: a bumper further off than this is no threat yet


class ShowdownShow(Show[ShowdownView]):
    def __init__(self, context: ShowContext, view: ShowdownView) -> None:
        super().__init__(context, view)
        world = self.world
        top = clamp(context.stage.toy.y - _TRACK_HEIGHT, *_TRACK_TOPS)
        world.add(TiedBalloons(world, lambda seat: view.balloons[seat]), Depth.SIGNS)
        self.teams = (
            world.add(Team(world, view.sides[LEFT], -1, top), Depth.KIDS),
            world.add(Team(world, view.sides[RIGHT], 1, top), Depth.KIDS),
        )
        self.plungers = self.teams[LEFT].plungers | self.teams[RIGHT].plungers
        self.track = Track(world, (WIDTH / 2, top), view.hand, view.gap, view.armed)
        largest = max(map(len, view.sides))
        self.hand = CreamHand(world, _HAND_SIZES[min(max(_HAND_SIZES), largest)])
        self.stars = Stars(world, view.wins, view.sides)
        self._close_ups = close_ups(self.teams)
        self._slap: Slap | None = None
        self._racing = False
        self._raced = self.since_tick = 0.0
        self._beat_phase = 0.0
        self.hand.loaded = not view.over
        self.hand.topping = self._topping()
        context.spray.ledges = [self.track.ledge]
        world.each_step(self._keep_up)
        world.animate(*self.plungers.values())
        world.add(self._draw_hand_and_plungers, Depth.FRONT)
        world.add(self._draw_stars, Depth.HUD)
        world.update(0)

    def opening(self, fresh: bool) -> Script:
        self.context.say(self._round_clip())
        for team in self.teams:
            team.square_up()
            team.face(0, self.hand.cream)
        yield 0.2 if self.context.teaching else 1.0
        yield from self._start()

    def resumption(self) -> Script | None:
        return self._start() if self._racing else None

    def perform(self, step: Step[ShowdownView]) -> Script:
        for event in step.events:
            match event:
                case Pushed():
                    self._push(event, step.after)
                case Ticked():
                    self._tick(event, step.before)
                case Fired(side=side):
                    yield from self._fire(side, step.after)
        self.view = step.after

    def stops_play(self, step: Step[ShowdownView]) -> bool:
        return isinstance(step.events[-1], Fired)

    def fidget(self, seat: int) -> None:
        """People are still mashing when the cream lands, and must not cut its gag short."""
        self.plungers[seat].press(0.5)

    def encore(self) -> Script | None:
        return self._replay(self._slap) if self._slap else None

    def _keep_up(self, dt: float) -> None:
        self._carry_hand()
        if self._racing:
            self._race(dt)
        for seat, plunger in self.plungers.items():
            self._light(seat, plunger)

    def _draw_hand_and_plungers(self, canvas: Canvas) -> None:
        if self._slap:
            self._slap.draw(canvas)
        self.hand.draw(canvas)
        for plunger in self.plungers.values() if canvas.view is None else ():
            plunger.draw(canvas)

    def _draw_stars(self, canvas: Canvas) -> None:
        if self.context.camera.shot == WIDE and not self.context.teaching:  # that has one round
            self.stars.draw(canvas)

    def _start(self) -> Script:
        self._racing = False
        self.world.film(WIDE)
        round_name = self.context.caption.written([self._round_clip()])
        yield from self.world.countdown.run(
            self.stars.middle + Vector2(0, 24),
            countdown.USUAL,
            seconds_each=_COUNT_SECONDS,
            go_seconds=countdown.UNTIL_CLEARED,
            caption=round_name,
        )
        for team in self.teams:
            team.square_up()
        self._racing, self._raced, self.since_tick = True, 0, 0
        self._beat_phase = self.view.beat_phase()

    def _push(self, push: Pushed, after: ShowdownView) -> None:
        plunger, audio = self.plungers[push.seat], self.context.audio
        pan = pan_at(plunger.foot)
        plunger.press(1 if push.strength else 0.5)
        if not push.strength:
            return
        team = self.teams[after.side(push.seat)]
        # The next tick will move it there; showing it now makes the press felt.
        self.track.hand = after.hand + after.pending / FULL_GAP
        team.strain(push.seat)
        self.track.shove(-team.outwards)
        self.hand.jiggle(-team.outwards * min(1.5, 0.3 + 0.5 * push.strength / len(team.seats)))
        audio.play(Effect.PUSH, pan=pan)
        self.context.rumble(push.seat, 0.6 if push.on_beat else 0.2, 0.05)
        if push.on_beat:
            plunger.praise()
            audio.play(Effect.POINT, pan=pan)

    def _tick(self, tick: Ticked, before: ShowdownView) -> None:
        self.track.hand, self.track.gap, self.since_tick = tick.hand, tick.gap, 0
        if before.ticks + 1 == FIRST_FIRING_TICK:
            self.track.arm()
            self.context.audio.play(Effect.DING)

    def _race(self, dt: float) -> None:
        view, context = self.view, self.context
        self._raced += dt
        if self.world.countdown.showing and self._raced > _GO_SECONDS:
            self.world.countdown.clear()
            context.say("push")
            self.world.film(RACE, 0.3)
        if context.caption.text and self._raced > _PUSH_SECONDS:
            context.say()
        room = view.gap - abs(view.hand)
        threat = view.hand / (abs(view.hand) + min(room, _NEAR) or 1)
        self.hand.strain += (threat - self.hand.strain) * min(1, 8 * dt)
        context.audio.tension(max(1 - view.gap, 1 - room / _NEAR))
        for team in self.teams:
            team.face(team.outwards * threat, self.hand.cream)
        self._keep_beat(dt)

    def _keep_beat(self, dt: float) -> None:
        phase = self.view.beat_phase(min(self.since_tick, TICK_SECONDS))
        if phase < self._beat_phase - 0.5 and any(self.view.to_beat):
            self.context.audio.play(Effect.BEAT)
        self._beat_phase = phase
        self.since_tick += dt

    def _light(self, seat: int, plunger: Plunger) -> None:
        view = self.view
        sharing = self.context.seats[seat].sharing or (seat,)
        holders = view.pushing_now(sharing)
        plunger.takes_turns = len(holders) < len(sharing)
        plunger.lit = seat in holders
        follows_beat = self._racing and view.to_beat[seat]
        plunger.beat_phase = self._beat_phase if follows_beat else 0
        plunger.on_beat = follows_beat and view.on_beat

    def _carry_hand(self) -> None:
        """It ducks under the chins of a long row, so that no face is hidden."""
        hand = self.hand
        hand.foot = self.track.trolley + _SPRING_FOOT
        nearest = min(self.teams, key=lambda team: team.clearance(hand.foot.x))
        ducked = clamp(hand.foot.y - nearest.chins - hand.tallness, _LOWEST_DUCK, 0)
        risen = smooth(clamp(nearest.clearance(hand.foot.x) / 160 - 0.3, 0, 1))
        hand.height = ducked + (_TALL - ducked) * risen

    def _fire(self, side: int, after: ShowdownView) -> Script:
        context, losers, winners = self.context, self.teams[side], self.teams[1 - side]
        self._racing = False
        self.world.countdown.clear()
        context.say()
        self._slap = Slap(self.world, self.hand, losers, winners)
        self.world.film(self._close_ups[side], 0.3)
        yield from self._slap.play()
        self.track.hand = 0  # out of the way of the losers' gags
        context.say("splat")
        lingers = after.over and not context.brisk
        yield _LOSERS_SECONDS + 0.3 * lingers
        self.world.film(self._close_ups[1 - side])
        onlookers.laugh(winners.kids, losers.kids[0].base, after.rounds - 1)
        context.audio.play(Effect.POINT if after.over else Effect.CHEER)
        for kid in (winners.kids[0], losers.kids[0]):
            context.audio.babble(kid.id, Mood.LAUGH)
        yield _WINNERS_SECONDS + 0.55 * lingers
        self.world.film(WIDE)
        self.stars.award(1 - side)
        self.view = after
        if after.over:
            yield from celebrate(context, winners.seats, together="team_wins")
        else:
            yield from self._reload()

    def _replay(self, slap: Slap) -> Script:
        self.track.hand = self.view.hand
        self.world.film(self._close_ups[LEFT if self.view.wins[LEFT] < ROUNDS_TO_WIN else RIGHT])
        yield from slap.again()
        self.track.hand = 0
        yield 0.8
        self.world.film(WIDE)

    def _reload(self) -> Script:
        self.track.reset()
        self.hand.topping = self._topping()
        self.hand.reload()
        self.context.audio.play(Effect.RELOAD)
        if not self.context.teaching:  # a lesson ends with its one round
            yield from self._start()

    def _round_clip(self) -> str:
        deciding = min(self.view.wins) == ROUNDS_TO_WIN - 1
        return "final_round" if deciding else f"round_{self.view.rounds + 1}"

    def _topping(self) -> Topping:
        return Topping(self.view.rounds % len(Topping))
