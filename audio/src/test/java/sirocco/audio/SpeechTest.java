package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.audio.sounds.VoiceSounds;
import sirocco.audio.speech.CallOut;
import sirocco.audio.speech.Script;
import sirocco.audio.speech.Utterance;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.audio.synth.Synth;

/** The speech synthesizer, and the radio that it is heard through. */
class SpeechTest {
    @Test
    void vowelsAndHissesHaveTheirEnergyWhereTheMouthPutsIt() {
        Spectrum open = say("aa'");
        Spectrum close = say("iy'");
        assertThat(open.level(600, 1300)).isGreaterThan(open.level(1900, 3100) + 6);
        assertThat(close.level(1900, 3100)).isGreaterThan(close.level(600, 1300) + 6);
        assertThat(say("s").centroid()).isGreaterThan(say("sh").centroid() + 1000);
    }

    @Test
    void aCallLastsAsLongAsItHoldsTheAirAndKeepsToTheRadiosBand() {
        VoiceSounds.Transmission call =
                new SoundCatalogue().voices.of(CallOut.ENEMY_SPOTTED, 2).get(0);
        Clip clip = call.sound().synthesize(0);
        Spectrum spectrum = AudioRig.spectrum(clip);
        assertThat(clip.seconds()).isCloseTo(call.seconds(), within(0.05f));
        assertThat(spectrum.level(400, 3000))
                .isGreaterThan(Math.max(spectrum.level(40, 150), spectrum.level(8000, 16_000)) + 25);
    }

    @Test
    void aMisspeltLineNamesItsFault() {
        assertThatThrownBy(() -> say("g oh'")).hasMessage("There is no phoneme 'oh', in: g oh'");
    }

    private static Spectrum say(String spelling) {
        Script script = Script.BUILT_IN;
        return AudioRig.spectrum(
                Clip.once(new Utterance(spelling, script.command(), script.of(Script.Tone.CALM)).speak(new Synth(1))));
    }
}
