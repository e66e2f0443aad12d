"""The pages of a card: Face, Name, Help and More, and what is inside them."""

from collections.abc import Iterator
from functools import partial

from game.engine.look import BIRTHDAY_HAT
from game.engine.setup import Level
from game.input.devices import MOUSE, Device, Kind
from game.input.seating import Chair
from game.people.person import today
from game.scenes.lobby.card import Card, Page, Pages
from game.scenes.lobby.look_pages import LookPages
from game.scenes.lobby.name_pages import NamePages
from game.scenes.lobby.table import Table
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.menus.option_rows import help_rows, known_game
from game.scenes.stickers.collection import HAT, rewards
from game.system.language import _
from game.ui.form import FormRow, choice, switch
from game.ui.names import display_name, first_name, level_name


class Section(Pages):
    """What is inside Face, Help or More."""

    def __init__(self, outer: "ChairPages", card: Card, key: str) -> None:
        self._outer, self._card, self._key = outer, card, key

    def listed(self) -> list[Page]:
        done = Page("done", "yes", _("Done"), self._card.shut)
        return [done, *self._outer.inside(self._key), Page("back", "back", _("Back"), self.undo)]

    def undo(self) -> bool:
        self._card.show(self._outer, self._key)
        return True

    def close(self) -> None:
        self._outer.close()


class ChairPages(Pages):
    def __init__(self, table: Table, card: Card) -> None:
        self._table, self._card, self._chair = table, card, card.chair

    def listed(self) -> list[Page]:
        """A bot has a level in place of a name."""
        done = Page("done", "yes", _("Done"), self._card.shut)
        face = self._section("face", "look", _("Face"))
        name = Page("name", "pencil", _("Name"), self._edit_name)
        first = (self._level_page(), face) if self._chair.person.bot else (face, name)
        helps = [self._section("help", "balloon", _("Help"))] if self.inside("help") else []
        return [done, *first, *helps, self._section("more", "options", _("More"))]

    def inside(self, key: str) -> list[Page]:
        sections = {"face": self._face_pages, "help": self._help_pages, "more": self._more_pages}
        return list(sections[key]()) if key in sections else []

    def close(self) -> None:
        self._table.sitters.save()

    def _section(self, key: str, icon: str, label: str) -> Page:
        return Page(key, icon, label, partial(self._card.show, Section(self, self._card, key)))

    def _level_page(self) -> Page:
        person, levels = self._chair.person, {level: level_name(level) for level in Level}
        store = partial(setattr, person, "bot")
        return _page(choice("bot", _("Bot"), levels, person.bot or Level.NORMAL, store), "level")

    def _face_pages(self) -> Iterator[Page]:
        change = partial(self._table.change_kid, self._chair)
        yield _page(FormRow("person", _("Kid"), first_name(self._chair.kid), change), "kid")
        if not self._chair.person.bot:
            yield Page("look", "look", _("Make my face"), self._make_face)
            yield Page("photo", "camera", _("Use a photo"), self._pick_photo)
            yield from self._hat_pages()
            yield from self._birthday_pages()

    def _help_pages(self) -> Iterator[Page]:
        """Scanning comes first, since whoever needs it has to wait for every page before it."""
        chair, person = self._chair, self._chair.person
        if not person.bot:
            store = partial(setattr, person, "scan")
            yield _page(switch("scan", _("Choices light up in turn"), person.scan, store))
            be_youngest = partial(
                self._table.party.make_youngest, None if person.youngest else chair
            )
            yield Page("youngest", "baby", _("I am the youngest"), be_youngest, person.youngest)
        settings = self._table.services.settings
        yield from map(_page, help_rows(known_game(settings.mode), person, settings.fair_play))

    def _more_pages(self) -> Iterator[Page]:
        table, chair, person = self._table, self._chair, self._chair.person
        yield from self._tables_pages()
        if table.services.household.people and not person.bot:
            switch_person, name = partial(table.change_face, chair), display_name(chair.player)
            yield _page(FormRow("help", _("I am someone else"), name, switch_person), "not me")
            yield Page("new", "plus", _("Somebody new"), partial(table.make_somebody_new, chair))
        place, move = str(table.party.chairs.index(chair) + 1), partial(table.party.move, chair)
        yield _page(FormRow("swap", _("Place in the order"), place, move))
        yield Page("leave", "no", _("Leave the table"), partial(table.leave, chair))
        if person.is_personal and not person.bot:
            forget = partial(table.forget, chair)
            yield Page("forget", "erase", _("Forget me"), forget, scanned=False)
        yield Page("home", "home", _("Main menu"), table.services.stack.pop)

    def _hat_pages(self) -> Iterator[Page]:
        person = self._chair.person
        hats = ["", *rewards(HAT, person.counts)]
        if len(hats) > 1 and self._chair.player.hat != BIRTHDAY_HAT:
            names = {hat: f"{place}/{len(hats) - 1}" for place, hat in enumerate(hats)}
            yield _page(choice("hat", _("Hat"), names, person.hat, partial(setattr, person, "hat")))

    def _birthday_pages(self) -> Iterator[Page]:
        chair = self._chair
        is_on, store = (
            chair.player.hat == BIRTHDAY_HAT,
            partial(self._table.birthdays.switch, chair),
        )
        yield _page(switch("cake", _("It is my birthday"), is_on, store))
        if is_on and chair.person.birthday != today():
            words = _("Move my birthday to today")
            yield Page("move birthday", "cake", words, self._ask_to_move_birthday, scanned=False)

    def _tables_pages(self) -> Iterator[Page]:
        """The likeliest first."""
        table, device = self._table, self._chair.device
        if table.party.has_room:
            yield Page("bot", "bot", _("Add a bot"), self._add_bot)
        if device and (table.waiting or table.party.has_room):
            yield Page("share", "plus", _("Share my button"), partial(self._share, device))
        if other := self._next_chair_to_set_up():
            yield Page("next card", "next", _("Next card"), partial(self._hand_over, other))
        if device and table.awaited:
            hurry = partial(self._hurry, device)
            yield Page("hurry", "hurry", _("Start without the others"), hurry)

    def _next_chair_to_set_up(self) -> Chair | None:
        """Anyone may see to the bots, and to those who share their device."""
        chairs = self._table.party.chairs
        after = chairs.index(self._chair) + 1
        others = chairs[after:] + chairs[: after - 1]
        mine = (c for c in others if c.person.bot or (c.device and c.device == self._card.operator))
        return next((chair for chair in mine if not self._table.card(chair).pages), None)

    def _hand_over(self, chair: Chair | None) -> None:
        """Whoever is working this card goes on with that one."""
        if chair and self._card.operator:
            card = self._table.card(chair)
            card.open(ChairPages(self._table, card), self._card.operator, self._card.scanning)
            self._card.shut()

    def _edit_name(self) -> None:
        """A pad picks its letters, so that the keyboard stays with those who play on it."""
        card = self._card
        assert card.operator
        typed = card.operator.kind is not Kind.PAD and not (
            card.scanning and self._chair.person.scan
        )
        card.open(NamePages(self._table, card, typed), card.operator, card.scanning and not typed)

    def _make_face(self) -> None:
        """A face that somebody has made does not open at the dice."""
        self._card.show(
            LookPages(self._table, self._card), "" if self._chair.person.look else "dice"
        )

    def _pick_photo(self) -> None:
        """It takes the whole screen, so the others' buttons do nothing meanwhile."""
        table = self._table
        table.services.scanning = self._card.scanning
        table.pick_photo(table.party.devices - {self._card.operator, self._chair.device, MOUSE})

    def _ask_to_move_birthday(self) -> None:
        services, person = self._table.services, self._chair.person

        def move() -> None:
            person.birthday = today()
            services.save()
            services.stack.pop()

        words = _("Is today the real birthday of {name}?").format(
            name=display_name(self._chair.player)
        )
        services.stack.push(ConfirmScene(services, words, move, "cake"))

    def _hurry(self, device: Device) -> None:
        self._card.shut()
        self._table.get_ready(device)
        self._table.hurry()

    def _share(self, device: Device) -> None:
        table = self._table
        chair = next(iter(table.waiting), None) or table.party.add()
        table.seat(chair, device)
        self._hand_over(chair)

    def _add_bot(self) -> None:
        self._hand_over(self._table.add_bot())


def _page(row: FormRow, key: str = "") -> Page:
    return Page(key or row.icon, row.icon, row.label, partial(row.step, 1), row.shown, row.step)
