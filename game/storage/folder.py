"""The user folder. Disk trouble never raises: it becomes a notice, and the game goes on."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path

from game.engine.cup import Cup
from game.engine.highlights import Highlight
from game.engine.match import Record
from game.engine.phrase import Phrase
from game.engine.record import Saved, load_record
from game.engine.setup import Player
from game.storage import disk
from game.storage.archive import Archive
from game.storage.files import Files, shown
from game.storage.hall import Hall, Result
from game.storage.ids import cup_id, match_id
from game.storage.log import LOG_NAME
from game.storage.people import Household, Person
from game.storage.people_file import PeopleFile
from game.storage.settings import Member, Settings, dump_settings, parse_settings
from game.storage.slot import CUP_FILE, MATCH_FILE, SaveSlot
from game.system.language import LANGUAGES, translated

__all__ = ["Saved", "Storage", "user_folder"]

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
        self.people = PeopleFile(self._files, self._first_household)
        self._archive = Archive(self._files, self.people)
        self._match, self._cup = (
            SaveSlot(self._files, name, may_change=lambda: self._archive.is_safe)
            for name in (MATCH_FILE, CUP_FILE)
        )
        self._settings = self.folder / "settings.json"
        self._unsaved_settings: bytes | None = None
        self._since_retry = 0.0
        self._notices: list[str] = []
        with suppress(OSError):
            self.stages.mkdir(parents=True, exist_ok=True)
        inner = self._archive.replays_folder, self._archive.pictures_folder
        for place in (self.folder, *inner, self.people.faces_folder):
            disk.sweep_drafts(place)

    @property
    def notices(self) -> list[str]:
        """Messages to show and then clear. Translated here, as the language is a setting itself."""
        while self._files.notices:
            self._notices.append(translated(self._files.notices.popleft()))
        return self._notices

    def update(self, elapsed: float) -> None:
        """Now and then, tries again whatever could not be written."""
        self._since_retry += elapsed
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self._retry()

    def close(self) -> None:
        self._retry()
        self._match.close()
        self._cup.close()

    def load_settings(self) -> Settings:
        """Of a bad file only the language is kept, so that its cause can be read."""
        fallback = Settings()

        def parse(data: bytes) -> Settings:
            fallback.language = _language_named_in(data)
            return parse_settings(data)

        return self._files.load(self._settings, parse) or fallback

    def save_settings(self, settings: Settings) -> None:
        self._unsaved_settings = dump_settings(settings)
        self._write_settings()

    def load_autosave(self, check: Callable[[Record], object]) -> Saved | None:
        """The single match. `check` raises RuleError for what cannot be played."""
        saved = self._match.load(lambda saved: saved.cup or check(saved.record))
        return None if saved and saved.cup else saved

    def load_cup(self, check: Callable[[Saved], object]) -> Saved | None:
        """The first release kept it in the autosave, which hands it over if the disk allows."""
        left = self._match.load(lambda saved: saved.cup and check(saved))
        return self._cup.load(check) or (left if left and left.cup else None)

    @property
    def cup_was_played_last(self) -> bool:
        return self._cup.changed_at > self._match.changed_at

    def autosave(self, record: Record, cup: Cup | None = None) -> None:
        (self._cup if cup else self._match).save(Saved(record, cup))

    def autosave_soon(self, record: Record, cup: Cup | None = None) -> None:
        """On another thread."""
        (self._cup if cup else self._match).save_soon(Saved(record, cup))

    def clear_autosave(self, finished: Record) -> None:
        self._match.remove(match_id(finished.setup))

    def make_room_for_cup(self) -> None:
        """The Cup that is there comes back when the next one is over."""
        self._cup.make_room()

    def keep_match(self, record: Record, results: Iterable[Result]) -> None:
        """Stores the replay and counts the results: once, however often it is called."""
        self._archive.add_match(record, results)

    def unfiled_matches(self, check: Callable[[Record], object]) -> list[Record]:
        """Those for which `keep_match` has to be called again."""
        return self._archive.unfiled(check)

    def keep_replay(self, record: Record) -> None:
        """Of a match that counts for nobody."""
        self._archive.add_replay(record, tag=os.urandom(8).hex())

    def keep_portrait(self, cup: Cup, png: bytes) -> None:
        """The Cup stays saved until its portrait is."""
        self._archive.add_portrait(cup_id(cup), png, then=partial(self._close_cup, cup))

    def keep_gif(self, highlight: Highlight, gif: bytes) -> bool:
        """Any thread may call it. True if it worked; a notice says where, or why not."""
        return self._archive.add_gif(highlight, gif)

    def replays(self) -> list[Path]:
        """Newest first."""
        return self._archive.replays()

    def load_replay(self, path: Path) -> Record:
        """Raises FormatError, a ValueError. The moves are yet to be checked by the rules."""
        return load_record(path)

    def load_hall(self) -> Hall:
        return self._archive.load_hall()

    def pictures(self) -> list[Path]:
        """Portraits and highlights, newest first."""
        return self._archive.pictures()

    def keep_people(self, members: Iterable[Member]) -> None:
        """As they are now. Those who are new join the household, while it has room."""
        hall, kept, before = self.load_hall(), tuple(members), self.people.load()
        self.people.change(
            lambda household: reduce(lambda h, m: h.keeping(m, hall), kept, household)
        )
        for member in kept:
            if (was := before.find(member.player)) and was.player.name != member.player.name:
                self._free_name(was)

    def keep_cup(self, cup: Cup, results: Iterable[Result]) -> None:
        """Counts it once, however often it is called."""
        kept = tuple(results)
        self.people.change(lambda household: household.after(cup_id(cup), kept))

    def remove_person(self, person: Person) -> None:
        """With their cut-out."""
        self.people.change(lambda household: household.without(person.id))
        self._free_name(person)

    def _free_name(self, person: Person) -> None:
        """Or the next to take it would get their tally from the hall. A namesake may keep it."""
        namesake = Player(person.player.kid, name=person.player.name)
        if namesake.name and not self.people.load().find(namesake):
            self._archive.forget_name(namesake.name)

    def _first_household(self) -> Household:
        return Household.founded(self.load_settings().family, self.load_hall())

    def _retry(self) -> None:
        self.people.catch_up()
        self._archive.catch_up()
        self._match.retry()
        self._cup.retry()
        self._write_settings()

    def _write_settings(self) -> None:
        if data := self._unsaved_settings:
            self.load_settings()  # which keeps aside what a newer copy has written meanwhile
            if self._files.attempt(lambda: self._files.write(self._settings, data)):
                self._unsaved_settings = None

    def _close_cup(self, cup: Cup) -> None:
        self._cup.remove(cup_id(cup))
        folder = shown(self._archive.pictures_folder)
        self._files.notices.append(Phrase("The portrait is saved in {path}", path=folder))


def _language_named_in(settings: bytes) -> str | None:
    """Even if the file is no valid JSON. Dropping zero bytes makes ASCII of UTF-16 and UTF-32."""
    named = re.search(rb'"language"\s*:\s*"(\w+)"', settings.replace(b"\0", b""))
    return code if named and (code := named[1].decode()) in LANGUAGES else None
