"""A magician's stage. A rabbit's gloves shuffle the covers, two of which hide pies on springs."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, smooth
from game.kit.world import Depth
from game.modes.rush.games.cloche.rules import (
    ACTS,
    CHOOSE_TICKS,
    COVERS,
    SHOW_TICKS,
    Cloche,
    Move,
    Outcome,
    Stage,
    Trick,
)
from game.modes.rush.games.cloche.sounds import ClocheEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture, draw_portrait
from game.ui.layout import spread
from game.ui.preview import progress

TABLE, COVER_PITCH = Vector2(WIDTH / 2, 420), 384  # where the middle cover stands
COVER_HEIGHT = 196  # with its knob
RABBIT = Vector2(1680, 330)  # the middle of his face
BOOTH = FRect(-176, 54, 352, 150)  # for the faces, from where a cover stands
RAIL = 884  # behind which the kids sit

_KID_SIZES = 0.44, 0.39  # under one row of faces, and under two
_GLOVES_AT_REST = RABBIT + Vector2(-96, 150), RABBIT + Vector2(96, 150)
_GLOVE_SPEED = 7000  # in a second: faster than any cover
_LIFT, _LIFT_TICKS = 160, 5
_SWERVE, _FEINT_REACH, _DASH_HOP = 40, 0.36, 26
_PIE_ON_SPRING, _SPRING_STRETCH = Vector2(0, -82), 1.6
_FACE_SIZES = 0.3, 0.3, 0.28, 0.24, 0.21, 0.21, 0.2, 0.2  # by how many play
_FACE_WIDTH, _FACES_TO_A_ROW, _FACE_ROWS_APART = 400, 4, 76  # the first for a face of size 1
_FACE_SINK = Vector2(0, 50)  # likewise: there is more hair above a face than chin below
_FACE_SPEED = 4200  # in a second
_BADGE_PITCH, _BADGE_DROP = 72, 4
_BADGES_TO_A_COLUMN = 4.2  # in a crowd they overlap, to stand clear of the neighbours'
_COUNTDOWN_TICKS = 12  # between its beats

_HINT_TABLE, _HINT_PITCH, _HINT_SIZE = Vector2(0, 26), 182, 0.56
_HINT_FACE_DROP, _HINT_TICK, _HINT_LIFT = 74, Vector2(100, 96), 62
_HINT_SWAP = Move(Trick.SWAP, (1, 0, 2), 0)
_HINT_COVERED, _HINT_SWAPPED = (0.15, 0.3), (0.3, 0.75)  # from and until
_HINT_HOPPED, _HINT_LIFTED = (0.85, 1.1), (1.15, 1.3)


class ClocheSkit(Skit[Cloche]):
    hint_presses = ((0.82, 1.15),)
    cream_lands = RAIL + 50, 1070

    def __init__(self, cue: Cue[Cloche]) -> None:
        super().__init__(cue)
        self.stand_in_row(RAIL, _KID_SIZES[len(self.kids) > _FACES_TO_A_ROW])
        world = self.world
        self._face_size = _FACE_SIZES[len(self.kids) - 1]
        self._faces = self._face_places()
        self._finale, self._springs = world.tween(self.view.stage is Stage.OVER), world.spring()
        self._have_sprung = False  # the pies
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(_place(self.view.cake or 0))
        self._gloves = list(_GLOVES_AT_REST)
        world.each_step(self._move_gloves)
        world.each_step(self._move_faces)
        world.add(self._draw_act, Depth.BACK)
        world.add(self._draw_faces, Depth.BACK)
        world.add(self._draw_badges, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        """The cake's cover is of glass. A tap sends a face after it."""
        lift = 1 - progress(time, *_HINT_COVERED) + progress(time, *_HINT_LIFTED)
        canvas.sprite("rush/cloche/hint_table", _HINT_TABLE)
        for place, offset in _offsets(_HINT_SWAP, progress(time, *_HINT_SWAPPED, float)):
            at = _HINT_TABLE + Vector2(_HINT_PITCH * offset.x, _HINT_SIZE * offset.y)
            canvas.sprite("rush/cloche/platter", at, _HINT_SIZE)
            if place:
                canvas.sprite("rush/cloche/cover", at, _HINT_SIZE)
            else:
                canvas.sprite("rush/cloche/cake", at, _HINT_SIZE)
                canvas.sprite("rush/cloche/hint_glass", at - (0, _HINT_LIFT * lift), _HINT_SIZE)
        hop = progress(time, *_HINT_HOPPED)
        face = Vector2(_HINT_PITCH * (hop - 1), _HINT_FACE_DROP - _HINT_LIFT / 2 * arc(hop))
        canvas.sprite("rush/cloche/hint_face", _HINT_TABLE + face)
        if time >= _HINT_LIFTED[0]:
            canvas.sprite("icon/yes", _HINT_TICK, 0.9)

    @property
    def time_left(self) -> float | None:
        return 1 - self.view.age / CHOOSE_TICKS if self.view.stage is Stage.CHOOSE else None

    def on_press(self, player: int) -> None:
        self.kids[player].look_at(_place(self.view.guests[player].next_place))
        self.kids[player].act(Gesture.HOP)
        self.sound(Effect.POP, player)
        self.rumble(player)

    def on_tick(self) -> None:
        view = self.view
        if view.stage is Stage.CHOOSE and view.age % _COUNTDOWN_TICKS == 0:
            self.sound(Effect.TICK, step=view.age // _COUNTDOWN_TICKS)
        elif view.move and not view.age:
            self._begin_move(view.move)
        elif view.is_serving and not view.age:
            self._serve()

    def punchline(self, prizes: Prizes) -> Script:
        """The pies leave their springs for those who missed most."""
        self._finale.to(1, self.world.glide(0.18), ease_out)
        yield 0.4
        losers = getting(Prize.PIE, prizes)
        pies = [_place(place) for place in range(COVERS) if place != self.view.cake]
        if losers:
            self._have_sprung = True
            self.sound(ClocheEffect.SPRING)
            self._springs.kick(0.5)
        yield from self.throw_pies(
            losers,
            lambda player: min(pies, key=self.kids[player].face.distance_to) + _PIE_ON_SPRING,
        )

    def _begin_move(self, move: Move) -> None:
        self.sound(ClocheEffect.SCURRY if move.trick is Trick.DASH else ClocheEffect.SLIDE)
        if not self.view.moves_made:
            self.sound(Effect.CLANG)
        for kid in self.kids:
            kid.feel(Feeling.SHOCK if move.trick is Trick.DASH else Feeling.DETERMINED)
            kid.look_at(_place(move.end_of(self.view.moves_made % COVERS)))

    def _serve(self) -> None:
        self.sound(ClocheEffect.TADA)
        found = [guest.outcomes[-1] is Outcome.CAKE for guest in self.view.guests]
        for kid, has_found in zip(self.kids, found, strict=True):
            kid.rest()
            kid.feel(Feeling.TRIUMPH if has_found else Feeling.DREAD)
        if any(found):
            self.babble(found.index(True), Mood.YUM)

    def _face_places(self) -> dict[int, Vector2]:
        """By player. Those at one cover stand together in its booth, in one row or two."""
        places: dict[int, Vector2] = {}
        pitch = min(
            _FACE_WIDTH * self._face_size, BOOTH.width / min(_FACES_TO_A_ROW, len(self.kids))
        )
        for place in range(COVERS):
            here = [each for each in self.players if self.view.guests[each].place == place]
            rows = [here[:_FACES_TO_A_ROW], here[_FACES_TO_A_ROW:]]
            middle = _place(place) + BOOTH.center
            if rows[1]:
                middle.y -= _FACE_ROWS_APART / 2
            for row in rows:
                places.update(zip(row, spread(middle, len(row), pitch), strict=True))
                middle.y += _FACE_ROWS_APART
        return places

    def _move_faces(self, dt: float) -> None:
        """Each first sets off from its owner."""
        self._faces = {
            player: self._faces.get(player, self.kids[player].face).move_towards(
                to, _FACE_SPEED * dt
            )
            for player, to in self._face_places().items()
        }

    def _move_gloves(self, dt: float) -> None:
        """They go for the knobs of the first two covers that move."""
        move, knobs = self.view.move, list(_GLOVES_AT_REST)
        if move and move.trick is not Trick.DASH:
            offsets = dict(_offsets(move, self._age / move.ticks))
            moving = [place for place, end in enumerate(move.towards) if end != place]
            knobs = [_on_table(offsets[place]) - (0, COVER_HEIGHT) for place in moving]
        pairs = zip(self._gloves, knobs, strict=False)
        self._gloves = [at.move_towards(knob, _GLOVE_SPEED * dt) for at, knob in pairs]

    @property
    def _age(self) -> float:
        return self.view.age + self.between * (self.view.ticks > 0)

    @property
    def _lifted(self) -> float:
        """From 0 to 1, while the cake is shown."""
        view = self.view
        if view.stage is not Stage.SHOW:
            return self._finale.value
        risen = progress(self._age, 0, _LIFT_TICKS, ease_out) if view.act else 1
        last = SHOW_TICKS[view.act]
        return risen - progress(self._age, last - _LIFT_TICKS, last, ease_in)

    @property
    def _rabbit_face(self) -> str:
        view = self.view
        if view.move:
            return "shocked" if view.move.trick is Trick.DASH else "sly"
        if view.stage is Stage.CHOOSE:
            return "innocent"
        return "laughing" if self._have_sprung else "proud"

    def _draw_act(self, canvas: Canvas) -> None:
        view, move = self.view, self.view.move
        if view.is_serving and view.cake is not None:
            canvas.sprite("rush/cloche/edge_beam", _place(view.cake))
        bob = Vector2(0, 4 * self.world.wave(1.4))
        canvas.sprite(f"rush/cloche/edge_rabbit_{self._rabbit_face}", RABBIT + bob)
        if move and move.trick is Trick.DASH:
            self._draw_dash(canvas, move, self._age / move.ticks)
        elif move:
            self._draw_shuffle(canvas, move, self._age / move.ticks)
        else:
            self._draw_standing(canvas)
        for glove in self._gloves:
            canvas.sprite("rush/cloche/glove", glove)

    def _draw_standing(self, canvas: Canvas) -> None:
        lifted = self._lifted
        for place in range(COVERS):
            at = _place(place)
            canvas.sprite("rush/cloche/platter", at)
            if lifted:
                self._draw_dish(canvas, place, at)
            canvas.sprite("rush/cloche/cover", at - (0, _LIFT * lifted))

    def _draw_shuffle(self, canvas: Canvas, move: Move, along: float) -> None:
        for _start, offset in _offsets(move, along):
            at = _on_table(offset)
            canvas.sprite("rush/cloche/platter", at)
            canvas.sprite("rush/cloche/cover", at)

    def _draw_dash(self, canvas: Canvas, move: Move, along: float) -> None:
        lift = _LIFT * min(1, 3 * arc(along))
        for place in range(COVERS):
            canvas.sprite("rush/cloche/platter", _place(place))
        runners = [each for each in _offsets(move, along) if move.towards[each[0]] != each[0]]
        for place, offset in runners:
            at = TABLE + Vector2(COVER_PITCH * offset.x, -_DASH_HOP * arc(2 * along % 1))
            if place == self.view.cake:
                canvas.sprite("rush/cloche/running_cake", at)
            else:
                self._draw_dish(canvas, place, at)
        for place in range(COVERS):
            at = _place(place) - (0, lift * (move.towards[place] != place))
            canvas.sprite("rush/cloche/cover", at)

    def _draw_dish(self, canvas: Canvas, place: int, at: Vector2) -> None:
        if place == self.view.cake:
            canvas.sprite("rush/cloche/cake", at)
        elif self._have_sprung:
            stretch = round(_SPRING_STRETCH + self._springs.value, 1)
            canvas.sprite("rush/cloche/spring", at, stretch=(1, stretch))
        else:
            canvas.sprite("rush/cloche/spring", at)
            canvas.sprite("rush/cloche/pie", at + _PIE_ON_SPRING)

    def _draw_faces(self, canvas: Canvas) -> None:
        for player, at in self._faces.items():
            draw_portrait(
                canvas, self.kids[player].player, at + _FACE_SINK * self._face_size, self._face_size
            )

    def _draw_badges(self, canvas: Canvas) -> None:
        pitch = min(_BADGE_PITCH, self.column_width / _BADGES_TO_A_COLUMN)
        for guest, kid in zip(self.view.guests, self.kids, strict=True):
            slots = spread((kid.base.x, RAIL + _BADGE_DROP), ACTS, pitch)
            for outcome, at in zip(guest.outcomes, slots, strict=False):
                canvas.sprite(f"rush/cloche/worn_{outcome}", at)


def _place(place: float) -> Vector2:
    return TABLE + Vector2(COVER_PITCH * (place - 1), 0)


def _on_table(offset: Vector2) -> Vector2:
    return TABLE + Vector2(COVER_PITCH * offset.x, offset.y)


def _offsets(move: Move, along: float) -> list[tuple[int, Vector2]]:
    """Each cover's first place, and where it is now: in places from the middle, and units down.

    Those that go right pass in front of those that go left, and come later in the list.
    """
    way = _FEINT_REACH * arc(along) if move.trick is Trick.FEINT else smooth(along)
    offsets = []
    for place, end in enumerate(move.towards):
        side = (end > place) - (end < place)
        offsets.append((place, Vector2(place + (end - place) * way - 1, side * _SWERVE * arc(way))))
    return sorted(offsets, key=lambda each: each[1].y)
