"""Names every model's file."""

from pathlib import Path

from fox import make_sword
from glb import GlbWriter
from maths import mix

from . import actors, buildings, nature
from .palette import AMBER, CREAM, GOLD, RUST


def write_all(assets: Path) -> None:
    figures = {
        "Hero": actors.make_hero(),
        "Sword": make_sword(),
        "Swoosh": actors.make_swoosh(),
        "Gloom": actors.make_gloom(),
        "Ember": actors.make_ember(),
        "Acorn": actors.make_acorn(),
        "Pine": nature.make_pine(),
        "Birch": nature.make_tree(GOLD, mix(GOLD, CREAM, 0.25)),
        "Beech": nature.make_tree(AMBER, GOLD),
        "Maple": nature.make_tree(RUST, AMBER),
        "OldTree": nature.make_old_tree(),
        "Bush": nature.make_bush(),
        "Rock": nature.make_rock(),
        "Stack": nature.make_stack(),
        "Menhir": nature.make_menhir(),
        "Toadstools": nature.make_toadstools(),
        "Mountains": nature.make_mountains(),
        "Hearth": buildings.make_hearth(),
        "Tent": buildings.make_tent(),
        "Log": buildings.make_log(),
        "Fence": buildings.make_fence(),
        "Lantern": buildings.make_lantern(),
        "Bridge": buildings.make_bridge(),
        "Windmill": buildings.make_windmill(),
        "Sails": buildings.make_sails(),
        "Column": buildings.make_column(),
        "Terrace": buildings.make_terrace(),
        "Crate": buildings.make_crate(),
    }
    (assets / "models").mkdir(exist_ok=True)
    for name, figure in figures.items():
        GlbWriter(figure).write(assets / "models" / f"{name}.glb")
