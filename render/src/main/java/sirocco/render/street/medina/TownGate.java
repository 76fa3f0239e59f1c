package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** A town gate: an arch in a frame of tiles, between two towers, under battlements. */
record TownGate(Neighbours town, Plot plot) {
    private static final float TOWER = 1.9f;

    private static final List<Vector3fc> ZELLIJ = List.of(Palette.OCHRE, Palette.TEAL, Palette.LINEN, Palette.BLUE);

    void draw(Pen map) {
        for (int side = 0; side < 4; side++) {
            Pen face = plot.outside(map, side);
            float length = plot.length(side);
            List<Opening> arches = side % 2 == 0 ? town.openingsIn(face, length, 1) : List.of();
            Pen aged = new Weathering(length, plot.height(), 1, arches, true, map.seed()).apply(face);
            Pen stone = aged.paint(Material.STONE, Palette.WARM).darker(0.66f).worn(0);
            Skin skin = new Skin(arches);
            skin.band(stone, 0, -0.1f, length, 3.6f);
            skin.band(
                    aged.paint(Material.PLASTER, Palette.blend(Palette.ADOBE, Palette.BROWN, 0.2f)),
                    0,
                    3.6f,
                    length,
                    plot.height());
            battlements(face.at(0, plot.height(), 0), length);
            face.at(length / 2, plot.height() - 0.2f, 0).near(own -> machicolation(own, length / 2));
            if (side == 0) {
                skin.reveals(stone);
                arches.forEach(arch -> front(face.at(arch.x(), 0, 0), arch));
            }
        }
        plot.enter(map)
                .paint(Material.CONCRETE)
                .at(0, plot.height() - 0.3f, 0)
                .block(plot.width() - 0.1f, 0.2f, plot.depth() - 0.1f, 0);
    }

    private void front(Pen pen, Opening arch) {
        Pen stone = pen.paint(Material.PLASTER, Palette.SANDSTONE).dirty(0.3f);
        stone.apart(own -> Stonework.voussoirs(own.scale(1, 1, 3), arch, 0.62f));
        stone.near(own -> Stonework.jambs(own.scale(1, 1, 3), arch, 0.5f));
        float half = arch.width() / 2 + 0.75f;
        float lintel = arch.height() + 1;
        pen.apart(own -> frieze(own.at(0, lintel, 0), half));
        pen.apart(own -> Mouldings.tiles(own.at(0, lintel + 1.75f, 0), -half - 0.1f, half + 0.1f, 0.7f));
        for (int side : BOTH) {
            pen.at(side * (plot.width() / 2 - TOWER / 2), 0, 0).apart(this::tower);
            pen.near(own -> Ironwork.wallLantern(
                    own.at(side * (half - 0.1f), 3.6f, 0.1f).scale(1.6f)));
        }
        for (float x = -2; x < 2.5f && plot.height() > lintel + 4; x += 1) {
            Opening slit = new Opening(Opening.Kind.VENT, 0, 0, 0.5f, 1.3f, 0, true);
            Pen niche = pen.at(x, lintel + 2.5f, 0.03f);
            niche.paint(Material.PLAIN, Palette.BROWN).darker(0.4f).face(Glazing.outline(pen, slit));
            niche.paint(Material.PLASTER, Palette.CREAM).near(own -> Stonework.voussoirs(own, slit, 0.2f));
        }
        pen.at(0, 0, -plot.depth() / 2).apart(own -> bars(own, arch));
        pen.at(0, arch.height() - 1.5f, 2.5f).light(Palette.SODIUM, 25, 16, false);
    }

    /** A band of small glazed lozenges. */
    static void frieze(Pen pen, float half) {
        float height = 0.9f;
        pen.paint(Material.PLASTER, Palette.GREEN).worn(0.12f).dirty(0.5f).box(-half, 0, 0, half, height, 0.06f);
        for (float y : new float[] {-0.12f, height}) {
            pen.paint(Material.PLASTER, Palette.CREAM)
                    .dirty(0.3f)
                    .near(own -> own.block(-half - 0.05f, y, 0, half + 0.05f, y + 0.12f, 0.14f, 0.02f));
        }
        pen.near(own -> {
            int rows = own.grade() == Grade.FINE ? 5 : 3;
            float size = height / rows / 2;
            int count = Math.round(half / size);
            for (int i = 0; i < rows * count; i++) {
                int row = i / count;
                int ring = Math.abs(row - rows / 2) + Math.abs(i % count % (rows + 1) - (rows + 1) / 2);
                own.paint(Material.PLASTER, ZELLIJ.get(ring % ZELLIJ.size()))
                        .worn(0)
                        .dirty(0.5f)
                        .varied(0.45f)
                        .at(half * ((2f * (i % count) + 1) / count - 1), (2 * row + 1) * size, 0.075f)
                        .face(point(-size, 0, 0), point(0, -size, 0), point(size, 0, 0), point(0, size, 0));
            }
        });
    }

    /** It is corbelled out above the heads of the players, so it needs no brush. */
    private void tower(Pen pen) {
        float top = plot.height() + 1.5f;
        Pen stone = pen.paint(Material.STONE, Palette.WARM)
                .darker(0.66f)
                .dirty((x, y, z) -> 0.35f + 0.4f * ShapeCurves.ramp(top - 3, top, y));
        stone.block(-TOWER / 2, 3.9f, -TOWER + 0.55f, TOWER / 2 + 0.01f, top, 0.55f, 0.04f);
        for (int step = 0; step < 3; step++) {
            stone.block(
                    -TOWER / 2 + 0.01f, 3 + 0.3f * step, 0, TOWER / 2, 3.3f + 0.3f * step, 0.14f * (step + 1), 0.03f);
        }
        for (int side = 0; side < 4; side++) {
            battlements(
                    pen.at(0, top, 0.55f - TOWER / 2)
                            .turnY(side * ShapeCurves.QUARTER)
                            .at(-TOWER / 2, 0, TOWER / 2),
                    TOWER);
        }
        pen.paint(Material.PLAIN, Palette.SOOT).panel(-0.09f, top - 2.6f, 0.09f, top - 1.4f, 0.57f);
        for (int side = 0; side < 4; side++) {
            Pen face = pen.at(0, 0, 0.55f - TOWER / 2).turnY(side * QUARTER).at(0, 0, TOWER / 2);
            face.near(own -> machicolation(own.at(0, top - 0.2f, 0), TOWER / 2));
        }
        pen.at(0, 0, 0.56f).near(own -> putlogs(own, TOWER / 2, 5, top - 3));
        stone.box(-TOWER / 2 - 0.05f, top - 3.3f, 0, TOWER / 2 + 0.06f, top - 3.1f, 0.64f);
    }

    /** A row of corbels under the pen, with deep shade between them. */
    static void machicolation(Pen pen, float half) {
        int count = Math.max(2, Math.round(half / 0.24f));
        Pen stone = pen.paint(Material.PLASTER, Palette.SANDSTONE).worn(0).dirty(0.6f);
        stone.darker(0.35f).panel(-half, -0.4f, half, 0, 0.012f);
        for (int i = 0; i <= count; i++) {
            Stonework.corbel(stone.varied(0.3f).at((half - 0.08f) * (2f * i / count - 1), 0, 0), 0.2f, 0.16f);
        }
    }

    /** The holes that held the builders' scaffolding, between two heights. */
    static void putlogs(Pen pen, float half, float from, float to) {
        Pen dark = pen.clean().paint(Material.PLASTER, Palette.SOOT);
        for (float y = from; y < to; y += 1.3f) {
            for (float x = 0.45f - half; x < half - 0.3f; x += 0.95f) {
                if (pen.chance(0.75f)) {
                    dark.at(x + pen.range(-0.08f, 0.08f), y + pen.range(-0.05f, 0.05f), 0)
                            .panel(-0.06f, 0, 0.06f, pen.range(0.1f, 0.17f), 0.01f);
                }
            }
        }
    }

    /** From the pen along X, on top of a wall. */
    static void battlements(Pen pen, float length) {
        Pen stone = pen.paint(Material.PLASTER, Palette.SANDSTONE).worn(0.15f).dirty(0.4f);
        stone.apart(own -> Stonework.ledge(own, new Span(0, length), -0.2f, 0.22f, 0.12f, 0.4f));
        int count = Math.max(2, Math.round(length / 1.05f));
        for (int i = 0; i < count; i++) {
            stone.at((i + 0.5f) * length / count, 0, -0.12f)
                    .askew(0.04f)
                    .scale(0.8f, pen.chance(0.15f) ? pen.range(0.3f, 0.7f) : pen.range(0.95f, 1.15f), 0.8f)
                    .varied(0.25f)
                    .copy(Mouldings.MERLON);
        }
    }

    private static void bars(Pen pen, Opening arch) {
        Pen iron = Ironwork.iron(pen);
        float half = arch.width() / 2;
        int bars = pen.grade().segments(22, 8);
        for (int bar = 1; bar < bars; bar++) {
            float x = half * (2f * bar / bars - 1);
            iron.rod(x, 0, 0, x, 3.3f + 0.6f * ShapeCurves.hump((float) bar / bars), 0, 0.018f);
        }
        for (float y : new float[] {0.25f, 1.3f, 3}) {
            iron.box(-half, y, -0.02f, half, y + 0.07f, 0.02f);
        }
    }
}
