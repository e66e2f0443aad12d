"""A question before quitting, and a plain message when something has gone wrong."""

from collections.abc import Callable

from game.graphics.canvas import Canvas
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.storage.people import Person
from game.system.language import _
from game.ui.layout import centred, row
from game.ui.menu import Item
from game.ui.names import display_name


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
    return ConfirmScene(services, _("Quit Pie Face?"), services.stack.clear)


def ask_to_remove(services: Services, person: Person, then: Callable[[], None]) -> ConfirmScene:
    def remove() -> None:
        services.remove_person(person)
        then()
        services.stack.pop()

    words = _("Remove {name}, with their stickers and photo? Saved pictures and replays stay.")
    return ConfirmScene(services, words.format(name=display_name(person.player)), remove, "erase")


class TroubleScene(MenuScene):
    overlay = True
    patience = 1.5

    def items(self) -> list[Item]:
        return [Item("done", centred((960, 830), (420, 120)), self.back, "yes", _("OK"))]

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.panel(centred((960, 540), (1560, 820)), radius=48)
        canvas.sprite("icon/warning", (960, 240), 1.2)
        canvas.text(_("Oops! Something went wrong."), (960, 380), 64, width=1440)
        canvas.text(_("If you were in a match, you can continue it."), (960, 470), 44, width=1440)
        where = _("The details are in {path}").format(path=self.services.storage.log_file)
        canvas.text(where, (960, 630), 36, width=1440, lines=4)
