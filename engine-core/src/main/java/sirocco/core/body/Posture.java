package sirocco.core.body;

import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** All that a body's shapes depend on. It is mutable, so that it can be reused. */
public final class Posture {
    /** The point on the ground between the feet. */
    public final Vec position = new Vec();

    public int yaw;
    public int pitch;

    /** Fractions, as in {@link Body}. */
    public int crouch;

    public int lean;
    public int slide;

    /** Becomes the player's present posture. */
    public Posture read(PlayerRow player) {
        Row<Body> body = player.body;
        body.read(Body.X, position);
        yaw = body.get(Body.YAW);
        pitch = body.get(Body.PITCH);
        crouch = body.get(Body.CROUCH);
        lean = body.get(Body.LEAN);
        slide = body.get(Body.SLIDE);
        return this;
    }
}
