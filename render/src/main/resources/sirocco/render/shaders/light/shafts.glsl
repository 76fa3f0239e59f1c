// The sunlight that dust near the eye scatters towards it.
#include "common/frame.glsl"

uniform sampler2D shaftTarget;

vec3 shaftsAt(ivec2 pixel) {
#if HAS_LIGHT_SHAFTS && !defined(VEILED)
    float litDust = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 near = min(pixel + ivec2(i & 1, i >> 1), ivec2(frame.sceneSize) - 1);
        litDust += 0.25 * texelFetch(shaftTarget, near, 0).r;
    }
    float cosine = dot(normalize(viewRay(gl_FragCoord.xy / frame.sceneSize)), frame.sunDirection);
    return frame.sunColour * litDust * mix(scattering(cosine, 0.0), scattering(cosine, 0.66), 0.55);
#else
    return vec3(0.0);
#endif
}
