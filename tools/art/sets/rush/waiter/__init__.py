"""Balance!: the deck of a liner, its pies, and the wind and the gull that trouble them."""

from tools.art.sets.rush.waiter import deck, nuisances, props


def draw_all() -> None:
    deck.deck().save("rush/waiter/set")
    for make in (*props.PROPS, *nuisances.POSES):
        make().save(f"rush/waiter/{make.__name__}")
    props.edge_top_pie().save("rush/waiter/worn_pie")
    props.icon().save("icon/rush/waiter")
