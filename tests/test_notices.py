"""The notices against the table of parts. tests/builds holds that table against the builds."""

import re

from tools.ship import notices
from tools.ship.parts import MICROSOFTS, PARTS, PUBLIC_DOMAIN


def test_the_list_of_parts_is_up_to_date():
    assert notices.LIST.read_text("utf-8") == notices.listing(), "run python -m tools.ship.notices"


def test_every_part_has_the_text_of_its_licence():
    texts = "".join(file.read_text("utf-8") for file in notices.FOLDER.iterdir())
    headings = re.findall(r"^===== (.*) =====$", texts, re.MULTILINE)
    named = {name for heading in headings for name in re.split(", | and |: ", heading)}
    licensed = {part.name for part in PARTS if part.licence not in (PUBLIC_DOMAIN, MICROSOFTS)}
    assert licensed - named == set()


def test_a_new_library_or_another_version_of_an_lgpl_one_is_named():
    contents = {"sdl2": b"", "jxl": b"", "sndfile": b"libsndfile-9.0"}
    assert [line.split()[0] for line in notices.lacking(contents)] == ["jxl", "sndfile"]
