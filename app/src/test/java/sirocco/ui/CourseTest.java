package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.nio.file.Path;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.state.Arms;
import sirocco.core.state.Score;
import sirocco.core.window.Key;
import sirocco.ui.career.Career;
import sirocco.ui.career.CareerFile;
import sirocco.ui.career.Service;
import sirocco.ui.course.Course;
import sirocco.ui.course.CourseStep;
import sirocco.ui.progress.CareerText;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;

/** The training course, with the real menus, session and logic. */
class CourseTest {
    private static final List<CourseStep> STEPS = Course.BUILT_IN.steps();

    private final Lan lan = new Lan();

    @TempDir
    Path home;

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void itIsPlayedToItsEndByKeysAndMouseAndKeepsOnlyItsTime() {
        Lan.Person ada = begin();
        new CourseRunner(ada).run();

        assertThat(ada.frames(2).shows("Course complete")).isTrue();
        int time = stored().courseTime().orElseThrow();
        assertThat(time).isCloseTo(ada.snapshot.confirmed.tick() * 1000 / Config.TICK_RATE, Offset.offset(1000));
        assertThat(Course.BUILT_IN.starsFor(time)).as("%d ms", time).isGreaterThanOrEqualTo(2);
        assertThat(ada.click("Main menu").awaitText("Replays").shows("Best time " + CareerText.stopwatch(time)))
                .isTrue();
        assertThat(stored().service()).isEqualTo(Service.NONE);
        assertThat(lan.verify(ada.net.summary().orElseThrow().replay())).isEmpty();
    }

    @Test
    void aStepNeedsItsMoveAndShowsThePlayersOwnKey() {
        Lan.Person ada = begin();
        CourseRunner runner = new CourseRunner(ada);
        ada.settings.set(SettingCatalogue.keys(Action.SPRINT), List.of(Key.P));
        runner.play(STEPS.get(0));

        assertThat(ada.shows("P Sprint")).isTrue();
        ada.devices(devices -> devices.press(Key.LEFT_SHIFT)).hold(Key.W, 180);
        assertThat(runner.prompts(STEPS.get(1))).isTrue();
        ada.devices(devices -> devices.press(Key.P)).hold(Key.W, 30);
        assertThat(runner.prompts(STEPS.get(2))).isTrue();
    }

    @Test
    void aRunWithSkippedStepsKeepsNoTimeAndCanBeRunAgain() {
        Lan.Person ada = begin();
        STEPS.forEach(step -> ada.tap(Key.ESCAPE).click("Skip this step").frames(1));

        assertThat(ada.frames(2).shows("the time is not kept")).isTrue();
        assertThat(stored().courseTime()).isEmpty();
        assertThat(ada.click("Run it again").awaitPlay().shows(STEPS.get(0).text()))
                .isTrue();
    }

    @Test
    void aPlayerWhoHasThrownEveryFragGetsMore() {
        Lan.Person ada = begin().hold(Key.G, 30).frames(60).hold(Key.G, 30).frames(60);

        assertThat(ada.self().arms.get(Arms.FRAGS)).isZero();
        ada.await("for more", () -> ada.self().arms.is(Arms.FRAGS));
        assertThat(ada.self().score.get(Score.DEATHS)).isZero();
    }

    @Test
    void itIsOfferedInOneRunOnlyAndNeverToACommandLine() {
        assertThat(UiRig.inMenu().shows("Take the course")).isFalse();
        assertThat(lan.seat("Ada", home).shows("Take the course")).isTrue();

        Lan.Person again = lan.seat("Ada", home);
        assertThat(again.shows("Take the course")).isFalse();
        assertThat(again.shows("Training")).isTrue();
    }

    private Lan.Person begin() {
        return lan.seat("Ada", home).click("Take the course").awaitPlay();
    }

    private Career stored() {
        return new CareerFile(home.resolve("Ada")).read(warning -> fail(warning));
    }
}
