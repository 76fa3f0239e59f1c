package sirocco.fx.gun;

import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import sirocco.fx.sculpt.SculptDetail;

/** Small engraved text on the left side of a gun, in a stroke alphabet drawn on a grid of three by three. */
record Engraving(GunBuilder bench) {
    /** Each letter's strokes, as runs of grid points that are numbered like a telephone's keys. */
    private static final Map<Character, String> STROKES = Map.ofEntries(
            Map.entry('0', "13971"),
            Map.entry('1', "28"),
            Map.entry('2', "136479"),
            Map.entry('3', "1397 46"),
            Map.entry('4', "146 39"),
            Map.entry('5', "314697"),
            Map.entry('6', "317964"),
            Map.entry('7', "138"),
            Map.entry('9', "641397"),
            Map.entry('A', "7139 46"),
            Map.entry('C', "3179"),
            Map.entry('G', "317965"),
            Map.entry('I', "28"),
            Map.entry('K', "17 349"),
            Map.entry('L', "179"),
            Map.entry('M', "71539"),
            Map.entry('N', "7193"),
            Map.entry('O', "13971"),
            Map.entry('P', "71364"),
            Map.entry('R', "713649"),
            Map.entry('S', "314697"),
            Map.entry('X', "19 37"),
            Map.entry('-', "46"),
            Map.entry(' ', ""));

    /** Writes on a face {@code x} to the left of the bore, from {@code ahead} toward the stock. */
    void write(float x, float ahead, float up, float height, String text) {
        if (!bench.shows(SculptDetail.FINE)) {
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            String strokes = Objects.requireNonNull(STROKES.get(text.charAt(i)), text);
            bench.at(-x - 0.08f, up, ahead - i * height * 0.85f, () -> letter(strokes, height));
        }
    }

    private void letter(String strokes, float height) {
        bench.finish(GunPaints.WHITE);
        for (int i = 1; i < strokes.length(); i++) {
            if (strokes.charAt(i - 1) != ' ' && strokes.charAt(i) != ' ') {
                Vector3f from = key(strokes.charAt(i - 1), height);
                Vector3f to = key(strokes.charAt(i), height);
                Vector3f side = new Vector3f(0, to.z - from.z, from.y - to.y).normalize(height / 15);
                bench.mark(
                        new Vector3f(from).sub(side),
                        new Vector3f(to).sub(side),
                        new Vector3f(to).add(side),
                        new Vector3f(from).add(side));
            }
        }
    }

    private static Vector3f key(char digit, float height) {
        int row = (digit - '1') / 3;
        int column = (digit - '1') % 3;
        return new Vector3f(0, height * (2 - row) / 2, height * 0.27f * column);
    }
}
