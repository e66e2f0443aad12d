"""JSON text: parsed within limits, and laid out so that a person can read it."""

import json
import unicodedata
from pathlib import Path
from typing import Any

from game.engine.phrase import Phrase

MAX_BYTES = 8 * 2**20
MAX_VALUES = 1_000_000
MAX_DEPTH = 16
MAX_KEYS = 1000

_LONGEST_QUOTE = 40
_COMMON_CAUSES = (  # as Python's JSON reader and the system word them
    Phrase("expecting value"),
    Phrase("expecting ',' delimiter"),
    Phrase("expecting ':' delimiter"),
    Phrase("expecting property name enclosed in double quotes"),
    Phrase("illegal trailing comma before end of object"),
    Phrase("illegal trailing comma before end of array"),
    Phrase("extra data"),
    Phrase("invalid control character"),
    Phrase("invalid \\escape"),
    Phrase("No such file or directory"),
    Phrase("Permission denied"),
    Phrase("Is a directory"),
    Phrase("Input/output error"),
)

Json = dict[str, Any]


class FormatError(ValueError):
    """A file that cannot be used. The message is one line that names the place and the cause."""


class NewerFormatError(FormatError):
    """A file that a later release wrote."""


def read_bytes(path: Path) -> bytes:
    """Reads just enough for `parse` to see that a file is too big, however big it is."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def unreadable(error: OSError) -> FormatError:
    return FormatError(Phrase("cannot be read: {cause}", cause=_translatable(str(error.strerror))))


def parse(data: bytes) -> object:
    """A key whose value is null is left out, and so gets its default."""
    if len(data) > MAX_BYTES:
        raise FormatError(
            Phrase("the file is too large: the limit is {n} MB", n=MAX_BYTES // 2**20)
        )
    if sum(map(data.count, b",[{")) > MAX_VALUES:
        raise FormatError(Phrase("the file holds too many values: the limit is {n}", n=MAX_VALUES))
    too_deep = FormatError(
        Phrase("the file is nested too deeply: the limit is {n} levels", n=MAX_DEPTH)
    )
    try:
        value = json.loads(data, object_pairs_hook=_object)
    except FormatError:
        raise
    except json.JSONDecodeError as error:
        raise FormatError(_explain(error)) from None
    except UnicodeDecodeError as error:
        cause = Phrase(
            "line {line} is cut off, or is not {code} text: save the file as UTF-8",
            line=error.object.count(b"\n", 0, error.start) + 1,
            code=error.encoding.upper(),
        )
        raise FormatError(cause) from None
    except ValueError:
        raise FormatError(Phrase("a number has too many digits")) from None
    except RecursionError:
        raise too_deep from None
    if _is_too_deep(value):
        raise too_deep
    return value


def inline(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")


def block(opening: bytes, lines: list[bytes], closing: bytes) -> bytes:
    """A list or an object with one entry a line."""
    if not lines:
        return opening + closing
    return b"%b\n  %b\n%b" % (opening, b",\n".join(lines).replace(b"\n", b"\n  "), closing)


def entries(values: Json) -> list[bytes]:
    """One line a key, and one for each object in a list."""
    lines = []
    for key, value in values.items():
        tall = isinstance(value, list) and any(isinstance(item, dict) for item in value)
        text = block(b"[", list(map(inline, value)), b"]") if tall else inline(value)
        lines.append(inline(key) + b": " + text)
    return lines


def dump(values: Json) -> bytes:
    return block(b"{", entries(values), b"}\n")


def describe(value: object) -> str:
    """A value from a file, short and safe enough for a one-line message."""
    text = json.dumps(value, ensure_ascii=False)
    if not text.isprintable():
        text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def _object(pairs: list[tuple[str, Any]]) -> Json:
    if len(pairs) > MAX_KEYS:
        raise FormatError(Phrase("an object has too many keys: the limit is {n}", n=MAX_KEYS))
    values = {}
    for key, value in pairs:
        if key in values:
            raise FormatError(Phrase("the key {key} is given twice", key=describe(key)))
        values[key] = value
    if isinstance(name := values.get("name"), str):  # an editor may split accents from letters
        values["name"] = min(unicodedata.normalize("NFC", name), name, key=len)
    return {key: value for key, value in values.items() if value is not None}


def _explain(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return Phrase("the file is empty")
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated string"):
        return Phrase("not valid JSON: the file is cut off at line {line}", line=error.lineno)
    cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return Phrase(
        "not valid JSON at line {line}, column {column}: {cause} (found {found})",
        line=error.lineno,
        column=error.colno,
        cause=_translatable(cause),
        found=describe(error.doc[error.pos]),
    )


def _translatable(cause: str) -> str:
    return next((phrase for phrase in _COMMON_CAUSES if phrase == cause), cause)


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [[value]]
    for _depth in range(MAX_DEPTH + 1):
        contents = (each.values() if type(each) is dict else each for each in level)
        level = [item for items in contents for item in items if type(item) in (list, dict)]
    return bool(level)
