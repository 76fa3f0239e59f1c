package sirocco.render.daylight;

import static sirocco.core.field.Unit.PERCENT;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3f;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Tuple;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;

/** How each theme's air and each weather change the light of the desert's clear day. */
@Noun("the air's numbers")
public record AirNumbers(
        @Doc("Each theme's air") Map<Theme, Climate> themes,
        @Doc("The cloud of an overcast day") Veil overcast,
        @Doc("The cloud that it rains from") Veil rain,
        @Doc("Blowing dust") Veil dust) {
    static final AirNumbers BUILT_IN = RecordFile.of(AirNumbers.class, "air's numbers", 1)
            .resource(AirNumbers.class, "/sirocco/render/air.json")
            .orThrow();

    /** A colour whose luminance is about 100. */
    @Tuple
    @Noun("a hue")
    public record Hue(
            @Doc("Its red") @Range(min = 1, max = 300, unit = PERCENT)
            int red,

            @Doc("Its green") @Range(min = 1, max = 300, unit = PERCENT)
            int green,

            @Doc("Its blue") @Range(min = 1, max = 300, unit = PERCENT)
            int blue) {
        Vector3f factors() {
            return new Vector3f(share(red), share(green), share(blue));
        }
    }

    static float share(int percent) {
        return percent / 100f;
    }

    Climate of(Theme theme) {
        return Objects.requireNonNull(themes.get(theme));
    }

    Optional<Veil> of(WeatherKind weather) {
        return switch (weather) {
            case CLEAR -> Optional.empty();
            case OVERCAST -> Optional.of(overcast);
            case RAIN -> Optional.of(rain);
            case DUST -> Optional.of(dust);
        };
    }
}
