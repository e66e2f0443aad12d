"""Chance without a generator: the seed is hashed with a key, so there is no state to save."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Dice:
    """Stored records depend on these exact results: never change the hash or a key."""

    seed: int
    purpose: str = "rules"

    def below(self, limit: int, *key: int | str) -> int:
        text = "/".join(map(str, (self.seed, self.purpose, *key)))
        # A stage's id in a record may hold half a surrogate pair, which plain UTF-8 refuses.
        digest = sha256(text.encode(errors="surrogatepass")).digest()
        return int.from_bytes(digest[:16], "big") % limit

    def fraction(self, *key: int | str) -> float:
        return self.below(2**53, *key) / 2**53

    def choice(self, items: Sequence[Item], *key: int | str) -> Item:
        return items[self.below(len(items), *key)]

    def shuffled(self, items: Sequence[Item], *key: int | str) -> tuple[Item, ...]:
        left = list(items)
        return tuple(left.pop(self.below(len(left), *key, draw)) for draw in range(len(items)))
