package sirocco.render.street.village;

import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/**
 * What makes one house unlike the next.
 *
 * @param wall bare rubble where bullets meet stone, and render elsewhere
 * @param trim the colour of its cut stone
 * @param age from 0 to 1
 * @param leafy from 0 to 1: how fond its people are of plants
 */
record HouseStyle(
        Paint wall,
        Vector3fc trim,
        Vector3fc joinery,
        Order order,
        float age,
        float leafy,
        float windowWidth,
        float windowHeight) {
    /** The age beyond which nobody mends the render. */
    private static final float NEGLECTED = 0.92f;

    enum Order {
        /** Small windows under timber lintels, with shutters of boards. */
        FARM,
        /** Round-headed windows and doors in rings of brick. */
        MEDIEVAL,
        /** Tall louvred windows in frames of cut stone, on a string course. */
        TOWN
    }

    static HouseStyle of(Neighbours town, Plot building) {
        Xoshiro dice = new Xoshiro(building.variant());
        boolean bare = town.surfaceOf(building) != Surface.PLASTER;
        Paint wall = bare
                ? new Paint(Material.RUBBLE, pick(VillagePaints.QUARRIES, dice))
                : new Paint(Material.STUCCO, pick(VillagePaints.RENDERS, dice));
        Order order = building.is(Piece.SHED)
                ? Order.FARM
                : pick(
                        bare
                                ? List.of(Order.FARM, Order.FARM, Order.MEDIEVAL, Order.MEDIEVAL, Order.TOWN)
                                : List.of(Order.TOWN, Order.TOWN, Order.TOWN, Order.FARM),
                        dice);
        float size = dice.nextFloat();
        return new HouseStyle(
                wall,
                bare || dice.nextFloat() < 0.5f
                        ? Palette.blend(VillagePaints.LIMESTONE, VillagePaints.LIMEWASH, dice.range(0, 0.4f))
                        : VillagePaints.GREYSTONE,
                pick(VillagePaints.SHUTTERS, dice),
                order,
                dice.range(order == Order.FARM ? 0.7f : 0.3f, 1),
                dice.nextFloat(),
                (order == Order.TOWN ? 0.9f : 0.76f) + 0.14f * size,
                (order == Order.FARM ? 1.05f : 1.4f) + 0.2f * size);
    }

    boolean isBare() {
        return wall.material() == Material.RUBBLE;
    }

    /** The age that its walls are weathered to. Most render is kept up, and falls only here and there at the foot. */
    float decay() {
        return isBare() ? age : age > NEGLECTED ? age / 2 : age - 0.8f;
    }

    /** A pen for sills, frames and quoins. */
    Pen trimmed(Pen pen) {
        return dressed(pen, trim);
    }

    /** A pen for the wedges of an arch. */
    Pen arched(Pen pen) {
        return order == Order.TOWN ? trimmed(pen) : clay(pen).darker(0.85f);
    }

    /** A pen for doors and shutters. */
    Pen painted(Pen pen) {
        return pen.paint(Material.PAINTED_WOOD, joinery)
                .worn(0.04f + 0.16f * age)
                .dirty(0.35f);
    }

    private static <T> T pick(List<T> choices, Xoshiro dice) {
        return choices.get(dice.nextInt(0, choices.size() - 1));
    }
}
