"""What a Cup's rounds are worth, and how its points become lids."""

from collections.abc import Collection, Mapping

from game.engine.rules import Standing

_FOR_EACH_BEATEN, _FOR_EACH_LEVEL = 2, 1
_FEWEST_LIDS, _MOST_LIDS = 2, 4  # before those for goals


def earned_places(standing: Standing, stood_in: Collection[int]) -> list[list[int]]:
    """The places without the seats that a bot stood in for."""
    places = ([seat for seat in place if seat not in stood_in] for place in standing.places)
    return [place for place in places if place]


def round_points(standing: Standing, stood_in: Collection[int]) -> list[int]:
    """By seat. Being level is worth half a win, so ties and teams give as much as any round.

    A seat that a bot stood in for gets nothing, and counts as beaten by all.
    """
    behind = len(standing.scores)
    points = [0] * behind
    for place in earned_places(standing, stood_in):
        behind -= len(place)
        for seat in place:
            points[seat] = _FOR_EACH_BEATEN * behind + _FOR_EACH_LEVEL * (len(place) - 1)
    return points


def lids_for(points: Mapping[str, int]) -> dict[str, int]:
    """By kid, in equal steps from the last to the leader. A step is one player beaten, or more."""
    fewest, steps = min(points.values()), _MOST_LIDS - _FEWEST_LIDS
    lead = max(max(points.values()) - fewest, steps * _FOR_EACH_BEATEN)
    return {kid: _FEWEST_LIDS + steps * (own - fewest) // lead for kid, own in points.items()}
