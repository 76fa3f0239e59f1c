package sirocco.fx.podium;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.BodyCapsule;
import sirocco.core.content.Content;
import sirocco.core.math.Vec;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Light;
import sirocco.core.scene.Scene;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.Finale;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.SunAndMoon;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;

/** Stages the podium as a snapshot of its own, with nobody else in it, so that the usual soldiers and guns show it. */
public final class Podium {
    /**
     * How one of the three stands.
     *
     * @param turn degrees to their right from facing the camera
     * @param pitch degrees by which the gun is raised
     * @param acrossChest whether the gun is carried as in a run, and not held ready
     */
    private record Stance(float turn, float pitch, boolean acrossChest) {}

    private static final List<Stance> STANCES =
            List.of(new Stance(8, 8, true), new Stance(38, -16, false), new Stance(-42, -14, false));

    /** Radians by which each looks about, and the seconds that a look there and back takes. */
    private static final float GLANCE = Ease.radians(3);

    private static final float GLANCE_SECONDS = 9;

    /** The camera glides in from so many metres to the side and farther off, and then drifts. */
    private static final float GLIDE = 0.6f;

    private static final float GLIDE_SECONDS = 0.7f;
    private static final float DRIFT = 0.12f;
    private static final float DRIFT_SECONDS = 19;

    /** Metres above the winner's feet that are in the middle of the picture. The lower part belongs to the figures. */
    private static final float AIM_HEIGHT = 1.08f;

    private static final float DEFOCUS = 0.8f;

    /** A lamp beside the camera fills in the shadows: its light by day and by night, and its reach in metres. */
    private static final float DAY_FILL = 12;

    private static final float NIGHT_FILL = 7;
    private static final float FILL_REACH = 9;

    /** Its metres to the right of the winner's feet, above them and behind them. */
    private static final Vector3fc FILL_PLACE = new Vector3f(-0.5f, 2.1f, -2.8f);

    private final PodiumSite site;
    private final Vector3f point = new Vector3f();
    private List<PlayerFigures> best = List.of();
    private @Nullable Snapshot staged;
    private float fill;
    private float seconds;

    public Podium(Terrain terrain) {
        site = new PodiumSite(terrain);
    }

    public void reset() {
        staged = null;
    }

    public void take(MatchReport report) {
        if (staged == null) {
            best = report.players().stream().limit(Finale.PODIUM_PLACES).toList();
        }
    }

    /** The snapshot to show for a frame of the match: the podium's once that is on show, and until then its own. */
    public Snapshot stage(Snapshot frame) {
        if (frame.finale != Finale.PODIUM) {
            return frame;
        }
        boolean first = staged == null;
        Snapshot stage = staged == null ? setUp(frame) : staged;
        staged = stage;
        stage.cut = first;
        stage.dt = frame.dt;
        seconds += frame.dt;
        for (int place = 0; place < best.size(); place++) {
            PlayerView soldier = stage.players.get(best.get(place).slot());
            Stance stance = STANCES.get(place);
            float glance = GLANCE * Ease.sin(Ease.TURN * seconds / GLANCE_SECONDS + 2 * place);
            soldier.look(site.yaw + Ease.PI + Ease.radians(stance.turn()) + glance, Ease.radians(stance.pitch()));
        }
        return stage;
    }

    /** Takes the camera over, if the podium is on show. */
    public void film(Camera camera) {
        if (staged == null) {
            return;
        }
        float glide = GLIDE * (float) Math.exp(-seconds / GLIDE_SECONDS);
        float right = glide + DRIFT * Ease.sin(Ease.TURN * seconds / DRIFT_SECONDS);
        float distance = PodiumSite.DISTANCE - glide;
        site.offset(right, PodiumSite.CAMERA_HEIGHT, -distance, camera.position);
        camera.look(
                site.yaw - (float) Math.atan2(right, distance),
                (float) Math.atan2(AIM_HEIGHT - PodiumSite.CAMERA_HEIGHT, distance),
                0);
        camera.fieldOfView = PodiumSite.FIELD_OF_VIEW;
        camera.defocus = DEFOCUS;
        camera.focusDistance = distance + PodiumSite.SET_BACK / 2;
    }

    public void light(Scene scene) {
        if (staged != null) {
            Light lamp = scene.lights.add();
            site.offset(FILL_PLACE.x(), FILL_PLACE.y(), FILL_PLACE.z(), lamp.position);
            lamp.colour.set(1, 0.93f, 0.82f).mul(fill);
            lamp.radius = FILL_REACH;
        }
    }

    private Snapshot setUp(Snapshot frame) {
        int minute = frame.setup.rules().minuteOfDay();
        Vector3f sun = SunAndMoon.sun(minute);
        site.find(frame.setup.level(), sun.y > 0 ? sun : SunAndMoon.moon(minute));
        fill = Ease.mix(NIGHT_FILL, DAY_FILL, Ease.ramp(0, 0.3f, sun.y));
        seconds = 0;
        Snapshot stage = new Snapshot(frame.setup);
        stage.local = frame.local;
        stage.viewpoint = Snapshot.Viewpoint.FREE;
        stage.confirmed.copyFrom(frame.confirmed);
        clear(stage.confirmed);
        for (int place = 0; place < best.size(); place++) {
            PlayerFigures figures = best.get(place);
            PlayerView soldier = stage.players.get(figures.slot());
            int gun = gunOf(figures, frame.confirmed.player(figures.slot()), frame.setup.content());
            pose(soldier.row, figures.team(), gun, place);
            soldier.blend(soldier.row, soldier.row, 1);
        }
        stage.predicted.copyFrom(stage.confirmed);
        return stage;
    }

    /** Leaves the town as the fight left it, and everyone's team, but takes away the people and their things. */
    private static void clear(MatchState state) {
        for (PlayerRow player : state.players) {
            int team = player.team();
            player.clear();
            player.seat.set(Seat.TEAM, team);
        }
        state.clearObjectives();
        List.of(state.bullets, state.grenades, state.drops, state.droppedGuns)
                .forEach(pool -> pool.forEach(Row::clear));
    }

    private void pose(PlayerRow soldier, int team, int gun, int place) {
        soldier.seat.set(Seat.PRESENT, true);
        soldier.seat.set(Seat.TEAM, team);
        soldier.vitals.set(Vitals.HEALTH, 1);
        soldier.vitals.set(Vitals.SPAWNS, 1);
        soldier.arms.set(Arms.WEAPON, gun);
        soldier.arms.set(Arms.MAGAZINE, 1);
        soldier.body.set(Body.GROUNDED, true);
        soldier.body.set(Body.SPRINTING, STANCES.get(place).acrossChest());
        Vec feet = Units.fixed(site.feet(place, point), new Vec());
        soldier.body.write(Body.X, feet);
        soldier.body.set(Body.GROUND_Y, feet.y);
        soldier.body.write(Body.EYE_X, feet.set(feet.x, feet.y + BodyCapsule.EYE_HEIGHT, feet.z));
    }

    /** The gun that they did most with, and its attachments if they still carry it. */
    private static int gunOf(PlayerFigures figures, PlayerRow player, Content content) {
        int best = figures.bestGun().orElse(content.tuning().loadout().primary());
        return IntStream.of(player.arms.get(Arms.WEAPON), player.arms.get(Arms.STOWED_WEAPON))
                .filter(gun -> content.hasWeapon(gun)
                        && (figures.guns().isEmpty() || content.weapon(gun).id() == best))
                .findFirst()
                .orElse(best);
    }
}
