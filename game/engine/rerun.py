"""A match that has been played, taken up again at any point without working anything out."""

from game.engine.match import Match
from game.engine.rules import CLOCK, Move, Step, View

_RUN_UP_SECONDS = 1.5
_SECONDS_A_MOVE = 0.5  # roughly, where no clock says


class Rerun(Match[View]):
    """It can only go the way that `whole` went."""

    def __init__(self, whole: Match[View], made: int) -> None:
        vars(self).update(vars(whole))
        self._whole = whole
        self.steps = whole.steps[:made]
        self.view = whole.steps[made].before if made < len(whole.steps) else whole.view

    def moves_since(self, count: int) -> tuple[Move, ...]:
        return tuple(self._made[count : len(self.steps)])

    def play(self, move: Move) -> Step[View]:
        step = self._whole.steps[len(self.steps)]
        self.steps.append(step)
        self.view = step.after
        return step


def entry_points(match: Match[View], real_time: bool) -> list[int]:
    """The counts of moves after which play can be taken up: in real time, only at a tick."""
    steps = enumerate(match.steps[:-1], 1)
    between = (made for made, step in steps if not real_time or step.move.seat == CLOCK)
    return [0, *between]


def run_up(match: Match[View], step: int, real_time: bool) -> int:
    """The entry point from which that step is seen coming."""
    rules, seconds = match.rules, 0.0
    turn = rules.standing(match.steps[step].before).turns
    for made in range(step, 0, -1):
        earlier = match.steps[made - 1]
        if not real_time:
            seconds += _SECONDS_A_MOVE
            if seconds > _RUN_UP_SECONDS or rules.standing(earlier.before).turns != turn:
                return made
        elif earlier.move.seat == CLOCK and (deadline := rules.deadline(earlier.after)):
            seconds += deadline.seconds
            if seconds >= _RUN_UP_SECONDS:
                return made
    return 0
