package sirocco.core.config;

import java.util.Set;

/**
 * The graphics settings in force.
 *
 * @param disabled effects that the player has switched off, of those that the preset has
 * @param dynamicResolution whether the renderer may lower its resolution to hold the frame rate; never in captures
 * @param fieldOfView horizontal degrees on a 4:3 picture; wider pictures show more at the sides
 * @param colourBlind whether teams and markers use the palette for colour-blind players
 * @param weaponFieldOfView about the same measure, for the gun in hand at the hip
 * @param brightness 1 as the picture is graded. More lifts its middle tones, and leaves black and white as they are
 */
public record Graphics(
        Preset preset,
        Set<Effect> disabled,
        boolean dynamicResolution,
        int fieldOfView,
        boolean colourBlind,
        int weaponFieldOfView,
        float brightness) {
    public static final int DEFAULT_FIELD_OF_VIEW = 80;
    public static final int DEFAULT_WEAPON_FIELD_OF_VIEW = 66;

    /** An effect that can be switched off alone, and the lowest preset that has it. */
    public enum Effect {
        AMBIENT_OCCLUSION(Preset.MEDIUM),
        TEMPORAL_ANTIALIASING(Preset.MEDIUM),
        BLOOM(Preset.MEDIUM),
        MOTION_BLUR(Preset.HIGH),
        DEPTH_OF_FIELD(Preset.HIGH),
        REFLECTIONS(Preset.HIGH),
        LIGHT_SHAFTS(Preset.HIGH),
        CAMERA_SHAKE(Preset.LOW);

        private final Preset lowest;

        Effect(Preset lowest) {
            this.lowest = lowest;
        }
    }

    /** A preset with all of its effects, at a steady resolution. */
    public static Graphics of(Preset preset) {
        return new Graphics(preset, Set.of(), false, DEFAULT_FIELD_OF_VIEW, false, DEFAULT_WEAPON_FIELD_OF_VIEW, 1);
    }

    public boolean has(Effect effect) {
        return preset.atLeast(effect.lowest) && !disabled.contains(effect);
    }
}
