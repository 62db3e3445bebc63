"""Programs, and the kinds of foe."""

from typing import Final

BABY_MONITOR: Final = 724
"""Baby Monitor
Shows your Overwatch Score."""
BROWSE: Final = 725
"""Browse
A point of Edge for each Matrix Search, which rerolls a miss."""
CONFIGURATOR: Final = 726
"""Configurator
Reconfigure can load your stored arrangement whole."""
EDIT: Final = 727
"""Edit
A point of Edge for each Edit File."""
ENCRYPTION: Final = 728
"""Encryption
Two more dice to encrypt a file."""
SIGNAL_SCRUBBER: Final = 729
"""Signal Scrubber
Two less noise."""
TOOLBOX: Final = 730
"""Toolbox
One more Data Processing."""
VIRTUAL_MACHINE: Final = 731
"""Virtual Machine
Two more slots, but each attack deals you one more box."""
ARMOR: Final = 732
"""Armor
Two more Defense Rating."""
BIOFEEDBACK: Final = 733
"""Biofeedback
Your attacks hurt a spider's body, not their deck. Each adds 1 to Overwatch."""
BLACKOUT: Final = 734
"""Blackout
Your attacks stun a spider, and spare their deck. Each adds 1 to Overwatch."""
BIOFEEDBACK_FILTER: Final = 735
"""Biofeedb. Filter
Soak biofeedback with your device's rating or your Body, if that is better."""
DECRYPTION: Final = 736
"""Decryption
Two more dice to crack a file. Each use adds 1 to Overwatch."""
DEFUSE: Final = 737
"""Defuse
Soak a data bomb with your device's rating or your Body, if that is better."""
EXPLOIT: Final = 738
"""Exploit
Your targets have two less Defense Rating. Each use adds 1 to Overwatch."""
FORK: Final = 739
"""Fork
One roll against two targets. Each use adds 1 to Overwatch."""
LOCKDOWN: Final = 740
"""Lockdown
Your Matrix damage link-locks a spider, who then cannot flee. Each use adds 1 to Overwatch."""
OVERCLOCK: Final = 741
"""Overclock
Two more dice, one wild: its 5 or 6 is three hits, and its 1 cancels 5s. It adds 1 to Overwatch."""
STEALTH: Final = 742
"""Stealth
A point of Edge for each Hide, which is then linked to Sleaze. Each use adds 1 to Overwatch."""
TRACE: Final = 743
"""Trace
A point of Edge for each Trace Icon, which is then linked to Sleaze. Each use adds 1 to Overwatch."""

IC: Final = 744
"""IC"""
SPIDER: Final = 745
"""Spider"""
SPRITE: Final = 746
"""Sprite"""

ACID: Final = 747
"""Acid IC
It eats your Firewall."""
BINDER: Final = 748
"""Binder IC
It eats your Data Processing. At 0 you can only jack out."""
BLACK: Final = 749
"""Black IC
It damages your deck and, in VR, your body."""
BLASTER: Final = 750
"""Blaster IC
It damages your deck and link-locks you."""
CRASH: Final = 751
"""Crash IC
It crashes your programs."""
JAMMER: Final = 752
"""Jammer IC
It eats your Attack."""
KILLER: Final = 753
"""Killer IC
It damages your deck."""
MARKER: Final = 754
"""Marker IC
It eats your Sleaze."""
PATROL: Final = 755
"""Patrol IC
It checks each persona in turn. If it spots you, the host launches more IC."""
SCRAMBLE: Final = 756
"""Scramble IC
It makes you reboot."""
SPARKY: Final = 757
"""Sparky IC
In VR, it damages your body."""
TAR_BABY: Final = 758
"""Tar Baby IC
It link-locks you."""
TRACK: Final = 759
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
