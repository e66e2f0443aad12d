"""How a person looks, if not like one of the eight kids. No rule ever reads it."""

from dataclasses import dataclass
from typing import Annotated, Any

from game.engine.limits import Id, between, one_of

# In the order of the maker's pages. Files hold these values, so none may go.
CHOICES: dict[str, tuple[Any, ...]] = {
    "age": ("child", "teen", "adult", "grandparent"),
    "skin": tuple(range(10)),
    "shape": ("oval", "round", "square", "heart"),
    "hair": (
        *("short", "parted", "spiky", "quiff", "cropped", "curly", "afro", "locs", "braids"),
        *("bunches", "ponytail", "bob", "long", "bun", "perm", "balding", "bald"),
        *("headscarf", "turban"),
    ),
    "hair_colour": ("brown", "black", "blond", "ginger", "auburn", "grey", "white", "pink", "blue"),
    "eyes": ("round", "lashes", "almond", "cat", "doll", "dreamy"),
    "nose": ("small", "pointed", "broad", "round", "long"),
    "beard": ("none", "stubble", "moustache", "goatee", "full"),
    "glasses": ("none", "round", "square", "reading"),
    "hearing_aid": (False, True),
    "clothes": ("plain", "stripes", "dungarees", "hoodie", "spots", "cardigan", "tie", "pearls"),
}
BIRTHDAY_HAT, CROWN = "birthday", "crown"
HATS = ("propeller", "chef", "bunny", "pirate", "flowers", "top", "wizard", "viking", CROWN)

Hat = Annotated[str, one_of(("", *HATS, BIRTHDAY_HAT))]


@dataclass(frozen=True)
class Look:
    age: Annotated[str, one_of(CHOICES["age"])] = "child"
    skin: Annotated[int, between(0, max(CHOICES["skin"]))] = 3
    hair: Annotated[str, one_of(CHOICES["hair"])] = "short"
    hair_colour: Annotated[str, one_of(CHOICES["hair_colour"])] = "brown"
    eyes: Annotated[str, one_of(CHOICES["eyes"])] = "round"
    beard: Annotated[str, one_of(CHOICES["beard"])] = "none"
    glasses: Annotated[str, one_of(CHOICES["glasses"])] = "none"
    hearing_aid: bool = False
    clothes: Annotated[str, one_of(CHOICES["clothes"])] = "plain"
    shape: Annotated[str, one_of(CHOICES["shape"])] = "oval"
    nose: Annotated[str, one_of(CHOICES["nose"])] = "small"
    photo: Id = ""  # of a cut-out in the user folder; without that file, the head is drawn
