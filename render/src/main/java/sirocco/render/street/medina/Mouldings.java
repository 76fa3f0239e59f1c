package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Span;

/** The level lines of a facade, which throw shadows on it: plinth, string courses, cornice and coping. */
record Mouldings(Pen pen, MedinaStyle style, List<Opening> openings) {
    private static final InstancedModel TILES = new InstancedModel("tiles", 11, Mouldings::tileStrip);
    static final InstancedModel MERLON = new InstancedModel("merlon", 12, Mouldings::merlon);

    /** Dressed stones along the foot, broken by doors. */
    void plinth(Span span) {
        pen.near(own -> {
            if (style.order() == MedinaStyle.Order.COLONIAL) {
                Pen stone = own.paint(Material.STONE).dirty((x, y, z) -> 0.75f - y);
                between(span, 0.45f, 0)
                        .forEach(part -> stone.block(part.from(), -0.1f, -0.05f, part.to(), 0.62f, 0.04f, 0.025f));
            }
        });
    }

    /** What shows of a floor from outside. */
    void course(Span span, float y) {
        switch (style.order()) {
            case COLONIAL -> pen.near(own -> Stonework.ledge(style.trimmed(own), span, y + 0.02f, 0.16f, 0.08f, 0.05f));
            case MEDINA -> pen.near(own -> Stonework.ledge(style.trimmed(own), span, y + 0.05f, 0.08f, 0.04f, 0.05f));
            case RUSTIC -> pen.near(own -> joists(own, span, y - 0.15f));
        }
    }

    void coping(Span span, float top) {
        for (Span part : between(span, top - 0.05f, 0)) {
            pen.near(own -> Stonework.ledge(
                    style.trimmed(own).dirty(0.5f), part, top - 0.03f, 0.09f, 0.05f, Neighbours.WALL + 0.03f));
        }
    }

    void crown(Span span, float top, float roof) {
        for (Span part : between(span, top - 0.05f, 0.25f)) {
            pen.apart(own -> {
                switch (style.crown()) {
                    case CORNICE -> cornice(style.trimmed(own), part, roof + 0.1f);
                    case TILES -> tiles(own.at(0, top - 0.2f, 0), part.from(), part.to(), 0.34f);
                    case MERLONS -> own.near(close -> merlons(close, part, top + 0.05f));
                    case COPING -> own.fine(close -> joists(close, part, roof - 0.15f));
                }
            });
        }
    }

    /** A strip of half-round glazed tiles that slopes out from the pen. */
    static void tiles(Pen pen, float from, float to, float reach) {
        Pen glaze = pen.paint(
                        Material.PLAIN,
                        pen.chance(0.55f) ? Palette.blend(Palette.GREEN, Palette.TEAL, 0.3f) : Palette.TERRACOTTA)
                .worn(0.2f)
                .dirty(0.35f);
        float drop = reach * 0.55f;
        glaze.darker(0.6f).leaf(point(from, -drop, reach), point(to, -drop, reach), point(to, 0, 0), point(from, 0, 0));
        pen.fine(own -> own.paint(Material.PLANKS).box(from, -drop - 0.07f, 0, to, -drop - 0.005f, reach * 0.8f));
        int strips = Math.max(1, Math.round((to - from) / 1.4f));
        float length = (to - from) / strips;
        for (int strip = 0; strip < strips; strip++) {
            glaze.at(from + strip * length, 0, 0)
                    .scale(length / 1.4f, reach / 0.35f, reach / 0.35f)
                    .copy(TILES);
        }
    }

    /** Eight tiles, which cover 1.4 m and reach out 0.35 m. */
    private static void tileStrip(Pen pen) {
        pen.paint(Material.PLAIN).dirty(0.35f).near(own -> {
            for (int tile = 0; tile < 8; tile++) {
                Pen laid = own.varied(0.45f)
                        .at(0.175f * (tile + 0.5f), -0.2f, own.range(0.37f, 0.41f))
                        .turnX(0.5f - ShapeCurves.QUARTER);
                if (own.grade() == Grade.FINE) {
                    laid.lathe(8, 0, 0.02f, 0.06f, 0, 0.045f, 0.44f);
                } else {
                    laid.box(-0.05f, 0, 0, 0.05f, 0.44f, 0.05f);
                }
            }
        });
    }

    /** The parts of a span that no opening breaks at a height. */
    private List<Span> between(Span span, float y, float margin) {
        return span.without(
                openings.stream()
                        .filter(opening -> opening.contains(opening.x(), y, 0))
                        .toList(),
                margin);
    }

    private static void cornice(Pen trim, Span span, float y) {
        trim.apart(own -> Stonework.ledge(own, span, y + 0.14f, 0.11f, 0.26f, 0.05f));
        trim.near(own -> Stonework.ledge(own, span, y - 0.1f, 0.25f, 0.07f, 0.05f));
        trim.fine(own -> {
            for (float x = span.from() + 0.15f; x < span.to() - 0.2f; x += 0.55f) {
                own.box(x, y + 0.01f, 0.06f, x + 0.13f, y + 0.145f, 0.2f);
            }
        });
    }

    private void merlons(Pen own, Span span, float y) {
        int count = Math.max(1, Math.round(span.length() / 0.95f));
        Pen wash = own.paint(Material.PLASTER, style.wash());
        for (int i = 0; i < count; i++) {
            Pen at = wash.at(span.from() + (i + 0.5f) * span.length() / count, y, -0.13f)
                    .askew(0.025f);
            if (own.chance(0.92f)) {
                at.scale(0.56f).copy(MERLON);
            }
        }
    }

    /** A stepped tooth of a battlement, one metre wide. */
    private static void merlon(Pen bare) {
        Pen pen = bare.paint(Material.PLASTER).worn(0.05f).dirty(0.35f);
        float width = 1;
        float depth = 0.43f;
        float w = width / 2;
        float step = width * 0.27f;
        if (pen.grade() == Grade.FINE) {
            pen.block(width, step, depth, 0.02f);
            pen.at(0, step - 0.02f, 0).block(width * 0.62f, step, depth * 0.96f, 0.02f);
            pen.at(0, 2 * step - 0.04f, 0).block(width * 0.27f, step, depth * 0.92f, 0.02f);
        } else if (pen.grade() == Grade.COARSE) {
            pen.block(width * 0.9f, step * 1.4f, depth, 0);
            pen.block(width * 0.36f, step * 2.8f, depth * 0.95f, 0);
        } else {
            pen.leaf(point(-w, 0, 0), point(w, 0, 0), point(0, 3.1f * step, 0));
        }
    }

    private static void joists(Pen own, Span span, float y) {
        for (float x = span.from() + 0.5f; x < span.to() - 0.3f; x += own.range(0.6f, 0.8f)) {
            float reach = own.range(0.22f, 0.45f);
            own.paint(Material.PLANKS)
                    .varied(0.4f)
                    .at(x, y + own.range(-0.03f, 0.03f), -0.05f)
                    .turnX(ShapeCurves.QUARTER)
                    .askew(0.06f)
                    .lathe(7, 0.065f, 0, 0.058f, reach, 0, reach);
        }
    }
}
