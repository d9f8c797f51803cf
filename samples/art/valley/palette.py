"""The valley's colours, in sRGB: an autumn evening."""

from maths import Vector


def rgb(code: int) -> Vector:
    return [part / 255 for part in code.to_bytes(3, "big")]


GRASS, GRASS_TIP, STRAW = rgb(0x74A04A), rgb(0xB4CC62), rgb(0xE2C568)
PINE, PINE_TIP = rgb(0x236660), rgb(0x4F9468)
GOLD, AMBER, RUST, BLOSSOM = rgb(0xF7C548), rgb(0xF29035), rgb(0xDB5540), rgb(0xFBA9BE)
BARK, WOOD, PLANK = rgb(0x664538), rgb(0x99643F), rgb(0xD29C5E)
STONE, PALE_STONE, CRAG = rgb(0x948FA3), rgb(0xD6C8B8), rgb(0x7D7AA6)
CREAM, SNOW, TEAL = rgb(0xFFF1D6), rgb(0xFFF6F2), rgb(0x2A8794)
SHALLOWS, DEEPS = rgb(0x6FD6C4), rgb(0x1F86A8)
GLOOM, INK = rgb(0x6440A8), rgb(0x271D40)
