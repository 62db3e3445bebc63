"""The words of the deck's software."""

from typing import Final

ACID_BURN: Final = 654
"""Acid Burn
Complex. Beat its defence and hardening, and its hardening falls."""
ALERT_MONITOR: Final = 655
"""Alert Monitor
Complex. While it runs you see the alert, as A in the header, and the next response."""
ANALYSIS_LOCUS: Final = 656
"""Analysis Locus
Simple. Gather more successes than its hardening. While this runs you see its cohesion and its weapons."""
CORRUPT_IFF: Final = 657
"""Corrupt IFF
Complex. Automatic defences take one target a success for a foe. Each adds 1 to the alert every turn."""
CRACK_ENCRYPTION: Final = 658
"""Crack Encryption
Complex. Gather six successes for each point of file security. That much alert comes every turn meanwhile."""
DE_REZ: Final = 659
"""De-Rez
Complex. Each success past its defence and hardening is a die of damage."""
DEVICE_CONTROL: Final = 660
"""Device Control
Complex. Gather twice its hardening. While this runs, it obeys with no roll, and stays set when you leave."""
ENCRYPT_FILE: Final = 661
"""Encrypt File
Complex. Each success is 2 file security, up to 6. More than that hinder whoever cracks it."""
GHOST_PROTOCOL: Final = 662
"""Ghost Protocol
Complex. A false identity, in every host. A foe must match your successes to see through it."""
SHADOW_PROTOCOLS: Final = 663
"""Shadow Protocols
Complex. Each success takes 1 off the alert."""
DECOY: Final = 664
"""Decoy
Complex. False images give dodge dice at the table."""
ELECTRIC_STRIKE: Final = 665
"""Electric Strike
Complex. A shock for one target at the table."""
EMOTIONAL_INFLUENCE: Final = 666
"""Emotional Influence
Complex. It sways one target's mood, against their Resolve."""
HYPNOTIC_PROJECTION: Final = 667
"""Hypnotic Projection
Complex. It transfixes those who watch, against their Focus."""
REFRACTION_FIELD: Final = 668
"""Refraction Field
Complex. It weakens energy weapons."""
SITUATIONAL_ADVANTAGE: Final = 669
"""Situational Adv.
Complex. Allies reroll their ones on Brawn and Finesse."""
SONIC_SICKNESS: Final = 670
"""Sonic Sickness
Complex. It slows those who cannot stand the noise."""
TARGETED_DISRUPTION: Final = 671
"""Targeted Disruption
Complex. It distracts one target, against their Resolve."""
UNIVERSAL_TRANSLATOR: Final = 672
"""Univ. Translator
Complex. It translates for all who are near."""
VENT_GAS: Final = 673
"""Vent Gas
Complex. It fills the place with fog."""
VERMIN_CALL: Final = 674
"""Vermin Call
Complex. It brings a swarm."""
RUN_SHADOW: Final = 675
"""Keep Shadow running
Complex, with no roll. While Shadow Protocols runs, each rise of the alert is less."""

SOFTWARE: Final = 676
"""Software...
Run, stop or load a program. Those that take a target are on its own page."""
STOP: Final = 677
"""Stop...
Free. It frees a slot of I/O."""
LOAD: Final = 678
"""Load...
A simple action puts a program on a free thread."""
UNLOAD: Final = 679
"""Unload...
Free. It frees a thread."""
HACKING_PROGRAM: Final = 680
"""Hacking program
It adds to the limit of each macro and basic hack, and is the damage of Attack."""
THREADS: Final = 681
"""Threads
The programs that are loaded, and how many can be."""
IO: Final = 682
"""I/O
The programs and loops that are running, and how many can be."""
CORES: Final = 683
"""Cores
Each is one more action a turn, for software alone."""
IO_FULL: Final = 684
"""Your I/O is full. Stop something, under Software."""
FREE_A_SLOT: Final = 711
"""Software: Stop one"""
THREADS_FULL: Final = 685
"""Every thread is in use. Unload something first."""
NEEDS_A_NAN: Final = 686
"""It needs influence over this host's NAN. Take that on the host's page."""
NEEDS_CRACKING: Final = 687
"""You lack its cipher. A key that it accepts, or Crack Encryption, would do."""
RUNNING: Final = 688
"""{} is running."""
STOPPED: Final = 689
"""{} stops."""
LOADED: Final = 690
"""{} is loaded."""
UNLOADED: Final = 691
"""{} is unloaded."""

BURNT: Final = 692
"""{} loses {} hardening."""
OBEYS: Final = 693
"""{} obeys you."""
FILE_SECURITY: Final = 694
"""File security
Cracking it takes six successes for each point."""
SEALED: Final = 695
"""{} has file security {}, and cracking it is at {:+d}."""
GHOSTED: Final = 696
"""You are somebody else. Successes to see through it: {}."""
FALSE_IDENTITY: Final = 697
"""somebody else"""
SHADOWED: Final = 698
"""The alert falls by up to {}."""

# What the table is told. Each takes the program's figure, and then the successes.
IFF_CUE: Final = 699
"""Corrupt IFF: automatic defences take {} targets for foes."""
DECOY_CUE: Final = 700
"""Decoy: +{} dodge dice."""
STRIKE_CUE: Final = 701
"""Electric Strike: {} stun, with no dodge or armour. Double it on a machine."""
EMOTION_CUE: Final = 702
"""Emotional Influence: +{} dice to related tests, unless Resolve matches {} successes."""
HYPNOSIS_CUE: Final = 703
"""Hypnotic Projection: it transfixes, unless Focus matches {} successes."""
REFRACTION_CUE: Final = 704
"""Refraction Field: energy weapons lose {}."""
ADVANTAGE_CUE: Final = 705
"""Situational Advantage: {} allies reroll ones on Brawn and Finesse."""
SICKNESS_CUE: Final = 706
"""Sonic Sickness: {} targets get one simple action, unless Brawn matches {} successes."""
DISRUPTION_CUE: Final = 707
"""Targeted Disruption: -4 dice for a round, unless Resolve matches {} successes."""
TRANSLATOR_CUE: Final = 708
"""Universal Translator: all who are near understand each other."""
GAS_CUE: Final = 709
"""Vent Gas: fog fills {} squares of 2 m."""
VERMIN_CUE: Final = 710
"""Vermin Call: {} damage a round, and no complex actions."""

# fmt: off
ON_A_NAN: Final = (
    DECOY, ELECTRIC_STRIKE, EMOTIONAL_INFLUENCE, HYPNOTIC_PROJECTION, REFRACTION_FIELD, SITUATIONAL_ADVANTAGE,
    SONIC_SICKNESS, TARGETED_DISRUPTION, UNIVERSAL_TRANSLATOR, VENT_GAS, VERMIN_CALL,
)
# Saved data has this order, in `Decker.programs` and the bits of `Decker.loaded_bits`: add only at the end.
PROGRAMS: Final = (
    ACID_BURN, ALERT_MONITOR, ANALYSIS_LOCUS, CORRUPT_IFF, CRACK_ENCRYPTION, DE_REZ, DEVICE_CONTROL,
    ENCRYPT_FILE, GHOST_PROTOCOL, SHADOW_PROTOCOLS, *ON_A_NAN,
)
UNAIMED: Final = (ALERT_MONITOR, SHADOW_PROTOCOLS, GHOST_PROTOCOL, CORRUPT_IFF, *ON_A_NAN)
BY_WARFARE: Final = (  # the rest roll Hacking
    ACID_BURN, ANALYSIS_LOCUS, CORRUPT_IFF, DE_REZ, DEVICE_CONTROL, HYPNOTIC_PROJECTION, REFRACTION_FIELD,
    TARGETED_DISRUPTION, VERMIN_CALL,
)
STAYING: Final = (  # each holds a slot of I/O while it runs
    ALERT_MONITOR, ANALYSIS_LOCUS, CORRUPT_IFF, CRACK_ENCRYPTION, DE_REZ, DEVICE_CONTROL, RUN_SHADOW, DECOY,
    EMOTIONAL_INFLUENCE, HYPNOTIC_PROJECTION, REFRACTION_FIELD, SITUATIONAL_ADVANTAGE, SONIC_SICKNESS,
    TARGETED_DISRUPTION, UNIVERSAL_TRANSLATOR, VERMIN_CALL,
)
# fmt: on
