"""What grown-ups are called in a family, and the age that such a name tells."""

from game.people.person import name_key
from game.system.language import _, translatable

_USUAL = {
    translatable("Mum"): "adult",
    translatable("Dad"): "adult",
    translatable("Grandma"): "grandparent",
    translatable("Grandpa"): "grandparent",
}
_OTHERS = {  # as they may be typed, whatever the game's language
    "adult": "mum mummy mom mommy mam mama mamá mami maman dad daddy papa papá papi auntie uncle",
    "grandparent": "grandma gran granny nan nana grandpa grandad granddad oma opa abuela abuelo",
}


def usual_names() -> list[str]:
    return [_(name) for name in _USUAL]


def age_by_name(name: str) -> str:
    """One of Look's, or nothing. "Uncle Joe" goes by his first word."""
    ages = {word: age for age, words in _OTHERS.items() for word in words.split()}
    ages |= {name_key(_(usual)): age for usual, age in _USUAL.items()}
    return ages.get(name_key(name).partition(" ")[0], "")
