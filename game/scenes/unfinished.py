"""What there is to continue, and how a match is booked once it is over.

The games are imported only if there is a save, so that the title is up sooner.
"""

from typing import Any

from game.engine.cup import Cup, next_setup, standings
from game.engine.feats import Feat
from game.engine.field import Field
from game.engine.history import match_deeds
from game.engine.match import Match, Record
from game.storage.folder import Saved, Storage
from game.storage.hall import Result


def all_unfinished(storage: Storage) -> list[Saved]:
    """The one that was played last comes first. Books whatever an earlier launch could not."""
    for record in storage.unfiled_matches(_played):
        book(storage, record)
    found = [unfinished(storage, cup=False), unfinished(storage, cup=True)]
    return list(filter(None, found[::-1] if storage.cup_was_played_last else found))


def unfinished(storage: Storage, cup: bool) -> Saved | None:
    """The Cup or the single match, as it is on the disk now: another copy may have played on."""
    saved = storage.load_cup(_check_cup) if cup else storage.load_autosave(_played)
    if saved and not (saved.cup and saved.record in saved.cup.records):
        book(storage, saved.record, saved.cup)
    return saved


def is_worth_keeping(saved: Saved) -> bool:
    """A single match is not, before its first move or after its last."""
    return bool(saved.cup or (saved.record.moves and not _played(saved.record).standing.over))


def book(storage: Storage, record: Record, cup: Cup | None = None) -> None:
    """Puts a match among the replays and in the histories, if it is over and not yet there.

    `cup` is the one whose round it is, and knows for whom a bot stood in.
    """
    from game.catalog import MODES

    if _played(record).standing.over:
        deeds = match_deeds(record, MODES)
        stood_in = cup.stood_in(cup.round_number) if cup else set()
        results = (
            Result(player, bool(own.counts[Feat.WIN]), own.counts[Feat.SPLAT], own)
            for player, own in zip(record.setup.players, deeds.values(), strict=True)
            if player.kid not in stood_in
        )
        storage.keep_match(record, results)


def _played(record: Record) -> Match[Any]:
    """Raises a ValueError that names what is wrong."""
    from game.catalog import MODES

    return record.played(MODES[Field(record.setup.mode, "mode").choice(MODES)].rules)


def _check_cup(saved: Saved) -> None:
    from game.catalog import MODES

    _played(saved.record)
    if saved.cup:
        standings(saved.cup, MODES)
        next_setup(saved.cup, MODES)
