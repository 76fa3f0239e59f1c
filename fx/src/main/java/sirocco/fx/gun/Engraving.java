package sirocco.fx.gun;

import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.fx.sculpt.SculptDetail;

/** Small engraved text on the side of a gun, in a stroke alphabet drawn on a grid of three by three. */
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
            Map.entry('8', "13971 46"),
            Map.entry('9', "641397"),
            Map.entry('A', "7139 46"),
            Map.entry('B', "712597 45"),
            Map.entry('C', "3179"),
            Map.entry('D', "712687"),
            Map.entry('E', "3179 45"),
            Map.entry('F', "317 45"),
            Map.entry('G', "317965"),
            Map.entry('H', "17 39 46"),
            Map.entry('I', "28"),
            Map.entry('J', "3974"),
            Map.entry('K', "17 349"),
            Map.entry('L', "179"),
            Map.entry('M', "71539"),
            Map.entry('N', "7193"),
            Map.entry('O', "13971"),
            Map.entry('P', "71364"),
            Map.entry('Q', "13971 59"),
            Map.entry('R', "713649"),
            Map.entry('S', "314697"),
            Map.entry('T', "13 28"),
            Map.entry('U', "1793"),
            Map.entry('V', "183"),
            Map.entry('W', "17593"),
            Map.entry('X', "19 37"),
            Map.entry('Y', "153 58"),
            Map.entry('Z', "1379"),
            Map.entry('-', "46"),
            Map.entry(' ', ""));

    /**
     * Writes on a face that looks to the right, from the origin toward the muzzle.
     *
     * @param mirrored whether it is being mirrored onto the left, where it must run toward the stock to be read
     */
    void write(float height, String text, boolean mirrored) {
        if (!bench.shows(SculptDetail.FINE)) {
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            String strokes = Objects.requireNonNull(STROKES.get(text.charAt(i)), text);
            Matrix4f frame = new Matrix4f().scaling(-1, 1, mirrored ? 1 : -1).translate(-0.08f, 0, i * height * 0.85f);
            bench.placed(frame, () -> letter(strokes, height));
        }
    }

    private void letter(String strokes, float height) {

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
