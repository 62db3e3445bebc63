"""The player's menus: pick a thing, then a verb, then fill in its form.

A command's path is the verb, the thing's place among the known ones, and the form's number. The thing's id
is not used, since it would tell the player how many things are hidden.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import api, hooks, words
from jackpoint_rules.contract import BARRED, EXIT, HIGHEST, LABEL, LOWEST
from jackpoint_rules.kit import marks, workings
from jackpoint_rules.kit import words as say
from jackpoint_rules.kit.paths import AMOUNT, SUBJECT, WORD
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.story.places import SHOWS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.kit.parts import Run

    Facts = list[tuple[int, Any]]


def targets(run: Run) -> list[Any]:
    return [run.decker] + [thing for thing in run.things if thing.marks & marks.KNOWN]


def menu(run: Run, path: Path) -> Menu:
    """Only what the ruleset's `verbs(run, thing)` lists is allowed. With no thing, it lists the ways out."""
    if not path:
        last: list[Row] = [api.menu_row((say.MY_DECK,), (say.THING, 0)), api.menu_row((say.LEAVE,), (EXIT,))]
        return Menu(None, again(run) + run.menus.top(run) + last)
    if tuple(path) == (EXIT,):
        return Menu((say.LEAVE,), verbs(run, run.decker, run.menus.verbs(run, None)))
    things = targets(run)
    if len(path) == 3 and path[WORD] == say.VERB and run.operations and 0 < path[SUBJECT] < len(things):
        return workings.menu(run, things[path[SUBJECT]], path)
    if len(path) == 2 and 0 <= path[SUBJECT] < len(things):
        word, thing = path[WORD], things[path[SUBJECT]]
        if word == say.THING:
            return _page(run, thing)
        if word == say.REAL_DICE and not thing.id:
            return options(word, path, [(word,)])
        others = [] if thing.id else run.menus.verbs(run, None) + list(run.settings)
        if word in run.menus.verbs(run, thing) + others:
            why_not = run.menus.obstacle(run, word, thing)
            if why_not:
                raise Refused(why_not)
            form = run.menus.form(run, word, thing, path) or options(word, path, [(word,)])
            return _naming(form, thing) if thing.id and run.storyline and run.storyline[SHOWS] else form
    raise Refused((words.NOT_NOW,))


def _naming(form: Menu, thing: Any) -> Menu:
    """A readied action is known by its form, since its path may have come to mean another thing."""
    name = words.NAME, thing.name
    if not form.dial:
        form.title = name
    elif not form.rows or form.rows[0][LABEL] != name:
        form.rows.insert(0, api.info_row(name))
    return form


def _page(run: Run, thing: Any) -> Menu:
    found = verbs(run, thing, run.menus.verbs(run, thing)) if thing.id else []
    if thing.story_entry and run.operations:
        found = workings.verb_rows(run, thing, found, targets(run).index(thing))
    found += info(hooks.facts(run, thing, run.open_numbers))
    if not thing.id:
        real = (words.YES if thing.marks & marks.REAL_DICE else words.NO,)
        found = [api.command_row((say.REAL_DICE,), (say.REAL_DICE, 0, 0), note=real)] + found
        found[1:1] = verbs(run, thing, run.settings)
    return Menu((words.NAME, thing.name), found)


def again(run: Run) -> list[Row]:
    if run.again:
        word, number, amount = run.again
        thing = run.thing(number)
        if thing in targets(run) and word in run.menus.verbs(run, thing):
            kind, _, _, path = verbs(run, thing, (word,))[0]
            if kind != BARRED:
                form = menu(run, path[:AMOUNT])
                if form.dial:
                    amount = max(form.dial[LOWEST], min(form.dial[HIGHEST], amount))
                return [api.command_row((say.AGAIN, (word,)), tuple(path[:AMOUNT]) + (amount,))]
    return []


def verbs(run: Run, thing: Any, offered: Sequence[int]) -> list[Row]:
    """A verb with no form is done at once. `menus.has_a_dial`, if there is one, saves making the form."""
    has_a_dial = getattr(run.menus, "has_a_dial", None)
    place = targets(run).index(thing)
    found: list[Row] = []
    for word in offered:
        why_not = run.menus.obstacle(run, word, thing)
        if why_not:
            found.append(api.barred_row((word,), why_not))
        elif (has_a_dial and has_a_dial(run, word, thing)) or run.menus.form(run, word, thing, (word, place)):
            found.append(api.menu_row((word,), (word, place)))
        else:
            found.append(api.command_row((word,), (word, place, 0)))
    return found


def rows_for(run: Run, things: list[Any]) -> list[Row]:
    """A row for each of these that the player knows of."""
    known = targets(run)
    return [
        api.menu_row(
            (say.THING, thing.name), note=run.menus.note(run, thing), path=(say.THING, known.index(thing))
        )
        for thing in things
        if thing.marks & marks.KNOWN
    ]


def info(facts: Facts) -> list[Row]:
    """A fact is a word and its value. Text takes a whole line, since the right column could cut it short."""
    return [
        api.info_row(sentence(word, value))
        if word == words.NAME or isinstance(value, str)
        else api.info_row((word,), (words.NAME, value))
        for word, value in facts
    ]


def sentence(word: int, value: Any) -> Phrase:
    """With the word NAME, the value is a sentence already."""
    return (word, value) if word == words.NAME else (say.SETS, (word,), value)


def options(word: int, path: Path, labels: list[Phrase]) -> Menu:
    """A form whose number is the index of one of these."""
    return Menu((word,), [api.command_row(label, tuple(path) + (n,)) for n, label in enumerate(labels)])
