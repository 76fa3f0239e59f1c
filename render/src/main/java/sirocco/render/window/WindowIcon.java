package sirocco.render.window;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;

/** The game's icon: three streaks of wind across a low sun. */
final class WindowIcon {
    private static final int[] SIZES = {16, 32, 64};
    private static final Vector3fc NIGHT = new Vector3f(0.07f, 0.09f, 0.11f);
    private static final Vector3fc SUN = new Vector3f(0.96f, 0.69f, 0.25f);

    /** Each streak's height on the icon and where it ends, from -1 to 1. */
    private static final float[][] STREAKS = {{-0.06f, 0.05f}, {0.2f, 0.35f}, {0.46f, 1}};

    private WindowIcon() {}

    static void set(long window) {
        GLFWImage.Buffer images = GLFWImage.create(SIZES.length);
        List<ByteBuffer> pixels =
                Arrays.stream(SIZES).mapToObj(WindowIcon::paint).toList();
        for (int i = 0; i < SIZES.length; i++) {
            images.get(i).set(SIZES[i], SIZES[i], pixels.get(i));
        }
        try {
            GLFW.glfwSetWindowIcon(window, images);
        } finally {
            Reference.reachabilityFence(pixels);
        }
    }

    /** RGBA bytes, row by row from the top. */
    static ByteBuffer paint(int size) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(size * size * 4);
        Vector3f colour = new Vector3f();
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            float x = (i % size + 0.5f) / size * 2 - 1;
            float y = (row + 0.5f) / size * 2 - 1;
            NIGHT.lerp(SUN, coverage(sun(x, y), size), colour).mul(255);
            pixels.put((byte) colour.x).put((byte) colour.y).put((byte) colour.z);
            pixels.put((byte) (255 * coverage(tile(x, y), size)));
        }
        return pixels.flip();
    }

    private static float sun(float x, float y) {
        float distance = (float) Math.hypot(x, y) - 0.7f;
        for (float[] streak : STREAKS) {
            distance = Math.max(distance, 0.065f - (float) Math.hypot(Math.max(0, x - streak[1]), y - streak[0]));
        }
        return distance;
    }

    private static float tile(float x, float y) {
        return (float) Math.hypot(Math.max(0, Math.abs(x) - 0.7f), Math.max(0, Math.abs(y) - 0.7f)) - 0.3f;
    }

    private static float coverage(float distance, int size) {
        return Math.max(0, Math.min(1, 0.5f - distance * size / 2));
    }
}
