"""The end of a round: the hand rears back, and slaps its way along the losing side."""

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_out, overshoot
from game.kit import onlookers
from game.kit.world import World
from game.modes.showdown.hand import CreamHand
from game.modes.showdown.team import Team
from game.props.kid import Feeling, Kid
from game.props.toy.rays import draw_rays

_FIRST_HOLD, _LATER_HOLD = 0.12, 0.06  # seconds that the picture stops at a face


class Slap:
    """Played a second time, it throws the very same cream."""

    def __init__(self, world: World, hand: CreamHand, losers: Team, winners: Team) -> None:
        self._world, self._context, self._hand = world, world.context, hand
        self._losers, self._winners = losers, winners
        self._seeds: dict[int, int] = {}  # by seat
        self._struck: Kid | None = None

    def play(self) -> Script:
        """Ends as the hand comes away, with everyone still in shock."""
        context, hand, outwards = self._context, self._hand, self._losers.outwards
        context.spray.bystanders = self._winners.kids
        self._winners.relax(Feeling.HOPEFUL)
        self._losers.relax(Feeling.SHOCK)
        hand.strain = 0
        context.audio.play(Effect.CREAK, pan=0.5 * outwards)
        yield hand.reach((-outwards * 130, -40), 0.3, ease_out)
        context.audio.play(Effect.LAUNCH, pan=0.5 * outwards)
        for seat, kid in zip(self._losers.seats, self._losers.kids, strict=True):
            yield hand.strike(kid.face, outwards, 0.12 if hand.loaded else 0.08)
            self._hit(seat, kid)
            yield 0.05
            self._struck = None
        hand.reach((0, 0), 0.45, overshoot)
        self._winners.relax(Feeling.SHOCK)
        onlookers.look_at(self._winners.kids, self._losers.kids[0].face)
        context.audio.babble(self._losers.kids[0].id, Mood.SHOCK)
        yield 0.15
        hand.slapping = 0

    def again(self) -> Script:
        self._hand.loaded = True
        self._losers.relax(Feeling.DREAD)
        self._winners.relax(Feeling.HOPEFUL)
        for kid in self._losers.kids:
            kid.cream.undo()
            kid.look_at(self._hand.cream)
        yield 0.15
        yield from self.play()
        self._winners.relax(Feeling.LAUGH)

    def draw(self, canvas: Canvas) -> None:
        if self._struck and not self._world.calm:
            draw_rays(canvas, self._struck.face, self._struck.size)

    def _hit(self, seat: int, kid: Kid) -> None:
        hand = self._hand
        hold = _FIRST_HOLD if hand.loaded else _LATER_HOLD
        kid.feel(Feeling.LAUGH)
        self._seeds[seat] = self._world.splat([seat], self._seeds.get(seat), hand.topping, hold)
        hand.loaded, self._struck = False, kid
