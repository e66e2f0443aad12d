"""Making your own look on a card: a page for each part, and the dice."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.look import CHOICES, Look
from game.input.devices import MOUSE
from game.props.kid import Gesture
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.menus.lobby.card import Card, Page, Pages
from game.scenes.menus.lobby.table import Table
from game.scenes.photo.picking import PhotoPickerScene
from game.system.language import _, later

_PARTS = {  # with an icon and a label
    "age": ("age", later("Age")),
    "skin": ("skin", later("Skin")),
    "hair": ("hair", later("Hair")),
    "hair_colour": ("hair_colour", later("Hair colour")),
    "eyes": ("eye", later("Eyes")),
    "beard": ("beard", later("Beard")),
    "glasses": ("glasses", later("Glasses")),
    "hearing_aid": ("hearing_aid", later("Hearing aid")),
    "clothes": ("clothes", later("Clothes")),
}
_SEEN_WITH_A_PHOTO = "skin", "hair_colour", "clothes"
_GROWN, _OF_AGE = ("adult", "grandparent"), ("balding", "bald", "perm")
_BEARDED_HAIR = "short", "parted", "cropped", "curly", "locs", "balding", "bald", "turban"


def thrown_look(luck: random.Random) -> Look:
    """Any can be made by hand; the dice keep to the likelier ones."""
    parts = {part: luck.choice(options) for part, options in CHOICES.items()}
    grown = parts["age"] in _GROWN
    while not grown and parts["hair"] in _OF_AGE:
        parts["hair"] = luck.choice(CHOICES["hair"])
    if not (grown and parts["hair"] in _BEARDED_HAIR):
        parts["beard"] = "none"
    if parts["age"] == "grandparent":
        parts["hair_colour"] = luck.choice(("grey", "white"))
    if luck.random() < 0.5:
        parts["glasses"] = "none"
    parts["hearing_aid"] = luck.random() < 0.15
    return Look(**parts)


class LookPages(Pages):
    def __init__(self, table: Table, card: Card) -> None:
        self._table, self._card, self._chair = table, card, card.chair
        self._chair.change(look=self._look)

    def listed(self) -> list[Page]:
        photo = Page("photo", "camera", _("Use a photo"), self._pick_photo)
        done = Page("done", "yes", _("Done"), self._card.shut)
        if self._look.photo:
            remove = Page("no photo", "erase", _("Remove the photo"), self._ask, scanned=False)
            return [done, *self._parts(_SEEN_WITH_A_PHOTO), remove, photo]
        dice = Page("dice", "dice", _("Surprise me"), self._throw_dice)
        kid = Page("no look", "person", _("Be a kid again"), self._give_up, scanned=False)
        return [done, dice, *self._parts(tuple(_PARTS)), kid, photo]

    @property
    def _look(self) -> Look:
        return self._chair.player.look or Look()

    def _parts(self, parts: tuple[str, ...]) -> Iterator[Page]:
        for part in parts:
            (icon, label), options, now = _PARTS[part], CHOICES[part], getattr(self._look, part)
            shown = now if isinstance(now, bool) else f"{options.index(now) + 1}/{len(options)}"
            step = partial(self._step, part)
            yield Page(part, icon, _(label), partial(step, 1), shown, step)

    def _step(self, part: str, step: int) -> None:
        options = CHOICES[part]
        place = (options.index(getattr(self._look, part)) + step) % len(options)
        change: dict[str, Any] = {part: options[place]}
        self._chair.change(look=replace(self._look, **change))

    def _throw_dice(self) -> None:
        self._chair.change(look=thrown_look(random.Random(random.getrandbits(32))))
        self._table.kid(self._chair).act(Gesture.HOP)

    def _give_up(self) -> None:
        self._chair.change(look=None)
        self._card.shut()

    def _pick_photo(self) -> None:
        """It takes the whole screen, so the others' buttons do nothing meanwhile."""
        table = self._table
        scene = PhotoPickerScene(table.services, table.people.wearer(self._chair))
        scene.ignored = table.party.devices - {self._card.worker, self._chair.device, MOUSE}
        table.services.scanning = self._card.scanning
        table.services.stack.push(scene)

    def _ask(self) -> None:
        services = self._table.services

        def remove() -> None:
            self._table.people.give_look(self._chair, replace(self._look, photo=""))
            services.notice_faces()
            services.stack.pop()

        services.stack.push(ConfirmScene(services, _("Remove the photo?"), remove, "erase"))
