"""The pages of a card whose player has taken a head: who they are, and how it should look."""

from functools import partial

from game.audio.output import Effect
from game.engine.look import CHOICES
from game.engine.setup import Player
from game.input.devices import MOUSE, Action, Kind, Press
from game.people.person import name_key
from game.people.relatives import age_by_name, usual_names
from game.scenes.lobby.card import Page, Pages
from game.scenes.lobby.heads.takings import Taking, Takings, Wearer
from game.scenes.lobby.name_pages import NamePages
from game.scenes.lobby.table import Table
from game.system.language import _
from game.ui.long_press import LongPress
from game.ui.names import display_name, first_name

_HOLD_TO_REPLACE = 2  # seconds


class _HeadPages(Pages):
    def __init__(self, table: Table, takings: Takings, taking: Taking) -> None:
        self._table, self._takings, self._taking = table, takings, taking
        self._card = table.card(taking.chair)

    def preview(self, player: Player) -> Player:
        return self._taking.player_as()

    def undo(self) -> bool:
        if not self._taking.wearer:
            self._takings.put_back(self._taking)
        return self._card.pages is None

    def _oval_page(self) -> Page:
        head = self._taking.head
        return Page("oval", "oval", _("Only the face"), head.change_cut, head.oval)

    def _put_back_page(self) -> Page:
        return Page(
            "put back", "back", _("Put it back"), partial(self._takings.put_back, self._taking)
        )


class WhoPages(_HeadPages):
    """The names that one press gives, the likeliest first."""

    def listed(self) -> list[Page]:
        own, wearers = self._own, self._wearers()
        names = [self._name_page(key, wearer) for key, wearer in wearers.items()]
        typing = Page("name", "pencil", _("Another name"), self._spell)
        rest = [typing, self._put_back_page(), self._oval_page()]
        if own.name:
            return [self._name_page("done", own), *names, *rest]
        ask = Page("who", "help", _("Who is this?"), self._move_on)
        kid = _("Just {kid}").format(kid=first_name(self._taking.chair.kid))
        return [ask, *names, typing, Page("done", "yes", kid, partial(self.choose, own)), *rest[1:]]

    def preview(self, player: Player) -> Player:
        return self._taking.player_as(self._wearers().get(self._card.page.key))

    def choose(self, wearer: Wearer) -> None:
        agreed = self._taking.wearer and self._taking.wearer.person is wearer.person
        if wearer.person.look and not agreed:
            self._card.show(ReplacePages(self._table, self._takings, self._taking, wearer))
        else:
            self._takings.settle(self._taking, wearer)

    def choose_name(self, name: str) -> bool:
        """False if somebody else has it."""
        wearer = self._takings.called(name, self._taking)
        if is_free := self._takings.is_free(wearer, self._taking):
            self.choose(wearer)
        return is_free

    @property
    def _own(self) -> Wearer:
        return self._taking.wearer or self._takings.unchanged(self._taking)

    def _wearers(self) -> dict[str, Wearer]:
        """By their pages' keys. Those who were at the table last time come first."""
        household, taking = self._table.services.household, self._taking
        known = [
            person.name for person in (*household.at_table, *household.people) if not person.bot
        ]
        usual = sorted(usual_names(), key=lambda name: age_by_name(name) != taking.head.head.age)
        wearers = {
            f"name {name_key(name)}": self._takings.called(name, taking)
            for name in dict.fromkeys((*known, *usual))
            if name_key(name) not in ("", name_key(self._own.name))
        }
        return {key: each for key, each in wearers.items() if self._takings.is_free(each, taking)}

    def _name_page(self, key: str, wearer: Wearer) -> Page:
        name = display_name(Player(self._taking.chair.kid, name=wearer.name))
        known = wearer.person.snapshot() if wearer.person.name else None
        return Page(key, "person", name, partial(self.choose, wearer), face=known)

    def _move_on(self) -> None:
        """Not for a masher, who would be Mum a moment later."""
        if self._card.mashing.calm:
            self._card.show(self, self.listed()[1].key)

    def _spell(self) -> None:
        """As on the Name page; and the keyboard's letters serve one card at a time."""
        card = self._card
        assert card.operator
        is_lent = any(isinstance(c.pages, NamePages) and c.pages.typed for c in self._table.cards)
        has_one_switch = card.scanning and card.chair.person.scan
        typed = card.operator.kind is not Kind.PAD and not (has_one_switch or is_lent)
        card.open(_Spelling(self._table, self, typed), card.operator, card.scanning and not typed)


class _Spelling(NamePages):
    """The lobby's Name page, but that it only says whose the head is."""

    def __init__(self, table: Table, who: WhoPages, typed: bool) -> None:
        super().__init__(table, who._card, typed)
        self._who = who

    def undo(self) -> bool:
        if not super().undo():
            self._card.show(self._who, "name")
        return True

    def close(self) -> None:
        """An unfinished name is not kept."""

    def _finish(self) -> None:
        if not (name := self._name.strip()):
            self._card.show(self._who)
        elif not self._who.choose_name(name):
            self._is_taken = True
            self._audio.play(Effect.NOPE)


class ReplacePages(_HeadPages):
    """The wearer has a face already. Only holding the button replaces it."""

    def __init__(self, table: Table, takings: Takings, taking: Taking, wearer: Wearer) -> None:
        super().__init__(table, takings, taking)
        self._wearer = wearer
        self.hold = LongPress(table.services.input, _HOLD_TO_REPLACE)

    def listed(self) -> list[Page]:
        old, put_back = self._wearer.person.snapshot(), self._put_back_page().act
        return [
            Page("keep", "person", _("Keep the old face"), put_back, face=old),
            Page("replace", "timer", _("Hold for the new face"), self._begin_holding),
        ]

    def preview(self, player: Player) -> Player:
        return self._taking.player_as(self._wearer)

    def update(self) -> None:
        if self._card.page.key != "replace":
            self.hold = LongPress(self._table.services.input, _HOLD_TO_REPLACE)
        elif self.hold.completed():
            self._takings.settle(self._taking, self._wearer)

    def _begin_holding(self) -> None:
        """The mouse works any card."""
        for device in filter(None, (self._card.operator, MOUSE)):
            self.hold.press(Press(Action.GO, device))


class BodyPages(_HeadPages):
    """For a head that has its name."""

    def listed(self) -> list[Page]:
        look, ages, skins = self._taking.player_as().look, CHOICES["age"], CHOICES["skin"]
        assert look
        age, skin = ages.index(look.age), skins.index(look.skin)
        older, darker = partial(self._step, "age", age), partial(self._step, "skin", skin)
        who = WhoPages(self._table, self._takings, self._taking)
        return [
            Page("done", "yes", _("Done"), self._card.shut),
            self._oval_page(),
            Page("age", "age", _("Age"), partial(older, 1), f"{age + 1}/{len(ages)}", older),
            Page("skin", "skin", _("Skin"), partial(darker, 1), f"{skin + 1}/{len(skins)}", darker),
            Page("name", "pencil", _("Name"), partial(self._card.show, who)),
            self._put_back_page(),
        ]

    def _step(self, part: str, place: int, step: int) -> None:
        setattr(self._taking, part, CHOICES[part][(place + step) % len(CHOICES[part])])
