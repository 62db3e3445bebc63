"""What Edge buys between rolls. `core.second_chances` has what it buys after one."""

from __future__ import annotations

from jackpoint_rules.sr6.core.action import AIMED, FREE, PICKS, Action
from jackpoint_rules.sr6.operations import boosts
from jackpoint_rules.sr6.words import verbs

TABLE = (
    Action(verbs.ADD_EDGE, FREE, boosts.prime, price=4),
    Action(verbs.EMERGENCY_BOOST, FREE, boosts.prime, traits=PICKS, price=1),
    Action(verbs.HOG, FREE, boosts.prime, price=2),
    Action(verbs.SIGNAL_SCREAM, FREE, boosts.prime, price=2),
    Action(verbs.TECHNOBABBLE, FREE, boosts.prime, price=2),
    Action(verbs.UNDER_THE_RADAR, FREE, boosts.prime, price=3),
    Action(verbs.JINX, FREE, boosts.prime, price=5),
    Action(verbs.QUICKEN, FREE, boosts.quicken, price=1),
    Action(verbs.SAP_EDGE, FREE, boosts.sap, traits=AIMED, price=2),
    Action(verbs.GIVE_EDGE, FREE, boosts.for_the_table, price=2),
    Action(verbs.HEAL_STUN, FREE, boosts.heal, price=3),
    Action(verbs.HEAL_PHYSICAL, FREE, boosts.heal, price=4),
    Action(verbs.STROKE_OF_LUCK, FREE, boosts.for_the_table, price=5),
)
