"""Has Tiled save each map in forms/ again, and tmxrasterizer draw the picture it should give."""

import math
import os
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pygame

FORMS = Path(__file__).parent / "forms"


def run(*command):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)


def tiled_picture(file):
    root = ElementTree.parse(file).getroot()
    with tempfile.TemporaryDirectory() as scratch:
        detached, png = Path(scratch, "map.tmx"), Path(scratch, "map.png")
        # tmxrasterizer leaves out templated objects, and outlines the places.
        run("tiled", "--detach-templates", "--export-map", "tmx", file, detached)
        run("tmxrasterizer", "--hide-layer", "places", detached, png)
        drawn = pygame.image.load(png)
    size = [int(root.get(side)) * int(root.get(f"tile{side}")) for side in ("width", "height")]
    # It also grows the picture to hold every layer's offset.
    corner = [math.floor(min(0, *offsets(root, axis))) for axis in ("offsetx", "offsety")]
    return drawn.subsurface((-corner[0], -corner[1]), size)


def offsets(parent, axis, inherited=0):
    for layer in parent:
        offset = inherited + float(layer.get(axis, 0))
        yield from offsets(layer, axis, offset) if layer.tag == "group" else [offset]


if __name__ == "__main__":
    for form in sorted(FORMS.glob("*.tmx")):
        run("tiled", "--export-map", "tmx", form, form)
        pygame.image.save(tiled_picture(form), form.with_suffix(".png"))
