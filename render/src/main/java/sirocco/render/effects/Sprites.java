package sirocco.render.effects;

import sirocco.core.scene.ParticleStyle;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.TilingField;

/** The pictures of particles. Those that point somewhere have their foot at the bottom. */
final class Sprites {
    private Sprites() {}

    static SpriteImage paint(ParticleStyle.Sprite sprite, SpritePainter easel) {
        return switch (sprite) {
            case PUFF -> puff(easel);
            case WISP -> wisp(easel);
            case JET -> jet(easel);
            case GRIT -> plain(easel, easel.drops(220, 0.02, 1.4));
            case CHIP -> chip(easel, 0.75f);
            case SPLINTER -> chip(easel, 0.17f);
            case FLAME -> flame(easel);
            case STAR -> star(easel);
            case TONGUE -> tongue(easel);
            case STREAK -> plain(easel, easel.shape((x, y, i) -> streak(x, y)));
            case GLOW -> plain(easel, easel.radius().map(r -> PaintCurves.ramp(1, 0, r) / (1 + 7 * r * r)));
            case RING -> ring(easel);
            case CROSS -> plain(easel, easel.shape((x, y, i) -> cross(Math.abs(x), Math.abs(y))));
            case CHEVRON -> plain(easel, easel.shape((x, y, i) -> chevron(Math.abs(x), y)));
        };
    }

    private static SpriteImage plain(SpritePainter easel, TilingField cover) {
        return new SpriteImage(cover, easel.constant(1), easel.constant(0));
    }

    private static SpriteImage puff(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField billows = easel.marks.spots(60, 22, 44).plus(easel.marks.spots(300, 8, 18), 0.25);
        TilingField swirls = easel.swirls(0.5, 0.6);
        TilingField body =
                radius.map(r -> 0.45f - 1.9f * r * r).plus(billows, 0.5).plus(swirls, 0.2);
        TilingField height = body.map(thick -> 0.36f * thick).blurred(radius.size / 32);
        TilingField tone = billows.plus(swirls, 0.12).map(high -> 0.72f + 0.2f * high);
        return new SpriteImage(body.ramp(-0.25, 1.15).times(radius.ramp(1, 0.75)), tone, height);
    }

    private static SpriteImage wisp(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField swirls = easel.swirls(0.5, 0.58);
        TilingField cover = swirls.ramp(-2.4, 1.4)
                .times(radius.plus(easel.swirls(1, 0.5), 0.15).ramp(0.86, 0));
        TilingField tone = swirls.map(high -> 0.92f + 0.03f * high);
        return new SpriteImage(
                cover.times(radius.ramp(1, 0.8)),
                tone,
                cover.map(thick -> 0.22f * thick).blurred(radius.size / 32));
    }

    private static SpriteImage jet(SpritePainter easel) {
        TilingField strands = easel.sheet.fibres(14, 50, 4);
        TilingField clots = easel.sheet.fibres(25, 12, 4);
        TilingField body = easel.shape((x, y, i) -> {
            float up = (y + 1) / 2;
            float side = x / (0.1f + 0.72f * up);
            float torn = 0.13f * strands.sample(0.5f + 0.2f * side, up) + 0.22f * clots.values[i];
            return (1.15f - side * side - 1.05f * up * up + torn * (0.5f + up)) * PaintCurves.ramp(1, 0.75f, up);
        });
        TilingField tone = clots.map(high -> 0.85f + 0.06f * high);
        return new SpriteImage(
                body.ramp(0, 1.1),
                tone,
                body.ramp(-1, 2).map(thick -> 0.3f * thick).blurred(body.size / 64));
    }

    /** A broken piece: what is left between a few straight cuts, rising to a ridge. */
    private static SpriteImage chip(SpritePainter easel, float width) {
        int sides = 5;
        float[] cuts = new float[2 * sides];
        for (int side = 0; side < sides; side++) {
            float course = (side + easel.random.range(-0.3f, 0.3f)) / sides;
            float near = easel.random.range(0.45f, 0.75f);
            cuts[2 * side] = PaintCurves.wave(course) / near / width;
            cuts[2 * side + 1] = PaintCurves.wave(course - 0.25f) / near;
        }
        TilingField out = easel.shape((x, y, i) -> {
            float most = PaintCurves.length(x, y) * 1.05f;
            for (int side = 0; side < sides; side++) {
                most = Math.max(most, x * cuts[2 * side] + y * cuts[2 * side + 1]);
            }
            return most;
        });
        return new SpriteImage(out.ramp(1, 0.92), easel.constant(0.9), out.map(far -> -0.6f * width * far));
    }

    private static SpriteImage flame(SpritePainter easel) {
        TilingField licks = easel.swirls(0.5, 0.5).map(value -> 0.6f - Math.abs(value));
        TilingField fine = easel.swirls(0.25, 0.6);
        TilingField body = easel.shape((x, y, i) -> {
            float side = x * (1.5f + 0.55f * y);
            float torn = (0.42f * licks.values[i] + 0.1f * fine.values[i]) * (1 + 0.6f * y);
            return (0.8f - 1.25f * (side * side + y * y) + torn) * PaintCurves.ramp(1, 0.8f, PaintCurves.length(x, y));
        });
        return new SpriteImage(body.ramp(0, 0.45), body.map(heat -> 0.1f + 0.85f * heat), easel.constant(0));
    }

    private static SpriteImage star(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField reach = easel.rays(16).map(lobe -> 1 / (0.36f + 0.55f * PaintCurves.ramp(-0.5f, 2, lobe)));
        TilingField out = radius.times(reach).plus(easel.swirls(0.25, 0.7).times(radius), 0.24);
        return new SpriteImage(out.ramp(1.05, 0.45), out.map(far -> 1.1f - 0.95f * far), easel.constant(0));
    }

    private static SpriteImage tongue(SpritePainter easel) {
        TilingField torn = easel.sheet.fibres(25, 50, 4).plus(easel.swirls(0.25, 0.65), 0.6);
        TilingField body = easel.shape((x, y, i) -> {
            float up = (y + 1) / 2;
            float side = x / (0.12f + 2.5f * up * (1 - up) * (1 - 0.25f * up));
            return (1.05f - side * side - 0.7f * up + 0.26f * torn.values[i] * (0.25f + up))
                    * PaintCurves.ramp(1, 0.85f, up);
        });
        return new SpriteImage(body.ramp(0, 0.6), body.map(heat -> 0.1f + 0.95f * heat), easel.constant(0));
    }

    private static SpriteImage ring(SpritePainter easel) {
        TilingField radius = easel.radius().plus(easel.noise(0.25, 0.6), 0.006);
        TilingField band = radius.map(r -> {
            float inside = PaintCurves.ramp(0.55f, 0.93f, r);
            return PaintCurves.ramp(0.96f, 0.92f, r) * inside * inside * inside;
        });
        return plain(easel, band.times(easel.rays(12).ramp(-2.6, 1.5)));
    }

    private static float streak(float x, float y) {
        float side = PaintCurves.ramp(1.1f, 0, Math.abs(x));
        return side * side * PaintCurves.ramp(-1.1f, 1, y) * PaintCurves.ramp(1, 0.7f, y);
    }

    private static float cross(float x, float y) {
        return PaintCurves.ramp(0.3f, 0.2f, Math.min(x, y)) * PaintCurves.ramp(0.85f, 0.75f, Math.max(x, y));
    }

    private static float chevron(float x, float y) {
        return PaintCurves.ramp(0.3f, 0.2f, Math.abs(y + x - 0.4f)) * PaintCurves.ramp(0.85f, 0.75f, x);
    }
}
