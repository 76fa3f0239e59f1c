package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.Gulls;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.kit.FlatRoof;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** Flat roofs with their plant, and pitched ones of corrugated iron. Pens are at the map's origin. */
final class WarehouseRoofs {
    private static final float EAVES = 0.3f;
    private static final float VERGE = 0.12f;

    /** The points along the eaves at which a neighbour is looked for, whose wall they must not reach into. */
    private static final int PROBES = 12;

    private static final float SHEET = 1.7f;
    private static final List<Vector3fc> IRON =
            List.of(HarbourPaints.ZINC, HarbourPaints.SLATE, HarbourPaints.OXIDE, HarbourPaints.MIST);

    private WarehouseRoofs() {}

    static void flat(Pen map, Neighbours town, Plot building) {
        WarehouseStyle style = WarehouseStyle.of(town, building);
        FlatRoof flat = new FlatRoof(town, building, HarbourDressing.SURFACING);
        flat.draw(map, style.wall());
        float x = building.width() / 2 - 1.6f;
        float z = building.depth() / 2 - 1.6f;
        if (flat.isWalked() || Math.min(x, z) < 0.5f) {
            return;
        }
        Pen deck = building.enter(map).at(0, flat.deck(), 0);
        for (int corner = 0; corner < 4; corner++) {
            Pen at = deck.at((corner % 2 * 2 - 1) * x, 0, (corner < 2 ? -1 : 1) * z);
            float roll = deck.range(0, 1);
            if (town.storeys(building) < 2) {
                // A low roof is seen across, so nothing on it may be thick enough to hide a player.
                if (roll < 0.4f) {
                    at.apart(WarehouseRoofs::flues);
                }
            } else if (roll < 0.1f && style.build() == WarehouseStyle.Build.BRICK) {
                at.apart(own -> chimney(own.paint(style.wall())));
            } else if (roll < 0.2f) {
                at.apart(WarehouseRoofs::tank);
            } else if (roll < 0.42f) {
                at.apart(WarehouseRoofs::flues);
            } else if (roll < 0.52f) {
                at.near(own -> Steelwork.lattice(
                        HarbourPaints.steel(own, HarbourPaints.ZINC), own.range(4, 7), 0.6f, 0.12f, 0.022f));
            } else if (roll < 0.7f) {
                at.near(WarehouseRoofs::chiller);
            }
        }
        if (style.build() == WarehouseStyle.Build.FRAMED && style.number() % 2 == 0) {
            HarbourPaints.steel(deck.at(0, building.height() - flat.deck(), 0), HarbourPaints.ZINC)
                    .near(own -> Steelwork.handrail(own, building.width() - 0.4f, building.depth() - 0.4f));
        }
    }

    static void pitched(Pen map, Neighbours town, Plot roof) {
        WarehouseStyle style = WarehouseStyle.around(town, roof);
        float half = roof.depth() / 2;
        float pitch = (float) StrictMath.atan2(roof.height(), half);
        Pen iron = roof.enter(map)
                .paint(Material.CLADDING, HarbourPaints.numbered(IRON, roof.variant() + 7))
                .dirty(0.4f);
        for (int side = 0; side < 2; side++) {
            Pen turned = iron.turnY(side * PI);
            gable(turned.turnY(QUARTER).at(0, 0, roof.width() / 2), style, half, roof.height());
            boolean overhangs = IntStream.rangeClosed(0, PROBES)
                    .noneMatch(i -> town.isInBuilding(
                            turned.world(roof.width() * ((float) i / PROBES - 0.5f), -0.15f, half + 0.1f)));
            turned.at(0, roof.height() + 0.02f, 0)
                    .turnX(pitch)
                    .apart(own -> slope(
                            own,
                            style,
                            roof.width() / 2 + VERGE,
                            Vector2f.length(half, roof.height()) + (overhangs ? EAVES : 0)));
        }
        Pen ridge = HarbourPaints.steel(iron, HarbourPaints.ZINC).at(0, roof.height(), 0);
        ridge.box(-roof.width() / 2 - VERGE, 0, -0.16f, roof.width() / 2 + VERGE, 0.13f, 0.16f);
        ridge.at(0, 0.13f, 0).apart(own -> Gulls.along(own, roof.width()));
        int cowls = (int) (roof.width() / 4.5f);
        for (int i = 0; i < cowls; i++) {
            ridge.at(roof.width() * ((i + 0.5f) / cowls - 0.5f), 0, 0)
                    .lathe(12, 0.22f, 0, 0.22f, 0.6f, 0.42f, 0.62f, 0, 0.92f);
        }
    }

    private static void gable(Pen end, WarehouseStyle style, float half, float rise) {
        if (half <= 0 || rise <= 0) {
            return;
        }
        end.paint(style.wall()).darker(0.88f).face(point(-half, 0, 0), point(half, 0, 0), point(0, rise, 0));
        if (rise > 1.7f) {
            Pen ink = HarbourPaints.ink(end, HarbourPaints.against(style.wall().colour()))
                    .at(0, 0.15f, HarbourSigns.lift(end));
            HarbourSigns.write(ink, style.firm(), half, 0.2f * rise);
        }
        if (rise > 1.1f) {
            Steelwork.louvre(style.painted(end).at(0, 0.42f * rise, 0), 0.4f * rise, 0.28f * rise);
        }
    }

    /** The pen is at the middle of the ridge, and its front looks down the slope. */
    private static void slope(Pen iron, WarehouseStyle style, float half, float length) {
        iron.darker(0.85f).worn(0.05f).box(-half, 0, 0, half, 0.05f, length);
        Pen trim = style.painted(iron);
        for (int side : BOTH) {
            trim.box(side * (half - 0.04f), -0.16f, 0, side * (half + 0.02f), 0.09f, length);
        }
        trim.near(own -> own.block(-half, -0.15f, length - 0.05f, half, -0.01f, length + 0.09f, 0.03f));
        iron.near(own -> {
            float[] xs = Skin.lines(-half, half, SHEET, Stream.empty());
            float[] zs = Skin.lines(0, length, 2 * SHEET, Stream.empty());
            for (int column = 1; column < xs.length; column++) {
                for (int row = 1; row < zs.length; row++) {
                    float end = zs[row];
                    float rust = own.range(0.02f, 0.25f);
                    Pen sheet = column % 3 == 2 && row == 1
                            ? own.paint(Material.CLADDING, HarbourPaints.IVORY)
                            : own.worn((x, y, z) -> rust * ramp(end - 3, end, z));
                    sheet.varied(0.25f)
                            .face(
                                    point(xs[column - 1], 0.085f, end),
                                    point(xs[column], 0.085f, end),
                                    point(xs[column], 0.065f, zs[row - 1]),
                                    point(xs[column - 1], 0.065f, zs[row - 1]));
                }
            }
        });
    }

    private static void chimney(Pen brick) {
        float height = brick.range(4, 7);
        brick.dirty((x, y, z) -> 0.2f + 0.6f * y / height).block(1, height, 1, 0.02f);
        HarbourPaints.concrete(brick).darker(0.5f).at(0, height - 0.5f, 0).block(1.2f, 0.25f, 1.2f, 0.02f);
    }

    private static void tank(Pen pen) {
        Pen steel = HarbourPaints.steel(pen, pen.pick(IRON));
        Steelwork.lattice(steel, 2, 1.6f, 1.4f, 0.05f);
        steel.at(0, 2, 0).lathe(28, 0, 0, 1.1f, 0, 1.1f, 1.7f, 1.18f, 1.7f, 0, 2.2f);
    }

    private static void flues(Pen pen) {
        for (int flue = pen.count(1, 2); flue > 0; flue--) {
            float height = pen.range(1.8f, 3.4f);
            HarbourPaints.steel(pen, HarbourPaints.ZINC)
                    .at(0.7f * flue - 1, 0, 0)
                    .lathe(12, 0.17f, 0, 0.17f, height, 0.32f, height + 0.03f, 0, height + 0.28f);
        }
    }

    private static void chiller(Pen pen) {
        Pen steel = HarbourPaints.steel(pen, HarbourPaints.IVORY);
        steel.block(1.8f, 1.9f, 1.3f, 0.03f);
        Steelwork.eachSide(
                steel.at(0, 1, 0), 1.8f, 1.3f, (side, length) -> Steelwork.louvre(side, length - 0.3f, 0.75f));
    }
}
