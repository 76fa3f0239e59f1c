package sirocco.audio.sounds;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import sirocco.audio.speech.CallOut;
import sirocco.audio.speech.Script;
import sirocco.audio.speech.Speaker;
import sirocco.audio.speech.Utterance;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Every line of the radio in every voice that says it, and the soldiers' cries. */
public final class VoiceSounds {
    private static final Script SCRIPT = Script.BUILT_IN;
    private static final Pattern WORD_BREAK = Pattern.compile("[^a-z]+");

    /** Milliseconds from the key's click to the first word, and of the squelch after the last. */
    private static final int KEYING = 60;

    private static final int SQUELCH = 110;

    /** One wording in one voice. */
    public record Transmission(Sound sound, String text, float seconds) {}

    /** By call, voice and wording. */
    private final List<List<List<Transmission>>> calls;

    /** By voice and take. */
    private final List<List<Sound>> pains;

    private final List<List<Sound>> deaths;

    VoiceSounds(SoundRegistrar shelf) {
        calls = SoundRegistrar.each(
                CallOut.values(),
                call -> (call.fromCommand() ? List.of(SCRIPT.command()) : SCRIPT.squad())
                        .stream()
                                .map(speaker -> SCRIPT.of(call).lines().stream()
                                        .map(line -> enter(
                                                shelf,
                                                line,
                                                speaker,
                                                SCRIPT.of(call).tone()))
                                        .toList())
                                .toList());
        pains = cries(shelf, SCRIPT.pain(), Script.Tone.PAIN);
        deaths = cries(shelf, SCRIPT.death(), Script.Tone.DEATH);
    }

    /** The wordings of a call in a slot's voice, or in command's. */
    public List<Transmission> of(CallOut call, int slot) {
        return ofSlot(calls.get(call.ordinal()), slot);
    }

    public List<Sound> cries(int slot, boolean dying) {
        return ofSlot(dying ? deaths : pains, slot);
    }

    /** Teams take slots in turn, and each is to have every voice. */
    private static <T> T ofSlot(List<T> voices, int slot) {
        return voices.get(Math.floorMod(slot / 2 + slot % 2, voices.size()));
    }

    private static Transmission enter(SoundRegistrar shelf, Script.Line line, Speaker speaker, Script.Tone tone) {
        Utterance words = new Utterance(line.sounds(), speaker, SCRIPT.of(tone));
        String name = "radio-" + slug(line.text().replace("'", "") + " " + speaker.name());
        Sound sound = shelf.mono(
                name,
                Role.RADIO,
                1,
                SCRIPT.discipline().level(),
                SoundRegistrar.AT_THE_EAR,
                synth -> transmit(synth, words));
        return new Transmission(sound, line.text(), (KEYING + words.milliseconds() + SQUELCH) / 1000);
    }

    private static List<List<Sound>> cries(SoundRegistrar shelf, Script.Cry cry, Script.Tone tone) {
        return SCRIPT.squad().stream()
                .map(speaker -> cry.sounds().stream()
                        .map(spelling -> shelf.mono(
                                SoundRegistrar.word(tone) + "-" + slug(spelling + " " + speaker.name()),
                                Role.CRY,
                                1,
                                cry.level(),
                                cry.range(),
                                synth -> new Utterance(spelling, speaker, SCRIPT.of(tone))
                                        .speak(synth)
                                        .highPass(110)
                                        .drive(4)))
                        .toList())
                .toList();
    }

    private static String slug(String words) {
        return WORD_BREAK.matcher(words.toLowerCase(Locale.ROOT)).replaceAll("-");
    }

    /** The key's click, an overdriven voice in a narrow band over the carrier's hiss, and the squelch. */
    private static Wave transmit(Synth synth, Utterance words) {
        double end = KEYING + words.milliseconds() + 30;
        return synth.mix()
                .layer(0, -13, synth.burst(0.3, 7))
                .layer(4, -22, synth.tone(30, 1750).envelope(2, 18, 4))
                .layer(0, -38, synth.noise(end).envelope(5, end - 20, 10))
                .layer(KEYING, 0, words.speak(synth).highPass(260).drive(9))
                .layer(end, -9, synth.noise(SQUELCH - 30).envelope(2, 42, 7))
                .between(300, 4600)
                .lowPass(4600)
                .resonance(2300, 1.2, 3);
    }
}
