"""The satlink. Constellations, places, terrains and antennas are known by their words."""

from typing import Final

ANGEL_SATCOMM: Final = 1400
"""Angel SatComm
Easy to reach in North America, but narrow and patchy elsewhere."""
RENRAKU_GLOBALLINK: Final = 1401
"""Renraku GlobalLink
Easy to reach almost anywhere, but narrow."""
IRIDIUM_GLOBAL: Final = 1402
"""Iridium Global
Worldwide, with modest bandwidth."""
NOVA_TELEDYNE: Final = 1403
"""Nova Teledyne
Fair bandwidth, weak over parts of Europe."""
IRIDIUM_PRIME: Final = 1404
"""Iridium Prime
Wide and easy to reach, but well guarded."""
ARES_SKYFIRE: Final = 1405
"""Ares SkyFire
The widest link, and the hardest to reach and enter."""

ELSEWHERE: Final = 1410
"""Elsewhere
Where you are on the globe. It decides which constellations are easy to reach."""
AZTLAN: Final = 1411
"""Aztlan
Where you are on the globe. It decides which constellations are easy to reach."""
CALIFORNIA: Final = 1412
"""California
Where you are on the globe. It decides which constellations are easy to reach."""
CARIBBEAN_LEAGUE: Final = 1413
"""Caribbean League
Where you are on the globe. It decides which constellations are easy to reach."""
CAS: Final = 1414
"""CAS
Where you are on the globe. It decides which constellations are easy to reach."""
GERMANY: Final = 1415
"""Germany
Where you are on the globe. It decides which constellations are easy to reach."""
GREAT_BRITAIN: Final = 1416
"""Great Britain
Where you are on the globe. It decides which constellations are easy to reach."""
NAN: Final = 1417
"""NAN
Where you are on the globe. It decides which constellations are easy to reach."""
QUEBEC: Final = 1418
"""Quebec
Where you are on the globe. It decides which constellations are easy to reach."""
TIR_NA_NOG: Final = 1419
"""Tir na nOg
Where you are on the globe. It decides which constellations are easy to reach."""
TIR_TAIRNGIRE: Final = 1420
"""Tir Tairngire
Where you are on the globe. It decides which constellations are easy to reach."""
TRANS_POLAR_ALEUT: Final = 1421
"""Trans-Polar Aleut
Where you are on the globe. It decides which constellations are easy to reach."""
TSIMSHIAN: Final = 1422
"""Tsimshian
Where you are on the globe. It decides which constellations are easy to reach."""
UCAS: Final = 1423
"""UCAS
Where you are on the globe. It decides which constellations are easy to reach."""

OPEN_CLEAR: Final = 1430
"""Open clear
Open country with nothing in the way."""
OPEN_OBSTRUCTED: Final = 1431
"""Open obstructed
Open country with some trees or buildings."""
MOUNTAINS: Final = 1432
"""Mountains
Mountains, or heavy cover."""
SUBURBAN: Final = 1433
"""Suburban
Low buildings all round."""
DOWNTOWN: Final = 1434
"""Downtown
Towers hide most of the sky."""

STANDARD: Final = 1440
"""Standard
The receiver's own antenna."""
PORTABLE: Final = 1441
"""Portable
A folding dish: the target is 1 lower."""
FIXED: Final = 1442
"""Fixed
A fixed dish array: the target is 2 lower."""

STILL: Final = 1445
"""Standing still
A receiver at rest adds nothing to the target."""
SLOW: Final = 1446
"""Up to 20 km/h
Moving slowly adds 1 to the target."""
FAST: Final = 1447
"""Over 20 km/h
Moving fast adds 2 to the target."""

PRIMARY_ZONE: Final = 1450
"""Primary zone
This constellation covers the place well."""
LIMITED_ZONE: Final = 1451
"""Limited zone
This constellation covers the place thinly."""
RESTRICTED_ZONE: Final = 1452
"""Restricted zone
This constellation barely reaches the place."""

SATLINK: Final = 1460
"""Satlink...
Tell the deck when you move or the sky changes. Worse conditions test the lock again."""
CONTACT: Final = 1461
"""Contact
Find a satellite and lock on. More successes make it quicker."""
PLACE: Final = 1462
"""Place"""
TERRAIN: Final = 1463
"""Terrain"""
MOVEMENT: Final = 1464
"""Movement"""
DROP_LOCK: Final = 1465
"""Drop the lock
Let this satellite go, to try another constellation."""
JAM: Final = 1466
"""Jam the signal..."""
CUT: Final = 1467
"""Cut the link"""
OUTDATE: Final = 1468
"""Make a Black Box obsolete"""
INTERFERENCE: Final = 1469
"""Interference
Something is drowning the signal."""

OFFLINE: Final = 1480
"""SATLINK"""
TARGET_NUMBER: Final = 1481
"""{}+"""
LOCKED: Final = 1482
"""LOCKED in {} min."""
NO_CONTACT: Final = 1483
"""No signal. The next try is {} min later."""
WHICH_CARD: Final = 1484
"""Which card goes in the receiver?
An account is sure, and a Black Box is nameless."""
ACCOUNT: Final = 1485
"""Legal account
No test, but the account is in somebody's name."""
NO_CARD: Final = 1486
"""You have no account or Black Box for {}."""
BOX_OBSOLETE: Final = 1487
"""Your Black Box for {} is obsolete."""
BOX_NOT_LOADED: Final = 1488
"""Load your Black Box for {} first."""
CHANGED: Final = 1489
"""Now: {}."""
HANDED_OFF: Final = 1490
"""Handed off to the next satellite."""
HOLD_LOCK: Final = 1491
"""Hold the lock"""
LOCK_HELD: Final = 1492
"""The lock holds."""
LINK_LOST: Final = 1493
"""LINK LOST"""
LOCK_DROPPED: Final = 1494
"""Lock dropped."""
JAM_AMOUNT: Final = 1495
"""Target +{}"""
LOST_BOX: Final = 1496
"""Obsolete: Black Box for {}"""

# fmt: off
# In the order of scenario sections 1 to 6.
CONSTELLATIONS: Final = (
    ANGEL_SATCOMM, RENRAKU_GLOBALLINK, IRIDIUM_GLOBAL, NOVA_TELEDYNE, IRIDIUM_PRIME, ARES_SKYFIRE,
)
PLACES: Final = (
    ELSEWHERE, AZTLAN, CALIFORNIA, CARIBBEAN_LEAGUE, CAS, GERMANY, GREAT_BRITAIN, NAN, QUEBEC, TIR_NA_NOG,
    TIR_TAIRNGIRE, TRANS_POLAR_ALEUT, TSIMSHIAN, UCAS,
)
TERRAINS: Final = (OPEN_CLEAR, OPEN_OBSTRUCTED, MOUNTAINS, SUBURBAN, DOWNTOWN)
ANTENNAS: Final = (STANDARD, PORTABLE, FIXED)  # a scale: a better one compares higher
MOVEMENTS: Final = (STILL, SLOW, FAST)
# fmt: on
