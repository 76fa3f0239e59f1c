package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.audio.AudioRig.ENEMY;
import static sirocco.audio.AudioRig.LISTENER;
import static sirocco.audio.AudioRig.RIFLE;
import static sirocco.audio.AudioRig.brightness;
import static sirocco.audio.AudioRig.level;
import static sirocco.audio.AudioRig.onset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.audio.sounds.FootSurface;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.core.config.Config;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.event.Damage;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponAction;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.session.Status;
import sirocco.core.state.Medal;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Volumes;

/** What the events of a match sound like, and what pauses, seeks and settings do to them. */
class MatchTest extends AudioRigTestBase {
    private static final double SILENT = -75;

    @Test
    void aStillMatchIsSilent() {
        assertThat(level(booth().listen(0.5f))).isLessThan(SILENT);
    }

    @Test
    void glassRingsHigherThanWoodAndABargedDoorIsLouderThanAnOpenedOne() {
        Clip glass = changed(Fixture.Kind.PANE, FixturePhase.BROKEN, false);
        Clip wood = changed(Fixture.Kind.PLANKS, FixturePhase.BROKEN, false);
        Clip opened = changed(Fixture.Kind.DOOR, FixturePhase.OPEN_INWARD, false);
        Clip barged = changed(Fixture.Kind.DOOR, FixturePhase.OPEN_INWARD, true);

        assertThat(AudioRig.brightness(glass)).isGreaterThan(AudioRig.brightness(wood) + 10);
        assertThat(level(opened)).isBetween(SILENT + 10, level(barged) - 6);
    }

    @Test
    void aDoorIsHeardToShutWhenItsSwingEnds() {
        assertThat(onset(changed(Fixture.Kind.DOOR, FixturePhase.WHOLE, false), 0.3))
                .isBetween(0.38, 0.46);
    }

    private Clip changed(Fixture.Kind kind, FixturePhase phase, boolean forced) {
        FixtureChange change = new FixtureChange();
        change.kind = kind;
        change.phase = phase;
        change.forced = forced;
        change.point.set(0, Fixed.ONE, Fixed.of(-4));
        booth().bus.emit(Topics.FIXTURE_CHANGED, change);
        return booth().listen(2);
    }

    @Test
    void theOwnGunSoundsInTheFrameThatFiresIt() {
        booth().fire(LISTENER, RIFLE, 0, 0);
        assertThat(onset(booth().listen(0.2f), 0.3)).isLessThan(0.005);
    }

    @Test
    void everySurfaceSoundsItsOwnWayWhenShot() {
        assertAllDiffer(Surface.values(), surface -> booth().strike(surface, 0, -3));
    }

    @Test
    void everyGroundSoundsItsOwnWayUnderfoot() {
        Surface[] grounds = Arrays.stream(FootSurface.values())
                .map(ground -> Arrays.stream(Surface.values())
                        .filter(surface -> FootSurface.of(surface) == ground)
                        .findFirst()
                        .orElseThrow())
                .toArray(Surface[]::new);
        assertAllDiffer(grounds, surface -> booth().step(surface, 4.4f, 0, -3));
    }

    @Test
    void everyGunSoundsItsOwnWay() {
        Integer[] weapons = booth().snapshot.setup.content().weapons().stream()
                .map(Weapon::id)
                .toArray(Integer[]::new);
        assertAllDiffer(weapons, weapon -> booth().fire(ENEMY, weapon, 0, -5));
    }

    @Test
    void aCrouchingEnemyIsFarQuieterThanARunningOne() {
        booth().step(Surface.STONE, 6.6f, 0, -6);
        double sprint = level(booth().listen(0.6f));
        booth().step(Surface.STONE, 2.2f, 0, -6);
        assertThat(level(booth().listen(0.6f))).isBetween(SILENT, sprint - 10);
    }

    @Test
    void theMagazineClicksHomeWhenTheHandSeatsIt() {
        booth().act(WeaponAction.Kind.RELOAD, 2 * Config.TICK_RATE);
        Clip reload = booth().listen(2);
        assertThat(level(reload, 0.44, 0.47)).isGreaterThan(level(reload, 0.39, 0.42) + 15);
        assertThat(level(reload, 1.31, 1.35)).isGreaterThan(level(reload, 1.25, 1.29) + 6);
    }

    @Test
    void aReloadThatIsGivenUpMakesNoMoreSound() {
        booth().act(WeaponAction.Kind.RELOAD_EMPTY, 2 * Config.TICK_RATE);
        booth().listen(0.2f);
        booth().act(WeaponAction.Kind.RELOAD_CANCEL, 0);
        assertThat(level(booth().listen(2), 0.8, 2)).isLessThan(SILENT);
    }

    @Test
    void everySkillIsHeardAsItIsCastAndAsItActs() {
        SkillPhase event = new SkillPhase();
        for (Skill skill : booth().snapshot.setup.content().skills()) {
            event.skill = skill.id();
            for (event.phase = 0; event.phase < 2; event.phase++) {
                booth().bus.emit(Topics.SKILL_PHASE, event);
                assertThat(level(booth().listen(0.4f))).as(skill.name()).isGreaterThan(-50);
                cut();
            }
        }
    }

    @Test
    void onlyTheListenersOwnHitsAreConfirmed() {
        Damage damage = new Damage();
        damage.actor = 2;
        damage.victim = ENEMY;
        booth().bus.emit(Topics.DAMAGE_DEALT, damage);
        assertThat(level(booth().listen(0.3f))).isLessThan(SILENT);
        damage.actor = LISTENER;
        booth().bus.emit(Topics.DAMAGE_DEALT, damage);
        Clip hit = booth().listen(0.5f);
        damage.killed = true;
        booth().bus.emit(Topics.DAMAGE_DEALT, damage);
        assertThat(level(hit)).isBetween(-45.0, level(booth().listen(0.5f)) - 4);
    }

    @Test
    void onlyTheListenersMedalsAreHeardAndAHigherOneIsLouder() {
        PlayerEvent medal = new PlayerEvent();
        medal.actor = ENEMY;
        medal.value = Medal.REVENGE.ordinal();
        booth().bus.emit(Topics.MEDAL_EARNED, medal);
        assertThat(level(booth().listen(0.5f))).isLessThan(SILENT);
        medal.actor = LISTENER;
        booth().bus.emit(Topics.MEDAL_EARNED, medal);
        Clip bronze = booth().listen(1.5f);
        medal.value = Medal.RAMPAGE.ordinal();
        booth().bus.emit(Topics.MEDAL_EARNED, medal);
        assertThat(level(bronze)).isBetween(-55.0, level(booth().listen(1.5f)) - 2);
    }

    @Test
    void aCloseBlastDullsTheWorldForAWhile() {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 0, 0, 1, 1, Volumes.Output.HEADPHONES));
        double before = highsOfAShot();
        booth().explode(0, -1);
        booth().listen(0.8f);
        assertThat(highsOfAShot()).isLessThan(before - 10);
        booth().listen(3);
        assertThat(highsOfAShot()).isCloseTo(before, within(4.0));
    }

    @Test
    void theKillCamIsHeardThroughTheKillersEarsAndALittleDull() {
        booth().strike(Surface.STONE, 0, -3);
        double live = brightness(booth().listen(0.5f));
        booth().snapshot.killCam = true;
        booth().snapshot.viewed = ENEMY;
        booth().listen(1);
        booth().strike(Surface.STONE, 0, -3);
        assertThat(brightness(booth().listen(0.5f))).isLessThan(live - 5);
        booth().fire(ENEMY, RIFLE, 0, -90);
        assertThat(onset(booth().listen(0.5f), 0.3)).isLessThan(0.005);
    }

    @Test
    void aPauseHoldsTheMatchsSoundsButNotTheMenus() {
        booth().explode(0, -20);
        booth().listen(0.2f);
        booth().status.paused = true;
        assertThat(level(booth().listen(3), 1.5, 3)).isLessThan(SILENT);
        booth().bus.emit(Topics.MENU_CUE, MenuCue.CONFIRM);
        assertThat(level(booth().listen(0.5f))).isGreaterThan(-45);
        booth().status.paused = false;
        assertThat(level(booth().listen(0.3f))).isGreaterThan(-30);
    }

    @Test
    void aSeekDropsWhatIsPlayingAndWhatIsOnItsWay() {
        booth().explode(0, -20);
        booth().listen(0.1f);
        booth().explode(0, -150);
        cut();
        assertThat(level(booth().listen(1))).isLessThan(SILENT);
    }

    @Test
    void theResultIsStillAnnouncedWhenItEndsAKillCam() {
        booth().bus.emit(Topics.MATCH_OVER, new PlayerEvent());
        cut();
        assertThat(level(booth().listen(0.5f))).isGreaterThan(-50);
    }

    @Test
    void onlyOnesOwnTeamsPingsAreHeard() {
        TeamPing ping = new TeamPing();
        ping.actor = ENEMY;
        booth().bus.emit(Topics.PLAYER_PING, ping);
        assertThat(level(booth().listen(0.3f))).isLessThan(SILENT);
        ping.actor = 0;
        booth().bus.emit(Topics.PLAYER_PING, ping);
        assertThat(level(booth().listen(0.3f))).isGreaterThan(-50);
    }

    @Test
    void anOrderIsSpokenAtTheRadiosOwnVolume() {
        TeamPing ping = new TeamPing();
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 0, 0, 0, 0, 1, Volumes.Output.SPEAKERS));
        booth().bus.emit(Topics.PLAYER_PING, ping);
        assertThat(level(booth().listen(0.8f))).isBetween(-40.0, -20.0);
        booth().listen(2.5f);
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 0, 0, 0, 0, 0, Volumes.Output.SPEAKERS));
        booth().bus.emit(Topics.PLAYER_PING, ping);
        assertThat(level(booth().listen(0.8f))).isLessThan(SILENT);
    }

    @Test
    void aSlowReplayIsLowerAndAFastOneKeepsOnlyShots() {
        booth().strike(Surface.STONE, 0, -3);
        double usual = AudioRig.spectrum(booth().listen(0.6f)).centroid();
        booth().status.kind = Status.Kind.REPLAY;
        booth().status.timeline.speed = 0.25f;
        booth().strike(Surface.STONE, 0, -3);
        assertThat(AudioRig.spectrum(booth().listen(2)).centroid()).isLessThan(usual * 0.75);
        booth().status.timeline.speed = 16;
        booth().listen(0.1f);
        booth().strike(Surface.STONE, 0, -3);
        assertThat(level(booth().listen(0.3f))).isLessThan(SILENT);
        booth().fire(ENEMY, RIFLE, 0, -5);
        assertThat(level(booth().listen(0.3f))).isGreaterThan(-50);
    }

    @Test
    void eachSliderGovernsItsOwnSounds() {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 0, 0, 1, 1, 1, Volumes.Output.HEADPHONES));
        booth().fire(LISTENER, RIFLE, 0, 0);
        assertThat(level(booth().listen(0.5f))).isLessThan(SILENT);
        booth().bus.emit(Topics.MENU_CUE, MenuCue.CONFIRM);
        double full = level(booth().listen(0.5f));
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(0.5f, 0, 0, 1, 1, 1, Volumes.Output.HEADPHONES));
        booth().bus.emit(Topics.MENU_CUE, MenuCue.CONFIRM);
        assertThat(level(booth().listen(0.5f))).isCloseTo(full - 12, within(0.5));
    }

    private void cut() {
        booth().snapshot.cut = true;
        booth().frame();
        booth().snapshot.cut = false;
        booth().listen(0.8f);
    }

    private double highsOfAShot() {
        booth().fire(ENEMY, RIFLE, 0, -4);
        return AudioRig.spectrum(booth().listen(0.2f)).level(5000, 10_000);
    }

    private <T> void assertAllDiffer(T[] kinds, Consumer<T> sound) {
        List<Spectrum> heard = new ArrayList<>();
        List<String> alike = new ArrayList<>();
        for (T kind : kinds) {
            for (int take = 0; take < 2; take++) {
                sound.accept(kind);
                IntStream.range(0, 18).forEach(frame -> booth().frame());
            }
            Spectrum spectrum = AudioRig.spectrum(booth().listen(0.4f));
            for (int i = 0; i < heard.size(); i++) {
                double difference = AudioRig.difference(spectrum, heard.get(i));
                if (difference < 2) {
                    alike.add(kind + " is " + difference + " dB from " + kinds[i]);
                }
            }
            heard.add(spectrum);
        }
        assertThat(alike).isEmpty();
    }
}
