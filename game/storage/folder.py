"""The user folder. Disk trouble never raises: it becomes a notice, and the game goes on.

The settings and the household are read once, and held here for as long as the game runs.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.cup import Cup
from game.engine.history import Deeds
from game.engine.match import Record
from game.engine.phrase import Phrase
from game.engine.record import Saved
from game.engine.setup import Player
from game.people.household import Household, without_name
from game.people.person import Person, new_id
from game.storage import disk, upgrade
from game.storage.archive import Archive
from game.storage.erasing import NameEraser
from game.storage.files import GOOD_COPIES, Files, shown
from game.storage.formats import (
    SettingsFile,
    dump_people,
    dump_settings,
    parse_people,
    parse_settings,
)
from game.storage.log import LOG_NAME
from game.storage.photos import Photos
from game.storage.shelf import tag_of
from game.storage.slot import CUP_FILE, MATCH_FILE, SaveSlot
from game.system.language import translated

SETTINGS_FILE, PEOPLE_FILE = "settings.json", "people.json"
RETRY_SECONDS = 5


def user_folder() -> Path:
    if chosen := os.environ.get("PIE_FACE_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's can raise)
    from platformdirs import user_data_path

    return user_data_path("PieFace", appauthor=False)


class Storage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_folder()
        self.stages = self.folder / "stages"
        self.log_file = self.folder / LOG_NAME
        self._files = Files(self.folder)
        self.archive = Archive(self._files, self._save_people)
        self.photos = Photos(self._files)
        self._match, self._cup = (
            SaveSlot(self._files, name, may_change=lambda: self.archive.is_safe)
            for name in (MATCH_FILE, CUP_FILE)
        )
        self._people_are_saved = self._settings_are_saved = True
        self._since_retry = 0.0
        self._notices: list[str] = []
        with suppress(OSError):
            self.stages.mkdir(parents=True, exist_ok=True)
        self._open()
        self._eraser = NameEraser(self._files, self.household, self.archive.replays)

    @property
    def notices(self) -> list[str]:
        """Messages to show and then clear. Translated here, as the language is a setting itself."""
        while self._files.notices:
            self._notices.append(translated(self._files.notices.popleft()))
        return self._notices

    def tidy(self) -> None:
        """Clears away what a kill left behind. Only the copy that holds the lock may."""
        inner = self.archive.replays.folder, self.archive.pictures.folder, self.photos.faces_folder
        for place in (self.folder, self.folder / GOOD_COPIES, *inner):
            disk.sweep_drafts(place)
        self.photos.sweep_half_made_walls()
        if self._people_are_saved:  # otherwise their file may have owners that are not known here
            self.photos.sweep_faces({person.photo for person in self.household.people})
        self._eraser.start()

    def update(self, elapsed: float) -> None:
        """Now and then, tries again whatever could not be written."""
        self._since_retry += elapsed
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            if self._eraser.collect():
                self._save_people()
            self._eraser.start()
            self._retry()

    def close(self) -> None:
        if self._eraser.collect(closing=True):
            self._save_people()
        self._retry()
        self._match.close()
        self._cup.close()

    def save(self) -> None:
        """The household and the settings, as far as they have changed."""
        # In this order: until the people are saved, an earlier release's settings hold some.
        data = dump_settings(self.settings)
        if self._save_people() or not self._is_upgrading:
            self._settings_are_saved = self._files.save(self.folder / SETTINGS_FILE, data)
        else:
            self._settings_are_saved = False

    def unsaved(self) -> list[Phrase]:
        """What would be lost if the game ended now, after one more try at saving it."""
        self.save()
        self._retry()
        behind = {
            Phrase("names, faces and stickers"): not self._people_are_saved,
            Phrase("the last match"): not self.archive.is_safe or self._match.is_behind,
            Phrase("the Cup"): self._cup.is_behind,
            Phrase("the portrait"): bool(self.archive.owed_portraits),
            Phrase("the options"): not self._settings_are_saved,
        }
        return [what for what, is_behind in behind.items() if is_behind]

    def load_save(self, cup: bool, check: Callable[[Saved], object]) -> Saved | None:
        """With its people as they are now. `check` raises a ValueError if it is unplayable."""
        slot, known = self._cup if cup else self._match, len(self.household.people)
        slot.load(check)
        self._amend(slot, self.household.brought_up_to_date)
        if len(self.household.people) > known:
            self._save_people()
        return slot.held

    @property
    def cup_was_played_last(self) -> bool:
        if self.settings.cup_played_last is None:  # an earlier release did not note it
            with suppress(OSError):
                return self._cup.path.stat().st_mtime_ns > self._match.path.stat().st_mtime_ns
        return bool(self.settings.cup_played_last)

    def autosave(self, record: Record, cup: Cup | None = None) -> None:
        (self._cup if cup else self._match).save(Saved(record, cup))
        if self.settings.cup_played_last is not bool(cup):
            self.settings.cup_played_last = bool(cup)
            self.save()

    def autosave_soon(self, record: Record, cup: Cup | None = None) -> None:
        """On another thread."""
        (self._cup if cup else self._match).save_soon(Saved(record, cup))

    def clear_autosave(self, finished: Record) -> None:
        self._match.remove(finished.setup.id)

    def make_room_for_cup(self) -> None:
        """The Cup that is there comes back when the next one is over."""
        self._cup.make_way()

    def keep_match(self, record: Record, deeds: Mapping[str, Deeds]) -> None:
        """Stores the replay, and counts the deeds by kid: once, however often it is called."""
        self.household.count(record.setup.id, record.setup.players, deeds)
        self.archive.add_match(record)

    def keep_cup(self, cup: Cup, deeds: Mapping[str, Deeds]) -> None:
        """Counts it once, however often it is called."""
        self.household.count(cup.id, cup.present, deeds)
        self._save_people()

    def keep_replay(self, record: Record) -> None:
        """Of a match that counts for nobody."""
        self.archive.add_replay(record, tag=new_id())

    def keep_portrait(self, cup: Cup, png: bytes) -> None:
        """The Cup stays saved until its portrait is."""
        self.note_who_is_pictured(cup.id, cup.present)
        self.archive.add_portrait(cup.id, png, then=partial(self._close_cup, cup))

    def note_who_is_pictured(self, tag: str, players: Iterable[Player]) -> None:
        """So that the picture can go when one of their photos does."""
        faces = self.photos.faces()
        for player in players:
            person = self.household.find(player)
            if person and player.look and player.look.photo in faces and tag not in person.pictures:
                person.pictures.append(tag)
        self._save_people()

    def pictures_of(self, person: Person) -> list[Path]:
        """Those that show a photo of them, newest first."""
        pictures = self.archive.pictures.newest_first()
        return [path for path in pictures if tag_of(path) in person.pictures]

    def remove_picture(self, path: Path) -> None:
        """A portrait, a GIF or a wall."""
        remove = self.photos.remove_wall if path in self.photos.walls() else self._files.remove
        if not self._files.attempt(partial(remove, path)):
            self._files.notices.append(Phrase("{path} cannot be deleted.", path=shown(path)))

    def remove_person(self, person: Person) -> None:
        """With their cut-out. Their name and look leave the saves now, and the replays soon."""
        for slot in (self._match, self._cup):
            self._amend(slot, partial(without_name, {person.id: person.name}))
        self.household.remove(person)
        self._save_people()
        if person.photo:
            self.photos.remove_face(person.photo)
        self._eraser.start()

    def _open(self) -> None:
        files, folder = self._files, self.folder
        settings = files.load(folder / SETTINGS_FILE, parse_settings) or SettingsFile()
        people = files.load(folder / PEOPLE_FILE, parse_people)
        hall = files.load(folder / upgrade.HALL_FILE, upgrade.parse_hall)
        self.settings = settings.settings
        self.household = people.household if people else Household([])
        if settings.family and (people is None or people.is_old):
            upgrade.merge_old_family(self.household, settings.family)
        if hall:
            upgrade.merge_old_hall(self.household, hall, as_people=people is None)
        if people and people.is_old:
            shelves = self.archive.pictures.newest_first(), self.archive.replays.newest_first()
            upgrade.note_who_is_pictured(self.household, *shelves, self.photos.faces())
        upgrade.move_cup_out_of(self._match.path, self._cup.path)
        self._has_hall = hall is not None
        self._is_upgrading = bool(settings.family or hall or (people and people.is_old))
        if self._is_upgrading or files.notices:
            self.save()

    def _save_people(self) -> bool:
        path = self.folder / PEOPLE_FILE
        is_needed = self.household != Household([]) or os.path.lexists(path)
        self._people_are_saved = not is_needed or self._files.save(
            path, dump_people(self.household)
        )
        if self._people_are_saved and self._is_upgrading:
            self._is_upgrading = False
            if self._has_hall:
                self._files.attempt(partial(self._files.remove, self.folder / upgrade.HALL_FILE))
        return self._people_are_saved

    def _amend(self, slot: SaveSlot, change: Callable[[Player], Player]) -> None:
        if slot.held and (changed := slot.held.with_players(change)) != slot.held:
            slot.save(changed)

    def _retry(self) -> None:
        if not (self._people_are_saved and self._settings_are_saved):
            self.save()
        self.archive.catch_up()
        self._match.retry()
        self._cup.retry()

    def _close_cup(self, cup: Cup) -> None:
        self._cup.remove(cup.id)
        if len(self.archive.pictures.newest_first()) == 1:  # said once, as it covers the crown
            folder = shown(self.archive.pictures.folder)
            self._files.notices.append(Phrase("The portrait is saved in {path}", path=folder))
