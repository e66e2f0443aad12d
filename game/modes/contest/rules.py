"""The Pie-Eating Contest: find your three slices, and keep off the sock."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.engine.phrase import Phrase
from game.engine.rules import Event, Move, RuleError, Rules, Standing
from game.engine.setup import FLAVOURS, KIDS, Setup
from game.modes.contest.options import CRUMBS, OPTIONS, SNEAKY_SOCK
from game.modes.options import HEAD_START, ODDS

SOCK = "sock"
MOUTHFUL = 3
ORIGINAL_KIDS = KIDS[:4]


@dataclass(frozen=True)
class Revealed(Event):
    """Every pick begins with this. Eaten, PutBack or Socked follows."""

    seat: int
    slot: int
    flavour: str  # or SOCK


@dataclass(frozen=True)
class Eaten(Event):
    seat: int
    slot: int
    place: int  # in the mouth, from 0


@dataclass(frozen=True)
class PutBack(Event):
    slot: int


@dataclass(frozen=True)
class Socked(Event):
    """The sock goes back to `slots[0]`, and the lost slice, if there is one, to `slots[1]`.

    When they are `mixed`, the two slots are in ascending order and nobody saw which got which.
    """

    seat: int
    lost: str | None  # the flavour that left the mouth
    slots: tuple[int, ...]
    mixed: bool = False


@dataclass(frozen=True)
class ContestView:
    odds: bool
    sneaky_sock: bool
    kids: tuple[str, ...]  # all who sit behind the pie: the seats in order, then the unfed
    helped: tuple[bool, ...]  # by seat: who gets crumbs
    mouths: tuple[tuple[int, ...], ...]  # by seat: the slots that its slices came from, in order
    occupied: tuple[bool, ...]
    shown: tuple[str | None, ...]  # by slot: what a perfect memory knows to be there
    mixed: Socked | None = None  # the last mixing, until either of its slices is shown
    seat: int = 0  # whose turn it is
    turns: int = 0
    over: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.mouths))

    @property
    def crumbs(self) -> tuple[str | None, ...]:
        """The hint to draw on each slot now."""
        if self.helped[self.seat] and not self.over:
            return self.shown
        return (None,) * len(self.shown)

    def flavour(self, seat: int) -> str:
        return FLAVOURS[self.kids[seat]]

    def chance(self, slot: int, flavour: str) -> float:
        """The true chance that a slot holds this flavour, or SOCK, given all that was shown."""
        if not self.occupied[slot]:
            return 0.0
        if self.shown[slot]:
            return float(self.shown[slot] == flavour)
        pair = (SOCK, self.mixed.lost) if self.mixed else ()
        if self.mixed and slot in self.mixed.slots:
            return pair.count(flavour) / 2
        eaten = [self.flavour(seat) for seat, mouth in enumerate(self.mouths) for _ in mouth]
        placed = [*self.shown, *pair, *eaten]
        unplaced = _all_slices(self.kids).count(flavour) - placed.count(flavour)
        return unplaced / (self.shown.count(None) - len(eaten) - len(pair))

    def risk(self, slot: int) -> float:
        return self.chance(slot, SOCK)


@dataclass(frozen=True)
class ContestState:
    view: ContestView
    pie: tuple[str | None, ...]


Outcome = tuple[ContestState, tuple[Event, ...]]


class ContestRules(Rules[ContestState, ContestView]):
    options = OPTIONS
    deal_keys = ("pie",)
    takes_turns = True

    def start(self, setup: Setup, dice: Dice) -> ContestState:
        seated = tuple(player.kid for player in setup.players)
        unfed = tuple(kid for kid in ORIGINAL_KIDS if kid not in seated)
        kids = seated + unfed[: max(0, len(ORIGINAL_KIDS) - len(seated))]
        pie: list[str | None] = list(_deal_pie(setup, kids, dice))
        mouths = []
        for player in setup.players:
            own = [slot for slot, flavour in enumerate(pie) if flavour == FLAVOURS[player.kid]]
            # Not simply the first ones, which would tell where the others cannot be.
            mouth = dice.shuffled(own, "head start", player.kid)[: HEAD_START.of(player)]
            mouths.append(mouth)
            for slot in mouth:
                pie[slot] = None
        view = ContestView(
            odds=ODDS.of(setup.house),
            sneaky_sock=SNEAKY_SOCK.of(setup.house),
            kids=kids,
            helped=tuple(CRUMBS.of(player) for player in setup.players),
            mouths=tuple(mouths),
            occupied=tuple(flavour is not None for flavour in pie),
            shown=(None,) * len(pie),
        )
        return ContestState(view, tuple(pie))

    def view(self, state: ContestState) -> ContestView:
        return state.view

    def moves(self, view: ContestView, seat: int) -> tuple[Move, ...]:
        if seat != view.seat:
            return ()
        picks = _picks(seat, len(view.occupied))
        return tuple(pick for pick, full in zip(picks, view.occupied, strict=True) if full)

    def apply(self, state: ContestState, move: Move, dice: Dice) -> Outcome:
        view, seat, slot = state.view, move.seat, move.amount
        assert slot is not None
        flavour = state.pie[slot]
        assert flavour is not None
        pie, mouth = list(state.pie), view.mouths[seat]
        shown, mixed = list(view.shown), view.mixed
        if mixed and slot in mixed.slots:  # seeing one of the two tells what the other is
            for twin in mixed.slots:
                shown[twin] = pie[twin]
            mixed = None

        result: Event
        pie[slot] = shown[slot] = None
        if flavour == view.flavour(seat):
            result, mouth = Eaten(seat, slot, len(mouth)), (*mouth, slot)
        elif flavour != SOCK:
            result = PutBack(slot)
            pie[slot] = shown[slot] = flavour
        else:
            lost = view.flavour(seat) if mouth else None
            homes = (slot, *mouth[-1:])
            if view.sneaky_sock:
                empty = [place for place, held in enumerate(pie) if held is None]
                homes = dice.shuffled(empty, "sneaky sock", view.turns)[: len(homes)]
            if view.sneaky_sock and lost:
                mixed = Socked(seat, lost, tuple(sorted(homes)), mixed=True)
            for home, returned in zip(homes, (SOCK, lost), strict=False):
                pie[home], shown[home] = returned, None if mixed else returned
            result, mouth = mixed or Socked(seat, lost, homes), mouth[:-1]

        over = len(mouth) == MOUTHFUL
        view = replace(
            view,
            mouths=put(view.mouths, seat, mouth),
            occupied=tuple(map(bool, pie)),
            shown=tuple(shown),
            mixed=mixed,
            seat=seat if over else (seat + 1) % len(view.mouths),
            turns=view.turns + 1,
            over=over,
        )
        return ContestState(view, tuple(pie)), (Revealed(seat, slot, flavour), result)

    def standing(self, view: ContestView) -> Standing:
        return Standing.by_score(view.scores, view.turns, view.over)

    def disclose(self, state: ContestState) -> tuple[str | None, ...]:
        """What is left in each slot."""
        return state.pie


@cache
def _picks(seat: int, slots: int) -> tuple[Move, ...]:
    return tuple(Move(seat, "pick", slot) for slot in range(slots))


def _all_slices(kids: tuple[str, ...]) -> list[str]:
    return [FLAVOURS[kid] for kid in KIDS if kid in kids] * MOUTHFUL + [SOCK]


def _deal_pie(setup: Setup, kids: tuple[str, ...], dice: Dice) -> tuple[str, ...]:
    slices = _all_slices(kids)
    if "pie" not in setup.deal:
        return dice.shuffled(slices, "pie")
    pie = tuple(map(str, setup.deal["pie"]))
    if len(pie) != len(slices):
        raise RuleError(
            Phrase("the deal's pie needs {n} slices, not {found}", n=len(slices), found=len(pie))
        )
    for flavour in pie:
        if flavour not in slices:
            raise RuleError(Phrase("the deal's pie cannot hold {flavour!r}", flavour=flavour))
    for flavour, count in Counter(slices).items():
        if pie.count(flavour) != count:
            raise RuleError(
                Phrase(
                    "the deal's pie needs {n} of {flavour!r}, not {found}",
                    n=count,
                    flavour=flavour,
                    found=pie.count(flavour),
                )
            )
    return pie
