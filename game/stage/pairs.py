"""Matches an arena's doors with each other, and its toasters with their landings."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.phrase import Phrase
from game.stage.limits import StageError, about
from game.stage.tiled import values
from game.stage.tiled.reader import Shape

DOOR, TOASTER, LANDING = "door", "toaster", "landing"

_PARTNERS = {DOOR: DOOR, TOASTER: LANDING, LANDING: TOASTER}
_MOST_PAIRS = 99

Marked = tuple[Shape, FRect]  # with its box on the screen
Pair = tuple[Marked, Marked]


def pairs_among(marks: Sequence[Marked]) -> list[Pair]:
    """Each toaster with its landing, which others may share, and each two doors once."""
    numbered = [(mark, _number(mark[0])) for mark in marks if mark[0].kind in _PARTNERS]
    pairs: list[Pair] = []
    for mark, number in numbered:
        shape = mark[0]
        wanted = _PARTNERS[shape.kind], number
        found = [one for one, its in numbered if one is not mark and (one[0].kind, its) == wanted]
        if not found:
            with about(shape.label):
                raise StageError(_lacking(*wanted))
        if shape.kind == LANDING:
            continue
        if len(found) > 1:
            with about(found[1][0].label):
                raise StageError(_one_too_many(*wanted))
        if (found[0], mark) not in pairs:
            pairs.append((mark, found[0]))
    return pairs


def _number(shape: Shape) -> int:
    with about(shape.label):
        return values.whole(shape.properties, "pair", 1, 1, _MOST_PAIRS)


def _lacking(kind: str, number: int) -> Phrase:
    return Phrase(
        'it has no partner. Add a "{kind}" whose property "pair" is {pair}, or delete this.',
        kind=kind,
        pair=number,
    )


def _one_too_many(kind: str, number: int) -> Phrase:
    return Phrase(
        'it is one "{kind}" too many for pair {pair}. '
        'Delete it, or give it another number in a property called "pair".',
        kind=kind,
        pair=number,
    )
