"""An ice-cream igloo at the pole. Each builds a sundae on their head, and the penguin marks it."""

from itertools import zip_longest
from math import copysign

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.real_time import TICKS_A_SECOND
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, linear
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.order.rules import (
    LAST_TICK,
    LAYER_TICKS,
    LAYERS,
    SARDINE,
    SNEEZE_TICK,
    Order,
)
from game.modes.rush.games.order.sounds import OrderEffect
from game.modes.rush.light import Light
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.preview import progress

SHELF = 420  # on which the penguin, his sundae and the row stand
FIRST_CHOICE, CHOICE_PITCH = Vector2(1010, SHELF - 84), 222
LAYER_HEIGHT = 80  # at size 1

_PENGUIN, _MODEL = Vector2(486, SHELF + 4), Vector2(750, SHELF)
_BEAK = _PENGUIN + Vector2(40, -170)
_FIRST_LAYER = 74  # from the foot of the dish to its middle
_FEW = 3  # players, who have room for a sundae beside them
_KID_AMONG_FEW, _KID_AMONG_MANY, _SUNDAE_SIZE = 0.5, 0.4, 0.74
_CROWN = Vector2(0, -255)  # from the face, at size 1
# Where a winner's sundae goes, out of the prize's way: from the face at size 1, or from the base.
_ABOVE_CHERRY, _BESIDE = Vector2(0, -530), Vector2(-255, 0)
_PRESSED_DOWN, _BALLOONS_TIED = 8, Vector2(56, -20)
_MARK_ASIDE, _MARK_SIZE = Vector2(84, 4), 0.56
_TOSS_TICKS, _TOSS_SECONDS, _TOSS_RISE = 8, 0.25, 90
_SWAP_SECONDS, _SWAP_SWERVE = 0.4, 130
_SWAP_TICKS = SNEEZE_TICK - 1, SNEEZE_TICK - 1 + _SWAP_SECONDS * TICKS_A_SECOND
_IGLOO_TICKS, _IGLOO_DROP = 7, 460
_SNIFF_TICKS, _SNEEZE_TICKS = 12, 16  # before and after
_CARRIED_SECONDS, _CARRIED_UP = 1.0, 900
_FISH = Flier(f"rush/order/worn_{SARDINE}", 0.3, size=_SUNDAE_SIZE, rise=90, turn=360)

_HINT_ROW, _HINT_RECIPE = (SARDINE, "waffle", "scoop"), ("waffle", "scoop")
_HINT_FIRST, _HINT_PITCH, _HINT_ROW_SIZE = Vector2(-50, -84), 128, 0.6
_HINT_MODEL, _HINT_COPY, _HINT_SIZE = Vector2(-184, 142), Vector2(142, 142), 0.78
_HINT_VERDICT, _HINT_IGLOO_SIZE, _HINT_IGLOO_DROP = (-16, 62), 0.66, 310
_HINT_COVERS, _HINT_UNCOVERS = (0.22, 0.42), (1.3, 1.42)  # seconds
_HINT_LIGHT = Light(len(_HINT_ROW), 12, 0)


class OrderSkit(Skit[Order]):
    hint_presses = ((0.56, 0.86), (1.0, 1.3))

    def __init__(self, cue: Cue[Order]) -> None:
        super().__init__(cue)
        view, world = self.view, self.world
        self.stand_in_row(COUNTER, _KID_AMONG_FEW if len(self.kids) <= _FEW else _KID_AMONG_MANY)
        self._places = {name: world.tween(place) for place, name in enumerate(view.row)}
        self._heights = {name: world.tween(height) for height, name in enumerate(view.recipe)}
        self._tosses = [world.tween(1) for _player in self.players]  # of the last layer taken
        self._sways = [world.spring(0.35, 4) for _player in self.players]
        self._penguin_hop, self._unveiled = world.spring(), world.tween(view.over)
        self._aside = world.tween()
        self._winners: list[int] = []
        self._losers: list[int] = []
        self._fish_have_landed = False
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(_MODEL)
        world.add(self._draw_shelf, Depth.BACK)
        world.add(self._draw_sundaes, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ticks = min(time * TICKS_A_SECOND, _HINT_LIGHT.round_ticks - 1)
        lit = _HINT_FIRST + Vector2(_HINT_PITCH * _HINT_LIGHT.place_at(ticks), 0)
        canvas.sprite("rush/order/light", lit, _HINT_ROW_SIZE)
        row = {
            name: _HINT_FIRST + Vector2(_HINT_PITCH * place, 0)
            for place, name in enumerate(_HINT_ROW)
        }
        for name, at in row.items():
            canvas.sprite(f"rush/order/worn_{name}", at, _HINT_ROW_SIZE)
        for foot in (_HINT_MODEL, _HINT_COPY):
            canvas.sprite("rush/order/worn_dish", foot, _HINT_SIZE)
        for height, name in enumerate(_HINT_RECIPE):
            model, copy = (_layer(foot, height, _HINT_SIZE) for foot in (_HINT_MODEL, _HINT_COPY))
            canvas.sprite(f"rush/order/worn_{name}", model, _HINT_SIZE)
            down, _up = OrderSkit.hint_presses[height]
            if time < down:
                canvas.sprite("rush/order/worn_gap", copy, _HINT_SIZE)
            else:
                at = row[name].lerp(copy, progress(time, down, down + _TOSS_SECONDS))
                canvas.sprite(f"rush/order/worn_{name}", at, _HINT_SIZE)
        covered = progress(time, *_HINT_COVERS, ease_in) - progress(time, *_HINT_UNCOVERS)
        igloo = _HINT_MODEL - (0, _HINT_IGLOO_DROP * (1 - covered))
        canvas.sprite("rush/order/edge_igloo", igloo, _HINT_IGLOO_SIZE)
        is_built = time >= OrderSkit.hint_presses[-1][1]
        canvas.sprite("icon/yes" if is_built else "rush/order/arrow", _HINT_VERDICT)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self._sways[player].kick(10)
        self.rumble(player)

    def on_tick(self) -> None:
        self._follow_penguin()
        view = self.view
        for player, (was, now) in enumerate(zip(self.before.builders, view.builders, strict=True)):
            if now.balloons < was.balloons:
                self._carry_off(player, now.took)
            elif now.tries > was.tries:
                self._add_layer(player, now.took)
            if view.ticks >= view.light.since:
                lit = _choice(view.light.choice_at(view.ticks))
                self.kids[player].look_at(self._foot(player) if now.done else lit)

    def punchline(self, prizes: Prizes) -> Script:
        self._winners, self._losers = getting(Prize.CHERRY, prizes), getting(Prize.PIE, prizes)
        self._unveiled.to(1, self.world.glide(0.2), ease_out)
        self.sound(Effect.LIFT)
        for player in self._winners:
            self.kids[player].rest()  # or they may still be holding their nose
            self.kids[player].feel(Feeling.HAPPY)
        for player in self._losers:
            self._sways[player].kick(26)
            self.kids[player].feel(Feeling.DREAD)
        yield 0.4
        self._aside.to(1, self.world.glide(0.4))
        yield from self.throw_pies(self._losers, lambda _player: _BEAK)
        yield 0.3
        self.sound(OrderEffect.HONK)
        self._penguin_hop.kick(-18)
        for player in self._losers:
            self.world.fly(_FISH, _BEAK, self.kids[player].mouth)
        yield _FISH.seconds
        self._fish_have_landed = True
        if self._losers:
            self.sound(OrderEffect.FLAP, self._losers[0])

    def _follow_penguin(self) -> None:
        view = self.view
        for height, name in enumerate(view.recipe):
            own = self._heights.setdefault(name, self.world.tween(height))
            if own.target != height:
                own.to(height, _SWAP_SECONDS, linear)
        for place, name in enumerate(view.row):
            if self._places[name].target != place:
                self._places[name].to(place, _SWAP_SECONDS)
        layer, into = divmod(view.ticks, LAYER_TICKS)
        if layer < LAYERS and into == _TOSS_TICKS:
            self.sound(OrderEffect.SCOOP)
            self._penguin_hop.kick(-12)
        if view.terms.level == 3 and view.ticks == SNEEZE_TICK - _SNIFF_TICKS:
            self.sound(OrderEffect.SNEEZE)
        if view.ticks == view.covered_at:
            self.sound(OrderEffect.IGLOO)
            for kid in self.kids:
                kid.feel(Feeling.DETERMINED)

    def _add_layer(self, player: int, name: str) -> None:
        self._tosses[player].set(0)
        self._tosses[player].to(1, _TOSS_SECONDS, ease_out)
        self.sound(OrderEffect.FLAP if name == SARDINE else OrderEffect.SCOOP, player)
        self.kids[player].feel(Feeling.HAPPY, 0.4)
        if name == SARDINE:
            self.kids[player].act(Gesture.HOLD_NOSE)
            self.babble(player, Mood.YUCK)
        if self.view.builders[player].done:
            self.kids[player].feel(Feeling.HOPEFUL)

    def _carry_off(self, player: int, name: str) -> None:
        """Crossed out, or it would be taken for a hint."""
        start = _layer(self._foot(player), len(self.view.builders[player].layers), _SUNDAE_SIZE)
        for sprite, at in (
            ("rush/order/balloon", start),
            (f"rush/order/worn_{name}", start),
            ("icon/no", start + _MARK_ASIDE * _SUNDAE_SIZE),
        ):
            flier = Flier(sprite, _CARRIED_SECONDS, _SUNDAE_SIZE, ease=ease_in)
            self.world.fly(flier, at, at - (0, _CARRIED_UP))
        self.sound(Effect.NOPE, player)
        self.kids[player].feel(Feeling.WINCE, 0.5)

    def _foot(self, player: int) -> Vector2:
        kid = self.kids[player]
        worn = kid.face + _CROWN * kid.size + Vector2(0, _PRESSED_DOWN * self.down[player])
        if player not in self._winners:
            return worn
        has_room = len(self.kids) <= _FEW
        aside = kid.base + _BESIDE if has_room else kid.upright_face + _ABOVE_CHERRY * kid.size
        return worn.lerp(aside, self._aside.value)

    @property
    def _penguin_face(self) -> str:
        view, since_sneeze = self.view, self.view.ticks - SNEEZE_TICK
        if view.over:
            return "laugh" if self._losers else "proud"
        if view.terms.level == 3 and -_SNIFF_TICKS <= since_sneeze < _SNEEZE_TICKS:
            return "sniff" if since_sneeze < 0 else "sneeze"
        return "proud" if view.ticks < view.covered_at else "sly"

    def _draw_shelf(self, canvas: Canvas) -> None:
        view, ticks = self.view, self.blend(lambda view: view.ticks)
        hop = Vector2(0, self._penguin_hop.value + 3 * self.world.wave(1.2))
        canvas.sprite(f"rush/order/penguin_{self._penguin_face}", _PENGUIN + hop)
        if view.ticks >= view.light.since and not view.over:
            lit = _choice(view.light.place_at(ticks))
            canvas.sprite("rush/order/light", lit)
            canvas.sprite("rush/order/pointer", lit)
        for name, place in self._places.items():
            canvas.sprite(f"rush/order/worn_{name}", _choice(place.value))
        canvas.sprite("rush/order/worn_dish", _MODEL)
        for height, name in enumerate(view.recipe):
            at = self._model_layer(name, ticks - height * LAYER_TICKS)
            canvas.sprite(f"rush/order/worn_{name}", at)
        fallen = progress(ticks, view.covered_at - _IGLOO_TICKS, view.covered_at - 1, ease_in)
        if shown := fallen - self._unveiled.value:
            canvas.sprite("rush/order/edge_igloo", _MODEL - (0, _IGLOO_DROP * (1 - shown)))

    def _model_layer(self, name: str, age: float) -> Vector2:
        """It is tossed from the row. Two that change places pass on opposite sides."""
        height = self._heights[name]
        swapped = progress(self.blend(lambda view: view.ticks), *_SWAP_TICKS, linear)
        swerve = copysign(_SWAP_SWERVE * arc(swapped), height.target - height.value) * height.moving
        way = progress(age, 0, _TOSS_TICKS, linear)
        at = _layer(_MODEL, height.value, 1) + Vector2(swerve, 0)
        return _choice(self._places[name].value).lerp(at, way) - (0, _TOSS_RISE * arc(way))

    def _draw_sundaes(self, canvas: Canvas) -> None:
        for player, kid in enumerate(self.kids):
            self._draw_sundae(canvas, player)
            if self._fish_have_landed and player in self._losers:
                flap = 10 * round(self.world.wave(0.35))
                canvas.sprite(_FISH.sprite, kid.mouth, _SUNDAE_SIZE, angle=flap)

    def _draw_sundae(self, canvas: Canvas, player: int) -> None:
        """It stays standing to the end, with a mark beside each layer."""
        view, builder, size = self.view, self.view.builders[player], _SUNDAE_SIZE
        foot = self._foot(player)
        if builder.balloons and not view.over:
            canvas.sprite(f"rush/shared/balloons_{builder.balloons}", foot + _BALLOONS_TIED)
        canvas.sprite("rush/order/worn_dish", foot, size)
        taken = len(builder.layers)
        for height, name in zip_longest(range(LAYERS), builder.layers):
            at = _layer(foot, height, size) + Vector2(self._sways[player].value * height / 2, 0)
            if name:
                way = self._tosses[player].value if height == taken - 1 else 1
                tossed = _choice(self._places[name].value).lerp(at, way)
                canvas.sprite(f"rush/order/worn_{name}", tossed, size)
            elif view.ticks >= view.covered_at:
                gap = "gap" if height == taken and not view.over else "space"
                canvas.sprite(f"rush/order/worn_{gap}", at, size)
            if view.over:
                mark = "icon/yes" if name == view.recipe[height] else "icon/no"
                canvas.sprite(mark, at + _MARK_ASIDE * size, _MARK_SIZE)


def _choice(place: float) -> Vector2:
    return FIRST_CHOICE + Vector2(CHOICE_PITCH * place, 0)


def _layer(foot: Vector2, height: float, size: float) -> Vector2:
    return foot - (0, (_FIRST_LAYER + LAYER_HEIGHT * height) * size)
