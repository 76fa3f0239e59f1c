package sirocco.core.body;

import sirocco.core.math.Fixed;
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
    public int prone;

    /** As {@link Body#BOOTS_HEIGHT}. */
    public int bootsHeight;

    /** Steps taken, less any whole pairs: the left foot lands at 0 and the right at 1. */
    public int stride;

    /** The velocity at which the legs carry the body. It is zero in the air, a slide or a dash. */
    public int paceX;

    public int paceZ;
    public boolean sprinting;

    /** Becomes the player's present posture. */
    public Posture read(PlayerRow player) {
        Row<Body> body = player.body;
        body.read(Body.X, position);
        yaw = body.get(Body.YAW);
        pitch = body.get(Body.PITCH);
        crouch = body.get(Body.CROUCH);
        lean = body.get(Body.LEAN);
        slide = body.get(Body.SLIDE);
        prone = body.get(Body.PRONE);
        bootsHeight = body.get(Body.BOOTS_HEIGHT);
        stride = (int) (body.getLong(Body.STRIDE) % Fixed.of(2));
        boolean stepping = body.is(Body.GROUNDED) && !body.is(Body.SLIDE_TICKS) && !body.is(Body.DASH_TICKS);
        paceX = stepping ? body.get(Body.VELOCITY_X) : 0;
        paceZ = stepping ? body.get(Body.VELOCITY_Z) : 0;
        sprinting = body.is(Body.SPRINTING);
        return this;
    }
}
