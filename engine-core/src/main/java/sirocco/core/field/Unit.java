package sirocco.core.field;

import java.math.BigDecimal;
import java.math.RoundingMode;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** What a number is written in, and what its record holds. No conversion passes through a float. */
public enum Unit {
    // Whole numbers, held as they are written.
    COUNT(""),
    PERCENT("per cent"),
    CENTIMETRES("centimetres"),
    MILLISECONDS("milliseconds"),
    SECONDS("seconds"),
    MINUTES("minutes"),
    DEGREES("degrees"),

    /** Held as ticks, rounded up. */
    TIME("milliseconds", Config.TICK_RATE, 1000, RoundingMode.CEILING),
    /** Held as metres in Q16.16, rounded toward zero. So are the next two. */
    LENGTH("centimetres", Fixed.ONE, 100, RoundingMode.DOWN),
    SPEED("centimetres a second", Fixed.ONE, 100, RoundingMode.DOWN),
    ACCELERATION("centimetres a second, each second", Fixed.ONE, 100, RoundingMode.DOWN),
    /** Held as a 16-bit turn, rounded toward zero. */
    ANGLE("degrees", Angle.TURN, 360, RoundingMode.DOWN),
    /** Held as millimetres in Q16.16, rounded toward zero. */
    MILLIMETRES("millimetres", Fixed.ONE, 1, RoundingMode.DOWN),
    /** Held in Q16.16, rounded toward zero. */
    FACTOR("", Fixed.ONE, 1, RoundingMode.DOWN);

    private final String words;
    private final int times;
    private final int over;
    private final RoundingMode rounding;

    Unit(String words) {
        this(words, 1, 1, RoundingMode.UNNECESSARY);
    }

    Unit(String words, int times, int over, RoundingMode rounding) {
        this.words = words;
        this.times = times;
        this.over = over;
        this.rounding = rounding;
    }

    /** What messages call it. A plain number has no words. */
    public String words() {
        return words;
    }

    public boolean whole() {
        return rounding == RoundingMode.UNNECESSARY;
    }

    /** What a record holds for a written number. */
    public long held(BigDecimal written) {
        return written.multiply(BigDecimal.valueOf(times))
                .divide(BigDecimal.valueOf(over), 0, rounding)
                .longValueExact();
    }

    /** The shortest decimal that reads back as this value. */
    public BigDecimal written(long held) {
        BigDecimal scaled = BigDecimal.valueOf(held).multiply(BigDecimal.valueOf(over));
        RoundingMode back = rounding == RoundingMode.CEILING ? RoundingMode.FLOOR : RoundingMode.UP;
        for (int places = 0; ; places++) {
            BigDecimal written = scaled.divide(BigDecimal.valueOf(times), places, back);
            if (held(written) == held) {
                return written;
            }
        }
    }
}
