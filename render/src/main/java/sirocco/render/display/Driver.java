package sirocco.render.display;

import static org.lwjgl.opengl.GL41C.*;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import sirocco.core.config.Preset;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Facts about the driver behind the current context. A {@link Display} must be open on the calling thread. */
public final class Driver {
    private static final int CALIBRATION_SIZE = 32;
    private static final Pattern SOFTWARE = pattern("llvmpipe|softpipe|swiftshader|software|basic render|gdi generic");
    private static final Pattern OLD_INTEGRATED =
            pattern("\\bU?HD Graphics|iris\\S* (pro|plus|graphics)|mali|adreno|v3d");
    private static final Pattern FASTEST = pattern("RTX [3-9]0[7-9]0|RX [6-9][7-9]\\d0|apple m\\d+ (max|ultra)");
    private static final Pattern FAST =
            pattern("\\bRTX\\b|GTX 1[06][6-8]0|\\bRX |\\barc\\S* [ab]\\d{3}|apple m\\d+ pro");

    private Driver() {}

    /** The renderer and its OpenGL version, in the driver's words. */
    public static String name() {
        return glGetString(GL_RENDERER) + ", OpenGL " + glGetString(GL_VERSION);
    }

    public static boolean isSoftware() {
        return SOFTWARE.matcher(name()).find();
    }

    /** The preset for a first launch. */
    public static Preset suggestedPreset() {
        return presetFor(name());
    }

    /** Goes by the name, which costs no time. Dynamic resolution makes up for a guess that is too high. */
    static Preset presetFor(String renderer) {
        if (SOFTWARE.matcher(renderer).find()
                || OLD_INTEGRATED.matcher(renderer).find()) {
            return Preset.LOW;
        }
        if (FASTEST.matcher(renderer).find()) {
            return Preset.ULTRA;
        }
        return FAST.matcher(renderer).find() ? Preset.HIGH : Preset.MEDIUM;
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

    private static Pattern pattern(String names) {
        return Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    }
}
