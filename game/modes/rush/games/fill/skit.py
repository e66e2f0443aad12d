"""A milk bar. Each has two glasses under a can of cream, and an overflow goes up their nose."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.graphics.palette import INK, KID_COLOURS
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.fill.rules import BRIM, GLASSES, LAST_TICK, Fill, Glass
from game.modes.rush.games.fill.sounds import FillEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.layout import centred
from game.ui.preview import progress

BAR, GLASS_FOOT = 560, 918  # the far edge of the counter, and where glasses stand on it
GLASS_HEIGHT, GLASS_WIDTH = 200, 84  # inside, at size 1 and a width of 100

_LARGEST_KID = 0.58
_GLASS_ROOM = 108  # across, at size 1
_LARGEST_GLASS = 1.15
_APART = 30  # from one player's glasses to the next one's
_MAT_HEIGHT = 46
_NOZZLE_GAP = 46  # above the brim
_SQUIRT_TICKS = 9  # between sounds
_WORRIED_FROM = 750
_GUSH = Flier("cream/puff_1", 0.16, size=0.8, sponge_size=0.3)
_GUSH_PUFFS, _GUSH_GAP = 7, 0.05
_HINT_GLASS, _HINT_FOOT = Glass("tumbler", 0), Vector2(0, 128)
_HINT_SIZE = 0.95


class FillSkit(Skit[Fill]):
    card_y = 740
    hint_presses = ((0.25, 1.2),)
    cream_lands = BAR + 20, GLASS_FOOT

    def __init__(self, cue: Cue[Fill]) -> None:
        super().__init__(cue)
        self.stand_in_row(BAR, _LARGEST_KID)
        self._size = min(
            _LARGEST_GLASS, round((self.column_width - _APART) / (GLASSES * _GLASS_ROOM), 2)
        )
        self._cans = [self.world.tween(min(each.glass, GLASSES - 1)) for each in self.view.pourers]
        self._wobbles = [self.world.spring() for _player in self.players]
        self._napkins_off = self.world.tween()
        for player, kid in enumerate(self.kids):
            kid.feel(Feeling.DETERMINED)
            kid.look_at(self._brim(player, 0))
        self.world.add(self._draw_glasses, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),) = FillSkit.hint_presses
        height, brim = (
            BRIM * progress(time, down, up, float),
            _HINT_FOOT - (0, GLASS_HEIGHT * _HINT_SIZE),
        )
        _draw_glass(canvas, _HINT_GLASS, height, _HINT_FOOT, _HINT_SIZE, down <= time < up)
        canvas.sprite("rush/fill/mark_0", brim, _HINT_SIZE)
        canvas.sprite("rush/fill/can", brim - (0, _NOZZLE_GAP * _HINT_SIZE), _HINT_SIZE)
        if time >= up:
            canvas.sprite("icon/yes", brim + Vector2(140, 10), 1)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self.sound(FillEffect.SQUIRT, player)

    def on_tick(self) -> None:
        pourers = self.view.pourers
        if self.view.ticks % _SQUIRT_TICKS == 0 and any(each.squirting for each in pourers):
            self.sound(FillEffect.SQUIRT)
        for player, (was, now) in enumerate(zip(self.before.pourers, pourers, strict=True)):
            if now.spilt and not was.spilt:
                self.world.play(self._gush([player]))
            elif now.glass > was.glass:
                self._end_glass(player, was.glass)
            elif now.squirting and now.heights[now.glass] > _WORRIED_FROM:
                self.kids[player].feel(Feeling.DREAD, 0.2)

    def punchline(self, prizes: Prizes) -> Script:
        self._napkins_off.to(1, self.world.glide(0.25))
        for player in getting(Prize.CHERRY, prizes):
            self.kids[player].feel(Feeling.MUNCH)
        losers = getting(Prize.PIE, prizes)
        for player in losers:
            self.kids[player].act(Gesture.LEAN_IN)
            self._wobbles[player].kick(12)
        yield 0.35
        yield from self._gush(losers)

    def _end_glass(self, player: int, glass: int) -> None:
        is_full = self.view.miss(player, glass) == 0
        self.sound(Effect.DING if is_full else FillEffect.CLINK, player)
        self.kids[player].feel(Feeling.TRIUMPH if is_full else Feeling.RELIEF, 0.6)
        self.kids[player].look_at(self._brim(player, GLASSES - 1))
        self._cans[player].to(GLASSES - 1, self.world.glide(0.3))

    def _gush(self, players: list[int]) -> Script:
        """From the glass, straight up the nose."""
        for player in players:
            self.sound(FillEffect.GUSH, player)
            self.babble(player, Mood.YUCK)
            start = self._brim(player, min(self.view.pourers[player].glass, GLASSES - 1))
            for puff in range(_GUSH_PUFFS):
                self.world.fly(_GUSH, start, self.kids[player].face, delay=puff * _GUSH_GAP)
        yield _GUSH.seconds + _GUSH_PUFFS * _GUSH_GAP / 2
        self.splat(players)

    def _foot(self, player: int, glass: float) -> Vector2:
        across = _GLASS_ROOM * self._size * (glass - (GLASSES - 1) / 2)
        return Vector2(self.columns[player] + across + self._wobbles[player].value, GLASS_FOOT)

    def _brim(self, player: int, glass: float) -> Vector2:
        return self._foot(player, glass) - (0, GLASS_HEIGHT * self._size)

    def _draw_glasses(self, canvas: Canvas) -> None:
        view, size = self.view, self._size
        for player, pourer in enumerate(view.pourers):
            mat = centred(
                (self.columns[player], GLASS_FOOT - 2),
                (GLASSES * _GLASS_ROOM * size + 8, _MAT_HEIGHT),
            )
            canvas.panel(mat, KID_COLOURS[self.kids[player].id], INK, radius=20, rim=3)
            squirts = self.down[player] and not pourer.done and view.ticks >= pourer.ready_at
            for number, glass in enumerate(view.glasses):
                height = self._height(player, number)
                foot, brim = self._foot(player, number), self._brim(player, number)
                is_under_can = view.ticks > 0 and number == pourer.glass
                _draw_glass(canvas, glass, height, foot, size, squirts and is_under_can)
                if pourer.spilt and number == pourer.glass:
                    canvas.sprite("rush/fill/overflow", brim, size)
                    continue
                if number >= pourer.glass:
                    self._draw_napkin(canvas, player, brim)
                canvas.sprite(f"rush/fill/mark_{view.terms.balloons[player]}", brim, size)
                if number < pourer.glass and not view.miss(player, number):
                    canvas.sprite("icon/yes", foot.lerp(brim, 0.45), 0.6)
            if not pourer.done:
                nozzle = self._brim(player, self._cans[player].value) - (0, _NOZZLE_GAP * size)
                canvas.sprite("rush/fill/can", nozzle + Vector2(0, 8 * squirts), size)

    def _height(self, player: int, glass: int) -> float:
        return self.blend(lambda view: view.pourers[player].heights[glass])

    def _draw_napkin(self, canvas: Canvas, player: int, brim: Vector2) -> None:
        lowest = self.view.napkin_from(player)
        if lowest is not None and self._napkins_off.value < 1:
            name = f"rush/fill/napkin_{self.view.terms.balloons[player]}"
            canvas.sprite(name, brim, self._size, alpha=round(1 - self._napkins_off.value, 1))


def _draw_glass(
    canvas: Canvas, glass: Glass, height: float, foot: Vector2, size: float, filling: bool
) -> None:
    top = foot.y - GLASS_HEIGHT * size * height / BRIM
    canvas.sprite(f"rush/fill/{glass.shape}_back", foot, size)
    if filling:
        nozzle = foot - (0, (GLASS_HEIGHT + _NOZZLE_GAP) * size)
        with canvas.clipped(
            FRect(foot.x - _GLASS_ROOM, nozzle.y, 2 * _GLASS_ROOM, max(0, top - nozzle.y))
        ):
            canvas.sprite("rush/fill/stream", nozzle, size)
    if height:
        with canvas.clipped(FRect(foot.x - _GLASS_ROOM, top, 2 * _GLASS_ROOM, foot.y - top)):
            canvas.sprite(f"rush/fill/{glass.shape}_cream", foot, size)
        across = round(glass.width_at(min(int(height), BRIM - 1)) / 100, 1)
        canvas.sprite("rush/fill/froth", (foot.x, top), size, stretch=(across, 1))
    canvas.sprite(f"rush/fill/{glass.shape}_front", foot, size)
