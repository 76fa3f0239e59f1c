package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for awnings, sacks and what soldiers wear. Lengths are in millimetres. */
final class Fabrics {
    private static final int RIPSTOP_SQUARES = 96;

    private Fabrics() {}

    /** Cotton duck with slubs, creases and water marks. */
    static void canvas(Sheet sheet) {
        TilingField weave = weave(sheet, 128, 128, 0.08f);
        TilingField slubs = sheet.fibres(75, 2.4, 2).plus(sheet.fibres(2.4, 75, 2), 1);
        TilingField marks = sheet.noise(300, 9);
        sheet.shade(weave, 0.14).shade(slubs, 0.035).stain(marks, 0.05);
        sheet.raise(weave, 0.28)
                .raise(slubs, 0.03)
                .raise(creases(sheet, 150), 4)
                .roughen(marks, 0.02);
    }

    /** Jute, so loosely woven that the dark shows between its threads. */
    static void burlap(Sheet sheet) {
        TilingField weave = weave(sheet, 72, 72, 0.17f);
        TilingField threads = sheet.fibres(125, 8, 2).plus(sheet.fibres(8, 125, 2), 1);
        TilingField hairs = new SurfaceMarks(sheet).scratches(1500, 22, 0.4, 0.5);
        sheet.dye(weave.plus(threads, 0.07), 0x5a4730, 0x957c56, 0xa88f66, 0xb8a178);
        sheet.stain(sheet.noise(125, 4), 0.055).coat(hairs, 0xc4b088, 0.6);
        sheet.raise(weave, 1.1)
                .raise(threads, 0.1)
                .raise(creases(sheet, 125), 1.1)
                .roughen(weave, -0.05);
    }

    /** Ripstop printed with soft fields of colour under hard-edged blots and twigs. */
    static void camouflage(Sheet sheet) {
        TilingField ground = sheet.fibres(300, 150, 3);
        TilingField ripstop = sheet.pattern(
                (u, v, i) -> Math.max(PaintCurves.wave(u * RIPSTOP_SQUARES), PaintCurves.wave(v * RIPSTOP_SQUARES)));
        TilingField wrinkles = wrinkles(sheet, ground);
        sheet.dye(ground.ramp(-1.6, 1.6), 0x8e8c70, 0xa39a80, 0xb3a68e);
        sheet.coat(sheet.fibres(75, 40, 4).ramp(0.5, 0.62), 0x7b7c62, 0.85);
        sheet.coat(sheet.fibres(75, 40, 4).ramp(0.75, 0.87), 0x84735e, 0.85);
        sheet.coat(sheet.fibres(40, 20, 3).plus(ground, 0.3).ramp(1.45, 1.57), 0xc2baa4, 0.8);
        sheet.coat(sheet.fibres(40, 20, 3).plus(ground, -0.3).ramp(1.45, 1.57), 0x594e42, 0.85);
        sheet.shade(wrinkles, 0.3).shade(ripstop, 0.04).roughen(wrinkles, -0.04);
        sheet.raise(ripstop, 0.05).raise(wrinkles, 4.2);
    }

    /** Heavy ribbed nylon, as in straps and pouches. */
    static void webbing(Sheet sheet) {
        TilingField weave = weave(sheet, 200, 160, 0.06f);
        TilingField rubbed = sheet.noise(60, 2, 0.68);
        sheet.shade(weave, 0.22).shade(rubbed, 0.05).shade(sheet.fibres(60, 2, 2), 0.03);
        sheet.raise(weave, 0.12)
                .raise(creases(sheet, 60), 0.9)
                .roughen(weave, -0.1)
                .roughen(rubbed, 0.04);
    }

    /** Pebbled hide, creased by bending and paler where it is rubbed. */
    static void leather(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField grain = marks.spots(42_000, 0.65, 1.1);
        TilingField lines = sheet.fibres(30, 8, 2)
                .map(Math::abs)
                .ramp(0.22, 0)
                .times(sheet.noise(30, 15).ramp(-0.5, 1.5));
        TilingField rubbed = sheet.noise(60, 2, 0.66);
        sheet.shade(grain, 0.14).shade(rubbed, 0.07).shade(lines, -0.18);
        sheet.raise(grain, 0.085).raise(lines, -0.13).raise(creases(sheet, 30), 0.22);
        sheet.roughen(grain, -0.1).roughen(rubbed, 0.06).roughen(lines, 0.12);
    }

    /** The height of a plain weave, from 0 in its holes to 1, with threads that stray by a share of their pitch. */
    private static TilingField weave(Sheet sheet, int warps, int wefts, float stray) {
        float[] strayU = sheet.fibres(sheet.span / 64, sheet.span / 16, 2).values;
        float[] strayV = sheet.fibres(sheet.span / 16, sheet.span / 64, 2).values;
        return sheet.pattern((u, v, i) -> {
            float warp = PaintCurves.wave((u * warps + strayU[i] * stray) / 2);
            float weft = PaintCurves.wave((v * wefts + strayV[i] * stray) / 2);
            float over = 0.3f * warp * weft;
            return Math.max(Math.abs(warp) * (0.7f + over), Math.abs(weft) * (0.7f - over));
        });
    }

    /** Sharp, forking ridges from 0 to 1, which run across a limb, slant with a field, and come in bunches. */
    private static TilingField wrinkles(Sheet sheet, TilingField slant) {
        TilingField lines = sheet.fibres(300, 40, 2);
        float[] bunches = sheet.noise(150, 150).ramp(-1.4, 1.2).values;
        return sheet.pattern((u, v, i) -> {
            float line = lines.sample(u, v + 0.022f * slant.values[i]);
            return bunches[i] / (0.84f + 1.6f * (float) Math.sqrt(line * line + 0.01f));
        });
    }

    /** Soft ridges about so far apart. */
    private static TilingField creases(Sheet sheet, double spacing) {
        return sheet.fibres(spacing * 2, spacing / 2, 2)
                .plus(sheet.noise(spacing, spacing), 0.8)
                .map(value -> -(float) Math.sqrt(value * value + 0.08f));
    }
}
