package sirocco.fx.gun;

import java.util.ArrayList;
import java.util.List;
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

    /** The letters whose corners are cut, all of them or only those on the right, and by what share of their height. */
    private static final String ROUND = "CGJOQSU023689";

    private static final String ROUND_ON_RIGHT = "BDPR5";
    private static final float CORNER = 0.15f;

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
            char letter = text.charAt(i);
            String strokes = Objects.requireNonNull(STROKES.get(letter), text);
            Matrix4f frame = new Matrix4f().scaling(-1, 1, mirrored ? 1 : -1).translate(-0.08f, 0, i * height * 0.85f);
            bench.placed(frame, () -> letter(strokes, height, letter));
        }
    }

    private void letter(String strokes, float height, char letter) {
        for (String stroke : strokes.split(" ")) {
            List<Vector3f> line = new ArrayList<>();
            boolean closed = stroke.length() > 2 && stroke.charAt(0) == stroke.charAt(stroke.length() - 1);
            for (int i = 0; i < stroke.length(); i++) {
                Vector3f corner = key(stroke.charAt(i), height);
                boolean end = i == 0 || i == stroke.length() - 1;
                boolean cut = (closed || !end)
                        && (ROUND.indexOf(letter) >= 0 || (ROUND_ON_RIGHT.indexOf(letter) >= 0 && corner.z > 0));
                if (cut) {
                    line.add(toward(corner, key(stroke.charAt(i == 0 ? stroke.length() - 2 : i - 1), height), height));
                    line.add(toward(corner, key(stroke.charAt(i == stroke.length() - 1 ? 1 : i + 1), height), height));
                } else {
                    line.add(corner);
                }
            }
            for (int i = 1; i < line.size(); i++) {
                stroke(line.get(i - 1), line.get(i), height);
            }
        }
    }

    private static Vector3f toward(Vector3f corner, Vector3f other, float height) {
        return new Vector3f(other).sub(corner).normalize(CORNER * height).add(corner);
    }

    private void stroke(Vector3f from, Vector3f to, float height) {
        Vector3f side = new Vector3f(0, to.z - from.z, from.y - to.y).normalize(height / 14);
        bench.mark(
                new Vector3f(from).sub(side),
                new Vector3f(to).sub(side),
                new Vector3f(to).add(side),
                new Vector3f(from).add(side));
    }

    private static Vector3f key(char digit, float height) {
        int row = (digit - '1') / 3;
        int column = (digit - '1') % 3;
        return new Vector3f(0, height * (2 - row) / 2, height * 0.27f * column);
    }
}
