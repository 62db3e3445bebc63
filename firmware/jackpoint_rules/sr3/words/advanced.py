"""The other operations and verbs."""

from typing import Final

BREAK_OUT: Final = 404
"""Break out
Get from this virtual machine into the real host. A better host needs more net successes."""
LOCATE_PAYDATA: Final = 413
"""Locate Paydata
Each net success finds a point of data that you can sell."""
WAKE_UP: Final = 424
"""Jack out
This place is too real to leave easily: it takes a Willpower test, and the shock is severe."""
TEAR_FREE: Final = 425
"""Jack out
Black IC has hold of you, so this takes a Willpower test, and it gets a last attack."""

IMPROVISED_STRIKE: Final = 433
"""Improvised attack
Use the attack that you wrote on the fly. It works once."""
USE_STEAMROLLER: Final = 434
"""Steamroller
Attack tar IC for Deadly damage."""
USE_SLOW: Final = 435
"""Slow
Every 2 net successes take an action from it."""
USE_BLACK_HAMMER: Final = 436
"""Black Hammer
Attack the icon, and wound the user behind it."""
USE_KILLJOY: Final = 437
"""Killjoy
Attack the icon, and stun the user behind it."""
USE_POISON: Final = 438
"""Poison
Every 2 net successes take 1 from its Bod."""
USE_RESTRICT: Final = 439
"""Restrict
Every 2 net successes take 1 from its Evasion."""
USE_REVEAL: Final = 440
"""Reveal
Every 2 net successes take 1 from its Masking."""
USE_BLINDER: Final = 441
"""Blinder
Every 2 net successes take 1 from its Sensor."""
USE_HOG: Final = 442
"""Hog
Every 2 net successes crash one of its programs."""
USE_TRACK: Final = 443
"""Track
Hit it, and in a few turns you have its jackpoint."""
USE_REDECORATE: Final = 444
"""Redecorate
Each net success changes one thing about how it looks."""
EVADE: Final = 445
"""Evade detection
It loses you for a turn for each net success, less one for each new point of tally."""
PARRY: Final = 446
"""Parry
Its next attack is harder by your net successes."""
POSITION: Final = 447
"""Position
Your next attack is easier or stronger by your net successes. If you lose, it gains instead."""
HOLD: Final = 448
"""Hold action
Let everybody else go first in this pass."""
RELOCATE_TRACE: Final = 449
"""Relocate Trace
Stall the trace for this turn. You may then suppress it."""
DISARM: Final = 450
"""Disarm Data Bomb
Make the bomb safe for one use of what it guards. This adds no crash to your tally."""
DISINFECT: Final = 451
"""Disinfect
Clean this worm out of the subsystem or device."""
SCAN_ICON: Final = 452
"""Scan Icon
Learn one fact about this persona for each success. The system does not notice."""
RESTRICT_ICON: Final = 453
"""Restrict Icon
Each success makes its System Tests harder. Its Detection Factor adds to your target."""
ANALYZE_OPERATION: Final = 454
"""Analyze Operation
Learn what this persona has been doing."""
BLOCK: Final = 455
"""Block Operation
Undo its restriction on you, a point for each success, and spoil its next try."""
INVALIDATE_RIVAL: Final = 456
"""Invalidate Account
Make it an intruder like you, and as easy to hit."""
ALTER_IC: Final = 457
"""Alter Icon
Each success changes one thing about how it looks. Tell the GM what."""

ANALYZE_FILE: Final = 468
"""Analyze Icon
Look for a data bomb or a worm on this file."""
ANALYZE_DEVICE: Final = 469
"""Analyze Icon
Look for a data bomb or a worm on this device."""
ERASE_FILE: Final = 470
"""Erase File
An Edit File that leaves nothing."""
FORGE: Final = 471
"""Forge header
Make your change to this file look official, so that nobody notices it."""
ENCRYPT_FILE: Final = 472
"""Encrypt File
Lock this file against its owners."""
ENCRYPT_SLAVE: Final = 473
"""Encrypt Slave
Lock this device against its owners."""
SEND_FILE: Final = 474
"""Send Data
Send a copy to a commcode, at your I/O speed. It takes none of your storage."""
CRASH_DEVICE: Final = 475
"""Crash Application
Stop the program that runs this device."""
SCRIPT_FILE: Final = 476
"""Add to command set
Write a step that changes this file later, when you are gone."""
SCRIPT_DEVICE: Final = 477
"""Add to command set
Write a step that works this device later, when you are gone."""
REMOTE_CONTROL: Final = 478
"""Remote Control
Give this drone an order. Tell the GM what."""

DECOY: Final = 493
"""Decoy
Raise a double. For each success, one attack in six goes for it. It can be a frame that is out."""
REDIRECT: Final = 494
"""Redirect Datatrail
Lay a false trail on this grid. Each makes you 1 harder for a trace to hit."""
NULL_OPERATION: Final = 495
"""Null Operation
Wait unseen. The longer, the more dice the system rolls."""
FREEZE: Final = 496
"""Freeze SAN
Keep the vanishing way in from closing on you."""
ABORT_SHUTDOWN: Final = 497
"""Abort Shutdown
Every 2 net successes hold the shutdown off for a turn."""
CRASH_HOST: Final = 498
"""Crash Host
Start a shutdown. The host fights it each turn, and its IC is weaker meanwhile."""
ALTER_ICON: Final = 499
"""Alter Icon
Each success changes one thing about the scenery. Tell the GM what."""
VALIDATE: Final = 500
"""Validate Account
Plant an account. A security account is 2 harder, and a superuser 6."""
INVALIDATE_ALL: Final = 501
"""Wipe passcodes
Invalidate every account here, at +4."""
DUMP_LOG: Final = 502
"""Dump Log
Net successes add up: 5 open the log, which you can then download."""
NEW_FILE: Final = 503
"""Write a file
An Edit File that makes a small new one. Tell the GM what it says."""
SCRIPT_CRASH: Final = 504
"""Script a crash
Add Crash Host to your command set."""
ACTIVATE: Final = 505
"""Start command set
A Null Operation that leaves your steps to run later. You will not learn how they do."""
LOCATE_DECKER: Final = 506
"""Locate Decker
Find the other personas here that your Sensor can pick out."""
LOCATE_FRAME: Final = 507
"""Locate Frame
Find frames, agents and knowbots."""
LOCATE_TORTOISE: Final = 508
"""Locate Tortoises
List the users who are here without a persona."""
MAKE_COMCALL: Final = 509
"""Make Comcall
Place a call. Keeping it up takes an action every pass."""
FIND_COMCALL: Final = 510
"""Tap: find a call
The first step of Tap Comcall: find a commcode that is in use."""
TRACE_COMCALL: Final = 511
"""Tap: trace it
Follow the call that you found to its other end."""
TAP_COMCALL: Final = 512
"""Tap Comcall
Listen to the call that you found. Keeping it up takes an action every pass."""
TRACE_MXP: Final = 513
"""Trace MXP Address
Net successes add up: 5 find where an address comes from."""
TRIANGULATE: Final = 514
"""Triangulate
Net successes add up: 5 place a wireless device, more closely the more you have."""

ANALYZE_SUBSYSTEM: Final = 520
"""Analyze Subsystem
Look for scramble IC, worms and trap doors here."""
INFECT: Final = 521
"""Infect
Seed this subsystem with your worm."""
INTERCEPT: Final = 522
"""Intercept Data
Set the Sniffer that you uploaded to work here, and disguise it. Tell the GM what it listens for."""
DISGUISE: Final = 523
"""Disguise sniffer
Make your Sniffer look official, so that nobody notices it."""
CRASH_APPLICATION: Final = 524
"""Crash Application
Stop a program or a command set that runs here. Tell the GM which."""
ENCRYPT_SUBSYSTEM: Final = 525
"""Encrypt
Lock this subsystem against its owners: Encrypt Access, File or Slave."""
ANALYZE_USER: Final = 526
"""Analyze Icon
Learn what kind of icon this is."""
SCAN_USER: Final = 527
"""Scan Icon
The GM tells you one fact about this user for each success."""
SEND_TO_USER: Final = 528
"""Send Data
Hand this user a copy of something, if they accept it."""
INVALIDATE_USER: Final = 529
"""Invalidate Account
Erase this user's account."""
DUMP_TORTOISE: Final = 530
"""Crash session
Throw this tortoise user off the system."""
LOGON_FOR: Final = 531
"""Log them on
Make a logon for this user, at +2. They go there, and you stay."""
LOCATE_FOR: Final = 532
"""Search for them
Make a search for this user, at +2. They see the results, and you do not."""
EDIT_FOR: Final = 533
"""Edit for them
Edit a file for this user, at +2. The change is in their name."""
CONTROL_FOR: Final = 534
"""Work a slave for them
Control a device for this user, at +2. They hold it, at no cost to you."""

UNPACK: Final = 552
"""Decompress
Unpack this program, so that it runs."""
UPLOAD: Final = 553
"""Upload Data
Put this file on the host, at your I/O speed."""
SEND_CARGO: Final = 554
"""Send Data
Send this file to a commcode, at your I/O speed."""
LAUNCH: Final = 555
"""Upload frame
Send it into this system. It starts when it has arrived, and takes no active memory."""
ORDER: Final = 556
"""Give an order
Tell it what to do. A dumb frame does that once; others keep at it."""
RUN_DINAB: Final = 557
"""Run by itself
It acts now, and once a turn until its task is done."""
RECALL: Final = 558
"""Shut down
End this frame."""
USE_MEDIC: Final = 559
"""Medic
Each success mends a box of your icon."""
USE_RESTORE: Final = 560
"""Restore
Every 2 successes give back a point of a persona rating."""
IMPROVISE: Final = 561
"""Write an attack
Pool dice become the rating of a one-use attack. Successes set its damage."""
MODE: Final = 562
"""Change mode
Raise one persona rating by half and lower another by half, or go back to normal."""
SWITCH_ASIST: Final = 563
"""Hot or cold ASIST
Cold is safe from lethal IC, but has no pool and no extra speed. It starts next turn."""
SWITCH_DNI: Final = 564
"""Pure DNI on/off
Run on thought alone: Intelligence is your Reaction. It starts next turn."""
SWITCH_FILTER: Final = 565
"""Switch filter
On, the reality filter is worth 2 Reaction and an Initiative die, and costs 1 MPCP."""
TACTICS: Final = 566
"""Give team orders
Use Small Unit Tactics over your Matrixlink. The GM applies the bonus."""

# On files and devices.
SUSPEND_DEVICE: Final = 3141
"""Suspend it
Crash Application, but the device only freezes until somebody unfreezes it."""
UNFREEZE_DEVICE: Final = 3142
"""Unfreeze
A Control Test sets this device going again."""

# On programs and frames.
SWAP_PACKED: Final = 3143
"""Swap compressed
Load it in half the time, and then spend a Complex action to decompress it."""
LAUNCH_PACKED: Final = 3144
"""Upload compressed
Send the frame in half the time, and then spend a Complex action to decompress it."""
OVERRIDE: Final = 3145
"""Override
Use a utility of the frame's yourself, with your skill, pool and action. The tally is the frame's."""
FOLLOW: Final = 3146
"""Follow me
From now on it logs on after you, wherever you go."""
STAY: Final = 3147
"""Stay here
It stops following you, and waits in this system when you leave."""
SEND_AHEAD: Final = 3148
"""Send it to...
It logs on by itself, system by system, along ways that you know. It waits there for you."""
LOG_IT_ON: Final = 3149
"""Log it on
Make a logon for this frame, at +2. It crashes unless you go there next."""
SET_TRIGGER: Final = 3150
"""Set a trigger
A utility with DINAB scans once a turn, and sets off another when something happens."""

# On IC.
CLEAN_FILE: Final = 3151
"""Disinfect file
A Computer Test against the worm's rating. The system does not notice."""
EXPOSE_ICON: Final = 3152
"""Expose icon
Restrict Icon, but each success lowers its Detection Factor. That factor adds to your target."""
ACT_FOR: Final = 3153
"""Act for them...
Make a logon, a search, an edit or a Control Slave for this decker, at +2. They get the result."""

# On the system.
DEFY: Final = 3154
"""Defy the metaphor
Act as if the sculpture were not there, such as by walking through walls. Your tests are at +2."""
CONFORM: Final = 3155
"""Play along
Go back to acting as the sculpture expects, with no penalty."""
SCRIPT_ANY: Final = 3156
"""Add to command set
Write a step of any operation, to run later when you are gone."""
FILL_IN: Final = 3157
"""Fill in command set
Give the set that you uploaded its next step. This takes no action."""

# On subsystems and users.
UPLOAD_SNIFFER: Final = 3158
"""Upload sniffer
Put a copy of your Sniffer on the host. Intercept Data needs one there."""
SUSPEND_APPLICATION: Final = 3159
"""Suspend a program
Crash Application, but it only freezes until somebody unfreezes it. Tell the GM which."""
UNFREEZE_APPLICATION: Final = 3160
"""Unfreeze a program
A Control Test sets a suspended program going again. Tell the GM which."""
SUSPEND_SESSION: Final = 3161
"""Suspend session
Freeze this tortoise user, who can then do nothing but hang up."""
UNFREEZE_SESSION: Final = 3162
"""Unfreeze
A Control Test lets this tortoise user go on."""

BY_SENSOR: Final = (ANALYZE_DEVICE, ANALYZE_FILE)  # Sensor helps these, as well as the utility
