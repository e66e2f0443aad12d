"""A television crops the edges, so all that a player needs is in the middle 90% of the picture."""

from functools import cache
from itertools import cycle
from unittest.mock import Mock

import pygame
import pytest
from pygame import FRect, Surface, Vector2

from game.catalog import MODES
from game.engine.match import Match
from game.engine.setup import KIDS, House, Player, Setup
from game.engine.simulate import play_out
from game.graphics import art
from game.graphics.canvas import SAFE, Canvas, scaled
from game.input.devices import Device, Kind
from game.input.seating import Chair
from game.props.kid.cast import Cast
from game.scenes.match.presenting import present
from game.system.paths import ASSETS
from tools.canvases import canvas_on
from tools.covers import with_everything
from tools.games import check_of

SCENERY = ("kids/", "cream/", "toy/bench")  # of a kid, only the face is needed
FACE = FRect(-130, -130, 260, 260)  # at size 1
MOMENTS = 6  # in each match


@cache
def ink(name):
    """What is solid of a sprite, about its pivot."""
    solid = pygame.image.load(ASSETS / f"art/{name}.svg").get_bounding_rect(160)
    return FRect(solid).move(art.drawing(name)[0].topleft)


@pytest.fixture
def drawn(monkeypatch):
    """The name and the area of each sprite, panel and text. No sprite is really drawn."""
    areas, write = [], Canvas.text

    def sprite(canvas, name, at, size=1, *, stretch=1, angle=0, alpha=1):
        if not name.startswith(SCENERY):
            area = scaled(ink(name), size)
            corners = area.topleft, area.topright, area.bottomleft, area.bottomright
            points = [at + (Vector2(xy).elementwise() * stretch).rotate(angle) for xy in corners]
            first, *others = (FRect(point, (0, 0)) for point in points)
            areas.append((name, first.unionall(others)))

    def text(canvas, words, *details, **named):
        area = write(canvas, words, *details, **named)
        areas.append((f"the text {words!r}", area.inflate(0, -0.25 * area.height)))
        return area

    monkeypatch.setattr(Canvas, "sprite", sprite)
    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "panel", lambda _, area, *a, **k: areas.append(("a panel", area)))
    return areas


def on_screen(presenter, area):
    """In the shot of the whole game."""
    shot = presenter.context.camera.home
    return scaled(area.move(-Vector2(shot.view.topleft)), shot.zoom)


def look_at_match(couch, mode, setup, drawn):
    """Draws it as it waits for a move, early and late, with the cursor on each choice."""
    canvas, whole = canvas_on(Surface((96, 54), 0, 32), 0.05), play_out(mode, setup)
    chairs = [Chair(player, Device(Kind.KEY, seat)) for seat, player in enumerate(setup.players)]
    moves = whole.record.moves
    for made in sorted({len(moves) * moment // MOMENTS for moment in range(MOMENTS)} | {1, 2}):
        match, pilot = Match(mode.rules, setup, moves[:made]), Mock(due=lambda dt: [])
        presenter = present(couch.services, match, pilot, Cast(couch.settings), chairs)
        presenter.update(0)
        presenter.script.finish()
        for _settling in range(3):
            presenter.update(0.3)
        seat = next(iter(match.to_move), 0)
        for move in match.moves(seat) if made < len(moves) / MOMENTS + 3 else [None]:
            presenter.cursors = {seat: move} if move else {}
            presenter.update(0.2)
            before = len(drawn)
            presenter.show.draw(canvas)
            drawn[before:] = [(name, on_screen(presenter, area)) for name, area in drawn[before:]]
            presenter.show.draw_hud(canvas)
        for kid in presenter.context.kids:
            face = scaled(FACE, kid.size * kid.zoom).move(kid.face)
            yield f"the face of {kid.id}", on_screen(presenter, face)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_nothing_that_a_player_needs_is_cropped(couch, drawn, mode):
    scenery, cropped = check_of(mode.id, "SCENERY"), set()
    counts = (2, 8) if mode.arena else range(2, 9)  # in an arena only the scores differ by count
    for count, stage in zip(counts, cycle(couch.services.stages.ids)):
        players = tuple(map(Player, KIDS[:count]))
        helped = (with_everything(players[0], mode), *players[1:])
        house = House() if mode.arena and count == 8 else with_everything(House(), mode)
        if (
            mode.variants and count % 2
        ):  # the game itself, where the last of each option is its variant
            house = mode.tailored(Setup(mode.id, 0, players, house), in_cup=True).house
        setup = Setup(mode.id, count, helped, house, stage)
        drawn.clear()
        faces = list(look_at_match(couch, mode, setup, drawn))
        assert drawn
        cropped |= {
            f"{count} players: {name} at {pygame.Rect(area)}"
            for name, area in (*drawn, *faces)
            if not name.startswith(scenery) and not SAFE.inflate(2, 2).contains(area)
        }
    advice = f"move these, or add them to SCENERY in game/modes/{mode.id}/checks.py:"
    assert not cropped, "\n".join([advice, *sorted(cropped)])
