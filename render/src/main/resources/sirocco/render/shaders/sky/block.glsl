// What the sky needs to know of the time of day. SkyMaps.java fills it.
layout(std140) uniform SkyBlock {
    vec3 light; // towards the sun, or at night the moon
    float darkness;
    vec3 onClouds; // what it casts on them
    float veilRelief; // how strongly the billows of a closed sky show
    vec3 onGround;
    vec3 mean; // the sky's mean radiance
    vec3 moon;
} sky;
