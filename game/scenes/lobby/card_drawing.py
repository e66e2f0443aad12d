"""How a card looks, and where the mouse can work it."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, INK, KID_COLOURS, PAPER
from game.input.devices import Action, Button
from game.input.seating import Chair
from game.props.kid import draw_portrait
from game.scenes.lobby.card import Card
from game.scenes.menus.option_rows import icons_of_helps
from game.system.language import _
from game.ui.layout import centred
from game.ui.names import display_name, level_name
from game.ui.prompt import draw_prompt

# Down from the top of a card.
_NAME_Y, _BUTTON_Y, _HELPS_Y, _FOOT_Y = 44, 140, 222, 282
_ICON_Y, _LABEL_Y, _LABEL_HEIGHT = 48, 88, 156
_ROOMY = 260  # a card this wide has room for a big picture
_ARROW = (48, 76)
_PENCIL_WIDTH = 96
_HELP_PITCH = 44


def buttons(card: Card, area: FRect) -> dict[Action, FRect]:
    """A click anywhere else on the card is a press of its button."""
    left, right = area.left + 6 + _ARROW[0] / 2, area.right - 6 - _ARROW[0] / 2
    head, foot = area.top + _ICON_Y, area.top + _FOOT_Y
    sideways = {Action.LEFT: (left, foot), Action.RIGHT: (right, foot)}
    if not card.pages:
        between_arrows = right - left - _ARROW[0]
        pencil = centred((area.centerx, foot), (min(_PENCIL_WIDTH, between_arrows), _ARROW[1]))
        return {Action.DOWN: pencil} | {way: centred(at, _ARROW) for way, at in sideways.items()}
    places = {Action.UP: (left + 6, head), Action.DOWN: (right - 6, head)}
    if card.pages.skip or (card.page.step and isinstance(card.page.shown, str)):
        places |= sideways
    return {way: centred(at, _ARROW) for way, at in places.items()}


def draw_shut(
    canvas: Canvas,
    card: Card,
    area: FRect,
    button: Button | None,
    time: float | None,
    left_is_new: bool,
) -> None:
    """Given the time, it asks for a press."""
    player = card.chair.player
    ticked = time is None and not player.bot
    canvas.panel(area, KID_COLOURS[player.kid], INK if ticked else CRUST)
    _draw_name(canvas, card.chair, area)
    middle = Vector2(area.centerx, area.top + _BUTTON_Y)
    if player.bot:
        canvas.sprite("icon/bot", middle - (0, 20), 0.7)
        canvas.text(level_name(player.bot), middle + Vector2(0, 44), 30, width=area.width - 24)
    elif ticked:
        canvas.panel(centred(middle, (128, 128)), PAPER, INK, radius=64, rim=5)
        canvas.sprite("icon/yes", middle, 0.85)
    else:
        draw_prompt(canvas, button, middle, 0.9, time)
    for way, place in buttons(card, area).items():
        if way is Action.DOWN:
            canvas.sprite("icon/pencil", (place.centerx - 18, place.centery), 0.42)
            place = place.move(22, 0)
        canvas.sprite(f"icon/{way}", place.center, 0.3)
        if way is Action.LEFT and left_is_new and not ticked:
            canvas.sprite("icon/plus", (place.centerx + 6, place.top - 8), 0.36)


def draw_as_new(canvas: Canvas, card: Card, area: FRect) -> None:
    """Tells somebody new from one of the household who has the same kid."""
    if not card.chair.person.is_personal:
        at = area.centerx, area.top + _HELPS_Y + 4
        canvas.text(_("New!"), at, 38, width=area.width - 24)


def draw_open(canvas: Canvas, card: Card, area: FRect, button: Button | None) -> None:
    page = card.page
    canvas.panel(area, PAPER, INK, rim=6)
    words = FRect(area.left + 8, area.top + _LABEL_Y, area.width - 16, _LABEL_HEIGHT)
    if page.face:
        draw_portrait(canvas, page.face, (area.centerx, area.top + _ICON_Y + 44), 0.22)
        words = words.clip(words.move(0, 60))
    elif area.width < _ROOMY:
        canvas.sprite(f"icon/{page.icon}", (area.centerx, area.top + _ICON_Y), 0.6)
    else:
        canvas.sprite(f"icon/{page.icon}", (area.centerx, area.top + _ICON_Y + 24), 0.95)
        words = words.clip(words.move(0, 44))
    canvas.text(page.label, words.center, 44, width=words.width, lines=5, height=words.height)
    foot = area.centerx, area.top + _FOOT_Y - 4
    if isinstance(page.shown, bool):
        canvas.sprite("icon/yes" if page.shown else "icon/no", foot, 0.55)
    elif page.shown:
        size = 56 if len(page.shown) == 1 else 36
        canvas.text(page.shown, foot, size, width=area.width - 84, lines=2, height=72)
    else:
        draw_prompt(canvas, button, foot, 0.7)
    for way, place in buttons(card, area).items():
        canvas.sprite(f"icon/{way}", place.center, 0.3 if card.scanning else 0.36)


def draw_waiting(
    canvas: Canvas, chair: Chair | None, area: FRect, button: Button | None, time: float
) -> None:
    """A chair that waits for its owner, or with none a free place."""
    if chair:
        _draw_name(canvas, chair, area)
    else:
        canvas.sprite("icon/plus", (area.centerx, area.top + _NAME_Y + 6), 0.5)
    if button:
        draw_prompt(canvas, button, (area.centerx, area.top + _BUTTON_Y), 0.9, time)


def _draw_name(canvas: Canvas, chair: Chair, area: FRect) -> None:
    """With the helps under it."""
    at = area.centerx, area.top + _NAME_Y
    canvas.text(display_name(chair.player), at, 46, width=area.width - 24)
    icons = (["baby"] * chair.person.youngest + icons_of_helps(chair.person))[
        : int(area.width // _HELP_PITCH)
    ]
    for place, icon in enumerate(icons):
        x = area.centerx + _HELP_PITCH * (place - (len(icons) - 1) / 2)
        canvas.sprite(f"icon/{icon}", (x, area.top + _HELPS_Y + 4), 0.36)
