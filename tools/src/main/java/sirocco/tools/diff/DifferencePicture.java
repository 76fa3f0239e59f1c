package sirocco.tools.diff;

import sirocco.core.image.Image;
import sirocco.render.image.Raster;

/**
 * The later picture dimmed, with every changed pixel in red, or in yellow where the change is large. Pictures of two sizes
 * are laid corner on corner, and what only one of them covers is blue.
 */
final class DifferencePicture {
    private static final int ONLY_ONE_COVERS = 0x3070ff;
    private static final int DIMMING = 4;
    private static final int YELLOW_PER_LEVEL = 4;

    /** A strip laid across a column would otherwise make a picture far larger than either. */
    private static final int LONGEST_ADDED_SIDE = 8192;

    private DifferencePicture() {}

    static Image of(Raster before, Raster after) {
        Image later = after.toImage();
        Image picture = Image.filled(span(before.width(), after.width()), span(before.height(), after.height()), 0);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (before.covers(x, y) && after.covers(x, y)) {
                    int change = Difference.levels(before.distance(x, y, after));
                    int grey = ((later.get(x, y) >> 8) & 0xff) / DIMMING;
                    picture.set(
                            x,
                            y,
                            change == 0 ? Image.rgb(grey, grey, grey) : Image.rgb(255, change * YELLOW_PER_LEVEL, 0));
                } else if (before.covers(x, y) || after.covers(x, y)) {
                    picture.set(x, y, ONLY_ONE_COVERS);
                }
            }
        }
        return picture;
    }

    private static int span(int one, int other) {
        return Math.max(Math.min(one, other), Math.min(Math.max(one, other), LONGEST_ADDED_SIDE));
    }
}
