"""A sunny beach. Two crabs hop towards the trifle on the towel, and count the toss in."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, linear
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.blanket.rules import BEATS, FLIGHT_TICKS, SUN, TOSSES, Blanket, Mark
from game.modes.rush.games.blanket.sounds import BlanketEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.figure import figure_of
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.layout import centred, spread
from game.ui.preview import progress

TOWEL_TOP, TOWEL_WIDTH = 706, 432  # each player's length of it is stretched to their column
SAGS = -26, -13, 0, 13, 26  # of its far edge, in the middle of one length

_SKY_HEIGHTS = 590, 425, 325, 150  # of the trifle's middle at the top of a toss, by its height
_MIDDLE = WIDTH / 2
_LARGEST_KID, _KID_DEPTH = 0.48, 30  # below the far edge of the towel
_FISTS, _FIST_SAG = 175, 0.6  # from the middle of a kid of size 1; their share of the sag
_TRIFLE_Y, _TRIFLE_SAG = 830, 34
_FAR_OFF = 0.7  # the trifle's stretch at the sun
_TIP = 20  # degrees
_PATCH_DROP, _PATCH, _MARK_PITCH = 68, Vector2(188, 62), 57
_MARK_SIZE, _MARK_SIZE_A_BALLOON = 0.48, 0.05
_ROOMY_COLUMN, _ROOMY_PATCH = 330, 1.3
_CRAB_STARTS, _CRAB_ARRIVES = 690, 150  # from the middle
_CRAB_Y, _CRAB_HOP = 950, 50
_HIDDEN_FROM = 1.5  # beats into a count, at level 3
_COUNT_AT, _COUNT_SIZE = Vector2(_MIDDLE, 340), 170
_WATCHERS = {"gull": (750, 400), "kite": (1190, 300), "edge_sun": (_MIDDLE, 136)}  # from the lowest
_STARTLED_FROM = 0.3  # of a flight
_FALLING = Flier("rush/blanket/worn_trifle", 0.36, 0.8, 40, ease_in, turn=170, sponge_size=0.8)
_SAND = Flier("rush/blanket/sand", 0.3, stretches=(0.8, 1, 1, 0.8, 0.5))
_LAST_RISE = 0.4  # seconds

_HAULING = Animation(lambda time: Pose(lift=-12, nod=14))
_FLUNG = HandPose(215, -30, "open", 20)
_LETTING_GO = Animation(lambda time: Pose(None, _FLUNG, _FLUNG, lift=30 * arc(time / 0.6)), 0.6)
_FEELINGS = {
    Mark.STAR: Feeling.TRIUMPH,
    Mark.EARLY: Feeling.WINCE,
    Mark.LATE: Feeling.SHOCK,
    Mark.IDLE: Feeling.NERVOUS,
}

_HINT_TOWEL, _HINT_SIZE = 42, 0.6
_HINT_APART, _HINT_KIDS = 135, 170  # from the middle to each length of towel, and to each kid
_HINT_COUNT, _HINT_TRIFLE, _HINT_TOSSED = Vector2(0, -62), Vector2(0, 84), Vector2(0, -70)


class BlanketSkit(Skit[Blanket]):
    card_y = 340
    hint_presses = ((0.1, 1.15),)
    cream_lands = TOWEL_TOP + 40, 950

    def __init__(self, cue: Cue[Blanket]) -> None:
        super().__init__(cue)
        self.world.add(self._draw_sky, Depth.BACK)
        self.stand_in_row(TOWEL_TOP + _KID_DEPTH, _LARGEST_KID)
        self._pulls = [self.world.tween() for _player in self.players]  # -1 is flung
        self._wobble = self.world.spring(0.22, 5)
        self._last_rise = self.world.tween()
        self._has_trifle, self._sun_has_it = True, False
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(self._trifle())
        self.world.add(self._draw_towel, Depth.TABLE)
        self.world.add(self._draw_trifle, Depth.FRONT)
        self.world.add(self._draw_count, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),) = BlanketSkit.hint_presses
        risen, counted = progress(time, up, up + 0.35, ease_out), progress(time, down, up, linear)
        sag = SAGS[0] if risen else SAGS[-1] if time >= down else 0
        for side, kid in ((-1, "annie"), (1, "billy")):
            x = side * _HINT_APART
            feeling = Feeling.LAUGH if risen else Feeling.DETERMINED
            draw_portrait(
                canvas, kid, (side * _HINT_KIDS, _HINT_TOWEL - 50 + sag / 2), 0.3, feeling
            )
            stretch = 2 * (_HINT_APART + 1) / (TOWEL_WIDTH * _HINT_SIZE), 1
            canvas.sprite(_towel(sag), (x, _HINT_TOWEL), _HINT_SIZE, stretch=stretch)
            for hand in (-1, 1):
                fist = (
                    side * _HINT_KIDS + (78 if risen else 58) * hand,
                    _HINT_TOWEL + (-50 if risen else 14),
                )
                shape = figure_of(kid)["hand_open" if risen else "hand_fist"]
                canvas.sprite(shape, fist, 0.36, stretch=(hand, 1))
            hop = Vector2(side * (240 - 145 * counted), 136 - 26 * arc(counted * BEATS % 1))
            canvas.sprite(f"rush/blanket/crab_{'cross' if risen else 'keen'}", hop, _HINT_SIZE)
        if risen:
            canvas.sprite("rush/blanket/go", _HINT_TRIFLE - (0, 20), _HINT_SIZE)
        at = _HINT_TRIFLE.lerp(_HINT_TOSSED, risen)
        canvas.sprite("rush/blanket/worn_trifle", at, _HINT_SIZE)
        if time < up:
            digit = str(BEATS - int(counted * BEATS))
            canvas.text(digit, _HINT_COUNT, 130, colour=PAPER, outline=INK)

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
        if view.tosses and view.ticks == view.count_in.since:
            self.sound(BlanketEffect.WOBBLE)
            self._wobble.kick(0.2)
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
        top = self._trifle()
        self._has_trifle = False
        if losers:
            yield from self.throw_pies(losers, lambda _player: top, _FALLING)
        else:
            self._sun_has_it = True
            self.sound(Effect.MUNCH)
            self.sound(Effect.CHEER)

    def _toss(self) -> None:
        self.sound(BlanketEffect.TOSS)
        for player, effort in enumerate(self.view.tosses[-1].efforts):
            self.kids[player].feel(_FEELINGS[effort.mark], 0.8)
            self.rumble(player)
        if (straggler := self._straggler()) is not None:
            self.babble(straggler, Mood.AWW)

    def _straggler(self) -> int | None:
        """Who was late for the last toss, or else out of step in another way."""
        marks = [effort.mark for effort in self.view.tosses[-1].efforts]
        found = (marks.index(mark) for mark in (Mark.LATE, Mark.IDLE, Mark.EARLY) if mark in marks)
        return next(found, None)

    def _is_hidden(self, beats: float) -> bool:
        return self.view.terms.level == 3 and _HIDDEN_FROM <= beats < BEATS

    def _flown(self) -> float:
        """From 0 to 1 through a toss, and 1 while the trifle is on the towel."""
        tosses = self.view.tosses
        if len(tosses) == TOSSES:
            return self._last_rise.value / 2
        since = self.blend(lambda view: view.ticks) - tosses[-1].at if tosses else FLIGHT_TICKS
        return min(1, max(0, since / FLIGHT_TICKS))

    def _trifle(self) -> Vector2:
        sag = _TRIFLE_SAG * sum(pull.value for pull in self._pulls) / len(self._pulls)
        on_towel = Vector2(_MIDDLE, _TRIFLE_Y + sag)
        return on_towel.lerp((_MIDDLE, _SKY_HEIGHTS[self.view.height]), arc(self._flown()))

    def _draw_sky(self, canvas: Canvas) -> None:
        view = self.view
        for height, (name, (x, y)) in enumerate(_WATCHERS.items(), 1):
            face = "pleased" if view.height >= height else "waiting"
            if view.height == height and self._flown() < 1:
                face = "startled" if self._flown() > _STARTLED_FROM else "waiting"
            if height == SUN and not self._has_trifle:
                face = "fed" if self._sun_has_it else "startled"
            at = x, y + 6 * self.world.wave(1.4 + height / 2)
            canvas.sprite(f"rush/blanket/{name}_{face}", at)

    def _draw_towel(self, canvas: Canvas) -> None:
        half = self.column_width / 2
        for side, x in ((-1, self.columns[0] - half), (1, self.columns[-1] + half)):
            canvas.sprite("rush/blanket/edge_fringe", (x, TOWEL_TOP), stretch=(side, 1))
        sags = [SAGS[round((1 + pull.value) * (len(SAGS) // 2))] for pull in self._pulls]
        stretch = (self.column_width + 3) / TOWEL_WIDTH, 1  # they overlap, to show no seam
        for x, sag in zip(self.columns, sags, strict=True):
            canvas.sprite(_towel(sag), (x, TOWEL_TOP), stretch=stretch)
        for player, (kid, sag) in enumerate(zip(self.kids, sags, strict=True)):
            self._draw_marks(canvas, player, sag)
            if sag >= 0 and len(self.view.tosses) < TOSSES:
                for side in (-1, 1):
                    fist = kid.base.x + side * _FISTS * kid.size, TOWEL_TOP + 18 + _FIST_SAG * sag
                    kid.draw_fist(canvas, fist, side)

    def _draw_marks(self, canvas: Canvas, player: int, sag: float) -> None:
        """A star that is easier to earn is bigger."""
        room = _ROOMY_PATCH if self.column_width > _ROOMY_COLUMN else 1
        grown = _MARK_SIZE + _MARK_SIZE_A_BALLOON * self.view.terms.balloons[player]
        marks = [toss.efforts[player].mark.value for toss in self.view.tosses]
        middle = self.columns[player], TOWEL_TOP + _PATCH_DROP * room + sag
        colour = KID_COLOURS[self.kids[player].id]
        canvas.panel(
            centred(middle, (_PATCH.x * room, _PATCH.y * room)), colour, INK, radius=30, rim=3
        )
        for number, at in enumerate(spread(middle, TOSSES, _MARK_PITCH * room)):
            mark = marks[number] if number < len(marks) else "empty"
            canvas.sprite(f"rush/blanket/mark_{mark}", at, round(grown * room, 2))

    def _draw_trifle(self, canvas: Canvas) -> None:
        if not self._has_trifle:
            return
        at, flown = self._trifle(), self._flown()
        angle = 0
        if flown < 1 and (straggler := self._straggler()) is not None:
            side = 1 if self.columns[straggler] >= _MIDDLE else -1
            angle = side * 5 * round(_TIP * arc(flown) / 5)
        far = round(1 - (1 - _FAR_OFF) * arc(flown) * self.view.height / SUN, 1)
        squash = round(self._wobble.value, 1)
        canvas.sprite(
            "rush/blanket/worn_trifle", at, stretch=(far + squash, far - squash), angle=angle
        )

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

    def _draw_count(self, canvas: Canvas) -> None:
        beats = self._counted()
        for crab in () if self._is_hidden(beats) else self._crabs():
            canvas.sprite(f"rush/blanket/crab_{'cross' if self._flown() < 1 else 'keen'}", crab)
        if beats >= BEATS:
            canvas.sprite("rush/blanket/go", _COUNT_AT)
        elif beats >= 0:
            digit = "?" if self._is_hidden(beats) else str(BEATS - int(beats))
            canvas.text(digit, _COUNT_AT, _COUNT_SIZE, colour=PAPER, outline=INK)


def _towel(sag: int) -> str:
    return f"rush/blanket/edge_towel_{SAGS.index(sag)}"
