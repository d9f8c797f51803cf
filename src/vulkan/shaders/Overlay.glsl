// The twin of OverlaySettings in OverlayPass.cpp.
layout(push_constant) uniform Settings
{
    vec2 screenSize;
    float isText;
} settings;
