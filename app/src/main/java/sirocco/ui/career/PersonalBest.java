package sirocco.ui.career;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.session.PlayerFigures;

/** The most that the player has reached of something in one match, and where. */
@Noun("a record")
public record PersonalBest(
        @Doc("What it is the most of") Kind kind,
        @Doc("How much") @Range(max = Integer.MAX_VALUE) int value,
        @Doc("The match") Occasion match) {
    /** What records are kept of. */
    public enum Kind {
        POINTS,
        KILLS,
        STREAK,
        HEADSHOTS,
        /** In metres. */
        LONGEST_KILL,
        WAVES;

        int reachedBy(PlayerFigures player, int waves) {
            return switch (this) {
                case POINTS -> player.points();
                case KILLS -> player.kills();
                case STREAK -> player.bestStreak();
                case HEADSHOTS -> player.headshots();
                case LONGEST_KILL -> player.longestKill();
                case WAVES -> waves;
            };
        }
    }
}
