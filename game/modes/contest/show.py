"""The Pie-Eating Contest on screen."""

from collections.abc import Sequence
from typing import ClassVar, cast

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.rules import Move, Step
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_in
from game.kit import onlookers
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.contest import signs
from game.modes.contest.glimpses import Glimpses
from game.modes.contest.prize import Prize
from game.modes.contest.rules import MOUTHFUL, ContestView, Eaten, Revealed, Socked
from game.modes.contest.sock import SockGag
from game.modes.contest.tabletop import Tabletop
from game.props.kid import Feeling, Gesture, body
from game.props.pie import Slice, mouth_place

_CHEWS = 3
_BRISK_FIND_SECONDS = 0.6  # a slice that is eaten need not be remembered
_FINGER_SIZE = 0.66
_FINGER_REACH = 0.48  # of the pie: short of where crumbs lie
_FRIGHT = 0.3, 0.42, 0.75  # of those who watch a slice lift, by how many its finder has eaten


class ContestShow(Show[ContestView]):
    title_clip: ClassVar[str] = "game_contest"

    def __init__(self, context: ShowContext, view: ContestView) -> None:
        super().__init__(context, view)
        world = self.world
        self.table = Tabletop(world, view)
        self.prize = world.add(Prize(self.table), Depth.HUD)
        self.diners, self.tray = self.table.diners, self.table.tray
        context.camera.start_on(self.table.framing.shot)
        self._finger = self.tray.centre.copy()
        self._exposed = False
        self._glimpses = Glimpses(context, self.tray)
        world.animate(self._glimpses)
        world.each_step(self._move_finger)
        world.add(self._draw_marks, Depth.FRONT)
        world.add(self._draw_signs, Depth.HUD)
        seats = len(view.scores)
        self._last_picks = [seat * self.tray.count // seats - 1 for seat in range(seats)]
        if not view.turns:  # the pie comes in whole, and any head starts are served from it
            self.tray.occupied, self.diners.eaten = [True] * self.tray.count, [0] * seats

    def opening(self, fresh: bool) -> Script:
        if fresh:
            yield from self._bring_in_the_pie()
        if tuple(self.diners.eaten) != self.view.scores:
            yield from self._serve_head_starts()
        self._begin_turn()

    def perform(self, step: Step[ContestView]) -> Script:
        revealed, outcome = step.events[:2]
        assert isinstance(revealed, Revealed)
        self._last_picks[revealed.seat] = revealed.slot
        piece = self.table.take_out(revealed.slot)
        yield from self._hold_up(piece, revealed.seat)
        self.table.named = revealed
        piece.show(revealed.flavour)
        self.context.say(f"flavour_{revealed.flavour}")
        if isinstance(outcome, Socked):
            yield from SockGag(self.table).play(piece, outcome, self.view.turns)
        elif isinstance(outcome, Eaten):
            yield from self._eat(piece, outcome)
        else:
            yield from self._miss(piece, revealed)
        self.diners.come_up()
        yield from self._after_pick(step)

    def targets(self, moves: Sequence[Move]) -> dict[Move, FRect]:
        """Clockwise from a player's last pick, so that pressing alone goes round the whole pie."""
        slots = {move: move.amount or 0 for move in moves}
        start = self._last_picks[moves[0].seat] + 1
        ordered = sorted(moves, key=lambda move: (slots[move] - start) % self.tray.count)
        return {move: self.table.slot_area(slots[move]) for move in ordered}

    def bearings(self, moves: Sequence[Move]) -> dict[Move, float]:
        return {move: self.tray.even_bearing(move.amount or 0) for move in moves}

    def expose(self, secrets: object) -> None:
        self._exposed = True
        self.tray.turn_face_up(cast(tuple[str | None, ...], secrets))
        self.diners.stand_out(None)
        self.diners.update(0)  # they have been on the podium
        self.diners.watch(self.tray.centre)
        self.context.audio.play(Effect.SHUFFLE)

    def _move_finger(self, dt: float) -> None:
        if move := self.aims.get(self.view.seat):
            self.tray.aim(move.amount)
        if self.tray.aimed is not None:
            goal = self.tray.point(self.tray.aimed, _FINGER_REACH)
        elif self.world.calm:
            goal = self.tray.centre
        else:  # a bot is making up its mind
            goal = self.tray.point(self.context.time * self.tray.count / 2, _FINGER_REACH)
        self._finger = self._finger.lerp(goal, min(1, 24 * dt))
        if self.aims:
            self.diners.watch(self._finger)

    def _draw_marks(self, canvas: Canvas) -> None:
        self._glimpses.draw(canvas, self.view, self.table.named)
        if self.view.seat in self.aims:
            self._draw_finger(canvas)

    def _draw_signs(self, canvas: Canvas) -> None:
        if not self._exposed and not self.prize.begun:
            self._draw_cards(canvas)
        if self.view.seat in self.aims:
            self._draw_wish(canvas, self._wish_area())

    def _wish_area(self) -> FRect:
        return self.table.end_near(self.view.seat)

    def _after_pick(self, step: Step[ContestView]) -> Script:
        self.view = step.after
        if not self.view.over:
            self._begin_turn()
            return
        self.tray.hints = self.view.crumbs
        for unfed in self.diners.kids[len(self.kids) :]:
            unfed.feel(Feeling.GOOD_LOSER)
            unfed.act(Gesture.CHEER)
        yield from celebrate(self.context, [step.move.seat])
        if self.prize.offered and not self.context.brisk:
            yield from self.prize.play(step.move.seat, self.view.scores)

    def _bring_in_the_pie(self) -> Script:
        audio = self.context.audio
        self.diners.watch(self.tray.centre)
        self.diners.feel(Feeling.HOPEFUL)
        self.context.say(self.title_clip)
        yield 0.3
        if not self.context.teaching:  # a lesson has no time for this
            audio.play(Effect.SHUFFLE)
            yield from self.tray.shuffle(self.context.effects_seed)
        if not (self.context.teaching or self.context.brisk or self.world.calm):
            audio.play(Effect.SPIN)
            for wait in self.tray.spin():
                audio.play(Effect.TICK)
                yield wait

    def _serve_head_starts(self) -> Script:
        for seat, mouth in enumerate(self.view.mouths):
            for place, slot in enumerate(mouth):
                piece = self.table.take_out(slot)
                piece.show(self.view.flavour(seat))
                piece.fly(*mouth_place(self.diners.kids[seat], place), 0.6)
        self.tray.marked.clear()
        self.context.audio.play(Effect.WHOOSH)
        yield 0.6
        self.context.audio.play(Effect.MUNCH)
        self.table.in_the_air.clear()
        self.diners.eaten = list(self.view.scores)

    def _begin_turn(self) -> None:
        self.tray.hints = self.view.crumbs
        self.diners.await_pick(self.view.seat)
        self.context.audio.tension(max(self.view.scores) / MOUTHFUL)
        reminder = ("pick",) if self.view.turns < len(self.view.scores) else ()
        self.context.say(f"turn_{self.view.kids[self.view.seat]}", *reminder)

    def _hold_up(self, piece: Slice, seat: int) -> Script:
        """Knows nothing of what the slice is, so nothing can give it away."""
        self.context.audio.play(Effect.LIFT)
        self.diners.kids[seat].feel(Feeling.HOPEFUL)
        self.table.make_room_beside(seat)
        onlookers.watch(self.diners.others(seat), self.table.held_up, self._fright(seat))
        yield self.table.lift(piece)
        self.table.wobble(piece, 7)
        yield 0.3
        self.context.audio.play(Effect.FLIP)
        yield piece.turn_edge_on()
        for kid in self.diners.others(seat):
            kid.rest()

    def _fright(self, seat: int) -> float:
        return _FRIGHT[self.diners.eaten[seat]]

    def _miss(self, piece: Slice, revealed: Revealed) -> Script:
        picker, lover = self.diners.kids[revealed.seat], self.diners.lover_of(revealed.flavour)
        self.diners.feel(Feeling.HAPPY)
        picker.feel(Feeling.GOOD_LOSER)
        body.point_at(lover, piece.at)
        self.context.audio.babble(picker.id, Mood.AWW)
        yield self.context.settings.reveal_seconds
        self.table.named = None
        yield from piece.turn_face_down()
        yield from self.table.put_back({revealed.slot: piece})

    def _eat(self, piece: Slice, eaten: Eaten) -> Script:
        kid, audio = self.diners.kids[eaten.seat], self.context.audio
        audio.play(Effect.DING)
        kid.feel(Feeling.TRIUMPH)
        kid.act(Gesture.CHEER)
        self.table.wobble(piece, 10)
        yield _BRISK_FIND_SECONDS if self.context.brisk else self.context.settings.reveal_seconds
        self.table.named = None
        self.tray.marked.clear()
        kid.rest()
        kid.feel(Feeling.OPEN_WIDE)
        audio.play(Effect.WHOOSH)
        at, angle, size = mouth_place(kid, eaten.place)
        yield piece.fly(at + Vector2(190 * size, 0).rotate(angle), angle, size, 0.34, hop=-30)
        yield piece.fly(*mouth_place(kid, eaten.place), 0.1, ease=ease_in)
        self.table.in_the_air.clear()
        self.diners.come_up()
        self.diners.eaten[eaten.seat] += 1
        self.diners.watch(kid.face)
        kid.look_at(None)
        kid.feel(Feeling.MUNCH)
        self.context.say("yum")
        self.context.rumble(eaten.seat, 0.4, 0.15)
        audio.play(Effect.POINT, step=eaten.place * 2)
        for _chew in range(_CHEWS):
            audio.play(Effect.MUNCH)
            self.diners.chewing[eaten.seat].kick(12)
            self.table.crumbs.scatter(kid.mouth, kid.base.y, 7)
            yield 0.28
        audio.babble(kid.id, Mood.YUM)

    def _draw_cards(self, canvas: Canvas) -> None:
        """A kid who ducks takes theirs along."""
        diners = self.diners
        for seat in filter(diners.is_seated, range(len(self.kids))):
            x, active = self.table.framing.on_screen(diners.homes[seat]).x, seat == diners.large
            flavour, eaten = diners.flavours[seat], diners.eaten[seat]
            signs.draw_card(canvas, x, self.context.seats[seat], flavour, eaten, active)

    def _draw_wish(self, canvas: Canvas, area: FRect) -> None:
        seat = self.view.seat
        signs.draw_wish(canvas, self.context, seat, area, self.view.flavour(seat))
        if self.view.odds and self.tray.aimed is not None:
            signs.draw_risk(canvas, area, self.view.risk(self.tray.aimed))

    def _draw_finger(self, canvas: Canvas) -> None:
        bob = 5 * self.world.wave(0.8)
        # It points up at the far slices, so as not to hide their marks.
        down = 1 if self._finger.y > self.tray.centre.y - 24 else -1
        tip = self._finger + Vector2(0, bob - 6 - 26 * down)
        canvas.sprite("icon/finger", tip, _FINGER_SIZE, stretch=(1, down))
