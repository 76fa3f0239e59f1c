package sirocco.ui.hud;

import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.body.WallCheck;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.OldBehaviour;
import sirocco.core.match.RoundPlan;
import sirocco.core.overlay.Canvas;
import sirocco.core.scene.Camera;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.WaveStatus;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;

/** What every part of the HUD reads: the frame's snapshot, the camera, and whose side the picture takes. */
final class HudState {
    /** The gap between the HUD and the edge of the picture. */
    static final float MARGIN = 28;

    /** A time long enough before the match that whatever happened then has faded. */
    static final double LONG_AGO = -1000;

    private static final float NEAR_METRES = 0.1f;

    /** Metres from the line of sight, which keep a point on that line from dividing by zero. */
    private static final float LEAST_ASIDE = 1e-4f;

    final MatchRules rules;
    final ModeType mode;
    final RoundPlan rounds;
    final boolean countsCaptures;
    final Content content;
    final Level level;
    final Settings settings;
    final Bindings bindings;
    final GunOutlines outlines;
    final WallCheck walls;
    final Vector3f eye = new Vector3f();

    /** Where {@link #project} put its last point. */
    final Vector2f projected = new Vector2f();

    /** The room that marks in the street have taken. */
    final Spacing spacing = new Spacing();

    Snapshot snapshot;
    Status status = new Status();

    /** Whether the menu follows this match. */
    boolean lastMatch;

    /** Seconds of the match that have been shown. A cut adds many, which ends all that was fading. */
    double now;

    /** The share of the picture's height that a bar along its bottom takes. */
    float covered;

    /** Whether medals have the room under the compass. */
    boolean medalsShown;

    /** The way that the camera looks, clockwise from north. */
    float heading;

    private final Quaternionf toView = new Quaternionf();
    private final Vector3f scratch = new Vector3f();
    private final StringBuilder name = new StringBuilder();
    private final StringBuilder text = new StringBuilder();
    private final Camera lens = new Camera();

    HudState(MatchSetup setup, Settings settings, Bindings bindings, GunOutlines outlines, WallCheck walls) {
        rules = setup.rules();
        mode = setup.mode();
        rounds = RoundPlan.of(mode, rules);
        countsCaptures = !setup.logic().keeps(OldBehaviour.COUNTS_NO_CAPTURES);
        content = setup.content();
        level = setup.level();
        snapshot = new Snapshot(setup);
        this.settings = settings;
        this.bindings = bindings;
        this.outlines = outlines;
        this.walls = walls;
    }

    void follow(Snapshot frame) {
        snapshot = frame;
        now += frame.dt - (frame.cut ? LONG_AGO : 0);
    }

    void place(Camera camera) {
        eye.set(camera.position);
        camera.rotation.conjugate(toView);
        camera.rotation.transform(0, 0, -1, scratch);
        heading = (float) Math.atan2(scratch.x, -scratch.z);
        lens.fieldOfView = camera.fieldOfView;
        lens.surroundFieldOfView = camera.surroundFieldOfView;
        lens.optic.set(camera.optic);
    }

    /** The bottom edge of the HUD. */
    float floor(Canvas canvas) {
        return canvas.height() * (1 - covered) - MARGIN;
    }

    MatchState state() {
        return snapshot.confirmed;
    }

    /** Whether the camera is with a player, whom {@link #viewed} then gives. */
    boolean following() {
        return snapshot.viewed != Config.NOBODY && snapshot.viewpoint != Snapshot.Viewpoint.FREE;
    }

    PlayerView viewed() {
        return snapshot.players.get(Math.max(0, snapshot.viewed));
    }

    /** Whether the picture is that of the person at the keyboard, so that hints of keys mean something. */
    boolean playing() {
        return snapshot.local != Config.NOBODY && snapshot.viewed == snapshot.local && !snapshot.killCam;
    }

    /** The slot whose side the HUD takes: the player's own, or else that of whoever is watched. */
    int self() {
        return status.slot != Config.NOBODY ? status.slot : snapshot.viewed;
    }

    int side() {
        return self() == Config.NOBODY ? 0 : state().player(self()).team();
    }

    int colourOf(int team) {
        return team < 0 ? UiColours.TEXT : team == snapshot.blueTeam(status.slot) ? UiColours.FRIEND : alarm();
    }

    int colourOf(PlayerRow player) {
        return player.slot == self() ? UiColours.SUN : colourOf(player.team());
    }

    int alarm() {
        return settings.get(SettingCatalogue.COLOUR_BLIND) ? UiColours.ALARM_COLOUR_BLIND : UiColours.ALARM;
    }

    int objectives() {
        return state().objectiveCount();
    }

    Row<ObjectiveField> objective(int index) {
        return state().objectives.get(index);
    }

    /** Whether a team's secrets are shown: to its own players, and to those who only watch. */
    boolean knowsSecretsOf(int team) {
        return team == side() || status.slot == Config.NOBODY;
    }

    /** Whether the player is out of the round, and looks through a team-mate's eyes. */
    boolean watchingTeamMate() {
        return snapshot.local != Config.NOBODY && snapshot.viewed != snapshot.local;
    }

    /** When a dead player, who has so many ticks to wait, plays again. Good until the next call of {@link #text}. */
    StringBuilder comeback(int ticks) {
        if (mode.oneLife() && MatchPhase.of(state()) != MatchPhase.WARM_UP) {
            return text().append("Back next round");
        }
        if (mode.hasWaves() && !WaveStatus.inBreak(state())) {
            return text().append("Back after this wave");
        }
        return ticks > 0 ? text().append("Back in ").append(Labels.seconds(ticks)) : text().append("Deploying");
    }

    /** The ticks on the round's clock. */
    int elapsed() {
        MatchPhase phase = MatchPhase.of(state());
        boolean waiting = phase == MatchPhase.WARM_UP || phase == MatchPhase.COUNTDOWN;
        return waiting ? 0 : state().tick() - state().match.get(MatchField.LIVE_AT);
    }

    int teamScore(int team) {
        return state().match.get(MatchField.scoreOf(team));
    }

    /** Good until the next call. */
    CharSequence name(int slot) {
        return state().player(slot).name(Labels.fresh(name));
    }

    /** An empty builder, good until the next call. */
    StringBuilder text() {
        return Labels.fresh(text);
    }

    /** The radians from straight ahead to a spot, clockwise, from -π to π. */
    float bearing(float x, float z) {
        return wrapped((float) Math.atan2(x - eye.x, eye.z - z) - heading);
    }

    static float wrapped(float radians) {
        return (float) Math.IEEEremainder(radians, 2 * Math.PI);
    }

    /** The units on the picture from its middle to something at this angle from the line of sight. */
    float reach(Canvas canvas, float radians) {
        return lens.fromMiddle((float) Math.tan(radians)) * canvas.height() / 2;
    }

    /** Finds a point on the picture, and returns whether it is in front of the camera. */
    boolean project(Canvas canvas, float x, float y, float z) {
        toView.transform(scratch.set(x, y, z).sub(eye));
        float aside = Math.max(LEAST_ASIDE, Vector2f.length(scratch.x, scratch.y));
        float units = canvas.height() / 2 * lens.fromMiddle(aside / Math.max(NEAR_METRES, -scratch.z)) / aside;
        projected.set(canvas.width() / 2 + scratch.x * units, canvas.height() / 2 - scratch.y * units);
        return -scratch.z > NEAR_METRES;
    }
}
