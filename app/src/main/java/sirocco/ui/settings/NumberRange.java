package sirocco.ui.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number between two limits.
 *
 * @param step what a slider moves by; where it is 1 or more, the number must be whole
 */
public record NumberRange(double min, double max, double step) implements SettingFormat<Double> {
    private static final int MAX_LENGTH = 32;

    @Override
    public @Nullable Double read(JsonNode json) {
        String text = json.asText().strip();
        try {
            double value = text.length() > MAX_LENGTH ? Double.NaN : new BigDecimal(text).doubleValue();
            return value >= min && value <= max && (step < 1 || value == Math.rint(value)) ? value : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    @Override
    public String write(Double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    @Override
    public String expected() {
        return (step < 1 ? "a number" : "a whole number") + " from " + write(min) + " to " + write(max);
    }

    /** The nearest value that a slider can stand on. */
    public double snap(double value) {
        double stepped = BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(Math.round(value / step)))
                .doubleValue();
        return Math.max(min, Math.min(max, stepped));
    }
}
