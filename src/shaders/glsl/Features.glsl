// What a pipeline is specialised for. The twin of Features.h.
layout(constant_id = 0) const uint FeatureBits = 0u;

#define FEATURE(bit) ((FeatureBits & (1u << bit)) != 0u)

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
const bool IsMatte = FEATURE(10);
const bool HasSharpReflections = FEATURE(11);

const bool HasShadows = FEATURE(12);
const bool HasSeveralSuns = FEATURE(13);
const bool HasLocalLights = FEATURE(14);
const bool HasFog = FEATURE(15);
const bool IsShadowPass = FEATURE(16);
const bool IsMultisampled = FEATURE(17);
const bool IsMediumOrBetter = FEATURE(18);
const bool IsHighQuality = FEATURE(19);

const bool HasSkyPanorama = FEATURE(20);
const bool HasSkyCube = FEATURE(21);
const bool HasClouds = FEATURE(22);

const bool HasBloom = FEATURE(23);
const bool HasNeutralTones = FEATURE(24);
const bool HasFilmicTones = FEATURE(25);
