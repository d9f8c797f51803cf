"""The fox, which faces +Z, and its sword."""

from figures import Figure, Ring

FUR, CREAM, SOOT = (0.93, 0.47, 0.14), (0.98, 0.93, 0.84), (0.17, 0.12, 0.11)
TUNIC, LEATHER, SCARF, GOLD = (0.13, 0.45, 0.53), (0.42, 0.26, 0.16), (0.82, 0.17, 0.18), (0.98, 0.78, 0.3)
SIDES = (("L", -1), ("R", 1))
TAIL = ((0, 0.6, -0.12), (0, 0.55, -0.3), (0, 0.58, -0.48), (0, 0.68, -0.64))


def add_trunk(fox: Figure) -> None:
    fox.bones["Hips"] = ("", (0, 0.6, 0))
    fox.bones["Spine"] = ("Hips", (0, 0.74, 0))
    fox.bones["Chest"] = ("Spine", (0, 0.9, 0))
    tunic = ((0.56, 0, "Hips"), (0.5, 0.185, "Hips"), (0.54, 0.19, "Hips"), (0.7, 0.15, "Spine"))
    breast = ((0.9, 0.16, "Chest"), (1.03, 0.135, "Chest"), (1.1, 0, "Chest"))
    fox.add_tube([Ring((0, y, 0), radius, TUNIC, bone) for y, radius, bone in (*tunic, *breast)], 1.2)
    fox.add_ball(Ring((0, 0.69, 0), 0.172, LEATHER, "Spine"), 0.36, 1.2)
    fox.add_ball(Ring((0, 0.69, 0.162), 0.022, GOLD, "Spine"), 1.7, 2)

    parent = "Hips"
    rings = [Ring((0, 0.62, -0.05), 0.03, FUR, "Hips")]
    for index, (place, radius) in enumerate(zip(TAIL, (0.045, 0.1, 0.135, 0.105))):
        fox.bones[f"Tail{index}"] = (parent, place)
        parent = f"Tail{index}"
        rings.append(Ring(place, radius, CREAM if index == 3 else FUR, parent))
    fox.add_tube([*rings, Ring((0, 0.83, -0.76), 0, CREAM, parent)])

    fox.bones["Scarf0"] = ("Chest", (0.06, 1.07, -0.14))
    fox.bones["Scarf1"] = ("Scarf0", (0.08, 0.94, -0.21))
    fox.add_ball(Ring((0, 1.07, 0), 0.165, SCARF, "Chest"), 0.42, 1.1)
    ends = (((0.06, 1.08, -0.12), 0.01, "Chest"), ((0.07, 1.02, -0.18), 0.02, "Scarf0"))
    tip = (((0.08, 0.9, -0.215), 0.024, "Scarf1"), ((0.09, 0.76, -0.22), 0, "Scarf1"))
    fox.add_tube([Ring(place, radius, SCARF, bone) for place, radius, bone in (*ends, *tip)], 2.8)


def add_head(fox: Figure) -> None:
    fox.bones["Head"] = ("Chest", (0, 1.1, 0))
    fox.add_ball(Ring((0, 1.3, 0.01), 0.215, FUR, "Head"), 0.95, 1.15)
    fox.add_ball(Ring((0, 1.22, 0.06), 0.175, CREAM, "Head"), 0.66, 1.5)
    for colour, drop in ((FUR, 0.0), (CREAM, 0.03)):
        snout = ((1.27, 0.12, 0.1), (1.25, 0.25, 0.066), (1.25, 0.33, 0.038), (1.25, 0.355, 0))
        fox.add_tube([Ring((0, y - drop, z - drop / 2), radius, colour, "Head") for y, z, radius in snout], 1.2)
    fox.add_ball(Ring((0, 1.262, 0.35), 0.026, SOOT, "Head"), 0.9, 1.35)
    for side, x in SIDES:
        ear = f"Ear.{side}"
        fox.bones[ear] = ("Head", (0.13 * x, 1.44, 0))
        outer = ((0.12, 1.4, 0.05, FUR, "Head"), (0.16, 1.52, 0.052, FUR, ear), (0.2, 1.63, 0.028, SOOT, ear))
        rings = [Ring((out * x, y, 0), radius, colour, bone) for out, y, radius, colour, bone in outer]
        fox.add_tube([*rings, Ring((0.22 * x, 1.71, 0), 0, SOOT, ear)], 1.7)
        fox.add_ball(Ring((0.16 * x, 1.52, 0.032), 0.026, CREAM, ear), 2.5, 1.7)
        fox.add_ball(Ring((0.1 * x, 1.35, 0.185), 0.028, SOOT, "Head"), 1.5)
        fox.add_ball(Ring((0.106 * x, 1.368, 0.206), 0.009, (1, 1, 1), "Head"))


def add_limbs(fox: Figure, side: str, x: int) -> None:
    arm, forearm, hand = f"Arm.{side}", f"Forearm.{side}", f"Hand.{side}"
    fox.bones[arm] = ("Chest", (0.19 * x, 0.99, 0))
    fox.bones[forearm] = (arm, (0.25 * x, 0.81, 0))
    fox.bones[hand] = (forearm, (0.28 * x, 0.65, 0))
    fox.bones[f"Grip.{side}"] = (hand, (0.285 * x, 0.6, 0.01))
    fox.add_ball(Ring((0.19 * x, 0.97, 0), 0.075, TUNIC, arm), 1.2)
    skin = ((0.19, 0.98, 0.05, FUR, arm), (0.24, 0.85, 0.048, FUR, arm), (0.257, 0.77, 0.047, FUR, forearm))
    rings = [Ring((out * x, y, 0), radius, colour, bone) for out, y, radius, colour, bone in skin]
    rings += [Ring((0.275 * x, 0.68, 0), 0.046, SOOT, forearm), Ring((0.28 * x, 0.62, 0), 0.04, SOOT, hand)]
    fox.add_tube(rings)
    fox.add_ball(Ring((0.285 * x, 0.6, 0.01), 0.06, SOOT, hand), 1.05, 0.9)

    thigh, shin, foot = f"Thigh.{side}", f"Shin.{side}", f"Foot.{side}"
    fox.bones[thigh] = ("Hips", (0.1 * x, 0.56, 0))
    fox.bones[shin] = (thigh, (0.1 * x, 0.32, 0))
    fox.bones[foot] = (shin, (0.1 * x, 0.08, 0))
    leg = ((0.6, 0.08, FUR, thigh), (0.38, 0.068, FUR, thigh), (0.27, 0.058, FUR, shin))
    boot = ((0.25, 0.074, LEATHER, shin), (0.17, 0.062, LEATHER, shin), (0.05, 0.058, LEATHER, foot))
    fox.add_tube([Ring((0.1 * x, y, 0), radius, colour, bone) for y, radius, colour, bone in (*leg, *boot)])
    sole = ((-0.075, 0), (-0.05, 0.048), (0.04, 0.056), (0.13, 0.05), (0.17, 0))
    fox.add_tube([Ring((0.1 * x, 0.055, z), radius, LEATHER, foot) for z, radius in sole], 1.25)


def make_fox(fox: Figure) -> Figure:
    """Builds it in an empty figure, which says how finely."""
    add_trunk(fox)
    add_head(fox)
    for side, x in SIDES:
        add_limbs(fox, side, x)
    return fox


def make_sword() -> Figure:
    """Held at the origin, and pointing along +Z."""
    sword = Figure(metallic=0.7, roughness=0.35)
    blade = ((0.08, 0.04), (0.2, 0.042), (0.58, 0.046), (0.68, 0.028), (0.75, 0))
    sword.add_tube([Ring((0, 0, z), radius, (0.9, 0.93, 0.97)) for z, radius in blade], 0.25, pieces=1)
    sword.add_tube([Ring((0, 0, z), 0.02, LEATHER) for z in (-0.09, 0.08)], pieces=1)
    sword.add_ball(Ring((0, 0, 0.085), 0.024, GOLD), 5)
    sword.add_ball(Ring((0, 0, -0.1), 0.032, GOLD))
    return sword
