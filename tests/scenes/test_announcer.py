"""The announcer calls by a kid's name only someone who is that kid."""

import pytest

from game.engine.look import Look
from game.engine.setup import KIDS, Player, Setup
from game.scenes.match.absence import NUDGE_SECONDS
from game.scenes.match.play import PlayScene
from game.scenes.results.podium import PodiumScene
from game.ui.caption import Caption
from tools.games import ALL_LINES

DAD, FACE, MUM = (
    Player("billy", name="Dad"),
    Player("annie", look=Look("teen")),
    Player("jerry", name="Mum", look=Look("adult")),
)


@pytest.fixture
def told(couch, monkeypatch):
    """All that is said aloud, and every caption."""
    aloud, captions, say = [], [], Caption.say

    def watched(caption, *clips, **details):
        say(caption, *clips, **details)
        captions.append(caption.text)

    monkeypatch.setattr(Caption, "say", watched)
    monkeypatch.setattr(
        couch.services.audio, "say", lambda *clips: aloud.extend(map(ALL_LINES.get, clips))
    )
    return aloud, captions


def kids_in(lines):
    return {kid for kid in KIDS if any(kid.capitalize() in line for line in lines)}


@pytest.mark.long
@pytest.mark.parametrize(
    ("mode", "nameless"),
    [
        ("classic", {"It's your turn!", "We have a winner!"}),
        ("contest", {"It's your turn!", "We have a winner!"}),
        ("chain", {"You are out!", "We have a winner!"}),
        ("cannon", {"It's your turn!"}),
    ],
)
def test_nobody_is_miscalled_in_a_whole_match(couch, told, mode, nameless):
    aloud, captions = told
    couch.start(Setup(mode, 3, (DAD, FACE, MUM)))
    couch.reach(PodiumScene, lambda: (couch.tap(*couch.settings.keys[:3]), couch.wait(0.2)))
    couch.wait(1)
    assert not kids_in(aloud + captions)
    assert nameless <= set(aloud)
    assert any("Dad" in caption or "Mum" in caption for caption in captions)


@pytest.mark.parametrize(
    ("player", "said", "written"),
    [
        (DAD, "It's your turn!", "Your turn, Dad!"),
        (Player("billy", look=Look()), "It's your turn!", "It's your turn!"),
        (Player("billy"), "Your turn, Billy!", "Your turn, Billy!"),
        (Player("billy", name="Billy", look=Look()), "Your turn, Billy!", "Your turn, Billy!"),
    ],
)
def test_a_turn_and_its_nudge_name_only_the_kid_themselves(couch, told, player, said, written):
    aloud, captions = told
    presenter = couch.start(Setup("classic", 1, (player, MUM)))
    couch.until(lambda: presenter.flow.moves(0))
    couch.idle(NUDGE_SECONDS + 1)
    couch.at(PlayScene)
    assert [line for line in aloud if "turn" in line] == [said, said]
    assert any(caption.startswith(written) for caption in captions)
