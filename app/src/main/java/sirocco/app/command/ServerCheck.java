package sirocco.app.command;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.world.Maps;

/** What {@code server --check} understood. The components' names are the JSON fields. */
record ServerCheck(String serverName, int port, boolean password, int matches, List<Turn> rotation) {
    private static final BigDecimal TICKS_PER_MINUTE = BigDecimal.valueOf(60L * Config.TICK_RATE);
    private static final int DECIMALS = 3;

    /** @param timeLimit in minutes */
    record Turn(String map, String mode, int bots, int scoreLimit, double timeLimit) {
        String text() {
            return mode + " on " + map + ", " + bots + " bots, "
                    + (scoreLimit == 0 ? "no score limit" : "to " + scoreLimit)
                    + ", "
                    + (timeLimit == 0
                            ? "no time limit"
                            : BigDecimal.valueOf(timeLimit).stripTrailingZeros().toPlainString() + " min");
        }
    }

    /** @throws sirocco.core.io.UserError if one of the matches cannot be played */
    static ServerCheck of(MatchResources arena, Hosting hosting, int matches, List<MatchOptions> rotation) {
        rotation.forEach(arena::forMatch);
        return new ServerCheck(
                hosting.serverName(),
                hosting.port(),
                !hosting.password().isEmpty(),
                matches,
                rotation.stream().map(ServerCheck::turn).toList());
    }

    String text() {
        return serverName + ": port " + port + (password ? ", with a password, " : ", no password, ") + matches
                + (matches == 1 ? " match" : " matches") + " at a time\n"
                + rotation.stream().map(turn -> "  " + turn.text()).collect(Collectors.joining("\n"));
    }

    private static Turn turn(MatchOptions match) {
        MatchRules rules = match.rules();
        return new Turn(
                Objects.requireNonNullElse(match.map(), Maps.DEFAULT),
                rules.mode().id(),
                match.bots(),
                rules.scoreLimit(),
                BigDecimal.valueOf(rules.timeLimitTicks())
                        .divide(TICKS_PER_MINUTE, DECIMALS, RoundingMode.UP)
                        .doubleValue());
    }
}
