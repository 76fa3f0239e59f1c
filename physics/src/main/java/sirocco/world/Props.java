package sirocco.world;

import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;

/** The loose pieces of the kit, each with the brushes that make it cover. Sizes are centimetres. */
final class Props {
    private Props() {}

    /** {@code wares} picks the goods and the awning. */
    static void stall(Site site, int wares) {
        site.place(Piece.STALL, 280, 270, 200, wares)
                .solid(Cuboid.standing(240, 96, 110), Surface.WOOD)
                .brush(new Cuboid(-130, 232, -80, 130, 236, 90), Surface.FABRIC, Brush.SIGHT);
    }

    /** Its windows are gone, so the cabin stops bodies but not bullets. */
    static void car(Site site, int look) {
        site.place(Piece.CAR, 420, 136, 168, look)
                .solid(Cuboid.standing(416, 82, 164), Surface.METAL)
                .brush(new Cuboid(-120, 82, -70, 60, 130, 70), Surface.METAL, Brush.BODIES)
                .solid(new Cuboid(-100, 130, -62, 36, 134, 62), Surface.METAL);
    }

    static void truck(Site site, int look) {
        site.place(Piece.TRUCK, 540, 260, 210, look)
                .solid(Cuboid.standing(536, 130, 200), Surface.METAL)
                .solid(new Cuboid(-268, 130, -100, 70, 254, 100), Surface.FABRIC)
                .solid(new Cuboid(84, 130, -92, 190, 208, 92), Surface.METAL);
    }

    static void cart(Site site) {
        site.place(Piece.CART, 190, 100, 120).solid(Cuboid.standing(180, 96, 110), Surface.WOOD);
    }

    static void sandbags(Site site, int length) {
        box(site, Piece.SANDBAGS, length, 104, 56, Surface.SAND);
    }

    static void barrier(Site site) {
        site.place(Piece.BARRIER, 240, 100, 62).solid(Cuboid.standing(240, 100, 30), Surface.CONCRETE);
    }

    static void barrel(Site site) {
        site.place(Piece.BARREL, 60, 90, 60).column(29, 0, 90, Surface.METAL);
    }

    static void crate(Site site, int size) {
        box(site, Piece.CRATE, size, size, size, Surface.WOOD);
    }

    static void skip(Site site) {
        box(site, Piece.SKIP, 180, 124, 106, Surface.METAL);
    }

    static void tyres(Site site) {
        site.place(Piece.TYRES, 70, 80, 70).column(34, 0, 80, Surface.RUBBER);
    }

    static void sacks(Site site) {
        box(site, Piece.SACKS, 110, 66, 80, Surface.FABRIC);
    }

    static void jars(Site site) {
        site.place(Piece.JARS, 110, 84, 60).solid(Cuboid.standing(90, 66, 44), Surface.TILE);
    }

    /** A heap that is low enough to walk over. */
    static void rubble(Site site, int width, int depth) {
        int height = 36;
        int slope = 90;
        site.place(Piece.RUBBLE, width, height, depth)
                .solid(
                        Cuboid.standing(width, height, depth),
                        Surface.BRICK,
                        new Site.Cut(width / 2, 0, 0, height, slope, 0),
                        new Site.Cut(-width / 2, 0, 0, -height, slope, 0),
                        new Site.Cut(0, 0, depth / 2, 0, slope, height),
                        new Site.Cut(0, 0, -depth / 2, 0, slope, -height));
    }

    /** Above the reach of bodies, it leans toward its front. */
    static void palm(Site site, int height) {
        site.place(Piece.PALM, 60, height, 60).column(24, 0, height / 2, Surface.WOOD);
    }

    static void tree(Site site) {
        site.place(Piece.TREE, 50, 520, 50).column(20, 0, 260, Surface.WOOD);
    }

    /** It reaches from a floor to the ceiling above. */
    static void pillar(Site site) {
        int height = Piece.STOREY_CENTIMETRES - House.SLAB - site.y() % Piece.STOREY_CENTIMETRES;
        box(site, Piece.PILLAR, 44, height, 44, Surface.PLASTER);
    }

    static void planter(Site site) {
        box(site, Piece.PLANTER, 150, 56, 70, Surface.STONE);
    }

    /** Its lamp reaches out to its front. */
    static void pole(Site site) {
        site.place(Piece.POLE, 24, 760, 24).column(11, 0, 760, Surface.WOOD);
    }

    static void fountain(Site site, int look) {
        site.place(Piece.FOUNTAIN, 440, 260, 440, look)
                .column(220, 0, 62, Surface.STONE)
                .column(42, 62, 240, Surface.STONE);
    }

    /** With a chair at each side. */
    static void table(Site site) {
        site.place(Piece.TABLE, 170, 90, 80)
                .brush(Cuboid.standing(76, 70, 76), Surface.WOOD, Brush.BODIES)
                .column(38, 70, 74, Surface.WOOD);
    }

    static void shelves(Site site) {
        box(site, Piece.SHELVES, 180, 210, 40, Surface.WOOD);
    }

    static void counter(Site site) {
        box(site, Piece.COUNTER, 240, 100, 70, Surface.WOOD);
    }

    static void divan(Site site) {
        box(site, Piece.DIVAN, 220, 40, 80, Surface.FABRIC);
    }

    static void rug(Site site, int width, int depth) {
        site.place(Piece.RUG, width, 2, depth);
    }

    /** Something that hangs across a span, from the site's height. */
    static void overhead(Site site, Piece piece, int span, int depth) {
        site.place(piece, span, 0, depth);
    }

    private static void box(Site site, Piece piece, int width, int height, int depth, Surface surface) {
        site.place(piece, width, height, depth).solid(Cuboid.standing(width, height, depth), surface);
    }
}
