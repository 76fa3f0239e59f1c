package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.audio.AudioRig.ENEMY;
import static sirocco.audio.AudioRig.LISTENER;
import static sirocco.audio.AudioRig.RIFLE;
import static sirocco.audio.AudioRig.level;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.core.config.Config;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;
import sirocco.core.event.WeaponAction;
import sirocco.core.math.Fixed;
import sirocco.core.state.Bullet;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** What sets one gun's sounds apart from another's, through the real mix. */
class GunSoundTest extends AudioRigTestBase {
    private static final Content CONTENT = DataFiles.builtIn();
    private static final double SILENT = -80;

    @Test
    void suppressorMakesAShotQuieterNearbyAndUnheardAcrossTheTown() {
        List<Integer> suppressor = CONTENT.attachments().stream()
                .filter(part -> part.model() == Attachment.Model.SUPPRESSOR)
                .map(Attachment::id)
                .toList();
        int suppressed = CONTENT.gun(RIFLE, suppressor);

        assertThat(level(shot(LISTENER, suppressed, 0))).isBetween(-50.0, level(shot(LISTENER, RIFLE, 0)) - 8);
        assertThat(level(shot(ENEMY, suppressed, 12))).isBetween(-65.0, level(shot(ENEMY, RIFLE, 12)) - 8);
        assertThat(level(shot(ENEMY, RIFLE, 90))).isGreaterThan(-60);
        assertThat(level(shot(ENEMY, suppressed, 90))).isLessThan(SILENT);
    }

    @Test
    void timbreFromADataFileIsHeardOnceItsMatchBegins() {
        booth().begin(
                        DataFiles.parse(
                                "{format: 2, weapon_id: 1101, based_on: 1001, look: {timbre: {barrel: 100, bark: 300, crack: -30, decay: 60}}}"));

        Spectrum rifle = AudioRig.spectrum(shot(LISTENER, RIFLE, 0));

        assertThat(AudioRig.difference(AudioRig.spectrum(shot(LISTENER, 1101, 0)), rifle))
                .isGreaterThan(2 + AudioRig.difference(AudioRig.spectrum(shot(LISTENER, RIFLE, 0)), rifle));
    }

    @Test
    void addedTimbreIsEnteredOnceUnderItsWeaponsId() {
        SoundCatalogue catalogue = new SoundCatalogue();
        Content content = DataFiles.load(Path.of("../docs/examples/firepot"));
        catalogue.guns.add(content);
        catalogue.guns.add(content);

        assertThat(catalogue.all())
                .filteredOn(sound -> sound.name().equals("weapon-1201-own"))
                .containsExactly(catalogue.guns.of(content.weapon(1201)).own());
    }

    @ParameterizedTest
    @CsvSource({
        "MACHINE_GUN, RELOAD, " + ReloadMoments.SHUT,
        "REVOLVER, RELOAD_EMPTY, " + ReloadMoments.SHUT,
        "LAUNCHER, RELOAD_EMPTY, " + ReloadMoments.MAGAZINE_IN,
        "RIFLE, INSPECT, " + ReloadMoments.CHECK_SHUT,
        "SMG, INSPECT, " + ReloadMoments.CHECK_SHUT,
        "REVOLVER, INSPECT, " + ReloadMoments.CHECK_SHUT,
        "BOLT_ACTION, BOLT, " + ReloadMoments.BOLT_HOME,
        "BOLT_ACTION, LOAD_ROUND, " + ReloadMoments.ROUND_IN
    })
    void lastClickComesAtTheMomentThatTheHandsKeepTo(Weapon.Model model, WeaponAction.Kind kind, int moment) {
        int seconds = 4;
        double due = seconds * moment / 100.0;
        booth().act(kind, idOf(model), seconds * Config.TICK_RATE);
        Clip heard = booth().listen(seconds);

        assertThat(level(heard, due - 0.015, due + 0.045))
                .isGreaterThan(level(heard, due - 0.1, due - 0.03) + 5)
                .isGreaterThan(-50);
        assertThat(level(heard, due + 0.45, seconds)).isLessThan(level(heard, due - 0.015, due + 0.045) - 20);
    }

    @Test
    void selectorClicksWithoutSilencingAReload() {
        booth().act(WeaponAction.Kind.SELECTOR, 0);
        assertThat(level(booth().listen(0.8f), 0, 0.1)).isGreaterThan(-55);

        booth().act(WeaponAction.Kind.RELOAD, 2 * Config.TICK_RATE);
        booth().act(WeaponAction.Kind.SELECTOR, 0);
        assertThat(level(booth().listen(2), 1.2, 1.5)).isGreaterThan(-50);
    }

    @Test
    void rocketIsHeardWhereItFliesAndNoLonger() {
        booth().begin(CONTENT);
        Row<Bullet> rocket = booth().snapshot.confirmed.bullets.get(0);
        rocket.set(Bullet.WEAPON, idOf(Weapon.Model.LAUNCHER));
        rocket.set(Bullet.X, Fixed.of(-8));
        Clip flying = booth().listen(0.6f);
        rocket.set(Bullet.WEAPON, RIFLE);

        assertThat(level(flying)).isGreaterThan(-45);
        assertThat(AudioRig.leftOverRight(flying)).isGreaterThan(3);
        assertThat(level(booth().listen(1.6f), 1.3, 1.6)).isLessThan(SILENT);
    }

    @Test
    void earsRingForAFlashbangThatBlinds() {
        booth().begin(CONTENT);
        booth().snapshot
                .confirmed
                .player(LISTENER)
                .vitals
                .set(Vitals.BLIND_UNTIL, CONTENT.tuning().flashbang().ticks());
        Clip ringing = booth().listen(1);

        assertThat(level(ringing)).isGreaterThan(-60);
        assertThat(AudioRig.spectrum(ringing).centroid()).isCloseTo(3520, within(150.0));
    }

    private Clip shot(int slot, int gun, float metresAhead) {
        booth().fire(slot, gun, 0, -metresAhead);
        Clip heard = booth().listen(0.5f);
        booth().listen(2.5f);
        return heard;
    }

    private static int idOf(Weapon.Model model) {
        return CONTENT.weapons().stream()
                .filter(weapon -> weapon.model() == model)
                .findFirst()
                .orElseThrow()
                .id();
    }
}
