"""One kid on stage: what they are told to feel and do, and how that moves their parts."""

import math
import random
from contextlib import nullcontext
from dataclasses import replace

from pygame import FRect, Vector2

from game.engine.look import CROWN
from game.engine.setup import Player
from game.graphics.canvas import Canvas, Point, scaled
from game.graphics.motion import Spring, arc, wave
from game.graphics.soft_focus import SoftFocus
from game.props import cream
from game.props.comfort import Comfort
from game.props.kid.arms import Arm
from game.props.kid.expressions import EXPRESSIONS, Expression, Feeling
from game.props.kid.extras import extras
from game.props.kid.face import Face, Features
from game.props.kid.figure import Figure, figure_of
from game.props.kid.gestures import SHARED_ANIMATIONS, SILLY_ANIMATIONS, WIPED_AFTER, Gesture
from game.props.kid.head import Head
from game.props.kid.legs import draw_legs
from game.props.kid.pose import HANGING, Animation, Pose, rinsed
from game.props.kid.splat_reactions import SPLAT_REACTIONS
from game.props.kid.victories import VICTORIES

_TILT = 6  # degrees. A head is painted at this tilt, to be smooth while it holds it.
_BASE = Vector2(0, 300)  # in face space
_NECK = Vector2(0, 150)  # the head tilts about this
_ROOM = FRect(-360, -460, 720, 760)  # about the face, with hands and props
_SWING = 60  # how much further down a head reaches when it is leant or stretched
_BEND_STEP = 4  # degrees; each is a picture of its own on the processor
_OUT_OF_SIGHT = 680  # so far down, no hair shows over the table
_COMING_OUT = 0.2  # seconds, from hiding
_AT_EASE = Pose()
_BURIED = 0.35  # seconds for which a splat hides the eyes
_EYE_POP = (0.6, 1.1, 1.3, 1.3, 1.2, 1.1)  # their sizes, a thirtieth of a second each
_STUNNED = 0.9  # seconds
_CALM_MOTION = 0.25
_LARGEST_TILTED = 0.9  # a size
_SOFT_FRAME_SECONDS = 1 / 15


class Kid:
    def __init__(self, kid_id: str, comfort: Comfort, seed: int = 0) -> None:
        self.id = kid_id
        self.base = Vector2()  # on the table's edge, where the body is cut off
        self.size = 1.0  # keep it steady, and animate `zoom`
        self.zoom = 1.0
        self.tremble = 0.0
        self.green = 0.0
        self.steady = False  # the head is held in a mask: no sway, and no hands
        self.cream = cream.FaceCream()
        self._comfort = comfort
        self.player = Player(kid_id)  # whom it stands for
        self._put_on_figure(figure_of(self.player))
        luck = random.Random(f"{kid_id} {seed}")
        self._face = Face(self.figure.character, luck)
        self._time = luck.uniform(0, 10)
        self._resting = self._passing = Feeling.HAPPY
        self._passing_left = 0.0
        self._watching: Vector2 | None = None
        self._animation: Animation | None = None
        self._animation_time = 0.0
        self._throws_cream = False
        self._pose = _AT_EASE
        self._faces_pulled = luck.randrange(len(SILLY_ANIMATIONS))
        self._splats_seen = 0
        self._since_splat = math.inf
        self._splats_to_wipe: int | None = None
        self._body_shift, self._head_shift = Vector2(), Vector2()
        self._tilt = self._held_tilt = self._bend = 0.0
        self._hidden_until = 0.0
        self._squash = Spring(0.28, 15)
        self._soft_focus: SoftFocus | None = None

    @property
    def face(self) -> Vector2:
        tilted = _NECK - _NECK.rotate(self._tilt)
        return self._placed(self._body_shift + self._head_shift + tilted)

    @property
    def upright_face(self) -> Vector2:
        """Where the face is when they sit up straight."""
        return self._placed(Vector2())

    @property
    def mouth(self) -> Vector2:
        from_face = (Vector2(self._face.turn[0], 0) + self.figure.proportions.mouth).rotate(
            self._tilt
        )
        return self.face + from_face * self.size * self.zoom

    @property
    def room(self) -> FRect:
        """All that they may draw on, wherever they have leant to."""
        upright = scaled(self._room_about_base, self.size * self.zoom).move(self.base)
        return upright.union(upright.move(self._body_shift.x * self.size * self.zoom, 0))

    @property
    def hidden(self) -> bool:
        """On purpose: behind a neighbour, or under the table."""
        return self._time < self._hidden_until

    @property
    def feeling(self) -> Feeling:
        return self._passing if self._passing_left > 0 else self._resting

    @property
    def acting(self) -> bool:
        return self._animation is not None

    def dress_as(self, player: Player) -> None:
        """Of this kid's flavour."""
        self.player = player
        self.wear(player.hat)

    def wear(self, hat: str) -> None:
        """In place of their own, until they are next dressed."""
        if (figure := figure_of(replace(self.player, hat=hat))) is not self.figure:
            self._put_on_figure(figure)
            self._face.character = figure.character

    def give_up_crown(self) -> None:
        """One that they wear as a hat, where it would be taken for the champion's."""
        if self.player.hat == CROWN:
            self.wear("")

    def feel(self, feeling: Feeling, seconds: float | None = None) -> None:
        """For a while, or without `seconds` as the feeling to come back to."""
        if seconds is None:
            self._resting = feeling
        else:
            self._passing, self._passing_left = feeling, seconds

    def look_at(self, point: Point | None) -> None:
        self._watching = None if point is None else Vector2(point)

    def act(self, gesture: Gesture) -> None:
        """WIPE also takes the cream off, even if it is cut short."""
        if gesture is Gesture.SPLAT_REACTION:
            self._start(SPLAT_REACTIONS[self.id])
        elif gesture is Gesture.VICTORY:
            self._start(VICTORIES[self.id])
        elif gesture is Gesture.COVER_EYES:
            self.keep_up(SHARED_ANIMATIONS[gesture])
        else:
            self._start(SHARED_ANIMATIONS[gesture])
        if gesture is Gesture.WIPE:
            self._splats_to_wipe = self.cream.splats

    def perform(self, animation: Animation) -> None:
        """For acting that one game brings."""
        self._start(animation)

    def keep_up(self, animation: Animation) -> None:
        """Like `perform`, but a kid who is doing it already carries on."""
        if self._animation is not self._suited(animation):
            self._start(animation)

    def rest(self) -> None:
        self._finish_wiping()
        self._animation = None

    def pull_face(self) -> None:
        self._faces_pulled += 1
        self._start(SILLY_ANIMATIONS[self._faces_pulled % len(SILLY_ANIMATIONS)])

    def update(self, dt: float) -> None:
        self._passing_left -= dt
        self._time += dt
        self._follow_cream(dt)
        pose = self._pose = self._next_pose(dt)
        expression = pose.expression or EXPRESSIONS[self.feeling]
        if self._face.show(expression):
            self._squash.kick(-0.06 if expression.eyes == "wide" else 0.05)
        self._squash.update(dt)
        gaze = self._gaze(pose)
        self._face.update(dt, gaze)
        if pose.hidden:
            self._hidden_until = self._time + _COMING_OUT
        self._carry(dt, pose, expression, gaze or Vector2())
        for arm, hand in zip(self._arms, (pose.left, pose.right), strict=True):
            arm.update(dt, HANGING if self.steady else hand)

    def draw(self, canvas: Canvas) -> None:
        self._soft_focus = None  # its pictures take megabytes
        self.draw_body(canvas)
        self.draw_head(canvas)

    def draw_out_of_focus(self, canvas: Canvas) -> None:
        room = scaled(self._room_about_base, self.size)
        look = self._time // _SOFT_FRAME_SECONDS
        self._soft_focus = self._soft_focus or SoftFocus()
        self._soft_focus.draw(canvas, look, self.base, room, self._draw_afresh)

    def forget_pictures(self) -> None:
        """They take a megabyte, and are painted again when needed."""
        self._head = Head(self.figure)
        self._soft_head = Head(self.figure)  # or the sharp one would be painted anew after each cut

    def _put_on_figure(self, figure: Figure) -> None:
        self.figure = figure
        self._arms = Arm(figure, -1), Arm(figure, 1)
        self.forget_pictures()

    def _draw_afresh(self, canvas: Canvas) -> None:
        self.draw_body(canvas)
        self._draw_head(canvas, self._soft_head)

    def draw_body(self, canvas: Canvas) -> None:
        at, size, zoom = self._placed(self._body_shift), self.size, self.zoom
        with canvas.clipped(self._above_table()):
            if self._pose.feet:
                draw_legs(
                    canvas, self.figure["leg"], self.base, size, zoom, self._pose.feet, self._time
                )
            arms = self._busy_arms()
            for arm in arms:
                arm.draw_sleeve(canvas, self._origin_of(arm), size, zoom)
            body = self.figure["body" if arms else "resting"]
            if self._bend_shown and zoom == 1:
                canvas.sprite(body, at, size, angle=self._bend_shown)
            else:
                canvas.lean(canvas.picture(body, size), at, self._bend_shown, zoom=zoom)

    def draw_head(self, canvas: Canvas) -> None:
        """With the hands and props, which go in front of it."""
        self._draw_head(canvas, self._head)

    def _draw_head(self, canvas: Canvas, head: Head) -> None:
        scale, face = self.size * self.zoom, self.face
        if self._body_shift.y < _OUT_OF_SIGHT:
            self._draw_head_and_hands(canvas, face, head)
        for prop in (*extras(self._face.expression, self._face.age), *self._pose.loose):
            wide, high = self.figure.proportions.skull
            at = face + Vector2(prop.x * wide, prop.y * high) * scale
            if at.y < self.base.y or not self.hidden:
                stretch = prop.stretch * self.zoom
                canvas.sprite(prop.sprite, at, self.size, stretch=stretch, angle=prop.angle)

    def draw_fist(self, canvas: Canvas, at: Point, side: int) -> None:
        """Round something in front of a steady kid. `side` is -1 on the left of the screen."""
        canvas.sprite(self.figure["hand_fist"], at, self.size, stretch=(side, 1))

    def _draw_head_and_hands(self, canvas: Canvas, face: Vector2, head: Head) -> None:
        features = self._features()
        picture = head.picture(canvas, self.size, features, self.cream)
        still = self._comfort.reduced_motion or self.steady or canvas.detail < 0.5
        squash = 0 if still else round(self._squash.value / 2, 2) * 2
        chin = face.y + (self.figure.area.bottom + _SWING) * self.size * self.zoom
        arms = self._busy_arms()
        may_sink = arms or features.worn or chin > self.base.y  # clipping is slow on a card
        with canvas.clipped(self._above_table()) if may_sink else nullcontext():
            angle, stretch = round(self._tilt - features.tilt), (1 + squash, 1 - squash)
            canvas.lean(picture, face, angle, stretch, self.zoom)
            for arm in arms:
                arm.draw_hand(canvas, self._origin_of(arm), self.size, self.zoom)

    @property
    def _bend_shown(self) -> int:
        return _BEND_STEP * round(self._bend / _BEND_STEP)

    def _origin_of(self, arm: Arm) -> Vector2:
        bend = self._bend_shown
        return self._placed(self._body_shift + arm.carried(bend) if bend else self._body_shift)

    @property
    def _table_edge(self) -> Vector2:
        """In face space. Someone tall stoops to the mask."""
        return _BASE if self.steady else _BASE + Vector2(0, self.figure.age.taller)

    @property
    def _room_about_base(self) -> FRect:
        return _ROOM.move(-_BASE).union(_ROOM.move(-self._table_edge))

    def _placed(self, point: Vector2) -> Vector2:
        return self.base + (point - self._table_edge) * self.size * self.zoom

    def _above_table(self) -> FRect:
        reach = 800 * self.size * self.zoom
        return FRect(self.base.x - reach, self.base.y - reach, 2 * reach, reach)

    def _busy_arms(self) -> tuple[Arm, ...]:
        """None while both hang, for then they are part of the resting body's drawing."""
        left, right = self._arms
        return () if left.hanging and right.hanging else self._arms

    def _suited(self, move: Animation) -> Animation:
        return move.calm if move.calm and (self._comfort.reduced_motion or self.steady) else move

    def _start(self, move: Animation) -> None:
        self._finish_wiping()
        self._animation, self._animation_time = self._suited(move), 0
        self._throws_cream = self.cream.splats > 0

    def _finish_wiping(self) -> None:
        # Cream that landed after the wipe began must not vanish with it.
        if self._splats_to_wipe == self.cream.splats:
            self.cream.wipe()
        self._splats_to_wipe = None

    def _follow_cream(self, dt: float) -> None:
        self._since_splat += dt
        if self.cream.splats > self._splats_seen:
            self._since_splat = 0
            self._squash.kick(0.1)
            self.feel(Feeling.SHOCK, _STUNNED)
        else:
            self.cream.update(dt)
        self._splats_seen = self.cream.splats

    def _next_pose(self, dt: float) -> Pose:
        self._animation_time += dt
        if self._animation_time >= WIPED_AFTER:
            self._finish_wiping()
        if self._animation and self._animation_time >= self._animation.seconds:
            self._animation = None
        if self._animation is None:
            return _AT_EASE
        pose = self._animation.pose_at(self._animation_time)
        return pose if self._throws_cream else rinsed(pose)

    def _gaze(self, pose: Pose) -> Vector2 | None:
        if pose.gaze is not None:
            return Vector2(pose.gaze)
        if self._face.expression.squint:
            return Vector2()
        if self._watching is None:
            return None
        towards = self._watching - self.upright_face
        return towards / max(towards.length(), 300 * self.size, 1)

    def _carry(self, dt: float, pose: Pose, expression: Expression, gaze: Vector2) -> None:
        """Moves the body and the head towards the pose."""
        motion = 0 if self.steady else _CALM_MOTION if self._comfort.reduced_motion else 1
        ease = min(1, 20 * dt)
        breath = wave(self._time * self.figure.character.tempo, 3)
        lean = pose.lean * gaze.x
        body = Vector2(pose.sway + 26 * lean, 2.5 * breath - pose.lift)
        if pose.bend:
            body += self._table_edge - self._table_edge.rotate(pose.bend)
        self._bend += (pose.bend * motion - self._bend) * ease
        self._body_shift = self._body_shift.lerp(body * motion, ease)
        bounce = expression.bounce * arc(self._face.beat)
        head = Vector2(14 * lean, pose.nod + 2.5 * breath - bounce)
        self._head_shift = self._head_shift.lerp(head * motion, ease)
        if not self._comfort.reduced_motion:
            shiver = max(self.tremble, expression.shiver) * wave(self._time, 0.09)
            self._head_shift.x += 15 * shiver * ease
        acted = pose.tilt + _TILT * lean
        self._held_tilt += (acted - self._held_tilt) * min(1, 4 * dt)
        self._tilt += (self._wanted_tilt(acted) - self._tilt) * ease

    def _wanted_tilt(self, acted: float) -> float:
        if self.steady or (self._comfort.reduced_motion and acted):
            return 0
        if self._upright:
            # It can only be leant, which looks ragged when still: it swings, then straightens.
            return acted - self._held_tilt
        return _nearest_tilt(acted) if acted else _TILT * self._face.side

    @property
    def _upright(self) -> bool:
        """Whether it is painted only upright. Cream, green and a photo fit no other."""
        covered = self.cream.splats or self.green or self.figure.photo
        return bool(covered) or self.size > _LARGEST_TILTED

    def _features(self) -> Features:
        features = self._face.features(creamy=self.cream.splats > 0)._replace(
            pop=self._eye_pop(),
            green=round(self.green * 4) / 4,
            tilt=0 if self._upright else _nearest_tilt(self._tilt),
            worn=self._pose.worn,
        )
        if features.pop:
            return features
        # What moves under the cream is not worth a new picture.
        return features._replace(brows=(0, 0), slant=0, gaze=(0, 0), turn=(0, 0))

    def _eye_pop(self) -> float:
        if not self.cream.splats:
            return 1
        if self.cream.splats > self._splats_seen or self._since_splat < _BURIED:
            return 0
        step = (self._since_splat - _BURIED) * 30
        return _EYE_POP[int(step)] if step < len(_EYE_POP) else 1


def _nearest_tilt(degrees: float) -> int:
    return _TILT * max(-1, min(1, round(degrees / _TILT)))
