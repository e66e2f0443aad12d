#!/bin/bash
# Builds dist/PieFace.exe on Linux. Needs wine, micromamba and uv; keeps its tools in build/wine/.
set -euo pipefail
cd "$(dirname "$0")/../.."

python="$PWD/build/wine/python"
export WINEPREFIX="$PWD/build/wine/prefix" WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b" # NumPy needs more than Wine's C library has
export WINEPATH="Z:$python;Z:$python/Library/bin"
unset DISPLAY

if [[ ! -e $python/python.exe ]]; then
    # Python 3.12 crashes Wine 8.
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$python" \
        --platform win-64 --channel conda-forge python=3.11
    rm -rf "${python:?}/lib" # Wine would take it for Lib
fi
uv pip install --quiet --target "$python/Lib/site-packages" --only-binary :all: \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --requirements pyproject.toml --group build

# Python under Wine cannot use a terminal or a file as its standard streams, only pipes.
{
    if [[ ! -e $WINEPREFIX ]]; then
        wine wineboot --init
        wine winecfg -v win10
    fi
    wine "$python/python.exe" -m PyInstaller --noconfirm --log-level WARN \
        --workpath build/wine/work build.spec
    wineserver --wait
} </dev/null 2>&1 | cat
