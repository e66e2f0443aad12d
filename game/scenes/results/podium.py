"""Who won a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.catalog import MODES
from game.engine.ladder import stars_won
from game.engine.match import Match
from game.engine.setup import Player
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script
from game.graphics.palette import GOLD, INK, KID_COLOURS, PAPER
from game.props.effects.confetti import Confetti
from game.props.effects.spotlight import draw_spotlight
from game.props.kid import Feeling, Gesture, Kid
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import READING_SECONDS, CeremonyScene
from game.scenes.results.star_award import StarAward
from game.scenes.services import Services
from game.system.language import _
from game.ui.birthday import draw_bunting, draw_cakes
from game.ui.layout import centred
from game.ui.menu import Choice
from game.ui.names import display_name

RESULT_SECONDS = 8
BRIEF_SECONDS = 1

_FANFARE_SECONDS = 3
_FLOOR = 880
_HEIGHTS = {1: 290, 2: 240, 3: 210}
_LOWEST = 180  # with room for a score
_SCORE, _SCORE_TOP = (120, 84), 728
_BLOCK_WIDTH, _KID_WIDTH = 400, 520
_WINNER_SHARE = 1.45  # a winner's column is this much wider than the others
_LARGEST = 0.64


@dataclass(frozen=True)
class Podium:
    places: tuple[tuple[Player, int], ...]  # best first
    stage: str
    teams: bool = False
    scores: Mapping[str, int] = field(default_factory=dict)  # by kid
    offer: tuple[str, ...] = ("again",)  # said as the choices come up
    stars: tuple[int, StrEnum] | None = None  # how many were earned, and the sound of each
    brief: bool = False  # the players are keen to have another go

    @property
    def winners(self) -> list[Player]:
        return [player for player, place in self.places if place == 1]


def match_podium(match: Match[Any]) -> Podium:
    places: list[tuple[Player, int]] = []
    standing, mode = match.standing, MODES[match.setup.mode]
    teams = standing.teams
    for rank, seats in enumerate(standing.places):
        ahead = len(_HEIGHTS) if standing.lost else rank if teams else len(places)
        places += [(match.setup.players[seat], ahead + 1) for seat in seats]
    kids = (player.kid for player in match.setup.players)
    scores = dict(zip(kids, mode.stats.final_scores(match), strict=True))
    return Podium(tuple(places), match.setup.stage, teams=teams, scores=scores, stars=_stars(match))


def _stars(match: Match[Any]) -> tuple[int, StrEnum] | None:
    """A rung's stars take the place of the game's own."""
    setup, mode = match.setup, MODES[match.setup.mode]
    if for_rung := stars_won(match, mode):
        return for_rung, Effect.DING
    stats = mode.stats
    if not (stats.stars and (name := stats.stars.name(setup.house, setup.stage))):
        return None
    earned = stats.best_scores(match).get(name)
    return (earned, stats.stars.sound) if earned else None


@dataclass(frozen=True)
class _Column:
    player: Player
    place: int
    kid: Kid
    x: float
    width: float

    @property
    def top(self) -> float:
        return _FLOOR - _HEIGHTS.get(self.place, _LOWEST)


class PodiumScene(CeremonyScene):
    presses_count_from = RESULT_SECONDS + READING_SECONDS
    resets_focus = True

    def __init__(
        self, services: Services, podium: Podium, cast: Cast, choices: Sequence[Choice]
    ) -> None:
        super().__init__(services, cast, choices)
        self._podium = podium
        self._stage = services.stages.backdrop(podium.stage)
        self._columns = _line_up(podium, cast)
        self._confetti = Confetti(len(podium.places))
        calm = services.settings.reduced_motion
        self._stars = StarAward(*podium.stars, services.audio, calm) if podium.stars else None
        if podium.brief:
            self.presses_count_from = BRIEF_SECONDS + READING_SECONDS

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu" if self.time else None)
        for column in self._columns:
            column.kid.base = Vector2(column.x, column.top + 10)
            column.kid.size = round(min(_LARGEST, column.width / _KID_WIDTH), 2)
            column.kid.feel(Feeling.TRIUMPH if column.place == 1 else Feeling.GOOD_LOSER)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._confetti.update(dt)
        if self._stars:
            self._stars.update(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        winners = [column for column in self._columns if column.place == 1]
        self._stage.draw_back(canvas, self.scenery_time)
        draw_bunting(canvas, (column.player for column in self._columns))
        for column in winners:
            draw_spotlight(canvas, column.kid)
        self._confetti.draw(canvas)  # behind the faces and scores
        for column in sorted(self._columns, key=lambda column: -column.place):
            column.kid.draw(canvas)
            _draw_block(canvas, column, self._podium.scores.get(column.kid.id))
            if not self._stars:
                _draw_medal(canvas, column)
        draw_cakes(canvas, (column.kid for column in self._columns))
        if self._stars:
            self._stars.draw(canvas)

    def perform(self) -> Script:
        audio, winners = self.services.audio, self._podium.winners
        if not winners:
            self.caption.say(text=_("Not this time. Try again!"))
            audio.babble(self._columns[0].kid.id, Mood.AWW)
            yield _FANFARE_SECONDS
            audio.music("menu")
            return
        audio.play(Effect.WIN)
        self.caption.say(text=self.caption.written(self._verdict(), winners))  # just said aloud
        self._confetti.rain(not self.services.settings.reduced_motion)
        audio.babble(winners[0].kid, Mood.CHEER)
        self._celebrate()
        yield _FANFARE_SECONDS
        audio.music("menu")
        self._celebrate()
        while not self.menu_is_up:
            yield 0.1
        if self.choices and self._podium.offer:
            audio.say(*self._podium.offer)
        while True:
            self._celebrate()
            yield 4.5

    def _verdict(self) -> tuple[str, ...]:
        winners = self._podium.winners
        if len(winners) > 1:
            return ("team_wins" if self._podium.teams else "tie",)
        return (f"wins_{winners[0].kid}",)

    def _celebrate(self) -> None:
        star = self.cast.of(self._podium.winners[0])
        for column in self._columns:
            column.kid.look_at(None if column.place == 1 else star.face)
            if column.place == 1:
                column.kid.act(Gesture.VICTORY)
            elif not self.time or column.place % 2:
                column.kid.act(Gesture.CHEER)


def _line_up(podium: Podium, cast: Cast) -> list[_Column]:
    """The best in the middle, and the rest outwards on alternate sides."""
    order = [*podium.places[1::2][::-1], *podium.places[::2]]
    shares = [_WINNER_SHARE if place == 1 else 1 for _player, place in order]
    unit = min(480 / _WINNER_SHARE, 1728 / sum(shares))
    left, columns = (WIDTH - unit * sum(shares)) / 2, []
    for (player, place), share in zip(order, shares, strict=True):
        x = left + unit * share / 2
        columns.append(_Column(player, place, cast.of(player), x, unit * share))
        left += unit * share
    return columns


def _draw_block(canvas: Canvas, column: _Column, score: int | None) -> None:
    size = round((column.width - 8) / _BLOCK_WIDTH, 2)
    with canvas.clipped(FRect(0, 0, WIDTH, _FLOOR - 20)):
        canvas.sprite("menu/podium", (column.x, column.top), stretch=(size, max(size, 0.7)))
    plate = centred((column.x, _FLOOR - 26), (column.width - 6, 68))
    canvas.panel(plate, KID_COLOURS[column.kid.id], radius=20, rim=5)
    canvas.text(display_name(column.player), plate.center, 38, width=plate.width - 20)
    card = FRect((0, 0), _SCORE).move_to(midtop=(column.x, _SCORE_TOP))
    if score is not None:
        canvas.panel(card, GOLD if column.place == 1 else PAPER, INK, radius=24, rim=5)
        canvas.text(str(score), card.center, 68, width=card.width - 16)


def _draw_medal(canvas: Canvas, column: _Column) -> None:
    if column.place in _HEIGHTS:
        at = column.x, (column.top + _SCORE_TOP) / 2
        canvas.sprite(f"menu/medal_{column.place}", at, 0.8 if column.place == 1 else 0.5)
