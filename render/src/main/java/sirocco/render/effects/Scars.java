package sirocco.render.effects;

import sirocco.core.scene.Decal;
import sirocco.render.paint.Curves;
import sirocco.render.paint.Field;

/** The pictures of decals. A hole's depth is painted into its tone too, since nothing casts a shadow in it. */
final class Scars {
    private Scars() {}

    static Picture paint(Decal.Mark mark, Easel easel) {
        return switch (mark) {
            case FLAKED -> crater(easel, 0.36, 0.6);
            case CHIPPED -> crater(easel, 0.5, 0.58);
            case PUNCHED -> punched(easel);
            case SPLINTERED -> splintered(easel);
            case CRACKED -> cracked(easel);
            case DIMPLED -> dimpled(easel);
            case TORN -> torn(easel);
            case SCORCH -> scorch(easel);
            case SPATTER -> spatter(easel);
        };
    }

    /** A rough cone round the hole, inside a wider, shallow scar where the face has flaked off. */
    private static Picture crater(Easel easel, double coneRadius, double scarRadius) {
        Field radius = easel.radius();
        Field rubble = easel.noise(0.25, 0.62);
        Field facets = easel.rays(7);
        Field out = radius.plus(facets.times(radius), 0.15).plus(rubble, 0.025);
        Field scar = radius.plus(easel.noise(0.5, 0.5), 0.12).ramp(scarRadius, scarRadius - 0.04);
        Field cone = out.map(far -> Curves.unit(1 - far / (float) coneRadius));
        Field hole = out.ramp(0.2, 0.12);
        Field cracks = easel.cracks(5, 0.95, 0.02);
        Field powder = radius.plus(rubble, 0.08).plus(facets, 0.08).ramp(0.95, 0.3);
        Field broken = scar.plus(cone.ramp(0, 0.06), 1).map(Curves::unit);
        Field cover = broken.plus(cracks, 0.7).plus(powder, 0.1).times(radius.ramp(1, 0.85));
        Field tone = easel.constant(0.84)
                .plus(rubble, 0.05)
                .plus(broken, -0.2)
                .plus(cone.ramp(0, 0.12), -0.2)
                .plus(cone, -0.3);
        tone = tone.times(hole.map(in -> 1 - 0.8f * in)).times(cracks.map(in -> 1 - 0.65f * in));
        Field height = easel.constant(0).plus(broken, -0.06).plus(cone, -0.27).plus(rubble.times(broken), 0.011);
        return new Picture(cover, tone, height);
    }

    /** A clean hole at the bottom of a dent, from which the paint has sprung. */
    private static Picture punched(Easel easel) {
        Field radius = easel.radius();
        Field flakes = easel.noise(0.5, 0.55);
        Field bare = radius.plus(flakes, 0.09).ramp(0.6, 0.55);
        Field tone = radius.plus(flakes, 0.012).ramp(0.2, 0.27).times(radius.map(r -> 0.45f + r));
        Field cover = bare.plus(radius.ramp(0.95, 0.4), 0.2);
        return new Picture(
                cover,
                tone,
                radius.ramp(0.9, 0).map(dent -> -0.3f * dent * dent).plus(bare, -0.015));
    }

    private static Picture splintered(Easel easel) {
        Field fibres = easel.sheet.fibres(6, 100, 3);
        Field out = easel.shape((x, y, i) -> Curves.length(x * 3.2f, y * 1.3f)).plus(fibres, 0.2);
        Field torn = out.ramp(0.86, 0.76).times(easel.radius().ramp(1, 0.8));
        Field hole = easel.shape((x, y, i) -> Curves.length(x * 1.4f, y))
                .plus(fibres, 0.035)
                .ramp(0.26, 0.12);
        Field tone = out.ramp(-0.5, 0.8).plus(fibres, 0.09).times(hole.map(in -> 0.9f - 0.84f * in));
        return new Picture(
                torn.plus(hole, 1),
                tone,
                out.ramp(0.9, 0).map(deep -> -0.1f * deep).plus(fibres, 0.012));
    }

    /** Straight cracks from a crushed white heart, joined by chords. */
    private static Picture cracked(Easel easel) {
        int spokes = 13;
        float half = Easel.HALF;
        Field lines = new Field(easel.sheet.size);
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
        Field out = easel.radius().plus(easel.rays(14), 0.025);
        Field cover = lines.times(out.ramp(1.3, 0.2)).plus(out.ramp(0.24, 0.08), 1);
        return new Picture(cover, out.ramp(0.05, 0.075), lines.map(line -> -0.012f * line));
    }

    private static void chord(Easel easel, Field mask, float fromCourse, float fromFar, float toCourse, float toFar) {
        float half = Easel.HALF;
        easel.marks.line(
                mask,
                half + Curves.wave(fromCourse) * fromFar,
                half + Curves.wave(fromCourse - 0.25f) * fromFar,
                half + Curves.wave(toCourse) * toFar,
                half + Curves.wave(toCourse - 0.25f) * toFar,
                0.016f * half);
    }

    /** A hollow in loose ground with a thrown-up lip, darker where the damp has been turned over. */
    private static Picture dimpled(Easel easel) {
        Field crumbs = easel.noise(0.12, 0.7);
        Field out = easel.radius().plus(easel.noise(0.5, 0.55), 0.06);
        Field height = out.ramp(0.5, 0)
                .map(deep -> -0.26f * deep)
                .plus(out.ramp(0.95, 0.4), 0.1)
                .plus(crumbs, 0.008);
        Field tone = out.ramp(-0.3, 0.7).map(far -> 0.2f + 0.45f * far).plus(crumbs, 0.03);
        return new Picture(out.plus(easel.rays(16), 0.08).ramp(0.92, 0.45), tone, height);
    }

    private static Picture torn(Easel easel) {
        Field out = easel.radius().plus(easel.rays(9), 0.05).plus(easel.noise(0.5, 0.6), 0.04);
        Field tone = out.ramp(0.22, 0.55).map(far -> 0.06f + 0.6f * far);
        return new Picture(out.ramp(0.8, 0.4), tone, out.ramp(0.7, 0.1).map(deep -> -0.15f * deep));
    }

    private static Picture scorch(Easel easel) {
        Field radius = easel.radius();
        Field blotches = easel.noise(0.25, 0.72);
        Field out = radius.plus(easel.rays(30).times(radius), 0.17).plus(blotches, 0.06);
        Field cover = out.ramp(0.95, 0.05).map(soot -> 0.88f * soot).times(radius.ramp(1, 0.75));
        Field tone = blotches.plus(radius, 1.5).ramp(-2.5, 3);
        return new Picture(cover, tone, blotches.times(out.ramp(0.5, 0.1)).map(pit -> 0.006f * pit));
    }

    private static Picture spatter(Easel easel) {
        Field blot = easel.radius()
                .plus(easel.rays(18), 0.07)
                .plus(easel.noise(0.25, 0.7), 0.07)
                .ramp(0.24, 0.1);
        Field cover = easel.drops(260, 0.04, 2).plus(blot, 1).map(wet -> 0.85f * Curves.unit(wet));
        return new Picture(cover, blot.map(thick -> 0.85f - 0.35f * thick), easel.constant(0));
    }
}
