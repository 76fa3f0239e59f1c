package sirocco.core.scene;

import org.joml.Vector3f;

/** A billowing ball of smoke, dust or fire, drawn as a volume so that it is as thick from inside as from outside. */
public final class Cloud {
    public final Vector3f centre = new Vector3f();

    /** The ball that is always filled. Billows stand out beyond it. */
    public float radius;

    /** The share of light lost in each metre. */
    public float density;

    /** Linear albedo. */
    public final Vector3f colour = new Vector3f();

    /** From 0, cold, to 1, white hot. */
    public float heat;

    /** From 0, whole, to 1, torn to nothing. */
    public float decay;

    /** From 0, round billows, to 1, fingers that a blast drives outward. */
    public float thrust;

    /** How far the billows have rolled, in their own widths. */
    public float churn;

    public int seed;
}
