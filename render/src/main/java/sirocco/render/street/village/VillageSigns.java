package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.gloom;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** Lettered boards and plates, and the lamps of the lanes. The pen stands on a wall. */
final class VillageSigns {
    static final List<String> SHOPS = List.of(
            "ALIMENTARI",
            "ENOTECA",
            "FORNO",
            "SALUMERIA",
            "VINO E OLIO",
            "FORMAGGI",
            "BOTTEGA",
            "OSTERIA",
            "DROGHERIA");

    /** What the sign over a house says, by the name that players call it. */
    private static final Map<String, String> TRADES = Map.ofEntries(
            Map.entry("Inn", "LOCANDA"),
            Map.entry("Bakery", "PANIFICIO"),
            Map.entry("Dairy", "LATTERIA"),
            Map.entry("Forge", "FABBRO"),
            Map.entry("Schoolhouse", "SCUOLA"),
            Map.entry("Town Hall", "MUNICIPIO"),
            Map.entry("Wine Shop", "ENOTECA"),
            Map.entry("Oil Mill", "FRANTOIO"),
            Map.entry("Butcher's", "MACELLERIA"),
            Map.entry("Cobbler's", "CALZOLAIO"),
            Map.entry("Post Office", "POSTE"),
            Map.entry("Cafe", "CAFFE"),
            Map.entry("Pharmacy", "FARMACIA"),
            Map.entry("Weaver's", "TESSITURA"),
            Map.entry("Grocer's", "ALIMENTARI"),
            Map.entry("Cooperage", "BOTTAIO"),
            Map.entry("Old Mill", "MULINO"),
            Map.entry("Notary's", "NOTAIO"),
            Map.entry("Trattoria", "TRATTORIA"),
            Map.entry("Cheese Shop", "FORMAGGI"),
            Map.entry("Joiner's", "FALEGNAME"),
            Map.entry("Cellar", "CANTINA"));

    private static final List<Vector3fc> GROUNDS =
            List.of(Palette.GREEN, VillagePaints.WINE, Palette.BROWN, Palette.INDIGO);
    private static final Vector3fc GILT = new Vector3f(0.7f, 0.55f, 0.26f);
    private static final float BOARD_HEIGHT = 0.36f;

    private VillageSigns() {}

    static Optional<String> tradeOf(String house) {
        return Optional.ofNullable(TRADES.get(house));
    }

    static void board(Pen pen, String text, float width) {
        Pen wood =
                pen.paint(Material.PAINTED_WOOD, pen.pick(GROUNDS)).worn(0.06f).dirty(0.3f);
        wood.block(-width / 2, 0, 0, width / 2, BOARD_HEIGHT, 0.04f, 0.008f);
        Pen gilt = pen.clean().paint(Material.PLAIN, GILT);
        gilt.near(own -> Lettering.latin(own.at(0, 0.09f, 0.046f), text, width - 0.25f, BOARD_HEIGHT - 0.18f));
        gilt.darker(0.6f).fine(own -> Glazing.frame(own, width + 0.02f, BOARD_HEIGHT + 0.01f, 0.018f));
    }

    /** A marble plate with the name of the place. Letters that the sign writer lacks are left out. */
    static void streetName(Pen pen, String name) {
        String text = name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9 ]", "").strip();
        if (!text.isEmpty()) {
            float half = Math.min(0.55f, 0.1f + 0.036f * text.length());
            dressed(pen, VillagePaints.LIMEWASH).dirty(0.2f).block(-half, 0, 0, half, 0.26f, 0.025f, 0.008f);
            Lettering.latin(gloom(pen).at(0, 0.08f, 0.03f), text, 2 * half - 0.12f, 0.1f);
        }
    }

    /** A glazed tile with the house's number. */
    static void number(Pen pen) {
        pen.clean().paint(Material.PLAIN, Palette.LIME).box(-0.075f, 0, 0, 0.075f, 0.15f, 0.012f);
        Lettering.latin(
                pen.clean().paint(Material.PLAIN, Palette.BLUE).at(0, 0.04f, 0.015f),
                Integer.toString(pen.count(1, 39)),
                0.11f,
                0.07f);
    }

    /** A square lantern that stands on a scrolled bracket. */
    static void lantern(Pen pen) {
        float reach = 0.5f;
        Pen iron = iron(pen);
        iron.box(-0.012f, -0.012f, 0, 0.012f, 0.012f, reach + 0.05f);
        iron.fine(own -> {
            own.box(-0.025f, -0.42f, 0, 0.025f, 0.1f, 0.012f);
            own.tube(8, 0.009f, along -> point(0, -0.38f * cos(along * QUARTER), reach * (1 - cos(along * QUARTER))));
            own.tube(
                    14,
                    0.007f,
                    along -> point(
                            0,
                            -0.1f + (0.09f - 0.07f * along) * cos(along * 9),
                            0.11f + (0.09f - 0.07f * along) * sin(along * 9)));
        });
        lampHead(pen.at(0, 0, reach));
        pen.at(0, -0.1f, reach + 0.3f).light(Palette.TUNGSTEN, 5, 8, false);
    }

    /** Four panes under a cap, 55 cm high, standing on the pen. */
    static void lampHead(Pen pen) {
        Pen iron = iron(pen);
        TiledRoof.frustum(pen.clean().paint(Material.LAMP, Palette.TUNGSTEN), 0.06f, 0.04f, 0.125f, 0.34f);
        TiledRoof.frustum(iron, 0, 0.34f, 0.15f, 0.345f);
        TiledRoof.frustum(iron, 0.15f, 0.345f, 0, 0.5f);
        iron.near(own -> own.block(0.13f, 0.045f, 0.13f, 0));
        iron.fine(own -> {
            for (int rib = 0; rib < 4; rib++) {
                own.turnY(rib * QUARTER).rod(0.06f, 0.04f, 0.06f, 0.127f, 0.34f, 0.127f, 0.008f);
            }
            own.lathe(6, 0.02f, 0.46f, 0.03f, 0.52f, 0, 0.57f);
        });
    }

    /** Hour lines on a limed square, which stands on the pen. */
    static void sundial(Pen pen) {
        dressed(pen, VillagePaints.LIMEWASH).dirty(0.3f).box(-0.45f, 0, 0, 0.45f, 0.9f, 0.015f);
        Pen ink = pen.clean().paint(Material.PLASTER, Palette.TERRACOTTA).at(0, 0.72f, 0.02f);
        for (int hour = 0; hour <= 8; hour++) {
            float across = cos(hour * PI / 8);
            float down = -sin(hour * PI / 8);
            Lettering.stroke(ink, 0.1f * across, 0.1f * down, 0.39f * across, 0.62f * down, 0.018f);
        }
        iron(ink).rod(0, 0, 0, 0, -0.25f, 0.28f, 0.008f);
    }
}
