"""Making your look on a card: a page for each part, and the dice. Back undoes; Done saves."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.audio.output import Effect
from game.engine.look import CHOICES, Look
from game.engine.setup import Player
from game.props.kid import Gesture
from game.scenes.lobby.card import Card, Page, Pages
from game.scenes.lobby.table import Table
from game.scenes.menus.removing import ask_to_remove_photo
from game.system.language import _, translatable

_PARTS = {  # with an icon and a label
    "age": ("age", translatable("Age")),
    "skin": ("skin", translatable("Skin")),
    "shape": ("face_shape", translatable("Face shape")),
    "hair": ("hair", translatable("Hair")),
    "hair_colour": ("hair_colour", translatable("Hair colour")),
    "eyes": ("eye", translatable("Eyes")),
    "nose": ("nose", translatable("Nose")),
    "beard": ("beard", translatable("Beard")),
    "glasses": ("glasses", translatable("Glasses")),
    "hearing_aid": ("hearing_aid", translatable("Hearing aid")),
    "clothes": ("clothes", translatable("Clothes")),
}
_SEEN_WITH_A_PHOTO = "age", "skin", "hair_colour", "clothes"
_GROWN, _OF_AGE = ("adult", "grandparent"), ("balding", "bald", "perm")
_BEARDED_HAIR = "short", "parted", "cropped", "curly", "locs", "balding", "bald", "turban"


def random_look(luck: random.Random) -> Look:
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
        self._table, self._card, self._person = table, card, card.chair.person
        self._saved = self._person.look
        self._drafts: list[Look | None] = [self._saved or Look()]  # one more for each change

    def listed(self) -> list[Page]:
        self._sync_photo()
        done = Page("done", "yes", _("Done"), self._finish)
        if self._look.photo:
            remove = Page("no photo", "erase", _("Remove the photo"), self._ask, scanned=False)
            return [done, *self._parts(_SEEN_WITH_A_PHOTO), remove]
        dice = Page("dice", "dice", _("Surprise me"), self._throw_dice)
        be_a_kid = partial(self._drafts.append, None)
        kid = Page("no look", "person", _("Be a kid again"), be_a_kid, scanned=False)
        return [done, dice, *self._parts(self._drawn_parts), kid]

    def preview(self, player: Player) -> Player:
        self._sync_photo()
        return replace(player, look=self._drafts[-1])

    def undo(self) -> bool:
        if not self._has_changes:
            return False
        self._drafts.pop()
        self._table.services.audio.play(Effect.BACK)
        return True

    def dismiss(self) -> bool:
        """One press must neither save a face nor lose one, so it only turns to Done."""
        if self._has_changes and not self._replaces_nothing and self._card.page.key != "done":
            self._card.show(self)
            return True
        return False

    def close(self) -> None:
        if self._has_changes and self._replaces_nothing:
            self._save()
        self._table.sitters.save()

    @property
    def _look(self) -> Look:
        return self._drafts[-1] or Look()

    @property
    def _drawn_parts(self) -> tuple[str, ...]:
        """A child is spared the page of beards, unless they have worn one."""
        bearded = any(draft and draft.beard != "none" for draft in self._drafts)
        spared = self._look.age == "child" and not bearded
        return tuple(part for part in _PARTS if not (spared and part == "beard"))

    @property
    def _has_changes(self) -> bool:
        return len(self._drafts) > 1

    @property
    def _replaces_nothing(self) -> bool:
        return not (self._person.is_distinct or self._person.counts)

    def _sync_photo(self) -> None:
        """One is removed on another screen, and saved there."""
        if (look := self._person.look) and look is not self._saved:
            changed = [replace(self._look, photo=look.photo, skin=look.skin)]
            self._drafts[:] = [look, *(changed if self._has_changes else ())]
            self._saved = look

    def _finish(self) -> None:
        self._save()
        self._card.shut()

    def _save(self) -> None:
        self._sync_photo()
        del self._drafts[:-1]
        self._saved = self._drafts[0]
        self._table.services.give_look(self._person, self._saved)
        self._table.sitters.keep(self._card.chair)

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
        self._drafts.append(replace(self._look, **change))

    def _throw_dice(self) -> None:
        self._drafts.append(random_look(random.Random(random.getrandbits(32))))
        self._table.kid(self._card.chair).act(Gesture.HOP)

    def _ask(self) -> None:
        services = self._table.services
        services.stack.push(ask_to_remove_photo(services, self._person))
