"""A milk bar. A full glass beams, a short one bawls, and an overflow goes up the pourer's nose."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.graphics.palette import INK, KID_COLOURS
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.fill import acting
from game.modes.rush.games.fill.glass import FACE_HEIGHT, GLASS_HEIGHT, Serving, brim_of, draw_glass
from game.modes.rush.games.fill.rules import BRIM, GLASSES, LAST_TICK, Fill, Glass, Mark, band_from
from game.modes.rush.games.fill.sounds import FillEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.layout import centred, spread
from game.ui.preview import progress

BAR, GLASS_FOOT = 496, 828  # the far edge of the counter, and where glasses stand on it

_FEW = 3  # players, who have room for a full-sized glass beside them
_LARGEST_KID, _KID_ASIDE = 0.42, -120  # any larger, and the prize would be under the HUD
_SIZE_IN_FRONT = 0.68
_MARKS_Y, _MARK_PITCH, _TRAY = 876, 84, (268, 88)  # the last two at size 1
_SWAP_TICKS = 4  # for a glass to sink into the counter, and again for the next to rise
_SQUIRT_TICKS = 9  # between sounds
_WORRIED_FROM = 600
_NOSE = Vector2(0, 60)  # in face space
_GEYSER_PUFFS, _GEYSER_PERIOD = 6, 0.2
_GEYSER_SWAY = 9
_TEAR = Flier("rush/fill/tear", 0.36, rise=70, stretches=SHRINKS_AWAY, ornament=True)
_BLOB = Flier("rush/fill/worn_puff", 0.45, 0.3, 150, stretches=SHRINKS_AWAY, ornament=True)
_BLOB_FALLS = (-150, -30), (130, -10), (-90, 0), (170, -70), (-180, -90), (90, 10)  # from its foot
_BLOB_GAP = 0.06
_TEARS, _TEAR_GAP, _TEAR_FALL = 5, 0.1, Vector2(150, 70)
_HINT_GLASS, _HINT_FOOT, _HINT_SIZE = Glass("tumbler", 0), Vector2(-50, 138), 0.5
_HINT_NOZZLE, _HINT_TICK = Vector2(-50, -52), Vector2(150, 20)
_HINT_CAN_SIZE = 0.34
_HINT_HEIGHTS = 150, 900


class FillSkit(Skit[Fill]):
    card_y = 712
    hint_presses = ((0.15, 1.15),)
    cream_lands = BAR + 20, GLASS_FOOT - 40

    def __init__(self, cue: Cue[Fill]) -> None:
        super().__init__(cue)
        few = len(self.kids) <= _FEW
        self.stand_in_row(BAR, _LARGEST_KID)
        self._size = 1 if few else _SIZE_IN_FRONT
        self._grip = acting.AT_ARMS_LENGTH if few else acting.OVER_THE_COUNTER
        self._wobbles = [self.world.spring(0.16, 4) for _player in self.players]
        self._erupting: set[int] = set()
        self._aiming = set(self.players)  # at their glass
        for player, kid in enumerate(self.kids):
            kid.base.x += _KID_ASIDE * few
            kid.feel(Feeling.DETERMINED)
            kid.look_at(self._foot(player))
        self.on_start()
        self.world.add(self._draw_puddles, Depth.TABLE)
        self.world.add(self._draw_cans, Depth.FRONT)
        self.world.add(self._draw_glasses, Depth.FRONT)
        self.world.add(self._draw_marks, Depth.SIGNS)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),) = FillSkit.hint_presses
        first, last = _HINT_HEIGHTS
        height = first + (last - first) * progress(time, down, up, float)
        serving = Serving(_HINT_GLASS, height, mark=Mark.FULL if time >= up else None)
        nozzle = _HINT_NOZZLE if down <= time < up else None
        draw_glass(canvas, serving, _HINT_FOOT, _HINT_SIZE, nozzle)
        if serving.mark:
            canvas.sprite("icon/yes", _HINT_TICK, 1.3)
        else:
            _draw_can(canvas, _HINT_NOZZLE, _HINT_CAN_SIZE)
        in_band = GLASS_HEIGHT * _HINT_SIZE * (BRIM + band_from(0)) / (2 * BRIM)
        canvas.sprite("rush/fill/pointer", _HINT_FOOT - (0, in_band))

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_start(self) -> None:
        for kid in self.kids:
            kid.perform(acting.holding(self._grip))

    def on_press(self, player: int) -> None:
        self.sound(FillEffect.SQUIRT, player)

    def on_tick(self) -> None:
        pourers = self.view.pourers
        if self.view.ticks % _SQUIRT_TICKS == 0 and any(each.squirting for each in pourers):
            self.sound(FillEffect.SQUIRT)
        endings = {Mark.FULL: self._beam, Mark.SHORT: self._bawl, Mark.SPILT: self._erupt}
        for player, (was, now) in enumerate(zip(self.before.pourers, pourers, strict=True)):
            if now.marks != was.marks:
                self.world.play(endings[now.marks[-1]](player))
            elif now.squirting and now.height > _WORRIED_FROM:
                self.kids[player].feel(Feeling.DREAD, 0.2)

    def punchline(self, prizes: Prizes) -> Script:
        """The losers blame the can, and look down its nozzle."""
        losers = getting(Prize.PIE, prizes)
        yield 0.25
        self._erupting.difference_update(losers)
        self._aiming.difference_update(losers)
        for player in losers:
            self.kids[player].perform(acting.peering())
        yield 0.5
        for player in getting(Prize.CHERRY, prizes):
            self._aiming.discard(player)
            self.kids[player].act(Gesture.CHEER)
        if losers:
            self.sound(FillEffect.SQUIRT)
        self.splat(losers)

    def _beam(self, player: int) -> Script:
        self.sound(FillEffect.CLINK, player)
        self.kids[player].feel(Feeling.TRIUMPH, acting.MISHAP_SECONDS)
        yield 0.1
        self.sound(Effect.DING, player)

    def _bawl(self, player: int) -> Script:
        self.sound(FillEffect.BAWL, player)
        self.kids[player].perform(acting.deafened(self._grip))
        self._wobbles[player].kick(10)
        eyes = self._foot(player) - (0, FACE_HEIGHT * self._size)
        for _tear in range(_TEARS):
            for side in (-1, 1):
                fall = Vector2(side * _TEAR_FALL.x, _TEAR_FALL.y) * self._size
                self.world.fly(_TEAR, eyes + fall / 3, eyes + fall)
            yield _TEAR_GAP

    def _erupt(self, player: int) -> Script:
        self.sound(FillEffect.GUSH, player)
        self.babble(player, Mood.YUCK)
        self.rumble(player, 0.8, 0.4)
        self.kids[player].perform(acting.snorting(self._grip))
        self._wobbles[player].kick(10)
        self._erupting.add(player)
        foot = self._foot(player)
        for turn, fall in enumerate(_BLOB_FALLS):
            landing = foot + Vector2(fall) * self._size
            self.world.fly(_BLOB, brim_of(foot, self._size), landing, delay=turn * _BLOB_GAP)
        yield acting.MISHAP_SECONDS
        self._erupting.discard(player)

    def _nozzle(self, player: int) -> Vector2:
        kid = self.kids[player]
        return kid.upright_face + (self._grip.can + Vector2(0, acting.CAN_REACH)) * kid.size

    def _foot(self, player: int) -> Vector2:
        return Vector2(self._nozzle(player).x, GLASS_FOOT)

    def _on_show(self, player: int) -> tuple[Serving, float]:
        """And how far it has sunk into the counter, from 0 to 1."""
        view, pourer = self.view, self.view.pourers[player]
        number, balloons = len(pourer.marks), view.terms.balloons[player]
        wait = pourer.ready_at - self.blend(lambda view: view.ticks)
        is_changing = not (pourer.done or self.is_judged)
        sunk = max(0, 1 - abs(wait - _SWAP_TICKS) / _SWAP_TICKS) if is_changing else 0
        if pourer.done or wait > _SWAP_TICKS:
            ended = Serving(
                view.glasses[number - 1], pourer.last_height, balloons, pourer.marks[-1]
            )
            return ended, sunk
        height = self.blend(lambda view: view.pourers[player].height)
        mark = Mark.SHORT if self.is_judged else None  # time ran out
        return Serving(view.glasses[number], height, balloons, mark, view.has_napkins), sunk

    def _draw_puddles(self, canvas: Canvas) -> None:
        for player, pourer in enumerate(self.view.pourers):
            canvas.sprite("rush/fill/hatch", self._foot(player), self._size)
            if Mark.SPILT in pourer.marks:
                canvas.sprite("rush/fill/edge_puddle", self._foot(player), self._size)

    def _draw_cans(self, canvas: Canvas) -> None:
        for player in self._aiming:
            kid, hand = self.kids[player], self._grip.hand
            _draw_can(canvas, self._nozzle(player), kid.size)
            kid.draw_fist(canvas, kid.upright_face + Vector2(hand.x, hand.y) * kid.size, 1)

    def _draw_glasses(self, canvas: Canvas) -> None:
        size = self._size
        for player in self.players:
            serving, sunk = self._on_show(player)
            foot = self._foot(player) + Vector2(self._wobbles[player].value, 0)
            if sunk:
                with canvas.clipped(FRect(0, 0, 2 * foot.x + self.column_width, GLASS_FOOT)):
                    depth = 0 if self.world.calm else GLASS_HEIGHT * size * sunk
                    draw_glass(canvas, serving, foot + Vector2(0, depth), size)
                continue
            squirts = self.down[player] and self.view.can_squirt(player)
            is_playing = self.view.ticks > 0 and not self.is_judged
            nozzle = self._nozzle(player) if squirts and is_playing else None
            draw_glass(canvas, serving, foot, size, nozzle)
            if player in self._erupting:
                self._draw_geyser(canvas, player, brim_of(foot, size))

    def _draw_geyser(self, canvas: Canvas, player: int, brim: Vector2) -> None:
        kid = self.kids[player]
        nose, flow = kid.face + _NOSE * kid.size, self.world.idle_time / _GEYSER_PERIOD % 1
        for puff in reversed(range(_GEYSER_PUFFS)):
            at = brim.lerp(nose, (puff + flow) / _GEYSER_PUFFS)
            at.x += _GEYSER_SWAY * (-1) ** puff
            thickness = round(1 - 0.65 * puff / (_GEYSER_PUFFS - 1), 1)
            canvas.sprite("rush/fill/worn_puff", at, self._size, stretch=thickness)

    def _draw_marks(self, canvas: Canvas) -> None:
        size = self._size
        for player, pourer in enumerate(self.view.pourers):
            middle = Vector2(self._foot(player).x, _MARKS_Y)
            tray = centred(middle, (_TRAY[0] * size, _TRAY[1] * size))
            canvas.panel(tray, KID_COLOURS[self.kids[player].id], INK, radius=30, rim=3)
            for number, at in enumerate(spread(middle, GLASSES, _MARK_PITCH * size)):
                if number >= len(pourer.marks):
                    canvas.sprite("rush/fill/to_come", at, size)
                elif pourer.marks[number] is Mark.FULL:
                    canvas.sprite("rush/fill/tick", at, size)
                else:
                    canvas.sprite("rush/fill/cross", at, size)


def _draw_can(canvas: Canvas, nozzle: Vector2, size: float) -> None:
    canvas.sprite(acting.CAN, nozzle - (0, acting.CAN_REACH * size), size)
