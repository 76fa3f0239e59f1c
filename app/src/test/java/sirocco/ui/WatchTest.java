package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.watch.WatchSubsystem;
import sirocco.app.watch.WatchedFiles;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Body;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.Lan.Person;

/** A map maker at work under {@code play --watch}, with the real session and logic. */
class WatchTest {
    private static final String PLAN = """
            { "format": 1, "bounds": [-1500, 1500, -1500, 1500], "parts": [
              {"type": "spawn", "at": [0, 1000], "team": 0},
              {"type": "spawn", "at": [1200, -1200], "team": 1},
              %s
            ] }
            """;
    private static final String CRATE = "{\"type\": \"prop\", \"kind\": \"crate\", \"at\": [-1200, %s]}";

    private final Lan lan = new Lan();

    @TempDir
    Path folder;

    private Path plan;
    private Path data;
    private Person ada;

    @BeforeEach
    void walkAwayFromTheSpawnAndLookUp() throws IOException {
        plan = Files.writeString(folder.resolve("mine.json"), PLAN.formatted(CRATE.formatted(0)));
        data = Files.createDirectory(folder.resolve("mod"));
        MatchOptions match = new MatchOptions(OptionalLong.of(7), MatchRules.unlimited(Mode.TDM), 0, Difficulty.EASY)
                .withMap(plan.toString());
        WatchedFiles files = new WatchedFiles(plan, data, () -> match);
        ada = lan.seat("Ada", folder, person -> {
            person.net.request(new Request.Play(match, person.settings.profile()));
            return List.of(new WatchSubsystem(files, person.settings::profile, Runnable::run, person.bus));
        });
        ada.awaitPlay().hold(Key.W, 60).devices(devices -> {
            devices.focused = true;
            devices.mouseX = 700;
            devices.mouseY = -300;
        });
        ada.frames(60);
    }

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void aSaveStartsAgainWhereThePlayerStoodAndLooked() throws IOException {
        Vector3f feet = feet();
        int yaw = ada.self().body.get(Body.YAW);
        int pitch = ada.self().body.get(Body.PITCH);
        Level old = ada.snapshot.setup.level();
        assertThat(pitch).isNotZero();

        save(CRATE.formatted(500));
        assertThat(ada.snapshot.setup.level()).isNotEqualTo(old);
        assertThat(feet().distance(feet)).isLessThan(0.01f);
        assertThat(ada.self().body.get(Body.YAW)).isEqualTo(yaw);
        assertThat(ada.self().body.get(Body.PITCH)).isEqualTo(pitch);
        assertThat(ada.mouseCaptured).isTrue();
    }

    @Test
    void aPlayerWhoIsBuiltOverStandsBesideItAndOnRaisedGroundOnTop() throws IOException {
        Vector3f feet = feet();
        int z = Math.round(feet.z * 100);
        save("{\"type\": \"block\", \"lot\": [-100, 500, %d, %d]}".formatted(z - 300, z + 300));
        assertThat(feet().x).isBetween(-1.9f, -1.3f);
        assertThat(feet().y).isCloseTo(0, within(0.2f));
        assertThat(feet().z).isCloseTo(feet.z, within(0.3f));

        Vector3f beside = feet();
        save("{\"type\": \"terrace\", \"lot\": [-600, 600, %d, %d], \"level\": 120}".formatted(z - 300, z + 300));
        assertThat(feet().distance(beside.add(0, 1.2f, 0))).isLessThan(0.1f);
    }

    @Test
    void aMistakeStaysOnScreenOverTheOldMapUntilItIsMended() throws IOException {
        MatchSetup old = ada.snapshot.setup;
        Files.writeString(plan, PLAN.formatted(CRATE.formatted("\"far\"")));
        ada.awaitText("The save was not taken").frames(30 * 60);
        assertThat(ada.shows("mine.json:4: parts[2].at")).isTrue();
        assertThat(ada.snapshot.setup).isSameAs(old);

        save(CRATE.formatted(100));
        assertThat(ada.shows("The save was not taken")).isFalse();
    }

    @Test
    void savedDataComesIntoPlayAndEveryReplayVerifies() throws IOException {
        MatchSetup old = ada.snapshot.setup;
        Files.writeString(data.resolve("life.json"), "{\"format\": 2, \"tuning\": {\"life\": {\"health\": 150}}}");
        awaitMatchAfter(old);
        assertThat(ada.snapshot.setup.content().tuning().life().health()).isEqualTo(150);
        save(CRATE.formatted(300));
        ada.hold(Key.W, 30).tap(Key.ESCAPE).click("Leave").awaitText("Replays");

        try (Stream<Path> files = Files.list(folder.resolve("Ada/replays"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".replay")))
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(lan.verify(file)).isEmpty());
        }
    }

    @Test
    void whileThePlayerIsInTheirEditorTheMatchWaitsInPlainView() throws IOException {
        ada.devices(devices -> devices.focused = false).frames(10);
        assertThat(ada.status.paused).isTrue();
        assertThat(ada.shows("Resume")).isFalse();

        save(CRATE.formatted(500));
        assertThat(ada.frames(60).status.paused).isTrue();
        assertThat(ada.devices(devices -> devices.focused = true).frames(5).status.paused)
                .isFalse();
    }

    @Test
    void leavingTheMatchEndsTheWatch() throws IOException {
        Files.writeString(plan, "{");
        ada.awaitText("The save was not taken").bus.emit(Topics.SESSION_REQUEST, new Request.Leave());
        assertThat(ada.awaitText("Replays").shows("The save was not taken")).isFalse();
        Files.writeString(plan, PLAN.formatted(CRATE.formatted(200)));
        assertThat(ada.frames(120).status.kind).isEqualTo(Status.Kind.BACKDROP);
    }

    private void save(String part) throws IOException {
        MatchSetup old = ada.snapshot.setup;
        Files.writeString(plan, PLAN.formatted(part));
        awaitMatchAfter(old);
    }

    @SuppressWarnings("ReferenceEquality") // Each match has a setup of its own, though two may be equal.
    private void awaitMatchAfter(MatchSetup old) {
        ada.await("for a new match", () -> ada.snapshot.setup != old)
                .awaitPlay()
                .frames(30);
    }

    private Vector3f feet() {
        return new Vector3f(ada.snapshot.players.get(ada.status.slot).position);
    }
}
