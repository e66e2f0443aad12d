"""The picture and the words for each award."""

from collections.abc import Mapping

from game.engine.awards import MOST, Award, Title
from game.engine.feats import GameTitle
from game.engine.mode import Mode
from game.system.language import _, ngettext

_ICONS = {
    Title.HERO: "icon/dive",
    Title.BRAVEST: "icon/flag",
    Title.BEST_MEMORY: "icon/eye",
    Title.LUCKIEST: "icon/dice",
    Title.SOCK_MAGNET: "icon/sock",
    Title.WISEST: "icon/odds",
    Title.FORTUNE_TELLER: "icon/star",
    Title.FASTEST_FINGERS: "icon/speed",
    Title.CREAMIEST: "icon/splat",
    Title.HUNGRIEST: "icon/crumbs",
    Title.BUSIEST: "icon/tap",
    Title.WINNER: "menu/rosette",
    Title.CHAMPION: "icon/crown",
    Title.PIE_FACE: "icon/splat",
    Title.GOOD_SPORT: "menu/rosette",
    Title.GUEST: "menu/rosette",
}


def award_for(feat: str, count: int, modes: Mapping[str, Mode]) -> Award:
    """That of whoever did most of it."""
    titles: dict[str, Title | GameTitle] = {counted: title for title, counted in MOST.items()}
    titles |= {title.feat: title for mode in modes.values() for title in mode.stats.award_titles}
    return Award(titles[feat], count)


def icon_of(award: Award) -> str:
    return award.title.icon if isinstance(award.title, GameTitle) else _ICONS[award.title]


def describe(award: Award) -> tuple[str, str]:
    """Its title, and the figure that makes it true."""
    n = award.figure
    if isinstance(award.title, GameTitle):
        return _(award.title.name), award.title.reason(n).format(n=n)
    splats = ngettext("{n} splat", "{n} splats", n)
    title, reason = {
        Title.HERO: (
            _("Hero"),
            ngettext("took {n} pie for a friend", "took {n} pies for friends", n),
        ),
        Title.BRAVEST: (_("Bravest"), ngettext("{n} daring turn", "{n} daring turns", n)),
        Title.BEST_MEMORY: (
            _("Best memory"),
            ngettext("{n} slice recalled", "{n} slices recalled", n),
        ),
        Title.LUCKIEST: (_("Luckiest"), ngettext("{n} narrow escape", "{n} narrow escapes", n)),
        Title.SOCK_MAGNET: (_("Sock magnet"), ngettext("{n} dirty sock", "{n} dirty socks", n)),
        Title.WISEST: (_("Wisest"), ngettext("{n} pie dodged", "{n} pies dodged", n)),
        Title.FORTUNE_TELLER: (
            _("Fortune teller"),
            ngettext("{n} right guess", "{n} right guesses", n),
        ),
        Title.FASTEST_FINGERS: (_("Fastest fingers"), ngettext("{n} push", "{n} pushes", n)),
        Title.CREAMIEST: (_("Creamiest"), splats),
        Title.HUNGRIEST: (_("Hungriest"), ngettext("{n} slice eaten", "{n} slices eaten", n)),
        Title.BUSIEST: (_("Busiest"), ngettext("{n} click", "{n} clicks", n)),
        Title.WINNER: (_("Challenger"), ngettext("{n} round won", "{n} rounds won", n)),
        Title.CHAMPION: (_("Champion"), _("won the Pie Cup")),
        Title.PIE_FACE: (_("Pie face"), splats),
        Title.GOOD_SPORT: (_("Good sport"), ngettext("{n} round played", "{n} rounds played", n)),
        Title.GUEST: (_("Welcome guest"), _("joined the party")),
    }[award.title]
    return title, reason.format(n=n)
