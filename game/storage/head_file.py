"""faces/ID.zip: the parts of a photo head, each a PNG, and a list of where they lie."""

import io
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from zipfile import ZipFile

from game.engine import document
from game.engine.limits import between
from game.engine.schema import check, migrate, plain

BASE = "head"  # the part on which the others are laid

_CONTENTS = "head.json"

_Place = Annotated[int, between(-500, 500)]
_Length = Annotated[int, between(1, 1000)]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Contents:
    """Places are in face space."""

    parts: dict[str, tuple[_Place, _Place, _Length, _Length]]  # left, top, width and height
    hair: _Place  # its top


def member(part: str) -> str:
    return f"{part}.png"


def pack(contents: Contents, pngs: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(_CONTENTS, document.dump({"format": 1, **plain(contents)}))
        for part, png in pngs.items():
            archive.writestr(member(part), png)
    return data.getvalue()


def read_contents(file: Path) -> Contents | None:
    """None if it cannot be used."""
    try:
        with ZipFile(file) as archive, archive.open(_CONTENTS) as text:
            values = migrate(document.parse(text.read(document.MAX_BYTES + 1)), ())
        contents: Contents = check(values, Contents)
    except Exception as error:  # a damaged zip fails in many ways
        _log.warning("cannot use a head: %s", type(error).__name__)
        return None
    return contents if BASE in contents.parts else None
