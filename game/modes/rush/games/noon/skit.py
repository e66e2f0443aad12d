"""A Wild West street. Things burst out of the saloon, spoons are drawn, and hats grow tall."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.audio.output import Mood
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_out, overshoot
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.noon.rules import FIRST_HAT, MIDDLE, PIE, PIES, Cowhand, Noon, Ring
from game.modes.rush.games.noon.sounds import NoonEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

# The middle and the size of each, from left to right.
OPENINGS_AT = (Vector2(540, 330), 0.82), (Vector2(960, 290), 1.0), (Vector2(1380, 330), 0.82)
OPENING_WIDTH, OPENING_HEIGHT = 380, 370  # at size 1
CROWN_TOP, RING_HEIGHT, MOST_RINGS = 22, 27, 12  # of a hat of size 1

_LARGEST_KID = 0.5  # whose hat is of size 1
_BRIM = Vector2(0, -72)  # from the face. This and what follows are for a hat of size 1.
_OVER_THE_EYES = 66
_HAT_BAND, _HAIR_LINE = 30, 12  # over the brim
_BALLOONS_TIED, _BALLOONS_DRIFT = Vector2(-98, -34), Vector2(20, -60)
_CROSS_LIFT = 46
_KNOCKED_TO = Vector2(-110, 230), Vector2(110, 230), Vector2(30, 260)
_POP = Flier("rush/noon/worn_pop", 0.4, stretches=(0.6, 1, 1.2, 1.2))
_SHUT, _SWINGING, _OPEN = 1.0, 0.5, 0.2  # how much of a door's width is seen
_SWING_TICKS = 2
_TUMBLEWEED_Y, _TUMBLEWEED_SECONDS, _TUMBLEWEED_BOUNCES = 600, 7, 7
_HINT_SIZE, _HINT_DOORS, _HINT_FACE = 0.74, Vector2(-110, 0), Vector2(165, 92)
_HINT_KID, _HINT_HAT_SIZE = "jerry", 0.8
_HINT_HAT = *FIRST_HAT, Ring.FELT, Ring.STAR, Ring.FELT
_HINT_SHUTS, _HINT_PIE = 0.48, 0.62  # seconds

_HOLSTERED = HandPose(176, 270, "open", -20)
_SPOON_UP = HandPose(116, 210, "fist", 25, holds="rush/noon/worn_spoon")
_SPOON_DROOPING = HandPose(190, 250, "fist", -70, holds="rush/noon/worn_spoon")
_READY = Animation(lambda time: Pose(right=_HOLSTERED))
_DRAWN = Animation(lambda time: Pose(right=_SPOON_UP if time < 0.7 else _HOLSTERED))
_FUMBLED = Animation(lambda time: Pose(right=_SPOON_DROOPING if time < 0.7 else _HOLSTERED))


class NoonSkit(Skit[Noon]):
    hint_presses = ((0.95, 1.3),)

    def __init__(self, cue: Cue[Noon]) -> None:
        super().__init__(cue)
        self.place_in_row(COUNTER, _LARGEST_KID)
        self._hat_size = round(self.kids[0].size / _LARGEST_KID, 2)
        self._hats = [self.world.tween(len(cowhand.hat)) for cowhand in self.view.cowhands]
        self._slips = [self.world.tween(self.view.is_fumbling(each)) for each in self.players]
        self._pop = self.world.spring(0.25, 12)
        self._last_laugh: tuple[str | None, ...] | None = None  # who shows up in the punchline
        for kid in self.kids:
            kid.feel(Feeling.DETERMINED)
            kid.look_at(OPENINGS_AT[MIDDLE][0])
        self.world.add(self._draw_saloon, Depth.BACK)
        self.world.add(self._draw_tumbleweed, Depth.BACK)
        self.world.add(self._draw_kids, Depth.KIDS)
        self.world.add(self._draw_hats, Depth.KIDS)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = NoonSkit.hint_presses
        thing = "socks" if time < _HINT_SHUTS else PIE if time >= _HINT_PIE else None
        canvas.sprite("rush/noon/doorway", _HINT_DOORS, _HINT_SIZE)
        _draw_opening(canvas, _HINT_DOORS, _HINT_SIZE, thing, _OPEN if thing else _SHUT)
        face = "keen" if time >= down else "waiting"
        canvas.sprite(f"rush/noon/cowhand_{face}", _HINT_FACE)
        grown = progress(time, down, down + 0.35, ease_out)
        rings = len(FIRST_HAT) + (len(_HINT_HAT) - len(FIRST_HAT)) * grown
        _draw_hat(canvas, _HINT_KID, _HINT_FACE - (0, 30), _HINT_HAT_SIZE, _HINT_HAT, rings)
        if thing == "socks":
            canvas.sprite("icon/no", _HINT_DOORS + Vector2(110, 70), 1)
        elif time >= down:
            canvas.sprite("icon/yes", _HINT_DOORS + Vector2(110, 70), 1)

    def on_start(self) -> None:
        for kid in self.kids:
            kid.perform(_READY)

    def on_press(self, player: int) -> None:
        self.kids[player].perform(_DRAWN if self.view.shows_pie else _FUMBLED)
        self.rumble(player)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.is_open and not before.is_open:
            self.sound(NoonEffect.DOORS)
            self._pop.kick(30)
        for player, (was, now) in enumerate(zip(before.cowhands, view.cowhands, strict=True)):
            if now.ready_at > was.ready_at:
                self._fumble(player, was)
            elif now.hat != was.hat:
                self._grow(player, now.hat[len(was.hat) :])
            elif before.is_fumbling(player) and not view.is_fumbling(player):
                self._slips[player].to(0, 0.1)

    def punchline(self, prizes: Prizes) -> Script:
        """The last pie goes for the shortest hats, and the lookalikes come out to gloat."""
        losers, things = getting(Prize.PIE, prizes), self.view.showing.things
        self._last_laugh = things
        self.sound(NoonEffect.WHISTLE)
        for player, kid in enumerate(self.kids):
            kid.rest()
            self._slips[player].to(0, 0.1)
        for player in losers:
            self.kids[player].feel(Feeling.DREAD)
        yield 0.45
        self._last_laugh = tuple(None if thing == PIE else thing for thing in things)
        yield from self.throw_pies(losers, lambda _player: OPENINGS_AT[things.index(PIE)][0])
        self._last_laugh = "sheep_laughing", "pirate_laughing", "hen_laughing"
        self._pop.kick(30)
        self.sound(NoonEffect.DOORS)

    def _grow(self, player: int, rings: Sequence[Ring]) -> None:
        is_quickest = Ring.STAR in rings
        self._hats[player].to(len(self.view.cowhands[player].hat), 0.3, overshoot)
        self.sound(NoonEffect.QUICKEST if is_quickest else NoonEffect.GROW, player)
        self.kids[player].feel(Feeling.TRIUMPH if is_quickest else Feeling.HOPEFUL, 0.7)

    def _fumble(self, player: int, was: Cowhand) -> None:
        now, brim, size = self.view.cowhands[player], self._brim(player), self._hat_size
        if now.balloons < was.balloons:
            self.world.fly(_POP, brim + (_BALLOONS_TIED + _BALLOONS_DRIFT) * size)
        ring = f"rush/noon/worn_ring_{self.kids[player].id}"
        falling = Flier(ring, 0.6, size, rise=190, turn=200, stretches=SHRINKS_AWAY)
        for way in _KNOCKED_TO[: len(was.hat) - len(now.hat)]:
            self.world.fly(falling, brim - (0, _HAT_BAND * size), brim + way * size)
        self._hats[player].to(len(now.hat), 0.2)
        self._slips[player].to(1, 0.1)
        self.sound(NoonEffect.FLOP, player)
        self.babble(player, Mood.SHOCK)
        self.kids[player].feel(Feeling.WINCE, 0.8)

    def _brim(self, player: int) -> Vector2:
        slipped = Vector2(0, _OVER_THE_EYES * self._slips[player].value)
        return self.kids[player].face + (_BRIM + slipped) * self._hat_size

    def _draw_saloon(self, canvas: Canvas) -> None:
        view = self.view
        doors = _SWINGING if view.ticks < view.showing.shuts_at + _SWING_TICKS else _SHUT
        if view.is_open or view.pies == PIES:
            doors = _OPEN
        for opening, (at, size) in enumerate(OPENINGS_AT):
            thing = (self._last_laugh or view.showing.things)[opening]
            leaves = doors if thing or view.showing.things[opening] else _SHUT
            _draw_opening(canvas, at, size, thing, leaves, self._pop.value)

    def _draw_tumbleweed(self, canvas: Canvas) -> None:
        if not self.world.calm:
            way = self.world.idle_time / _TUMBLEWEED_SECONDS % 1
            bounce = 44 * arc(way * _TUMBLEWEED_BOUNCES % 1)
            at = Vector2((WIDTH + 200) * way - 100, _TUMBLEWEED_Y - bounce)
            canvas.sprite("rush/noon/edge_tumbleweed", at, angle=30 * round(60 * way) % 360)

    def _draw_kids(self, canvas: Canvas) -> None:
        """All that is above the brim is cut off, so that any hair fits under the lowest hat."""
        for player, kid in enumerate(self.kids):
            hair_line = self._brim(player).y - _HAIR_LINE * self._hat_size
            with canvas.clipped(FRect(0, hair_line, WIDTH, HEIGHT - hair_line)):
                kid.draw(canvas)

    def _draw_hats(self, canvas: Canvas) -> None:
        size = self._hat_size
        for player, (kid, cowhand) in enumerate(zip(self.kids, self.view.cowhands, strict=True)):
            brim = self._brim(player)
            top = _draw_hat(canvas, kid.id, brim, size, cowhand.hat, self._hats[player].value)
            if cowhand.balloons:
                knot = brim + _BALLOONS_TIED * size
                canvas.sprite(f"rush/shared/balloons_{cowhand.balloons}", knot, size)
            if self.view.is_fumbling(player) and not self.is_judged:
                canvas.sprite("icon/no", top - (0, _CROSS_LIFT), 0.9)


def _draw_hat(
    canvas: Canvas, kid: str, brim: Vector2, size: float, hat: Sequence[Ring], shown: float
) -> Vector2:
    """Returns its top. The crown is one tall drawing, with `shown` rings out of the brim."""
    top = brim - (0, (_HAT_BAND + CROWN_TOP + RING_HEIGHT * max(0, shown)) * size)
    with canvas.clipped(FRect(top.x - 100, top.y - 20, 200, brim.y - top.y + 10)):
        canvas.sprite(f"rush/noon/worn_crown_{kid}", top, size)
        for place, ring in enumerate(hat):
            if ring is not Ring.FELT:
                at = top + Vector2(0, CROWN_TOP + RING_HEIGHT * (place + 0.5)) * size
                canvas.sprite(f"rush/noon/worn_{ring}", at, size)
    canvas.sprite(f"rush/noon/worn_brim_{kid}", brim, size)
    return top


def _draw_opening(
    canvas: Canvas, at: Vector2, size: float, thing: str | None, leaves: float, hop: float = 0
) -> None:
    for side in (-1, 1):
        hinge = at + Vector2(side * OPENING_WIDTH * size / 2, 0)
        canvas.sprite("rush/noon/leaf", hinge, size, stretch=(-side * leaves, 1))
    if thing and leaves == _OPEN:
        canvas.sprite(f"rush/noon/{thing}", at + Vector2(0, hop), size)
