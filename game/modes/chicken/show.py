"""Chicken Pie on screen."""

from typing import cast

from game.audio.output import Effect, Mood
from game.engine.by_seat import places_by
from game.engine.rules import Step
from game.engine.thrower import LAST_CLICK
from game.graphics.camera import WIDE
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.kit.celebration import celebrate
from game.kit.context import ShowContext, pan_at
from game.kit.countdown import UNTIL_CLEARED
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.kit.toy_row import ToyLineup, ToyRow
from game.kit.world import Depth
from game.modes.chicken import acting
from game.modes.chicken.inside import RoundsTimeline
from game.modes.chicken.round import Round
from game.modes.chicken.rules import CLICK, AllOut, ChickenView, Fired, Paid, PulledOut
from game.modes.chicken.shots import shot_for
from game.modes.chicken.sounds import ChickenEffect
from game.modes.chicken.station import BANK_SECONDS, IN_A_PAIR, IN_ONE_ROW, IN_TWO_ROWS, Station
from game.modes.chicken.track import Track
from game.props.cream import Topping
from game.props.kid import Feeling
from game.stage import Place

_WIND_UP_SECONDS = 0.25  # from any click to what comes of it
_PEEK_SECONDS = 0.22  # for each click that was left
_PLENTY_OF_CLICKS = 4
_BACK_FROM_BAR = 24  # so that the hen walks below the hands


class ChickenShow(Show[ChickenView]):
    def __init__(self, context: ShowContext, view: ChickenView) -> None:
        super().__init__(context, view)
        world, places = self.world, context.stage.places(len(self.kids))
        places = [Place(place.base - (0, _BACK_FROM_BAR), place.size) for place in places]
        self._row = row = ToyRow(places, context.settings)
        layout = IN_TWO_ROWS if row.bench else IN_A_PAIR if len(places) <= 2 else IN_ONE_ROW
        self.stations = [Station(world, seat, toy, layout) for seat, toy in enumerate(row.toys)]
        lineup = ToyLineup(
            world,
            row,
            self._is_prompted,
            [station.spot for station in self.stations],
            _banked(view),
            draw_beside=lambda canvas, seat: self.stations[seat].draw_plate(canvas),
        )
        lineup.has_signs = self._has_signs
        self.scoreboard = lineup.scoreboard
        self._track = Track(world, view.odds)
        self._suspense = Suspense(world)
        self._round = view.round  # on screen: one that has ended stays while its end is played out
        self._prompting = not view.over
        world.add(self._draw_signs, Depth.SIGNS)
        world.add(lambda canvas: self._track.draw(canvas, self.view, self._round), Depth.HUD)
        self._restore(view)

    def opening(self, fresh: bool) -> Script:
        return self._begin_round()

    def resumption(self) -> Script:
        return self._count_down()

    def stops_play(self, step: Step[ChickenView]) -> bool:
        return step.move == CLICK or isinstance(step.events[-1], AllOut)

    def perform(self, step: Step[ChickenView]) -> Script:
        if step.move == CLICK:
            yield from self._wind_up()
        for event in step.events:
            match event:
                case Paid(points):
                    self._pay(points, step.after)
                case PulledOut(seat):
                    self._pull_out(seat, step)
                case Fired(ended):
                    yield from self._splat(ended)
                    yield from self._end_round(step.after)
                case AllOut(ended):
                    yield from self._show_how_near(ended)
                    yield from self._end_round(step.after)

    def fidget(self, seat: int) -> None:
        """Whoever is out keeps hold of their plate."""
        if self.stations[seat].out:
            self.kids[seat].feel(Feeling.SILLY, 0.6)
            self.context.audio.babble(self.kids[seat].id, Mood.SILLY)
        else:
            super().fidget(seat)

    def encore(self) -> Script | None:
        victims = self._row.of(self.view.round.staying)
        return self._suspense.again(victims) if victims and self._suspense.last_splat else None

    def expose(self, secrets: object) -> None:
        RoundsTimeline(self.world, cast(tuple[Round, ...], secrets))

    def _has_signs(self, canvas: Canvas, seat: int) -> bool:
        """A close-up has only the signs of those who are in."""
        return not (canvas.view and self.stations[seat].out)

    def _draw_signs(self, canvas: Canvas) -> None:
        leaders = places_by(self.scoreboard.scores)[0]
        for seat, station in enumerate(self.stations):
            if self._has_signs(canvas, seat):
                station.draw_signs(canvas, leads=leaders == (seat,))

    def _restore(self, view: ChickenView) -> None:
        now = view.round
        self._track.reset(now.clicks)
        for seat, station in enumerate(self.stations):
            station.toy.clicks = now.clicks
            if view.over:
                continue
            station.tarts = now.plate if seat in now.staying else now.kept[seat]
            if seat not in now.staying:
                station.pull_out(at_once=True)

    def _is_prompted(self, seat: int) -> bool:
        """Of those who share a button, only the one whom it would pull out."""
        player = self.context.seats[seat]
        if not (self._prompting and player.button):
            return False
        return self.view.next_to_leave(player.sharing) == seat

    def _begin_round(self) -> Script:
        number = len(self.view.finished) + 1
        self.context.say("final_round" if number == self.view.rounds else f"round_{number}")
        self._prompting = True
        yield 1.1
        yield from self._count_down()

    def _count_down(self) -> Script:
        self.context.camera.move_to(WIDE, 0.3)
        self._eye_each_other()
        yield from self.world.countdown.run(go_seconds=UNTIL_CLEARED)
        self.context.say()
        self._track.rear(self.view.wait_seconds)

    def _wind_up(self) -> Script:
        """The same for a safe click and a hit: it follows only from the clicks before."""
        self.world.countdown.clear()
        click = self._round.clicks + 1
        for seat, station in enumerate(self.stations):
            if station.out:
                station.toy.click()
            else:
                self._suspense.click(seat, station.toy)
                station.kid.feel(Feeling.WINCE, _WIND_UP_SECONDS)
        self._row.rattle.kick(5)
        self._track.hop_to(click)
        self.context.audio.tension(click / LAST_CLICK)
        if not self.context.teaching:  # a lesson's words would cover the faces
            self.context.camera.move_to(shot_for(click, self.stations), _WIND_UP_SECONDS)
        yield _WIND_UP_SECONDS

    def _pay(self, points: int, after: ChickenView) -> None:
        self.view, self._round = after, after.round
        self._track.opened = clicks = after.round.clicks
        self._track.rear(after.wait_seconds)
        self.context.audio.play(Effect.POINT, step=clicks - 1)
        for seat in after.round.staying:
            self.stations[seat].add_tarts(points)
        self._eye_each_other()

    def _eye_each_other(self) -> None:
        """Those who are in look at one neighbour and then the other; the last one at the cream."""
        staying, clicks = self._round.staying, self._round.clicks
        for place, seat in enumerate(staying):
            station, way = self.stations[seat], (-1) ** (place + clicks)
            self._suspense.brace(seat, station.toy)
            if len(staying) > 1:
                rival = place + way if 0 <= place + way < len(staying) else place - way
                station.kid.look_at(self.stations[staying[rival]].toy.face)
                if (seat + clicks) % 3 == 0:
                    station.kid.feel(Feeling.DETERMINED)
        for station in self.stations:
            if station.out and staying:
                station.kid.look_at(self.stations[staying[clicks % len(staying)]].toy.face)

    def _pull_out(self, seat: int, step: Step[ChickenView]) -> None:
        station, last = self.stations[seat], step.events[-1]
        if isinstance(last, AllOut):
            self._round = last.round
        else:
            self.view, self._round = step.after, step.after.round
        station.pull_out()
        self.context.audio.play(ChickenEffect.CLUCK, pan=pan_at(station.toy.face))
        self.context.rumble(seat, 0.3, 0.1)
        for other in self._round.staying:
            self.kids[other].look_at(station.toy.face)

    def _splat(self, ended: Round) -> Script:
        context, victims = self.context, self._row.of(ended.staying)
        self._prompting = False
        self._track.trigger = ended.trigger
        missed = self._fire_at_those_out()
        yield from self._suspense.throw(victims, Topping.CHERRY)
        context.spray.bystanders = []  # they ducked
        for station in missed:
            station.throw_wide()
        context.camera.slow_down(0.4, 0.5)
        if ended.plate:
            context.audio.play(ChickenEffect.SPILL)
        for seat in victims:
            self.stations[seat].spill(ended.kept[seat])
        yield 0.25
        yield context.camera.move_to(WIDE, 0.35) + 0.15  # or the words would cover a face
        context.say("splat")
        self._gloat(ended)
        yield from self._suspense.laugh(victims, linger=0.1)
        yield from self._judge(ended)

    def _gloat(self, ended: Round) -> None:
        """Those who got out point and laugh, and in each round another falls off their chair."""
        out = [station for station in self.stations if station.out]
        victims = [self.stations[seat].toy.face for seat in ended.staying]
        for place, station in enumerate(out):
            falls = place == len(self.view.finished) % max(2, len(out))
            station.gloat(min(victims, key=station.toy.face.distance_to), falls)

    def _show_how_near(self, ended: Round) -> Script:
        """The toy clicks on to its trigger, and fires over their heads."""
        assert ended.trigger
        context = self.context
        self._prompting = False
        self.world.countdown.clear()
        context.audio.tension(0)
        context.camera.move_to(WIDE, 0.35)
        yield 0.4
        context.say("chicken_all_out")
        context.audio.play(Effect.DRUMROLL)
        for station in self.stations:
            station.kid.look_at(station.toy.cream)
        yield 1.6
        context.audio.play(ChickenEffect.PEEK)
        for click in range(ended.clicks + 1, ended.trigger + 1):
            for station in self.stations:
                station.toy.click()
            context.audio.play(Effect.CLICK, step=click)
            self._track.hop_to(click)
            yield _PEEK_SECONDS
            self._track.opened = click
        self._track.trigger = ended.trigger
        context.audio.play(Effect.LAUNCH)
        missed = self._fire_at_those_out()
        yield 0.13
        for station in missed:
            station.throw_wide()
        context.audio.play(Effect.PHEW)
        yield 0.6
        if ended.trigger - ended.clicks > _PLENTY_OF_CLICKS:
            context.say("chicken_early")
            for kid in self.kids:
                kid.feel(Feeling.GOOD_LOSER, 1.4)
            yield 0.8
        yield from self._judge(ended)

    def _fire_at_those_out(self) -> list[Station]:
        """With reduced motion they could not duck far enough, so their arms rest."""
        ducking = [station for station in self.stations if station.out]
        if self.world.calm:
            return []
        for station in ducking:
            station.kid.perform(acting.DODGE)
            station.toy.throw()
        return ducking

    def _judge(self, ended: Round) -> Script:
        """Whoever left on the very last safe click gets a moment of their own."""
        assert ended.trigger
        lucky = [seat for seat, click in enumerate(ended.left_at) if click == ended.trigger - 1]
        if lucky:
            self.context.say("chicken_close")
            self.context.audio.play(ChickenEffect.CROW)
        for seat in lucky:
            self.stations[seat].just_in_time = True
            self.kids[seat].feel(Feeling.TRIUMPH, 1.6)
        yield 1.4 if lucky else 0.7

    def _end_round(self, after: ChickenView) -> Script:
        context = self.context
        if any(station.tarts for station in self.stations):
            for seat, station in enumerate(self.stations):
                station.bank(self.scoreboard.spot(seat))
            context.audio.play(Effect.WHOOSH)
            yield BANK_SECONDS
            context.audio.play(Effect.DING)
        self.scoreboard.show(after.scores)
        yield 0.8
        self.view = after
        if after.over:
            yield from self._celebrate()
            return
        context.say()
        yield from self._suspense.wipe(self._row.of(self._round.staying))
        self._round = after.round
        self._track.reset()
        context.audio.play(Effect.RELOAD)
        for seat, station in enumerate(self.stations):
            self._suspense.relax(seat).steady = True
            station.sit_in()
            station.toy.reload()
        yield from self._begin_round()

    def _celebrate(self) -> Script:
        for station in self.stations:
            station.sit_in()
            station.toy.armed = station.toy.masked = False
        yield from celebrate(self.context, places_by(self.view.scores)[0])


def _banked(view: ChickenView) -> list[int]:
    """What is kept in a round stays on the plates until that round ends."""
    if view.over:
        return list(view.scores)
    return [score - kept for score, kept in zip(view.scores, view.round.kept, strict=True)]
