"""How a person looks. Records carry it, so that a replay keeps it, and no rule reads it."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from game.engine.dice import Dice
from game.engine.field import Field, Reader
from game.engine.kids import KIDS
from game.engine.phrase import Phrase

# Files hold these words: add to them, and never rename one.
AGES = ("child", "teen", "grown-up", "grandparent")
SKINS = ("porcelain", "rose", "peach", "sand", "olive", "honey", "caramel", "cocoa", "ebony")
FACES = ("round", "heart", "square", "oval", "long", "chubby")  # each with its own eyes and nose
HAIRS = (
    *("short", "parted", "quiff", "spiky", "buzz", "curly", "afro", "locs", "braids", "puffs"),
    *("bob", "long", "wavy", "ponytail", "pigtails", "bun", "perm", "balding", "bald"),
    *("headscarf", "turban"),
)
HAIR_COLOURS = ("black", "dark", "brown", "auburn", "ginger", "blond", "grey", "white", "pink")
BEARDS = ("", "stubble", "moustache", "handlebar", "goatee", "short", "full")
GLASSES = ("", "round", "square", "cat-eye", "half-moon")
CLOTHES = ("t-shirt", "stripes", "hoodie", "dungarees", "collar", "tie", "cardigan", "blouse")
CLOTHES_COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "slate")
PRIZE_HATS = (  # stickers bring these
    *("chef", "crown", "pirate", "cowboy", "wizard", "viking"),
    *("propeller", "top-hat", "flowers", "bunny", "pie", "sock"),
)
PARTY_HAT = "party"  # for a birthday
HATS = ("", *PRIZE_HATS, PARTY_HAT)
MAX_PERSON_ID_LENGTH = 32


@dataclass(frozen=True)
class Look:
    """An empty word is "none". A headscarf or a turban has the colour of the clothes."""

    age: str = "child"
    skin: str = "honey"
    face: str = "round"
    hair: str = "short"
    hair_colour: str = "dark"
    beard: str = ""
    glasses: str = ""
    hearing_aid: bool = False
    clothes: str = "t-shirt"
    clothes_colour: str = "blue"
    hat: str = ""
    kid: str = ""  # one of the eight, as drawn: then only the hat counts


CHOICES: Mapping[str, tuple[str, ...] | tuple[bool, ...]] = {
    "age": AGES,
    "skin": SKINS,
    "face": FACES,
    "hair": HAIRS,
    "hair_colour": HAIR_COLOURS,
    "beard": BEARDS,
    "glasses": GLASSES,
    "hearing_aid": (False, True),
    "clothes": CLOTHES,
    "clothes_colour": CLOTHES_COLOURS,
    "hat": HATS,
}

_GREYS = ("grey", "white")
_OLDER_HAIRS = ("perm", "balding", "bald")
_YOUNGER_HAIRS = ("pigtails", "puffs", "spiky")
_BEARDED_HAIRS = ("short", "parted", "quiff", "buzz", "curly", "locs", "balding", "bald", "turban")
_BEARDED_FACES = ("round", "square", "long", "chubby")
# In percent, for each of the ages.
_BEARD_CHANCES, _GLASSES_CHANCES, _AID_CHANCES = (0, 0, 70, 70), (15, 25, 30, 70), (4, 4, 4, 30)


def random_look(seed: int, age: str | None = None) -> Look:
    """Someone you might meet: the dice give no child a beard, though the child may choose one."""
    dice = Dice(seed, "look")
    age = age or dice.choice(AGES, "age")

    def pick(choices: tuple[str, ...], key: str, but: tuple[str, ...] = ()) -> str:
        return dice.choice([choice for choice in choices if choice and choice not in but], key)

    def happens(chances: tuple[int, ...], key: str) -> bool:
        return dice.below(100, "has", key) < chances[AGES.index(age)]

    is_young, is_old = age in AGES[:2], age == AGES[-1]
    hair = pick(HAIRS, "hair", but=_OLDER_HAIRS if is_young else _YOUNGER_HAIRS)
    is_bearded = hair in _BEARDED_HAIRS and happens(_BEARD_CHANCES, "beard")
    return Look(
        age=age,
        skin=pick(SKINS, "skin"),
        face=pick(_BEARDED_FACES if is_bearded else FACES, "face"),
        hair=hair,
        hair_colour=pick(_GREYS, "colour") if is_old else pick(HAIR_COLOURS, "colour", _GREYS),
        beard=pick(BEARDS, "beard") if is_bearded else "",
        glasses=pick(GLASSES, "glasses") if happens(_GLASSES_CHANCES, "glasses") else "",
        hearing_aid=happens(_AID_CHANCES, "aid"),
        clothes=pick(CLOTHES, "clothes", ("tie", "cardigan") if is_young else ("dungarees",)),
        clothes_colour=pick(CLOTHES_COLOURS, "cloth"),
    )


def read_look(field: Field) -> Look:
    def one_of(words: tuple[str, ...]) -> Reader:
        return lambda word: "" if word.value == "" and "" in words else word.choice(_said(words))

    readers = {key: one_of(tuple(map(str, words))) for key, words in CHOICES.items()}
    return Look(**field.read(readers | {"hearing_aid": Field.flag, "kid": one_of(("", *KIDS))}))


def look_data(look: Look) -> dict[str, str | bool]:
    """For JSON, without the defaults."""
    defaults = asdict(Look())
    return {key: value for key, value in asdict(look).items() if value != defaults[key]}


def read_person_id(field: Field) -> str:
    """It may become part of a file's name, so it is kept plain."""
    if not re.fullmatch(f"[a-z0-9-]{{0,{MAX_PERSON_ID_LENGTH}}}", field.label()):
        field.expected(Phrase("up to {n} of a to z, 0 to 9 and -", n=MAX_PERSON_ID_LENGTH))
    return field.label()


def _said(words: tuple[str, ...]) -> list[str]:
    return [word for word in words if word]
