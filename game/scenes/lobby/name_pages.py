"""Saying who you are on a card, by typing a name or by picking its letters.

A known name finds its person. Nobody is renamed unless that is chosen on a page of its own.
"""

from functools import partial

from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import MAX_NAME_LENGTH
from game.graphics.scripts import can_show
from game.input.seating import Chair
from game.people.person import name_key
from game.scenes.lobby.card import Card, Page, Pages
from game.scenes.lobby.table import Table
from game.system.language import _
from game.ui.names import display_name, first_name, legible_name
from game.ui.typed_line import TEXT_EVENTS, TypedLine

_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz0123456789-'.!",
    "àáâãäåæçèéêëìíîïðñòóôõöøœßùúûüýÿþ",
    "āăąćčďđēėęěğīįıķłļľńňņőřśşšșţťțūůűųźżž",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўјљњћђџ",
    "ảạắằẳẵặấầẩẫậẻẽẹếềểễệỉĩịỏọốồổỗộơớờởỡợủũụưứừửữựỳỷỹ",
)


class NamePages(Pages):
    skip = 6

    def __init__(self, table: Table, card: Card, typed: bool) -> None:
        self.typed = typed  # it has the keyboard's letters
        self._table, self._card, self._audio = table, card, table.services.audio
        self._line = TypedLine(MAX_NAME_LENGTH, self._note_change)
        self._alphabet = 0
        self._is_taken = False

    @property
    def advice(self) -> str:
        if self._line.too_long:
            return _("That is as long as a name can be")
        if self._name and not can_show(self._name):
            words = _("This computer cannot draw those letters, so you will appear as {kid}")
            return words.format(kid=first_name(self._card.chair.kid))
        if self._is_taken:
            return _("{name} is playing already. Add a letter, or try another name.").format(
                name=self._name.strip()
            )
        return _("What is your name?")

    def listed(self) -> list[Page]:
        name, following = self._line.written, _ALPHABETS[(self._alphabet + 1) % len(_ALPHABETS)]
        letters = [
            Page(f"letter {place}", "pencil", name, partial(self._line.type, letter), letter)
            for place, letter in enumerate(map(self._cased, _ALPHABETS[self._alphabet]))
        ]
        return [
            Page("done", "pencil", name, self._finish, True),
            *letters,
            Page("alphabet", "language", name, self._next_alphabet, following[:3]),
            Page("space", "pencil", name, partial(self._line.type, " "), "_"),
            Page("erase", "erase", name, self.undo),
        ]

    def undo(self) -> bool:
        """On the keyboard, Backspace only ever erases."""
        erased = bool(self._name)
        self._line.erase()
        return erased or self.typed

    def dismiss(self) -> bool:
        """Finishing loses nothing, so Esc and Start do that, unless it has just been refused."""
        if self._is_taken:
            return False
        self._finish()
        return True

    def close(self) -> None:
        """A name that was left unfinished is kept, if it replaces none."""
        name, chair = self._name.strip(), self._card.chair
        if name and self._is_nobody_yet and not self._table.sitters.person_named(name):
            _give_name(self._table, chair, name)

    def take(self, event: Event) -> bool:
        """True if the event was typing."""
        before = self._line.text
        taken = self._line.take(event)
        if event.type in TEXT_EVENTS and (event.text or self._line.text != before):
            assert self._card.operator
            self._card.open(self, self._card.operator)  # so that Enter finishes
        return taken

    @property
    def _name(self) -> str:
        return self._line.text

    @property
    def _is_nobody_yet(self) -> bool:
        person = self._card.chair.person
        return not (person.name or person.counts)

    def _finish(self) -> None:
        name, card, sitters = self._name.strip(), self._card, self._table.sitters
        own_name = card.chair.person.name
        known = (
            sitters.person_named(name) if name and name_key(name) != name_key(own_name) else None
        )
        if known and sitters.is_playing(known):
            self._is_taken = True
            self._audio.play(Effect.NOPE)
        elif known:
            sitters.become(card.chair, known)
            sitters.keep(card.chair)
            card.shut()
        elif name in ("", own_name) or self._is_nobody_yet:
            card.shut()
        else:
            card.show(NewNamePages(self._table, card, name))

    def _cased(self, letter: str) -> str:
        starts_word = self._name[-1:] in ("", " ", "-")
        return letter.upper() if starts_word and len(letter.upper()) == 1 else letter

    def _note_change(self) -> None:
        self._is_taken = False
        if self._line.too_long:
            self._audio.play(Effect.NOPE)

    def _next_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(_ALPHABETS)


class NewNamePages(Pages):
    """A name that nobody has was given on somebody's card. Whose is it?"""

    def __init__(self, table: Table, card: Card, name: str) -> None:
        self._table, self._card, self._name = table, card, name

    def listed(self) -> list[Page]:
        old = display_name(self._card.chair.player)
        new = legible_name(self._name, self._card.chair.kid)
        rename = Page("rename", "pencil", _("Rename {name}").format(name=old), self._rename)
        if name_key(self._name) == name_key(self._card.chair.person.name):
            return [Page("done", "yes", _("Done"), self._card.shut), rename]
        return [
            Page("new", "plus", _("{name} is somebody new").format(name=new), self._add),
            rename,
        ]

    def _add(self) -> None:
        self._table.make_somebody_new(self._card.chair)
        self._rename()

    def _rename(self) -> None:
        if self._table.sitters.person_named(self._name) in (None, self._card.chair.person):
            _give_name(self._table, self._card.chair, self._name)
        self._card.shut()


def _give_name(table: Table, chair: Chair, name: str) -> None:
    table.services.household.rename(chair.person, name)
    table.sitters.keep(chair)
