package sirocco.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.core.input.Input.*;
import static sirocco.physics.Brushes.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.bus.Topic;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Footfall;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.physics.MovementRig;

/** The player starts at the origin and, unless a test says otherwise, heads north along -Z. */
class MovementTest {
    private MovementRig stage;
    private PlayerRow player;

    @ParameterizedTest
    @CsvSource({"1, 0, 4.4", "1, 4, 6.6", "1, 8, 2.2", "9, 0, 3.43", "9, 4, 3.43"})
    void eachGaitHasItsSpeed(int move, int buttons, double speed) {
        startAmong();
        stage.hold(30, move, buttons, 120);

        assertThat(speed()).isCloseTo(speed, within(0.02));
    }

    @Test
    void paceAndJumpFollowTheTuning() {
        String mod = "{format: 2, tuning: {movement: {speed: 700, gravity: 1000, jump: {speed: 800}}}}";
        stage = new MovementRig(level(List.of(FLOOR)), DataFiles.parse(mod));
        player = stage.spawn(0, 0, 0, 0);
        stage.hold(0, FORWARD, SPRINT, 90);
        assertThat(speed()).isCloseTo(10.5, within(0.02));

        stage.hold(0, STILL, JUMP, 96);
        assertThat(height()).isCloseTo(3.2, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"10, 8.05", "60, 6.6"})
    void aQuickSecondTapOnSprintIsATacticalSprint(int gap, double speed) {
        startAmong();
        stage.hold(0, FORWARD, SPRINT, 10);
        stage.hold(0, FORWARD, 0, gap);
        stage.hold(0, FORWARD, SPRINT, 120);

        assertThat(speed()).isCloseTo(speed, within(0.02));
    }

    @Test
    void aTacticalSprintRunsOutAndNeedsARest() {
        startAmong();
        tapSprintAndRun(0, 320);
        assertThat(speed()).isCloseTo(6.6, within(0.02));

        tapSprintAndRun(180, 120);
        assertThat(speed()).isCloseTo(6.6, within(0.02));

        stage.hold(180, STILL, 0, 600);
        tapSprintAndRun(180, 120);
        assertThat(speed()).isCloseTo(8.05, within(0.02));
    }

    @Test
    void stopsWithinAThirdOfAMetreAndNeverDrifts() {
        startAmong();
        stage.hold(0, FORWARD, 0, 120);
        double released = north();
        stage.hold(0, STILL, 0, 30);
        double stopped = north();
        stage.run(7200);

        assertThat(stopped - released).isBetween(0.15, 0.33);
        assertThat(north()).isEqualTo(stopped);
    }

    @Test
    void jumpsThreeQuartersOfAMetreOnceForEachPress() {
        startAmong();
        List<Integer> jumps = heard(Topics.PLAYER_JUMP);
        double highest = 0;
        for (int tick = 0; tick < 200; tick++) {
            stage.hold(0, STILL, JUMP, 1);
            highest = Math.max(highest, height());
        }

        assertThat(highest).isCloseTo(0.75, within(0.01));
        assertThat(jumps).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"58, 2", "40, 1"})
    void aJumpPressedJustBeforeLandingIsKept(int pressedAfter, int jumped) {
        startAmong();
        List<Integer> jumps = heard(Topics.PLAYER_JUMP);
        stage.hold(0, STILL, JUMP, 1);
        stage.hold(0, STILL, 0, pressedAfter);
        stage.hold(0, STILL, JUMP, 1);
        stage.hold(0, STILL, 0, 60);

        assertThat(jumps).hasSize(jumped);
    }

    @ParameterizedTest
    @CsvSource({"9, 1", "16, 0"})
    void aJumpJustAfterAnEdgeStillCounts(int late, int jumped) {
        startOnTower(300);
        List<Integer> jumps = heard(Topics.PLAYER_JUMP);
        while (player.body.is(Body.GROUNDED)) {
            stage.hold(0, FORWARD, 0, 1);
        }
        stage.run(late);
        stage.hold(0, FORWARD, JUMP, 1);

        assertThat(jumps).hasSize(jumped);
    }

    @Test
    void aLandingReportsTheSpeedOfTheFallAndStaggers() {
        startOnTower(600);
        List<Integer> landings = heard(Topics.PLAYER_LAND);
        while (landings.isEmpty()) {
            stage.hold(0, FORWARD, 0, 1);
        }
        stage.run(30);

        assertThat(metres(landings.get(0))).isCloseTo(Math.sqrt(2 * 20 * 6), within(0.2));
        assertThat(speed()).isLessThan(2.1);
    }

    @ParameterizedTest
    @CsvSource({"42, 0.42", "44, 0"})
    void walksUpAStepButNotAnythingHigher(int step, double reached) {
        startAmong(box(-200, 0, -2000, 200, step, -100));
        stage.hold(0, FORWARD, 0, 120);

        assertThat(height()).isCloseTo(reached, within(0.005));
    }

    @Test
    void keepsFeetAndSpeedOnStairsWhileTheEyeGlides() {
        startAmong(IntStream.range(0, 10)
                .mapToObj(i -> box(-200, 0, -900 + 30 * i, 200, 17 * (i + 1), -200 - 30 * i))
                .toArray(Brush[]::new));
        stage.hold(0, FORWARD, 0, 30);
        for (int tick = 0; tick < 280; tick++) {
            int eye = player.body.get(Body.EYE_Y);
            stage.run(1);

            assertThat(player.body.is(Body.GROUNDED)).isTrue();
            assertThat(speed()).isGreaterThan(4.3);
            assertThat(metres(Math.abs(player.body.get(Body.EYE_Y) - eye))).isLessThan(0.08);
        }
        assertThat(north()).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"40, true", "55, false"})
    void climbsAGentleSlopeButNotASteepOne(int degrees, boolean climbs) {
        startAmong(cut(box(-500, 0, -2000, 500, 1000, -100), at(0, 0, -100), 180, 90 - degrees));
        for (int hop = 0; hop < 6; hop++) {
            stage.hold(0, FORWARD, hop % 2 * JUMP, 40);
        }

        assertThat(height() > 1.5).isEqualTo(climbs);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7, 33})
    void slidesAlongAWallOfManyBrushesWithoutSnagging(int turn) {
        startAmong(IntStream.range(0, 60)
                .mapToObj(i -> box(50, 0, -50 * i - 50, 3000, 300, -50 * i))
                .map(piece -> cut(piece, at(50, 0, 0), 270 + turn, 0))
                .toArray(Brush[]::new));
        stage.hold(turn + 30, FORWARD, 0, 150);
        for (int tick = 0; tick < 400; tick++) {
            stage.run(1);
            assertThat(speed()).isGreaterThan(3.6);
        }
    }

    @Test
    void staysCrouchedUntilThereIsRoomToStand() {
        startAmong(box(-200, 120, -300, 200, 200, -100));
        stage.hold(0, FORWARD, CROUCH, 110);
        stage.hold(0, STILL, 0, 60);
        assertThat(north()).isBetween(1.5, 2.5);
        assertThat(metres(player.body.get(Body.EYE_Y))).isLessThan(1.1);

        stage.hold(0, FORWARD, 0, 160);
        assertThat(player.body.get(Body.CROUCH)).isZero();
    }

    @Test
    void aSlideCarriesASprintUnderABarAndCannotBeChained() {
        startAmong(box(-200, 120, -800, 200, 200, -780));
        List<Integer> slides = heard(Topics.PLAYER_SLIDE);
        stage.hold(0, FORWARD, SPRINT, 120);
        double begun = north();
        stage.hold(0, FORWARD, SPRINT | CROUCH, 1);
        stage.hold(0, FORWARD, SPRINT, 89);
        assertThat(north() - begun).isBetween(4.0, 4.8);

        stage.run(65);
        stage.hold(0, FORWARD, SPRINT | CROUCH, 1);
        assertThat(slides).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"60, true", "120, true", "170, true", "180, false", "230, false"})
    void mantlesALedgeThatIsInReach(int ledge, boolean climbs) {
        startAmong(box(-200, 0, -2000, 200, ledge, -100));
        stage.hold(0, FORWARD, 0, 20);
        stage.hold(0, FORWARD, JUMP, 150);

        assertThat(height()).isCloseTo(climbs ? ledge / 100.0 : 0, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"215, true", "195, false"})
    void mantlesThroughAWindowThatACrouchFits(int lintel, boolean passes) {
        startAmong(
                box(-500, 0, -140, -50, 400, -100),
                box(50, 0, -140, 500, 400, -100),
                box(-50, 0, -140, 50, 90, -100),
                box(-50, lintel, -140, 50, 400, -100));
        stage.hold(0, FORWARD, 0, 30);
        stage.hold(0, FORWARD, JUMP, 1);
        stage.hold(0, FORWARD, 0, 200);

        assertThat(north() > 2).isEqualTo(passes);
        assertThat(height()).isLessThan(0.005);
    }

    @Test
    void aLeanStopsShortOfAWall() {
        startAmong(box(35, 0, -200, 100, 300, 200));
        stage.hold(0, STILL, LEAN_RIGHT, 60);
        assertThat(metres(player.body.get(Body.EYE_X))).isBetween(0.15, 0.2);

        stage.hold(0, STILL, LEAN_LEFT, 60);
        assertThat(player.body.get(Body.LEAN)).isEqualTo(-Fixed.ONE);
    }

    @Test
    void dashStopsAtThinWall() {
        startAmong(box(-500, 0, -301, 500, 300, -300));
        dash(200, 10);

        assertThat(north()).isCloseTo(2.68, within(0.005));
    }

    @Test
    void dashCoversItsDistanceUnlessAPlayerIsInTheWay() {
        startAmong();
        dash(24, 20);
        assertThat(north()).isCloseTo(4, within(0.005));

        stage.spawn(0, 0, 0, 0);
        stage.spawn(1, 0, 0, -900);
        dash(300, 10);
        assertThat(north()).isCloseTo(9 - 0.64, within(0.005));
    }

    @Test
    void slidesOffAnotherPlayersHead() {
        startAmong();
        stage.spawn(1, 5, 0, 0);
        stage.spawn(0, 0, 200, 0);
        stage.run(240);

        assertThat(height()).isLessThan(0.005);
        assertThat(metres(-player.body.get(Body.X))).isGreaterThan(0.58);
    }

    @Test
    void aStunnedPlayerStandsAndASlowedOneLags() {
        startAmong();
        player.vitals.set(Vitals.STUNNED, true);
        stage.hold(0, FORWARD, JUMP, 30);
        assertThat(north() + height()).isLessThan(0.005);

        player.vitals.set(Vitals.STUNNED, false);
        player.vitals.set(Vitals.SPEED, Fixed.HALF);
        stage.hold(0, FORWARD, 0, 60);
        assertThat(speed()).isCloseTo(2.2, within(0.02));
    }

    @Test
    void footstepsFollowThePaceAndDistanceIsCounted() {
        startAmong();
        List<Integer> steps = heard(Topics.PLAYER_FOOTSTEP);
        stage.hold(0, FORWARD, 0, 1200);

        assertThat(steps).hasSizeBetween(28, 32);
        assertThat(metres(player.score.get(Score.DISTANCE))).isCloseTo(north(), within(0.01));
    }

    @Test
    void aGuessMovesOnlyTheLocalPlayerAndExactlyAsTheServerWill() {
        startAmong();
        PlayerRow other = stage.spawn(1, 500, 0, 0);
        stage.tick.inputs[1] = Input.of(0, 0, FORWARD, 0, 0);
        stage.hold(0, FORWARD, SPRINT, 20);
        MatchState confirmed = new MatchState();
        confirmed.copyFrom(stage.state);
        for (int tick = 0; tick < 40; tick++) {
            stage.simulation.predict(0, stage.tick.inputs[0]);
        }
        double guessed = north();
        assertThat(other.body.get(Body.Z)).isEqualTo(confirmed.player(1).body.get(Body.Z));

        stage.state.copyFrom(confirmed);
        stage.run(40);
        assertThat(north()).isEqualTo(guessed);
    }

    private void startAmong(Brush... brushes) {
        stage = new MovementRig(
                level(Stream.concat(Stream.of(FLOOR), Stream.of(brushes)).toList()));
        player = stage.spawn(0, 0, 0, 0);
    }

    private void tapSprintAndRun(int yaw, int ticks) {
        stage.hold(yaw, FORWARD, SPRINT, 5);
        stage.hold(yaw, FORWARD, 0, 5);
        stage.hold(yaw, FORWARD, SPRINT, ticks);
    }

    private void startOnTower(int height) {
        startAmong(box(-100, 0, -100, 100, height, 100));
        stage.spawn(0, 0, height, 0);
    }

    private void dash(int speed, int ticks) {
        player.body.set(Body.DASH_TICKS, ticks);
        player.body.set(Body.DASH_Z, -Fixed.of(speed));
        stage.hold(0, STILL, 0, ticks);
    }

    private List<Integer> heard(Topic<Footfall> topic) {
        List<Integer> speeds = new ArrayList<>();
        stage.bus.on(topic, footfall -> speeds.add(footfall.speed));
        return speeds;
    }

    private double north() {
        return -metres(player.body.get(Body.Z));
    }

    private double height() {
        return metres(player.body.get(Body.Y));
    }

    private double speed() {
        return Math.hypot(metres(player.body.get(Body.VELOCITY_X)), metres(player.body.get(Body.VELOCITY_Z)));
    }
}
