"""The words of the grid, which every format of scenario uses."""

from typing import Final

# Kinds of thing.
HOST: Final = 300
"""Host"""
CONNECTION: Final = 301
"""Connection"""
TOPIC: Final = 302
"""Search"""
NAN: Final = 303
"""NAN"""
PHYSICAL: Final = 304
"""Physical node"""
VIRTUAL: Final = 305
"""Virtual node"""
POINTER: Final = 306
"""Pointer node"""
ICE: Final = 307
"""ICE"""
AVATAR: Final = 308
"""Avatar"""
AI: Final = 309
"""AI"""

TAG_HOST: Final = 315
"""host"""
TAG_CONNECTION: Final = 316
""">"""
TAG_TOPIC: Final = 317
"""find"""
VIRTUAL_HOST: Final = 318
"""Virtual host"""
CONGLOMERATE: Final = 319
"""Conglomerate"""

# The ways in.
NERVE_RIG: Final = 320
"""Nerve rig
Hotseating has no penalty."""
DATAJACK: Final = 321
"""Datajack
Without a nerve rig, everything is at -2."""
NERVE_WREATH: Final = 322
"""Nerve wreath
Everything is at -3, and a complex action shakes the electrodes loose. It has weight 3."""
TERMINAL: Final = 323
"""Terminal
Everything is at -3, and each action needs Operate Terminal first. Nothing that hits your avatar hurts you."""

# The macros, and the other actions.
LOGOFF: Final = 330
"""Logoff
Leave the grid. A success cleans up your traces."""
CONTACT: Final = 331
"""Contact
Open a secure line to someone here, or to someone whose address you have."""
ANALYZE: Final = 332
"""Analyze
Learn what it really is, and how it is secured."""
KEY: Final = 333
"""Key
Hand over a NAN key. If a trace is running, it locks on to that NAN when your turn ends."""
SEARCH: Final = 334
"""Search
Look in this host. Each extra success adds a connected host, and one to spare makes a pointer."""
MAP: Final = 335
"""Map
List this host's connections. Each extra success looks one host deeper."""
LOCATE: Final = 336
"""Locate
Get the coordinates of this host's NANs. A virtual host has none."""
CONNECT: Final = 337
"""Connect
Go where it leads. Along a pointer, each success takes you one host."""
MODIFY_SECURITY: Final = 338
"""Modify Security
Allow or forbid one macro here."""
READ: Final = 339
"""Read
See what it holds."""
WRITE: Final = 340
"""Write
Edit it, add to it or delete it."""
CONTROL: Final = 341
"""Control
Work the device, or put it back as it was."""
SHIFT: Final = 342
"""Shift
Take it with you into the AR field of this host's NAN, or back out."""
ATTACK: Final = 343
"""Attack
Wear it down until it is suppressed. Illegal."""
DISGUISE: Final = 344
"""Disguise
Pass for this until you attack or move on. It gives you no keys. Illegal."""
STEAL_KEY: Final = 345
"""Steal Key
Copy its NAN key, which lasts until it logs out. No roll if it is suppressed. Illegal."""
FORCE_ACCESS: Final = 346
"""Force Access
Break its restrictions, but never a demand for a NAN key. Illegal."""
DECRYPT: Final = 347
"""Decrypt
A simple action opens the node."""
ENCRYPT: Final = 348
"""Encrypt again
Closing it is free."""
SET_UP: Final = 349
"""Set up wreath
A complex action puts the electrodes in place."""
OPERATE: Final = 350
"""Operate Terminal
A simple action that readies one other action. It carries over to the next turn."""
IN_THE_FLESH: Final = 351
"""Act in the flesh...
Spend an action on something outside the grid."""
SIMPLE: Final = 352
"""Simple action"""
COMPLEX: Final = 353
"""Complex action"""

STATUS: Final = 360
"""Foc {}/{} {}"""
AR_FIELD: Final = 361
"""AR: {}"""
FOCUS: Final = 362
"""Focus
The pool that macros draw on. What you keep defends you, and it all returns next turn."""
HACKING: Final = 363
"""Hacking"""
SPEND: Final = 364
"""Focus dice <{}>
UP and DOWN choose how many to spend. Each 4 or more is a success."""
NEXT_TURN: Final = 365
"""Waits for next turn"""
KEY_OF: Final = 366
"""{}'s key"""
SECURITY: Final = 367
"""Security
The successes that it takes to analyze, change, control, shift or force it."""
BARS: Final = 368
"""Forbids"""
TAKES_KEY: Final = 369
"""Takes keys from {}."""
SECURED_BY: Final = 370
"""Its security is set at {}."""
AVATAR_HARM: Final = 371
"""Avatar damage"""
AWARE: Final = 372
"""Aware of the room"""
PASSES_FOR: Final = 373
"""Looks like"""
KEY_FROM: Final = 374
"""Key"""
IS_SUPPRESSED: Final = 375
"""beaten"""
IN_AR: Final = 376
"""in AR"""
IS_ENCRYPTED: Final = 377
"""encrypted"""
KEY_HELD: Final = 378
"""key"""
NEEDS: Final = 379
"""Successes needed
If it is a ?, Analyze would tell you."""
MACRO_RATING: Final = 380
"""Macro rating
The most Focus dice that you can spend on it."""

NOT_SET_UP: Final = 390
"""The electrodes are not in place. Set up the wreath first."""
NOT_OPERATED: Final = 391
"""Operate Terminal comes before each action."""
NO_DICE: Final = 392
"""Your penalty leaves this macro no dice."""
NO_CIPHER: Final = 393
"""You lack its cipher. A key that it accepts, or Force Access, would do."""
TOO_LATE: Final = 394
"""{} is out of reach now."""

SUCCESSES: Final = 400
"""Successes: {}"""
FAILS: Final = 401
"""{} fails."""
DENIED: Final = 402
"""{} forbids {}."""
ACTS: Final = 403
"""{} acts in the flesh: {}."""
WREATH_SLIPS: Final = 404
"""The electrodes slip, and the connection breaks."""
UNMASKED: Final = 405
"""{} is not what it seemed. {}."""
IN_TOUCH: Final = 406
"""{} has a secure line to {}."""
NOTHING_OF_NOTE: Final = 407
"""nothing of note"""
WAS_READ: Final = 408
"""Read {}."""
WRITE_WHAT: Final = 409
"""Do what to {}?"""
EDIT: Final = 410
"""Edit it"""
ADD: Final = 411
"""Add to it"""
DELETE: Final = 412
"""Delete it"""
EDITED: Final = 413
"""Edited {}."""
ADDED: Final = 414
"""Added to {}."""
DELETED: Final = 415
"""Deleted {}."""
AS_IT_WAS: Final = 416
"""back to normal"""
DECRYPTED: Final = 417
"""{} is open."""
ENCRYPTED: Final = 418
"""{} is encrypted again."""

FOUND: Final = 430
"""Found {} in {}."""
NOT_FOUND: Final = 431
"""Not found. Hosts searched: {}."""
POINTER_MADE: Final = 432
"""You make a shortcut to {}."""
POINTED_AT: Final = 433
"""Here is {}."""
LEADS_TO: Final = 434
"""{} > {}"""
IS_VIRTUAL: Final = 435
"""{} is virtual: it has no NAN."""
NO_WORLD: Final = 436
"""{} leads nowhere."""

KEY_REQUIRED: Final = 450
"""{} needs a NAN key."""
KEY_ACCEPTED: Final = 451
"""{} accepts the key."""
KEY_REFUSED: Final = 452
"""{} refuses the key."""
KEY_BETRAYS: Final = 453
"""The trace will lock on when this turn ends!"""
KEY_STOLEN: Final = 454
"""You have {}'s key, from {}."""
NO_KEY: Final = 455
"""{} has no NAN key."""
KEY_BROKEN: Final = 456
"""{} logs out, and the stolen key breaks."""
LOGS_OUT: Final = 457
"""{} logs out."""
LOGS_IN: Final = 458
"""{} logs in, with a new key."""
TRACE_STARTS: Final = 459
"""A trace is running!
Log off before it locks on to your NAN. Analyze the host to learn how long you have."""
TRACE_LEFT: Final = 460
"""Turns until the trace locks: {}."""
TRACED: Final = 461
"""TRACED to {}, at {}."""
MISLED: Final = 462
"""A trace went astray to {}, at {}."""

SECURED_ELSEWHERE: Final = 480
"""The security of {} is set at another node."""
CHANGE_WHAT: Final = 481
"""Change what on {}?"""
ALLOW: Final = 482
"""Allow {}"""
FORBID: Final = 483
"""Ban {}"""
ALLOWS: Final = 484
"""{} now allows {}."""
FORBIDS: Final = 485
"""{} now forbids {}."""
FORCED: Final = 486
"""You break the limits on {}."""
WAKES: Final = 487
"""{} turns on you!"""

DEFENDS: Final = 500
"""{} defends"""
ATTACKS: Final = 501
"""{} attacks"""
LOOKS: Final = 502
"""{} looks at the disguise"""
DEFENCE: Final = 503
"""Defence"""
HARMED: Final = 504
"""Damage to {}: {}."""
SUPPRESSED: Final = 505
"""{} is suppressed."""
DISGUISED: Final = 506
"""You pass for {}."""
SEES_THROUGH: Final = 507
"""{} sees through you."""
SHIFTS_IN: Final = 508
"""{} appears in AR at {}!"""
SHIFTS_OUT: Final = 509
"""{} leaves the AR field of {}."""
FIGHTS_IN_AR: Final = 510
"""{} attacks in AR: play it at the table."""
UNHURT: Final = 511
"""No damage."""
HURT: Final = 512
"""Your avatar takes {} damage."""
ATTACKS_YOU: Final = 513
"""{} attacks you."""

LOGGED_OFF: Final = 520
"""Logged off clean."""
LOGGED_OFF_BADLY: Final = 521
"""Logged off in a mess."""
DUMPED: Final = 522
"""{}'s avatar falls, and is dumped."""
LEFT_TRACES: Final = 523
"""Left traces in {}."""
TOOK_HARM: Final = 524
"""{} took {} damage through the avatar."""

TRACE: Final = 540
"""Trace"""
TRACE_TURNS: Final = 541
"""Trace countdown"""
TURNS: Final = 542
"""{} turns"""
OPEN_TO_DECKER: Final = 543
"""Open to the decker"""
HOSTILE: Final = 544
"""hostile"""
LOG_OUT: Final = 545
"""It logs out"""
LOG_IN: Final = 546
"""It logs in"""
KEY_GIVEN: Final = 547
"""key given"""
KEY_WANTED: Final = 548
"""needs a NAN key"""
IS_GONE: Final = 549
"""gone"""
HARM: Final = 550
"""damage {}"""
GET_A_KEY: Final = 551
"""Steal a NAN key"""

# fmt: off
NODES: Final = (PHYSICAL, VIRTUAL, POINTER)
ENTITIES: Final = (ICE, AVATAR, AI)
# Saved data has this order, in `Decker.ratings` and the bits of `Thing.forbidden_bits`: add only at the end.
MACROS: Final = (
    LOGOFF, CONTACT, ANALYZE, KEY, SEARCH, MAP, LOCATE, CONNECT, MODIFY_SECURITY,
    READ, WRITE, CONTROL, SHIFT, ATTACK, DISGUISE, STEAL_KEY, FORCE_ACCESS,
)
ILLEGAL_MACROS: Final = (ATTACK, DISGUISE, STEAL_KEY, FORCE_ACCESS)
# The macros that need as many successes as their target's security. The others need one.
RESISTED: Final = (ANALYZE, MODIFY_SECURITY, WRITE, CONTROL, SHIFT, STEAL_KEY, FORCE_ACCESS)
# The macros that can be forbidden: on a host alone, on anything else alone, and on both.
HOST_RESTRICTIONS: Final = (SEARCH, MAP, LOCATE, CONTACT)
NODE_RESTRICTIONS: Final = (CONNECT,)
COMMON_RESTRICTIONS: Final = (READ, WRITE, CONTROL, SHIFT, ANALYZE, MODIFY_SECURITY)
# fmt: on
