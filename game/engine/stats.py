"""What is read from a match that has been played: for awards, highlights and the album."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.engine.feats import Feats, GameTitle, count_splats
from game.engine.match import Match
from game.engine.moments import Moment, splats_and_leads
from game.engine.setup import Chosen

MOST_STARS = 3


@dataclass(frozen=True)
class Stars:
    """They are among the best scores: shown in the picker, and given on the podium."""

    name: Callable[[Chosen, str], str | None]  # for these house rules and this stage, if any
    sound: StrEnum


@dataclass(frozen=True, kw_only=True)
class Stats:
    """The defaults need only the scores, and the `Splat` events if there are any."""

    feats: Callable[[Match[Any]], Feats] = count_splats
    award_titles: tuple[GameTitle, ...] = ()  # for feats that only this game counts
    moments: Callable[[Match[Any]], Iterable[Moment]] = splats_and_leads
    # By seat, as the result shows them.
    final_scores: Callable[[Match[Any]], tuple[int, ...]] = lambda match: match.standing.scores
    # Scores for the family to beat, by the name that the best of each is kept under.
    best_scores: Callable[[Match[Any]], Mapping[str, int]] = lambda match: {}
    stars: Stars | None = None
    is_whole: Callable[[Match[Any]], bool] = lambda match: True  # a second try may skip a part
    # The seats of the thrower and the victim, for each pie that one player aimed at another.
    pies_thrown: Callable[[Match[Any]], Iterable[tuple[int, int]]] = lambda match: ()
    # By seat, the splats that are on each face by now. None: all that `feats` counts.
    splats_worn: Callable[[Match[Any]], Sequence[int]] | None = None
