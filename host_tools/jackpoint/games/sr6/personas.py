"""Turns the sheets of the decker, and of spiders and sprites, into the state of the full rules."""

from collections.abc import Iterable, Mapping, Sequence

from jackpoint.games.sr6 import stock, vocabulary
from jackpoint.games.sr6.decker import Decker, Sprite
from jackpoint.games.sr6.defenders import Guard, GuardSprite, Spider
from jackpoint_rules.sr6 import marks, state
from jackpoint_rules.sr6.technomancy import sprites
from jackpoint_rules.sr6.words import resonance, software

_TACTICS = {"attack": 0, "trace": marks.TRACES, "tarpit": marks.TARS}


def _bits(keywords: Iterable[str], known: Mapping[str, int], group: Sequence[int]) -> int:
    return sum({1 << group.index(known[keyword]) for keyword in keywords})


def _programs(keywords: Iterable[str]) -> int:
    return _bits(keywords, vocabulary.PROGRAMS, software.PROGRAMS)


def _loaded(carried: Sequence[str], slots: int, by_data_processing: bool) -> list[str]:
    """Virtual Machine takes a slot and gives two. Toolbox gives one where Data Processing counts them."""
    running: list[str] = []
    for program in dict.fromkeys(carried):
        if len(running) < slots:
            running.append(program)
            slots += 2 * (program == "virtual machine") + (program == "toolbox" and by_data_processing)
    return running


def decker(sheet: Decker, slots_by_data_processing: bool) -> state.Decker:
    (deck, cyberjack, commlink), attributes = sheet.gear, sheet.attributes
    slots = attributes[2] if slots_by_data_processing else deck.slots + commlink.slots
    ratings = [*attributes, sheet.willpower, sheet.logic, sheet.intuition, sheet.charisma]
    ratings += [sheet.cracking, sheet.electronics, cyberjack.initiative_dice, sheet.tasking, sheet.resonance]
    ratings += [sheet.reaction, sheet.body, sheet.edge, slots, sheet.bonus]
    options = marks.TECHNOMANCER * bool(sheet.resonance) | marks.CONTROL_RIG * sheet.control_rig
    options |= marks.HAS_DECK * bool(deck.rating) | marks.CYBERJACK * bool(cyberjack.rating)
    made = state.Decker(
        name=sheet.name,
        marks=marks.SILENT * sheet.silent,
        options=options,
        rating=sheet.device_rating,
        ratings=ratings,
        mode=vocabulary.MODES[sheet.mode],
        edge=sheet.edge,
        damage=sheet.matrix_damage * (not sheet.resonance),
        stun=sheet.stun,
        physical=sheet.physical,
        programs=_programs(_loaded(sheet.programs, slots, slots_by_data_processing)),
        carried=_programs(sheet.programs) | _bits(sheet.forms, vocabulary.FORMS, resonance.FORMS),
        place=1,
        body_place=1,
    )
    lists = {
        "stored": sheet.stored_arrangement,
        "specialties": sorted(
            {verb for each in sheet.specializations for verb in vocabulary.SPECIALTIES[each]}
        ),
        "expertise": sorted({verb for each in sheet.expertise for verb in vocabulary.SPECIALTIES[each]}),
    }
    made.update({field: values for field, values in lists.items() if values})
    return made


def _sprite(sheet: Sprite) -> state.Thing:
    breed = vocabulary.SPRITES[sheet.type]
    ratings = sprites.ratings(breed, sheet.level)
    return state.Thing(
        kind=software.SPRITE,
        name=[breed],
        breed=breed,
        rating=sheet.level,
        ratings=ratings,
        tasks=sheet.tasks,
    )


def registered_sprite(sheet: Sprite, letter: int) -> state.Thing:
    made = _sprite(sheet)
    made.marks, made.options = marks.KNOWN, marks.OWN | marks.REGISTERED
    made.spotted_until, made.letter = marks.FOR_GOOD, letter
    return made


def guard_sprite(sheet: GuardSprite, network: state.Thing) -> state.Thing:
    made = _sprite(sheet)
    made.its_owners_resonance = sheet.owners_resonance
    return _posted(made, sheet, network)


def spider(sheet: Spider, network: state.Thing) -> state.Thing:
    usual = stock.SPIDERS[sheet.stock]
    attributes = network.ratings[:4] if sheet.uses_host else sheet.arrangement or usual.attributes
    skill, dice = sheet.skill or usual.skill, sheet.initiative_dice or usual.initiative_dice
    made = state.Thing(
        kind=software.SPIDER,
        rating=sheet.rating or usual.rating,
        ratings=[*attributes, *sheet.mind, skill, skill, dice],
        programs=_programs(sheet.programs),
        options=_TACTICS[sheet.tactic] | marks.TECHNOMANCER * sheet.technomancer,
    )
    return _posted(made, sheet, network)


def _posted(made: state.Thing, sheet: Guard, network: state.Thing) -> state.Thing:
    """Where the network starts on alarm, they have come already."""
    is_called = bool(network.marks & marks.ALARMED)
    made.name, made.responds, made.edge = sheet.name, sheet.responds, sheet.edge
    made.marks = marks.SILENT * sheet.silent | (
        marks.AWAKE if is_called else marks.OFF * bool(sheet.responds)
    )
    if network.place:
        made.owner, made.place = network.id, network.place
    else:
        made.system = network.id
    return made
