// One corner of a particle's quad: placed, turned, faded and lit.
#include "effects/album.glsl"
#include "effects/burst.glsl"
#include "effects/lighting.glsl"

// In the order of ParticleStyle.Facing and ParticleStyle.Sprite.
const int UPRIGHT = 1;
const int PATH = 2;
const int OUTWARD = 3;
const int PUFF = 0;
const int JET = 2;
const int GRIT = 3;
const int CHIP = 4;
const int SPLINTER = 5;
const int FLAME = 6;
const int GLOW = 10;

// Anything thinner would flicker between pixels, so it is drawn this wide and fainter.
const float LEAST_PIXELS = 1.1;

// Light bounces about inside a puff, which makes it paler in shade than the wall that it came from.
const float DUST_GAIN = 1.5;

// A streak that passes close by stays a line: its half width is at most this share of its distance.
const float WIDEST_STREAK = 0.0024;

// A particle whose half width is more than this share of its distance fades away: it would fill the view and show nothing.
const float LOOMING = QUALITY == 0 ? 0.36 : 0.9;

// Seconds after which debris lies still, and TAA may smooth it.
const float SETTLING = 3.0;

out vec4 picture; // the place in it, the metres along the view axis, and the opacity
out vec3 ambient;
out vec3 sun;
out vec3 glow;
flat out vec4 toSun; // in the picture's own directions; and the metres over which a surface fades it
flat out vec4 look; // the layer, how far it has worn away, how much it is stirred, and the stirring's phase
flat out vec3 haze;
flat out vec3 toSky; // in the picture's own directions; and how much of TAA's history it spoils

struct Quad {
    vec3 centre;
    vec3 right;
    vec3 up;
    vec2 halfSize;
};

Quad along(vec3 foot, vec3 tip, float halfWidth) {
    vec3 centre = 0.5 * (foot + tip);
    vec3 up = normalize(tip - foot + vec3(0.0, 1e-6, 0.0));
    vec3 right = normalize(cross(up, frame.eye - centre) + frame.eyeRight * 1e-6);
    return Quad(centre, right, up, vec2(halfWidth, max(0.5 * distance(foot, tip), halfWidth)));
}

Quad quadOf(Burst burst, Particle particle, float size) {
    vec4 place = placeAt(burst, particle, particle.age);
    if (burst.facing == PATH) {
        float trail = burst.stretch * (burst.count > 1.0 ? 0.3 + particle.luck.x : 1.0);
        return along(placeAt(burst, particle, max(particle.age - trail, 0.0)).xyz, place.xyz, size);
    }
    if (burst.facing == OUTWARD) {
        return along(place.xyz, place.xyz + particle.heading * 2.0 * size * burst.stretch, size);
    }
    // What lies on the ground is lifted, or the ground would cut half of it away.
    place.y = max(place.y, burst.ground + 0.45 * size);
    if (burst.facing == UPRIGHT) {
        vec3 up = normalize(frame.eyeUp + vec3(0.0, 0.7, 0.0));
        return Quad(place.xyz, frame.eyeRight, up, size * vec2(1.0, burst.stretch));
    }
    vec3 right = frame.eyeRight;
    vec3 up = frame.eyeUp;
    float turn = 2.0 * PI * particle.luck.x + burst.spin * (2.0 * particle.luck.y - 1.0) * place.w;
    float tumble = burst.sprite == CHIP ? 0.7 + 0.3 * sin(1.7 * turn) : 1.0;
    return Quad(place.xyz, right * cos(turn) + up * sin(turn), up * cos(turn) - right * sin(turn), size * vec2(tumble, 1.0));
}

float sizeOf(Burst burst, Particle particle, float spent) {
    float left = 1.0 - spent;
    float grown = 0.35 * spent + 0.65 * (1.0 - left * left * left * left * left);
    float luck = particle.luck.z;
    bool broken = burst.sprite == CHIP || burst.sprite == SPLINTER;
    float variety = broken ? 0.4 + 1.3 * luck * luck * luck : 0.7 + 0.6 * luck;
    return mix(burst.size.x, burst.size.y, grown) * variety;
}

void main() {
    int number = gl_VertexID >> 2;
    Burst burst = burstOf(number);
    Particle particle = particleOf(burst, number);
    float spent = saturate(particle.age / particle.life);
    float size = sizeOf(burst, particle, spent);
    Quad quad = quadOf(burst, particle, size);

    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    float range = distance(quad.centre + quad.up * quad.halfSize.y * corner.y, frame.eye);
    vec2 drawn = max(quad.halfSize, LEAST_PIXELS * range * 2.0 * frame.halfView.y / frame.sceneSize.y);
    bool smoky = burst.sprite <= JET;
    drawn.x = burst.facing == PATH && !smoky ? min(drawn.x, WIDEST_STREAK * range) : drawn.x;
    vec3 position = quad.centre + quad.right * drawn.x * corner.x + quad.up * drawn.y * corner.y;

    float leaving = saturate((1.0 - spent) / burst.fades.y);
    float presence = smoothstep(0.0, burst.fades.x + 1e-4, spent) * leaving * sqrt(leaving);
    float looming = size / max(dot(quad.centre - frame.eye, frame.eyeForward), 1e-3);
    presence *= burst.facing == PATH ? 1.0 : smoothFall(LOOMING, 0.55 * LOOMING, looming);
    bool seen = particle.age > 0.0 && presence > 0.002;
    gl_Position = seen ? frame.viewProjection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    presence *= min(quad.halfSize.x / drawn.x, 1.0) * quad.halfSize.y / drawn.y;

    // A corner may lie inside a wall, so the light is taken nearer the middle, and out in the open.
    vec3 lit = mix(quad.centre, position, 0.4) + burst.wall * 0.1;
    lit.y = max(lit.y, burst.ground + 0.15);
    vec4 air = hazeBefore(quad.centre);
    vec3 toEye = normalize(frame.eye - quad.centre);
    ambient = ambientOnDust(lit, burst.sprite == GLOW ? 0.05 : 1.0) * burst.colour.rgb * air.a * (smoky ? DUST_GAIN : 1.0);
    sun = sunInAir(lit) * burst.colour.rgb * air.a * (smoky ? scattered(toEye) : 1.0);
    glow = burst.glow * glowScale() * exp(-burst.cooling * spent) * presence * air.a;
    glow *= burst.facing == PATH && burst.count > 1.0 ? 0.08 + 1.3 * particle.luck.y * particle.luck.y : 1.0;
    haze = air.rgb;
    bool debris = burst.sprite >= GRIT && burst.sprite <= SPLINTER && particle.age < SETTLING;
    toSky = vec3(quad.right.y, quad.up.y, debris ? 60.0 : burst.sprite == PUFF || burst.sprite == JET ? 2.0 : 0.0);

    picture = vec4(corner * 0.5 + 0.5, dot(position - frame.eye, frame.eyeForward), presence * burst.colour.a);
    vec3 sunward = vec3(dot(frame.sunDirection, quad.right), dot(frame.sunDirection, quad.up), dot(frame.sunDirection, toEye));
    toSun = vec4(sunward, min(size * (smoky ? 0.7 : 0.3), 0.8));
    float layer = float(burst.sprite * VARIANTS + int(particle.luck.w * float(VARIANTS)));
    bool fluid = smoky || burst.sprite == FLAME;
    float stirred = burst.sprite == FLAME ? 0.3 : smoky ? 0.02 + 0.16 * spent : 0.0;
    look = vec4(layer, fluid ? 0.3 * spent : 0.0, stirred, particle.luck.y + spent * (smoky ? 0.12 : 0.4));
}
