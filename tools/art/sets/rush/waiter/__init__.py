"""Balance!: the deck of a liner, its pies, and the wind and the gull that trouble them."""

from game.modes.rush.games.waiter.rules import TOPPLES, Deck
from game.modes.rush.games.waiter.stack import FILLINGS, PIE_WIDTH, REACH
from game.modes.rush.short_game import Terms
from tools.art.sets.rush.waiter import deck, nuisances, props


def draw_all() -> None:
    deck.deck().save("rush/waiter/set")
    for make in (*props.PROPS, *nuisances.POSES):
        make().save(f"rush/waiter/{make.__name__}")
    for filling in FILLINGS:
        props.pie(filling).save(f"rush/waiter/worn_pie_{filling}")
    helped = Deck(Terms(1, (0, 1, 2, 3)), ())
    for balloons in helped.terms.players:
        width = PIE_WIDTH + 2 * REACH * helped.upright_within(balloons) / TOPPLES
        props.shaft(width).save(f"rush/waiter/edge_shaft_{balloons}")
    props.icon().save("icon/rush/waiter")
