package sirocco.core.form;

import java.math.BigDecimal;
import java.util.List;
import sirocco.core.field.Unit;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.SourcePosition;

/**
 * The {@code format} key, which says in which version of its format an object is written. Left out, it is 1.
 *
 * @param subject what messages call the format
 * @param newest the version that this game writes, and the newest that it reads
 */
public record FormatVersion(String subject, int newest) {
    public static final String KEY = "format";

    public DataField field() {
        Node first = new Node(SourcePosition.of(KEY), BigDecimal.ONE);
        String meaning = "The version of the " + subject + " format";
        return new DataField(KEY, new Quantity(1, newest, Unit.COUNT), meaning, false, first, List.of(), "", 1);
    }

    /** Reports an object that a newer game wrote. Nothing else in it should then be judged. */
    public boolean refuseIfNewer(Node object, Findings findings) {
        if (object.has(KEY)
                && object.get(KEY).value() instanceof BigDecimal version
                && version.compareTo(BigDecimal.valueOf(newest)) > 0) {
            findings.report(
                    object.get(KEY).position(),
                    "is in " + subject + " format " + version + ", and this game reads up to " + newest
                            + "; update the game");
            return true;
        }
        return false;
    }

    /** An object's version. One that is itself a mistake counts as the newest, so that it causes no further ones. */
    public int of(Node object) {
        return object.has(KEY)
                ? field().form()
                        .check(object.get(KEY), new Findings())
                        .map(version -> version.number().intValue())
                        .orElse(newest)
                : 1;
    }
}
