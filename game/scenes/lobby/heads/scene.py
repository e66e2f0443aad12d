"""The screen on which everybody takes their head from the shelf, and says who they are."""

import math
from collections.abc import Iterator

from pygame import FRect, Vector2
from pygame.event import Event

from game.audio.output import Effect
from game.engine.setup import HOME_STAGE
from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import DUSK
from game.input.devices import MOUSE, SHARED_KEYS, Action, Device, Kind, Press
from game.photos.head import Head
from game.photos.reading import Photo
from game.scenes.lobby import card_drawing
from game.scenes.lobby.card import Card
from game.scenes.lobby.heads import drawing
from game.scenes.lobby.heads.loose_head import LooseHead
from game.scenes.lobby.heads.pages import ReplacePages
from game.scenes.lobby.heads.pointing import Pointing, Stop, Tool
from game.scenes.lobby.heads.presses import Presses
from game.scenes.lobby.heads.shelf import PHOTO_CARD, Shelf
from game.scenes.lobby.heads.takings import Takings
from game.scenes.lobby.name_pages import NamePages
from game.scenes.lobby.scene import LobbyScene
from game.scenes.lobby.table import PickPhoto
from game.scenes.lobby.typing_keys import TypingKeys
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.bar import draw_bar
from game.ui.caption import Caption
from game.ui.layout import centred
from game.ui.steering import SCAN_SECONDS, under

_DONE = FRect(0, SAFE.top, 110, 96).move_to(right=SAFE.right)
_LARGEST_KID = 0.38  # who fits under the shelf
_LAST_SECONDS, _WAIT_FOR_MORE, _WAIT_FOR_THE_SEATED = 4, 12, 30
_CAPTION_SECONDS, _HINT_SECONDS = 12, 4
_AIM_SECONDS = 1.5  # from the pointer's last move to a click that is meant for that place


class HeadsScene(Scene):
    """It ends by itself once people have stopped taking heads, and only then are they stored."""

    def __init__(self, lobby: LobbyScene, photo: Photo, on_photo: PickPhoto) -> None:
        """`on_photo` is for placing a face by hand, and for the wall."""
        self.services, self.table = lobby.services, lobby.table
        self.shelf, self.takings = Shelf(photo, self.services.audio), Takings(self.table)
        self.pointing = Pointing(self.services.audio)
        self.presses = Presses(self.table, self.takings, self.pointing, self._use_tool)
        self.caption = Caption(self.services.audio)
        self.card_areas = lobby.areas
        self._on_photo, self._typing = on_photo, TypingKeys(self.table)
        self._stored: set[LooseHead] = set()
        self._time = self._quiet = self._aiming_left = 0.0
        self._keeping = self._has_failed = False
        self._hurried_by: Device | None = None
        self.table.reopen()
        self.pointing.update(0, self.shelf.heads, [])

    @property
    def free_heads(self) -> list[LooseHead]:
        gone = self.takings.heads | self._stored
        return [head for head in self.shelf.heads if head not in gone and head.landed]

    def areas(self) -> dict[Stop, FRect]:
        return dict([*self.shelf.areas().items(), (Tool.PHOTO, PHOTO_CARD), (Tool.DONE, _DONE)])

    def add(self, head: Head) -> None:
        """One that was placed by hand."""
        if self.shelf.has_room:
            self.shelf.add(head)

    def enter(self) -> None:
        self._quiet, self._hurried_by = 0, None
        self.services.audio.music("menu")

    def leave(self) -> None:
        self._typing.listen(False)

    def capture(self, event: Event) -> bool:
        return self._typing.capture(event)

    def press(self, press: Press) -> None:
        if press.action is Action.POINT:
            self._aiming_left = _AIM_SECONDS
        elif self._keeping or press.action is Action.HOLD:
            pass
        elif press.device == SHARED_KEYS and self._typing.card:
            self._typing.press(press)
        elif press.device == SHARED_KEYS and press.action is Action.PAUSE:
            self._finish()
        else:
            if not (press.device == self._hurried_by or self.presses.is_mashed(press.device)):
                self._quiet, self._hurried_by = 0, None
            if not (press.at and self._click(press)):
                self.presses.press(press)

    def release(self, press: Press) -> None:
        self._typing.release(press)

    def update(self, dt: float) -> None:
        self._time += dt
        self._aiming_left -= dt
        self.table.update(dt)
        self.presses.update(dt)
        self._typing.update(dt)
        for card in self.table.cards:
            if isinstance(card.pages, ReplacePages):
                card.pages.update()
            if self._is_waiting_for_the_keyboard(card):
                card.note_activity()
        self.takings.update()
        self._place_kids()
        self.shelf.update(dt, self.takings.heads)
        self.pointing.update(dt, self.shelf.heads, self.free_heads)
        self.caption.text = self._instructions()
        if any(card.operator == self._hurried_by for card in self._cards_in_use):
            self._quiet, self._hurried_by = 0, None  # they have thought better of it
        if not self._cards_in_use:
            self._quiet += dt
        if self._quiet >= self._patience and not self._keeping:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        calm = self.services.settings.reduced_motion
        self.draw_bare(canvas)
        self._draw_shelf(canvas)
        self._draw_table(canvas, 0 if calm else self._time)
        self.caption.draw(canvas, calm)
        self.shelf.draw_photo(canvas, calm)
        for head in sorted(self.shelf.heads, key=lambda head: not head.landed):
            if head not in self._stored or head in self.takings.heads:
                head.draw(canvas, calm)
        for stop, area in self.areas().items():
            steered = [device for device, at in self.pointing.markers.items() if at is stop]
            if kids := [card.chair.kid for card in map(self.presses.card_of, steered) if card]:
                drawing.draw_markers(canvas, area, kids)

    def draw_bare(self, canvas: Canvas) -> None:
        time = 0 if self.services.settings.reduced_motion else self._time
        self.services.stages.get(HOME_STAGE).draw_back(canvas, time)

    def _draw_shelf(self, canvas: Canvas) -> None:
        lit = None if self._keeping else self.pointing.light
        if isinstance(lit, Tool):
            drawing.draw_light(canvas, self.areas()[lit], solid=False)
        self.shelf.draw(canvas)
        if lit in self.free_heads:
            drawing.draw_light(canvas, self.areas()[lit], solid=True)
        canvas.panel(_DONE)
        canvas.sprite("icon/timer" if self._keeping else "icon/yes", _DONE.center, 0.6)
        if self._quiet and self._patience < math.inf and not self._keeping:
            bar = centred(_DONE.midbottom, (_DONE.width, 22))
            draw_bar(canvas, bar, self._quiet / self._patience)

    def _draw_table(self, canvas: Canvas, time: float) -> None:
        reader, invitations = self.services.input, self.table.invitations()
        cards: list[Card | None] = [*self.table.cards, None]
        for slot, (card, area) in enumerate(zip(cards, self.card_areas(), strict=False)):
            taking = self.takings.by_chair.get(card.chair) if card else None
            if card and (taking or not card.chair.vacant):
                kid = self.table.cast[card.chair.kid]
                kid.draw_body(canvas) if taking else kid.draw(canvas)
                device = card.operator or card.chair.device
                button = reader.button(device) if device else None
                drawing.draw_card(canvas, card, taking, area, button, time)
                if device and not taking:
                    steers = self.presses.steers(device)
                    has_mouse = card.chair is self.presses.clicked
                    drawing.draw_ways(canvas, card.chair.kid, area, steers, has_mouse)
            else:
                invited = reader.button(invitations[slot]) if slot in invitations else None
                canvas.panel(area, DUSK)
                card_drawing.draw_waiting(canvas, card.chair if card else None, area, invited, time)

    def _place_kids(self) -> None:
        """One who has taken a head is a body under it."""
        for card, place in zip(self.table.cards, self.table.places(), strict=False):
            taking = self.takings.by_chair.get(card.chair)
            kid = self.table.cast.of(
                taking.player_as() if taking and not card.pages else card.player
            )
            kid.base, kid.size = Vector2(place.base), min(place.size, _LARGEST_KID)
            if taking:
                taking.head.put(kid.face, kid.size)

    @property
    def _cards_in_use(self) -> list[Card]:
        return [c for c in self.table.cards if c.pages and not self.presses.is_mashed(c.operator)]

    def _is_waiting_for_the_keyboard(self, card: Card) -> bool:
        """While a name is typed, the other keys cannot press."""
        has_key = card.operator is not None and card.operator.kind is Kind.KEY
        return has_key and self._typing.card not in (None, card)

    def _instructions(self) -> str:
        if (card := self._typing.card) and isinstance(card.pages, NamePages):
            return card.pages.advice
        if self._keeping:
            return _("Say cheese!")
        if self._time % _CAPTION_SECONDS > _CAPTION_SECONDS - _HINT_SECONDS:
            return _("The photo never leaves this computer. Only heads that are taken are kept.")
        if self.takings.heads and not self.free_heads:
            return _("Here we go!") if self._quiet else _("What is your name?")
        return _("Press your button when your head lights up!")

    @property
    def _patience(self) -> float:
        """The seconds of quiet after which it ends."""
        if self._hurried_by:
            return _LAST_SECONDS
        if self._has_failed or not self.takings.named:
            return math.inf
        if not (free := self.free_heads):
            return _LAST_SECONDS
        all_have_one = all(map(self.takings.is_named, self.table.present))
        return SCAN_SECONDS * len(free) + (_WAIT_FOR_MORE if all_have_one else _WAIT_FOR_THE_SEATED)

    def _click(self, press: Press) -> bool:
        """False for a switch that clicks, whose pointer may be lying anywhere."""
        own = self.presses.card_of(MOUSE)
        scans = own.scanning or own.chair.person.scan if own else self.services.scanning
        if scans and self._aiming_left <= 0:
            return False
        cards = dict(zip(self.table.cards, self.card_areas(), strict=False))
        if (card := under(cards, press)) and card.chair in self.takings.by_chair:
            aimed = under(drawing.buttons(card, cards[card]), press)
            action = aimed if aimed and press.action is Action.GO else press.action
            card.scanning = False
            card.work(action) if card.pages else self.presses.work_shut(card, action, MOUSE)
        elif card and card.chair.device:
            self.presses.clicked = card.chair
            self.services.audio.play(Effect.MOVE)
        elif press.action is Action.GO and (stop := under(self.areas(), press)):
            if stop is Tool.DONE:
                self._finish()
            elif stop is Tool.PHOTO:
                self._open_photo(MOUSE, scanning=False)
            elif stop in self.free_heads:
                self.presses.click(stop)
        return True

    def _use_tool(self, tool: Tool, device: Device) -> None:
        """Among others a button does not end it at once, so that any of them can object."""
        if tool is Tool.PHOTO and self._cards_in_use:
            self.services.audio.play(Effect.NOPE)
        elif tool is Tool.PHOTO:
            self._open_photo(device, scanning=not self.pointing.is_steered_for(device))
        elif self.table.party.devices - {device}:
            self._quiet, self._hurried_by = 0, device
            self.services.audio.play(Effect.CHOOSE)
        else:
            self._finish()

    def _open_photo(self, device: Device, scanning: bool) -> None:
        self.services.scanning = scanning
        self.services.audio.play(Effect.CHOOSE)
        self._on_photo(self.table.party.devices - {device, MOUSE})

    def _finish(self) -> None:
        for taking in self.takings:
            self.table.card(taking.chair).shut() if taking.wearer else self.takings.put_back(taking)
        self._keeping, self._stored = True, self._stored | self.takings.heads
        self.services.chores.add(self._keep(), urgent=True)

    def _keep(self) -> Iterator[None]:
        """If the disk is full, it stays for one more try."""
        yield from self.takings.keep()
        if self.takings.named and not self._has_failed:
            self._stored -= self.takings.heads
            self._has_failed, self._keeping, self._hurried_by = True, False, None
        elif self.services.stack.scenes[-1:] == [self]:
            self.services.stack.pop()
