name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash # not a login shell, which on macOS puts the system's Python first

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-latest
            program: dist/PieFace
            download: PieFace-linux.tar.gz
            pack: tar -czf PieFace-linux.tar.gz PieFace pie-face.desktop pie-face.png
          - system: windows-latest
            program: dist/PieFace.exe
            download: PieFace.exe
          - system: macos-latest
            build: dist/PieFace.app
            program: dist/PieFace.app/Contents/MacOS/PieFace
            download: PieFace-macos-apple-silicon.zip
            pack: ditto -c -k --keepParent PieFace.app PieFace-macos-apple-silicon.zip
          - system: macos-15-intel
            build: dist/PieFace.app
            program: dist/PieFace.app/Contents/MacOS/PieFace
            download: PieFace-macos-intel.zip
            pack: ditto -c -k --keepParent PieFace.app PieFace-macos-intel.zip
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5

      # Built with the runner's own Python, the file would need a glibc as new as the runner's.
      - if: runner.os == 'Linux'
        id: conda
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: build
          create-args: --channel conda-forge python=3.11 pip
          init-shell: none
      - if: runner.os != 'Linux'
        id: python
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build, and check that every library has its notice
        run: |
          "$PYTHON" -m pip install uv
          "$PYTHON" -m uv run --python "$PYTHON" pyinstaller build.spec
          "$PYTHON" -m uv run --python "$PYTHON" python -m tools.ship.notices "$BUILD"
        env:
          PYTHON: ${{ steps.python.outputs.python-path || format('{0}/bin/python', steps.conda.outputs.environment-path) }}
          BUILD: ${{ matrix.build || matrix.program }}

      - name: Play a demo, with no screen
        run: ${{ matrix.program }} --speed 20 demo classic --seed 1
        timeout-minutes: 5
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy

      - name: Pack, since a bare download would lose its permission to run
        if: matrix.pack
        run: ${{ matrix.pack }}
        working-directory: dist

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.download }}
          path: dist/${{ matrix.download }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft a release
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Pie Face $GITHUB_REF_NAME" PieFace*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
