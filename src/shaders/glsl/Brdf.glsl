// How a point reflects. Light is scaled so that a white matt surface that faces a light of 1 gives 1.
struct Reflector
{
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    // The share that is mirrored when seen head on.
    vec3 specular;
    float roughness;
    float facingEye;
};

// Lambert, and GGX with Schlick's Fresnel term and Hammon's form of Smith's masking.
vec3 ReflectLight(Reflector point, vec3 toLight)
{
    float facingLight = Clamp01(dot(point.normal, toLight));
    if (IsMatte)
        return point.diffuse * facingLight;

    // Brighter highlights look the same, but their bloom would flicker.
    const float BrightestHighlight = 200;
    vec3 halfway = SafeNormalize(toLight + point.toEye);
    float alpha = Squared(point.roughness);
    float distribution = Squared(alpha / (1 + Squared(Clamp01(dot(point.normal, halfway))) * (alpha * alpha - 1)));
    float masking = 0.5 / mix(2 * facingLight * point.facingEye + 1e-5, facingLight + point.facingEye, alpha);
    float glancing = 1 - Clamp01(dot(halfway, toLight));
    vec3 fresnel = mix(point.specular, vec3(1), Squared(Squared(glancing)) * glancing);
    return (point.diffuse + fresnel * min(distribution * masking, BrightestHighlight)) * facingLight;
}

// The share of the surroundings that is mirrored: Karis's fit to the integral of the above.
vec3 MirroredShare(Reflector point)
{
    vec4 fit = point.roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * point.facingEye)) * fit.x + fit.y;
    vec2 scaleAndBias = vec2(-1.04, 1.04) * edge + fit.zw;
    vec3 once = max(point.specular * scaleAndBias.x + scaleAndBias.y, 0);
    // Light that bounces again between the facets of a rough metal is not lost.
    return once * (1 + point.specular * (1 / (scaleAndBias.x + scaleAndBias.y) - 1));
}
