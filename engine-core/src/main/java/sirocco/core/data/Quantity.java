package sirocco.core.data;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** A number within a range. The unit is only for messages. */
record Quantity(int least, int most, boolean whole, String unit) implements ValueForm {
    static final Quantity ID = count(1, Integer.MAX_VALUE);

    static Quantity count(int least, int most) {
        return new Quantity(least, most, true, "");
    }

    static Quantity percent(int most) {
        return new Quantity(0, most, true, " per cent");
    }

    static Quantity milliseconds(int least, int most) {
        return new Quantity(least, most, false, " milliseconds");
    }

    static Quantity centimetres(int least, int most) {
        return new Quantity(least, most, false, " centimetres");
    }

    static Quantity speed(int least, int most) {
        return new Quantity(least, most, false, " centimetres a second");
    }

    static Quantity degrees(int least, int most) {
        return new Quantity(least, most, false, " degrees");
    }

    static Quantity factor(int least, int most) {
        return new Quantity(least, most, false, "");
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        String range = "from " + least + " to " + most + unit;
        if (!(node.value() instanceof BigDecimal written)) {
            return findings.expected(
                    node, "a number " + range + (node.value() instanceof String ? ", without quotes" : ""));
        }
        if (written.compareTo(BigDecimal.valueOf(least)) < 0 || written.compareTo(BigDecimal.valueOf(most)) > 0) {
            String fault = written.signum() < 0 && least >= 0 ? " is negative" : " is out of range";
            findings.report(node.spot(), written + fault + "; use a number " + range);
            return Optional.empty();
        }
        BigDecimal number = rounded(written);
        if (whole && number.scale() > 0) {
            return findings.expected(node, "a whole number " + range);
        }
        return Optional.of(node.with(number));
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType(whole ? "integer" : "number")
                .and("minimum", least)
                .and("maximum", most);
    }

    /** Drops what spreadsheets add, as in 0.30000000000000004. A tiny number is not scaled, which could take hours. */
    private static BigDecimal rounded(BigDecimal number) {
        if (number.signum() == 0 || (long) number.precision() - number.scale() < -Limits.DECIMAL_PLACES) {
            return BigDecimal.ZERO;
        }
        return number.setScale(Limits.DECIMAL_PLACES, RoundingMode.HALF_EVEN).stripTrailingZeros();
    }
}
