"""Builds smooth, skinned shapes and their clips, and writes them as GLB. All is given in Tenon's space."""

import json
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Vector = Sequence[float]
# Euler angles by bone; under "lift", how far the first bone moves.
Pose = dict[str, Vector]

SIDES = 14
KEYS_A_SECOND = 30


def plus(a: Vector, b: Vector, scale: float = 1) -> list[float]:
    return [x + y * scale for x, y in zip(a, b)]


def cross(a: Vector, b: Vector) -> list[float]:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def unit(a: Vector) -> list[float]:
    length = math.hypot(*a) or 1
    return [x / length for x in a]


def mirrored(point: Vector) -> list[float]:
    """From Tenon's space to glTF's."""
    return [-point[0], point[1], point[2]]


def quaternion(degrees: Vector) -> list[float]:
    """In glTF's space, for a turn about Z, then X, then Y."""
    sx, sy, sz = (math.sin(math.radians(angle) / 2) for angle in degrees)
    cx, cy, cz = (math.cos(math.radians(angle) / 2) for angle in degrees)
    x, y, z = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz, cy * cx * sz - sy * sx * cz
    return [x, -y, -z, cy * cx * cz + sy * sx * sz]


@dataclass
class Ring:
    """A section through a shape."""

    centre: Vector
    radius: float
    colour: Vector
    bone: str = ""


@dataclass
class Figure:
    metallic: float = 0
    roughness: float = 0.8
    # Each bone's parent and place in the model, parents first.
    bones: dict[str, tuple[str, Vector]] = field(default_factory=dict)
    clips: dict[str, tuple[float, Callable[[float], Pose]]] = field(default_factory=dict)
    positions: list[Vector] = field(default_factory=list)
    colours: list[Vector] = field(default_factory=list)
    # Two bones for each vertex, and the share of the second.
    pulls: list[tuple[str, str, float]] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)

    def add_tube(self, rings: Sequence[Ring], width: float = 1, pieces: int = 3) -> None:
        """A smooth skin through the rings, `width` times as wide along X as it is deep."""
        curve = [[*ring.centre, ring.radius] for ring in (rings[0], *rings, rings[-1])]
        sections: list[Vector] = []
        for step in range((len(rings) - 1) * pieces + 1):
            at = min(step // pieces, len(rings) - 2)
            t = step / pieces - at
            shares = (-t * (1 - t) ** 2, 2 - t * t * (5 - 3 * t), t * (1 + 4 * t - 3 * t * t), t * t * (t - 1))
            sections.append([sum(s * point[i] for s, point in zip(shares, curve[at:])) / 2 for i in range(4)])
            self.colours += [rings[at + round(t)].colour] * SIDES
            self.pulls += [(rings[at].bone, rings[at + 1].bone, t * t * (3 - 2 * t))] * SIDES
        for index, section in enumerate(sections):
            along = unit(plus(sections[min(index + 1, len(sections) - 1)][:3], sections[max(index - 1, 0)], -1))
            deep = unit(cross((1, 0, 0), along))
            wide = cross(along, deep)
            first = len(self.positions)
            for side in range(SIDES):
                angle, after = side * math.tau / SIDES, first + (side + 1) % SIDES
                point = plus(section[:3], wide, math.cos(angle) * section[3] * width)
                self.positions.append(plus(point, deep, math.sin(angle) * section[3]))
                if index > 0:
                    self.triangles.append((first + side, after - SIDES, first + side - SIDES))
                    self.triangles.append((first + side, after, after - SIDES))

    def add_ball(self, ball: Ring, height: float = 1, width: float = 1) -> None:
        angles = [step * math.pi / 10 for step in range(11)]
        centres = [plus(ball.centre, (0, -math.cos(angle), 0), ball.radius * height) for angle in angles]
        rings = [Ring(at, math.sin(angle) * ball.radius, ball.colour, ball.bone) for at, angle in zip(centres, angles)]
        self.add_tube(rings, width, pieces=1)

    def find_normals(self) -> list[Vector]:
        sums: list[Vector] = [(0, 0, 0)] * len(self.positions)
        for corners in self.triangles:
            a, b, c = (self.positions[corner] for corner in corners)
            for corner in corners:
                sums[corner] = plus(sums[corner], cross(plus(b, a, -1), plus(c, a, -1)))
        return [unit(total) for total in sums]


class GlbWriter:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.buffer = b""
        self.views: list[object] = []
        self.accessors: list[object] = []

    def add(self, items: Sequence[Vector], code: str = "f", normalized: bool = False) -> int:
        """`code` is as for `struct`. Returns the accessor's number."""
        data = b"".join(struct.pack(f"<{len(item)}{code}", *item) for item in items)
        parts = list(zip(*struct.iter_unpack(f"<{len(items[0])}{code}", data)))
        self.views.append({"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)})
        self.buffer += data + bytes(-len(data) % 4)
        self.accessors.append(
            {
                "bufferView": len(self.accessors),
                "componentType": {"B": 5121, "H": 5123, "f": 5126}[code],
                "normalized": normalized,
                "count": len(items),
                "type": {1: "SCALAR", 16: "MAT4"}.get(len(parts), f"VEC{len(parts)}"),
                "min": [min(part) for part in parts],
                "max": [max(part) for part in parts],
            }
        )
        return len(self.accessors) - 1

    def describe_mesh(self) -> object:
        figure = self.figure
        colours = [[round(part**2.2 * 65535) for part in (*colour, 1)] for colour in figure.colours]
        attributes = {
            "POSITION": self.add([mirrored(point) for point in figure.positions]),
            "NORMAL": self.add([mirrored(normal) for normal in figure.find_normals()]),
            "COLOR_0": self.add(colours, "H", True),
        }
        if names := list(figure.bones):
            attributes["JOINTS_0"] = self.add([(names.index(a), names.index(b), 0, 0) for a, b, _ in figure.pulls], "B")
            shares = [0 if a == b else share for a, b, share in figure.pulls]
            attributes["WEIGHTS_0"] = self.add([(1 - share, share, 0, 0) for share in shares])
        indices = self.add([[corner] for corners in figure.triangles for corner in reversed(corners)], "H")
        return {"primitives": [{"attributes": attributes, "indices": indices, "material": 0}]}

    def describe_bone(self, name: str) -> object:
        bones = self.figure.bones
        parent, place = bones[name]
        children = [index for index, (above, _) in enumerate(bones.values()) if above == name]
        offset = plus(place, bones[parent][1], -1) if parent else place
        node: dict[str, object] = {"name": name, "translation": mirrored(offset)}
        if children:
            node["children"] = children
        return node

    def describe_clip(self, name: str) -> object:
        seconds, pose_at = self.figure.clips[name]
        count = round(seconds * KEYS_A_SECOND)
        poses = [pose_at(key / count) for key in range(count + 1)]
        times = self.add([[seconds * key / count] for key in range(count + 1)])
        _, rest = next(iter(self.figure.bones.values()))
        tracks = [(0, "translation", self.add([mirrored(plus(rest, pose["lift"])) for pose in poses]))]
        for node, bone in enumerate(self.figure.bones):
            if bone in poses[0]:
                tracks.append((node, "rotation", self.add([quaternion(pose[bone]) for pose in poses])))
        channels = [{"sampler": i, "target": {"node": node, "path": path}} for i, (node, path, _) in enumerate(tracks)]
        return {"name": name, "channels": channels, "samplers": [{"input": times, "output": t[2]} for t in tracks]}

    def write(self, path: Path) -> None:
        figure, count = self.figure, len(self.figure.bones)
        surface = {"metallicFactor": figure.metallic, "roughnessFactor": figure.roughness}
        body = {"name": path.stem, "mesh": 0, **({"skin": 0} if count else {})}
        gltf: dict[str, object] = {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": sorted({0, count})}],
            "nodes": [*map(self.describe_bone, figure.bones), body],
            "meshes": [self.describe_mesh()],
            "materials": [{"name": path.stem, "pbrMetallicRoughness": surface}],
        }
        if count:
            binds = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, -y, -z, 1) for _, (x, y, z) in figure.bones.values()]
            gltf["skins"] = [{"joints": list(range(count)), "inverseBindMatrices": self.add(binds)}]
            gltf["animations"] = [self.describe_clip(name) for name in figure.clips]
        gltf.update(accessors=self.accessors, bufferViews=self.views, buffers=[{"byteLength": len(self.buffer)}])
        text = json.dumps(gltf, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.buffer), b"BIN") + self.buffer
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
