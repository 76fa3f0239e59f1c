package sirocco.core.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Vector2f;

/** A letter of a stroke alphabet, for signs and engravings. Its width includes the gap after it. */
public record StrokeLetter(int width, List<List<Vector2f>> strokes) {
    public static final StrokeLetter SPACE = new StrokeLetter(4, List.of());

    /** Capitals, digits and the hyphen, six units high. */
    public static final Map<Character, StrokeLetter> LATIN = alphabet("""
            A6 00 26 40|12 32
            B6 00 06 36 45 44 33 03|33 42 41 30 00
            C6 45 36 16 05 01 10 30 41
            D6 00 06 36 45 41 30 00
            E6 46 06 00 40|03 33
            F6 46 06 00|03 33
            G6 45 36 16 05 01 10 30 41 43 23
            H6 00 06|40 46|03 43
            I2 00 06
            J6 46 41 30 10 01
            K6 00 06|46 02|13 40
            L6 06 00 40
            M6 00 06 22 46 40
            N6 00 06 40 46
            O6 10 01 05 16 36 45 41 30 10
            P6 00 06 36 45 44 33 03
            Q6 10 01 05 16 36 45 41 30 10|22 40
            R6 00 06 36 45 44 33 03|23 40
            S6 45 36 16 05 04 13 33 42 41 30 10 01
            T6 06 46|26 20
            U6 06 01 10 30 41 46
            V6 06 20 46
            W6 06 10 24 30 46
            X6 06 40|00 46
            Y6 06 23 46|23 20
            Z6 06 46 00 40
            06 10 01 05 16 36 45 41 30 10
            14 05 16 10
            26 05 16 36 45 44 00 40
            36 06 46 23 33 42 41 30 00
            46 30 36 02 42
            56 46 06 03 33 42 41 30 00
            66 36 16 05 01 10 30 41 42 33 03
            76 06 46 10
            86 13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33
            96 10 30 41 45 36 16 05 04 13 43
            -4 03 23
            """);

    /**
     * Reads a letter from each line: its key, its width, and strokes parted by bars. A stroke is a row of x and y digits,
     * and a single point is a dot.
     */
    public static Map<Character, StrokeLetter> alphabet(String table) {
        return table.lines()
                .collect(Collectors.toUnmodifiableMap(
                        line -> line.charAt(0),
                        line -> new StrokeLetter(
                                line.charAt(1) - '0',
                                Arrays.stream(line.substring(3).split("\\|"))
                                        .map(StrokeLetter::points)
                                        .toList())));
    }

    private static List<Vector2f> points(String stroke) {
        return Arrays.stream(stroke.split(" "))
                .map(digits -> new Vector2f(digits.charAt(0) - '0', digits.charAt(1) - '0'))
                .toList();
    }
}
