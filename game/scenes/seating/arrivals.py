"""Who a latecomer is. Their key or pad tells, or else they are somebody new until they say."""

from collections.abc import Collection, Iterable

from game.engine.setup import KIDS
from game.input.devices import Device, Kind
from game.input.seating import Chair, Party
from game.people.person import Person
from game.scenes.services import Services


def absent_owner(
    services: Services, party: Party, device: Device, guests: Iterable[Person] = ()
) -> Person | None:
    """The one without a chair who played on it last, if it can be nobody else's."""
    likely = _likely(services, _absent(services, party, guests), device)
    is_unsure = device.kind is Kind.PAD and any(
        person.pad != services.input.pads.mark(device.number) for person in likely
    )
    return likely[0] if len(likely) == 1 and not is_unsure else None


def candidates(
    services: Services,
    party: Party,
    device: Device,
    guests: Collection[Person] = (),
    kids_to_avoid: Collection[str] = (),
) -> list[Person]:
    """Everyone whom it could be, the likeliest first. One of them is new, with a kid that is
    not `kids_to_avoid`, if that can be helped.
    """
    absent, owner = _absent(services, party, guests), absent_owner(services, party, device, guests)
    seated = {chair.kid for chair in party.chairs if chair is not party.spare_bot}
    at_home = {person.kid for person in absent}
    kid = min(KIDS, key=lambda kid: (kid in seated, kid in kids_to_avoid, kid in at_home))
    in_order = [*filter(None, [owner]), Person(kid), *_likely(services, absent, device), *absent]
    return list(dict.fromkeys(in_order))


def enrol_newcomer(services: Services, chair: Chair) -> bool:
    """True if somebody new has joined the household, with the kid and device that they have now."""
    if chair.person in services.household:
        return False
    chair.person.kid = chair.kid
    services.enrol(chair.person)
    services.remember_devices([chair])
    services.save()
    return chair.person in services.household


def _absent(services: Services, party: Party, guests: Iterable[Person]) -> list[Person]:
    seated = {chair.person for chair in party.chairs}
    return [person for person in (*services.household.people, *guests) if person not in seated]


def _likely(services: Services, people: list[Person], device: Device) -> list[Person]:
    if device.kind is Kind.PAD:
        return [p for p in people if services.input.pads.could_have(device.number, p.pad)]
    return [person for person in people if device.kind is Kind.KEY and person.key == device.number]
