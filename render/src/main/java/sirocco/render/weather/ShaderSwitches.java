package sirocco.render.weather;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Theme;
import sirocco.render.daylight.Air;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.GroundPlane;

/**
 * The defines that a match's shaders are compiled with. A software renderer pays for both sides of a branch, so a match
 * gets no code for a weather or a ground that it does not have.
 */
public final class ShaderSwitches {
    private ShaderSwitches() {}

    public static List<String> forWeather(Air air) {
        return switch (air.weather()) {
            case CLEAR -> List.of();
            case OVERCAST -> List.of("VEILED", "CLOSED_SKY");
            case RAIN -> List.of("VEILED", "CLOSED_SKY", "RAINING");
            case DUST -> List.of("VEILED", "BLOWING_DUST");
        };
    }

    public static List<String> forGround(Theme theme, GroundHeights ground) {
        List<String> defines = new ArrayList<>(List.of("IN_" + theme));
        if (!ground.isFlat()) {
            defines.add("UNEVEN_GROUND");
        }
        if (hasWater(ground)) {
            defines.add("WITH_WATER");
        }
        return defines;
    }

    public static boolean hasWater(GroundHeights ground) {
        return ground.planes().stream().anyMatch(GroundPlane::isWater);
    }
}
