package sirocco.core.data;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.field.Unit;
import sirocco.core.json.Node;
import sirocco.core.json.Problem;

/** Says how fast weapons really fire. Shots fall on ticks, so an interval rounds up, which can cost a tenth of the rate. */
final class FireRates {
    private static final int TICKS_A_MINUTE = 60 * Config.TICK_RATE;

    private FireRates() {}

    /** A note for each interval that was written, and is not a whole number of ticks to within a millisecond. */
    static List<Problem> notes(Library library) {
        List<Problem> notes = new ArrayList<>();
        for (Library.Entry entry : library.of(EntryKind.WEAPON).values()) {
            Node written = entry.node().get("interval");
            int ticks = ((Weapon) entry.value()).interval();
            if (!written.inherited() && written.number().compareTo(Unit.TIME.written(ticks)) < 0) {
                notes.add(written.position()
                        .problem(written.number().toPlainString() + " rounds up to " + ticks + " ticks, so it fires as "
                                + rate(ticks) + (ticks > 2 ? ". The next faster is " + rate(ticks - 1) : "")));
            }
        }
        return notes;
    }

    private static String rate(int ticks) {
        return Unit.TIME.written(ticks).toPlainString() + " (" + (TICKS_A_MINUTE + ticks / 2) / ticks
                + " shots a minute)";
    }
}
