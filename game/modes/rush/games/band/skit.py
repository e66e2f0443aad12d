"""A patisserie. Each slip splatters your hair, and the worst piper gets the rest of the bag."""

from dataclasses import replace
from itertools import islice

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import Script, ease_in
from game.kit import onlookers
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.band import hint
from game.modes.rush.games.band.board import Board
from game.modes.rush.games.band.rules import (
    BAG_HIDDEN_FROM,
    BEATS,
    BEATS_HIDDEN_FROM,
    CHEF_START,
    COPY_STARTS,
    LAST_TICK,
    LONGEST_RHYTHM,
    RUN_OUT,
    RUN_UP,
    Band,
    Mark,
)
from game.modes.rush.games.band.sounds import BandEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.preview import progress

COUNTER, COUNTER_FRONT = 826, 950  # the edges behind which many kids stand, and few
CAKE_WIDTH, CHEF_CAKE_Y, OWN_CAKE_Y = 1640, 338, 500  # to the middle of each one's top
FIRST_BEAT_X, PACE = 600, 18  # a tick is so far along a cake
CHEF_BAG = Vector2(150, 138)  # its tip, from the middle of his face, at size 1

_FEW = 2  # players, who have room for their boards beside them
_KID_AMONG_FEW, _KID_AMONG_MANY = 0.58, 0.4
_BOARD_ASIDE, _BOARD_ASIDE_Y = 320, 830
_BOARD_FOOT, _BOARD_ROOM, _LARGEST_BOARD = 904, Vector2(314, 164), 0.78  # the room is at size 1
_CHEF_Y, _CHEF_SIZE, _CHEF_AT_REST = 172, 0.82, 960
_NOD, _WALK_SECONDS = 16, 0.3
_BAG_UP, _BAG_DOWN = 44, 30  # its tip, over the cake
_SMEAR_LIFT = 10
_FIRST_CAKE_DONE = COPY_STARTS[0] + LONGEST_RHYTHM + RUN_OUT
_CLOUD_SECONDS = 0.35
# Where each slip lands, from the middle of a face of size 1.
_HAIR = (-70, -190), (110, -160), (30, -240), (-160, -110), (170, -70), (-120, -250)
_HAIR_SIZE, _DREGS, _DREGS_SIZE = 1.7, Vector2(0, -170), 1.7
_BALLOON = Flier("rush/band/mark_mended", 0.25, rise=60, ornament=True)
_BALLOONS_FROM = Vector2(-80, 950)  # from the top of a player's column
_FALLING_DREGS = Flier("rush/band/worn_dregs", 0.3, ease=ease_in)


class BandSkit(Skit[Band]):
    card_y = 384
    hint_presses = hint.PRESSES
    cream_lands = 970, 1070  # clear of the marks

    def __init__(self, cue: Cue[Band]) -> None:
        super().__init__(cue)
        self.world.add(self._draw_chef, Depth.BACK)
        self.world.add(self._draw_copying, Depth.BACK)
        if len(self.kids) <= _FEW:
            self.stand_in_row(COUNTER_FRONT, _KID_AMONG_FEW)
            self._boards = [_board_beside(x) for x in self.columns]
        else:
            self.stand_in_row(COUNTER, _KID_AMONG_MANY)
            self._boards = [_board_in_front(x, self.column_width) for x in self.columns]
        self._dregs = replace(_FALLING_DREGS, size=round(_DREGS_SIZE * self.kids[0].size, 2))
        self._jolts = [self.world.spring() for _player in self.players]
        self._drenched: list[int] = []
        self._nod = self.world.tween()
        self._stepped_back = self.world.tween(self._chef_is_done)
        self._cloud = self.world.tween(self._is_cloudy)  # how far it has spread
        self._outburst, self._outburst_until = "", 0.0
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        self.world.add(self._draw_marks, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        hint.draw(canvas, time)

    def on_press(self, player: int) -> None:
        self._jolts[player].kick(7)
        self.kids[player].act(Gesture.HOP)
        self.sound(BandEffect.PIP, player)
        self.rumble(player, 0.3, 0.06)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.rhythm != before.rhythm:
            self.sound(BandEffect.TOOT)
            self._nod.set(1)
            self._nod.to(0, 0.2)
        if view.is_copying and not before.is_copying:
            self.sound(BandEffect.BELL)
            self._stepped_back.to(1, self.world.glide(_WALK_SECONDS))
            for kid in self.kids:
                kid.feel(Feeling.DETERMINED)
        if view.ticks == _FIRST_CAKE_DONE and self._is_cloudy:
            self.sound(Effect.WHOOSH)
            self._burst_out("tooting", 2 * _CLOUD_SECONDS)
            self._cloud.to(1, self.world.glide(_CLOUD_SECONDS))
        piping = Vector2(self._bag_x(), OWN_CAKE_Y) if self._chef_is_done else self._chef_face()
        onlookers.look_at(self.kids, piping)
        for player, (piper, was) in enumerate(zip(view.pipers, before.pipers, strict=True)):
            for beat, mark in enumerate(piper.marks):
                if mark is not was.marks[beat]:
                    self._react(player, beat, mark)

    def punchline(self, prizes: Prizes) -> Script:
        losers = getting(Prize.PIE, prizes)
        self._cloud.to(0, self.world.glide(_CLOUD_SECONDS))
        self._burst_out("aghast" if losers else "delighted", 1)
        for player, kid in enumerate(self.kids):
            kid.look_at(self._chef_face())
            kid.feel(Feeling.DREAD if player in losers else Feeling.HOPEFUL)
        yield 0.4
        yield from self.throw_pies(losers, lambda player: self._chef_face() + CHEF_BAG)
        for head in map(self._dregs_place, losers):
            self.world.fly(self._dregs, (head.x, CHEF_CAKE_Y), head)
        yield self._dregs.seconds
        self._drenched = losers
        self._burst_out("delighted", 60)
        self.sound(BandEffect.KISS)
        if losers:
            self.sound(BandEffect.BLURT)
            self.babble(losers[0], Mood.AWW)

    @property
    def _chef_is_done(self) -> bool:
        return self.view.ticks >= COPY_STARTS[0] - RUN_UP

    @property
    def _is_cloudy(self) -> bool:
        view = self.view
        return view.level >= BEATS_HIDDEN_FROM and _FIRST_CAKE_DONE <= view.ticks < LAST_TICK

    def _react(self, player: int, beat: int, mark: Mark) -> None:
        if mark is Mark.NEAT:
            self.kids[player].feel(Feeling.HAPPY, 0.3)
        elif mark is Mark.MENDED:
            start = _BALLOONS_FROM + Vector2(self.columns[player], 0)
            self.world.fly(_BALLOON, start, self._boards[player].place(beat))
            self.sound(Effect.POP, player)
        else:
            self.kids[player].feel(Feeling.YUCK, 0.5)
            self.sound(BandEffect.BLURT, player)
            self._burst_out("aghast", 0.4)

    def _burst_out(self, face: str, seconds: float) -> None:
        self._outburst, self._outburst_until = face, self.context.time + seconds

    def _now(self) -> float:
        return self.blend(lambda view: view.ticks)

    def _chef_face(self) -> Vector2:
        """He walks at the bag's pace, so that a gap in time is the same gap on either cake."""
        along = min(max(0, self._now() - CHEF_START), LONGEST_RHYTHM)
        piping = _x_of(along) - CHEF_BAG.x * _CHEF_SIZE
        x = piping + (_CHEF_AT_REST - piping) * self._stepped_back.value
        return Vector2(x, _CHEF_Y + _NOD * self._nod.value)

    def _bag_x(self) -> float:
        """It waits for the chef, and hurries back between the cakes."""
        now, (first, last) = self._now(), COPY_STARTS
        back = progress(now, _FIRST_CAKE_DONE, last - RUN_UP) * (last - first)
        return _x_of(max(-RUN_UP, now - first - back))

    def _dregs_place(self, player: int) -> Vector2:
        return self.kids[player].face + _DREGS * self.kids[player].size

    def _draw_chef(self, canvas: Canvas) -> None:
        at = self._chef_face()
        if self._chef_is_done:
            is_moved = self.context.time < self._outburst_until
            arms, face = "waiting", self._outburst if is_moved else "proud"
        else:
            arms, face = "piping", "tooting" if self._nod.value > 0.3 else "intent"
        canvas.sprite("rush/band/chef", (at.x, _CHEF_Y), _CHEF_SIZE)
        for beat in self.view.rhythm:
            canvas.sprite("rush/band/guide", (_x_of(beat), CHEF_CAKE_Y))
            canvas.sprite("rush/band/blob", (_x_of(beat), CHEF_CAKE_Y))
            canvas.sprite("rush/band/doily", (_x_of(beat), OWN_CAKE_Y))
        canvas.sprite(f"rush/band/arms_{arms}", at, _CHEF_SIZE)
        canvas.sprite(f"rush/band/head_{face}", at, _CHEF_SIZE)

    def _draw_copying(self, canvas: Canvas) -> None:
        layers = [self._draw_cloud, self._draw_icing, self._draw_bag]
        if self.view.level >= BAG_HIDDEN_FROM:
            layers = [self._draw_icing, self._draw_bag, self._draw_cloud]
        for draw in layers:
            draw(canvas)

    def _draw_cloud(self, canvas: Canvas) -> None:
        if spread := self._cloud.value:
            with canvas.clipped(FRect(WIDTH * (1 - spread), 0, WIDTH, HEIGHT)):
                canvas.sprite("rush/band/cloud", (FIRST_BEAT_X, OWN_CAKE_Y))

    def _draw_icing(self, canvas: Canvas) -> None:
        """A blob is there if anybody piped it neatly."""
        view = self.view
        cake = int(view.ticks > _FIRST_CAKE_DONE)
        for number, beat in enumerate(view.rhythm, BEATS * cake):
            if any(piper.marks[number] is Mark.NEAT for piper in view.pipers):
                canvas.sprite("rush/band/blob", (_x_of(beat), OWN_CAKE_Y))
        for tick in {tick for piper in view.pipers for tick in piper.smears}:
            if (along := tick - COPY_STARTS[cake]) >= -RUN_UP:
                canvas.sprite("rush/band/worn_splat", (_x_of(along), OWN_CAKE_Y - _SMEAR_LIFT))

    def _draw_bag(self, canvas: Canvas) -> None:
        if self._chef_is_done and not self.is_judged:
            name, lift = ("bag_squeezed", _BAG_DOWN) if any(self.down) else ("bag", _BAG_UP)
            canvas.sprite(f"rush/band/{name}", (self._bag_x(), OWN_CAKE_Y - lift))

    def _draw_marks(self, canvas: Canvas) -> None:
        for player, (kid, piper) in enumerate(zip(self.kids, self.view.pipers, strict=True)):
            self._boards[player].draw(canvas, piper.marks, self._jolts[player].value)
            splats = (("rush/band/worn_splat", x / _HAIR_SIZE, y / _HAIR_SIZE) for x, y in _HAIR)
            canvas.sprites(islice(splats, piper.slips), kid.face, round(_HAIR_SIZE * kid.size, 2))
            if player in self._drenched:
                canvas.sprite(self._dregs.sprite, self._dregs_place(player), self._dregs.size)


def _board_beside(x: float) -> Board:
    """On the outer side, so that it is plain whose it is."""
    side = -1 if x < WIDTH / 2 else 1
    return Board(Vector2(x + side * _BOARD_ASIDE, _BOARD_ASIDE_Y), 1)


def _board_in_front(x: float, column_width: float) -> Board:
    size = min(_LARGEST_BOARD, round(column_width / _BOARD_ROOM.x, 2))
    return Board(Vector2(x, _BOARD_FOOT - size * _BOARD_ROOM.y / 2), size)


def _x_of(ticks: float) -> float:
    """On either cake, so long after the first beat."""
    return FIRST_BEAT_X + PACE * ticks
