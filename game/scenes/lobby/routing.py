"""Takes each press in the lobby to the card that it is meant for."""

from game.audio.output import Effect
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Device, KeySet, Kind
from game.input.owners import key_owners
from game.scenes.lobby.card import Card
from game.scenes.lobby.chair_pages import ChairPages
from game.scenes.lobby.table import Table


class PressRouter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._keys: list[Device] = []  # the one that was pressed last comes last

    def card_of(self, device: Device, keys: KeySet | None = None) -> Card | None:
        """The card that it has open, or else its own."""
        if device == SHARED_KEYS:
            return self._steered_card(keys)
        cards = self._table.cards
        opened = (card for card in cards if card.operator == device)
        return next(opened, None) or next(reversed(self._table.cards_on(device)), None)

    def note(self, device: Device) -> None:
        if device.kind is not Kind.PAD:
            self._keys = [*(key for key in self._keys if key != device), device]

    def press(self, card: Card, action: Action, device: Device) -> None:
        """An open card ignores all but its operator, and a mashed one all but the button."""
        if device == SHARED_KEYS:
            if card.ready and any(other.mashing.wild for other in self._keyboard_cards()):
                return  # a hand that mashes the keyboard hits the arrows too
            device = card.operator or card.chair.device or device
        if card.pages and device == card.operator:
            card.work(action)
        elif action is Action.GO or card.mashing.wild:
            card.mashing.note()
            if not card.pages:
                self._table.get_ready(device)
        elif not card.pages:
            self.work_shut(card, action, device)

    def work_shut(self, card: Card, action: Action, device: Device) -> None:
        across, down = DIRECTIONS.get(action, (0, 0))
        card.note_activity()
        if down:
            self.open(card, device, scanning=False)
            card.work(action)
        elif across:
            card.ready = False
            self._table.change_face(card.chair, across)
        elif action is Action.BACK and card.ready:
            card.ready = False
            self._table.services.audio.play(Effect.BACK)
        elif action is Action.BACK:
            self._table.leave(card.chair)

    def open(self, card: Card, device: Device, scanning: bool) -> None:
        for other in self._table.cards:
            if other.operator == device != MOUSE:  # the mouse can point at any of several
                other.shut()
        card.open(ChairPages(self._table, card), device, scanning)
        self.note(device)

    def update(self) -> None:
        for card in self._table.cards:
            if (
                card.wants_scanning
                and card.chair.device
                and self.card_of(card.chair.device) is card
            ):
                self.open(card, card.chair.device, scanning=True)

    def _keyboard_cards(self) -> list[Card]:
        """Those of the keys and the mouse, the latest first."""
        return [card for key in reversed(self._keys) if (card := self.card_of(key))]

    def _steered_card(self, keys: KeySet | None) -> Card | None:
        """The owner's. One who is ready lends the keys to those who have none."""
        cards = self._keyboard_cards()
        owners = key_owners(self._table.party.devices)
        if keys in owners and (own := self.card_of(owners[keys])):
            if not own.ready:
                return own
            others = {self.card_of(owner) for owner in owners.values()} - {own}
            cards = [card for card in (*cards, own) if card not in others]
        # An open card comes first, and then the last to press but a masher.
        return min(cards, key=lambda c: (not c.pages, c.scanning, c.mashing.wild), default=None)
