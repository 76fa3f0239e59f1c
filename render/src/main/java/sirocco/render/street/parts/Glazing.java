package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.Surfaces;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Skin;

/**
 * The glass, frame and shutters of a window. The pen stands on the wall's face, at the middle of the sill.
 *
 * @param painted gives a pen the paint of the house's joinery
 */
public record Glazing(Pen pen, UnaryOperator<Pen> painted, Opening hole) {
    public static final InstancedModel SHUTTER = new InstancedModel("shutter", 0, Glazing::shutter);

    /** The size of {@link #SHUTTER}, in metres. */
    private static final float LEAF_WIDTH = 0.5f;

    public static final float LEAF_HEIGHT = 1.6f;

    /** Metres that a sketched panel stands off its wall, which is enough for the depth buffer from across the map. */
    private static final float STAND_OFF = 0.03f;

    /** How many rooms there are, and the metres between their texture coordinates, as in {@code material/room.glsl}. */
    private static final int ROOMS = 23;

    private static final float ROOM_PITCH = 32;

    private static final List<Vector3fc> CURTAINS =
            List.of(Palette.LINEN, Palette.LIME, Palette.CREAM, Palette.ROSE, Palette.STRAW);

    /** Glass in a painted frame. After dusk, some of the rooms behind are lit. */
    public void glass() {
        Pen back = back(pen, hole);
        boolean lit = pen.chance(0.3f);
        Vector3fc glow = pen.chance(0.8f) ? Palette.TUNGSTEN : Palette.FLUORESCENT;
        float strength = pen.range(0.12f, 0.45f);
        Pen glass = lit
                ? back.paint(Material.LAMP, glow).shaded((x, y, z) -> strength * (0.35f + 0.5f * y))
                : back.paint(Material.GLASS);
        pane(glass, hole);
        back.near(own -> {
            Pen wood = own.chance(0.5f)
                    ? painted.apply(own)
                    : painted.apply(own).paint(Material.PAINTED_WOOD, Palette.LINEN);
            float half = hole.width() / 2;
            float transom = hole.arched() ? hole.spring() : hole.height() * 0.72f;
            wood.batten(-0.035f, 0, 0.035f, hole.height(), 0.05f);
            wood.batten(-half, transom - 0.025f, half, transom + 0.025f, 0.045f);
            wood.fine(close -> {
                frame(close, hole.width() - 0.03f, hole.arched() ? hole.spring() : hole.height() - 0.015f, 0.06f);
                close.batten(-half, transom * 0.5f - 0.012f, half, transom * 0.5f + 0.012f, 0.03f);
                if (close.chance(0.55f)) {
                    curtain(close, transom);
                }
            });
        });
    }

    /** Fills an opening with glass, or with a lamp, behind which the shader shows a room. */
    public static void pane(Pen glass, Opening hole) {
        Vector3fc[] corners = outline(glass, hole);
        Vector3fc sill = glass.world(0, 0, 0);
        int room = Math.floorMod(Math.round(7 * sill.x() + 13 * sill.y() + 29 * sill.z()), ROOMS);
        glass.worn(1).dirty(0.3f).draw(mesh -> {
            int first = mesh.vertexCount();
            Surfaces.polygon(mesh, corners);
            for (int corner = 0; corner < corners.length; corner++) {
                mesh.set(first + corner, Mesh.UV, corners[corner].x() + room * ROOM_PITCH);
                mesh.set(first + corner, Mesh.UV + 1, corners[corner].y());
            }
        });
    }

    public void shutters() {
        boolean closed = pen.chance(0.25f);
        for (int side : BOTH) {
            float ajar = pen.chance(0.3f) ? pen.range(0.5f, 2.2f) : pen.range(2.75f, 3.08f);
            leaf(side, closed ? pen.range(0, 0.12f) : ajar);
        }
    }

    /** The back of a recess, or the wall's face where the recess is not cut. */
    public static Pen back(Pen pen, Opening hole) {
        return pen.at(0, 0, Skin.isCut(hole, pen.grade()) ? 0.02f - hole.depth() : STAND_OFF);
    }

    public static Vector3fc[] outline(Pen pen, Opening hole) {
        return hole.outline(pen.grade()).toArray(Vector3fc[]::new);
    }

    /** Four bars round a rectangle that stands on the pen. */
    public static void frame(Pen wood, float width, float height, float bar) {
        float half = width / 2;
        wood.batten(-half, 0, bar - half, height, 0.055f);
        wood.batten(half - bar, 0, half, height, 0.055f);
        wood.batten(bar - half, 0, half - bar, bar, 0.052f);
        wood.batten(bar - half, height - bar, half - bar, height, 0.052f);
    }

    public static void twoSidedFrame(Pen wood, float width, float height, float bar) {
        frame(wood, width, height, bar);
        frame(wood.turnY(PI), width, height, bar);
    }

    /** One louvred leaf, hinged on its left edge. */
    private static void shutter(Pen pen) {
        Pen wood = pen.paint(Material.PAINTED_WOOD)
                .worn((x, y, z) -> 0.24f - 0.11f * y)
                .dirty(0.35f);
        if (pen.grade() != Grade.FINE) {
            // From afar, boards that are turned to lie level pass for louvres.
            wood.darker(0.75f)
                    .worn(0)
                    .turnZ(ShapeCurves.QUARTER)
                    .leaf(
                            point(0, 0, 0),
                            point(0, -LEAF_WIDTH, 0),
                            point(LEAF_HEIGHT, -LEAF_WIDTH, 0),
                            point(LEAF_HEIGHT, 0, 0));
            return;
        }
        twoSidedFrame(wood.at(LEAF_WIDTH / 2, 0, 0).scale(1, 1, 0.4f), LEAF_WIDTH, LEAF_HEIGHT, 0.06f);
        wood.box(0.06f, 0.62f, -0.018f, LEAF_WIDTH - 0.06f, 0.7f, 0.018f);
        for (float y = 0.06f; y < LEAF_HEIGHT - 0.1f; y += 0.062f) {
            wood.varied(0.25f).at(0, y + 0.028f, 0).turnX(-0.75f).box(0.05f, -0.027f, -0.005f, 0.45f, 0.027f, 0.005f);
        }
    }

    /** {@code opened} runs from 0, closed, to a half turn, flat against the wall. */
    public void leaf(int side, float opened) {
        painted.apply(pen)
                .varied(0.2f)
                .at(side * hole.width() / 2, 0.02f, 0.06f)
                .turnY(side < 0 ? -opened : PI + opened)
                .turnZ(pen.chance(0.12f) ? -0.045f : 0)
                .scale(hole.width() / 2 / LEAF_WIDTH - 0.01f, (hole.spring() - 0.04f) / LEAF_HEIGHT, 1)
                .copy(SHUTTER);
    }

    /** It hangs just before the glass, since glass is not seen through. */
    private void curtain(Pen own, float top) {
        float edge = (own.chance(0.5f) ? 1 : -1) * hole.width() / 2;
        float inner = edge * own.range(-0.6f, 0.4f);
        own.clean()
                .paint(Material.CLOTH, own.pick(CURTAINS))
                .darker(0.5f)
                .sheet(
                        10,
                        1,
                        (u, v) -> point(
                                ShapeCurves.mix(Math.min(edge, inner), Math.max(edge, inner), u),
                                v * top,
                                0.014f + 0.01f * ShapeCurves.sin(u * 17)));
    }
}
