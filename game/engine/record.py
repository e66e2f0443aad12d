"""The match record as JSON: one format for the autosave, the replay and the bug report."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, ValidationError, convert

from game.engine import document
from game.engine.cup_state import MAX_CUP_RECORDS, Cup
from game.engine.document import Json
from game.engine.limits import MAX_MOVES, entries
from game.engine.match import Record
from game.engine.migrations import RECORD_MIGRATIONS
from game.engine.phrase import Phrase
from game.engine.rules import Move
from game.engine.schema import check, fault_at, fits, inside, migrate, plain, required
from game.engine.setup import MAX_DRAWS, MAX_SEED, MIN_PLAYERS, Player, Setup

FORMAT = len(RECORD_MIGRATIONS) + 1

_A_MOVE = Annotated[Move, Meta(extra={"expected": Phrase('like [0, "spin"] or [0, "pick", 5]')})]


@dataclass(frozen=True)
class Saved:
    """The match under way, and the Cup that it is a round of, if any."""

    record: Record
    cup: Cup | None = None

    @property
    def id(self) -> str:
        return self.cup.id if self.cup else self.record.setup.id

    def with_players(self, change: Callable[[Player], Player]) -> "Saved":
        """Its ids stay the same, so that it still counts only once."""
        return Saved(self.record.with_players(change), self.cup and self.cup.with_players(change))


def load_record(path: Path) -> Record:
    """Raises FormatError. Whether the moves are legal is for the rules to say."""
    try:
        data = document.read_bytes(path)
    except OSError as error:
        raise document.unreadable(error) from error
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    return _record(migrate(document.parse(data), RECORD_MIGRATIONS))


def parse_saved(data: bytes) -> Saved:
    root = migrate(document.parse(data), RECORD_MIGRATIONS)
    saved = Saved(_record(root), _cup(root["cup"]) if "cup" in root else None)
    kids = {player.kid for player in saved.record.setup.players}
    if saved.cup and not kids <= {player.kid for player in saved.cup.everyone}:
        raise fault_at("cup", Phrase("lacks one of the players of the match"))
    return saved


def dump_record(record: Record) -> bytes:
    return RecordWriter().dump(record)


class RecordWriter:
    """Writes a growing match again and again, encoding only what is new."""

    def __init__(self) -> None:
        self._setup: Setup | None = None
        self._head = b""
        self._moves: tuple[Move, ...] = ()
        self._lines = bytearray()
        self._cup: Cup | None = None
        self._rounds = b""
        self._tail = b""

    def dump(self, record: Record, cup: Cup | None = None) -> bytes:
        if record.setup != self._setup:
            self._setup = record.setup
            lines = document.entries({"format": FORMAT, **plain(record.setup, always=["stage"])})
            self._head = document.block(b"{", lines, b"").rstrip()
        if cup != self._cup:
            if cup and (self._cup is None or cup.records != self._cup.records):
                self._rounds = _dump_rounds(cup.records)
            self._cup = cup
            self._tail = b',\n  "cup": ' + _dump_cup(cup, self._rounds) if cup else b""
        if record.moves[: len(self._moves)] != self._moves:
            self._moves, self._lines = (), bytearray()
        for move in record.moves[len(self._moves) :]:
            self._lines += (b",\n    " if self._lines else b"\n    ") + _dump_move(move)
        self._moves = record.moves
        end = b"\n  ]" if self._lines else b"]"
        return b"".join((self._head, b',\n  "moves": [', self._lines, end, self._tail, b"\n}\n"))


def _record(data: Json, place: str = "") -> Record:
    """In the file, the keys of the set-up stand beside the moves."""
    setup: Setup = check(data, Setup, place)
    _check_table(setup.seed, setup.players, place)
    if sum(map(len, setup.deal.values())) > MAX_DRAWS:
        problem = Phrase("has too many entries: the limit is {n}", n=MAX_DRAWS)
        raise fault_at(inside(place, "deal"), problem)
    return Record(setup, _moves(required(data, "moves", place), place))


def _moves(value: object, place: str) -> tuple[Move, ...]:
    """In a message they count from 1, as the rules' objections do."""
    moves: list[Any] = check(
        value, Annotated[list[Any], entries(0, MAX_MOVES)], inside(place, "moves")
    )
    try:
        return convert(moves, tuple[Move, ...])
    except (ValidationError, UnicodeError):
        within = f"{place}: " if place else ""
        for number, move in enumerate(moves, 1):
            if not fits(move, Move):
                check(move, _A_MOVE, Phrase("{within}move {n}", within=within, n=number))
        raise


def _cup(value: object) -> Cup:
    """Each round is a record, with a format of its own."""
    data: Json = check(value, Json, "cup")
    listed = Annotated[list[Any], entries(0, MAX_CUP_RECORDS)]
    rounds: list[Any] = check(required(data, "records", "cup"), listed, "cup.records")
    places = (inside("cup.records", number) for number in range(len(rounds)))
    records = tuple(
        _record(migrate(played, RECORD_MIGRATIONS, place), place)
        for played, place in zip(rounds, places, strict=True)
    )
    cup: Cup = replace(check(data | {"records": []}, Cup, "cup"), records=records)
    _check_table(cup.seed, cup.players, "cup")
    _check_changes(cup)
    return cup


def _check_table(seed: int, players: tuple[Player, ...], place: str) -> None:
    if abs(seed) > MAX_SEED:  # msgspec's own limits end at 63 bits
        raise fault_at(inside(place, "seed"), Phrase("must be a whole number of up to 64 bits"))
    kids = [player.kid for player in players]
    for kid in kids:
        if kids.count(kid) > 1:
            problem = Phrase(
                'has the kid "{kid}" twice: each player needs a different kid', kid=kid
            )
            raise fault_at(inside(place, "players"), problem)


def _check_changes(cup: Cup) -> None:
    kids, number = {player.kid for player in cup.players}, 1
    for index, change in enumerate(cup.changes):
        place, kid = inside("cup.changes", index), change.player.kid
        if not number <= change.round <= cup.round_number:
            raise fault_at(place, Phrase("is out of order, or of a round that is still to come"))
        if change.joined == (kid in kids):
            raise fault_at(
                place, Phrase("joins a kid who is in the Cup, or removes one who is not")
            )
        kids, number = kids ^ {kid}, change.round
    if len(kids) < MIN_PLAYERS:
        raise fault_at("cup", Phrase("has fewer than two players left"))


@lru_cache(maxsize=1024)  # a long match repeats a few moves
def _dump_move(move: Move) -> bytes:
    return document.inline(move[:2] if move.amount is None else move)


def _dump_rounds(records: Iterable[Record]) -> bytes:
    return document.block(b"[", [dump_record(record).rstrip() for record in records], b"]")


def _dump_cup(cup: Cup, rounds: bytes) -> bytes:
    lines = document.entries(plain(replace(cup, records=()), always=["length", "stages"]))
    return document.block(b"{", [*lines, b'"records": ' + rounds], b"}").replace(b"\n", b"\n  ")
