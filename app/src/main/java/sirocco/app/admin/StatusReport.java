package sirocco.app.admin;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.net.admin.RoomReport;
import sirocco.net.admin.RoomReport.Occupant;
import sirocco.net.stats.ServerStats;

/** The answer to {@code status}. The components' names are the JSON fields. */
record StatusReport(List<RoomReport> matches, int finishedMatches, long lateTicks, boolean draining) {
    private static final int MINUTE = 60;

    static StatusReport of(List<RoomReport> matches, ServerStats figures) {
        return new StatusReport(matches, figures.finishedMatches(), figures.lateTicks(), figures.draining());
    }

    /** A line for each match, and under it one for each person. */
    String text() {
        return matches.stream().flatMap(StatusReport::lines).collect(Collectors.joining("\n"));
    }

    static String clock(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / MINUTE, seconds % MINUTE);
    }

    private static Stream<String> lines(RoomReport room) {
        String head = "Match " + room.match() + ": " + room.mode() + " on " + room.map() + ", "
                + room.phase().replace('_', ' ');
        if (!List.of(RoomReport.IDLE, RoomReport.STUCK).contains(room.phase())) {
            head += ", " + clock(room.seconds()) + ", "
                    + room.players().stream().filter(Occupant::bot).count() + " bots";
        }
        if (!room.teams().isEmpty()) {
            head += room.teams().stream()
                    .map(side -> String.valueOf(side.score()))
                    .collect(Collectors.joining(" to ", ", ", ""));
        }
        Stream<String> players = room.players().stream()
                .filter(player -> !player.bot())
                .map(player ->
                        line(player, room.teams().isEmpty() || player.team() == null ? "" : "team " + player.team()));
        Stream<String> spectators = room.spectators().stream().map(spectator -> line(spectator, "watches"));
        return Stream.concat(Stream.of(head), Stream.concat(players, spectators));
    }

    private static String line(Occupant person, String side) {
        return String.format(
                Locale.ROOT,
                "  %-24s %-7s %5d points %4d ms  %s%s%s",
                person.name(),
                side,
                person.points(),
                person.pingMs(),
                person.address(),
                person.connected() ? "" : "  away",
                person.muted() ? "  muted" : "");
    }
}
