package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.ship.Vessels;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Cranes;
import sirocco.render.street.harbour.yard.HarbourTowers;
import sirocco.render.street.harbour.yard.ShippingContainer;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** What lies beyond a harbour: more docks, tank farms and chimneys under low hills, and at sea, ships and a mole. */
final class HarbourSkyline implements Backdrop {
    /** Metres from the middle of the map within which nothing large is put, where it could reach into the map. */
    private static final float OFFING = 170;

    private static final List<Vector3fc> BANDS = List.of(
            HarbourPaints.OXIDE,
            HarbourPaints.BLUE,
            HarbourPaints.ORANGE,
            HarbourPaints.GREEN,
            HarbourPaints.ZINC,
            HarbourPaints.TEAL,
            HarbourPaints.RED);
    private static final List<Vector3fc> SHEDS = List.of(
            HarbourPaints.ZINC, HarbourPaints.MIST, HarbourPaints.IVORY, HarbourPaints.OXIDE, HarbourPaints.WHITE);

    /** Multiplies brick, for the piers and cornices of a distant store. */
    private static final Vector3fc SOOTY = new Vector3f(0.7f);

    /** Stacks of containers line the road. */
    @Override
    public List<Plot> behind(Plot gate) {
        List<Plot> stacks = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Vector3f foot = point(i % 2 == 0 ? 5.5f : -5.5f, 0, -9.5f - 13 * Math.floorDiv(i, 2))
                    .rotateY(gate.turn())
                    .add(gate.foot());
            stacks.add(new Plot("CONTAINER", foot, gate.turn() + QUARTER, 12.2f, 2.6f * (2 + i * 7 % 3 % 2), 2.44f, i));
        }
        return stacks;
    }

    @Override
    public float height(float x, float z) {
        float radius = Vector2f.length(x, z);
        float hills = 0.55f + Noise.fractal(x / 520, 0.5f, z / 520, 4, 41);
        return -0.2f + 150 * ramp(380, 1200, radius) * Math.max(0.1f, hills);
    }

    @Override
    public Pen land(Pen middle) {
        return middle.paint(Material.PLASTER, new Vector3f(0.17f, 0.19f, 0.15f))
                .shaded((x, y, z) -> 0.75f + 0.5f * Noise.fractal(x / 70, y / 12, z / 70, 3, 2));
    }

    @Override
    public void furnish(Pen pen, Spot spot) {
        boolean far = spot.radius() > OFFING;
        if (spot.byWater()) {
            if (far && spot.index() < 3 && spot.wedge() % 3 == 0) {
                pen.turnY(bearing(pen, spot)).apart(spot.index() == 0 ? Vessels::distant : HarbourSkyline::mole);
            } else if (spot.index() == 5) {
                pen.at(0, -0.6f, 0).apart(HarbourTowers::buoy);
            }
        } else if (spot.index() == 7 && far) {
            pen.turnY(pen.count(0, 3) * QUARTER).apart(Cranes::distant);
        } else if (spot.index() == 11 && spot.wedge() % 2 == 0) {
            pen.apart(HarbourSkyline::chimney);
        } else if (spot.index() % 12 == 2) {
            pen.apart(HarbourSkyline::tank);
        } else if (spot.index() % 12 == 3) {
            pen.apart(own -> ShippingContainer.distant(own, 7.4f));
        } else if (spot.index() % 6 == 3) {
            pen.near(own -> ShippingContainer.distant(own, 7.4f));
        } else if (spot.index() % 5 == 0) {
            pen.apart(HarbourSkyline::warehouse);
        } else if (spot.index() % 2 == 0) {
            pen.near(HarbourSkyline::warehouse);
        }
    }

    /** The turn that shows a long thing's side to the map. */
    private static float bearing(Pen pen, Spot spot) {
        Vector3f toMap = pen.fromWorld().transformPosition(spot.middle(), new Vector3f());
        return (float) StrictMath.atan2(toMap.x, toMap.z);
    }

    /** A breakwater, with a light at one end and cranes along it. */
    private static void mole(Pen pen) {
        float half = 60;
        float top = 3;
        HarbourPaints.concrete(pen).darker(0.6f).turnY(QUARTER).extrude(2 * half, 0, -12, -2, 12, -2, 9, top, -9, top);
        HarbourTowers.lighthouse(pen.at(half - 5, top, 0), pen.chance(0.5f) ? HarbourPaints.RED : HarbourPaints.GREEN);
        for (int crane = pen.count(0, 2); crane > 0; crane--) {
            Cranes.distant(pen.at(25 - 32 * crane, top, 0).turnY(0.9f).scale(0.8f));
        }
        ShippingContainer.distant(pen.at(18, top, 0), 10);
    }

    private static void warehouse(Pen pen) {
        float length = pen.range(11, 15);
        float half = pen.range(4.5f, 7);
        boolean brick = pen.chance(0.35f);
        float eaves = brick ? pen.range(10, 17) : pen.range(7, 11);
        float ridge = eaves + 0.35f * half;
        Pen turned = pen.turnY(pen.count(0, 1) * QUARTER).dirty(0.35f);
        (brick ? turned.paint(Material.FIRED_BRICK) : turned.paint(Material.CLADDING, pen.pick(SHEDS)))
                .varied(0.25f)
                .extrude(length, 0, -half, -6, half, -6, half, eaves, 0, ridge, -half, eaves);
        for (int side = 0; side < 2; side++) {
            turned.paint(Material.CLADDING, HarbourPaints.SLATE)
                    .turnY(side * PI)
                    .leaf(
                            point(0, ridge + 0.15f, length / 2),
                            point(half + 0.3f, eaves + 0.05f, length / 2),
                            point(half + 0.3f, eaves + 0.05f, -length / 2),
                            point(0, ridge + 0.15f, -length / 2));
        }
        Pen walls = turned.paint(brick ? Material.FIRED_BRICK : Material.CLADDING, brick ? SOOTY : HarbourPaints.SLATE);
        if (pen.grade() != Grade.SKETCH || isClose(pen)) {
            Steelwork.eachSide(walls, 2 * half, length, (wall, span) -> front(wall, span, eaves, brick));
        }
    }

    /** Bays of windows between piers, under a band at the eaves. Only a near one gets glazing bars and sills. */
    private static void front(Pen wall, float span, float eaves, boolean brick) {
        float half = brick ? 0.6f : 1.2f;
        float tall = brick ? 1.7f : 1;
        boolean close = isClose(wall);
        float[] piers = Skin.lines(0.2f - span / 2, span / 2 - 0.2f, brick ? 2.8f : 4, Stream.empty());
        Pen pale = wall.paint(Material.PLAIN, HarbourPaints.ZINC);
        wall.box(-span / 2, eaves - 0.45f, 0, span / 2, eaves, 0.2f);
        for (int bay = 1; bay < piers.length; bay++) {
            float x = (piers[bay - 1] + piers[bay]) / 2;
            if (close && brick) {
                wall.batten(piers[bay] - 0.2f, 0, piers[bay] + 0.2f, eaves, 0.18f);
            }
            for (float y = eaves - 2.6f; y > (brick ? eaves - 10 : eaves - 3); y -= 3.3f) {
                Pen glass = wall.chance(0.3f)
                        ? wall.paint(Material.LAMP, Palette.SODIUM).darker(0.3f)
                        : wall.paint(Material.GLASS);
                glass.panel(x - half, y, x + half, y + tall, 0.08f);
                if (close) {
                    pale.panel(x - half - 0.1f, y - 0.15f, x + half + 0.1f, y, 0.14f);
                    pale.panel(x - half, y + tall / 2, x + half, y + tall / 2 + 0.07f, 0.14f);
                    for (float bar : Skin.lines(x - half, x + half, 0.6f, Stream.empty())) {
                        pale.panel(bar - 0.035f, y, bar + 0.035f, y + tall, 0.14f);
                    }
                }
            }
        }
    }

    private static boolean isClose(Pen pen) {
        return pen.world(0, 0, 0).length() < OFFING / 2;
    }

    private static void tank(Pen pen) {
        float radius = pen.range(5.5f, 7.5f);
        float height = pen.range(10, 16);
        HarbourPaints.steel(pen, HarbourPaints.WHITE).lathe(56, radius, -5, radius, height, 0, height + 1.3f);
        HarbourPaints.ink(pen, pen.pick(BANDS)).lathe(56, radius + 0.12f, height - 2.6f, radius + 0.12f, height - 1.4f);
    }

    private static void chimney(Pen pen) {
        float height = pen.range(38, 56);
        float band = 3.5f;
        HarbourPaints.concrete(pen).lathe(36, 2.4f, -5, 1.4f, height - 4 * band);
        for (int i = 0; i < 4; i++) {
            HarbourPaints.ink(pen, i % 2 == 0 ? HarbourPaints.WHITE : HarbourPaints.RED)
                    .at(0, height - (4 - i) * band, 0)
                    .lathe(36, 1.4f, 0, 1.4f, band, 0, band);
        }
    }
}
