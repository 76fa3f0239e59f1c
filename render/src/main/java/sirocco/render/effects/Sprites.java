package sirocco.render.effects;

import sirocco.core.scene.ParticleStyle;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.TilingField;

/** The pictures of particles. Those that point somewhere have their foot at the bottom. */
final class Sprites {
    private Sprites() {}

    static SpriteImage paint(ParticleStyle.Sprite sprite, SpritePainter easel) {
        return switch (sprite) {
            case PUFF -> DustImages.puff(easel);
            case WISP -> wisp(easel);
            case JET -> DustImages.jet(easel);
            case GRIT -> plain(easel, easel.drops(220, 0.02, 1.4));
            case CHIP -> chip(easel, 0.75f);
            case SPLINTER -> chip(easel, 0.17f);
            case FLAME -> flame(easel);
            case STAR -> star(easel);
            case TONGUE -> tongue(easel);
            case STREAK -> plain(easel, easel.shape((x, y, i) -> streak(x, y)));
            case GLOW -> plain(easel, easel.radius().map(r -> PaintCurves.ramp(1, 0, r) / (1 + 7 * r * r)));
            case TRACER -> tracer(easel);
        };
    }

    private static SpriteImage plain(SpritePainter easel, TilingField cover) {
        return new SpriteImage(cover, easel.constant(1), easel.constant(0));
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

    /** Sheets of flame: bright where one is seen edge on, and torn toward the top. */
    private static SpriteImage flame(SpritePainter easel) {
        TilingField licks = easel.swirls(0.5, 0.5).map(value -> 0.6f - Math.abs(value));
        TilingField folds = easel.swirls(0.5, 0.55).map(value -> PaintCurves.ramp(0.9f, 0, Math.abs(value)));
        TilingField body = easel.shape((x, y, i) -> {
            float side = x * (1.5f + 0.55f * y);
            float torn = (0.45f * licks.values[i] + 0.16f * folds.values[i]) * (1 + 0.6f * y);
            return (0.7f - 1.25f * (side * side + y * y) + torn) * PaintCurves.ramp(1, 0.8f, PaintCurves.length(x, y));
        });
        TilingField heat = body.times(folds.map(fold -> 0.45f + 0.4f * fold)).map(hot -> 0.16f + hot);
        return new SpriteImage(body.ramp(0, 0.22), heat, easel.constant(0));
    }

    /** Burning gas from behind: a ragged ball with a few blunt lobes. */
    private static SpriteImage star(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField eddies = easel.swirls(0.25, 0.7);
        TilingField reach = easel.rays(5).map(lobe -> 1 / (0.5f + 0.3f * PaintCurves.ramp(-1.2f, 1.6f, lobe)));
        TilingField out = radius.times(reach).plus(eddies.times(radius), 0.3);
        TilingField heat = out.map(far -> 1 / (0.9f + 4.5f * far * far)).plus(eddies, 0.05);
        return new SpriteImage(out.ramp(1.15, 0.3).times(radius.ramp(1, 0.8)), heat, easel.constant(0));
    }

    /** The same from the side: a hot neck at the muzzle, and a ragged bulb where the gas meets air. */
    private static SpriteImage tongue(SpritePainter easel) {
        TilingField torn = easel.sheet.fibres(25, 25, 4).plus(easel.swirls(0.25, 0.7), 0.7);
        TilingField body = easel.shape((x, y, i) -> {
            float up = (y + 1) / 2;
            float side = x / (0.16f + 4.2f * up * up * (1 - up));
            return (1 - side * side - 0.5f * up + 0.3f * torn.values[i] * (0.15f + up))
                    * PaintCurves.ramp(1, 0.75f, up);
        });
        return new SpriteImage(
                body.ramp(-0.1, 0.7), body.map(heat -> 0.12f + 0.9f * heat * Math.abs(heat)), easel.constant(0));
    }

    private static SpriteImage tracer(SpritePainter easel) {
        TilingField cover = easel.shape((x, y, i) -> {
            float up = (y + 1) / 2;
            float side = PaintCurves.ramp(0.25f + 0.85f * up, 0, Math.abs(x));
            return side * (0.25f * up + 0.75f * up * up * up) * PaintCurves.ramp(1, 0.9f, up) * 1.3f;
        });
        return plain(easel, cover);
    }

    private static float streak(float x, float y) {
        float side = PaintCurves.ramp(1.1f, 0, Math.abs(x));
        return side * side * PaintCurves.ramp(-1.1f, 1, y) * PaintCurves.ramp(1, 0.7f, y);
    }
}
