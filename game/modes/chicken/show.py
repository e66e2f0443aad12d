"""Chicken Pie on screen."""

from typing import cast

from game.audio.output import Effect, Mood
from game.engine.by_seat import places_by
from game.engine.rules import Step
from game.engine.thrower import LAST_CLICK
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.kit.balloons import TiedBalloons
from game.kit.celebration import celebrate
from game.kit.context import ShowContext, pan_at
from game.kit.countdown import SMALL, UNTIL_CLEARED, USUAL
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.kit.toy_row import ToyLineup, ToyRow
from game.kit.world import Depth
from game.modes.chicken import acting
from game.modes.chicken.inside import RoundsTimeline
from game.modes.chicken.round import Round, Twist
from game.modes.chicken.rules import CLICK, AllOut, ChickenView, Fired, Paid, PulledOut
from game.modes.chicken.shots import shot_for
from game.modes.chicken.sounds import ChickenEffect
from game.modes.chicken.station import BANK_SECONDS, IN_A_PAIR, IN_ONE_ROW, IN_TWO_ROWS, Station
from game.modes.chicken.track import Track
from game.modes.chicken.twists import draw_twist
from game.props.cream import Topping
from game.props.kid import Feeling
from game.stage import Place

_WIND_UP_SECONDS = 0.25  # from any click to what comes of it
_PEEK_SECONDS, _LONGEST_PEEK = 0.2, 0.7  # for each click that was left, and for all of them
_SIGN_SECONDS = 1.2  # of a round, before its first click
_PLENTY_OF_CLICKS = 4
_BACK_FROM_BAR = 24  # so that the hen walks below the hands
_BESIDE_THE_MASK = 228, -10  # under the plates of a row behind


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
            lambda seat: False,  # the prompts stay when the plates go
            [station.spot for station in self.stations],
            _banked(view),
            draw_beside=lambda canvas, seat: self.stations[seat].draw_plate(canvas),
        )
        lineup.has_signs = self._has_plate
        self.scoreboard = lineup.scoreboard
        self._track = Track(world, view.odds, crowded=bool(row.bench))
        self._suspense = Suspense(world)
        self._round = view.round  # on screen: one that has ended stays while its end is played out
        self._prompting = not view.over
        self._announcing = False
        self._laughter = ScriptPlayer()  # it goes on while the tarts are counted
        world.each_step(self._laughter.update)
        world.add(
            TiedBalloons(world, lambda seat: view.balloons[seat], _BESIDE_THE_MASK), Depth.SIGNS
        )
        world.add(self._draw_signs, Depth.SIGNS)
        world.add(lambda canvas: self._track.draw(canvas, self.view, self._round), Depth.HUD)
        world.add(self._draw_announcement, Depth.HUD)
        self._restore(view)

    def opening(self, fresh: bool) -> Script:
        self._announce_round()
        yield 0.8
        yield from self._count_down()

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

    def _has_plate(self, canvas: Canvas, seat: int) -> bool:
        """In a crowd, the names and scores go when the room does."""
        return self._has_signs(canvas, seat) and not (self._row.bench and canvas.blur)

    def _draw_announcement(self, canvas: Canvas) -> None:
        if self._announcing:
            at, size = self._row.free_spot, SMALL if self._row.bench else USUAL
            canvas.sprite("toy/burst", at, size)
            draw_twist(canvas, self._round.twist, at, size)

    def _draw_signs(self, canvas: Canvas) -> None:
        leaders = places_by(self.scoreboard.scores)[0]
        for seat, station in enumerate(self.stations):
            station.draw_prize(canvas)
            if self._has_signs(canvas, seat):
                station.draw_signs(canvas, leads=leaders == (seat,))
                if self._is_prompted(seat):
                    self.context.prompt(canvas, seat, station.spot.prompt, station.spot.prompt_size)

    def _restore(self, view: ChickenView) -> None:
        now = view.round
        self._lay_table(now)
        for seat, station in enumerate(self.stations):
            station.toy.clicks = 0 if self._track.dark else now.clicks
            if view.over:
                continue
            station.tarts = now.plate if seat in now.staying else now.kept[seat]
            if seat not in now.staying:
                station.pull_out(at_once=True)
                station.prize = now.prize * (seat in now.prize_holders)

    def _lay_table(self, played: Round) -> None:
        self._round = played
        self._track.reset(played.clicks)
        self._track.dark = played.twist is Twist.DARK
        for station in self.stations:
            station.lay_for(played)

    def _is_prompted(self, seat: int) -> bool:
        """Of those who share a button, only the one whom it would pull out."""
        player = self.context.seats[seat]
        if not (self._prompting and player.button):
            return False
        return self.view.next_to_leave(player.sharing) == seat

    def _announce_round(self) -> None:
        """The sign of a twist takes the place of the caption."""
        number = len(self.view.finished) + 1
        clip = "final_round" if number == self.view.rounds else f"round_{number}"
        self._announcing = self._round.twist is not Twist.NONE
        self.context.say(clip, text="" if self._announcing else None)
        self._prompting = True

    def _count_down(self) -> Script:
        self._announcing = False
        self.context.camera.move_to(Shot(blur=self._track.dark), 0.3)
        self._eye_each_other()
        yield from self.world.countdown.run(go_seconds=UNTIL_CLEARED)
        self.context.say()
        self._track.rear(self.view.wait_seconds)

    def _wind_up(self) -> Script:
        """The same for a safe click and a hit: it follows only from the clicks before."""
        self.world.countdown.clear()
        click, dark = self._round.clicks + 1, self._track.dark
        self._announcing &= click == 1
        for seat, station in enumerate(self.stations):
            if station.out:
                station.toy.click(winds=not dark)
            else:
                self._suspense.click(seat, station.toy, winds=not dark)
                station.kid.feel(Feeling.WINCE, _WIND_UP_SECONDS)
        self._row.rattle.kick(5)
        self._track.hop_to(click)
        self.context.audio.tension(click / LAST_CLICK)
        if not (self.world.calm or self.context.teaching):  # a lesson's words would cover faces
            self.context.camera.move_to(shot_for(click, self.stations, dark), _WIND_UP_SECONDS)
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
        if self._round.prize:
            self._pass_cake(station)
        station.tarts = max(station.tarts, step.before.least_kept(seat))
        self.context.audio.play(ChickenEffect.CLUCK, pan=pan_at(station.toy.face))
        self.context.rumble(seat, 0.3, 0.1)
        for other in self._round.staying:
            self.kids[other].look_at(station.toy.face)

    def _pass_cake(self, taker: Station) -> None:
        holder = next((station for station in self.stations if station.prize), None)
        taker.fetch_cake(holder.cake_spot if holder else self._track.twist_spot)
        for seat, station in enumerate(self.stations):
            station.prize = self._round.prize * (seat in self._round.prize_holders)

    def _splat(self, ended: Round) -> Script:
        context, victims = self.context, self._row.of(ended.staying)
        self._stop_round()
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
        yield context.camera.move_to(WIDE, 0.3)  # or the words would cover a face
        self._judge(ended, "splat")
        self._gloat(ended)
        self._laughter.start(self._suspense.laugh(victims, linger=0))

    def _stop_round(self) -> None:
        self._prompting = self._announcing = self._track.dark = False
        self.world.countdown.clear()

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
        self._stop_round()
        context.audio.tension(0)
        context.camera.move_to(WIDE, 0.35)
        for station in self.stations:
            station.kid.look_at(station.toy.cream)
        yield 0.3
        if not context.brisk:
            context.say("chicken_all_out")
            context.audio.play(Effect.DRUMROLL)
            yield 0.9
        context.audio.play(ChickenEffect.PEEK)
        spare = ended.trigger - ended.clicks
        for click in range(ended.clicks + 1, ended.trigger + 1):
            for station in self.stations:
                station.toy.click()
            context.audio.play(Effect.CLICK, step=click)
            self._track.hop_to(click)
            yield min(_PEEK_SECONDS, _LONGEST_PEEK / spare)
            self._track.opened = click
        self._track.trigger = ended.trigger
        context.audio.play(Effect.LAUNCH)
        missed = self._fire_at_those_out()
        yield 0.13
        for station in missed:
            station.throw_wide()
        context.audio.play(Effect.PHEW)
        if spare > _PLENTY_OF_CLICKS:
            context.say("chicken_early")
            for kid in self.kids:
                kid.feel(Feeling.GOOD_LOSER, 1.4)
        else:
            self._judge(ended, "safe")

    def _fire_at_those_out(self) -> list[Station]:
        """With reduced motion they could not duck far enough, so their arms rest."""
        ducking = [station for station in self.stations if station.out]
        if self.world.calm:
            return []
        for station in ducking:
            station.kid.perform(acting.DODGE)
            station.toy.throw()
        return ducking

    def _judge(self, ended: Round, otherwise: str) -> None:
        """Whoever left on the very last safe click gets a moment of their own."""
        assert ended.trigger
        lucky = [seat for seat, click in enumerate(ended.left_at) if click == ended.trigger - 1]
        self.context.say("chicken_close" if lucky else otherwise)
        if lucky:
            self.context.audio.play(ChickenEffect.CROW)
        for seat in lucky:
            self.stations[seat].just_in_time = True
            self.kids[seat].feel(Feeling.TRIUMPH, 1.6)

    def _end_round(self, after: ChickenView) -> Script:
        context = self.context
        tarts = any(station.tarts for station in self.stations)
        for seat, station in enumerate(self.stations):
            station.bank(self.scoreboard.spot(seat))
        if tarts:
            context.audio.play(Effect.WHOOSH)
        yield BANK_SECONDS
        if tarts:
            context.audio.play(Effect.DING)
        self.scoreboard.show(after.scores)
        yield 0.25 if after.over else 0.5
        self.view = after
        yield from self._celebrate() if after.over else self._begin_round()

    def _begin_round(self) -> Script:
        """Faces are wiped while its sign is up."""
        context, victims = self.context, self._row.of(self._round.staying)
        self._lay_table(self.view.round)
        self._announce_round()
        context.camera.move_to(Shot(blur=self._track.dark), 0.3)
        ready_at = context.time + _SIGN_SECONDS
        yield from self._suspense.wipe(victims)
        yield max(0, ready_at - context.time)
        context.audio.play(Effect.RELOAD)
        for seat, station in enumerate(self.stations):
            self._suspense.relax(seat).steady = True
            station.sit_in()
            station.toy.reload()
        context.say()
        self._eye_each_other()
        yield 0.2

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
