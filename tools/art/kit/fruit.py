"""The eight fruits, each centred and about 120 across. No two have the same outline."""

from collections.abc import Callable

from tools.art.drawing import Drawing, linear, radial
from tools.art.kit.material import Material
from tools.art.shapes import Point, Shape, box, brush, ellipse, path

GRAPE = Material("#d59cff", "#9a4fdb", "#7333b5", "#451d78")
_WOOD = "#6b3a1c"


def leaf(art: Drawing, at: Point, angle: float, size: float = 1) -> None:
    """Grows from `at`, to the right before it is turned."""

    def placed(shape: Shape) -> Shape:
        return shape.scaled(size).turned(angle).moved(*at)

    blade = path("M0 0C6 -17 30 -20 48 -4C36 15 10 16 0 0Z")
    art.fill(placed(blade), "#4aa83e")
    art.fill(placed(blade & path("M0 0Q22 -4 48 -4V-30H0Z")), "#86d655")
    art.stroke(placed(blade), "#25662c", 4)


def glint(art: Drawing, at: Point, size: float = 1) -> None:
    art.fill(ellipse(0, 0, 13, 7).turned(-45).scaled(size).moved(*at), "#ffffff", opacity=0.8)


def berry(art: Drawing, at: Point, radius: float, material: Material) -> None:
    bright = (at[0] - radius * 0.4, at[1] - radius * 0.4)
    lit = radial(bright, radius * 1.1, material.light, material.body)
    art.shaded(ellipse(*at, radius), lit, material.shadow, material.outline, radius / 5, 4.5)
    glint(art, bright, radius / 42)


def blueberry() -> Drawing:
    """Squat, under a crown like the one on Billy's hat."""
    art, skin = Drawing(), Material("#93aeff", "#4f66dc", "#3c46ad", "#252a75")
    crown = path("M-17 -12L-36 -43L-14 -35L0 -55L14 -35L36 -43L17 -12Z").grown(2)
    art.shaded(crown, skin.body, skin.shadow, skin.outline, 5, 4.5)
    lit = radial((-22, -2), 60, skin.light, skin.body)
    art.shaded(ellipse(0, 16, 57, 40), lit, skin.shadow, skin.outline, 10, 5)
    art.fill(brush("M-20 -17Q0 -5 20 -17", 6), skin.outline)
    glint(art, (-34, 4), 1.1)
    return art


def apple() -> Drawing:
    """High shoulders, a narrow foot, and a bite out of its side."""
    art = Drawing()
    whole = path(
        "M0 -26C20 -48 56 -38 54 0C52 32 32 70 11 62Q0 57 -11 62"
        "C-32 70 -52 32 -54 0C-56 -38 -20 -48 0 -26Z"
    )
    bite = ellipse(-52, -4, 18) | ellipse(-37, 13, 16) | ellipse(-45, 33, 18)
    body, rim = whole - bite, "#1f5520"
    art.shaded(body, radial((-8, -16), 66, "#8fd648", "#47a02e"), "#2f7f28", None, 10)
    art.fill(body & bite.grown(11), "#fffbd6", rim, 2.5)
    art.stroke(body, rim, 5)
    art.fill(brush("M-16 -22Q0 -12 16 -22", 5), rim)
    art.fill(brush("M0 -19Q0 -46 -13 -62", 9, 0.7, 1), _WOOD)
    leaf(art, (-2, -44), -24, 0.9)
    glint(art, (17, -5), 0.9)
    return art


def cherry() -> Drawing:
    art = Drawing()
    for stalk in ("M-30 4Q-20 -34 8 -54", "M30 10Q26 -28 8 -54"):
        art.stroke(path(stalk), "#25662c", 9)
        art.stroke(path(stalk), "#86d655", 3.5)
    leaf(art, (8, -53), 12, 0.95)
    for at in ((-30, 22), (29, 29)):
        berry(art, at, 30, Material("#ff6f7d", "#e3203f", "#ad1236", "#6e0c28"))
    return art


def peach() -> Drawing:
    """Tip up, on two long leaves."""
    art = Drawing()
    body = path(
        "M8 -60C18 -44 52 -42 52 -2C52 30 24 46 2 37C-20 46 -52 30 -52 -2C-52 -46 -8 -44 8 -60Z"
    )
    lit = linear((-40, -20), (45, 10), "#ffedb0", "#ffbe80", "#ff8a78")
    art.shaded(body, lit, "#f79070", "#a83c38", 8, 5)
    art.fill(brush("M7 -50C-14 -24 -16 14 2 37", 6), "#c9504a")
    leaf(art, (2, 39), 24, 1.35)
    leaf(art, (2, 39), 167, 1.4)
    glint(art, (-31, -17), 1.1)
    return art


def lemon() -> Drawing:
    """Slim, and aslant the other way from the banana."""
    art = Drawing()
    half = path("M-1 -36C26 -36 46 -24 56 -11C74 -8 74 8 56 11C46 24 26 36 -1 36Z")
    body = (half | half.mirrored()).turned(38)
    art.shaded(body, radial((-16, -16), 60, "#fffaa0", "#ffdf2e"), "#f0b419", "#a06c0c", 9, 5)
    for pore in ((22, 8), (10, 21), (26, 22), (-4, 17)):
        art.fill(ellipse(*pore, 2.3), "#dba112")
    leaf(art, (-40, -40), -16, 0.9)
    glint(art, (-22, -12), 1.1)
    return art


def kiwi_wheel() -> Drawing:
    art = Drawing()
    art.shaded(ellipse(0, 0, 57), "#ad7a42", "#87582c", "#553318", 5, 5)
    art.fill(ellipse(-1, -1, 48), radial((0, 0), 48, "#f4fbb5", "#b4e35a", "#63b830"))
    for angle in range(0, 360, 30):
        art.fill(ellipse(33, 0, 11, 1.6).turned(angle + 15), "#e8f9ae", opacity=0.8)
        art.fill(ellipse(26, 0, 5, 2.8).turned(angle), "#33261c")
    art.fill(ellipse(0, 0, 15, 13), "#fffde2")
    glint(art, (-27, -29), 0.8)
    return art


def kiwi() -> Drawing:
    """Half a wheel, so that it is not one more round fruit."""
    art, half, rim = Drawing(), box(-80, -10, 160, 90), "#553318"
    art.shaded(ellipse(0, 0, 64) & half, "#ad7a42", "#87582c", None, 4)
    art.fill(ellipse(0, -1, 53) & half, radial((0, 0), 53, "#f4fbb5", "#b4e35a", "#63b830"))
    for angle in range(10, 180, 23):
        art.fill(ellipse(38, 0, 11, 1.6).turned(angle + 11) & half, "#e8f9ae", opacity=0.8)
        art.fill(ellipse(30, 0, 6, 3.2).turned(angle), "#33261c")
    art.fill(ellipse(0, -2, 19, 17) & half, "#fffde2")
    art.stroke(ellipse(0, 0, 64) & half, rim, 5)
    return Drawing().put(art, (0, -26))


def banana() -> Drawing:
    art = Drawing()
    body = path(
        "M28 -56L43 -58L45 -38C72 4 38 60 -18 55C-38 53 -54 44 -62 31L-58 21C-14 28 26 8 30 -36Z"
    )
    art.shaded(body, linear((0, 0), (30, 40), "#fff59a", "#ffd93b"), "#f0b020", "#99650f", 8, 5)
    art.fill(brush("M38 -28C42 16 0 48 -50 31", 4.5), "#d4991a")
    art.fill(body & (ellipse(36, -60, 16, 11) | ellipse(-63, 26, 10, 12)), _WOOD, _WOOD, 5)
    art.fill(brush("M27 -4Q16 20 -12 27", 6), "#ffffff", opacity=0.8)
    return art


def grape() -> Drawing:
    art = Drawing()
    art.fill(brush("M0 -30Q0 -50 -10 -60", 9, 0.8, 1), _WOOD)
    leaf(art, (0, -45), -12)
    rows = ((0, 44), (-17, 22), (17, 22), (-33, -2), (33, -2), (-19, -24), (19, -24), (0, -1))
    for at in rows:
        berry(art, at, 19, GRAPE)
    return art


FRUITS: dict[str, Callable[[], Drawing]] = {
    draw.__name__: draw for draw in (blueberry, apple, cherry, peach, lemon, kiwi, banana, grape)
}
