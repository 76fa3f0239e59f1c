package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;

import java.util.Optional;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Fittings;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** What projects from an upper floor. The pen stands on the wall's face, at the middle of the opening's lower edge. */
record Balconies(Pen pen, MedinaStyle style, Opening hole) {
    /** {@code placed} gives the size of its slab, unless the level has no balconies of its own. */
    void balcony(Optional<Plot> placed) {
        float half = placed.map(plot -> plot.width() / 2).orElseGet(() -> pen.range(1, 1.25f));
        float reach = placed.map(Plot::depth).orElseGet(() -> pen.range(0.75f, 0.95f));
        MedinaWindows window = new MedinaWindows(pen, style, hole);
        window.glazing().glass();
        window.surround();
        window.glazing().shutters();
        Pen trim = style.trimmed(pen).dirty(0.5f);
        trim.block(-half, -0.13f, -0.1f, half, 0.005f, reach, 0.022f);
        for (int side : BOTH) {
            trim.fine(own -> Stonework.corbel(own.at(side * (half - 0.25f), -0.13f, 0), reach * 0.8f, 0.14f));
        }
        Pen iron = Ironwork.iron(pen).paint(Material.PAINTED_METAL, pen.chance(0.6f) ? Palette.IRON : style.joinery());
        iron.apart(own -> Ironwork.railing(own.at(0.05f - half, 0, reach - 0.05f), 2 * half - 0.1f));
        for (int side : BOTH) {
            iron.near(own ->
                    Ironwork.railing(own.at(side * (half - 0.05f), 0, 0).turnY(-QUARTER), reach - 0.05f));
        }
        pen.near(own -> clutter(own, half, reach));
    }

    /** A wooden bay behind a lattice. */
    void oriel() {
        float half = hole.width() / 2;
        float reach = 0.55f;
        float top = hole.height();
        Pen wood = style.painted(pen);
        wood.block(-half, 0, 0, half, 0.62f, reach, 0.015f);
        pen.paint(pen.chance(0.5f) ? Material.LAMP : Material.GLASS, Palette.TUNGSTEN)
                .darker(0.2f)
                .box(0.04f - half, 0.62f, 0, half - 0.04f, top, reach - 0.04f);
        wood.near(own -> own.block(-half - 0.02f, top - 0.16f, 0, half + 0.02f, top, reach + 0.02f, 0.012f));
        pen.apart(own -> Mouldings.tiles(own.at(0, top + 0.45f, 0), -half - 0.14f, half + 0.14f, reach + 0.18f));
        wood.near(own -> {
            own.block(-half - 0.04f, 0.6f, 0, half + 0.04f, 0.66f, reach + 0.04f, 0.012f);
            own.block(-half - 0.04f, -0.05f, 0, half + 0.04f, 0.03f, reach + 0.04f, 0.012f);
            screen(own.at(-half, 0, reach), hole.width(), 3);
            screen(own.at(-half, 0, 0).turnY(-QUARTER), reach, 1);
            screen(own.at(half, 0, reach).turnY(QUARTER), reach, 1);
            for (int bracket = -1; bracket <= 1; bracket++) {
                Stonework.corbel(own.at(bracket * (half - 0.1f), -0.05f, 0), reach * 0.9f, 0.08f);
            }
        });
    }

    private void screen(Pen wood, float length, int panels) {
        float top = hole.height() - 0.16f;
        for (int post = 0; post <= panels; post++) {
            float x = ShapeCurves.mix(0.03f, length - 0.03f, (float) post / panels);
            wood.at(0, 0, -0.05f).batten(x - 0.035f, 0, x + 0.035f, top, 0.065f);
        }
        float pitch = wood.grade().choose(0.11f, 0.2f, 1);
        float rise = top - 0.66f;
        for (float start = -rise; start < length; start += pitch) {
            float from = Math.max(0, -start);
            float to = Math.min(rise, length - start);
            for (int side : BOTH) {
                float x0 = side > 0 ? start + from : length - start - from;
                float x1 = side > 0 ? start + to : length - start - to;
                float z = side * 0.003f - 0.015f;
                Lettering.stroke(wood.at(0, 0.66f, z), x0, from, x1, to, pitch * 0.27f);
            }
        }
    }

    private static void clutter(Pen own, float half, float reach) {
        if (own.chance(0.35f)) {
            Textiles.rug(own.at(own.range(-0.3f, 0.3f), 0.1f, reach).turnX(-0.03f), own.range(0.8f, 1.1f), 0.9f);
        } else if (own.chance(0.5f)) {
            for (float x = 0.45f - half; x < half - 0.3f; x += own.range(0.55f, 0.9f)) {
                Textiles.garment(own.at(x, 1, reach), 0.48f, own.range(0.5f, 0.9f));
            }
        }
        if (own.chance(0.6f)) {
            Plants.potted(own.at(half - 0.28f, 0, reach - 0.28f), own.range(0.7f, 1.1f));
        }
        if (own.chance(0.3f)) {
            own.at(0.05f - half, 0.6f, reach - 0.05f)
                    .turnY(own.range(-1, 0.3f))
                    .scale(0.8f)
                    .paint(Material.PLAIN)
                    .copy(Fittings.DISH);
        }
    }
}
