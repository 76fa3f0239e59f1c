package sirocco.net.server;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.session.Participant;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.net.admin.RoomReport;
import sirocco.net.admin.RoomReport.Occupant;

/** Describes a room for those who run the server. */
final class RoomReports {
    private RoomReports() {}

    /** Only the room's thread may call it. */
    static RoomReport of(Room room) {
        RunningMatch match = room.match();
        MatchState state = match == null ? null : match.sealer().state();
        List<Member> people = room.people().members();
        Stream<Occupant> players = people.stream().filter(Member::plays).map(member -> person(room, member, state));
        List<Occupant> spectators = people.stream()
                .filter(member -> !member.plays())
                .map(member -> person(room, member, null))
                .toList();
        if (match == null || state == null) {
            return between(room, RoomReport.IDLE, players.toList(), spectators);
        }
        Stream<Occupant> bots = state.players.stream()
                .filter(row -> row.present() && row.seat.is(Seat.BOT) && !row.enemy())
                .map(row -> occupant(new Participant(row.slot, row.name(), false, true), row, null, 0));
        return new RoomReport(
                room.number(),
                room.mapName(),
                room.rules().mode().id(),
                MatchPhase.of(state).name().toLowerCase(Locale.ROOT),
                state.tick() / Config.TICK_RATE,
                match.sealer().summary().result().teamScores().stream()
                        .map(RoomReport.Side::new)
                        .toList(),
                Stream.concat(players, bots).toList(),
                spectators);
    }

    /** What any thread can tell of a room that does not answer. */
    static RoomReport ofStuck(Room room) {
        return between(room, RoomReport.STUCK, List.of(), List.of());
    }

    private static RoomReport between(Room room, String phase, List<Occupant> players, List<Occupant> spectators) {
        return new RoomReport(
                room.number(), room.mapName(), room.rules().mode().id(), phase, 0, List.of(), players, spectators);
    }

    private static Occupant person(Room room, Member member, @Nullable MatchState state) {
        PlayerRow row = state == null ? null : state.player(member.id);
        return occupant(
                room.people().describe(member),
                row != null && row.present() && !row.seat.is(Seat.BOT) ? row : null,
                member.connection.link.peer().getAddress().getHostAddress(),
                member.connection.link.pingMillis());
    }

    private static Occupant occupant(Participant who, @Nullable PlayerRow row, @Nullable String address, int ping) {
        return new Occupant(
                who.name(),
                address == null,
                row == null ? null : row.team(),
                row == null ? 0 : row.score.get(Score.POINTS),
                row == null ? 0 : row.score.get(Score.KILLS),
                row == null ? 0 : row.score.get(Score.DEATHS),
                address,
                ping,
                who.connected(),
                who.muted());
    }
}
