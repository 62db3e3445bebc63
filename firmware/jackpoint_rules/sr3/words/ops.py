"""The commonest operations, and what comes of them. An operation's word is its number in commands."""

from typing import Final

LOGON_RTG: Final = 400
"""Logon to RTG
Enter a regional grid. The grid you are entering opposes you."""
LOGON_LTG: Final = 401
"""Logon to LTG
Enter a local grid. It shares its tally with its RTG."""
LOGON_HOST: Final = 402
"""Logon to Host
Enter a host. It keeps its own tally, and remembers failed tries."""
GRACEFUL_LOGOFF: Final = 403
"""Graceful Logoff
Leave with no dump shock, and shake off any trace. This ends the run."""
LOCATE_FILE: Final = 410
"""Locate File
Net successes add up over several tries: 5 find it, and 3 tell you if it is not here."""
LOCATE_SLAVE: Final = 411
"""Locate Slave
Net successes add up over several tries: 3 find the device."""
LOCATE_NODE: Final = 412
"""Locate Access Node
Net successes add up over several tries: 5 find the address, and 3 tell you if it is not here."""
DECRYPT_ACCESS: Final = 416
"""Decrypt Access
Beat the scramble IC that seals this way in."""
WAIT: Final = 426
"""Wait
Give up the rest of this pass, or of this turn if nothing is attacking you. Transfers go on."""
JACK_OUT: Final = 427
"""Jack out
Pull the plug. It always works, but you must resist dump shock. This ends the run."""
PACK_UP: Final = 428
"""Pack up
End the run. You are not in the Matrix, so it is safe."""
STRIKE: Final = 430
"""Attack
Roll your attack utility. Every 2 successes raise the damage a level."""
ANALYZE_IC: Final = 431
"""Analyze IC
Learn what this IC is, and how long a trace still needs."""
RELEASE_IC: Final = 432
"""Stop suppressing
Get 1 Detection Factor back. The IC's rating joins your tally."""
DECRYPT_FILE: Final = 460
"""Decrypt File
Beat the scramble IC. If you fail, it may destroy the file."""
DECRYPT_SLAVE: Final = 461
"""Decrypt Slave
Beat the scramble IC on this device."""
DOWNLOAD: Final = 462
"""Download Data
Copy the file. It runs by itself at your I/O speed; leave early and the copy is lost."""
CONTROL_SLAVE: Final = 463
"""Control Slave
Work the device yourself. Keeping it up takes an action every pass."""
EDIT_SLAVE: Final = 464
"""Edit Slave
Fake what the device reports, such as a camera loop. Keeping it up takes an action every pass."""
MONITOR_SLAVE: Final = 465
"""Monitor Slave
Watch the device's feed. Keeping it up takes an action every pass."""
RELEASE_SLAVE: Final = 466
"""Let go
Give the device back to the host."""
EDIT_FILE: Final = 467
"""Edit File
Change the file. Tell the GM how. It will be noticed unless you forge its header."""
ANALYZE_HOST: Final = 490
"""Analyze Host
Learn one rating for each net success, so that you see target numbers."""
ANALYZE_SECURITY: Final = 491
"""Analyze Security
Learn the Security Rating, your tally and the alert."""
LOCATE_IC: Final = 492
"""Locate IC
Bring all running IC into view, so that you can attack it."""
SWAP_MEMORY: Final = 550
"""Swap Memory
Load a fresh copy from storage. It uploads at your I/O speed."""
UNLOAD: Final = 551
"""Unload
Free the active memory that this program takes."""

SUCCEEDS: Final = 600
"""Success."""
FAILS: Final = 601
"""Failed."""
SECURITY_TEST: Final = 602
"""{} opposes"""
TALLY_RISES: Final = 603
"""Tally +{} to {}."""
SHEAF_STEP: Final = 604
"""Sheaf step {} fires."""
ALERT_RAISED: Final = 605
"""{}: {}!"""
LOGGED_ON: Final = 606
"""You are in {}."""
LEARNED: Final = 607
"""{}: {}"""
SEARCHING: Final = 608
"""Closing in: {}/{}."""
FOUND: Final = 609
"""Found {}."""
NOT_HERE: Final = 610
"""Not here: {}."""
NOTHING_HIDDEN: Final = 611
"""Nothing turns up."""
DECRYPTED: Final = 612
"""{} is open."""
DOWNLOADING: Final = 613
"""Copying {} Mp."""
DOWNLOADED: Final = 614
"""Got {}."""
COPY_LOST: Final = 615
"""Lost the part copy of {}."""
SLAVE_SET: Final = 616
"""{}: {}"""
SLAVE_FREED: Final = 617
"""{} is back to normal."""
LOADING: Final = 618
"""Loading {}."""
LOADED: Final = 619
"""{} is ready."""
UNLOADED: Final = 620
"""{} unloaded."""
LOGGED_OFF: Final = 621
"""Logged off clean."""
JACKED_OUT: Final = 622
"""Jacked out."""
PACKED_UP: Final = 623
"""Packed up."""
TOOK_FILE: Final = 624
"""Haul: {0}"""
TOOK_PAYDATA: Final = 625
"""Haul: {0}, {1} paydata"""
TOOK_WOUNDS: Final = 626
"""Wounds: {} Stun, {} Physical"""
TURN_BEGINS: Final = 628
"""Turn {} begins."""
TOO_LATE: Final = 629
"""Too late for {}."""
CONTROLLED: Final = 630
"""SEIZED"""
EDITED: Final = 631
"""LOOPED"""
MONITORED: Final = 632
"""TAPPED"""
