"""Against the Socks, in the real game: the bosses' tricks and the vote can be seen and heard."""

from dataclasses import replace

import pytest

from game.engine.floor import Floor
from game.engine.flow import FlowState
from game.engine.setup import Level, Player
from game.graphics.canvas import Canvas
from game.modes.fight.drawing.socks.siege import coming_art
from game.modes.fight.play import layout, voting
from game.modes.fight.play.events import Glanced
from game.modes.fight.play.socks import has_door_open, is_hopping
from game.modes.fight.play.state import Arena, Breed, Pie, Treat, Tuning, Wave
from tests.modes.fight.bouts import Bout, fight
from tools.couch import SPACE

WITH_A_BOT = Player("billy"), Player("annie", Level.HARD)


def siege(couch, *breeds, players=2, kept=()):
    """One Sock in each wave."""
    waves = tuple(Wave(30, (breed,)) for breed in breeds)
    rows = layout.written([Arena("kitchen", Floor())], Tuning(votes=1), waves, kept)
    presenter = couch.start(replace(fight(players, "socks"), layout=rows))
    couch.until(lambda: presenter.flow.phase is FlowState.CHOOSING)
    return presenter


@pytest.fixture
def seen(couch, monkeypatch):
    """Draws a frame, and gives the place of each sprite in it."""
    places, sprite = {}, Canvas.sprite

    def note(canvas, name, at, *more, **options):
        places[name] = at
        sprite(canvas, name, at, *more, **options)

    def look():
        places.clear()
        couch.picture()
        return places

    monkeypatch.setattr(Canvas, "sprite", note)
    return look


def test_only_a_siege_fetches_the_socks():
    places = (100, 100), (400, 100)
    assert coming_art(Bout(*places, sides="socks").view)
    assert not coming_art(Bout(*places).view)


def test_a_hopper_leaves_its_shadow_on_the_floor_even_with_reduced_motion(couch, seen):
    couch.settings.reduced_motion = True
    match = siege(couch, Breed.HOPPER).match
    couch.until(lambda: any(is_hopping(sock, match.view.ticks) for sock in match.view.socks))
    couch.wait(0.2)
    sprites = seen()
    assert sprites["siege/hopper_shadow"][1] - sprites["siege/hopper_flying"][1] > 150


def test_the_washer_is_announced_and_opens_when_its_dial_is_full(couch, seen):
    presenter = siege(couch, Breed.WASHER, Breed.PLAIN)
    match = presenter.match
    couch.until(lambda: match.view.socks)
    assert "Washer" in presenter.show.context.caption.text
    assert {"siege/washer_0", "siege/dial_0"} <= set(seen())
    couch.until(lambda: has_door_open(match.view.socks[0], match.view.ticks))
    assert {"siege/washer_open", "siege/dial_8"} <= set(seen())


def test_a_pie_that_glances_off_the_boot_points_out_its_heel(couch, seen):
    presenter = siege(couch, Breed.BOOT)
    match, show = presenter.match, presenter.show
    couch.until(lambda: match.view.socks)
    couch.wait(4.5)
    assert "icon/finger" not in seen()
    (boot,) = match.view.socks
    list(
        show.perform(
            replace(match.steps[-1], events=(Glanced(boot, Pie(*boot[:2], 9, 0, 0, 5, 0)),))
        )
    )
    assert "icon/finger" in seen()


def test_a_press_moves_a_players_fruit_onto_the_card_that_is_lit(couch, seen):
    match = siege(couch, Breed.PLAIN, Breed.PLAIN, players=WITH_A_BOT).match
    couch.until(lambda: match.view.vote and voting.lit(match.view.vote, match.view.ticks) == 1)
    under = seen()["fruit/blueberry"]
    couch.tap(SPACE)
    sprites = seen()
    card = sprites[f"fight/treat_{match.view.vote.offer[1]}"]
    assert sprites["fruit/blueberry"].x == under.x == card.x
    assert sprites["fruit/blueberry"].y < under.y - 50
    assert "icon/up" not in sprites


@pytest.mark.parametrize("count", [2, 3])
def test_only_a_team_with_no_room_is_shown_what_it_would_lose(couch, seen, count):
    kept = (Treat.FAN, Treat.CHERRY, Treat.PEPPER)[:count]
    match = siege(couch, Breed.PLAIN, Breed.PLAIN, players=WITH_A_BOT, kept=kept).match
    couch.until(lambda: match.view.vote)
    couch.wait(2)
    assert ("icon/no" in seen()) == (count == 3)
