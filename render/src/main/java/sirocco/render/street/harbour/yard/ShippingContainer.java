package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.RibbedSheet;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** One steel box. The pen stands on the middle of its floor, and its doors are at the end toward +X. */
public record ShippingContainer(
        float length, float height, float width, Vector3fc colour, String line, float age, int seed) {
    /** The standard sizes, by which a stack is divided. */
    private static final float LONGEST = 12.2f;

    private static final float TIER = 2.6f;
    private static final float ROW = 2.44f;

    /** Metres across a corner post, and up the bottom and top rails. */
    private static final float POST = 0.15f;

    private static final float SILL = 0.16f;
    private static final float HEADER = 0.1f;

    /** Metres that the walls lie within the frame, and that are left between two boxes. */
    private static final float INSET = 0.015f;

    private static final float GAP = 0.04f;

    /** From the outside of a wall to its inside, in a box that can be walked through. */
    private static final float WALL = 0.09f;

    private static final List<Vector3fc> LIVERIES = List.of(
            HarbourPaints.OXIDE,
            HarbourPaints.BLUE,
            HarbourPaints.ORANGE,
            HarbourPaints.GREEN,
            HarbourPaints.OXIDE,
            HarbourPaints.WHITE,
            HarbourPaints.TEAL,
            HarbourPaints.RED,
            HarbourPaints.ORANGE,
            HarbourPaints.ZINC,
            HarbourPaints.YELLOW,
            HarbourPaints.BLUE);

    /** What sun and salt bring every paint toward. */
    private static final Vector3fc FADED = new Vector3f(0.17f, 0.16f, 0.145f);

    /** Fills a box that stands on the pen with rows and tiers of them. */
    public static void stack(Pen pen, float length, float height, float depth) {
        int tiers = Math.max(1, Math.round(height / TIER));
        int rows = Math.max(1, Math.round(depth / ROW));
        int fewest = Math.max(1, (int) Math.ceil(length / LONGEST - 0.1f));
        for (int row = 0; row < rows; row++) {
            int boxes = length / fewest > 0.8f * LONGEST && pen.chance(0.4f) ? 2 * fewest : fewest;
            for (int i = 0; i < tiers * boxes; i++) {
                int tier = i / boxes;
                boolean turned = pen.chance(0.5f);
                boolean front = turned ? row == 0 : row == rows - 1;
                boolean back = turned ? row == rows - 1 : row == 0;
                ShippingContainer box = any(pen, length / boxes - GAP, height / tiers, depth / rows - GAP);
                pen.at(
                                length * ((i % boxes + 0.5f) / boxes - 0.5f) + pen.range(-0.015f, 0.015f),
                                height * tier / tiers,
                                depth * ((row + 0.5f) / rows - 0.5f) + pen.range(-0.015f, 0.015f))
                        .turnY(turned ? PI : 0)
                        .apart(own -> box.closed(own, front, back));
            }
        }
    }

    /** One bay of them as it is seen from afar, so many metres across. */
    public static void distant(Pen pen, float across) {
        int rows = Math.max(1, Math.round(across / 5));
        for (int row = 0; row < rows; row++) {
            for (int tier = pen.count(1, 3); tier >= 0; tier--) {
                pen.paint(Material.CLADDING, pen.pick(LIVERIES))
                        .darker(0.6f)
                        .worn(0.1f)
                        .dirty(0.5f)
                        .at(0, 2.6f * tier, across * ((row + 0.5f) / rows - 0.5f))
                        .block(12.2f, 2.55f, across / rows - 0.1f, 0);
            }
        }
    }

    public static ShippingContainer any(Pen pen, float length, float height, float width) {
        int livery = pen.count(0, LIVERIES.size() - 1);
        return new ShippingContainer(
                Math.max(1, length),
                Math.max(1, height),
                Math.max(1, width),
                Palette.blend(LIVERIES.get(livery), FADED, pen.range(0.08f, 0.36f)),
                pen.pick(HarbourSigns.LINES),
                pen.range(0.25f, 1),
                pen.seed());
    }

    /** With its doors folded back at both ends, and a lamp inside. */
    public void open(Pen pen) {
        Pen steel = aged(pen);
        frame(steel, false);
        for (int turn = 0; turn < 2; turn++) {
            Pen half = steel.turnY(turn * PI);
            side(half, true);
            half.at(length / 2, 0, width / 2).fine(this::foldedDoor);
            Pen inner =
                    half.at(length / 2 - POST, SILL, width / 2 - WALL - 0.02f).turnY(PI);
            new RibbedSheet(length - 2 * POST, height - SILL - HEADER)
                    .draw(inner, Palette.blend(colour, HarbourPaints.SLATE, 0.6f));
        }
        pen.paint(Material.PLANKS)
                .dirty(0.4f)
                .box(0.01f - length / 2, 0, 0.02f - width / 2, length / 2 - 0.01f, 0.145f, width / 2 - 0.02f);
        steel.box(
                0.02f - length / 2,
                height - 0.13f,
                0.02f - width / 2,
                length / 2 - 0.02f,
                height - 0.02f,
                width / 2 - 0.02f);
        HarbourLamps.tubes(pen.at(0, height - 0.13f, 0));
    }

    private void closed(Pen pen, boolean frontShows, boolean backShows) {
        Pen steel = aged(pen);
        frame(steel, pen.grade() == Grade.SKETCH);
        side(steel, frontShows);
        side(steel.turnY(PI), backShows);
        Pen end = steel.turnY(-QUARTER).at(POST - width / 2, SILL, length / 2 - INSET);
        new RibbedSheet(width - 2 * POST, height - SILL - HEADER).draw(end, colour);
        steel.turnY(QUARTER)
                .at(0, 0, length / 2 - (pen.grade() == Grade.SKETCH ? INSET : 0.06f))
                .apart(this::doors);
        Pen roof = steel.paint(Material.CLADDING, colour).worn(0.12f * age).dirty(0.4f);
        Steelwork.flat(roof, -length / 2, -width / 2 + 0.01f, length / 2, width / 2 - 0.01f, height - 0.015f);
    }

    /** Rust starts at the rails and the ends, and where it has been knocked. */
    private Pen aged(Pen pen) {
        return pen.paint(Material.PAINTED_METAL, colour)
                .worn((x, y, z) -> age
                        * (0.002f
                                + 0.09f * Math.max(ramp(0.45f, 0.05f, y), ramp(height - 0.4f, height, y))
                                + 0.025f * ramp(0.3f, 0.6f, Noise.at(x * 0.8f, y * 0.6f, z * 0.8f, seed))))
                .dirty((x, y, z) -> 0.15f
                        + 0.3f * ramp(0.9f, 0, y)
                        + age * clamp(0.25f + 0.7f * Noise.at(2 * (x + z), seed)) * y / height)
                .shaded((x, y, z) -> 0.93f + 0.2f * Noise.at(x * 0.5f, y * 0.4f, z * 0.5f, seed + 1));
    }

    private void frame(Pen pen, boolean flat) {
        Pen steel = pen.darker(0.55f).worn(0.04f + 0.16f * age);
        Steelwork.eachSide(steel, length, width, (side, span) -> {
            float half = span / 2;
            if (flat) {
                side.panel(-half, 0, POST - half, height, 0);
                side.panel(half - POST, 0, half, height, 0);
                side.darker(0.6f).panel(POST - half, 0, half - POST, SILL, 0);
                side.panel(POST - half, height - HEADER, half - POST, height, 0);
                return;
            }
            side.block(half - POST, 0, -POST, half, height - 0.004f, 0, 0.012f);
            side.box(POST - half, 0.015f, -0.12f, half - POST, SILL, -0.005f);
            side.box(POST - half, height - HEADER, -0.12f, half - POST, height - 0.012f, -0.005f);
            side.fine(own -> fittings(own, half));
        });
    }

    /** The castings that it is lifted by, and the pockets for a forklift. */
    private void fittings(Pen side, float half) {
        for (float y : new float[] {0, height - 0.125f}) {
            side.darker(0.8f).box(half - 0.175f, y, -0.17f, half + 0.008f, y + 0.122f, 0.008f);
            for (int end : BOTH) {
                float x = end * (half - 0.085f);
                HarbourPaints.hollow(side).panel(x - 0.035f, y + 0.035f, x + 0.035f, y + 0.09f, 0.011f);
            }
        }
        for (int end : half > 2 ? BOTH : List.<Integer>of()) {
            HarbourPaints.hollow(side).panel(end - 0.18f, 0.03f, end + 0.18f, 0.13f, 0);
        }
    }

    private void side(Pen steel, boolean shows) {
        float span = length - 2 * POST;
        float tall = height - SILL - HEADER;
        Pen wall = steel.at(-span / 2, SILL, width / 2 - INSET);
        if (!shows) {
            wall.darker(0.6f).panel(0, 0, span, tall, 0);
            return;
        }
        RibbedSheet sheet = new RibbedSheet(span, tall);
        sheet.draw(wall, colour);
        Pen ink = wall.paint(
                Material.PAINTED_METAL, Palette.blend(HarbourPaints.against(colour), colour, 0.1f + 0.35f * age));
        wall.darker(0.75f).worn(0.1f + 0.3f * age).fine(sheet::welds);
        wall.fine(own -> {
            for (int patch = own.count(-1, 2); patch > 0 && span > 2; patch--) {
                float x = own.range(0.1f, span - 1);
                float y = own.range(0.05f, 0.3f * tall - 0.45f);
                float wide = own.range(0.35f, 0.9f);
                sheet.mark(
                        own.paint(
                                        Material.PAINTED_METAL,
                                        Palette.blend(colour, HarbourPaints.OXIDE, own.range(0, 0.4f)))
                                .darker(0.75f)
                                .at(0, 0, -0.001f * patch),
                        flat -> flat.panel(x, y, x + wide, y + 0.45f, 0));
            }
        });
        if (span > 2.5f && Math.floorMod(seed, 5) > 0) {
            sheet.mark(
                    ink.grade() == Grade.FINE ? ink : ink.worn(0.02f),
                    own -> new ContainerMarks(own, span, tall).brand(line));
        }
        ink.fine(own -> sheet.mark(
                own, flat -> HarbourSigns.write(flat.at(span - 0.85f, tall - 0.25f, 0), number(), 1.3f, 0.1f)));
    }

    /** The pen is at the middle of the end's foot. */
    private void doors(Pen steel) {
        float half = width / 2 - POST;
        float top = height - HEADER;
        float lift = HarbourSigns.lift(steel);
        Steelwork.plate(steel, -half, SILL, half, top, 0);
        HarbourPaints.hollow(steel).panel(-0.015f, SILL, 0.015f, top, lift);
        HarbourPaints.hollow(steel).fine(gasket -> {
            for (int side : BOTH) {
                gasket.panel(side * (half - 0.02f) - 0.02f, SILL, side * (half - 0.02f) + 0.02f, top, lift);
            }
            gasket.panel(-half, top - 0.035f, half, top, lift);
        });
        Pen zinc = steel.paint(Material.PAINTED_METAL, HarbourPaints.ZINC);
        for (int leaf : BOTH) {
            for (float share : new float[] {0.22f, 0.68f}) {
                float x = leaf * share * half;
                if (steel.grade() == Grade.SKETCH) {
                    zinc.panel(x - 0.022f, SILL, x + 0.022f, top, lift);
                } else {
                    zinc.rod(x, 0.06f, 0.055f, x, height - 0.03f, 0.055f, 0.019f);
                    zinc.at(x, 0, 0).fine(own -> lock(own, share < 0.5f ? leaf : -leaf, share));
                }
            }
            steel.near(own -> leaf(own, leaf, half, top));
        }
        steel.fine(own -> {
            Pen ink = HarbourPaints.ink(own, HarbourPaints.against(colour)).at(half / 2, 0, 0.03f);
            HarbourSigns.write(ink.at(0, top - 0.26f, 0), number(), 0.85f * half, 0.09f);
            HarbourSigns.write(ink.at(-0.05f, top - 0.72f, 0), "MAX 30480", 0.4f * half, 0.05f);
            HarbourSigns.write(ink.at(-0.05f, top - 0.81f, 0), "TARE 2200", 0.4f * half, 0.05f);
            HarbourSigns.write(ink.at(-half, top - 0.32f, 0), line, 0.8f * half, 0.15f);
            HarbourPaints.ink(own, HarbourPaints.ZINC).panel(-0.6f * half, 0.66f, -0.32f * half, 0.85f, 0.03f);
            if (own.chance(0.35f)) {
                HarbourSigns.diamond(own.at(-0.45f * half, top - 0.75f, 0.028f), 0.24f);
            }
        });
    }

    /** A door that lies flat along the side. The pen is at its hinges. */
    private void foldedDoor(Pen steel) {
        float half = Math.min(width / 2 - POST, length / 3);
        float top = height - HEADER;
        Pen door = steel.at(-half - 0.04f, 0, 0.03f);
        door.darker(0.8f).block(0, SILL, -0.04f, half, top, 0, 0.008f);
        leaf(door, 1, half, top);
        Pen zinc = door.paint(Material.PAINTED_METAL, HarbourPaints.ZINC);
        for (float share : new float[] {0.22f, 0.68f}) {
            zinc.rod(share * half, 0.06f, 0.055f, share * half, height - 0.03f, 0.055f, 0.019f);
            lock(zinc.at(share * half, 0, 0), share < 0.5f ? 1 : -1, share);
        }
    }

    /** The raised panels of one door, and its hinges. */
    private static void leaf(Pen steel, int side, float half, float top) {
        int panels = 5;
        float pitch = (top - SILL) / panels;
        for (int i = 0; i < panels; i++) {
            float y = SILL + i * pitch;
            steel.block(side * 0.05f, y + 0.045f, -0.01f, side * (half - 0.06f), y + pitch - 0.045f, 0.026f, 0.016f);
            if (i > 0) {
                steel.darker(0.7f)
                        .fine(own -> own.box(
                                side * (half - 0.16f), y - 0.035f, 0, side * (half + 0.03f), y + 0.035f, 0.066f));
            }
        }
    }

    /** The guides, keepers and handle of one locking bar. */
    private void lock(Pen zinc, int toward, float share) {
        for (float y : new float[] {0.06f, 0.42f, height - 0.5f, height - 0.11f}) {
            zinc.box(-0.055f, y, 0.02f, 0.055f, y + 0.07f, 0.08f);
        }
        float handle = 0.9f + 0.3f * share;
        zinc.box(0, handle, 0.045f, toward * 0.4f, handle + 0.035f, 0.06f);
        zinc.box(toward * 0.28f, handle - 0.03f, 0.02f, toward * 0.33f, handle + 0.07f, 0.07f);
    }

    private String number() {
        return line.substring(0, 3) + "U " + (100_000 + Math.floorMod(seed, 900_000));
    }
}
