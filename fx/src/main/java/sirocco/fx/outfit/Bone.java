package sirocco.fx.outfit;

import java.util.List;
import sirocco.fx.hand.BodySide;

/** The bones of the soldier's mesh, each with the millimetres of its joint at rest. A limb hangs straight down from it. */
public enum Bone {
    HIPS(0, 910),
    /** Hung from the neck. */
    CHEST(0, 1490),
    HEAD(0, 1655),
    RIGHT_UPPER_ARM(190, 1440),
    RIGHT_FOREARM(190, 1145),
    RIGHT_HAND(190, 885),
    RIGHT_THIGH(100, 910),
    RIGHT_SHIN(100, 480),
    RIGHT_FOOT(100, 60),
    LEFT_UPPER_ARM(-190, 1440),
    LEFT_FOREARM(-190, 1145),
    LEFT_HAND(-190, 885),
    LEFT_THIGH(-100, 910),
    LEFT_SHIN(-100, 480),
    LEFT_FOOT(-100, 60);

    public static final List<Bone> ALL = List.of(values());

    /** The height of the ankle over the sole. */
    public static final float ANKLE_HEIGHT = 90;

    public final float x;
    public final float y;

    Bone(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** For a bone of the trunk or the right side: the same bone on the given side. */
    public Bone on(BodySide side) {
        return side == BodySide.LEFT && x > 0
                ? ALL.get(ordinal() + LEFT_UPPER_ARM.ordinal() - RIGHT_UPPER_ARM.ordinal())
                : this;
    }
}
