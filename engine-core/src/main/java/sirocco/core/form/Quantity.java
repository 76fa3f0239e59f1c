package sirocco.core.form;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import sirocco.core.field.Unit;
import sirocco.core.json.Findings;
import sirocco.core.json.Limits;
import sirocco.core.json.Node;

/**
 * A number within a range.
 *
 * @param wide whether its record holds a {@code long} rather than an {@code int}
 */
public record Quantity(long least, long most, Unit unit, boolean wide) implements ValueForm {
    public static final Quantity ID = new Quantity(1, Integer.MAX_VALUE, Unit.COUNT);

    public Quantity {
        if (least > most || (!wide && !(fitsAnInt(unit, least) && fitsAnInt(unit, most)))) {
            throw new IllegalArgumentException("the range from " + least + " to " + most + " does not fit");
        }
    }

    public Quantity(long least, long most, Unit unit) {
        this(least, most, unit, false);
    }

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        if (!(node.value() instanceof BigDecimal written)) {
            return findings.expected(
                    node, "a number " + range() + (node.value() instanceof String ? ", without quotes" : ""));
        }
        if (written.compareTo(BigDecimal.valueOf(least)) < 0 || written.compareTo(BigDecimal.valueOf(most)) > 0) {
            String fault = written.signum() < 0 && least >= 0 ? " is negative" : " is out of range";
            findings.report(node.position(), written + fault + "; use a number " + range());
            return Optional.empty();
        }
        BigDecimal number = rounded(written);
        if (unit.whole() && number.scale() > 0) {
            return findings.expected(node, "a whole number " + range());
        }
        return Optional.of(node.with(number));
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.ofType(unit.whole() ? "integer" : "number")
                .and("minimum", least)
                .and("maximum", most);
    }

    @Override
    public Object bind(Node node, Binding binding) {
        long held = unit.held(node.number());
        if (wide) {
            return held;
        }
        return Math.toIntExact(held);
    }

    @Override
    public Object unbind(Object value) {
        long held = ((Number) value).longValue();
        // An end of the range may be held as a value whose shortest decimal lies just outside it.
        BigDecimal written = unit.written(held);
        BigDecimal within = written.max(BigDecimal.valueOf(least)).min(BigDecimal.valueOf(most));
        return unit.held(within) == held ? within : written;
    }

    private String range() {
        return ("from " + least + " to " + most + " " + unit.words()).strip();
    }

    private static boolean fitsAnInt(Unit unit, long written) {
        long held = unit.held(BigDecimal.valueOf(written));
        return held == (int) held;
    }

    /** Drops what spreadsheets add, as in 0.30000000000000004. A tiny number is not scaled, which could take hours. */
    private static BigDecimal rounded(BigDecimal number) {
        if (number.signum() == 0 || (long) number.precision() - number.scale() < -Limits.DECIMAL_PLACES) {
            return BigDecimal.ZERO;
        }
        return number.setScale(Limits.DECIMAL_PLACES, RoundingMode.HALF_EVEN).stripTrailingZeros();
    }
}
