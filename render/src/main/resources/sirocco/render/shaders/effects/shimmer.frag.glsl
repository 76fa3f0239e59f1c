// Redraws the scene from a copy, shifted as hot air or a blast's front bends it. Shimmer.java describes the uniforms.
#include "common/targets.glsl"

const float HEAT_SHIFT = 0.045; // metres, at the distance of the ball
const float HEAT_CELLS = 0.8; // repeats of the noise in a metre
const float HEAT_RISE = 1.7; // metres a second
const float WAVE_SHIFT = 0.05; // radii
const float WAVE_SKIN = 0.16; // radii
const float WAVE_GLEAM = 0.16; // the share of light that the front adds
const float MOST_SHIFT = 0.03; // as a slope, so that a ball round the eye does not tear the view

uniform vec4 ball;
uniform vec2 strengths; // as heat and as a wave
uniform sampler2D unbent;
uniform sampler3D billows;

out vec4 colour;

void main() {
    vec3 view = viewRay(gl_FragCoord.xy / frame.sceneSize);
    vec3 ray = normalize(view);
    float nearest = dot(ball.xyz - frame.eye, ray);
    vec3 passing = frame.eye + ray * nearest - ball.xyz;
    float miss = length(passing) / ball.w;
    float behind = distanceAt(ivec2(gl_FragCoord.xy)) * length(view) - nearest;
    float seen = smoothstep(-0.4 * ball.w, 0.0, behind) * smoothstep(0.6, 1.5, nearest);
    if (miss >= 1.0 || seen == 0.0) {
        discard;
    }
    vec2 aside = vec2(dot(passing, frame.eyeRight), dot(passing, frame.eyeUp));
    vec3 cell = (passing - vec3(0.0, HEAT_RISE * frame.seconds, 0.0)) * HEAT_CELLS + vec3(0.13 * frame.seconds, 0.0, 0.0);
    vec2 boil = textureLod(billows, cell, 0.0).rg - 0.55;
    float skin = saturate((1.0 - miss) / WAVE_SKIN);
    float front = strengths.y * 6.75 * skin * square(1.0 - skin);
    vec2 metres = boil * HEAT_SHIFT * strengths.x * square(1.0 - miss * miss) - aside * WAVE_SHIFT * front;
    vec2 slope = clamp(metres * seen / nearest, -MOST_SHIFT, MOST_SHIFT);
    vec2 pixel = clamp(gl_FragCoord.xy + 0.5 * slope / frame.halfView * frame.sceneSize, vec2(0.5), frame.sceneSize - 0.5);

    // What stands before the ball must not be smeared into it.
    bool nearer = distanceAt(ivec2(pixel)) * length(view) < nearest - 0.4 * ball.w;
    if (nearer || dot(metres, metres) == 0.0) {
        discard;
    }
    colour = textureLod(unbent, pixel / frame.displaySize, 0.0);
    colour.rgb *= 1.0 + WAVE_GLEAM * front * seen;

    // TAA would average the shift away, so it is told to expect less than there is.
    colour.a /= 1.0 + 0.5 * saturate(distance(pixel, gl_FragCoord.xy));
}
