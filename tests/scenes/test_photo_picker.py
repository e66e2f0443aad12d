"""Which photos **Use a photo** offers, and what it says of those that it cannot."""

import os
import threading
from types import SimpleNamespace

import pytest

from game.photos import finding
from game.scenes.navigation.evening import lobby_scene
from game.scenes.navigation.photos import photo_picker

DAY = 24 * 3600


def lay(folder, name, day=0):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    os.utime(file, (day * DAY,) * 2)
    return file


def picker_on(couch):
    couch.app.stack.push(picker := photo_picker(couch.services, lobby_scene))
    couch.until(lambda: not picker.searching, tries=10**6)
    return picker


def words(couch, drawn):
    return " ".join([*dict(drawn(couch)), *couch.app.board.waiting])


def test_of_50_000_in_year_folders_the_newest_come_first(couch):
    for year in range(2002, 2027):
        old = lay(couch.photos, f"{year}/old.jpg", day=year)
        for number in range(2000):
            os.link(old, f"{old.parent}/{number}.jpg")
    newest = [lay(couch.photos, f"{year}/new.jpg", day=2 * year) for year in range(2002, 2027)]
    assert picker_on(couch).entries[:25] == newest[::-1]


def test_a_search_that_is_cut_short_loses_the_oldest(couch, monkeypatch):
    monkeypatch.setattr(finding, "_MOST_ENTRIES", 30)
    photos = [lay(couch.photos, f"{year}/a.jpg", day=year) for year in range(2002, 2027)]
    assert picker_on(couch).entries == photos[:-6:-1]


def test_onedrives_camera_roll_is_found(couch, tmp_path, monkeypatch):
    monkeypatch.setenv("OneDrive", str(tmp_path / "drive"))
    photo = lay(tmp_path, "drive/Pictures/Camera Roll/2026/12/IMG_1.HEIC")
    ours = [folder for folder in finding.usual_folders() if folder.is_relative_to(tmp_path)]
    couch.services.photo_folders = lambda: ours
    assert picker_on(couch).entries == [photo]


def test_the_macs_photo_library_is_not_entered(couch):
    lay(couch.photos, "Photos Library.photoslibrary/originals/a.jpg")
    assert picker_on(couch).entries == []


@pytest.mark.parametrize("mark", [{"st_file_attributes": 0x400020}, {"st_flags": 0x40000000}])
def test_a_placeholder_is_not_downloaded(couch, drawn, monkeypatch, mark):
    photo, entries = lay(couch.photos, "here.jpg"), finding._entries
    status = SimpleNamespace(st_mtime_ns=1, **mark)
    far = SimpleNamespace(name="far.jpg", path="far.jpg", is_file=lambda: True, stat=lambda: status)
    monkeypatch.setattr(finding, "_entries", lambda *where: [far, *entries(*where)])
    assert picker_on(couch).entries == [photo]
    assert "only in the cloud" in words(couch, drawn)


@pytest.mark.parametrize("others", [0, 1])
def test_a_folder_that_is_refused_is_not_called_empty(couch, drawn, monkeypatch, tmp_path, others):
    scandir, refused = os.scandir, tmp_path / "Downloads"

    def refusing(folder):
        if folder == str(refused):
            raise PermissionError
        return scandir(folder)

    for _photo in range(others):
        lay(couch.photos, "a.jpg")
    monkeypatch.setattr(os, "scandir", refusing)
    couch.services.photo_folders = lambda: [couch.photos, refused]
    picker_on(couch)
    assert "not allowed to look in Downloads" in words(couch, drawn)
    assert "no photos" not in words(couch, drawn)


def test_a_folder_that_does_not_answer_keeps_no_other_waiting(couch, monkeypatch, tmp_path):
    scandir, answered = os.scandir, threading.Event()
    near, far = lay(couch.photos, "a.jpg"), lay(tmp_path, "server/b.jpg", day=1)
    monkeypatch.setattr(
        os, "scandir", lambda at: (at == str(far.parent) and answered.wait(30), scandir(at))[1]
    )
    couch.services.photo_folders = lambda: [far.parent, near.parent]
    couch.app.stack.push(picker := photo_picker(couch.services, lobby_scene))
    couch.until(lambda: picker.entries == [near])
    answered.set()
    couch.until(lambda: picker.entries == [far, near], tries=10**6)
