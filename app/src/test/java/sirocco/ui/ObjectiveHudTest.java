package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.level.Objective;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.overlay.Quad;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.RoundEnd;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** The player is in slot 0 at the origin and looks north. Slots 0 and 2 are team 0, and 1 and 3 are team 1. */
class ObjectiveHudTest {
    private UiRig rig;
    private MatchState state;

    private void begin(Mode mode) {
        rig = UiRig.inMatch(Status.Kind.GUEST, mode);
        state = rig.snapshot.confirmed;
        state.player(0).body.set(Body.GROUNDED, true);
    }

    private Row<ObjectiveField> add(int kind, int owner, int east, int north) {
        Row<ObjectiveField> row =
                state.addObjective(kind, new Objective("", Fixed.of(east), 0, Fixed.of(-north), Fixed.of(2)));
        row.set(ObjectiveField.OWNER, owner);
        return row;
    }

    private static void carry(Row<ObjectiveField> load, int slot) {
        load.set(ObjectiveField.STATE, ObjectiveState.CARRIED.ordinal());
        load.set(ObjectiveField.CARRIER, slot);
    }

    /** Without their shadows, which are black. */
    private List<Quad> signs(Stencil icon) {
        return rig.frames(1).quads().stream()
                .filter(quad -> icon.equals(quad.mask) && (quad.colour & 0xffffff) != 0)
                .toList();
    }

    private void tell(ObjectiveChange.Kind kind, int objectiveKind, int owner, int actor) {
        ObjectiveChange change = new ObjectiveChange();
        change.kind = kind;
        change.objectiveKind = objectiveKind;
        change.owner = owner;
        change.actor = actor;
        rig.bus.emit(Topics.OBJECTIVE_CHANGED, change);
        rig.frames(20);
    }

    @Test
    void marksThatLieTheSameWayNeverOverlapInViewOrOutOfItOrOnTheMap() {
        begin(Mode.CTF);
        for (int i = 0; i < 4; i++) {
            add(ObjectiveField.FLAG, 1, 0, 50 + 10 * i).set(ObjectiveField.STATE, ObjectiveState.DROPPED.ordinal());
        }
        for (int degrees = 0; degrees < 360; degrees += 15) {
            rig.camera.look((float) Math.toRadians(degrees), 0, 0);
            // The strip under the scores has flags too, in a larger size.
            List<Quad> marks = signs(Icons.FLAG).stream()
                    .filter(sign -> sign.x > 200 || sign.y < 200)
                    .toList();

            assertThat(marks).hasSize(8);
            for (Quad one : marks) {
                assertThat(marks)
                        .as("at %d degrees", degrees)
                        .filteredOn(other -> Math.hypot(one.x - other.x, one.y - other.y) < (one.x > 200 ? 32 : 18))
                        .containsExactly(one);
            }
        }
    }

    @Test
    void defendersLearnNothingOfTheBombUntilItIsPlanted() {
        begin(Mode.SND);
        add(ObjectiveField.SITE, 0, 0, 20);
        Row<ObjectiveField> bomb = add(ObjectiveField.BOMB, 1, 0, 20);
        carry(bomb, 1);
        tell(ObjectiveChange.Kind.TAKEN, ObjectiveField.BOMB, 1, 1);
        assertThat(signs(Icons.BOMB)).isEmpty();
        assertThat(rig.shows("took the bomb")).isFalse();
        assertThat(rig.shows("Defend")).isTrue();

        bomb.set(ObjectiveField.STATE, ObjectiveState.PLANTED.ordinal());
        bomb.set(ObjectiveField.PLACE, 0);
        bomb.set(ObjectiveField.TIMER, state.tick() + Config.ticks(37_000));
        tell(ObjectiveChange.Kind.PLANTED, ObjectiveField.BOMB, 1, 1);

        assertThat(signs(Icons.BOMB))
                .as("in the street, on the map and for the clock")
                .hasSize(3);
        assertThat(List.of("The bomb is planted at A", "Defuse", "37")).allMatch(rig::shows);
    }

    @Test
    void aCarrierIsOfferedThePlantAndUseStaysDownUntilItsKeyComesUp() {
        begin(Mode.SND);
        add(ObjectiveField.SITE, 1, 0, 0).set(ObjectiveField.WORK_TICKS, 100);
        carry(add(ObjectiveField.BOMB, 0, 0, 0), 0);
        assertThat(rig.frames(1).shows("Hold to plant the bomb")).isTrue();

        for (Key key : List.of(Key.H, Key.PAD_X)) {
            rig.devices(devices -> devices.press(key)).frames(30);
            assertThat(IntStream.range(0, 50).map(tick -> Input.action(rig.tick())))
                    .containsOnly(Input.USE);
            rig.devices(devices -> devices.release(key)).frames(1);
            assertThat(Input.action(rig.tick())).isEqualTo(Input.NO_ACTION);
        }
    }

    @Test
    void theBannerSaysHowTheRoundEndedAndThatTheSidesSwap() {
        begin(Mode.SND);
        add(ObjectiveField.BOMB, 0, 0, 20);
        state.match.set(MatchField.PHASE, MatchPhase.ROUND_OVER.ordinal());
        state.match.set(MatchField.ROUND_END, RoundEnd.DEFUSAL.ordinal());
        state.match.set(MatchField.ROUNDS, 4);
        assertThat(rig.frames(1).shows("The bomb was defused")).isTrue();
        assertThat(rig.shows("Half time")).isFalse();

        state.match.set(MatchField.ROUNDS, 5);

        assertThat(rig.frames(1).shows("Half time")).isTrue();
    }

    @Test
    void theDeadAreCountedAndChooseATeamMateByFiring() {
        begin(Mode.SND);
        state.player(0).vitals.set(Vitals.HEALTH, 0);
        rig.snapshot.viewed = 2;

        assertThat(signs(Icons.SOLDIER))
                .extracting(figure -> figure.colour)
                .containsExactly(UiColours.FRIEND, UiColours.RULE, UiColours.ALARM, UiColours.ALARM);
        assertThat(rig.shows("Next team-mate")).isTrue();
        assertThat(rig.tap(Key.MOUSE_LEFT).lastRequest()).isEqualTo(new Request.FollowNext(1));
    }

    @Test
    void aFlagsCarrierIsShownTheBaseAndToldWhenTheCaptureMustWait() {
        begin(Mode.CTF);
        add(ObjectiveField.BASE, 0, 0, 20);
        add(ObjectiveField.BASE, 1, 0, -20);
        Row<ObjectiveField> ours = add(ObjectiveField.FLAG, 0, 0, 20);
        ours.set(ObjectiveField.PLACE, 0);
        carry(add(ObjectiveField.FLAG, 1, 0, 0), 0);
        assertThat(rig.frames(1).shows("Capture")).isTrue();
        assertThat(rig.shows("must be home")).isFalse();

        carry(ours, 3);
        tell(ObjectiveChange.Kind.TAKEN, ObjectiveField.FLAG, 0, 3);

        assertThat(List.of("Dmitri took our flag", "Our flag must be home to capture", "Kill"))
                .allMatch(rig::shows);
    }

    @Test
    void theLadderWarnsOfARivalOnTheLastGun() {
        begin(Mode.GUN);
        state.player(1).score.set(Score.LADDER, 10);
        PlayerEvent step = new PlayerEvent();
        step.actor = 1;
        step.value = 1;
        rig.bus.emit(Topics.LADDER_MOVED, step);
        assertThat(rig.frames(20).shows("Bashir reached the last gun")).isTrue();
        assertThat(rig.shows("One kill to win")).isFalse();

        state.player(0).score.set(Score.LADDER, 11);

        assertThat(rig.frames(1).shows("One kill to win")).isTrue();
    }
}
