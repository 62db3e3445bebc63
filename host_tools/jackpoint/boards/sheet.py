"""Draws the boxes, wires and words of a diagram in SVG."""

from xml.etree import ElementTree

INK, RED, BROWN = "#1b2630", "#d8342c", "#8a5a2b"

Point = tuple[float, float]


class Sheet:
    def __init__(self) -> None:
        self.root = ElementTree.Element(
            "svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "DejaVu Sans, Verdana, sans-serif"}
        )

    def add(self, tag: str, **attributes: object) -> ElementTree.Element:
        named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
        return ElementTree.SubElement(self.root, tag, named)

    def box(self, x: float, y: float, width: float, height: float, fill: str, stroke: str = "none") -> None:
        """About its middle."""
        corner = {"x": x - width / 2, "y": y - height / 2}
        self.add("rect", **corner, width=width, height=height, rx=5, fill=fill, stroke=stroke, stroke_width=2)

    def text(self, x: float, y: float, words: str, fill: str = INK, align: int = 0, size: int = 13) -> None:
        anchor = ("middle", "start", "end")[align]
        self.add("text", x=x, y=y + size / 3, fill=fill, font_size=size, text_anchor=anchor).text = words

    def tag(self, x: float, y: float, name: str, colour: str) -> None:
        """It stands for a wire to every other of that name."""
        self.box(x, y, 56, 20, colour)
        self.text(x, y, name, "white", size=11)

    def dot(self, x: float, y: float, fill: str, radius: int = 4) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill)

    def wire(self, colour: str, *points: Point) -> None:
        path = " ".join(f"{x},{y}" for x, y in points)
        self.add("polyline", points=path, fill="none", stroke=colour, stroke_width=3, stroke_linejoin="round")
