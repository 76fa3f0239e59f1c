package sirocco.tools.capture;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import sirocco.app.cli.FlagConverters;
import sirocco.app.wiring.Simulations;
import sirocco.core.match.MatchRules;

/** The flags that ask {@code capture} for pictures of a map with nothing staged. */
final class ViewFlags {
    @Option(
            names = "--views",
            paramLabel = "N",
            converter = FlagConverters.Positive.class,
            description = "Draw N views from places where players go, as view-01.png and on.")
    private int views;

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = FlagConverters.Seed.class,
            description = "Picks the views. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--at",
            paramLabel = "X,Y,Z,YAW[,PITCH]",
            converter = StanceConverter.class,
            description = "Draw the view from these feet, in a plan's centimetres and degrees, as at-1.png and on.")
    private List<Stance> stances = new ArrayList<>();

    @Option(
            names = "--time",
            paramLabel = "HH:MM",
            converter = FlagConverters.TimeOfDay.class,
            description = "The time of day of those views. Default: 16:30.")
    private int minute = MatchRules.DEFAULT_MINUTE;

    private record Stance(double[] feet, double yaw, double pitch) {}

    static final class StanceConverter implements ITypeConverter<Stance> {
        private static final Pattern FORM = Pattern.compile("-?\\d{1,5}(, *-?\\d{1,5}){3,4}");

        @Override
        public Stance convert(String text) {
            if (!FORM.matcher(text.strip()).matches()) {
                throw new TypeConversionException("give four or five whole numbers, such as 30,0,-1950,90");
            }
            double[] numbers =
                    Stream.of(text.split(",")).mapToDouble(Double::parseDouble).toArray();
            double[] feet = {numbers[0] / 100, numbers[1] / 100, numbers[2] / 100};
            return new Stance(feet, numbers[3], numbers.length > 4 ? numbers[4] : 0);
        }
    }

    /** None unless they were asked for. */
    List<Shot> shots(@Nullable String map) {
        String time = String.format(Locale.ROOT, "%02d:%02d", minute / 60, minute % 60);
        List<Shot> shots = new ArrayList<>();
        for (Stance stance : stances) {
            shots.add(Views.still("at-" + (shots.size() + 1), time, stance.feet, stance.yaw, stance.pitch));
        }
        if (views > 0) {
            shots.addAll(Views.of(new Simulations().arena(null, map), views, seed, time));
        }
        return shots;
    }
}
