package sirocco.ui.ending;

/** A figure as it is written, and what it counts. */
record LabelledFigure(String label, String value) {
    LabelledFigure(String label, int value) {
        this(label, Integer.toString(value));
    }
}
