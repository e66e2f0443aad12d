"""Real faces in their poses. One smiles with her teeth, and the other wears glasses."""

from dataclasses import replace
from functools import cache

import pytest
from PIL import ImageChops, ImageStat

from game.cli import main
from game.photos.acting import parts_of, put_together
from game.photos.mouth import POSES
from game.props.kid import Feeling
from tests.photos.faces import ADMIRAL, ASTRONAUT, NEEDS_FACES, group, head_of, row

pytestmark = [NEEDS_FACES, pytest.mark.long]
both = pytest.mark.parametrize("who", [ASTRONAUT, ADMIRAL])

UPPER_LIP, LOWER_LIP, LEFT_LID, LEFT_BROW, BRIDGE = 13, 14, 159, 105, 168


@cache
def parts(who):
    head = head_of(who)
    return {part.name: part for part in parts_of(head.whole, head.points)}


def seen(who, poses, point, box):
    """In grey, what lies in a box that is measured from one of the face's points."""
    x, y = head_of(who).points[point]
    left, top, right, bottom = box
    posed = put_together(parts(who), poses)
    return posed.crop((x + left, y + top, x + right, y + bottom)).convert("L")


def change(who, pose, point, box):
    before, after = (seen(who, poses, point, box) for poses in ([], [pose]))
    return ImageStat.Stat(ImageChops.difference(before, after)).mean[0]


@both
def test_a_shut_eye_shows_no_pupil(who):
    open_eye, shut = (seen(who, p, LEFT_LID, (-8, 2, 8, 9)) for p in ([], ["left/closed"]))
    assert ImageStat.Stat(shut).mean[0] > ImageStat.Stat(open_eye).mean[0] + 25


@both
def test_a_laugh_opens_the_mouth_and_drops_the_chin_with_its_border(who):
    assert seen(who, ["mouth/laugh"], UPPER_LIP, (-15, 22, 15, 32)).getextrema()[1] < 60
    still, laughing = (put_together(parts(who), poses) for poses in ([], ["mouth/laugh"]))
    assert laughing.getbbox()[3] > still.getbbox()[3] + 15


def test_an_open_smile_closes_to_chew():
    teeth = UPPER_LIP, (-20, 2, 20, 16)
    brightest = [seen(ASTRONAUT, poses, *teeth).histogram()[205:] for poses in ([], ["mouth/gulp"])]
    assert sum(brightest[1]) < sum(brightest[0]) / 2


@both
def test_each_feature_leaves_the_others_alone(who):
    for pose in POSES:
        assert change(who, f"mouth/{pose}", LEFT_LID, (-30, -30, 30, 25)) < 0.5, pose
    for pose in ("closed", "merry", "look_left", "look_right"):
        assert change(who, f"left/{pose}", LEFT_LID, (-20, 0, 20, 14)) > 8, pose
        assert change(who, f"left/{pose}", LEFT_BROW, (-20, -5, 20, 5)) < 0.5, pose


def test_brows_move_but_the_frame_of_glasses_does_not():
    for who in (ASTRONAUT, ADMIRAL):
        assert change(who, "left/brow_raised", LEFT_BROW, (-20, -15, 20, 15)) > 4
    assert change(ADMIRAL, "left/brow_raised", LEFT_LID, (-40, -18, 40, 0)) < 0.5


@both
def test_all_parts_of_a_head_take_little_memory(who):
    boxes = filter(None, (part.picture.getbbox() for part in parts(who).values()))
    assert sum(4 * (right - left) * (low - top) for left, top, right, low in boxes) < 5 * 2**20


@pytest.mark.parametrize(
    "misplace",
    [lambda x, y: (280, 400), lambda x, y: (x + 150, y + 200), lambda x, y: (y - 120, x + 120)],
    ids=["all at one place", "far off", "on its side"],
)
def test_points_that_make_no_sense_do_no_harm(misplace):
    head = head_of(ASTRONAUT)
    head = replace(head, points=tuple(misplace(*point) for point in head.points))
    assert {part.name for part in parts_of(head.whole, head.points)} == set(parts(ASTRONAUT))


def test_the_command_saves_each_head_in_each_expression(tmp_path, capsys):
    group(row(2)).save(photo := tmp_path / "two.jpg")
    assert main(["photo", str(photo), "--heads", str(folder := tmp_path / "new/heads")]) == 0
    names = *Feeling, "blink", "look_left", "look_right"
    assert {file.stem for file in folder.iterdir()} == {f"{n}-{it}" for n in "12" for it in names}
    assert len({file.read_bytes() for file in folder.iterdir()}) == 2 * len(names)
    assert main(["photo", str(photo), "--heads", str(photo)]) == 2
    said = capsys.readouterr()
    assert said.out == "heads saved: 2\n" and "two.jpg: it cannot be written" in said.err
