"""A television quiz, with a penguin for a host. The star catches every pie, and takes a bow."""

from dataclasses import replace
from functools import cache

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import Script, arc
from game.graphics.palette import GOLD, INK, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.who import screen
from game.modes.rush.games.who.lines import REVERSE, clip_of
from game.modes.rush.games.who.rules import Quiz
from game.modes.rush.games.who.sounds import WhoEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, draw_portrait
from game.props.kid.expressions import EXPRESSIONS, Expression
from game.props.kid.pose import HANGING, Animation, HandPose, Pose
from game.ui.layout import spread
from game.ui.preview import progress

DESK = 826  # its far edge
HOST = Vector2(1690, 264)  # his face

_LARGEST_KID, _HOST_SIZE = 0.47, 0.4  # the host as a kid of that size
_ARROW_LIFT, _HOST_ARROW = 430, Vector2(-150, 0)  # from a face: at size 1, and for the host
_HOST_FACE = 0.34  # the portrait that is as big as his
_PIE_Y, _PIE_SIZE = DESK + 58, 0.6
_VOTE_Y, _VOTE_RADIUS, _VOTE_FACE, _MARK_ASIDE = DESK + 62, 56, 0.19, Vector2(-62, -18)
_STACK, _STACK_PITCH, _STACK_SWAY = Vector2(240, -110), 34, 3  # the first is from a face of size 1
_THROW = Flier("rush/shared/pie", 0.36, _PIE_SIZE, rise=170, turn=360, sponge_size=0.4)
_REBOUND = replace(_THROW, seconds=0.3, rise=110, turn=120)
_OVER_THE_UMBRELLA = Vector2(0, -380)  # from a face of size 1
_HOST_HAND = Vector2(-126, 46)  # from his face
_BOW_SECONDS = 0.7
_UMBRELLA = HandPose(214, 96, "fist", holds="kids/gags/umbrella")
_UNDER_UMBRELLA = Animation(lambda time: Pose(right=_UMBRELLA))
_FLING = HandPose(210, 20, "open", 20)
_THROWING = Animation(lambda time: Pose(EXPRESSIONS[Feeling.DETERMINED], right=_FLING), 0.35)
_HINT_FACES, _HINT_SIZE = spread((0, -26), 3, 184), 0.34
_HINT_HANDS = spread((0, 108), 3, 184)


class WhoSkit(Skit[Quiz]):
    art = ("kids/gags/umbrella",)
    card_y = 364
    hint_presses = ((0.7, 0.95),)
    cream_lands = DESK + 6, DESK + 24

    def __init__(self, cue: Cue[Quiz]) -> None:
        super().__init__(cue)
        self.stand_in_row(DESK, _LARGEST_KID)
        self._faces = [*(kid.upright_face for kid in self.kids), HOST]
        self._has_landed = self.view.is_over
        self._stars = self.view.stars
        for kid in self.kids:
            kid.look_at(screen.BIG_SCREEN.center)
        self.world.each_step(lambda _dt: self._put_up_umbrellas())
        self.world.add(self._draw_studio, Depth.BACK)
        self.world.add(self._draw_desks, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """Two hands point at one face. The light gets there, and a third hand joins them."""
        ((down, _up),) = WhoSkit.hint_presses
        first, chosen, _last = _HINT_FACES
        canvas.sprite("rush/who/hint_studio", (0, 0))
        canvas.sprite(
            "rush/who/edge_light", first.lerp(chosen, progress(time, 0.25, 0.5)), _HINT_SIZE
        )
        for place, at in enumerate(_HINT_FACES):
            canvas.sprite(f"rush/who/hint_face_{place}", at)
        left, own, right = _HINT_HANDS
        for side, at in ((1, left), (-1, right)):
            canvas.sprite("rush/who/hint_hand", at.lerp(own, 0.25), stretch=(side, 1))
        if time >= down:
            canvas.sprite(
                "rush/who/hint_own_hand",
                own + Vector2(0, 60 * (1 - progress(time, down, down + 0.15))),
            )
            canvas.sprite("icon/yes", chosen + Vector2(84, -66), 0.9)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / self.view.last_tick

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if not before.ticks:
            self.context.say(clip_of(view.question), text="")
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
                kid.feel(Feeling.NERVOUS if player == lit else Feeling.HAPPY)
                kid.look_at(None if player == lit else self._faces[lit])

    def punchline(self, prizes: Prizes) -> Script:
        view = self.view
        self.sound(Effect.LAUNCH)
        for player, face in enumerate(view.choices):
            self.kids[player].feel(Feeling.HOPEFUL)
            start = self.columns[player], _PIE_Y
            self.world.fly(_THROW, start, self._hand(player if face is None else face))
            if face is not None and not view.has_umbrella(player):
                self.kids[player].perform(_THROWING)
        yield _THROW.seconds
        self._has_landed, self._stars = True, view.stars
        for face in self.players:
            if self._caught(face):
                self.kids[face].perform(_catching(self._side(face), bows=face in self._stars))
        if self._stars:
            self.sound(WhoEffect.APPLAUSE)
        yield from self._bounce_back(getting(Prize.PIE, prizes))

    def _put_up_umbrellas(self) -> None:
        """Again after any wave or wipe."""
        for player, kid in enumerate(self.kids):
            if self.view.has_umbrella(player) and not (kid.acting or self.view.is_over):
                kid.perform(_UNDER_UMBRELLA)

    def _bounce_back(self, losers: list[int]) -> Script:
        """A star catches their own, and an umbrella keeps one off."""
        loners = [player for player in self.players if self.view.is_alone(player)]
        if not loners:
            return
        self.sound(WhoEffect.BOUNCE)
        for player in loners:
            kid, face = self.kids[player], self.view.choices[player]
            end = kid.face if player in losers else kid.face + _OVER_THE_UMBRELLA * kid.size
            self.world.fly(_REBOUND, self._hand(player if face is None else face), end)
        yield _REBOUND.seconds
        self.splat(losers)
        for player in set(loners) - set(losers):
            self.sound(Effect.PLOP, player)
            self.babble(player, Mood.RELIEF)

    def _caught(self, face: int) -> int:
        """How many pies they hold."""
        thrown = len(self.view.throwers_at(face))
        return thrown if thrown > 1 and not self._is_splatted(face) else 0

    def _is_splatted(self, face: int) -> bool:
        return face != self.view.host and self.kids[face].cream.splats > 0

    def _side(self, face: int) -> int:
        """Towards the middle of the screen."""
        return 1 if self._faces[face].x <= SAFE.centerx else -1

    def _size(self, face: int) -> float:
        return _HOST_SIZE if face == self.view.host else self.kids[face].size

    def _hand(self, face: int) -> Vector2:
        """Where the lowest pie of their stack is."""
        if face == self.view.host:
            return HOST + _HOST_HAND
        return self._faces[face] + Vector2(self._side(face) * _STACK.x, _STACK.y) * self._size(face)

    def _draw_studio(self, canvas: Canvas) -> None:
        view = self.view
        if self._has_landed:
            screen.draw_answer(canvas, view, self._stars, self._draw_face)
            for star in self._stars:
                canvas.sprite("rush/who/edge_light", self._faces[star], self._size(star))
        else:
            screen.draw_question(canvas, view)
        if view.is_lit and not view.is_over:
            self._draw_light(canvas)
        canvas.sprite(f"rush/who/host_{self._host_mood()}", HOST)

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

    def _host_mood(self) -> str:
        view = self.view
        if self._has_landed:
            return "proud" if view.host in self._stars else "asking" if self._stars else "startled"
        is_lit = view.is_lit and view.light.choice_at(view.ticks) == view.host
        return "startled" if is_lit else "waiting" if view.is_lit else "asking"

    def _draw_desks(self, canvas: Canvas) -> None:
        view = self.view
        for player, x in enumerate(self.columns):
            if view.is_over:
                self._draw_vote(canvas, player)
            else:
                canvas.sprite(f"rush/who/pie_{view.terms.balloons[player]}", (x, _PIE_Y), _PIE_SIZE)
        for face in range(view.light.choices) if self._has_landed else ():
            for pie in range(self._caught(face)):
                sway = _STACK_SWAY * pie * self.world.wave(0.9)
                at = self._hand(face) + Vector2(sway, -_STACK_PITCH * pie)
                canvas.sprite("rush/who/worn_pie", at, _PIE_SIZE)

    def _draw_vote(self, canvas: Canvas, player: int) -> None:
        """The face that they chose, on the front of their desk."""
        face, at = self.view.choices[player], Vector2(self.columns[player], _VOTE_Y)
        canvas.disc(INK, at, _VOTE_RADIUS)
        canvas.disc(GOLD if face in self._stars else PAPER, at, _VOTE_RADIUS - 4)
        if face is None:
            canvas.sprite("rush/who/nobody", at, 0.45)
        else:
            self._draw_face(canvas, face, at, _VOTE_FACE)
        if face in self._stars:
            canvas.sprite("icon/yes", at + _MARK_ASIDE, 0.55)

    def _draw_face(self, canvas: Canvas, face: int, at: Vector2, size: float) -> None:
        if face == self.view.host:
            canvas.sprite("rush/who/host_face", at, min(1, round(size / _HOST_FACE, 2)))
        else:
            draw_portrait(canvas, self.kids[face].player, at + Vector2(0, 46 * size), size)


@cache
def _catching(side: int, bows: bool) -> Animation:
    """With one hand under the stack, as a waiter does."""
    gracious = Expression("merry", ("grin",), lift=12)

    def pose_at(time: float) -> Pose:
        low = arc(progress(time, 0.3, 0.3 + _BOW_SECONDS, float)) if bows else 0
        tray = HandPose(_STACK.x - 10, _STACK.y + 110 - 70 * low, "flat", 20)
        other = HandPose(60, 230, "flat", -70) if bows else HANGING
        left, right = (other, tray) if side > 0 else (tray, other)
        return Pose(gracious if bows else None, left, right, lift=-70 * low, nod=50 * low)

    return Animation(pose_at)
