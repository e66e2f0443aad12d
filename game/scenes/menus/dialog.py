"""A question before quitting, and a plain message when something has gone wrong."""

from collections.abc import Callable
from functools import partial

from game.audio.output import Effect
from game.engine.phrase import Phrase
from game.graphics.canvas import Canvas
from game.scenes.menus.base import DOUBLE_PRESS, MenuScene
from game.scenes.services import Services
from game.storage.files import shown
from game.system.language import _, translated
from game.ui.layout import centred, row
from game.ui.menu import Item


class ConfirmScene(MenuScene):
    """Defaults to No."""

    overlay = still = True

    def __init__(
        self, services: Services, question: str, yes: Callable[[], None], icon: str = "quit"
    ) -> None:
        super().__init__(services)
        self._question, self._yes, self._icon = question, yes, icon

    def items(self) -> list[Item]:
        no, yes = row(2, (380, 140), 690, gap=70)
        return [
            Item("no", no, self.back, "play", _("No")),
            Item("yes", yes, self._yes, self._icon, _("Yes")),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(centred((960, 540), (1160, 560)), radius=48)
        canvas.text(self._question, (960, 440), 60, width=1040, lines=3)


def ask_to_leave(services: Services) -> ConfirmScene:
    question = _("Leave this match? You can continue it later.")
    return ConfirmScene(services, question, services.stack.cut_to)


def ask_to_quit(services: Services) -> ConfirmScene:
    return ConfirmScene(services, _("Quit Pie Face?"), partial(quit_if_saved, services))


def quit_if_saved(services: Services) -> None:
    """Otherwise it says what would be lost, unless it is saying so already."""
    stack, unsaved = services.stack, services.storage.unsaved()
    if unsaved and not isinstance(stack.top, UnsavedScene):
        show = stack.replace if isinstance(stack.top, ConfirmScene) else stack.push
        show(UnsavedScene(services, unsaved, shown(services.storage.folder)))
    else:
        stack.clear()


class UnsavedScene(MenuScene):
    overlay = still = True
    presses_count_from = DOUBLE_PRESS

    def __init__(self, services: Services, unsaved: list[Phrase], folder: str) -> None:
        super().__init__(services)
        self._unsaved, self._folder = unsaved, folder

    def items(self) -> list[Item]:
        back, again, leave = row(3, (440, 130), 830, gap=40)
        return [
            Item("no", back, self.back, "play", _("Keep playing")),
            Item("again", again, self._try_again, "again", _("Try again")),
            Item("quit", leave, self.services.stack.clear, "quit", _("Quit anyway")),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(centred((960, 540), (1560, 820)), radius=48)
        canvas.sprite("icon/warning", (960, 240), 1.2)
        lost = _("Not saved: {things}.").format(things="; ".join(map(translated, self._unsaved)))
        canvas.text(lost, (960, 420), 56, width=1440, lines=3, height=200)
        advice = _("The disk may be full. Make room for {path}, and try again.")
        canvas.text(
            advice.format(path=self._folder), (960, 630), 36, width=1440, lines=4, height=190
        )

    def _try_again(self) -> None:
        self._unsaved = self.services.storage.unsaved()
        if self._unsaved:
            self.services.audio.play(Effect.NOPE)
        else:
            self.services.stack.clear()


class TroubleScene(MenuScene):
    overlay = True
    presses_count_from = 1.5

    def items(self) -> list[Item]:
        return [Item("done", centred((960, 830), (420, 120)), self.back, "yes", _("OK"))]

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(centred((960, 540), (1560, 820)), radius=48)
        canvas.sprite("icon/warning", (960, 240), 1.2)
        canvas.text(_("Oops! Something went wrong."), (960, 380), 64, width=1440)
        canvas.text(_("If you were in a match, you can continue it."), (960, 470), 44, width=1440)
        where = _("The details are in {path}").format(path=self.services.storage.log_file)
        canvas.text(where, (960, 630), 36, width=1440, lines=4)
