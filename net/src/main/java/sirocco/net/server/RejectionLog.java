package sirocco.net.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.net.match.Rejection;
import sirocco.net.replay.ReplayWriter;

/** Counts the packets that a match throws away, for the server's figures and, once a second, for its replay. */
final class RejectionLog {
    private static final List<Rejection.Reason> REASONS = List.of(Rejection.Reason.values());

    private final LongAdder total;
    private final int[][] counts = new int[Config.MAX_PLAYERS][REASONS.size()];
    private boolean any;

    RejectionLog(LongAdder total) {
        this.total = total;
    }

    void count(Member member, Rejection.Reason reason, int packets) {
        if (packets > 0) {
            total.add(packets);
            if (member.plays()) {
                counts[member.id][reason.ordinal()] += packets;
                any = true;
            }
        }
    }

    void write(int tick, @Nullable ReplayWriter recorder) {
        if (!any) {
            return;
        }
        List<Rejection> found = new ArrayList<>();
        for (int slot = 0; slot < counts.length; slot++) {
            for (Rejection.Reason reason : REASONS) {
                if (counts[slot][reason.ordinal()] > 0) {
                    found.add(new Rejection(tick, slot, reason, counts[slot][reason.ordinal()]));
                }
            }
            Arrays.fill(counts[slot], 0);
        }
        any = false;
        if (recorder != null) {
            recorder.rejected(found);
        }
    }
}
