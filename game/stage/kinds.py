"""Says what a file is when it is no map at all, instead of calling it a broken one."""

import re
from pathlib import Path

from game.engine.phrase import Phrase
from game.photos.kinds import LOOKED_AT, PICTURE
from game.stage.limits import StageError
from game.stage.sources import beginning

ARCHIVE_ENDINGS = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz")

_ZIP = b"PK\x03\x04"
_XML_OR_JSON = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*[<{]")


def refuse_other_kinds(file: Path) -> None:
    start, ending = beginning(file, LOOKED_AT), file.suffix.lower()
    if PICTURE.match(start):
        raise StageError(
            Phrase(
                "it is a picture, not a map. To hang it in a stage, drop it on the game's window."
            )
        )
    if ending in ARCHIVE_ENDINGS or (ending == ".tmx" and start.startswith(_ZIP)):
        raise StageError(
            Phrase("it is an archive that the game cannot open. Unpack it, or use a .zip file.")
        )
    if ending != ".tmx" and not _XML_OR_JSON.match(start):
        raise StageError(
            Phrase("it is not a map. A stage is a .tmx file from Tiled, or a zip with one.")
        )
