"""Letters that the game's font lacks. DejaVu Sans stands for the system's fonts."""

import os
import shutil
import threading
import time

import pygame
import pytest

from game.graphics import lettering, scripts
from game.graphics.system_fonts import SystemFonts, usual_folders


def picture_of(text):
    surface = lettering.render(lettering.lay_out(text, 60, None, 1), 1, "black", "red", 0).surface
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def wait_for(fonts):
    scripts.can_show("Ω漢")
    while not fonts.ready:
        time.sleep(0.001)


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    found = (file for folder in usual_folders() for file in folder.rglob("DejaVuSans.ttf"))
    dejavu = next(found, None) or pytest.skip("needs DejaVu Sans (fonts-dejavu-core)")
    shutil.copy(dejavu, tmp_path)
    (tmp_path / "cut off Sans Bold.ttf").write_bytes(dejavu.read_bytes()[:40000])
    (tmp_path / "empty.otf").touch()
    (tmp_path / "words.ttc").write_text("ttcf, and not a font at all")
    monkeypatch.setattr(scripts, "installed", SystemFonts([tmp_path, tmp_path / "absent"]))
    return scripts.installed


def test_boxes_give_way_to_letters_once_a_font_is_found(fonts, monkeypatch):
    disk_answers, walk = threading.Event(), os.walk
    monkeypatch.setattr(os, "walk", lambda top: disk_answers.wait(10) and walk(top))
    boxes = picture_of("Ελένη")
    assert not fonts.ready, "drawing must not wait for the search"
    disk_answers.set()
    wait_for(fonts)
    assert scripts.can_show("Ελένη")
    assert not scripts.can_show("漢")
    assert boxes != picture_of("Ελένη") != picture_of("Ελνέη")


def test_a_bold_font_without_serifs_is_chosen_whatever_windows_calls_the_files(fonts, tmp_path):
    dejavu = next(file for top in usual_folders() for file in top.rglob("DejaVuSans.ttf")).parent
    (tmp_path / "DejaVuSans.ttf").rename(tmp_path / "arial.ttf")
    for ours, windows in (
        ("SansMono-Bold", "cour"),
        ("Serif-Bold", "times"),
        ("Sans-Bold", "segoeuib"),
    ):
        shutil.copy(dejavu / f"DejaVu{ours}.ttf", tmp_path / f"{windows}.ttf")
    wait_for(fonts)
    chosen = {scripts.runs(name)[0].file.name for name in ("Ελένη", "שרה", "سمر")}
    assert chosen == {"segoeuib.ttf"}


def test_the_games_own_letters_start_no_search(monkeypatch):
    monkeypatch.setattr(SystemFonts, "having", lambda *_: pytest.fail("searched"))
    assert scripts.can_show("Zoë Łucja Бабушка\N{NO-BREAK SPACE}!")


def test_arabic_is_joined_and_runs_from_the_right(fonts):
    wait_for(fonts)
    (run,) = scripts.runs("سمر")
    joined_from_the_left = "\ufeae\ufee4\ufeb3"
    plain = pygame.Font(run.file, 60).render(joined_from_the_left, True, "black")
    shaped = run.font(60).render(run.text, True, "black")
    assert pygame.image.tobytes(shaped, "RGBA") == pygame.image.tobytes(plain, "RGBA")


def test_words_from_the_right_keep_their_order_inside_a_sentence(fonts):
    wait_for(fonts)
    runs = scripts.runs("Go, שרה כהן! Now")
    assert [run.text for run in runs] == ["Go, ", "כהן", " ", "שרה", "! Now"]


@pytest.mark.parametrize("text", ["\u200b", "\u200d\ufeff", "\u0301", "\u202e\ufe0f"])
def test_text_of_no_width_can_be_drawn(text):
    (width, _height), _pixels = picture_of(text)
    assert width < 60
    assert not scripts.can_show(text)
