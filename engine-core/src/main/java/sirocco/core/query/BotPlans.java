package sirocco.core.query;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.math.Vec;

/** What each bot is doing and where it is going, by slot. */
public final class BotPlans {
    /** The most corners of a path that a plan shows. */
    public static final int MAX_CORNERS = 24;

    public final List<Plan> plans =
            Stream.generate(Plan::new).limit(Config.MAX_PLAYERS).toList();

    /** One bot's mind. */
    public static final class Plan {
        /** The tactic that it chose, such as "flank"; empty for a person, an empty slot or a dead bot. */
        public String choice = "";

        /** The slot that it is fighting or hunting, or nobody, and where it believes them to stand. */
        public int target = Config.NOBODY;

        public final Vec believedAt = new Vec();

        /** The first {@link #corners} points are the way ahead, on the ground. */
        public final List<Vec> path =
                Stream.generate(Vec::new).limit(MAX_CORNERS).toList();

        public int corners;
    }

    public void copyFrom(BotPlans other) {
        for (int slot = 0; slot < plans.size(); slot++) {
            Plan from = other.plans.get(slot);
            Plan to = plans.get(slot);
            to.choice = from.choice;
            to.target = from.target;
            to.believedAt.set(from.believedAt);
            to.corners = from.corners;
            for (int corner = 0; corner < from.corners; corner++) {
                to.path.get(corner).set(from.path.get(corner));
            }
        }
    }
}
