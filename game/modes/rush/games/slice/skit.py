"""A jungle picnic, lit by a firefly. Rivals dive for the same slice, and their heads meet."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import Script, ease_in, ease_out, overshoot
from game.graphics.palette import INK, KID_COLOURS
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.slice.rules import BIGGEST, MONKEY, SMALLEST, Picnic, SliceRules
from game.modes.rush.games.slice.sounds import SliceEffect
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.expressions import EXPRESSIONS
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.layout import spread
from game.ui.preview import progress

TABLE, PLATES = 520, 828  # the far edge of the cloth, and where the slices stand on it
LAYER_HEIGHT = 23

_LARGEST_KID = 0.46
_WIDEST_PITCH, _PLATE_ROOM = 390, 186
_FLAG_DROP, _FLAG_PITCH, _FLAG_FACE = 52, 70, 0.15
_BADGE_DROP, _BADGE_RADIUS, _BADGE_FACE = 54, 48, 0.165
_MARK_LIFT = 70  # of the crown or the tick, above a slice's layers
_CLASH_LIFT = 150  # above a plate
_SNAKE_RISE, _SNAKE_ASIDE = 170, 26
_HEADS_APART = 330  # of rivals as they meet, for kids of size 1
_DIVE_SECONDS, _DAZED_SECONDS, _BACK_SECONDS = 0.3, 0.24, 0.2
_BANG_LIFT = 100  # above the faces
_MONKEY_HAND = Vector2(56, -200)
_BANG = Flier("rush/slice/worn_bang", 0.3, stretches=(0.6, 1, 1, 0.8), ornament=True)
_BITE = Flier("rush/slice/worn_bite", 0.3, rise=40)
_GRAB = HandPose(120, 250, "open", -20)
_DIVE = Animation(lambda time: Pose(EXPRESSIONS[Feeling.OPEN_WIDE], _GRAB, _GRAB, nod=24), 0.5)
_HINT_PLATES, _HINT_SIZE = (Vector2(-140, 112), Vector2(140, 112)), 0.7


class SliceSkit(Skit[Picnic]):
    card_y = 690
    hint_presses = ((0.7, 0.95),)
    cream_lands = TABLE + 10, TABLE + 60

    def __init__(self, cue: Cue[Picnic]) -> None:
        super().__init__(cue)
        self.stand_in_row(TABLE, _LARGEST_KID)
        count = len(self.view.layers)
        self._plates = spread((SAFE.centerx, PLATES), count, min(_WIDEST_PITCH, SAFE.width / count))
        self._has_landed = self.view.is_over
        self._prizes = SliceRules().judge(self.view) or ()
        self._snake_plate = self.view.snake  # the last at which it was seen
        self._snake = self.world.tween(self.view.snake is not None)  # 1 is right out
        self._dive = self.world.tween()  # 1 has the rivals at their slices
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        self.world.add(self._draw_plates, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """Two have banged heads over one slice. The light moves on to a free one."""
        ((down, _up),) = SliceSkit.hint_presses
        taken, free = _HINT_PLATES
        canvas.sprite("rush/slice/hint_cloth", (0, 0))
        canvas.sprite("rush/slice/light", taken.lerp(free, progress(time, 0.25, 0.5)), _HINT_SIZE)
        canvas.sprite("rush/slice/squashed", taken, _HINT_SIZE)
        canvas.sprite("rush/slice/hint_rivals", taken - (0, 120))
        canvas.sprite("icon/no", taken + Vector2(-86, -14), 0.6)
        canvas.sprite(f"rush/slice/slice_{BIGGEST - 1}", free, _HINT_SIZE)
        if time >= down:
            rise = 50 * progress(time, down, down + 0.2, overshoot)
            canvas.sprite("rush/slice/hint_eater", free - (50, rise - 10))
            canvas.sprite("icon/yes", free + Vector2(70, -170), 0.9)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / self.view.last_tick

    def on_tick(self) -> None:
        view = self.view
        if view.is_over:
            return
        if view.snake != self.before.snake:
            self._show_snake()
        if (lit := view.light.choice_at(view.ticks)) != view.light.choice_at(self.before.ticks):
            self.sound(SliceEffect.HOOT if lit == MONKEY else SliceEffect.GLOW)
            for kid in self.kids:
                kid.look_at(self._plates[lit])
                kid.feel(_feeling_about(view, lit))

    def punchline(self, prizes: Prizes) -> Script:
        view, self._prizes = self.view, prizes
        eaters = [player for player in self.players if view.eats(player)]
        fooled = view.choosers(MONKEY)
        rivals = [player for player in self.players if player not in (*eaters, *fooled)]
        self.sound(Effect.WHOOSH)
        for kid, plate in zip(self.kids, view.choices, strict=True):
            kid.look_at(self._plates[plate])
            kid.feel(Feeling.DREAD if plate == MONKEY else Feeling.HAPPY)
        for player in rivals:
            self.kids[player].perform(_DIVE)
        if not self.world.calm:
            self.world.each_step(lambda _dt: self._move_rivals(rivals))
        yield self._dive.to(1, _DIVE_SECONDS, ease_in)
        self._has_landed = True
        self._show_snake()
        self._bang_heads(rivals)
        if fooled:
            self.sound(SliceEffect.HOOT)
        self.world.play(self.throw_pies(fooled, lambda _each: self._plates[MONKEY] + _MONKEY_HAND))
        yield _DAZED_SECONDS
        yield self._dive.to(0, _BACK_SECONDS, ease_out)
        for player in eaters:
            self.world.fly(_BITE, self._top(view.choices[player]), self.kids[player].mouth)
            self.kids[player].feel(Feeling.OPEN_WIDE, _BITE.seconds)
        yield _BITE.seconds
        for player in eaters:
            self.sound(Effect.MUNCH, player)
            self.kids[player].feel(Feeling.MUNCH, 1)
        if eaters:
            self.babble(eaters[0], Mood.YUM)

    def _bang_heads(self, rivals: list[int]) -> None:
        for plate in {self.view.choices[player] for player in rivals}:
            self.world.fly(_BANG, (self._plates[plate].x, self.kids[0].upright_face.y - _BANG_LIFT))
        if rivals:
            self.sound(SliceEffect.BONK)
        self.splat(rivals)

    def _show_snake(self) -> None:
        if self.view.snake is not None:
            self._snake_plate = self.view.snake
            self.sound(SliceEffect.HISS)
        self._snake.to(self.view.snake is not None, self.world.glide(0.15))

    def _move_rivals(self, rivals: list[int]) -> None:
        for plate in {self.view.choices[player] for player in rivals}:
            divers = [player for player in rivals if self.view.choices[player] == plate]
            spots = spread(self._plates[plate], len(divers), _HEADS_APART * self.kids[0].size)
            for player, spot in zip(divers, spots, strict=True):
                home = self.columns[player]
                self.kids[player].base.x = home + (spot.x - home) * self._dive.value

    def _top(self, plate: int) -> Vector2:
        return self._plates[plate] - (0, LAYER_HEIGHT * self.view.layers[plate])

    def _draw_plates(self, canvas: Canvas) -> None:
        view = self.view
        if not view.is_over:
            place = view.light.place_at(self.blend(lambda view: view.ticks))
            at = self._plates[0] + (self._plates[1] - self._plates[0]) * place
            canvas.sprite("rush/slice/light", at)
        self._draw_snake(canvas)
        for plate, at in enumerate(self._plates):
            canvas.sprite(f"rush/slice/{self._dish(plate)}", at)
        for plate in range(len(self._plates)):
            (self._draw_choosers if self._has_landed else self._draw_flags)(canvas, plate)

    def _dish(self, plate: int) -> str:
        view = self.view
        choosers = view.choosers(plate) if self._has_landed else []
        if plate == MONKEY:
            if self._has_landed:
                return "monkey_laughing" if choosers else "monkey_sulking"
            is_lit = view.ticks > 0 and view.light.choice_at(view.ticks) == MONKEY
            return "monkey_aiming" if is_lit else "monkey_waiting"
        if plate == view.wrapped and not self._has_landed:
            return "wrapped"
        if not choosers:
            return f"slice_{view.layers[plate]}"
        return f"bitten_{view.layers[plate]}" if any(map(view.eats, choosers)) else "squashed"

    def _draw_snake(self, canvas: Canvas) -> None:
        if self._snake_plate is None or not self._snake.value:
            return
        has_struck = self._dish(self._snake_plate) == "squashed"
        foot = self._plates[self._snake_plate]
        top = foot if has_struck else self._top(self._snake_plate)
        with canvas.clipped(FRect(0, 0, SAFE.right, top.y)):
            at = top + Vector2(_SNAKE_ASIDE, _SNAKE_RISE * (1 - self._snake.value))
            canvas.sprite(f"rush/slice/snake_{'laughing' if has_struck else 'peeping'}", at)

    def _draw_flags(self, canvas: Canvas, plate: int) -> None:
        owners = [player for player, flag in enumerate(self.view.flags) if flag == plate]
        for player, at in zip(owners, self._row(plate, len(owners), _FLAG_PITCH), strict=True):
            canvas.sprite("rush/slice/flag", at + Vector2(0, _FLAG_DROP))
            draw_portrait(canvas, self.kids[player].player, at + Vector2(0, _FLAG_DROP), _FLAG_FACE)

    def _draw_choosers(self, canvas: Canvas, plate: int) -> None:
        """Their faces stay at the plate, to show why each got what they did."""
        choosers = self.view.choosers(plate)
        spots = self._row(plate, len(choosers), 2 * _BADGE_RADIUS)
        for player, spot in zip(choosers, spots, strict=True):
            kid, at = self.kids[player], spot + Vector2(0, _BADGE_DROP)
            if self.view.flags[player] == plate:
                canvas.sprite("rush/slice/flag", at)
            else:
                canvas.disc(INK, at, _BADGE_RADIUS)
                canvas.disc(KID_COLOURS[kid.id], at, _BADGE_RADIUS - 4)
            feeling = Feeling.TRIUMPH if self.view.eats(player) else Feeling.SHOCK
            draw_portrait(canvas, kid.player, at + Vector2(0, 8), _BADGE_FACE, feeling)
        if any(map(self.view.eats, choosers)):
            has_won = any(self._prizes[player] is Prize.CHERRY for player in choosers)
            mark = "icon/crown" if has_won else "icon/yes"
            canvas.sprite(mark, self._top(plate) - (16, _MARK_LIFT), 1 if has_won else 0.7)
        elif choosers and plate not in (MONKEY, self.view.snake):
            canvas.sprite("rush/slice/clash", self._plates[plate] - (0, _CLASH_LIFT))

    def _row(self, plate: int, count: int, pitch: float) -> list[Vector2]:
        return spread(self._plates[plate], count, min(pitch, _PLATE_ROOM / max(1, count)))


def _feeling_about(view: Picnic, plate: int) -> Feeling:
    """The same for all, so that no face gives a choice away."""
    if plate == MONKEY:
        return Feeling.NERVOUS
    by_size = {BIGGEST: Feeling.OPEN_WIDE, SMALLEST: Feeling.DETERMINED}
    return by_size.get(view.layers[plate], Feeling.HOPEFUL)
