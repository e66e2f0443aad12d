"""What is kept of a family's photos: cut-outs in faces/, and walls among the stages."""

import re
import shutil
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from game.engine.document import read_bytes
from game.people.person import new_id
from game.storage.files import Files

WALL_MAP, WALL_PICTURE = "photo.tmx", "wall.png"

_CUT_OUT = re.compile("[0-9a-f]{16}")


class Photos:
    def __init__(self, files: Files) -> None:
        self.faces_folder, self._stages = files.folder / "faces", files.folder / "stages"
        self._files = files

    def faces(self) -> dict[str, Path]:
        """By id."""
        return {file.stem: file for file in _listed(self.faces_folder, "[!.]*.png")}

    def add_face(self, png: bytes) -> str | None:
        """Its id, if it could be stored."""
        path = self._face(photo := new_id())
        return photo if self._files.attempt(lambda: self._files.write(path, png)) else None

    def remove_face(self, photo: str) -> None:
        self._files.attempt(lambda: self._files.remove(self._face(photo)))

    def walls(self) -> list[Path]:
        """The picture of each stage that was made from a photo."""
        maps = _listed(self._stages, f"{Path(WALL_MAP).stem}*/{WALL_MAP}")
        return [wall for file in maps if (wall := file.with_name(WALL_PICTURE)).exists()]

    def remove_wall(self, wall: Path) -> None:
        """Anything else that the family has put in its folder stays. Raises OSError."""
        for file in (wall, wall.with_name(WALL_MAP), wall.with_name(".copied")):
            file.unlink(missing_ok=True)
        with suppress(OSError):
            wall.parent.rmdir()

    def sweep_faces(self, owned: Container[str]) -> None:
        """Those that a people.json which was kept aside mentions stay, as it may be mended."""
        with suppress(OSError):
            kept = b"".join(map(read_bytes, self._files.folder.glob("people.kept-*.json")))
            kept = kept.replace(b"\0", b"")  # which makes ASCII of UTF-16
            for photo, file in self.faces().items():
                if _CUT_OUT.fullmatch(photo) and photo not in owned and photo.encode() not in kept:
                    file.unlink()

    def sweep_half_made_walls(self) -> None:
        """A kill leaves them where they were being painted, or being copied to the stages."""
        copies = [draft.parent for draft in _listed(self._stages, f".{'?' * 8}/draft")]
        for folder in (*_listed(self._files.folder, f".wall{'?' * 8}"), *copies):
            shutil.rmtree(folder, ignore_errors=True)

    def _face(self, photo: str) -> Path:
        return self.faces_folder / f"{photo}.png"


def _listed(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(pattern))
    return []
