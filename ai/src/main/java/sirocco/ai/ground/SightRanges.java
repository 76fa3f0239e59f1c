package sirocco.ai.ground;

import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.vocabulary.Topics;

/** How far a standing player can see from each patch, in sixteen directions: where it is worth looking. */
public final class SightRanges {
    public static final int DIRECTIONS = 16;
    public static final int SECTOR = Angle.TURN / DIRECTIONS;

    private static final int RANGE = Fixed.of(60);

    private final byte[] metres;

    /** The bus must answer rays in the level. */
    public SightRanges(Patches patches, EventBus bus) {
        metres = new byte[patches.size() * DIRECTIONS];
        Ray ray = new Ray();
        ray.mask = Brush.SIGHT;
        ray.range = RANGE;
        for (int i = 0; i < metres.length; i++) {
            patches.lattice.place(patches.centre(i / DIRECTIONS), ray.origin).y += BodyCapsule.EYE_HEIGHT;
            ray.direction.look(i % DIRECTIONS * SECTOR, 0);
            metres[i] = (byte) (bus.ask(Topics.PHYSICS_RAY, ray).distance / Fixed.ONE);
        }
    }

    /** A yaw within {@code arc} of the one given, drawn so that long views are much the likeliest. */
    public int pick(int patch, int yaw, int arc, Xoshiro random) {
        int chosen = yaw;
        int total = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int view = metres[patch * DIRECTIONS + direction];
            if (view > 0 && Math.abs(Angle.between(yaw, direction * SECTOR)) <= arc) {
                total += view * view;
                chosen = random.nextInt(1, total) <= view * view ? direction * SECTOR : chosen;
            }
        }
        return chosen;
    }
}
