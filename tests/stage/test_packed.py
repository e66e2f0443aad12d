"""Stages that come in zips or behind links, and things that are no stage at all."""

import shutil
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.stage import StageError, limits
from game.stage.check import check_stage
from game.stage.plan import read_plan
from game.stage.scenery import whole_picture
from game.stage.search import maps_at
from tests.stage.maps import PNG, Maps, differences, own_ids, properties, taken_in


def showing(source, body=""):
    return (
        f'<map width="16" height="9" tilewidth="4" tileheight="4">{body}'
        f'<imagelayer><image source="{source}"/></imagelayer></map>'
    )


def zipped(file, entries, compression=ZIP_DEFLATED):
    file.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(file, "w", compression) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return file


def the_problem(stages):
    assert own_ids(stages) == []
    (problem,) = stages.problems
    return str(problem)


def test_a_zip_in_the_folder_is_a_stage_until_it_is_removed(maps, stages):
    wanted = whole_picture(read_plan(maps.form("templates")))
    archive = Path(shutil.make_archive(stages.folder / "gift", "zip", maps.folder))
    assert own_ids(stages) == ["own/gift.zip/templates"]
    picture = whole_picture(stages.get("own/gift.zip/templates").plan)
    assert max(differences(picture, wanted)) == 0
    archive.unlink()
    assert own_ids(stages) == []


def test_a_zip_that_is_replaced_is_read_again(stages):
    for title in ("Old", "Much newer"):
        entries = {"den.tmx": showing("a.png", properties(title=title)), "a.png": PNG}
        zipped(stages.folder / "gift.zip", entries)
        assert [stages.get(name).title for name in own_ids(stages)] == [title]


def test_zips_from_windows_and_macos_are_read(stages):
    entries = {
        "den\\den.tmx": showing("Été.PNG"),
        "den\\e\N{COMBINING ACUTE ACCENT}te\N{COMBINING ACUTE ACCENT}.png": PNG,
        "__MACOSX/den/._den.tmx": "junk",
    }
    zipped(stages.folder / "gift.ZIP", entries)
    assert (own_ids(stages), stages.problems) == (["own/gift.ZIP/den/den"], [])


class NamedByWindows(ZipInfo):
    """In a code page, and without the flag that says UTF-8."""

    def __init__(self, name, code_page):
        super().__init__(name)
        self.stored = name.encode(code_page)

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.stored, 0


@pytest.mark.parametrize(
    ("reference", "stored", "code_page"),
    [
        ("Art/Wall.PNG", "art/wall.png", "utf-8"),
        ("art\\Été.png", unicodedata.normalize("NFD", "art/Été.png"), "utf-8"),
        ("Søren og João.png", "Søren og João.png", "cp850"),
        ("Фон/стена.png", "Фон/стена.png", "cp866"),
        ("表の壁.png", "表の壁.png", "cp932"),
    ],
    ids=["capitals", "a Mac's accents", "Danish Windows", "Russian Windows", "Japanese Windows"],
)
def test_a_stage_loads_alike_from_its_folder_and_its_zip(
    tmp_path, stages, reference, stored, code_page
):
    entries = {"den/den.tmx": showing(reference).encode(), f"den/{stored}": PNG}
    for name, data in entries.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    named = {NamedByWindows(name, code_page): data for name, data in entries.items()}
    sources = tmp_path / "den", zipped(tmp_path / "den.zip", named)
    assert len(set(map(check_stage, sources))) == 1
    pictures = [whole_picture(taken_in(stages, *maps_at(source)).plan) for source in sources]
    assert max(differences(*pictures)) == 0


def test_the_maps_of_a_folder_and_of_its_zip_come_in_one_order(tmp_path):
    for name in ("b.tmx", "Z.tmx", "a/c.tmx"):
        (tmp_path / "gift" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "gift" / name).touch()
    sources = (
        tmp_path / "gift",
        Path(shutil.make_archive(tmp_path / "gift", "zip", tmp_path / "gift")),
    )
    orders = [[file.name for file in maps_at(source)] for source in sources]
    assert orders == [["Z.tmx", "b.tmx", "c.tmx"]] * 2


def test_no_name_in_a_zip_leads_out_of_the_stages_folder(tmp_path, stages):
    entries = {
        "den.tmx": showing("art/C:wall.png"),
        "art/C:wall.png": PNG,
        "../up.tmx": showing("up.png"),
        "../../up.png": PNG,
        str(tmp_path / "absolute.png"): PNG,
    }
    archive = zipped(tmp_path / "desk" / "gift.zip", entries)
    (stage,) = (taken_in(stages, file) for file in maps_at(archive))
    assert [file.name for file in stage.plan.files] == ["den.tmx", "C_wall.png"]
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert [file for file in files if not file.is_relative_to(stages.folder)] == [archive]


BAD_ZIPS = {
    "no map": ({"a.png": PNG}, "gift.zip: there is no .tmx file"),
    "forgotten image": ({"den.tmx": showing("a.png")}, "not in the zip"),
    "image outside": ({"den.tmx": showing("../colours.png")}, "outside the zip"),
    "swelling map": (
        {"den.tmx": " " * (limits.XML_BYTES + 1)},
        "gift.zip/den.tmx: the file is over",
    ),
    "many files": (dict.fromkeys(map(str, range(1001)), ""), "or 1000 files"),
}


@pytest.mark.parametrize("case", BAD_ZIPS)
def test_a_bad_zip_is_explained(own, stages, case):
    entries, cause = BAD_ZIPS[case]
    zipped(own.folder / "gift.zip", entries)
    assert cause in the_problem(stages)


def test_a_zip_that_swells_past_the_limit_is_refused(stages, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", limits.MEGABYTE)
    zipped(stages.folder / "gift.zip", {"den.tmx": "", "a": bytes(limits.MEGABYTE + 1)})
    assert "over 1 MB" in the_problem(stages)


def test_compression_that_cannot_be_bounded_is_refused(stages):
    zipped(stages.folder / "gift.zip", {"den.tmx": showing("a.png")}, ZIP_BZIP2)
    assert "Unpack it first" in the_problem(stages)


@given(st.integers(0, 10_000), st.sampled_from([b"\x00", b"\x01", b"\xff", b""]))
def test_any_one_wrong_byte_of_a_zip_gives_a_stage_or_a_line(tmp_path_factory, at, byte):
    file = tmp_path_factory.mktemp("zips") / "gift.zip"
    data = zipped(file, {"den.tmx": showing("a.png"), "a.png": PNG}).read_bytes()
    at %= len(data)
    file.write_bytes(data[:at] + byte + data[at + 1 :])
    try:
        assert "is a good stage" in check_stage(file)
    except StageError as error:
        assert str(error).startswith("gift.zip")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("photo.jpg", b"\xff\xd8\xff\xe1" + bytes(limits.XML_BYTES), "a picture, not a map"),
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic", "a picture, not a map"),
        ("drawing.tmx", PNG, "a picture, not a map"),
        ("gift.rar", b"Rar!", "Unpack it"),
        ("gift.zip", b"PK\x03\x04", "the zip is damaged"),
        ("song.mp3", b"ID3", "it is not a map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_called_what_it_is(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(StageError, match=f"^{name}: .*{cause}"):
        check_stage(tmp_path / name)


def test_linked_folders_are_searched_once(maps, own, stages):
    maps.write()
    Maps(own.folder / "real").write()
    for name, target in {"linked": maps.folder, "again": "real", "loop": "."}.items():
        (own.folder / name).symlink_to(target, target_is_directory=True)
    assert (own_ids(stages), stages.problems) == (["own/real/party", "own/linked/party"], [])


@pytest.mark.parametrize("name", ["gift.7z", "den.lnk"])
def test_what_cannot_be_opened_in_the_folder_is_named(own, stages, name):
    (own.folder / name).write_bytes(b"x")
    assert the_problem(stages).startswith(name)


def test_a_link_to_nowhere_is_named(own, stages):
    (own.folder / "stick").symlink_to("unplugged")
    assert the_problem(stages).startswith("stick: this link cannot be followed")


def test_folders_past_the_limit_are_not_passed_over_in_silence(own, stages, monkeypatch):
    monkeypatch.setattr(limits, "FOLDERS", 1)
    Maps(own.folder / "den").write()
    assert "only 1 of its folders" in the_problem(stages)
