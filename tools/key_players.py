"""People on their action keys, who press in a match or a lesson as a `normal` bot would."""

from collections.abc import Mapping

from game.engine.real_time import HOLD, RELEASE
from game.engine.rules import Move
from game.engine.setup import Level
from game.kit.presenter import Presenter
from game.modes.cannon.rules import REST
from game.modes.classic.calls import CALL_VERBS
from tools.couch import Couch

REACTION_SECONDS = 1.0
_REPEATING_SECONDS = 0.3  # between two clicks of a handle


class KeyPlayers:
    """In a game with turns they take a second to move, and choose with a click."""

    def __init__(self, couch: Couch, presenter: Presenter, keys: Mapping[str, int]) -> None:
        """`keys` are by kid."""
        self._couch, self._presenter = couch, presenter
        players = enumerate(presenter.match.setup.players)
        self._keys = {seat: keys[player.kid] for seat, player in players if player.kid in keys}
        self._down: set[int] = set()
        self._waited = dict.fromkeys(self._keys, 0.0)
        self._asked_at = dict.fromkeys(self._keys, -1)  # so many steps into the match

    def update(self, dt: float) -> None:
        """Before each frame."""
        presenter = self._presenter
        for seat in self._keys:
            if not presenter.flow.moves(seat):
                self._waited[seat] = 0
            elif presenter.mode.real_time:
                self._react(seat)
            else:
                self._take_turn(seat, dt)

    def let_go(self) -> None:
        for seat in list(self._down):
            self._set(seat, down=False)

    def _wish(self, seat: int) -> Move | None:
        return self._presenter.match.ask(self._presenter.mode.bot, Level.NORMAL, seat)

    def _react(self, seat: int) -> None:
        """A bot's reactions are in its skill already, so it is asked as often as in a match."""
        steps = len(self._presenter.match.steps)
        if self._asked_at[seat] == steps:
            return
        move = self._wish(seat)
        self._asked_at[seat] = steps + bool(move)
        if move and move.verb in (HOLD, RELEASE, REST):
            self._set(seat, down=move.verb == HOLD)
        elif move:
            self._tap(seat)

    def _take_turn(self, seat: int, dt: float) -> None:
        steps, show = self._presenter.match.steps, self._presenter.show
        moves = self._presenter.flow.moves(seat)
        repeats = bool(steps) and moves == (steps[-1].move,)
        self._waited[seat] += dt
        if self._waited[seat] < (_REPEATING_SECONDS if repeats else REACTION_SECONDS):
            return
        self._waited[seat] = 0
        if not (move := self._wish(seat)):
            return
        is_aimed = len(moves) > 1 and move.verb not in CALL_VERBS
        if area := show.targets(moves).get(move) if is_aimed else None:
            self._couch.press_mouse(area.center)
        else:
            self._tap(seat)

    def _tap(self, seat: int) -> None:
        self._set(seat, down=True)
        self._set(seat, down=False)

    def _set(self, seat: int, down: bool) -> None:
        if down != (seat in self._down):
            self._down ^= {seat}
            self._couch.key(self._keys[seat], down)
