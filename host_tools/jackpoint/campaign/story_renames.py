"""Keeps scenarios' goals and triggers with the files, devices, settings and IC of the map's systems.

A system has a lasting id, so `outline.renamed` follows it as a scenario is read. What is in it has none, so
the scenarios are rewritten as the system is saved.
"""

import contextlib
import json
import sqlite3
from collections.abc import Callable, Iterator

import tomlkit

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import outline
from jackpoint.campaign.preparation import Preparation
from jackpoint.campaign.sheets import SYSTEMS
from jackpoint.campaign.systems import Systems
from jackpoint.games import scenario
from jackpoint.games.campaign_rules import Json
from jackpoint.games.story import mentions
from jackpoint.games.story.mentions import Mention
from jackpoint.games.story.renaming import Edit
from jackpoint.games.story.subjects import Subject


class FollowedSystems(Systems):
    def _follow_parts(self, before: Json, after: Json) -> None:
        super()._follow_parts(before, after)
        follow(self.db, self.uid(before["name"]), before, after)


def follow(db: sqlite3.Connection, system: str, before: Json, after: Json) -> None:
    """`system` is its lasting id. It is still stored as it was `before`."""
    if not _may_have_lost_a_name(before, after):
        return
    prepared = Preparation(db)
    for uid, stored in prepared.scenarios.items():
        for edit, found in _edit(prepared, uid, system, after):
            if changes := edit.changes(found):
                db.execute(
                    "UPDATE scenarios SET source = ? WHERE uid = ?", (_rewritten(stored.text, changes), uid)
                )


def narrowed(before: Preparation, after: Preparation, uid: str) -> Iterator[str]:
    """A sentence for each name in this scenario that has lost one of the things that it stood for."""
    for system in set(before.used_by(uid).values()) & before.sheets[SYSTEMS].keys():
        old, new = before.sheets[SYSTEMS][system], after.sheets[SYSTEMS].get(system)
        if new and new != old and _may_have_lost_a_name(json.loads(old.text), json.loads(new.text)):
            for edit, found in _edit(before, uid, system, json.loads(new.text)):
                for name in dict.fromkeys(edit.narrowed(each for each in found if not edit.new_name(each))):
                    title = after.scenarios[uid].name
                    yield f"In the story of {title}, {name} will no longer mean the one in {new.name}."


def _may_have_lost_a_name(before: Json, after: Json) -> bool:
    def held(part: object) -> list[str]:
        if isinstance(part, dict):
            return [part.get("name", ""), *held(list(part.values()))]
        return [name for each in part for name in held(each)] if isinstance(part, list) else []

    return held(before | {"name": ""}) != held(after | {"name": ""})


def _edit(prepared: Preparation, uid: str, system: str, after: Json) -> Iterator[tuple[Edit, list[Mention]]]:
    """Nothing unless the scenario uses that system, names something, and can be read as it stands."""
    used = prepared.used_by(uid)
    if system not in used.values():
        return
    held = {role: prepared.sheets[role[0]][sheet] for role, sheet in used.items()}
    name = prepared.sheets[SYSTEMS][system].name

    def sheet(kind: str, wanted: str) -> Json:
        for (each, _), stored in held.items():
            if each == kind and names.key(stored.name) == names.key(wanted):
                return dict(json.loads(stored.text))
        raise Problem(f"the campaign has no {wanted}")

    def edited(kind: str, wanted: str) -> Json:
        return (
            after | {"name": name}
            if (kind, names.key(wanted)) == (SYSTEMS, names.key(name))
            else sheet(kind, wanted)
        )

    def subjects(raw: Json, source: Callable[[str, str], Json]) -> list[Subject]:
        bare = {key: value for key, value in raw.items() if names.key(key) not in mentions.KEYS}
        return list(scenario.check(outline.filled(bare, source), name).story_subjects())

    with contextlib.suppress(Problem):
        now = {role: stored.name for role, stored in held.items() if role[1] != stored.name}
        raw = outline.renamed(toml_file.parse(prepared.scenarios[uid].text, name), now)
        if found := list(mentions.every(raw)):
            yield Edit(subjects(raw, sheet), subjects(raw, edited), name), found


def _rewritten(source: str, changes: list[tuple[Mention, str]]) -> str:
    """With the GM's comments and layout, unless those would change its meaning."""
    wanted, document = toml_file.parse(source, ""), tomlkit.parse(source)
    mentions.rewrite(wanted, changes)
    with contextlib.suppress(Problem, ValueError):
        mentions.rewrite(document, changes)
        if toml_file.parse(written := tomlkit.dumps(document), "") == wanted:
            return written
    return toml_file.write(wanted)
