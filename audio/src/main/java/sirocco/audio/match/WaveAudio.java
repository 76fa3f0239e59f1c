package sirocco.audio.match;

import sirocco.audio.sounds.WaveSounds;
import sirocco.core.config.Config;
import sirocco.core.event.PlayerEvent;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;

/** What is heard of waves, the shop, going down and reviving. */
final class WaveAudio {
    /** A drum counts the last seconds of a break. */
    private static final int COUNTED_SECONDS = 5;

    private static final int BANDAGE_TICKS = Config.ticks(550);

    private final SoundStage stage;
    private final WaveSounds sounds;
    private final Vec place = new Vec();
    private final int[] bandageTurns = new int[Config.MAX_PLAYERS];

    private int secondsLeft;

    WaveAudio(SoundStage stage) {
        this.stage = stage;
        sounds = stage.sounds.waves;
    }

    void begun() {
        stage.schedule.play(sounds.horn);
        swingLid();
    }

    void cleared() {
        stage.schedule.play(sounds.cleared);
        swingLid();
    }

    void sold(PlayerEvent sale) {
        stage.by(sale.actor, sounds.sale);
    }

    void downed(PlayerEvent down) {
        if (stage.isOwn(down.actor)) {
            stage.schedule.play(sounds.downed);
        } else {
            stage.above(down.point, stage.sounds.feet.bodyFall);
            stage.schedule.play(sounds.mateDown);
        }
    }

    void revived(PlayerEvent up) {
        if (stage.isOwn(up.actor) || (up.value != Config.NOBODY && stage.isOwn(up.value))) {
            stage.schedule.play(sounds.revived);
        }
    }

    void update() {
        MatchState state = stage.snapshot().confirmed;
        Row<ObjectiveField> shop = WaveStatus.shop(state);
        if (shop == null) {
            return;
        }
        int seconds = shop.is(ObjectiveField.TIMER)
                ? (shop.get(ObjectiveField.TIMER) - state.tick() + Config.TICK_RATE - 1) / Config.TICK_RATE
                : 0;
        if (seconds == secondsLeft - 1 && seconds > 0 && seconds <= COUNTED_SECONDS) {
            stage.schedule.play(sounds.lastSeconds);
        }
        secondsLeft = seconds;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            Row<Vitals> vitals = state.player(slot).vitals;
            int turns = (vitals.get(Vitals.REVIVE_TICKS) + BANDAGE_TICKS - 1) / BANDAGE_TICKS;
            if (turns > bandageTurns[slot]) {
                stage.by(slot, sounds.bandage);
            }
            bandageTurns[slot] = turns;
        }
    }

    private void swingLid() {
        Row<ObjectiveField> shop = WaveStatus.shop(stage.snapshot().confirmed);
        if (shop != null) {
            stage.above(shop.read(ObjectiveField.X, place), sounds.lid);
        }
    }
}
