package sirocco.ui.hud;

import org.jspecify.annotations.Nullable;
import sirocco.core.body.WallCheck;
import sirocco.core.event.Damage;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponFire;
import sirocco.core.match.MatchSetup;
import sirocco.core.overlay.Canvas;
import sirocco.core.query.BotPlans;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Pool;
import sirocco.core.session.MatchReport;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.window.SpokenLine;
import sirocco.ui.ending.EndScreen;
import sirocco.ui.ending.MedalRow;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;

/** The HUD of one match. The next match gets a new one, so nothing carries over. */
final class MatchHud {
    private final HudState situation;
    private final boolean onRange;
    private final Waypoint waypoint;
    private final RecentGunfire gunfire;
    private final Crosshair crosshair;
    private final HitMarker hitMarker;
    private final Threats threats;
    private final PingMarks pings;
    private final Captions captions;
    private final Minimap minimap;
    private final Compass compass;
    private final Objectives objectives;
    private final NameTags nameTags;
    private final ScoreBar scoreBar;
    private final ModeStrip modeStrip;
    private final @Nullable WavePanel wavePanel;
    private final @Nullable DownedHud downed;
    private final WorkProgress work;
    private final WatchCard watchCard;
    private final KillFeed killFeed;
    private final Awards awards;
    private final Announcer announcer;
    private final PhaseBanner phaseBanner;
    private final VitalsPanel vitals;
    private final ArmsPanel arms;
    private final UsePrompt usePrompt;
    private final DeathCard deathCard;
    private final Scoreboard scoreboard;
    private final EndScreen endScreen;
    private final MedalRow medals = new MedalRow();
    private final BotOverlay botOverlay;

    /** Events come before their frame. They wait for it, since it holds the names and the places that they refer to. */
    private final Pool<Damage> hurts = new Pool<>(Damage::new);

    private final Pool<Damage> kills = new Pool<>(Damage::new);

    private @Nullable MatchReport report;

    MatchHud(
            MatchSetup setup,
            TownPlan plan,
            Settings settings,
            Bindings bindings,
            GunOutlines outlines,
            WallCheck walls) {
        situation = new HudState(setup, settings, bindings, outlines, walls);
        onRange = setup.level().isRange();
        waypoint = new Waypoint(situation);
        gunfire = new RecentGunfire(situation);
        crosshair = new Crosshair(situation);
        hitMarker = new HitMarker(situation);
        threats = new Threats(situation);
        pings = new PingMarks(situation);
        captions = new Captions(situation);
        minimap = new Minimap(situation, plan, gunfire, pings);
        compass = new Compass(situation, gunfire);
        objectives = new Objectives(situation);
        nameTags = new NameTags(situation);
        scoreBar = new ScoreBar(situation);
        modeStrip = new ModeStrip(situation);
        wavePanel = setup.mode()
                .survival()
                .map(numbers -> new WavePanel(situation, numbers))
                .orElse(null);
        downed = setup.mode()
                .survival()
                .map(numbers -> new DownedHud(situation, numbers.down()))
                .orElse(null);
        work = new WorkProgress(situation);
        watchCard = new WatchCard(situation);
        killFeed = new KillFeed(situation);
        awards = new Awards(situation);
        announcer = new Announcer(situation);
        phaseBanner = new PhaseBanner(situation);
        vitals = new VitalsPanel(situation);
        arms = new ArmsPanel(situation);
        usePrompt = new UsePrompt(situation);
        deathCard = new DeathCard(situation);
        scoreboard = new Scoreboard(situation);
        endScreen = new EndScreen(bindings, outlines);
        botOverlay = new BotOverlay(situation);
    }

    void fired(WeaponFire shot) {
        gunfire.fired(shot);
    }

    void heard(SpokenLine caption) {
        captions.heard(caption);
    }

    void pinged(TeamPing ping) {
        pings.pinged(ping);
    }

    void took(PlayerEvent drop) {
        awards.took(drop);
    }

    void reported(MatchReport news) {
        report = news;
    }

    Announcer announcer() {
        return announcer;
    }

    void hurt(Damage damage) {
        copy(damage, hurts.add());
    }

    void killed(Damage damage) {
        copy(damage, kills.add());
    }

    private static void copy(Damage damage, Damage copy) {
        copy.actor = damage.actor;
        copy.victim = damage.victim;
        copy.headshot = damage.headshot;
        copy.killed = damage.killed;
        copy.cause = damage.cause;
        copy.source = damage.source;
        copy.direction.set(damage.direction);
    }

    void follow(Status status) {
        situation.status = status;
    }

    void beLast(boolean last) {
        situation.lastMatch = last;
    }

    void follow(Snapshot snapshot) {
        situation.follow(snapshot);
        killFeed.follow();
        settleEvents();
        gunfire.follow();
        crosshair.follow();
        vitals.follow();
        awards.follow();
        medals.follow(snapshot);
        situation.medalsShown = medals.showing();
        followEnd(snapshot);
        announcer.follow();
    }

    Waypoint waypoint() {
        return waypoint;
    }

    void place(Camera camera) {
        situation.place(camera);
    }

    /** Whether the end screen is up. */
    private boolean over() {
        return situation.state().match.is(MatchField.OVER_AT);
    }

    void draw(Canvas canvas, boolean scores, float raise, @Nullable BotPlans plans) {
        Finale finale = situation.snapshot.finale;
        if (situation.snapshot.viewpoint == Snapshot.Viewpoint.TOUR && finale == Finale.NONE) {
            return;
        }
        drawBlindness(canvas);
        situation.covered = raise / canvas.height();
        if (scores || (over() && finale == Finale.NONE)) {
            scoreboard.draw(canvas);
            return;
        }
        if (finale != Finale.NONE) {
            canvas.begin(1, situation.snapshot.killCam);
            drawPast(canvas);
            endScreen.draw(canvas, situation.snapshot, situation.status, situation.lastMatch);
            return;
        }
        canvas.begin(situation.settings.number(SettingCatalogue.HUD_SCALE) / 100, true);
        if (situation.snapshot.killCam) {
            drawPast(canvas);
            killFeed.draw(canvas, DeathCard.BAND);
            return;
        }
        if (plans != null) {
            botOverlay.draw(canvas, plans);
        }
        situation.spacing.clear();
        nameTags.draw(canvas);
        pings.draw(canvas);
        objectives.draw(canvas);
        if (situation.following()) {
            drawPlayer(canvas);
        }
        if (downed != null) {
            downed.draw(canvas);
        }
        minimap.draw(canvas);
        if (!onRange) {
            drawUnderMap(canvas);
            announcer.draw(canvas);
        }
        captions.draw(canvas);
        compass.draw(canvas);
        killFeed.draw(canvas, 0);
        phaseBanner.draw(canvas);
    }

    /** What a flashbang leaves of the picture, for whoever looks through the blinded eyes. */
    void drawBlindness(Canvas canvas) {
        canvas.begin(1, false);
        Snapshot snapshot = situation.snapshot;
        if (situation.following() && snapshot.viewpoint == Snapshot.Viewpoint.EYES && armed() && !over()) {
            float blindness = snapshot.blindness(snapshot.viewed);
            int colour = situation.settings.get(SettingCatalogue.DARK_FLASH) ? UiColours.NIGHT : UiColours.GLARE;
            if (blindness > 0) {
                canvas.box(0, 0, canvas.width(), canvas.height(), Canvas.faded(colour, blindness));
            }
        }
    }

    private void drawUnderMap(Canvas canvas) {
        if (wavePanel != null) {
            wavePanel.draw(canvas);
        } else {
            scoreBar.draw(canvas);
            modeStrip.draw(canvas);
        }
    }

    private void drawPlayer(Canvas canvas) {
        if (armed()) {
            threats.draw(canvas);
            drawSights(canvas);
            work.draw(canvas);
            usePrompt.draw(canvas);
            vitals.draw(canvas);
            arms.draw(canvas);
        } else if (!situation.watchingTeamMate()) {
            deathCard.draw(canvas);
        }
        if (situation.watchingTeamMate()) {
            watchCard.draw(canvas);
        }
        awards.draw(canvas);
        medals.draw(canvas);
    }

    private void drawPast(Canvas canvas) {
        if (situation.snapshot.killCam) {
            drawSights(canvas);
            deathCard.drawKillCam(canvas);
            medals.draw(canvas);
        }
    }

    private void followEnd(Snapshot snapshot) {
        if (report != null && report.decided() && snapshot.finale == Finale.VERDICT) {
            endScreen.open(report, snapshot, situation.alarm());
        }
        report = null;
        endScreen.follow(snapshot);
    }

    private void drawSights(Canvas canvas) {
        if (armed() && situation.snapshot.viewpoint == Snapshot.Viewpoint.EYES) {
            crosshair.draw(canvas);
            hitMarker.draw(canvas);
        }
    }

    private boolean armed() {
        PlayerRow player = situation.viewed().row;
        return player.alive() && situation.content.hasWeapon(player.arms.get(Arms.WEAPON));
    }

    private void settleEvents() {
        for (int i = 0; i < hurts.size(); i++) {
            hitMarker.hurt(hurts.get(i));
            threats.hurt(hurts.get(i));
        }
        for (int i = 0; i < kills.size(); i++) {
            killFeed.killed(kills.get(i));
            awards.killed(kills.get(i));
            deathCard.killed(kills.get(i));
        }
        hurts.clear();
        kills.clear();
    }
}
