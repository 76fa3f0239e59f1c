package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** What shows on a {@link Truck} from close by: panel gaps, hinges, louvres, ropes, wheel nuts and lamps. */
record TruckFittings(Pen pen, Pen paint) {
    /** Metres from the lorry's middle to the side of each part. */
    private static final float CAB = 0.912f;

    private static final float BONNET = 0.602f;
    private static final float BED = 0.982f;
    private static final float WHEEL_FACE = 0.93f;

    private static final int ROPE_HOOKS = 9;
    private static final int WHEEL_NUTS = 8;

    void draw() {
        for (int side : BOTH) {
            door(side);
            bonnet(side);
            bed(side);
            axles(side);
            dark().rod(1.915f, 1.5f, side * 0.2f, 1.85f, 1.76f, side * 0.5f, 0.008f);
            pen.paint(Material.PLAIN, Palette.RED)
                    .at(Truck.TAIL, 0.78f, side * 0.78f)
                    .block(0.06f, 0.1f, 0.2f, 0.02f);
        }
        plate(pen.at(2.705f, 0.59f, 0).turnY(QUARTER));
        plate(pen.at(Truck.TAIL + 0.13f, 0.75f, 0).turnY(-QUARTER));
        for (int hoop = 0; hoop <= 3; hoop++) {
            float x = mix(Truck.TAIL, Truck.HEADBOARD, hoop / 3f);
            pen.paint(Material.WEBBING, Palette.BROWN)
                    .tube(16, 0.013f, along -> Truck.hoop(along, 1.005f).add(x, 0, 0));
        }
    }

    private Pen dark() {
        return pen.paint(Material.RUBBER);
    }

    private void door(int side) {
        float z = side * CAB;
        gap(0.008f, point(0.93f, 0.78f, z), point(1.5f, 0.78f, z), point(1.82f, 1.12f, z), point(1.84f, 1.42f, z));
        gap(0.008f, point(1.84f, 1.42f, z), point(1.7f, 1.99f, z), point(0.93f, 1.99f, z));
        gap(
                0.015f,
                point(1, 1.46f, z),
                point(1.78f, 1.46f, z),
                point(1.66f, 1.94f, z),
                point(1, 1.94f, z),
                point(1, 1.46f, z));
        for (float y : List.of(1.16f, 1.33f)) {
            paint.at(1.82f, y, z).block(0.11f, 0.04f, 0.035f, 0.008f);
        }
        Pen ink = pen.paint(Material.PLAIN, Palette.LIME).dirty(0.5f);
        Lettering.latin(
                ink.at(1.32f, 1.08f, z + side * 0.003f).turnY(side < 0 ? 2 * QUARTER : 0), "T 38", 0.42f, 0.13f);
    }

    private void bonnet(int side) {
        float z = side * BONNET;
        gap(0.006f, point(1.93f, 1.3f, z), point(2.5f, 1.24f, z));
        for (float x = 2; x < 2.45f; x += 0.06f) {
            dark().box(x, 1.1f, z, x + 0.022f, 1.22f, z + side * 0.003f);
            paint.box(x + 0.022f, 1.1f, z, x + 0.036f, 1.22f, z + side * 0.016f);
        }
    }

    /** Gaps between its boards, hinges under them, and the rope that laces the tilt down. */
    private void bed(int side) {
        float z = side * BED;
        for (float y = 1.15f; y < 1.45f; y += 0.14f) {
            gap(0.007f, point(Truck.TAIL, y, z), point(Truck.HEADBOARD, y, z));
        }
        float pitch = (Truck.HEADBOARD - Truck.TAIL) / ROPE_HOOKS;
        for (int hook = 0; hook < ROPE_HOOKS; hook++) {
            float x = Truck.TAIL + (hook + 0.5f) * pitch;
            pen.paint(Material.RUSTED_METAL).at(x, 0.99f, z + side * 0.02f).block(0.05f, 0.2f, 0.04f, 0.008f);
            for (int way : BOTH) {
                pen.paint(Material.BURLAP)
                        .rod(x, 1.17f, z + side * 0.04f, x + way * pitch / 2, 1.47f, z + side * 0.06f, 0.009f);
            }
        }
    }

    private void axles(int side) {
        for (float x : List.of(1.95f, -1.55f)) {
            for (int nut = 0; nut < WHEEL_NUTS; nut++) {
                pen.paint(Material.BARE_METAL)
                        .dirty(0.6f)
                        .at(x, 0.43f, side * (WHEEL_FACE - 0.03f))
                        .turnX(side * QUARTER)
                        .turnY(nut * TURN / WHEEL_NUTS)
                        .at(0.17f, 0, 0)
                        .lathe(5, 0.018f, 0, 0.018f, 0.05f, 0, 0.05f);
            }
        }
        for (float x : List.of(-0.55f, 0.25f)) {
            dark().block(x - 0.02f, 0.29f, side * 0.6f, x + 0.02f, 0.83f, side * 0.968f, 0.01f);
        }
    }

    private void plate(Pen face) {
        face.paint(Material.PAINTED_METAL, Palette.LIME).dirty(0.5f).box(-0.25f, -0.06f, -0.005f, 0.25f, 0.06f, 0.004f);
        Lettering.latin(face.paint(Material.PLAIN, Palette.IRON).at(0, 0, 0.006f), "5806B2", 0.44f, 0.08f);
    }

    private void gap(float radius, Vector3f... corners) {
        for (int corner = 1; corner < corners.length; corner++) {
            dark().rod(corners[corner - 1], corners[corner], radius);
        }
    }
}
