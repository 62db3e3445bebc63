"""SR3 stories told by successes: `play("Killer", "Attack", hits={"Attack": 3})`. Any other roll has none."""

from unittest import mock

from jackpoint.campaign.journal_rows import Record
from jackpoint.table import log
from jackpoint_rules import sr3
from jackpoint_rules.contract import PEER, PLAYER, RELAY
from jackpoint_rules.dice import Dice
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.words import fighting, settings
from tests.support import sr3 as plain
from tests.support.story import Outcome, unlettered


def program(name, rating=4, *options, **rest):
    return {"name": name, "rating": rating, "size": 10, "options": list(options)} | rest


def ic(kind, rating=6, *options, **rest):
    return {"type": kind, "rating": rating, "options": list(options)} | rest


def _faces(total):
    return [6] * (total // 6) + [total % 6 or 1]


class Table:
    def __init__(self, story):
        self.story, self.menu, self.dial, self.arranged = story, story.menu, story.dial, story.arranged

    @property
    def state(self):
        return self.story.state

    @property
    def tally(self):
        return plain.tally(self.story)

    def _faces_for(self, command, hits, d6):
        """Play a copy, to learn which faces give these successes."""
        coming, roll = [], rolls.roll

        def loaded(run, label, count, modifiers, flags=0):
            text, target = unlettered(self.story.text.render(label)), rolls.target_number(modifiers)
            wanted = next((left.pop(0) for key, left in hits.items() if key in text and left), 0)
            totals = wanted if isinstance(wanted, tuple) else [target] * wanted
            assert len(totals) <= count, f"{text} has only {count} dice"
            coming.extend(face for total in (*totals, *[1] * (count - len(totals))) for face in _faces(total))
            return roll(run, label, count, modifiers, flags)

        dice = Dice(lambda sides: (coming or d6 or [1]).pop(0))
        with mock.patch.object(rolls, "roll", loaded):
            sr3.apply(self.state, command, dice)
        return dice.faces

    def send(self, command, hits=(), d6=()):
        """A hit is a count or a tuple of die results, for the next roll of that name; a list is several."""
        hits = {key: value[:] if isinstance(value, list) else [value] for key, value in dict(hits).items()}
        events, d6 = [], list(d6)
        while command:
            events += self.story.call("replay", command, self._faces_for(command, hits, d6))
            agenda = self.state.agenda
            command = agenda and agenda[0][1] == [fighting.MORE_TO_COME] and [PLAYER, 0]
        assert not any(hits.values()), f"never rolled: {hits}"
        return Outcome(events, log.lines([Record(0, [PLAYER], [], events, "")], self.story.text))

    def play(self, *labels, dial=0, hits=(), d6=(), who=PLAYER):
        return self.send(self.story.command(*labels, dial=dial, who=who), hits, d6)

    def hear(self, outcome, **dice):
        """Pass on what another deck has done."""
        heard = [self.send([PEER, *event[1]], **dice) for event in outcome.events if event[0] & RELAY]
        return Outcome(
            *([item for each in heard for item in getattr(each, part)] for part in ("events", "lines"))
        )

    def leave(self):
        """What the GM reads at the end."""
        return self.play("Leave", "Graceful Logoff", hits={"Graceful Logoff": 1}).said


def seated(story, *active, host=(), programs=(), section=plain.HOST, deckers=(), secret=False, **rest):
    """In the plain scenario with Initiative 10, this IC awake, all numbers open, and no pool for defence."""
    host = dict(host)
    if active or deckers:
        host["sheaf"] = [{"step": 0, "ic": list(active), "deckers": list(deckers)}, *host.get("sheaf", ())]
    replaced = {each["name"] for each in programs}
    loaded = [each for each in plain.PROGRAMS if each["name"] not in replaced] + list(programs)
    if rest.get("decker", {}).get("otaku"):
        loaded = list(programs)
    rest["decker"] = {"reaction": 9} | rest.get("decker", {})
    rest["house_rules"] = {"open_numbers": not secret} | rest.get("house_rules", {})
    told = story(plain.scenario(host, programs=loaded, **rest))
    if section:
        plain.inside(told, section)
    with told.arranged() as run:
        run.settings.set(settings.DEFENCE, settings.NEVER)
        security.check_sheaf(run)
        plain.drain(run)
    return Table(told)


def order(run, *answers, **dice):
    run.play("Imp", "Give an order")
    return [run.play(answer, **dice if answer is answers[-1] else {}) for answer in answers][-1]


def meet(wren, moth):
    met = moth.hear(wren.hear(moth.play("Depot", hits={"Logon": 1})), hits={"Sensor": 1})
    moth.hear(wren.hear(met, hits={"Sensor": 1}))
