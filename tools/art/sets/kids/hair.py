"""Hairstyles, each with its owner's fruit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from game.props.kid.characters import Tones
from tools.art.drawing import Drawing, linear, mix, radial
from tools.art.kit import fruit
from tools.art.shapes import Point, Shape, box, brush, ellipse, path, polar, polygon, union

_BEHIND_FACE = "M-150 -200H150V60L0 150L-150 60Z"


@dataclass
class Hairstyle:
    tones: Tones
    fringe: Shape  # all that lies over the face, and so shades it
    back: Drawing = field(default_factory=Drawing)
    front: Drawing = field(default_factory=Drawing)
    fruit: Drawing = field(default_factory=Drawing)  # again, to be drawn over cream

    def wear(self, worn: Drawing, at: Point, size: float = 1, angle: float = 0) -> None:
        for art in (self.front, self.fruit):
            art.put(worn, at, size, angle)

    def mass(self, art: Drawing, shape: Shape, *, behind: bool = False) -> None:
        tones = self.tones
        top, bottom = mix(tones.middle, tones.light, 0.25), mix(tones.middle, tones.shadow, 0.35)
        lit = linear((0, -280), (0, 60), top, tones.shadow if behind else bottom)
        # Paint that is covered later still costs the game time, so none is wasted here.
        seen = shape - path(_BEHIND_FACE) if art is self.back else shape
        art.fill(seen, lit)
        art.fill(seen - shape.moved(-11, -13), mix(tones.shadow, tones.line, 0.3 * behind))
        art.stroke(shape, tones.line, 6.5)

    def strands(self, art: Drawing, *lines: str) -> None:
        for line in lines:
            art.fill(brush(line, 6), mix(self.tones.shadow, self.tones.line, 0.4))

    def shines(self, art: Drawing, *lines: str, width: float = 13) -> None:
        for line in lines:
            art.fill(brush(line, width), self.tones.light)

    def curls(self, art: Drawing, places: Iterable[Point], size: float = 1) -> None:
        """Those towards the light shine; the others are drawn in shadow."""
        curl = brush("M-15 8C-18 -14 12 -20 15 0", 7).scaled(size)
        for index, (x, y) in enumerate(places):
            colour = (
                self.tones.light if x + y < -130 else mix(self.tones.middle, self.tones.light, 0.4)
            )
            art.fill(curl.turned(x / 4 + index % 3 * 25 - 40).moved(x, y), colour)


def puffs(places: Sequence[Point], radius: float) -> Shape:
    """A cloud: uneven balls round a filled middle."""
    balls = (ellipse(*at, radius * (1, 0.86, 1.1)[index % 3]) for index, at in enumerate(places))
    return union([polygon(places), *balls])


def both(shape: Shape) -> Shape:
    return shape | shape.mirrored()


def billy(tones: Tones) -> Hairstyle:
    hair = path(
        "M-176 -8C-200 -36 -212 -70 -210 -100C-226 -98 -240 -106 -248 -120"
        "C-222 -128 -208 -150 -196 -186"
        "L0 -270L196 -186C210 -156 222 -134 246 -126"
        "C238 -112 224 -108 212 -108C212 -72 198 -36 176 -8"
        "C170 -50 162 -80 152 -112C128 -126 112 -146 102 -172C84 -148 52 -134 8 -134"
        "C22 -146 30 -158 34 -172C4 -146 -48 -130 -102 -136C-88 -146 -80 -156 -74 -168"
        "C-94 -144 -120 -128 -148 -120C-162 -84 -172 -46 -176 -8Z"
    )
    style = Hairstyle(tones, hair)
    art = style.front
    style.mass(art, hair)
    style.strands(art, "M-168 -160Q-190 -110 -184 -60", "M160 -160Q190 -120 186 -66")
    style.strands(art, "M100 -174Q104 -195 98 -215", "M32 -172Q48 -190 52 -215")
    style.shines(art, "M-48 -158Q-16 -172 4 -200", "M-146 -138Q-116 -160 -104 -190", width=12)
    crown = path(
        "M-52 -306L-76 -346L-36 -338L-24 -364L4 -342L34 -362L42 -334L80 -338L54 -302Z"
    ).turned(-4)
    art.shaded(crown, "#4a58c8", "#333b9c", "#252a75", 9, 6.5)
    cap = path(
        "M-198 -170C-204 -270 -120 -322 -14 -324C96 -326 190 -284 196 -190Q0 -250 -198 -170Z"
    )
    art.shaded(cap, radial((-70, -290), 210, "#93aeff", "#5068de"), "#3c46ad", "#252a75", 16, 6.5)
    for rib in (
        "M-50 -314Q-110 -280 -120 -226",
        "M-8 -316Q-12 -280 -8 -246",
        "M36 -316Q96 -290 112 -236",
    ):
        art.fill(brush(rib, 6), "#3c46ad", opacity=0.6)
    art.fill(brush("M-164 -238Q-146 -282 -96 -298", 14), "#ffffff", opacity=0.7)
    cuff = path("M-190 -172Q-4 -256 188 -190").stroked(44).grown(1)
    art.shaded(cuff, "#b4c7ff", "#8399ee", "#252a75", 9, 6.5)
    style.wear(fruit.blueberry(), (118, -222), 0.8, 12)
    return style


def annie(tones: Tones) -> Hairstyle:
    ring = [polar(198, angle, (0, -112)) for angle in range(140, 401, 20)]
    hairline = path("M-186 -20C-170 -110 -110 -158 0 -158C110 -158 170 -110 186 -20L260 200H-260Z")
    fringe = ellipse(0, -80, 194, 190) - hairline
    style = Hairstyle(tones, fringe)
    style.mass(style.back, puffs(ring, 50))
    style.curls(style.back, (polar(208, angle, (0, -112)) for angle in range(160, 390, 20)))
    art = style.front
    art.fill(fringe, tones.middle)
    style.curls(art, (polar(142, angle, (0, -104)) for angle in range(215, 330, 19)), 0.8)
    art.stroke(path("M-186 -20C-170 -110 -110 -158 0 -158C110 -158 170 -110 186 -20"), tones.line)
    band = brush("M-190 -56C-170 -170 -90 -204 0 -204C90 -204 170 -170 190 -56", 46, 0.45, 0.45)
    art.shaded(band, "#ff6b6b", "#d63a4c", "#7c1730", 9, 6)
    for x, y in ((-160, -128), (-116, -176), (-58, -199), (4, -206), (166, -118)):
        art.fill(ellipse(x, y, 8), "#fff3e6")
    style.wear(fruit.apple(), (104, -226), 1.25, 16)
    return style


def jerry(tones: Tones) -> Hairstyle:
    hair = path(
        "M-176 -10C-196 -46 -202 -90 -200 -124Q-228 -138 -244 -172Q-218 -174 -198 -184"
        "Q-222 -220 -218 -268Q-186 -246 -152 -246Q-156 -296 -128 -338Q-108 -298 -70 -286"
        "Q-48 -340 8 -364Q2 -322 28 -290Q66 -332 124 -334Q104 -300 112 -264Q160 -286 208 -270"
        "Q182 -244 182 -208Q216 -208 244 -186Q214 -164 202 -128C202 -90 196 -46 176 -10"
        "L156 -60L148 -130Q0 -190 -148 -130L-156 -60Z"
    )
    band = path(
        "M-194 -158Q0 -240 194 -158Q204 -134 196 -110Q0 -180 -196 -110Q-204 -134 -194 -158Z"
    )
    style = Hairstyle(tones, hair | band)
    art = style.front
    style.mass(art, hair)
    style.strands(art, "M-70 -284Q-76 -246 -62 -208", "M28 -288Q10 -250 12 -210")
    style.strands(art, "M112 -262Q88 -236 80 -204", "M-152 -244Q-142 -216 -122 -194")
    style.shines(art, "M-126 -300Q-122 -256 -100 -222", "M-14 -332Q-44 -290 -36 -232")
    style.shines(art, "M-198 -238Q-186 -210 -164 -194", "M88 -312Q52 -286 42 -240", width=10)
    art.shaded(band, "#ff5468", "#cf2445", "#75122e", 9, 6)
    art.fill(brush("M-192 -136Q0 -212 192 -136", 13, 0.8, 0.8), "#fff3e6")
    badge = Drawing()
    badge.fill(ellipse(0, 0, 62), "#fff3e6", "#75122e", 6)
    style.wear(badge, (-104, -176))
    style.wear(fruit.cherry(), (-104, -180), 0.8, -8)
    return style


def melba(tones: Tones) -> Hairstyle:
    side = [
        (150, -170),
        (184, -110),
        (198, -44),
        (206, 24),
        (200, 92),
        (170, 146),
        (110, 140),
        (0, 0),
    ]
    fringe = path(
        "M-182 -6C-222 -100 -190 -262 0 -268C190 -262 222 -100 182 -6C176 -50 160 -78 150 -112"
        "C90 -112 10 -138 -42 -188C-62 -146 -106 -120 -152 -110C-162 -78 -176 -50 -182 -6Z"
    )
    style = Hairstyle(tones, fringe)
    style.mass(style.back, both(puffs(side, 44)))
    for x, y in ((216, -36), (220, 36), (204, 104), (162, 156)):
        ringlet = brush("M-12 -20C20 -24 26 14 2 18C-10 19 -14 6 -4 2", 6.5).moved(x, y)
        style.back.fill(both(ringlet), mix(tones.shadow, tones.line, 0.4))
    art = style.front
    style.mass(art, fringe)
    style.strands(art, "M-42 -188Q-40 -210 -34 -228", "M-10 -196Q60 -140 150 -134")
    style.strands(art, "M-74 -190Q-110 -144 -166 -126", "M170 -140Q192 -100 186 -56")
    style.shines(art, "M-104 -194Q-150 -170 -178 -122", "M30 -196Q80 -164 136 -160")
    beret = path(
        "M-150 -206C-200 -250 -130 -330 -10 -326Q20 -326 38 -312C130 -340 236 -262 214 -196"
        "C206 -168 176 -166 150 -178C60 -222 -60 -228 -150 -206Z"
    )
    lit = linear((-120, -310), (190, -190), "#ffd9a0", "#ffa274", "#ff7f76")
    art.shaded(beret, lit, "#ec625f", "#a83c38", 15, 6.5)
    art.fill(brush("M38 -312C66 -290 70 -250 56 -218", 8), "#c9504a")
    art.fill(brush("M-136 -252Q-112 -298 -50 -304", 14), "#ffffff", opacity=0.7)
    fruit.leaf(art, (38, -314), -22, 1.9)
    fruit.leaf(art, (38, -314), -140, 1.25)
    style.wear(fruit.peach(), (-166, -166), 0.78, -18)
    return style


def lenny(tones: Tones) -> Hairstyle:
    top = [(-150, -180), (-156, -222), (-158, -264), (-136, -298)]
    top += [(x, -308) for x in (-92, -46, 0, 46, 92)]
    top += [(136, -298), (158, -264), (156, -222), (150, -180)]
    sides = path(
        "M-170 -20C-182 -80 -182 -140 -170 -200H170C182 -140 182 -80 170 -20L152 -56L146 -128"
        "Q140 -152 110 -154Q0 -166 -110 -154Q-140 -152 -146 -128L-152 -56Z"
    )
    hair = sides | (puffs(top, 30) - box(-146, -160, 292, 60))
    style = Hairstyle(tones, hair)
    art = style.front
    style.mass(art, hair)
    style.curls(art, ((x, -292) for x in range(-126, 100, 52)), 0.8)
    style.curls(art, ((x, -246) for x in range(-146, 100, 54)), 0.8)
    style.curls(art, ((x, -198) for x in range(-120, 150, 54)), 0.8)
    style.wear(fruit.lemon(), (128, -268), 1.35, 42)
    return style


def kiki(tones: Tones) -> Hairstyle:
    dome = both(
        path("M-1 -272C140 -272 212 -180 214 -50C214 20 232 70 226 104C216 146 160 150 120 140H-1Z")
    )
    window = path(
        "M-156 150C-176 80 -170 -40 -150 -124Q-110 -134 -72 -136L-60 -170L-50 -137Q20 -141 78 -135"
        "L88 -162L98 -133L150 -124C170 -40 176 80 156 150Z"
    )
    style = Hairstyle(tones, dome - window)
    for side in (-1, 1):
        for layer in (style.back, style.fruit):
            layer.put(fruit.kiwi_wheel(), (side * 152, -256), 1.38)
    style.mass(style.back, dome & box(-180, 0, 360, 200), behind=True)
    art = style.front
    style.mass(art, style.fringe)
    style.strands(art, "M-60 -170Q-56 -214 -34 -250", "M88 -162Q80 -210 50 -248")
    style.strands(art, "M-176 -130Q-196 -10 -192 110", "M176 -130Q196 -10 192 110")
    for x in (-150, -120, -90, -24, 8, 40, 116):
        y = -216 + x * x / 460
        style.shines(art, f"M{x * 0.9} {y - 18}Q{x} {y} {x * 1.04} {y + 26}", width=15)
    return style


def benny(tones: Tones) -> Hairstyle:
    mop = [
        (-176, -84),
        (-190, -136),
        (-172, -190),
        (-130, -232),
        (-70, -252),
        (0, -258),
        (70, -252),
    ]
    mop += [(130, -232), (172, -190), (190, -136), (176, -84), (152, -144), (104, -170), (50, -172)]
    mop += [(-4, -178), (-58, -170), (-108, -168), (-152, -144)]
    style = Hairstyle(tones, puffs(mop, 35))
    art = style.front
    style.mass(art, style.fringe)
    style.curls(art, [*mop[:3], *mop[8:]])
    peel = Drawing()
    yellow = linear((-60, -110), (60, 50), "#fff59a", "#ffd530")
    flap = path("M10 -62C60 -50 78 -8 128 -2Q152 0 168 -16C166 34 100 50 60 26Q24 6 0 -20Z")
    for side in (flap, flap.mirrored()):
        peel.shaded(side, yellow, "#f0b020", "#99650f", 10, 6)
    middle = path(
        "M-4 -112L20 -110C20 -84 44 -60 44 -16C44 30 20 62 -12 78C-40 50 -48 10 -42 -26"
        "C-36 -66 -10 -84 -4 -112Z"
    )
    peel.shaded(middle, yellow, "#f0b020", "#99650f", 10, 6)
    peel.fill(box(-8, -126, 32, 22, 7).turned(6, (8, -115)), "#7c4a22", "#4d2a12", 5)
    peel.fill(brush("M10 -90Q14 -10 -8 58", 5), "#d4991a")
    peel.fill(brush("M-14 -64Q-30 -34 -27 4", 9), "#ffffff", opacity=0.8)
    for spot in ((104, 18, 5), (88, 10, 3), (-110, 16, 4), (22, 0, 3.5)):
        peel.fill(ellipse(*spot), "#b9791c")
    style.wear(peel, (4, -240), 1, 5)
    return style


def greta(tones: Tones) -> Hairstyle:
    fringe = both(path("M-1 -262C40 -276 200 -250 200 -90Q200 -40 180 -4C170 -90 70 -112 -1 -190Z"))
    style = Hairstyle(tones, fringe)
    for side in (-1, 1):
        tuft = path(
            "M204 186C236 204 232 240 214 262"
            "Q208 250 202 244Q196 254 184 258C170 232 178 204 204 186Z"
        )
        style.mass(style.back, tuft.scaled(side, 1))
        for link, (x, y) in reversed(
            list(enumerate(((180, 40), (194, 84), (200, 126), (203, 164))))
        ):
            plait = ellipse(0, 0, 40 - 3 * link, 29).turned(28 if link % 2 else -28).moved(x, y)
            style.mass(style.back, plait.scaled(side, 1))
            style.shines(style.back, f"M{side * x - 18} {y + 8}q12 -2 26 8", width=7)
        fruit.berry(style.back, (side * 204, 196), 19, fruit.GRAPE)
    art = style.front
    style.mass(art, fringe)
    style.strands(
        art, "M0 -190Q-3 -226 0 -260", "M24 -212Q100 -150 172 -96", "M-24 -212Q-100 -150 -172 -96"
    )
    style.shines(
        art,
        "M-50 -236Q-130 -222 -168 -146",
        "M-50 -210Q-96 -194 -126 -160",
        "M60 -232Q120 -216 152 -166",
    )
    style.wear(fruit.grape(), (122, -236), 1.5, -24)
    return style


HAIRSTYLES: dict[str, Callable[[Tones], Hairstyle]] = {
    style.__name__: style for style in (billy, annie, jerry, melba, lenny, kiki, benny, greta)
}
