package sirocco.tools.sound;

import sirocco.core.image.Image;

/** The few characters that a plot's axes need, three dots wide and five high. */
final class Digits {
    static final int HEIGHT = 10;

    private static final int DOT = 2;
    private static final int ADVANCE = 4 * DOT;
    private static final String CHARACTERS = "0123456789.ks";

    /** An octal digit for each row, from the top. */
    private static final int[] ROWS = {
        075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717, 000002, 045655, 003636
    };

    private Digits() {}

    static void write(Image image, String text, int left, int top, int colour) {
        for (int i = 0; i < text.length(); i++) {
            int rows = ROWS[CHARACTERS.indexOf(text.charAt(i))];
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < 3 * DOT; x++) {
                    if (((rows >> (14 - 3 * (y / DOT) - x / DOT)) & 1) == 1) {
                        image.set(left + i * ADVANCE + x, top + y, colour);
                    }
                }
            }
        }
    }
}
