"""Writes a Figure as binary glTF."""

import json
import math
import struct
from collections.abc import Sequence
from pathlib import Path

from figures import Figure
from maths import Vector, plus

KEYS_A_SECOND = 30


def mirrored(point: Vector) -> list[float]:
    """From Tenon's space to glTF's."""
    return [-point[0], point[1], point[2]]


def quaternion(degrees: Vector) -> list[float]:
    """In glTF's space, for a turn about Z, then X, then Y."""
    sx, sy, sz = (math.sin(math.radians(angle) / 2) for angle in degrees)
    cx, cy, cz = (math.cos(math.radians(angle) / 2) for angle in degrees)
    x, y, z = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz, cy * cx * sz - sy * sx * cz
    return [x, -y, -z, cy * cx * cz + sy * sx * sz]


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
        glow = {"emissiveFactor": [part**2.2 for part in figure.glow]} if any(figure.glow) else {}
        body = {"name": path.stem, "mesh": 0, **({"skin": 0} if count else {})}
        gltf: dict[str, object] = {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": sorted({0, count})}],
            "nodes": [*map(self.describe_bone, figure.bones), body],
            "meshes": [self.describe_mesh()],
            "materials": [{"name": path.stem, "pbrMetallicRoughness": surface, **glow}],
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
