package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.audio.AudioRig.level;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;

class MusicTest extends AudioRigTestBase {
    private static final double HEARD = -45;
    private static final double SILENT = -75;

    @BeforeEach
    void musicAlone() {
        setMusic(1);
    }

    @Test
    void theMenuHasMusicWhichItsSliderSilences() {
        booth().status.kind = Status.Kind.BACKDROP;
        assertThat(settled()).isGreaterThan(HEARD);
        setMusic(0);
        assertThat(settled()).isLessThan(SILENT);
    }

    @Test
    void aMatchHasMusicOnlyInItsLastMinuteAndAtItsEnd() {
        MatchSetup old = booth().snapshot.setup;
        booth().status.kind = Status.Kind.SOLO;
        booth().snapshot = new Snapshot(new MatchSetup(
                1, old.rules().withMode(old.rules().mode(), 0, 300 * Config.TICK_RATE), old.content(), old.level()));
        booth().snapshot.confirmed.match.set(MatchField.TICK, 239 * Config.TICK_RATE);
        assertThat(settled()).isLessThan(SILENT);
        booth().snapshot.confirmed.match.set(MatchField.TICK, 241 * Config.TICK_RATE);
        assertThat(settled()).isGreaterThan(HEARD);
        booth().snapshot.confirmed.match.set(MatchField.TICK, 100);
        booth().snapshot.confirmed.match.set(MatchField.OVER_AT, 99);
        assertThat(settled()).isGreaterThan(HEARD);
        booth().status.kind = Status.Kind.REPLAY;
        assertThat(settled()).isLessThan(SILENT);
    }

    @Test
    void aPluckedStringIsInTune() {
        Clip note = Clip.once(new Synth(1).string(440, 300).bandPass(440, 12));
        int crossings = 0;
        for (int frame = 12_000; frame < 60_000; frame++) {
            crossings += note.sample(frame, 0) < 0 && note.sample(frame + 1, 0) >= 0 ? 1 : 0;
        }
        assertThat(crossings).isCloseTo(440, within(1));
    }

    private double settled() {
        booth().listen(2.5f);
        return level(booth().listen(0.5f));
    }

    private void setMusic(float level) {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 0, 0, 0, level, 1, Volumes.Output.SPEAKERS));
    }
}
