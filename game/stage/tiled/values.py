"""Numbers, colours, classes and properties, read strictly."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import StageError, quoted

Properties = Mapping[str, str]
Values = Element | Properties

_NUMBER = re.compile(r"\s*[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\s*")
_COLOUR = re.compile(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})")


def number(
    values: Values,
    name: str,
    default: float | None = 0,
    low: float = -limits.COORDINATE,
    high: float = limits.COORDINATE,
) -> float:
    """With no default, the value must be there."""
    text = values.get(name)
    if text is None and default is not None:
        return default
    if text is None or not _NUMBER.fullmatch(text) or not low <= float(text) <= high:
        found = Phrase("missing") if text is None else quoted(text)
        raise StageError(
            Phrase(
                "{name} is {found}. Set it to a number from {low} to {high}.",
                name=name,
                found=found,
                low=low,
                high=high,
            )
        )
    return float(text)


def whole(
    values: Values, name: str, default: int | None = 0, low: int = 0, high: int = limits.COORDINATE
) -> int:
    value = number(values, name, default, low, high)
    if value != int(value):
        raise StageError(
            Phrase("{name} is {value:g}. Set it to a whole number.", name=name, value=value)
        )
    return int(value)


def switch(values: Values, name: str, default: bool = False) -> bool:
    return choice(values, name, ("1", "true", "0", "false"), str(int(default))) in ("1", "true")


def choice(values: Values, name: str, options: tuple[str, ...], default: str) -> str:
    text = (values.get(name) or "").strip().casefold() or default
    if text not in options:
        raise StageError(
            Phrase(
                "{name} is {found}. Set it to one of: {options}.",
                name=name,
                found=quoted(text),
                options=", ".join(options),
            )
        )
    return text


def colour(values: Values, name: str) -> tuple[int, int, int, int] | None:
    """Tiled writes #RRGGBB or #AARRGGBB; this gives red, green, blue and alpha."""
    text = values.get(name)
    if not text:
        return None
    found = _COLOUR.fullmatch(text.strip())
    if not found:
        raise StageError(
            Phrase(
                "{name} is {found}, which is no colour. Choose the colour again.",
                name=name,
                found=quoted(text),
            )
        )
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)


def class_of(element: Element) -> str:
    """Tiled 1.9 calls it `class`; versions before and after call it `type`."""
    return (element.get("class") or element.get("type") or "").strip().casefold()


def properties(element: Element) -> dict[str, str]:
    entries = element.findall("properties/property")
    if len(entries) > limits.PROPERTIES:
        raise StageError(
            Phrase("it has over {limit} custom properties. Remove some.", limit=limits.PROPERTIES)
        )
    return {
        entry.get("name", "").strip().casefold(): entry.get("value", entry.text or "")
        for entry in entries
    }
