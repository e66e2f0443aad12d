"""The cards under the shelf, and the light and the markers on it."""

from pygame import FRect, Vector2

from game.engine.setup import FLAVOURS
from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, GOLD, INK, KID_COLOURS, PAPER
from game.input.devices import Action, Button
from game.scenes.lobby import card_drawing
from game.scenes.lobby.card import Card
from game.scenes.lobby.heads.pages import ReplacePages
from game.scenes.lobby.heads.takings import Taking
from game.ui.bar import draw_bar
from game.ui.layout import centred, spread
from game.ui.names import display_name
from game.ui.prompt import draw_prompt

# Down from the top of a card, as in the lobby.
_NAME_Y, _BUTTON_Y, _FOOT_Y = 44, 140, 270
_FOOT_ICONS = {Action.UP: "oval", Action.DOWN: "pencil"}
_MARKER = 76


def buttons(card: Card, area: FRect) -> dict[Action, FRect]:
    """Of a card that has a head."""
    if card.pages:
        return card_drawing.buttons(card, area)
    width = min(130, area.width / 2 - 6)
    middles = spread((area.centerx, area.top + _FOOT_Y), len(_FOOT_ICONS), width)
    return {way: centred(at, (width, 90)) for way, at in zip(_FOOT_ICONS, middles, strict=True)}


def draw_card(
    canvas: Canvas,
    card: Card,
    taking: Taking | None,
    area: FRect,
    button: Button | None,
    time: float,
) -> None:
    if card.pages:
        card_drawing.draw_open(canvas, card, area, button)
        if isinstance(card.pages, ReplacePages) and card.page.key == "replace":
            draw_bar(canvas, centred(area.midbottom, (area.width, 28)), card.pages.hold.share)
        return
    player = taking.player_as() if taking else card.chair.player
    middle = Vector2(area.centerx, area.top + _BUTTON_Y)
    canvas.panel(area, KID_COLOURS[player.kid], INK if taking else CRUST)
    canvas.text(display_name(player), (middle.x, area.top + _NAME_Y), 46, width=area.width - 24)
    if taking:
        canvas.panel(centred(middle, (128, 128)), PAPER, INK, radius=64, rim=5)
        canvas.sprite("icon/yes", middle, 0.85)
        for way, place in buttons(card, area).items():
            canvas.sprite(f"icon/{_FOOT_ICONS[way]}", (place.centerx - 16, place.centery), 0.45)
            canvas.sprite(f"icon/{way}", (place.centerx + 26, place.centery), 0.3)
    else:
        draw_prompt(canvas, button, middle, 0.9, time if button else None)


def draw_ways(canvas: Canvas, kid: str, area: FRect, steers: bool, has_mouse: bool) -> None:
    """On a card with no head yet: the marker that it steers, or that the next click is for it."""
    foot = Vector2(area.centerx, area.top + _FOOT_Y)
    if has_mouse:
        canvas.sprite("icon/mouse", foot, 0.6)
    elif steers:
        _draw_marker(canvas, kid, foot)
        canvas.sprite("icon/left", foot - (60, 0), 0.3)
        canvas.sprite("icon/right", foot + Vector2(60, 0), 0.3)


def draw_light(canvas: Canvas, area: FRect, solid: bool) -> None:
    """Dark-rimmed, so that it does not depend on its colour. A tool is lit from behind."""
    canvas.panel(area if solid else area.inflate(28, 28), GOLD, INK, radius=34, rim=8)


def draw_markers(canvas: Canvas, area: FRect, kids: list[str]) -> None:
    pitch = min(_MARKER, area.width / len(kids))
    for kid, at in zip(kids, spread(area.midbottom, len(kids), pitch), strict=True):
        canvas.sprite("icon/up", at - (0, 38), 0.36)
        _draw_marker(canvas, kid, at + Vector2(0, 8))


def _draw_marker(canvas: Canvas, kid: str, at: Vector2) -> None:
    canvas.panel(centred(at, (_MARKER, _MARKER)), KID_COLOURS[kid], INK, radius=_MARKER / 2, rim=5)
    canvas.sprite(f"fruit/{FLAVOURS[kid]}", at, 0.5)
