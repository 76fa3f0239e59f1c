package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.point;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sirocco.core.mesh.Material;

/** The level lines of a facade, which throw shadows on it: plinth, string courses, cornice and coping. */
record Mouldings(Pen pen, BuildingStyle style, List<Opening> openings) {
    /** Dressed stones along the foot, broken by doors. */
    void plinth(Bays.Span span) {
        pen.near(own -> {
            if (style.order() == BuildingStyle.Order.COLONIAL) {
                Pen stone = own.paint(Material.STONE).dirty((x, y, z) -> 0.75f - y);
                between(span, 0.45f)
                        .forEach(part -> stone.block(part.from(), -0.1f, -0.05f, part.to(), 0.62f, 0.04f, 0.025f));
            }
        });
    }

    /** What shows of a floor from outside. */
    void course(Bays.Span span, float y) {
        switch (style.order()) {
            case COLONIAL -> pen.near(own -> run(style.trimmed(own), span, y + 0.02f, 0.16f, 0.08f, 0.05f));
            case MEDINA -> pen.near(own -> run(style.trimmed(own), span, y + 0.05f, 0.08f, 0.04f, 0.05f));
            case RUSTIC -> pen.near(own -> joists(own, span, y - 0.15f));
        }
    }

    void coping(Bays.Span span, float top) {
        for (Bays.Span part : between(span, top - 0.05f)) {
            pen.near(own ->
                    run(style.trimmed(own).dirty(0.5f), part, top - 0.03f, 0.09f, 0.05f, Neighbours.WALL + 0.03f));
        }
    }

    void crown(Bays.Span span, float top, float roof) {
        for (Bays.Span part : between(span, top - 0.05f)) {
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
                    .copy(InstancedModel.TILES);
        }
    }

    /** Eight tiles, which cover 1.4 m and reach out 0.35 m. */
    static void tileStrip(Pen pen) {
        pen.paint(Material.PLAIN).dirty(0.35f).near(own -> {
            for (int tile = 0; tile < 8; tile++) {
                Pen laid = own.varied(0.45f)
                        .at(0.175f * (tile + 0.5f), -0.2f, own.range(0.37f, 0.41f))
                        .turnX(0.5f - ShapeCurves.QUARTER);
                if (own.grade() == Grade.FINE) {
                    laid.lathe(8, 0, 0.02f, 0.06f, 0, 0.045f, 0.44f);
                } else {
                    laid.batten(-0.05f, 0, 0.05f, 0.44f, 0.05f);
                }
            }
        });
    }

    /** The parts of a span that no opening breaks at a height. */
    private List<Bays.Span> between(Bays.Span span, float y) {
        List<Bays.Span> parts = new ArrayList<>();
        float from = span.from();
        for (Opening opening :
                openings.stream().sorted(Comparator.comparing(Opening::x)).toList()) {
            if (opening.contains(opening.x(), y, 0) && opening.x() > span.from() && opening.x() < span.to()) {
                parts.add(new Bays.Span(from, opening.left()));
                from = opening.right();
            }
        }
        parts.add(new Bays.Span(from, span.to()));
        return parts.stream().filter(part -> part.length() > 0.05f).toList();
    }

    /** A ledge. From close by it is laid in lengths, none quite in line with the last. */
    static void run(Pen pen, Bays.Span span, float y, float height, float reach, float back) {
        float from = span.from() - reach * 0.95f;
        float to = span.to() + reach * 0.9f;
        int lengths = pen.grade() == Grade.FINE ? Math.max(1, Math.round(span.length() / 2.4f)) : 1;
        for (int i = 0; i < lengths; i++) {
            float lift = pen.range(-0.008f, 0.008f);
            pen.varied(0.1f)
                    .block(
                            ShapeCurves.mix(from, to, (float) i / lengths),
                            y + lift,
                            -back,
                            ShapeCurves.mix(from, to, (i + 1f) / lengths),
                            y + lift + height,
                            reach + pen.range(-0.006f, 0.006f),
                            0.014f);
        }
    }

    private static void cornice(Pen trim, Bays.Span span, float y) {
        trim.apart(own -> run(own, span, y + 0.14f, 0.11f, 0.26f, 0.05f));
        trim.near(own -> run(own, span, y - 0.1f, 0.25f, 0.07f, 0.05f));
        trim.fine(own -> {
            for (float x = span.from() + 0.15f; x < span.to() - 0.2f; x += 0.55f) {
                own.box(x, y + 0.01f, 0.06f, x + 0.13f, y + 0.145f, 0.2f);
            }
        });
    }

    private void merlons(Pen own, Bays.Span span, float y) {
        int count = Math.max(1, Math.round(span.length() / 0.95f));
        Pen wash = own.paint(Material.PLASTER, style.wash());
        for (int i = 0; i < count; i++) {
            Pen at = wash.at(span.from() + (i + 0.5f) * span.length() / count, y, -0.13f)
                    .askew(0.025f);
            if (own.chance(0.92f)) {
                at.scale(0.56f).copy(InstancedModel.MERLON);
            }
        }
    }

    /** A stepped tooth of a battlement, one metre wide. */
    static void merlon(Pen bare) {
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

    private static void joists(Pen own, Bays.Span span, float y) {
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
