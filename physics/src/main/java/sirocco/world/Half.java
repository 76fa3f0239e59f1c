package sirocco.world;

import sirocco.core.level.Area;
import sirocco.core.level.Objective;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * One team's half of the town. Every district is written once, as it lies in the south, and built a second time turned
 * half round. So both teams have the same routes and cover, and only heights, names and looks differ.
 */
record Half(Draft draft, boolean northern) {
    /** Centimetres that pavements and ground floors stand above the road. */
    static final int KERB = 14;

    /** Centimetres of ground under the map. */
    static final int BEDROCK = 200;

    /** Centimetres to the top of the map. */
    static final int SKY = 3000;

    /** Picks what differs between the halves. */
    <T> T either(T south, T north) {
        return northern ? north : south;
    }

    /** A site whose front looks along a compass bearing in degrees. */
    Site at(int x, int y, int z, int bearing) {
        int sign = northern ? -1 : 1;
        return new Site(draft, sign * x, y, sign * z, Angle.wrap(Angle.degrees(bearing) + (northern ? Angle.HALF : 0)));
    }

    Site at(int x, int z, int bearing) {
        return at(x, 0, z, bearing);
    }

    /** A site on a pavement or a ground floor. */
    Site onKerb(int x, int z, int bearing) {
        return at(x, KERB, z, bearing);
    }

    /** The site whose own coordinates are those of this half. */
    Site origin() {
        return at(0, 0, Bearing.SOUTH.degrees());
    }

    void place(Piece piece, Cuboid box, int variant) {
        at(box.middleX(), box.minY(), box.middleZ(), Bearing.SOUTH.degrees())
                .place(piece, box.width(), box.height(), box.depth(), variant);
    }

    /** A piece that is one solid box. */
    void build(Piece piece, Cuboid box, Surface surface) {
        place(piece, box, draft.placements.size());
        origin().solid(box, surface);
    }

    void pave(Piece piece, Lot lot, Surface surface) {
        build(piece, lot.between(-BEDROCK, 0), surface);
        Lot onMap = northern ? new Lot(-lot.east(), -lot.west(), -lot.south(), -lot.north()) : lot;
        draft.paved.add(onMap.between(-BEDROCK, 0));
    }

    void name(String south, String north, Space space, Lot lot) {
        name(either(south, north), space, lot.between(-BEDROCK, SKY));
    }

    void name(String name, Space space, Cuboid box) {
        draft.areas.add(new Area(name, space, origin().bounds(box)));
    }

    void objective(String name, int x, int z, int radius) {
        Vec middle = origin().point(x, 0, z);
        draft.objectives.add(new Objective(name, middle.x, middle.y, middle.z, Fixed.centimetres(radius)));
    }
}
