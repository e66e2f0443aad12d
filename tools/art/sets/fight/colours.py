"""The colours that tell the kids, and the teams, apart."""

from tools.art.kit.material import Material

KID_MATERIALS = {
    "billy": Material("#b4c6ff", "#6483ee", "#4a60cc", "#28307e"),
    "annie": Material("#d0f5a0", "#7cc94c", "#58a53a", "#2c6428"),
    "jerry": Material("#ffa3ad", "#ee4058", "#c22745", "#75122e"),
    "melba": Material("#ffd9b8", "#ff9f78", "#ea7a5e", "#8f3828"),
    "lenny": Material("#fff7b8", "#ffd93b", "#eab020", "#85560c"),
    "kiki": Material("#aef2e0", "#3fc4ab", "#259c8e", "#135c5a"),
    "benny": Material("#c4ecfc", "#62c4f4", "#3b9ad6", "#1b5185"),
    "greta": Material("#e2c4fa", "#a86ce6", "#8349c4", "#4a2380"),
}
SUN = Material("#fff8b8", "#ffd23f", "#f5a31e", "#8a4a0c")
NIGHT = Material("#5c5cc4", "#35348c", "#28266c", "#1a1848")
