package sirocco.app.command;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
import sirocco.world.Maps;

/** The flags that say how a host or a server goes from match to match. Without them each match starts at once. */
final class RoomFlags {
    @Option(
            names = "--wait-for",
            paramLabel = "N",
            converter = FlagConverters.Players.class,
            description = "Warm up until N people are in, then count down. Default: start at once.")
    private int waitFor;

    @Option(
            names = "--votes",
            paramLabel = "KINDS",
            converter = VoteKinds.class,
            description = "What players may vote on: none, all, or any of kick,map,next. Default: kick.")
    private Allowed votes = new Allowed(Set.of(Vote.Kind.KICK));

    record Allowed(Set<Vote.Kind> kinds) {}

    static final class VoteKinds implements ITypeConverter<Allowed> {
        @Override
        public Allowed convert(String text) {
            String words = text.strip().toUpperCase(Locale.ROOT);
            try {
                return new Allowed(
                        switch (words) {
                            case "NONE" -> Set.of();
                            case "ALL" -> EnumSet.allOf(Vote.Kind.class);
                            default ->
                                Stream.of(words.split("\\s*,\\s*", -1))
                                        .map(Vote.Kind::valueOf)
                                        .collect(Collectors.toSet());
                        });
            } catch (IllegalArgumentException unknown) {
                throw FlagConverters.refusal(text, "none, all, or a list of kick, map and next, such as kick,map");
            }
        }
    }

    /** Votes choose among the rotation's maps, if it has several that every guest can draw, and else among the usual. */
    RoomRules rules(List<MatchOptions> rotation) {
        List<String> own = rotation.stream()
                .map(match -> Objects.requireNonNullElse(match.map(), Maps.DEFAULT))
                .filter(map -> Maps.planFile(map).isEmpty())
                .map(map -> map.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        return new RoomRules(
                waitFor > 0 ? RoomRules.Opening.WARM_UP : RoomRules.Opening.AT_ONCE,
                waitFor,
                votes.kinds(),
                own.size() > 1 ? own : RoomRules.usualMaps(Maps.builtInNames()));
    }
}
