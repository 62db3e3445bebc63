"""A plain Savage Worlds scenario to vary."""

from jackpoint.games.savage.scenario import Scenario

DECKER = {"name": "Ives", "hacking": "d8", "electronics": "d6", "notice": "d4", "bennies": 0}
HATCH = {"name": "Hatch", "settings": ["OPEN", "SHUT"]}
SENTINEL = {"name": "Sentinel", "role": "security", "hacking": "d10"}
WATCHING = SENTINEL | {"watchful": True}
RIVAL = {"name": "Rusk", "hacking": "d8", "wild_card": True, "watchful": True}


def scenario(decker=(), house_rules=(), top=(), **doors):
    """Hacking d8 and no Bennies. Doors is wireless, with a hatch, and Guns is wired, with a turret."""
    networks = [
        {"name": "Doors", "systems": [HATCH]} | doors,
        {"name": "Guns", "access": "wired", "systems": [{"name": "Turret"}]},
    ]
    sheet = {
        "name": "Test",
        "ruleset": "savage",
        "decker": DECKER | dict(decker),
        "house_rules": dict(house_rules),
    }
    return Scenario.model_validate(sheet | {"networks": networks} | dict(top))


def connected(story, **changes):
    """On Doors, at the start of round 1."""
    run = story(scenario(**changes))
    with run.arranged() as state:
        state.decker.system = 1
    return run


def in_full(story, top=(), **changes):
    """The same under the full rules, with no Bennies for the GM."""
    return connected(story, top={"format": 3, "players": 0} | dict(top), **changes)


RANKS, SUITS = [*map(str, range(2, 11)), *"JQKA"], "cdhs"
PACK = [rank + suit for rank in RANKS for suit in SUITS] + ["black joker", "red joker"]


def deal(run, *hands):
    """The rolls that draw these cards, such as "Qh". Each hand is what one character draws."""
    drawn = run.state.dealt
    left = PACK[:] if {53, 54} & set(drawn) else [card for n, card in enumerate(PACK, 1) if n not in drawn]
    rolls = []
    for hand in hands:
        rolls.append([])
        for card in [hand] if isinstance(hand, str) else hand:
            rolls[-1].append(left.index(card) + 1)
            left.remove(card)
    return rolls


def fighting(story, theirs="2d", ours="Ks", **changes):
    """Round 2, against a Sentinel unless other foes are given. The hacker must have the higher card."""
    run = in_full(story, **({} if "rivals" in changes else {"programs": [WATCHING]}) | changes)
    run.do("End turn", rolls=deal(run, theirs, ours))
    return run
