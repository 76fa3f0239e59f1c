// The slope of open water: trains of waves, each shorter than the last and bent by those before it.
#include "common/frame.glsl"
#include "weather/rings.glsl"
#include "weather/wind.glsl"

const int WAVE_TRAINS = QUALITY == 0 ? 7 : QUALITY == 1 ? 10 : 13;
const float LONGEST_WAVE = 7.0; // metres
const float SHORTENING = QUALITY == 0 ? 0.6 : QUALITY == 1 ? 0.68 : 0.73;
const float GRAVITY = 9.81;

// The slope of all the trains together.
#if defined(BLOWING_DUST)
const float CHOP = 0.26;
#elif defined(CLOSED_SKY)
const float CHOP = 0.19;
#else
const float CHOP = 0.115;
#endif

struct Waves {
    vec3 normal;
    float height; // from about -1 to 1
    float unseen; // the slope of the waves that are too small for a pixel
};

Waves wavesAt(vec3 position) {
    vec3 toEye = frame.eye - position;
    float metres = length(toEye);
    float pixel = 2.0 * metres * frame.halfView.y / frame.sceneSize.y * inversesqrt(max(abs(toEye.y) / metres, 0.01));

    // The wind roughens the water in patches, which is all that shows of the waves from afar.
    vec2 blown = (position.xz - 0.6 * DOWNWIND.xz * frame.seconds) * 0.07;
    float ruffled = 1.0 + 0.4 * sin(blown.x + 2.0 * sin(0.7 * blown.y)) * sin(0.6 * blown.y + 1.5 * sin(0.37 * blown.x));
    float steepness = CHOP * ruffled * inversesqrt(float(WAVE_TRAINS));

    vec2 place = position.xz;
    vec2 way = DOWNWIND.xz;
    vec2 slope = vec2(0.0);
    float wavelength = LONGEST_WAVE;
    Waves waves = Waves(vec3(0.0), 0.0, 0.0);
    for (int i = 0; i < WAVE_TRAINS; i++) {
        float number = 2.0 * PI / wavelength;
        float rise = cos(number * dot(place, way) - 0.55 * sqrt(GRAVITY * number) * frame.seconds);
        float seen = smoothstep(1.5, 4.0, wavelength / pixel);
        slope += way * rise * seen;
        waves.height += rise * seen * inversesqrt(float(WAVE_TRAINS));
        waves.unseen += 1.0 - seen;
        place += way * rise * 0.09 * wavelength;
        way = goldenTurn(way);
        wavelength *= SHORTENING;
    }
    slope *= steepness;
#ifdef RAINING
    slope += 0.6 * ringSlope(position);
#endif
    waves.normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    waves.unseen = steepness * sqrt(waves.unseen);
    return waves;
}
