"""The games on a ballot, with each voter's fruit on their choice."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.catalog import MODES
from game.engine.ballot import Ballot
from game.engine.cup import Entry, entries
from game.engine.setup import FLAVOURS
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK, KID_COLOURS, PAPER
from game.scenes.menus.game_cards import GameCard
from game.ui.fitting import draw_fitted
from game.ui.layout import centred, row, spread

_CARDS = FRect(426, 158, 1068, 344)
_GAP, _WIDEST = 24, 414
_TRAY_Y = _CARDS.bottom + 6  # the fruit lies on a card's lower edge, clear of its title
_FRUIT_RADIUS, _FRUIT_SIZE, _FRUIT_PITCH = 36, 0.45, 76
_SECOND_VOTE = Vector2(0, -34)  # while it waits
_GLIDE = 14  # of the way, a second

_Vote = tuple[str, int]  # a kid, and which of their votes


class GameVotes:
    def __init__(self) -> None:
        self.areas: dict[str, FRect] = {}  # by game
        self.winner: str | None = None
        self._cards: dict[str, GameCard] = {}
        self._fruit: dict[_Vote, Vector2] = {}
        self._targets: dict[_Vote, Vector2] = {}
        self._tie = False

    def show(self, ballot: Ballot, homes: Mapping[str, Vector2]) -> None:
        """`homes` are where each kid's fruit is until they vote."""
        count = len(ballot.games)
        width = min(_WIDEST, (_CARDS.width + _GAP) / count - _GAP)
        areas = row(count, (width, _CARDS.height), _CARDS.centery, _GAP)
        self.areas = dict(zip(ballot.games, areas, strict=True))
        self._cards = {game: _card_of(entries(MODES)[game]) for game in ballot.games}
        self._tie = len(ballot.favourites) > 1
        votes = [(kid, number) for kid in homes for number in range(ballot.weights[kid])]
        waiting = {(kid, number): homes[kid] + _SECOND_VOTE * number for kid, number in votes}
        self._fruit = {vote: self._fruit.get(vote, at) for vote, at in waiting.items()}
        self._targets = waiting
        for game, area in self.areas.items():
            cast = [vote for vote in votes if ballot.votes.get(vote[0]) == game]
            pitch = min(_FRUIT_PITCH, (width - _FRUIT_PITCH) / max(1, len(cast) - 1))
            places = spread((area.centerx, _TRAY_Y - 10), len(cast), pitch)
            self._targets |= zip(cast, places, strict=True)

    def update(self, dt: float, calm: bool) -> None:
        glide = 1 if calm else min(1, _GLIDE * dt)
        self._fruit = {
            vote: at.lerp(self._targets[vote], glide) for vote, at in self._fruit.items()
        }

    def draw_cards(self, canvas: Canvas, time: float) -> None:
        for game, area in self.areas.items():
            if self.winner not in (None, game):
                canvas.panel(area, DUSK)
                canvas.sprite("icon/no", area.center, 0.9, alpha=0.4)
                continue
            if game == self.winner:
                canvas.panel(area.inflate(28, 28), GOLD, INK, radius=40, rim=8)
            canvas.panel(area)
            # Three previews that move at once would draw the eye from the result.
            self._cards[game].draw(time if self.winner else 0, canvas, area)
            if self.winner and self._tie:
                canvas.sprite("icon/dice", area.move(-50, 54).topright, 0.7)
        if not self.winner:
            for area in list(self.areas.values())[:-1]:
                _draw_way_on(canvas, centred((area.right + _GAP / 2, area.top + 126), (64, 116)))

    def draw_fruit(self, canvas: Canvas) -> None:
        for (kid, _number), at in self._fruit.items():
            canvas.disc(INK, at, _FRUIT_RADIUS + 3)
            canvas.disc(KID_COLOURS[kid], at, _FRUIT_RADIUS)
            canvas.sprite(f"fruit/{FLAVOURS[kid]}", at, _FRUIT_SIZE)


def _card_of(entry: Entry) -> GameCard:
    """A game that has several entries is told from its others by their icons."""
    card = replace(GameCard.of(entry.mode, barred=False), title=entry.title, kind=None)
    return replace(card, preview=partial(_draw_icon, entry)) if entry.icon else card


def _draw_icon(entry: Entry, canvas: Canvas, time: float) -> None:
    draw_fitted(canvas, f"game/{entry.mode.id}", (-72, 0), 140)
    draw_fitted(canvas, entry.icon, (76, 0), 130)


def _draw_way_on(canvas: Canvas, sign: FRect) -> None:
    """Says without words that another press moves a fruit on to the next game."""
    canvas.panel(sign, PAPER, INK, radius=26, rim=4)
    canvas.sprite("icon/tap", sign.move(0, -24).center, 0.45)
    canvas.sprite("icon/right", sign.move(0, 30).center, 0.35)
