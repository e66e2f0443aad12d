import pygame
import pytest

from game.audio.output import Audio
from game.engine.match import Match
from game.engine.rules import Move
from game.engine.setup import FLAVOURS, KIDS, Player, Setup
from game.graphics.canvas import SAFE
from game.graphics.motion import ScriptPlayer
from game.input.devices import DIRECTIONS, MOUSE, SHARED_KEYS, Action, Press
from game.input.seating import chair_for
from game.modes.contest import MODE
from game.modes.contest.framing import ZOOM
from game.modes.contest.rules import ContestRules
from game.modes.contest.show import ContestShow
from game.stage import Stages
from game.storage.settings import Settings
from game.ui.steering import steered, under
from tests.modes.rig import context_for
from tools.canvases import canvas_on, surface_of, transcribed

FRAME = 1 / 60
SCALE = 0.25


class Listener(Audio):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, effect, step=0, pan=0.0):
        self.heard.append(effect)

    def babble(self, kid_id, mood):
        self.heard.append((kid_id, mood))

    def say(self, *clips):
        self.heard += clips


class Contest:
    """By default the flavours come in the kids' order, three times over, and then the sock."""

    def __init__(self, stage, players=2, house=None, pie=None, settings=None, moves=(), **helps):
        pygame.font.init()
        seated = tuple(Player(kid, options=helps) for kid in KIDS[:players])
        pie = pie or (*[FLAVOURS[kid] for kid in KIDS[: max(4, players)]] * 3, "sock")
        setup = Setup("contest", 1, seated, house or {}, deal={"pie": pie})
        self.match = Match(ContestRules(), setup, moves)
        self.context = context_for(
            MODE, list(map(chair_for, seated)), stage, Listener(), settings or Settings()
        )
        self.show = ContestShow(self.context, self.match.view)
        self.canvas = canvas_on(pygame.Surface((1920 * SCALE, 1080 * SCALE), 0, 32), SCALE)
        self.script = ScriptPlayer()
        self.script.start(self.show.opening(fresh=not moves))
        self.script.finish()

    def tick(self):
        self.script.update(FRAME)
        self.show.update(FRAME)
        self.context.update(FRAME)

    def picture(self):
        surface_of(self.canvas).fill("white")
        self.context.camera.film(self.canvas, self.show.draw)
        self.show.draw_hud(self.canvas)
        return pygame.image.tobytes(surface_of(self.canvas), "RGB")

    def pick(self, slot):
        step = self.match.play(Move(self.match.view.seat, "pick", slot))
        self.script.start(self.show.perform(step))

    def play(self, *slots):
        """Returns how many seconds of game time it took."""
        frames = 0
        for slot in slots:
            self.pick(slot)
            while self.script.busy:
                self.tick()
                frames += 1
        return frames * FRAME

    def targets(self):
        return self.show.targets(self.match.moves(self.match.view.seat))

    def assert_in_step(self):
        assert self.show.tray.occupied == list(self.match.view.occupied)
        assert self.show.diners.eaten == list(self.match.view.scores)
        assert not self.show.table.in_the_air


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return Stages(tmp_path_factory.mktemp("home")).get("kitchen")


def test_nothing_gives_a_slice_away_before_it_turns_over(stage):
    def until_the_reveal(first):
        pie = [*["blueberry", "apple", "cherry", "peach"] * 3, "sock"]
        pie.remove(first)
        contest = Contest(stage, house={"odds": True}, pie=(first, *pie), crumbs=True)
        contest.pick(0)
        pictures, heard = [], []
        while not contest.show.table.named:
            pictures.append(contest.picture())
            heard = list(contest.context.audio.heard)
            contest.tick()
        return pictures, heard

    own, other, sock = map(until_the_reveal, ("blueberry", "cherry", "sock"))
    assert len(own[0]) > 20
    assert own == other == sock


@pytest.mark.parametrize(("slot", "flavour"), [(0, "blueberry"), (2, "cherry"), (12, "sock")])
def test_a_slice_that_is_named_shows_its_flavour(stage, slot, flavour):
    contest = Contest(stage)
    contest.pick(slot)
    while not contest.show.table.named:
        contest.tick()
    assert contest.show.table.in_the_air[0].face == flavour


def test_nobody_can_see_which_slot_a_sneaky_sock_went_to(stage):
    contest = Contest(stage, house={"sneaky_sock": True})
    contest.play(0, 1)
    contest.pick(12)
    met_face_down = False
    while contest.script.busy:
        contest.tick()
        if len(pieces := contest.show.table.in_the_air) == 2:
            hidden = pieces[0].face is pieces[1].face is None
            met_face_down |= hidden and pieces[0].at == pieces[1].at
            assert hidden or not met_face_down
    assert met_face_down
    contest.assert_in_step()


def test_the_aimed_slice_stands_out_at_once_and_until_it_is_picked(stage):
    contest, unaimed = Contest(stage), Contest(stage)
    contest.show.aims, unaimed.show.aims = {0: Move(0, "pick", 6)}, {0: None}
    contest.tick()
    unaimed.tick()
    assert contest.picture() != unaimed.picture()
    contest.show.aims = {0: None}
    contest.tick()
    assert contest.show.tray.aimed == 6
    contest.pick(6)
    assert contest.show.tray.aimed is None


def test_a_miss_takes_under_three_seconds(stage):
    assert Contest(stage).play(2) < 3


@pytest.mark.parametrize("slot", [0, 2, 12])
def test_a_slice_stays_up_for_as_long_as_the_setting_says(stage, slot):
    short, long = (
        Contest(stage, settings=Settings(reveal_seconds=seconds)).play(slot) for seconds in (1, 4)
    )
    assert long - short == pytest.approx(3, abs=2 * FRAME)


def test_the_lost_slice_flies_back_face_up(stage):
    contest = Contest(stage)
    contest.play(4, 1)
    contest.pick(12)
    flight = []
    while contest.script.busy:
        contest.tick()
        flight += [(piece.face, piece.at) for piece in contest.show.table.in_the_air[1:]]
    assert {face for face, _ in flight} == {"blueberry"}
    assert flight[-1][1].distance_to(contest.show.tray.point(4)) < 20
    contest.assert_in_step()


@pytest.mark.parametrize("players", [2, 3, 5, 8])
@pytest.mark.parametrize("house", [{}, {"sneaky_sock": True}])
def test_only_ever_pressing_ends_the_match_with_the_picture_in_step(stage, players, house):
    contest = Contest(stage, players, house, head_start=players % 2)
    while not contest.match.standing.over and contest.match.view.turns < 400:
        contest.assert_in_step()
        contest.pick(next(iter(contest.targets())).amount)
        contest.script.finish()
    assert contest.match.standing.over
    assert f"wins_{KIDS[contest.match.standing.winners[0]]}" in contest.context.audio.heard


@pytest.mark.parametrize("players", [2, 6, 8])
def test_every_slice_can_be_reached_by_mouse_and_by_arrows(stage, players):
    contest = Contest(stage, players)
    areas = contest.targets()
    for move in areas:
        on_the_slice = contest.show.tray.point(move.amount, 0.85)
        click = Press(Action.GO, MOUSE, contest.show.table.framing.on_screen(on_the_slice))
        assert under(areas, click) == move
    reached = {next(iter(areas))}
    for _ in areas:
        reached |= {
            steered(areas, at, Press(way, SHARED_KEYS)) for at in reached for way in DIRECTIONS
        }
    assert reached == set(areas)


@pytest.mark.parametrize(("crumbs", "hints"), [(True, {2: "cherry"}), (False, {})])
def test_crumbs_show_only_for_a_helped_player(stage, crumbs, hints):
    contest = Contest(stage, crumbs=crumbs)
    contest.play(2)
    assert {slot: hint for slot, hint in enumerate(contest.show.tray.hints) if hint} == hints


def test_a_continued_match_starts_where_it_was_left(stage):
    contest = Contest(stage, moves=(Move(0, "pick", 0), Move(1, "pick", 1), Move(0, "pick", 4)))
    contest.assert_in_step()
    assert contest.context.audio.heard == ["turn_annie"]


@pytest.mark.parametrize("players", [2, 4, 8])
def test_words_stay_on_screen_and_apart(stage, players):
    contest = Contest(stage, players, {"odds": True})
    contest.show.aims = {0: Move(0, "pick", 9)}
    contest.tick()
    with transcribed() as written:
        contest.picture()
    areas = [area for _, area in written]
    assert areas
    for index, area in enumerate(areas):
        assert SAFE.contains(area)
        assert area.collidelist(areas[index + 1 :]) == -1


def test_opening_the_pie_shows_what_was_left_in_it(stage):
    def opened(last_two):
        pie = (*["blueberry", "apple", "cherry", "peach"] * 3, "sock")
        contest = Contest(stage, pie=pie[:-2] + last_two)
        for slot in (0, 1, 4, 5, 8):
            contest.pick(slot)
            contest.script.finish()
        closed = contest.picture()
        contest.show.expose(contest.match.disclose())
        for _ in range(90):
            contest.tick()
        return closed, contest.picture()

    first, second = opened(("peach", "sock")), opened(("sock", "peach"))
    assert first[0] == second[0]
    assert first[1] != second[1]


def test_the_biggest_pie_has_no_slivers(stage):
    tray = Contest(stage, 8).show.tray
    widths = [tray.point(slot, 1).distance_to(tray.point(slot + 1, 1)) for slot in range(25)]
    assert min(widths) * ZOOM > 45
