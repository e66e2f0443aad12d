"""Plays a moment through unseen, to learn when it happens and where the faces are then.

So a game need say nothing of how its show looks.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.catalog import MODES
from game.engine.highlights import Highlight
from game.engine.moments import Moment, Reason
from game.engine.rerun import run_up
from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, WIDTH, scaled
from game.kit.presenter import Presenter
from game.props.kid import Feeling
from game.scenes.presenting.restoring import play_unseen, restore_match
from game.scenes.services import Services

STRIDE = 1 / 30  # seconds of play

_BEFORE, _AFTER = 1.2, 1.4  # seconds of play round the climax
_ON_THE_VICTIMS, _ON_THE_STAR = 0.7, 0.9  # after a splat that is another's doing
_LONGEST_WAIT, _LONGEST_WAIT_FOR_STAR = 9, 1.5  # for the climax, and then for the star to show it
_MARGIN = 0.15  # the film is played in finer steps, and so runs a little ahead
_FOLLOWED = 0.7
_FEELINGS = {  # by which the star shows that the moment has come, if not by triumph
    Reason.ESCAPE: Feeling.RELIEF,
    Reason.SOCK: Feeling.YUCK,
    Reason.SLICE: Feeling.MUNCH,
    Reason.LUCKY_SLICE: Feeling.MUNCH,
}
_HEAD = FRect(-300, -420, 600, 700)  # with its hair and its chin, from the face, at size 1
_CLEAR_HEIGHT = 900  # above the sign
_LEAST_FACE, _LEAST_AMONG_OTHERS = 0.95, 0.75  # a kid's size on the screen
_CLOSEST, _ZOOM_STEP = 3.25, 0.25


@dataclass(frozen=True)
class Plan:
    """Times are seconds of play since the match was restored."""

    start: float
    climax: float
    end: float
    shot: Shot
    cut: tuple[float, Shot] | None = None


def set_up(services: Services, highlight: Highlight) -> Generator[None, None, Presenter]:
    """At the start of its run-up, with clean faces for the cream to land on."""
    mode, moment = MODES[highlight.record.setup.mode], highlight.moment
    whole = highlight.record.played(mode.rules)
    made = run_up(whole, moment.step, mode.real_time)
    presenter, _playback = yield from restore_match(
        services, whole, made, {moment.star, *moment.victims}
    )
    presenter.context.prompting = False
    return presenter


def stride(presenter: Presenter) -> None:
    presenter.context.camera.slow_down(1)  # a highlight keeps its own time
    play_unseen(presenter, STRIDE)


def make_plan(services: Services, highlight: Highlight) -> Generator[None, None, Plan]:
    presenter = yield from set_up(services, highlight)
    return (yield from _Planner(presenter, highlight.moment).plan())


class _Planner:
    def __init__(self, presenter: Presenter, moment: Moment) -> None:
        self._presenter, self._moment, self._kids = presenter, moment, presenter.context.kids
        self._heads: list[list[FRect]] = []  # by stride, and then by seat
        self._hits_before = 0

    def plan(self) -> Generator[None, None, Plan]:
        star, victims = self._moment.star, self._moment.victims
        while len(self._presenter.match.steps) <= self._moment.step:
            self._hits_before = self._hits
            self._stride()
            yield
        yield from self._play(_LONGEST_WAIT, until=self._splatted if victims else self._reacting)
        climax = self._time
        start = max(0, climax - _BEFORE)
        if star in victims or not victims:
            yield from self._play(_AFTER, until=self._next_turn_begins)
            shot = self._shot_of([star, *victims], climax)
            return Plan(start, climax, self._time - _MARGIN, shot)
        yield from self._play(_ON_THE_VICTIMS)
        cut = self._time
        yield from self._play(_LONGEST_WAIT_FOR_STAR, until=self._reacting)
        reaction = self._time
        yield from self._play(_ON_THE_STAR)
        on_victims = self._shot_of([victims[len(victims) // 2], *victims], climax)
        return Plan(start, climax, self._time, on_victims, (cut, self._shot_of([star], reaction)))

    @property
    def _time(self) -> float:
        return STRIDE * len(self._heads)

    @property
    def _hits(self) -> int:
        return sum(self._kids[seat].cream.hits for seat in self._moment.victims)

    def _splatted(self) -> bool:
        return self._hits > self._hits_before

    def _reacting(self) -> bool:
        feeling = _FEELINGS.get(self._moment.reason, Feeling.TRIUMPH)
        return self._kids[self._moment.star].feeling is feeling or not self._presenter.script.busy

    def _next_turn_begins(self) -> bool:
        presenter = self._presenter
        return not (presenter.mode.real_time or presenter.script.busy or presenter.over)

    def _play(self, seconds: float, until: Callable[[], bool] = lambda: False) -> Iterator[None]:
        for _stride in range(round(seconds / STRIDE)):
            if until():
                return
            self._stride()
            yield

    def _stride(self) -> None:
        stride(self._presenter)
        heads = (scaled(_HEAD, kid.size * kid.zoom).move(kid.face) for kid in self._kids)
        self._heads.append(list(heads))

    def _shot_of(self, seats: Sequence[int], time: float) -> Shot:
        """Of the first head; and as far as it stays large, of where it goes and of the others."""
        now, *later = self._heads[round(time / STRIDE) - 1 :]
        head = area = now[seats[0]]
        others = sorted((now[seat] for seat in seats), key=lambda other: abs(other.x - head.x))
        wanted = [(other, _LEAST_AMONG_OTHERS) for other in others]
        wanted += [(heads[seats[0]], _LEAST_FACE) for heads in later[: round(_FOLLOWED / STRIDE)]]
        for more, least in wanted:
            if _zoom_for(area.union(more)) * head.width / _HEAD.width >= least:
                area = area.union(more)
        zoom = _zoom_for(area)
        return Shot((area.centerx, area.centery + (HEIGHT - _CLEAR_HEIGHT) / 2 / zoom), zoom, 1)


def _zoom_for(area: FRect) -> float:
    fitting = min(WIDTH / area.width, _CLEAR_HEIGHT / area.height, _CLOSEST)
    return max(1, fitting // _ZOOM_STEP * _ZOOM_STEP)
