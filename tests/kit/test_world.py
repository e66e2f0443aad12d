"""The world moves and draws what is added to it, and heeds the options for every game."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
from pygame import Vector2

from game.audio.output import Effect
from game.graphics.camera import WIDE, Shot
from game.kit.countdown import UNTIL_CLEARED
from game.kit.flight import Flier
from game.kit.world import Depth
from game.props.cream.sprites import SPONGE
from game.ui.layout import UNDER_CAPTION
from tests.kit.least_show import FRAME, HURRIED, Table

STAR = Flier("toy/star", 1, rise=100)
START, END = Vector2(400, 600), Vector2(800, 600)
CLOSE = Shot((700, 500), 1.5)


class Prop:
    def __init__(self, name):
        self.name, self.age = name, 0

    def update(self, dt):
        self.age += dt

    def draw(self, canvas):
        canvas.text(self.name, START)


def test_things_are_drawn_by_depth_and_then_in_the_order_of_their_adding():
    table = Table()
    for name, depth in (("d", Depth.HUD), ("b", Depth.KIDS), ("a", Depth.BACK)):
        table.world.add(Prop(name), depth)
    table.world.add(Prop("c").draw, Depth.KIDS)
    assert table.words() == ["a", "b", "c", "d"]


def test_only_the_hud_is_left_out_of_what_the_camera_films():
    table, paints = Table(), {depth: Mock(spec=[]) for depth in Depth}
    for depth, paint in paints.items():
        table.world.add(paint, depth)
    table.show.draw(table.canvas)
    assert [depth for depth, paint in paints.items() if not paint.called] == [Depth.HUD]


def test_all_that_moves_is_moved_once_in_a_step():
    table, unseen, steps = Table(), Prop("unseen"), []
    seen, tween = table.world.add(Prop("seen"), Depth.FRONT), table.world.tween()
    table.world.animate(unseen)
    table.world.each_step(steps.append)
    tween.to(8, 1)
    table.wait(0.5)
    assert [seen.age, unseen.age, sum(steps), tween.value] == pytest.approx([0.5, 0.5, 0.5, 4])
    assert table.words() == ["seen"]


def test_a_cleared_world_is_bare_still_and_wide():
    table = Table()
    prop = table.world.add(Prop("prop"), Depth.HUD)
    table.world.fly(STAR, START, END)
    table.world.splat([0])
    table.world.film(CLOSE)
    table.script.start(table.world.countdown.run())
    table.world.clear()
    table.wait(0.2)
    assert (table.outlines(), prop.age, table.context.camera.shot) == ([], 0, WIDE)


@pytest.mark.parametrize("calm", [False, True])
def test_springs_waves_and_glides_are_still_with_reduced_motion(calm):
    table = Table(reduced_motion=calm)
    spring = table.world.spring()
    spring.kick(10)
    table.wait(FRAME)
    moves = spring.value, table.world.wave(1), table.world.glide(0.3)
    assert list(map(bool, moves)) == [not calm] * 3


@pytest.mark.parametrize(
    ("options", "pace", "teaching", "shot"),
    [
        ({}, 1, False, CLOSE),
        ({"reduced_motion": True}, 1, False, WIDE),
        ({"speed": 2}, 1, False, WIDE),
        ({}, HURRIED, False, WIDE),
        ({}, 1, True, WIDE),
    ],
)
def test_a_close_up_is_left_out_where_it_would_flash_or_hide_a_lesson(
    options, pace, teaching, shot
):
    table = Table(**options)
    table.context.pace, table.context.teaching = pace, teaching
    assert table.world.film(CLOSE, 0.3) == 0.3
    assert table.context.camera.shot == shot


def test_a_flight_waits_goes_in_an_arc_and_is_gone_once_it_has_landed():
    table, places = Table(), []
    assert table.world.fly(STAR, START, END, delay=0.5) == 1.5
    for seconds in (0.4, 0.6, 0.5, 0.1):
        table.wait(seconds)
        places.append([round(star.origin) for star in table.drawn("toy/star")])
    assert places == [[], [(600, 500)], [END], []]


@pytest.mark.parametrize("calm", [False, True])
def test_a_flier_neither_turns_nor_swells_with_reduced_motion(calm):
    table = Table(reduced_motion=calm)
    table.world.fly(replace(STAR, turn=180, stretches=(1, 2, 1)), START, END)
    table.wait(0.5)
    (star,) = table.drawn("toy/star")
    assert round(star.across) == ((1, 0) if calm else (0, 2))


@pytest.mark.parametrize(
    ("calm", "pace", "seen"), [(False, 1, 2), (True, 1, 1), (False, HURRIED, 1)]
)
def test_an_ornament_is_left_out_but_takes_its_time(calm, pace, seen):
    table = Table(reduced_motion=calm)
    table.context.pace = pace
    table.world.fly(STAR, START, END)
    assert table.world.fly(replace(STAR, ornament=True), START, END) == STAR.seconds
    assert len(table.drawn("toy/star")) == seen


@pytest.mark.parametrize("sponge", [False, True])
def test_a_sponge_flies_in_the_place_of_cream_alone(sponge):
    table = Table(sponge=sponge)
    table.world.fly(STAR, START, END)
    table.world.fly(Flier("cannon/pie", 1, sponge_size=0.5), START, END)
    names = [outline.name for outline in table.outlines()]
    assert names == ["toy/star", SPONGE if sponge else "cannon/pie"]


@pytest.mark.parametrize(("sponge", "effect"), [(False, Effect.SPLAT), (True, Effect.SPONGE)])
def test_one_blow_on_two_faces_is_felt_by_both_and_heard_once(sponge, effect):
    table = Table(3, sponge=sponge)
    table.world.splat([0, 2])
    assert table.splats() == [not sponge, 0, not sponge]
    assert [call.args[0] for call in table.rumble.call_args_list] == [0, 2]
    assert table.heard(effect) == table.audio.play.call_count == 1
    assert table.context.frozen(FRAME)


def test_a_blow_on_no_face_is_no_blow():
    table = Table()
    table.world.splat([])
    assert not (table.audio.play.called or table.context.frozen(FRAME))


def test_the_seed_of_a_splat_makes_it_again():
    def spray(table):
        table.wait(0.2)
        return [(outline.name, outline.origin) for outline in table.outlines()]

    first, again, other = Table(), Table(), Table()
    seed = first.world.splat([1])
    again.world.splat([1], seed)
    other.world.splat([1], seed + 1)
    assert spray(first) == spray(again) != spray(other)


@pytest.mark.parametrize(("go_seconds", "last"), [(0.5, []), (UNTIL_CLEARED, ["Go!"])])
def test_a_countdown_ends_on_go_which_stays_for_its_time(go_seconds, last):
    table, seen = Table(), []
    table.script.start(table.world.countdown.run(go_seconds=go_seconds))
    table.wait(0.25)
    for _beat in range(5):
        seen.append((table.words(), table.script.busy))
        table.wait(0.5)
    assert seen == [(["3"], True), (["2"], True), (["1"], True), (["Go!"], False), (last, False)]
    assert (table.heard(Effect.BEEP), table.heard(Effect.GO)) == (3, 1)


@pytest.mark.parametrize("teaching", [False, True])
def test_a_countdown_keeps_off_the_words_of_a_lesson(teaching):
    table = Table()
    table.context.teaching = teaching
    table.script.start(table.world.countdown.run())
    (burst,) = table.drawn("toy/burst")
    assert (burst.box.left > UNDER_CAPTION.right) == teaching
