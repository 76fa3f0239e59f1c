package sirocco.ui.settings;

import java.util.Locale;
import java.util.regex.Pattern;
import sirocco.core.config.Preset;

/** The preset for a first launch, from the name of the OpenGL renderer. Dynamic resolution covers a wrong guess. */
final class PresetGuess {
    private static final Pattern SLOW =
            Pattern.compile("llvmpipe|softpipe|swiftshader|software|basic render|svga|virgl|\\bu?hd graphics");
    private static final Pattern FAST = Pattern.compile(
            "\\brtx\\b|gtx 1[06][6-8]|\\brx ?\\d{3,4}|arc(\\(tm\\))? [ab]\\d|apple m\\d+ (pro|max|ultra)");

    private PresetGuess() {}

    static Preset of(String renderer) {
        String name = renderer.toLowerCase(Locale.ROOT);
        if (SLOW.matcher(name).find()) {
            return Preset.LOW;
        }
        return FAST.matcher(name).find() ? Preset.HIGH : Preset.MEDIUM;
    }
}
