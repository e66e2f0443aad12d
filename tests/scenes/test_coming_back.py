"""The family on the title, the ladder's stars and help, and what the album says of each."""

from collections import Counter
from dataclasses import replace

import pytest

from game.audio.output import Effect
from game.catalog import MODES
from game.engine.history import Deeds, match_deeds
from game.engine.ladder import MOST_HELP, RUNGS, rung_of, stars_won, with_help
from game.engine.look import Look
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.people.person import Person
from game.props.kid import Kid, cut_outs
from game.scenes.album.talents import talents_of
from game.scenes.navigation.title import title_scene
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.scenes.title.family import BestScore, Rivalry, challenge_for
from game.storage.folder import Storage
from tools.couch import SPACE
from tools.drawn_photos import group_photo

TOT = Player("melba", name="Tot", person="a" * 16)


def on_the_title(couch, monkeypatch):
    seen = []
    monkeypatch.setattr(Kid, "draw", lambda kid, canvas: seen.append(kid.player))
    couch.picture()
    return [(player.name or player.kid, player.hat) for player in seen]


def test_the_title_crowns_the_last_champion_until_they_are_removed(couch, monkeypatch):
    assert on_the_title(couch, monkeypatch) == [(kid, "") for kid in KIDS]
    mum, dad = couch.move_in([Person("annie", "Mum", Look(), "crown"), Person("billy", "Dad")])
    deeds = {"annie": Deeds(Counter(cup=1)), "billy": Deeds(Counter(cup=1, cup_win=1))}
    couch.household.count("c" * 16, [mum.snapshot(), dad.snapshot()], deeds)
    couch.choose("album")
    couch.choose("back")
    couch.wait(1)
    assert on_the_title(couch, monkeypatch) == [("Mum", ""), ("Dad", "crown")]
    for item in ("album", dad.id, "remove", "yes", "back"):
        couch.choose(item)
    couch.wait(1)
    assert on_the_title(couch, monkeypatch) == [("Mum", "")] and not couch.household.champion


def test_the_champion_is_kept_but_the_first_picture_waits_for_no_face(couch, monkeypatch):
    couch.household.champion = (gran := Person(name="Gran", look=Look("grandparent"))).id
    couch.move_in([gran])
    couch.services.storage.close()
    assert Storage(couch.services.storage.folder).household.champion == gran.id
    couch.app.stack.clear()
    couch.app.stack.push(title_scene(couch.services))
    assert on_the_title(couch, monkeypatch) == []
    couch.wait(1)
    assert on_the_title(couch, monkeypatch) == [("Gran", "crown")]


def test_challenges_take_turns_and_never_show_the_youngest_behind():
    mum, dad = Person(name="Mum"), Person(name="Dad")
    tot = Person(name="Tot", youngest=True, bests={"rush": 4})
    mum.pied, dad.pied, tot.pied = {dad.id: 12, tot.id: 5}, {mum.id: 11}, {mum.id: 4}
    assert {challenge_for([mum, dad, tot], day) for day in range(9)} == {
        Rivalry((mum.snapshot(), dad.snapshot()), (12, 11)),
        BestScore(tot.snapshot(), "rush", 4),
    }


def test_everyone_who_has_played_has_a_true_title():
    teen = Person(counts={"match": 9, "win": 9, "hit": 40, "recall": 9})
    gran, tot = Person(counts={"match": 9, "recall": 9}), Person(counts={"match": 3, "hit": 2})
    talents = talents_of([teen, gran, tot, Person()])
    assert {person: talent.figure for person, talent in talents.items()} == {
        teen: 40,
        gran: 9,
        tot: 3,
    }


@pytest.mark.parametrize("place", range(len(RUNGS)))
def test_a_rung_is_known_with_any_help_and_with_the_familys_questions(place):
    rung = RUNGS[place]
    for steps in range(1, MOST_HELP + 1):
        setup = with_help(rung.setup_for(TOT, 1), MODES[rung.mode], steps)
        assert setup.players[0].options and setup == MODES[rung.mode].with_own_options(setup)
        assert rung_of(replace(setup, deal={"questions": ("Who?",)})) == place
    assert all(rival.bot is Level.EASY for rival in setup.players[1:])


def test_stars_follow_the_lead_and_help_costs_one():
    mode, seen = MODES["showdown"], set()
    for steps in (0, 1):
        for seed in range(16):
            match = play_out(mode, with_help(RUNGS[5].setup_for(TOT, seed), mode, steps))
            own, rivals = match.standing.scores
            if own > rivals:
                seen.add((steps, rivals, stars_won(match, mode)))
            else:
                assert match_deeds(match.record, MODES)["melba"].counts["rung_lost:5"] == 1
    assert seen - {(1, 1, 1)} == {(0, 0, 3), (0, 1, 2), (1, 0, 2)}


def test_an_unfinished_match_on_an_earlier_rung_still_counts():
    contest = Setup("contest", 1, (TOT, Player("greta", Level.HARD)), stage="garden")
    fight = Setup("fight", 1, (TOT, Player("kiki", Level.NORMAL)), stage="moon")
    chicken = Setup("chicken", 1, (Player("billy"), Player("melba", Level.EASY)), stage="garden")
    assert (rung_of(chicken), rung_of(contest), rung_of(fight)) == (2, 6, 7)


def open_ladder(couch, place, losses):
    counts = {f"rung:{below}": 1 for below in range(place)} | {f"rung_lost:{place}": losses}
    couch.set_table([replace(Person.like(TOT), key=0, counts=counts)])
    couch.settings.lessons_seen = list(MODES)
    couch.tap(SPACE)
    couch.choose("play")
    couch.reach(PickerScene)
    couch.choose("ladder")
    couch.wait(1)


def test_a_second_loss_brings_help_to_whoever_only_presses(couch):
    open_ladder(couch, place=5, losses=1)
    couch.tap(SPACE)
    assert not couch.presenter.match.setup.players[0].options
    couch.until(lambda: isinstance(couch.scene, PodiumScene))
    couch.choose("ladder")
    couch.wait(1)
    couch.tap(SPACE)
    assert list(couch.presenter.match.setup.players[0].options.values()) == [1]


@pytest.mark.parametrize(("item", "options"), [("", {}), ("help", {"head_start": 2})])
def test_a_table_game_has_help_only_if_it_is_chosen(couch, item, options):
    open_ladder(couch, place=1, losses=3)
    couch.choose(item) if item else couch.tap(SPACE)
    assert couch.presenter.match.setup.players[0].options == options


def test_without_fair_play_balloons_that_are_chosen_are_still_given(couch):
    couch.settings.fair_play = False
    open_ladder(couch, place=6, losses=3)
    assert couch.scene.menu.focus == "6"
    couch.choose("help")
    assert couch.presenter.match.setup.players[0].options == {"balloons": 2}


def test_a_photo_that_is_removed_leaves_the_title(couch, monkeypatch, tmp_path):
    couch.move_in([Person(name="Gran", look=Look(photo="f" * 16))])
    photos = []
    monkeypatch.setattr(Kid, "draw", lambda kid, canvas: photos.append(kid.figure.photo))
    group_photo().save(file := tmp_path / "gran.png")
    for files in ({"f" * 16: file}, {}):
        cut_outs.offer(files)
        couch.scene.enter()
        couch.picture()
    assert (photos[0].base.file, photos[1]) == (file, None)


def test_a_rung_that_is_won_after_continue_shows_its_stars(couch):
    mode = MODES["showdown"]
    setups = (mode.with_own_options(RUNGS[5].setup_for(TOT, seed)) for seed in range(16))
    match = next(m for m in (play_out(mode, setup) for setup in setups) if stars_won(m, mode))
    couch.set_table([replace(Person.like(TOT), key=0)])
    couch.services.storage.autosave(match.record, None)
    couch.app.stack.cut_to()
    couch.choose("continue")
    couch.reach(PodiumScene)
    played = []
    couch.services.audio.play = lambda effect, **_how: played.append(effect)
    couch.wait(4)
    assert played.count(Effect.DING) == stars_won(match, mode)
