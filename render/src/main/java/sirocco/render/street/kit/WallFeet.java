package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import org.joml.Vector3f;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Litter;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Neighbours;

/** What gathers where the ground meets a wall, a kerb or a prop, in one square: weeds, grit, sweepings and masonry. */
record WallFeet(Neighbours town, Box tile, SpatialField ground) {
    /** Metres along a foot from one chance to the next. */
    private static final float STRIDE = 0.16f;

    /** Nothing has grown round a thing that is shorter than this, in metres. */
    private static final float SHORTEST = 0.9f;

    void strew(Pen map, Box solid) {
        Vector3f size = solid.size();
        Pen middle = map.at(solid.middle().setComponent(1, 0));
        for (int side = 0; side < 4; side++) {
            float length = side % 2 == 0 ? size.x : size.z;
            Pen foot = middle.turnY(side * QUARTER).at(0, 0, (size.x + size.z - length) / 2);
            Vector3f start = foot.world(-length / 2, 0, 0.05f);
            Vector3f step = foot.world(STRIDE - length / 2, 0, 0.05f).sub(start);
            for (int i = 1; i * STRIDE < length && length > SHORTEST; i++) {
                if (tile.covers(start.x + i * step.x, start.z + i * step.z)) {
                    gather(map, foot.at(i * STRIDE - length / 2, 0, 0), solid);
                }
            }
        }
    }

    /** The foot's pen looks away from the solid. */
    private void gather(Pen map, Pen foot, Box solid) {
        Vector3f near = foot.world(map.range(-0.08f, 0.08f), 0, 0.05f);
        float growth = ramp(0.05f, 0.35f, Noise.at(near.x * 0.6f, 0.5f, near.z * 0.6f, 31));
        float decay = ramp(-0.1f, 0.35f, Noise.at(near.x * 0.45f, 0.5f, near.z * 0.45f, 32));
        boolean weed = map.chance(0.03f + 0.6f * growth);
        if (!weed && !map.chance(0.1f + 0.7f * decay)) {
            return;
        }
        Vector3f spot = weed ? near : foot.world(0, 0, 0.05f + 0.35f * map.range(0, 1) * map.range(0, 1));
        float street = town.terrain().at(spot);
        spot.y = street + 0.5f;
        float floor = town.floorAt(spot);
        if (solid.minY() > floor + 0.05f
                || solid.maxY() < floor + 0.1f
                || town.isBuilt(spot)
                || town.terrain().isWet(spot)
                || !town.isOverStreet(spot)) {
            return;
        }
        Pen at = map.at(spot.x, floor > street ? floor : ground.at(spot.x, 0, spot.z), spot.z)
                .spun();
        if (weed) {
            Plants.weed(at.scale(0.6f + 0.5f * growth));
        } else {
            Litter.debris(at);
        }
    }
}
