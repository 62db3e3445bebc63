"""Works out the noise between the decker and a host or a device, from what lies between them."""

import bisect

from pydantic import Field

from jackpoint.base.model import Model
from jackpoint_rules.sr6.marks import NO_SIGNAL

_METRES = (100, 1000, 10_000, 100_000)
_BY_DISTANCE = (0, 1, 3, 5, 8)
_FAR = 100_000_000


class Signal(Model):
    """Only the largest source counts."""

    distance: int = Field(0, ge=0, le=_FAR, description="In metres.")
    foliage: int = Field(0, ge=0, le=_FAR, description="In metres.")
    fresh_water: int = Field(0, ge=0, le=_FAR, description="In centimetres.")
    salt_water: int = Field(0, ge=0, le=_FAR, description="In centimetres.")
    wall: int = Field(0, ge=0, le=_FAR, description="Metal-laced wall or earth, in centimetres.")
    zone: int = Field(0, ge=0, le=24, description="The rating of a spam or static zone, or shielding paint.")
    faraday_cage: bool = False
    cable: bool = Field(False, description="The decker has a direct line: no noise, and no outer host.")

    def noise(self, thin_walls: bool = False) -> int:
        by_distance = _BY_DISTANCE[bisect.bisect_left(_METRES, self.distance)]
        by_water = max(self.fresh_water // 10, self.salt_water)
        by_wall = self.wall // (500 if thin_walls else 50)
        loudest = max(by_distance, self.foliage // 5, by_water, by_wall, self.zone)
        return NO_SIGNAL if self.faraday_cage else min(NO_SIGNAL - 1, loudest)
