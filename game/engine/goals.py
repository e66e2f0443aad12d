"""A Cup's two goals, each of which is worth a lid in the final."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.cup_state import Cup
from game.engine.cup_terms import Aim
from game.engine.dice import Dice
from game.engine.mode import Mode
from game.engine.standings import earned_feats


@dataclass(frozen=True)
class Goal:
    icon: str  # a sprite
    label: str  # in English
    counts: Mapping[str, int]  # by kid, of those present

    @property
    def winners(self) -> tuple[str, ...]:
        """As it stands. While all are level, nobody."""
        fewest, most = min(self.counts.values()), max(self.counts.values())
        return tuple(kid for kid, count in self.counts.items() if count == most > fewest)


def goals(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Goal, ...]:
    """Counted over the rounds before the final."""
    feats = earned_feats(cup, modes, cup.length)
    return tuple(
        Goal(aim.icon, aim.label, {each.kid: feats[each.kid][aim.feat] for each in cup.present})
        for aim in drawn_aims(cup, modes)
    )


def drawn_aims(cup: Cup, modes: Mapping[str, Mode]) -> list[Aim]:
    """One that consoles and one that does not, by nothing that changes during the Cup."""
    terms = (mode.cup_terms for mode in modes.values())
    aims = [aim for each in terms if len(cup.players) <= each.most_players for aim in each.aims]
    dice = Dice(cup.seed, "goals")
    aims.sort(key=lambda aim: dice.fraction(aim.feat))
    return [aim for kind in (True, False) for aim in [a for a in aims if a.consoles is kind][:1]]
