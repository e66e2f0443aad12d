"""Reads and writes what a record's layout holds beside its floor."""

from collections.abc import Sequence

from game.engine import floor
from game.engine.floor import Floor, Layout
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import LayoutRow, Setup
from game.modes.fight.play.state import MOST_KEPT, Arena, Breed, Format, Treat, Tuning, Wave

TUNING, WAVES, TREATS, ARENAS = "tuning", "waves", "treats", "arenas"
LAYOUT_KEYS = (*floor.LAYOUT_KEYS, TUNING, WAVES, TREATS, ARENAS)
MOST_WAVES = 9
MOST_ARENAS = 9  # no knock-out has more rounds
KEEPABLE = tuple(treat for treat in Treat if treat is not Treat.LID)

_STAGE = "stage"  # starts the rows of each later arena
_TOGETHER = Tuning(reload=30, stick_reload=30)
_UNTUNED = {
    Format.SOCKS: _TOGETHER,
    Format.PRACTICE: _TOGETHER,
    Format.KNOCKOUT: Tuning(checks=3, treat_kinds=len(Treat), drop_every=105, keeps=1),
}
_SWITCH, _TICKS, _PER_CENT = range(2), range(10, 301), range(101)
_ALLOWED = {
    "size": range(100, 151, 10),
    "reload": _TICKS,
    "stick_reload": _TICKS,
    "balloon_reload": range(26),
    "balloon_slowing": range(26),
    "recoil": _PER_CENT,
    "slope": range(201),
    "curve": range(19),
    "follow": range(61),
    "lead": _PER_CENT,
    "checks": range(1, 5),
    "treat_kinds": range(1, len(Treat) + 1),
    "drop_every": range(61, 3001),
    "keeps": _SWITCH,
    "passing": _SWITCH,
    "pace": range(50, 301),
    "first_wave": range(1, MOST_WAVES + 1),
    "votes": _SWITCH,
}
_P, _Q, _T = Breed.PLAIN, Breed.QUICK, Breed.TOUGH
_PLAIN_WAVES = (
    Wave(90, (_P, _P, _P)),
    Wave(66, (_P, _P, _P, _P, _P)),
    Wave(57, (_P, _Q, _P, _Q, _P)),
    Wave(54, (_T, _P, _P, _T, _P)),
    Wave(48, (_Q, _Q, _T, _Q, _P, _Q)),
    Wave(45, (_T, _T, _Q, _P, _T, _Q, _Q)),
    Wave(105, (Breed.KING, _Q, _P, _Q, _P)),
)


def read_tuning(layout: Layout, form: Format) -> Tuning:
    changes = {}
    for number, row in enumerate(layout.get(TUNING, ()), 1):
        name = _word(row[0], tuple(_ALLOWED), TUNING, number)
        changes[name] = _number(row[1] if len(row) == 2 else "", _ALLOWED[name], TUNING, number)
    return _UNTUNED.get(form, Tuning())._replace(**changes)


def read_waves(layout: Layout) -> tuple[Wave, ...]:
    comers = [breed for breed in Breed if breed is not Breed.TARGET]
    waves = []
    for number, (gap, *names) in enumerate(_rows(layout, WAVES, MOST_WAVES), 1):
        breeds = (Breed(_word(name, comers, WAVES, number)) for name in names or [""])
        waves.append(Wave(_number(gap, _TICKS, WAVES, number), tuple(breeds)))
    return tuple(waves) or _PLAIN_WAVES


def read_treats(layout: Layout) -> tuple[Treat, ...]:
    """Those that everyone starts with."""
    rows = enumerate(_rows(layout, TREATS, MOST_KEPT), 1)
    return tuple(Treat(_word(row[0], KEEPABLE, TREATS, number)) for number, row in rows)


def read_arenas(setup: Setup) -> tuple[Arena, ...]:
    later: list[tuple[str, dict[str, tuple[LayoutRow, ...]]]] = []
    for number, (first, *rest) in enumerate(setup.layout.get(ARENAS, ()), 1):
        key = _word(first, (_STAGE, *floor.LAYOUT_KEYS) if later else (_STAGE,), ARENAS, number)
        if key == _STAGE:
            later.append(("".join(map(str, rest)), {}))
        else:
            rows = later[-1][1]
            rows[key] = (*rows.get(key, ()), tuple(rest))
    if len(later) >= MOST_ARENAS:
        raise _too_many(ARENAS, MOST_ARENAS - 1)
    places = (setup.stage, setup.layout), *later
    return tuple(Arena(stage, Floor.from_layout(rows)) for stage, rows in places)


def written(
    arenas: Sequence[Arena],
    tuning: Tuning,
    waves: Sequence[Wave] = (),
    treats: Sequence[Treat] = (),
) -> Layout:
    first, *later = arenas
    rows: dict[str, list[LayoutRow]] = {
        TUNING: list(tuning._asdict().items()),
        WAVES: [(gap, *map(str, breeds)) for gap, breeds in waves],
        TREATS: [(str(treat),) for treat in treats],
        ARENAS: [],
    }
    for stage, its_floor in later:
        rows[ARENAS].append((_STAGE, stage))
        rows[ARENAS] += [(key, *row) for key, own in its_floor.as_layout().items() for row in own]
    return {**first.floor.as_layout(), **{key: tuple(own) for key, own in rows.items() if own}}


def _rows(layout: Layout, key: str, most: int) -> tuple[LayoutRow, ...]:
    if len(rows := layout.get(key, ())) > most:
        raise _too_many(key, most)
    return rows


def _too_many(key: str, most: int) -> RuleError:
    return RuleError(Phrase("the layout has over {limit} {key}", limit=most, key=key))


def _word(found: int | str, words: Sequence[str], key: str, row: int) -> str:
    if found not in words:
        fault = Phrase("{found!r} is not one of {options}", found=found, options=", ".join(words))
        raise floor.refusal(key, row, fault)
    return str(found)


def _number(found: int | str, allowed: range, key: str, row: int) -> int:
    if type(found) is not int or found not in allowed:
        fault = Phrase(
            "it needs one number from {low} to {high}, in steps of {step}",
            low=allowed[0],
            high=allowed[-1],
            step=allowed.step,
        )
        raise floor.refusal(key, row, fault)
    return found
