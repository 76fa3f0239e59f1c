package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.BOTH;
import static sirocco.render.street.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;

/** The top of a building: its deck, the inside of its parapet, and what breaks the skyline. */
record Roof(Neighbours town, Plot building) {
    /** The lowest parapet, in metres. */
    private static final float LEAST_PARAPET = 0.6f;

    static int storeys(Plot building) {
        return (int) ((building.height() - LEAST_PARAPET) / Neighbours.STOREY);
    }

    void draw(Pen map) {
        float deck = storeys(building) * Neighbours.STOREY;
        Pen middle = building.enter(map);
        boolean hollow = town.isInRoom(middle.world(0, deck - 1, 0));
        boolean walked = town.isOnNamedRoof(middle.world(0, deck + 1, 0));
        float x = building.width() / 2;
        float z = building.depth() / 2;
        if (!hollow) {
            middle.paint(Material.CONCRETE, Palette.WARM)
                    .worn(0.4f)
                    .face(point(-x, deck, z), point(x, deck, z), point(x, deck, -z), point(-x, deck, -z));
        }
        if (building.foot().y() > 1) {
            Floors.ceiling(middle, building.width(), building.depth());
        }
        for (int side = 0; side < 4; side++) {
            parapet(
                    building.inside(map, side, Neighbours.WALL).at(0, deck, 0),
                    building.length(side) - 2 * Neighbours.WALL,
                    deck,
                    walked);
        }
        if (!walked) {
            furnish(middle.at(0, deck, 0), x - 1.1f, z - 1.1f);
        }
    }

    /** A dish on a short mast, looking up and to the front. */
    static void dish(Pen pen) {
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

    private void parapet(Pen inside, float length, float deck, boolean walked) {
        float height = building.height() - deck;
        Pen wash = inside.paint(
                Material.PLASTER, BuildingStyle.of(building.variant()).wash());
        int seed = inside.seed();
        if (walked) {
            List<Opening> gaps = town.openingsIn(inside, length, height);
            new Skin(gaps)
                    .band(new Weathering(length, height, 0.5f, gaps, true, seed).apply(wash), 0, 0, length, height);
        } else {
            wash.dirty(0.3f).panel(0, 0, length, height, 0);
        }
    }

    /** Things stand near the edges, where they show from the street. */
    private void furnish(Pen deck, float x, float z) {
        for (int sideX : BOTH) {
            for (int sideZ : BOTH) {
                Pen corner = deck.at(sideX * x * deck.range(0.8f, 1), 0, sideZ * z * deck.range(0.8f, 1));
                float roll = deck.range(0, 1);
                if (roll < 0.2f) {
                    corner.near(Roof::tank);
                } else if (roll < 0.42f) {
                    corner.near(Roof::aerial);
                } else if (roll < 0.54f && Math.min(x, z) > 2) {
                    deck.at(sideX * (x - 0.9f), 0, sideZ * (z - 0.9f)).apart(this::stairHead);
                } else if (roll < 0.66f) {
                    deck.at(sideX * (x + 0.88f), 0, sideZ * (z + 0.88f)).near(this::unfinishedColumn);
                } else if (roll < 0.74f && Math.min(x, z) > 2) {
                    deck.at(sideX * (x - 1), 0, sideZ * (z - 0.8f)).near(Roof::shelter);
                }
            }
            for (int dishes = deck.count(0, 2); dishes > 0; dishes--) {
                Pen mast = deck.at(sideX * (x + 0.6f), building.height() % Neighbours.STOREY - 0.3f, deck.range(-z, z));
                // They all look at the same satellite, low in the south.
                mast.turnY(deck.range(0.3f, 0.7f) - building.turn())
                        .scale(deck.range(0.85f, 1.25f))
                        .paint(Material.PLAIN)
                        .varied(0.4f)
                        .copy(InstancedModel.DISH);
            }
        }
    }

    private static void tank(Pen pen) {
        Vector3fc paint = pen.pick(List.of(Palette.IRON, Palette.LINEN, Palette.BLUE, Palette.GREY));
        pen.paint(Material.PAINTED_METAL, paint)
                .worn(0.12f)
                .dirty(0.3f)
                .at(0, 1.3f, 0)
                .lathe(14, 0, 0, 0.58f, 0, 0.58f, 1.1f, 0, 1.32f);
        for (int leg = 0; leg < 4; leg++) {
            Pen steel = pen.paint(Material.RUSTED_METAL).turnY(leg * ShapeCurves.QUARTER);
            steel.rod(0.45f, 0.6f, 0.45f, 0.4f, 1.3f, 0.4f, 0.03f);
            steel.fine(own -> own.rod(0.45f, 0.3f, 0.45f, -0.4f, 1.3f, 0.4f, 0.015f));
        }
    }

    private static void aerial(Pen pen) {
        float height = pen.range(3, 4.6f);
        Pen mast = Ironwork.iron(pen).spun().askew(0.04f);
        mast.rod(0, 0, 0, 0, height, 0, 0.02f);
        mast.rod(-0.6f, height - 0.2f, 0, 0.7f, height - 0.2f, 0, 0.013f);
        for (float x = -0.55f; x < 0.7f; x += 0.24f) {
            mast.rod(x, height - 0.2f, -0.36f + 0.16f * x, x, height - 0.2f, 0.36f - 0.16f * x, 0.009f);
        }
    }

    private void stairHead(Pen pen) {
        BuildingStyle style = BuildingStyle.of(building.variant());
        pen.paint(Material.PLASTER, style.wash())
                .worn(0.2f)
                .dirty((x, y, z) -> y * 0.18f)
                .block(2.5f, 2.5f, 2.5f, 0.04f);
        style.trimmed(pen).near(own -> own.at(0, 2.5f, 0).block(2.75f, 0.1f, 2.75f, 0.02f));
        style.painted(pen).turnY(pen.count(0, 3) * ShapeCurves.QUARTER).panel(-0.4f, 0, 0.4f, 2.05f, 1.28f);
    }

    /** The stump of a storey that was never built. */
    private void unfinishedColumn(Pen pen) {
        float top = building.height() % Neighbours.STOREY + pen.range(0.3f, 0.9f);
        pen.paint(Material.CONCRETE).dirty(0.3f).block(0.3f, top, 0.3f, 0.02f);
        for (int bar = 0; bar < 4; bar++) {
            float bend = pen.range(-0.05f, 0.25f);
            pen.paint(Material.RUSTED_METAL)
                    .turnY(bar * ShapeCurves.QUARTER)
                    .tube(3, 0.012f, along -> point(0.09f + bend * along * along, top + 0.85f * along, 0.09f));
        }
    }

    private static void shelter(Pen pen) {
        for (int post = 0; post < 4; post++) {
            pen.paint(Material.PLANKS).turnY(post * ShapeCurves.QUARTER).rod(1.4f, 0, 1.4f, 1.4f, 2.6f, 1.4f, 0.04f);
        }
        Textiles.awning(pen.at(0, 2.6f, -1.4f), 1.45f, 2.8f, 0.1f, pen.pick(Palette.DYES), pen.chance(0.4f));
    }
}
