"""What every scene is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.audio.output import Audio
from game.graphics.collage import Style
from game.graphics.window import Window
from game.input.reader import InputReader
from game.input.seating import Party
from game.photos.finding import usual_folders
from game.props.decor import style_of
from game.props.kid import cut_outs
from game.scenes.chores import Chores
from game.scenes.stack import SceneStack
from game.stage import Stages
from game.storage.folder import Storage
from game.storage.people import Person
from game.storage.settings import MAX_VOLUME, Member, Settings
from game.system import language


@dataclass
class Services:
    storage: Storage
    settings: Settings
    window: Window
    input: InputReader
    audio: Audio
    stages: Stages
    stack: SceneStack = field(default_factory=SceneStack)
    chores: Chores = field(default_factory=Chores)
    notices: list[str] = field(default_factory=list)  # waiting to be shown, over any scene
    scanning: bool = False  # the last menu was worked with one switch, so the next one scans too
    style: Style = field(default_factory=Style)
    photo_folders: Callable[[], list[Path]] = usual_folders
    _reported: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.scanning = any(member.scan for member in self.settings.family)
        self.notice_faces()

    def report_once(self, problems: list[str]) -> None:
        self.notices += [problem for problem in problems if problem not in self._reported]
        self._reported.update(problems)

    def apply_settings(self) -> None:
        settings = self.settings
        spoken = settings.language or language.of_system()
        language.speak(spoken)
        self.audio.announcer = spoken == "en" if settings.announcer is None else settings.announcer
        self.input.pads.apply_settings()
        self.style = style_of(settings.decor)
        levels = settings.music, settings.effects, settings.voice
        self.audio.set_volumes(*(level / MAX_VOLUME for level in levels))

    def notice_faces(self) -> None:
        """After a cut-out has been stored or removed."""
        cut_outs.offer(self.storage.people.faces())

    def remove_person(self, person: Person) -> None:
        household, family = self.storage.people.load(), self.settings.family
        self.storage.remove_person(person)
        self.settings.family = [m for m in family if household.find(m.player) != person]
        self.save_settings()
        self.notice_faces()

    def remember(self, party: Party) -> None:
        """Keeps what has changed for those of the family who are playing."""
        # The bot that someone alone is given may have the kid of a person who sits out.
        seated = {_identity(member): member for member in party.family}
        family = self.settings.family
        self.settings.family = [seated.get(_identity(m), m) for m in family]
        self.save_settings()

    def save_settings(self) -> None:
        self.storage.save_settings(self.settings)


def _identity(member: Member) -> object:
    return member.player.kid, member.player.bot, member.player.person
