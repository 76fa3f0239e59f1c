package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.audio.AudioRig.ENEMY;
import static sirocco.audio.AudioRig.LISTENER;
import static sirocco.audio.AudioRig.RIFLE;
import static sirocco.audio.AudioRig.SMG;
import static sirocco.audio.AudioRig.brightness;
import static sirocco.audio.AudioRig.leftOverRight;
import static sirocco.audio.AudioRig.level;
import static sirocco.audio.AudioRig.onset;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Wave;
import sirocco.core.event.Explosion;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;

/** Direction, distance, walls and rooms, as they come out of the real mix. */
class SpaceTest extends AudioRigTestBase {
    @ParameterizedTest
    @EnumSource(names = {"HEADPHONES", "SPEAKERS"})
    void aShotOnTheLeftIsLouderOnTheLeft(Volumes.Output output) {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 0, 1, 1, 1, output));
        assertThat(leftOverRight(shotAt(-8, 0))).isGreaterThan(4);
        assertThat(leftOverRight(shotAt(8, 0))).isLessThan(-4);
        assertThat(leftOverRight(shotAt(0, -8))).isCloseTo(0, within(1.5));
    }

    @Test
    void turningRightPutsWhatWasAheadOnTheLeft() {
        booth().camera.look((float) Math.PI / 2, 0, 0);
        assertThat(leftOverRight(shotAt(0, -8))).isGreaterThan(4);
    }

    @Test
    void onHeadphonesTheFarEarHearsLaterAndBehindIsDullerThanAhead() {
        assertThat(lagOfTheRightEar(shotAt(-8, 0))).isBetween(0.0004, 0.001);
        assertThat(brightness(shotAt(0, 8))).isLessThan(brightness(shotAt(0, -8)) - 1);
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 0, 1, 1, 1, Volumes.Output.SPEAKERS));
        assertThat(lagOfTheRightEar(shotAt(-2, -8))).isLessThan(0.0001);
    }

    @Test
    void aFarShotIsLateFaintAndDull() {
        Clip near = shotAt(0, -4);
        Clip far = shotAt(0, -90);
        assertThat(onset(far, 0.2) - onset(near, 0.2)).isCloseTo(86 / 343.0, within(0.006));
        assertThat(level(far)).isBetween(level(near) - 25, level(near) - 8);
        assertThat(brightness(far)).isLessThan(brightness(near) - 15);
    }

    @Test
    void aWallTakesTheHighsALowOneFewerAndAnAwningNone() {
        Clip open = shotAt(0, -10);
        booth().buildWall(Surface.FABRIC, 9);
        Clip awning = shotAt(0, -10);
        booth().buildWall(Surface.PLASTER, 1.8f);
        Clip low = shotAt(0, -10);
        booth().buildWall(Surface.PLASTER, 9);
        Clip wall = shotAt(0, -10);
        assertThat(brightness(awning)).isCloseTo(brightness(open), within(3.0));
        assertThat(brightness(low)).isBetween(brightness(wall) + 5, brightness(open) - 5);
        assertThat(brightness(wall)).isLessThan(brightness(open) - 15);
        assertThat(level(wall)).isLessThan(level(open) - 5);
    }

    @Test
    void aWallThatComesBetweenDullsASoundThatIsAlreadyPlaying() {
        Explosion smoke = new Explosion();
        smoke.kind = Explosion.Kind.SMOKE;
        smoke.point.set(0, 0, Fixed.of(-8));
        booth().bus.emit(Topics.EXPLOSION, smoke);
        booth().listen(0.4f);
        Clip before = booth().listen(0.3f);
        booth().buildWall(Surface.BRICK, 9);
        booth().listen(0.5f);
        assertThat(level(booth().listen(0.3f))).isLessThan(level(before) - 15);
    }

    @Test
    void aRoomRingsLongerThanAnAlleyAndAnAlleyThanTheSquare() {
        double square = ringOfAnImpact(Space.OPEN, 24);
        double alley = ringOfAnImpact(Space.ALLEY, 3);
        double room = ringOfAnImpact(Space.ROOM, 7);
        assertThat(alley).isGreaterThan(square * 1.2);
        assertThat(room).isGreaterThan(alley * 1.2);
        assertThat(ringOfAnImpact(Space.ROOM, 16)).isGreaterThan(room * 1.2);
    }

    @Test
    void theOwnGunFillsARoomAndEchoesInTheOpen() {
        booth().fire(LISTENER, RIFLE, 0, 0);
        Clip square = booth().listen(2);
        booth().enter(Space.ROOM, 7);
        booth().listen(1);
        booth().fire(LISTENER, RIFLE, 0, 0);
        Clip room = booth().listen(2);
        assertThat(level(room, 0.15, 0.5)).isGreaterThan(level(square, 0.15, 0.5) + 1);
        assertThat(level(square, 0.5, 0.8)).isGreaterThan(level(square, 0, 0.05) - 45);
    }

    @Test
    void aNearMissCracksPastBeforeItsShotArrives() {
        booth().fireBack(RIFLE, -1, -80);
        Clip miss = booth().listen(2);
        booth().fireBack(RIFLE, -9, -80);
        Clip wide = booth().listen(2);
        assertThat(onset(miss, 0.1)).isCloseTo(80 / 720.0, within(0.01));
        assertThat(onset(wide, 0.1)).isCloseTo(80 / 343.0, within(0.01));
        assertThat(leftOverRight(miss)).isGreaterThan(leftOverRight(wide) + 1);
    }

    @Test
    void aBulletThatAWallStopsIsNotHeardToPass() {
        booth().buildWall(Surface.STONE, 9);
        booth().fireBack(SMG, -1, -80);
        assertThat(onset(booth().listen(1), 0.05)).isGreaterThan(0.225);
    }

    @Test
    void theWindGoesOnAndIsFainterIndoors() {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 1, 1, 1, 1, Volumes.Output.HEADPHONES));
        Clip outside = booth().listen(13);
        for (int second = 1; second < 13; second++) {
            assertThat(level(outside, second, second + 1)).isBetween(-55.0, -30.0);
        }
        booth().enter(Space.ROOM, 7);
        booth().listen(2);
        assertThat(level(booth().listen(4))).isLessThan(level(outside) - 10);
    }

    private Clip shotAt(float x, float z) {
        booth().fire(ENEMY, RIFLE, x, z);
        return booth().listen(1.6f);
    }

    /** The seconds until it has fallen 45 dB below its start for good. */
    private double ringOfAnImpact(Space space, int across) {
        booth().enter(space, across);
        booth().listen(1);
        booth().strike(Surface.WOOD, 0, -2);
        Clip clip = booth().listen(2);
        double time = 1.95;
        while (level(clip, time, time + 0.05) < level(clip, 0, 0.05) - 45) {
            time -= 0.01;
        }
        return time;
    }

    /** The shift at which the two channels match best. */
    private static double lagOfTheRightEar(Clip clip) {
        IntToDoubleFunction match = lag -> IntStream.range(0, Wave.RATE / 10)
                .mapToDouble(frame -> clip.sample(frame, 0) * clip.sample(frame + lag, 1))
                .sum();
        int best = IntStream.range(0, 60)
                .boxed()
                .max(Comparator.comparingDouble(match::applyAsDouble))
                .orElseThrow();
        return (double) best / Wave.RATE;
    }
}
