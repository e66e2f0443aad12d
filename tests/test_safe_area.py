"""A television crops the edges, so all that a player needs is in the middle 90% of the picture."""

from functools import partial
from itertools import cycle
from unittest.mock import Mock

import pygame
import pytest

from game.catalog import MODES
from game.engine.match import Match
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from game.graphics.canvas import SAFE
from game.input.devices import Device, Kind
from game.input.seating import Chair
from game.people.person import Person
from game.props.kid.cast import Cast
from game.scenes.presenting.presenters import present
from tools.covers import with_everything
from tools.games import checks_of
from tools.outlines import FACE, HEAD, SHAPE, OutlineCanvas

SCENERY = ("kids/", "cream/", "toy/bench", HEAD, SHAPE)  # of a kid, only the face is needed
MOMENTS = 6  # in each match


def look_at_match(couch, mode, setup):
    """As it waits for a move, early and late, with the cursor on each choice."""
    canvas, moves = OutlineCanvas(), play_out(mode, setup).record.moves
    chairs = [
        Chair(Person.like(player), device=Device(Kind.KEY, seat))
        for seat, player in enumerate(setup.players)
    ]
    for made in sorted({len(moves) * moment // MOMENTS for moment in range(MOMENTS)} | {1, 2}):
        match, pilot = Match(mode.rules, setup, moves[:made]), Mock(due=lambda dt: [])
        presenter = present(couch.services, match, pilot, Cast(couch.settings), chairs)
        camera, show = presenter.context.camera, presenter.show
        presenter.update(0)
        presenter.script.finish()
        for _settling in range(3):
            presenter.update(0.3)
        seat = next(iter(match.to_move), 0)
        for move in match.moves(seat) if made < len(moves) / MOMENTS + 3 else [None]:
            presenter.cursors = {seat: move} if move else {}
            presenter.update(0.2)
            if camera.shot.zoom == camera.home.zoom:  # a close-up leaves things out on purpose
                yield from canvas.outlines_of(partial(camera.film, draw_stage=show.draw))
            yield from canvas.outlines_of(show.draw_hud)


def is_cropped(outline):
    room = SAFE.inflate(2, 2)
    return not room.contains(outline.box) and not all(map(room.collidepoint, outline.points))


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_nothing_that_a_player_needs_is_cropped(couch, mode):
    scenery, cropped = checks_of(mode.id).scenery, {}
    counts = (2, 8) if checks_of(mode.id).has_many_moves else range(2, 9)
    for count, stage in zip(counts, cycle(couch.services.stages.ids)):
        players = tuple(map(Player, KIDS[:count]))
        helped = (with_everything(players[0], mode), *players[1:])
        house = {} if mode.arena and count == 8 else with_everything({}, mode)
        if (
            mode.variants and count % 2
        ):  # the game itself, where the last of each option is its variant
            house = mode.with_own_options(Setup(mode.id, 0, players, house), in_cup=True).house
        setup = Setup(mode.id, count, helped, house, stage)
        outlines = list(look_at_match(couch, mode, setup))
        assert any(outline.name.startswith(FACE) for outline in outlines)
        cropped |= {
            outline.name: f"{outline.name} at {pygame.Rect(outline.box)}, with {count} players"
            for outline in outlines
            if not outline.name.startswith((*SCENERY, *scenery)) and is_cropped(outline)
        }
    advice = f"move these into {SAFE}, or add them to SCENERY in game/modes/{mode.id}/checks.py:"
    assert not cropped, "\n".join([advice, *sorted(cropped.values())])
