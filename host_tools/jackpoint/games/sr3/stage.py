"""Gives the TV SR3's known map and its fight, from the functions that give them to the deck."""

from collections.abc import Iterator

from jackpoint.games.stage import MOST_CONTENTS, Blow, Foe, Node, Scene, Seen
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.operations import device_settings
from jackpoint_rules.sr3.player import chart, fight, listing, menus
from jackpoint_rules.sr3.state import Run
from jackpoint_rules.sr3.words import combat, fighting, jackpoints, settings, systems
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.state import ASKED, QUESTION

_NODES = {
    jackpoints.JACKPOINT: "jack",
    jackpoints.SATELLITE: "satellite",
    systems.AN_RTG: "rtg",
    systems.AN_LTG: "ltg",
    systems.A_HOST: "host",
}
_FAMILIES = {
    "probe": (combat.PROBE,),
    "killer": (combat.KILLER,),
    "scramble": (combat.SCRAMBLE,),
    "trace": (combat.TRACE,),
    "scout": (combat.SCOUT,),
    "crippler": (combat.CRIPPLER,),
    "ripper": (combat.RIPPER,),
    "blaster": (combat.BLASTER,),
    "sparky": (combat.SPARKY,),
    "tar": (combat.TAR_BABY, combat.TAR_PIT),
    "bomb": combat.BOMBS,
    "black": (combat.LETHAL, combat.NON_LETHAL, combat.CEREBROPATHIC, combat.PSYCHOTROPIC),
    "construct": (combat.CONSTRUCT,),
    "worm": (*combat.WORMS, combat.REPORT),
    "rival": (combat.SECURITY_DECKER,),
    "knowbot": (combat.KNOWBOT,),
    "hacker": (combat.PEER,),
}
PICTURES = {kind: f"foes/{name}" for name, kinds in _FAMILIES.items() for kind in kinds}


def scene(run: Run, seen: Seen) -> Scene:
    known, links, here = chart.known(run)
    nodes = [
        Node(
            node[chart.NAME],
            f"nodes/node-{_NODES[node[chart.KIND]]}",
            node[chart.DEPTH],
            node[chart.VISITED],
            note=(say.SCRAMBLED,) if node[chart.LOCKED] else "",
        )
        for node in known
    ]
    if not run.uplink.way:
        nodes[0] = nodes[0]._replace(name="Satlink", picture="nodes/node-van")
    for thing in list(_contents(run, nodes[here].column + 1))[:MOST_CONTENTS]:
        links.append((here, len(nodes)))
        nodes.append(thing)
    return _with_fight(run, seen, Scene(nodes, links, here))


def _contents(run: Run, column: int) -> Iterator[Node]:
    for file in menus.targets(run, marks.FILE):
        yield Node(file.name, "figures/big-file", column, is_place=False, note=listing.note(file) or "")
    for slave in menus.targets(run, marks.SLAVE):
        note = device_settings.note(run, slave) or ""
        yield Node(slave.name, "figures/big-device", column, is_place=False, note=note)


def _with_fight(run: Run, seen: Seen, shown: Scene) -> Scene:
    """While Karma is on offer, the last blow has been told but not yet marked."""
    told = [phrase for phrase in seen.told if phrase[0] in fighting.BLOWS]
    blows = [
        Blow(label[-1], word in fighting.BLOWS_TAKEN, boxes)
        for word, label, boxes, *_ in told
        if _has_letter(label)
    ]
    fallen = "".join(
        each[1][-1] for each in seen.told if each[0] == combat.IC_CRASHED and _has_letter(each[1])
    )
    waiting = run.agenda and (run.agenda[0][ASKED], run.agenda[0][QUESTION][0]) == (PLAYER, settings.OFFER)
    pending = (blows[-1], told[-1][3]) if waiting and blows and told[-1] is seen.told[-1] else None
    foes = []
    for letter, name, kind, left, is_target in fight.foes(run, fallen):
        if pending and pending[0].letter == letter and not pending[0].taken:
            left = pending[1]
        picture = PICTURES.get(kind, "foes/unknown")
        foes.append(Foe(name, picture, letter, (left, marks.BOXES), is_target=is_target))
    health = (pending[1], marks.BOXES) if pending and pending[0].taken else None
    return shown._replace(foes=foes, blows=blows, health=health)


def _has_letter(label: object) -> bool:
    return isinstance(label, list | tuple) and label[0] in (fighting.LETTERED, fighting.ONLY_FOE)
