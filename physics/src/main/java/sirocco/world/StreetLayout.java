package sirocco.world;

import java.util.List;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** Lays out the market town: 120 m square, with three lanes that run from one team's end to the other's. */
public final class StreetLayout {
    /** Centimetres from the middle of the map to its edge. */
    private static final int EDGE = 6000;

    /** The ground runs on past the edge, for bullets that leave through a gate. */
    private static final int HORIZON = 9000;

    private static final int FENCE = 200;

    private StreetLayout() {}

    /** The same level every time, on every computer. */
    public static Level generate() {
        Draft draft = new Draft();
        Half south = new Half(draft, false);
        Half north = new Half(draft, true);
        districts(south);
        districts(north);
        south.name("Market Square", Space.OPEN, new Lot(-1600, 1600, -1200, 1200).between(-Half.BEDROCK, Half.SKY));
        south.objective("B", 0, 0, 550);
        landmarks(south);
        new Fronts(draft).fit();
        ground(south);
        Cuboid map = new Lot(-EDGE, EDGE, -EDGE, EDGE).between(-Half.BEDROCK, Half.SKY);
        fence(south, map);
        return draft.finish(south.origin().bounds(map));
    }

    private static void districts(Half half) {
        Masonry masonry = new Masonry(half);
        new MainStreet(half, masonry).build();
        new Square(half, masonry).build();
        new YardLane(half, masonry).build();
        new GardenLane(half, masonry).build();
        new Spawns(half).build();
    }

    /** They rise out of houses that nobody enters, so they tell players which way they face and favour no team. */
    private static void landmarks(Half map) {
        map.at(-1150, -5640, 180)
                .place(Piece.MINARET, 440, 2500, 440)
                .solid(Cuboid.standing(440, 1900, 440), Surface.STONE);
        map.at(4000, 760, -4050, 180).place(Piece.DOME, 760, 620, 760).column(330, 0, 380, Surface.PLASTER);
        map.at(-1150, 740, 5550, 20).place(Piece.WATER_TOWER, 380, 1000, 380).column(190, 600, 940, Surface.METAL);
    }

    private static void ground(Half map) {
        Cuboid all = new Lot(-HORIZON, HORIZON, -HORIZON, HORIZON).between(-Half.BEDROCK, 0);
        map.place(Piece.EARTH, all, 0);
        all.without(map.draft().paved).forEach(part -> map.origin().solid(part, Surface.DIRT));
    }

    /** Invisible walls and a lid, behind the outermost houses. */
    private static void fence(Half map, Cuboid inside) {
        inside.inset(-FENCE)
                .between(inside.minY(), inside.maxY() + FENCE)
                .without(List.of(inside))
                .forEach(part -> map.origin().brush(part, Surface.STONE, Brush.BODIES));
    }
}
