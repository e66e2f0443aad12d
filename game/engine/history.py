"""What a finished match or Cup adds to the history of each who played."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.cup import Cup, champion, game_of
from game.engine.feats import Feat
from game.engine.ladder import rung_of, stars_won
from game.engine.match import Record
from game.engine.mode import Mode
from game.engine.setup import MAX_PLAYERS

# Counted besides the feats. Stored histories hold these names, and those that `count_name` makes.
CUP, CUP_WIN, FULL_TABLE, RUNG = "cup", "cup_win", "full_table", "rung"
RUNG_LOST = "rung_lost"


@dataclass(frozen=True)
class Deeds:
    counts: Counter[str] = field(default_factory=Counter)
    bests: Mapping[str, int] = field(default_factory=dict)  # scores by game, and stars by rung
    pied: Mapping[str, int] = field(default_factory=dict)  # by the victim's kid
    results: Mapping[str, int] = field(default_factory=dict)  # for Fair play, by game


def count_name(counted: str, where: str | int) -> str:
    """The name of a count for one game, stage or rung."""
    return f"{counted}:{where}"


def match_deeds(record: Record, modes: Mapping[str, Mode]) -> dict[str, Deeds]:
    """By kid."""
    setup, mode = record.setup, modes[record.setup.mode]
    match, game = record.played(mode.rules), game_of(setup, modes)
    pies, scores, rung = (
        Counter(mode.stats.pies_thrown(match)),
        mode.stats.final_scores(match),
        rung_of(setup),
    )
    stage = setup.stage.partition("/")[0]  # a family's own stages count as one
    deeds = {}
    for seat, (player, feats) in enumerate(zip(setup.players, mode.feats_of(record), strict=True)):
        counts = Counter({str(feat): count for feat, count in feats.items()})
        counts.update({count_name(feat, game): feats[feat] for feat in (Feat.MATCH, Feat.WIN)})
        counts.update(
            {count_name("stage", stage[:40]): 1, FULL_TABLE: len(setup.players) == MAX_PLAYERS}
        )
        bests = {game: max(0, scores[seat])}
        if rung is not None and seat == 0:
            if stars := stars_won(match, mode):
                counts[count_name(RUNG, rung)], bests[count_name(RUNG, rung)] = 1, stars
            counts[count_name(RUNG_LOST, rung)] = 1 - feats[Feat.WIN]
        pied = {victim.kid: pies[seat, at] for at, victim in enumerate(setup.players) if at != seat}
        deeds[player.kid] = Deeds(+counts, bests, +Counter(pied))
    return deeds


def cup_deeds(cup: Cup, modes: Mapping[str, Mode]) -> dict[str, Deeds]:
    """By kid. Its rounds are counted as matches."""
    winner = champion(cup, modes)
    return {
        player.kid: Deeds(+Counter({CUP: 1, CUP_WIN: int(player == winner)}))
        for player in cup.present
    }
