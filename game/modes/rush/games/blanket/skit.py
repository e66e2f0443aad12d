"""A sunny beach. Two crabs hop towards the trifle on the blanket, and count the toss in."""

from itertools import product
from math import sqrt

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, linear
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.blanket.rules import BEATS, FLIGHT_TICKS, SUN, TOSSES, Blanket, Mark
from game.modes.rush.games.blanket.sounds import BlanketEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.figure import figure_of
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.layout import spread
from game.ui.preview import progress

BLANKET, BLANKET_RADII = Vector2(WIDTH / 2, 716), Vector2(890, 84)  # it is round, seen from aside
BELLIES = {"flung": -44, "slack": 0, "hauled": 30}  # how far its middle hangs

_SKY_HEIGHTS = 560, 350, 260, 150  # of the trifle's middle at the top of a toss, by its height
_MIDDLE = WIDTH / 2
_LARGEST_KID, _KID_DEPTH = 0.48, 16  # below the far edge of the blanket
_FISTS, _FIST_DROP, _FIST_PULL = 140, 2, 8  # from the middle of a kid of size 1; below the edge
_TRIFLE_Y, _TRIFLE_SIZE = 690, 0.8
_TIP, _TIP_STEP = 20, 10  # degrees
_MARKS_Y, _MARK_PITCH, _MARK_SIZE, _MARK_SIZE_A_BALLOON = 868, 88, 0.72, 0.08  # at size 1
_BOARD_WIDTH = 310  # with room beside it, likewise
_CRAB_STARTS, _CRAB_ARRIVES = 640, 140  # from the middle
_CRAB_Y, _CRAB_HOP, _CRAB_SIZE = 772, 36, 0.85
_HIDDEN_FROM = 1.5  # beats into a count, at level 3
_COUNT_AT = Vector2(_MIDDLE, 300)
_NOW_TICKS = 13
_WATCHERS = {"gull": (690, 300), "kite": (1230, 215), "edge_sun": (_MIDDLE, 120)}  # from the lowest
_STARTLED_FROM = 0.3  # of a flight
_FALLING = Flier("rush/blanket/worn_trifle", 0.36, 0.8, 40, ease_in, turn=170, sponge_size=0.8)
_GIFT = Flier("rush/blanket/worn_gift", 0.6, 0.9, 90, ease_in, turn=360)
_GIFT_Y, _SUNS_HAND = 786, Vector2(150, 20)  # on top of a board; from the sun
_SAND = Flier("rush/blanket/sand", 0.3, stretches=(0.8, 1, 1, 0.8, 0.5))
_LAST_RISE = 0.35  # seconds

_HAULING = Animation(lambda time: Pose(lift=-14, nod=14))
_FLUNG = HandPose(235, 60, "open", 30)
_LETTING_GO = Animation(lambda time: Pose(None, _FLUNG, _FLUNG, lift=30 * arc(time / 0.6)), 0.6)
_FEELINGS = {
    Mark.STAR: Feeling.TRIUMPH,
    Mark.EARLY: Feeling.WINCE,
    Mark.LATE: Feeling.SHOCK,
    Mark.IDLE: Feeling.NERVOUS,
}

_HINT_BLANKET, _HINT_SIZE = Vector2(0, 84), 0.6
_HINT_KID, _HINT_HAND, _HINT_FLUNG = Vector2(180, -22), Vector2(50, 72), Vector2(76, 6)
_HINT_COUNT, _HINT_TRIFLE, _HINT_TOSSED = Vector2(0, -72), Vector2(0, 62), Vector2(0, -84)
_HINT_NOW, _HINT_NOW_SIZE, _HINT_NOW_SECONDS = Vector2(0, -54), 0.46, 0.5
_HINT_STAR, _HINT_TICK = Vector2(180, 106), Vector2(0, 92)


class BlanketSkit(Skit[Blanket]):
    card_y = 776
    hint_presses = ((0.01, 0.85),)
    cream_lands = BLANKET.y - 20, BLANKET.y + 60

    def __init__(self, cue: Cue[Blanket]) -> None:
        super().__init__(cue)
        self.world.add(self._draw_sky, Depth.BACK)
        self.stand_in_row(largest=_LARGEST_KID)
        self._board_size = min(1, round(self.column_width / _BOARD_WIDTH, 2))
        self._pulls = [self.world.tween() for _player in self.players]  # -1 is flung
        self._last_rise = self.world.tween()  # 1 at the top of the last toss, and 2 back down
        self._has_trifle, self._has_given_stars = True, False
        for kid in self.kids:
            kid.base.y = _far_edge(kid.base.x) + _KID_DEPTH
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(self._trifle())
        self.world.add(self._draw_blanket, Depth.TABLE)
        for draw in (self._draw_crabs, self._draw_count, self._draw_trifle, self._draw_gifts):
            self.world.add(draw, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),) = BlanketSkit.hint_presses
        risen = progress(time, up, up + _HINT_NOW_SECONDS, ease_out)
        belly = "flung" if risen else "hauled"
        feeling, hand = (Feeling.LAUGH, "hand_open") if risen else (Feeling.DETERMINED, "hand_fist")
        kids = {"annie": Vector2(-_HINT_KID.x, _HINT_KID.y), "billy": _HINT_KID}
        for kid, at in kids.items():
            draw_portrait(canvas, kid, at, 0.3, feeling)
        canvas.sprite(f"rush/blanket/hint_{belly}", _HINT_BLANKET)
        for (kid, at), side in product(kids.items(), (-1, 1)):
            x, y = _HINT_FLUNG if risen else _HINT_HAND
            canvas.sprite(figure_of(kid)[hand], at + Vector2(side * x, y), 0.36, stretch=(side, 1))
        at = _HINT_TRIFLE.lerp(_HINT_TOSSED, risen)
        canvas.sprite("rush/blanket/worn_trifle", at, _HINT_SIZE)
        if not risen:
            beats = min(BEATS - 1, int(BEATS * progress(time, down, up, linear)))
            canvas.sprite(f"rush/blanket/worn_count_{BEATS - beats}", _HINT_COUNT, _HINT_SIZE)
        elif risen < 1:
            canvas.sprite("rush/blanket/worn_now", _HINT_NOW, _HINT_NOW_SIZE)
        else:
            canvas.sprite("icon/yes", _HINT_TICK)
            for side in (-1, 1):
                at = Vector2(side * _HINT_STAR.x, _HINT_STAR.y)
                canvas.sprite("rush/blanket/mark_star", at, _HINT_SIZE)

    def on_press(self, player: int) -> None:
        self._pulls[player].to(1, 0.1, ease_out)
        self.kids[player].perform(_HAULING)
        self.kids[player].feel(Feeling.DETERMINED)
        self.sound(BlanketEffect.HEAVE, player)

    def on_release(self, player: int) -> None:
        self.kids[player].perform(_LETTING_GO)
        self.kids[player].feel(Feeling.HOPEFUL)
        self._pulls[player].set(-1)
        self._pulls[player].to(0, _LETTING_GO.seconds, ease_in)

    def on_tick(self) -> None:
        view = self.view
        beats, into = divmod(view.ticks - view.count_in.since, view.count_in.beat)
        if len(view.tosses) > len(self.before.tosses):
            self._toss()
        elif not into and 0 <= beats < BEATS and not self._is_hidden(beats):
            self.sound(BlanketEffect.SNIP)
        if view.ticks == self.before.count_in.cue:
            self.sound(Effect.GO)
        if view.tosses and view.ticks == view.count_in.since:
            self.sound(BlanketEffect.WOBBLE)
        if view.height and view.ticks == view.count_in.since - FLIGHT_TICKS * 2 // 3:
            self.sound(BlanketEffect.SQUAWK if view.height == 1 else Effect.DING)
        if view.terms.level == 3 and (beats, into) == (int(_HIDDEN_FROM), view.count_in.beat // 2):
            for crab in self._crabs():
                self.world.fly(_SAND, crab)
        for player, kid in enumerate(self.kids):
            kid.look_at(self._trifle())
            if view.hands[player].grip and self.down[player] and self._pulls[player].target < 1:
                self.on_press(player)  # they took hold before it counted

    def punchline(self, prizes: Prizes) -> Script:
        losers = getting(Prize.PIE, prizes)
        for kid in self.kids:
            kid.rest()
            kid.look_at((_MIDDLE, _SKY_HEIGHTS[self.view.height]))
        for pull in self._pulls:
            pull.to(0, _LAST_RISE)
        for player in losers:
            self.kids[player].feel(Feeling.DREAD, 1)
        yield self._last_rise.to(1, _LAST_RISE, linear)
        top, has_reached_sun = self._trifle(), self.view.height == SUN
        self._has_trifle = not (losers or has_reached_sun)
        if self._has_trifle:
            yield self._last_rise.to(2, _LAST_RISE, linear)
            self.sound(BlanketEffect.WOBBLE)
        if has_reached_sun:
            self.sound(Effect.MUNCH)
            self.world.play(self._give_stars())
        yield from self.throw_pies(losers, lambda _player: top, _FALLING)

    def _give_stars(self) -> Script:
        """They land on top of the boards, so that every miss can still be seen."""
        self.sound(Effect.WHOOSH)
        for x in self.columns:
            hand = _SUNS_HAND.reflect((1, 0)) if x < _MIDDLE else _SUNS_HAND
            self.world.fly(_GIFT, hand + _WATCHERS["edge_sun"], (x, _GIFT_Y))
        yield _GIFT.seconds
        self._has_given_stars = True
        self.sound(Effect.CHEER)

    def _mark_places(self, player: int) -> list[Vector2]:
        return spread((self.columns[player], _MARKS_Y), TOSSES, _MARK_PITCH * self._board_size)

    def _belly(self) -> str:
        pull = sum(pull.value for pull in self._pulls) / len(self._pulls)
        return "flung" if self._flown() < _STARTLED_FROM else "hauled" if pull > 0.4 else "slack"

    def _toss(self) -> None:
        self.sound(BlanketEffect.TOSS)
        for player, mark in enumerate(self.view.tosses[-1].marks):
            self.kids[player].feel(_FEELINGS[mark], 0.8)
            self.rumble(player)
        if (straggler := self._straggler()) is not None:
            self.babble(straggler, Mood.AWW)

    def _straggler(self) -> int | None:
        """Who was late for the last toss, or else out of step in another way."""
        marks = self.view.tosses[-1].marks
        found = (marks.index(mark) for mark in (Mark.LATE, Mark.IDLE, Mark.EARLY) if mark in marks)
        return next(found, None)

    def _is_hidden(self, beats: float) -> bool:
        return self.view.terms.level == 3 and _HIDDEN_FROM <= beats < BEATS

    def _flown(self) -> float:
        """From 0 to 1 through a toss, and 1 while the trifle is on the blanket."""
        tosses = self.view.tosses
        if len(tosses) == TOSSES:
            return self._last_rise.value / 2
        since = self.blend(lambda view: view.ticks) - tosses[-1].at if tosses else FLIGHT_TICKS
        return min(1, max(0, since / FLIGHT_TICKS))

    def _trifle(self) -> Vector2:
        on_blanket = Vector2(_MIDDLE, _TRIFLE_Y + BELLIES[self._belly()])
        return on_blanket.lerp((_MIDDLE, _SKY_HEIGHTS[self.view.height]), arc(self._flown()))

    def _draw_sky(self, canvas: Canvas) -> None:
        view = self.view
        for height, (name, (x, y)) in enumerate(_WATCHERS.items(), 1):
            face = "pleased" if view.height >= height else "waiting"
            if view.height == height and self._flown() < 1:
                face = "startled" if self._flown() > _STARTLED_FROM else "waiting"
            if height == SUN and not self._has_trifle:
                face = "fed" if view.height == SUN else "startled"
            at = x, y + 6 * self.world.wave(1.4 + height / 2)
            canvas.sprite(f"rush/blanket/{name}_{face}", at)

    def _draw_blanket(self, canvas: Canvas) -> None:
        canvas.sprite(f"rush/blanket/edge_blanket_{self._belly()}", BLANKET)
        for player, (kid, pull) in enumerate(zip(self.kids, self._pulls, strict=True)):
            self._draw_marks(canvas, player)
            if pull.value >= 0 and not self.is_judged:
                for side in (-1, 1):
                    x = kid.base.x + side * _FISTS * kid.size
                    kid.draw_fist(
                        canvas, (x, _far_edge(x) + _FIST_DROP + _FIST_PULL * pull.value), side
                    )

    def _draw_marks(self, canvas: Canvas, player: int) -> None:
        """A star that is easier to earn is bigger."""
        grown = _MARK_SIZE + _MARK_SIZE_A_BALLOON * self.view.terms.balloons[player]
        marks = [toss.marks[player].value for toss in self.view.tosses]
        canvas.sprite("rush/blanket/board", (self.columns[player], _MARKS_Y), self._board_size)
        marks += ["empty"] * (TOSSES - len(marks))
        for at, mark in zip(self._mark_places(player), marks, strict=True):
            canvas.sprite(f"rush/blanket/mark_{mark}", at, round(grown * self._board_size, 2))

    def _draw_gifts(self, canvas: Canvas) -> None:
        for x in self.columns if self._has_given_stars else ():
            canvas.sprite(_GIFT.sprite, (x, _GIFT_Y), _GIFT.size)

    def _draw_trifle(self, canvas: Canvas) -> None:
        if not self._has_trifle:
            return
        at, flown = self._trifle(), self._flown()
        angle = 0
        if flown < 1 and (straggler := self._straggler()) is not None:
            side = 1 if self.columns[straggler] >= _MIDDLE else -1
            angle = side * _TIP_STEP * round(_TIP * arc(flown) / _TIP_STEP)
        canvas.sprite("rush/blanket/worn_trifle", at, _TRIFLE_SIZE, angle=angle)

    def _counted(self) -> float:
        """In beats, between ticks. It is below 0 until the count begins."""
        count = self.view.count_in
        return (self.blend(lambda view: view.ticks) - count.since) / count.beat

    def _crabs(self) -> list[Vector2]:
        """While the trifle is in the air, they go back to start again."""
        counted, flown = min(BEATS, max(0, self._counted())), self._flown()
        come = counted / BEATS if flown == 1 else 1 - progress(flown, _STARTLED_FROM, 1)
        away = _CRAB_STARTS + (_CRAB_ARRIVES - _CRAB_STARTS) * come
        y = _CRAB_Y - _CRAB_HOP * arc(counted % 1)
        return [Vector2(_MIDDLE + side * away, y) for side in (-1, 1)]

    def _draw_crabs(self, canvas: Canvas) -> None:
        face = "cross" if self._flown() < 1 else "keen"
        for crab in () if self._is_hidden(self._counted()) else self._crabs():
            canvas.sprite(f"rush/blanket/crab_{face}", crab, _CRAB_SIZE)

    def _draw_count(self, canvas: Canvas) -> None:
        """The cue stays up for its full time, even if the toss comes at once."""
        view, beats = self.view, self._counted()
        if self.is_judged:
            return
        if beats >= BEATS or (view.tosses and view.ticks < view.tosses[-1].cue + _NOW_TICKS):
            canvas.sprite("rush/blanket/worn_now", _COUNT_AT)
        elif beats >= 0:
            count = "hidden" if self._is_hidden(beats) else BEATS - int(beats)
            canvas.sprite(f"rush/blanket/worn_count_{count}", _COUNT_AT)


def _far_edge(x: float) -> float:
    return BLANKET.y - BLANKET_RADII.y * sqrt(1 - ((x - BLANKET.x) / BLANKET_RADII.x) ** 2)
