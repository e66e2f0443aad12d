"""Photos as phones save them, through the `photo` command. All are drawn here."""

import struct
import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from game.cli import main
from game.photos import reading
from tests.photos.files import NEEDS_HEIC, display_p3
from tools.drawn_photos import group_photo

SAMPLES = Path(__file__).parents[1] / "samples"
TURNS = Image.Transpose
AS_STORED = {  # what a camera leaves undone, for each orientation that it notes
    1: None,
    2: TURNS.FLIP_LEFT_RIGHT,
    3: TURNS.ROTATE_180,
    4: TURNS.FLIP_TOP_BOTTOM,
    5: TURNS.TRANSPOSE,
    6: TURNS.ROTATE_90,
    7: TURNS.TRANSVERSE,
    8: TURNS.ROTATE_270,
}


@cache
def park():
    return group_photo().resize((320, 240))


def converted(file):
    out = file.with_name("out.png")
    assert main(["photo", str(file), "--png", str(out)]) == 0
    return Image.open(out)


def is_the_park(image):
    gap = ImageChops.difference(image.convert("RGB").resize(park().size), park())
    return image.width > image.height and max(ImageStat.Stat(gap).mean) < 6


def refusal(file, capsys):
    out = file.with_name("out.png")
    assert main(["photo", str(file), "--png", str(out)]) == 2
    assert not out.exists()
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", AS_STORED)
def test_it_comes_out_upright_with_no_metadata(tmp_path, kind, orientation):
    exif, turn = Image.Exif(), AS_STORED[orientation]
    exif.update({0x0112: orientation, 0x010F: "DrawnPhone"})
    stored = park() if turn is None else park().transpose(turn)
    stored.save(file := tmp_path / "IMG_1.GIF", kind, exif=exif, icc_profile=b"DrawnPhone")
    image = converted(file)
    assert is_the_park(image)
    assert image.info == {} and b"DrawnPhone" not in Path(image.filename).read_bytes()


@NEEDS_HEIC
def test_a_heic_is_turned_once_whatever_it_is_called(tmp_path):
    (file := tmp_path / "IMG_2.JPG").write_bytes((SAMPLES / "drawn-sideways.heic").read_bytes())
    image = converted(file)
    assert is_the_park(image) and image.info == {}


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("P", "GIF"), ("RGBA", "PNG")])
def test_other_kinds_of_colour_keep_their_look(tmp_path, mode, kind):
    (park().quantize() if mode == "P" else park().convert(mode)).save(file := tmp_path / "a", kind)
    assert is_the_park(converted(file))


def test_what_is_clear_turns_white_and_sixteen_bits_of_grey_stay_grey(tmp_path):
    Image.new("RGBA", (9, 9), (255, 0, 0, 0)).save(clear := tmp_path / "clear.png")
    Image.new("I;16", (9, 9), 2**15).save(grey := tmp_path / "grey.png")
    assert converted(clear).getpixel((4, 4)) == (255, 255, 255)
    assert converted(grey).getpixel((4, 4)) == (128, 128, 128)


def test_48_megapixels_shrink_to_1024_and_a_small_one_is_not_enlarged(tmp_path):
    park().resize((8000, 6000), Image.Resampling.NEAREST).save(big := tmp_path / "big.jpg")
    park().save(small := tmp_path / "small.jpg")
    assert [converted(file).size for file in (big, small)] == [(1024, 768), (320, 240)]


def test_a_film_after_the_picture_does_no_harm(tmp_path):
    park().save(file := tmp_path / "motion.jpg")
    file.write_bytes(file.read_bytes() + b"\0\0\0\x18ftypmp42" + bytes(5000))
    assert is_the_park(converted(file))


@pytest.mark.parametrize(
    "ending", ["jpg", "png", "webp", "avif", pytest.param("heic", marks=NEEDS_HEIC)]
)
@pytest.mark.parametrize("share", [0.02, 0.7])
def test_one_that_is_cut_off_is_refused(tmp_path, capsys, ending, share):
    file = tmp_path / f"cut.{ending}"
    if ending == "heic":
        whole = (SAMPLES / "drawn-sideways.heic").read_bytes()
    else:
        park().save(file)
        whole = file.read_bytes()
    file.write_bytes(whole[: int(len(whole) * share)])
    assert refusal(file, capsys) == f"pie-face: {file}: the picture is damaged or cut off"


def test_one_that_claims_over_200_megapixels_is_refused_unread(tmp_path, capsys):
    park().save(file := tmp_path / "huge.png")
    data = file.read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, 10_001) + data[24:29]
    file.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "20000x10001 pixels, and the limit is 200 megapixels" in refusal(file, capsys)


def test_what_is_no_photo_is_told_why(tmp_path, capsys):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "folder.jpg").mkdir()
    (tmp_path / "list.jpg").write_text("milk, eggs")
    with (tmp_path / "fat.jpg").open("wb") as fat:
        fat.truncate(100_000_001)
    causes = {"empty": "is empty", "folder": "not a file", "list": "not a picture"}
    for name, cause in (causes | {"fat": "limit is 100 MB", "gone": "cannot be read"}).items():
        assert cause in refusal(tmp_path / f"{name}.jpg", capsys)


def test_the_photo_itself_is_never_written_over(tmp_path, capsys):
    park().save(file := tmp_path / "only.png")
    before = file.read_bytes()
    for out in (file, tmp_path / "no" / "such.png"):
        assert main(["photo", str(file), "--png", str(out)]) == 2
    assert file.read_bytes() == before and len(capsys.readouterr().err.splitlines()) == 2


def test_not_even_a_small_photo_is_opened_by_the_games_own_process(tmp_path, monkeypatch):
    park().save(file := tmp_path / "Zoë's.png")
    monkeypatch.setattr(Image, "open", None)
    photo = reading.read_photo(file, 160).picture
    assert photo.size == (160, 120) and is_the_park(photo)


@pytest.mark.parametrize("fault", ["os.abort()", "time.sleep(60)"])
def test_a_decoder_that_crashes_or_hangs_costs_only_that_photo(
    tmp_path, capsys, monkeypatch, fault
):
    park().save(file := tmp_path / "a.png")
    start, command = subprocess.Popen, [sys.executable, "-c", f"import os, time; {fault}"]
    monkeypatch.setattr(
        subprocess, "Popen", lambda _, **how: start(command, **how | {"cwd": tmp_path})
    )
    monkeypatch.setattr(reading, "_MOST_SECONDS", 0.5)
    assert "damaged" in refusal(file, capsys)


def test_a_python_without_the_heic_library_says_what_to_do(tmp_path, capsys, monkeypatch):
    (tmp_path / "pi_heif.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (file := tmp_path / "IMG_2.HEIC").write_bytes((SAMPLES / "drawn-sideways.heic").read_bytes())
    assert "Save it as a JPEG" in refusal(file, capsys)


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("AVIF", "RGB")])
def test_display_p3_keeps_its_colour(tmp_path, kind, mode):
    red_in_p3 = Image.new(mode, (16, 16), (234, 51, 35))
    red_in_p3.save(file := tmp_path / "red", kind, icc_profile=display_p3(), quality=100)
    assert converted(file).getpixel((8, 8)) == pytest.approx((255, 0, 0), abs=8)
