package sirocco.ai.bot;

import java.util.function.ToIntFunction;
import sirocco.core.config.Config;
import sirocco.core.match.Difficulty;
import sirocco.core.math.Angle;

/**
 * What a difficulty means. It changes how well a bot plays and nothing about its body or weapons. Times are ticks,
 * angles are 16-bit turns, and the rest are per cent.
 *
 * @param notice how long a close, upright, moving enemy must be in view to be noticed
 * @param callOut how long it takes to tell the team
 * @param turnSpeed the most that the aim turns in a tick
 * @param turnLag how far the aim trails what it follows
 * @param firstError how far off the aim starts on a new target; it fades over {@code settle}
 * @param tremor how far the aim still wanders after that
 * @param tap the least time between presses of the trigger
 * @param footwork the chance of strafing or crouching in a fight
 * @param cook how much of a grenade's spare fuse is burnt in the hand
 * @param initiative the chance, at each thought, of using a skill that would help
 */
public record DifficultyProfile(
        int view,
        int notice,
        int hearing,
        int memory,
        int callOut,
        int reaction,
        int turnSpeed,
        int turnLag,
        int firstError,
        int settle,
        int tremor,
        int lead,
        int recoilControl,
        int headshots,
        int burstPause,
        int tap,
        int footwork,
        int cook,
        int initiative) {
    public static DifficultyProfile of(BotNumbers settings, Difficulty difficulty) {
        ToIntFunction<String> field = name -> settings.get("difficulties", BotNumbers.nameOf(difficulty), name);
        return new DifficultyProfile(
                Angle.degrees(field.applyAsInt("view_degrees")),
                Config.ticks(field.applyAsInt("notice_ms")),
                field.applyAsInt("hearing_percent"),
                Config.ticks(field.applyAsInt("memory_ms")),
                Config.ticks(field.applyAsInt("call_out_ms")),
                Config.ticks(field.applyAsInt("reaction_ms")),
                Angle.degrees(field.applyAsInt("turn_degrees_a_second")) / Config.TICK_RATE,
                Config.ticks(field.applyAsInt("turn_lag_ms")),
                Angle.degrees(field.applyAsInt("first_error_centidegrees")) / 100,
                Config.ticks(field.applyAsInt("settle_ms")),
                Angle.degrees(field.applyAsInt("tremor_centidegrees")) / 100,
                field.applyAsInt("lead_percent"),
                field.applyAsInt("recoil_control_percent"),
                field.applyAsInt("headshot_percent"),
                Config.ticks(field.applyAsInt("burst_pause_ms")),
                Config.ticks(field.applyAsInt("tap_ms")),
                field.applyAsInt("footwork_percent"),
                field.applyAsInt("cook_percent"),
                field.applyAsInt("initiative_percent"));
    }
}
