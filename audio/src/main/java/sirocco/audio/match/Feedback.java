package sirocco.audio.match;

import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.CueSounds;
import sirocco.core.config.Config;
import sirocco.core.content.BuffType;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.TeamPing;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchState;
import sirocco.core.state.Medal;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;

/** What the followed player is told: hits given and taken, their health and skills, and how the match stands. */
final class Feedback {
    /** Under this per cent of full health the heart is heard, and it quickens from the slow beat to the fast as health runs out. */
    private static final float LOW_HEALTH = 35;

    private static final float SLOW_BEAT_SECONDS = 0.95f;
    private static final float FAST_BEAT_SECONDS = 0.55f;

    /** The damage of a hurt at full level, in per cent of full health. */
    private static final float HEAVY_HURT = 35;

    private static final float STUN_DEAFNESS = 0.7f;
    private static final float BODY_FALL_SECONDS = 0.45f;

    /** A medal waits for the sound of its kill to pass. */
    private static final float MEDAL_SECONDS = 0.18f;

    /** A capture ticks this many times, and rises by this share in pitch. */
    private static final int CAPTURE_TICKS = 10;

    private static final float CAPTURE_RISE = 0.5f;

    private final SoundStage stage;
    private final CueSounds cues;
    private final ExplosionAudio blasts;
    private final Vector3f ground = new Vector3f();
    private final int[] captureSteps = new int[MatchState.MAX_OBJECTIVES];
    private @Nullable Medal dueMedal;
    private float untilHeartbeat;
    private int watched = Config.NOBODY;
    private int skillsCooling;

    Feedback(SoundStage stage, ExplosionAudio blasts) {
        this.stage = stage;
        this.cues = stage.sounds.cues;
        this.blasts = blasts;
    }

    void damaged(Damage damage) {
        if (damage.cause == Cause.MELEE) {
            stage.by(damage.victim, stage.sounds.hands.blow);
        } else if (damage.cause == Cause.BUFF) {
            stage.by(damage.victim, stage.sounds.skills.burn);
        }
        if (damage.killed) {
            stage.schedule.cancel(damage.victim);
            stage.schedule
                    .vary(stage.sounds.feet.bodyFall)
                    .at(ground.set(stage.player(damage.victim).position).add(0, SoundStage.CLEARANCE_METRES, 0))
                    .after(BODY_FALL_SECONDS);
        }
        if (stage.isOwn(damage.victim)) {
            suffer(damage);
        } else if (stage.isOwn(damage.actor)) {
            confirm(damage);
        }
    }

    void spawned(PlayerEvent spawn) {
        if (stage.isOwn(spawn.actor)) {
            blasts.reset();
            stage.schedule.play(cues.spawn);
        }
    }

    void buffed(PlayerEvent event) {
        BuffType.Kind kind = stage.content().buff(event.value).kind();
        if (stage.isOwn(event.actor) && kind == BuffType.Kind.STUN) {
            blasts.deafen(STUN_DEAFNESS);
        } else if (stage.isOwn(event.actor) && (kind == BuffType.Kind.SLOW || kind == BuffType.Kind.SILENCE)) {
            stage.schedule.play(cues.afflicted);
        }
    }

    void captured(PlayerEvent capture) {
        if (stage.self() != Config.NOBODY) {
            stage.schedule.play(sameTeam(stage.player(capture.actor).row.team()) ? cues.zoneWon : cues.zoneLost);
        }
    }

    void pinged(TeamPing ping) {
        if (stage.self() != Config.NOBODY
                && sameTeam(stage.player(ping.actor).row.team())) {
            stage.schedule.play(cues.of(ping.kind));
        }
    }

    /** Several medals for one kill sound as the highest of them. */
    void earned(PlayerEvent event) {
        Medal medal = Medal.ALL.get(event.value);
        if (event.actor == stage.self() && (dueMedal == null || medal.grade() > dueMedal.grade())) {
            dueMedal = medal;
        }
    }

    void ended(PlayerEvent over) {
        if (stage.self() != Config.NOBODY) {
            boolean teams = stage.snapshot().setup.mode().hasTeams();
            boolean won = teams ? sameTeam(over.value) : over.value == stage.self();
            stage.schedule.play(won ? cues.victory : cues.defeat);
        }
    }

    void update(float matchSeconds) {
        if (dueMedal != null) {
            stage.schedule.play(cues.of(dueMedal)).after(MEDAL_SECONDS);
            dueMedal = null;
        }
        int viewed = stage.snapshot().viewed;
        if (viewed == Config.NOBODY
                || !stage.isOwn(viewed)
                || !stage.player(viewed).row.alive()) {
            reset();
            return;
        }
        PlayerView player = stage.player(viewed);
        beatHeart(stage.content().tuning().life().percent(player.row.vitals.get(Vitals.HEALTH)), matchSeconds);
        announceSkills(player.row);
        tickCaptures(player);
        watched = viewed;
    }

    void reset() {
        watched = Config.NOBODY;
    }

    private void suffer(Damage damage) {
        if (damage.killed) {
            stage.schedule.play(cues.death);
        }
        if (damage.cause != Cause.BUFF) {
            float weight =
                    Math.min(1, stage.content().tuning().life().percent(damage.amount + damage.absorbed) / HEAVY_HURT);
            stage.schedule.vary(cues.hurt).gain((float) Math.sqrt(weight));
        }
    }

    private void confirm(Damage damage) {
        if (damage.headshot) {
            stage.schedule.play(cues.headshot);
        }
        if (damage.killed) {
            stage.schedule.play(cues.kill);
        } else if (!damage.headshot && damage.cause != Cause.BUFF) {
            stage.schedule.play(damage.absorbed > 0 ? cues.armourHit : cues.hit);
        }
    }

    private void beatHeart(int health, float matchSeconds) {
        untilHeartbeat -= matchSeconds;
        if (health < LOW_HEALTH && untilHeartbeat <= 0) {
            float share = health / LOW_HEALTH;
            untilHeartbeat = FAST_BEAT_SECONDS + (SLOW_BEAT_SECONDS - FAST_BEAT_SECONDS) * share;
            stage.schedule.play(cues.heartbeat).gain(1 - share / 2);
        }
    }

    private void announceSkills(PlayerRow player) {
        int cooling = (player.arms.is(Arms.FIRST_COOLDOWN) ? 1 : 0) + (player.arms.is(Arms.SECOND_COOLDOWN) ? 1 : 0);
        if (cooling < skillsCooling && watched == player.slot) {
            stage.schedule.play(cues.skillReady);
        }
        skillsCooling = cooling;
    }

    private void tickCaptures(PlayerView player) {
        MatchState state = stage.snapshot().confirmed;
        for (int i = 0; i < state.objectiveCount(); i++) {
            Row<ObjectiveField> objective = state.objectives.get(i);
            float progress = Units.real(objective.get(ObjectiveField.PROGRESS));
            int step = (int) (progress * CAPTURE_TICKS);
            ground.set(
                    Units.real(objective.get(ObjectiveField.X)),
                    player.position.y,
                    Units.real(objective.get(ObjectiveField.Z)));
            boolean inside = ground.distance(player.position) < Units.real(objective.get(ObjectiveField.RADIUS));
            boolean zone = objective.get(ObjectiveField.KIND) == ObjectiveField.ZONE;
            if (zone && inside && step > captureSteps[i] && watched == player.row.slot) {
                stage.schedule.play(cues.zoneTick).pitch(1 + CAPTURE_RISE * progress);
            }
            captureSteps[i] = step;
        }
    }

    private boolean sameTeam(int team) {
        return stage.player(stage.self()).row.team() == team;
    }
}
