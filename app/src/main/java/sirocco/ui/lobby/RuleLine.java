package sirocco.ui.lobby;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchRules;
import sirocco.core.session.Lobby;
import sirocco.core.session.Vote;
import sirocco.ui.settings.MapVotes;
import sirocco.ui.style.Labels;

/** One of the next match's rules, as the lobby lists it. */
record RuleLine(String name, String value) {
    static List<RuleLine> of(Lobby lobby, @Nullable NamedLevel map) {
        MatchRules rules = lobby.next().rules();
        int seconds = Labels.seconds(rules.timeLimitTicks());
        Optional<WeatherKind> weather = rules.weather()
                .or(() -> Optional.ofNullable(map).map(named -> named.level().weather()));
        return List.of(
                new RuleLine("Score limit", rules.scoreLimit() == 0 ? "None" : String.valueOf(rules.scoreLimit())),
                new RuleLine("Time limit", seconds == 0 ? "None" : clock(seconds)),
                new RuleLine("Bots", String.valueOf(lobby.next().bots())),
                new RuleLine(
                        "Skill",
                        rules.difficulties().stream()
                                .distinct()
                                .map(Labels::phrase)
                                .collect(Collectors.joining(", "))),
                new RuleLine("Time of day", clock(rules.minuteOfDay())),
                new RuleLine("Weather", weather.map(Labels::phrase).orElse("Usual")),
                new RuleLine("Friendly fire", rules.friendlyFire() ? "On" : "Off"),
                new RuleLine("Aim assist", rules.aimAssist() ? "On" : "Off"),
                new RuleLine("Vote to kick", lobby.rules().votes().contains(Vote.Kind.KICK) ? "On" : "Off"),
                new RuleLine(
                        "Map votes", Labels.phrase(MapVotes.of(lobby.rules().votes()))));
    }

    private static String clock(int count) {
        return Labels.clock(new StringBuilder(), count).toString();
    }
}
