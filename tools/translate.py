"""Brings the translations up to date with the source: `python -m tools.translate`.

New texts are added, empty, to each language's .po file, and unused ones are dropped. Fill them in
and run it again to compile the .mo files that the game reads. Address the player informally, and
keep the kids' first names: captions swap in a player's own name by that word.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.system.language import LANGUAGES
from game.system.paths import ASSETS

TRANSLATED = [code for code in LANGUAGES if code != "en"]
SOURCE = Path(game.__file__).parent


def po_file(language: str) -> Path:
    return ASSETS / "locale" / language / "LC_MESSAGES" / "pieface.po"


def extract() -> Catalog:
    """Every text that the source marks."""
    template = Catalog()
    for file, line, text, _comments, _context in extract_from_dir(
        SOURCE, keywords={"_": None, "translatable": None, "Phrase": None, "ngettext": (1, 2)}
    ):
        template.add(text, locations=[(f"game/{file}", line)])
    return template


def load(language: str) -> Catalog:
    return read_po(io.BytesIO(po_file(language).read_bytes()))


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalog
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """One text, or a singular and its plurals."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def compiled(catalog: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalog)
    return data.getvalue()


def main() -> int:
    template, missing = extract(), 0
    for language in TRANSLATED:
        po_file(language).parent.mkdir(parents=True, exist_ok=True)
        new = Catalog(language, project="Pie Face", fuzzy=False)
        catalog = load(language) if po_file(language).exists() else new
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with po_file(language).open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, no_location=True)
        po_file(language).with_suffix(".mo").write_bytes(compiled(load(language)))
        for text in untranslated(catalog):
            print(f"{language}: not translated: {text}")
            missing += 1
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
