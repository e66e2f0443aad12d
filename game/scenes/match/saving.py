"""When a match under way is saved."""

from collections.abc import Callable
from typing import Any

from game.engine.cup import Cup
from game.engine.match import Match, Record
from game.engine.rules import Move
from game.storage.folder import Storage

BATCH_SECONDS = 0.25


class MatchSaver:
    def __init__(
        self, storage: Storage, match: Match[Any], cup_of: Callable[[Record], Cup | None]
    ) -> None:
        self._storage, self._match, self._cup_of = storage, match, cup_of
        self._moves: tuple[Move, ...] = ()  # `Match.record` would gather them all again
        self._saved: int | None = None  # how many of them are certainly in the file
        self._waited = 0.0

    def save(self) -> None:
        """At once, so that quitting cannot dodge a pie."""
        if self._saved != len(self._match.steps):
            record = self._record()
            self._storage.autosave(record, self._cup_of(record))
            self._saved = len(self._moves)

    def save_in_batches(self, dt: float) -> None:
        """For each frame of play that does not stop for its moves."""
        self._waited += dt
        if self._waited >= BATCH_SECONDS and len(self._moves) < len(self._match.steps):
            record = self._record()
            self._storage.autosave_soon(record, self._cup_of(record))

    def _record(self) -> Record:
        self._waited = 0
        self._moves += self._match.moves_since(len(self._moves))
        return Record(self._match.setup, self._moves)
