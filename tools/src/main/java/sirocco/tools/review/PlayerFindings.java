package sirocco.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import sirocco.core.config.Config;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;

/** All that the review found about one stay in one slot. */
final class PlayerFindings {
    /** Something worth watching. */
    record Moment(int tick, String what) {}

    /** A spot on the map, in metres. */
    record Spot(float x, float z) {}

    final String name;
    final boolean bot;

    /** The ticks from an enemy coming into view to the first shot aimed at them. */
    final List<Integer> reactions = new ArrayList<>();

    final List<Moment> fastReactions = new ArrayList<>();
    final List<Moment> snaps = new ArrayList<>();
    final List<Moment> trackings = new ArrayList<>();

    /** Where each life went. */
    final List<List<Spot>> paths = new ArrayList<>();

    int team;
    int points;
    int kills;
    int headshotKills;
    int deaths;
    int shots;
    int hits;

    /** The times that the player's bullets hurt an enemy, and those of them that struck the head. */
    int wounds;

    int headshots;

    int aliveTicks;

    /** The times that the player opened fire on an enemy. */
    int engagements;

    int trackingTicks;
    int rejectedInputs;

    PlayerFindings(PlayerRow player) {
        name = player.name();
        bot = player.seat.is(Seat.BOT);
    }

    void tally(PlayerRow player) {
        team = player.team();
        points = player.score.get(Score.POINTS);
        kills = player.score.get(Score.KILLS);
        headshotKills = player.score.get(Score.HEADSHOTS);
        deaths = player.score.get(Score.DEATHS);
        shots = player.score.get(Score.SHOTS);
        hits = player.score.get(Score.HITS);

        aliveTicks += player.alive() ? 1 : 0;
    }

    OptionalInt medianReactionMillis() {
        return reactions.stream()
                .mapToInt(PlayerFindings::millis)
                .sorted()
                .skip(reactions.size() / 2)
                .findFirst();
    }

    static int millis(int ticks) {
        return ticks * 1000 / Config.TICK_RATE;
    }
}
