package sirocco.core.data;

import java.math.BigDecimal;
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
    private static final int FEWEST_TICKS = 2;

    /** An interval that grows by less than this factor is not worth a note. */
    private static final BigDecimal NOTICEABLE = new BigDecimal("1.02");

    private FireRates() {}

    /** A note for each interval that was written, and that rounding lengthens noticeably. */
    static List<Problem> notes(Library library) {
        List<Problem> notes = new ArrayList<>();
        for (Library.Entry entry : library.of(EntryKind.WEAPON).values()) {
            Node written = entry.node().get("interval");
            int ticks = ((Weapon) entry.value()).interval();
            if (!written.inherited() && Unit.TIME.held(written.number().multiply(NOTICEABLE)) == ticks) {
                String faster = ticks > FEWEST_TICKS
                        ? "; " + Unit.TIME.written(ticks - 1) + " would give " + rate(ticks - 1)
                        : "";
                notes.add(written.position()
                        .problem(written.number().toPlainString() + " rounds up to " + ticks + " ticks, the same as "
                                + Unit.TIME.written(ticks) + ", so it fires " + rate(ticks) + " shots a minute"
                                + faster));
            }
        }
        return notes;
    }

    private static int rate(int ticks) {
        return (TICKS_A_MINUTE + ticks / 2) / ticks;
    }
}
