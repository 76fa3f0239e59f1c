package sirocco.audio.match;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.VoiceSounds;
import sirocco.audio.speech.CallOut;
import sirocco.audio.speech.Script;
import sirocco.core.config.Config;
import sirocco.core.window.SpokenLine;

/** The team's one channel: it decides which of the calls that are offered get on the air, and when. */
final class RadioNet {
    private static final Script SCRIPT = Script.BUILT_IN;
    private static final Script.Discipline RULES = SCRIPT.discipline();
    private static final double LONG_AGO = -1000;

    private final SoundStage stage;
    private final Consumer<SpokenLine> captions;
    private final SpokenLine caption = new SpokenLine();
    private final double[] madeAt = new double[CallOut.values().length];
    private final int[] timesMade = new int[madeAt.length];
    private final double[] spokeAt = new double[Config.MAX_PLAYERS];

    /** Seconds of the match. */
    private double now;

    private double freeAt;
    private @Nullable CallOut waiting;
    private int waitingSpeaker;
    private double waitingUntil;

    RadioNet(SoundStage stage, Consumer<SpokenLine> captions) {
        this.stage = stage;
        this.captions = captions;
        reset();
    }

    void reset() {
        Arrays.fill(madeAt, LONG_AGO);
        Arrays.fill(spokeAt, LONG_AGO);
        Arrays.fill(timesMade, 0);
        freeAt = LONG_AGO;
        waiting = null;
    }

    double now() {
        return now;
    }

    /** A routine call is made only into silence. An urgent one waits a little for the air, unless a higher one does. */
    void offer(CallOut call, int speaker) {
        Script.Call terms = SCRIPT.of(call);
        boolean rested = now - madeAt[call.ordinal()] >= terms.rest();
        boolean welcome = terms.priority() >= RULES.urgent()
                || (now - freeAt >= RULES.quiet() && now - spokeAt[speaker] >= RULES.speakerRest());
        if (rested
                && welcome
                && (waiting == null || terms.priority() > SCRIPT.of(waiting).priority())) {
            waiting = call;
            waitingSpeaker = speaker;
            waitingUntil = now + RULES.patience() / 1000.0;
        }
    }

    void update(float matchSeconds) {
        now += matchSeconds;
        CallOut call = waiting;
        if (call == null) {
            return;
        }
        boolean silenced =
                !call.fromCommand() && !stage.player(waitingSpeaker).row.alive();
        if (silenced || now >= freeAt || now > waitingUntil) {
            waiting = null;
        }
        if (!silenced && now >= freeAt) {
            transmit(call, waitingSpeaker);
        }
    }

    private void transmit(CallOut call, int speaker) {
        List<VoiceSounds.Transmission> wordings = stage.sounds.voices.of(call, speaker);
        VoiceSounds.Transmission said = wordings.get(timesMade[call.ordinal()]++ % wordings.size());
        stage.schedule.play(said.sound());
        madeAt[call.ordinal()] = now;
        freeAt = now + said.seconds() + RULES.gap() / 1000.0;
        if (!call.fromCommand()) {
            spokeAt[speaker] = now;
        }
        if (!call.voicesPing()) {
            caption.speaker = speaker;
            caption.radio = true;
            caption.text = said.text();
            caption.seconds = said.seconds();
            captions.accept(caption);
        }
    }
}
