"""Says what a change to the sheets would break or erase, by making it and taking it back."""

import json
from collections.abc import Callable, Iterator

from jackpoint.base import names
from jackpoint.campaign import story_renames
from jackpoint.campaign.casting import Casting
from jackpoint.campaign.identities import Identities
from jackpoint.campaign.preparation import Preparation, Stored
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Json


def of(campaign: Campaign, change: Callable[[], object], edited: str | None = None) -> Iterator[str]:
    """Gives a sentence for each. It gives "" after each stretch of other work, so that it can be paced.

    What the GM has taken out of the sheet that is being `edited` is no news. A change that would be refused
    raises its Problem.
    """
    campaign.deckers.settle()
    before = Preparation(campaign.db)
    yield ""
    with campaign.db.trial():
        change()
        after = Preparation(campaign.db)
    yield ""
    for kind in (SYSTEMS, DECKERS):
        for uid, old in before.sheets[kind].items():
            if not (new := after.sheets[kind].get(uid)):
                yield from _removal(campaign, kind, uid, old)
            elif new != old and names.key(old.name) != names.key(edited or ""):
                yield from _loses(old.name, _losses(kind, old, _as_renamed(kind, old, before, after), new))
            if kind == DECKERS and new and names.key(new.name) != names.key(old.name):
                for copy in before.copies_of(old.ruleset, kind, old.name):
                    yield f"{copy} has its own {old.name}, whose runs will not count for {new.name}."
    renaming = _names(before) != _names(after)
    for uid, scenario in after.scenarios.items():
        is_old = uid in before.scenarios
        changed = is_old and before.revision_with_sheets(uid) != after.revision_with_sheets(uid)
        trouble = changed and after.trouble(uid)
        earlier = trouble and before.trouble(uid)
        if trouble and not earlier:
            yield f"{scenario.name} can no longer be played. {trouble}"
        elif trouble != earlier and not renaming:  # which would only reword it
            yield f"{scenario.name} still cannot be played. {trouble}"
        else:
            yield from story_renames.narrowed(before, after, uid) if changed else ()
            yield ""


def _names(prepared: Preparation) -> dict[str, str]:
    return {uid: sheet.name for held in prepared.sheets.values() for uid, sheet in held.items()}


def _losses(kind: str, old: Stored, before: Json, after: Stored | None) -> list[str]:
    rules = campaign_rules.sheets_of(old.ruleset)
    compare = rules.decker_losses if kind == DECKERS else rules.system_losses
    return list(compare(before, json.loads(after.text) if after else {}))


def _loses(name: str, losses: list[str]) -> Iterator[str]:
    if losses:
        yield f"{name} loses {'; '.join(losses)}."


def _as_renamed(kind: str, old: Stored, before: Preparation, after: Preparation) -> Json:
    """The old sheet with the systems' new names, since following a rename loses nothing."""
    was, now = before.sheets[SYSTEMS], after.sheets[SYSTEMS]
    renamed = {names.key(was[uid].name): new.name for uid, new in now.items() if uid in was}

    def becomes(name: str) -> str:
        return renamed.get(names.key(name), name)

    rules, sheet = campaign_rules.sheets_of(old.ruleset), json.loads(old.text)
    if kind == SYSTEMS:
        return rules.with_ways(sheet, becomes)
    return dict(rules.with_accounts({"sheet": sheet}, becomes)["sheet"])


def _removal(campaign: Campaign, kind: str, uid: str, old: Stored) -> Iterator[str]:
    rules = campaign_rules.sheets_of(old.ruleset)
    name, runs = old.name, Casting(campaign.db).runs_under_way(uid)
    memory = ["what is remembered from earlier runs"] * Identities(campaign.db).remembers(kind, uid)
    if kind == SYSTEMS:
        tally = campaign.scenarios.tally(name)
        held = _losses(kind, old, json.loads(old.text), None) + [rules.its(tally)] * bool(tally) + memory
        yield from [f"With {name} go {'; '.join(held)}."] if held else ()
        left = "no tally or account" if rules.has_paydata else "nothing"
        yield from (f"{run} is being played, and will leave {left} on {name}." for run in runs)
        return
    nuyen, paydata = campaign.nuyen.balance(name), campaign.paydata.balance(name)
    orders = "SELECT count(title) FROM workshop_changes WHERE decker = ?"
    (count,) = campaign.db.execute(orders, (campaign.deckers.holding(name).id(name),)).fetchone()
    held = [f"{nuyen:,}{rules.sign or ' in money'}"] * bool(nuyen) + [f"{paydata} paydata"] * bool(paydata)
    held += ["all that was bought, built or begun in the workshop"] * bool(count) + memory
    yield from [f"With {name} go {'; '.join(held)}."] if held else ()
    haul = "its paydata" if rules.has_paydata else "what it leaves"
    yield from (f"{run} is being played, and nobody will get {haul}." for run in runs)
