"""What is in sight between a Cup's rounds: how many are left, and who leads in each goal."""

from pygame import FRect

from game.engine.cup import Cup, Goal
from game.engine.setup import FLAVOURS
from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import CHERRY, DUSK, INK, KID_COLOURS
from game.props.kid import draw_portrait
from game.system.language import _
from game.ui.fitting import draw_fitted
from game.ui.layout import TOP_LEFT, TOP_RIGHT, spread

LID = "fight/lid"

_GOAL, _GOAL_PITCH = FRect(SAFE.left, 158, TOP_LEFT.width, 166), 178
_ROUNDS = TOP_RIGHT.move_to(top=_GOAL.top)
_MOST_FACES = 3


def goal_area(number: int) -> FRect:
    return _GOAL.move(0, _GOAL_PITCH * number)


def draw_rounds(canvas: Canvas, cup: Cup) -> None:
    """A dot for each round, filled in once it is played, on the way to the trophy."""
    area = _ROUNDS
    canvas.panel(area, radius=42)
    dots = spread((area.left + 128, area.centery), cup.length, min(64, 212 / cup.length))
    radius = min(22, 96 / cup.length)
    for number, at in enumerate(dots):
        canvas.disc(INK, at, radius)
        canvas.disc(CHERRY if number < len(cup.records) else DUSK, at, radius - 3)
    draw_fitted(canvas, "menu/trophy", (area.right - 46, area.centery), 62)


def draw_goal(canvas: Canvas, area: FRect, goal: Goal | None, cup: Cup) -> None:
    """None is one that has yet to be drawn."""
    if goal is None:
        canvas.panel(area, DUSK)
        canvas.sprite("icon/dice", area.center, 0.9)
        return
    canvas.panel(area)
    y = area.top + 110
    canvas.text(_(goal.label), (area.centerx, area.top + 34), 32, width=area.width - 28, height=46)
    draw_fitted(canvas, goal.icon, (area.left + 58, y), 80)
    leaders = [player for player in cup.present if player.kid in goal.winners]
    if not leaders:
        canvas.sprite("icon/right", (area.centerx, y), 0.45)
        canvas.sprite(LID, (area.right - 62, y), 0.8)
        return
    canvas.text(str(goal.counts[leaders[0].kid]), (area.left + 132, y), 48, width=64, height=64)
    places = spread((area.right - 76, y), len(leaders), 0.9 * min(48, 96 / len(leaders)))
    for player, at in zip(leaders, places, strict=True):
        if len(leaders) > _MOST_FACES:
            canvas.sprite(f"fruit/{FLAVOURS[player.kid]}", at, 0.35)
        else:
            canvas.disc(KID_COLOURS[player.kid], at, 44 if len(leaders) == 1 else 36)
            draw_portrait(canvas, player, at, 0.16 if len(leaders) == 1 else 0.13)
