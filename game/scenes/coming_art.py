"""The art that the screens to come will draw. It is fetched while this one is up."""

from collections.abc import Iterable, Sequence

from game.engine.mode import Mode
from game.engine.setup import Player
from game.graphics.art_files import drawings_named
from game.props.kid.arms import forearms
from game.props.kid.figure import SHARED_ART, Figure, figure_of
from game.stage import Stage
from game.ui import curtain

_IN_EVERY_GAME = (
    "cream/",
    "topping/",
    "fruit/",
    "button/",
    "icon/",
    "toy/burst",
    "toy/impact",
    "kids/spotlight",
    "menu/podium",
)


class ComingArt:
    """The cast stays until another is named, and so does a game."""

    def __init__(self) -> None:
        self.sprites: Sequence[str] = ()  # a new object after each change
        self.awaited = False  # a curtain stays closed until all of them are there
        self.stage: Stage | None = None  # to be painted behind that curtain
        self._figures: tuple[Figure, ...] = ()
        self._game_art: tuple[str, ...] = ()

    def expect_players(self, players: Iterable[Player]) -> None:
        self._expect(tuple(map(figure_of, players)), self._game_art)

    def expect_game(self, mode: Mode) -> None:
        self._expect(self._figures, mode.art)

    def await_match(self, mode: Mode, players: Iterable[Player], stage: Stage) -> None:
        """Whoever is left out of it, as from a lesson, stays in the cast."""
        figures = tuple(map(figure_of, players))
        self._expect(self._figures if set(figures) <= set(self._figures) else figures, mode.art)
        self.awaited, self.stage = True, stage

    def _expect(self, figures: tuple[Figure, ...], game_art: tuple[str, ...]) -> None:
        if (figures, game_art) != (self._figures, self._game_art):
            self._figures, self._game_art, self.awaited = figures, game_art, False
            self.sprites = [
                *curtain.ART,
                *(sprite for figure in figures for sprite in figure.sprites() + forearms(figure)),
                *drawings_named(SHARED_ART + _IN_EVERY_GAME + game_art),
            ]
