package sirocco.core.vocabulary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sirocco.core.bus.Query;
import sirocco.core.bus.Topic;
import sirocco.core.config.Graphics;
import sirocco.core.event.Damage;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.Footfall;
import sirocco.core.event.Impact;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.input.Command;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Place;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.match.MatchSetup;
import sirocco.core.overlay.Overlay;
import sirocco.core.query.BodyRay;
import sirocco.core.query.BotPlans;
import sirocco.core.query.Flight;
import sirocco.core.query.Overlap;
import sirocco.core.query.Ray;
import sirocco.core.query.Sweep;
import sirocco.core.scene.Camera;
import sirocco.core.scene.GunMeshRequest;
import sirocco.core.scene.MeshUpload;
import sirocco.core.scene.Readiness;
import sirocco.core.scene.Scene;
import sirocco.core.session.ChatLine;
import sirocco.core.session.ClipOrder;
import sirocco.core.session.ClipProgress;
import sirocco.core.session.MatchReport;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.WatchReport;
import sirocco.core.view.Controls;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.Devices;
import sirocco.core.window.MenuCue;
import sirocco.core.window.SpokenLine;
import sirocco.core.window.Volumes;
import sirocco.core.window.WindowOptions;

/** The vocabulary of the bus. */
public final class Topics {
    /** Filled by the constants below as this class loads, and never after. */
    private static final List<Object> DECLARED = new ArrayList<>();

    // Logic's questions.

    /** The name and the kind of space at a point. */
    public static final Query<Place> WORLD_PLACE = query("world:place", Place.class);

    /** The first brush along a ray. */
    public static final Query<Ray> PHYSICS_RAY = query("physics:ray", Ray.class);

    /** How far a capsule can move. */
    public static final Query<Sweep> PHYSICS_SWEEP = query("physics:sweep", Sweep.class);

    /** The first player along a ray. */
    public static final Query<BodyRay> PHYSICS_BODIES = query("physics:bodies", BodyRay.class);

    /** The players inside a shape. */
    public static final Query<Overlap> PHYSICS_OVERLAP = query("physics:overlap", Overlap.class);

    /** Moves a thrown ball on by a tick. */
    public static final Query<Flight> PHYSICS_FLIGHT = query("physics:flight", Flight.class);

    /** The bots' inputs and commands for the tick about to be sealed. */
    public static final Query<SealedTick> AI_INPUTS = query("ai:inputs", SealedTick.class);

    /** What each bot is doing, for the debug overlay. Only the computer that runs the bots answers. */
    public static final Query<BotPlans> AI_PLANS = query("ai:plans", BotPlans.class);

    // Logic's events.

    /** A command of the tick that is starting. It stays inside the simulation. */
    public static final Topic<Command> MATCH_COMMAND = event("match:command", Command.class);

    /** An effect for this tick's settlement queue. It stays inside the simulation. */
    public static final Topic<Effect> EFFECT_CAUSED = event("effect:caused", Effect.class);

    /** A shot. */
    public static final Topic<WeaponFire> WEAPON_FIRE = event("weapon:fire", WeaponFire.class);

    /** A draw, reload, blow or throw. */
    public static final Topic<WeaponAction> WEAPON_ACTION = event("weapon:action", WeaponAction.class);

    /** A bullet entered or left a surface. */
    public static final Topic<Impact> BULLET_IMPACT = event("bullet:impact", Impact.class);

    /** A grenade bounced. */
    public static final Topic<Impact> GRENADE_BOUNCE = event("grenade:bounce", Impact.class);

    /** A grenade or a rocket went off. */
    public static final Topic<Explosion> EXPLOSION = event("explosion", Explosion.class);

    /** A fixture opened, shut, took a blow, caught fire or broke. */
    public static final Topic<FixtureChange> FIXTURE_CHANGED = event("fixture:changed", FixtureChange.class);

    /** A cast entered a phase. */
    public static final Topic<SkillPhase> SKILL_PHASE = event("skill:phase", SkillPhase.class);

    /** A player was hurt, and perhaps killed. */
    public static final Topic<Damage> DAMAGE_DEALT = event("damage:dealt", Damage.class);

    /** A player was killed. It follows its damage, and is told live even while a kill cam shows the past. */
    public static final Topic<Damage> PLAYER_KILLED = event("player:killed", Damage.class);

    /** A foot came down. */
    public static final Topic<Footfall> PLAYER_FOOTSTEP = event("player:footstep", Footfall.class);

    /** A player jumped. */
    public static final Topic<Footfall> PLAYER_JUMP = event("player:jump", Footfall.class);

    /** A player landed. */
    public static final Topic<Footfall> PLAYER_LAND = event("player:land", Footfall.class);

    /** A slide began. */
    public static final Topic<Footfall> PLAYER_SLIDE = event("player:slide", Footfall.class);

    /** A mantle began. */
    public static final Topic<Footfall> PLAYER_MANTLE = event("player:mantle", Footfall.class);

    /** A life began at the point; the value is its yaw. */
    public static final Topic<PlayerEvent> PLAYER_SPAWN = event("player:spawn", PlayerEvent.class);

    /** A living player is to take up their new loadout. It stays inside the simulation. */
    public static final Topic<PlayerEvent> PLAYER_REFIT = event("player:refit", PlayerEvent.class);

    /** A shot counted as a hit on an enemy; the value is its gun. It stays inside the simulation. */
    public static final Topic<PlayerEvent> WEAPON_HIT = event("weapon:hit", PlayerEvent.class);

    /** A slot was taken; the value is the team. */
    public static final Topic<PlayerEvent> PLAYER_JOIN = event("player:join", PlayerEvent.class);

    /** A slot is about to be emptied; the value is the team. */
    public static final Topic<PlayerEvent> PLAYER_LEAVE = event("player:leave", PlayerEvent.class);

    /** A buff took hold; the value is its id. */
    public static final Topic<PlayerEvent> BUFF_APPLIED = event("buff:applied", PlayerEvent.class);

    /** A drop was picked up; the value is its kind. */
    public static final Topic<PlayerEvent> DROP_TAKEN = event("drop:taken", PlayerEvent.class);

    /** A player pinged their team or gave an order, or a bot answered. */
    public static final Topic<TeamPing> PLAYER_PING = event("player:ping", TeamPing.class);

    /** The actor's team took an objective; the value is its index. */
    public static final Topic<PlayerEvent> ZONE_CAPTURED = event("zone:captured", PlayerEvent.class);

    /** The actor's kill earned a medal; the value is its ordinal. */
    public static final Topic<PlayerEvent> MEDAL_EARNED = event("medal:earned", PlayerEvent.class);
    /** A bomb or a flag was taken, dropped, returned, captured, planted or defused, or went off. */
    public static final Topic<ObjectiveChange> OBJECTIVE_CHANGED = event("objective:changed", ObjectiveChange.class);

    /** A player went up or down a ladder of guns; the value is the steps, negative downward. */
    public static final Topic<PlayerEvent> LADDER_MOVED = event("ladder:moved", PlayerEvent.class);

    /** A living player is to carry one gun and nothing else; the value is the gun. It stays inside the simulation. */
    public static final Topic<PlayerEvent> PLAYER_ARM = event("player:arm", PlayerEvent.class);

    /** A player went down; the value is the slot of who did it. */
    public static final Topic<PlayerEvent> PLAYER_DOWNED = event("player:downed", PlayerEvent.class);

    /** A player who was down got up; the value is the slot of who revived them, or -1. */
    public static final Topic<PlayerEvent> PLAYER_REVIVED = event("player:revived", PlayerEvent.class);

    /** The actor bought something; the value is its place in the shop's list. */
    public static final Topic<PlayerEvent> SHOP_SOLD = event("shop:sold", PlayerEvent.class);

    /** A wave began; the value is its number. */
    public static final Topic<PlayerEvent> WAVE_BEGUN = event("wave:begun", PlayerEvent.class);

    /** A wave's last enemy died; the value is its number. */
    public static final Topic<PlayerEvent> WAVE_CLEARED = event("wave:cleared", PlayerEvent.class);

    /** The match was decided; the value is the winning team, or -1. */
    public static final Topic<PlayerEvent> MATCH_OVER = event("match:over", PlayerEvent.class);

    // The seam.

    /** Everyone's figures in a live match: when it is decided, or else when it is left, and on request. */
    public static final Topic<MatchReport> MATCH_REPORT = event("match:report", MatchReport.class);

    /** A match is about to be shown, in place of any before it. */
    public static final Topic<MatchSetup> MATCH_BEGIN = event("match:begin", MatchSetup.class);

    /** The match that is likely to follow, as far as it is known: it has no seed yet. Whoever is slow can start on it. */
    public static final Topic<MatchSetup> MATCH_NEXT = event("match:next", MatchSetup.class);

    /** The match as this frame shows it. The payload stays valid until the next one. */
    public static final Topic<Snapshot> MATCH_FRAME = event("match:frame", Snapshot.class);

    /** The local player's input and look. */
    public static final Query<Controls> INPUT_CONTROLS = query("input:controls", Controls.class);

    /** Something that the menus or the command line ask of the session. */
    public static final Topic<Request> SESSION_REQUEST = event("session:request", Request.class);

    /** Where the session stands, once a frame. */
    public static final Topic<Status> SESSION_STATUS = event("session:status", Status.class);

    /** A chat line, notice or warning. */
    public static final Topic<ChatLine> SESSION_CHAT = event("session:chat", ChatLine.class);

    /** {@code play --watch} began or ended, or took or refused a save. */
    public static final Topic<WatchReport> WATCH_REPORT = event("watch:report", WatchReport.class);

    // Presentation.

    /** The camera, once it is placed for this frame. */
    public static final Topic<Camera> CAMERA_PLACED = event("camera:placed", Camera.class);

    /** A weapon as one coarse mesh, from which the HUD cuts its outline. */
    public static final Query<GunMeshRequest> GUN_MESH = query("gun:mesh", GunMeshRequest.class);

    /** Takes a mesh and gives its handle. */
    public static final Query<MeshUpload> RENDER_MESH = query("render:mesh", MeshUpload.class);

    /** Whether the level of the last {@code match:begin} is loaded. A match in a window waits for that. */
    public static final Query<Readiness> RENDER_READY = query("render:ready", Readiness.class);

    /** The camera and everything that moves. */
    public static final Query<Scene> RENDER_SCENE = query("render:scene", Scene.class);

    /** The viewer asks for a stretch of its replay as a video. */
    public static final Topic<ClipOrder> CLIP_ORDER = event("clip:order", ClipOrder.class);

    /** How far that is. Only a game in a window answers. */
    public static final Query<ClipProgress> CLIP_PROGRESS = query("clip:progress", ClipProgress.class);

    /** The player changed the graphics settings. */
    public static final Topic<Graphics> SETTINGS_GRAPHICS = event("settings:graphics", Graphics.class);

    /** The player changed the sound settings. */
    public static final Topic<Volumes> SETTINGS_VOLUMES = event("settings:volumes", Volumes.class);

    /** What the player has on each gun, whenever that may have changed. */
    public static final Topic<CamouflageChoices> SETTINGS_CAMOUFLAGES =
            event("settings:camouflages", CamouflageChoices.class);

    /** The player changed how the window is shown. */
    public static final Topic<WindowOptions> SETTINGS_WINDOW = event("settings:window", WindowOptions.class);

    /** The player changed whether this computer may become a game's host. */
    public static final Topic<Request.Volunteer> SETTINGS_TAKE_OVER =
            event("settings:take-over", Request.Volunteer.class);

    /** Someone spoke on the radio, or cried out within earshot. */
    public static final Topic<SpokenLine> SOUND_CAPTION = event("sound:caption", SpokenLine.class);

    /** The menus made a sound. */
    public static final Topic<MenuCue> MENU_CUE = event("menu:cue", MenuCue.class);

    /** The HUD and the menus, as quads. */
    public static final Query<Overlay> RENDER_OVERLAY = query("render:overlay", Overlay.class);

    /** What the keyboard, mouse and gamepad did since the last call. Only a real window answers. */
    public static final Query<Devices> WINDOW_DEVICES = query("window:devices", Devices.class);

    /** Reads or replaces the clipboard. */
    public static final Query<Clipboard> WINDOW_CLIPBOARD = query("window:clipboard", Clipboard.class);

    /** The renderer's name, the monitors and the keyboard layout. */
    public static final Query<Desktop> WINDOW_DESKTOP = query("window:desktop", Desktop.class);

    /** Asks for the next frame to be saved to this file. The outcome comes as a chat line. */
    public static final Topic<Path> WINDOW_SCREENSHOT = event("window:screenshot", Path.class);

    // What crosses from a simulation to presentation.

    /** Events that presentation hears from the prediction when their actor is the local player. */
    public static final List<Topic<? extends MatchEvent>> PREDICTED = List.of(
            WEAPON_FIRE,
            WEAPON_ACTION,
            BULLET_IMPACT,
            FIXTURE_CHANGED,
            SKILL_PHASE,
            PLAYER_FOOTSTEP,
            PLAYER_JUMP,
            PLAYER_LAND,
            PLAYER_SLIDE,
            PLAYER_MANTLE);

    /** Events that presentation hears from confirmed ticks only. */
    public static final List<Topic<? extends MatchEvent>> CONFIRMED = List.of(
            GRENADE_BOUNCE,
            EXPLOSION,
            DAMAGE_DEALT,
            PLAYER_KILLED,
            PLAYER_SPAWN,
            PLAYER_JOIN,
            PLAYER_LEAVE,
            BUFF_APPLIED,
            DROP_TAKEN,
            PLAYER_PING,
            PLAYER_DOWNED,
            PLAYER_REVIVED,
            SHOP_SOLD,
            WAVE_BEGUN,
            WAVE_CLEARED,
            ZONE_CAPTURED,
            MEDAL_EARNED,
            OBJECTIVE_CHANGED,
            LADDER_MOVED,
            MATCH_OVER);

    private Topics() {}

    private static <T> Topic<T> event(String name, Class<T> payload) {
        return declare(new Topic<>(name, payload, DECLARED.size()));
    }

    private static <T> Query<T> query(String name, Class<T> payload) {
        return declare(new Query<>(name, payload, DECLARED.size()));
    }

    private static <T> T declare(T topic) {
        DECLARED.add(topic);
        return topic;
    }
}
