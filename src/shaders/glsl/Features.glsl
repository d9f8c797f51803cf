// What a pipeline is specialised for. The twin of Features.h.
// A software device runs both sides of a branch, and takes twenty instructions to read a float in a fragment shader.
layout(constant_id = 0) const uint LowFeatureBits = 0u;
layout(constant_id = 1) const uint HighFeatureBits = 0u;

#define FEATURE(bit) (((bit < 32 ? LowFeatureBits : HighFeatureBits) & (1u << bit % 32)) != 0u)

// A terrain uses these five for its layers.
const bool HasBaseColorTexture = FEATURE(0);
const bool HasMetallicRoughnessTexture = FEATURE(1);
const bool HasNormalTexture = FEATURE(2);
const bool HasOcclusionTexture = FEATURE(3);
const bool HasEmissiveTexture = FEATURE(4);

const bool IsUnlit = FEATURE(5);
const bool IsCutout = FEATURE(6);
const bool IsBlended = FEATURE(7);
const bool IsPlaceholder = FEATURE(8);
const bool IsOutline = FEATURE(9);
const bool IsEmissive = FEATURE(10);
const bool IsSprite = FEATURE(11);
const bool IsLitAtCorners = FEATURE(12);
const bool IsMatte = FEATURE(13);
const bool HasSharpReflections = FEATURE(14);

const bool IsOrthographic = FEATURE(15);
const bool HasShadows = FEATURE(16);
// More than two.
const bool HasManyCascades = FEATURE(17);
const bool HasSeveralSuns = FEATURE(18);
const bool HasLocalLights = FEATURE(19);
const bool HasFog = FEATURE(20);
const bool HasSkyColoredFog = FEATURE(21);
const bool IsShadowPass = FEATURE(22);
const bool IsMultisampled = FEATURE(23);
const bool IsMediumOrBetter = FEATURE(24);
const bool IsHighQuality = FEATURE(25);

const bool HasSkyPanorama = FEATURE(26);
const bool HasSkyCube = FEATURE(27);
const bool HasClouds = FEATURE(28);

const bool HasBloom = FEATURE(29);
const bool HasNeutralTones = FEATURE(30);
const bool HasFilmicTones = FEATURE(31);

const bool IsDepthOnly = FEATURE(32);
const bool HasPicturedSky = FEATURE(33);

const bool IsJointed = FEATURE(34);
const bool IsSkinned = FEATURE(35);

const bool Layer1SharesTiles = FEATURE(36);
const bool Layer2SharesTiles = FEATURE(37);
const bool Layer3SharesTiles = FEATURE(38);
const bool Layer4SharesTiles = FEATURE(39);
