"""Programs, and the kinds of foe."""

from typing import Final

BABY_MONITOR: Final = 721
"""Baby Monitor
Shows your Overwatch Score."""
BROWSE: Final = 722
"""Browse
A point of Edge for each Matrix Search, which rerolls a miss."""
CONFIGURATOR: Final = 723
"""Configurator
Reconfigure can load your stored arrangement whole."""
EDIT: Final = 724
"""Edit
A point of Edge for each Edit File."""
ENCRYPTION: Final = 725
"""Encryption
Two more dice to encrypt a file."""
SIGNAL_SCRUBBER: Final = 726
"""Signal Scrubber
Two less noise."""
TOOLBOX: Final = 727
"""Toolbox
One more Data Processing."""
VIRTUAL_MACHINE: Final = 728
"""Virtual Machine
Two more slots, but each attack deals you one more box."""
ARMOR: Final = 729
"""Armor
Two more Defense Rating."""
BIOFEEDBACK: Final = 730
"""Biofeedback
Your attacks hurt a spider's body, not their deck. Each adds 1 to Overwatch."""
BLACKOUT: Final = 731
"""Blackout
Your attacks stun a spider, and spare their deck. Each adds 1 to Overwatch."""
BIOFEEDBACK_FILTER: Final = 732
"""Biofeedb. Filter
Soak biofeedback with your device's rating or your Body, if that is better."""
DECRYPTION: Final = 733
"""Decryption
Two more dice to crack a file. Each use adds 1 to Overwatch."""
DEFUSE: Final = 734
"""Defuse
Soak a data bomb with your device's rating or your Body, if that is better."""
EXPLOIT: Final = 735
"""Exploit
Your targets have two less Defense Rating. Each use adds 1 to Overwatch."""
FORK: Final = 736
"""Fork
One roll against two targets. Each use adds 1 to Overwatch."""
LOCKDOWN: Final = 737
"""Lockdown
Your Matrix damage link-locks a spider, who then cannot flee. Each use adds 1 to Overwatch."""
OVERCLOCK: Final = 738
"""Overclock
Two more dice, one wild: its 5 or 6 is three hits, and its 1 cancels 5s. It adds 1 to Overwatch."""
STEALTH: Final = 739
"""Stealth
A point of Edge for each Hide, which is then linked to Sleaze. Each use adds 1 to Overwatch."""
TRACE: Final = 740
"""Trace
A point of Edge for each Trace Icon, which is then linked to Sleaze. Each use adds 1 to Overwatch."""

IC: Final = 741
"""IC"""
SPIDER: Final = 742
"""Spider"""
SPRITE: Final = 743
"""Sprite"""

ACID: Final = 744
"""Acid IC
It eats your Firewall."""
BINDER: Final = 745
"""Binder IC
It eats your Data Processing. At 0 you can only jack out."""
BLACK: Final = 746
"""Black IC
It damages your deck and, in VR, your body."""
BLASTER: Final = 747
"""Blaster IC
It damages your deck and link-locks you."""
CRASH: Final = 748
"""Crash IC
It crashes your programs."""
JAMMER: Final = 749
"""Jammer IC
It eats your Attack."""
KILLER: Final = 750
"""Killer IC
It damages your deck."""
MARKER: Final = 751
"""Marker IC
It eats your Sleaze."""
PATROL: Final = 752
"""Patrol IC
It checks each persona in turn. If it spots you, the host launches more IC."""
SCRAMBLE: Final = 753
"""Scramble IC
It makes you reboot."""
SPARKY: Final = 754
"""Sparky IC
In VR, it damages your body."""
TAR_BABY: Final = 755
"""Tar Baby IC
It link-locks you."""
TRACK: Final = 756
"""Track IC
It finds where your body is."""

# fmt: off
PROGRAMS: Final = (
    BABY_MONITOR, BROWSE, CONFIGURATOR, EDIT, ENCRYPTION, SIGNAL_SCRUBBER, TOOLBOX, VIRTUAL_MACHINE, ARMOR,
    BIOFEEDBACK, BLACKOUT, BIOFEEDBACK_FILTER, DECRYPTION, DEFUSE, EXPLOIT, FORK, LOCKDOWN, OVERCLOCK,
    STEALTH, TRACE,
)
FOES: Final = (IC, SPIDER, SPRITE)
KINDS_OF_IC: Final = (
    ACID, BINDER, BLACK, BLASTER, CRASH, JAMMER, KILLER, MARKER, PATROL, SCRAMBLE, SPARKY, TAR_BABY, TRACK,
)
DRAINING_IC: Final = (JAMMER, MARKER, BINDER, ACID)
# fmt: on
