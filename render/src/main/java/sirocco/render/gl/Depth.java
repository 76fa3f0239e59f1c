package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

/** What a fragment does with the depth buffer. */
public enum Depth {
    IGNORE,
    /** It is hidden by what is nearer. */
    TEST,
    TEST_AND_WRITE,
    /** It is drawn only over what is nearer. */
    BEHIND;

    public void apply() {
        if (this == IGNORE) {
            glDisable(GL_DEPTH_TEST);
        } else {
            glEnable(GL_DEPTH_TEST);
            glDepthFunc(this == BEHIND ? GL_GREATER : GL_LEQUAL);
        }
        glDepthMask(this == TEST_AND_WRITE);
    }
}
