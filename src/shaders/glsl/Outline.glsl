// An outline is copies of the mesh, each shifted another way on the screen. Unlike a hull that is pushed out along the
// normals, that is as wide at hard corners and open edges as anywhere else.

vec2 OutlineShift(uint instance)
{
    float angle = radians(360) * float(instance % drawBlock.outlineCopies) / drawBlock.outlineCopies;
    return vec2(cos(angle), sin(angle));
}

vec4 ProjectOutline(vec3 position, vec2 shift)
{
    // Towards the eye, so that the floor does not hide the rim of what stands on it.
    const float LiftInWidths = 4;
    float depth = max(DepthOf(position), 0);
    float lift = min(LiftInWidths * drawBlock.outlineWidth * MetresPerPixel(depth), 0.1 * depth);
    vec4 clip = viewBlock.viewProjection * vec4(position + DirectionToEye(position) * lift, 1);
    clip.xy += shift * (2 * drawBlock.outlineWidth * clip.w) * viewBlock.inverseSize;
    return clip;
}
