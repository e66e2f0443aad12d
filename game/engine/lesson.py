"""A game teaches itself by playing a very short match."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.match import Record


@dataclass(frozen=True)
class Lesson:
    record: Record
    captions: Mapping[int, str]  # the index of a move, and the clip that is said before it
    # People play the record's set-up themselves, and the captions are by seconds and not by moves.
    practice: bool = False
    alone: bool = False  # a lone player practises without the bot that they will play against
