package sirocco.ui.ending;

/** A figure as it is written, and what it counts. */
record Stat(String label, String value) {
    Stat(String label, int value) {
        this(label, Integer.toString(value));
    }
}
