"""What the contest writes on screen: cards, a kid's wish, the flavour's name and the odds."""

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.graphics.palette import CRUST, GOLD, INK, KID_COLOURS, PAPER
from game.modes.contest.rules import MOUTHFUL, SOCK
from game.modes.contest.words import LINES
from game.props.kid import Kid, draw_portrait
from game.props.pie import fruit_sprite
from game.shows.context import Seat
from game.system.language import _, percent
from game.ui.layout import BOTTOM_LEFT, BOTTOM_RIGHT

_GLOW = Vector2(22, 24)  # that the card of whoever is to pick is larger by
_PORTRAIT_ROOM = 116
_ROOMY = 130  # a card taller than this has the name above the plates
_GAP = 10
_TALLEST = 170
_WISH_Y, _WISH_HEIGHT = 260, 164  # under the caption, and above every pair of eyes


def card_areas(count: int) -> list[FRect]:
    """The first half of the seats go left of the pie, as their kids do."""
    rows = (count + 1) // 2
    left, right = (region.inflate(-_GLOW) for region in (BOTTOM_LEFT, BOTTOM_RIGHT))
    pitch = min(_TALLEST, (left.height + _GAP) / rows)
    top = left.centery - (rows * pitch - _GAP) / 2
    lefts = left.left, right.left
    return [
        FRect(lefts[seat // rows], top + seat % rows * pitch, left.width, pitch - _GAP)
        for seat in range(count)
    ]


def draw_card(
    canvas: Canvas, area: FRect, seat: Seat, flavour: str, eaten: int, active: bool
) -> None:
    def paint(sheet: Canvas) -> None:
        _paint_card(sheet, area, seat, flavour, eaten, active)

    key = ("contest card", tuple(area), seat.player, eaten, active, canvas.text_scale)
    canvas.stamp(canvas.composite(key, area.inflate(48, 48), paint), (0, 0))


def prepare_card(canvas: Canvas, area: FRect, flavour: str) -> None:
    """For the first slice that is eaten."""
    for name, size in _eaten_sprites(area, flavour):
        canvas.prepare(name, size)


def _eaten_sprites(area: FRect, flavour: str) -> tuple[tuple[str, float], ...]:
    pitch = _pitch(area)
    return ("pie/gold_plate", pitch / 134), (fruit_sprite(flavour), pitch / 150)


def _pitch(area: FRect) -> float:
    return 82 if area.height > _ROOMY else 44


def _paint_card(
    canvas: Canvas, area: FRect, seat: Seat, flavour: str, eaten: int, active: bool
) -> None:
    roomy = area.height > _ROOMY
    if active:
        canvas.panel(area.inflate(_GLOW), GOLD, INK, radius=38, rim=3)
    canvas.panel(
        area, KID_COLOURS[seat.kid.id] if active else PAPER, GOLD if active else CRUST, rim=4
    )
    head = Vector2(area.left + (62 if roomy else 34), area.centery + (14 if roomy else 7))
    draw_portrait(canvas, seat.kid.id, head, 0.23 if roomy else 0.13)
    if seat.player.bot:
        canvas.sprite("icon/bot", (area.left + 8, area.bottom - 20), 0.42 if roomy else 0.3)
    if roomy:
        name_at = area.centerx + _PORTRAIT_ROOM / 2 - 12, area.top + 38
        canvas.text(seat.name, name_at, 42, width=area.width - _PORTRAIT_ROOM - 24)
    else:
        name_at, width = (area.left + 72, area.centery), area.width - 214
        canvas.text(seat.name, name_at, 36, width=width, lines=2, height=70, align=0)
    _paint_plates(canvas, area, flavour, eaten)


def draw_plates(canvas: Canvas, area: FRect, flavour: str, eaten: int) -> None:
    """A card with nothing but the three plates. It turns gold when they are full."""

    def paint(sheet: Canvas) -> None:
        sheet.panel(area, GOLD if eaten == MOUTHFUL else PAPER, rim=3)
        _paint_plates(sheet, area, flavour, eaten)

    key = "contest plates", tuple(area), flavour, eaten
    canvas.stamp(canvas.composite(key, area.inflate(16, 16), paint), (0, 0))


def _paint_plates(canvas: Canvas, area: FRect, flavour: str, eaten: int) -> None:
    pitch, y = _pitch(area), area.bottom - 52 if area.height > _ROOMY else area.centery
    for place in range(MOUTHFUL):
        at = area.right - 8 - pitch * (MOUTHFUL - place - 0.5), y
        if place < eaten:
            ring = FRect(0, 0, pitch, pitch).move_to(center=at)  # pale fruit needs it, in grey
            canvas.panel(ring, INK, INK, radius=pitch / 2, rim=0)
            for name, size in _eaten_sprites(area, flavour):
                canvas.sprite(name, at, size)
        else:
            canvas.sprite("pie/plate", at, pitch / 136)
            canvas.sprite(fruit_sprite(flavour), at, pitch / 230, alpha=0.4)


def draw_wish(canvas: Canvas, kid: Kid, flavour: str, button_width: float, low: bool) -> Vector2:
    """A thought bubble with the kid's fruit in it. Returns the place left for their button.

    A `low` one leaves room above for a lesson's finger.
    """
    side = 1 if kid.base.x < WIDTH / 2 else -1
    crown = kid.base - (0, 610 * kid.size)
    area = FRect(0, 0, button_width + 210, _WISH_HEIGHT)
    area.center = crown.x, _WISH_Y + 80 * low
    if crown.y > area.bottom:
        source = crown
        area.x += side * 60
    else:  # a big kid has no room overhead
        aside = (230 if low else 150) * kid.size
        source = Vector2(crown.x + side * aside, area.bottom + 30)
        area.x += side * (aside + area.width / 2)
    area.clamp_ip(SAFE)
    root = Vector2(area.centerx - side * (area.width / 2 - 50), area.bottom - 10)
    for share, width in ((1, 24), (0.5, 38)):
        puff = FRect(0, 0, width, width)
        puff.center = root.lerp(source, share)
        canvas.panel(puff, GOLD, INK, rim=3)
    canvas.panel(area, GOLD, INK, radius=70, rim=5)
    plate = Vector2(area.left + 88, area.centery)
    canvas.sprite("pie/plate", plate, 1.14)
    canvas.sprite(fruit_sprite(flavour), plate, 0.86)
    return Vector2(area.right - 38 - button_width / 2, area.centery)


def draw_flavour(canvas: Canvas, at: Vector2, slot: int, flavour: str) -> None:
    """The slot's mark is repeated here, because the two are what must be remembered together."""
    name = _("Dirty sock!") if flavour == SOCK else _(LINES[f"flavour_{flavour}"])
    area = FRect(0, 0, 520, 92)
    area.center = at
    canvas.panel(area, radius=46)
    canvas.sprite(f"pie/mark_{slot}", (area.left + 54, at.y), 1.15)
    canvas.text(name, at - (8, 0), 54, width=300)
    canvas.sprite(fruit_sprite(flavour), (area.right - 50, at.y - 8))


def draw_risk(canvas: Canvas, at: Vector2, risk: float) -> None:
    area = FRect(0, 0, 200, 64)
    area.center = at
    canvas.panel(area, rim=4)
    canvas.sprite("icon/sock", at - (62, 4), 0.55)
    canvas.text(percent(risk), at + Vector2(30, 0), 38, width=116)
