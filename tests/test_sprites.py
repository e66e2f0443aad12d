"""The source and assets/art agree, even about sprites that no other test reaches."""

import ast
import fnmatch
from pathlib import Path

import pytest

import game
from game.graphics.art_files import FOLDER

BEGINNINGS = {"siege/sock", "toy/impact"}  # of names, for fetching


@pytest.fixture(scope="module")
def drawings():
    return {file.relative_to(FOLDER).with_suffix("").as_posix() for file in FOLDER.rglob("*.svg")}


@pytest.fixture(scope="module")
def strings():
    files = Path(game.__file__).parent.rglob("*.py")
    return {text for file in files for text in strings_in(ast.parse(file.read_bytes()))}


def strings_in(node):
    """An f-string comes with a * for each of its fields."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        children = [part for part in node.values if not isinstance(part, ast.Constant)]
    else:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from strings_in(child)


def test_every_sprite_that_the_source_names_is_drawn(strings, drawings):
    folders = {name.rpartition("/")[0] for name in drawings}
    sets = tuple(f"{folder}/" for folder in folders)
    named = {text.rstrip("/") for text in strings if text.startswith(sets)}
    known = drawings | folders
    assert named
    assert {name for name in named if not fnmatch.filter(known, name)} <= BEGINNINGS


def test_every_icon_is_named_in_the_source(strings, drawings):
    """Menus name an icon without its folder."""
    icons = fnmatch.filter(drawings, "icon/*")
    assert icons
    names = {
        icon: {icon, icon.removeprefix("icon/"), f"{Path(icon).parent.name}/*"} - {"icon/*"}
        for icon in icons
    }
    assert [icon for icon in icons if not names[icon] & strings] == []
