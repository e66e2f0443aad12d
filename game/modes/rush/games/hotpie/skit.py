"""A dragon's bakehouse. The kids fry pancakes, while pies swell and sweat from pan to pan."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, linear, smooth
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.hotpie.rules import FLIGHT_TICKS, HotPie, Outcome, Pie, Stage
from game.modes.rush.games.hotpie.sounds import HotPieEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

HEARTH, PANS, PLATES = 530, 706, 924  # the far edge of the hearth, and what is on it
DRAGON = Vector2(960, 112)
FLAMES, BATTERS = 5, 6  # sizes of each
HANDLE = Vector2(62, HEARTH + 14 - PANS)  # its end, from the middle of the pan

_LARGEST_KID = 0.42  # any larger, and a prize would be under the HUD
_LARGEST_PROP = 0.85  # any larger, and a quick rally at double speed would flash
_DRAGON_SIZE = 0.8
_PROP_WIDTH = 250  # of a pan with room beside it, at size 1
_OVER_A_PAN = 130  # a pie that is no further aside, likewise
_PIE_FOOT, _PIE_MIDDLE = Vector2(0, 20), Vector2(0, -70)  # from the pan, and from that foot
_THROW_RISE, _FLIP_RISE, _FLIP_SECONDS = 56, 34, 0.22
_TREMBLE, _TREMBLE_PERIOD = 1.5, 0.13  # for each stage
_PANCAKE_PITCH = 17
_TICKING = 16, 12, 8, 4  # ticks between sounds, by stage
_FEELINGS = Feeling.SHOCK, Feeling.SHOCK, Feeling.WINCE, Feeling.DREAD  # of a holder, likewise
_DRAGON_FACES = "sleepy", "sleepy", "watching", "wincing"
_LAST_FALL = 0.2  # seconds, for pies that are in the air at the end

_BANG = Flier("rush/hotpie/worn_bang", 0.4, stretches=(0.6, 0.9, 1, 1, 1, 0.7))
_CREAM = Flier("cream/puff_1", 0.15, size=1, sponge_size=0.5)
_SERVED = Flier("rush/hotpie/pancake_plain", 0.3, 1, ease=ease_out, turn=20)  # out of a pie's way
_SPOILT = {
    Outcome.RAW: Flier("rush/hotpie/splash", 0.45, 1, 50, stretches=SHRINKS_AWAY),
    Outcome.BURNT: Flier("rush/hotpie/cinder", 0.5, 0.7, 60, turn=20, stretches=SHRINKS_AWAY),
}
_SPOILT_FLIES = Vector2(-40, 130)

_HINT_COOK, _HINT_RIVAL = Vector2(-50, 92), Vector2(185, 92)  # their pans
_HINT_FACE, _HINT_PILE, _HINT_TICK = Vector2(0, -168), Vector2(-208, 118), Vector2(-208, -85)
_HINT_FACE_SIZE, _HINT_SIZE, _HINT_PANCAKES, _HINT_FLIGHT = 0.27, 0.66, 4, 0.25
_HINT_CHERRY, _HINT_BANG = _HINT_PILE - (0, 60), 0.75


class HotpieSkit(Skit[HotPie]):
    card_y = 740
    hint_presses = ((0.3, 0.6), (1.15, 1.45))
    cream_lands = HEARTH + 20, PLATES

    def __init__(self, cue: Cue[HotPie]) -> None:
        super().__init__(cue)
        self.world.add(self._draw_dragon, Depth.BACK)
        self.stand_in_row(HEARTH, _LARGEST_KID)
        self._size = min(_LARGEST_PROP, round(self.column_width / _PROP_WIDTH, 2))
        self._flips = [self.world.tween() for _player in self.players]  # from 1 down to 0
        self._in_the_air = [0] * len(self.kids)  # pancakes, on their way to the plate
        self._last_fall = self.world.tween()
        self._prizes: Prizes = ()  # once the pies have gone off
        self._watch_pies()
        self.world.add(self._draw_piles, Depth.FRONT)
        self.world.add(self._draw_pans, Depth.FRONT)
        self.world.add(self._draw_pies, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        (throws, _up), (flips, _up) = HotpieSkit.hint_presses
        flown, served = (progress(time, at, at + _HINT_FLIGHT, linear) for at in (throws, flips))
        cook = Feeling.LAUGH if flown else Feeling.NERVOUS
        rival = Feeling.SHOCK if flown else Feeling.HAPPY
        pan = _HINT_COOK - (0, _FLIP_RISE * _HINT_SIZE * (arc(flown) + arc(served)))
        for kid, feeling, at in (("annie", cook, _HINT_COOK), ("billy", rival, _HINT_RIVAL)):
            draw_portrait(canvas, kid, at + _HINT_FACE, _HINT_FACE_SIZE, feeling)
        for at in (pan, _HINT_RIVAL):
            canvas.sprite("rush/hotpie/pan", at, _HINT_SIZE)
        has_won = served == 1
        _draw_pile(canvas, "plain", _HINT_PANCAKES + has_won, _HINT_PILE, _HINT_SIZE)
        if has_won:
            canvas.sprite("rush/hotpie/cherry", _HINT_CHERRY, _HINT_SIZE)
            canvas.sprite("icon/yes", _HINT_TICK)
        elif served:
            at = _HINT_COOK.lerp(_HINT_PILE - (0, 50), served) - (0, 90 * arc(served))
            canvas.sprite(_SERVED.sprite, at, _HINT_SIZE)
        elif flown > 0.5:
            _draw_batter(canvas, pan, _HINT_SIZE, progress(time, throws, flips - 0.3, linear))
        foot = _HINT_COOK.lerp(_HINT_RIVAL, flown) + _PIE_FOOT * _HINT_SIZE - (0, 60 * arc(flown))
        if time >= _HINT_BANG:
            canvas.sprite(_BANG.sprite, foot + _PIE_MIDDLE * _HINT_SIZE, 0.5)
        else:
            _draw_pie(canvas, foot, _HINT_SIZE, Stage.GLARING, 0 if flown else 0.3)

    def on_press(self, player: int) -> None:
        self._flips[player].set(1)
        self._flips[player].to(0, _FLIP_SECONDS, ease_in)
        self.sound(HotPieEffect.TOSS if self.view.pie_of(player) else Effect.FLIP, player)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.stage > before.stage:
            self.sound(HotPieEffect.SWELL)
        elif view.ticks % _TICKING[view.stage] == 0:
            self.sound(Effect.TICK)
        for player, (was, now) in enumerate(zip(before.pans, view.pans, strict=True)):
            if now.pile > was.pile:
                self.world.play(self._serve(player))
            elif now.outcomes != was.outcomes:
                self._spoil(player, now.outcomes[-1])
            elif before.pie_of(player) and not view.pie_of(player):
                self.kids[player].feel(Feeling.RELIEF, 0.4)
        for pie in view.pies:
            if view.held_for(pie) == 0:
                self.rumble(pie.holder)
        self._watch_pies()

    def punchline(self, prizes: Prizes) -> Script:
        yield self._last_fall.to(FLIGHT_TICKS, _LAST_FALL, ease_out)
        self._prizes = prizes
        self.sound(HotPieEffect.BANG)
        hit = sorted({pie.holder for pie in self.view.pies})
        for player in hit:
            at = self._pan(player) + _PIE_MIDDLE * self._size
            self.world.fly(_CREAM, at, self.kids[player].face)
            self.world.fly(_BANG, at)
        for kid in self.kids:
            kid.feel(Feeling.SHOCK, 0.5)
        yield _CREAM.seconds
        self.splat(hit)
        empty_handed = [player for player in getting(Prize.PIE, prizes) if player not in hit]
        yield from self.throw_pies(empty_handed, lambda _player: DRAGON)

    def _watch_pies(self) -> None:
        view = self.view
        waiting = Feeling.NERVOUS if view.stage is Stage.BURSTING else Feeling.HAPPY
        for player, kid in enumerate(self.kids):
            kid.look_at(min(map(self._place, view.pies), key=kid.base.distance_to))
            kid.feel(_FEELINGS[view.stage] if view.pie_of(player) else waiting)

    def _serve(self, player: int) -> Script:
        below = (self.view.pans[player].pile - 1) * _PANCAKE_PITCH * self._size
        self._in_the_air[player] += 1
        yield self.world.fly(_SERVED, self._pan(player), (self.columns[player], PLATES - below))
        self._in_the_air[player] -= 1
        self.sound(HotPieEffect.PANCAKE, player)

    def _spoil(self, player: int, outcome: Outcome) -> None:
        self.kids[player].feel(Feeling.WINCE, 0.4)
        self.sound(HotPieEffect.SIZZLE, player)
        if outcome is Outcome.BURNT:
            self.babble(player, Mood.AWW)
        self.world.fly(_SPOILT[outcome], self._pan(player), self._pan(player) + _SPOILT_FLIES)

    def _pan(self, player: int) -> Vector2:
        return Vector2(self.columns[player], PANS - _FLIP_RISE * self._flips[player].value)

    def _place(self, pie: Pie) -> Vector2:
        left = pie.lands_at - self.blend(lambda view: view.ticks) - self._last_fall.value
        flown = min(1, max(0, 1 - left / FLIGHT_TICKS))
        at = self._pan(pie.thrower).lerp(self._pan(pie.holder), smooth(flown))
        return at + _PIE_FOOT * self._size - (0, _THROW_RISE * arc(flown))

    def _shows_pie(self, player: int) -> bool:
        """Also one that is just dropping into their pan, or just leaving it."""
        theirs = (pie for pie in self.view.pies if player in (pie.thrower, pie.holder))
        reach = _OVER_A_PAN * self._size
        return any(abs(self._place(pie).x - self.columns[player]) < reach for pie in theirs)

    def _draw_dragon(self, canvas: Canvas) -> None:
        face = "laughing" if self._prizes else _DRAGON_FACES[self.view.stage]
        bob = 5 * self.world.wave(0.4 if self._prizes else 3)
        canvas.sprite(f"rush/hotpie/edge_dragon_{face}", DRAGON + Vector2(0, bob), _DRAGON_SIZE)

    def _draw_pans(self, canvas: Canvas) -> None:
        view, size = self.view, self._size
        for player, kid in enumerate(self.kids):
            at, balloons = self._pan(player), view.terms.balloons[player]
            canvas.sprite(f"rush/hotpie/burner_{balloons}", (at.x, PANS), size)
            canvas.sprite("rush/hotpie/handle", at)
            canvas.sprite("rush/hotpie/pan", at, size)
            if not kid.acting:
                kid.draw_fist(canvas, at + HANDLE, 1)
            if self._prizes and any(pie.holder == player for pie in view.pies):
                canvas.sprite("rush/hotpie/wreck", at + _PIE_FOOT * size, size)
            elif not (self.is_judged or self._shows_pie(player)):
                cooked = view.pans[player].cooked / view.cooking_ticks(player)
                _draw_batter(canvas, at, size, cooked)

    def _draw_pies(self, canvas: Canvas) -> None:
        view, size = self.view, self._size
        tremble = Vector2(_TREMBLE * view.stage * self.world.wave(_TREMBLE_PERIOD), 0)
        for pie in () if self._prizes else view.pies:
            heat = max(0, view.held_for(pie)) / view.hopping_ticks(pie)
            _draw_pie(canvas, self._place(pie) + tremble, size, view.stage, heat)

    def _draw_piles(self, canvas: Canvas) -> None:
        for player, pan in enumerate(self.view.pans):
            kind = "burnt" if self._prizes and self._prizes[player] is Prize.PIE else "plain"
            plate = Vector2(self.columns[player], PLATES)
            count = pan.pile - self._in_the_air[player]
            _draw_pile(canvas, kind, count, plate, self._size)


def _draw_batter(canvas: Canvas, pan: Vector2, size: float, cooked: float) -> None:
    """It spreads to the rim, and then at 1 it is done."""
    look = "done" if cooked >= 1 else int(cooked * BATTERS)
    canvas.sprite(f"rush/hotpie/batter_{look}", pan, size)


def _draw_pie(canvas: Canvas, foot: Vector2, size: float, stage: Stage, heat: float) -> None:
    if heat:
        canvas.sprite(f"rush/hotpie/edge_flames_{min(FLAMES - 1, int(heat * FLAMES))}", foot, size)
    canvas.sprite(f"rush/hotpie/pie_{stage.name.lower()}", foot, size)


def _draw_pile(canvas: Canvas, kind: str, count: int, at: Vector2, size: float) -> None:
    canvas.sprite("rush/hotpie/plate", at, size)
    stamps = (
        (f"rush/hotpie/pancake_{kind}", 3 * (place * 2 % 3 - 1), -_PANCAKE_PITCH * place)
        for place in range(count)
    )
    canvas.sprites(stamps, at, size)
