"""Holds the notices against what is in a build: python -m tools.ship.notices [BUILD...].

With no build it writes the list of parts. With builds, it names each library in them that has no
notice, and then exits with 1.
"""

import io
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

from PyInstaller.archive.readers import CArchiveReader

from game.system import packed
from game.system.paths import ASSETS
from tools.ship.parts import PARTS, Part

FOLDER = ASSETS / "licences"
LIST = FOLDER / "00-parts.txt"

Contents = dict[str, bytes]  # by the plain name of each library and package

_NATIVE = re.compile(r"\.(so(\.\d+)*|dll|pyd|dylib)$", re.IGNORECASE)
_PYTHONS_OWN = re.compile(r"_sysconfigdata_|_?pyi_")  # beside its standard library

_OPENING = """\
Pie Face is made with these parts, each under its own licence. The texts follow.
Some are only in the build for one system.

Nunito, the lettering: SIL Open Font License 1.1
The announcer: spoken by the Piper voice en_US-john-medium, from rhasspy/piper-voices.
    Its model card gives the recordings behind it as public domain (LibriVox).
    The game holds only the spoken lines, and neither Piper nor the voice model.
Faces are found by three models from Google's MediaPipe: Apache 2.0
"""
_CREDITS = """
Portions of this software are copyright © The FreeType Project (www.freetype.org).
    All rights reserved.
This software is based in part on the work of the Independent JPEG Group.

These parts are under the GNU LGPL, and are unchanged. To get the source of one, go to
its address and download the version named here."""
_CLOSING = """\
pygame-ce's source also has the scripts that built the three sound libraries, in its
buildconfig folder. To use a version of your own, install it beside Pie Face's source,
and run or build that.
"""


def listing() -> str:
    by_licence = defaultdict(list)
    for part in PARTS:
        if not part.source:
            by_licence[part.licence].append(part.name)
    lines = [f"{', '.join(names)}: {licence}" for licence, names in by_licence.items()]
    sources = [
        f"{part.name} {part.mark.decode()}: {part.licence}\n    {part.source}"
        for part in PARTS
        if part.source
    ]
    return "\n".join([_OPENING, *lines, _CREDITS, *sources, _CLOSING])


def contents_of(build: Path) -> Contents:
    """Of a single file, or of an .app."""
    program = build / "Contents/MacOS" / build.stem if build.is_dir() else build
    archive = CArchiveReader(str(program))
    contents: Contents = defaultdict(bytes)
    for path, data in _native_files(build, archive):
        contents[_plain_name(path)] += data
    for module in archive.open_embedded_archive("PYZ.pyz").toc:
        contents.setdefault(module.partition(".")[0], b"")
    for package, distribution in {"pygame": "pygame-ce", "pytmx": "pytmx"}.items():
        contents[package] += version(distribution).encode()  # a bundle keeps no metadata
    return {name: data for name, data in contents.items() if not _needs_no_notice(name)}


def parts_in(contents: Contents) -> set[Part]:
    return {part for part in PARTS for name in contents if _holds(name, contents[name], part)}


def lacking(contents: Contents) -> list[str]:
    """Libraries that no part covers, and those under the LGPL that are of another version."""
    unknown = [name for name in contents if not any(_is_named(name, part) for part in PARTS)]
    outdated = [
        f"{name} (the notices give the source of {part.mark.decode()})"
        for part in PARTS
        for name, data in contents.items()
        if part.source and _is_named(name, part) and not _holds(name, data, part)
    ]
    return sorted(unknown + outdated)


def _is_named(name: str, part: Part) -> bool:
    return bool(re.fullmatch(part.library, name))


def _holds(name: str, data: bytes, part: Part) -> bool:
    return _is_named(name, part) and part.mark in data


def _native_files(build: Path, archive: CArchiveReader) -> Iterator[tuple[str, bytes]]:
    for name, (*_place, kind) in archive.toc.items():
        if kind != "n" and _NATIVE.search(name):  # "n" is a link
            yield name, archive.extract(name)
    if packed.ARCHIVE in archive.toc:
        with ZipFile(io.BytesIO(archive.extract(packed.ARCHIVE))) as libraries:
            yield from ((name, libraries.read(name)) for name in libraries.namelist())
    for file in build.rglob("*") if build.is_dir() else ():
        if _NATIVE.search(file.name) and file.is_file() and not file.is_symlink():
            yield str(file.relative_to(build / "Contents/Frameworks")), file.read_bytes()


def _plain_name(file: str) -> str:
    """pygame_ce.libs/libSDL2-2-50d1.so.0 is sdl2, and pymunk/_chipmunk.pyd is pymunk."""
    path = PureWindowsPath(file)  # which reads either kind of slash
    if path.parent.name == "lib-dynload":
        return "python"
    is_module = path.suffix in (".pyd", ".so") and not path.name.startswith("lib")
    name = path.parts[0] if is_module else path.name.lower().removeprefix("lib")
    return re.split(r"[-.]", name)[0]


def _needs_no_notice(name: str) -> bool:
    standard = name in sys.stdlib_module_names and name not in ("zlib", "lzma")  # libraries too
    return name == "game" or standard or bool(_PYTHONS_OWN.match(name))


def main(builds: list[str]) -> int:
    if not builds:
        LIST.write_text(listing(), "utf-8")
    missing = [f"{build}: {name}" for build in builds for name in lacking(contents_of(Path(build)))]
    for line in missing:
        print(f"{line} has no notice. Add it to tools/ship/parts.py and assets/licences/.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
