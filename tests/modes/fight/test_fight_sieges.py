"""The newer Socks, the choice of a treat, and a second try."""

from game.catalog import MODES, replay
from game.engine.match import Record
from game.engine.record import dump_record, parse_record
from game.engine.setup import Level, Player
from game.engine.simulate import play_out
from game.modes.fight.layouts import lay_out, second_try
from game.modes.fight.play import events, socks, voting
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import Breed, Flight, Siege, Sock
from tests.modes.fight.bouts import Bout, fight
from tools.fight_balance import floor_of

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)


def facing(breed, kid, at=(300, 320), came=0):
    bout = Bout(kid, sides="socks", recoil=0).change(siege=Siege(1, 10**6, 0, 5))
    sock = Sock(at[0] * UNIT, at[1] * UNIT, breed, socks.full_strength(breed, 1), 1, came=came)
    return bout.change(socks=(sock,))


def hits(bout):
    return len(bout.seen(events.SockPied))


def test_pies_pass_under_a_hopper_in_the_air():
    resting, hopping = (facing(Breed.HOPPER, (620, 320), came=came) for came in (0, -26))
    assert [hits(bout.throw({0: 180}, 4, 12)) for bout in (resting, hopping)] == [1, 0]


def test_a_hit_parts_a_pair_into_two_quick_ones():
    left = facing(Breed.PAIR, (620, 320)).throw({0: 180}, then=12).view.socks
    assert [sock.breed for sock in left] == [Breed.QUICK] * 2 and left[0].number != left[1].number


def test_the_boot_is_hurt_from_behind_or_by_a_golden_pie():
    assert facing(Breed.BOOT, (620, 320)).throw({0: 180}).seen(events.Glanced)
    assert hits(facing(Breed.BOOT, (62, 320)).throw({0: 0})) == 1
    assert hits(facing(Breed.BOOT, (620, 320)).give(0, in_hand=Flight.GOLDEN).throw({0: 180})) == 1


def test_the_washer_is_hurt_only_while_its_door_is_open():
    bout = facing(Breed.WASHER, (300, 62), at=(300, 500)).throw({0: 90})
    assert hits(bout) == 0 and bout.seen(events.Glanced)
    assert hits(bout.wait(20).throw({0: 79})) == 1


def choosing(players=3):
    bout = Bout(
        *[(300 + 200 * seat, 90) for seat in range(3)], players=players, sides="socks", votes=1
    )
    return bout.change(siege=Siege(1, 0, 99, 5)).until(events.WaveCleared)


def test_the_treat_with_the_most_votes_goes_to_the_whole_team():
    bout = choosing()
    offer = bout.view.vote.offer
    assert not bout.press(0).press(0).seen(events.Voted)  # it was meant for the last Sock
    bout.wait(voting.DEAF_TICKS).press(0).wait(voting.LIGHT_TICKS).press(1)
    bout.steer(2, 270).press(2).until(events.TreatChosen, 20)
    assert {pitcher.kept for pitcher in bout.view.pitchers} == {(offer[1],)}
    assert not bout.seen(events.Threw)


def test_bots_do_not_outvote_a_person_and_silence_holds_nobody_up():
    bout = choosing((Player("billy"), Player("annie", Level.HARD), Player("jerry", Level.HARD)))
    offer = bout.view.vote.offer
    bout.wait(voting.DEAF_TICKS).press(1, 2).wait(voting.LIGHT_TICKS).press(0)
    assert bout.until(events.TreatChosen, 20).view.pitchers[0].kept == (offer[1],)
    assert choosing().until(events.TreatChosen, voting.VOTE_TICKS).view.pitchers[0].kept


def test_a_second_try_starts_at_the_lost_wave_with_the_treats_so_far():
    setup = lay_out(fight((Player("billy", Level.EASY),), "socks", stage="raft", seed=2), floor_of)
    lost = play_out(MODES["fight"], setup)
    again = replay(parse_record(dump_record(Record(second_try(lost))))).view
    assert lost.standing.lost and again.siege.wave == lost.view.siege.wave > 1
    assert again.pitchers[0].kept == lost.view.pitchers[0].kept != ()
