"""Prints x, y, z and the colour of the middle of every cell of a .hexmap file."""
import json
import math
import sys

with open(sys.argv[1], encoding="utf-8-sig") as file:
    hexmap = json.load(file)

style, layers = hexmap.get("style", {}), hexmap.get("layers", {})
radius = style.get("radius", 1)
step = style.get("elevationStep", radius / 2)
shifted = 0 if hexmap.get("stagger") == "even" else 1


def value(layer: str, col: int, row: int) -> int:
    return int(layers[layer][row][col]) if layer in layers else 0


for row in range(int(hexmap["height"])):
    for col in range(int(hexmap["width"])):
        if hexmap.get("orientation") == "flat":
            x, z = 1.5 * col, math.sqrt(3) * (row + (col % 2 == shifted) / 2)
        else:
            x, z = math.sqrt(3) * (col + (row % 2 == shifted) / 2), 1.5 * row
        colour = hexmap["palette"][value("terrain", col, row)]["color"]
        print(x * radius, value("elevation", col, row) * step, z * radius, colour)
