package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.util.stream.IntStream;
import sirocco.core.io.UserError;

/** Textures to draw into. A fragment shader's outputs go to the colour textures in the order that they were given. */
public final class Framebuffer {
    final int id = glGenFramebuffers();
    private final int width;
    private final int height;

    Framebuffer(int layer, Texture... textures) {
        width = textures[0].width();
        height = textures[0].height();
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        int colours = 0;
        for (Texture texture : textures) {
            int slot = texture.format.isDepth() ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + colours++;
            if (texture.kind == GL_TEXTURE_2D) {
                glFramebufferTexture2D(GL_FRAMEBUFFER, slot, GL_TEXTURE_2D, texture.id, 0);
            } else {
                glFramebufferTextureLayer(GL_FRAMEBUFFER, slot, texture.id, 0, layer);
            }
        }
        if (colours == 0) {
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        } else {
            glDrawBuffers(IntStream.range(GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT0 + colours)
                    .toArray());
        }
        int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            throw new UserError("The graphics driver cannot draw into a " + width + "x" + height + " picture (status 0x"
                    + Integer.toHexString(status) + "). Choose a smaller size or a lower preset.");
        }
    }

    /** Sends the draws that follow here, over the whole area. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        glViewport(0, 0, width, height);
    }

    /** Binds, and sets every colour to one value and the depth to the farthest. Depth writes are left on. */
    public void clear(float red, float green, float blue, float alpha) {
        bind();
        glDepthMask(true);
        glClearColor(red, green, blue, alpha);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    public void copyDepthTo(Framebuffer other) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, id);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.id);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }

    /** Copies the first colour texture to the corner of another's, which is no smaller. */
    public void copyColourTo(Framebuffer other) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, id);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.id);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    /** Sends the draws that follow to a window of this size. */
    public static void bindWindow(int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, width, height);
    }
}
