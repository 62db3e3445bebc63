"""A decker in a campaign's workshop, given orders as the console and the command line give them."""

from jackpoint.base.game_time import DAY
from jackpoint.campaign.journal_rows import Record
from jackpoint.campaign.workshop import Workshop
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.workshop import form_index
from jackpoint.games.sr3.workshop.shop import Order
from jackpoint.games.sr3.workshop.working import Working, dice_from
from jackpoint_rules.dice import replaying
from tests.support import rules_server, sr3
from tests.support.story import Story

DECK = {"mpcp": 8, "bod": 6, "evasion": 6, "masking": 6, "sensor": 5, "io_speed": 300}
DECK |= {"active_memory": 1000, "storage": 2000, "response_increase": 1}
SHEET = {"name": "Wren", "computer": 6, "intelligence": 6, "willpower": 5, "reaction": 5, "deck": DECK}
FUNDS = 1_000_000
ORDERS = [form for form in form_index.forms().values() if issubclass(form, Order)]
OPTIONS = ("sneak 2", "one-shot", "optimization", "dinab 3", "limit", "bug-ridden 9", "armor", "self-coder 2")


def calculate(command, **values):
    working = Working()
    form_index.forms()[command].filled(values).calculate(working)
    return working


def broken(working):
    return [breach.rule for breach in working.breaches]


def line(working, label):
    return next(f"{line.value}: {line.detail}" for line in working.lines if line.label == label)


def at_random(form, belongings, chance, extreme=0):
    """`extreme` is how often a number is the highest that its field takes."""
    values = {}
    for blank in form_index.blanks(form):
        choices = belongings[blank.owned] if blank.owned else blank.choices
        choices = OPTIONS if blank.name in ("option", "add") else choices
        if not (blank.required or blank.name == "rating" or chance.random() < 0.15):
            continue
        if blank.kind == "flag":
            values[blank.name] = not blank.default
        elif blank.kind == "number":
            small = (blank.least or 0) + chance.randrange(6)
            values[blank.name] = blank.most if chance.random() < extreme else small
        elif choices or blank.required:
            values[blank.name] = chance.choice(choices or ["Thing", "Other thing"])
    return form.filled(values)


def on_cpython(scenario):
    return Story(rules_server.Server().answer, scenario)


class Customer:
    def __init__(self, campaign, *programs, **changes):
        """A decker with a million nuyen, a microtronics shop, and the skills to use it."""
        programs = [{"name": p[0], "rating": p[1]} if isinstance(p, tuple) else p for p in programs]
        campaign.deckers.save(Decker.model_validate(SHEET | {"programs": programs} | changes))
        self.campaign, self.workshop = campaign, Workshop(campaign, changes.get("name", "Wren"))
        self.order("credit", amount=FUNDS, reason="Savings")
        self.order("setup", build_repair=6, deck_design=4, program_design=4, tools="shop", encoder=2)

    def order(self, command, *rolled, faces=None, allow=False, **values):
        """`rolled` is the successes of each test; `faces` is for any other dice."""
        working = Working(replaying(faces) if faces else dice_from(1), rolled)
        self.outcome = self.workshop.give(form_index.forms()[command].filled(values), working, allow)
        return working

    def finish(self):
        while self.shown["projects"]:
            self.order("wait")

    def start(self, story=on_cpython, host=(), **top):
        """The next run, on the plain scenario, with the campaign's sheet as it is sent to a deck."""
        plain, scenarios = sr3.scenario(host, **top).written(), self.campaign.scenarios
        scenarios.save(plain | {"decker": self.workshop.name}, next(iter(scenarios.names()), None))
        self.digest = scenarios.compile(plain["name"]).file().digest()
        return story(scenarios.get(plain["name"]))

    def bring_home(self, run, ending):
        """Stores the last record of a run, as its deck would send it. Gives the journal's name."""
        journals = self.campaign.journals
        name = f"run{len(journals.latest(99))}.first"
        journals.begin(name, "deck", self.digest, "Test", True)
        journals.append(name, Record(1, [], [], ending.events, ""), run.text)
        return name

    def rewind(self, name):
        self.campaign.journals.begin(
            name.replace("first", "again"), "deck", self.digest, "", True, (name, 0, "1")
        )

    def pass_days(self, days):
        self.campaign.clock.advance(round(days * DAY))

    def edit(self, **changes):
        self.campaign.deckers.save(Decker.model_validate(self.sheet.written() | changes))

    @property
    def sheet(self):
        return self.campaign.deckers.get(self.workshop.name)

    @property
    def shown(self):
        return self.workshop.shown(self.workshop.current())

    @property
    def spent(self):
        return FUNDS - self.campaign.nuyen.balance(self.workshop.name)

    @property
    def places(self):
        return {program["title"]: program["place"] for program in self.shown["programs"]}

    @property
    def parts(self):
        return {part["title"]: part["notes"] for part in self.shown["parts"]}
