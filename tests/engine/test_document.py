import codecs
import json

import pytest

from game.engine import document
from game.engine.document import FormatError, parse

TEXT = '{\r\n  "name": "Zoë"\r\n}\r\n'


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
        (b"", "utf-16-le"),
        (b"", "utf-32-be"),
    ],
)
def test_a_file_loads_however_an_editor_saved_it(mark, encoding):
    assert parse(mark + TEXT.encode(encoding)) == {"name": "Zoë"}


BAD = {
    "empty": [b"", b" \r\n", codecs.BOM_UTF8],
    "cut off": [b'{"a": [1,', b'{"a": "Zo\xc3', TEXT.encode("utf-16")[:-1]],
    "line 2, column 2": [b'{"a": 1\n "b": 2}'],
    "not valid": [bytes(64), "{“a”: 1}".encode()],
    "line 2 .* not UTF-8 text: save the file as UTF-8": [TEXT.encode("cp1252")],
    '"a" is given twice': [b'{"a": 1, "a": 1}'],
    "too many digits": [b"9" * 100_000],
    "nested too deeply": [b"[" * 17 + b"]" * 17, b"[" * 200_000, b'{"a":' * 200_000],
    "too many values": [b"[" + b"0," * document.MAX_VALUES + b"0]"],
    "too many keys": [json.dumps(dict.fromkeys(range(document.MAX_KEYS + 1))).encode()],
    "too large": [b"0" + b" " * document.MAX_BYTES],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_gets_one_line_with_the_cause(cause):
    for data in BAD[cause]:
        with pytest.raises(FormatError, match=cause) as caught:
            parse(data)
        assert str(caught.value).isprintable()


def test_brackets_inside_text_are_not_nesting():
    value = ["\\", "[" * 40, '"{' * 40, "\\"]
    for _level in range(document.MAX_DEPTH - 1):
        value = [value]
    assert parse(json.dumps(value).encode()) == value


def test_a_huge_file_is_not_read_whole(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(document.MAX_BYTES * 4)
    assert len(document.read_bytes(path)) == document.MAX_BYTES + 1


def test_what_is_dumped_parses_back():
    values = {"a\n": "b\n家", "none": [], "tall": [{"c": [1]}, {}]}
    assert parse(document.dump(values)) == values
