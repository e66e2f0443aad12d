"""The end of a match that somebody has won."""

from collections.abc import Sequence

from game.audio.output import Effect, Mood
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.context import ShowContext
from game.props.kid import Feeling, Gesture

_SECONDS, _BRISK_SECONDS = 1.8, 1.3
_FINAL_SECONDS = 0.8


def celebrate(context: ShowContext, winners: Sequence[int], together: str = "tie") -> Script:
    """`together` is the line for several winners. The fanfare is kept for the podium."""
    first = context.kids[winners[0]]
    context.audio.tension(0)
    context.audio.play(Effect.CHEER)
    context.audio.babble(first.id, Mood.CHEER)
    context.say(f"wins_{first.id}" if len(winners) == 1 else together)
    for seat, kid in enumerate(context.kids):
        won = seat in winners
        lost = Feeling.LAUGH if kid.cream.splats else Feeling.GOOD_LOSER
        onlookers.relax([kid], Feeling.TRIUMPH if won else lost)
        kid.act(Gesture.VICTORY if won else Gesture.CHEER)
        kid.look_at(None if won else first.face)
    yield _BRISK_SECONDS if context.brisk else _SECONDS


def end_final(context: ShowContext, winners: Sequence[int]) -> Script:
    """Short, and with no name: the crowning says who has won the Cup."""
    context.audio.tension(0)
    context.audio.play(Effect.CHEER)
    for seat in winners:
        onlookers.relax([context.kids[seat]], Feeling.TRIUMPH)
        context.kids[seat].act(Gesture.VICTORY)
    yield _FINAL_SECONDS
