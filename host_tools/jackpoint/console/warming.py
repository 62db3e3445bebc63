"""Does before the decks link what cannot be done a little at a time, and would keep them waiting later."""

import gc
import importlib
import sys

from fastapi import FastAPI

from jackpoint.base import catalogue
from jackpoint.campaign import outline
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules
from jackpoint.games.sr3.workshop import form_index

_NO_ROUTE = {"type": "http", "method": "GET", "path": "/no such page", "root_path": "", "headers": []}
# The loop waits this long for a busy thread after each of its calls to the system. Python's usual is 5 ms.
_THREAD_SECONDS = 0.0002


def read_ahead(campaign: Campaign) -> None:
    """A rename or an order needs every scenario's outline at once."""
    for (source,) in campaign.db.execute("SELECT source FROM scenarios").fetchall():
        outline.of(source)


def make_ready(app: FastAPI) -> None:
    """For the process that serves the table. No garbage collection then walks what has been loaded so far."""
    for route in app.routes:
        route.matches(dict(_NO_ROUTE))  # FastAPI builds a route when it is first tried
    form_index.sections()
    importlib.import_module("jackpoint.games.sr3.workshop.rules")
    for ruleset in catalogue.BUILT_IN:
        campaign_rules.of(ruleset)
    gc.freeze()
    sys.setswitchinterval(_THREAD_SECONDS)
