"""How a person looks, if not like one of the eight kids. No rule ever reads it."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from game.engine.field import Field, Reader
from game.engine.phrase import Phrase

# In the order of the maker's pages. Files hold these values, so none may go.
CHOICES: dict[str, tuple[Any, ...]] = {
    "age": ("child", "teen", "adult", "grandparent"),
    "skin": tuple(range(10)),
    "hair": (
        *("short", "parted", "spiky", "quiff", "cropped", "curly", "afro", "locs", "braids"),
        *("bunches", "ponytail", "bob", "long", "bun", "perm", "balding", "bald"),
        *("headscarf", "turban"),
    ),
    "hair_colour": ("brown", "black", "blond", "ginger", "auburn", "grey", "white", "pink", "blue"),
    "eyes": ("round", "lashes", "almond", "cat", "doll", "dreamy"),
    "beard": ("none", "stubble", "moustache", "goatee", "full"),
    "glasses": ("none", "round", "square", "reading"),
    "hearing_aid": (False, True),
    "clothes": ("plain", "stripes", "dungarees", "hoodie", "spots", "cardigan", "tie", "pearls"),
}
BIRTHDAY_HAT = "birthday"
HATS = ("propeller", "chef", "bunny", "pirate", "flowers", "top", "wizard", "viking", "crown")

_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class Look:
    age: str = "child"
    skin: int = 3
    hair: str = "short"
    hair_colour: str = "brown"
    eyes: str = "round"
    beard: str = "none"
    glasses: str = "none"
    hearing_aid: bool = False
    clothes: str = "plain"
    photo: str = ""  # the id of a cut-out in the user folder; without that file, the head is drawn


def read_look(field: Field) -> Look:
    readers: dict[str, Reader] = {
        part: lambda value, options=options: value.choice(options)  # type: ignore[misc]
        for part, options in CHOICES.items()
    }
    return Look(**field.read(readers | {"hearing_aid": Field.flag, "photo": read_id}))


def look_data(look: Look) -> dict[str, Any]:
    plain = asdict(Look())
    return {part: value for part, value in asdict(look).items() if value != plain[part]}


def read_hat(field: Field) -> str:
    return field.choice((*HATS, BIRTHDAY_HAT))


def read_id(field: Field) -> str:
    """It may become the name of a file."""
    if not _ID.fullmatch(field.label()):
        field.expected(Phrase("16 digits and letters from a to f"))
    return field.label()
