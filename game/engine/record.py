"""The match record as JSON: one format for the autosave, the replay and the bug report."""

import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.engine import document
from game.engine.cup_keys import (
    MAX_CUP_RECORDS,
    check_changes,
    newer_data,
    newer_readers,
    newer_values,
)
from game.engine.cup_state import LENGTHS, Cup
from game.engine.document import FormatError
from game.engine.field import Field, Reader
from game.engine.look import look_data, read_hat, read_id, read_look
from game.engine.match import Record
from game.engine.phrase import Phrase
from game.engine.rules import CLOCK, Move
from game.engine.setup import (
    FORMAT_2_RULES,
    KIDS,
    MAX_HEAD_START,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MIN_PLAYERS,
    TARGETS,
    ChosenOptions,
    House,
    LayoutRow,
    Level,
    Player,
    Setup,
)

FORMAT = 2  # the newest; a file says the oldest format that has all that it uses
MAX_MOVES = 50_000
MAX_DRAWS = 50_000
MAX_LAYOUT_ROWS = 200  # in each list
MAX_ROW_LENGTH = 16
MAX_CUP_STAGES = 1000
MAX_SEED = 2**64 - 1
MAX_AMOUNT = 2**31 - 1

_SEAT, _VERB, _NUMBER = Phrase("the seat"), Phrase("the verb"), Phrase("the number")


@dataclass(frozen=True)
class Saved:
    """The match under way, and the Cup that it is a round of, if any."""

    record: Record
    cup: Cup | None = None


def load_record(path: Path) -> Record:
    """Raises FormatError. Whether the moves are legal is for the rules to say."""
    try:
        data = document.read_bytes(path)
    except OSError as error:
        raise document.unreadable(error) from error
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    return _read_record(Field(document.parse(data)))


def parse_saved(data: bytes) -> Saved:
    root = Field(document.parse(data))
    record = _read_record(root)
    field = root.members().get("cup", Field(None))
    if field.value is None:
        return Saved(record)
    cup = _read_cup(field)
    kids = {player.kid for player in cup.everyone}
    if any(player.kid not in kids for player in record.setup.players):
        field.refuse(Phrase("lacks one of the players of the match"))
    return Saved(record, cup)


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
        if record.setup != self._setup or cup != self._cup:
            self._setup = record.setup
            lines = document.entries(_setup_data(record.setup, cup))
            self._head = document.block(b"{", lines, b"").rstrip()
        if cup != self._cup:
            if cup and (self._cup is None or cup.records != self._cup.records):
                self._rounds = _dump_rounds(cup.records)
            self._cup = cup
            self._tail = b',\n  "cup": ' + _indent(_dump_cup(cup, self._rounds)) if cup else b""
        if record.moves[: len(self._moves)] != self._moves:
            self._moves, self._lines = (), bytearray()
        for move in record.moves[len(self._moves) :]:
            self._lines += (b",\n    " if self._lines else b"\n    ") + _dump_move(move)
        self._moves = record.moves
        end = b"\n  ]" if self._lines else b"]"
        return b"".join((self._head, b',\n  "moves": [', self._lines, end, self._tail, b"\n}\n"))


def read_player(field: Field) -> Player:
    readers: dict[str, Reader] = {
        "kid": lambda kid: kid.choice(KIDS),
        "bot": lambda bot: bot.choice(tuple(Level)),
        "name": _read_name,
        "head_start": lambda steps: steps.whole(0, MAX_HEAD_START),
        "crumbs": Field.flag,
        "beat": Field.flag,
        "options": _read_options,
        "look": read_look,
        "hat": read_hat,
        "person": read_id,
    }
    return Player(**field.read(readers, required=["kid"]))


def read_house(field: Field, **defaults: Any) -> House:
    readers: dict[str, Reader] = {rule.name: Field.flag for rule in fields(House)}
    readers["target"] = lambda target: target.choice(TARGETS)
    readers["options"] = _read_options
    # Ignoring a rule that this release does not know would replay a different match.
    return House(**defaults | field.read(readers, closed=True))


def without_defaults(value: Player | House) -> dict[str, Any]:
    defaults = {field.name: field.default for field in fields(value)}
    data = {key: item for key, item in asdict(value).items() if item != defaults[key]}
    if isinstance(value, Player) and value.look:
        data["look"] = look_data(value.look)
    return data | ({"options": dict(value.options)} if value.options else {})


def uses_options(house: House, players: Iterable[Player]) -> bool:
    """Format 1 has no place for them."""
    switched = any(getattr(house, rule) for rule in FORMAT_2_RULES)
    return switched or bool(house.options) or any(player.options for player in players)


def _read_record(field: Field) -> Record:
    field.check_format(FORMAT)
    fewest = MIN_PLAYERS if field.members()["format"].value == 1 else 1  # the rules have their say
    readers: dict[str, Reader] = {
        "mode": Field.text,
        "seed": _read_seed,
        "players": lambda players: _read_players(players, fewest),
        "house": read_house,
        "stage": Field.label,
        "deal": _read_deal,
        "layout": _read_layout,
        "moves": _read_moves,
    }
    values = field.read(readers, required=["mode", "seed", "players", "moves"])
    moves = values.pop("moves")
    return Record(Setup(**values), moves)


def _read_name(field: Field) -> str:
    """Joins accents that an editor has split from their letters, but never lengthens a name."""
    name = field.text()
    joined = min(unicodedata.normalize("NFC", name), name, key=len)
    return Field(joined, field.place).text(MAX_NAME_LENGTH)


def _read_seed(field: Field) -> int:
    return field.whole(-MAX_SEED, MAX_SEED)


def _read_players(field: Field, fewest: int = MIN_PLAYERS) -> tuple[Player, ...]:
    players = tuple(map(read_player, field.items(fewest, MAX_PLAYERS)))
    kids = [player.kid for player in players]
    for kid in kids:
        if kids.count(kid) > 1:
            field.refuse(
                Phrase('has the kid "{kid}" twice: each player needs a different kid', kid=kid)
            )
    return players


def _read_deal(field: Field) -> dict[str, tuple[int | str, ...]]:
    """Which keys and values make sense is for each game to say."""
    lists = {key: draws for key, draws in field.members().items() if draws.value is not None}
    if sum(len(draws.sequence(0, MAX_DRAWS)) for draws in lists.values()) > MAX_DRAWS:
        field.refuse(Phrase("has too many entries: the limit is {n}", n=MAX_DRAWS))
    return {
        key: tuple(map(_read_number_or_word, draws.items(0, MAX_DRAWS)))
        for key, draws in lists.items()
    }


def _read_layout(field: Field) -> dict[str, tuple[LayoutRow, ...]]:
    """Here too the meaning is for each game to check."""

    def read_row(row: Field) -> LayoutRow:
        return tuple(map(_read_number_or_word, row.items(1, MAX_ROW_LENGTH)))

    lists = {key: rows for key, rows in field.members().items() if rows.value is not None}
    return {
        key: tuple(map(read_row, rows.items(0, MAX_LAYOUT_ROWS))) for key, rows in lists.items()
    }


def _read_options(field: Field) -> ChosenOptions:
    """Which names and values make sense is for the game that declares them to say."""
    return tuple(
        (name, choice.value if isinstance(choice.value, bool) else _read_number_or_word(choice))
        for name, choice in sorted(field.members().items())
        if choice.value is not None
    )


def _read_number_or_word(field: Field) -> int | str:
    if isinstance(field.value, str):
        return field.text()
    if type(field.value) is not int or abs(field.value) > MAX_AMOUNT:
        field.expected(Phrase("a small whole number or a word"))
    return field.value


def _read_moves(field: Field) -> tuple[Move, ...]:
    if isinstance(field.value, list) and len(field.value) > MAX_MOVES:
        field.refuse(
            Phrase(
                "has too many moves: {found}, where the limit is {n}",
                found=len(field.value),
                n=MAX_MOVES,
            )
        )
    prefix = field.place.removesuffix("moves").replace("].", "]: ")
    known: dict[str, Move] = {}  # a long match repeats a few moves: each is checked once
    moves = []
    for number, value in enumerate(field.sequence(0, MAX_MOVES), 1):
        key = repr(value)
        if key not in known:
            place = Phrase("{within}move {n}", within=prefix, n=number)
            known[key] = _read_move(Field(value, place))
        moves.append(known[key])
    return tuple(moves)


def _read_move(field: Field) -> Move:
    if not isinstance(field.value, list) or len(field.value) not in (2, 3):
        field.refuse(Phrase('must look like [0, "spin"] or [0, "pick", 5]'))
    seat, verb, *amount = field.value
    try:
        return Move(
            Field(seat, _SEAT).whole(CLOCK, MAX_PLAYERS - 1),
            Field(verb, _VERB).text(32),
            Field(amount[0], _NUMBER).whole(0, MAX_AMOUNT) if amount else None,
        )
    except FormatError as error:
        raise FormatError(Phrase("{move}: {cause}", move=field.place, cause=error)) from None


def _read_cup(field: Field) -> Cup:
    readers: dict[str, Reader] = {
        "seed": _read_seed,
        "players": _read_players,
        "house": read_house,
        "length": lambda length: length.choice(LENGTHS),
        "stages": lambda ids: tuple(map(Field.label, ids.items(1, MAX_CUP_STAGES))),
        "records": lambda played: tuple(map(_read_record, played.items(0, MAX_CUP_RECORDS))),
    }
    cup = Cup(**field.read(readers | newer_readers(read_player), required=readers))
    check_changes(cup, field)
    return cup


def _format(setup: Setup, cup: Cup | None = None) -> int:
    """An older release would ignore a key that it does not know, and play something else."""
    if cup is None:
        return 2 if setup.layout or uses_options(setup.house, setup.players) else 1
    setups = (setup, *(record.setup for record in cup.records))
    is_new = newer_values(cup) or uses_options(cup.house, cup.players)
    return 2 if is_new else max(map(_format, setups))


def _setup_data(setup: Setup, cup: Cup | None) -> dict[str, Any]:
    optional = {
        "house": without_defaults(setup.house),
        "deal": dict(setup.deal),
        "layout": dict(setup.layout),
    }
    return {
        "format": _format(setup, cup),
        "mode": setup.mode,
        "seed": setup.seed,
        "stage": setup.stage,
        "players": list(map(without_defaults, setup.players)),
        **{key: value for key, value in optional.items() if value},
    }


@lru_cache(maxsize=1024)  # a long match repeats a few moves
def _dump_move(move: Move) -> bytes:
    return document.inline([move.seat, move.verb] + ([] if move.amount is None else [move.amount]))


def _dump_rounds(records: Iterable[Record]) -> bytes:
    return document.block(b"[", [dump_record(record).rstrip() for record in records], b"]")


def _dump_cup(cup: Cup, rounds: bytes) -> bytes:
    lines = document.entries(
        {
            "seed": cup.seed,
            "players": list(map(without_defaults, cup.players)),
            "house": without_defaults(cup.house),
            "length": cup.length,
            "stages": cup.stages,
            **newer_data(cup, without_defaults),
        }
    )
    return document.block(b"{", [*lines, b'"records": ' + rounds], b"}")


def _indent(text: bytes) -> bytes:
    return text.replace(b"\n", b"\n  ")
