"""A magician's stage. A rabbit's gloves shuffle the covers, two of which hide pies on springs."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.setup import FLAVOURS
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, smooth
from game.graphics.palette import INK, KID_COLOURS
from game.kit.world import Depth
from game.modes.rush.games.cloche.rules import (
    COVERS,
    LIGHT_ROUNDS,
    SHOW_TICKS,
    Cloche,
    Move,
    Stage,
    Trick,
)
from game.modes.rush.games.cloche.sounds import ClocheEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

TABLE, COVER_PITCH = Vector2(WIDTH / 2, 500), 384  # where the middle cover stands
COVER_HEIGHT = 196  # with its knob
RABBIT = Vector2(1680, 350)  # the middle of his face

_LARGEST_KID = 0.48
_GLOVES_AT_REST = RABBIT + Vector2(-96, 150), RABBIT + Vector2(96, 150)
_GLOVE_SPEED = 7000  # in a second: faster than any cover
_LIFT, _LIFT_TICKS = 178, 5
_SWERVE, _FEINT_REACH, _DASH_HOP = 56, 0.36, 26
_PIE_ON_SPRING, _SPRING_STRETCH = Vector2(0, -82), 1.6
_TOKENS_DROP, _TOKENS_ROOM, _TOKEN_PITCH, _TOKEN_RADIUS = 84, 330, 84, 37
_TOKEN_STAGGER = 22  # up and down in turn, where they would not fit side by side
_TOKEN_SECONDS, _CARRIED_SECONDS = 0.16, 0.35
_TOKEN_STAR, _STAR_SIZE, _FRUIT_SIZE = Vector2(-22, 26), 0.34, 0.44
_BADGES = Vector2(-48, -22), Vector2(24, -22)  # by act, from a kid's base
_FINGERTIP = Vector2(210, -120)  # from the face, at size 1
_POINTING = Animation(lambda time: Pose(right=HandPose(200, 30, "point", 6), lift=14), 0.7)

_HINT_TABLE, _HINT_PITCH, _HINT_SIZE = Vector2(0, 120), 182, 0.56
_HINT_TICK, _HINT_POINTER_SIZE = Vector2(150, -70), 0.7
_HINT_SWAP = Move(Trick.SWAP, (1, 0, 2), 0)
_HINT_COVERED, _HINT_SWAPPED = (0.35, 0.48), (0.5, 0.88)  # from and until
_HINT_LIT, _HINT_LIFTED = (1.0, 1.12), (1.25, 1.4)


class ClocheSkit(Skit[Cloche]):
    hint_presses = ((1.2, 1.5),)

    def __init__(self, cue: Cue[Cloche]) -> None:
        super().__init__(cue)
        self.stand_in_row(COUNTER, _LARGEST_KID)
        world = self.world
        self._token_ways = [world.tween(1) for _player in self.players]
        self._token_starts = [kid.face for kid in self.kids]
        self._carried: set[int] = set()
        self._finale, self._springs = world.tween(self.view.stage is Stage.OVER), world.spring()
        self._sprung: set[int] = set()  # places whose pie has flown
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
            kid.look_at(_place(self.view.cake or 0))
        self._gloves = list(_GLOVES_AT_REST)
        world.each_step(self._move_gloves)
        world.add(self._draw_act, Depth.BACK)
        world.add(self._draw_tokens, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        lift = 1 - progress(time, *_HINT_COVERED) + progress(time, *_HINT_LIFTED)
        canvas.sprite("rush/cloche/hint_table", _HINT_TABLE)
        if _HINT_SWAPPED[1] <= time < _HINT_LIFTED[0]:
            lit = _HINT_TABLE + Vector2(_HINT_PITCH * (progress(time, *_HINT_LIT) - 1), 0)
            canvas.sprite("rush/cloche/edge_beam", lit, _HINT_SIZE)
            canvas.sprite("rush/cloche/pointer", lit, _HINT_POINTER_SIZE)
        for place, offset in _offsets(_HINT_SWAP, progress(time, *_HINT_SWAPPED, float)):
            at = _HINT_TABLE + Vector2(_HINT_PITCH * offset.x, _HINT_SIZE * offset.y)
            canvas.sprite("rush/cloche/platter", at, _HINT_SIZE)
            if not place:
                canvas.sprite("rush/cloche/cake", at, _HINT_SIZE)
                at.y -= _LIFT * _HINT_SIZE * lift
            canvas.sprite("rush/cloche/cover", at, _HINT_SIZE)
            if not place and time < _HINT_SWAPPED[1]:
                canvas.sprite("rush/cloche/glove", at - (0, COVER_HEIGHT * _HINT_SIZE), _HINT_SIZE)
        if time >= _HINT_LIFTED[0]:
            canvas.sprite("icon/yes", _HINT_TICK)

    @property
    def time_left(self) -> float | None:
        view = self.view
        longest = LIGHT_ROUNDS * view.light.round_ticks
        return 1 - view.age / longest if view.stage is Stage.CHOOSE else None

    def on_press(self, player: int) -> None:
        lit = _place(self.view.light.choice_at(self.view.ticks))
        self.kids[player].look_at(lit)
        self.kids[player].perform(_POINTING)
        self.sound(Effect.POP, player)
        self.rumble(player)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        for player, (was, now) in enumerate(zip(before.guests, view.guests, strict=True)):
            if now.cover not in (was.cover, None):
                self._move_token(player, was.cover, now.balloons < was.balloons)
        if view.stage is Stage.CHOOSE:
            if view.age % view.light.dwell == 0:
                self.sound(Effect.TICK)
        elif view.move and not view.age:
            self._begin_move(view.move)
        elif view.stage is Stage.SHOW and not view.age:
            wrong = [each for each in self.players if not view.guests[each].outcomes[-1].cake]
            self.world.play(self._serve(wrong))

    def punchline(self, prizes: Prizes) -> Script:
        self._finale.to(1, self.world.glide(0.18), ease_out)
        yield from self._serve(getting(Prize.PIE, prizes))

    def _begin_move(self, move: Move) -> None:
        self.sound(ClocheEffect.SCURRY if move.trick is Trick.DASH else ClocheEffect.SLIDE)
        if not self.view.moves_made:
            self.sound(ClocheEffect.CLANG)
            self._sprung.clear()
        for kid in self.kids:
            kid.feel(Feeling.SHOCK if move.trick is Trick.DASH else Feeling.DETERMINED)
            kid.look_at(_place(move.end_of(self.view.moves_made % COVERS)))

    def _move_token(self, player: int, left: int | None, by_balloon: bool) -> None:
        kid = self.kids[player]
        start = (
            kid.face + _FINGERTIP * kid.size if left is None else self._token_place(player, left)
        )
        self._token_starts[player] = start
        self._token_ways[player].set(0)
        self._token_ways[player].to(1, _CARRIED_SECONDS if by_balloon else _TOKEN_SECONDS)
        (self._carried.add if by_balloon else self._carried.discard)(player)
        kid.feel(Feeling.HOPEFUL)

    def _serve(self, wrong: list[int]) -> Script:
        """Each pie flies from the cover that was chosen. The rabbit throws at the others."""
        covers = [guest.cover for guest in self.view.guests]
        self.sound(ClocheEffect.TADA)
        for player, kid in enumerate(self.kids):
            kid.rest()
            kid.feel(Feeling.DREAD if player in wrong else Feeling.TRIUMPH)
        if len(wrong) < len(self.kids):
            self.babble(min(set(self.players) - set(wrong)), Mood.YUM)
        yield 0.35
        if wrong:
            self.sound(ClocheEffect.SPRING)
            self._springs.kick(0.5)
        starts = [RABBIT if cover is None else _place(cover) + _PIE_ON_SPRING for cover in covers]
        self._sprung = {cover for each in wrong if (cover := covers[each]) is not None}
        yield from self.throw_pies(wrong, starts.__getitem__)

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
        return "laughing" if self._sprung else "proud"

    def _draw_act(self, canvas: Canvas) -> None:
        view, move = self.view, self.view.move
        if view.stage is Stage.CHOOSE:
            canvas.sprite("rush/cloche/edge_beam", self._lit)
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
        if view.stage is Stage.CHOOSE:
            pointer = "pointer" if view.rounds_done else "pointer_with_star"
            canvas.sprite(f"rush/cloche/{pointer}", self._lit)

    @property
    def _lit(self) -> Vector2:
        """It does not go round again if the covers are about to lift."""
        view, light = self.view, self.view.light
        rounds = view.rounds_done + 1 if view.all_have_chosen else LIGHT_ROUNDS
        return _place(light.place_at(light.since + min(self._age, rounds * light.round_ticks - 1)))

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
        elif place in self._sprung:
            stretch = round(_SPRING_STRETCH + self._springs.value, 1)
            canvas.sprite("rush/cloche/spring", at, stretch=(1, stretch))
        else:
            canvas.sprite("rush/cloche/spring", at)
            canvas.sprite("rush/cloche/pie", at + _PIE_ON_SPRING)

    def _token_place(self, player: int, cover: int) -> Vector2:
        count = len(self.kids)
        pitch = min(_TOKEN_PITCH, _TOKENS_ROOM / count)
        stagger = _TOKEN_STAGGER * (-1) ** player * (pitch < 2 * _TOKEN_RADIUS)
        return _place(cover) + Vector2(pitch * (player - (count - 1) / 2), _TOKENS_DROP + stagger)

    def _draw_tokens(self, canvas: Canvas) -> None:
        for player, (guest, kid) in enumerate(zip(self.view.guests, self.kids, strict=True)):
            for outcome, offset in zip(guest.outcomes, _BADGES, strict=False):
                badge = "star" if outcome.star else "cake" if outcome.cake else "miss"
                canvas.sprite(f"rush/cloche/worn_{badge}", kid.base + offset)
            if guest.cover is None:
                continue
            way, is_carried = self._token_ways[player].value, player in self._carried
            at = self._token_starts[player].lerp(self._token_place(player, guest.cover), way)
            if balloons := max(guest.balloons, is_carried):
                at.y -= _TOKENS_DROP * arc(way) * is_carried
                canvas.sprite(f"rush/shared/balloons_{balloons}", at - (0, _TOKEN_RADIUS / 2))
            canvas.disc(INK, at, _TOKEN_RADIUS)
            canvas.disc(KID_COLOURS[kid.id], at, _TOKEN_RADIUS - 4)
            canvas.sprite(f"fruit/{FLAVOURS[kid.id]}", at, _FRUIT_SIZE)
            if guest.early and self.view.cake in (None, guest.cover):
                canvas.sprite("icon/star", at + _TOKEN_STAR, _STAR_SIZE)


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
