package sirocco.render.effects;

import sirocco.core.scene.Decal;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.TilingField;

/** The pictures of decals. A hole's depth is painted into its tone too, since nothing casts a shadow in it. */
final class DecalImages {
    private DecalImages() {}

    static SpriteImage paint(Decal.Mark mark, SpritePainter easel) {
        return switch (mark) {
            case FLAKED -> crater(easel, 0.34, 0.52);
            case CHIPPED -> crater(easel, 0.44, 0.52);
            case PUNCHED -> punched(easel);
            case SPLINTERED -> splintered(easel);
            case CRACKED -> cracked(easel);
            case DIMPLED -> dimpled(easel);
            case TORN -> torn(easel);
            case RUBBLE -> rubble(easel);
            case SCORCH -> scorch(easel);
            case SPATTER -> spatter(easel);
        };
    }

    /** A rough cone round the hole, inside a wider, shallow scar where the face has flaked off. */
    private static SpriteImage crater(SpritePainter easel, double coneRadius, double scarRadius) {
        TilingField radius = easel.radius();
        TilingField rubble = easel.noise(0.25, 0.62);
        TilingField facets = easel.rays(7);
        TilingField out = radius.plus(facets.times(radius), 0.15).plus(rubble, 0.025);
        TilingField scar = radius.plus(easel.noise(0.5, 0.62), 0.12).ramp(scarRadius, scarRadius - 0.04);
        TilingField cone = out.map(far -> PaintCurves.unit(1 - far / (float) coneRadius));
        TilingField hole = out.ramp(0.22, 0.1);
        TilingField cracks = easel.cracks(5, 0.95, 0.02)
                .plus(easel.drops(40, 0.035, 1.2), 0.9)
                .map(PaintCurves::unit);
        TilingField powder = radius.plus(rubble, 0.1).plus(facets, 0.12).ramp(1, 0.3);
        TilingField broken = scar.plus(cone.ramp(0, 0.06), 1).map(PaintCurves::unit);
        TilingField cover = broken.plus(cracks, 0.7).plus(powder, 0.36).times(radius.ramp(1, 0.85));
        // What is freshly laid bare is paler than the stain round it.
        TilingField tone = easel.constant(0.5)
                .plus(rubble, 0.07)
                .plus(broken, 0.38)
                .plus(cone.ramp(0, 0.3), -0.24)
                .plus(cone, -0.3);
        tone = tone.times(hole.map(in -> 1 - 0.85f * in)).times(cracks.map(in -> 1 - 0.6f * in));
        TilingField height =
                easel.constant(0).plus(broken, -0.06).plus(cone, -0.27).plus(rubble.times(broken), 0.016);
        return new SpriteImage(cover, tone, height);
    }

    /** A clean hole at the bottom of a dent, from which the paint has sprung. */
    private static SpriteImage punched(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField flakes = easel.noise(0.5, 0.55);
        TilingField bare = radius.plus(flakes, 0.09).ramp(0.6, 0.55);
        TilingField tone = radius.plus(flakes, 0.012).ramp(0.2, 0.27).times(radius.map(r -> 0.45f + r));
        TilingField cover = bare.plus(radius.ramp(0.95, 0.4), 0.2);
        return new SpriteImage(
                cover,
                tone,
                radius.ramp(0.9, 0).map(dent -> -0.3f * dent * dent).plus(bare, -0.015));
    }

    private static SpriteImage splintered(SpritePainter easel) {
        TilingField fibres = easel.sheet.fibres(6, 100, 3);
        TilingField out =
                easel.shape((x, y, i) -> PaintCurves.length(x * 3.2f, y * 1.3f)).plus(fibres, 0.2);
        TilingField torn = out.ramp(0.86, 0.76).times(easel.radius().ramp(1, 0.8));
        TilingField hole = easel.shape((x, y, i) -> PaintCurves.length(x * 1.4f, y))
                .plus(fibres, 0.035)
                .ramp(0.26, 0.12);
        TilingField tone = out.ramp(-0.5, 0.8).plus(fibres, 0.09).times(hole.map(in -> 0.9f - 0.84f * in));
        return new SpriteImage(
                torn.plus(hole, 1),
                tone,
                out.ramp(0.9, 0).map(deep -> -0.1f * deep).plus(fibres, 0.012));
    }

    /** Straight cracks from a crushed white heart, joined by chords. */
    private static SpriteImage cracked(SpritePainter easel) {
        int spokes = 13;
        float half = SpritePainter.HALF;
        TilingField lines = new TilingField(easel.sheet.size);
        float course = 0;
        for (int spoke = 1; spoke <= spokes; spoke++) {
            float next = spoke == spokes ? 1 : (spoke + easel.random.range(-0.35f, 0.35f)) / spokes;
            float reach = easel.random.range(0.45f, 0.97f) * half;
            chord(easel, lines, course, 0, course, reach);
            for (float far = 0.14f * half; far < 0.6f * reach; far *= easel.random.range(1.3f, 1.9f)) {
                chord(easel, lines, course, far, next, far * easel.random.range(0.85f, 1.15f));
            }
            course = next;
        }
        TilingField out = easel.radius().plus(easel.rays(14), 0.025);
        TilingField cover = lines.times(out.ramp(1.3, 0.2)).plus(out.ramp(0.24, 0.08), 1);
        return new SpriteImage(cover, out.ramp(0.05, 0.075), lines.map(line -> -0.012f * line));
    }

    private static void chord(
            SpritePainter easel, TilingField mask, float fromCourse, float fromFar, float toCourse, float toFar) {
        float half = SpritePainter.HALF;
        easel.marks.line(
                mask,
                half + PaintCurves.wave(fromCourse) * fromFar,
                half + PaintCurves.wave(fromCourse - 0.25f) * fromFar,
                half + PaintCurves.wave(toCourse) * toFar,
                half + PaintCurves.wave(toCourse - 0.25f) * toFar,
                0.016f * half);
    }

    /** A hollow in loose ground with a thrown-up lip, darker where the damp has been turned over. */
    private static SpriteImage dimpled(SpritePainter easel) {
        TilingField crumbs = easel.noise(0.12, 0.7);
        TilingField out = easel.radius().plus(easel.noise(0.5, 0.55), 0.06);
        TilingField height = out.ramp(0.5, 0)
                .map(deep -> -0.26f * deep)
                .plus(out.ramp(0.95, 0.4), 0.1)
                .plus(crumbs, 0.008);
        TilingField tone = out.ramp(-0.3, 0.7).map(far -> 0.2f + 0.45f * far).plus(crumbs, 0.03);
        return new SpriteImage(out.plus(easel.rays(16), 0.08).ramp(0.92, 0.45), tone, height);
    }

    private static SpriteImage torn(SpritePainter easel) {
        TilingField out = easel.radius().plus(easel.rays(9), 0.05).plus(easel.noise(0.5, 0.6), 0.04);
        TilingField tone = out.ramp(0.22, 0.55).map(far -> 0.06f + 0.6f * far);
        return new SpriteImage(out.ramp(0.8, 0.4), tone, out.ramp(0.7, 0.1).map(deep -> -0.15f * deep));
    }

    /** Angular stones, larger and thicker near the middle, each on a dark seat where it touches the ground. */
    private static SpriteImage rubble(SpritePainter easel) {
        int stones = 520;
        float half = SpritePainter.HALF;
        SpriteImage image = new SpriteImage(easel.constant(0), easel.constant(0.2), easel.constant(0));
        for (int i = 0; i < stones; i++) {
            float course = easel.random.nextFloat();
            float far = 0.12f + 0.8f * easel.random.nextFloat() * easel.random.range(0.5f, 1);
            float share = easel.random.nextFloat();
            float radius = 1.1f * easel.sheet.texel() + 0.026f * half * (1.1f - far) * share * share * share * share;
            float tone = easel.random.range(0.3f, 0.9f);
            float skew = easel.random.range(-0.6f, 0.6f);
            easel.marks.press(
                    half * (1 + PaintCurves.wave(course) * far),
                    half * (1 + PaintCurves.wave(course - 0.25f) * far),
                    radius * easel.random.range(1, 1.6f),
                    radius,
                    easel.random.nextFloat(),
                    (at, along, across) -> {
                        float out =
                                Math.max(Math.abs(along + skew * across), Math.abs(across) + 0.4f * Math.abs(along));
                        float rise = 0.8f * radius / half * (0.9f - out);
                        if (rise > image.height().values[at]) {
                            image.height().values[at] = rise;
                            image.cover().values[at] = PaintCurves.ramp(0.9f, 0.75f, out);
                            image.tone().values[at] = tone * (0.25f + 0.75f * PaintCurves.ramp(0.8f, 0.55f, out));
                        }
                    });
        }
        return image;
    }

    private static SpriteImage scorch(SpritePainter easel) {
        TilingField radius = easel.radius();
        TilingField blotches = easel.noise(0.25, 0.72);
        TilingField out = radius.plus(easel.rays(30).times(radius), 0.24).plus(blotches, 0.1);
        TilingField cover = out.ramp(0.95, -0.15).map(soot -> 0.8f * soot).times(radius.ramp(1, 0.75));
        TilingField tone = blotches.plus(radius, 1.5).ramp(-2.5, 3);
        return new SpriteImage(cover, tone, blotches.times(out.ramp(0.5, 0.1)).map(pit -> 0.006f * pit));
    }

    private static SpriteImage spatter(SpritePainter easel) {
        TilingField blot = easel.radius()
                .plus(easel.rays(18), 0.07)
                .plus(easel.noise(0.25, 0.7), 0.07)
                .ramp(0.24, 0.1);
        TilingField cover = easel.drops(260, 0.04, 2).plus(blot, 1).map(wet -> 0.85f * PaintCurves.unit(wet));
        return new SpriteImage(cover, blot.map(thick -> 0.85f - 0.35f * thick), easel.constant(0));
    }
}
