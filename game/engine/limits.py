"""The limits that annotate the fields of stored types. `schema.check` holds a file to them."""

import re
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

from game.engine.phrase import Phrase

MAX_AMOUNT = 2**31 - 1
MAX_MOVES = 50_000  # in a record


def between(low: float, high: float) -> Meta:
    return Meta(ge=low, le=high)


def entries(fewest: int, most: int) -> Meta:
    return Meta(min_length=fewest, max_length=most)


def matching(pattern: str, expected: Phrase) -> Meta:
    """`expected` is how a message describes the pattern."""
    return Meta(pattern=rf"\A(?:{pattern})\Z", extra={"expected": expected})


def one_of(words: Collection[str]) -> Meta:
    expected = Phrase("one of {options}", options=", ".join(filter(None, words)))
    return matching("|".join(map(re.escape, words)), expected)


def printable(longest: int) -> Meta:
    expected = Phrase("text of at most {n} characters that can be shown", n=longest)
    return matching(rf"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{{0,{longest}}}", expected)


Word = Annotated[str, printable(255)]
Amount = Annotated[int, between(0, MAX_AMOUNT)]
SmallNumber = Annotated[int, between(-MAX_AMOUNT, MAX_AMOUNT)]
# It may become the name of a file.
Id = Annotated[str, matching("([0-9a-f]{16})?", Phrase("16 digits and letters from a to f"))]
