"""A pie factory. Its robot swings pies along the belt, and each dodge earns a rubber duck."""

from itertools import zip_longest

from pygame import FRect, Vector2

from game.audio.output import Effect
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_in, ease_out, overshoot
from game.graphics.palette import KID_COLOURS
from game.kit import onlookers
from game.kit.world import Depth
from game.modes.rush.games.duck import robot
from game.modes.rush.games.duck.rules import IDEA_TICKS, SWEEPS, WIND_UP_TICKS, Duck, Stage
from game.modes.rush.games.duck.sounds import DuckEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling
from game.ui.layout import centred, spread
from game.ui.preview import progress

BELT = 764  # its far edge, behind which the kids stand

_LARGEST_KID = 0.52
_DUCK_DEPTH, _SKIM_ABOVE = 490, 70  # for a kid of size 1: how far they sink; from face to hand
_ABOVE_THE_BELT = FRect(0, 0, WIDTH, BELT)
_FOLLOWING, _GLANCE = 0.28, 0.02  # how much of the hand's way the head goes, and its face
_THINKING_LIFT, _WIND_UP_LIFT = 200, 50
_PIE_AHEAD = 50  # the hand trails, as it is the pies that must meet a face
_SECOND_HAND_DROP = 130  # while both wait at one end
_OVER_THE_HEAD = Vector2(215, -70)
_TRAY_Y, _TRAY_HEIGHT, _WIDEST_TRAY, _TRAYS_APART = 842, 116, 470, 14
_MARK_WIDTH, _NARROWEST_MARK, _ROW_PITCH = 78, 44, 50
_WATER = "#27509e"
_MARKS = {True: "rush/duck/duck", False: "rush/duck/hit", None: "rush/duck/place"}
_RACKS, _RACK_CLEARANCE = (130, 370, 1550, 1790), 290  # they fill the wall where nobody stands
_BALLOONS_ASIDE, _BALLOONS_SHOW = 76, 50  # from a column, and above the belt
_FACES = {
    Stage.WINDING_UP: "sly",
    Stage.SWEEPING: "gleeful",
    Stage.THINKING: "thinking",
    Stage.IDEA: "inspired",
    Stage.DONE: "sly",
}
_STAGE_SOUNDS = {
    Stage.SWEEPING: DuckEffect.SWEEP,
    Stage.THINKING: DuckEffect.THINK,
    Stage.IDEA: DuckEffect.IDEA,
}
_HINT_FACE, _HINT_BELT, _HINT_DEPTH = Vector2(50, -24), Vector2(0, 112), 112
_HINT_FROM, _HINT_SPEED, _HINT_HAND_Y = -250, 310, -72
_HINT_RISES = 1.35  # seconds


class DuckSkit(Skit[Duck]):
    card_y = 346
    hint_presses = ((0.4, 0.75),)
    cream_lands = BELT + 10, BELT + 20  # clear of the trays

    def __init__(self, cue: Cue[Duck]) -> None:
        super().__init__(cue)
        self.place_in_row(BELT, _LARGEST_KID)
        for kid in self.kids:
            kid.feel(Feeling.NERVOUS)
        self._skim_y = self.kids[0].upright_face.y - _SKIM_ABOVE * self.kids[0].size
        self._sunk = [self.world.tween(self.view.is_down(player)) for player in self.players]
        self._facepalm = self.world.tween()
        self._is_splatted = False
        self._last_face: str | None = None  # of the punchline
        self.world.each_step(self._move_kids)
        self.world.add(self._draw_racks, Depth.BACK)
        self.world.add(self._draw_robot, Depth.BACK)
        self.world.add(self._draw_kids, Depth.KIDS)
        self.world.add(self._draw_trays, Depth.FRONT)
        self.world.add(self._draw_hands, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = DuckSkit.hint_presses
        sunk = progress(time, down, down + 0.12, ease_out) - progress(time, _HINT_RISES, 1.5)
        face = "glad" if time > _HINT_RISES else "worried"
        canvas.sprite(f"rush/duck/worker_{face}", _HINT_FACE + Vector2(0, _HINT_DEPTH * sunk))
        canvas.sprite("rush/duck/hint_belt", _HINT_BELT)
        canvas.sprite("rush/duck/hint_hand", (_HINT_FROM + _HINT_SPEED * time, _HINT_HAND_Y))
        if time > _HINT_RISES:
            canvas.sprite("icon/yes", _HINT_FACE - (190, -40), 1)
        elif time > down:
            canvas.sprite("icon/down", _HINT_FACE - (130, -84), 0.8)

    def on_press(self, player: int) -> None:
        self._sunk[player].set(0.5)
        self._sunk[player].to(not self.view.is_down(player), 0.06, ease_out)
        self.rumble(player, 0.2)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.stage is not before.stage and view.stage in _STAGE_SOUNDS:
            self.sound(_STAGE_SOUNDS[view.stage])
        for player, (was, now) in enumerate(zip(before.workers, view.workers, strict=True)):
            if self._sunk[player].target != view.is_down(player):
                self._sunk[player].to(view.is_down(player), 0.1, ease_out)
            if now.dodges == was.dodges:
                continue
            if now.dodges[-1]:
                self.sound(DuckEffect.QUACK, player)
                self.kids[player].feel(Feeling.RELIEF, 0.8)
            else:
                self.splat([player])

    def punchline(self, prizes: Prizes) -> Script:
        """It serves those with the fewest ducks, and laughs so hard that it slaps its forehead."""
        losers = getting(Prize.PIE, prizes)
        self._last_face = "sly"
        for sunk in self._sunk:
            sunk.to(0, 0.15)
        for player in losers:
            self.kids[player].feel(Feeling.DREAD)
        yield 0.3
        yield from self.throw_pies(losers, lambda _player: self._head())
        self._last_face = "gleeful"
        self.sound(DuckEffect.CACKLE)
        yield 0.35
        yield self._facepalm.to(1, 0.25, ease_in)
        self._is_splatted = True
        self._last_face = "dazed" if self.context.settings.sponge else "creamed"
        self.sound(self.world.splat_sound)
        yield self._facepalm.to(0.4, 0.3, overshoot)
        self.sound(Effect.PLOP)

    def _track(self, view: Duck, hand: int) -> Vector2:
        """Where a hand is at one tick."""
        place = view.place_of_hand(hand)
        at = robot.hand_at(place, view.length, self.columns, self._skim_y)
        match view.stage:
            case Stage.WINDING_UP:
                at.y -= _WIND_UP_LIFT * (1 - abs(2 * view.stage_ticks / WIND_UP_TICKS - 1))
            case Stage.THINKING:
                at.y -= self._lift(at) * progress(view.stage_ticks, 0, 5, ease_out)
            case Stage.IDEA:
                at.y -= self._lift(at) * (1 - ease_in(view.stage_ticks / IDEA_TICKS))
        at.x -= (_PIE_AHEAD + robot.PIE_PITCH * view.pies / 2) * (1 - self._raised(at))
        at.y += _SECOND_HAND_DROP * hand * self._raised(at)
        return at if view.direction > 0 else Vector2(WIDTH - at.x, at.y)

    def _raised(self, hand: Vector2) -> float:
        """From 0 at the height of the faces to 1 at the top of a swing."""
        return progress(self._skim_y - hand.y, 0, self._skim_y - robot.RAISED_Y, float)

    def _lift(self, hand: Vector2) -> float:
        return _THINKING_LIFT * (1 - self._raised(hand))

    def _hands(self) -> list[Vector2]:
        return [
            self._track(self.before, hand).lerp(self._track(self.view, hand), self.between)
            for hand in self.view.hands
        ]

    def _head(self) -> Vector2:
        hands = self._hands()
        aside = sum(hand.x - WIDTH / 2 for hand in hands) / len(hands)
        return Vector2(WIDTH / 2 + _FOLLOWING * aside * (not self.world.calm), robot.HEAD_Y)

    def _slapping_hands(self) -> list[Vector2]:
        first, *others = self._hands()
        return [first.lerp(self._head(), max(0, self._facepalm.value)), *others]

    def _move_kids(self, _dt: float) -> None:
        """By their base, as a pose would hardly sink them with reduced motion."""
        hands = self._hands()
        for kid, sunk in zip(self.kids, self._sunk, strict=True):
            kid.base.y = BELT + _DUCK_DEPTH * kid.size * sunk.value
            nearest = min(hands, key=kid.base.distance_to)
            kid.look_at(self._head() if self._last_face else nearest)

    def _facing(self, hand: int) -> int:
        has_arrived = self.view.place_of_hand(hand) >= self.view.length
        return -self.view.direction if has_arrived else self.view.direction

    def _draw_racks(self, canvas: Canvas) -> None:
        for x in _RACKS:
            if all(abs(x - column) > _RACK_CLEARANCE for column in self.columns):
                canvas.sprite("rush/duck/edge_rack", (x, BELT))

    def _draw_kids(self, canvas: Canvas) -> None:
        """Balloons stand in for whoever has them, through their longer duck."""
        with canvas.clipped(_ABOVE_THE_BELT):
            for x, sunk, count in zip(
                self.columns, self._sunk, self.view.terms.balloons, strict=True
            ):
                if count and sunk.value:
                    at = x + _BALLOONS_ASIDE, BELT + _BALLOONS_SHOW * (1 - 2 * sunk.value)
                    canvas.sprite(f"rush/shared/balloons_{count}", at)
            onlookers.draw(canvas, self.kids)

    def _draw_robot(self, canvas: Canvas) -> None:
        head, hands, stage = self._head(), self._slapping_hands(), self.view.stage
        for hand, at in enumerate(hands):
            robot.draw_arm(canvas, head, at, self._facing(hand))
        glance = _GLANCE * (hands[0].x - head.x)
        robot.draw_head(canvas, head, self._last_face or _FACES[stage], glance)
        if stage in (Stage.THINKING, Stage.IDEA):
            canvas.sprite(f"rush/duck/{stage.name.lower()}", head + _OVER_THE_HEAD)

    def _draw_hands(self, canvas: Canvas) -> None:
        for hand, at in enumerate(self._slapping_hands()):
            facing = self._facing(hand)
            if hand or not self._is_splatted:
                robot.draw_pies(canvas, at, facing, self.view.pies, self.context.settings)
            robot.draw_hand(canvas, at, facing)

    def _draw_trays(self, canvas: Canvas) -> None:
        """With a place for each hand that will pass, so that they also show how far it is."""
        view = self.view
        width = min(_WIDEST_TRAY, self.column_width - _TRAYS_APART)
        count, room = SWEEPS * len(view.hands), width - _TRAYS_APART
        rows = 1 if room / count >= _NARROWEST_MARK else 2
        pitch = room * rows / count
        size = round(min(_MARK_WIDTH, pitch, _TRAY_HEIGHT / rows) / _MARK_WIDTH, 2)
        places = [
            at / size
            for row in spread((0, 0), rows, _ROW_PITCH)
            for at in spread((0, row.x), count // rows, pitch)
        ]
        for player, (x, worker) in enumerate(zip(self.columns, view.workers, strict=True)):
            tray = centred((x, _TRAY_Y), (width, _TRAY_HEIGHT))
            canvas.panel(tray, _WATER, KID_COLOURS[self.kids[player].id], radius=22, rim=6)
            marks = zip_longest(worker.dodges, places)
            canvas.sprites(((_MARKS[mark], at.x, at.y) for mark, at in marks), tray.center, size)
