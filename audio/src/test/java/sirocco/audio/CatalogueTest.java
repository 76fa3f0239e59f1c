package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.Sound;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.content.Weapon;

/** The sounds themselves, before they are mixed. */
class CatalogueTest {
    private static final List<Sound> SOUNDS = new SoundCatalogue().all();

    @Test
    void namesAreUniqueAndFitForFiles() {
        assertThat(SOUNDS).extracting(Sound::name).doesNotHaveDuplicates().allMatch(name -> name.matches("[a-z-]+"));
    }

    @Test
    void everySoundIsCleanAtBothEndsAndHasNoOffset() {
        for (Sound sound : SOUNDS) {
            Clip clip = sound.synthesize(0);
            double offset = IntStream.range(0, clip.frames())
                    .mapToDouble(frame -> clip.sample(frame, 0))
                    .average()
                    .orElseThrow();
            float last = clip.sample(clip.frames() - 1, 0);
            assertThat(clip.peak()).as(sound.name()).isBetween(0.85f, 0.9f);
            assertThat(offset).as(sound.name()).isCloseTo(0, within(0.005));
            if (sound.role().endless()) {
                assertThat(Math.abs(last - clip.sample(0, 0))).as(sound.name()).isLessThan(largestStep(clip));
            } else {
                assertThat(Math.abs(last)).as(sound.name()).isLessThan(0.001f);
            }
        }
    }

    @Test
    void aTakeIsAlwaysTheSameAndUnlikeTheNext() {
        Sound shot = new SoundCatalogue().guns.of(Weapon.Model.RIFLE).near();
        assertThat(shot.synthesize(0).pcm())
                .isEqualTo(shot.synthesize(0).pcm())
                .isNotEqualTo(shot.synthesize(1).pcm());
    }

    @Test
    void everyGunHasBothWeightAndACrack() {
        for (Weapon.Model model : Weapon.Model.values()) {
            Spectrum shot =
                    AudioRig.spectrum(new SoundCatalogue().guns.of(model).own().synthesize(0));
            double middle = shot.level(400, 1600);
            assertThat(shot.level(45, 200)).as("%s lows", model).isGreaterThan(middle + 3);
            assertThat(shot.level(4000, 8000)).as("%s highs", model).isGreaterThan(middle - 24);
        }
    }

    @Test
    void theAssuredRolesLeaveMostVoicesToTheWorld() {
        assertThat(Arrays.stream(Role.values())
                        .filter(Role::assured)
                        .mapToInt(Role::voices)
                        .sum())
                .isLessThan(40);
    }

    @Test
    void aSpectrumFindsAToneAndAFilterRemovesIt() {
        Synth synth = new Synth(1);
        Wave both = synth.tone(500, 300).layer(0, synth.tone(500, 6000));
        assertThat(AudioRig.spectrum(Clip.once(both.copy().lowPass(600))).centroid())
                .isCloseTo(300, within(15.0));
        assertThat(AudioRig.spectrum(Clip.once(both.highPass(3000))).centroid()).isCloseTo(6000, within(30.0));
    }

    private static float largestStep(Clip clip) {
        return (float) IntStream.range(1, clip.frames())
                .mapToDouble(frame -> Math.abs(clip.sample(frame, 0) - clip.sample(frame - 1, 0)))
                .max()
                .orElseThrow();
    }
}
