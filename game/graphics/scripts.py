"""Splits a line into runs that each have one font and one direction."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.graphics.system_fonts import SystemFonts, usual_folders
from game.system.paths import FONT

MEASURING_SIZE = 100
# SDL_ttf joins and reorders letters only when told their script, as an ISO 15924 code.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # fillers of Hangul and Braille

installed = SystemFonts(usual_folders())


class Run(NamedTuple):
    text: str
    file: Path | None = FONT  # None: no font has these letters
    script: str = ""

    @property
    def backwards(self) -> bool:
        return unicodedata.bidirectional(self.text[:1] or " ") in ("R", "AL")

    def font(self, pixels: int, outline: int = 0) -> pygame.Font:
        return _font(self.file or FONT, pixels, outline, self.script, self.backwards)

    def ascent(self, pixels: int) -> int:
        """From the top of its picture to the baseline. SDL_ttf makes room for tall marks."""
        font = self.font(pixels)
        glyphs = font.metrics(self.text) if self.file != FONT else []
        return max([font.get_ascent(), *(glyph[3] for glyph in glyphs if glyph)])


def can_write(character: str) -> bool:
    """In the game's own font."""
    return character.isprintable() and _has(FONT, character)


def can_show(text: str) -> bool:
    """There is something to see, and some font has all of it."""
    return is_visible(text) and all(run.file for run in runs(text))


def is_visible(text: str) -> bool:
    return any(
        unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANK_LETTERS
        for letter in text
    )


def runs(line: str) -> tuple[Run, ...]:
    """From left to right. They change once, when the system's fonts have been looked through."""
    return (Run(line),) if line.isascii() else _runs(line, installed, installed.ready)


@lru_cache(maxsize=1024)
def _runs(line: str, fonts: SystemFonts, _ready: bool) -> tuple[Run, ...]:
    pieces = _reordered([_run(text, script, fonts) for script, text in _by_script(line)])
    joined: list[Run] = []
    for own, group in groupby(pieces, lambda run: run.file == FONT):
        alike = list(group)
        joined += [Run("".join(run.text for run in alike))] if own else alike
    return tuple(joined)


def _by_script(line: str) -> list[tuple[str, str]]:
    """Spaces, digits and signs have no script. What only instructs a typesetter is left out."""
    pieces: list[tuple[str, str]] = []
    for letter in unicodedata.normalize("NFC", line):
        category, name = unicodedata.category(letter), unicodedata.name(letter, "")
        last = pieces[-1][0] if pieces else ""
        instruction = category in ("Cc", "Cf", "Cs") or name.startswith("VARIATION")
        if instruction and not (letter in JOINERS and last in _SHAPED):
            continue
        follows = instruction or category.startswith("M")
        script = last if follows else name.partition(" ")[0] if category.startswith("L") else ""
        if pieces and script == last:
            pieces[-1] = script, pieces[-1][1] + letter
        else:
            pieces.append((script, letter))
    return pieces


def _run(text: str, script: str, fonts: SystemFonts) -> Run:
    letters = "".join(letter for letter in text if letter.isprintable())
    if _has(FONT, letters):
        return Run(text)
    # A font that was made for this one script shapes it best.
    files = sorted(fonts.having(letters), key=lambda file: script not in file.stem.upper())
    file = next((file for file in files if _has(file, letters)), None)
    return Run(text, file, _SHAPED.get(script, ""))


def _reordered(pieces: list[Run]) -> list[Run]:
    """Words that read from the right swap places, with whatever stands between them."""
    ordered = list(pieces)
    for left_to_right, stretch in groupby(enumerate(pieces), lambda piece: _forwards(piece[1])):
        places = [place for place, run in stretch if run.backwards]
        if places and not left_to_right:
            ordered[places[0] : places[-1] + 1] = reversed(pieces[places[0] : places[-1] + 1])
    return ordered


def _forwards(run: Run) -> bool:
    return run.text[0].isalpha() and not run.backwards


def _has(file: Path, letters: str) -> bool:
    """A letter that a font lacks has the measures of its empty box."""
    try:
        measure = _font(file, MEASURING_SIZE, 0, "", False).metrics
    except (OSError, pygame.error):
        return False
    # pygame measures nothing past 16 bits, so there the font's own table is believed.
    return all(
        measure(letter) != measure("\uffff") if letter <= "\uffff" else file != FONT
        for letter in letters
    )


@lru_cache(maxsize=32)
def _font(file: Path, pixels: int, outline: int, script: str, backwards: bool) -> pygame.Font:
    pygame.font.init()
    face = pygame.Font(file, max(1, pixels))
    face.outline = outline
    face.bold = file != FONT and script in ("", "Hang")  # thickening would part joined letters
    if script:
        face.set_script(script)
    if backwards:
        face.set_direction(pygame.DIRECTION_RTL)
    return face
