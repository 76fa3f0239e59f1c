package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;
import sirocco.tools.bench.BenchClient;

/** A station's match as it was played, and as its replay ends after so many steps from its first tick. */
record OwnReplay(Summary played, Summary replayed, int firstTick, int steps) {
    /** Closes the station and runs its replay, which must end without a fault on the station's last hash. */
    static OwnReplay of(BenchClient station, MatchResources arena) {
        station.close();
        Summary played = station.net.summary().orElseThrow();
        Replay replay = Replay.read(played.replay(), arena);
        try (Rerun rerun = new Rerun(replay, arena.simulations())) {
            int steps = 0;
            while (rerun.step()) {
                steps++;
            }
            assertThat(rerun.fault()).isEmpty();
            assertThat(rerun.summary().hash()).isEqualTo(played.hash());
            return new OwnReplay(played, rerun.summary(), replay.firstTick(), steps);
        }
    }

    int ticksLeapt() {
        return played.ticks() - firstTick - steps;
    }
}
