"""The games on a ballot, with each voter's fruit on their choice."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from game.catalog import MODES
from game.engine.ballot import Ballot
from game.engine.cup import Entry, entries
from game.engine.setup import FLAVOURS
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS, PAPER
from game.system.language import _
from game.ui.fitting import draw_fitted
from game.ui.layout import centred, row, spread

_CARDS = FRect(426, 158, 1068, 344)
_GAP, _WIDEST = 24, 414
_EMBLEM_Y, _TITLE_Y, _TRAY_Y = (_CARDS.top + down for down in (106, 226, 296))
_FRUIT_RADIUS, _FRUIT_SIZE, _FRUIT_PITCH = 36, 0.45, 76
_SECOND_VOTE = Vector2(0, -34)  # while it waits
_GLIDE = 14  # of the way, a second

_Vote = tuple[str, int]  # a kid, and which of their votes


class GameVotes:
    def __init__(self) -> None:
        self.areas: dict[str, FRect] = {}  # by game
        self.winner: str | None = None
        self._entries = entries(MODES)
        self._fruit: dict[_Vote, Vector2] = {}
        self._targets: dict[_Vote, Vector2] = {}
        self._tie = False

    def show(self, ballot: Ballot, homes: Mapping[str, Vector2]) -> None:
        """`homes` are where each kid's fruit is until they vote."""
        count = len(ballot.games)
        width = min(_WIDEST, (_CARDS.width + _GAP) / count - _GAP)
        areas = row(count, (width, _CARDS.height), _CARDS.centery, _GAP)
        self.areas = dict(zip(ballot.games, areas, strict=True))
        self._tie = len(ballot.favourites) > 1
        votes = [(kid, number) for kid in homes for number in range(ballot.weights[kid])]
        waiting = {(kid, number): homes[kid] + _SECOND_VOTE * number for kid, number in votes}
        self._fruit = {vote: self._fruit.get(vote, at) for vote, at in waiting.items()}
        self._targets = waiting
        for game, area in self.areas.items():
            cast = [vote for vote in votes if ballot.votes.get(vote[0]) == game]
            pitch = min(_FRUIT_PITCH, (width - _FRUIT_PITCH - _GAP) / max(1, len(cast) - 1))
            places = spread((area.centerx, _TRAY_Y), len(cast), pitch)
            self._targets |= zip(cast, places, strict=True)

    def update(self, dt: float, calm: bool) -> None:
        glide = 1 if calm else min(1, _GLIDE * dt)
        self._fruit = {
            vote: at.lerp(self._targets[vote], glide) for vote, at in self._fruit.items()
        }

    def draw_cards(self, canvas: Canvas) -> None:
        for game, area in self.areas.items():
            if game == self.winner:
                canvas.panel(area.inflate(28, 28), GOLD, INK, radius=40, rim=8)
            _draw_card(canvas, area, self._entries[game], lost=self.winner not in (None, game))
            if game == self.winner and self._tie:
                canvas.sprite("icon/dice", area.move(-44, 44).topright, 0.55)
        if not self.winner:
            for area in list(self.areas.values())[:-1]:
                _draw_way_on(canvas, centred((area.right + _GAP / 2, _EMBLEM_Y), (64, 116)))

    def draw_fruit(self, canvas: Canvas) -> None:
        for (kid, _number), at in self._fruit.items():
            canvas.disc(INK, at, _FRUIT_RADIUS + 3)
            canvas.disc(KID_COLOURS[kid], at, _FRUIT_RADIUS)
            canvas.sprite(f"fruit/{FLAVOURS[kid]}", at, _FRUIT_SIZE)


def _draw_card(canvas: Canvas, area: FRect, entry: Entry, lost: bool) -> None:
    """A still emblem: the picker's previews would add more faces and movement to the kids'."""
    canvas.panel(area, DUSK if lost else PAPER)
    at, alpha = Vector2(area.centerx, _EMBLEM_Y), 0.25 if lost else 1
    if entry.icon:
        draw_fitted(canvas, f"game/{entry.mode.id}", at - (68, 0), 128, alpha)
        draw_fitted(canvas, entry.icon, at + Vector2(66, 0), 128, alpha)
    else:
        draw_fitted(canvas, f"game/{entry.mode.id}", at, 184, alpha)
    if not lost:
        canvas.text(_(entry.title), (at.x, _TITLE_Y), 42, width=area.width - 30, lines=2, height=70)


def _draw_way_on(canvas: Canvas, sign: FRect) -> None:
    """Says without words that another press moves a fruit on to the next game."""
    canvas.panel(sign, PAPER, INK, radius=26, rim=4)
    canvas.sprite("icon/tap", sign.move(0, -24).center, 0.45)
    canvas.sprite("icon/right", sign.move(0, 30).center, 0.35)
