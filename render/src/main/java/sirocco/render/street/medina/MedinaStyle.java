package sirocco.render.street.medina;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/**
 * What makes one building unlike the next.
 *
 * @param dado the colour of the lowest metre, which may be that of the wash
 * @param age from 0 to 1
 *
 */
record MedinaStyle(
        Vector3fc wash,
        Vector3fc dado,
        Vector3fc trim,
        Vector3fc joinery,
        Order order,
        Crown crown,
        float age,

        float windowWidth,
        float windowHeight) {
    static final List<Vector3fc> WASHES = List.of(
            Palette.CREAM, Palette.OCHRE, Palette.LIME, Palette.ROSE, Palette.SANDSTONE, Palette.LIME, Palette.ADOBE);

    enum Order {
        /** Tall shuttered windows in moulded frames, string courses and iron balconies. */
        COLONIAL,
        /** Arches, grilles, tiled hoods and wooden oriels. */
        MEDINA,
        /** Small windows under timber lintels, and joists that poke through the wall. */
        RUSTIC
    }

    /** What ends a wall at the top. */
    enum Crown {
        COPING,
        CORNICE,
        MERLONS,
        TILES
    }

    static MedinaStyle of(int variant) {
        Xoshiro dice = new Xoshiro(variant);
        Vector3fc base = WASHES.get(Math.floorMod(variant, WASHES.size()));
        Vector3fc wash = Palette.blend(base, Palette.CREAM, dice.range(0, 0.3f));
        Vector3fc joinery = Palette.JOINERY.get(dice.nextInt(0, Palette.JOINERY.size() - 1));
        Order order = List.of(Order.COLONIAL, Order.MEDINA, Order.COLONIAL, Order.MEDINA, Order.RUSTIC)
                .get(Math.floorMod(variant, 5));
        List<Vector3fc> dados = List.of(
                wash,
                Palette.blend(wash, Palette.TERRACOTTA, 0.65f),
                Palette.blend(Palette.SKY, wash, 0.2f),
                Palette.CEMENT);
        float size = dice.nextFloat();
        return new MedinaStyle(
                wash,
                dados.get(dice.nextInt(0, dados.size() - 1)),
                base.equals(Palette.LIME) ? Palette.SANDSTONE : Palette.blend(wash, Palette.LIME, 0.8f),
                joinery,
                order,
                crown(order, dice.nextFloat() < 0.6f),
                dice.range(order == Order.RUSTIC ? 0.7f : 0.3f, 1),
                (order == Order.RUSTIC ? 0.75f : 0.9f) + 0.2f * size,
                (order == Order.COLONIAL ? 1.55f : order == Order.MEDINA ? 1.4f : 1) + 0.25f * size);
    }

    /** A pen for sills, frames and mouldings. */
    Pen trimmed(Pen pen) {
        return pen.paint(Material.PLASTER, trim).worn(0.015f).dirty(0.25f + 0.3f * age);
    }

    /** A pen for doors and shutters. */
    Pen painted(Pen pen) {
        return pen.paint(Material.PAINTED_WOOD, joinery)
                .worn(0.04f + 0.15f * age)
                .dirty(0.35f);
    }

    private static Crown crown(Order order, boolean usual) {
        return switch (order) {
            case COLONIAL -> Crown.CORNICE;
            case MEDINA -> usual ? Crown.TILES : Crown.MERLONS;
            case RUSTIC -> usual ? Crown.COPING : Crown.MERLONS;
        };
    }
}
