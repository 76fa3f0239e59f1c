package sirocco.net.view;

import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Bounds;
import sirocco.core.session.Request;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.Controls;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** Where a spectator or the replay viewer looks from: any player's eyes, behind them, or anywhere. */
public final class SpectatorCamera {
    /** Metres a second, and the factor on that while sprint is held. */
    private static final float FLIGHT_SPEED = 8;

    private static final float HURRY = 3;

    /** Metres that the free camera may leave the level by, and the least that it stays above its floor. */
    private static final float ROAM = 40;

    private static final float CLEARANCE = 0.3f;

    /** How long a body is looked at before the camera moves on to a team-mate. */
    private static final int MOURNING_TICKS = Config.ticks(2500);

    private final Vector3f way = new Vector3f();
    private int followed = Config.NOBODY;
    private int steps;
    private Snapshot.Viewpoint viewpoint = Snapshot.Viewpoint.EYES;
    private @Nullable Snapshot flyingIn;
    private float yawOffset;

    public void handle(Request request) {
        if (request instanceof Request.Look look) {
            viewpoint = look.viewpoint();
        } else if (request instanceof Request.Follow follow) {
            followed = follow.slot();
            land();
        } else if (request instanceof Request.FollowNext next) {
            steps += Integer.signum(next.step());
            land();
        }
    }

    public boolean touring() {
        return viewpoint == Snapshot.Viewpoint.TOUR;
    }

    /** Sets the camera of a snapshot that has just been filled. */
    public void direct(MatchPresenter presenter, StateHistory history, float realSeconds) {
        Snapshot snapshot = presenter.snapshot();
        Controls controls = presenter.watcher();
        int subject = pickSubject(snapshot.confirmed);
        boolean follows = viewpoint == Snapshot.Viewpoint.EYES || viewpoint == Snapshot.Viewpoint.CHASE;
        snapshot.viewed = follows ? subject : Config.NOBODY;
        snapshot.viewpoint = follows && subject == Config.NOBODY ? Snapshot.Viewpoint.TOUR : viewpoint;
        if (snapshot.viewpoint == Snapshot.Viewpoint.EYES) {
            history.asSeenByViewed(snapshot);
        }
        if (viewpoint != Snapshot.Viewpoint.FREE) {
            flyingIn = null;
            return;
        }
        if (!snapshot.equals(flyingIn)) {
            takeOff(snapshot, subject, controls);
        }
        fly(snapshot, controls, realSeconds);
    }

    /**
     * Gives a player who is out of the round the eyes of a team-mate, and never anyone else's. They first see their own
     * body for a moment, and later that of each team-mate who falls while they watch.
     */
    public void followTeam(Snapshot snapshot, StateHistory history) {
        MatchState state = snapshot.confirmed;
        PlayerRow self = state.player(snapshot.local);
        int team = self.team();
        if (self.alive() || justFell(state, self) || followed < 0 || followed >= Config.MAX_PLAYERS) {
            followed = self.slot;
        }
        if (!state.player(followed).present() || state.player(followed).team() != team) {
            followed = self.slot;
        }
        PlayerRow watched = state.player(followed);
        if (!self.alive() && !justFell(state, self) && (steps != 0 || !(watched.alive() || justFell(state, watched)))) {
            followed = nextAlive(state, team, steps < 0 ? -1 : 1);
        }
        steps = 0;
        if (followed != self.slot) {
            snapshot.viewed = followed;
            history.asSeenByViewed(snapshot);
        } else if (!self.vitals.is(Vitals.SPAWNS)) {
            snapshot.viewed = Config.NOBODY;
            snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
        }
    }

    private static boolean justFell(MatchState state, PlayerRow player) {
        return player.vitals.is(Vitals.SPAWNS) && state.tick() - player.vitals.get(Vitals.DIED_AT) < MOURNING_TICKS;
    }

    /** With none of the team alive, the camera stays where it is. */
    private int nextAlive(MatchState state, int team, int step) {
        for (int i = 1; i <= Config.MAX_PLAYERS; i++) {
            PlayerRow player = state.player(Math.floorMod(followed + i * step, Config.MAX_PLAYERS));
            if (player.alive() && player.team() == team) {
                return player.slot;
            }
        }
        return followed;
    }

    private void land() {
        if (viewpoint != Snapshot.Viewpoint.CHASE) {
            viewpoint = Snapshot.Viewpoint.EYES;
        }
    }

    /** The player who was asked for, or else a person, or else a bot. */
    private int pickSubject(MatchState state) {
        if (followed < 0
                || followed >= Config.MAX_PLAYERS
                || !state.player(followed).present()) {
            int person = next(state, Config.NOBODY, 1, true);
            followed = person != Config.NOBODY ? person : next(state, Config.NOBODY, 1, false);
        }
        for (; steps != 0; steps -= Integer.signum(steps)) {
            followed = next(state, followed, Integer.signum(steps), false);
        }
        return followed;
    }

    private static int next(MatchState state, int from, int step, boolean peopleOnly) {
        for (int i = 1; i <= Config.MAX_PLAYERS; i++) {
            PlayerRow player = state.player(Math.floorMod(from + i * step, Config.MAX_PLAYERS));
            if (player.present() && !(peopleOnly && player.seat.is(Seat.BOT))) {
                return player.slot;
            }
        }
        return Config.NOBODY;
    }

    /** Starts just over the head of whoever was followed, looking their way. */
    private void takeOff(Snapshot snapshot, int subject, Controls controls) {
        PlayerView from = snapshot.players.get(Math.max(0, subject));
        snapshot.freePosition.set(from.eye).add(0, 2 * CLEARANCE, 0);
        yawOffset = from.yaw - controls.yaw;
        flyingIn = snapshot;
    }

    private void fly(Snapshot snapshot, Controls controls, float seconds) {
        long input = controls.input;
        snapshot.freeYaw = controls.yaw + yawOffset;
        snapshot.freePitch = controls.pitch;
        float distance = FLIGHT_SPEED * seconds * (Input.held(input, Input.SPRINT) ? HURRY : 1);
        Vector3f position = snapshot.freePosition;
        if (Input.move(input) != Input.STILL) {
            float bearing = Units.radians(Input.moveAngle(Input.move(input)));
            position.fma(distance * (float) Math.cos(bearing), Units.look(snapshot.freeYaw, snapshot.freePitch, way));
            position.fma(
                    distance * (float) Math.sin(bearing), Units.look(snapshot.freeYaw + (float) Math.PI / 2, 0, way));
        }
        position.y += distance * ((Input.held(input, Input.JUMP) ? 1 : 0) - (Input.held(input, Input.CROUCH) ? 1 : 0));
        Bounds level = snapshot.setup.level().bounds();
        position.max(way.set(
                Units.real(level.minX()) - ROAM,
                Units.real(level.minY()) + CLEARANCE,
                Units.real(level.minZ()) - ROAM));
        position.min(way.set(Units.real(level.maxX()), Units.real(level.maxY()), Units.real(level.maxZ()))
                .add(ROAM, ROAM, ROAM));
    }
}
