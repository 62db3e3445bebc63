"""IC and cybercombat. A kind of IC is known by its word."""

from typing import Final

PROBE: Final = 1000
"""Probe
It watches each of your System Tests and adds to your tally."""
KILLER: Final = 1001
"""Killer
It attacks your icon every pass."""
SCRAMBLE: Final = 1002
"""Scramble
It encrypts what it guards, and may destroy a file if you fail to decrypt it."""
TRACE: Final = 1003
"""Trace
It hunts you, then vanishes and follows your signal home."""
SCOUT: Final = 1004
"""Scout
It probes until it is attacked or an alert starts. Then its hits lend dice to other IC."""
CRIPPLER: Final = 1005
"""Crippler
It wears down one persona rating until you log off."""
RIPPER: Final = 1006
"""Ripper
It wears down one persona rating, and at 0 burns your MPCP."""
BLASTER: Final = 1007
"""Blaster
It attacks your icon, and burns your MPCP if the icon crashes."""
SPARKY: Final = 1008
"""Sparky
It attacks your icon. If the icon crashes, it burns your MPCP and you."""
TAR_BABY: Final = 1009
"""Tar Baby
It waits for one class of utility, and drags it down with itself."""
TAR_PIT: Final = 1010
"""Tar Pit
It drags down a utility, and may ruin your stored copy too."""
DATA_BOMB: Final = 1011
"""Data Bomb
It goes off once, for Deadly damage, when you use what it guards."""
PAVLOV: Final = 1012
"""Pavlov
It goes off whenever you use what it guards, and can block the attempt."""
LETHAL: Final = 1013
"""Lethal
Black IC. It hurts your icon and your body, and fights you if you try to jack out."""
NON_LETHAL: Final = 1014
"""Non-lethal
Black IC. It hurts your icon and stuns you, and fights you if you try to jack out."""
CEREBROPATHIC: Final = 1015
"""Cerebropathic
Black IC. It stuns you, and harms your brain if it knocks you out."""
PSYCHOTROPIC: Final = 1016
"""Psychotropic
Black IC. It stuns you, and each wound may change your mind for you."""
CONSTRUCT: Final = 1017
"""Construct
Several IC programs in one icon. It picks one each time that it acts."""

CRASHWORM: Final = 1020
"""Crashworm
It makes utilities glitch when they are used."""
DATAWORM: Final = 1021
"""Dataworm
It logs what you do, and tries to send that home from a grid."""
DEATHWORM: Final = 1022
"""Deathworm
It makes all of your persona's tests harder."""
SPAWNWORM: Final = 1023
"""Spawnworm
It eats your running utilities, the best first."""
RINGWORM: Final = 1024
"""Ringworm
It changes how your icon looks."""
TAPEWORM: Final = 1025
"""Tapeworm
It ruins files as you download them."""

SECURITY_DECKER: Final = 1030
"""Decker
A person, working for the system."""
KNOWBOT: Final = 1031
"""Knowbot
A program that fights like a decker and never runs."""
PEER: Final = 1032
"""Intruder
Another decker who should not be here."""
REPORT: Final = 1033
"""Worm report
Your dataworm's log, on its way out. Crash it before it slips away."""

IC_ARMOR: Final = 1040
"""Armor
Attacks on it have 2 less Power."""
CASCADING: Final = 1041
"""Cascading
It grows stronger each time that it fails to hurt you."""
EXPERT_OFFENSE: Final = 1042
"""Expert offense
It attacks with more dice, and resists with fewer."""
EXPERT_DEFENSE: Final = 1043
"""Expert defense
It resists with more dice, and attacks with fewer."""
PARTY_CLUSTER: Final = 1044
"""Party cluster
It and its group are harder to hit, and hit less often."""
IC_SHIELD: Final = 1045
"""Shield
It is 2 harder to hit, except with Penetration."""
SHIFT: Final = 1046
"""Shift
It is 2 harder to hit, except with Chaser."""
TRAP: Final = 1047
"""Trap
Crashing it wakes something else."""

CYBERPHOBIA: Final = 1050
"""Cyberphobia
Fear of the Matrix: a Willpower test to jack in, and harder computer work."""
FRENZY: Final = 1051
"""Frenzy
A feral rage."""
JUDAS: Final = 1052
"""Judas
A hidden urge to betray."""
CONDITIONING: Final = 1053
"""Positive conditioning
Love for the host's owner: a Willpower test to act against it."""

UNKNOWN_IC: Final = 1100
"""Unknown IC
Analyze IC tells you what it is."""
APPEARS: Final = 1101
"""{} closes in!"""
WAKES: Final = 1102
"""{} wakes."""
SENSOR_TEST: Final = 1103
"""Sensor against {}"""
SENSED: Final = 1104
"""Something is watching."""
NOTICED: Final = 1105
"""You spot {}."""
INITIATIVE: Final = 1106
"""{} has Initiative {}."""
ATTACKS: Final = 1107
"""{} attacks"""
MISSES: Final = 1108
"""{} misses."""
DEFEND: Final = 1109
"""{} hits for {}. Pool dice to resist?
They join your Bod. Every 2 successes lower the damage a level."""
RESISTS: Final = 1110
"""{} resists"""
RESIST: Final = 1111
"""Resist"""
ICON_HIT: Final = 1112
"""Your icon takes a {} hit: {} of 10 boxes."""
SHRUGGED: Final = 1113
"""No damage."""
ARMOR_WORN: Final = 1114
"""Armor down to {}."""
ICON_CRASHED: Final = 1115
"""Your icon crashes!"""
IC_HIT: Final = 1116
"""It takes a {} hit: {} of 10 boxes."""
IC_CRASHED: Final = 1117
"""{} crashes."""
SUPPRESS: Final = 1118
"""Hide the crash? You will be easier to notice.
Suppressing it costs 1 Detection Factor until you let it go or leave. Otherwise its rating joins your tally."""
SUPPRESSED: Final = 1119
"""You keep it quiet, but are easier to notice."""
RELEASED: Final = 1120
"""You let it go, and are harder to notice."""
DUMP_SHOCK: Final = 1121
"""Dump shock"""
STUNNED: Final = 1122
"""You take {} Stun: {} of 10 boxes."""
KNOCKED_OUT: Final = 1123
"""You pass out."""
PROBES: Final = 1124
"""{} probes"""
SCRAMBLES: Final = 1125
"""{} tries to wipe the data"""
DESTROYED: Final = 1126
"""{} is wiped!"""
EVADE: Final = 1127
"""{} has your scent. Pool dice to evade?
They join your Evasion. Match its successes and it has to try again."""
EVADING: Final = 1128
"""Evade trace"""
EVADED: Final = 1129
"""You slip the trace."""
TRACE_VANISHES: Final = 1130
"""{} dives down your trail!"""
TRACE_TURNS: Final = 1131
"""Trace needs {} more turns."""
TRACED_TO_STATION: Final = 1132
"""The trace ends at the ground station. Where the decker is stays unknown."""
TRACED: Final = 1133
"""Traced"""
TRACE_SHAKEN: Final = 1134
"""The trace loses the trail."""
TRACE_HUNTING: Final = 1135
"""It is still hunting."""

# fmt: off
# What a scenario can put on a sheaf. Each has its row in a module under `ic/`.
KINDS_OF_IC: Final = (
    PROBE, KILLER, SCRAMBLE, TRACE, SCOUT, CRIPPLER, RIPPER, BLASTER, SPARKY, TAR_BABY, TAR_PIT, DATA_BOMB,
    PAVLOV, LETHAL, NON_LETHAL, CEREBROPATHIC, PSYCHOTROPIC, CONSTRUCT,
)
BOMBS: Final = (DATA_BOMB, PAVLOV)
WORMS: Final = (CRASHWORM, DATAWORM, DEATHWORM, SPAWNWORM, RINGWORM, TAPEWORM)
IC_OPTIONS: Final = (IC_ARMOR, CASCADING, EXPERT_OFFENSE, EXPERT_DEFENSE, PARTY_CLUSTER, IC_SHIELD, SHIFT)
PSYCHOTROPIC_EFFECTS: Final = (CYBERPHOBIA, FRENZY, JUDAS, CONDITIONING)
# fmt: on
