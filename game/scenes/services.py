"""What every scene is given."""

from dataclasses import dataclass, field

from game.audio.output import Audio
from game.graphics.window import Window
from game.input.reader import InputReader
from game.input.seating import Party
from game.scenes.chores import Chores
from game.scenes.stack import SceneStack
from game.stage import Stages
from game.storage.folder import Storage
from game.storage.settings import MAX_VOLUME, Settings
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
    _reported: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.scanning = any(member.scan for member in self.settings.family)

    def report_once(self, problems: list[str]) -> None:
        self.notices += [problem for problem in problems if problem not in self._reported]
        self._reported.update(problems)

    def apply_settings(self) -> None:
        settings = self.settings
        spoken = settings.language or language.of_system()
        language.speak(spoken)
        self.audio.announcer = spoken == "en" if settings.announcer is None else settings.announcer
        self.input.pads.apply_settings()
        levels = settings.music, settings.effects, settings.voice
        self.audio.set_volumes(*(level / MAX_VOLUME for level in levels))

    def remember(self, party: Party) -> None:
        """Keeps what has changed for those of the family who are playing."""
        # The bot that someone alone is given may have the kid of a person who sits out.
        seated = {(m.player.kid, m.player.bot): m for m in party.family}
        family = self.settings.family
        self.settings.family = [seated.get((m.player.kid, m.player.bot), m) for m in family]
        self.save_settings()

    def save_settings(self) -> None:
        self.storage.save_settings(self.settings)
