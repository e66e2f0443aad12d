"""The eight kids, and the flavour that each one feeds."""

# Stored contests depend on this order: a new kid goes last.
FLAVOURS = {
    "billy": "blueberry",
    "annie": "apple",
    "jerry": "cherry",
    "melba": "peach",
    "lenny": "lemon",
    "kiki": "kiwi",
    "benny": "banana",
    "greta": "grape",
}
KIDS = tuple(FLAVOURS)
