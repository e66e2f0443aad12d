"""What there is to continue, and what is stored of a match once it is over.

The games are imported only if there is a save, so that the title is up sooner.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from game.engine.cup import Cup, next_setup, standings
from game.engine.history import match_deeds
from game.engine.match import Match, Record
from game.engine.record import Saved
from game.storage.folder import Storage


def all_unfinished(storage: Storage) -> list[Saved]:
    """The one that was played last comes first. Stores whatever an earlier launch could not."""
    for record in storage.archive.unfiled(_played):
        record_result(storage, record)
    found = [unfinished(storage, cup=False), unfinished(storage, cup=True)]
    return list(filter(None, found[::-1] if storage.cup_was_played_last else found))


def unfinished(storage: Storage, cup: bool) -> Saved | None:
    """The Cup or the single match."""
    saved = storage.load_save(cup, _check)
    if saved and not (saved.cup and saved.record in saved.cup.records):
        record_result(storage, saved.record, saved.cup)
    return saved


def is_worth_keeping(saved: Saved) -> bool:
    """A single match is not, before its first move or after its last."""
    return bool(saved.cup or (saved.record.moves and not _played(saved.record).standing.over))


def record_result(
    storage: Storage, record: Record, cup: Cup | None = None, away: Collection[str] = ()
) -> None:
    """Puts a match among the replays and in the histories, if it is over and not yet there.

    `cup` is the one whose round it is, and knows for whom a bot stood in. A bot finished it
    for the kids who are `away`, so its result says nothing of the help that they need.
    """
    from game.catalog import MODES
    from game.scenes.navigation import fair_play

    if _played(record).standing.over:
        stood_in = cup.stood_in(cup.round_number) if cup else set()
        deeds = match_deeds(record, MODES)
        results = fair_play.results(record) if storage.settings.fair_play else {}
        for kid in results.keys() - away:
            deeds[kid] = replace(deeds[kid], results=results[kid])
        storage.keep_match(record, {kid: deeds[kid] for kid in deeds.keys() - stood_in})


def _played(record: Record) -> Match[Any]:
    """Raises a ValueError that names what is wrong."""
    from game.catalog import mode_of

    return record.played(mode_of(record).rules)


def _check(saved: Saved) -> None:
    from game.catalog import MODES

    _played(saved.record)
    if saved.cup:
        standings(saved.cup, MODES)
        next_setup(saved.cup, MODES)
