package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL41C;

/**
 * Linked shaders. Samplers and uniform blocks that were {@linkplain Gpu#share shared} under their name are bound by
 * {@link #use}, so an include brings its inputs with it. Setting a uniform that the compiler dropped does nothing.
 */
public final class Program {
    /** What OpenGL 4.1 promises to one stage. */
    static final int MAX_SAMPLERS = 16;

    final int id = glCreateProgram();
    private final GlContextState device;
    private final Map<String, Integer> locations = new HashMap<>();
    private final List<String> samplers = new ArrayList<>();
    private final List<String> blocks = new ArrayList<>();
    private final float[] matrix = new float[16];

    Program(GlContextState device, List<ShaderSource> stages) {
        this.device = device;
        int[] shaders = stages.stream().mapToInt(Program::compile).toArray();
        Arrays.stream(shaders).forEach(shader -> glAttachShader(id, shader));
        glLinkProgram(id);
        Arrays.stream(shaders).forEach(GL41C::glDeleteShader);
        String name = stages.get(stages.size() - 1).path();
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(name + " does not link:\n" + glGetProgramInfoLog(id));
        }
        findUniforms();
        if (samplers.size() > MAX_SAMPLERS) {
            throw new IllegalStateException(name + " has more samplers than every driver allows: " + samplers);
        }
        for (int block = 0; block < glGetProgrami(id, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
            blocks.add(glGetActiveUniformBlockName(id, block));
            glUniformBlockBinding(id, block, device.blockBinding(blocks.get(block)));
        }
    }

    private static int compile(ShaderSource source) {
        int shader = glCreateShader(source.path().endsWith(".vert.glsl") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(source.path() + " does not compile. Its files, from 0, are "
                    + source.files() + ":\n" + glGetShaderInfoLog(shader));
        }
        return shader;
    }

    private void findUniforms() {
        IntBuffer size = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        for (int uniform = 0; uniform < glGetProgrami(id, GL_ACTIVE_UNIFORMS); uniform++) {
            String name = glGetActiveUniform(id, uniform, size, type).replace("[0]", "");
            int location = glGetUniformLocation(id, name);
            locations.put(name, location);
            if (isSampler(type.get(0))) {
                glProgramUniform1i(id, location, samplers.size());
                samplers.add(name);
            }
        }
    }

    private static boolean isSampler(int type) {
        return switch (type) {
            case GL_SAMPLER_2D, GL_SAMPLER_3D, GL_SAMPLER_2D_ARRAY -> true;
            case GL_UNSIGNED_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_3D -> true;
            default -> false;
        };
    }

    /** Makes this the program of the draws that follow. Each of its blocks needs a buffer, even one that it never reads. */
    public Program use() {
        for (int block = 0; block < blocks.size(); block++) {
            if (!device.blockBuffers.containsKey(blocks.get(block))) {
                throw new IllegalStateException("A program is used before " + blocks.get(block) + " has a buffer");
            }
        }
        glUseProgram(id);
        for (int unit = 0; unit < samplers.size(); unit++) {
            Texture shared = device.textures.get(samplers.get(unit));
            if (shared != null) {
                shared.bind(unit);
            }
        }
        return this;
    }

    /** Binds a texture to a sampler, until the next program is used. */
    public Program set(String sampler, Texture texture) {
        int unit = samplers.indexOf(sampler);
        if (unit >= 0) {
            texture.bind(unit);
        }
        return this;
    }

    public Program set(String uniform, int value) {
        glProgramUniform1i(id, location(uniform), value);
        return this;
    }

    public Program set(String uniform, float value) {
        glProgramUniform1f(id, location(uniform), value);
        return this;
    }

    public Program set(String uniform, float x, float y) {
        glProgramUniform2f(id, location(uniform), x, y);
        return this;
    }

    public Program set(String uniform, Vector3fc value) {
        glProgramUniform3f(id, location(uniform), value.x(), value.y(), value.z());
        return this;
    }

    public Program set(String uniform, float x, float y, float z, float w) {
        glProgramUniform4f(id, location(uniform), x, y, z, w);
        return this;
    }

    public Program set(String uniform, Matrix4fc value) {
        glProgramUniformMatrix4fv(id, location(uniform), false, value.get(matrix));
        return this;
    }

    private int location(String uniform) {
        return locations.getOrDefault(uniform, -1);
    }
}
