package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What all the scopes of one context have in common. */
final class GlContextState {
    final GlCounters counters = new GlCounters();
    final Map<String, Texture> textures = new HashMap<>();
    final Map<String, GpuBuffer> blockBuffers = new HashMap<>();
    final Set<ShaderSource> sources = new LinkedHashSet<>();

    /** Whether the driver is Mesa's software renderer. */
    final boolean llvmpipe = String.valueOf(glGetString(GL_RENDERER)).startsWith("llvmpipe");

    /** Whether draws are left out. */
    boolean dry;

    private final List<String> blocks = new ArrayList<>();

    GlContextState() {
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glDisable(GL_DITHER);
    }

    /** The binding point that every program uses for the uniform block of a name. */
    int blockBinding(String name) {
        if (!blocks.contains(name)) {
            blocks.add(name);
        }
        return blocks.indexOf(name);
    }
}
