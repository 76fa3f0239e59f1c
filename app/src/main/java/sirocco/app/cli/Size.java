package sirocco.app.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A picture's size in pixels. */
public record Size(int width, int height) {
    private static final int SMALLEST = 64;
    private static final int LARGEST = 8192;
    private static final Pattern FORM = Pattern.compile("([0-9]{1,5})[xX×]([0-9]{1,5})");

    static Size parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (form.matches()) {
            Size size = new Size(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
            if (Math.min(size.width, size.height) >= SMALLEST && Math.max(size.width, size.height) <= LARGEST) {
                return size;
            }
        }
        throw FlagConverters.refusal(text, "a size such as 1280x720, each side from " + SMALLEST + " to " + LARGEST);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
