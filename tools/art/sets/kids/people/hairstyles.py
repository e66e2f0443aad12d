"""Hair in any colour, in two layers: behind the face and over it. Cloth is the flavour's colour."""

from collections.abc import Callable

from game.engine.look import CHOICES
from game.props.kid.colouring import ANY_HAIR, ANY_SHIRT, ANY_SKIN
from tools.art.drawing import Drawing
from tools.art.sets.kids.hair import Hairstyle, both, puffs
from tools.art.sets.kids.people.faces import SKULL
from tools.art.shapes import Shape, box, brush, ellipse, path, polar, union

_CAP = "M-178 -6C-226 -120 -186 -274 0 -276C186 -274 226 -120 178 -6"  # over the top, to the right
_SIDE_PARTED = (
    "C174 -50 162 -80 152 -116C90 -118 10 -142 -46 -190C-66 -150 -108 -126 -152 -116"
    "C-162 -80 -174 -50 -178 -6Z"
)
_CENTRE_PARTED = "C170 -96 80 -122 0 -194C-80 -122 -170 -96 -178 -6Z"
_SWEPT_BACK = "C172 -70 150 -176 0 -178C-150 -176 -172 -70 -178 -6Z"
_SIDEBURNS = "L158 -52L150 -132Q136 -168 0 -172Q-136 -168 -150 -132L-158 -52Z"


def draw_all() -> None:
    for name in CHOICES["hair"]:
        style, front = _STYLES[name](), Drawing()
        shadow = (SKULL.grown(-3) & style.fringe.moved(5, 16)) - style.fringe.grown(-2)
        front.fill(shadow, ANY_SKIN.shadow, opacity=0.75)
        for art in (front, style.back):
            art.fill(ellipse(0, 0, 1), ANY_SKIN.middle, opacity=0)  # a bald head needs bounds too
        front.put(style.front).save(f"people/hair/{name}_front")
        style.back.save(f"people/hair/{name}_back")


def _over_the_face(fringe: Shape, *shines: str) -> Hairstyle:
    style = Hairstyle(ANY_HAIR, fringe)
    style.mass(style.front, fringe)
    style.shines(style.front, *shines)
    return style


def _parted_in_the_middle() -> Hairstyle:
    style = _over_the_face(
        path(_CAP + _CENTRE_PARTED),
        *("M-50 -240Q-130 -226 -170 -146", "M-50 -212Q-96 -196 -126 -160"),
        "M60 -236Q120 -220 152 -168",
    )
    style.strands(style.front, "M0 -194Q-3 -230 0 -270", "M24 -214Q100 -156 176 -96")
    return style


def _swept_back() -> Hairstyle:
    style = _over_the_face(path(_CAP + _SWEPT_BACK), "M-156 -150Q-136 -218 -70 -246")
    style.strands(style.front, "M-70 -180Q-58 -230 -24 -262", "M4 -184Q8 -226 6 -266")
    style.strands(style.front, "M76 -178Q70 -228 38 -260", "M136 -146Q134 -210 84 -250")
    return style


def _tie(art: Drawing, shape: Shape) -> None:
    art.shaded(shape, ANY_SHIRT.light, ANY_SHIRT.middle, ANY_SHIRT.line, 7, 5.5)


def short() -> Hairstyle:
    fringe = path(
        f"{_CAP}L160 -54L150 -128Q118 -134 100 -166Q76 -140 34 -140Q44 -154 42 -170"
        "Q6 -138 -56 -142Q-44 -156 -44 -170Q-90 -134 -150 -128L-160 -54Z"
    )
    cowlick = path("M-10 -270Q-8 -310 30 -322Q18 -302 24 -290Q44 -308 70 -302Q48 -288 44 -268Z")
    style = _over_the_face(
        fringe | cowlick, "M-160 -160Q-136 -226 -70 -246", "M-34 -190Q-6 -210 2 -246"
    )
    style.strands(style.front, "M100 -166Q104 -200 84 -236", "M42 -170Q52 -200 42 -238")
    return style


def parted() -> Hairstyle:
    fringe = path(
        "M-176 -8C-200 -80 -206 -170 -150 -222Q-126 -250 -92 -246C-30 -316 150 -300 186 -196"
        "C206 -140 196 -70 176 -8L158 -52L148 -146C80 -190 -20 -150 -96 -190"
        "Q-134 -172 -150 -134L-158 -52Z"
    )
    style = _over_the_face(fringe, "M-64 -236Q0 -276 84 -256", "M-172 -140Q-168 -190 -132 -218")
    style.strands(style.front, "M-96 -190Q-100 -220 -92 -246", "M-70 -206Q40 -222 150 -186")
    return style


def spiky() -> Hairstyle:
    tips = zip(range(192, 350, 26), (250, 262, 256, 268, 254, 262, 248), strict=True)
    spikes = (
        path(f"M150 -50Q{reach - 40} -34 {reach} 8Q{reach - 50} 20 150 50Z").turned(angle)
        for angle, reach in tips
    )
    mass = union(spike.moved(0, -86) for spike in spikes) - box(-150, -160, 300, 200)
    shines = "M-116 -270Q-104 -232 -84 -206", "M-6 -310Q-22 -264 -16 -216"
    return _over_the_face(path(_CAP + _SIDEBURNS) | mass, *shines)


def quiff() -> Hairstyle:
    wave = path(
        "M-150 -170C-200 -270 -90 -344 40 -338Q110 -334 146 -352C170 -300 150 -270 140 -250"
        "Q170 -200 120 -168C60 -140 -70 -190 -150 -170Z"
    )
    shines = "M-128 -226Q-90 -304 10 -314", "M-70 -214Q-30 -274 50 -282"
    style = _over_the_face(path(_CAP + _SIDEBURNS) | wave, *shines)
    style.strands(style.front, "M0 -184Q50 -250 124 -290", "M70 -176Q116 -204 138 -250")
    return style


def cropped() -> Hairstyle:
    style = _over_the_face((SKULL.grown(10) & box(-200, -300, 400, 280)) - _forehead())
    style.curls(style.front, ((x, -232 + x * x / 330) for x in range(-110, 120, 44)), 0.55)
    return style


def _forehead() -> Shape:
    return both(path("M-1 -176Q90 -178 128 -158Q150 -130 154 -60L176 -14V40H-1Z"))


def curly() -> Hairstyle:
    outer = [polar(182, angle, (0, -84)) for angle in range(180, 361, 20)]
    inner = [(x, -180 + x * x / 600) for x in range(150, -151, -50)]
    style = _over_the_face(puffs(outer + inner, 36))
    style.curls(style.front, outer + inner)
    return style


def afro() -> Hairstyle:
    style = Hairstyle(ANY_HAIR, ellipse(0, -80, 194, 190) - _forehead() - box(-200, -20, 400, 200))
    ring = [polar(208, angle, (0, -108)) for angle in range(140, 401, 17)]
    style.mass(style.back, puffs(ring, 46))
    style.curls(style.back, (polar(216, angle, (0, -108)) for angle in range(160, 390, 19)))
    style.front.fill(style.fringe, ANY_HAIR.middle)
    style.front.stroke(
        path("M-176 -20L-154 -60Q-150 -130 -128 -158Q-90 -178 0 -176"), ANY_HAIR.line
    )
    style.front.stroke(path("M176 -20L154 -60Q150 -130 128 -158Q90 -178 0 -176"), ANY_HAIR.line)
    style.curls(style.front, (polar(128, angle, (0, -104)) for angle in range(225, 320, 22)), 0.8)
    return style


def locs() -> Hairstyle:
    style = Hairstyle(ANY_HAIR, path(_CAP + _SWEPT_BACK))
    style.mass(style.front, style.fringe)
    hanging = "M60 -250Q250 -240 226 110", "M60 -230Q216 -200 190 140"
    over = "M14 -262Q200 -270 204 -40", "M10 -246Q160 -230 168 -84", "M6 -232Q104 -220 116 -152"
    for art, lines in ((style.back, hanging), (style.front, over)):
        for line in lines:
            for side in (-1, 1):
                lock = path(line).stroked(38).scaled(side, 1)
                art.shaded(lock, ANY_HAIR.middle, ANY_HAIR.shadow, ANY_HAIR.line, 9, 5.5)
    style.shines(style.front, "M-60 -264Q-140 -252 -178 -176", "M-56 -236Q-110 -220 -140 -166")
    return style


def braids() -> Hairstyle:
    style = _parted_in_the_middle()
    for side in (-1, 1):
        style.mass(style.back, ellipse(side * 206, 226, 25, 36))
        for link, (x, y) in enumerate(((205, 166), (202, 126), (196, 84), (182, 40))):
            plait = ellipse(0, 0, 31 + 3 * link, 29).turned(28 if link % 2 else -28)
            style.mass(style.back, plait.moved(x, y).scaled(side, 1))
        _tie(style.back, ellipse(side * 205, 196, 25, 14))
    return style


def bunches() -> Hairstyle:
    style = _parted_in_the_middle()
    bunch = path(
        "M150 -210C250 -270 290 -130 252 -30Q240 -50 232 -76Q226 -46 204 -30Q220 -130 150 -160Z"
    )
    for side in (-1, 1):
        style.mass(style.back, bunch.scaled(side, 1))
        _tie(style.front, ellipse(0, 0, 16, 30).turned(-38).moved(168, -198).scaled(side, 1))
    style.shines(style.back, "M-206 -204Q-250 -184 -252 -116")
    return style


def ponytail() -> Hairstyle:
    style = _swept_back()
    tail = path(
        "M-60 -260C-110 -380 -290 -320 -266 -130Q-260 -70 -280 -20C-190 -50 -196 -170 -130 -220Z"
    )
    style.mass(style.back, tail)
    style.shines(style.back, "M-130 -300Q-226 -290 -238 -180")
    _tie(style.front, ellipse(0, 0, 46, 17).turned(-28).moved(-98, -254))
    return style


def bob() -> Hairstyle:
    dome = both(
        path("M-1 -276C140 -276 212 -180 214 -50C214 20 232 70 224 108C214 146 160 150 120 140H-1Z")
    )
    window = path("M-156 150C-176 80 -170 -40 -150 -130Q0 -156 150 -130C170 -40 176 80 156 150Z")
    style = _over_the_face(
        dome - window, "M-178 -130Q-156 -222 -70 -246", "M-40 -218Q20 -230 80 -212"
    )
    style.mass(style.back, dome & box(-180, 0, 360, 200), behind=True)
    style.strands(style.front, "M-60 -146Q-58 -180 -46 -204", "M70 -146Q68 -176 58 -196")
    style.strands(style.front, "M-180 -100Q-198 -10 -192 110", "M180 -100Q198 -10 192 110")
    return style


def long() -> Hairstyle:
    style = _over_the_face(
        path(_CAP + _SIDE_PARTED), "M-104 -200Q-150 -176 -178 -124", "M20 -214Q80 -176 140 -168"
    )
    style.strands(style.front, "M-46 -190Q-44 -226 -30 -262", "M-10 -190Q60 -144 154 -138")
    fall = path("M0 -200H170C240 -110 206 -10 234 80C256 160 240 236 176 256Q96 262 74 180L0 100Z")
    style.mass(style.back, both(fall), behind=True)
    style.strands(style.back, "M204 70Q222 160 176 214", "M-204 70Q-222 160 -176 214")
    return style


def bun() -> Hairstyle:
    style = _swept_back()
    style.mass(style.back, ellipse(0, -298, 84, 62))
    style.strands(style.back, "M-56 -290Q-10 -340 60 -312", "M-30 -282Q10 -312 60 -288")
    style.shines(style.back, "M-62 -314Q-40 -346 0 -346", width=10)
    return style


def perm() -> Hairstyle:
    ring = [polar(196, angle, (0, -74)) for angle in range(150, 391, 20)]
    hairline = [(x, -196 + x * x / 300) for x in range(168, -169, -48)]
    top = [polar(176, angle, (0, -84)) for angle in range(195, 346, 25)]
    style = _over_the_face(puffs(top + hairline, 32))
    style.mass(style.back, puffs(ring, 44))
    style.curls(style.back, (polar(212, angle, (0, -74)) for angle in range(150, 391, 20)), 0.9)
    style.curls(style.front, top + hairline, 0.85)
    return style


def balding() -> Hairstyle:
    tuft = puffs([(176, -50), (188, -92), (176, -134), (158, -160), (166, -100)], 25)
    style = _over_the_face(both(tuft), "M-196 -88Q-196 -124 -174 -150")
    for wisp in ("M-20 -246Q-30 -284 -6 -296", "M6 -248Q8 -280 34 -286"):
        style.front.fill(brush(wisp, 7), ANY_HAIR.line)
    return style


def bald() -> Hairstyle:
    return Hairstyle(ANY_HAIR, box(-1, -400, 2, 2))


def headscarf() -> Hairstyle:
    cloth = both(
        path(
            "M-1 -284C150 -284 216 -170 216 -30C216 70 200 130 172 170"
            "Q176 214 150 232Q80 262 -1 262Z"
        )
    )
    window = both(path("M-1 -186C90 -170 166 -110 168 -10C168 96 104 182 -1 184Z"))
    style = Hairstyle(ANY_SHIRT, cloth - window)
    style.back.fill(window.grown(4), ANY_SHIRT.shadow)  # beside a narrow jaw
    under = window & ellipse(0, -262, 230, 124)
    style.front.shaded(under, "#fff8ea", "#eadcd8", ANY_SHIRT.line, 5, 5)
    style.mass(style.front, style.fringe)
    style.strands(style.front, "M6 -192Q150 -200 192 -60", "M186 60Q130 204 -40 220")
    style.strands(style.front, "M150 196Q70 246 -70 238")
    style.strands(style.front, "M-184 60Q-160 150 -96 178", "M-20 -214Q60 -250 140 -204")
    style.shines(style.front, "M-188 -100Q-166 -216 -70 -252")
    return style


def turban() -> Hairstyle:
    crown = path("M-150 -220C-130 -320 -50 -346 0 -348C50 -346 130 -320 150 -220Z")
    wing = path(
        "M-40 -196C10 -300 120 -330 176 -262C226 -196 214 -80 180 -22C160 -100 70 -140 -40 -196Z"
    )
    style = Hairstyle(ANY_SHIRT, both(wing))
    style.mass(style.front, crown)
    style.front.fill(ellipse(0, -178, 50, 30), "#fff8ea", ANY_SHIRT.line, 5)
    for side in (-1, 1):
        style.mass(style.front, wing.scaled(side, 1))
        for fold in (
            "M-14 -214Q130 -180 196 -84",
            "M10 -244Q130 -232 200 -146",
            "M52 -278Q130 -280 188 -212",
        ):
            style.front.fill(brush(fold, 6).scaled(side, 1), ANY_SHIRT.shadow)
    style.shines(style.front, "M-188 -170Q-176 -256 -108 -284")
    return style


_STYLES: dict[str, Callable[[], Hairstyle]] = {
    style.__name__: style
    for style in (
        *(short, parted, spiky, quiff, cropped, curly, afro, locs, braids, bunches, ponytail),
        *(bob, long, bun, perm, balding, bald, headscarf, turban),
    )
}
