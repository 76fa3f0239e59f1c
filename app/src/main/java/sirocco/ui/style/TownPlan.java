package sirocco.ui.style;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Stencil;
import sirocco.core.view.Units;

/** A map of a level's ground floor, drawn from its brushes: streets, rooms, low cover and water, each in its own tone. */
public final class TownPlan {
    private static final int MAX_TEXELS = 600;
    private static final float MOST_TEXELS_PER_METRE = 4;
    private static final int CELLS_PER_TEXEL = 2;

    /** Each cell's column is cut into slices of this many metres, one to a bit. */
    private static final float SLICE = 0.25f;

    /** The slices from above a step to a head. */
    private static final int BODY = 0b0111_1100;

    /** The slice on top of which something is no longer cover, but a wall. */
    private static final int HIGHEST_COVER = 9;

    private static final int WALL_LINE = 0xffa3adb5;
    private static final int WATER_TONE = 0xff173a52;
    private static final int COVER_TONE = 0xff272d33;
    private static final int ROOM_TONE = 0xff39424b;
    private static final int STREET_TONE = 0xff56606a;

    private final Level level;
    private final float texelsPerMetre;
    private final float west;
    private final float north;
    private final int width;
    private final Stencil reachable;
    private final Stencil floor;
    private final Stencil street;
    private final @Nullable Stencil water;

    public TownPlan(Level level) {
        this.level = level;
        Bounds bounds = level.bounds();
        texelsPerMetre = Math.min(MOST_TEXELS_PER_METRE, MAX_TEXELS / span());
        west = Units.real(bounds.minX()) - Mask.SPREAD / texelsPerMetre;
        north = Units.real(bounds.minZ()) - Mask.SPREAD / texelsPerMetre;
        width = ((int) (span() * texelsPerMetre) + 2 * Mask.SPREAD) * CELLS_PER_TEXEL;
        MinimapGround ground = new MinimapGround(level, west, north, width, texelsPerMetre * CELLS_PER_TEXEL);
        int[] columns = survey(ground);
        water = waterLayer(ground);
        reachable = layer(columns, TownPlan::canStandAbove);
        floor = layer(columns, column -> (column & BODY) == 0);
        street = layer(columns, column -> column >>> Integer.numberOfTrailingZeros(BODY) == 0);
    }

    public Level level() {
        return level;
    }

    /** Metres along the level's longer side. */
    public float span() {
        Bounds bounds = level.bounds();
        return Math.max(1, Units.real(Math.max(bounds.maxX() - bounds.minX(), bounds.maxZ() - bounds.minZ())));
    }

    /**
     * Fills a rounded square with the map.
     *
     * @param middle the spot of the level in its middle; its height is not used
     * @param turn radians that the map is turned by, clockwise from north up
     */
    public void draw(
            Canvas canvas,
            float x,
            float y,
            float side,
            float radius,
            Vector3fc middle,
            float unitsPerMetre,
            float turn) {
        float texelX = (middle.x() - west) * texelsPerMetre;
        float texelY = (middle.z() - north) * texelsPerMetre;
        float texels = texelsPerMetre / unitsPerMetre;
        if (water != null) {
            canvas.shape(x, y, side, side, WATER_TONE).round(radius).through(water, texelX, texelY, texels, turn);
        }
        // In a small drawing the line would reach past the stencil's field, and fill the square.
        if (texels / Math.min(1, canvas.scale()) < Mask.SPREAD / 2f) {
            canvas.shape(x, y, side, side, WALL_LINE)
                    .round(radius)
                    .through(reachable, texelX, texelY, texels, turn)
                    .thicken(0.7f);
        }
        canvas.shape(x, y, side, side, COVER_TONE).round(radius).through(reachable, texelX, texelY, texels, turn);
        canvas.shape(x, y, side, side, ROOM_TONE).round(radius).through(floor, texelX, texelY, texels, turn);
        canvas.shape(x, y, side, side, STREET_TONE).round(radius).through(street, texelX, texelY, texels, turn);
    }

    /** Lays the streets over a whole picture in one colour, with the level's middle at a spot of it. */
    public void drawStreets(Canvas canvas, float x, float y, float side, float turn, int colour) {
        float middle = width / (2f * CELLS_PER_TEXEL);
        canvas.shape(x, y, 2 * side, 2 * side, colour)
                .through(floor, middle, middle, span() * texelsPerMetre / side, turn);
    }

    private static boolean canStandAbove(int column) {
        for (int slice = 0; slice <= HIGHEST_COVER; slice++) {
            if ((column & (BODY << slice)) == 0) {
                return true;
            }
        }
        return false;
    }

    private Stencil layer(int[] columns, IntPredicate shown) {
        boolean[] cells = new boolean[columns.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = shown.test(columns[i]);
        }
        return DistanceField.of(cells, width, CELLS_PER_TEXEL);
    }

    /** The water within the level's bounds, if there is any. */
    private @Nullable Stencil waterLayer(MinimapGround ground) {
        Bounds all = level.bounds();
        boolean[] wet = new boolean[width * width];
        boolean any = false;
        for (int row = cell(all.minZ(), north); row < cell(all.maxZ(), north); row++) {
            int end = row * width + cell(all.maxX(), west);
            for (int i = row * width + cell(all.minX(), west); i < end; i++) {
                wet[i] = ground.isWater(i);
                any |= wet[i];
            }
        }
        return any ? DistanceField.of(wet, width, CELLS_PER_TEXEL) : null;
    }

    /** Which slices above each cell's ground are solid. All are over water and outside the bounds; a ledge is cover. */
    private int[] survey(MinimapGround ground) {
        int[] columns = new int[width * width];
        Arrays.fill(columns, -1);
        Bounds all = level.bounds();
        for (int row = cell(all.minZ(), north); row < cell(all.maxZ(), north); row++) {
            Arrays.fill(columns, row * width + cell(all.minX(), west), row * width + cell(all.maxX(), west), 0);
        }
        for (Brush brush : level.brushes()) {
            if (brush.blocks() != Brush.BODIES && (brush.blocks() & Brush.BODIES) != 0) {
                stamp(brush, ground, columns);
            }
        }
        for (int cell = 0; cell < columns.length; cell++) {
            columns[cell] |= ground.isWater(cell) ? -1 : 0;
            if (ground.isEdge(cell)) {
                markLedge(columns, cell);
            }
        }
        return columns;
    }

    /** A line of one cell would be lost between the texels, so it gets a texel to each side. */
    private void markLedge(int[] columns, int cell) {
        for (int down = 1 - CELLS_PER_TEXEL; down <= CELLS_PER_TEXEL; down++) {
            for (int across = 1 - CELLS_PER_TEXEL; across <= CELLS_PER_TEXEL; across++) {
                columns[Math.max(0, Math.min(columns.length - 1, cell + down * width + across))] |= BODY;
            }
        }
    }

    private void stamp(Brush brush, MinimapGround ground, int[] columns) {
        Bounds box = brush.bounds();
        float cellsPerMetre = texelsPerMetre * CELLS_PER_TEXEL;
        int first = cell(box.minX(), west);
        int end = cell(box.maxX(), west);
        for (int row = cell(box.minZ(), north); row < cell(box.maxZ(), north); row++) {
            for (int i = first; i < end; i++) {
                float height = ground.height(row * width + i);
                if (Units.real(box.maxY()) > height + SLICE) {
                    float x = west + (i + 0.5f) / cellsPerMetre;
                    columns[row * width + i] |= slices(brush, x, north + (row + 0.5f) / cellsPerMetre, height);
                }
            }
        }
    }

    private static int slices(Brush brush, float x, float z, float ground) {
        float bottom = Units.real(brush.bounds().minY());
        float top = Units.real(brush.bounds().maxY());
        for (int i = 0; i < brush.cuts().size(); i++) {
            Plane cut = brush.cuts().get(i);
            float room = Units.real(cut.distance()) - Units.real(cut.nx()) * x - Units.real(cut.nz()) * z;
            if (cut.ny() > 0) {
                top = Math.min(top, room / Units.real(cut.ny()));
            } else if (cut.ny() < 0) {
                bottom = Math.max(bottom, room / Units.real(cut.ny()));
            } else if (room < 0) {
                return 0;
            }
        }
        int from = Math.max(0, Math.min(Integer.SIZE, (int) ((bottom - ground) / SLICE)));
        int to = Math.max(0, Math.min(Integer.SIZE, (int) Math.ceil((top - ground) / SLICE)));
        return top <= bottom ? 0 : (int) ((1L << to) - (1L << from));
    }

    private int cell(int fixed, float origin) {
        return Math.max(
                0, Math.min(width, Math.round((Units.real(fixed) - origin) * texelsPerMetre * CELLS_PER_TEXEL)));
    }
}
