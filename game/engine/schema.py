"""From bytes to typed values: parse, migrate to the newest format, and check.

The schema is the stored dataclasses themselves. msgspec decides whether a value fits; the rest of
this file finds the place where it does not, and says so in words that a parent can follow.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from functools import cache, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, NoReturn, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

from game.engine.document import FormatError, Json, NewerFormatError, describe
from game.engine.phrase import Phrase

Migration = Callable[[Json], Json]  # the first of a file's list turns format 1 into format 2
Report = Callable[[FormatError], None]

_ALIKE = 0.75  # of two keys, for one to be a slip for the other


def refuse(fault: FormatError) -> NoReturn:
    raise fault


def fault_at(place: str, problem: str) -> FormatError:
    place = place or Phrase("the file")
    return FormatError(Phrase("{place} {problem}", place=place, problem=problem))


def migrate(value: object, migrations: Sequence[Migration], place: str = "") -> Json:
    """The format is looked at first, as nothing else in a newer file need make sense."""
    data: Json = check(value, Json, place)
    newest = len(migrations) + 1
    version = check(required(data, "format", place), int, inside(place, "format"))
    if version > newest:
        raise NewerFormatError(
            Phrase(
                "format {found} is from a newer release of Pie Face; this one reads format {n}",
                found=describe(version),
                n=newest,
            )
        )
    check(version, Annotated[int, msgspec.Meta(ge=1, le=newest)], inside(place, "format"))
    return reduce(lambda older, step: step(older), migrations[version - 1 :], data)


def check(value: object, kind: Any, place: str = "", report: Report = refuse) -> Any:
    """Raises FormatError. If `report` returns instead, a bad part is left out, if it can be."""
    for slip in _slips(value, kind, place):
        report(slip)
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        return msgspec.convert(_mended(value, kind, place, report), kind)


def fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def required(data: Json, key: str, place: str = "") -> object:
    if key not in data:
        raise fault_at(place, Phrase('lacks the key "{key}"', key=key))
    return data[key]


def inside(place: str, key: str | int) -> str:
    """Such as `players[1].kid`."""
    if isinstance(key, int):
        return f"{place}[{key}]"
    name = key if key.isidentifier() and len(key) < 40 else describe(key)
    return f"{place}.{name}" if place else name


def slip_for(key: str, known: Sequence[str]) -> str | None:
    return next(iter(get_close_matches(key.strip().lower(), known, 1, _ALIKE)), None)


def plain(value: Any, always: Container[str] = ()) -> Any:
    """Ready for JSON, without the fields that are at their defaults."""
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if not is_dataclass(value):
        return value
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(value)
    }
    items = {key: getattr(value, key) for key in defaults}
    return {
        key: plain(item) for key, item in items.items() if key in always or item != defaults[key]
    }


def _slips(value: object, kind: Any, place: str) -> Iterator[FormatError]:
    """An unknown key, such as a note, is ignored. A mistyped one would silently get the default."""
    if isinstance(value, dict) and (known := _fields_of(kind)):
        absent = [key for key in known if key not in value]
        for key in value:
            if key not in known and (meant := slip_for(key, absent)):
                problem = Phrase(
                    'has the unknown key {key}: did you mean "{meant}"?',
                    key=describe(key),
                    meant=meant,
                )
                yield fault_at(place, problem)
    has_depth = any(map(_holds_a_dataclass, _fields_of(kind).values() or get_args(kind)))
    if has_depth and not _wrong_length(value, kind):
        for key, part, part_kind in _parts(value, kind):
            yield from _slips(part, part_kind, inside(place, key))


def _mended(value: Any, kind: Any, place: str, report: Report) -> object:
    """`value` does not fit. Raises FormatError if leaving parts out cannot make it."""
    if problem := _wrong_length(value, kind):
        raise fault_at(place, problem)
    needed = _required_fields(kind)
    mended = {}
    for key, part, part_kind in _parts(value, kind):
        try:
            is_good = fits(part, part_kind)
            mended[key] = part if is_good else _mended(part, part_kind, inside(place, key), report)
        except FormatError as fault:
            (refuse if key in needed else report)(fault)
    whole = list(mended.values()) if isinstance(value, list) else mended
    if next(_parts(value, kind), None) and fits(whole, kind):
        return whole
    for key in needed if isinstance(value, dict) else ():
        required(value, key, place)
    expected = _expected(inspect.type_info(kind))
    raise fault_at(
        place, Phrase("must be {kind}, not {found}", kind=expected, found=describe(value))
    )


def _wrong_length(value: object, kind: Any) -> Phrase | None:
    if not (isinstance(value, list) and get_origin(_bare(kind)) in (list, tuple)):
        return None
    fewest, most = _lengths(kind)
    if most is None or fewest <= len(value) <= most:
        return None
    allowed = most if fewest == most else Phrase("{low} to {high}", low=fewest, high=most)
    return Phrase("must have {n} entries, not {found}", n=allowed, found=len(value))


def _parts(value: object, kind: Any) -> Iterator[tuple[Any, object, Any]]:
    """The keys, values and kinds of what is directly inside."""
    container, kinds = get_origin(_bare(kind)), get_args(_bare(kind))
    if isinstance(value, dict) and (known := _fields_of(kind)):
        yield from ((key, part, known[key]) for key, part in value.items() if key in known)
    elif isinstance(value, dict) and container in (dict, Mapping):
        yield from ((key, part, kinds[1]) for key, part in value.items())
    elif isinstance(value, list) and (container is list or kinds[-1:] == (...,)):
        yield from ((index, part, kinds[0]) for index, part in enumerate(value))


def _expected(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(extra={"expected": words}):
            return words  # type: ignore[no-any-return]
        case inspect.UnionType(types=kinds):
            named = (_expected(each) for each in kinds if each != inspect.NoneType())
            return reduce(lambda one, other: Phrase("{a} or {b}", a=one, b=other), named)
        case inspect.LiteralType(values=options):
            return Phrase("one of {options}", options=", ".join(map(str, options)))
        case inspect.EnumType(cls=options):
            return Phrase("one of {options}", options=", ".join(map(str, options)))
        case inspect.BoolType():
            return Phrase("true or false")
        case inspect.IntType(ge=None):
            return Phrase("a whole number")
        case inspect.IntType(ge=low, le=high):
            return Phrase("a whole number from {low} to {high}", low=low, high=high)
        case inspect.FloatType(ge=low, le=high):
            return Phrase("a number from {low:g} to {high:g}", low=low, high=high)
        case inspect.StrType():
            return Phrase("text in quotes")
        case inspect.TupleType(item_types=kinds):
            pair = ", ".join(map(_expected, kinds))
            return f"[{pair}]"
        case inspect.CollectionType():
            return Phrase("a list")
    return Phrase("an object in {{ }}")


@cache
def _lengths(kind: Any) -> tuple[int, int | None]:
    described: Any = inspect.type_info(_without_none(kind))
    return getattr(described, "min_length", None) or 0, getattr(described, "max_length", None)


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    bare = _bare(kind)
    return get_type_hints(bare, include_extras=True) if is_dataclass(bare) else {}


@cache
def _required_fields(kind: Any) -> list[str]:
    members = fields(_bare(kind)) if _fields_of(kind) else ()
    return [field.name for field in members if field.default is field.default_factory is MISSING]


@cache
def _holds_a_dataclass(kind: Any) -> bool:
    return is_dataclass(kind) or any(map(_holds_a_dataclass, get_args(kind)))


def _bare(kind: Any) -> Any:
    kind = _without_none(kind)
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _without_none(kind: Any) -> Any:
    is_optional = get_origin(kind) in (Union, UnionType) and get_args(kind)[1:] == (NoneType,)
    return get_args(kind)[0] if is_optional else kind
