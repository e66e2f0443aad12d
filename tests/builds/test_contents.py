"""What is inside the two single files."""

import io
import re
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

import pytest
from PyInstaller.archive.readers import CArchiveReader

from game import __version__
from game.kit.parts import modules_of
from game.system.paths import ASSETS, LEVELS
from tools.games import WITH_VARIANTS
from tools.ship import icons, notices
from tools.ship.parts import PARTS

ROOT = ASSETS.parent
LINUX, WINDOWS = ROOT / "dist/PieFace", ROOT / "dist/PieFace.exe"

each_build = pytest.mark.parametrize("build", [LINUX, WINDOWS], ids=["linux", "windows"])


def files_in(build):
    toc = CArchiveReader(str(build)).toc
    return [PureWindowsPath(name).as_posix() for name, (*_, kind) in toc.items() if kind != "n"]


def libraries_in(build):
    """File names of the shared libraries that are not Python modules."""
    names = (Path(name).name.lower() for name in files_in(build))
    return [name for name in names if re.fullmatch(r"lib.*\.so[.\d]*|.*\.dll", name)]


@each_build
def test_it_is_at_most_90_mb(build):
    assert build.stat().st_size < 90_000_000


@each_build
def test_every_asset_and_stage_is_inside(build):
    archive = CArchiveReader(str(build))
    inside = {PureWindowsPath(name).as_posix(): archive.extract(name) for name in archive.toc}
    with ZipFile(io.BytesIO(inside["assets/art.zip"])) as art:
        inside |= {f"assets/art/{name}": art.read(name) for name in art.namelist()}
    shipped = [file for folder in (ASSETS, LEVELS) for file in folder.rglob("*") if file.is_file()]
    names = {file.relative_to(ROOT).as_posix(): file for file in shipped}
    assert [name for name, file in names.items() if inside.get(name) != file.read_bytes()] == []


@each_build
def test_the_modules_that_are_imported_late_are_inside(build):
    inside = CArchiveReader(str(build)).open_embedded_archive("PYZ.pyz").toc.keys()
    late = {
        "pymunk",
        "pytmx",
        "game.graphics.gif",
        "pi_heif",
        "game.scenes.photo.use",
        *(name for mode in WITH_VARIANTS.values() for name in modules_of(mode)),
    }
    assert late - inside == set()


@each_build
def test_pillow_has_its_formats_and_profiles_and_none_of_its_large_extras(build):
    modules = CArchiveReader(str(build)).open_embedded_archive("PYZ.pyz").toc.keys()
    assert {f"PIL.{kind}ImagePlugin" for kind in ("Avif", "Gif", "Jpeg", "Png", "WebP")} <= modules
    native = {Path(name).name.split(".")[0] for name in files_in(build) if name.startswith("PIL/")}
    assert native == {"_avif", "_imaging", "_imagingcms", "_webp"}


@each_build
def test_a_start_does_not_unpack_the_libraries_that_find_faces(build):
    assert [name for name in files_in(build) if re.search("numpy|litert|blas", name, re.I)] == []


@each_build
def test_no_library_is_inside_twice(build):
    libraries = libraries_in(build)
    assert sorted(libraries) == sorted(set(libraries))


@each_build
def test_every_library_has_its_notice(build):
    assert notices.lacking(notices.contents_of(build)) == []


def test_the_notices_list_nothing_that_neither_build_has():
    found = [notices.parts_in(notices.contents_of(build)) for build in (LINUX, WINDOWS)]
    assert [part.name for part in set(PARTS).difference(*found) if not part.macos_only] == []


def test_linux_uses_the_players_own_cpp_runtime():
    assert [name for name in libraries_in(LINUX) if name.startswith(("libstdc", "libgcc"))] == []


def test_windows_has_the_icon_the_version_and_no_console():
    program = WINDOWS.read_bytes()
    assert icons.png(256) in program
    assert re.search(
        f"ProductVersion\0+{__version__}\0", program[:1_000_000].decode("utf-16-le", "replace")
    )
    pe_header = int.from_bytes(program[0x3C:0x40], "little")
    subsystem, windowed = program[pe_header + 92], 2
    assert subsystem == windowed
