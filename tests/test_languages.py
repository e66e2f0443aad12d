"""The translations are whole and current, and the game picks the right one."""

import ast
from string import Formatter

import pygame
import pytest

from game.engine.setup import KIDS, Player
from game.graphics.scripts import can_write
from game.system import language
from game.ui.caption import Caption
from tools.games import ALL_LINES
from tools.translate import (
    SOURCE,
    TRANSLATED,
    compiled,
    extract,
    forms,
    load,
    po_file,
    untranslated,
)

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
HINT = "run `python -m tools.translate`"


@pytest.fixture(scope="module")
def texts():
    return {message.id for message in extract()}


@pytest.fixture(params=TRANSLATED)
def code(request):
    language.set_language(request.param)
    yield request.param
    language.set_language("en")


@pytest.fixture
def system(monkeypatch):
    """Sets the variables, and the languages that SDL finds on Windows and macOS."""

    def system(preferred=(), **variables):
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))
        locales = [{"language": code, "country": None} for code in preferred]
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)

    return system


def fields(text):
    return {name for _words, name, _format, _conversion in Formatter().parse(text) if name}


def test_every_text_is_translated_and_compiled(code, texts):
    catalog = load(code)
    assert {message.id for message in catalog} ^ texts == set(), HINT
    assert untranslated(catalog) == []
    assert po_file(code).with_suffix(".mo").read_bytes() == compiled(catalog), HINT


def test_translations_keep_their_fields_and_use_letters_that_the_font_has(code):
    for message in filter(lambda message: message.id, load(code)):
        for text in forms(message.string):
            assert fields(text) == fields(forms(message.id)[0]), text
            assert all(map(can_write, text.replace("\N{NO-BREAK SPACE}", " "))), text


def test_captions_use_a_players_own_name(code):
    for kid in KIDS:
        for clip in (clip for clip in ALL_LINES if clip.endswith(f"_{kid}")):
            words = Caption(None, ALL_LINES).written([clip], [Player(kid, name="Zoë")])
            assert "Zoë" in words and kid not in words.lower()


@pytest.mark.parametrize(
    ("code", "words"),
    [("es", "clics clic clics"), ("fr", "clic clic clics"), ("de", "Klicks Klick Klicks")],
    indirect=["code"],
)
def test_plurals_and_decimals_follow_the_language(code, words):
    counted = [language.ngettext("{n} click", "{n} clicks", n) for n in range(3)]
    assert counted == [f"{{n}} {word}" for word in words.split()]
    assert (language.decimal(1.5), language.decimal(2.0)) == ("1,5", "2")


def test_nothing_is_translated_on_import():
    """It would stay in the language that the game was started in."""

    def early_calls(node):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
            yield node.lineno
        deferred = isinstance(node, ast.FunctionDef | ast.Lambda)
        for child in [node.args] if deferred else ast.iter_child_nodes(node):
            yield from early_calls(child)

    sources = {file: ast.parse(file.read_bytes()) for file in SOURCE.rglob("*.py")}
    assert [(file, line) for file, tree in sources.items() for line in early_calls(tree)] == []


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "C"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "POSIX"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "esu_US"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "de"),
        ({"LANG": "fr_FR", "LC_ALL": "C.UTF-8", "LC_MESSAGES": "POSIX"}, "fr"),
        ({"LANG": "en_GB", "LC_MESSAGES": "fr_CA@euro"}, "fr"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es:en"}, "es"),
        ({"preferred": ["nl", "fr", "de"]}, "fr"),
        ({}, "en"),
    ],
)
def test_the_systems_language_is_followed(system, setting, expected):
    system(**setting)
    assert language.of_system() == expected


def test_the_game_follows_the_system_until_a_language_is_chosen(couch, system):
    def choose_language(arrow):
        for item in ("options", arrow, "done"):
            couch.choose(item)
        return couch.scene.menu.items["play"].label, couch.services.audio.announcer

    system(LANG="fr_FR.UTF-8")
    assert couch.settings.language == "en"
    assert choose_language("language back") == ("Jouer", False)
    assert couch.settings.language is None
    assert choose_language("language back") == ("Spielen", False)
    choose_language("language")
    assert choose_language("language") == ("Play", True)
