"""A dragon's bakehouse. The pies swell and sweat overhead, while pancakes pile up on the hearth."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_out, linear, smooth, wave
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.hotpie.rules import FLIGHT_TICKS, HotPie, Pancake, Pie, Stage
from game.modes.rush.games.hotpie.sounds import HotPieEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

HEARTH, PLATES = 656, 912  # the far edge of the hearth, and where the plates lie on it
DRAGON = Vector2(960, 170)
FLAMES = 5  # sizes

_LARGEST_KID = 0.5
_OVERHEAD = Vector2(0, -335)  # from the face to the foot of a pie, for a kid of size 1
_PIE_SIZE = 2  # to a kid's
_PIE_MIDDLE = Vector2(0, -70)  # from its foot
_THROW_RISE = 70
_TREMBLE, _TREMBLE_PERIOD = 1.5, 0.13  # for each stage
_PILE_ROOM, _PANCAKE_PITCH = 200, 20
_PILE_WIDTH = 230  # with room beside it, at size 1
_TICKING = 16, 12, 8, 4  # ticks between sounds, by stage
_FEELINGS = Feeling.HOPEFUL, Feeling.DETERMINED, Feeling.NERVOUS, Feeling.DREAD  # likewise
_DRAGON_FACES = "sleepy", "sleepy", "watching", "wincing"
_HOT = 0.7  # of the way to burning, from which a holder winces

_BANG = Flier("rush/hotpie/worn_bang", 0.4, stretches=(0.6, 0.9, 1, 1, 1, 0.7))
_CREAM = Flier("cream/puff_1", 0.22, size=1, rise=30, sponge_size=0.5)
_CINDER = Flier("rush/hotpie/cinder", 0.6, 0.7, 70, turn=20, stretches=SHRINKS_AWAY)
_CINDER_FLIES, _MOST_CINDERS = Vector2(60, 36), 4
_SMOKE = Flier("rush/hotpie/worn_smoke", 0.6, ease=ease_out, stretches=SHRINKS_AWAY)
_SMOKE_RISES = Vector2(0, -90)

_HOLDING = Animation(lambda time: Pose(None, *_juggling(time), nod=10))
_STILL_HOLDING = Animation(lambda time: Pose(None, *_juggling(0), nod=10))
_PUSH = HandPose(215, -60, "open", 30)
_THROWING = Animation(lambda time: Pose(None, _PUSH, _PUSH, lift=16), 0.25)
_FLAPPING = Animation(lambda time: Pose(None, *_flapping(time)), 0.7)

_HINT_THROWER, _HINT_CATCHER = Vector2(-60, 85), Vector2(175, 85)
_HINT_PIE, _HINT_PILE = Vector2(0, -72), Vector2(-200, 120)
_HINT_FACE_SIZE, _HINT_SIZE, _HINT_PANCAKES, _HINT_FLIGHT = 0.27, 0.66, 9, 0.3


class HotpieSkit(Skit[HotPie]):
    card_y = 780
    hint_presses = ((0.85, 1.05),)
    cream_lands = HEARTH + 20, PLATES

    def __init__(self, cue: Cue[HotPie]) -> None:
        super().__init__(cue)
        self.world.add(self._draw_dragon, Depth.BACK)
        self.stand_in_row(HEARTH, _LARGEST_KID)
        self._pie_size = round(_PIE_SIZE * self.kids[0].size, 2)
        self._pile_size = min(1, round(self.column_width / _PILE_WIDTH, 2))
        self._prizes: Prizes | None = None  # once the pies have gone off
        self._watch_pies()
        self.world.add(self._draw_piles, Depth.FRONT)
        self.world.add(self._draw_pies, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = HotpieSkit.hint_presses
        held = progress(time, -0.3, down, linear)
        flown = progress(time, down, down + _HINT_FLIGHT, linear)
        has_burst = time > down + 1.5 * _HINT_FLIGHT
        pile = (Pancake.PLAIN,) * round(_HINT_PANCAKES * held)
        _draw_pile(canvas, pile, _HINT_PILE, _HINT_SIZE, _PANCAKE_PITCH, has_cherry=True)
        thrower = Feeling.LAUGH if flown else Feeling.NERVOUS
        catcher = Feeling.SHOCK if flown else Feeling.HAPPY
        draw_portrait(canvas, "annie", _HINT_THROWER, _HINT_FACE_SIZE, thrower)
        draw_portrait(canvas, "billy", _HINT_CATCHER, _HINT_FACE_SIZE, catcher)
        at = _HINT_THROWER.lerp(_HINT_CATCHER, flown) + _HINT_PIE - (0, 30 * arc(flown))
        if has_burst:
            canvas.sprite(_BANG.sprite, at + _PIE_MIDDLE * _HINT_SIZE, _HINT_SIZE)
            return
        canvas.sprite("rush/hotpie/arrow", _HINT_THROWER.lerp(_HINT_CATCHER, 0.62) - (0, 140))
        _draw_pie(canvas, at, _HINT_SIZE, Stage(int(Stage.BURSTING * held)), 0 if flown else held)

    def on_press(self, player: int) -> None:
        self.kids[player].perform(_THROWING)
        self.sound(HotPieEffect.TOSS, player)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.stage > before.stage:
            self.sound(HotPieEffect.SWELL)
        elif view.ticks % _TICKING[view.stage] == 0:
            self.sound(Effect.TICK)
        for player, (was, now) in enumerate(zip(before.piles, view.piles, strict=True)):
            if len(now) > len(was):
                self.sound(HotPieEffect.PANCAKE, player)
            elif len(now) < len(was):
                self._burn(player, len(was) - len(now))
            elif before.pie_of(player) and not view.pie_of(player):
                self.kids[player].perform(_THROWING)
                self.kids[player].feel(Feeling.RELIEF, 0.5)
        for pie in view.pies:
            if view.held_for(pie) == 0:
                self.rumble(pie.holder)
        self._watch_pies()

    def punchline(self, prizes: Prizes) -> Script:
        self._prizes = prizes
        self.sound(HotPieEffect.BANG)
        hit = set()
        for pie in self.view.pies:
            # Right over its victim, or midway between two, so that it is plain who gets it.
            victims = self.view.in_reach_of(pie)
            at = self._overhead(victims[0]).lerp(self._overhead(victims[-1]), 0.5)
            at += _PIE_MIDDLE * self._pie_size
            for player in victims:
                hit.add(player)
                self.world.fly(_CREAM, at, self.kids[player].face)
            self.world.fly(_BANG, at)
        for kid in self.kids:
            kid.rest()
            kid.feel(Feeling.SHOCK, 0.5)
        yield _CREAM.seconds
        self.splat(sorted(hit))
        empty_handed = [player for player in getting(Prize.PIE, prizes) if player not in hit]
        yield 0.15
        yield from self.throw_pies(empty_handed, lambda _player: DRAGON)

    def _watch_pies(self) -> None:
        view = self.view
        for player, kid in enumerate(self.kids):
            kid.look_at(min(map(self._place, view.pies), key=kid.base.distance_to))
            pie = view.pie_of(player)
            if pie is None:
                kid.feel(Feeling.NERVOUS if view.stage is Stage.BURSTING else Feeling.HAPPY)
                if self.down[player] and not kid.acting:
                    kid.pull_face()  # something to do while they wait
            else:
                kid.keep_up(_STILL_HOLDING if self.world.calm else _HOLDING)
                kid.feel(Feeling.WINCE if self._heat(pie) > _HOT else _FEELINGS[view.stage])

    def _burn(self, player: int, pancakes: int) -> None:
        kid, top = self.kids[player], Vector2(self.columns[player], PLATES - _PILE_ROOM / 2)
        kid.perform(_FLAPPING)
        kid.feel(Feeling.SHOCK, _FLAPPING.seconds)
        self.sound(HotPieEffect.SIZZLE, player)
        self.babble(player, Mood.SHOCK)
        self.world.fly(_SMOKE, self._overhead(player), self._overhead(player) + _SMOKE_RISES)
        for number in range(min(pancakes, _MOST_CINDERS)):
            away = Vector2(_CINDER_FLIES.x * (-1) ** number, _CINDER_FLIES.y * number)
            self.world.fly(_CINDER, top, top + away, delay=0.04 * number)

    def _overhead(self, player: int) -> Vector2:
        return self.kids[player].upright_face + _OVERHEAD * self.kids[player].size

    def _heat(self, pie: Pie) -> float:
        """From 0 as it is caught, to 1 as it burns."""
        return max(0, self.view.held_for(pie)) / pie.burn_ticks

    def _place(self, pie: Pie) -> Vector2:
        left = pie.lands_at - self.blend(lambda view: view.ticks)
        flown = min(1, max(0, 1 - left / FLIGHT_TICKS))
        start, end = self._overhead(pie.thrower), self._overhead(pie.holder)
        return start.lerp(end, smooth(flown)) - (0, _THROW_RISE * arc(flown))

    def _draw_dragon(self, canvas: Canvas) -> None:
        face = "laughing" if self._prizes else _DRAGON_FACES[self.view.stage]
        bob = 5 * self.world.wave(0.4 if self._prizes else 3)
        canvas.sprite(f"rush/hotpie/edge_dragon_{face}", DRAGON + Vector2(0, bob))

    def _draw_pies(self, canvas: Canvas) -> None:
        view, size = self.view, self._pie_size
        for pie in () if self._prizes else view.pies:
            at = self._place(pie) + Vector2(
                _TREMBLE * view.stage * self.world.wave(_TREMBLE_PERIOD), 0
            )
            if view.is_golden:
                canvas.sprite("rush/hotpie/edge_glory", at + _PIE_MIDDLE * size, size)
            _draw_pie(canvas, at, size, view.stage, self._heat(pie))

    def _draw_piles(self, canvas: Canvas) -> None:
        view, size = self.view, self._pile_size
        prizes = self._prizes or view.prizes()
        pitch = min(_PANCAKE_PITCH, _PILE_ROOM / size / max(1, *map(len, view.piles)))
        for player, (pile, prize) in enumerate(zip(view.piles, prizes, strict=True)):
            is_ruined = self._prizes and prize is Prize.PIE
            shown = ("burnt",) * len(pile) if is_ruined else pile
            plate = Vector2(self.columns[player], PLATES)
            _draw_pile(canvas, shown, plate, size, pitch, has_cherry=prize is Prize.CHERRY)


def _juggling(time: float) -> tuple[HandPose, HandPose]:
    """The hands take turns to let go of the hot tin."""
    lift = 14 * round(wave(time, 0.3))
    return HandPose(190, -250 - lift, "flat", -20), HandPose(190, -250 + lift, "flat", -20)


def _flapping(time: float) -> tuple[HandPose, HandPose]:
    hand = HandPose(200, 110, "open", 30 + 30 * wave(time, 0.2))
    return hand, hand


def _draw_pie(canvas: Canvas, foot: Vector2, size: float, stage: Stage, heat: float) -> None:
    if heat:
        canvas.sprite(f"rush/hotpie/edge_flames_{min(FLAMES - 1, int(heat * FLAMES))}", foot, size)
    canvas.sprite(f"rush/hotpie/pie_{stage.name.lower()}", foot, size)


def _draw_pile(
    canvas: Canvas, pile: tuple[str, ...], at: Vector2, size: float, pitch: float, has_cherry: bool
) -> None:
    canvas.sprite("rush/hotpie/plate", at, size)
    stamps = (
        (f"rush/hotpie/pancake_{kind}", 3 * (place * 2 % 3 - 1), -pitch * place)
        for place, kind in enumerate(pile)
    )
    canvas.sprites(stamps, at, size)
    if has_cherry:
        canvas.sprite("rush/hotpie/cherry", at - (0, pitch * len(pile) * size), size)
