"""Gives the campaign's decks and runs as plain data, for the Decks tab and the command line alike."""

from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks, KnownDeck, is_virtual
from jackpoint.campaign.journal_rows import Entry, run_of
from jackpoint.campaign.store import Campaign
from jackpoint.table import health
from jackpoint.table.handovers import Handovers
from jackpoint.table.place import Place
from jackpoint.table.ports import Routes, SerialPort
from jackpoint.table.table import Table

Json = dict[str, Any]

_RECENT = 20
_SEARCHED = 1000


def is_on_usb(place: Place) -> bool:
    port = place.port.usb if isinstance(place.port, Routes) else place.port
    return isinstance(port, SerialPort) and port.is_open and place.seat.wire.ready


def decks(campaign: Campaign, table: Table | None = None) -> list[Json]:
    """With no table, all that is known is what the campaign has written down."""
    return [_deck(known, table) for known in Decks(campaign.db).all()]


def _deck(known: KnownDeck, table: Table | None) -> Json:
    about: Json = {
        "id": known.id,
        "name": known.title,
        "virtual": is_virtual(known.id),
        "pairing": "paired" if known.paired else "revoked" if known.revoked else "not paired",
        "address": known.address,
        "linked": False,
        "link": "",
        "usb": False,
        "battery": None,
        "trouble": table.finder.troubles.get(known.id, "") if table else "",
    }
    about |= {"wifi": "", "version": "", "run": "", "at_prompt": False, "warnings": [], "log": []}
    if place := table and table.place_of(known.id):
        seat, greeting = place.seat, health.greeting(place.seat.wire)
        about |= {"linked": seat.wire.ready, "link": place.port.label, "usb": is_on_usb(place)}
        about |= {"trouble": place.port.trouble or seat.notice, "at_prompt": seat.wire.at_prompt}
        about |= {"warnings": greeting.warnings, "log": greeting.log, "version": greeting.version}
        about["battery"] = health.battery(seat.wire)
        if seat.wire.ready:
            playing = seat.run and seat.run.state and not seat.run.state.over
            about |= {"wifi": greeting.wifi, "run": seat.run.scenario.name if seat.run and playing else ""}
    return about


def ports(table: Table) -> list[Json]:
    """Serial ports at which no deck has answered."""
    finder, known = table.finder, {deck.id for deck in table.finder.decks.all()}
    found = {device: trouble for device, trouble in finder.troubles.items() if device not in known}
    for place in table.places.values():
        if not place.seat.deck:
            waiting = " ".join(place.seat.warnings) or "No deck has answered yet."
            found[place.port.label] = place.port.trouble or waiting
    return [
        {"device": device, "trouble": trouble, "left_alone": device in finder.strangers}
        for device, trouble in found.items()
    ]


def runs(campaign: Campaign) -> list[Json]:
    """The latest, each with its epochs, and any rewind or move that is waiting."""
    journals, handovers = campaign.journals, Handovers(campaign)
    title = Decks(campaign.db).title
    pending = {run_of(waiting.name): handovers.describe(waiting) for waiting in handovers.waiting()}
    return [
        {
            "id": entry.run,
            "title": entry.title,
            "started": entry.started,
            "deck": title(entry.deck),
            "deck_id": entry.deck,
            "length": entry.length,
            "ended": bool(entry.ended),
            "accepted": bool(entry.accepted),
            "apart": journals.relay.is_apart(entry.run),
            "pending": pending.get(entry.run, ""),
            "epochs": [
                {
                    "name": epoch.name,
                    "deck": title(epoch.deck),
                    "base": epoch.base,
                    "length": epoch.length,
                    "ended": bool(epoch.ended),
                }
                for epoch in journals.epochs(entry.run)
            ],
        }
        for entry in journals.latest(_RECENT)
    ]


def find_run(campaign: Campaign, typed: str) -> Entry:
    """By an epoch's name, the start of a run's id, or a title that only one run, or one unfinished, has."""
    if entry := campaign.journals.find(typed):
        return entry
    latest = campaign.journals.latest(_SEARCHED)
    found = [entry for entry in latest if names.key(entry.title) == names.key(typed)]
    found = [entry for entry in found if not entry.ended] or found
    found = found or [entry for entry in latest if typed and entry.run.startswith(typed.lower())]
    if len(found) > 1:
        raise Problem(f"'{typed}' fits several runs; give an id: {', '.join(e.run for e in found[:_RECENT])}")
    return found[0] if found else campaign.journals.get(typed)
