package sirocco.render.street.site;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A stretch of a wall, in metres from its left end. */
public record Span(float from, float to) {
    public float length() {
        return to - from;
    }

    /** What is left of it beside some openings. */
    public List<Span> without(List<Opening> openings) {
        return without(openings, 0);
    }

    /** The same, keeping so many metres from them. */
    public List<Span> without(List<Opening> openings, float margin) {
        List<Span> parts = new ArrayList<>();
        float start = from;
        for (Opening opening :
                openings.stream().sorted(Comparator.comparing(Opening::x)).toList()) {
            if (opening.right() > from && opening.left() < to) {
                parts.add(new Span(start, opening.left() - margin));
                start = opening.right() + margin;
            }
        }
        parts.add(new Span(start, to));
        return parts.stream().filter(part -> part.length() > 0.05f).toList();
    }
}
