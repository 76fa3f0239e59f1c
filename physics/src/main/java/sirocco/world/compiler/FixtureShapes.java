package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;

/** The solids of the fixtures that are not props, in centimetres. Each stands on a site, with its front outside. */
final class FixtureShapes {
    /** From a wall lamp's point on its wall, the box that holds its glass. */
    static final Cuboid WALL_LAMP = new Cuboid(-15, -15, 10, 15, 25, 58);

    /** The same from a ceiling lamp's point on its ceiling. */
    static final Cuboid CEILING_LAMP = new Cuboid(-28, -85, -28, 28, -4, 28);

    private static final int GLASS = 2;
    private static final int LEAF = 6;
    private static final int BOARD = 4;

    private FixtureShapes() {}

    /** A pane, a door, shutters or planks. */
    static Fixture sheet(Fixture.Kind kind, Site site, int width, int height, int look) {
        int thickness = kind == Fixture.Kind.PANE ? GLASS : kind == Fixture.Kind.DOOR ? LEAF : BOARD;
        Cuboid box = Cuboid.standing(width, height, thickness);
        List<Fixture.Part> parts = new ArrayList<>();
        if (kind == Fixture.Kind.PANE) {
            parts.add(glass(site, box));
        } else {
            parts.add(new Fixture.Part(site.shape(box, Surface.WOOD, Brush.SOLID), FixturePhase.WHOLE.bit()));
        }
        if (kind == Fixture.Kind.DOOR) {
            addOpenLeaves(site, box, parts);
        }
        return new Fixture(kind, site.piece(kind.name(), width, height, thickness, look), 0, 0, parts);
    }

    static Fixture wallLamp(Site site, int look) {
        return lamp(site.piece(Fixture.WALL_LAMP, 0, 0, 0, look), site, WALL_LAMP);
    }

    static Fixture ceilingLamp(Site site, int look) {
        return lamp(site.piece(Fixture.CEILING_LAMP, 0, 0, 0, look), site, CEILING_LAMP);
    }

    static Fixture lamp(Placement piece, Site site, Cuboid glass) {
        return new Fixture(Fixture.Kind.LAMP, piece, 0, 0, List.of(glass(site, glass)));
    }

    private static Fixture.Part glass(Site site, Cuboid box) {
        return new Fixture.Part(site.shape(box, Surface.GLASS, Brush.BULLETS), FixturePhase.WHOLE.bit());
    }

    /** They stand square to the wall, and bodies pass through them, so that a door can never pin or catch anyone. */
    private static void addOpenLeaves(Site site, Cuboid shut, List<Fixture.Part> parts) {
        int reach = shut.width() / 2;
        for (int west : new int[] {shut.minX(), shut.maxX() - LEAF}) {
            for (FixturePhase phase : List.of(FixturePhase.OPEN_OUTWARD, FixturePhase.OPEN_INWARD)) {
                int back = phase == FixturePhase.OPEN_OUTWARD ? 0 : -reach;
                Cuboid leaf = new Cuboid(west, 0, back, west + LEAF, shut.maxY(), back + reach);
                parts.add(new Fixture.Part(site.shape(leaf, Surface.WOOD, Brush.BULLETS | Brush.SIGHT), phase.bit()));
            }
        }
    }
}
