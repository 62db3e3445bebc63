"""Attributes, modes, levels of access, and what a pool of dice is made of."""

from typing import Final

ATTACK: Final = 757
"""Attack
With Sleaze, your Attack Rating. Half of it is the damage of a Data Spike."""
SLEAZE: Final = 758
"""Sleaze
With Attack, your Attack Rating. With Willpower, it hides you from Patrol IC."""
DATA_PROCESSING: Final = 759
"""Data Processing
It adds to Initiative in VR and to Defense Rating. At 0 you cannot act."""
FIREWALL: Final = 760
"""Firewall
It soaks Matrix damage, and adds to most defence tests and to Defense Rating."""
WILLPOWER: Final = 761
"""Willpower
It soaks biofeedback, and helps against Patrol IC."""
LOGIC: Final = 762
"""Logic
It adds to most Matrix actions."""
INTUITION: Final = 763
"""Intuition
It adds to Matrix Perception and to Initiative."""
CHARISMA: Final = 764
"""Charisma"""
CRACKING: Final = 765
"""Cracking
The skill of most illegal actions."""
ELECTRONICS: Final = 766
"""Electronics
The skill of most legal actions."""
INITIATIVE_DICE: Final = 767
"""Initiative dice"""
TASKING: Final = 768
"""Tasking
The skill for sprites."""
RESONANCE: Final = 769
"""Resonance"""
REACTION: Final = 770
"""Reaction"""
BODY: Final = 771
"""Body"""
EDGE: Final = 772
"""Edge
You gain one when your Attack or Defense Rating leads by 4, up to two a round."""
SLOTS: Final = 773
"""Slots
How many programs can run at once."""
KEEN_EYE: Final = 774
"""Bonus dice"""

OUTSIDER: Final = 775
"""Outsider"""
USER: Final = 776
"""User"""
ADMIN: Final = 777
"""Admin"""

AR: Final = 778
"""AR
You keep your body, and take no biofeedback. It is the slowest mode."""
COLD_SIM: Final = 779
"""Cold sim
VR. Biofeedback is Stun."""
HOT_SIM: Final = 780
"""Hot sim
VR at its fastest. Biofeedback is Physical."""

NOISE: Final = 781
"""Noise
Each point costs a die. Above your device's rating it blocks the connection."""
WOUNDS: Final = 782
"""Damage
Every three boxes on a track cost a die."""
SUSTAINING: Final = 783
"""Sustaining
Each complex form that you keep up costs two dice."""
LINKED: Final = 784
"""Linked
An action that is linked to the lower of Attack and Sleaze loses the difference."""
SPECIALTY: Final = 785
"""Specialty"""
PROBED: Final = 786
"""Probe's hits"""
ROLLS_MADE: Final = 787
"""Earlier rolls
Each roll of an extended test has one die fewer."""
TWO_LEVELS: Final = 788
"""Straight to Admin"""
ENCRYPTION_RATING: Final = 789
"""Encryption
Crack File removes it. Until then the file cannot be copied or altered."""
BOMB_RATING: Final = 790
"""Data bomb
It goes off if you use the file. Disarm it first."""
LEVEL: Final = 791
"""Level"""
OWNERS_RESONANCE: Final = 792
"""Owner's Resonance"""
MATRIX_DAMAGE: Final = 793
"""Matrix damage
Every three boxes cost a die. When the track is full, the device is bricked."""
STUN: Final = 794
"""Stun
Every three boxes cost a die. When the track is full, you pass out."""
PHYSICAL: Final = 795
"""Physical
Every three boxes cost a die. When the track is full, you are dying."""
FADING: Final = 796
"""Fading
Willpower + Logic soaks it. What is left is Stun, or Physical if it is above your Resonance."""
OVERWATCH: Final = 797
"""Overwatch
Illegal actions and forced access raise it. At 40 your deck is bricked. A reboot clears it."""
INITIATIVE: Final = 798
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
