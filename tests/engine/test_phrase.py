import copy

import pytest

from game.engine.phrase import Phrase
from game.system import language
from tools import translate


@pytest.fixture
def german():
    language.set_language("de")
    yield
    language.set_language("en")


def test_an_error_stays_english_and_is_translated_with_all_that_it_holds(german):
    error = ValueError(Phrase("The details are in {path}", path=ValueError(Phrase("Options"))))
    assert str(error) == "The details are in Options"
    expected = language._("The details are in {path}").format(path="Optionen")
    assert language.translated(error) == expected != str(error)


def test_text_from_a_file_is_neither_translated_nor_taken_for_a_template(german):
    for text in ("Options", "{path}"):
        phrase = copy.deepcopy(Phrase("The details are in {path}", path=text))
        assert language.translated(phrase).endswith(text)
    assert language.translated(ValueError("Options")) == "Options"


def test_the_translators_are_given_every_template(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text('Phrase("a {b}", b=Phrase("c {d}", d=", ".join("ef")))')
    monkeypatch.setattr(translate, "SOURCE", tmp_path)
    assert {message.id for message in translate.extract()} == {"", "a {b}", "c {d}"}
