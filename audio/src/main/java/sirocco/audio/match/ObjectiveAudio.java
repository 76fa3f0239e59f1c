package sirocco.audio.match;

import sirocco.audio.sounds.ObjectiveSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.view.BombBeat;
import sirocco.core.view.Snapshot;

/** Bombs, flags, rounds and the ladder of guns: what is heard of them in the street, and the tunes that tell of them. */
final class ObjectiveAudio {
    /** Work on a bomb makes a sound this often. */
    private static final int WORK_TICKS = Config.ticks(500);

    private static final int CHARGING_TICKS = Config.ticks(1000);

    /** A round's tune waits for the blast or the shot that ended it. */
    private static final float STING_SECONDS = 0.5f;

    private final SoundStage stage;
    private final ObjectiveSounds sounds;
    private final Vec place = new Vec();

    /** For each slot, how many sounds its present work has made. */
    private final int[] workSounds = new int[Config.MAX_PLAYERS];

    private int beats;
    private boolean charging;
    private MatchPhase phase = MatchPhase.LIVE;

    /** Whether the last frame led up to this one, so that what differs between them has just happened. */
    private boolean continuous;

    ObjectiveAudio(SoundStage stage) {
        this.stage = stage;
        sounds = stage.sounds.objectives;
    }

    void reset() {
        continuous = false;
    }

    void changed(ObjectiveChange change) {
        boolean ours = change.owner == side();
        boolean bomb = change.objectiveKind == ObjectiveField.BOMB;
        Sound heard = switch (change.kind) {
            case PLANTED -> sounds.armed;
            case DEFUSED -> sounds.disarmed;
            case EXPLODED -> null;
            default -> bomb ? sounds.bombMoved : sounds.flagMoved;
        };
        // The defenders are not told who has the bomb, nor that it lies somewhere.
        Sound tune = switch (change.kind) {
            case TAKEN -> bomb ? (ours ? sounds.gained : null) : ours ? sounds.lost : sounds.gained;
            case DROPPED -> bomb && !ours ? null : sounds.dropped;
            case RETURNED -> ours ? sounds.gained : sounds.dropped;
            case CAPTURED -> decides(change) ? null : ours ? sounds.roundLost : sounds.roundWon;
            case PLANTED -> sounds.planted;
            case DEFUSED, EXPLODED -> null;
        };
        if (heard != null && !stage.snapshot().killCam) {
            stage.above(change.point, heard);
        }
        if (tune != null && stage.self() != Config.NOBODY) {
            stage.schedule.play(tune);
        }
    }

    void moved(PlayerEvent ladder) {
        if (ladder.actor == stage.self()) {
            stage.schedule.play(ladder.value > 0 ? sounds.promoted : sounds.demoted);
        }
    }

    void update() {
        MatchState state = stage.snapshot().confirmed;
        int bomb = state.objectiveOfKind(ObjectiveField.BOMB);
        if (bomb != ObjectiveField.NO_ROW) {
            work(state.objectives.get(bomb));
            pulse(state.objectives.get(bomb));
        }
        MatchPhase now = MatchPhase.of(state);
        if (continuous && now != phase && stage.snapshot().setup.mode().hasRounds()) {
            sting(now, state.match.get(MatchField.WINNER));
        }
        phase = now;
        continuous = true;
    }

    private void work(Row<ObjectiveField> bomb) {
        Sound step = ObjectiveState.of(bomb) == ObjectiveState.CARRIED ? sounds.key : sounds.snip;
        for (int slot = 0; slot < workSounds.length; slot++) {
            PlayerRow player = stage.player(slot).row;
            int due = Activity.of(player) == Activity.WORK ? 1 + player.arms.get(Arms.ACTIVITY_TICKS) / WORK_TICKS : 0;
            boolean finished = player.arms.get(Arms.ACTIVITY_TICKS) >= player.arms.get(Arms.ACTIVITY_LENGTH);
            if (continuous && due > workSounds[slot] && !finished) {
                stage.by(slot, due == 1 ? sounds.unpack : step);
            }
            workSounds[slot] = due;
        }
    }

    private void pulse(Row<ObjectiveField> bomb) {
        boolean planted = ObjectiveState.of(bomb) == ObjectiveState.PLANTED && isLive();
        int count = planted ? (int) BombBeat.count(bomb, stage.snapshot()) : 0;
        boolean last = planted
                && bomb.get(ObjectiveField.TIMER) - stage.snapshot().confirmed.tick() <= CHARGING_TICKS;
        bomb.read(ObjectiveField.X, place);
        if (continuous && last && !charging) {
            stage.above(place, sounds.charging);
        } else if (continuous && count > beats) {
            stage.steadyAbove(place, sounds.beep);
        }
        beats = count;
        charging = last;
    }

    private void sting(MatchPhase now, int winner) {
        if (now == MatchPhase.LIVE) {
            stage.schedule.play(sounds.roundBegun);
        } else if (now == MatchPhase.ROUND_OVER) {
            stage.schedule
                    .play(winner == side() ? sounds.roundWon : sounds.roundLost)
                    .after(STING_SECONDS);
        }
    }

    /** Whether a capture reaches the score limit, which has a tune of its own. An event comes before its frame. */
    private boolean decides(ObjectiveChange capture) {
        Snapshot snapshot = stage.snapshot();
        return snapshot.confirmed.match.get(MatchField.scoreOf(1 - capture.owner)) + 1
                == snapshot.setup.rules().scoreLimit();
    }

    private boolean isLive() {
        return MatchPhase.of(stage.snapshot().confirmed) == MatchPhase.LIVE;
    }

    private int side() {
        return stage.player(Math.max(0, stage.self())).row.team();
    }
}
