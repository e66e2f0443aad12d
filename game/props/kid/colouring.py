"""The colours from which a person's look is chosen, and the clothes of each flavour."""

import math
from collections.abc import Sequence
from dataclasses import asdict

from game.props.kid.characters import Tones

SKINS = (
    Tones("#fff0e4", "#ffdfcc", "#f6bba8", "#b0604e"),
    Tones("#ffe4cf", "#fbcbb0", "#eda78c", "#a85a45"),
    Tones("#ffe6c9", "#fbd0a8", "#ebae88", "#a25a3e"),
    Tones("#ffe2b8", "#f7c992", "#e5a871", "#9c5a30"),
    Tones("#f0c592", "#e2ac74", "#c88c56", "#82492a"),
    Tones("#d99c68", "#c4814f", "#a6623b", "#68341e"),
    Tones("#bf8050", "#a36339", "#844829", "#4a2214"),
    Tones("#a56b45", "#8a5133", "#6d3a24", "#3d1b12"),
    Tones("#8d5a3c", "#73432c", "#59301f", "#32170f"),
    Tones("#794c38", "#603827", "#49271b", "#28110c"),
)
HAIR_COLOURS = {
    "brown": Tones("#cf935a", "#94562e", "#6e391f", "#452012"),
    "black": Tones("#6f5563", "#3b2833", "#281923", "#1b0e18"),
    "blond": Tones("#fff6c4", "#ffd766", "#e8a63a", "#9a5c1c"),
    "ginger": Tones("#ffc56e", "#f5852f", "#cc4c1a", "#7a2a14"),
    "auburn": Tones("#d4795a", "#a0402c", "#762a20", "#4a1614"),
    "grey": Tones("#e4e4ee", "#adadc0", "#85859e", "#4c4a66"),
    "white": Tones("#ffffff", "#f2f0f6", "#cbc7de", "#77709a"),
    "pink": Tones("#ffd0e6", "#ff8ac0", "#e05a9c", "#8f2a60"),
    "blue": Tones("#a4dcff", "#4f9df0", "#356fcc", "#1f3c8a"),
}
_IRISES = {  # the top and the bottom, by hair colour; any other has brown
    "blond": ("#17387e", "#66c4ff"),
    "ginger": ("#0f4a3c", "#58d690"),
    "white": ("#23405e", "#8fb8d9"),
}
_BROWN_IRIS = "#3a1a0c", "#c9822f"
_BROWN_EYED_FROM = 5  # a skin
SHIRTS = {
    "billy": Tones("#a9bfff", "#6483ee", "#4a60cc", "#28307e"),
    "annie": Tones("#b9e88a", "#7cc94c", "#58a53a", "#2c6428"),
    "jerry": Tones("#ff8f9b", "#ee4058", "#c22745", "#75122e"),
    "melba": Tones("#ffc79b", "#ff9f78", "#ea7a5e", "#a2432f"),
    "lenny": Tones("#fff08a", "#ffd93b", "#eab020", "#96630e"),
    "kiki": Tones("#8fe3cf", "#3fc4ab", "#259c8e", "#135c5a"),
    "benny": Tones("#9fdcf7", "#52b6ec", "#338ecb", "#1b5185"),
    "greta": Tones("#d9b3f7", "#a86ce6", "#8349c4", "#4a2380"),
}

# What the drawings in assets/art/people/ have in place of colours.
ANY_SKIN, ANY_HAIR, ANY_SHIRT = (
    Tones(*(f"var(--{thing}-{tone})" for tone in asdict(SKINS[0])))
    for thing in ("skin", "hair", "shirt")
)
ANY_IRIS = "var(--iris-top)", "var(--iris-bottom)"


def filling(blank: Tones, tones: Tones) -> dict[str, str]:
    return dict(zip(asdict(blank).values(), asdict(tones).values(), strict=True))


def iris_of(hair_colour: str, skin: int) -> tuple[str, str]:
    return _BROWN_IRIS if skin >= _BROWN_EYED_FROM else _IRISES.get(hair_colour, _BROWN_IRIS)


def nearest_skin(colour: Sequence[int]) -> int:
    """For the hands of someone whose head is a photo."""
    distances = [math.dist(bytes.fromhex(skin.shadow[1:]), colour) for skin in SKINS]
    return distances.index(min(distances))
