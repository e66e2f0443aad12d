"""What follows what in a Cup."""

import random
from collections.abc import Sequence

from game.catalog import MODES
from game.engine.cup import Cup, champion, new_cup, next_setup
from game.engine.highlights import Highlight, choose_highlights
from game.engine.history import cup_deeds
from game.engine.match import Record
from game.kit.presenter import Presenter
from game.props.kid.cast import Cast
from game.scenes.cup.crowning import CrowningScene
from game.scenes.cup.keeper import CupKeeper
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.match.encore import EncoreScene
from game.scenes.navigation.match_runner import SEEDS, MatchRunner
from game.system.language import _
from game.ui.menu import Choice


class CupRounds(MatchRunner):
    _plays_encores = False  # they are offered between the rounds
    _keeper: CupKeeper

    def new_cup(self) -> None:
        settings, stages = self._services.settings, tuple(self._services.stages.ids)
        seed, players = random.randrange(SEEDS), self._party.players
        cup = new_cup(seed, players, settings.house, settings.cup_length, stages, MODES)
        self._cast = Cast(settings)
        self._keeper = CupKeeper(self._services, self._party, cup)
        self._keeper.keep(cup)
        self._go_on()

    def resume(self, cup: Cup, record: Record) -> None:
        self._keeper = CupKeeper(self._services, self._party, cup)
        if record.moves and record not in cup.records:
            self._restore_cream((record,))
            self._play(record)
        elif cup.vote_over and not record.moves:
            self._teach_and_play(record.setup)
        else:
            self._restore_cream(cup.records[-1:])
            self._keeper.keep(cup)
            self._go_on()

    @property
    def _cup(self) -> Cup:
        return self._keeper.cup

    def _cup_to_save(self, record: Record) -> Cup:
        return self._keeper.during(record)

    def _play(self, record: Record) -> None:
        self._keeper.begin(record)
        super()._play(record)

    def _after_match(self, presenter: Presenter) -> None:
        self._keeper.keep(self._cup.after(presenter.match.record))
        self._go_on([*self._look_inside_choice(presenter), *self._last_splat_choice(presenter)])
        if self._cup.vote_over and not champion(self._cup, MODES):
            self._services.audio.say("tie", "play_off")

    def _last_splat_choice(self, presenter: Presenter) -> list[Choice]:
        def show() -> None:
            self._services.stack.push(EncoreScene(self._services, presenter))

        return [Choice("replay", _("Last splat"), show)] if presenter.show.encore() else []

    def _go_on(self, looks_back: Sequence[Choice] = ()) -> None:
        """A final that ends level is played again, with no vote and no newcomers."""
        if not (setup := next_setup(self._cup, MODES)):
            self._crown_champion()
        elif self._cup.vote_over:
            for kid in self._cast.values():
                kid.cream.wipe()  # also the specks, and whatever was not wiped on screen
            self._teach_and_play(setup)
        else:
            self._keeper.seat_latecomers()
            stickers, self._new_stickers = self._new_stickers, {}
            self._show(
                VoteScene(
                    self._services, self._keeper, self._cast, self._go_on, looks_back, stickers
                )
            )

    def _crown_champion(self) -> None:
        """The stickers wait for the portrait: one of them may be the champion's."""
        with self._noting_stickers(self._cup.present):
            self._services.storage.keep_cup(self._cup, cup_deeds(self._cup, MODES))
        waiting, self._new_stickers = self._new_stickers, {}
        self._show(CrowningScene(self._services, self._cup, self._cast, self._portrait))
        self._new_stickers = waiting

    def _portrait(self) -> None:
        choices = [Choice("again", _("Another Cup"), self._another_cup), self._leave_choice()]
        if highlights := choose_highlights(self._cup.records, MODES):
            choices.insert(1, Choice("camera", _("Best moments"), lambda: self._watch(highlights)))
        self._show(PortraitScene(self._services, self._cup, self._cast, choices))

    def _watch(self, highlights: Sequence[Highlight]) -> None:
        stack = self._services.stack
        stack.push(HighlightScene(self._services, highlights, self._party, stack.pop))
        self._services.audio.say("highlights")

    def _another_cup(self) -> None:
        self._services.storage.make_room_for_cup()  # the last may still be owed its portrait
        self.new_cup()
