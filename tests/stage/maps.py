"""Small maps for the tests, written as Tiled writes them."""

import shutil
from pathlib import Path

import pygame

from game.stage.plan import read_plan
from game.stage.scenery import whole_picture
from tools.canvases import canvas_on

FORMS = Path(__file__).parent / "forms"
PNG = (FORMS / "art" / "sheet.png").read_bytes()
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)

# Tiles 1, 2 and 3 are red, green and blue squares.
COLOURS = (
    '<tileset firstgid="1" name="colours" tilewidth="10" tileheight="10" {}>'
    '<image source="colours.png"/>{}</tileset>'
)
KIDS = '<object type="kids" x="100" y="100" width="1600" height="500"/>'


class Maps:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        sheet = pygame.Surface((30, 10))
        for index, colour in enumerate((RED, GREEN, BLUE)):
            sheet.fill(colour, (10 * index, 0, 10, 10))
        pygame.image.save(sheet, folder / "colours.png")

    def write(self, body="", name="party.tmx", **attributes):
        """1920x1080 unless told otherwise."""
        usual = {"width": 192, "height": 108, "tilewidth": 10, "tileheight": 10}
        text = " ".join(f'{key}="{value}"' for key, value in (usual | attributes).items())
        file = self.folder / name
        file.write_text(f"<map {text}>{body}</map>", encoding="utf-8")
        return file

    def plan(self, body="", **attributes):
        return read_plan(self.write(body, **attributes))

    def picture(self, body="", **attributes):
        return whole_picture(self.plan(body, **attributes))

    def form(self, name):
        shutil.copytree(FORMS, self.folder, dirs_exist_ok=True, ignore=_other_forms)
        return Path(shutil.copy(FORMS / f"{name}.tmx", self.folder))


def _other_forms(folder, names):
    return [name for name in names if Path(folder) == FORMS and "." in name]


def own_ids(stages):
    stages.refresh()
    return [name for name in stages.ids if name.startswith("own/")]


def colours(tiles="", attributes=""):
    return COLOURS.format(attributes, tiles)


def objects(*items, attributes=""):
    return f'<objectgroup name="things" {attributes}>{"".join(items)}</objectgroup>'


def cells(data, encoding='encoding="csv"', width=2, height=1):
    size = f'width="{width}" height="{height}"'
    return f'<layer name="floor" {size}><data {encoding}>{data}</data></layer>'


def properties(**values):
    entries = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{entries}</properties>"


def screen(scale=0.25):
    return canvas_on(pygame.Surface((round(1920 * scale), round(1080 * scale)), 0, 32), scale)


def differences(first, second):
    """For each pixel, how far apart the two pictures are in their worst channel."""
    assert first.size == second.size
    pairs = zip(*(pygame.image.tobytes(one, "RGBA") for one in (first, second)), strict=True)
    gaps = [abs(a - b) for a, b in pairs]
    return list(map(max, gaps[0::4], gaps[1::4], gaps[2::4], gaps[3::4]))


def taken_in(stages, file):
    return stages.add(stages.copy_in(file))
