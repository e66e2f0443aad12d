import shutil

import pygame
import pytest

from game.stage import StageError, library
from game.stage.plan import read_plan
from game.stage.scenery import whole_picture
from tests.stage.maps import Maps, cells, colours, differences, properties, screen, taken_in

SHIPPED = ["kitchen", "fair", "garden", "moon"]


def test_with_no_folder_there_are_the_shipped_stages(stages):
    assert (stages.ids, stages.problems) == (SHIPPED, [])


@pytest.mark.parametrize("name", ["own/gone", "", "../levels/moon", "starter"])
def test_a_stage_that_is_gone_opens_in_the_kitchen(stages, name):
    assert stages.get(name).id == "kitchen"


def test_a_refresh_finds_maps_in_the_folder_and_below(own, stages):
    assert stages.ids == SHIPPED
    own.write(name="moon.tmx")
    Maps(own.folder / "Zoë").write(name="Den.TMX")
    stages.refresh()
    assert stages.ids == [*SHIPPED, "own/moon", "own/Zoë/Den"]
    assert stages.get("moon").gravity == 0.17


def test_a_bad_map_is_reported_until_it_is_mended(own, stages):
    own.write(infinite=1)
    (own.folder / "other.tmj").write_text("{}")
    assert (stages.ids, stages.get("own/party").id) == (SHIPPED, "kitchen")
    assert sorted(str(error).split(":")[0] for error in stages.problems) == [
        "other.tmj",
        "party.tmx",
    ]
    own.write()
    stages.refresh()
    assert (stages.ids[-1], len(stages.problems)) == ("own/party", 1)


def test_a_refresh_rereads_only_what_changed(own, stages):
    own.write()
    own.write(name="same.tmx")
    same = stages.get("own/same")
    assert stages.get("own/party").title == "Party"
    own.write(properties(title="Changed"))
    stages.refresh()
    assert stages.get("own/party").title == "Changed"
    assert stages.get("own/same") is same


def test_listing_decodes_no_images(own, stages, monkeypatch):
    own.write(colours() + cells("1,2"))
    monkeypatch.delattr(pygame.image, "load")
    assert [stages.get(name).title for name in stages.ids][-1] == "Party"


def test_an_image_that_vanishes_does_not_stop_the_game(own, stages):
    own.write(colours() + cells("1,2"))
    stage = stages.get("own/party")
    (own.folder / "colours.png").unlink()
    stage.draw_back(screen(), 0)
    assert "colours.png" in str(stages.problems[0])
    assert stages.get("own/party").id == "kitchen"


def test_stages_past_the_limit_are_reported(own, stages, monkeypatch):
    monkeypatch.setattr(library, "MOST_OWN_STAGES", 2)
    for name in "abc":
        own.write(name=f"{name}.tmx")
    assert stages.ids == [*SHIPPED, "own/a", "own/b"]
    assert str(stages.problems[0]).startswith("c.tmx: there are over 2 stages")


def test_the_starter_joins_the_picker_once_it_is_changed(stages):
    stages.refresh()
    assert stages.ids == SHIPPED
    file = stages.folder / "starter" / "starter.tmx"
    file.write_text(file.read_text().replace("My Stage", "Sam's Room"))
    stages.refresh()
    assert stages.get(stages.ids[-1]).title == "Sam's Room"


@pytest.mark.parametrize("form", ["templates", "image-formats", "zlib"])
def test_a_dropped_map_brings_all_that_it_needs(maps, stages, form):
    file = maps.form(form)
    before = whole_picture(read_plan(file))
    name = taken_in(stages, file).id
    shutil.rmtree(maps.folder)
    stages.refresh()
    assert stages.ids == [*SHIPPED, name]
    assert max(differences(whole_picture(stages.get(name).plan), before)) == 0


def test_images_of_one_name_are_kept_apart(maps, stages):
    pygame.image.save(pygame.Surface((4, 4)), maps.folder.parent / "colours.png")
    above = '<imagelayer><image source="../colours.png"/></imagelayer>'
    plan = taken_in(stages, maps.write(colours() + cells("1,2") + above, width=2, height=1)).plan
    picture = whole_picture(plan)
    assert [picture.get_at((x, 1))[:3] for x in (1, 6)] == [(0, 0, 0), (255, 0, 0)]
    assert all(file.is_relative_to(stages.folder) for file in plan.files)


def test_dropping_a_map_again_updates_its_copy(maps, stages):
    taken_in(stages, maps.write())
    stage = taken_in(stages, maps.write(properties(title="Better")))
    assert (stages.ids, stage.title) == ([*SHIPPED, stage.id], "Better")


def test_a_drop_never_overwrites_other_work(maps, stages):
    copy = taken_in(stages, maps.write()).plan.file
    taken_in(stages, Maps(maps.folder / "other").write(properties(title="Namesake")))
    Maps(copy.parent).write(properties(title="Edited"))
    taken_in(stages, maps.write())
    assert [stages.get(name).title for name in stages.ids[4:]] == ["Edited", "Namesake", "Party"]


def test_dropping_a_map_from_the_folder_does_not_copy_it(own, stages):
    assert taken_in(stages, own.write()).id == "own/party"
    assert stages.ids == [*SHIPPED, "own/party"]


def test_a_bad_drop_leaves_nothing_behind(maps, stages):
    with pytest.raises(StageError, match=r"^party\.tmx: the map is infinite"):
        taken_in(stages, maps.write(infinite=1))
    assert not stages.folder.exists()


def test_a_folder_that_cannot_be_made_is_explained(maps, stages):
    stages.folder.parent.write_text("a file in the way")
    with pytest.raises(StageError, match="cannot be copied"):
        taken_in(stages, maps.write())
    assert stages.ids == SHIPPED
