"""Copies a map, with its images, tilesets and templates, into a folder of its own."""

import hashlib
import os
import re
import tempfile
from collections.abc import Collection
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import ElementTree

from game.engine.phrase import Phrase
from game.stage.limits import StageError, one_line
from game.stage.sources import image_bytes, linked
from game.stage.tiled.files import Files

# For each element that refers to a file: the attribute, and the kind of document, if it is one.
_REFERENCES = {
    "tileset": ("source", "tileset"),
    "object": ("template", "template"),
    "image": ("source", None),
}
_RECEIPT = ".copied"
_UNSAFE = re.compile(r'[<>:"/\\|?*]')


def copy_in(file: Path, needed: Collection[Path], stages: Path) -> Path:
    """Replaces an earlier copy of the same file, unless somebody has since changed the copy."""
    try:
        stages.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=stages) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            stem = _safe(file.stem) or "stage"
            name = _Copier(draft, needed).copy(file, "map", f"{stem}.tmx")
            (draft / _RECEIPT).write_bytes(_receipt(file, draft))
            home = _home(file, stages / stem)
            if home.exists():
                home.rename(Path(scratch, "replaced"))
            draft.rename(home)
    except OSError as error:
        raise StageError(
            Phrase(
                "it cannot be copied to {folder} ({cause}). "
                "Check that the folder can be written to, and that the disk has room.",
                folder=one_line(str(stages)),
                cause=error.strerror,
            )
        ) from error
    return home / name


def _safe(name: str) -> str:
    """A name out of a zip can be anything, and "C:wall.png" would lead out of the folder."""
    return _UNSAFE.sub("_", one_line(name)).strip(". ")


def _home(file: Path, wanted: Path) -> Path:
    homes = (wanted.with_name(f"{wanted.name} {n}") if n > 1 else wanted for n in count(1))
    return next(home for home in homes if not home.exists() or _is_untouched_copy(home, file))


def _is_untouched_copy(folder: Path, file: Path) -> bool:
    receipt = folder / _RECEIPT
    return receipt.is_file() and receipt.read_bytes() == _receipt(file, folder)


def _receipt(origin: Path, folder: Path) -> bytes:
    digest = hashlib.sha256(os.fsencode(origin))
    for file in sorted(folder.iterdir()):
        if not file.name.startswith("."):
            digest.update(os.fsencode(file.name) + (file.read_bytes() if file.is_file() else b""))
    return digest.hexdigest().encode()


class _Copier:
    """Puts every file side by side, and mends the references to match."""

    def __init__(self, folder: Path, needed: Collection[Path]) -> None:
        self._needed = needed  # nothing that the loader has not checked is copied
        self._folder = folder
        self._files = Files()
        self._names: dict[Path, str] = {}

    def copy(self, file: Path, kind: str | None, name: str) -> str:
        if file in self._names:
            return self._names[file]
        taken = {name.casefold() for name in self._names.values()}
        names = (f"{n}-{name}" if n > 1 else name for n in count(1))
        name = self._names[file] = next(name for name in names if name.casefold() not in taken)
        if kind is None:
            (self._folder / name).write_bytes(image_bytes(file))
            return name
        root = self._files.document(file, kind)
        for element in root.iter():
            attribute, linked_kind = _REFERENCES.get(element.tag, ("", None))
            if reference := element.get(attribute):
                target = linked(file, reference)
                if target in self._needed:
                    element.set(
                        attribute, self.copy(target, linked_kind, _safe(target.name) or "file")
                    )
        ElementTree(root).write(self._folder / name, "UTF-8", xml_declaration=True)
        return name
