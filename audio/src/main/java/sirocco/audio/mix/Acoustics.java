package sirocco.audio.mix;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Bounds;
import sirocco.core.level.Place;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** What the level does to sound: the walls in its way, and the space around the listener. */
public final class Acoustics {
    /** In metres a second. */
    public static final float SPEED_OF_SOUND = 343;

    /** How far to the side, or up, a path is tried around an obstacle. A car is passed, and a house is not. */
    private static final float DETOUR_METRES = 1.4f;

    /** The occlusion of a sound that can bend around what is in its way. */
    private static final float AROUND_A_CORNER = 0.45f;

    /** How many awnings and shrubs a path is followed through. */
    private static final int MOST_SCREENS = 3;

    private static final int PAST_A_FACE = Fixed.centimetres(1);

    private static final int HIGHEST_ROOF = Fixed.of(14);

    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Place place = new Place();
    private final Vec start = new Vec();
    private final Vec end = new Vec();
    private final Vector3f sideways = new Vector3f();
    private final Vector3f corner = new Vector3f();

    public Acoustics(EventBus bus) {
        this.bus = bus;
    }

    /** Looks up the space at the listener's position, for {@link #space} and the reverb. */
    public void locate(Vector3fc listener) {
        Units.fixed(listener, place.point);
        bus.ask(Topics.WORLD_PLACE, place);
    }

    public Space space() {
        return place.space;
    }

    /** How much of the sky and the town the listener's space lets in, from 0 to 1. */
    public float openness() {
        return switch (place.space) {
            case OPEN -> 1;
            case STREET -> 0.9f;
            case ALLEY -> 0.7f;
            case PASSAGE -> 0.45f;
            case ROOM -> 0.2f;
        };
    }

    /** What is over a point, or null under the open sky. */
    public @Nullable Surface overhead(Vector3fc point) {
        Units.fixed(point, start);
        end.set(start.x, start.y + HIGHEST_ROOF, start.z);
        return bus.ask(Topics.PHYSICS_RAY, ray.between(start, end)).hit ? ray.surface : null;
    }

    Bounds bounds() {
        return place.bounds;
    }

    /** From 0, for a clear line, to 1, for a wall with no way round nearby. */
    float occlusion(Vector3fc listener, Vector3fc source) {
        if (clear(listener, source)) {
            return 0;
        }
        return bendsNear(source, listener) || bendsNear(listener, source) ? AROUND_A_CORNER : 1;
    }

    /** Whether nothing but cloth and leaves lies between two points. */
    public boolean clear(Vector3fc from, Vector3fc to) {
        Units.fixed(from, start);
        Units.fixed(to, end);
        for (int screens = 0; screens < MOST_SCREENS; screens++) {
            if (ray.between(start, end).range <= PAST_A_FACE || !bus.ask(Topics.PHYSICS_RAY, ray).hit) {
                return true;
            }
            if (ray.surface != Surface.FABRIC && ray.surface != Surface.FOLIAGE) {
                return false;
            }
            if (ray.exitDistance + PAST_A_FACE >= ray.range) {
                return true;
            }
            start.addScaled(ray.direction, ray.exitDistance + PAST_A_FACE);
        }
        return false;
    }

    private boolean bendsNear(Vector3fc near, Vector3fc far) {
        sideways.set(far.z() - near.z(), 0, near.x() - far.x());
        sideways.mul(DETOUR_METRES / Math.max(sideways.length(), Float.MIN_NORMAL));
        return passes(near, corner.set(near).add(0, DETOUR_METRES, 0), far)
                || passes(near, corner.set(near).add(sideways), far)
                || passes(near, corner.set(near).sub(sideways), far);
    }

    private boolean passes(Vector3fc from, Vector3fc by, Vector3fc to) {
        return clear(from, by) && clear(by, to);
    }
}
