"""What the family has chosen, and settings.json."""

from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from game.engine import document
from game.engine.cup import LENGTHS
from game.engine.field import Field, Reader
from game.engine.phrase import Phrase
from game.engine.record import MAX_AMOUNT, read_house, read_player, uses_options, without_defaults
from game.engine.setup import HOME_STAGE, MAX_PLAYERS, House, Player
from game.system.language import LANGUAGES

FORMAT = 3  # the newest; a file says the oldest format that has all that it uses
MAX_VOLUME = 10
SPEED_RANGE = (0.5, 2.0)
REVEAL_RANGE = (0.5, 6.0)
MAX_WINDOW_SIDE = 32767
MAX_SCANCODE = 511
MAX_LESSONS = 100
RENDERERS = ("auto", "gpu", "cpu")
# SDL scancodes: Space, Enter, then Q, P, Z, M, T and 8, far enough apart for eight hands.
ACTION_KEYS = (44, 40, 20, 19, 29, 16, 23, 37)
ANY_PAD = "any"  # the bindings of every kind of pad that has none of its own
_FORMAT_2_PAD_BUTTONS = set(range(11)) - {5}  # it ignored the bindings if they had another
_FORMAT_2_KEYS = ("pad", "youngest")  # of a member


class Crank(StrEnum):
    TAP = "tap"
    HOLD = "hold"
    ONCE = "once"


@dataclass(frozen=True)
class Member:
    """One of last time's players, and how they like to play."""

    player: Player
    crank: Crank = Crank.TAP
    scan: bool = False
    key: int | None = None  # which of the action keys, from 0
    pad: str = ""  # the mark of their pad
    youngest: bool = False


@dataclass
class Settings:
    music: int = 6
    effects: int = 8
    voice: int = 8
    announcer: bool | None = None  # None: on for English only
    language: str | None = None  # None: the system's
    rumble: bool = True
    reduced_motion: bool = False
    speed: float = 1.0
    reveal_seconds: float = 1.5
    sponge: bool = False
    large_text: bool = False
    fullscreen: bool = False
    display: str = ""
    window: tuple[int, int] | None = None
    keys: tuple[int, ...] = ACTION_KEYS
    steering: dict[str, int] = field(default_factory=dict)  # scancodes, by action
    pad_bindings: dict[str, dict[str, str]] = field(default_factory=dict)  # by kind, and action
    house: House = field(default_factory=lambda: House(calls=True))  # calls change no result
    mode: str = "classic"
    stage: str = HOME_STAGE  # empty: a surprise
    cup_length: int = 3
    lessons_seen: list[str] = field(default_factory=list)
    family: list[Member] = field(default_factory=list)
    renderer: str = "auto"
    bests: dict[str, int] = field(default_factory=dict)  # figures to beat, by `Mode.figure`
    decor: dict[str, str] = field(default_factory=dict)  # the topping, cream and paint in use


def parse_settings(data: bytes) -> Settings:
    """Raises FormatError."""
    root = Field(document.parse(data))
    root.check_format(FORMAT)
    flags = ("announcer", "rumble", "reduced_motion", "sponge", "large_text", "fullscreen")
    readers: dict[str, Reader] = {
        **dict.fromkeys(("music", "effects", "voice"), lambda level: level.whole(0, MAX_VOLUME)),
        **dict.fromkeys(flags, Field.flag),
        **dict.fromkeys(("display", "mode", "stage"), Field.label),
        "language": lambda language: language.choice(LANGUAGES),
        "renderer": lambda renderer: renderer.choice(RENDERERS),
        "speed": lambda speed: speed.number(*SPEED_RANGE),
        "reveal_seconds": lambda seconds: seconds.number(*REVEAL_RANGE),
        "window": lambda size: tuple(side.whole(1, MAX_WINDOW_SIDE) for side in size.items(2, 2)),
        "keys": _read_keys,
        "steering": _read_bindings,
        "pad_buttons": _read_bindings,
        "pad_bindings": lambda kinds: {
            kind: {action: control.text() for action, control in bindings.members().items()}
            for kind, bindings in kinds.members().items()
        },
        "house": lambda house: read_house(house, calls=True),
        "cup_length": lambda length: length.choice(LENGTHS),
        "lessons_seen": lambda seen: [lesson.text() for lesson in seen.items(0, MAX_LESSONS)],
        "bests": lambda bests: {
            key: best.whole(0, MAX_AMOUNT) for key, best in bests.members().items()
        },
        "decor": lambda decor: {kind: name.text() for kind, name in decor.members().items()},
        "family": lambda family: list(map(_read_member, family.items(0, MAX_PLAYERS))),
    }
    values = root.read(readers)
    buttons = values.pop("pad_buttons", {})  # before format 3, all pads shared these
    if buttons and set(buttons.values()) <= _FORMAT_2_PAD_BUTTONS:
        shared = {action: f"button {number}" for action, number in buttons.items()}
        values.setdefault("pad_bindings", {}).setdefault(ANY_PAD, shared)
    return Settings(**values)


def dump_settings(settings: Settings) -> bytes:
    values: dict[str, Any] = {item.name: getattr(settings, item.name) for item in fields(settings)}
    house = replace(settings.house, calls=False)  # here they are on, unless the file says otherwise
    values |= {
        # Steps of a tenth add up to 2.0000000000000004, which would be out of range.
        "speed": round(settings.speed, 6),
        "reveal_seconds": round(settings.reveal_seconds, 6),
        "house": without_defaults(house) | ({} if settings.house.calls else {"calls": False}),
        "lessons_seen": list(dict.fromkeys(settings.lessons_seen)),
        "family": list(map(_written, settings.family)),
    }
    players = (member.player for member in settings.family)
    is_new = uses_options(house, players) or not settings.house.calls
    is_new |= any(member.pad or member.youngest for member in settings.family)
    if not settings.pad_bindings:
        del values["pad_bindings"]
    version = FORMAT if settings.pad_bindings else 2 if is_new else 1
    return document.dump({"format": version, **values})


def _written(member: Member) -> dict[str, Any]:
    values = asdict(member) | {"player": without_defaults(member.player)}
    return {key: value for key, value in values.items() if value or key not in _FORMAT_2_KEYS}


def _read_keys(keys: Field) -> tuple[int, ...]:
    codes = tuple(key.whole(1, MAX_SCANCODE) for key in keys.items(MAX_PLAYERS, MAX_PLAYERS))
    if len(set(codes)) < len(codes):
        keys.refuse(Phrase("must all be different"))
    return codes


def _read_bindings(bindings: Field) -> dict[str, int]:
    return {action: code.whole(0, MAX_SCANCODE) for action, code in bindings.members().items()}


def _read_member(member: Field) -> Member:
    readers: dict[str, Reader] = {
        "player": read_player,
        "crank": lambda crank: crank.choice(tuple(Crank)),
        "scan": Field.flag,
        "key": lambda key: key.whole(0, MAX_PLAYERS - 1),
        "pad": Field.label,
        "youngest": Field.flag,
    }
    return Member(**member.read(readers, required=["player"]))
