package sirocco.audio.match;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import sirocco.audio.sounds.Sound;
import sirocco.audio.speech.Script;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.window.SpokenLine;

/** Soldiers cry out when they are hurt and as they die, each in the voice that they have on the radio. */
final class Cries {
    /** A cry follows the blow by so many seconds, and so is not lost under it. */
    private static final float REFLEX_SECONDS = 0.07f;

    /** Within this share of its range a cry is loud enough to be captioned. */
    private static final float CAPTIONED_SHARE = 0.6f;

    private static final float CAPTION_SECONDS = 0.5f;

    private final SoundStage stage;
    private final Consumer<SpokenLine> captions;
    private final SpokenLine caption = new SpokenLine();
    private final float[] silentFor = new float[Config.MAX_PLAYERS];
    private final int[] timesCried = new int[Config.MAX_PLAYERS];

    Cries(SoundStage stage, Consumer<SpokenLine> captions) {
        this.stage = stage;
        this.captions = captions;
    }

    void reset() {
        Arrays.fill(silentFor, Float.POSITIVE_INFINITY);
        Arrays.fill(timesCried, 0);
    }

    void update(float matchSeconds) {
        for (int slot = 0; slot < silentFor.length; slot++) {
            silentFor[slot] += matchSeconds;
        }
    }

    /** There is no cry for a hit that armour stops, for bleeding, or for a death by a shot in the head. */
    void damaged(Damage damage) {
        Script.Cry cry = damage.killed ? Script.BUILT_IN.death() : Script.BUILT_IN.pain();
        boolean mute = damage.amount == 0 || (damage.killed && damage.headshot) || damage.cause == Cause.BLEEDING;
        int slot = damage.victim;
        if (mute || silentFor[slot] * 1000 < cry.rest()) {
            return;
        }
        silentFor[slot] = 0;
        List<Sound> takes = stage.sounds.voices.cries(slot, damage.killed);
        stage.by(slot, takes.get((slot + timesCried[slot]++) % takes.size())).after(REFLEX_SECONDS);
        if (!stage.isOwn(slot)
                && stage.player(slot).position.distance(stage.listener.position) < CAPTIONED_SHARE * cry.range()) {
            caption.speaker = slot;
            caption.text = cry.caption();
            caption.seconds = CAPTION_SECONDS;
            captions.accept(caption);
        }
    }
}
