"""One person's page: their Cups, their bests, and who pies whom."""

from collections import Counter
from collections.abc import Mapping

from pygame import FRect, Vector2

from game.engine.feats import Feat
from game.engine.history import CUP, CUP_WIN
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, KID_COLOURS
from game.people.person import Person
from game.props.kid import Feeling, Gesture, draw_portrait
from game.props.kid.cast import Cast
from game.scenes.album.sticker_book import StickerBookScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.removing import ask_to_remove
from game.scenes.services import Services
from game.scenes.stickers.collection import GAMES, STICKERS, earned
from game.system.language import _, ngettext
from game.ui.birthday import draw_cakes
from game.ui.fitting import draw_fitted
from game.ui.layout import centred
from game.ui.menu import Item
from game.ui.names import display_name

_FRAME = FRect(96, 164, 520, 716)
_TALLIES, _BESTS, _PIES = (FRect(644, top, 1180, 222) for top in (164, 411, 658))
_MOST_RIVALS = 6


class PersonScene(MenuScene):
    def __init__(self, services: Services, person: Person) -> None:
        super().__init__(services)
        self.person = person
        self.caption.text = display_name(person.snapshot())
        self._others = {other.id: other for other in services.household.people}
        self._cast = Cast(services.settings)
        self._kid = self._cast.of(person.snapshot())
        self._kid.base, self._kid.size = Vector2(_FRAME.centerx, _FRAME.bottom - 24), 0.85
        self._kid.act(Gesture.WAVE)

    def items(self) -> list[Item]:
        book = self.opens(lambda services: StickerBookScene(services, self.person))
        ask = self.opens(lambda services: ask_to_remove(services, self.person, services.stack.pop))
        count = f"{len(earned(self.person.counts))} / {len(STICKERS)}"
        return [
            Item("sticker", centred((960, 971), (460, 110)), book, "sticker", count),
            self.back_item(),
            Item("remove", FRect(1484, 916, 340, 110), ask, "erase", _("Remove")),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._cast.animate(dt)

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.panel(_FRAME, GOLD, radius=24)
        canvas.panel(
            inside := _FRAME.inflate(-44, -44), KID_COLOURS[self._kid.id], radius=14, rim=4
        )
        with canvas.clipped(inside):
            self._kid.draw(canvas)
        draw_cakes(canvas, [self._kid])
        for area in (_TALLIES, _BESTS, _PIES):
            canvas.panel(area, rim=5)
        self._draw_tallies(canvas)
        self._draw_bests(canvas)
        theirs = {key: other.pied.get(self.person.id, 0) for key, other in self._others.items()}
        self._draw_pies(canvas, self.person.pied, _PIES.top + 62, "right", _("Pied"))
        self._draw_pies(canvas, theirs, _PIES.bottom - 54, "left", _("Pied by"))

    def _draw_tallies(self, canvas: Canvas) -> None:
        counts = Counter(self.person.counts)
        tallies = (
            (CUP_WIN, "menu/trophy", ngettext("{n} Cup won", "{n} Cups won", counts[CUP_WIN])),
            (CUP, "game/cup", ngettext("{n} Cup played", "{n} Cups played", counts[CUP])),
            (Feat.WIN, "icon/crown", ngettext("{n} win", "{n} wins", counts[Feat.WIN])),
            (Feat.SPLAT, "icon/splat", ngettext("{n} splat", "{n} splats", counts[Feat.SPLAT])),
        )
        shown = [tally for tally in tallies if counts[tally[0]]]
        for place, (counted, sprite, words) in enumerate(shown):
            width = _TALLIES.width / len(shown)
            x = _TALLIES.left + width * (place + 0.5)
            draw_fitted(canvas, sprite, (x, _TALLIES.top + 74), 110)
            words = words.format(n=counts[counted])
            canvas.text(words, (x, _TALLIES.bottom - 50), 40, width=width - 20, lines=2, height=76)

    def _draw_bests(self, canvas: Canvas) -> None:
        canvas.text(_("Best scores"), (_BESTS.centerx, _BESTS.top + 34), 34, width=600)
        width = (_BESTS.width - 20) / len(GAMES)
        for place, game in enumerate(GAMES):
            x, best = _BESTS.left + 10 + width * (place + 0.5), self.person.bests.get(game)
            draw_fitted(
                canvas, f"game/{game}", (x, _BESTS.top + 108), 104, 0.4 if best is None else 1
            )
            canvas.text(
                "-" if best is None else str(best), (x, _BESTS.bottom - 36), 48, width=width
            )

    def _draw_pies(
        self, canvas: Canvas, times: Mapping[str, int], y: float, way: str, words: str
    ) -> None:
        """A pie that flies to them, or from them."""
        draw_fitted(canvas, "fight/pie", (_PIES.left + 60, y - 4), 68)
        canvas.sprite(f"icon/{way}", (_PIES.left + 124, y - 4), 0.4)
        canvas.text(words, (_PIES.left + 160, y - 4), 34, width=170, lines=2, height=84, align=0)
        rivals = sorted(
            (key for key in times if times[key] and key in self._others), key=times.__getitem__
        )
        for place, key in enumerate(rivals[::-1][:_MOST_RIVALS]):
            x = _PIES.left + 380 + 138 * place
            draw_portrait(canvas, self._others[key].snapshot(), (x, y + 8), 0.15, Feeling.LAUGH)
            canvas.text(str(times[key]), (x + 38, y), 40, width=62, align=0)
