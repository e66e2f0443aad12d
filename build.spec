"""`uv run pyinstaller build.spec` builds the game for the system that it runs on, into dist/."""

import re
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.kit.parts import modules_of
from tools.games import WITH_VARIANTS
from tools.ship import icons, trim

ROOT, WORK, DIST = Path(SPECPATH), Path(workpath), Path(DISTPATH)
NAME = "PieFace"

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / folder), folder) for folder in ("assets", "levels")],
    hiddenimports=[name for mode in WITH_VARIANTS.values() for name in modules_of(mode)],
    excludes=trim.UNUSED_MODULES,
    optimize=1,
)
modules = PYZ(found.pure)
binaries = trim.needed(found.binaries)
datas = trim.with_art_archived(trim.needed(found.datas), WORK)


def single_file(binaries, **options):
    binaries = trim.with_search_packed(binaries, WORK)
    cdict = trim.compression([*binaries, *datas, ("", modules.name, "PYZ")])
    EXE(modules, found.scripts, binaries, datas, name=NAME, cdict=cdict, upx=False, **options)


if sys.platform == "win32":
    version = WORK / "version.txt"
    template = (ROOT / "packaging/windows-version.txt").read_text("utf-8")
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    version.write_text(template.format(version=__version__, numbers=numbers), "utf-8")
    single_file(binaries, console=False, icon=icons.save(WORK / "icon.ico"), version=str(version))
elif sys.platform == "darwin":
    # An .app is a folder that looks like one file, so it has nothing to unpack.
    program = EXE(
        modules, found.scripts, name=NAME, exclude_binaries=True, console=False, upx=False
    )
    BUNDLE(
        COLLECT(program, binaries, datas, name=NAME, upx=False),
        name=f"{NAME}.app",
        icon=icons.save(WORK / "icon.icns"),
        bundle_identifier="game.pie-face",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": "Pie Face",
            "LSApplicationCategoryType": "public.app-category.family-games",
        },
    )
else:
    single_file(trim.stripped(binaries, WORK / "stripped"))
    icons.save(DIST / "pie-face.png")
    shutil.copy(ROOT / "packaging/pie-face.desktop", DIST)
