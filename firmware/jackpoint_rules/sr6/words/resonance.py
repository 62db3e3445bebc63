"""Complex forms, sprites and their powers."""

from typing import Final

CLEANER: Final = 667
"""Cleaner
Each hit takes 1 off your Overwatch Score."""
DIFFUSION: Final = 668
"""Diffusion
Sustained. Net hits lower one of its attributes, to 1 at the least."""
EDITOR: Final = 669
"""Editor
Edit File, without access."""
EMULATE: Final = 670
"""Emulate
Sustained. It acts as one program. A Minor Action."""
INFUSION: Final = 671
"""Infusion
Sustained. Hits over 4 raise one attribute, to double at the most."""
MIRRORED_PERSONA: Final = 672
"""Mirrored Persona
Sustained. A decoy takes the next attack, unless the attacker matches your hits."""
PULSE_STORM: Final = 673
"""Pulse Storm
Sustained. Net hits are noise for it."""
PUPPETEER: Final = 674
"""Puppeteer
Sustained. Control Device, without access."""
RESONANCE_CHANNEL: Final = 675
"""Res. Channel
Resonance Channel. Sustained. Each hit takes 1 off your noise."""
RESONANCE_SPIKE: Final = 676
"""Resonance Spike
Net hits are Matrix damage that cannot be soaked."""
RESONANCE_VEIL: Final = 677
"""Resonance Veil
Sustained. It believes something false. Tell the table what."""
STATIC_BOMB: Final = 678
"""Static Bomb
Each watcher that does not beat you loses you."""
STATIC_VEIL: Final = 679
"""Static Veil
Sustained. Your access to it adds no Overwatch."""
STITCHES: Final = 680
"""Stitches
Each hit heals a box of the sprite's."""
TATTLETALE: Final = 681
"""Tattletale
Each hit adds 1 to its Overwatch Score."""
DROP_FORM: Final = 682
"""Drop a form
Stop sustaining it."""

COURIER: Final = 683
"""Courier sprite
Its powers are Cookie and Hash."""
CRACK: Final = 684
"""Crack sprite
Its powers are Phantom and Suppression."""
DATA: Final = 685
"""Data sprite
Its powers are Camouflage and Watermark."""
FAULT: Final = 686
"""Fault sprite
Its powers are Electron Storm and Trap."""
MACHINE: Final = 687
"""Machine sprite
Its powers are Diagnostics, Override and Stability."""

REGISTER: Final = 688
"""Register
It takes an hour for each level. Net hits are more tasks, and the sprite no longer dissolves."""
DECOMPILE: Final = 689
"""Decompile
Each net hit takes away a task. With none left, it dissolves."""
DISMISS: Final = 690
"""Dismiss
It dissolves."""
FIGHT: Final = 691
"""Fight
For one task, it attacks your foes until the fight ends."""
ERRAND: Final = 692
"""Other task
One round's work. Tell the table what."""
COOKIE: Final = 693
"""Cookie
It logs what the target does."""
HASH: Final = 694
"""Hash
It locks a file for ten rounds a level."""
PHANTOM: Final = 695
"""Phantom
It hides an icon. Its hits are the least that a searcher needs."""
SUPPRESSION: Final = 696
"""Suppression
The host launches IC late, by half the sprite's level in rounds."""
CAMOUFLAGE: Final = 697
"""Camouflage
It hides a file."""
WATERMARK: Final = 698
"""Watermark
It leaves a secret tag."""
ELECTRON_STORM: Final = 699
"""Electron Storm
Its level in damage now and whenever the target acts, and 2 noise, until the sprite is hurt."""
TRAP: Final = 700
"""Trap
The target cannot act while the sprite keeps this up."""
DIAGNOSTICS: Final = 701
"""Diagnostics
Its hits are more dice for the device's user. On you, they go to your next action."""
OVERRIDE: Final = 702
"""Override
It takes over a device, which then obeys you."""
STABILITY: Final = 703
"""Stability
Glitches with the device are one grade milder."""

SPRITE_COMES: Final = 704
"""{}, level {}. Tasks: {}."""
SPRITE_GOES: Final = 705
"""{} dissolves."""
TASKS_LEFT: Final = 706
"""{}. Tasks: {}."""
USES_POWER: Final = 707
"""{}: {} on {}."""
POWER_HITS: Final = 708
"""{}: {} on {}, with {} hits."""
ORDERED: Final = 709
"""{} has its orders."""
SUSTAINS: Final = 710
"""You sustain {} on {}: {}."""
FORM_ENDS: Final = 711
"""{} ends."""
FADES: Final = 712
"""Fading: {} {}."""
CLEANED: Final = 713
"""Overwatch falls by up to {}."""
TATTLED: Final = 714
"""{} gains {} Overwatch."""
HEALED: Final = 715
"""{} heals {}."""
DECOY_HIT: Final = 716
"""{} strikes your decoy."""
SEES_THROUGH: Final = 717
"""{} looks for the real you"""
KEPT_SPRITE: Final = 718
"""{} is registered, at level {}. Tasks: {}."""
KEPT_POWER: Final = 719
"""{} is under a sprite's {}."""
KEPT_SIGNATURE: Final = 720
"""{} bears a Matrix signature."""

# fmt: off
FORMS: Final = (
    CLEANER, DIFFUSION, EDITOR, EMULATE, INFUSION, MIRRORED_PERSONA, PULSE_STORM, PUPPETEER,
    RESONANCE_CHANNEL, RESONANCE_SPIKE, RESONANCE_VEIL, STATIC_BOMB, STATIC_VEIL, STITCHES, TATTLETALE,
)
SUSTAINED: Final = (
    DIFFUSION, EMULATE, INFUSION, MIRRORED_PERSONA, PULSE_STORM, PUPPETEER, RESONANCE_CHANNEL, RESONANCE_VEIL,
    STATIC_VEIL,
)
SPRITES: Final = (COURIER, CRACK, DATA, FAULT, MACHINE)
POWERS: Final = (
    COOKIE, HASH, PHANTOM, SUPPRESSION, CAMOUFLAGE, WATERMARK, ELECTRON_STORM, TRAP, DIAGNOSTICS, OVERRIDE,
    STABILITY,
)
# fmt: on
