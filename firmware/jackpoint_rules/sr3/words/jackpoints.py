"""Jackpoints, wireless links and the sourcebook's satellites."""

from typing import Final

CONSOLE: Final = 1600
"""Console
The host's own terminal: no limit on speed, and a trace is quick."""
LEGAL: Final = 1601
"""Legal line
A line in somebody's name: easy to get in by, and easy to trace."""
LEGAL_FAST: Final = 1602
"""Fast legal line
A fast line in somebody's name."""
ILLEGAL: Final = 1603
"""Pirate line
An illegal line, which nobody pays for."""
ILLEGAL_FAST: Final = 1604
"""Fast pirate line
An illegal high-speed line, which nobody pays for."""
JUNCTION_BOX: Final = 1605
"""Junction box
A tap on the cable. The better the tap, the faster."""
MASER: Final = 1606
"""Maser
A way in through the power grid."""
REMOTE_DEVICE: Final = 1607
"""Remote device
A tap on a slaved device: hard to get in by, and hard to trace."""
CELLULAR: Final = 1608
"""Cellular
A cell phone: narrow, and a trace finds only the tower."""
LASER: Final = 1609
"""Laser
A beam that must be aimed, and cannot be jammed."""
MICROWAVE: Final = 1610
"""Microwave
A dish that must be aimed, and cannot be jammed."""
RADIO: Final = 1611
"""Radio
A radio link. The better the radio, the wider."""
SATELLITE: Final = 1612
"""Satellite
A dish and a constellation."""

# The sourcebook's constellations.
ANGEL_SATCOM: Final = 1620
"""Angel SatCom
An Orange-4 constellation."""
FREESAT: Final = 1621
"""FreeSat
A Green-3 constellation of few satellites: a die is added to the target."""
NEWSNET: Final = 1622
"""NewsNet SatNet
A Green-6 constellation, easy to find."""
TELEDYNE: Final = 1623
"""Nova Teledyne
A Red-4 constellation, a little hard to find."""
PROTOCOL: Final = 1624
"""Protocol
A Red-6 constellation, a little hard to find."""
TRICOM_GLOBAL: Final = 1625
"""TriCom Global
An Orange-5 constellation."""
TRICOM_PRIME: Final = 1626
"""TriCom Prime
A Red-6 constellation, easy to find."""
SKYLINK: Final = 1627
"""UCAS Skylink
An Orange-5 constellation, a little hard to find."""

JACK_IN: Final = 1640
"""Jack in
Connect, and then log on to what is at the other end."""
JACKPOINT: Final = 1641
"""Jackpoint
Where you plugged in makes the first logon easier or harder."""
AIM: Final = 1642
"""Aim the link"""
ON_LINE: Final = 1643
"""Connected: {} Mp a turn."""
NO_LINE: Final = 1644
"""No contact. Try again."""
BANDWIDTH: Final = 1645
"""Bandwidth
You are moving more than the link should carry, which helps a trace."""
FOUND_JACKPOINT: Final = 1646
"""The trace finds the jackpoint. Physical security is told."""
FOUND_RECEIVER: Final = 1647
"""The trace ends at the link's receiver. Where the decker is stays unknown."""
UNPLUG: Final = 1648
"""Disconnect
Drop this line without logging on."""
LINE: Final = 1649
"""The line...
Your way in, and what it does for you."""
TRACE_MODIFIER: Final = 1650
"""Trace
What the way in adds to the turns that a trace needs."""

# fmt: off
WIRELESS: Final = (CELLULAR, LASER, MICROWAVE, RADIO, SATELLITE)
KINDS: Final = (CONSOLE, LEGAL, LEGAL_FAST, ILLEGAL, ILLEGAL_FAST, JUNCTION_BOX, MASER, REMOTE_DEVICE, *WIRELESS)
CONSTELLATIONS: Final = (ANGEL_SATCOM, FREESAT, NEWSNET, TELEDYNE, PROTOCOL, TRICOM_GLOBAL, TRICOM_PRIME, SKYLINK)
# fmt: on
