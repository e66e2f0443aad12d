"""The end of a Cup: everyone in one picture, with a dollop of cream and a true award each."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import date

from pygame import FRect, Vector2

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.awards import cup_awards
from game.engine.cup import Cup, champion
from game.engine.look import CROWN
from game.engine.setup import Player
from game.graphics import png
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.cpu import offscreen_canvas
from game.graphics.motion import Script
from game.graphics.palette import CRUST, GOLD, INK, KID_COLOURS
from game.props.kid import Feeling, Kid
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.cup.dollops import dab
from game.scenes.services import Services
from game.system.language import _
from game.ui.birthday import draw_bunting, draw_cakes
from game.ui.honours import describe, icon_of
from game.ui.layout import centred
from game.ui.menu import Choice, Item, side_by_side
from game.ui.names import display_name

_POSES = (Feeling.LAUGH, Feeling.HAPPY, Feeling.TRIUMPH)
_FRAME = 26
_POSING_SECONDS, _ENCODING_SECONDS = 2, 1.5
_PAST_THE_NEWS = 170  # of stickers, which shares the top of the screen with the menu
_ONE_ROW = 6  # kids at most
_BACK_ROW, _FRONT_ROW, _CROWD_SIZE = 536, 724, 0.54
_HEADROOM, _CROWNED_HEIGHT = 146, 716  # the crown stays below the title; and that height at size 1


class PortraitScene(CeremonyScene):
    presses_count_from = 10  # time to read the awards out, with somebody mashing
    resets_focus = True

    def __init__(
        self,
        services: Services,
        cup: Cup,
        cast: Cast,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(services, cast, choices)
        self._cup = cup
        self._players = cup.present
        self._kids = [cast.of(player) for player in cup.present]
        self._champion = champion(cup, MODES)
        self._awards = cup_awards(cup, MODES)
        self._stage = services.stages.get(cup.records[-1].setup.stage)
        self._date = date.today().isoformat()
        self._canvas = offscreen_canvas(1)  # whatever the window's size
        self._canvas.loader.restyle(services.style)
        self._png: Future[bytes] | None = None
        self._is_saved = False

    def enter(self) -> None:
        super().enter()
        self.services.audio.music("menu")
        places = self._stage.places(len(self._players))
        best = self._players.index(self._champion)
        for seat, (kid, place) in enumerate(zip(self._kids, places, strict=True)):
            kid.wear(CROWN) if seat == best else kid.give_up_crown()
            kid.cream.wipe()
            if not self.services.settings.sponge:
                dab(kid, seat, was_pied=kid.id == self.cast.last_pied)
            kid.base = Vector2(place.base)
            kid.size = min(place.size, round((kid.base.y - _HEADROOM) / _CROWNED_HEIGHT, 2))
            if len(places) > _ONE_ROW:  # as in a class photograph, so that faces can be bigger
                kid.base.y = _FRONT_ROW if (seat - best) % 2 else _BACK_ROW
                kid.size = _CROWD_SIZE
            kid.feel(_POSES[seat % len(_POSES)])

    def items(self) -> list[Item]:
        items = side_by_side(self.choices, (410, 84), 96, gap=60)
        aside = _PAST_THE_NEWS if self.stickers.showing else 0
        return [replace(item, area=item.area.move(aside, 0)) for item in items]

    def draw_scenery(self, canvas: Canvas) -> None:
        self._stage.draw_back(canvas, 0)
        draw_bunting(canvas, self._players)
        kids = self._kids
        if len(kids) > _ONE_ROW:
            _draw_two_rows(canvas, kids)
        else:
            for kid in kids:
                kid.draw(canvas)
        draw_cakes(canvas, kids)
        _draw_frame(canvas)
        width = min(440, 1700 / len(self._players) - 10)
        for kid in kids:
            self._draw_award(canvas, kid.player, centred((kid.base.x, 862), (width, 290)))

    def _draw_award(self, canvas: Canvas, player: Player, card: FRect) -> None:
        title, reason = describe(self._awards[player.kid])
        x, width = card.centerx, card.width - 18
        if player == self._champion:
            canvas.panel(card, GOLD, INK, rim=8)
        else:
            canvas.panel(card, KID_COLOURS[player.kid], rim=5)
        canvas.text(display_name(player), (x, card.top + 52), 36, width=width)
        canvas.text(title, (x, card.top + 124), 54, width=width, lines=2, height=96)
        canvas.text(reason, (x, card.top + 226), 30, width=width, lines=3, height=106)
        badge = centred((x, card.top - 18), (92, 92))
        canvas.panel(badge, radius=46, rim=4)
        canvas.sprite(icon_of(self._awards[player.kid]), badge.center, 0.56)
        if player == self._champion and len(self._players) > _ONE_ROW:
            canvas.sprite("menu/trophy", badge.midtop, 0.38)
        elif player == self._champion:
            canvas.sprite("menu/trophy", (x + min(130, width / 2 - 8), card.top + 22), 0.34)

    def perform(self) -> Script:
        self.caption.say("cheese")
        yield _POSING_SECONDS
        self._take_picture()
        yield _ENCODING_SECONDS
        self._save()

    def skip(self) -> None:
        self._take_picture()

    def leave(self) -> None:
        self._save()

    def _take_picture(self) -> None:
        if self._png is None:
            self.services.audio.play(Effect.CAMERA)
            self.caption.say()
            self._photograph(self._canvas)
            self._png = png.encode_later(self._canvas.renderer.screenshot())

    def _save(self) -> None:
        if self._png and not self._is_saved:
            self._is_saved = True
            self.services.storage.keep_portrait(self._cup, self._png.result())

    def _photograph(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        plate = centred((960, 84), (760, 84))
        canvas.panel(plate, radius=42)
        canvas.text(f"{_('The Pie Cup')}  {self._date}", plate.center, 46, width=plate.width - 60)


def _draw_two_rows(canvas: Canvas, kids: Sequence[Kid]) -> None:
    for kid in (kid for kid in kids if kid.base.y == _BACK_ROW):
        kid.draw(canvas)
    with canvas.clipped(FRect(0, 0, WIDTH, _FRONT_ROW)):
        for kid in kids:
            canvas.sprite("menu/stand", (kid.base.x, _BACK_ROW - 8), 0.64)
    for kid in (kid for kid in kids if kid.base.y == _FRONT_ROW):
        kid.draw(canvas)


def _draw_frame(canvas: Canvas) -> None:
    for colour, width in ((CRUST, _FRAME + 6), (GOLD, _FRAME), (CRUST, 5)):
        for top in (0, HEIGHT - width):
            canvas.fill(colour, FRect(0, top, WIDTH, width))
        for left in (0, WIDTH - width):
            canvas.fill(colour, FRect(left, 0, width, HEIGHT))
    for across in (1, -1):
        for down in (1, -1):
            corner = WIDTH * (1 - across) / 2, HEIGHT * (1 - down) / 2
            canvas.sprite("menu/frame_corner", corner, 0.7, stretch=(across, down))
