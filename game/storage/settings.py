"""What the family has chosen, as settings.json has it."""

from dataclasses import dataclass, field
from typing import Annotated

from game.engine.cup_state import Length
from game.engine.limits import Amount, Word, between, entries, one_of, printable
from game.engine.setup import HOME_STAGE, MAX_PLAYERS, Chosen
from game.system.language import LANGUAGES

MAX_VOLUME = 10
MAX_QUESTIONS, MAX_QUESTION_LENGTH = 48, 60
RENDERERS = ("auto", "gpu", "cpu")
# SDL scancodes: Space, Enter, then Q, P, Z, M, T and 8, far enough apart for eight hands.
ACTION_KEYS = (44, 40, 20, 19, 29, 16, 23, 37)
ANY_PAD = "any"  # the bindings of every kind of pad that has none of its own

_Volume = Annotated[int, between(0, MAX_VOLUME)]
_Question = Annotated[str, printable(MAX_QUESTION_LENGTH)]
_Side = Annotated[int, between(1, 32767)]
_Scancode = Annotated[int, between(0, 511)]


@dataclass
class Settings:
    music: _Volume = 6
    effects: _Volume = 8
    voice: _Volume = 8
    announcer: bool | None = None  # None: on for English only
    language: Annotated[str, one_of(LANGUAGES)] | None = None  # None: the system's
    rumble: bool = True
    reduced_motion: bool = False
    speed: Annotated[float, between(0.5, 2)] = 1.0
    reveal_seconds: Annotated[float, between(0.5, 6)] = 1.5
    fair_play: bool = True
    sponge: bool = False
    large_text: bool = False
    fullscreen: bool = False
    display: str = ""
    window: tuple[_Side, _Side] | None = None
    keys: Annotated[tuple[_Scancode, ...], entries(MAX_PLAYERS, MAX_PLAYERS)] = ACTION_KEYS
    steering: dict[str, _Scancode] = field(default_factory=dict)  # by action
    pad_bindings: dict[str, dict[str, Word]] = field(default_factory=dict)  # by kind, and action
    house: Chosen = field(default_factory=lambda: {"calls": True})  # calls change no result
    mode: str = "classic"
    stage: str = HOME_STAGE  # empty: a surprise
    arena: str | None = None  # the same for a game in an arena; None: that of `stage`
    cup_length: Length = 3
    lessons_seen: Annotated[list[Word], entries(0, 100)] = field(default_factory=list)
    renderer: Annotated[str, one_of(RENDERERS)] = "auto"
    bests: dict[str, Amount] = field(default_factory=dict)  # scores to beat, by `Stats.best_scores`
    decor: dict[str, Word] = field(default_factory=dict)  # the topping, cream and paint in use
    questions: Annotated[list[_Question], entries(0, MAX_QUESTIONS)] = field(default_factory=list)
    cup_played_last: bool | None = None  # of the two saves; the clock cannot be trusted to tell
