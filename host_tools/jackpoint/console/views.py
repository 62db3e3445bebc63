"""Gives the table and the campaign as JSON for the GM, with every phrase turned into text."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, cast

from jackpoint.campaign.store import Campaign
from jackpoint.console.responses.campaign import CampaignNotice, CampaignSummary, JournalEntry, RunEffect
from jackpoint.console.responses.table import (
    Choices,
    Dial,
    LogLine,
    MenuRow,
    PanelEntry,
    RowKind,
    Run,
    SeatedDeck,
    SentScenario,
)
from jackpoint.games.scenario import Compiled
from jackpoint.games.sr3.settlement.paydata import NUYEN_PER_PAYDATA
from jackpoint.table import device_board, health, interventions, log
from jackpoint.table.mirror import Mirror
from jackpoint.table.place import Place
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules import words
from jackpoint_rules.contract import BARRED, DO, GM, INFO, OPEN
from jackpoint_rules.menu import Menu

Json = dict[str, Any]

_RECENT = 20
_KINDS: dict[int, RowKind] = {INFO: "info", OPEN: "open", DO: "do", BARRED: "barred"}


def campaign(store: Campaign) -> CampaignSummary:
    paydata = store.run_effects.paydata()
    return {
        "id": store.id,
        "folder": str(store.folder.resolve()),
        "name": store.name,
        "scenarios": store.scenarios.names(),
        "paydata": paydata,
        "nuyen": paydata * NUYEN_PER_PAYDATA,
        "ledger": [cast(RunEffect, asdict(effect)) for effect in store.run_effects.latest(_RECENT)],
        "notices": [
            cast(CampaignNotice, asdict(notice)) for notice in store.journals.notices.all()[:_RECENT]
        ],
        "runs": [cast(JournalEntry, asdict(entry)) for entry in store.journals.latest(_RECENT)],
    }


def title(place: Place) -> str:
    return place.title


def deck(place: Place) -> SeatedDeck:
    seat = place.seat
    staged = seat.campaign.scenarios.compiled(seat.staged)
    return {
        "number": place.number,
        "label": title(place),
        "virtual": isinstance(place.port, VirtualDeck),
        "linked": seat.channel.up,
        "battery": health.battery(seat.wire),
        "notice": place.port.trouble or seat.notice,
        "staged": _name(staged) if staged else None,
        "sent": _sent(seat),
        "sending": _name(seat.wanted) if seat.wanted else None,
        "warnings": seat.warnings,
        "pending": seat.pending,
        "waiting": len(seat.campaign.outbox.waiting(seat.playing)),
        "run": run(seat.run) if seat.run else None,
    }


def _name(compiled: Compiled) -> str:
    short = compiled.file().name
    return compiled.spellings.get(short, short)


def _sent(seat: Seat) -> SentScenario | None:
    scenarios, playing = seat.campaign.scenarios, seat.campaign.journals.find(seat.playing)
    if not (sent := scenarios.sent(seat.staged)):
        return None
    begun = scenarios.sent(playing.digest) if playing and not playing.ended else None
    earlier = (
        begun.briefing if begun and begun.name == sent.name and begun.briefing != sent.briefing else None
    )
    return {"name": sent.name, "briefing": sent.briefing, "outdated": sent.outdated, "begun_with": earlier}


def entries(mirror: Mirror, found: Iterable[Sequence[Any]]) -> list[PanelEntry]:
    text = mirror.text.render
    return [
        {
            "label": text(label),
            "value": text(value) if value else "",
            "hot": bool(hot),
            "meter": _meter(value),
        }
        for label, value, hot in found
    ]


def _meter(value: Sequence[Any] | None) -> list[int] | None:
    """The two numbers of a phrase such as "3 of 10", which a page draws as a bar."""
    while value and value[0] == words.NAME and isinstance(value[1], list | tuple):
        value = value[1]
    counted = value and value[0] == words.OUT_OF and all(isinstance(part, int) for part in value)
    return list(value[1:]) if value and counted else None


def run(mirror: Mirror) -> Run:
    about: Run = {
        "name": mirror.name,
        "title": mirror.scenario.name,
        "length": mirror.length,
        "ruleset": mirror.scenario.ruleset,
        "known": bool(mirror.state),
        "over": False,
        "place": "",
        "clock": "",
        "panels": [],
        "board": [],
        "damage": None,
        "track": None,
        "question": None,
    }
    if not mirror.state:
        return about
    view, text = mirror.rules.view(mirror.state, GM), mirror.text.render
    if view.track:
        label, value, steps = view.track
        about["track"] = {
            "label": text(label),
            "value": value,
            "steps": [{"at": at, "text": text(phrase) if phrase else ""} for at, phrase in steps],
        }
    if asked := interventions.question(mirror):
        answers = interventions.answers(mirror)
        about["question"] = {
            "text": asked[1],
            "for_gm": bool(answers),
            "menu": menu(mirror, answers) if answers else None,
        }
    return {
        **about,
        "over": mirror.state.over,
        "place": text(view.place),
        "clock": text(view.clock),
        "damage": view.boxes,
        "panels": [{"heading": text(name), "entries": entries(mirror, found)} for name, found in view.panels],
        "board": entries(mirror, device_board.for_the_gm(mirror, view.board)),
    }


def menu(mirror: Mirror, found: Menu) -> Choices:
    """One level of what the GM may do."""
    text = mirror.text.render
    rows = [_row(mirror, *row) for row in found.rows]
    dial: Dial | None = None
    if found.dial:
        label, low, high, value = found.dial
        dial = {"label": interventions.dial_label(mirror, label), "low": low, "high": high, "value": value}
    title, about = (text(found.title), mirror.text.help(found.title)) if found.title else ("", "")
    return {"title": title, "help": about, "rows": rows, "dial": dial}


def _row(
    mirror: Mirror, kind: int, label: Sequence[Any], note: Sequence[Any] | None, target: Sequence[Any]
) -> MenuRow:
    text = mirror.text.render
    row: MenuRow = {
        "kind": _KINDS[kind],
        "label": text(label),
        "note": text(note) if note else "",
        "help": mirror.text.help(label),
    }
    if kind == BARRED:
        row["why"] = text(target)
    else:
        row["path"] = target
    return row


def log_lines(lines: Iterable[log.Line]) -> list[LogLine]:
    return [cast(LogLine, asdict(line)) for line in lines]
