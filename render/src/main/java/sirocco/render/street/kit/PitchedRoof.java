package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Plot;

/** Two slopes that overhang their walls, with a gable at each end. */
public record PitchedRoof(Plot plot) {
    /** Metres by which it overhangs, which is less than a neighbour's wall is thick. */
    private static final float EAVES = 0.34f;

    private static final float VERGE = 0.16f;
    private static final float THICKNESS = 0.09f;

    /** Metres across a row of tiles, and along one tile. */
    private static final float TILE_WIDTH = 0.26f;

    private static final float TILE_LENGTH = 0.42f;

    /** The pen is at the map's origin. Any covering but corrugated iron is laid as half-round tiles. */
    public void draw(Pen map, Paint covering, Paint gable) {
        float half = plot.depth() / 2;
        float pitch = (float) StrictMath.atan2(plot.height(), half);
        boolean tiled = covering.material() != Material.CORRUGATED;
        for (int side = 0; side < 2; side++) {
            Pen turned = plot.enter(map).turnY(side * PI);
            turned.paint(gable)
                    .worn(0.05f)
                    .dirty(0.35f)
                    .turnY(QUARTER)
                    .at(0, 0, plot.width() / 2)
                    .face(point(-half, 0, 0), point(half, 0, 0), point(0, plot.height(), 0));
            Pen slope = turned.at(0, plot.height(), 0)
                    .turnX(pitch)
                    .paint(covering)
                    .worn(tiled ? 0 : 0.15f)
                    .dirty(SpatialField.blotches(2.5f, 0.15f, 0.6f, plot.seed()));
            slope(slope, plot.width() / 2 + VERGE, Vector2f.length(half, plot.height()) + EAVES, tiled);
        }
        float end = plot.width() / 2 + VERGE + 0.02f;
        plot.enter(map)
                .paint(covering)
                .darker(0.8f)
                .dirty(0.4f)
                .at(0, plot.height() + THICKNESS, 0)
                .turnZ(QUARTER)
                .lathe(8, 0, -end, 0.12f, -end, 0.12f, end, 0, end);
    }

    /** The pen is at the middle of the ridge, and its front looks down the slope. */
    private static void slope(Pen pen, float half, float length, boolean tiled) {
        pen.darker(tiled && pen.grade() != Grade.SKETCH ? 0.55f : 0.85f).box(-half, 0, 0, half, THICKNESS, length);
        pen.paint(Material.PLANKS).near(own -> {
            for (float x = 0.3f - half; x < half - 0.2f; x += 0.7f) {
                own.varied(0.3f).box(x - 0.04f, -0.09f, length - EAVES - 0.1f, x + 0.04f, 0.01f, length - 0.05f);
            }
        });
        if (tiled) {
            pen.near(own -> tiles(own, half, length));
        }
    }

    /** Rows of cover tiles. From close by, each tile laps over the one below. */
    private static void tiles(Pen pen, float half, float length) {
        int rows = Math.max(1, Math.min(200, Math.round(2 * half / TILE_WIDTH)));
        int courses = pen.grade() == Grade.FINE ? Math.max(1, Math.min(20, Math.round(length / TILE_LENGTH))) : 1;
        for (int row = 0; row < rows; row++) {
            for (int course = 0; course < courses; course++) {
                float end = (course + 1) * length / courses + 0.03f;
                Pen tile = pen.varied(courses > 1 ? 0.4f : 0.2f).at((2 * row + 1) * half / rows - half, THICKNESS, 0);
                Vector3f upper = point(0, 0.045f, course * length / courses);
                Vector3f lower = point(0, 0.075f, end);
                tile.face(point(-0.1f, 0, upper.z), point(-0.1f, 0, end), lower, upper);
                tile.face(upper, lower, point(0.1f, 0, end), point(0.1f, 0, upper.z));
                tile.darker(0.4f).face(point(-0.1f, 0, end), point(0.1f, 0, end), lower);
            }
        }
    }
}
