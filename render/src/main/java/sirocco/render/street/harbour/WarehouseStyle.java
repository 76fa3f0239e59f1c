package sirocco.render.street.harbour;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/**
 * How one building is built and painted.
 *
 * @param dado the lowest metre or so of its walls
 * @param joinery its doors and gutters
 * @param number what is painted on it, to tell it from the next
 */
record WarehouseStyle(
        Build build, Paint wall, Paint dado, Vector3fc joinery, Vector3fc frames, String firm, int number) {
    enum Build {
        /** An old store, with piers, arched windows and a hoist. */
        BRICK,
        /** A concrete frame, with ribbons of windows in painted panels. */
        FRAMED,
        /** Corrugated sheets over a low wall. */
        CLAD
    }

    private static final List<Vector3fc> BRICKS = List.of(
            new Vector3f(1), new Vector3f(0.72f, 0.8f, 0.86f), new Vector3f(1, 0.84f, 0.78f), new Vector3f(0.8f, 1, 1));
    private static final List<Vector3fc> RENDERS = List.of(
            HarbourPaints.WHITE,
            HarbourPaints.IVORY,
            new Vector3f(0.4f, 0.47f, 0.47f),
            new Vector3f(0.48f, 0.5f, 0.52f));
    private static final List<Vector3fc> SHEETS = List.of(
            HarbourPaints.ZINC,
            HarbourPaints.MIST,
            new Vector3f(0.17f, 0.22f, 0.18f),
            HarbourPaints.IVORY,
            new Vector3f(0.27f, 0.1f, 0.07f),
            new Vector3f(0.13f, 0.19f, 0.26f));
    private static final Vector3fc BLUE_BRICK = new Vector3f(0.34f, 0.62f, 0.9f);

    /** Its walls look like what bullets meet in them, unless that is something that no warehouse is made of. */
    static WarehouseStyle of(Neighbours town, Plot building) {
        int variant = building.variant();
        Build build = switch (town.surfaceOf(building)) {
            case BRICK, STONE -> Build.BRICK;
            case CONCRETE -> Build.FRAMED;
            case METAL -> Build.CLAD;
            default -> HarbourPaints.numbered(List.of(Build.BRICK, Build.FRAMED, Build.BRICK, Build.CLAD), variant);
        };
        Vector3fc joinery = HarbourPaints.numbered(HarbourPaints.DOORS, variant + 101);
        Paint wall = switch (build) {
            case BRICK -> new Paint(Material.FIRED_BRICK, HarbourPaints.numbered(BRICKS, variant + 202));
            case FRAMED -> new Paint(Material.PLASTER, HarbourPaints.numbered(RENDERS, variant + 202));
            case CLAD -> new Paint(Material.CLADDING, HarbourPaints.numbered(SHEETS, variant + 202));
        };
        Paint dado = switch (build) {
            case BRICK -> new Paint(Material.FIRED_BRICK, BLUE_BRICK);
            case FRAMED -> new Paint(Material.PLASTER, Palette.blend(joinery, HarbourPaints.SLATE, 0.45f));
            case CLAD ->
                variant % 2 == 0 ? new Paint(Material.CONCRETE, HarbourPaints.COLD) : new Paint(Material.FIRED_BRICK);
        };
        return new WarehouseStyle(
                build,
                wall,
                dado,
                joinery,
                HarbourPaints.numbered(
                        List.of(HarbourPaints.WHITE, HarbourPaints.ZINC, HarbourPaints.MIST, HarbourPaints.IVORY),
                        variant + 303),
                HarbourSigns.FIRMS.get(Math.floorMod(5 * variant, HarbourSigns.FIRMS.size())),
                1 + Math.floorMod(variant, 48));
    }

    /** The style of the building that a roof or a room belongs to. */
    static WarehouseStyle around(Neighbours town, Plot part) {
        return of(
                town,
                town.plots().stream()
                        .filter(plot -> plot.isBuilding()
                                && plot.variant() == part.variant()
                                && plot.bounds()
                                        .covers(part.foot().x(), part.foot().z()))
                        .findFirst()
                        .orElse(part));
    }

    Pen painted(Pen pen) {
        return HarbourPaints.steel(pen.clean(), joinery);
    }
}
