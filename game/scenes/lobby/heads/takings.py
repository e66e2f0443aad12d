"""Which chair has taken which head, and for whom. Nothing is stored or changed until `keep`."""

from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace

from game.audio.output import Effect, Mood
from game.engine.look import Look
from game.engine.setup import Player
from game.input.seating import Chair
from game.people.household import MAX_PEOPLE
from game.people.person import Person, name_key
from game.people.relatives import age_by_name
from game.photos.keeping import packed
from game.props.kid import Gesture, colouring
from game.scenes.lobby.heads.loose_head import LooseHead
from game.scenes.lobby.table import Table
from game.system.threads import Worker
from game.ui.names import album_is_full_notice


@dataclass(frozen=True)
class Wearer:
    person: Person  # known, or somebody new
    name: str  # which they are to have


@dataclass(eq=False)
class Taking:
    head: LooseHead
    chair: Chair
    skin: int
    age: str = ""  # if it was chosen by hand
    wearer: Wearer | None = None  # once they have said who they are

    def look_of(self, wearer: Wearer) -> Look:
        """Without the photo. Of the ages, the head's own is only a guess, so it comes last."""
        known = wearer.person.look
        age = self.age or (known and known.age) or age_by_name(wearer.name) or self.head.head.age
        return replace(known or Look(), age=age, skin=self.skin, photo="")

    def player_as(self, wearer: Wearer | None = None) -> Player:
        wearer = wearer or self.wearer or Wearer(self.chair.person, self.chair.person.name)
        return Player(self.chair.kid, name=wearer.name, look=self.look_of(wearer))


class Takings:
    def __init__(self, table: Table) -> None:
        self.by_chair: dict[Chair, Taking] = {}
        self._table, self._services = table, table.services
        self._worker = Worker("keeping")
        self._files: dict[tuple[LooseHead, bool], Future[bytes]] = {}  # by head and `oval`

    def __iter__(self) -> Iterator[Taking]:
        return iter(list(self.by_chair.values()))

    @property
    def heads(self) -> set[LooseHead]:
        return {taking.head for taking in self}

    @property
    def named(self) -> list[Taking]:
        return [taking for taking in self if taking.wearer]

    def is_named(self, chair: Chair) -> bool:
        return chair in self.by_chair and self.by_chair[chair].wearer is not None

    def take(self, head: LooseHead, chair: Chair) -> Taking:
        self.by_chair[chair] = Taking(head, chair, colouring.nearest_skin(head.head.skin))
        head.fly()
        self._services.audio.play(Effect.WHOOSH)
        return self.by_chair[chair]

    def put_back(self, taking: Taking) -> None:
        del self.by_chair[taking.chair]
        self._table.card(taking.chair).shut()
        if taking.chair.vacant and self._table.sitters.is_new(taking.chair):
            self._table.party.chairs.remove(taking.chair)
        taking.head.fly()
        self._services.audio.play(Effect.BACK)

    def unchanged(self, taking: Taking) -> Wearer:
        """Whoever sits on the chair, unless another has said that they are that person."""
        own = Wearer(taking.chair.person, taking.chair.person.name)
        return own if self.is_free(own, taking) else Wearer(Person(taking.chair.kid), "")

    def called(self, name: str, taking: Taking) -> Wearer:
        """A known name finds its person. Nobody who has a name is renamed."""
        if known := self._table.sitters.person_named(name):
            return Wearer(known, known.name)
        own = self.unchanged(taking).person
        return Wearer(Person(taking.chair.kid) if own.name else own, name)

    def is_free(self, wearer: Wearer, taking: Taking) -> bool:
        """Two who have sat down on each other's chairs can swap, once both have a head."""
        chosen = [other.wearer for other in self if other.wearer and other is not taking]
        seated = [chair.person for chair in self._table.present if chair not in self.by_chair]
        return wearer.person not in (*seated, *(other.person for other in chosen)) and not (
            wearer.name and name_key(wearer.name) in (name_key(other.name) for other in chosen)
        )

    def settle(self, taking: Taking, wearer: Wearer) -> None:
        """It is put back if that wearer cannot be kept."""
        others = [other.wearer.person for other in self if other.wearer and other is not taking]
        known = self._services.household.people
        if wearer.person not in known and len({*known, *others}) >= MAX_PEOPLE:
            self._services.notices.append(album_is_full_notice())
            self.put_back(taking)
        elif not self.is_free(wearer, taking):
            self.put_back(taking)
        else:
            taking.wearer = wearer
            self._table.card(taking.chair).shut()
            taking.head.wobble()
            self._services.audio.babble(taking.chair.kid, Mood.CHEER)

    def update(self) -> None:
        """A card that shuts by itself, or is mashed shut, keeps its head if that replaces none."""
        for taking in self:
            if taking.chair not in self._table.party.chairs:
                del self.by_chair[taking.chair]
            elif not (taking.wearer or self._table.card(taking.chair).pages):
                wearer = self.unchanged(taking)
                is_nobodys = taking.chair.vacant or wearer.person.look
                self.put_back(taking) if is_nobodys else self.settle(taking, wearer)
        for taking in self.named:
            self._file_of(taking.head)

    def keep(self) -> Iterator[None]:
        """A chore. The heads that could not be stored are still here afterwards."""
        services = self._services
        wearers = {taking: taking.wearer for taking in self if taking.wearer}
        self._seat(wearers)
        for taking, wearer in wearers.items():
            job = self._worker.submit(self._store, self._file_of(taking.head))
            while not job.done():
                yield
            if photo := job.result():
                services.give_look(wearer.person, replace(taking.look_of(wearer), photo=photo))
                self._table.sitters.keep(taking.chair)
                del self.by_chair[taking.chair]
                self._table.kid(taking.chair).act(Gesture.CHEER)
                services.audio.play(Effect.CAMERA)

    def _file_of(self, loose: LooseHead) -> Future[bytes]:
        """In memory only. Its poses take a while, so they are made while others still choose."""
        if (key := (loose, loose.oval)) not in self._files:
            self._files[key] = self._worker.submit(packed, loose.head, loose.oval)
        return self._files[key]

    def _store(self, file: Future[bytes]) -> str | None:
        """For the worker, which has made that file before."""
        return self._services.storage.photos.add_face(file.result())

    def _seat(self, wearers: dict[Taking, Wearer]) -> None:
        sitters = self._table.sitters
        for taking, wearer in wearers.items():
            sitters.become(taking.chair, wearer.person)
            self._services.household.rename(wearer.person, wearer.name)
        moved = {wearer.person for wearer in wearers.values()}
        for chair in self._table.present:
            if chair.person in moved and chair not in self.by_chair:
                sitters.become_somebody_new(chair)
