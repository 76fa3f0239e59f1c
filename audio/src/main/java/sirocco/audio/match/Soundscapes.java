package sirocco.audio.match;

import static sirocco.core.field.Unit.CENTIMETRES;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.SECONDS;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;

/** What each theme and each weather sounds like. A match has the sounds of both. */
@Noun("the ambience")
public record Soundscapes(
        @Doc("What lives in each place") Map<Theme, Soundscape> themes,
        @Doc("What each weather adds") Map<WeatherKind, Soundscape> weathers,

        @Doc("How loud the theme's sounds are in each weather") @Range(max = 100, unit = PERCENT)
        Map<WeatherKind, Integer> life,

        @Doc("What is heard in any theme and weather") Soundscape everywhere) {
    static final Soundscapes BUILT_IN = RecordFile.of(Soundscapes.class, "ambience", 1)
            .resource(Soundscapes.class, "/sirocco/audio/ambience.json")
            .orThrow();

    /** Where a bed is at its loudest. */
    public enum Spot {
        OUTDOORS,
        ROOFTOPS,
        UNDER_THE_SKY,
        UNDER_A_ROOF,
        /** Of metal or cloth. */
        UNDER_A_SHEET
    }

    @Noun("a soundscape")
    public record Soundscape(
            @Doc("Its endless sounds") @Items(max = 4) @Default("[]")
            List<Bed> beds,

            @Doc("Its single sounds") @Items(max = 8) @Default("[]")
            List<Call> calls) {}

    @Noun("a bed")
    public record Bed(
            @Doc("The sound's name") @Chars(max = 32) String sound,

            @Doc("Its level by day") @Range(max = 200, unit = PERCENT) @Default("100")
            int day,

            @Doc("Its level at night") @Range(max = 200, unit = PERCENT) @Default("100")
            int night,

            @Doc("Where it is loudest") @Default("outdoors") Spot spot,

            @Doc("The kind of piece or prop that it is only heard near") @Chars(max = 32)
            Optional<String> from,

            @Doc("How far from that it has lost 6 dB")
            @Range(min = 100, max = 10_000, unit = CENTIMETRES)
            @Default("600")
            int reach) {}

    @Noun("a call")
    public record Call(
            @Doc("The sounds of which one is picked by day") @Items(max = 8) @Chars(max = 32) @Default("[]")
            List<String> day,

            @Doc("The same at night") @Items(max = 8) @Chars(max = 32) @Default("[]")
            List<String> night,

            @Doc("The shortest time between two") @Range(min = 1, max = 600, unit = SECONDS) @AtMost("longest")
            int shortest,

            @Doc("The longest time between two") @Range(min = 1, max = 600, unit = SECONDS)
            int longest,

            @Doc("The kind of piece or prop that it comes from, if not from beyond the roofs") @Chars(max = 32)
            Optional<String> from) {}

    Soundscape of(Theme theme) {
        return Objects.requireNonNull(themes.get(theme));
    }

    Soundscape of(WeatherKind weather) {
        return Objects.requireNonNull(weathers.get(weather));
    }

    float lifeIn(WeatherKind weather) {
        return Objects.requireNonNull(life.get(weather)) / 100f;
    }
}
