package sirocco.render.window;

/** A rectangle of the desktop, in the window system's units. */
record ScreenArea(int x, int y, int width, int height) {
    /** How much of this lies on the other. */
    long overlap(ScreenArea other) {
        int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
        int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
        return (long) Math.max(0, across) * Math.max(0, down);
    }

    ScreenArea inset(int left, int top, int right, int bottom) {
        return new ScreenArea(x + left, y + top, width - left - right, height - top - bottom);
    }

    /** A rectangle in the middle of this one. One that is too large keeps its top left corner inside. */
    ScreenArea centred(int innerWidth, int innerHeight) {
        return new ScreenArea(
                x + Math.max(0, width - innerWidth) / 2,
                y + Math.max(0, height - innerHeight) / 2,
                innerWidth,
                innerHeight);
    }
}
