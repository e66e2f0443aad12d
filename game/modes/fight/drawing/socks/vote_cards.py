"""The three treats that the team chooses from between waves, and who wants which."""

from pygame import Vector2

from game.engine.rules import Step
from game.engine.setup import FLAVOURS
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import ease_out, smooth
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS, PAPER
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth, World
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.drawing.socks.treat_demos import draw_demo
from game.modes.fight.play import events, voting
from game.modes.fight.play.state import FightView, Treat, Vote
from game.modes.fight.play.treats import with_treat
from game.modes.fight.rules import TICK_SECONDS
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling
from game.ui.bar import draw_bar
from game.ui.layout import centred

_CARD, _CARD_STEP, _CARD_Y = (440, 460), 520, 530
_FRAME = (512, 528)  # round the one that is lit
_BULBS = [("siege/bulb", x, y) for x in (-236, 236) for y in range(-180, 181, 60)]
_TIME = centred((16, -244), (380, 34))  # on that frame, where everybody is looking
# From the middle of a card.
_TREAT, _DEMO, _LOST = Vector2(0, -142), Vector2(0, 44), Vector2(152, -168)
_FRUIT_Y, _FRUIT_STEP, _FRUIT_ROOM = 184, 84, 400
_POINTER_Y, _TOKEN_Y = 254, 330
_TOKEN, _TOKENS_ACROSS = (120, 124), 4
_RISING_TICKS = 10  # the last of those in which no press counts
_WINNER_SECONDS, _FLIGHT_SECONDS = 0.45, 0.5


class VoteCards:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        # Bots have a say only when no person plays.
        self._voters = picture.view.terms.people or range(len(picture.view.stools))
        self._jolts = [world.spring() for _seat in picture.view.stools]
        self._winner: tuple[Treat, int, float] | None = None  # with its place, and until when
        world.add(self._draw, Depth.HUD)

    def show(self, step: Step[FightView]) -> None:
        before, after = step.before, step.after
        if not before.vote:
            return
        if after.vote and voting.lit(after.vote, after.ticks) != voting.lit(
            before.vote, before.ticks
        ):
            self._context.audio.play(FightEffect.VOTE_LIGHT)
        for event in step.events:
            match event:
                case events.Voted(seat, pick) if seat in self._voters:
                    self._jolts[seat].kick(-26)
                    self._picture.sound(FightEffect.VOTE, _middle(pick))
                    self._context.rumble(seat, 0.4, 0.08)
                case events.TreatChosen(treat):
                    self._hand_out(treat, before.vote.offer.index(treat))

    def _hand_out(self, treat: Treat, place: int) -> None:
        self._winner = treat, place, self._context.time + _WINNER_SECONDS
        self._context.audio.play(FightEffect.TREAT_CHOSEN)
        flier = Flier(
            f"fight/treat_{treat}", _FLIGHT_SECONDS, 1, 90, smooth, stretches=SHRINKS_AWAY
        )
        for fighter in self._picture.fighters:
            start = _middle(place) + _TREAT
            self._world.fly(flier, start, fighter.middle, delay=_WINNER_SECONDS, depth=Depth.HUD)
            fighter.kid.feel(Feeling.LAUGH, 1.2)

    def _draw(self, canvas: Canvas) -> None:
        view = self._picture.view
        if view.vote and not view.over:
            self._draw_vote(canvas, view, view.vote)
        elif self._winner and self._context.time < self._winner[2]:
            treat, place, _until = self._winner
            self._draw_card(canvas, treat, _middle(place), lit=True)
            canvas.sprite("icon/yes", _middle(place) + Vector2(0, _FRUIT_Y), 0.8)

    def _draw_vote(self, canvas: Canvas, view: FightView, vote: Vote) -> None:
        """The cards come late, so that the last Sock is seen to fall."""
        early = max(0, vote.opened + voting.DEAF_TICKS - self._picture.ticks) / _RISING_TICKS
        if early >= 1:
            return
        below = 0 if self._world.calm else (1 - ease_out(1 - early)) * HEIGHT
        light = voting.lit(vote, view.ticks)
        for place, treat in enumerate(vote.offer):
            at = _middle(place) + Vector2(0, below)
            self._draw_card(canvas, treat, at, place == light)
            _draw_loss(canvas, view.pitchers[0].kept, treat, at + _LOST)
            self._draw_fruit(
                canvas, [seat for seat in self._voters if vote.picks[seat] == place], at
            )
            self._draw_pointers(canvas, self._pointing_at(view, vote, place), at)
        if light is not None:
            left = (vote.closes - self._picture.ticks) / (voting.VOTE_TICKS - voting.DEAF_TICKS)
            bar = _TIME.move(_middle(light))
            draw_bar(canvas, bar, min(1, left), PAPER)
            canvas.sprite("icon/timer", bar.midleft, 0.6)

    def _draw_card(self, canvas: Canvas, treat: Treat, at: Vector2, lit: bool) -> None:
        if lit:
            canvas.panel(centred(at, _FRAME), GOLD, INK, radius=56)
            canvas.sprites(_BULBS, at)
        canvas.panel(centred(at, _CARD), PAPER if lit else DUSK, radius=36)
        canvas.sprite(f"fight/treat_{treat}", at + _TREAT, 1.15)
        with canvas.shifted(at + _DEMO):
            seconds = self._picture.ticks * TICK_SECONDS
            draw_demo(canvas, treat, seconds, self._context.settings.sponge)

    def _draw_fruit(self, canvas: Canvas, seats: list[int], card: Vector2) -> None:
        step = min(_FRUIT_STEP, _FRUIT_ROOM / max(1, len(seats)))
        for place, seat in enumerate(seats):
            x = step * (place - (len(seats) - 1) / 2)
            at = card + Vector2(x, _FRUIT_Y + self._jolts[seat].value)
            canvas.sprite(f"fruit/{FLAVOURS[self._context.kids[seat].id]}", at, 0.62)

    def _pointing_at(self, view: FightView, vote: Vote, place: int) -> list[int]:
        """People who have still to vote, or whose stick may be changing their mind."""
        return [
            seat
            for seat in view.terms.people
            if voting.pointed_at(view, seat) == place
            and (
                vote.picks[seat] is None or (view.drivers[seat].steer and vote.picks[seat] != place)
            )
        ]

    def _draw_pointers(self, canvas: Canvas, seats: list[int], card: Vector2) -> None:
        """Each one's fruit and button, under the card that a press would vote for."""
        if seats:
            canvas.sprite("icon/up", card + Vector2(0, _POINTER_Y), 0.6)
        for place, seat in enumerate(seats):
            row, column = divmod(place, _TOKENS_ACROSS)
            across = min(_TOKENS_ACROSS, len(seats) - row * _TOKENS_ACROSS)
            at = card + Vector2(_TOKEN[0] * (column - (across - 1) / 2), _TOKEN_Y + _TOKEN[1] * row)
            kid = self._context.kids[seat].id
            canvas.panel(centred(at, _TOKEN), KID_COLOURS[kid], INK, radius=22, rim=4)
            canvas.sprite(f"fruit/{FLAVOURS[kid]}", at - (0, 29), 0.42)
            self._context.prompt(canvas, seat, at + Vector2(0, 24), 0.55)


def _middle(place: int) -> Vector2:
    return Vector2(WIDTH / 2 + _CARD_STEP * (place - (voting.OFFERED - 1) / 2), _CARD_Y)


def _draw_loss(canvas: Canvas, kept: tuple[Treat, ...], treat: Treat, at: Vector2) -> None:
    """The treat that this one would push out, crossed through."""
    for lost in set(kept) - set(with_treat(kept, treat)):
        canvas.sprite(f"fight/treat_{lost}", at, 0.55)
        canvas.sprite("icon/no", at + Vector2(26, 42), 0.42)
