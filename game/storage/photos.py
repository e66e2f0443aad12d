"""What is kept of a family's photos: heads in faces/, and walls among the stages."""

import re
import shutil
from collections.abc import Container
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.document import read_bytes
from game.people.person import new_id
from game.storage.files import Files

WALL_MAP, WALL_PICTURE = "photo.tmx", "wall.png"
OLD_CUT_OUT = -190, -280, 380, 484  # where an earlier release's ID.png lies in face space

_CUT_OUT = re.compile("[0-9a-f]{16}")
_OLD, _ACTING = ".png", ".zip"


class Photos:
    def __init__(self, files: Files) -> None:
        self.faces_folder, self._stages = files.folder / "faces", files.folder / "stages"
        self._files = files

    def faces(self) -> dict[str, Path]:
        """By id: the file to draw it from."""
        return {file.stem: file for file in self._face_files()}

    def add_face(self, head: bytes) -> str | None:
        """Its id, if it could be stored. See `head_file.pack`."""
        path = self._face(photo := new_id(), _ACTING)
        return photo if self._files.attempt(lambda: self._files.write(path, head)) else None

    def old_cut_outs(self) -> list[Path]:
        """Those that have no poses yet."""
        faces = self.faces().items()
        return [file for photo, file in faces if file.suffix == _OLD and _CUT_OUT.fullmatch(photo)]

    def add_poses(self, old: Path, head: bytes) -> None:
        """Beside an old cut-out, unless that has been removed meanwhile. Raises OSError."""
        self._files.write(old.with_suffix(_ACTING), head)
        if not old.exists():
            self.remove_face(old.stem)

    def remove_face(self, photo: str) -> None:
        for ending in (_OLD, _ACTING):
            self._files.attempt(partial(self._files.remove, self._face(photo, ending)))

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
            for file in self._face_files():
                photo = file.stem
                if _CUT_OUT.fullmatch(photo) and photo not in owned and photo.encode() not in kept:
                    file.unlink()

    def sweep_half_made_walls(self) -> None:
        """A kill leaves them where they were being painted, or being copied to the stages."""
        copies = [draft.parent for draft in _listed(self._stages, f".{'?' * 8}/draft")]
        for folder in (*_listed(self._files.folder, f".wall{'?' * 8}"), *copies):
            shutil.rmtree(folder, ignore_errors=True)

    def _face_files(self) -> list[Path]:
        """The old ones first."""
        folder = self.faces_folder
        return [file for ending in (_OLD, _ACTING) for file in _listed(folder, f"[!.]*{ending}")]

    def _face(self, photo: str, ending: str) -> Path:
        return self.faces_folder / f"{photo}{ending}"


def _listed(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(pattern))
    return []
