"""What a Cup's ballots can offer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from game.engine.mode import Mode
from game.engine.setup import Chosen, Setup


@dataclass(frozen=True)
class Entry:
    mode: Mode
    title: str  # in English
    house: Chosen = field(default_factory=dict)  # these rules are added to the Cup's own
    icon: str = ""  # a sprite, where a game has several entries for its rounds
    is_final: bool = False

    def is_played_in(self, setup: Setup) -> bool:
        return setup.mode == self.mode.id and self.house.items() <= setup.house.items()


def entries(modes: Mapping[str, Mode]) -> dict[str, Entry]:
    """By id. Variants have none: they are played together, so nobody overtakes anybody."""
    return {name: entry for mode in modes.values() for name, entry in _entries_of(mode)}


def _entries_of(mode: Mode) -> Iterator[tuple[str, Entry]]:
    for each in mode.cup_terms.selections:
        yield f"{mode.id}_{each.name}", Entry(mode, each.title, each.house, each.icon)
    if not mode.cup_terms.selections:
        yield mode.id, Entry(mode, mode.title)
    if mode.final is not None:
        yield f"{mode.id}_final", Entry(mode, mode.title, mode.final, is_final=True)
