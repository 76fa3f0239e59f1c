package sirocco.render.street.site;

import java.util.List;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** The marks that rain, damp and knocks leave on a wall, in the wall's own metres. */
public record Weathering(
        float length,
        float height,
        float age,
        List<Opening> openings,
        List<Scar> scars,
        boolean onTheGround,
        int seed) {
    /** A wall that the fighting has spared. */
    public Weathering(float length, float height, float age, List<Opening> openings, boolean onTheGround, int seed) {
        this(length, height, age, openings, List.of(), onTheGround, seed);
    }

    public Pen apply(Pen wall) {
        return wall.worn(this::wear).dirty(this::grime).shaded(this::shade);
    }

    /** Plaster falls where damp rises, at corners, under the coping and in a few patches. */
    private float wear(float x, float y, float z) {
        float broad = Noise.at(x * 0.36f, y * 0.42f, 0.5f, seed);
        float ragged = Noise.at(x * 1.1f, y * 1.3f, 0.5f, seed + 1);
        float foot = onTheGround ? ShapeCurves.ramp(Math.min(1.3f, 0.3f * height), 0.05f, y) : 0;
        float corner = ShapeCurves.ramp(0.9f, 0, Math.min(x, length - x));
        float top = ShapeCurves.ramp(height - Math.min(1, 0.2f * height), height, y);
        float exposure = broad + 0.35f * ragged + 0.26f * foot + 0.17f * corner + 0.1f * top + 0.22f * (age - 1);
        float wear = 0.04f * age + 0.12f * foot + 0.7f * ShapeCurves.ramp(0.14f, 0.52f, exposure);
        for (Scar scar : scars) {
            wear += scar.wear(x, y);
        }
        return wear;
    }

    /** Damp at the foot, and streaks below the coping and below every sill. */
    private float grime(float x, float y, float z) {
        float streak = ShapeCurves.clamp(0.55f + 0.9f * Noise.at(x * 2.3f, seed + 2));
        float tide = 0.9f + 0.7f * Noise.at(x * 0.6f, seed + 3);
        float grime = onTheGround ? 0.7f * ShapeCurves.ramp(tide + 0.5f, 0, y) : 0;
        grime += 0.6f * streak * ShapeCurves.ramp(height - 0.6f - 1.8f * streak, height, y);
        for (Opening opening : openings) {
            float below = opening.y() - y;
            if (below > -0.01f && Math.abs(x - opening.x()) < opening.width() / 2 + 0.05f) {
                float ends = 0.35f + 0.5f * Math.abs(x - opening.x()) / opening.width();
                grime += ends * ShapeCurves.ramp(0.7f + 1.2f * streak, 0, below);
            }
        }
        grime += 0.3f * ShapeCurves.ramp(0, 0.4f, Noise.at(x * 0.5f, y * 0.22f, 0.5f, seed + 6)) + 0.7f * soot(x, y);
        return Math.min(0.95f, 0.08f + grime * (0.65f + 0.45f * age));
    }

    /** Limewash is never even. */
    private float shade(float x, float y, float z) {
        float wash = 1
                + 0.26f * Noise.at(x * 0.3f, y * 0.3f, 0.5f, seed + 4)
                + 0.12f * Noise.at(x, y * 0.5f, 0.5f, seed + 5);
        return wash * (1 - soot(x, y));
    }

    private float soot(float x, float y) {
        float soot = 0;
        for (Scar scar : scars) {
            soot = Math.max(soot, scar.soot(x, y));
        }
        return soot;
    }
}
