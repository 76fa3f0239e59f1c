package sirocco.fx.hand;

import java.util.List;

/** Which hand, arm or leg. Everything is made for the right, and mirrored in X for the left. */
public enum Side {
    LEFT(-1),
    RIGHT(1);

    public static final List<Side> BOTH = List.of(LEFT, RIGHT);

    public final float sign;

    Side(float sign) {
        this.sign = sign;
    }
}
