"""What every scene is given."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.audio.output import Audio
from game.engine.look import Look
from game.graphics.collage import Style
from game.graphics.window import Window
from game.input.devices import Kind
from game.input.reader import InputReader
from game.input.seating import Chair
from game.people.household import Household
from game.people.person import Person
from game.photos.finding import usual_folders
from game.props.decor import style_of
from game.props.kid import cut_outs
from game.scenes.coming_art import ComingArt
from game.scenes.stack import SceneStack
from game.stage import Stages
from game.storage.folder import Storage
from game.storage.photos import Photos
from game.storage.settings import MAX_VOLUME, Settings
from game.system import language
from game.system.chores import Chores
from game.system.threads import in_background
from game.ui.names import album_is_full_notice


@dataclass
class Services:
    storage: Storage
    settings: Settings
    window: Window
    input: InputReader
    audio: Audio
    stages: Stages
    stack: SceneStack = field(default_factory=SceneStack)
    art: ComingArt = field(default_factory=ComingArt)
    chores: Chores = field(default_factory=Chores)
    notices: list[str] = field(default_factory=list)  # waiting to be shown, over any scene
    scanning: bool = False  # the last menu was worked with one switch, so the next one scans too
    style: Style = field(default_factory=Style)
    photo_folders: Callable[[], list[Path]] = usual_folders
    _reported: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.scanning = any(person.scan for person in self.household.at_table)
        self.reload_faces()
        if old := self.storage.photos.old_cut_outs():
            self.chores.add(self._giving_poses(old))

    @property
    def household(self) -> Household:
        return self.storage.household

    def report_once(self, problems: list[str]) -> None:
        self.notices += [problem for problem in problems if problem not in self._reported]
        self._reported.update(problems)

    def apply_settings(self) -> None:
        settings = self.settings
        spoken = settings.language or language.of_system()
        language.set_language(spoken)
        self.audio.announcer = spoken == "en" if settings.announcer is None else settings.announcer
        self.input.pads.apply_settings()
        self.style = style_of(settings.decor)
        levels = settings.music, settings.effects, settings.voice
        self.audio.set_volumes(*(level / MAX_VOLUME for level in levels))

    def reload_faces(self) -> None:
        """After a cut-out has been stored or removed."""
        cut_outs.offer(self.storage.photos.faces())

    def _giving_poses(self, old: list[Path]) -> Iterator[None]:
        yield  # the title comes first
        job = in_background(partial(_give_poses, self.storage.photos, old))
        self.chores.when_done(job, lambda _job: self.reload_faces(), if_slow=lambda: None)

    def enrol(self, person: Person) -> None:
        """Beyond the household's room they are a guest, of whom nothing is kept."""
        if not self.household.enrol(person):
            self.report_once([album_is_full_notice()])

    def give_look(self, person: Person, look: Look | None) -> None:
        """Saved at once. A cut-out that it replaces is deleted."""
        old_photo, person.look = person.photo, look
        self.enrol(person)
        self.save()
        if old_photo and old_photo != person.photo:
            self.storage.photos.remove_face(old_photo)
        self.reload_faces()

    def remember_devices(self, chairs: Iterable[Chair]) -> None:
        """A key or pad is known by those who played on it last."""
        held = {}
        for chair in chairs:
            if (device := chair.device) and self.input.connected(device):
                key = device.number if device.kind is Kind.KEY else None
                pad = self.input.pads.mark(device.number) if device.kind is Kind.PAD else ""
                held[chair.person] = key, pad
        keys, pads = {key for key, _pad in held.values()}, {pad for _key, pad in held.values()}
        for person in self.household.people:
            person.key = None if person.key in keys else person.key
            person.pad = "" if person.pad in pads else person.pad
        for person, device_marks in held.items():
            person.key, person.pad = device_marks

    def save(self) -> None:
        """The household and the settings."""
        self.storage.save()


def _give_poses(photos: Photos, old: list[Path]) -> None:
    from game.photos.keeping import give_poses  # Pillow is slow to import

    for cut_out in old:
        give_poses(photos, cut_out)
