package sirocco.app.fleet;

import java.math.BigDecimal;

/** One figure in Prometheus' text format. By its convention a name that ends in {@code _total} is a counter. */
public record Metric(String name, String help, double value) {
    String text() {
        String full = "sirocco_" + name;
        String type = name.endsWith("_total") ? "counter" : "gauge";
        String number = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        return "# HELP " + full + " " + help + "\n# TYPE " + full + " " + type + "\n" + full + " " + number + "\n";
    }
}
