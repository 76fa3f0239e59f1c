package sirocco.render.display;

import static org.lwjgl.opengl.GL41C.*;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Facts about the driver behind the current context. A {@link Display} must be open on the calling thread. */
public final class Driver {
    private static final int CALIBRATION_SIZE = 32;
    private static final Pattern SOFTWARE = Pattern.compile(
            "llvmpipe|softpipe|swiftshader|software|basic render|gdi generic", Pattern.CASE_INSENSITIVE);

    private Driver() {}

    /** The renderer and its OpenGL version, in the driver's words. */
    public static String name() {
        return glGetString(GL_RENDERER) + ", OpenGL " + glGetString(GL_VERSION);
    }

    public static boolean isSoftware() {
        return SOFTWARE.matcher(name()).find();
    }

    /** The name and the hash of a small fixed draw. Two machines with the same fingerprint draw the same pixels. */
    public static String fingerprint() {
        try (Gpu gpu = new Gpu()) {
            Texture picture = gpu.texture(TexelFormat.RGBA32F, CALIBRATION_SIZE, CALIBRATION_SIZE);
            Texture ramp = gpu.texture(TexelFormat.RGBA8, 2, 1).upload(new byte[] {3, 50, 120, -1, -9, 7, 31, 0});
            gpu.framebuffer(picture).bind();
            Blend.REPLACE.apply();
            gpu.screenProgram("common/calibration.frag.glsl").use().set("ramp", ramp);
            gpu.fillScreen();
            return name() + ", " + HexFormat.of().toHexDigits(Arrays.hashCode(picture.readFloats()));
        }
    }
}
