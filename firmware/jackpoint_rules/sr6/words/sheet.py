"""The words of perception and patrols, and those of the scanner's rules."""

from typing import Final

AREA: Final = 300
"""Area"""
HOST: Final = 301
"""Host"""
DEVICE: Final = 302
"""Device"""
ICON: Final = 303
"""Icon"""
TOPIC: Final = 304
"""Search"""

ELECTRONICS: Final = 310
"""Electronics
With Intuition, the dice of Matrix Perception."""
INTUITION: Final = 311
"""Intuition
With Electronics, the dice of Matrix Perception."""
BONUS: Final = 312
"""Bonus dice"""
WILLPOWER: Final = 313
"""Willpower
With Sleaze, the dice that keep you hidden from Patrol IC."""
SLEAZE: Final = 314
"""Sleaze
With Willpower, the dice that keep you hidden from Patrol IC."""
TWICE_RATING: Final = 315
"""Twice its rating"""
INSIDE: Final = 316
"""In host"""
VISIBLE: Final = 317
"""Visible for
It stays in sight this long, unless it hides, reboots or is switched off."""
LOGIC: Final = 318
"""Logic
With Electronics, the dice that read a file or work a device."""
RETRIES: Final = 319
"""Failed tries
Each costs two dice, until you succeed or wait ten minutes."""

SCAN: Final = 330
"""Scan
One Matrix Perception test against everything within sight. Each 5 or 6 is a hit."""
STUDY: Final = 331
"""Study
Matrix Perception on this alone. Two hits over its threshold tell you more about it."""
ENTER: Final = 332
"""Enter
Go inside. From there you see nothing outside, and Patrol IC may come by."""
EXIT_HOST: Final = 333
"""Exit host
Step back outside."""
MOVE: Final = 334
"""Move...
Go to another area. In a host, that brings Patrol IC at once."""
SEARCH: Final = 335
"""Matrix search...
Look something up. It works from inside a host too."""
WAIT: Final = 336
"""Wait...
Let time pass. Patrol IC cuts a wait short."""
HIDE: Final = 337
"""Hide
Beat the Patrol IC's roll to drop out of its sight."""
REBOOT: Final = 338
"""Reboot
Patrol IC loses you, and you start again outside every host."""
READ: Final = 339
"""Read
Copy it with Edit File: Electronics + Logic against its defence. You win a tie."""
CONTROL_DEVICE: Final = 340
"""Control Device
Electronics + Logic against its defence. You win a tie."""
EDIT_FILE: Final = 341
"""Edit File
Falsify what it reports: Electronics + Logic against its defence. You win a tie."""

A_TURN: Final = 345
"""A turn"""
A_MINUTE: Final = 346
"""A minute"""
TEN_MINUTES: Final = 347
"""Ten minutes"""
AN_HOUR: Final = 348
"""An hour"""
HALF_A_DAY: Final = 349
"""Twelve hours"""

CLOCK: Final = 360
"""{}:{:02d}:{:02d}"""
STATUS: Final = 361
"""Dice {}  {}"""
UNSEEN: Final = 362
"""unseen"""
CAUGHT: Final = 363
"""SPOTTED"""
HOURS: Final = 364
"""{}h"""
SHOWN: Final = 365
"""shown"""
BETWEEN: Final = 366
"""{}-{}"""
ENTER_FIRST: Final = 367
"""You only see it broadcast. Enter {} first."""
GETS_IN: Final = 368
"""Does {} get into {}?"""
ANY_GLITCH: Final = 369
"""Did {} or more dice show a 1?"""

HITS: Final = 380
"""Hits: {}"""
GLITCH: Final = 381
"""GLITCH! The GM adds a complication."""
CRITICAL_GLITCH: Final = 382
"""CRITICAL GLITCH! The GM adds a disaster."""
NOTHING_NEW: Final = 383
"""Nothing new."""
SPOTTED: Final = 384
"""Spotted {}, for {} hours."""
ESTIMATE: Final = 385
"""{}: rating {}."""
LEARNED: Final = 386
"""{}: {}"""
AGAINST: Final = 387
"""{}: threshold {} (base {}, modifiers {:+d})."""
RUNS_SILENT: Final = 388
"""{} runs silent"""
FADED: Final = 389
"""{} drops out of sight."""
BROADCASTS: Final = 390
"""{} broadcasts {}."""
KEPT_OUT: Final = 391
"""{} keeps you out."""
REBOOTED: Final = 392
"""You reboot."""
WAITED: Final = 393
"""Time passes."""
MORE_ON: Final = 394
"""You have details of {} things. Pick one to read them."""
SPOTTED_MANY: Final = 395
"""Spotted {} things."""
DEFENDS: Final = 396
"""{} defends"""
DEFENCE: Final = 397
"""Defence"""
RESISTS: Final = 398
"""{} resists. Another try costs 2 more dice."""
FROM_INSIDE: Final = 401
"""It can only be used from inside {}."""
SOMETHING_FOUND: Final = 402
"""you find something."""
LOOK_UP: Final = 399
"""Search {}"""
LOOK_AGAIN: Final = 400
"""Scan some more"""

PATROL_CHECK: Final = 410
"""Patrol check"""
PATROL_LOOKS: Final = 411
"""Patrol IC looks"""
PATROL_DUE: Final = 412
"""Patrol IC comes by in {} turns, and then every {}."""
PASSED_BY: Final = 413
"""Patrol IC moves on."""
SLIPPED: Final = 414
"""Patrol IC loses you."""
PATROL_SPOTS: Final = 415
"""Patrol IC spots {} in {}!"""
WAS_SPOTTED: Final = 416
"""Was spotted in {}."""
ALARM: Final = 417
"""ALARM in {}!"""
ALARM_OVER: Final = 418
"""The alarm in {} ends."""

MODIFIER: Final = 440
"""Threshold modifier"""
THRESHOLD: Final = 441
"""Threshold"""
CROWDED: Final = 442
"""Crowded (+8)"""
SILENT: Final = 443
"""Silent"""
DEFENCE_HITS: Final = 444
"""Defence hits (-1 rolls)"""
RESEARCHED: Final = 445
"""Known device (-2)"""
HIDES: Final = 446
"""It hides"""
REBOOTS: Final = 447
"""It reboots"""
POWERED_OFF: Final = 448
"""Switched off"""
RAISE_ALARM: Final = 449
"""Raise the alarm"""
END_ALARM: Final = 450
"""End the alarm"""
PERSONAS: Final = 451
"""Personas"""
PASS_AN_HOUR: Final = 452
"""Pass an hour"""
PATROL: Final = 453
"""Patrol IC"""
IN_SIGHT: Final = 454
"""Within sight"""
ELSEWHERE: Final = 455
"""Out of sight"""
NEXT_VISIT: Final = 456
"""Next visit"""
ROUND: Final = 457
"""One round"""
TURNS: Final = 458
"""{} turns"""
ALARMED: Final = 459
"""Alarm"""
SPOTTED_FOR: Final = 460
"""spotted, {} left"""
ROLL_AND: Final = 461
"""its roll {:+d}"""
IS_SPOTTED: Final = 462
"""spotted"""

OPERATIONS: Final = (READ, CONTROL_DEVICE, EDIT_FILE)  # Watch, which is the kit's word, is one too
