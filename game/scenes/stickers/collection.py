"""Every sticker. They follow from a person's counts, so none is stored, and no need may rise."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.catalog import MODES
from game.engine.cup import hosts_of
from game.engine.feats import Feat
from game.engine.history import CUP, CUP_WIN, FULL_TABLE, RUNG, count_name
from game.engine.ladder import RUNGS
from game.props.decor import CREAM, PAINT, TOPPING
from game.system.language import _, ngettext, translatable
from game.ui.honours import award_for, describe, icon_of

HAT = "hat"
Reward = tuple[str, str]  # a kind and a name

_WINS = 3
_PLAY, _WIN = translatable("Play {game}"), translatable("Win {game} {n} times")


@dataclass(frozen=True)
class Sticker:
    counted: str
    needed: int
    picture: str  # a sprite
    game: str = ""  # where to try for it
    reward: Reward | None = None
    task: str = ""  # in English; without one, the words of the feat's award

    def is_earned(self, counts: Mapping[str, int]) -> bool:
        return counts.get(self.counted, 0) >= self.needed

    @property
    def words(self) -> str:
        title = _(GAMES[self.game].title) if self.game else ""
        if self.counted in (CUP, CUP_WIN):
            played = ngettext("Play {n} Pie Cup", "Play {n} Pie Cups", self.needed)
            won = ngettext("Win {n} Pie Cup", "Win {n} Pie Cups", self.needed)
            return (played if self.counted == CUP else won).format(n=self.needed)
        if self.task:
            return _(self.task).format(game=title, n=self.needed)
        reason = describe(award_for(self.counted, self.needed, MODES))[1]
        return f"{title}: {reason}" if title else reason


def _feat(feat: str, needed: int, game: str = "", reward: Reward | None = None) -> Sticker:
    return Sticker(feat, needed, icon_of(award_for(feat, needed, MODES)), game, reward)


GAMES = {
    game: next(mode for mode in (host, *host.variants) if mode.id == game)
    for game, host in hosts_of(MODES).items()
}
STICKERS = (
    _feat(Feat.SPLAT, 1, reward=(HAT, "propeller")),
    Sticker(CUP, 1, "menu/trophy", reward=(CREAM, "strawberry")),
    *(Sticker(count_name(Feat.MATCH, game), 1, f"game/{game}", game, task=_PLAY) for game in GAMES),
    Sticker(
        count_name("stage", "moon"),
        1,
        "fight/badge_moon",
        "",
        (TOPPING, "star"),
        translatable("Play on the moon"),
    ),
    _feat(Feat.SOCK, 1, "contest", (TOPPING, "duck")),
    _feat(Feat.CLICK, 50, "classic", (PAINT, "pink")),
    _feat(Feat.SLICE, 12, "contest", (TOPPING, "doughnut")),
    _feat(Feat.SPLAT, 30, reward=(HAT, "bunny")),
    _feat(Feat.PRESS, 500, "showdown", (PAINT, "green")),
    _feat(Feat.ESCAPE, 25, "chain", (HAT, "flowers")),
    _feat(Feat.DARE, 5, "classic", (HAT, "pirate")),
    _feat(Feat.CAUTION, 3, "classic"),
    _feat(Feat.DIVE, 1, "classic", (TOPPING, "heart")),
    _feat("sprinkle", 30, "classic", (CREAM, "lemon")),
    _feat(Feat.RECALL, 12, "contest", (HAT, "wizard")),
    _feat("quiet_pick", 20, "together"),
    _feat(Feat.GUESS, 3, "chain"),
    _feat("hit", 10, "fight", (CREAM, "mint")),
    _feat("treat", 10, "fight"),
    _feat("near_miss", 10, "fight"),
    _feat("hat_second", 120, "fight", (HAT, "chef")),
    _feat("first_out", 5, "chicken"),
    _feat("last_out", 10, "chicken", (PAINT, "purple")),
    _feat("just_in_time", 5, "chicken"),
    _feat("block", 15, "cannon"),
    _feat("bluff", 25, "cannon", (CREAM, "blueberry")),
    *(_feat(f"{family}_cherry", 10, "rush") for family in ("quick", "steady", "sharp", "sly")),
    *(Sticker(count_name(Feat.WIN, game), _WINS, "icon/crown", game, task=_WIN) for game in GAMES),
    Sticker(CUP_WIN, 1, "menu/medal_1", reward=(HAT, "top")),
    Sticker(FULL_TABLE, 1, "icon/free_for_all", task=translatable("Play at a table of eight")),
    Sticker(
        count_name("stage", "own"),
        1,
        "icon/picture",
        task=translatable("Play on a stage of your own"),
    ),
    Sticker(
        count_name(RUNG, 0),
        1,
        "icon/ladder",
        task=translatable("Climb the first rung of the ladder"),
    ),
    Sticker(
        count_name(RUNG, 4),
        1,
        "icon/ladder",
        "",
        (PAINT, "night"),
        translatable("Climb half of the ladder"),
    ),
    Sticker(
        count_name(RUNG, len(RUNGS) - 1),
        1,
        "siege/king_0",
        "",
        (HAT, "viking"),
        translatable("Beat the Sock King"),
    ),
    Sticker(CUP, 10, "menu/trophy", reward=(TOPPING, "candle")),
    _feat("hit", 150, "fight"),
    _feat(Feat.SPLAT, 250),
    _feat(Feat.CLICK, 500, "classic", (PAINT, "gold")),
    Sticker(CUP_WIN, 5, "menu/medal_1", reward=(HAT, "crown")),
)


def earned(counts: Mapping[str, int]) -> list[Sticker]:
    return [sticker for sticker in STICKERS if sticker.is_earned(counts)]


def rewards(kind: str, counts: Mapping[str, int]) -> list[str]:
    return [s.reward[1] for s in earned(counts) if s.reward and s.reward[0] == kind]
