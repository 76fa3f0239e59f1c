package sirocco.audio.match;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.audio.speech.CallOut;
import sirocco.audio.speech.Script;
import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.session.Status;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** What the listener's team has to say about the match. Nothing is said that the team could not know. */
final class RadioCalls {
    private static final Script.Discipline RULES = Script.BUILT_IN.discipline();
    private static final float EARSHOT = RULES.earshot() / 100f;
    private static final float DANGER = RULES.danger() / 100f;

    private final SoundStage stage;
    private final RadioNet net;
    private final Vector3f point = new Vector3f();
    private final double[] firedAt = new double[Config.MAX_PLAYERS];

    /** For each slot, the tick on which the last grenade that it was seen to have in the air goes off. */
    private final int[] thrownUntil = new int[Config.MAX_PLAYERS];

    private boolean backdrop;
    private MatchPhase phase = MatchPhase.LIVE;

    /** Whether the last frame led up to this one. */
    private boolean continuous;

    RadioCalls(SoundStage stage, RadioNet net) {
        this.stage = stage;
        this.net = net;
    }

    void follow(Status status) {
        backdrop = status.kind == Status.Kind.BACKDROP;
    }

    void reset() {
        net.reset();
        Arrays.fill(firedAt, Double.NEGATIVE_INFINITY);
        Arrays.fill(thrownUntil, 0);
        continuous = false;
    }

    void pinged(TeamPing ping) {
        CallOut call = switch (ping.kind) {
            case LOOK -> CallOut.LOOK;
            case ENEMY -> CallOut.ENEMY_SPOTTED;
            case GO -> CallOut.GO;
            case FOLLOW -> CallOut.FOLLOW;
            case HOLD -> CallOut.HOLD;
            case ROGER -> CallOut.ROGER;
        };
        if (isOurs(ping.actor)) {
            net.offer(call, ping.actor);
        }
    }

    void fired(WeaponFire shot) {
        if (net.now() - firedAt[shot.actor] > RULES.lull()) {
            fromNearby(CallOut.CONTACT, shot.actor);
        }
        firedAt[shot.actor] = net.now();
    }

    void acted(WeaponAction action) {
        if (action.kind == WeaponAction.Kind.RELOAD || action.kind == WeaponAction.Kind.RELOAD_EMPTY) {
            fromNearby(CallOut.RELOADING, action.actor);
        }
    }

    void damaged(Damage damage) {
        if (damage.killed && isOurs(damage.victim)) {
            fromNearby(CallOut.MAN_DOWN, witness(stage.player(damage.victim).position, damage.victim));
        } else if (damage.killed) {
            fromNearby(CallOut.ENEMY_DOWN, damage.actor);
        } else if (damage.actor == stage.self()) {
            fromNearby(CallOut.FRIENDLY_FIRE, damage.victim);
        } else if (stage.content()
                        .tuning()
                        .life()
                        .percent(stage.player(damage.victim).row.vitals.get(Vitals.HEALTH))
                < RULES.hurt()) {
            fromNearby(CallOut.HIT, damage.victim);
        }
    }

    /** A call that a team-mate makes from any distance. */
    void fromMate(CallOut call, int slot) {
        if (isOurs(slot) && slot != stage.self() && !stage.snapshot().killCam) {
            net.offer(call, slot);
        }
    }

    void fromCommand(CallOut call) {
        if (isOurs(stage.self())) {
            net.offer(call, Config.NOBODY);
        }
    }

    void captured(PlayerEvent capture) {
        fromCommand(isOurs(capture.actor) ? CallOut.ZONE_WON : CallOut.ZONE_LOST);
    }

    void ended(PlayerEvent over) {
        if (over.value >= 0) {
            fromCommand(isOurTeam(over.value) ? CallOut.VICTORY : CallOut.DEFEAT);
        }
    }

    void changed(ObjectiveChange change) {
        boolean ours = isOurTeam(change.owner);
        boolean flag = change.objectiveKind == ObjectiveField.FLAG;
        CallOut call = switch (change.kind) {
            case TAKEN -> !flag ? null : ours ? CallOut.FLAG_LOST : CallOut.FLAG_TAKEN;
            case DROPPED -> !flag && ours ? CallOut.BOMB_DROPPED : null;
            case RETURNED -> flag && ours ? CallOut.FLAG_RETURNED : null;
            case CAPTURED -> ours ? CallOut.FLAG_CONCEDED : CallOut.FLAG_SCORED;
            case PLANTED -> CallOut.BOMB_PLANTED;
            case DEFUSED -> CallOut.BOMB_DEFUSED;
            case EXPLODED -> null;
        };
        if (call != null) {
            fromCommand(call);
        }
    }

    void update(float matchSeconds) {
        Snapshot snapshot = stage.snapshot();
        MatchPhase now = MatchPhase.of(snapshot.confirmed);
        if (continuous && phase == MatchPhase.COUNTDOWN && now == MatchPhase.LIVE) {
            fromCommand(CallOut.ROUND_BEGUN);
        }
        phase = now;
        List<Row<Grenade>> grenades = snapshot.confirmed.grenades;
        for (int i = 0; i < grenades.size(); i++) {
            watch(grenades.get(i));
        }
        continuous = true;
        net.update(matchSeconds);
    }

    /** A team-mate's grenade is announced as it leaves the hand, and an enemy's as it comes near. */
    private void watch(Row<Grenade> grenade) {
        int kind = grenade.get(Grenade.KIND);
        int owner = grenade.get(Grenade.OWNER);
        if (kind == Grenade.FREE || kind == Grenade.CLOUD || owner < 0) {
            return;
        }
        if (grenade.get(Grenade.ENDS_AT) > thrownUntil[owner]) {
            thrownUntil[owner] = grenade.get(Grenade.ENDS_AT);
            if (continuous) {
                fromNearby(
                        kind == Grenade.FRAG
                                ? CallOut.FRAG_OUT
                                : kind == Grenade.SMOKE ? CallOut.SMOKE_OUT : CallOut.FLASH_OUT,
                        owner);
            }
        }
        point.set(
                Units.real(grenade.get(Grenade.X)),
                Units.real(grenade.get(Grenade.Y)),
                Units.real(grenade.get(Grenade.Z)));
        if (kind == Grenade.FRAG && !isOurs(owner) && point.distance(stage.listener.position) < DANGER) {
            fromNearby(CallOut.GRENADE, witness(point, Config.NOBODY));
        }
    }

    private void fromNearby(CallOut call, int slot) {
        if (isOurs(slot) && stage.player(slot).position.distance(stage.listener.position) < EARSHOT) {
            fromMate(call, slot);
        }
    }

    /** The team-mate on their feet who is nearest to a point and within earshot of it, or nobody. */
    private int witness(Vector3fc of, int except) {
        int nearest = Config.NOBODY;
        float least = EARSHOT;
        for (int slot = 0; slot < stage.snapshot().players.size(); slot++) {
            float distance = stage.player(slot).position.distance(of);
            if (distance < least
                    && slot != except
                    && slot != stage.self()
                    && isOurs(slot)
                    && stage.player(slot).row.standing()) {
                nearest = slot;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean isOurs(int slot) {
        return slot != Config.NOBODY && isOurTeam(stage.player(slot).row.team());
    }

    /** Without teams, and behind the menus, there is no radio. */
    private boolean isOurTeam(int team) {
        return !backdrop
                && stage.self() != Config.NOBODY
                && stage.snapshot().setup.mode().hasTeams()
                && stage.player(stage.self()).row.team() == team;
    }
}
