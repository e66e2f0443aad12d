"""Makes the bundle small: a single file unpacks all of itself at every start."""

import re
import shutil
import subprocess
import zlib
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from game.graphics import art_files
from game.system import packed

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind

UNUSED_MODULES = [
    # Optional extras of the libraries, and whatever else a developer has installed.
    *("OpenGL", "setuptools", "pkg_resources", "cffi", "pycparser", "tkinter"),
    *("pygame.surfarray", "pygame.sndarray", "pygame.ftfont", "pygame.freetype"),
    *("pygame._freetype", "pygame._debug", "pygame.scrap", "typing_extensions"),
    # Each of these parts of Pillow would bring a large library.
    *("PIL._imagingft", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageQt", "PIL.ImageShow"),
    # NumPy loads these only when they are used.
    *("numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy.f2py"),
    *("numpy.distutils", "numpy.ctypeslib", "numpy._core._multiarray_tests", "yaml"),
    # The game opens no connection. Without OpenSSL, hashlib uses Python's own SHA-256.
    *("ssl", "_ssl", "_hashlib", "socket", "_socket", "http", "ftplib", "urllib.request"),
    *("email", "xmlrpc", "asyncio", "multiprocessing", "concurrent.futures.process"),
    # The standard library imports these only if they are there, or only to test itself.
    *("bz2", "_bz2", "lzma", "_lzma", "compression.zstd", "_zstd", "tarfile", "readline"),
    *("doctest", "unittest", "pdb", "pydoc", "_pyrepl", "_uuid"),
]

_ROOM = 89_000_000  # the file may have 90 MB, with its bootloader and its table of contents

_UNWANTED_LIBRARIES = (
    r"(libstdc\+\+|libgcc_s)\.so",  # older than the player's own, these break the graphics driver
    r"api-ms-win-|ucrtbase",  # part of Windows 10
    r"portmidi|freetype\.dll",  # only for parts of pygame that are left out
    r"libLiteRt\.so",  # LiteRT's newer interface, which the game does not use
    # pygame's hook also puts these at the top, and ctypes must find the SDL that pygame loaded.
    r"^pygame/.*\.dll$",
)
_RELINKED = "pygame", "pillow", "PIL", "pi_heif", "_pi_heif", "numpy"  # so stripping can break them
_FOR_FACES = "numpy", "ai_edge_litert"
_MOSTLY_PADDING = "libXau-"  # 2 MB that compress to 9 KB
_UNWANTED_DATA = (r"freesansbold",)  # pygame's own font


def needed(entries: list[Entry]) -> list[Entry]:
    unwanted = re.compile("|".join(_UNWANTED_LIBRARIES + _UNWANTED_DATA), re.IGNORECASE)
    return [entry for entry in entries if not unwanted.search(PurePath(entry[0]).as_posix())]


def with_art_archived(datas: list[Entry], folder: Path) -> list[Entry]:
    """Hundreds of small files take far longer to unpack than one archive of them."""
    drawings = sorted(entry for entry in datas if Path(entry[1]).is_relative_to(art_files.FOLDER))
    path = folder / art_files.ARCHIVE.name
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for _, source, _ in drawings:
            archive.write(source, Path(source).relative_to(art_files.FOLDER))
    others = [entry for entry in datas if entry not in drawings]
    return [*others, (str(Path("assets", path.name)), str(path), "DATA")]


def with_search_packed(binaries: list[Entry], folder: Path) -> list[Entry]:
    """The libraries that find faces, in an archive that is not opened until a photo is."""
    path = folder / packed.ARCHIVE
    others = []
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, source, kind in binaries:
            if not (source if kind == "SYMLINK" else name).startswith(_FOR_FACES):
                others.append((name, source, kind))
            elif kind != "SYMLINK":
                archive.write(source, name)
    return [*others, (path.name, str(path), "DATA")]


def compression(entries: list[Entry], room: int = _ROOM) -> dict[str, bool]:
    """By kind of entry. Inflating costs time at every start, so only as much as size demands."""
    files = [(Path(source), kind) for _, source, kind in entries if kind != "SYMLINK"]
    excess = sum(file.stat().st_size for file, _ in files) - room
    compressed = {}
    for kind in ("EXTENSION", "BINARY", "DATA"):  # the quickest to inflate first
        compressed[kind] = excess > 0
        if compressed[kind]:
            contents = (file.read_bytes() for file, its_kind in files if its_kind == kind)
            excess -= sum(len(content) - len(zlib.compress(content)) for content in contents)
    return compressed


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Linux libraries without their debugging symbols, as copies in `folder`."""
    return [_strip(entry, folder) for entry in binaries]


def _strip(entry: Entry, folder: Path) -> Entry:
    name, source, kind = entry
    if kind == "BINARY" and _MOSTLY_PADDING in name:
        return name, source, "EXTENSION"  # the kind that is compressed first
    if kind == "SYMLINK" or name.startswith(_RELINKED) or not shutil.which("strip"):
        return entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind
