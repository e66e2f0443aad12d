"""The art that the screens to come will draw. It is fetched while this one is up."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.mode import Mode
from game.engine.setup import Player
from game.graphics.art_files import drawings_named
from game.props.kid.arms import forearms
from game.props.kid.figure import SHARED_ART, Figure, figure_of
from game.stage import Stage
from game.ui import curtain

if TYPE_CHECKING:  # the title does not wait for the kit
    from game.kit.show import Show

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


class _GameArt(NamedTuple):
    own: _Names = ()  # `Mode.art`
    made: _Names = ()  # `Show.made_art`
    coming: _Names = ()  # `Show.coming_art`


class ComingArt:
    """The cast stays until another is named, and so does a game."""

    def __init__(self) -> None:
        self.sprites: Sequence[str] = ()  # a new object after each change
        self.awaited = False  # a curtain stays closed until all of them are there
        self.stage: Stage | None = None  # to be painted behind that curtain
        self._cast: tuple[Figure, ...] = ()
        self._game = _GameArt()

    def expect_players(self, players: Iterable[Player]) -> None:
        self._expect(tuple(map(figure_of, players)), self._game)

    def expect_game(self, mode: Mode) -> None:
        self._expect(self._cast, _GameArt(mode.art))

    def await_match(self, mode: Mode, show: "Show[Any]", players: Iterable[Player]) -> None:
        """Whoever is left out of it, as from a lesson, stays in the cast."""
        cast = tuple(map(figure_of, players))
        cast = self._cast if set(cast) <= set(self._cast) else cast
        self._expect(cast, _GameArt(mode.art, show.made_art, show.coming_art))
        self.awaited, self.stage = True, None if show.has_own_set else show.context.stage

    def expect_next(self, names: _Names) -> None:
        """In the middle of a match, in place of its show's last `coming_art`."""
        self._expect(self._cast, self._game._replace(coming=names))

    def _expect(self, cast: tuple[Figure, ...], game: _GameArt) -> None:
        if (cast, game) != (self._cast, self._game):
            self._cast, self._game, self.awaited = cast, game, False
            self.sprites = [
                *curtain.ART,
                *(sprite for figure in cast for sprite in figure.sprites() + forearms(figure)),
                *drawings_named(SHARED_ART + _IN_EVERY_GAME + game.own + game.coming),
                *game.made,
            ]
