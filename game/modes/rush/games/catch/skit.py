"""A cherry orchard on washing day. Each has a plate on a rail overhead, and eats what it caught."""

from functools import partial

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas, Stamp
from game.graphics.motion import Script, arc, ease_in
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.catch.rules import END, FALL_TICKS, LAST_TICK, Catch, Fall, Kind
from game.modes.rush.games.catch.sounds import CatchEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, HINT_AREA, Cue, Skit
from game.props.kid import Feeling, Gesture
from game.stage.places import KID_WIDTH
from game.ui.layout import centred
from game.ui.preview import progress

LINE = 190  # the height of the washing line
UNIT = 0.5  # across, for one of the rules' units, at size 1

_FEW, _KID_AMONG_FEW, _KID_AMONG_MANY = 4, 0.46, 0.36
_THING_BOOST = 0.2  # or in a narrow column a cherry would be a speck
_RAIL_OVER_KID = 690  # from the fence, for a kid of size 1
_PLATE_LIFT, _PLATE_CLEARANCE = 50, 10  # from the rail to the plate: at size 1, and besides
_HANGS_AT, _HANG_TICKS = LINE + 48, 12
_LEAST_SPEED = 0.7  # of its mean, as it leaves the line
_MISS_TICKS = 12  # until it is out of sight
_SWAY, _SWAY_SECONDS = 10, 0.7  # degrees
_HEAP_ROWS, _HEAP_PITCH, _HEAP_SIZE = (3, 3, 3, 2), 43, 0.5
_TALLY_Y, _TALLY_SIZE = 420, 110
_MOUTHFULS, _EATING_SECONDS, _MOUTHFUL_SECONDS = 5, 0.3, 0.22
_CHEWING_SECONDS = 1.2
_SOCK_TO_KID, _SOCK_ASIDE = 2.1, 72
_WINDFALL = Flier("rush/shared/pie", 0.3, 0.8, ease=ease_in, turn=180, sponge_size=0.6)
_GUST_ENDS = 0.6  # of the way down
_LIFTED_TO = LINE + 110
_HINT_RAIL, _HINT_SPEED, _HINT_LANDS, _HINT_CHERRY = 122, 260, 1.4, -150


class CatchSkit(Skit[Catch]):
    card_y = 400
    hint_presses = ((0.45, 0.65),)

    def __init__(self, cue: Cue[Catch]) -> None:
        super().__init__(cue)
        self.stand_in_row(COUNTER, _KID_AMONG_FEW if len(self.kids) <= _FEW else _KID_AMONG_MANY)
        self._size = min(1, round(self.column_width / (4 * END * UNIT), 2))
        self._thing_size = _boosted(self._size)
        self._rail = COUNTER - _RAIL_OVER_KID * self.kids[0].size
        self._lift = _PLATE_LIFT * self._size + _PLATE_CLEARANCE
        self._dips = [self.world.spring() for _player in self.players]
        self._turning: set[int] = set()  # pressed, ahead of the view
        self._is_served = self._is_eaten = False
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        self._follow_plates(0)
        self.world.each_step(self._follow_plates)
        self.world.add(self._draw_orchard, Depth.BACK)
        self.world.add(self._draw_plates, Depth.BACK)
        self.world.add(self._draw_meal, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = CatchSkit.hint_presses
        x = _HINT_CHERRY + _HINT_SPEED * (_HINT_LANDS - down - abs(min(time, _HINT_LANDS) - down))
        fallen = progress(time, 0, _HINT_LANDS, float)
        canvas.panel(centred((0, _HINT_RAIL), (HINT_AREA.width, 16)), PAPER, INK, radius=8, rim=3)
        plate = Vector2(x, _HINT_RAIL - _PLATE_LIFT)
        _draw_plate(canvas, plate, 1, 0, 1 if time < down else -1)
        canvas.sprite("rush/catch/cherry", (_HINT_CHERRY, -70 + 105 * fallen))
        canvas.sprite("rush/catch/sock", (170, -90 + 130 * fallen), 0.9)
        if time >= _HINT_LANDS:
            canvas.sprite("icon/yes", (_HINT_CHERRY + 120, -50))

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self._turning.add(player)
        self._dips[player].kick(-5)
        self.sound(CatchEffect.TURN, player)

    def on_tick(self) -> None:
        self._turning.clear()
        for player, plate in enumerate(self.view.plates):
            was = self.before.plates[player]
            if plate.socks_lifted > was.socks_lifted:
                self._lift_sock(player)
            if plate.socks > was.socks:
                self._catch_sock(player)
            elif plate.cherries > was.cherries:
                self._dips[player].kick(10)
                self.kids[player].feel(Feeling.TRIUMPH, 0.45)
                self.sound(CatchEffect.PLINK, player)

    def punchline(self, prizes: Prizes) -> Script:
        self._is_served = True
        for player in self.players:
            self._serve(player)
        self.sound(CatchEffect.GULP)
        yield _EATING_SECONDS + _MOUTHFUL_SECONDS
        self._is_eaten = True
        for kid, plate in zip(self.kids, self.view.plates, strict=True):
            kid.feel(Feeling.YUCK if plate.socks else Feeling.MUNCH, _CHEWING_SECONDS)
        self.sound(Effect.STINK if any(each.socks for each in self.view.plates) else Effect.MUNCH)
        losers = getting(Prize.PIE, prizes)
        yield from self.throw_pies(losers, lambda each: (self.kids[each].base.x, LINE), _WINDFALL)

    def _lift_sock(self, player: int) -> None:
        at = self._plate_at(player)
        lifted = Flier("rush/catch/lifted_sock", 0.8, self._thing_size, stretches=SHRINKS_AWAY)
        self.world.fly(lifted, at, (self.columns[player], _LIFTED_TO), depth=Depth.BACK)
        self.sound(Effect.PHEW, player)

    def _catch_sock(self, player: int) -> None:
        at = self._plate_at(player)
        self._dips[player].kick(16)
        self.kids[player].feel(Feeling.YUCK, 0.7)
        self.sound(CatchEffect.FLOP, player)
        self.babble(player, Mood.YUCK)
        self.rumble(player)
        lost = self.before.plates[player].cherries - self.view.plates[player].cherries
        spilt = Flier("rush/catch/cherry", 0.5, self._heap_size, 150, stretches=SHRINKS_AWAY)
        for side in (-1, 1)[: max(0, lost)]:
            self.world.fly(spilt, at, at + Vector2(side * 80, 110), depth=Depth.BACK)

    def _serve(self, player: int) -> None:
        """Cherries first, so that a sock comes as a surprise."""
        kid, plate = self.kids[player], self.view.plates[player]
        kid.act(Gesture.HOP)
        kid.feel(Feeling.OPEN_WIDE, _EATING_SECONDS + _MOUTHFUL_SECONDS)
        meal = [Kind.CHERRY] * min(_MOUTHFULS, plate.cherries) + [Kind.SOCK] * bool(plate.socks)
        for bite, kind in enumerate(meal, 1):
            size = self._thing_size if kind is Kind.SOCK else self._heap_size
            mouthful = Flier(f"rush/catch/{kind}", _MOUTHFUL_SECONDS, size, rise=70)
            delay = _EATING_SECONDS * bite / len(meal)
            self.world.fly(mouthful, self._plate_at(player), kid.mouth, delay=delay)

    @property
    def _heap_size(self) -> float:
        return round(self._thing_size * _HEAP_SIZE, 2)

    def _x(self, player: int, place: float) -> float:
        return self.columns[player] + place * UNIT * self._size

    def _place(self, player: int) -> float:
        return self.blend(lambda view: view.plates[player].place)

    def _plate_at(self, player: int) -> Vector2:
        y = self._rail - self._lift + self._dips[player].value
        return Vector2(self._x(player, self._place(player)), y)

    def _follow_plates(self, dt: float) -> None:
        """Each runs along under their own, as far as their column has room."""
        for player, kid in enumerate(self.kids):
            room = min((self.column_width - KID_WIDTH * kid.size) / 2, END * UNIT * self._size)
            kid.base.x = self.columns[player] + room * self._place(player) / END
            kid.look_at(None if self._is_eaten else self._plate_at(player))

    def _draw_orchard(self, canvas: Canvas) -> None:
        width = self.column_width
        for x in (self.columns[0] - width, *self.columns):
            canvas.sprite("rush/catch/edge_pole", (x + width / 2, COUNTER))
        for kid, x in zip(self.kids, self.columns, strict=True):
            rail = centred((x, self._rail), (width - 6, 18))
            canvas.panel(rail, KID_COLOURS[kid.id], INK, radius=9, rim=3)
        if not self._is_served:
            ticks = self.blend(lambda view: view.ticks)
            for fall in self.view.falls:
                if ticks < fall.lands_at + _MISS_TICKS:
                    self._draw_fall(canvas, fall, ticks)

    def _draw_fall(self, canvas: Canvas, fall: Fall, ticks: float) -> None:
        age, size = ticks - fall.lands_at + FALL_TICKS, self._thing_size
        fallen = max(0, (age - _HANG_TICKS) / (FALL_TICKS - _HANG_TICKS))
        drop = self._rail - self._lift - 30 * size - _HANGS_AT
        y = _HANGS_AT + drop * fallen * (_LEAST_SPEED + (1 - _LEAST_SPEED) * fallen)
        place = fall.start + (fall.place - fall.start) * progress(fallen, 0, _GUST_ENDS)
        sways = fall.kind is Kind.SOCK or not fallen
        angle = _SWAY * round(self.world.wave(_SWAY_SECONDS) * 2) / 2 if sways else 0
        swell = round(progress(age, -2, 4) + 0.2 * arc(progress(age, 2, 8, float)), 1)
        if fallen > 1:
            swell = round(1 - 0.7 * (ticks - fall.lands_at) / _MISS_TICKS, 1)
        draw = partial(canvas.sprite, f"rush/catch/{fall.kind}", size=size, angle=angle)
        for player, plate in enumerate(self.view.plates):
            at = self._x(player, place), y
            if fall.start != fall.place and fallen < _GUST_ENDS:
                way = 1 if fall.place > fall.start else -1
                canvas.sprite("rush/catch/edge_gust", at, size, stretch=(way, 1))
            if fall not in plate.caught:
                draw(at, stretch=swell if fall.lands_at > FALL_TICKS or fallen > 1 else 1)

    def _draw_plates(self, canvas: Canvas) -> None:
        for player, plate in enumerate(self.view.plates):
            at, size = self._plate_at(player), self._size
            balloons = self.view.terms.balloons[player]
            if self._is_served:
                _draw_plate(canvas, at, size, balloons, 0)
                continue
            # The catch goes behind the plate, whose rim must always be in sight.
            canvas.sprites(_heap(plate.cherries), at, self._heap_size)
            for side in (-1, 1)[: plate.socks]:
                corner = at + Vector2(side * _SOCK_ASIDE * size, 0)
                canvas.sprite(
                    "rush/catch/caught_sock", corner, self._thing_size, stretch=(-side, 1)
                )
            heading = -plate.heading if player in self._turning else plate.heading
            _draw_plate(canvas, at, size, balloons, heading)

    def _draw_meal(self, canvas: Canvas) -> None:
        for kid, plate, x in zip(self.kids, self.view.plates, self.columns, strict=True):
            if self._is_served:
                canvas.sprite("rush/catch/cherry", (x, _TALLY_Y - _TALLY_SIZE), 0.8)
                count = str(plate.cherries)
                canvas.text(count, (x, _TALLY_Y), _TALLY_SIZE, colour=PAPER, outline=INK)
            if self._is_eaten and plate.socks:
                size = round(_SOCK_TO_KID * kid.size, 2)
                swing = 5 * round(2 * self.world.wave(_SWAY_SECONDS))
                canvas.sprite("rush/catch/worn_sock", kid.mouth, size, angle=swing)


def _boosted(size: float) -> float:
    return min(1, round(size + _THING_BOOST, 2))


def _heap(cherries: int) -> list[Stamp]:
    places = [
        ((place - (across - 1) / 2) * 2 * _HEAP_PITCH, -(row * 1.6 + 1.2) * _HEAP_PITCH)
        for row, across in enumerate(_HEAP_ROWS)
        for place in sorted(range(across), key=lambda place: abs(2 * place + 1 - across))
    ]
    return [("rush/catch/cherry", x, y) for x, y in places[:cherries]]


def _draw_plate(canvas: Canvas, at: Vector2, size: float, balloons: int, heading: int) -> None:
    canvas.sprite(f"rush/catch/plate_{balloons}", at, size)
    if heading:
        below = at + Vector2(0, _PLATE_LIFT * size + _PLATE_CLEARANCE)
        canvas.sprite("rush/catch/arrow", below, _boosted(size), stretch=(heading, 1))
