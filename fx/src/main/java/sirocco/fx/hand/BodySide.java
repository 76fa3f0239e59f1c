package sirocco.fx.hand;

import java.util.List;

/** Which hand, arm or leg. Everything is made for the right, and mirrored in X for the left. */
public enum BodySide {
    LEFT(-1),
    RIGHT(1);

    public static final List<BodySide> BOTH = List.of(LEFT, RIGHT);

    public final float sign;

    BodySide(float sign) {
        this.sign = sign;
    }
}
