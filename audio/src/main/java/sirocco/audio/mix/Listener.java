package sirocco.audio.mix;

import org.joml.Quaternionf;
import org.joml.Vector3f;
import sirocco.core.window.Volumes;

/** Who is listening, from where, and in what state. The mixer reads it once a frame. */
public final class Listener {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();

    public Volumes volumes = Volumes.DEFAULT;

    /** Seconds of the match in a second of real time: zero in a pause. */
    public float speed = 1;

    /** The factor on all of the match's sounds, which is less behind the menus and in a fast replay. */
    public float presence = 1;

    /** How dull and faint the world is, from 0 to 1, as after a blast. */
    public float deafness;
}
