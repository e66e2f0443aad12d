"""Finds the maps in a folder, with its links and zips, and says what it had to pass over."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.kinds import ARCHIVE_ENDINGS, refuse_other_kinds
from game.stage.limits import StageError, about, concerning
from game.stage.sources import reading
from game.stage.zips import files_in, is_zip

_SHORTCUT = ".lnk"
_NO_MAP = Phrase("there is no .tmx file in it. A stage is a map made in Tiled.")


class Found:
    """The maps, and why other things that look like stages gave none."""

    def __init__(self) -> None:
        self.maps: list[Path] = []
        self.problems: dict[Path, StageError] = {}

    def search(self, top: Path) -> None:
        for folder, names in self._folders(top):
            self._look_in(folder, names)

    def _folders(self, top: Path) -> Iterator[tuple[Path, list[str]]]:
        """Links come last, so that a folder which is also linked to keeps its own name."""
        roots, seen = [top], set[str]()
        for root in roots:
            for parent, folders, names in os.walk(root, onerror=self._unreadable):
                if (real := os.path.realpath(parent)) in seen:
                    folders.clear()
                    continue
                if len(seen) == limits.FOLDERS:
                    cause = Phrase(
                        "only {limit} of its folders are searched. Move the rest out.",
                        limit=limits.FOLDERS,
                    )
                    self._refuse(top, cause)
                    return
                seen.add(real)
                folders[:] = sorted(filter(_is_shown, folders))
                roots += filter(os.path.islink, (Path(parent, name) for name in folders))
                yield Path(parent), sorted(filter(_is_shown, names))

    def _look_in(self, folder: Path, names: Sequence[str]) -> None:
        files = [folder / name for name in names]
        maps = set(_maps_among(files))
        for file in files:
            if file in maps:
                self.maps.append(file)
            else:
                self._look_at(file)

    def _look_at(self, file: Path) -> None:
        """At something that is no map itself, but may have been meant to hold one."""
        ending = file.suffix.lower()
        try:
            if is_zip(file):
                self.maps += _maps_in_zip(file)
            elif ending in ARCHIVE_ENDINGS:
                with about(file):
                    refuse_other_kinds(file)
            elif ending == _SHORTCUT or not os.path.exists(file):  # noqa: PTH110
                cause = Phrase("this link cannot be followed. Put the stage's own folder here.")
                self._refuse(file, cause)
        except StageError as error:
            self.problems[file] = error

    def _unreadable(self, error: OSError) -> None:
        cause = Phrase("the folder cannot be read ({cause}).", cause=error.strerror)
        self._refuse(Path(error.filename), cause)

    def _refuse(self, path: Path, cause: Phrase) -> None:
        self.problems[path] = StageError(concerning(path, cause))


def search_folder(folder: Path) -> Found:
    found = Found()
    if os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir can raise
        found.search(folder)
    return found


def maps_at(path: Path) -> list[Path]:
    """Those in a folder or a zip. Any other file is taken for a map."""
    if is_zip(path):
        return _maps_in_zip(path)
    if not os.path.isdir(path):  # noqa: PTH112
        return [path]
    found = search_folder(path)
    if not found.maps:
        raise next(iter(found.problems.values()), StageError(concerning(path, _NO_MAP)))
    return found.maps


def _maps_in_zip(archive: Path) -> list[Path]:
    with about(archive), reading():
        shown = [f for f in files_in(archive) if all(map(_is_shown, f.relative_to(archive).parts))]
        if maps := _maps_among(sorted(shown, key=lambda file: (file.parent.parts, file.name))):
            return maps
        raise StageError(_NO_MAP)


def _maps_among(files: Sequence[Path]) -> list[Path]:
    """JSON maps are included so that they are explained, and not silently left out."""
    read = {file.with_suffix("") for file in files if file.suffix.lower() == ".tmx"}
    return [
        file
        for file in files
        if file.suffix.lower() == ".tmx"
        or (file.suffix.lower() == ".tmj" and file.with_suffix("") not in read)
    ]


def _is_shown(name: str) -> bool:
    return not name.startswith(".")
