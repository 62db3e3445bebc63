"""Gives a scenario's things what the full rules add to them: attributes, access, locks and defenders."""

from collections.abc import Iterator, Sequence
from typing import Any

from jackpoint.base.model import Mistake
from jackpoint.games.kit.scenario import Place, Things
from jackpoint.games.sr6 import personas, vocabulary
from jackpoint.games.sr6.sheets import Area, AreaDevice, Device, Host, Icon, Network, Search, Target
from jackpoint.games.story.plot import Plot
from jackpoint_rules.sr6 import marks, state
from jackpoint_rules.sr6.words import sheet, software

UNRATED_DEVICE = 2
_HOSTS_ATTRIBUTES = (1, 0, 2, 3)  # what is added to its rating, where the GM gives none


def equip(things: Things, places: dict[int, Place], thin_walls: bool) -> None:
    """`places` has the keys of each host and device, by its id. A host comes before all that is in it."""
    for thing in things.all[:]:
        item = things.sheets[thing.id]
        if isinstance(item, Area):
            thing.noise = item.noise
        elif isinstance(item, Search):
            thing.finding = "+"
        elif isinstance(item, Target):
            _target(things, thing, item)
        if isinstance(item, Network):
            _network(things, thing, item, places[thing.id], thin_walls)
    for thing in things.of(sheet.DEVICE):
        if isinstance(item := things.sheets[thing.id], AreaDevice) and item.slaved_to:
            _slave(things, thing, item, places[thing.id])


def _target(things: Things, thing: state.Thing, item: Target) -> None:
    """Its texts are read from flash, so it keeps only the sign that it has a detail."""
    thing.willpower = thing.sleaze = 0
    thing.detail = "+" * bool(item.detail)
    if isinstance(item, Icon):
        thing.marks |= marks.READABLE
        thing.encryption, thing.bomb_rating = item.encryption, item.bomb
        thing.options = marks.BURIED * item.buried | marks.PASSCODE * item.passcode
        thing.options |= marks.BOMB_ERASES * item.bomb_erases
    elif isinstance(item, Device):
        thing.size = thing.guards = 0
        thing.rating = item.rating or UNRATED_DEVICE
        thing.marks |= marks.RIGGED * item.rigged
        thing.options = marks.ADAPTED * item.adapted | marks.NEEDS_ADMIN * item.needs_admin
        thing.options |= marks.DRONE * bool(item.pilot)
    thing.marks |= marks.SIGNED * item.signature
    mind = [item.willpower or getattr(item, "pilot", 0)] * 4
    if not isinstance(item, Network) and (item.sleaze or item.firewall or any(mind)):
        attack, sleaze, processing, firewall, *usual = things.all[thing.system - 1].ratings
        own = [attack, item.sleaze or sleaze, processing, item.firewall or firewall]
        thing.ratings = own + (mind if any(mind) else usual)


def attributes(item: Host | AreaDevice) -> list[int]:
    given = item.attack, item.sleaze, item.data_processing, item.firewall
    twice = 2 * (item.rating or UNRATED_DEVICE)
    usual = (
        [item.rating + more for more in _HOSTS_ATTRIBUTES] if isinstance(item, Host) else [0, 0, twice, twice]
    )
    return [own or other for own, other in zip(given, usual, strict=True)]


def _network(things: Things, thing: state.Thing, item: Any, place: Place, thin_walls: bool) -> None:
    mind = item.spiders[0].mind if item.spiders else [item.willpower or getattr(item, "pilot", 0)] * 4
    thing.ratings = attributes(item) + mind * any(mind)
    thing.access = thing.admitted = vocabulary.ACCESS[item.access]
    thing.noise = max(item.signal.noise(thin_walls), things.all[thing.system - 1].noise * bool(thing.system))
    thing.marks |= marks.ALARMED * item.alarmed
    if item.signal.cable:
        thing.options |= marks.WIRED
        thing.marks, thing.spotted_until = thing.marks | marks.KNOWN, marks.FOR_GOOD
    if item.backdoor_minutes:
        thing.probe = [item.backdoor_dice, 0, item.backdoor_minutes * marks.MINUTE]
    if isinstance(item, Host):
        thing.entry_level = vocabulary.ACCESS[item.entry]
        thing.roster = marks.LOCATIONS + 1 + things.of(sheet.HOST).index(thing)
        thing.options |= marks.VIRTUAL * item.virtual | marks.HAS_HASH * item.hash_known
    for n, spider in enumerate(item.spiders):
        things.add(personas.spider(spider, thing), (*place, "spiders", n), sheet=spider)
    for n, sprite in enumerate(item.sprites):
        things.add(personas.guard_sprite(sprite, thing), (*place, "sprites", n), sheet=sprite)


def _slave(things: Things, thing: state.Thing, item: AreaDevice, place: Place) -> None:
    """It has its master's attributes, and access to the one is access to the other."""
    sheets: dict[int, Any] = things.sheets
    masters = [each for each in things.of(sheet.DEVICE) if not each.system and not sheets[each.id].slaved_to]
    master = things.find(item.slaved_to, masters, "device that is no slave", (*place, "slaved_to"))
    own = next(
        (key for key in Network.model_fields if getattr(item, key) != Network.model_fields[key].default), ""
    )
    if own:
        raise Mistake(f"a slave has this from its master, so give it to {master.name}", *place, own)
    thing.owner, thing.ratings = master.id, ()
    if sum(each.owner == master.id for each in things.of(sheet.DEVICE)) > master.ratings[2]:
        most = f"{master.name} can have {master.ratings[2]} slaves, one for each point of Data Processing"
        raise Mistake(most, *place, "slaved_to")


def later_sections(things: Things, plot: Plot) -> Iterator[list[Sequence[Any]]]:
    """What Trace Icon tells, and then each host's IC. A deck reads them when they are needed."""
    located = ((number, getattr(item, "location", "")) for number, item in things.sheets.items())
    yield [("", "", {"id": number, "topic": location}) for number, location in located if location]
    for thing in things.of(sheet.HOST):
        host: Any = things.sheets[thing.id]
        listed = [(host.patrol, host.patrol.name if host.patrol else "Patrol IC", software.PATROL)]
        listed += [(each, each.title, vocabulary.IC[each.type]) for each in host.ic]
        shared = {"kind": software.IC, "system": thing.id}
        yield [
            (
                "things",
                "Thing",
                shared | {"name": name, "to": breed, "story_entry": (item and plot.number(item)) or 0},
            )
            for item, name, breed in listed
        ]
