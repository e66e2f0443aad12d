"""Plays a moment through unseen, to learn when it happens and where the faces are then.

So a game need say nothing of how its show looks.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.catalog import MODES
from game.engine.highlights import Highlight
from game.engine.moments import Moment
from game.engine.rerun import run_up
from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, WIDTH, scaled
from game.props.kid import Feeling
from game.scenes.match.taking_up import play_unseen, take_up
from game.scenes.services import Services
from game.shows.presenter import Presenter

STRIDE = 1 / 30  # seconds of play

_BEFORE, _AFTER = 1.2, 1.4  # seconds of play round the climax
_ON_THE_VICTIMS, _ON_THE_STAR = 0.7, 0.9  # after a splat that is another's doing
_LONGEST_WAIT_FOR_STAR = 2.2  # after that splat
_LONGEST_WAIT = 9  # after the move
_REACTIONS = Feeling.RELIEF, Feeling.TRIUMPH, Feeling.YUCK, Feeling.LAUGH
_HEAD = FRect(-300, -420, 600, 700)  # with its hair and its chin, from the face, at size 1
_CLEAR_HEIGHT = 900  # above the sign
_LEAST_FACE = 0.75  # a size on the screen: no other face is taken in that would make it smaller
_CLOSEST, _ZOOM_STEP = 3.25, 0.25


@dataclass(frozen=True)
class Plan:
    """Times are seconds of play since the match was taken up."""

    start: float
    climax: float
    end: float
    shot: Shot
    cut: tuple[float, Shot] | None = None


@dataclass(frozen=True)
class _Sighting:
    time: float
    heads: Sequence[FRect]  # by seat


def stage(services: Services, highlight: Highlight) -> Generator[None, None, Presenter]:
    """At the start of its run-up, with clean faces for the cream to land on."""
    mode, moment = MODES[highlight.record.setup.mode], highlight.moment
    whole = highlight.record.played(mode.rules)
    made = run_up(whole, moment.step, mode.real_time)
    presenter, _playback = yield from take_up(services, whole, made, {moment.star, *moment.victims})
    presenter.context.prompting = False
    return presenter


def stride(presenter: Presenter) -> None:
    presenter.context.camera.slow_down(1)  # a highlight keeps its own time
    play_unseen(presenter, STRIDE)


def rehearse(services: Services, highlight: Highlight) -> Generator[None, None, Plan]:
    moment = highlight.moment
    presenter = yield from stage(services, highlight)
    kids, sightings = presenter.context.kids, list[_Sighting]()

    def look() -> float:
        stride(presenter)
        heads = [scaled(_HEAD, kid.size * kid.zoom).move(kid.face) for kid in kids]
        sightings.append(_Sighting(STRIDE * (len(sightings) + 1), heads))
        return sightings[-1].time

    while len(presenter.match.steps) <= moment.step:
        hits = [kids[seat].cream.hits for seat in moment.victims]
        moved = look()
        yield

    def has_come() -> bool:
        if moment.victims:
            return hits != [kids[seat].cream.hits for seat in moment.victims]
        return kids[moment.star].feeling in _REACTIONS or not presenter.script.busy

    climax = moved
    while not has_come() and climax < moved + _LONGEST_WAIT:
        climax = look()
        yield
    end, now = climax + _AFTER, climax
    anothers_doing = bool(moment.victims) and moment.star not in moment.victims
    while anothers_doing and now < climax + _LONGEST_WAIT_FOR_STAR:
        if kids[moment.star].feeling is Feeling.TRIUMPH or not presenter.script.busy:
            break
        now = look()
        yield
    if anothers_doing:
        end = max(now, climax + _ON_THE_VICTIMS) + _ON_THE_STAR
    while now < end:
        now = look()
        yield
    return _plan(moment, sightings, climax, end)


def _plan(moment: Moment, sightings: Sequence[_Sighting], climax: float, end: float) -> Plan:
    def shot_of(seats: Sequence[int], first: float, last: float) -> Shot:
        seen = [sighting.heads for sighting in sightings if first <= sighting.time <= last]
        return _framing([[heads[seat] for heads in seen] for seat in seats])

    start, star, victims = max(0, climax - _BEFORE), moment.star, moment.victims
    if star in victims or not victims:
        return Plan(start, climax, end, shot_of([star, *victims], climax - STRIDE, climax + 0.5))
    cut = climax + _ON_THE_VICTIMS
    on_victims = shot_of([victims[len(victims) // 2], *victims], climax - STRIDE, climax + 0.4)
    return Plan(start, climax, end, on_victims, (cut, shot_of([star], cut, end)))


def _framing(paths: Sequence[Sequence[FRect]]) -> Shot:
    """On the first head wherever it goes, and on as many of the others as leave it large."""
    area, size = _union(paths[0]), paths[0][0].width / _HEAD.width
    first = area.center
    others = sorted(map(_union, paths[1:]), key=lambda other: abs(other.centerx - first[0]))
    for other in others:
        if _zoom_for(area.union(other)) * size >= _LEAST_FACE:
            area = area.union(other)
    zoom = _zoom_for(area)
    return Shot((area.centerx, area.centery + (HEIGHT - _CLEAR_HEIGHT) / 2 / zoom), zoom, blur=1)


def _union(areas: Iterable[FRect]) -> FRect:
    first, *rest = areas
    return first.unionall(rest)


def _zoom_for(area: FRect) -> float:
    fitting = min(WIDTH / area.width, _CLEAR_HEIGHT / area.height, _CLOSEST)
    return max(1, fitting // _ZOOM_STEP * _ZOOM_STEP)
