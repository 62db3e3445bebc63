"""What the player may do."""

from jackpoint_rules.stakeout.words import watch

from jackpoint_rules import words
from jackpoint_rules.kit import marks, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, View


def header(run):
    return View((words.NAME, run.decker.name), (kit.CLOCK, run.turn), (watch.WATCHING,), (0, 0))


def top(run):
    return rows.rows_for(run, run.marked(watch.POST))


def verbs(run, thing):
    if not thing:
        return [kit.JACK_OUT]
    return [watch.WATCH] if thing.id else []


def obstacle(run, word, thing):
    return (watch.COUNTED,) if thing.marks & marks.ANALYZED else None


def form(run, word, thing, path):
    if word != watch.WATCH:
        return None
    return Menu((word,), rows.info([(words.NAME, thing.name)]), ((watch.EXTRA,), 0, 3, 2))


def note(run, thing):
    return (watch.COUNTED,) if thing.marks & marks.ANALYZED else None
