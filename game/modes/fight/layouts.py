"""The layout that a new match is given: its figures, its arenas and its waves of Socks."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.match import Match
from game.engine.options import FINAL
from game.engine.setup import Setup
from game.modes.fight.options import format_of
from game.modes.fight.play import layout
from game.modes.fight.play.state import Arena, FightView, Format, Treat, Tuning
from game.modes.fight.play.waves import is_saved
from game.modes.fight.sieges import SIEGES, siege_in

_SIZES = (100, 110, 110, 120, 130, 130, 140, 140)  # of the floor, for one player to eight
_LARGEST_SIEGE = 130
_FINAL_ARENAS = "kitchen", "fair", "canteen", "garden"  # their floors put nobody out

_RIVALS = Tuning(
    reload=33,
    stick_reload=52,
    balloon_reload=15,
    balloon_slowing=0,  # a slower arrow costs more throws than it saves misses
    recoil=60,
    slope=60,
    curve=8,
    follow=21,
    lead=100,
    checks=3,
    treat_kinds=len(Treat),
    drop_every=180,
    keeps=1,
)
_FRIENDS = _RIVALS._replace(reload=26, stick_reload=34, recoil=45, keeps=0, drop_every=300)
_TUNINGS = {
    Format.FREE_FOR_ALL: _RIVALS,
    Format.KNOCKOUT: _RIVALS._replace(drop_every=105),
    Format.TEAMS: _RIVALS._replace(passing=1),
    Format.SOCKS: _FRIENDS._replace(passing=1, votes=1),
    Format.PRACTICE: _FRIENDS,
}


def lay_out(setup: Setup, floor_of: Callable[[str], Floor]) -> Setup:
    is_final = FINAL.of(setup.house)
    if is_final and setup.stage not in _FINAL_ARENAS:
        setup = replace(setup, stage=Dice(setup.seed, "layout").choice(_FINAL_ARENAS))
    form, stages = format_of(setup), [setup.stage]
    tuning = _TUNINGS[form]._replace(size=_SIZES[len(setup.players) - 1])
    if form is Format.KNOCKOUT and not is_final:
        others = [stage for stage in SIEGES if stage != setup.stage]
        stages += Dice(setup.seed, "layout").shuffled(others)[: layout.MOST_ARENAS - 1]
    arenas = [Arena(stage, floor_of(stage)) for stage in stages]
    if form is not Format.SOCKS:
        return replace(setup, layout=layout.written(arenas, tuning))
    pace, waves = siege_in(setup.stage)
    tuning = tuning._replace(size=min(tuning.size, _LARGEST_SIEGE), pace=pace)
    return replace(setup, layout=layout.written(arenas, tuning, waves))


def second_try(match: Match[FightView]) -> Setup | None:
    """After the cake was lost: the same siege from that wave on, with the treats chosen so far."""
    view, terms = match.view, match.view.terms
    if not view.siege or is_saved(view):
        return None
    tuning = terms.tuning._replace(first_wave=view.siege.wave)
    rows = layout.written(terms.arenas, tuning, terms.waves, view.pitchers[0].kept)
    return replace(match.setup, layout=rows, first_id="")
