package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

/** How a fragment joins what is already in the target. Every blend but one leaves the target's alpha alone. */
public enum Blend {
    REPLACE(GL_ONE, GL_ZERO),
    /** Covers by the fragment's alpha. */
    ALPHA(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA),
    /** The same for a colour already multiplied by its alpha; with no alpha it adds. */
    PREMULTIPLIED(GL_ONE, GL_ONE_MINUS_SRC_ALPHA),
    ADD(GL_ONE, GL_ONE),
    /** Adds to the alpha too. */
    ACCUMULATE(GL_ONE, GL_ONE),
    MULTIPLY(GL_DST_COLOR, GL_ZERO);

    private final int source;
    private final int destination;

    Blend(int source, int destination) {
        this.source = source;
        this.destination = destination;
    }

    public void apply() {
        if (this == REPLACE) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
            blend(source, destination, this == ACCUMULATE ? GL_ONE : GL_ZERO);
        }
    }

    private static void blend(int source, int destination, int sourceAlpha) {
        glBlendFuncSeparate(source, destination, sourceAlpha, GL_ONE);
    }
}
