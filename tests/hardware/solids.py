"""The enclosure as solids that can be moved and intersected: the real STL files, put where they belong."""

import functools
import json

import numpy as np
import trimesh
from manifold3d import JoinType, Manifold, Mesh

from hardware import openscad

TOUCHING = 0.5  # mm3: faces that rest on each other share this little, as OpenSCAD prints six digits
LAYER = 0.4
LONGEST_BRIDGE = 25


class Enclosure:
    def __init__(self, folder, **settings):
        self.folder, self.settings = folder, settings
        self.mesh = functools.cache(lambda part: trimesh.load_mesh(openscad.mesh(part, folder, settings)))
        self.solid = functools.cache(self._solid)

    def _solid(self, part):
        solid = solid_of(self.mesh(part))
        assert solid.volume() > 0, f"{part} is not a solid"
        return solid

    def value(self, expression):
        script, answer = self.folder / "ask.scad", self.folder / "answer.echo"
        script.write_text(f"include <{openscad.SOURCE}>\necho({expression});")
        openscad.run(answer, {**self.settings, "part": "clamp"}, source=script)
        return json.loads(answer.read_text().removeprefix("ECHO: "))

    def assembled(self, poses, only=openscad.PARTS):
        """The printed pieces by name, given a value of `pieces()`. The second pivot is "pivot 2"."""
        placed = {}
        for part, matrix in poses:
            if part in only:
                placed[f"{part} 2" if part in placed else part] = self.solid(part).transform(matrix[:3])
        return placed


def solid_of(mesh):
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def same(one, other):
    """By their shapes, since each version of OpenSCAD cuts a face into triangles in its own way."""
    return (one - other).volume() + (other - one).volume() < TOUCHING


def overlap(one, other):
    return (one ^ other).volume() > TOUCHING


def unsupported(solid):
    """Each place, as (x, y, z), that leans out by more than 45 degrees and is not a short bridge."""
    found, below = [], solid.slice(LAYER / 4)
    for z in np.arange(LAYER * 1.25, solid.bounding_box()[5], LAYER):
        layer = solid.slice(z)
        for island in (layer - _grown(below, LAYER * 1.1)).decompose():
            anchors = below ^ _grown(island, 2 * LAYER)
            spanned = _grown(anchors.hull(), LAYER * 1.1) ^ _grown(anchors, LONGEST_BRIDGE / 2)
            if (island - spanned).area() > 0.2:
                found.append(tuple(round(float(number), 1) for number in (*island.bounds()[:2], z)))
        below = layer
    return found


def _grown(outline, distance):
    return outline.offset(distance, JoinType.Round)
