package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** What stands tall and round: the lighthouse, silos, and a buoy on dry land. The pen stands on the middle of the foot. */
public final class HarbourTowers {
    private static final int SIDES = 56;

    /** The top of a lighthouse's stone base, and the floor of its gallery. */
    private static final float BASE = 3;

    private static final float GALLERY = 15.5f;
    private static final int BANDS = 5;

    private static final float SILO_RADIUS = 3.2f;
    private static final float SILO_EAVES = 17;

    private HarbourTowers() {}

    public static void lighthouse(Pen pen, Vector3fc stripe) {
        Pen stone = pen.paint(Material.STONE, HarbourPaints.GRANITE).dirty(0.5f);
        stone.lathe(SIDES, 2.25f, -0.5f, 2.2f, BASE - 0.3f, 2.32f, BASE - 0.3f, 2.32f, BASE, 1.8f, BASE + 0.1f);
        Pen wash = pen.dirty(
                (x, y, z) -> 0.2f + 0.3f * Noise.at(x * 2, y * 0.2f, z * 2, 5) + 0.35f * ramp(GALLERY - 3, GALLERY, y));
        for (int band = 0; band < BANDS; band++) {
            float foot = mix(BASE, GALLERY, (float) band / BANDS);
            float head = mix(BASE, GALLERY, (band + 1f) / BANDS);
            wash.paint(Material.PLASTER, band % 2 == 0 ? HarbourPaints.WHITE : stripe)
                    .lathe(SIDES, girth(foot), foot, girth(head), head);
            Pen window = pen.turnY(band * QUARTER).at(0, foot + 0.8f, girth(foot + 0.8f) - 0.12f);
            HarbourPaints.concrete(window).block(0.6f, 1.05f, 0.3f, 0.02f);
            window.paint(Material.GLASS).panel(-0.2f, 0.12f, 0.2f, 0.93f, 0.18f);
        }
        Pen porch = pen.at(0, 0, 2.1f);
        HarbourPaints.concrete(porch).block(1.4f, 2.4f, 0.4f, 0.03f);
        porch.paint(Material.PAINTED_WOOD, stripe).worn(0.2f).panel(-0.48f, 0.1f, 0.48f, 2.15f, 0.23f);
        lantern(pen.at(0, GALLERY, 0), stripe);
    }

    /** A concrete drum, poured in lifts, under a steel cone and a head house. */
    public static void silo(Pen pen, Plot plot) {
        int lifts = 10;
        Pen concrete = HarbourPaints.concrete(pen)
                .paint(Material.PLASTER, new Vector3f(0.47f, 0.47f, 0.45f))
                .dirty((x, y, z) -> 0.25f
                        + 0.5f * Noise.at(x * 1.5f, y * 0.1f, z * 1.5f, 2)
                        + 0.4f * Math.max(ramp(SILO_EAVES - 4, SILO_EAVES, y), ramp(2, 0, y)));
        for (int lift = 0; lift < lifts; lift++) {
            float foot = SILO_EAVES * lift / lifts;
            Pen ring =
                    lift == lifts - 2 ? concrete.paint(Material.PLASTER, HarbourPaints.BLUE) : concrete.varied(0.14f);
            ring.lathe(SIDES, SILO_RADIUS, lift == 0 ? -0.5f : foot, SILO_RADIUS, foot + SILO_EAVES / lifts);
        }
        Pen zinc = HarbourPaints.steel(pen, HarbourPaints.ZINC);
        Pen eaves = zinc.at(0, SILO_EAVES, 0);
        eaves.lathe(SIDES, SILO_RADIUS, -0.15f, SILO_RADIUS + 0.15f, -0.15f, SILO_RADIUS + 0.15f, 0, 0, 1.7f);
        eaves.paint(Material.CLADDING, HarbourPaints.OXIDE)
                .worn(0.15f)
                .at(0, 0.9f, 0)
                .block(2 * SILO_RADIUS + 0.4f, 2.1f, 2, 0.02f);
        eaves.at(0, 3, 0).block(2 * SILO_RADIUS + 0.6f, 0.1f, 2.3f, 0);
        zinc.turnY(0.7f).rod(0, 0, SILO_RADIUS + 0.12f, 0, SILO_EAVES, SILO_RADIUS + 0.12f, 0.13f);
        HarbourPaints.steel(pen, HarbourPaints.YELLOW)
                .turnY(-0.6f)
                .at(0, 2.6f, SILO_RADIUS)
                .near(own -> Steelwork.ladder(own, SILO_EAVES - 2.6f));
        HarbourSigns.plate(
                pen.at(0, 3.4f, SILO_RADIUS),
                "SILO " + (1 + Math.floorMod(plot.variant(), 9)),
                HarbourPaints.NAVY,
                2,
                0.55f);
    }

    /** A channel mark: a float with a lattice tower and a lamp. */
    public static void buoy(Pen pen) {
        Vector3fc colour = pen.pick(List.of(HarbourPaints.RED, HarbourPaints.GREEN, HarbourPaints.YELLOW));
        Pen steel = HarbourPaints.steel(pen, colour);
        steel.worn((x, y, z) -> 0.06f + 0.5f * ramp(0.6f, 0.2f, y))
                .lathe(36, 0.85f, -0.05f, 0.95f, 0.2f, 0.95f, 0.6f, 0.95f, 0.95f, 0.8f, 1.1f, 0, 1.15f);
        HarbourPaints.hollow(pen).near(own -> own.lathe(36, 0.95f, 0.78f, 1, 0.84f, 0.95f, 0.9f));
        Steelwork.lattice(steel.at(0, 1.1f, 0), 1.7f, 0.95f, 0.35f, 0.035f);
        steel.at(0, 2.78f, 0).lathe(14, 0, 0, 0.35f, 0, 0.35f, 0.05f, 0, 0.05f);
        pen.paint(Material.LAMP, colour).at(0, 2.83f, 0).lathe(10, 0.12f, 0, 0.12f, 0.26f);
        steel.at(0, 3.08f, 0).lathe(10, 0, 0, 0.17f, 0, 0, 0.2f);
    }

    private static void lantern(Pen gallery, Vector3fc stripe) {
        float radius = 2.2f;
        HarbourPaints.concrete(gallery).lathe(SIDES, girth(GALLERY), -0.7f, radius, -0.12f, radius, 0.05f, 0, 0.05f);
        Pen iron = HarbourPaints.steel(gallery, HarbourPaints.BLACK);
        int panes = 12;
        for (int pane = 0; pane < panes; pane++) {
            Pen turned = iron.turnY(pane * TURN / panes);
            turned.rod(0, 1, 1.12f, 0, 2.8f, 1.12f, 0.04f);
            float half = 2.05f * sin(PI / panes);
            Steelwork.handrail(turned.at(-half, 0, 2.05f * cos(PI / panes)), 2 * half);
        }
        Pen painted = HarbourPaints.steel(gallery, stripe);
        painted.lathe(36, 1.15f, 0, 1.15f, 1, 1.05f, 1);
        gallery.clean().paint(Material.LAMP, HarbourPaints.LAMPLIGHT).lathe(36, 1.07f, 1, 1.07f, 2.8f);
        painted.lathe(
                36, 1.05f, 2.75f, 1.35f, 2.75f, 1, 3.35f, 0.45f, 3.75f, 0.12f, 3.85f, 0.18f, 4.05f, 0.03f, 4.25f, 0,
                4.9f);
    }

    /** The radius of a lighthouse's shaft at a height. */
    private static float girth(float y) {
        return mix(1.9f, 1.4f, (y - BASE) / (GALLERY - BASE));
    }
}
