"""Resident memory with 50 people and 500 pictures, on Linux: python -m tools.speed.household."""

from dataclasses import replace
from random import Random
from tempfile import NamedTemporaryFile

import pygame

from game.catalog import MODES
from game.engine.setup import KIDS, Level, Player, Setup
from game.people.household import MAX_PEOPLE
from game.scenes.lobby.look_pages import random_look
from game.scenes.menus.pages import PagedScene
from game.scenes.results.podium import PodiumScene
from tools.couch import ESCAPE, SPACE, Couch, person_for
from tools.drawn_photos import group_photo
from tools.speed import resident_bytes
from tools.speed.frames import launched, new_processes
from tools.speed.scenes import MOST_FRAMES

_PICTURES, _PAGES = 500, 13


def _move_in(couch: Couch) -> list[Player]:
    storage, chance = couch.services.storage, Random(1)
    people = [
        Player(
            KIDS[number % 8], name=f"P{number}", look=random_look(chance), person=f"{number:016}"
        )
        for number in range(MAX_PEOPLE)
    ]
    couch.move_in(map(person_for, people))
    (folder := storage.folder / "pictures").mkdir(exist_ok=True)
    group_photo().resize((1920, 1080)).save(first := folder / "0.png")
    for number in range(1, _PICTURES):
        (folder / f"{number}.png").hardlink_to(first)
    return people


def _browse(couch: Couch) -> None:
    for item in ("album", "pictures"):
        couch.choose(item)
        couch.wait(2)
        for _page in range(_PAGES):
            couch.at(PagedScene)
            couch.choose("next")
            couch.wait(2)


def _use_photo(couch: Couch, file: str) -> None:
    couch.app.stack.cut_to()
    couch.wait(2)
    couch.post(pygame.DROPFILE, file=file)
    couch.finish_chores()
    couch.wait(3)
    couch.tap(SPACE)  # takes a head, or else begins to point at one
    couch.wait(2)
    couch.tap(ESCAPE)
    couch.finish_chores()


def _play(couch: Couch, people: list[Player]) -> None:
    bots = tuple(replace(person, bot=Level.NORMAL, person="") for person in people[:8])
    couch.start(MODES["classic"].for_cup(Setup("classic", 1, bots)))
    couch.until(lambda: isinstance(couch.scene, PodiumScene), tries=MOST_FRAMES)


def main(photo: str) -> None:
    readings: list[int] = []
    with launched() as couch:

        def show() -> None:
            couch.app.show()
            readings.append(resident_bytes())

        def report(what: str) -> None:
            print(f"{what}: at most {max(readings) / 1e6:.0f} MB", flush=True)
            readings.clear()

        people, couch.on_frame = _move_in(couch), show
        _browse(couch)
        report("the album")
        _use_photo(couch, photo)
        report("a photo")
        _play(couch, people)
        report("Spin and Crank")


def _draw_large_photo(file: str) -> None:
    group_photo().resize((8000, 6000)).save(file)


if __name__ == "__main__":
    with NamedTemporaryFile(suffix=".jpg") as large:
        with new_processes() as processes:  # so that drawing it is not counted
            processes.submit(_draw_large_photo, large.name).result()
        main(large.name)
