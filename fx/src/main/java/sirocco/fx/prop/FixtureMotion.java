package sirocco.fx.prop;

import java.util.Arrays;
import sirocco.core.config.Config;
import sirocco.core.content.FixtureTuning;
import sirocco.core.level.LevelLimits;
import sirocco.core.scene.FixturePhases;
import sirocco.core.state.FixtureRow;
import sirocco.core.view.Snapshot;

/** Tells the scene each fixture's phase, and swings each door toward where its phase has it. */
public final class FixtureMotion {
    /** From -1, open inward, to 1, open outward. It changes at an even rate. */
    private final float[] openings = new float[LevelLimits.FIXTURES];

    private boolean settled;

    /** The next frame shows every door at rest. */
    public void reset() {
        settled = false;
        Arrays.fill(openings, 0);
    }

    public void update(Snapshot snapshot) {
        FixtureTuning.Door door = snapshot.setup.content().tuning().fixtures().door();
        for (int i = 0; i < snapshot.setup.level().fixtures().size(); i++) {
            FixtureRow row = snapshot.fixture(i);
            float wanted = switch (row.phase()) {
                case OPEN_OUTWARD -> 1;
                case OPEN_INWARD -> -1;
                case WHOLE, BURNING, BROKEN -> 0;
            };
            float step = settled
                    ? snapshot.dt * Config.TICK_RATE / (row.forced() ? door.bargeTicks() : door.swingTicks())
                    : 2;
            openings[i] += Math.max(-step, Math.min(step, wanted - openings[i]));
        }
        settled = true;
    }

    public void collect(Snapshot snapshot, FixturePhases shown) {
        for (int i = 0; i < snapshot.setup.level().fixtures().size(); i++) {
            shown.show(i, snapshot.fixture(i).phase());
            // A door leaves its frame at speed, and comes to rest gently when open; it shuts with a bang.
            shown.swing(i, openings[i] * (2 - Math.abs(openings[i])));
        }
    }
}
