package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.audio.AudioRig.level;

import org.junit.jupiter.api.Test;
import sirocco.audio.synth.Clip;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.level.Objective;
import sirocco.core.math.Fixed;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

class BombSoundTest extends AudioRigTestBase {
    private static final double SILENT = -75;
    private static final int FUSE = 40 * Config.TICK_RATE;

    @Test
    void aPlantedBombBeepsFromItsPlaceOnceASecondAtFirstAndMuchFasterAtLast() {
        booth().begin(DataFiles.builtIn());
        Row<ObjectiveField> bomb = booth().snapshot
                .confirmed
                .addObjective(ObjectiveField.BOMB, new Objective("", Fixed.of(-6), 0, 0, Fixed.ONE));
        bomb.set(ObjectiveField.STATE, ObjectiveState.PLANTED.ordinal());
        bomb.set(ObjectiveField.TIMER, FUSE);

        Clip first = listenFrom(Config.ticks(500));
        Clip last = listenFrom(FUSE - Config.ticks(3500));

        assertThat(beeps(first)).isEqualTo(2);
        assertThat(beeps(last)).isBetween(11, 15);
        assertThat(AudioRig.leftOverRight(first)).isGreaterThan(6);
    }

    @Test
    void onlyTheBombsOwnSideIsToldThatItWasPickedUp() {
        ObjectiveChange taken = new ObjectiveChange();
        taken.objectiveKind = ObjectiveField.BOMB;
        taken.point.z = Fixed.of(-100);
        taken.owner = 1;
        booth().bus.emit(Topics.OBJECTIVE_CHANGED, taken);
        assertThat(level(booth().listen(1))).isLessThan(SILENT);

        taken.owner = 0;
        booth().bus.emit(Topics.OBJECTIVE_CHANGED, taken);

        assertThat(level(booth().listen(1))).isGreaterThan(SILENT + 25);
    }

    /** Two seconds of the match, once whatever the leap to that tick set off has died away. */
    private Clip listenFrom(int tick) {
        Row<MatchField> match = booth().snapshot.confirmed.match;
        match.set(MatchField.TICK, tick);
        booth().listen(1);
        for (int frame = 0; frame < 2 * booth().frameRate; frame++) {
            match.add(MatchField.TICK, Config.TICK_RATE / booth().frameRate);
            booth().frame();
        }
        return booth().listen(0);
    }

    private static int beeps(Clip clip) {
        double step = 0.01;
        double loud = AudioRig.decibels(clip.peak()) - 14;
        int count = 0;
        for (double at = step; at + step < clip.seconds(); at += step) {
            count += level(clip, at, at + step) > loud && level(clip, at - step, at) <= loud ? 1 : 0;
        }
        return count;
    }
}
