package sirocco.tools.review;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.match.Simulation;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** Works out, each tick, where every player aims in relation to every enemy as that player's screen showed them. */
final class AimWatch {
    private static final int SLOTS = Config.MAX_PLAYERS;
    private static final float CHEST_BELOW_EYE = 0.3f;

    private final Simulation simulation;
    private final Vec[][] eyes = new Vec[Config.HISTORY_TICKS][SLOTS];
    private final Vector3f[] lastLooks = new Vector3f[SLOTS];
    private final @Nullable Gaze[][] gazes = new Gaze[SLOTS][SLOTS];
    private final int[] recoilYaws = new int[SLOTS];
    private final int[] recoilPitches = new int[SLOTS];
    private final boolean[] fired = new boolean[SLOTS];

    /** For how many ticks on end each slot has been alive. */
    private final int[] ages = new int[SLOTS];

    private final Gaze.Look look = new Gaze.Look();
    private final Ray ray = new Ray();
    private final Vec point = new Vec();
    private final Vector3f eye = new Vector3f();
    private final Vector3f aim = new Vector3f();

    AimWatch(Simulation simulation) {
        this.simulation = simulation;
        Stream.of(eyes).forEach(row -> Arrays.setAll(row, slot -> new Vec()));
        Arrays.setAll(lastLooks, slot -> new Vector3f());
        ray.mask = Brush.SIGHT;
        ray.anyHit = true;
        simulation.bus().on(Topics.WEAPON_FIRE, shot -> fired[shot.actor] = true);
    }

    void afterTick(IntFunction<PlayerFindings> dossiers) {
        MatchState state = simulation.state();
        for (PlayerRow player : state.players) {
            player.eye(eyes[state.tick() % Config.HISTORY_TICKS][player.slot]);
            ages[player.slot] = player.present() && player.alive() ? ages[player.slot] + 1 : 0;
        }
        for (PlayerRow player : state.players) {
            if (ages[player.slot] > 0) {
                watch(player, dossiers);
            } else {
                Arrays.fill(gazes[player.slot], null);
            }
        }
        Arrays.fill(fired, false);
    }

    private void watch(PlayerRow player, IntFunction<PlayerFindings> dossiers) {
        MatchState state = simulation.state();
        int yaw = player.body.get(Body.YAW);
        int pitch = player.body.get(Body.PITCH);
        Units.look(Units.radians(yaw), Units.radians(pitch), aim);
        look.turn = ages[player.slot] > 1 ? aim.angle(lastLooks[player.slot]) : 0;
        lastLooks[player.slot].set(aim);
        // A shot leaves before its own kick, so the recoil that counts is the last tick's.
        Units.look(
                Units.radians(yaw + recoilYaws[player.slot]), Units.radians(pitch + recoilPitches[player.slot]), aim);
        recoilYaws[player.slot] = player.arms.get(Arms.RECOIL_YAW);
        recoilPitches[player.slot] = player.arms.get(Arms.RECOIL_PITCH);
        Units.real(player.eye(point), eye);
        look.tick = state.tick();
        look.fired = fired[player.slot];

        int lag = player.seat.get(Seat.VIEW_LAG);
        @Nullable Gaze[] toward = gazes[player.slot];
        for (PlayerRow other : state.players) {
            Gaze gaze = toward[other.slot];
            if (ages[other.slot] <= lag || other.team() == player.team()) {
                toward[other.slot] = null;
                continue;
            }
            if (gaze == null) {
                gaze = new Gaze(dossiers.apply(player.slot), dossiers.apply(other.slot));
                toward[other.slot] = gaze;
            }
            lookAt(player, eyes[Math.floorMod(state.tick() - lag, Config.HISTORY_TICKS)][other.slot]);
            gaze.observe(look);
        }
    }

    private void lookAt(PlayerRow player, Vec enemyEye) {
        Units.real(enemyEye, look.target).sub(0, CHEST_BELOW_EYE, 0);
        look.distance = look.target.distance(eye);
        look.target.sub(eye, look.bearing).normalize();
        look.error = look.bearing.angle(aim);
        look.visible =
                look.error <= Gaze.VIEW && (clear(player, enemyEye) || clear(player, Units.fixed(look.target, point)));
    }

    private boolean clear(PlayerRow player, Vec target) {
        return !simulation.bus().ask(Topics.PHYSICS_RAY, ray.between(player.eye(ray.origin), target)).hit;
    }
}
