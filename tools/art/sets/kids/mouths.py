"""Mouths, centred. Those that show teeth are drawn once for each kind of teeth."""

from tools.art.drawing import Drawing, linear
from tools.art.shapes import Shape, box, brush, ellipse, path

_LIP = "#4d141d"
_TONGUE, _TONGUE_LINE = "#ff7f8e", "#c23f5c"
_TEETH = ("plain", "gap", "buck", "braces", "lips")

_OPEN = {
    "grin": "M-64 -20Q0 0 64 -24C58 22 28 42 0 42C-30 42 -56 20 -64 -20Z",
    "laugh": "M-76 -28Q0 -12 76 -28C76 26 40 56 0 56C-40 56 -76 26 -76 -28Z",
    "eager": "M-46 -14Q0 0 46 -14C42 18 22 34 0 34C-22 34 -42 18 -46 -14Z",
    "gasp": "M-52 26"
    "C-52 -6 -28 -22 0 -22C28 -22 52 -6 52 26C52 44 24 34 0 34C-24 34 -52 44 -52 26Z",
    "shock": "M0 -28C26 -28 38 0 38 22C38 46 20 56 0 56C-20 56 -38 46 -38 22C-38 0 -26 -28 0 -28Z",
    "wide": "M0 -34C44 -34 70 -20 70 10C70 42 36 60 0 60C-36 60 -70 42 -70 10"
    "C-70 -20 -44 -34 0 -34Z",
    "sheepish": "M-48 -4Q6 4 56 -22C56 6 30 24 0 24C-22 24 -40 14 -48 -4Z",
}
_CREASED = ("grin", "laugh")


def draw_all() -> None:
    for teeth in _TEETH:
        for name, outline in _OPEN.items():
            art = _open(path(outline), teeth)
            if name in _CREASED:
                _dimples(art, path(outline))
            art.save(f"kids/mouths/{teeth}/{name}")
        _grit(teeth).save(f"kids/mouths/{teeth}/grit")
    for draw in (smile, smirk, wobble, phew, chew, gulp, yuck, raspberry, pucker):
        draw().save(f"kids/mouths/{draw.__name__}")


def _open(hole: Shape, teeth: str | None) -> Drawing:
    art = Drawing()
    left, top, right, bottom = hole.bounds
    art.fill(hole.moved(1, 7).scaled(0.9, 1), "#a03a30", opacity=0.2)
    if teeth == "lips":
        _lips(art, hole)
    art.fill(hole, linear((0, top), (0, bottom), "#4d0f26", "#861c3a"))
    art.fill(hole & ellipse(2, bottom, (right - left) * 0.32, (bottom - top) * 0.36), _TONGUE)
    if teeth:
        gum = (hole & box(-1, -99, 2, 200)).bounds[1]
        row = (hole - hole.scaled(1.5, 1).moved(0, 16)) & box(
            left, top, right - left, gum - top + 14
        )
        art.fill(row - box(2, gum - 9, 15, 40) if teeth == "gap" else row, "#ffffff")
        _dentistry(art, row, teeth, gum)
    art.stroke(hole, _LIP, 5.5)
    return art


def _lips(art: Drawing, hole: Shape) -> None:
    """Full in the middle and fine at the corners, with a bow."""
    _, gum, _, bottom = (hole & box(-1, -99, 2, 200)).bounds
    bow = ellipse(14, gum - 3, 24, 13) | ellipse(-14, gum - 3, 24, 13)
    art.fill(hole.grown(5) | hole.scaled(0.84, 1).moved(0, 17) | bow, "#cf4560")
    art.fill(ellipse(-10, bottom + 9, 12, 3), "#ffffff", opacity=0.45)


def _dentistry(art: Drawing, row: Shape, teeth: str, gum: float) -> None:
    if teeth == "buck":
        for x in (-18, 0):
            art.fill(box(x, gum, 18, 25, 5), "#ffffff", "#b08a96", 2)
    if teeth == "braces":
        art.fill(row & path(f"M-60 {gum + 2}Q0 {gum + 17} 60 {gum + 2}").stroked(3), "#7f8aa8")
        for x in (-36, -13, 13, 36):
            art.fill(row & box(x - 4.5, gum + 5 - x * x / 480, 9, 9, 2), "#a45ee6")


def _dimples(art: Drawing, hole: Shape) -> None:
    _, top, right, _ = hole.bounds
    dimple = brush("M-7 -7Q6 -6 10 7", 5).moved(right + 2, top + 1)
    art.fill(dimple | dimple.mirrored(), _LIP, opacity=0.6)


def _grit(teeth: str) -> Drawing:
    art = Drawing()
    hole = path("M-46 -16Q0 -8 46 -16C76 -18 78 36 48 32Q0 22 -48 32C-78 36 -76 -18 -46 -16Z")
    if teeth == "lips":
        _lips(art, hole)
    art.fill(hole, "#ffffff")
    art.stroke(path("M-66 9Q0 5 66 9M-38 -14V29M-13 -11V26M13 -11V26M38 -14V29"), "#c2aab8", 3)
    if teeth == "gap":
        art.fill(box(0, -12, 15, 19), "#4d0f26")
    if teeth == "braces":
        _dentistry(art, hole, teeth, -11)
    art.stroke(hole, _LIP, 5.5)
    return art


def _lines(*lines: str) -> Drawing:
    """The first line is the lips; the others are creases."""
    art = Drawing()
    lips = brush(lines[0], 11, 0.5, 0.5)
    art.fill(lips.moved(0, 6), "#ffd9cf", opacity=0.35)  # keeps the line clear on dark skin
    art.fill(lips, _LIP)
    for crease in lines[1:]:
        art.fill(brush(crease, 5.5), _LIP, opacity=0.6)
    return art


def _tongue(art: Drawing, at: tuple[float, float], angle: float, length: float) -> None:
    tongue = Drawing()
    shape = path(f"M-25 0Q0 -8 25 0C38 {length * 1.3} -38 {length * 1.3} -25 0Z")
    tongue.shaded(shape, _TONGUE, "#ec5f78", "#8e2440", 6, 4.5)
    tongue.fill(brush(f"M0 2Q2 {length * 0.3} 0 {length * 0.62}", 4.5), _TONGUE_LINE)
    tongue.fill(ellipse(-13, length * 0.45, 3.5, 8), "#ffffff", opacity=0.6)
    art.put(tongue, at, 1, angle)


def smile() -> Drawing:
    return _lines(
        "M-54 -10C-30 26 30 26 54 -12",
        "M-64 -4Q-60 -16 -48 -18",
        "M64 -6Q60 -18 48 -20",
        "M-14 32Q0 37 14 32",
    )


def smirk() -> Drawing:
    return _lines("M-38 8Q14 20 50 -12", "M60 -4Q57 -18 44 -21", "M-8 28Q6 31 18 25")


def wobble() -> Drawing:
    return _lines("M-48 14Q-36 -6 -24 6Q-12 18 0 5Q12 -8 24 6Q36 18 48 6", "M-14 32Q0 26 14 32")


def chew() -> Drawing:
    art = _lines("M-40 0Q-20 16 -2 8Q20 0 40 -6", "M54 -24Q38 -6 52 16", "M-50 -10Q-54 2 -46 12")
    for crumb in ((-28, 30, 4.5), (24, 26, 3.5), (-58, 22, 3)):
        art.fill(ellipse(*crumb), "#f0b860", "#9a5c1c", 2)
    return art


def gulp() -> Drawing:
    return _lines("M-28 10Q0 24 28 10", "M-40 -16Q-26 10 -42 34", "M40 -16Q26 10 42 34")


def phew() -> Drawing:
    return _open(ellipse(6, 8, 18, 21), None)


def yuck() -> Drawing:
    hole = path(
        "M-62 24C-62 -8 -40 -24 -18 -16Q0 -10 16 -19C44 -28 64 -4 62 20C58 40 -58 44 -62 24Z"
    )
    art = _open(hole, "plain")
    _tongue(art, (0, 16), -6, 62)
    return art


def raspberry() -> Drawing:
    art = Drawing()
    _tongue(art, (4, 10), -10, 60)
    art.put(
        _lines("M-56 -10C-30 16 30 14 56 -14", "M-66 -4Q-62 -16 -50 -18", "M66 -8Q62 -20 50 -22")
    )
    return art


def pucker() -> Drawing:
    art = _lines("M-14 -18C22 -30 26 2 0 4C28 6 22 38 -14 26")
    cheek = brush("M66 -22Q40 6 64 34", 6)
    art.fill(cheek | cheek.mirrored(), _LIP, opacity=0.6)
    return art
