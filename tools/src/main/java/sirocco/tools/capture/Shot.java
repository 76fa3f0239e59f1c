package sirocco.tools.capture;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import sirocco.app.cli.FlagConverters;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

/**
 * A staged moment. The baseline's are in {@code shots.json}.
 *
 * @param map null for the one that {@code --map} names
 * @param time the time of day, as {@code HH:MM}
 * @param weather null for the map's own
 * @param seconds how long the match runs before the picture
 * @param cast the player whose eyes are the camera, and then the others
 */
public record Shot(
        String name,
        @Nullable String map,
        String time,
        @Nullable WeatherKind weather,
        String mode,
        boolean hud,
        double seconds,
        List<Actor> cast) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(JsonParser.Feature.ALLOW_COMMENTS);

    /** The shots of the baseline. */
    public static List<Shot> all() {
        try (InputStream file = Objects.requireNonNull(Shot.class.getResourceAsStream("shots.json"))) {
            return read(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<Shot> read(InputStream json) throws IOException {
        return List.of(JSON.readValue(json, Shot[].class));
    }

    /** The baseline's shots with these names, or with no names all of them. */
    public static List<Shot> named(List<String> names, CommandLine command) {
        List<Shot> all = all();
        return names.isEmpty()
                ? all
                : names.stream()
                        .map(name -> all.stream()
                                .filter(shot -> shot.name.equals(name))
                                .findFirst()
                                .orElseThrow(() -> new ParameterException(
                                        command,
                                        "There is no shot '" + name + "'. The shots are: "
                                                + all.stream().map(Shot::name).collect(Collectors.joining(", ")))))
                        .toList();
    }

    /** The same moment in another weather. */
    public Shot in(WeatherKind other) {
        return new Shot(name, map, time, other, mode, hud, seconds, cast);
    }

    int lastTick() {
        return (int) Math.round(seconds * Config.TICK_RATE);
    }

    /** An actor's input on a tick of the match. */
    long input(int slot, int tick) {
        return cast.get(slot).input((double) (tick - lastTick()) / Config.TICK_RATE);
    }

    MatchOptions match() {
        MatchRules usual = MatchRules.usual(new Mode(mode).in(DataFiles.builtIn()));
        MatchRules rules = new MatchRules(
                        usual.mode(),
                        usual.scoreLimit(),
                        usual.timeLimitTicks(),
                        false,
                        new FlagConverters.TimeOfDay().convert(time))
                .withWeather(Optional.ofNullable(weather));
        return new MatchOptions(OptionalLong.of(Config.CAPTURE_SEED), rules, cast.size() - 1, Difficulty.NORMAL)
                .withMap(map);
    }
}
