package sirocco.render.effects;

import static org.lwjgl.opengl.GL41C.GL_ONE;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_SRC1_ALPHA;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparate;

import sirocco.core.config.Preset;
import sirocco.render.gl.Blend;

/**
 * How an effect is laid over the lit scene. The target's alpha holds the luminance that TAA expects, and TAA forgets its
 * history where the two differ. Above the low preset, a shader's second output steers that.
 */
enum Layering {
    /** Adds to the alpha, since TAA would erase what is small and quick. */
    RESTLESS(GL_ONE),

    /** Covers the alpha as it covers the colour, so that TAA smooths the dither of a march. */
    STEADY(GL_ONE_MINUS_SRC_ALPHA);

    private final int keptAlpha;

    Layering(int keptAlpha) {
        this.keptAlpha = keptAlpha;
    }

    void apply(Preset preset) {
        Blend.PREMULTIPLIED.apply();
        if (preset.atLeast(Preset.MEDIUM)) {
            blendWithSecondOutput(keptAlpha);
        }
    }

    private static void blendWithSecondOutput(int keptAlpha) {
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_SRC1_ALPHA, keptAlpha);
    }
}
