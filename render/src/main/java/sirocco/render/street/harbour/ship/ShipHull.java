package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;

/**
 * A vessel's hull, with its bow toward +X. The pen is at the middle of its waterline.
 *
 * @param freeboard from the water to the top of the bulwark amidships
 * @param sheer how much higher than that the bow is
 */
record ShipHull(float length, float beam, float draught, float freeboard, float sheer) {
    /** The share of the length at which it begins to narrow toward the bow. */
    private static final float SHOULDER = 0.7f;

    /** {@code along} runs from 0 at the stern to 1 at the bow. */
    float top(float along) {
        return freeboard + sheer * ramp(0.6f, 1.1f, along) + 0.15f * sheer * ramp(0.25f, -0.1f, along);
    }

    /** A point of its side toward +Z, at a height over the water. */
    Vector3f at(float along, float y) {
        float up = (y + draught) / (top(along) + draught);
        float entry = clamp((along - SHOULDER) / (1 - SHOULDER));
        float fullness = 1 - (float) Math.pow(entry, 1.5f + 1.3f * up);
        float run = 1 - mix(0.5f, 0.2f, up) * ramp(0.2f, -0.05f, along);
        float bilge = 0.35f + 0.65f * (float) Math.sqrt(clamp(2.5f * up));
        float rake = 0.07f * length * (1 - up) * (entry - 0.5f * ramp(0.15f, 0, along));
        return point((along - 0.5f) * length - rake, y, beam / 2 * fullness * run * bilge);
    }

    /** A point of the top of one side. */
    Vector3f gunwale(float along, int side) {
        return mirrored(at(along, top(along)), side);
    }

    /** Red below, its own colour above, and a pale strake along the top. */
    void draw(Pen pen, Vector3fc colour, Pen deck) {
        int seed = pen.seed();
        Pen plating = pen.worn((x, y, z) -> 0.01f
                        + 0.14f * ramp(1.3f, 0, y)
                        + 0.05f * ramp(0.15f, 0.6f, Noise.at(x * 1.1f, y * 0.15f, z, seed)))
                .dirty((x, y, z) -> 0.3f + 0.5f * Noise.at(x * 0.9f, seed));
        float boot = 0.16f * freeboard;
        float strake = 0.13f * freeboard;
        strake(plating.paint(Material.PAINTED_METAL, HarbourPaints.OXIDE), along -> -draught, along -> boot, 5);
        strake(plating.paint(Material.PAINTED_METAL, colour), along -> boot, along -> top(along) - strake, 6);
        strake(plating.paint(Material.PAINTED_METAL, HarbourPaints.WHITE), along -> top(along) - strake, this::top, 1);
        deck.sheet(48, 1, (u, v) -> mirrored(at(u, top(u)), 1 - 2 * v));
        plating.paint(Material.PAINTED_METAL, HarbourPaints.OXIDE)
                .sheet(48, 1, (u, v) -> mirrored(at(u, -draught), 2 * v - 1));
        plating.paint(Material.PAINTED_METAL, colour).fine(own -> transom(own, boot, strake));
        for (int side : BOTH) {
            for (float below : new float[] {0, strake}) {
                HarbourPaints.steel(pen, HarbourPaints.BLACK).at(0, -below, 0).near(own -> rubbingStrake(own, side));
            }
            plating.paint(Material.PAINTED_METAL, colour).fine(own -> seams(own, side, boot, strake));
        }
    }

    /** A pen on one side's plating, which looks out of it. */
    Pen on(Pen pen, float along, float y, int side) {
        Vector3f aft = mirrored(at(along - 0.03f, y), side);
        Vector3f fore = mirrored(at(along + 0.03f, y), side);
        Vector3f run = fore.sub(aft, new Vector3f()).mul(side);
        return pen.at(mirrored(at(along, y + 0.1f * freeboard), side).setComponent(1, y))
                .turnY((float) StrictMath.atan2(-run.z, run.x));
    }

    static Vector3f mirrored(Vector3f point, float side) {
        return point.mul(1, 1, side);
    }

    /** The welds between one side's plates, a fender, and the scuppers from which rust runs. */
    private void seams(Pen paint, int side, float boot, float strake) {
        float size = Math.min(1, beam / 9);
        Pen weld = paint.darker(0.6f);
        for (float share : new float[] {0.3f, 0.55f, 0.8f}) {
            float radius = size * (share == 0.55f ? 0.08f : 0.015f);
            weld.tube(48, radius, along -> mirrored(at(along, mix(boot, top(along) - strake, share)), side));
        }
        int frames = Math.min(30, Math.round(length / 2));
        for (int frame = 0; frame < frames; frame++) {
            float along = (frame + 0.3f) / frames;
            float deck = top(along) - strake;
            weld.tube(4, 0.015f * size, up -> mirrored(at(along, mix(boot, deck, up)), side));
            float scupper = along + 0.3f / frames;
            Vector3f mouth = mirrored(at(scupper, deck - 0.25f * size), side);
            Vector3f up = mouth.sub(mirrored(at(scupper, deck - 1.3f * size), side), new Vector3f());
            if (along > 0.04f && along < SHOULDER) {
                Pen plate = paint.at(mouth)
                        .leaning(up)
                        .turnY(side < 0 ? PI : 0)
                        .at(0, 0, 0.02f)
                        .scale(size);
                HarbourPaints.hollow(plate).box(-0.22f, -0.06f, -0.1f, 0.22f, 0.07f, 0.03f);
                Steelwork.rustRun(plate.at(0, -0.06f, 0), 0.36f, paint.range(0.5f, 1.6f));
            }
        }
    }

    /** The same bars and welds, across the stern. */
    private void transom(Pen paint, float boot, float strake) {
        float deck = top(0) - strake;
        for (float y : new float[] {top(0), deck, mix(boot, deck, 0.55f)}) {
            HarbourPaints.steel(paint, HarbourPaints.BLACK).rod(at(0, y), mirrored(at(0, y), -1), 0.01f * beam);
        }
        for (float across = -0.75f; across < 1; across += 0.5f) {
            paint.darker(0.6f).rod(mirrored(at(0, boot), across), mirrored(at(0, deck), across), 0.015f);
        }
    }

    /** A round bar along the top of one side, with a knob that closes each end. */
    private void rubbingStrake(Pen pen, int side) {
        float radius = 0.012f * beam;
        pen.tube(48, radius, along -> gunwale(along, side));
        for (int end = 0; end <= 1; end++) {
            pen.at(gunwale(end, side)).at(0, -radius, 0).block(2 * radius, 2 * radius, 2 * radius, radius / 2);
        }
    }

    /** A band of both sides and of the transom, between two heights that vary along it. */
    private void strake(Pen pen, Surfaces.Radius bottom, Surfaces.Radius top, int rows) {
        for (int side : BOTH) {
            pen.sheet(48 * (pen.grade() == Grade.FINE ? 2 : 1), rows, (u, v) -> {
                float along = side > 0 ? u : 1 - u;
                return mirrored(at(along, mix(bottom.at(along), top.at(along), v)), side);
            });
        }
        pen.sheet(4, rows, (u, v) -> mirrored(at(0, mix(bottom.at(0), top.at(0), v)), 2 * u - 1));
    }
}
