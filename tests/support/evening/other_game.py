"""One of the kit's games in the same evening: a kept decker, a rolled place, and a scenario of both."""

from jackpoint.games import campaign_rules
from jackpoint_rules.contract import FLAGS, KEEP, PHRASE
from jackpoint_rules.savage.words.full import STOLE_WORTH
from tests.support import every_game
from tests.support.evening import sheets
from tests.support.preparing import change

JOB = "Side job"
_NAMES = ("Ash", "Öak", "Elm"), ("Wing", "Sub-level Two", "Attic")


def prepare(campaign, game):
    _, systems = every_game.errand(campaign, game, _NAMES[0][0], _NAMES[1][0], JOB)
    change(systems, _NAMES[1][0], notes=f"{sheets.NOTE} elsewhere")


def rename(campaign, game, chance):
    which = chance.randrange(2)
    kept = (campaign.deckers, campaign.systems)[which].of(game)
    change(kept, kept.names()[0], name=chance.choice(_NAMES[which]))


def names(campaign, game):
    return [kept.of(game).names()[0] for kept in (campaign.deckers, campaign.systems)]


def check(evening):
    """The scenario follows both sheets, and each run that stands is settled to the decker once."""
    campaign, game = evening.campaign, evening.other_game
    (decker, system), data = names(campaign, game), campaign.scenarios.data(JOB)
    assert (data["decker"], data[campaign_rules.sheets_of(game).key]) == (decker, [system])
    runs = [run for run in campaign.journals.latest(1000) if run.title == JOB and run.ended and run.accepted]
    events = [
        event for run in runs for record in campaign.journals.records(run.name) for event in record.events
    ]
    kept = [event[PHRASE] for event in events if event[FLAGS] & KEEP]
    taken = sum(phrase[2] for phrase in kept if game == "savage" and phrase[0] == STOLE_WORTH)
    assert campaign.nuyen.balance(decker) == taken
    query = "SELECT journal FROM settlements WHERE decker = ?"
    settled = [journal for (journal,) in campaign.db.execute(query, (campaign.deckers.of(game).id(decker),))]
    assert sorted(settled) == sorted(run.name for run in runs)
