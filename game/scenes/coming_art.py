"""The art that the screens to come will draw. It is fetched while this one is up."""

from collections.abc import Iterable, Sequence

from game.engine.mode import Mode
from game.engine.setup import Player
from game.graphics.art_files import drawings_named
from game.props.kid.arms import forearms
from game.props.kid.figure import SHARED_ART, Figure, figure_of
from game.stage import Stage
from game.ui import curtain

_Names = tuple[str, ...]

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
        self._cast: tuple[Figure, ...] = ()
        self._game: tuple[_Names, _Names] = (), ()  # `Mode.art` and `Show.made_art`

    def expect_players(self, players: Iterable[Player]) -> None:
        self._expect(tuple(map(figure_of, players)), self._game)

    def expect_game(self, mode: Mode) -> None:
        self._expect(self._cast, (mode.art, ()))

    def await_match(
        self, mode: Mode, made_art: _Names, players: Iterable[Player], stage: Stage
    ) -> None:
        """Whoever is left out of it, as from a lesson, stays in the cast."""
        cast = tuple(map(figure_of, players))
        self._expect(self._cast if set(cast) <= set(self._cast) else cast, (mode.art, made_art))
        self.awaited, self.stage = True, stage

    def _expect(self, cast: tuple[Figure, ...], game: tuple[_Names, _Names]) -> None:
        if (cast, game) != (self._cast, self._game):
            self._cast, self._game, self.awaited = cast, game, False
            self.sprites = [
                *curtain.ART,
                *(sprite for figure in cast for sprite in figure.sprites() + forearms(figure)),
                *drawings_named(SHARED_ART + _IN_EVERY_GAME + game[0]),
                *game[1],
            ]
