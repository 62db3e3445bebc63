"""Complex forms, sprites and their powers."""

from typing import Final

CLEANER: Final = 670
"""Cleaner
Each hit takes 1 off your Overwatch Score."""
DIFFUSION: Final = 671
"""Diffusion
Sustained. Net hits lower one of its attributes, to 1 at the least."""
EDITOR: Final = 672
"""Editor
Edit File, without access."""
EMULATE: Final = 673
"""Emulate
Sustained. It acts as one program. A Minor Action."""
INFUSION: Final = 674
"""Infusion
Sustained. Hits over 4 raise one attribute, to double at the most."""
MIRRORED_PERSONA: Final = 675
"""Mirrored Persona
Sustained. A decoy takes the next attack, unless the attacker matches your hits."""
PULSE_STORM: Final = 676
"""Pulse Storm
Sustained. Net hits are noise for it."""
PUPPETEER: Final = 677
"""Puppeteer
Sustained. Control Device, without access."""
RESONANCE_CHANNEL: Final = 678
"""Res. Channel
Resonance Channel. Sustained. Each hit takes 1 off your noise."""
RESONANCE_SPIKE: Final = 679
"""Resonance Spike
Net hits are Matrix damage that cannot be soaked."""
RESONANCE_VEIL: Final = 680
"""Resonance Veil
Sustained. It believes something false. Tell the table what."""
STATIC_BOMB: Final = 681
"""Static Bomb
Each watcher that does not beat you loses you."""
STATIC_VEIL: Final = 682
"""Static Veil
Sustained. Your access to it adds no Overwatch."""
STITCHES: Final = 683
"""Stitches
Each hit heals a box of the sprite's."""
TATTLETALE: Final = 684
"""Tattletale
Each hit adds 1 to its Overwatch Score."""
DROP_FORM: Final = 685
"""Drop a form
Stop sustaining it."""

COURIER: Final = 686
"""Courier sprite
Its powers are Cookie and Hash."""
CRACK: Final = 687
"""Crack sprite
Its powers are Phantom and Suppression."""
DATA: Final = 688
"""Data sprite
Its powers are Camouflage and Watermark."""
FAULT: Final = 689
"""Fault sprite
Its powers are Electron Storm and Trap."""
MACHINE: Final = 690
"""Machine sprite
Its powers are Diagnostics, Override and Stability."""

REGISTER: Final = 691
"""Register
It takes an hour for each level. Net hits are more tasks, and the sprite no longer dissolves."""
DECOMPILE: Final = 692
"""Decompile
Each net hit takes away a task. With none left, it dissolves."""
DISMISS: Final = 693
"""Dismiss
It dissolves."""
FIGHT: Final = 694
"""Fight
For one task, it attacks your foes until the fight ends."""
ERRAND: Final = 695
"""Other task
One round's work. Tell the table what."""
COOKIE: Final = 696
"""Cookie
It logs what the target does."""
HASH: Final = 697
"""Hash
It locks a file for ten rounds a level."""
PHANTOM: Final = 698
"""Phantom
It hides an icon. Its hits are the least that a searcher needs."""
SUPPRESSION: Final = 699
"""Suppression
The host launches IC late, by half the sprite's level in rounds."""
CAMOUFLAGE: Final = 700
"""Camouflage
It hides a file."""
WATERMARK: Final = 701
"""Watermark
It leaves a secret tag."""
ELECTRON_STORM: Final = 702
"""Electron Storm
Its level in damage now and whenever the target acts, and 2 noise, until the sprite is hurt."""
TRAP: Final = 703
"""Trap
The target cannot act while the sprite keeps this up."""
DIAGNOSTICS: Final = 704
"""Diagnostics
Its hits are more dice for the device's user. On you, they go to your next action."""
OVERRIDE: Final = 705
"""Override
It takes over a device, which then obeys you."""
STABILITY: Final = 706
"""Stability
Glitches with the device are one grade milder."""

SPRITE_COMES: Final = 707
"""{}, level {}, owes {} tasks."""
SPRITE_GOES: Final = 708
"""{} dissolves."""
TASKS_LEFT: Final = 709
"""{} owes {} tasks."""
USES_POWER: Final = 710
"""{}: {} on {}."""
POWER_HITS: Final = 711
"""{}: {} on {}, with {} hits."""
ORDERED: Final = 712
"""{} has its orders."""
SUSTAINS: Final = 713
"""You sustain {} on {}: {}."""
FORM_ENDS: Final = 714
"""{} ends."""
FADES: Final = 715
"""Fading: {} {}."""
CLEANED: Final = 716
"""Overwatch falls by up to {}."""
TATTLED: Final = 717
"""{} gains {} Overwatch."""
HEALED: Final = 718
"""{} heals {} boxes."""
DECOY_HIT: Final = 719
"""{} strikes your decoy."""
SEES_THROUGH: Final = 720
"""{} looks for the real you"""
KEPT_SPRITE: Final = 721
"""{} is registered, at level {} with {} tasks."""
KEPT_POWER: Final = 722
"""{} is under a sprite's {}."""
KEPT_SIGNATURE: Final = 723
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
