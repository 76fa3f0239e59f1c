package sirocco.net.protocol;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Participant;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.PlainText;
import sirocco.net.wire.Records;

/** The code for a {@link Lobby}. What it reads is safe to draw: every choice is one that its vote has. */
final class LobbyCodes {
    private static final int ANY = Integer.MAX_VALUE;

    private LobbyCodes() {}

    static void write(BitWriter out, Lobby lobby) {
        write(out, lobby.rules());
        out.flag(lobby.open());
        Records.write(out, lobby.next().rules());
        writeName(
                out.number(lobby.next().bots()),
                Objects.requireNonNullElse(lobby.next().map(), ""));
        out.number(lobby.places().size());
        lobby.places()
                .forEach(place -> out.number(place.id()).number(place.team()).flag(place.ready()));
        Vote vote = lobby.vote();
        out.flag(vote != null);
        if (vote != null) {
            write(out, vote);
        }
    }

    static Lobby read(BitReader in) {
        return new Lobby(
                readRules(in),
                in.flag(),
                readNext(in),
                list(in.number(Config.MAX_PLAYERS), () -> readPlace(in)),
                in.flag() ? readVote(in) : null);
    }

    static void writeName(BitWriter out, String name) {
        out.text(PlainText.clean(name, MatchSetup.MAX_MAP_LENGTH));
    }

    static String readName(BitReader in) {
        return in.text(MatchSetup.MAX_MAP_LENGTH);
    }

    private static void write(BitWriter out, RoomRules rules) {
        out.choice(rules.opening()).number(rules.waitFor());
        for (Vote.Kind kind : Vote.Kind.values()) {
            out.flag(rules.votes().contains(kind));
        }
        writeNames(out, rules.maps());
    }

    private static RoomRules readRules(BitReader in) {
        RoomRules.Opening opening = in.choice(RoomRules.Opening.class);
        int waitFor = in.number(Config.MAX_PLAYERS);
        Set<Vote.Kind> votes = EnumSet.noneOf(Vote.Kind.class);
        for (Vote.Kind kind : Vote.Kind.values()) {
            if (in.flag()) {
                votes.add(kind);
            }
        }
        return new RoomRules(opening, waitFor, votes, list(in.number(RoomRules.MAX_MAPS), () -> readName(in)));
    }

    private static MatchOptions readNext(BitReader in) {
        MatchOptions next =
                new MatchOptions(OptionalLong.empty(), Records.readRules(in), in.number(Config.MAX_PLAYERS));
        String map = readName(in);
        return next.withMap(map.isEmpty() ? null : map);
    }

    private static Lobby.Place readPlace(BitReader in) {
        return new Lobby.Place(in.number(Config.MAX_PLAYERS - 1), in.number(Config.TEAMS - 1), in.flag());
    }

    private static void write(BitWriter out, Vote vote) {
        out.choice(vote.kind()).text(vote.caller()).number(vote.target() + 1L);
        writeNames(out, vote.subjects());
        out.number(vote.ballots().size());
        vote.ballots().forEach(ballot -> out.number(ballot.voter()).number(ballot.choice() + 1L));
        out.number(vote.since()).number(vote.until()).number(vote.winner() + 1L);
    }

    private static Vote readVote(BitReader in) {
        Vote vote = new Vote(
                in.choice(Vote.Kind.class),
                in.text(Config.MAX_NAME_LENGTH),
                in.number(Participant.IDS) - 1,
                list(in.number(Vote.MAX_CHOICES), () -> readName(in)),
                list(
                        in.number(Config.MAX_PLAYERS),
                        () -> new Vote.Ballot(in.number(Config.MAX_PLAYERS - 1), in.number(Vote.MAX_CHOICES) - 1)),
                in.number(ANY),
                in.number(ANY),
                in.number(Vote.MAX_CHOICES) - 1);
        if (vote.subjects().isEmpty()
                || vote.winner() >= vote.choices()
                || vote.ballots().stream().anyMatch(ballot -> ballot.choice() >= vote.choices())) {
            throw new Malformed("a vote lacks one of its choices");
        }
        return vote;
    }

    private static void writeNames(BitWriter out, List<String> names) {
        out.number(names.size());
        names.forEach(name -> writeName(out, name));
    }

    private static <T> List<T> list(int size, Supplier<T> item) {
        return Stream.generate(item).limit(size).toList();
    }
}
