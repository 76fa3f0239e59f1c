package sirocco.audio.match;

import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.MusicSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.view.Snapshot;

/** Chooses the music for the moment, and fades one piece out before the next begins. Most of a match has none. */
final class MusicCues {
    private static final float FADE_IN_SECONDS = 3;
    private static final float FADE_OUT_SECONDS = 1;
    private static final int LAST_MINUTE = 60 * Config.TICK_RATE;

    private final SoundStage stage;
    private final MusicSounds music;
    private Status.Kind session = Status.Kind.NONE;
    private boolean paused;
    private @Nullable Sound playing;
    private float level;

    MusicCues(SoundStage stage) {
        this.stage = stage;
        music = stage.sounds.music;
    }

    void follow(Status status) {
        session = status.kind;
        paused = status.paused;
    }

    void update(float dt) {
        Sound wanted = wanted();
        if (level == 0) {
            playing = wanted;
        }
        if (playing != null) {
            float step = playing.equals(wanted) ? dt / FADE_IN_SECONDS : -dt / FADE_OUT_SECONDS;
            level = Math.max(0, Math.min(1, level + step));
            stage.schedule.sustain(playing, level);
        }
    }

    private @Nullable Sound wanted() {
        if (session == Status.Kind.BACKDROP) {
            return music.menu;
        }
        if (session == Status.Kind.NONE || session == Status.Kind.REPLAY || paused || !stage.hasMatch()) {
            return null;
        }
        Snapshot snapshot = stage.snapshot();
        if (snapshot.killCam) {
            return playing;
        }
        return switch (MatchPhase.of(snapshot.confirmed)) {
            case MATCH_OVER -> music.ending;
            case LIVE -> isLastMinute(snapshot) ? music.lastMinute : null;
            default -> null;
        };
    }

    /** With one life to a round, players listen for steps until the end. */
    private static boolean isLastMinute(Snapshot snapshot) {
        int limit = snapshot.setup.rules().timeLimitTicks();
        int played = snapshot.confirmed.tick() - snapshot.confirmed.match.get(MatchField.LIVE_AT);
        return limit > 0
                && limit - played <= LAST_MINUTE
                && snapshot.setup.mode().bomb().isEmpty();
    }
}
