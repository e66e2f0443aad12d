"""What is read from a match that has been played: for awards, highlights and the album."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.feats import Feats, GameTitle, count_splats
from game.engine.match import Match
from game.engine.moments import Moment, splats_and_leads


@dataclass(frozen=True, kw_only=True)
class Stats:
    """The defaults need only the scores, and the `Splat` events if there are any."""

    feats: Callable[[Match[Any]], Feats] = count_splats
    award_titles: tuple[GameTitle, ...] = ()  # for feats that only this game counts
    moments: Callable[[Match[Any]], Iterable[Moment]] = splats_and_leads
    # By seat, as the result shows them.
    final_scores: Callable[[Match[Any]], tuple[int, ...]] = lambda match: match.standing.scores
    # From the last view, a score for the family to beat, and the name that its best is kept under.
    best_score: Callable[[Any], tuple[str, int] | None] = lambda view: None
    # The seats of the thrower and the victim, for each pie that one player aimed at another.
    pies_thrown: Callable[[Match[Any]], Iterable[tuple[int, int]]] = lambda match: ()
    # By seat, the splats that are on each face by now. None: all that `feats` counts.
    splats_worn: Callable[[Match[Any]], Sequence[int]] | None = None
