package sirocco.render.street.parts;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** What is fixed to walls and roofs anywhere: pipes, meters, air conditioners, dishes, aerials and tanks. */
public final class Fittings {
    public static final InstancedModel AIR_CONDITIONER =
            new InstancedModel("air_conditioner", 1, Fittings::airConditioner);
    public static final InstancedModel DISH = new InstancedModel("dish", 2, Fittings::dish);

    private Fittings() {}

    /** A split unit on its brackets, with its back to the wall. */
    private static void airConditioner(Pen pen) {
        Pen shell = pen.paint(Material.PAINTED_METAL, Palette.LIME).worn(0.05f).dirty((x, y, z) -> 0.6f - y);
        shell.block(-0.4f, 0, 0.06f, 0.4f, 0.54f, 0.36f, 0.02f);
        Pen fan = pen.at(-0.1f, 0.27f, 0.364f).turnX(ShapeCurves.QUARTER);
        fan.paint(Material.PLAIN, Palette.SOOT).lathe(16, 0.22f, 0, 0, 0);
        pen.fine(own -> {
            for (float radius = 0.06f; radius < 0.25f; radius += 0.042f) {
                fan.paint(Material.PAINTED_METAL, Palette.GREY)
                        .lathe(16, radius + 0.006f, 0, radius, 0.014f, radius - 0.006f, 0);
            }
            for (int side : ShapeCurves.BOTH) {
                Pen bracket = own.paint(Material.RUSTED_METAL).at(side * 0.3f, 0, 0);
                bracket.box(-0.015f, -0.03f, 0, 0.015f, 0, 0.4f);
                bracket.rod(0, -0.3f, 0, 0, -0.02f, 0.36f, 0.012f);
            }
            for (float y = 0.1f; y < 0.32f; y += 0.04f) {
                own.paint(Material.PLAIN, Palette.IRON).panel(0.2f, y, 0.35f, y + 0.014f, 0.363f);
            }
            own.paint(Material.RUBBER)
                    .tube(
                            6,
                            0.014f,
                            along -> point(
                                    0.4f + 0.16f * ShapeCurves.hump(along * 0.8f),
                                    0.15f + 0.6f * along * along,
                                    0.2f * (1 - along)));
        });
    }

    public static void meter(Pen pen) {
        Pen steel = pen.paint(Material.PAINTED_METAL, Palette.GREY).worn(0.15f).dirty(0.3f);
        steel.block(-0.17f, 0, 0, 0.17f, 0.44f, 0.13f, 0.012f);
        steel.fine(own -> {
            own.block(-0.145f, 0.03f, 0.12f, 0.145f, 0.41f, 0.14f, 0.006f);
            own.paint(Material.GLASS).panel(-0.07f, 0.26f, 0.07f, 0.35f, 0.143f);
            own.paint(Material.PLAIN, Palette.SAFFRON)
                    .face(point(-0.05f, 0.09f, 0.143f), point(0.05f, 0.09f, 0.143f), point(0, 0.18f, 0.143f));
            own.rod(-0.06f, 0.44f, 0.03f, -0.06f, 1.85f, 0.03f, 0.016f);
            own.paint(Material.RUBBER)
                    .tube(
                            8,
                            0.008f,
                            along -> point(0.06f + 0.05f * ShapeCurves.sin(along * 7), 0.44f + 1.4f * along, 0.015f));
            own.rod(0.05f, -1.6f, 0.03f, 0.05f, 0, 0.03f, 0.02f);
        });
    }

    /** From the pen up to a hopper at the height {@code roof}. */
    public static void downpipe(Pen own, float roof) {
        Pen pipe = own.paint(Material.PAINTED_METAL, own.pick(List.of(Palette.GREY, Palette.TERRACOTTA, Palette.LINEN)))
                .worn(0.15f)
                .dirty(0.4f);
        pipe.rod(0, 0.38f, 0, 0, roof - 0.1f, 0, 0.048f);
        pipe.at(0, roof - 0.3f, 0.01f).lathe(6, 0.05f, 0, 0.13f, 0.26f);
        pipe.fine(close -> {
            close.tube(4, 0.048f, along -> point(0, 0.4f - 0.2f * along, 0.14f * along * along));
            for (float y = 0.9f; y < roof - 0.5f; y += 1.6f) {
                close.darker(0.6f).rod(0, y, 0, 0, y + 0.06f, 0, 0.058f);
            }
        });
    }

    /** A dish on a short mast, looking up and to the front. */
    private static void dish(Pen pen) {
        Pen steel = pen.paint(Material.PAINTED_METAL, Palette.LINEN).worn(0.04f).dirty(0.45f);
        Pen bowl = steel.at(0, 1, 0.06f).turnX(1.05f);
        if (pen.grade() == Grade.FINE) {
            bowl.lathe(16, 0, 0, 0.24f, 0.03f, 0.45f, 0.11f, 0.24f, 0.04f, 0, 0.01f);
        } else {
            bowl.near(own -> own.lathe(20, 0, 0, 0.45f, 0.11f, 0, 0.02f));
        }
        Ironwork.iron(pen).near(own -> own.rod(0, 0, 0, 0, 1, 0, 0.022f));
        Ironwork.iron(bowl).fine(own -> {
            own.rod(0, 0.1f, 0.44f, 0, 0.5f, 0.1f, 0.012f);
            own.at(0, 0.46f, 0.1f).block(0.05f, 0.1f, 0.05f, 0);
        });
    }

    public static void tank(Pen pen) {
        Vector3fc paint = pen.pick(List.of(Palette.IRON, Palette.LINEN, Palette.BLUE, Palette.GREY));
        pen.paint(Material.PAINTED_METAL, paint)
                .worn(0.12f)
                .dirty(0.3f)
                .at(0, 1.3f, 0)
                .lathe(14, 0, 0, 0.58f, 0, 0.58f, 1.1f, 0, 1.32f);
        pen.paint(Material.PAINTED_METAL, Palette.GREY).worn(0.4f).fine(own -> {
            for (float y = 1.36f; y < 2.45f; y += 0.34f) {
                own.lathe(14, 0.58f, y - 0.02f, 0.6f, y, 0.58f, y + 0.02f);
            }
            own.lathe(8, 0.16f, 2.55f, 0.16f, 2.66f, 0, 2.68f);
            own.rod(0.62f, 0, 0, 0.62f, 2.3f, 0, 0.025f);
        });
        for (int leg = 0; leg < 4; leg++) {
            Pen steel = pen.paint(Material.RUSTED_METAL).turnY(leg * ShapeCurves.QUARTER);
            steel.rod(0.45f, 0, 0.45f, 0.4f, 1.3f, 0.4f, 0.03f);
            steel.fine(own -> own.rod(0.45f, 0.3f, 0.45f, -0.4f, 1.3f, 0.4f, 0.015f));
        }
    }

    public static void aerial(Pen pen) {
        float height = pen.range(3, 4.6f);
        Pen mast = Ironwork.iron(pen).spun().askew(0.04f);
        mast.rod(0, 0, 0, 0, height, 0, 0.02f);
        mast.rod(-0.6f, height - 0.2f, 0, 0.7f, height - 0.2f, 0, 0.013f);
        for (float x = -0.55f; x < 0.7f; x += 0.24f) {
            mast.rod(x, height - 0.2f, -0.36f + 0.16f * x, x, height - 0.2f, 0.36f - 0.16f * x, 0.009f);
        }
    }
}
