package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Skin;

/**
 * What is seen of one wall of a ship's house from close by. The pen is on the wall, at the middle of its foot.
 *
 * @param overhang metres by which the deck above stands out
 */
record CabinDeck(Pen wall, float span, float overhang) {
    private static final float HEIGHT = DeckGear.DECK;

    /** Knees and stanchions under the deck above, a waterway, and pipes. */
    void framing() {
        float half = span / 2;
        wall.darker(0.25f).batten(-half, 0, half, 0.22f, 0.02f);
        wall.darker(0.8f).rod(-half, HEIGHT - 0.22f, 0.08f, half, HEIGHT - 0.22f, 0.08f, 0.04f);
        for (float x : Skin.lines(0.06f - half, half - 0.06f, 1.8f, Stream.empty())) {
            Pen frame = wall.at(x, 0, 0);
            frame.batten(-0.04f, 0, 0.04f, HEIGHT, 0.07f);
            frame.leaf(point(0, HEIGHT - 0.5f, 0), point(0, HEIGHT, overhang), point(0, HEIGHT, 0));
        }
        float riser = wall.range(-0.4f, 0.4f) * span;
        HarbourPaints.steel(wall, wall.pick(List.of(HarbourPaints.RED, HarbourPaints.SLATE)))
                .rod(riser, 0, 0.09f, riser, HEIGHT, 0.09f, 0.04f);
        HarbourLamps.flood(wall.at(wall.range(-0.3f, 0.3f) * span, HEIGHT - 0.16f, 0.25f), 0.3f);
    }

    /** Each bay has a door, a locker, a louvre or a pair of portholes. */
    void cabins() {
        int bays = Math.max(1, Math.round(span / 1.8f));
        int door = wall.count(0, bays - 1);
        for (int bay = 0; bay < bays; bay++) {
            Pen middle = wall.at(span * ((bay + 0.5f) / bays - 0.5f), 0, 0);
            float roll = wall.range(0, 1);
            if (bay == door) {
                DeckGear.door(middle.at(-0.25f, 0, 0));
                Quayside.lifebuoy(middle.at(0.52f, 1.4f, 0).scale(0.85f));
            } else if (roll < 0.22f) {
                Steelwork.louvre(HarbourPaints.steel(middle, HarbourPaints.ZINC).at(-0.2f, 1.2f, 0), 0.7f, 0.7f);
                HarbourPaints.steel(middle, HarbourPaints.RED).block(0.3f, 0.6f, 0, 0.68f, 1.2f, 0.2f, 0.02f);
            } else {
                BOTH.forEach(side -> porthole(middle.at(side * 0.4f, 1.55f, 0)));
            }
        }
    }

    /** With the rust that runs from it. */
    static void porthole(Pen plating) {
        Pen glass = plating.chance(0.3f)
                ? plating.clean().paint(Material.LAMP, Palette.TUNGSTEN).darker(0.09f)
                : plating.clean().paint(Material.GLASS);
        Steelwork.disc(glass, 0.2f, 0.05f);
        Steelwork.ring(plating.darker(0.55f).at(0, 0, 0.02f), 0.22f, 0.038f);
        Steelwork.rustRun(plating.at(0, -0.24f, 0.012f), 0.12f, plating.range(0.3f, 1));
    }
}
