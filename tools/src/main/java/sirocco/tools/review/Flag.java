package sirocco.tools.review;

import java.util.List;
import java.util.stream.Stream;

/** A pattern that honest play rarely shows. Each needs enough cases that luck will not do. */
enum Flag {
    AIM_SNAPS(
            "aim snaps",
            "At least 5 times, and in a quarter or more of the fights, the aim jumped onto an enemy within one tick,"
                    + " stayed there, and a shot followed within half a second."),
    FAST_REACTIONS(
            "fast reactions",
            "Over at least 8 sightings, the median time from an enemy coming into view to an aimed shot is under 100 ms."),
    WALL_TRACKING(
            "wall tracking",
            "At least 4 times, and for 4 % or more of the time alive, the aim followed a moving enemy who had been out"
                    + " of sight for over a second.");

    static final int FAST_MILLIS = 100;

    private static final int LEAST_SNAPS = 5;
    private static final double SNAP_SHARE = 0.25;
    private static final int LEAST_SIGHTINGS = 8;
    private static final int LEAST_TRACKINGS = 4;
    private static final double TRACKING_SHARE = 0.04;

    final String label;
    final String rule;

    Flag(String label, String rule) {
        this.label = label;
        this.rule = rule;
    }

    static List<Flag> raisedBy(PlayerFindings player) {
        return Stream.of(values()).filter(flag -> flag.fits(player)).toList();
    }

    List<PlayerFindings.Moment> evidence(PlayerFindings player) {
        return switch (this) {
            case AIM_SNAPS -> player.snaps;
            case FAST_REACTIONS -> player.fastReactions;
            case WALL_TRACKING -> player.trackings;
        };
    }

    private boolean fits(PlayerFindings player) {
        return switch (this) {
            case AIM_SNAPS -> player.snaps.size() >= Math.max(LEAST_SNAPS, SNAP_SHARE * player.engagements);
            case FAST_REACTIONS ->
                player.reactions.size() >= LEAST_SIGHTINGS
                        && player.medianReactionMillis().orElseThrow() < FAST_MILLIS;
            case WALL_TRACKING ->
                player.trackings.size() >= LEAST_TRACKINGS
                        && player.trackingTicks >= TRACKING_SHARE * player.aliveTicks;
        };
    }
}
