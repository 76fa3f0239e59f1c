package sirocco.app.film;

import sirocco.core.image.Image;

/** Pictures of one size in a grid that is about as many across as down, in reading order. */
public final class ContactSheet {
    private static final int GAP_PIXELS = 4;

    /** A wider sheet has its pictures shrunk by a whole factor. */
    private static final int WIDEST_PIXELS = 2_600;

    private final int columns;
    private final int shrink;
    private final int cellWidth;
    private final int cellHeight;
    private final Image sheet;
    private int added;

    public ContactSheet(int count, int width, int height) {
        columns = (int) Math.ceil(Math.sqrt(count));
        shrink = Math.min(Math.min(width, height), (columns * width + WIDEST_PIXELS - 1) / WIDEST_PIXELS);
        cellWidth = width / shrink + GAP_PIXELS;
        cellHeight = height / shrink + GAP_PIXELS;
        int rows = (count + columns - 1) / columns;
        sheet = Image.filled(columns * cellWidth - GAP_PIXELS, rows * cellHeight - GAP_PIXELS, 0);
    }

    public void add(Image picture) {
        int left = added % columns * cellWidth;
        int top = added / columns * cellHeight;
        for (int y = 0; y < cellHeight - GAP_PIXELS; y++) {
            for (int x = 0; x < cellWidth - GAP_PIXELS; x++) {
                sheet.set(
                        left + x,
                        top + y,
                        Image.rgb(mean(picture, x, y, 16), mean(picture, x, y, 8), mean(picture, x, y, 0)));
            }
        }
        added++;
    }

    public Image image() {
        return sheet;
    }

    private int mean(Image picture, int x, int y, int shift) {
        int sum = 0;
        for (int i = 0; i < shrink * shrink; i++) {
            sum += (picture.get(x * shrink + i % shrink, y * shrink + i / shrink) >> shift) & 0xff;
        }
        return sum / (shrink * shrink);
    }
}
