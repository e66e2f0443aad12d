"""The colours that the screens share."""

INK = "#4a2140"  # text on light paper, and the outline of light text
PAPER = "#fff8ea"
CRUST = "#b5652b"
GOLD = "#ffd23f"
CHERRY = "#c9243f"
MINT = "#9be3b8"
SKY = "#a8e0f2"
DUSK = "#e9dccb"  # paper that is out of play
TEAM_COLOURS = GOLD, SKY

KID_COLOURS = {
    "billy": "#a9bfff",
    "annie": "#b9e88a",
    "jerry": "#ffa3ad",
    "melba": "#ffc79b",
    "lenny": "#fff08a",
    "kiki": "#8fe3cf",
    "benny": "#9fdcf7",
    "greta": "#d9b3f7",
}
