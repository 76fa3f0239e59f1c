package sirocco.render.effects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import sirocco.core.random.Xoshiro;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.TilingField;

/** Pictures of dust and smoke, heaped up from soft balls that each bear smaller ones, as real billows do. */
final class DustImages {
    private record Ball(Vector3f centre, float radius, float opacity, float tone) {}

    private final SpritePainter easel;
    private final Xoshiro random;
    private final List<Ball> balls = new ArrayList<>();

    private DustImages(SpritePainter easel) {
        this.easel = easel;
        random = easel.random;
    }

    static SpriteImage puff(SpritePainter easel) {
        DustImages heap = new DustImages(easel);
        heap.billow(new Vector3f(), 0.5f, 0.55f, 3);
        return heap.paint(0.03f);
    }

    /** Earth on its way up: fingers of dust behind the clods that lead them, in a spray of grains. */
    static SpriteImage jet(SpritePainter easel) {
        int fingers = 6;
        DustImages heap = new DustImages(easel);
        Xoshiro random = easel.random;
        for (int finger = 0; finger < fingers; finger++) {
            float lean = 2f * (finger + random.nextFloat()) / fingers - 1;
            heap.finger(0.68f * lean, random.range(0.6f, 1) * (1.8f - 0.7f * lean * lean));
        }
        return heap.paint(0.02f);
    }

    private void billow(Vector3f centre, float radius, float opacity, int generations) {
        int children = 9;
        balls.add(new Ball(centre, radius, opacity, 0.98f - 0.1f * generations + random.range(-0.06f, 0.06f)));
        for (int child = 0; generations > 0 && child < children; child++) {
            Vector3f out = new Vector3f(random.range(-1, 1), random.range(-1, 1), random.range(-0.5f, 1));
            out.fma(0.6f, centre).normalize(radius * random.range(0.6f, 0.95f));
            billow(out.add(centre), radius * random.range(0.36f, 0.6f), 0.66f * opacity, generations - 1);
        }
    }

    /** A chain of billows that thin out toward the tip, and grains round it. */
    private void finger(float lean, float length) {
        int billows = 14;
        int grains = 150;
        float depth = random.range(-0.2f, 0.2f);
        for (int i = 0; i < billows + grains; i++) {
            boolean grain = i >= billows;
            float along = grain ? (float) Math.sqrt(random.nextFloat()) : (i + random.nextFloat()) / billows;
            float width = 0.035f + 0.42f * along * (1 - along);
            float stray = random.range(-1, 1) * random.range(0.2f, 1) * (grain ? 0.26f * along : 0.6f * width);
            Vector3f centre =
                    new Vector3f(lean * along + stray, length * along - 0.95f, depth + random.range(0, width));
            float share = random.nextFloat();
            if (grain) {
                balls.add(new Ball(centre, 0.008f + 0.022f * share * share * share * share, 1, 0.4f));
            } else {
                billow(centre, width * (0.55f + 0.5f * share), 0.85f - 0.3f * along, 2);
            }
        }
    }

    /** Lays the balls over one another from the back, and stirs the heap by so much. */
    private SpriteImage paint(float stir) {
        float half = SpritePainter.HALF;
        TilingField cover = easel.constant(0);
        TilingField tone = easel.constant(0.8);
        TilingField height = easel.constant(0);
        balls.sort(Comparator.comparingDouble(ball -> ball.centre.z));
        for (Ball ball : balls) {
            float radius = Math.max(ball.radius * half, easel.sheet.texel());
            easel.marks.press(half * (1 + ball.centre.x), half * (1 + ball.centre.y), radius, radius, 0, (at, x, y) -> {
                float dome = Math.max(0, 1 - x * x - y * y);
                float share = ball.opacity * PaintCurves.ramp(0, 0.8f, dome);
                cover.values[at] = PaintCurves.mix(cover.values[at], 1, share);
                tone.values[at] = PaintCurves.mix(tone.values[at], ball.tone, share);
                height.values[at] =
                        PaintCurves.mix(height.values[at], 0.6f * (ball.centre.z + ball.radius * dome), share);
            });
        }
        float[] pushU = easel.noise(0.25, 0.55).values;
        float[] pushV = easel.noise(0.25, 0.55).values;
        List<TilingField> stirred = List.of(cover, tone, height).stream()
                .map(field -> easel.sheet.pattern(
                        (u, v, i) -> field.sample(u + stir / 2 * pushU[i], v + stir / 2 * pushV[i])))
                .toList();
        return new SpriteImage(stirred.get(0), stirred.get(1), stirred.get(2).blurred(Math.max(1, cover.size / 128)));
    }
}
