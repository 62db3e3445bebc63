"""Attributes, modes, levels of access, and what a pool of dice is made of."""

from typing import Final

ATTACK: Final = 760
"""Attack
With Sleaze, your Attack Rating. Half of it is the damage of a Data Spike."""
SLEAZE: Final = 761
"""Sleaze
With Attack, your Attack Rating. With Willpower, it hides you from Patrol IC."""
DATA_PROCESSING: Final = 762
"""Data Processing
It adds to Initiative in VR and to Defense Rating. At 0 you cannot act."""
FIREWALL: Final = 763
"""Firewall
It soaks Matrix damage, and adds to most defence tests and to Defense Rating."""
WILLPOWER: Final = 764
"""Willpower
It soaks biofeedback, and helps against Patrol IC."""
LOGIC: Final = 765
"""Logic
It adds to most Matrix actions."""
INTUITION: Final = 766
"""Intuition
It adds to Matrix Perception and to Initiative."""
CHARISMA: Final = 767
"""Charisma"""
CRACKING: Final = 768
"""Cracking
The skill of most illegal actions."""
ELECTRONICS: Final = 769
"""Electronics
The skill of most legal actions."""
INITIATIVE_DICE: Final = 770
"""Initiative dice"""
TASKING: Final = 771
"""Tasking
The skill for sprites."""
RESONANCE: Final = 772
"""Resonance"""
REACTION: Final = 773
"""Reaction"""
BODY: Final = 774
"""Body"""
EDGE: Final = 775
"""Edge
You gain one when your Attack or Defense Rating leads by 4, up to two a round."""
SLOTS: Final = 776
"""Slots
How many programs can run at once."""
KEEN_EYE: Final = 777
"""Bonus dice"""

OUTSIDER: Final = 778
"""Outsider"""
USER: Final = 779
"""User"""
ADMIN: Final = 780
"""Admin"""

AR: Final = 781
"""AR
You keep your body, and take no biofeedback. It is the slowest mode."""
COLD_SIM: Final = 782
"""Cold sim
VR. Biofeedback is Stun."""
HOT_SIM: Final = 783
"""Hot sim
VR at its fastest. Biofeedback is Physical."""

NOISE: Final = 784
"""Noise
Each point costs a die. Above your device's rating it blocks the connection."""
WOUNDS: Final = 785
"""Damage
Every three boxes on a track cost a die."""
SUSTAINING: Final = 786
"""Sustaining
Each complex form that you keep up costs two dice."""
LINKED: Final = 787
"""Linked
An action that is linked to the lower of Attack and Sleaze loses the difference."""
SPECIALTY: Final = 788
"""Specialty"""
PROBED: Final = 789
"""Probe's hits"""
ROLLS_MADE: Final = 790
"""Earlier rolls
Each roll of an extended test has one die fewer."""
TWO_LEVELS: Final = 791
"""Straight to Admin"""
ENCRYPTION_RATING: Final = 792
"""Encryption
Crack File removes it. Until then the file cannot be copied or altered."""
BOMB_RATING: Final = 793
"""Data bomb
It goes off if you use the file. Disarm it first."""
LEVEL: Final = 794
"""Level"""
OWNERS_RESONANCE: Final = 795
"""Owner's Resonance"""
MATRIX_DAMAGE: Final = 796
"""Matrix damage
Every three boxes cost a die. When the track is full, the device is bricked."""
STUN: Final = 797
"""Stun
Every three boxes cost a die. When the track is full, you pass out."""
PHYSICAL: Final = 798
"""Physical
Every three boxes cost a die. When the track is full, you are dying."""
FADING: Final = 799
"""Fading
Willpower + Logic soaks it. What is left is Stun, or Physical if it is above your Resonance."""
BIOFEEDBACK: Final = 800
"""Biofeedback"""
OVERWATCH: Final = 801
"""Overwatch
Illegal actions and forced access raise it. At 40 your deck is bricked. A reboot clears it."""
INITIATIVE: Final = 802
"""Initiative"""

# fmt: off
STATS: Final = (
    ATTACK, SLEAZE, DATA_PROCESSING, FIREWALL, WILLPOWER, LOGIC, INTUITION, CHARISMA, CRACKING, ELECTRONICS,
    INITIATIVE_DICE, TASKING, RESONANCE, REACTION, BODY, EDGE, SLOTS, KEEN_EYE,
)
MATRIX_ATTRIBUTES: Final = (ATTACK, SLEAZE, DATA_PROCESSING, FIREWALL)
LIVING_BASES: Final = (CHARISMA, INTUITION, LOGIC, WILLPOWER)
ACCESS_LEVELS: Final = (OUTSIDER, USER, ADMIN)
MODES: Final = (AR, COLD_SIM, HOT_SIM)
# fmt: on
