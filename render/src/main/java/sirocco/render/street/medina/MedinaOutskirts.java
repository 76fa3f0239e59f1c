package sirocco.render.street.medina;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.core.level.Piece;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** The houses and palms that line the road beyond each gate, where the level has none. */
final class MedinaOutskirts {
    private static final float LENGTH = 70;
    private static final float HALF_WIDTH = 5;
    private static final float HOUSE_DEPTH = 9;

    private MedinaOutskirts() {}

    static List<Plot> behind(Plot gate) {
        Xoshiro dice = new Xoshiro(gate.seed());
        Matrix4f frame = new Matrix4f().translate(gate.foot()).rotateY(gate.turn());
        List<Plot> plots = new ArrayList<>();
        for (int side : ShapeCurves.BOTH) {
            for (float from = 7; from < LENGTH; ) {
                float front = dice.range(7, 11);
                float x = side * (HALF_WIDTH + dice.range(0, 1) + HOUSE_DEPTH / 2);
                Vector3f foot = frame.transformPosition(new Vector3f(x, 0, -from - front / 2));
                float height = dice.nextInt(1, side < 0 ? 3 : 2) * Neighbours.STOREY + 1;
                plots.add(
                        new Plot(Piece.BUILDING, foot, gate.turn(), HOUSE_DEPTH, height, front, dice.nextInt(0, 999)));
                Vector3f shop = frame.transformPosition(new Vector3f(x - side * HOUSE_DEPTH / 2, 0, -from - front / 2));
                plots.add(new Plot(
                        Piece.SHUTTERED_SHOP, shop, gate.turn() - side * ShapeCurves.QUARTER, 2.5f, 2.5f, 0, 0));
                from += front + (dice.nextFloat() < 0.4f ? 4 : 0);
            }
            for (float along = 12 + 5 * side; along < LENGTH; along += 21) {
                Vector3f foot = frame.transformPosition(new Vector3f(side * 3.9f, 0, -along));
                plots.add(new Plot(Piece.PALM, foot, dice.range(0, ShapeCurves.TURN), 1, dice.range(6, 9), 1, 0));
            }
        }
        Vector3f end = frame.transformPosition(new Vector3f(0, 0, -LENGTH - 16));
        plots.add(new Plot(Piece.BUILDING, end, gate.turn(), 16, 2 * Neighbours.STOREY + 1, HOUSE_DEPTH, 2));
        return plots;
    }
}
