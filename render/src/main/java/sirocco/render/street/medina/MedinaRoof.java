package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;

import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.kit.FlatRoof;
import sirocco.render.street.parts.Fittings;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** A flat roof, and what breaks the skyline on it. */
record MedinaRoof(Neighbours town, Plot building) {
    /** Metres. */
    private static final float OVERLOOKED_FROM = 20;

    void draw(Pen map) {
        FlatRoof flat = new FlatRoof(town, building, MedinaDressing.SURFACING);
        flat.draw(
                map,
                new Paint(Material.PLASTER, MedinaStyle.of(building.variant()).wash()));
        if (!flat.isWalked()) {
            furnish(
                    building.enter(map).at(0, flat.deck(), 0),
                    building.width() / 2 - 1.1f,
                    building.depth() / 2 - 1.1f);
        }
    }

    /** Things stand near the edges, where they show from the street. */
    private void furnish(Pen deck, float x, float z) {
        boolean overlooked = isOverlooked(deck.world(0, 0, 0).y) || adjoinsWalkedRoof(deck);
        for (int sideX : BOTH) {
            for (int sideZ : BOTH) {
                Pen corner = deck.at(sideX * x * deck.range(0.8f, 1), 0, sideZ * z * deck.range(0.8f, 1));
                float roll = deck.range(0, 1);
                if (roll < 0.28f && !overlooked) {
                    corner.near(Fittings::tank);
                } else if (roll < 0.42f) {
                    corner.near(Fittings::aerial);
                } else if (roll < 0.54f && Math.min(x, z) > 2 && !overlooked) {
                    deck.at(sideX * (x - 0.9f), 0, sideZ * (z - 0.9f)).apart(this::stairHead);
                } else if (roll < 0.66f) {
                    deck.at(sideX * (x + 0.88f), 0, sideZ * (z + 0.88f)).near(this::unfinishedColumn);
                } else if (roll < 0.74f && Math.min(x, z) > 2) {
                    deck.at(sideX * (x - 1), 0, sideZ * (z - 0.8f)).near(MedinaRoof::shelter);
                }
            }
            if (deck.chance(0.5f) && z > 1.5f) {
                deck.at(sideX * (x + 0.3f), 0, 0).turnY(ShapeCurves.QUARTER).fine(own -> washingLine(own, 1.4f * z));
            }
            for (int dishes = deck.count(0, 2); dishes > 0; dishes--) {
                Pen mast = deck.at(sideX * (x + 0.75f), parapet() - 0.3f, deck.range(-z, z));
                // They all look at the same satellite, low in the south.
                mast.turnY(deck.range(0.3f, 0.7f) - building.turn())
                        .scale(deck.range(0.85f, 1.25f))
                        .paint(Material.PLAIN)
                        .varied(0.4f)
                        .copy(Fittings.DISH);
            }
        }
    }

    /** Whether players uphill can fight across it, so that anything bulky on it would pass for cover. */
    private boolean isOverlooked(float deck) {
        float uphill = Math.max(building.foot().y() + 0.5f, deck - Neighbours.STOREY - 0.1f);
        return town.terrain().within(building.bounds().grown(OVERLOOKED_FROM)).stream()
                .anyMatch(ground -> ground.box().maxY() > uphill);
    }

    private boolean adjoinsWalkedRoof(Pen deck) {
        return BOTH.stream()
                .anyMatch(side -> town.isOnNamedRoof(deck.world(side * (building.width() / 2 + 1), 1, 0))
                        || town.isOnNamedRoof(deck.world(0, 1, side * (building.depth() / 2 + 1))));
    }

    private void stairHead(Pen pen) {
        MedinaStyle style = MedinaStyle.of(building.variant());
        pen.paint(Material.PLASTER, style.wash())
                .worn(0.2f)
                .dirty((x, y, z) -> y * 0.18f)
                .block(2.5f, 2.5f, 2.5f, 0.04f);
        style.trimmed(pen).near(own -> own.at(0, 2.5f, 0).block(2.75f, 0.1f, 2.75f, 0.02f));
        style.painted(pen).turnY(pen.count(0, 3) * ShapeCurves.QUARTER).panel(-0.4f, 0, 0.4f, 2.05f, 1.28f);
    }

    /** The stump of a storey that was never built. */
    private void unfinishedColumn(Pen pen) {
        float top = parapet() + pen.range(0.3f, 0.9f);
        pen.paint(Material.CONCRETE).dirty(0.3f).block(0.3f, top, 0.3f, 0.02f);
        for (int bar = 0; bar < 4; bar++) {
            float bend = pen.range(-0.05f, 0.25f);
            pen.paint(Material.RUSTED_METAL)
                    .turnY(bar * ShapeCurves.QUARTER)
                    .tube(3, 0.012f, along -> point(0.09f + bend * along * along, top + 0.85f * along, 0.09f));
        }
    }

    private void washingLine(Pen pen, float span) {
        float height = parapet() + 1.3f;
        for (int side : BOTH) {
            pen.paint(Material.RUSTED_METAL).rod(side * span / 2, 0, 0, side * span / 2, height, 0, 0.022f);
        }
        Pen.Path line =
                along -> ShapeCurves.hanging(point(-span / 2, height, 0), point(span / 2, height, 0), 0.15f, along);
        pen.cable().tube(8, 0.007f, line);
        for (float along = 0.6f / span; along < 1 - 0.6f / span; along += pen.range(0.9f, 1.6f) / span) {
            Textiles.garment(pen.at(line.at(along)), pen.range(0.5f, 0.85f), pen.range(0.6f, 0.9f));
        }
    }

    private static void shelter(Pen pen) {
        for (int post = 0; post < 4; post++) {
            pen.paint(Material.PLANKS).turnY(post * ShapeCurves.QUARTER).rod(1.4f, 0, 1.4f, 1.4f, 2.6f, 1.4f, 0.04f);
        }
        Textiles.awning(pen.at(0, 2.6f, -1.4f), 1.45f, 2.8f, 0.1f, pen.pick(Palette.DYES), pen.chance(0.4f));
    }

    private float parapet() {
        return building.is(Piece.SHED) ? 0 : building.height() % Neighbours.STOREY;
    }
}
