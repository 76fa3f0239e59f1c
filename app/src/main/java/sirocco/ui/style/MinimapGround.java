package sirocco.ui.style;

import java.util.Arrays;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;
import sirocco.core.view.Units;

/** The height of the ground under each cell of a square grid, in metres: terraces, slopes and stairs. */
final class MinimapGround {
    /** Neighbouring cells that differ by more than this have a wall between them. */
    private static final float LEDGE = 0.6f;

    private final float west;
    private final float north;
    private final int width;
    private final float cellsPerMetre;
    private final float[] heights;
    private final boolean[] water;

    MinimapGround(Level level, float west, float north, int width, float cellsPerMetre) {
        this.west = west;
        this.north = north;
        this.width = width;
        this.cellsPerMetre = cellsPerMetre;
        heights = new float[width * width];
        water = new boolean[heights.length];
        Arrays.fill(heights, Float.NEGATIVE_INFINITY);
        for (Placement placement : level.placements()) {
            Piece.named(placement.kind()).ifPresent(piece -> add(piece, placement));
        }
        float lowestSpawn =
                Units.real(level.spawns().stream().mapToInt(SpawnPoint::y).min().orElse(0));
        for (int cell = 0; cell < heights.length; cell++) {
            heights[cell] = Float.isFinite(heights[cell]) ? heights[cell] : lowestSpawn;
        }
    }

    float height(int cell) {
        return heights[cell];
    }

    boolean isWater(int cell) {
        return water[cell];
    }

    /** Whether the ground rises or falls by a ledge just east or south of a cell. */
    boolean isEdge(int cell) {
        return cell + width < heights.length
                && Math.max(
                                Math.abs(heights[cell + 1] - heights[cell]),
                                Math.abs(heights[cell + width] - heights[cell]))
                        > LEDGE;
    }

    private void add(Piece piece, Placement placement) {
        switch (piece) {
            case EARTH, ROAD, COBBLES, WATER -> cover(placement, false, piece == Piece.WATER);
            case SLOPE, STAIRS -> cover(placement, true, false);
            default -> {}
        }
    }

    /** What climbs does so from its front to its back. */
    private void cover(Placement placement, boolean climbs, boolean wet) {
        float sin = (float) Math.sin(Units.radians(placement.yaw()));
        float cos = (float) Math.cos(Units.radians(placement.yaw()));
        float x = Units.real(placement.x());
        float z = Units.real(placement.z());
        float depth = Units.real(placement.depth());
        float halfEast = (Math.abs(cos) * Units.real(placement.width()) + Math.abs(sin) * depth) / 2;
        float halfSouth = (Math.abs(sin) * Units.real(placement.width()) + Math.abs(cos) * depth) / 2;
        for (int row = cell(z - halfSouth - north); row < cell(z + halfSouth - north); row++) {
            for (int column = cell(x - halfEast - west); column < cell(x + halfEast - west); column++) {
                float ahead = (west + (column + 0.5f) / cellsPerMetre - x) * sin
                        - (north + (row + 0.5f) / cellsPerMetre - z) * cos;
                float share = climbs ? 0.5f - ahead / depth : 1;
                float top = Units.real(placement.y()) + Units.real(placement.height()) * share;
                int cell = row * width + column;
                if (top > heights[cell]) {
                    heights[cell] = top;
                    water[cell] = wet;
                }
            }
        }
    }

    private int cell(float metres) {
        return Math.max(0, Math.min(width, Math.round(metres * cellsPerMetre)));
    }
}
