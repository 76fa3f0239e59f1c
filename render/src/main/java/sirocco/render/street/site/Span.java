package sirocco.render.street.site;

/** A stretch of a wall, in metres from its left end. */
public record Span(float from, float to) {
    public float length() {
        return to - from;
    }
}
