package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes OpenGL objects and owns them: closing it frees them all, so nothing else has a {@code close}. Things with a
 * shorter life are made in a {@link #scope}.
 */
public final class Gpu implements AutoCloseable {
    private static final String FULL_SCREEN = "common/fullscreen.vert.glsl";

    private final GlContextState device;
    private final List<String> defines;
    private final @Nullable Gpu parent;
    private final List<Gpu> scopes = new ArrayList<>();
    private final Deque<Runnable> releases = new ArrayDeque<>();
    private final VertexArray noVertices;

    /** The programs that this scope keeps for its own scopes, or null if it keeps none. */
    private @Nullable Map<List<ShaderSource>, Program> keptPrograms;

    /** Takes charge of the context that is current on this thread. */
    public Gpu() {
        this(new GlContextState(), List.of(), null);
    }

    private Gpu(GlContextState device, List<String> defines, @Nullable Gpu parent) {
        this.device = device;
        this.defines = defines;
        this.parent = parent;
        this.noVertices = parent == null ? vertexArray() : parent.noVertices;
    }

    /** A part that can be closed by itself. Its programs also get these defines, such as {@code "QUALITY 2"}. */
    public Gpu scope(String... moreDefines) {
        Gpu scope = new Gpu(device, with(moreDefines), this);
        scopes.add(scope);
        return scope;
    }

    /** A scope that owns the programs of its own scopes, and hands out the same one when it is asked for again. */
    public Gpu scopeKeepingPrograms(String... moreDefines) {
        Gpu scope = scope(moreDefines);
        scope.keptPrograms = new HashMap<>();
        return scope;
    }

    /** Compiles two files of the shader folder, named {@code *.vert.glsl} and {@code *.frag.glsl}. */
    public Program program(String vertex, String fragment, String... moreDefines) {
        List<String> all = with(moreDefines);
        ShaderSource pixels = ShaderSource.load(fragment, all);
        return link(
                device.llvmpipe && UniformRelay.isAskedFor(pixels)
                        ? UniformRelay.apply(vertex, pixels, all)
                        : List.of(ShaderSource.load(vertex, all), pixels));
    }

    /** A program for {@link #fillScreen}. Its fragment shader is given {@code in vec2 uv}. */
    public Program screenProgram(String fragment, String... moreDefines) {
        return program(FULL_SCREEN, fragment, moreDefines);
    }

    public Texture texture(TexelFormat format, int width, int height) {
        return own(new Texture(GL_TEXTURE_2D, format, width, height, 1));
    }

    public Texture textureArray(TexelFormat format, int width, int height, int layers) {
        return own(new Texture(GL_TEXTURE_2D_ARRAY, format, width, height, layers));
    }

    /** A square for a {@link MipChain}. Between levels it blends, or takes the nearest, which is cheaper. */
    public Texture mippedTexture(int size, boolean blendLevels) {
        return own(new Texture(GL_TEXTURE_2D, TexelFormat.RGBA8, size, size, 1, mipFilter(blendLevels)));
    }

    public Texture mippedArray(int size, int layers, boolean blendLevels) {
        return own(new Texture(GL_TEXTURE_2D_ARRAY, TexelFormat.RGBA8, size, size, layers, mipFilter(blendLevels)));
    }

    private static int mipFilter(boolean blendLevels) {
        return blendLevels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    }

    public Texture volume(TexelFormat format, int width, int height, int depth) {
        return own(new Texture(GL_TEXTURE_3D, format, width, height, depth));
    }

    public Framebuffer framebuffer(Texture... textures) {
        return framebuffer(0, textures);
    }

    /** A framebuffer on one layer of texture arrays. */
    public Framebuffer framebuffer(int layer, Texture... textures) {
        Framebuffer framebuffer = new Framebuffer(layer, textures);
        onClose(() -> glDeleteFramebuffers(framebuffer.id));
        return framebuffer;
    }

    public GpuBuffer buffer() {
        return buffer(GpuBuffer.NO_BLOCK);
    }

    private GpuBuffer buffer(int binding) {
        GpuBuffer buffer = new GpuBuffer(binding);
        onClose(() -> glDeleteBuffers(buffer.id()));
        return buffer;
    }

    /** The buffer behind the uniform block of this name, in every program. */
    public GpuBuffer uniformBlock(String name) {
        GpuBuffer buffer = buffer(device.blockBinding(name));
        device.blockBuffers.put(name, buffer);
        onClose(() -> device.blockBuffers.remove(name, buffer));
        return buffer;
    }

    public VertexArray vertexArray() {
        VertexArray array = new VertexArray(device);
        onClose(() -> glDeleteVertexArrays(array.id));
        return array;
    }

    /** The name of a new query object. */
    public int query() {
        int query = glGenQueries();
        onClose(() -> glDeleteQueries(query));
        return query;
    }

    /** Gives a texture to every program that has a sampler of this name. */
    public Texture share(String sampler, Texture texture) {
        Texture before = device.textures.put(sampler, texture);
        if (before != null && before.format != texture.format) {
            throw new IllegalArgumentException("Two unlike textures are shared as " + sampler);
        }
        return texture;
    }

    /** Runs the program in use on every pixel of the bound framebuffer, at the far plane. */
    public void fillScreen() {
        noVertices.draw(GL_TRIANGLES, 0, 3, 1);
    }

    /**
     * Says that the CPU has work to do before the next draws. llvmpipe's threads start on what they have only when told
     * to, and would stand idle meanwhile. A GPU's driver knows best itself.
     */
    public void startDrawing() {
        if (device.llvmpipe) {
            glFlush();
        }
    }

    /** Runs drawing code with its draws left out, and all but a pixel of its clears and copies. */
    public void dryRun(Runnable drawing) {
        device.dry = true;
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 1, 1);
        try {
            drawing.run();
        } finally {
            glDisable(GL_SCISSOR_TEST);
            device.dry = false;
        }
    }

    public GlCounters counters() {
        return device.counters;
    }

    /** Every variant of every shader that this context has compiled. */
    public List<ShaderSource> sources() {
        return List.copyOf(device.sources);
    }

    @Override
    public void close() {
        List.copyOf(scopes).forEach(Gpu::close);
        while (!releases.isEmpty()) {
            releases.pop().run();
            device.counters.liveObjects--;
        }
        if (parent != null) {
            parent.scopes.remove(this);
        }
    }

    private Program link(List<ShaderSource> stages) {
        for (Gpu scope = this; scope != null; scope = scope.parent) {
            Gpu keeper = scope;
            if (keeper.keptPrograms != null) {
                return keeper.keptPrograms.computeIfAbsent(stages, same -> keeper.compile(stages));
            }
        }
        return compile(stages);
    }

    private Program compile(List<ShaderSource> stages) {
        Program program = new Program(device, stages);
        device.sources.addAll(stages);
        device.counters.compiles++;
        onClose(() -> glDeleteProgram(program.id));
        return program;
    }

    private List<String> with(String... moreDefines) {
        return Stream.concat(defines.stream(), Stream.of(moreDefines)).toList();
    }

    private Texture own(Texture texture) {
        onClose(() -> {
            device.textures.values().removeIf(texture::equals);
            glDeleteTextures(texture.id);
        });
        return texture;
    }

    private void onClose(Runnable release) {
        releases.push(release);
        device.counters.liveObjects++;
    }
}
