package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.fieldStone;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.DoorLeaves;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** What a village is steered by. The pen is at the middle of each one's floor. */
final class VillageTowers {
    /** Metres from the floor of a belfry to its eaves, and the thickness of its walls. */
    private static final float BELFRY = 4.2f;

    private static final float BELFRY_WALL = 0.5f;

    /** The share of a bell tower's height that is solid shaft. */
    private static final float SHAFT = 16 / 22f;

    /** Metres between the bands of a shaft, and between the little arches at its top. */
    private static final float STAGE = 4.4f;

    private static final float ARCADE_PITCH = 0.75f;

    static final Paint TOWER_STONE = new Paint(Material.RUBBLE, new Vector3f(0.86f, 0.8f, 0.7f));
    private static final Vector3fc QUOIN_STONE = new Vector3f(0.74f, 0.74f, 0.74f);

    private VillageTowers() {}

    static void bellTower(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float top = SHAFT * plot.height();
        shaft(pen, half, top);
        for (int side = 0; side < 4; side++) {
            pen.turnY(side * QUARTER).at(0, top - 1.9f, half).apart(VillageTowers::clock);
        }
        cornice(pen.at(0, top - 4, 0), half);
        cornice(pen.at(0, top - 0.2f, 0), half);
        belfry(pen.at(0, top, 0), half);
    }

    /** A blind tower with a fighting top, and a banner. */
    static void keep(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float top = plot.height() - 1;
        shaft(pen, half, top);
        rubble(pen.at(0, top - 0.1f, 0)).block(2 * half, 0.1f, 2 * half, 0);
        for (int side = 0; side < 4; side++) {
            Pen face = pen.turnY(side * QUARTER).at(0, 0, half);
            face.at(-half, top, 0).apart(own -> battlements(own, 2 * half));
            face.at(0, top - 3.6f, 0).apart(own -> blindWindow(own, 0.8f, 1.6f));
        }
        iron(pen).rod(0, top, 0, 0, top + 5, 0, 0.03f);
        pen.paint(Material.CLOTH, Palette.RED)
                .at(0, top + 3.7f, 0)
                .swaying((x, y, z) -> 0.15f * x)
                .cloth(12, 2, (u, v) -> point(2.2f * u, 1.2f * v - 0.3f * u * u, 0.16f * u * sin(u * 8)));
    }

    /** The west front of a chapel: a door, a round window, a gable and a bell in a cote. */
    static void chapelFront(Pen pen, Plot plot) {
        float half = plot.width() / 2;
        float eaves = 7.4f;
        float ridge = 9.2f;
        pen.paint(Material.STONE)
                .dirty((x, y, z) -> Math.max(0.25f, 0.6f - 0.2f * y))
                .extrude(plot.depth(), 0.03f, -half, -0.3f, half, -0.3f, half, eaves, 0, ridge, -half, eaves);
        Pen face = pen.at(0, 0, plot.depth() / 2);
        Opening door = new Opening(Opening.Kind.DOOR, 0, 0, 2, 3.6f, 0, true);
        timber(face).at(0, 0, 0.02f).face(Glazing.outline(pen, door));
        timber(face).at(0, 0, 0.02f).near(own -> DoorLeaves.leaves(own, door.width(), door.spring()));
        face.apart(own -> {
            Stonework.voussoirs(dressed(own, VillagePaints.LIMEWASH).scale(1, 1, 3), door, 0.42f);
            Stonework.jambs(dressed(own, VillagePaints.LIMEWASH).scale(1, 1, 3), door, 0.36f);
        });
        Pen rose = face.at(0, 6.1f, 0).turnX(QUARTER);
        rose.paint(Material.GLASS).lathe(28, 0.95f, 0.02f, 0, 0.02f);
        Pen tracery = dressed(rose, VillagePaints.LIMEWASH);
        tracery.lathe(28, 1.25f, 0, 1.2f, 0.12f, 1, 0.12f, 0.92f, 0);
        tracery.lathe(14, 0.28f, 0, 0.25f, 0.09f, 0, 0.09f);
        for (int spoke = 0; spoke < 6; spoke++) {
            tracery.turnY(spoke * PI / 6).box(-0.95f, 0, -0.035f, 0.95f, 0.06f, 0.035f);
        }
        for (int side : BOTH) {
            dressed(face).block(side * (half - 0.6f), -0.3f, -0.1f, side * (half + 0.03f), eaves, 0.1f, 0.02f);
            TiledRoof.slope(
                    pen.at(0, ridge, 0).turnY(side * QUARTER).turnX((float) StrictMath.atan2(ridge - eaves, half)),
                    plot.depth() / 2 + 0.15f,
                    Vector2f.length(half, ridge - eaves) + 0.2f);
            dressed(pen).at(side * 0.62f, ridge - 0.4f, 0).block(0.3f, 2.1f, 0.36f, 0.02f);
        }
        dressed(pen).at(0, ridge + 1.7f, 0).extrude(0.46f, 0.02f, -0.9f, 0, 0.9f, 0, 0, 0.48f);
        bell(pen.at(0, ridge + 1.6f, 0).scale(0.55f));
        cross(pen.at(0, ridge + 2.1f, 0));
    }

    /** Merlons on a corbelled parapet, from the pen along X at the top of a wall. */
    static void battlements(Pen pen, float length) {
        float reach = 0.3f;
        Pen stone = pen.paint(Material.RUBBLE).dirty(0.45f);
        stone.box(-reach, -0.7f, -0.1f, length + reach - 0.01f, 0.25f, reach);
        int merlons = Math.max(2, Math.round(length / 1.3f));
        for (int i = 0; i < merlons; i++) {
            float x = mix(0.11f, length - 0.11f, i / (merlons - 1f));
            stone.block(x - 0.4f, 0.25f, -0.1f, x + 0.4f, 1, reach - 0.005f, 0.02f);
        }
        for (float x = 0.15f; x < length; x += Math.max(0.58f, length / 60)) {
            dressed(pen).at(x, -0.7f, 0).near(own -> Stonework.corbel(own.scale(1, 1.5f, 1), reach, 0.2f));
        }
    }

    private static void shaft(Pen pen, float half, float top) {
        for (int side = 0; side < 4; side++) {
            Pen face = pen.turnY(side * QUARTER).at(-half, 0, half);
            Pen stone = new Weathering(2 * half, top, 0.9f, List.of(), true, pen.seed()).apply(face);
            OldWall old = new OldWall(2 * half, top, List.of(), point -> false, pen.seed());
            new Skin(List.of()).band(stone.paint(TOWER_STONE).shaded(old::tone), 0, -0.5f, 2 * half, top);
            face.near(own -> quoins(own, top, 0.7f));
            face.fine(own -> age(own, old));
            for (float y = 5.5f + side % 2; y < top - 5; y += 3.6f) {
                face.at(half, y, 0).apart(own -> blindWindow(own, 0.3f, 1.1f));
            }
        }
    }

    /** The corner at the left of a wall, in stones whose long face has some length. */
    static void quoins(Pen wall, float top, float length) {
        float course = 0.45f;
        for (int i = 0; (i + 1) * course < top; i++) {
            float along = length * (i % 2 == 0 ? 1 : 0.55f);
            float round = length * (i % 2 == 0 ? 0.55f : 1);
            Pen stone = wall.paint(Material.STONE, QUOIN_STONE)
                    .worn(0)
                    .dirty(0.5f)
                    .varied(0.35f)
                    .at(0, i * course, 0);
            if (wall.grade() == Grade.FINE) {
                Stonework.quoin(stone, along * wall.range(0.8f, 1.15f), round * wall.range(0.8f, 1.15f), course);
            } else {
                stone.box(-0.02f, 0, -round, along, course - 0.015f, 0.02f);
            }
        }
    }

    /** Gives one side of a shaft its footing, its scars, a band of stone at each stage, and little arches at its top. */
    static void age(Pen wall, OldWall old) {
        old.footing(wall, 1.5f);
        old.mend(wall);
        old.putlogHoles(wall);
        int stages = Math.max(2, Math.round(old.height() / STAGE));
        for (int stage = 1; stage < stages; stage++) {
            float y = stage * old.height() / stages;
            Stonework.ledge(fieldStone(wall).dirty(0.7f), new Span(0, old.length()), y, 0.16f, 0.1f, 0.02f);
        }
        int arches = Math.max(1, Math.round(old.length() / ARCADE_PITCH));
        float pitch = old.length() / arches;
        Opening arch = new Opening(Opening.Kind.VENT, 0, 0, pitch - 0.18f, pitch / 2 - 0.09f, 0, true);
        for (int i = 0; i < arches; i++) {
            Pen spring = wall.at((i + 0.5f) * pitch, old.height() - 0.35f - pitch / 2, 0);
            Stonework.voussoirs(clay(spring).darker(0.8f).scale(1, 1, 2.2f), arch, 0.12f);
            Stonework.corbel(dressed(spring).at(pitch / 2, 0, 0).scale(1, 0.5f, 1), 0.11f, 0.16f);
        }
    }

    /** Two arches on each side, round a bell, under a pyramid of tiles. */
    private static void belfry(Pen floor, float half) {
        float width = 0.56f * half;
        for (int side = 0; side < 4; side++) {
            Pen outer = floor.turnY(side * QUARTER).at(-half, 0, half);
            List<Opening> arches = BOTH.stream()
                    .map(hand -> new Opening(
                            Opening.Kind.ARCH, half + hand * 0.35f * half, 0.6f, width, 2.8f, BELFRY_WALL, true))
                    .toList();
            Skin skin = new Skin(arches);
            skin.band(brick(outer), 0, 0, 2 * half, BELFRY);
            skin.reveals(brick(outer));
            skin.band(
                    brick(outer).at(2 * half, 0, -BELFRY_WALL).turnY(PI).darker(0.6f),
                    BELFRY_WALL,
                    0,
                    2 * half - BELFRY_WALL,
                    BELFRY);
            arches.forEach(
                    arch -> dressed(outer).at(arch.x(), arch.y(), 0).near(own -> Stonework.voussoirs(own, arch, 0.2f)));
        }
        cornice(floor.at(0, BELFRY - 0.2f, 0), half);
        timber(floor).box(-half + 0.1f, 3.3f, -0.12f, half - 0.1f, 3.55f, 0.12f);
        bell(floor.at(0, 3.3f, 0).scale(1.4f));
        TiledRoof.hipped(floor.at(0, BELFRY + 0.1f, 0), half + 0.45f, 0.85f * half);
        cross(floor.at(0, BELFRY + 0.85f * half, 0));
    }

    /** It hangs a metre below the pen. */
    static void bell(Pen pen) {
        enamel(pen, VillagePaints.BRONZE)
                .lathe(
                        20, 0, -0.5f, 0.46f, -1.1f, 0.5f, -1.08f, 0.36f, -0.85f, 0.28f, -0.4f, 0.2f, -0.25f, 0.06f,
                        -0.2f, 0.06f, 0.2f, 0, 0.2f);
    }

    static void cross(Pen pen) {
        iron(pen).lathe(8, 0.16f, -0.1f, 0.14f, 0.2f, 0.03f, 0.3f, 0.03f, 1.4f, 0, 1.4f);
        iron(pen).box(-0.32f, 0.98f, -0.025f, 0.32f, 1.04f, 0.025f);
    }

    static void clock(Pen wall) {
        float radius = 1.05f;
        Pen dial = wall.turnX(QUARTER);
        dressed(dial).darker(0.8f).lathe(40, radius + 0.18f, 0, radius + 0.14f, 0.1f, radius, 0.1f, radius, 0.04f);
        dressed(dial, VillagePaints.LIMEWASH).darker(1.15f).dirty(0.15f).lathe(40, radius, 0.05f, 0, 0.05f);
        Pen ink = gloom(wall).at(0, 0, 0.08f);
        for (int hour = 0; hour < 12; hour++) {
            Lettering.stroke(
                    ink.turnZ(hour * TURN / 12), 0, 0.72f * radius, 0, 0.9f * radius, hour % 3 == 0 ? 0.12f : 0.06f);
        }
        Lettering.stroke(ink.turnZ(-2.3f), 0, -0.1f, 0, 0.5f * radius, 0.09f);
        Lettering.stroke(ink.turnZ(-0.2f), 0, -0.1f, 0, 0.74f * radius, 0.06f);
    }

    static void cornice(Pen pen, float half) {
        dressed(pen).block(2 * half + 0.16f, 0.12f, 2 * half + 0.16f, 0);
        dressed(pen).at(0, 0.12f, 0).block(2 * half + 0.36f, 0.12f, 2 * half + 0.36f, 0);
    }

    static void blindWindow(Pen sill, float width, float height) {
        Opening window = new Opening(Opening.Kind.VENT, 0, 0, width, height, 0, true);
        gloom(sill).at(0, 0, 0.03f).face(Glazing.outline(sill, window));
        dressed(sill).near(own -> {
            Stonework.voussoirs(own, window, 0.2f);
            Stonework.jambs(own, window, 0.18f);
        });
    }
}
