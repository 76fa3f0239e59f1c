package sirocco.tools.page;

import sirocco.core.image.Image;
import sirocco.render.overlay.ImageText;

/** A white picture on which a chart is drawn from boxes and words, in the tools' colours. */
public final class ChartPaper {
    /** The height of its letters, and the gap round a chart, in pixels. */
    public static final int TEXT = 15;

    public static final int MARGIN = 16;

    public static final int INK = 0x16181d;
    public static final int TRACK = 0xeceef1;
    public static final int PRIMARY = 0x1f6feb;
    public static final int SECONDARY = 0x9aa3b0;
    private static final int PAPER = 0xffffff;

    private final Image image;
    private final ImageText text = new ImageText();

    public ChartPaper(int width, int height) {
        image = Image.filled(width, height, PAPER);
    }

    public Image image() {
        return image;
    }

    public void write(String words, int left, int middle) {
        text.write(image, words, left, middle, TEXT, INK, PAPER);
    }

    public void fill(int left, int top, int width, int height, int colour) {
        for (int pixel = 0; pixel < width * height; pixel++) {
            image.set(left + pixel % width, top + pixel / width, colour);
        }
    }
}
