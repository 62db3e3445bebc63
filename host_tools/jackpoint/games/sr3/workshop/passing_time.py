"""Lets time pass in the workshop: projects move on and deliver, Evaluate goes stale, accounts lapse."""

import bisect
import dataclasses
from math import ceil

from jackpoint.base.game_time import DAY, HOUR
from jackpoint.games.sr3.sheets.decker import MOST_FILES, Cargo
from jackpoint.games.sr3.workshop import accounts, components, fitting, labour, library, queued
from jackpoint.games.sr3.workshop.bench import Code, Project, Stage
from jackpoint.games.sr3.workshop.shop import Shop
from jackpoint.games.sr3.workshop.working import Working

MONTH = 30 * DAY
_FOR_EVER = 2**40
_NEARLY = 1e-6


def _worked(shop: Shop, moment: int) -> float:
    """Hours of progress since the shift began. Each day's work comes at its start."""
    hours, boxes = shop.bench.hours_a_day, shop.sheet.physical
    days, rest = divmod(moment - shop.bench.shift_began, DAY)
    return days * labour.progress(hours, boxes) + labour.progress(min(rest / HOUR, hours), boxes)


def _after(shop: Shop, project: Project, hours: float) -> int:
    """The moment by which this many more hours will have gone into it."""
    since = shop.bench.worked_until
    if project.pace != "labour":
        return since + max(0, ceil(hours * HOUR - _NEARLY))
    needed = _worked(shop, since) + hours - _NEARLY
    moments = range(since, since + _FOR_EVER)  # negative before 2061
    return since + bisect.bisect_left(moments, needed, key=lambda moment: _worked(shop, moment))


def hours_left(project: Project) -> float:
    return sum(stage.hours for stage in project.stages) - project.done


def due(shop: Shop) -> dict[str, int]:
    """When each project will end, at today's hours and wounds."""
    moments, ahead = {}, 0.0
    for number, project in shop.bench.queue():
        ahead += hours_left(project) * (project.pace == "labour")
        moments[number] = _after(shop, project, ahead if project.pace == "labour" else hours_left(project))
    return moments


def _active(shop: Shop) -> dict[str, Project]:
    queue = shop.bench.queue()
    first = next((number for number, project in queue if project.pace == "labour"), None)
    return {number: project for number, project in queue if project.pace != "labour" or number == first}


def catch_up(shop: Shop) -> None:
    bench, now = shop.bench, shop.now
    while (active := _active(shop)) and bench.worked_until <= now:
        ends = {number: _after(shop, p, p.stages[0].hours - p.done) for number, p in active.items()}
        since, until = bench.worked_until, min(now, *ends.values())
        for project in active.values():
            worked = _worked(shop, until) - _worked(shop, since)
            project.done += worked if project.pace == "labour" else (until - since) / HOUR
        shop.now = bench.worked_until = until
        ended = [number for number, moment in ends.items() if moment == until]
        if not ended:
            break
        _age(shop)
        for number in ended:
            _finish_stage(shop, number)
    shop.now = now
    _age(shop)


def _finish_stage(shop: Shop, number: str) -> None:
    project = shop.bench.projects[number]
    stage, project.done = project.stages.pop(0), 0
    if not project.stages:
        del shop.bench.projects[number]
    if stage.failed:
        shop.tell(f"{project.title}: the {stage.name.lower()} has failed.")
    deliver(shop, stage)


def deliver(shop: Shop, stage: Stage) -> None:
    if stage.news:
        shop.tell(stage.news)
    _deliver_code(shop, stage)
    if stage.file:
        _deliver_file(shop, stage.file)
    if stage.removes:
        fitting.take_out(shop, stage.removes)
    if stage.fits:
        shop.tell(f"{components.title(stage.fits.component, stage.fits.rating)} is in the deck.")
        fitting.fit(shop, stage.fits)
    if stage.spare:
        shop.bench.spares.append(stage.spare)
    shop.earn(stage.pays, stage.news or stage.name)


def _deliver_file(shop: Shop, file: Cargo) -> None:
    sheet = shop.sheet
    if len(sheet.files) >= MOST_FILES or file.size > sheet.free_storage:
        shop.setback(
            f"The deck has no room for {file.name}, of {file.size} Mp and {file.steps} steps. "
            "Make room, and add it to the sheet's files."
        )
    else:
        sheet.files = [*sheet.files, file]
        shop.tell(f"{file.name} is on the deck.")


def _deliver_code(shop: Shop, stage: Stage) -> None:
    old = shop.bench.library.get(queued.subject(stage) or "")
    if old and stage.debugs:
        library.receive(shop, queued.applied(stage, old), shelved=not library.on_deck(shop, old))
    elif old and stage.code:
        library.receive(shop, queued.applied(stage, old), stage.replaces)
    elif stage.code:
        code = queued.under_a_free_name(shop.bench, stage.code)
        if code.title != stage.code.title:
            shop.tell(f"The name {stage.code.title} is taken, so the new one is called {code.title}.")
        library.receive(shop, code, shelved=stage.shelved)
    elif stage.debugs:
        shop.tell(f"The debugging came to nothing, as {stage.debugs} is gone.")


def foresee(shop: Shop, number: str) -> list[str]:
    """The setbacks that a project will end in, if nothing happens but the projects that end before it."""
    sheet, bench = shop.sheet.model_copy(deep=True), shop.bench.model_copy(deep=True)
    future, ends = dataclasses.replace(shop, sheet=sheet, bench=bench, news=[], payments=[]), due(shop)
    for each in sorted(ends, key=ends.__getitem__):
        future.working = Working()
        while each in bench.projects:
            _finish_stage(future, each)
        if each == number:
            break
    return future.working.warnings


def _age(shop: Shop) -> None:
    for code in list(shop.bench.library.values()):
        if code.current_at is not None and shop.now - code.current_at >= MONTH:
            _go_stale(shop, code, code.current_at)
    accounts.lapse(shop)


def _go_stale(shop: Shop, code: Code, since: int) -> None:
    """Half a die of rating goes each month. The program is no smaller for it."""
    months = (shop.now - since) // MONTH
    code.current_at = since + months * MONTH
    lost = sum(shop.working.roll(1) // 2 for _ in range(months))
    if not lost:
        return
    title = code.title
    del shop.bench.library[title]
    if lost >= code.rating:
        library.take_off(shop, title)
        shop.tell(f"{title} is out of date, and worthless.")
        return
    for program in shop.sheet.programs:
        if Code.title_for(program) == title:
            program.size, program.rating = program.megapulses, code.rating - lost
    code.rating, code.stale = code.rating - lost, code.stale + lost
    shop.bench.library[code.title] = code
    queued.retitle(shop.bench, title, code.title)
    shop.tell(f"{title} has gone stale, and is now rating {code.rating}.")
