package sirocco.audio.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.audio.mix.Acoustics;
import sirocco.audio.mix.Listener;
import sirocco.audio.mix.Schedule;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Damage;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.input.PingKind;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Status;
import sirocco.core.state.Grenade;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.window.SpokenLine;

/** Who says what, read from the captions. The listener has slot 0, even slots are friends, and slot N stands N metres off. */
class RadioTest {
    private static final Content CONTENT = DataFiles.builtIn();
    private static final SoundCatalogue SOUNDS = new SoundCatalogue();
    private static final float FRAME = 0.05f;

    private final List<String> said = new ArrayList<>();
    private final Status status = new Status();
    private final Schedule schedule = new Schedule(SOUNDS.all(), new Xoshiro(1));
    private final SoundStage stage =
            new SoundStage(SOUNDS, schedule, new Listener(), new Acoustics(EventBus.forLogic()), new Xoshiro(1));
    private final RadioCalls radio = new RadioCalls(stage, new RadioNet(stage, this::note));
    private final Cries cries = new Cries(stage, this::note);
    private Snapshot snapshot;
    private float airTime;

    RadioTest() {
        begin(Mode.TDM);
    }

    @Test
    void onlyATeamMateWithinEarshotSaysThatTheyReload() {
        snapshot.players.get(4).position.x = 60;
        for (int slot : new int[] {0, 1, 4, 2}) {
            reload(slot);
            run(30);
        }
        assertThat(said).containsExactly("2 Reloading!");
    }

    @Test
    void aCallRestsAndThenComesInOtherWords() {
        for (int seconds : new int[] {12, 12, 1}) {
            reload(said.size() * 2 + 2);
            run(seconds);
        }
        assertThat(said).containsExactly("2 Reloading!", "4 Cover me!");
    }

    @Test
    void theHigherCallWinsAndAnUrgentOneWaitsForTheAir() {
        reload(2);
        radio.damaged(damage(1, 4, true));
        run(0.2f);
        change(ObjectiveChange.Kind.PLANTED, ObjectiveField.BOMB, 1);
        run(0.4f);
        assertThat(said).containsExactly("2 Man down!");
        run(2);
        assertThat(said).containsExactly("2 Man down!", "-1 The bomb is armed.");
    }

    @Test
    void anOrderAndItsAnswerTakeTheAirInTurnWithNoCaption() {
        ping(0, PingKind.FOLLOW);
        run(0.1f);
        ping(2, PingKind.ROGER);
        run(1.5f);
        change(ObjectiveChange.Kind.DEFUSED, ObjectiveField.BOMB, 1);
        run(0.2f);
        assertThat(said).isEmpty();
        run(1.5f);
        assertThat(said).containsExactly("-1 Bomb defused.");
    }

    @Test
    void aFuriousFightLeavesTheAirMostlySilent() {
        Xoshiro random = new Xoshiro(7);
        for (int frame = 0; frame < 120 / FRAME; frame++) {
            int slot = random.nextInt(1, 19);
            reload(slot);
            radio.damaged(damage(slot, random.nextInt(1, 19), true));
            run(FRAME);
        }
        assertThat(said).hasSizeBetween(8, 16);
        assertThat(airTime).isLessThan(15);
    }

    @Test
    void onlyTheFirstShotAfterALullIsAContact() {
        WeaponFire shot = new WeaponFire();
        shot.actor = 2;
        for (int i = 0; i < 20; i++) {
            radio.fired(shot);
            run(3);
        }
        assertThat(said).containsExactly("2 Contact!");
    }

    @Test
    void aFriendsGrenadeIsAnnouncedOnceAndAnEnemysOnlyWhenItIsNear() {
        Row<Grenade> grenade = snapshot.confirmed.grenades.get(0);
        grenade.set(Grenade.KIND, Grenade.FRAG);
        grenade.set(Grenade.OWNER, 4);
        grenade.set(Grenade.ENDS_AT, 400);
        run(30);
        grenade.set(Grenade.OWNER, 1);
        grenade.set(Grenade.X, Fixed.of(15));
        run(3);
        assertThat(said).containsExactly("4 Frag out!");
        grenade.set(Grenade.X, Fixed.of(6));
        run(3);
        assertThat(said).containsExactly("4 Frag out!", "6 Grenade!");
    }

    @ParameterizedTest
    @CsvSource({
        "TAKEN, true, 0, They took our flag.",
        "TAKEN, true, 1, We have their flag.",
        "CAPTURED, true, 0, The enemy scored.",
        "CAPTURED, true, 1, Flag captured.",
        "DROPPED, false, 0, We dropped the bomb.",
        "DROPPED, false, 1,",
        "TAKEN, false, 1,"
    })
    void commandTellsEachSideOnlyWhatItMayKnow(ObjectiveChange.Kind kind, boolean flag, int owner, String words) {
        change(kind, flag ? ObjectiveField.FLAG : ObjectiveField.BOMB, owner);
        run(1);
        assertThat(said).isEqualTo(words == null ? List.of() : List.of("-1 " + words));
    }

    @Test
    void theDeadAKillCamTheMenusAndAMatchWithoutTeamsHaveNoRadio() {
        reload(2);
        snapshot.players.get(2).row.vitals.set(Vitals.HEALTH, 0);
        run(1);
        snapshot.killCam = true;
        reload(4);
        run(1);
        snapshot.killCam = false;
        status.kind = Status.Kind.BACKDROP;
        radio.follow(status);
        reload(4);
        run(1);
        begin(Mode.FFA);
        reload(4);
        run(1);
        assertThat(said).isEmpty();
    }

    @Test
    void aBurstDrawsOneCryAndADeathAnotherUnlessItIsByTheHead() {
        for (int hit = 0; hit < 4; hit++) {
            cries.damaged(damage(0, 1, false));
            run(0.1f);
        }
        cries.damaged(damage(0, 1, true));
        Damage headshot = damage(0, 3, true);
        headshot.headshot = true;
        cries.damaged(headshot);
        cries.damaged(damage(0, 19, false));
        assertThat(said).containsExactly("1 cries out", "1 dies");
    }

    private void begin(Mode mode) {
        Level level = new Level(new Bounds(0, 0, 0, 0, 0, 0), List.of(), List.of(), List.of(), List.of());
        snapshot = new Snapshot(new MatchSetup(1, MatchRules.usual(mode.in(CONTENT)), CONTENT, level));
        for (PlayerView player : snapshot.players) {
            player.row.seat.set(Seat.TEAM, player.row.slot % 2);
            player.row.vitals.set(Vitals.HEALTH, CONTENT.tuning().life().health());
            player.position.set(player.row.slot, 0, 0);
        }
        snapshot.viewed = 0;
        status.kind = Status.Kind.SOLO;
        status.slot = 0;
        stage.show(snapshot);
        radio.follow(status);
        radio.reset();
        cries.reset();
        run(FRAME);
    }

    private void note(SpokenLine caption) {
        said.add((caption.speaker == Config.NOBODY ? -1 : caption.speaker) + " " + caption.text);
        airTime += caption.seconds;
    }

    private void run(float seconds) {
        for (int frame = Math.round(seconds / FRAME); frame > 0; frame--) {
            radio.update(FRAME);
            cries.update(FRAME);
            schedule.clear();
        }
    }

    private void reload(int slot) {
        WeaponAction action = new WeaponAction();
        action.actor = slot;
        action.kind = WeaponAction.Kind.RELOAD;
        radio.acted(action);
    }

    private void ping(int slot, PingKind kind) {
        TeamPing ping = new TeamPing();
        ping.actor = slot;
        ping.kind = kind;
        radio.pinged(ping);
    }

    private void change(ObjectiveChange.Kind kind, int objective, int owner) {
        ObjectiveChange change = new ObjectiveChange();
        change.kind = kind;
        change.objectiveKind = objective;
        change.owner = owner;
        radio.changed(change);
    }

    private static Damage damage(int actor, int victim, boolean killed) {
        Damage damage = new Damage();
        damage.actor = actor;
        damage.victim = victim;
        damage.amount = 20;
        damage.killed = killed;
        return damage;
    }
}
