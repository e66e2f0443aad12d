"""Plays each step out on screen. A script yields the seconds to wait, and never makes a move."""

from pygame import Vector2

from game.audio.output import Effect
from game.engine.by_seat import places_by
from game.engine.rules import Splat, Step
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, overshoot
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.flight import Flier
from game.kit.lineup import Lineup
from game.kit.show import Show
from game.kit.world import Depth
from game.props.kid import Feeling, Gesture
from tools.template.rules import Popped, RoundEnded, View

_DISH = Vector2(960, 990)  # in front of the plates and prompts, on the 1920x1080 stage
_CHERRY_AT = _DISH - (0, 44)
_LID_AWAY = Vector2(250, -10)
_CHERRY = Flier("template/cherry", seconds=0.5, size=0.6, rise=160)
_PIE = Flier("cream/dollop", seconds=0.25, size=0.5, rise=80, turn=90, sponge_size=0.5)


class TemplateShow(Show[View]):
    def __init__(self, context: ShowContext, view: View) -> None:
        """`view` may be from the middle of a match that is being continued."""
        super().__init__(context, view)
        self._scoreboard = Lineup(self.world, self.can_move, view.scores).scoreboard
        self._lid_off = self.world.tween(0 if view.popped_at is None else 1)
        self.world.add(self._draw_dish, Depth.FRONT)

    def opening(self, fresh: bool) -> Script:
        for kid in self.kids:
            kid.look_at(_DISH)
            kid.feel(Feeling.HOPEFUL)
        yield from self.world.countdown.run()

    def resumption(self) -> Script:
        """After a pause, hands need time to find their buttons."""
        return self.world.countdown.run()

    def perform(self, step: Step[View]) -> Script:
        """The clock runs on meanwhile, so the view moves on before any wait."""
        self.view = step.after
        if step.move.seat in range(len(self.kids)):
            self.kids[step.move.seat].act(Gesture.HOP)  # a press shows in its own frame
        if any(isinstance(event, Popped) for event in step.events):
            self.context.audio.play(Effect.POP)
            self._lid_off.to(1, self.world.glide(0.12), overshoot)
        for event in step.events:
            match event:
                case Splat(victims):
                    yield from self._throw_pies(victims)
                case RoundEnded(winners):
                    yield from self._award(winners)
        if step.after.over:
            yield from celebrate(self.context, places_by(step.after.scores)[0])

    def _throw_pies(self, victims: tuple[int, ...]) -> Script:
        self.context.audio.play(Effect.LAUNCH)
        yield max(self.world.fly(_PIE, _DISH, self.kids[seat].face) for seat in victims)
        self.world.splat(victims)

    def _award(self, winners: tuple[int, ...]) -> Script:
        self.context.audio.play(Effect.POINT if winners else Effect.NOPE)
        self._lid_off.to(0, self.world.glide(0.4))
        for seat in winners:
            self.kids[seat].feel(Feeling.TRIUMPH, seconds=1)
            self._scoreboard.award(seat, 1, _CHERRY_AT, _CHERRY)
        yield _CHERRY.seconds

    def _draw_dish(self, canvas: Canvas) -> None:
        canvas.sprite("template/dish", _DISH)
        if self.view.popped_at is not None:
            canvas.sprite("template/cherry", _CHERRY_AT)
        canvas.sprite("template/lid", _DISH + _LID_AWAY * self._lid_off.value)
