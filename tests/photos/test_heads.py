"""Finding real faces, and cutting out their heads."""

import json
import math
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from game.cli import main
from game.photos import reading
from game.photos.head import EYES, SIZE, Head
from game.system.paths import ASSETS
from tests.photos.faces import (
    ADMIRAL,
    ASTRONAUT,
    GREY_HAIRED,
    MARKS,
    NEEDS_FACES,
    Sitter,
    file_of,
    group,
    head_of,
    portrait,
    read,
    row,
    true_head,
)

pytestmark = NEEDS_FACES

LEAST_OVERLAP = {ASTRONAUT: 0.9, ADMIRAL: 0.78}  # the dark hair below her ears is lost


def printed_faces(file, capsys):
    assert main(["photo", str(file), "--json"]) == 0
    return [[*face["eyes"], face["mouth"]] for face in json.loads(capsys.readouterr().out)["faces"]]


def assert_found(sitters, faces):
    assert len(faces) == len(sitters)
    for sitter, marks in zip(sitters, faces, strict=True):
        assert max(map(math.dist, sitter.marks, marks)) < max(3, 0.12 * sitter.eye_gap), sitter


def marks_in(photo):
    return [(*head.place.eyes, head.place.mouth) for head in photo.heads]


def overlap_with_the_true_head(head, who):
    left, right, _mouth = MARKS[who]
    step = (right - left) / (EYES[1][0] - EYES[0][0])
    corner = left - complex(*EYES[0]) * step
    matrix = step.real, -step.imag, corner.real, step.imag, step.real, corner.imag
    masks = head.whole.getchannel("A"), true_head(who).transform(SIZE, Image.AFFINE, matrix)
    both, either = (
        ImageStat.Stat(f(*masks)).sum[0] for f in (ImageChops.darker, ImageChops.lighter)
    )
    return both / either


def test_a_family_is_listed_from_the_left_in_pixels_of_the_whole_upright_photo(tmp_path, capsys):
    exif = Image.Exif()
    exif[0x0112] = 6
    large = group(row(4)).resize((3200, 2400), Image.Resampling.BILINEAR)
    large.transpose(Image.Transpose.ROTATE_90).save(file := tmp_path / "us.jpg", exif=exif)
    halved = [[(x / 2, y / 2) for x, y in face] for face in printed_faces(file, capsys)]
    assert_found(row(4), halved)


def test_a_picture_without_a_face_lists_none(capsys):
    assert printed_faces(file_of(ASTRONAUT).with_name("coffee.png"), capsys) == []


@pytest.mark.parametrize("light", [pytest.param(1, marks=pytest.mark.long), 0.15])
def test_tilted_and_small_faces_are_found_even_in_the_dark(light):
    sitters = [
        Sitter(ASTRONAUT, (200, 250), 60, 50),
        Sitter(ADMIRAL, (500, 900), 14),
        Sitter(ADMIRAL, (800, 300), 60, -85),
        Sitter(ASTRONAUT, (1100, 900), 16, -25),
        Sitter(ASTRONAUT, (1400, 700), 60, 180),
    ]
    assert_found(sitters, marks_in(read(group(sitters).point(lambda level: level * light))))


@pytest.mark.long
@pytest.mark.parametrize("box", [(165, 60, 285, 185), (0, 0, 512, 200)])
def test_a_face_that_fills_the_photo_or_touches_its_edge_is_found(box):
    (head,) = read(portrait(ASTRONAUT).crop(box)).heads
    assert abs(complex(*head.place.mouth) + complex(*box[:2]) - MARKS[ASTRONAUT][2]) < 5


@pytest.mark.long
def test_a_crowd_gives_its_twelve_largest():
    crowd = [
        Sitter(
            (ASTRONAUT, ADMIRAL)[n % 2], (90 + 75 * n, 150 + 290 * (n % 4)), 24 if n % 5 < 2 else 36
        )
        for n in range(20)
    ]
    assert_found([one for one in crowd if one.eye_gap == 36], marks_in(read(group(crowd))))


@pytest.mark.parametrize("who", [ASTRONAUT, ADMIRAL])
def test_a_head_has_its_hair_its_eyes_in_place_and_nothing_hidden_round_it(who):
    head = head_of(who)
    assert overlap_with_the_true_head(head, who) > LEAST_OVERLAP[who]
    for corners, eye in zip([(33, 133), (362, 263)], EYES, strict=True):
        assert abs(sum(complex(*head.points[n]) for n in corners) / 2 - complex(*eye)) < 3
    for picture in (head.whole, head.oval):
        assert len({colour for _, colour in picture.getcolors(10**6) if not colour[3]}) == 1


@pytest.mark.long
def test_heads_that_touch_are_cut_apart():
    sitters = [
        Sitter(ADMIRAL, (610, 500), 60, 8),
        Sitter(ASTRONAUT, (780, 510), 60),
        Sitter(ASTRONAUT, (975, 480), 60, -8),
    ]
    for sitter, head in zip(sitters, read(group(sitters)).heads, strict=True):
        assert overlap_with_the_true_head(head, sitter.who) > LEAST_OVERLAP[sitter.who]


@pytest.mark.long
def test_a_dark_photo_is_brightened_but_a_dark_face_in_good_light_is_not():
    usual, dark = head_of(ASTRONAUT).skin, portrait(ASTRONAUT).point(lambda level: level * 0.35)
    assert read(dark).heads[0].skin == pytest.approx(usual, rel=0.12)
    dark_face = Image.composite(dark, portrait(ASTRONAUT), true_head(ASTRONAUT))
    assert read(dark_face).heads[0].skin == pytest.approx([level * 0.35 for level in usual], abs=5)


@pytest.mark.long
def test_the_corner_of_a_head_is_not_taken_for_another_face():
    assert_found(row(2), marks_in(read(group(row(2), wall=(30, 25, 25)))))


def test_smaller_and_lower_is_a_child_and_grey_hair_is_a_grandparent():
    sitters = [
        Sitter(ASTRONAUT, (200, 500), 70),
        Sitter(ASTRONAUT, (600, 750), 55),
        Sitter(ASTRONAUT, (1000, 400), 55),
        Sitter(GREY_HAIRED, (1400, 500), 70),
    ]
    photo = group(sitters)
    assert [head.age for head in read(photo).heads] == ["adult", "child", "adult", "grandparent"]
    assert "grandparent" not in [head.age for head in read(photo.convert("L")).heads]


def test_a_face_that_is_lit_from_one_side_is_evened_out():
    def left_to_right(head):
        grey = head.oval.convert("L").reduce(16)
        left, right = (grey.getpixel([int(at / 16) for at in head.points[n]]) for n in (50, 280))
        return left / right

    shade = Image.new("L", (512, 1))
    shade.putdata([min(255, max(140, 197 + 2 * (x - 225))) for x in range(512)])
    lit = ImageChops.multiply(portrait(ASTRONAUT), shade.resize((512, 512)).convert("RGB"))
    assert left_to_right(read(lit).heads[0]) > 0.8 * left_to_right(head_of(ASTRONAUT))


@pytest.mark.long
def test_a_head_placed_by_hand_gets_its_points_if_it_has_a_face():
    found = head_of(ADMIRAL)
    again = reading.with_points(Head(found.oval, found.oval))
    assert again.oval is found.oval and len(again.points) == 468
    assert max(math.dist(again.points[n], found.points[n]) for n in (33, 263, 13)) < 10
    blank = replace(found, whole=Image.new("RGBA", SIZE, "tan"), points=())
    assert reading.with_points(blank) is blank


@pytest.mark.parametrize(
    "fault",
    [
        "raise ImportError",
        "import os; os.abort()",
        pytest.param("import time; time.sleep(60)", marks=pytest.mark.long),
    ],
)
def test_without_a_working_library_the_photo_still_opens(tmp_path, capsys, monkeypatch, fault):
    (tmp_path / "ai_edge_litert.py").write_text(f"import os; os.chdir({str(tmp_path)!r})\n{fault}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(reading, "_MOST_SECONDS", 5)
    photo = reading.read_photo(file_of(ADMIRAL))
    assert (photo.picture.size, photo.heads, photo.searched) == ((512, 600), (), False)
    assert main(["photo", str(file_of(ADMIRAL)), "--json"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "the library that finds faces" in line


def test_the_games_own_process_never_loads_numpy():
    script = (
        "import sys; from game.cli import main; main(sys.argv[1:]); import game.launch;"
        "sys.exit(any(name.startswith(('numpy', 'ai_edge')) for name in sys.modules))"
    )
    command = [sys.executable, "-c", script, "photo", str(file_of(ADMIRAL)), "--json"]
    result = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, text=True)
    assert result.returncode == 0 and "mouth" in result.stdout
