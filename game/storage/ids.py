"""Short names that tell one match or Cup from another, in every copy of the game."""

import hashlib
import json

from game.engine.cup import Cup
from game.engine.record import Saved
from game.engine.setup import Player, Setup


def match_id(setup: Setup) -> str:
    """The same however far the match has got, and however it ends."""
    return _digest(setup.players, setup.seed, setup.mode, setup.stage)


def cup_id(cup: Cup) -> str:
    return _digest(cup.players, cup.seed, cup.length)


def save_id(saved: Saved) -> str:
    return cup_id(saved.cup) if saved.cup else match_id(saved.record.setup)


def _digest(players: tuple[Player, ...], *facts: int | str) -> str:
    text = json.dumps([*facts, *((player.kid, player.name) for player in players)])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
