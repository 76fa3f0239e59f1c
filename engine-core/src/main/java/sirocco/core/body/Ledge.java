package sirocco.core.body;

import sirocco.core.bus.EventBus;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.vocabulary.Topics;

/** Finds the ledge or window sill that a mantle would end on. Players and the bots' map ask the same question. */
public final class Ledge {
    /** How far ahead of the body a wall may be. */
    public static final int REACH = Fixed.centimetres(45);

    /** How far past the wall's face the body's front is carried. */
    private static final int PURCHASE = Fixed.centimetres(30);

    /** The spacing of the heights tried. An opening must be this much taller than a crouched player. */
    private static final int RUNG = Fixed.centimetres(6);

    /** The wall may be turned this far from square on. */
    private static final int SQUARE_ON = Angle.cos(Angle.degrees(50));

    /** Where the feet end, once {@link #find} has said yes. */
    public final Vec top = new Vec();

    private final EventBus bus;
    private final Sweep sweep = new Sweep();
    private final Vec ahead = new Vec();

    public Ledge(EventBus bus) {
        this.bus = bus;
        sweep.radius = BodyCapsule.RADIUS;
        sweep.height = BodyCapsule.CROUCHED_HEIGHT;
    }

    /** Whether a wall lies along the yaw with room to crouch on top of it, at most {@code rise} above the feet. */
    public boolean find(Vec feet, int yaw, int rise) {
        ahead.look(yaw, 0);
        sweep.from.set(feet);
        sweep.motion.set(ahead).scale(REACH);
        if (!cast().hit() || -Fixed.narrow(sweep.normal.dot(ahead)) < SQUARE_ON) {
            return false;
        }
        ahead.scale(Fixed.mul(REACH, sweep.fraction) + PURCHASE);
        sweep.motion.set(0, rise + RUNG, 0);
        int ceiling = cast().end.y;
        for (int y = feet.y + RUNG; y < ceiling + RUNG; y += RUNG) {
            sweep.from.y = Math.min(y, ceiling);
            sweep.motion.set(ahead);
            if (!cast().hit()) {
                return settle() && top.y > feet.y && top.y <= feet.y + rise + RUNG / 2;
            }
        }
        return false;
    }

    private boolean settle() {
        sweep.from.set(sweep.end);
        sweep.motion.set(0, -2 * RUNG, 0);
        top.set(cast().end);
        return sweep.hit() && sweep.normal.y >= BodyCapsule.WALKABLE_NORMAL;
    }

    private Sweep cast() {
        return bus.ask(Topics.PHYSICS_SWEEP, sweep);
    }
}
