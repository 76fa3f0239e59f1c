package sirocco.render.street;

import java.util.List;
import sirocco.core.noise.Noise;

/** The marks that rain, damp and knocks leave on a wall, in the wall's own metres. */
record Weathering(float length, float height, float age, List<Opening> openings, boolean onTheGround, int seed) {
    Pen apply(Pen wall) {
        return wall.worn(this::wear).dirty(this::grime).shaded(this::shade);
    }

    /** Plaster falls where damp rises, at corners, under the coping and in a few patches. */
    private float wear(float x, float y, float z) {
        float broad = Noise.at(x * 0.36f, y * 0.42f, 0.5f, seed);
        float ragged = Noise.at(x * 1.1f, y * 1.3f, 0.5f, seed + 1);
        float foot = onTheGround ? Curves.ramp(1.3f, 0.1f, y) : 0;
        float corner = Curves.ramp(0.9f, 0, Math.min(x, length - x));
        float top = Curves.ramp(height - 1, height, y);
        float exposure = broad + 0.35f * ragged + 0.26f * foot + 0.17f * corner + 0.1f * top + 0.22f * (age - 1);
        return 0.05f * age + 0.16f * foot + 0.78f * Curves.ramp(0.12f, 0.46f, exposure);
    }

    /** Damp at the foot, and streaks below the coping and below every sill. */
    private float grime(float x, float y, float z) {
        float streak = Curves.clamp(0.55f + 0.9f * Noise.at(x * 2.3f, seed + 2));
        float tide = 0.9f + 0.7f * Noise.at(x * 0.6f, seed + 3);
        float grime = onTheGround ? 0.7f * Curves.ramp(tide + 0.5f, 0, y) : 0;
        grime += 0.6f * streak * Curves.ramp(height - 0.6f - 1.8f * streak, height, y);
        for (Opening opening : openings) {
            float below = opening.y() - y;
            if (below > -0.01f && Math.abs(x - opening.x()) < opening.width() / 2 + 0.05f) {
                float ends = 0.35f + 0.5f * Math.abs(x - opening.x()) / opening.width();
                grime += ends * Curves.ramp(0.7f + 1.2f * streak, 0, below);
            }
        }
        return Math.min(0.82f, 0.06f + grime * (0.65f + 0.35f * age));
    }

    /** Limewash is never even. */
    private float shade(float x, float y, float z) {
        return 1 + 0.2f * Noise.at(x * 0.3f, y * 0.3f, 0.5f, seed + 4) + 0.08f * Noise.at(x, y * 0.5f, 0.5f, seed + 5);
    }
}
