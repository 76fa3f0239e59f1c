package sirocco.core.level;

import sirocco.core.math.Vec;

/** The question of what a point of the level is called, and what kind of space it lies in. */
public final class Place {
    public final Vec point = new Vec();

    /** The call-out, such as "Fountain Square"; empty where the level names nothing. */
    public String name = "";

    public Space space = Space.OPEN;

    /** The room, street or square that holds the point, or the whole level. */
    public Bounds bounds = new Bounds(0, 0, 0, 0, 0, 0);
}
