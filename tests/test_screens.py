"""Every screen, in every language: can it be read, and is it safe to look at?"""

import re
import sys
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations, product

import pygame
import pytest
from pygame import Color, FRect, Mask, Vector2

from game.catalog import MODES
from game.engine.awards import Award, Title
from game.engine.setup import KIDS, Player
from game.graphics.canvas import SAFE, Canvas, scaled
from game.graphics.lettering import MIN_SIZE, Block
from game.graphics.palette import INK
from game.scenes.cup.portrait import PortraitScene
from game.system.language import LANGUAGES
from game.ui.caption import Caption
from tools.canvases import surface_of, transcribed
from tools.games import ALL_LINES
from tools.tour import LONG_NAMES, Plan, Tour
from tools.translate import forms, load

TINY = (480, 270)  # layout is the same at any size, and this is the quickest to draw
# Names, whole or half typed; a pad's button; and the next alphabet.
NEUTRAL = "Gran Gra Wilhelm Maximilia Mahmou Montgomer Zoë Start Esc àáâ"
# Cream, a card, the bar of a hold, or a sweeping arrow is in front of some text at these stops.
PARTLY_HIDDEN = "_splat", "_hit", "_asking", "vote", "fight_teams", "fight_socks"
# The sponge is quicker than cream. Each table has long names in half of the languages.
PLANS = [
    Plan(players, TINY, language=language, long_names=(turn + table) % 2 == 1, sponge=True)
    for turn, language in enumerate(LANGUAGES)
    for table, players in enumerate((2, 8))
]


@dataclass(frozen=True)
class Text:
    words: str
    block: Block
    area: FRect
    colour: str
    card: FRect | None  # the panel that it is written on
    width: float | None

    @property
    def has_room(self):
        if self.width is None:
            return self.block.size < 40 and not self.words.rstrip(".").isdigit()
        return len(self.block.lines) == 1 and 1.3 * self.block.width < self.width

    @property
    def ink(self):
        """A block's height includes the space between lines, which may be shared."""
        return self.area.inflate(0, -0.3 * self.block.size)


@pytest.fixture
def written():
    with transcribed() as written:
        yield written


@pytest.fixture
def read(written, monkeypatch):
    """Draws the screen, and gives the texts on it."""
    texts, panels = [], []
    write, lay_panel, paint = Canvas.text, Canvas.panel, Canvas.painted
    on_sheets = []

    def painted(canvas, *details, **named):
        on_sheets.append(canvas)
        sheet = paint(canvas, *details, **named)
        on_sheets.pop()
        return sheet

    def on_screen(canvas, area):
        zoom = canvas.scale / canvas.loader.scale
        corner = Vector2(canvas.pixels(FRect(0, 0, 0, 0)).topleft) / canvas.loader.scale
        return area if zoom == 1 and (on_sheets or not corner) else scaled(area, zoom).move(corner)

    def panel(canvas, area, *details, **named):
        panels.append(on_screen(canvas, area))
        lay_panel(canvas, area, *details, **named)

    def text(canvas, words, *details, **named):
        own_area = write(canvas, words, *details, **named)
        area = on_screen(canvas, own_area)
        if area is not own_area and (on_sheets or (canvas.view and not SAFE.contains(area))):
            return own_area  # its place on the screen is unknown, or a close-up leaves it out
        under = (panel for panel in reversed(panels) if panel.collidepoint(area.center))
        card = next(under, None) if named.get("colour", INK) == INK else None
        block, _area = written[-1]
        written[-1] = block, area
        texts.append(Text(words, block, area, named.get("colour", INK), card, named.get("width")))
        return own_area

    def read(couch):
        texts.clear()
        panels.clear()
        written.clear()
        couch.app.draw()
        shown = [area for _block, area in written]
        return [text for text in texts if text.words and any(text.area is area for area in shown)]

    monkeypatch.setattr(Canvas, "painted", painted)
    monkeypatch.setattr(Canvas, "panel", panel)
    monkeypatch.setattr(Canvas, "text", text)
    return read


def faults(texts):
    for text in texts:
        if not text.block.fits and text.words not in LONG_NAMES:
            yield f"{text.words!r} is cut"
        if text.block.size < MIN_SIZE:
            yield f"{text.words!r} is too small"
        if not SAFE.contains(text.ink):
            yield f"{text.words!r} is outside the safe area"
        if text.card and not text.card.contains(text.ink):
            yield f"{text.words!r} spills off its card"
    for one, other in combinations(texts, 2):
        if one.ink.colliderect(other.ink):
            yield f"{one.words!r} overlaps {other.words!r}"


def faults_at_both_sizes(couch, read):
    couch.settings.large_text = True
    larger = read(couch)
    couch.settings.large_text = False
    normal = read(couch)
    yield from faults(normal)
    yield from (f"{fault} when larger" for fault in faults(larger))
    sizes = dict(sorted((text.words, text.block.size) for text in larger))
    for text in normal:
        grown = sizes.get(text.words, 0) >= 1.2 * text.block.size
        if text.has_room and text.words in sizes and not grown:
            yield f"{text.words!r} has room to grow, and does not"


def faults_of_awards(couch, read):
    """No one Cup earns them all."""
    awards = couch.at(PortraitScene)._awards
    every = [*Title, *(title for mode in MODES.values() for title in mode.stats.award_titles)]
    for first, figure in product(range(0, len(every), len(awards)), (1, 24)):
        titles = zip(list(awards), every[first:], strict=False)
        awards.update({kid: Award(title, figure) for kid, title in titles})
        yield from faults_at_both_sizes(couch, read)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", text))


@pytest.mark.parametrize(
    "plan",
    [PLANS[-1], *(pytest.param(plan, marks=pytest.mark.long) for plan in PLANS[:-1])],
    ids=lambda plan: f"{plan.language}-{plan.players}",
)
def test_every_text_fits_its_place(tmp_path, read, written, plan):
    found, shown = [], set()
    with closing(Tour(tmp_path, plan)) as tour:
        for stop in tour.stops():
            found += [f"{stop}: {fault}" for fault in faults_at_both_sizes(tour.couch, read)]
            if stop == "portrait":
                found += faults_of_awards(tour.couch, read)
            if stop != "credits":  # licences stay in their own words
                shown.update(" ".join(block.lines) for block, _area in written if block.fits)
    assert not found, "\n".join(found)

    if plan.language != "en":
        translated = [text for message in load(plan.language) for text in forms(message.string)]
        neutral = [*LONG_NAMES, *LANGUAGES.values(), f"{tmp_path} pie-face.log pictures", NEUTRAL]
        assert words_in(" ".join(shown)) - words_in(" ".join(translated + neutral)) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_caption_fits_with_the_widest_names(couch, read, language):
    couch.settings.language = language
    couch.services.apply_settings()
    couch.settings.reduced_motion = True  # it is read at once, and would be in mid-bounce
    players = [Player(kid, name="W" * 16) for kid in KIDS]
    couch.scene.caption = Caption(couch.services.audio, ALL_LINES)
    pairs = [
        *(("turn_billy", ask) for ask in ("spin", "choose", "crank", "pick")),
        ("final_round", "turn_billy"),
        ("champion", "wins_billy"),
        ("out_billy", "out_annie"),
        ("tie", "play_off"),
    ]
    for clips in [*((clip,) for clip in ALL_LINES), *pairs]:
        couch.scene.caption.say(*clips, players=players)
        assert list(faults(read(couch))) == []


def test_a_notice_shows_the_whole_of_a_long_path(couch, read):
    folder = r"C:\Users\Wilhelmina.Montgomery\AppData\Local\PieFace\PieFace\replays"
    path = rf"{folder}\2026-12-25_034132_417821_5b96c4_classic.json.kept"
    couch.services.notices.append(f"The file could not be read. It is kept as {path}.")
    couch.frame()
    assert list(faults_at_both_sizes(couch, read)) == []
    assert path in "".join(read(couch)[-1].block.lines)


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color(*colour[:3]).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(canvas, text):
    """Between the letters and the pixels just around them, passing over the worst tenth."""
    patch = surface_of(canvas).subsurface(canvas.pixels(text.area))
    letters = pygame.mask.from_threshold(patch, text.colour, (3, 3, 3, 255))
    around = letters.convolve(Mask((5, 5), fill=True), Mask(patch.size), (-2, -2))
    around.erase(letters.convolve(Mask((3, 3), fill=True)), (-1, -1))
    ring = around.to_surface(setsurface=patch.convert_alpha(), unsetcolor=(0, 0, 0, 0))
    pixels = Counter(memoryview(pygame.image.tobytes(ring, "RGBA")).cast("I"))
    pixels.pop(0, None)
    ink, ratios = luminance(Color(text.colour)) + 0.05, []
    for pixel, count in pixels.items():
        paper = luminance(pixel.to_bytes(4, sys.byteorder)) + 0.05
        ratios += [max(ink, paper) / min(ink, paper)] * count
    return sorted(ratios)[len(ratios) // 10] if ratios else 0


@pytest.mark.long
def test_text_stands_out_from_what_is_behind_it(tmp_path, read):
    with closing(Tour(tmp_path, Plan(8, (1600, 900)))) as tour:
        canvas = tour.couch.app.draw()
        ratios = [
            (round(contrast(canvas, text), 1), stop, text.words)
            for stop in tour.stops()
            if not stop.endswith(PARTLY_HIDDEN)
            for text in read(tour.couch)
        ]
    assert len(ratios) > 500
    faint = [ratio for ratio in ratios if ratio[0] < 4.5]
    assert not faint, "\n".join(map(str, faint))
