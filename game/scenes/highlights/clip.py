"""A highlight as a few seconds of film: close, slow, and without the game's own HUD."""

from collections.abc import Generator

from game.engine.highlights import Highlight
from game.graphics.camera import Camera, Shot
from game.graphics.canvas import Canvas
from game.kit.presenter import Presenter
from game.props.kid import Feeling
from game.scenes.highlights.planning import STRIDE, Plan, make_plan, set_up, stride
from game.scenes.highlights.signs import draw_reason
from game.scenes.services import Services

_SLOW_FROM, _SLOW_UNTIL = -0.4, 0.6  # seconds of play from the climax
_SLOW, _EASY = 0.35, 0.75  # rates of play, in that span and outside it


class Clip:
    def __init__(self, highlight: Highlight, plan: Plan, presenter: Presenter) -> None:
        """The presenter has been played up to the plan's start."""
        self.presenter = presenter
        self._highlight, self._plan = highlight, plan
        self._time = plan.start
        self.camera = Camera(calm=lambda: True)  # it only cuts, and the show cannot move it
        self.camera.start_on(plan.shot)

    @property
    def over(self) -> bool:
        return self._time >= self._plan.end

    @property
    def seconds(self) -> float:
        """How long all of it takes to watch."""
        plan = self._plan
        slow = plan.climax + _SLOW_UNTIL - max(plan.start, plan.climax + _SLOW_FROM)
        return slow / _SLOW + (plan.end - plan.start - slow) / _EASY

    def update(self, dt: float) -> None:
        """The last picture stays."""
        if self.over:
            return
        plan = self._plan
        dt *= _SLOW if _SLOW_FROM <= self._time - plan.climax < _SLOW_UNTIL else _EASY
        self._time += dt
        if plan.cut:
            self._turn_to_the_star(*plan.cut)
        self.camera.update(dt)
        self.presenter.context.camera.slow_down(1)
        self.presenter.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.camera.film(canvas, self.presenter.draw_stage)
        draw_reason(canvas, self._highlight)

    def _turn_to_the_star(self, when: float, shot: Shot) -> None:
        """The camera cuts half-way through its move."""
        self.camera.move_to(shot, 2 * (when - self._plan.start))
        if self._time >= when:  # in play they may have had no time to gloat
            star = self.presenter.context.kids[self._highlight.moment.star]
            star.feel(Feeling.TRIUMPH, self._plan.end - when)


def film(services: Services, highlight: Highlight) -> Generator[None, None, Clip]:
    """Gets it to its first picture, a little at each step."""
    plan = yield from make_plan(services, highlight)
    presenter = yield from set_up(services, highlight)
    for _stride in range(round(plan.start / STRIDE)):
        stride(presenter)
        yield
    return Clip(highlight, plan, presenter)
