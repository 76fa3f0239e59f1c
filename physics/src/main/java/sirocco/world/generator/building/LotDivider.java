package sirocco.world.generator.building;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.Spread;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;

/** Divides all the ground that is still solid into building lots, the stoutest rectangles first. */
final class LotDivider {
    /** A rectangle that is this many cells thick counts as stout. */
    private static final int STOUT = 4;

    private static final int NARROWEST = 2 * CELL;

    private final TownGrid grid;
    private final Spread frontage;
    private final Dice dice;
    private final Lot area;
    private final boolean[][] solid;
    private final List<Lot> lots = new ArrayList<>();

    private LotDivider(TownDraft town) {
        grid = town.grid;
        frontage = town.style.buildings().frontage();
        dice = town.dice;
        area = grid.twins.exist() ? grid.bounds.strip(Bearing.SOUTH, -grid.bounds.south(), 0) : grid.bounds;
        solid = new boolean[area.depth() / CELL][area.width() / CELL];
        for (int row = 0; row < solid.length; row++) {
            for (int column = 0; column < solid[row].length; column++) {
                solid[row][column] = grid.isSolid(cells(column, row, 1, 1));
            }
        }
    }

    /** Without their twins. */
    static List<Lot> divide(TownDraft town) {
        LotDivider divider = new LotDivider(town);
        for (Optional<Lot> next = divider.stoutest(); next.isPresent(); next = divider.stoutest()) {
            divider.take(next.get());
            divider.split(next.get());
        }
        return divider.lots;
    }

    private Optional<Lot> stoutest() {
        Optional<Lot> best = Optional.empty();
        int most = 0;
        int[] heights = new int[solid[0].length];
        for (int row = 0; row < solid.length; row++) {
            for (int column = 0; column < heights.length; column++) {
                heights[column] = solid[row][column] ? heights[column] + 1 : 0;
                int height = heights[column];
                for (int first = column; first >= 0 && heights[first] > 0; first--) {
                    height = Math.min(height, heights[first]);
                    int width = column - first + 1;
                    int thickness = Math.min(STOUT, Math.min(width, height));
                    int worth = width * height * thickness * thickness;
                    if (worth > most) {
                        most = worth;
                        best = Optional.of(cells(first, row - height + 1, width, height));
                    }
                }
            }
        }
        return best;
    }

    private void take(Lot lot) {
        for (int z = lot.north(); z < lot.south(); z += CELL) {
            Arrays.fill(
                    solid[(z - area.north()) / CELL],
                    (lot.west() - area.west()) / CELL,
                    (lot.east() - area.west()) / CELL,
                    false);
        }
    }

    private void split(Lot lot) {
        Bearing end = lot.width() > lot.depth() ? Bearing.WEST : Bearing.NORTH;
        int length = Math.max(lot.width(), lot.depth());
        if (length <= frontage.most()) {
            lots.add(lot);
            return;
        }
        int first = Math.min(
                TownGrid.snap(frontage.draw(dice)), length - Math.max(NARROWEST, TownGrid.snap(frontage.least())));
        split(lot.strip(end, -first, 0));
        split(lot.strip(end, -length, -first));
    }

    private Lot cells(int column, int row, int columns, int rows) {
        int west = area.west() + column * CELL;
        int north = area.north() + row * CELL;
        return new Lot(west, west + columns * CELL, north, north + rows * CELL);
    }
}
