"""A parlour. The kids tiptoe up it in flowerpots, and pass for plants whenever they stop."""

from functools import partial

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_in, ease_out, wave
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.granny.lady import HEAD, draw_granny, draw_sign, needle_tip
from game.modes.rush.games.granny.rules import CAKE, LAST_TICK, Doing, Parlour
from game.modes.rush.games.granny.sounds import GrannyEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

LAP, _LADY_SIZE = Vector2(960, 362), 0.82
TABLE, FLOOR = 354, 410  # the far edge of the table, and the hem of its cloth
START = 936  # where a pot stands
POT_HEIGHT = 96  # from the floor to the rim, at size 1

_FEW = 4  # players, who have room to be larger
_KID_SIZE, _KID_SIZE_OF_FEW, _PROPS_TO_KID = 0.28, 0.32, 1 / 0.42
_CAKE_Y = 376
_SNEAKER_HEIGHT = 296  # from the floor to the crown, at size 1: the race ends as it meets the cake
_FOOTPRINT_PITCH, _FOOTPRINTS_APART = 34, 17
_CAT, _WOOL_BASKET = (194, 880), (1736, 880)  # where there is room for them
_CAKE_HELD, _ROSETTE = Vector2(78, -84), Vector2(-62, -52)  # from a pot's foot
_FOLIAGE = Vector2(0, -190)  # from the face, at size 1
_CROUCHED, _DUCKED = -60, -190
_PLACE_TEXT = 44
_STRIDE, _STEP_HEIGHT, _FEET_APART = 1100, 12, 26  # two steps take a pot so far
_FOOTSTEP_TICKS, _NEEDLE_TICKS = 6, 12
_WIND_UP, _FLICK = 2, -3  # swings of her needles
_PIE_ON_NEEDLE = Vector2(0, -40)
_SLIDE_SECONDS = 0.35
_WOOL = Flier("rush/granny/worn_wool", 0.16, turn=180)
_WOOL_BOUNCING = Flier("rush/granny/worn_wool", 0.4, rise=110, turn=180, ornament=True)
_PIE = Flier("rush/shared/pie", 0.34, 0.8, 130, turn=360, sponge_size=0.6)
_SOUNDS = {
    Doing.TURNING: GrannyEffect.HMM,
    Doing.WAKING: GrannyEffect.HMM,
    Doing.STARING: GrannyEffect.STARE,
    Doing.DOZING: GrannyEffect.SNORE,
}
_PAW, _GRIP = HandPose(170, 175, "fist", -30), HandPose(130, 290 + _DUCKED, "fist")
_INNOCENT = Expression("wide", ("pucker",), lift=20, slant=14, sweat=1)
_HINT_LAP, _HINT_SIZE = Vector2(165, 150), 0.72
_HINT_FROM, _HINT_TO, _HINT_FLOOR = -200, -100, 135
_HINT_CAKE = 28, _HINT_FLOOR
_HINT_TURNS, _HINT_STARES, _HINT_APPROVES = 0.85, 1.1, 1.25
_HINT_TICK = -205, -70


class GrannySkit(Skit[Parlour]):
    card_y = 480
    hint_presses = ((0.01, 0.95),)
    cream_lands = FLOOR + 40, START

    def __init__(self, cue: Cue[Parlour]) -> None:
        super().__init__(cue)
        size = _KID_SIZE_OF_FEW if len(self.kids) <= _FEW else _KID_SIZE
        self.stand_in_row(START, size)
        self._size = round(size * _PROPS_TO_KID, 2)
        self._slides = [self.world.tween() for _player in self.players]  # still to go, backwards
        self._carrying = [Animation(partial(self._pose, player)) for player in self.players]
        self._jolt, self._flick = self.world.spring(), self.world.tween()
        self._last_head = "sly"  # hers, once the game is over
        self._has_pie = False
        self._move_kids()
        self.world.each_step(lambda _dt: self._move_kids())
        self.world.add(self._draw_room, Depth.BACK)
        self.world.add(self._draw_pots, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),) = GrannySkit.hint_presses
        turning = Doing.TURNING if time < _HINT_STARES else Doing.STARING
        doing = Doing.KNITTING if time < _HINT_TURNS else turning
        draw_granny(canvas, _HINT_LAP, doing, _HINT_SIZE, wave(time, 0.4))
        canvas.sprite("rush/granny/cake", _HINT_CAKE, 0.8)
        crept = progress(time, down, up, float)
        foot = Vector2(_HINT_FROM + (_HINT_TO - _HINT_FROM) * crept, _HINT_FLOOR)
        if time < up:
            canvas.sprite("rush/granny/hint_creeping", foot - (0, POT_HEIGHT))
            _draw_pot(canvas, foot, 1, "sock", wave(time, 0.35))
        else:
            canvas.sprite("rush/granny/hint_hiding", foot - (0, POT_HEIGHT))
            _draw_pot(canvas, foot, 1, "sock", 0)
        if doing is not Doing.KNITTING:
            draw_sign(canvas, _HINT_LAP + Vector2(20, -20), doing, _HINT_SIZE)
        if time >= _HINT_APPROVES:
            canvas.sprite("icon/yes", _HINT_TICK)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self.sound(GrannyEffect.TIPTOE, player)

    def on_tick(self) -> None:
        view, doing = self.view, self.view.granny.doing
        if doing is not self.before.granny.doing:
            self._jolt.kick(14)
            if doing in _SOUNDS:
                self.sound(_SOUNDS[doing])
        if doing is Doing.KNITTING and view.ticks % _NEEDLE_TICKS == 0:
            self.sound(GrannyEffect.NEEDLES)
        if view.ticks % _FOOTSTEP_TICKS == 0 and any(map(self._creeps, self.players)):
            self.sound(GrannyEffect.TIPTOE)
        for player, (was, now) in enumerate(zip(self.before.sneakers, view.sneakers, strict=True)):
            if now.caught and not was.caught:
                self.world.play(self._send_back(player, was.distance - now.distance))
            elif now.arrived_at == view.ticks:
                self.sound(Effect.MUNCH, player)
                self.babble(player, Mood.YUM)

    def punchline(self, prizes: Prizes) -> Script:
        """She flicks the pie off a needle, and never drops a stitch."""
        losers = getting(Prize.PIE, prizes)
        if losers:
            self._has_pie = True
            for player in losers:
                self.kids[player].feel(Feeling.DREAD)
            yield self._flick.to(_WIND_UP, 0.35, ease_in)
            yield self._flick.to(_FLICK, 0.08, ease_out)
            self._has_pie = False
            yield from self.throw_pies(losers, lambda _player: self._pie_on_needle(), _PIE)
            self._flick.to(0, 0.2)
        self._last_head = "chuckling"
        self._jolt.kick(14)

    def _send_back(self, player: int, setback: int) -> Script:
        kid = self.kids[player]
        self._slides[player].set(setback)
        self.sound(Effect.WHOOSH, player)
        yield self.world.fly(_WOOL, LAP - (0, 60), kid.face)
        self.world.fly(_WOOL_BOUNCING, kid.face, kid.face + Vector2(90, 120))
        self.sound(Effect.NOPE, player)
        self.babble(player, Mood.AWW)
        self.rumble(player, 0.7, 0.2)
        self._slides[player].to(0, _SLIDE_SECONDS, ease_out)

    def _is_racing(self, player: int) -> bool:
        sneaker = self.view.sneakers[player]
        is_on = self.view.ticks > 0 and not self.is_judged
        return is_on and sneaker.arrived_at is None and not sneaker.caught

    def _creeps(self, player: int) -> bool:
        return self._is_racing(player) and self.down[player]

    def _hides(self, player: int) -> bool:
        return self._is_racing(player) and not self.down[player]

    def _distance(self, player: int) -> float:
        sneaker = self.view.sneakers[player]
        if sneaker.caught:
            return sneaker.distance + self._slides[player].value
        crept = self.blend(lambda view: view.sneakers[player].distance)
        return min(CAKE, crept + self._slides[player].value)

    def _step(self, player: int) -> float:
        """From -1, with the left foot up, to 1."""
        return wave(self._distance(player), _STRIDE) if self._creeps(player) else 0

    def _foot(self, player: int) -> Vector2:
        finish = _CAKE_Y + _SNEAKER_HEIGHT * self._size
        y = START + (finish - START) * self._distance(player) / CAKE
        return Vector2(self.columns[player] + 5 * self._step(player) * (not self.world.calm), y)

    def _move_kids(self) -> None:
        for player, kid in enumerate(self.kids):
            kid.base.update(self._foot(player) - (0, POT_HEIGHT * self._size))
            kid.look_at(LAP + HEAD * _LADY_SIZE)
            if self.is_judged:
                continue
            kid.feel(self._feeling(player))
            if not kid.acting:
                kid.perform(self._carrying[player])

    def _feeling(self, player: int) -> Feeling:
        sneaker, granny = self.view.sneakers[player], self.view.granny
        if sneaker.arrived_at is not None:
            return Feeling.MUNCH
        if sneaker.caught:
            return Feeling.WINCE
        return Feeling.DREAD if granny.warns else Feeling.DETERMINED

    def _pose(self, player: int, _time: float) -> Pose:
        if self._hides(player):
            return Pose(_INNOCENT, _GRIP, _GRIP, lift=_DUCKED)
        if self._creeps(player):
            return Pose(None, _PAW, _PAW, lift=_CROUCHED + 14 * abs(self._step(player)))
        return Pose(lift=_CROUCHED)

    def _draw_room(self, canvas: Canvas) -> None:
        view, doing = self.view, self.view.granny.doing
        for player, x in enumerate(self.columns):
            canvas.sprite("rush/granny/runner", (x, FLOOR))
            self._draw_footprints(canvas, player)
        if len(self.kids) < _FEW:
            cat = "awake" if doing is Doing.STARING or self.is_judged else "asleep"
            canvas.sprite(f"rush/granny/cat_{cat}", _CAT)
            canvas.sprite("rush/granny/wool_basket", _WOOL_BASKET)
        if doing is Doing.STARING and not self.is_judged:
            canvas.sprite("rush/granny/gaze", LAP + HEAD * _LADY_SIZE)
            for kid in self.kids:
                canvas.sprite("rush/granny/edge_spotlight", kid.base - (0, 40), self._size)
        with canvas.clipped(FRect(0, 0, WIDTH, TABLE)):
            self._draw_lady(canvas)
        if view.ticks and not self.is_judged:
            for side in (-1, 1):
                draw_sign(canvas, LAP, doing, _LADY_SIZE, side)
        for sneaker, x in zip(view.sneakers, self.columns, strict=True):
            dish = "cake" if sneaker.arrived_at is None else "crumbs"
            canvas.sprite(f"rush/granny/{dish}", (x, _CAKE_Y), self._size)

    def _draw_footprints(self, canvas: Canvas, player: int) -> None:
        """The longest trail is in the lead."""
        heights = range(START, round(self._foot(player).y), -_FOOTPRINT_PITCH)
        prints = (
            ("rush/granny/footprint", _FOOTPRINTS_APART * (-1) ** number, y)
            for number, y in enumerate(heights)
        )
        canvas.sprites(prints, (self.columns[player], 0))

    def _pie_on_needle(self) -> Vector2:
        return needle_tip(LAP, _LADY_SIZE, self._flick.value) + _PIE_ON_NEEDLE

    def _draw_lady(self, canvas: Canvas) -> None:
        has_caught = any(sneaker.caught for sneaker in self.view.sneakers)
        watching = "scolding" if has_caught else self.view.granny.doing
        head = self._last_head if self.is_judged else watching
        knitting = 0 if head == Doing.DOZING else self.world.wave(0.4)
        draw_granny(canvas, LAP, head, _LADY_SIZE, self._flick.value or knitting, self._jolt.value)
        if self._has_pie:
            sprite, size = _PIE.look(self.context.settings)
            canvas.sprite(sprite, self._pie_on_needle(), size)

    def _draw_pots(self, canvas: Canvas) -> None:
        view, size = self.view, self._size
        winners = getting(Prize.CHERRY, view.prizes)
        for player, kid in enumerate(self.kids):
            foot, shoe = self._foot(player), "skate" if view.terms.balloons[player] else "sock"
            if self._hides(player):
                canvas.sprite("rush/granny/worn_foliage", kid.face + _FOLIAGE * kid.size, size)
            _draw_pot(canvas, foot, size, shoe, self._step(player))
            if has_cake := view.sneakers[player].arrived_at is not None:
                canvas.sprite("rush/granny/worn_slice", foot + _CAKE_HELD * size, size)
            if len(self.kids) > 1 and (has_cake or self.is_judged):
                badge = foot + _ROSETTE * size
                canvas.sprite(f"rush/granny/{'rosette' if player in winners else 'tag'}", badge)
                canvas.text(str(view.place(player)), badge, _PLACE_TEXT)


def _draw_pot(canvas: Canvas, foot: Vector2, size: float, shoe: str, step: float) -> None:
    for side in (-1, 1):
        at = foot + Vector2(side * _FEET_APART, -_STEP_HEIGHT * max(0, side * step)) * size
        canvas.sprite(f"rush/granny/{shoe}", at, size, stretch=(side, 1))
    canvas.sprite("rush/granny/worn_pot", foot, size)
