package sirocco.net.view;

import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Decides when a dead player sees their last seconds as the killer did, while they wait to respawn. */
final class KillCam {
    /** The ticks for which the player sees their own body first. */
    private static final int DELAY = Config.ticks(900);

    private static final int SHORTEST = Config.ticks(1200);
    private static final int LONGEST = Config.ticks(4500);

    /** It ends this many ticks before the respawn. */
    private static final int MARGIN = Config.ticks(100);

    private final Footage footage;
    private final ClipPlayer player;
    private final MatchClip clip;

    /** What last killed each slot. */
    private final Cause[] causes = new Cause[Config.MAX_PLAYERS];

    private int shownDeath;

    KillCam(Footage footage, ClipPlayer player, MatchClip clip) {
        this.footage = footage;
        this.player = player;
        this.clip = clip;
    }

    void killed(Damage kill) {
        causes[kill.victim] = kill.cause;
    }

    /** Starts or ends it as the live state demands. */
    void direct(MatchState live, PlayerRow victim) {
        int died = victim.vitals.get(Vitals.DIED_AT);
        if (victim.alive()) {
            player.stop();
        } else if (died != shownDeath && live.tick() >= died + DELAY) {
            shownDeath = died;
            begin(live, victim, died + MatchClip.AFTERMATH);
        }
    }

    private void begin(MatchState live, PlayerRow victim, int end) {
        int killer = victim.vitals.get(Vitals.KILLER);
        int length = Math.min(LONGEST, victim.vitals.get(Vitals.RESPAWN_AT) - MARGIN - live.tick());
        boolean seen = causes[victim.slot] != null;
        if (seen && killer != victim.slot && killer >= 0 && footage.cut(end - length, end, SHORTEST, clip)) {
            clip.killer = killer;
            clip.victim = victim.slot;
            clip.cause = causes[victim.slot];
            player.play(clip, length);
        }
    }
}
