"""A television quiz. The star takes a bow, and the lion throws pies at the odd ones out."""

from dataclasses import replace

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_out
from game.graphics.palette import KID_COLOURS, PAPER
from game.kit.world import Depth
from game.modes.rush.games.who import screen
from game.modes.rush.games.who.lines import REVERSE, clip_of
from game.modes.rush.games.who.rules import Quiz
from game.modes.rush.games.who.sounds import WhoEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import PIE, Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.layout import spread
from game.ui.preview import progress

DESK = 790  # its far edge
HOST = Vector2(1690, 264)  # his face
HOST_PAW = Vector2(-132, 76)  # from his face
PADDLE_RADIUS = 78

_LARGEST_KID, _HOST_SIZE = 0.42, 0.42  # the host as a kid of that size
_ARROW_LIFT, _HOST_ARROW = 420, Vector2(-166, -50)  # from a face: at size 1, and for the host
_DRAWN_FACE = 0.38  # the portrait that is as big as the host's face, or nobody's
_PADDLE_Y, _PADDLE_FACE, _PADDLE_DROP = DESK + 56, 0.27, Vector2(0, 14)
_TURN_SECONDS, _READING_SECONDS = 0.2, 0.35
_PIE_IN_PAW, _PIE_SIZE = HOST + HOST_PAW - (0, 42), 0.6
_THROW = replace(PIE, size=_PIE_SIZE)
_TOSS = replace(_THROW, seconds=0.5, rise=170, turn=360)
_CAUGHT_AT, _BALLOON_KNOT = Vector2(0, -370), Vector2(-14, -24)  # from a face of size 1; the pie
_FLOAT_HEIGHT, _FLOAT_SECONDS = 60, 1.2
_BOW_SECONDS, _BOW_DEPTH = 0.65, 22
_GRACIOUS = Expression("merry", ("grin",), lift=12)
_HINT_QUESTION, _HINT_QUESTION_SIZE, _HINT_NOBODY = Vector2(-166, -72), 0.42, 0.46
_HINT_FACES, _HINT_LIGHT = spread((104, -72), 3, 108), 0.22
_HINT_PADDLES, _HINT_PADDLE_SIZE = spread((0, 72), 3, 180), 0.7
_HINT_TICK = Vector2(62, 34)


def _bow_depth(time: float) -> float:
    return arc(progress(time, 0, _BOW_SECONDS, float))


def _bow(time: float) -> Pose:
    low = _bow_depth(time)
    flourish = HandPose(230, 40 + 60 * low, "open", 40)
    return Pose(_GRACIOUS, flourish, flourish, lift=-40 * low, nod=40 * low)


_BOWING = Animation(_bow, _BOW_SECONDS)


class WhoSkit(Skit[Quiz]):
    card_y = 364
    hint_presses = ((0.65, 1.0),)
    cream_lands = DESK + 6, DESK + 20

    def __init__(self, cue: Cue[Quiz]) -> None:
        super().__init__(cue)
        self.stand_in_row(DESK, _LARGEST_KID)
        self._faces = [*(kid.upright_face for kid in self.kids), HOST]
        self._turn = self.world.tween(self.view.is_over)  # of the paddles, from back to front
        self._float = self.world.tween()  # of the pies that balloons have caught
        self._bow_time = self.world.tween()
        self._holds_pie, self._host_is_hit = not self.view.is_over, False
        for kid in self.kids:
            kid.look_at(screen.BIG_SCREEN.center)
        self.world.add(self._draw_studio, Depth.BACK)
        self.world.add(self._draw_paddles, Depth.FRONT)
        self.world.add(self._draw_caught_pies, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """Two paddles show one face. A press as the light gets there makes a third that matches."""
        ((down, _up),) = WhoSkit.hint_presses
        first, chosen, _last = _HINT_FACES
        canvas.sprite("rush/who/hint_studio", (0, 0))
        question, size = _HINT_QUESTION, _HINT_QUESTION_SIZE
        canvas.sprite("rush/who/question_frog", question, size)
        canvas.sprite("rush/who/nobody", question + screen.HEAD * size, _HINT_NOBODY)
        light = first.lerp(chosen, progress(time, 0.25, 0.5))
        canvas.sprite("rush/who/edge_light", light, _HINT_LIGHT)
        for place, at in enumerate(_HINT_FACES):
            canvas.sprite(f"rush/who/hint_face_{place}", at)
        left, own, right = _HINT_PADDLES
        turn = progress(time, down, down + _TURN_SECONDS)
        for at, turned in ((left, 1), (own, turn), (right, 1)):
            if turn == 1:
                canvas.sprite("rush/who/rosette", at, _HINT_PADDLE_SIZE)
            side = "rush/who/hint_paddle" if turned > 0.5 else "rush/who/paddle_back"
            canvas.sprite(side, at, _HINT_PADDLE_SIZE, stretch=(_width_turned(turned), 1))
        if turn == 1:
            canvas.sprite("rush/who/hint_tick", own + _HINT_TICK)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / self.view.last_tick

    def on_start(self) -> None:
        self.context.say(clip_of(self.view.question), text="")

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.is_reversed and not before.is_reversed:
            self.sound(WhoEffect.BUZZER)
            self.context.say(clip_of(REVERSE), text="")
            for kid in self.kids:
                kid.feel(Feeling.SHOCK, 0.6)
        lit = view.light.choice_at(view.ticks)
        is_new = not before.is_lit or lit != view.light.choice_at(before.ticks)
        if view.is_lit and is_new and not view.is_over:
            self.sound(WhoEffect.BLIP)
            for player, kid in enumerate(self.kids):
                kid.feel(Feeling.HOPEFUL if player == lit else Feeling.HAPPY)
                kid.look_at(None if player == lit else self._faces[lit])

    def punchline(self, prizes: Prizes) -> Script:
        view = self.view
        loners = [player for player in self.players if view.is_odd_one_out(player)]
        self._turn.to(1, self.world.glide(_TURN_SECONDS))
        self._bow_time.to(_BOWING.seconds, self.world.glide(_BOWING.seconds), float)
        self.sound(WhoEffect.APPLAUSE if view.stars else WhoEffect.BUZZER)
        for player, kid in enumerate(self.kids):
            kid.feel(Feeling.DREAD if player in loners else Feeling.HAPPY)
            kid.look_at(HOST if player in loners else None)
            if player in view.stars:
                kid.perform(_BOWING)
        yield _READING_SECONDS
        if loners:
            yield from self._throw_at(loners, getting(Prize.PIE, prizes))
        elif view.host not in view.stars:
            yield from self._fumble()

    def _throw_at(self, loners: list[int], losers: list[int]) -> Script:
        self._holds_pie = False
        self.sound(Effect.LAUNCH)
        for player in loners:
            end = self.kids[player].face if player in losers else self._caught_at(player)
            self.world.fly(_THROW, _PIE_IN_PAW, end)
        yield _THROW.seconds
        self.splat(losers)
        self._float.to(1, _FLOAT_SECONDS, ease_out)
        for player in filter(self.view.is_rescued, loners):
            self.sound(WhoEffect.BOUNCE, player)
            self.babble(player, Mood.RELIEF)
            self.kids[player].look_at(self._caught_at(player))

    def _fumble(self) -> Script:
        """With nobody to throw it at, the host wears it himself."""
        self._holds_pie = False
        self.sound(WhoEffect.BOUNCE)
        yield self.world.fly(_TOSS, _PIE_IN_PAW, HOST)
        self._host_is_hit = True
        self.sound(self.world.splat_sound)

    def _caught_at(self, player: int) -> Vector2:
        return self._faces[player] + _CAUGHT_AT * self.kids[player].size

    def _draw_studio(self, canvas: Canvas) -> None:
        view, shown = self.view, []
        if view.is_over:
            shown = view.stars
            self._draw_haloes(canvas, shown)
        elif view.is_lit:
            shown = [view.light.choice_at(view.ticks)]
            self._draw_light(canvas)
        if view.ticks:
            bow = _BOW_DEPTH * _bow_depth(self._bow_time.value)
            screen.draw(canvas, view, shown, self._draw_face, bow)
        canvas.sprite(f"rush/who/host_{self._host_mood(shown)}", HOST)
        if self._holds_pie:
            self._draw_pie(canvas, _PIE_IN_PAW)

    def _draw_haloes(self, canvas: Canvas, stars: list[int]) -> None:
        """Not round cream, or the pie would seem to be for being chosen."""
        for star in stars:
            if star == self.view.host:
                canvas.sprite("rush/who/edge_light", HOST, _HOST_SIZE)
            elif not self.kids[star].cream.splats:
                canvas.sprite("rush/who/edge_light", self._faces[star], self.kids[star].size)

    def _draw_light(self, canvas: Canvas) -> None:
        """It glides from kid to kid, and jumps to the host."""
        view, size = self.view, self.kids[0].size
        place = view.light.place_at(self.blend(lambda view: view.ticks))
        if place == view.host:
            canvas.sprite("rush/who/edge_light", HOST, _HOST_SIZE)
            canvas.sprite("rush/who/arrow", HOST + _HOST_ARROW, angle=-90)
            return
        at = self._faces[0] + (self.column_width * min(place, view.host - 1), 0)
        canvas.sprite("rush/who/edge_beam", at, size)
        canvas.sprite("rush/who/arrow", at - (0, _ARROW_LIFT * size))

    def _host_mood(self, shown: list[int]) -> str:
        if self._host_is_hit:
            return "startled" if self.context.settings.sponge else "creamed"
        if self.view.host in shown:
            return "proud"
        return "waiting" if self.view.is_lit and not self.view.is_over else "asking"

    def _draw_paddles(self, canvas: Canvas) -> None:
        turn, stars = self._turn.value, self.view.stars
        for player, x in enumerate(self.columns):
            at = Vector2(x, _PADDLE_Y)
            if turn == 1:
                self._draw_vote(canvas, player, at, stars)
            else:
                side = "rush/who/paddle" if turn > 0.5 else "rush/who/paddle_back"
                canvas.sprite(side, at, stretch=(_width_turned(turn), 1))

    def _draw_vote(self, canvas: Canvas, player: int, at: Vector2, stars: list[int]) -> None:
        view, face = self.view, self.view.choices[player]
        if face in stars:
            canvas.sprite("rush/who/rosette", at)
        elif view.has_match(player):
            canvas.sprite("rush/who/silver_rosette", at)
        canvas.sprite("rush/who/paddle", at)
        if view.is_spoilt(player):
            canvas.sprite("rush/who/muddle", at)
        elif face is not None:
            colour = PAPER if face == view.host else KID_COLOURS[self.kids[face].id]
            canvas.disc(colour, at, PADDLE_RADIUS - 8)
            self._draw_face(canvas, face, at + _PADDLE_DROP, _PADDLE_FACE, Feeling.HAPPY)

    def _draw_caught_pies(self, canvas: Canvas) -> None:
        for player in filter(self.view.is_rescued, self.players) if self._float.value else ():
            at = self._caught_at(player) - (0, _FLOAT_HEIGHT * self._float.value)
            balloons = self.view.terms.balloons[player]
            canvas.sprite(f"rush/who/balloons_{balloons}", at + _BALLOON_KNOT)
            self._draw_pie(canvas, at)

    def _draw_pie(self, canvas: Canvas, at: Vector2) -> None:
        sprite, size = _THROW.look(self.context.settings)
        canvas.sprite(sprite, at, size)

    def _draw_face(
        self, canvas: Canvas, face: int | None, at: Vector2, size: float, feeling: Feeling
    ) -> None:
        if face is None or face == self.view.host:
            sprite = "rush/who/nobody" if face is None else "rush/who/host_face"
            canvas.sprite(sprite, at, round(size / _DRAWN_FACE, 2))
        else:
            draw_portrait(canvas, self.kids[face].player, at, size, feeling)


def _width_turned(turn: float) -> float:
    """Of a paddle, which is seen edge on half-way."""
    return max(0.2, round(5 * abs(2 * turn - 1)) / 5)
