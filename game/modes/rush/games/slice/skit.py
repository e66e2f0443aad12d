"""A jungle picnic, lit by a firefly. All fetch their slices, and rivals bang heads."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_in, overshoot
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.slice.rules import BIGGEST, PIE_PLATE, SMALLEST, Picnic
from game.modes.rush.games.slice.sounds import SliceEffect
from game.modes.rush.games.slice.table import (
    FAR_EDGE,
    NEAR_EDGE,
    gatherings,
    plates_in_a_ring,
)
from game.modes.rush.light import GLIDE_TICKS
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture
from game.props.kid.expressions import EXPRESSIONS
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.layout import spread
from game.ui.preview import progress

LAYER_HEIGHT = 30

_LARGEST_KID = 0.5
_PLATE_SIZES = {6: 1, 7: 1, 9: 0.9}  # by how many there are
_SMALLEST_PLATE_SIZE = 0.8
_BACK_ROW_DROP = 228  # for plates of size 1: the tallest slice keeps below the faces
_CLEARED = NEAR_EDGE + 340  # out of sight, where the plates go that nobody chose
_MARK_DROP, _MARK_SIZE = 104, 0.9
_SNAKE_RISE, _SNAKE_ASIDE, _SNAKE_LIFT = 170, 26, 70  # the last is over a squashed slice
_HEADS_APART, _BANG_LIFT = 370, 210  # for kids of size 1
_RUN_SECONDS, _STAY_SECONDS, _HOP_SECONDS = 0.3, 0.55, 0.3
_HAT = Vector2(0, -235)  # spare layers, from the face of a kid of size 1
_SPLATS_SECONDS = 0.25  # one after another, as all in one frame would be slow
_BITE = Flier("rush/slice/worn_bite", 0.25, rise=40)
_GRAB = HandPose(120, 250, "open", -20)
_RUN = Animation(lambda time: Pose(EXPRESSIONS[Feeling.OPEN_WIDE], _GRAB, _GRAB), _RUN_SECONDS)
_HOP = Animation(lambda time: Pose(lift=60 * arc(time / _HOP_SECONDS)), _HOP_SECONDS)
_DAZED = Animation(lambda time: Pose(EXPRESSIONS[Feeling.WINCE], nod=14), 2)
_HINT_PLATES, _HINT_SIZE = (Vector2(-172, 116), Vector2(6, 116), Vector2(172, 116)), 0.7
_HINT_RIVALS, _HINT_CROSS = Vector2(0, -122), Vector2(0, -214)  # from their plate
_HINT_CHERRY, _HINT_TICK = Vector2(80, -92), Vector2(232, 100)


class SliceSkit(Skit[Picnic]):
    card_y = 700
    hint_presses = ((0.7, 1.05),)
    cream_lands = FAR_EDGE + 10, FAR_EDGE + 60

    def __init__(self, cue: Cue[Picnic]) -> None:
        super().__init__(cue)
        self.stand_in_row(FAR_EDGE, _LARGEST_KID)
        self._size = _PLATE_SIZES.get(len(self.view.layers), _SMALLEST_PLATE_SIZE)
        self._back_row = FAR_EDGE + _BACK_ROW_DROP * self._size
        self._plates = plates_in_a_ring(len(self.view.layers), self._back_row)
        self._served: dict[int, float] = {}  # the x at which each chosen plate ends up
        self._run = self.world.tween(self.view.is_over)  # 1 has everybody at their plate
        self._hop = self.world.tween(self.view.is_over)  # 1 has them home again, with it
        self._snake_plate = self.view.snake  # the last at which it was seen
        self._snake = self.world.tween(self.view.snake is not None)  # 1 is right out
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        if self.view.is_over:
            self._gather()
        self.world.add(self._draw_plates, Depth.FRONT)
        self.world.add(self._draw_spare_layers, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """Two have banged heads over one slice. The light passes a small one for the biggest."""
        ((down, _up),), size = SliceSkit.hint_presses, _HINT_SIZE
        taken, small, big = _HINT_PLATES
        canvas.sprite("rush/slice/hint_cloth", (0, 0))
        canvas.sprite("rush/slice/light", small.lerp(big, progress(time, 0.25, 0.5)), size)
        canvas.sprite("rush/slice/hint_rivals", taken + _HINT_RIVALS)
        canvas.sprite("rush/slice/squashed_4", taken, size)
        canvas.sprite("icon/no", taken + _HINT_CROSS, size)
        canvas.sprite(f"rush/slice/slice_{SMALLEST}", small, size)
        if time >= down:
            rise = 80 * progress(time, down, down + 0.2, overshoot)
            canvas.sprite("rush/slice/hint_eater", big - (0, 100 + rise))
            canvas.sprite("rush/shared/worn_cherry", _HINT_CHERRY, size)
        canvas.sprite(f"rush/slice/{'bitten' if time >= down else 'slice'}_{BIGGEST}", big, size)
        if time >= down:
            canvas.sprite("icon/yes", _HINT_TICK, size)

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
            self.sound(SliceEffect.CACKLE if lit == PIE_PLATE else SliceEffect.GLOW)
            for kid in self.kids:
                kid.look_at(self._plates[lit])
                kid.feel(_feeling_about(view, lit))

    def punchline(self, prizes: Prizes) -> Script:
        view = self.view
        self._gather()
        self.sound(Effect.WHOOSH)
        for kid, plate in zip(self.kids, view.choices, strict=True):
            kid.look_at((self._served[plate], self._back_row))
            kid.feel(Feeling.DREAD if plate == PIE_PLATE else Feeling.HAPPY)
            if plate != PIE_PLATE:
                kid.perform(_RUN)
        self._run.to(1, self.world.glide(_RUN_SECONDS), ease_in)
        yield _RUN_SECONDS
        if view.snake in view.choices:
            self._show_snake()
        if fooled := view.choosers(PIE_PLATE):
            self.sound(SliceEffect.CACKLE)
            self.world.play(self.throw_pies(fooled, lambda _player: self._top(PIE_PLATE)))
        self.world.play(self._eat())
        self.world.play(self._bang_heads(prizes))
        yield _STAY_SECONDS
        yield from self._hop_home(prizes)

    def _hop_home(self, prizes: Prizes) -> Script:
        for kid in self.kids:
            kid.look_at(None)
            kid.perform(_HOP)
        self._hop.to(1, self.world.glide(_HOP_SECONDS))
        yield _HOP_SECONDS
        for player in getting(Prize.CHERRY, prizes):
            self.kids[player].act(Gesture.CHEER)
        for player in getting(Prize.PIE, prizes):
            self.kids[player].perform(_DAZED)

    def _gather(self) -> None:
        view, apart = self.view, _HEADS_APART * self.kids[0].size
        chosen = sorted(set(view.choices), key=lambda plate: self._plates[plate].x)
        widths = [apart * (len(view.choosers(plate)) - 1) for plate in chosen]
        middles = gatherings([self._plates[plate].x for plate in chosen], widths)
        self._served = dict(zip(chosen, middles, strict=True))

        def run(_dt: float) -> None:
            away = self._run.value - self._hop.value
            for plate, middle in self._served.items():
                group = view.choosers(plate)
                for player, spot in zip(group, spread((middle, 0), len(group), apart), strict=True):
                    home = self.columns[player]
                    self.kids[player].base.x = home + (spot.x - home) * away

        self.world.each_step(run)

    def _bang_heads(self, prizes: Prizes) -> Script:
        if self._rivalries():
            self.sound(SliceEffect.BONK)
        hurt = [
            player
            for player, plate in enumerate(self.view.choices)
            if prizes[player] is Prize.PIE and plate != PIE_PLATE
        ]
        for player in sorted(hurt, key=self.view.choices.__getitem__):
            self.splat([player])
            self.kids[player].perform(_DAZED)
            yield _SPLATS_SECONDS / len(hurt)

    def _eat(self) -> Script:
        view = self.view
        eaters = [player for player in self.players if view.is_eaten(view.choices[player])]
        for player in eaters:
            self.world.fly(_BITE, self._top(view.choices[player]), self.kids[player].mouth)
            self.kids[player].feel(Feeling.OPEN_WIDE, _BITE.seconds)
        yield _BITE.seconds
        for player in eaters:
            self.sound(Effect.MUNCH, player)
            self.kids[player].feel(Feeling.MUNCH, 1)
        if eaters:
            self.babble(eaters[0], Mood.YUM)

    def _show_snake(self) -> None:
        if self.view.snake is not None:
            self._snake_plate = self.view.snake
            self.sound(SliceEffect.HISS)
        self._snake.to(self.view.snake is not None, self.world.glide(0.15))

    def _rivalries(self) -> list[tuple[int, int]]:
        """Each two whose heads meet."""
        slices = (plate for plate in self._served if not self.view.is_trap(plate))
        return [pair for plate in slices for pair in pairwise(self.view.choosers(plate))]

    @property
    def _have_arrived(self) -> bool:
        return self._run.value == 1

    def _foot(self, plate: int) -> Vector2:
        start = self._plates[plate]
        end = (
            (self._served[plate], self._back_row) if plate in self._served else (start.x, _CLEARED)
        )
        return start.lerp(end, self._run.value)

    def _top(self, plate: int) -> Vector2:
        return self._foot(plate) - (0, LAYER_HEIGHT * self._size * self.view.layers[plate])

    def _carried(self, player: int) -> Vector2:
        """The foot of their plate. Those who shared one each take home its like."""
        return self._foot(self.view.choices[player]).lerp(
            (self.columns[player], self._back_row), self._hop.value
        )

    def _draw_spare_layers(self, canvas: Canvas) -> None:
        """They are worn as a hat until there is a slice to put them on."""
        view = self.view
        for player, kid in enumerate(self.kids):
            if layers := view.spare_layers(player):
                at = kid.face + _HAT * kid.size
                if view.is_over and view.is_eaten(plate := view.choices[player]):
                    top = self._carried(player).x, self._top(plate).y
                    at = at.lerp(top, self._run.value)
                canvas.sprite(f"rush/slice/worn_layers_{layers}", at, self._size)

    def _draw_plates(self, canvas: Canvas) -> None:
        if self._have_arrived:
            self._draw_verdict(canvas)
            return
        if not self.view.is_over:
            canvas.sprite("rush/slice/light", self._light(), self._size)
        with canvas.clipped(FRect(0, 0, WIDTH, NEAR_EDGE)):
            for plate in sorted(range(len(self._plates)), key=lambda each: self._foot(each).y):
                self._draw_snake(canvas, plate, self._top(plate), "peeping")
                canvas.sprite(f"rush/slice/{self._dish(plate)}", self._foot(plate), self._size)

    def _light(self) -> Vector2:
        light = self.view.light
        passed, into = divmod(self.blend(lambda view: view.ticks), light.dwell)
        last, next_one = (self._plates[int(stop) % light.choices] for stop in (passed - 1, passed))
        return last.lerp(next_one, min(1, into / GLIDE_TICKS) if passed else 1)

    def _dish(self, plate: int) -> str:
        view = self.view
        if plate == PIE_PLATE:
            is_lit = view.ticks > 0 and view.light.choice_at(view.ticks) == PIE_PLATE
            return "pie_leaping" if is_lit else "pie_lurking"
        return "wrapped" if plate == view.wrapped else f"slice_{view.layers[plate]}"

    def _draw_verdict(self, canvas: Canvas) -> None:
        view, size = self.view, self.kids[0].size
        for player, plate in enumerate(view.choices):
            foot, is_eaten = self._carried(player), view.is_eaten(plate)
            state = "bitten" if is_eaten else "squashed"
            dish = "pie_laughing" if plate == PIE_PLATE else f"{state}_{view.layers[plate]}"
            self._draw_snake(canvas, plate, foot - (0, _SNAKE_LIFT), "laughing")
            canvas.sprite(f"rush/slice/{dish}", foot, self._size)
            mark = "icon/yes" if is_eaten else "icon/no"
            canvas.sprite(mark, foot + Vector2(0, _MARK_DROP), _MARK_SIZE)
        for one, other in () if self._hop.value else self._rivalries():
            between = self.kids[one].upright_face.lerp(self.kids[other].upright_face, 0.5)
            canvas.sprite("rush/slice/worn_bang", between - (0, _BANG_LIFT * size), 1.6 * size)

    def _draw_snake(self, canvas: Canvas, plate: int, top: Vector2, mood: str) -> None:
        if plate == self._snake_plate and self._snake.value:
            with canvas.clipped(FRect(0, 0, WIDTH, top.y)):
                at = top + Vector2(_SNAKE_ASIDE, _SNAKE_RISE * (1 - self._snake.value))
                canvas.sprite(f"rush/slice/snake_{mood}", at)


def _feeling_about(view: Picnic, plate: int) -> Feeling:
    """The same for all, so that no face gives a choice away."""
    if plate == PIE_PLATE:
        return Feeling.NERVOUS
    by_size = {BIGGEST: Feeling.OPEN_WIDE, SMALLEST: Feeling.DETERMINED}
    return by_size.get(view.layers[plate], Feeling.HOPEFUL)
