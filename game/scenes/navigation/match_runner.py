"""What single matches, a Cup and the ladder share: teaching, playing and recording a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from game.catalog import MODES, replay
from game.engine.awards import total_feats
from game.engine.cup import Cup
from game.engine.feats import Feat
from game.engine.match import Record
from game.engine.options import SHARED_BUTTON
from game.engine.setup import QUESTIONS_KEY, Player, Setup
from game.input.seating import Party
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.ceremony.base import CeremonyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.match.saving import MatchSaver
from game.scenes.menus.base import MenuScene
from game.scenes.navigation.fair_play import note_changes, with_balloons
from game.scenes.navigation.unfinished import record_result
from game.scenes.presenting.presenters import with_arena_layout
from game.scenes.results.exposed import ExposedScene
from game.scenes.seating.welcome import welcome_latecomers
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.scenes.stickers.collection import Sticker, earned
from game.system.language import _
from game.ui.menu import Choice

SEEDS = 2**31


class MatchRunner(ABC):
    _plays_encores = True

    def __init__(self, services: Services, party: Party, new_picker: Callable[[], Scene]) -> None:
        self._services, self._party, self._new_picker = services, party, new_picker
        self._menus_below = list(services.stack.scenes[1:])  # the menus to go back to
        self._cast = Cast(services.settings)
        self._new_stickers: dict[Sticker, list[Player]] = {}

    @abstractmethod
    def _after_match(self, presenter: Presenter) -> None:
        """Shows what follows, and lets go of the match's save."""

    def _cup_to_save(self, record: Record) -> Cup | None:
        return None

    def _restore_cream(self, records: tuple[Record, ...]) -> None:
        for kid, feats in total_feats(records, MODES).items():
            self._cast.mess_up(kid, feats[Feat.SPLAT])

    def _show(self, scene: Scene) -> None:
        if isinstance(scene, MenuScene):
            scene.menu.scanning = self._party.scans
        if isinstance(scene, CeremonyScene):
            scene.set_party(self._party)
            scene.announce_stickers(self._new_stickers)
            self._new_stickers = {}
        self._services.stack.cut_to(*self._menus_below, scene)

    def _leave(self) -> None:
        self._services.stack.cut_to(*self._menus_below)

    def _teach_and_play(self, setup: Setup) -> None:
        play = partial(self._play, Record(setup))
        mode = MODES[setup.mode].variant_for(setup.house)
        if not mode.lesson or mode.id in self._services.settings.lessons_seen:
            play()
        else:
            self._show(LessonScene(self._services, mode, self._party, play))

    def _play(self, record: Record) -> None:
        match = replay(record if record.moves else Record(self._completed(record.setup)))
        has_news = self._services.settings.fair_play and not record.moves
        news = note_changes(match.setup, self._party) if has_news else {}
        self._services.remember_devices(self._party.chairs)
        self._services.save()
        saver = MatchSaver(self._services.storage, match, self._cup_to_save)
        saver.save()
        pause_choices = self._pause_choices(match.setup)
        self._show(
            PlayScene(
                self._services,
                match,
                self._party,
                self._cast,
                saver,
                self._finish,
                pause_choices,
                news,
                self._plays_encores,
            )
        )

    def _completed(self, setup: Setup) -> Setup:
        """With what its rules need to know of the place and the family."""
        rules, questions = MODES[setup.mode].rules, self._services.settings.questions
        if SHARED_BUTTON in rules.options and self._party.shares_a_device:
            setup = replace(setup, house=SHARED_BUTTON.set(setup.house, True))
        if QUESTIONS_KEY in rules.deal_keys and questions:
            setup = replace(setup, deal={**setup.deal, QUESTIONS_KEY: tuple(questions)})
        setup = with_balloons(setup, self._party, self._services.settings.fair_play)
        return with_arena_layout(self._services, setup)

    def _pause_choices(self, playing: Setup) -> list[Choice]:
        """For the pause menu. No "Again" here: in a Cup it would undo a round that went badly."""
        return [Choice("dice", _("Another game"), self._to_the_picker)]

    def _to_the_picker(self) -> None:
        """A match that was continued from the title has none to go back to."""
        self._services.stack.cut_to(*self._menus_below or [self._new_picker()])

    def _seat_latecomers(self, then: Callable[[], None]) -> None:
        welcome_latecomers(self._services, self._party, self._show, then)

    def _finish(self, presenter: Presenter) -> None:
        """The save goes last: a kill in between repeats the ending, and the match counts once."""
        record = presenter.match.record
        away = [chair.kid for chair in self._party.chairs if chair.stand_in]
        with self._noting_stickers(record.setup.players):
            record_result(self._services.storage, record, self._cup_to_save(record), away)
        self._save_best_scores(presenter)
        self._after_match(presenter)

    @contextmanager
    def _noting_stickers(self, players: Iterable[Player]) -> Iterator[None]:
        """Those that are earned meanwhile are announced on the next screen."""
        people = {player: self._services.household.find(player) for player in players}
        before = {player: earned(person.counts) for player, person in people.items() if person}
        yield
        for player, person in people.items():
            for sticker in earned(person.counts) if person else ():
                if sticker not in before[player]:
                    self._new_stickers.setdefault(sticker, []).append(player)

    def _save_best_scores(self, presenter: Presenter) -> None:
        scores, bests = (
            presenter.mode.stats.best_scores(presenter.match),
            self._services.settings.bests,
        )
        beaten = {name: score for name, score in scores.items() if score > bests.get(name, 0)}
        if beaten and self._party.people:
            bests.update(beaten)
            self._services.save()

    def _leave_choice(self) -> Choice:
        if self._menus_below:
            return Choice("dice", _("Another game"), self._leave)
        return Choice("home", _("Main menu"), self._leave)

    def _look_inside_choice(self, presenter: Presenter) -> list[Choice]:
        if not presenter.mode.rules.has_secrets:
            return []
        stack = self._services.stack
        return [
            Choice(
                "eye",
                _("Look inside"),
                lambda: stack.push(ExposedScene(self._services, presenter)),
            )
        ]
