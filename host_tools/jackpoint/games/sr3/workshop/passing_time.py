"""Lets time pass in the workshop: projects move on and deliver, Evaluate goes stale, accounts lapse."""

import bisect
from math import ceil

from jackpoint.base.game_time import DAY, HOUR
from jackpoint.games.sr3.workshop import accounts, components, fitting, labour, library
from jackpoint.games.sr3.workshop.bench import Code, Project, Stage
from jackpoint.games.sr3.workshop.shop import Shop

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
    return bisect.bisect_left(range(_FOR_EVER), needed, since, key=lambda moment: _worked(shop, moment))


def hours_left(project: Project) -> float:
    return sum(stage.hours for stage in project.stages) - project.done


def due(shop: Shop) -> dict[str, int]:
    """When each project will end, at today's hours and wounds."""
    moments, queued = {}, 0.0
    for number, project in shop.bench.queue():
        queued += hours_left(project) * (project.pace == "labour")
        moments[number] = _after(shop, project, queued if project.pace == "labour" else hours_left(project))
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
    if stage.code:
        library.receive(shop, stage.code, stage.replaces, stage.shelved)
    if old := shop.bench.library.get(stage.debugs or ""):
        library.receive(shop, old.with_bugs(stage.occurrence), shelved=not library.on_deck(shop, old))
    if stage.removes:
        fitting.take_out(shop, stage.removes)
    if stage.fits:
        shop.tell(f"{components.title(stage.fits.component, stage.fits.rating)} is in the deck.")
        fitting.fit(shop, stage.fits)
    if stage.spare:
        shop.bench.spares.append(stage.spare)
    shop.earn(stage.pays, stage.news or stage.name)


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
        if Code.of(program).title == title:
            program.size, program.rating = program.megapulses, code.rating - lost
    code.rating, code.stale = code.rating - lost, code.stale + lost
    shop.bench.library[code.title] = code
    shop.tell(f"{title} has gone stale, and is now rating {code.rating}.")
