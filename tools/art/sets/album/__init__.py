"""The album's stickers and what they bring, a birthday's trimmings, and the maker's icons."""

from tools.art.sets.album import hats, icons, party, toppings


def draw_all() -> None:
    folders = {
        "people/hats": hats.HATS,
        "icon": icons.ICONS,
        "topping": toppings.TOPPINGS,
        "album": party.PIECES,
    }
    for folder, makers in folders.items():
        for make in makers:
            make().save(f"{folder}/{make.__name__}")
