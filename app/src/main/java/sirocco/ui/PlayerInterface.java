package sirocco.ui;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.core.overlay.Canvas;
import sirocco.core.registry.Context;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.course.CoursePrompt;
import sirocco.ui.hud.Hud;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.LongPresses;
import sirocco.ui.input.NewActions;
import sirocco.ui.input.PlayerControls;
import sirocco.ui.input.SessionLink;
import sirocco.ui.lobby.VoteOverlay;
import sirocco.ui.menu.Menus;
import sirocco.ui.panel.ChatBox;
import sirocco.ui.panel.ClipMarks;
import sirocco.ui.panel.Countdown;
import sirocco.ui.panel.FrameTimes;
import sirocco.ui.panel.KeysCard;
import sirocco.ui.panel.LinkPanel;
import sirocco.ui.panel.Toasts;
import sirocco.ui.panel.ViewerControls;
import sirocco.ui.panel.WatchPanel;
import sirocco.ui.progress.Progress;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.Settings;

/** Everything for a person at a window. It sends each stroke to the menus, the chat, the viewer or the soldier. */
final class PlayerInterface {
    private static final float MARGIN = 28;

    /** The graphs start under the kill feed, and in a match the toasts stand over the ammunition. */
    private static final float GRAPHS_TOP = 168;

    private static final float GRAPHS_GAP = 6;
    private static final float TOASTS_RAISED = 124;

    private final EventBus bus;
    private final Bindings bindings;
    private final Hud hud;
    private final Devices devices = new Devices();
    private final SessionLink link;
    private final PlayerControls controls;
    private final LongPresses longPresses;
    private final Progress progress;
    private final Menus menus;
    private final ChatBox chat;
    private final VoteOverlay votes;
    private final Countdown countdown;
    private final ViewerControls viewer;
    private final Predicate<Key> viewersKeys;
    private final ClipMarks clip;
    private final Shortcuts shortcuts;
    private final SettingsRelay relay;
    private final KeysCard keys;
    private final LinkPanel linkPanel;
    private final WatchPanel watch;
    private final Toasts toasts = new Toasts();
    private final FrameTimes frameTimes = new FrameTimes(Clock.SYSTEM);
    private final Invitation invitation;
    private boolean focused;

    /** Whether the window had the focus and has lost it. */
    private boolean away;

    private double seconds;

    PlayerInterface(Context context, Settings settings, Bindings bindings, Hud hud, UiOptions.Desk desk) {
        bus = context.bus();
        this.bindings = bindings;
        this.hud = hud;
        link = new SessionLink(context);
        controls = new PlayerControls(settings, bindings, bus);
        longPresses = new LongPresses(bindings, this::act);
        progress = new Progress(
                context, link, desk.career(), desk.content(), desk.maps().named(), new CoursePrompt(bindings, hud));
        chat = new ChatBox(link);
        menus = new Menus(link, settings, bindings, desk.content(), desk.maps(), desk.guns(), hud, chat, progress);
        votes = new VoteOverlay(link, bindings, menus.maps(), hud::plan);
        clip = new ClipMarks(link, bus);
        viewer = new ViewerControls(link, bindings, clip);
        viewersKeys = viewer::took;
        countdown = new Countdown(link);
        shortcuts = new Shortcuts(bus, settings, bindings, hud, desk.screenshots());
        relay = new SettingsRelay(settings, bus);
        keys = new KeysCard(settings, bindings);
        linkPanel = new LinkPanel(link);
        watch = new WatchPanel(link);
        invitation = new Invitation(link, toasts);
        NewActions.fitIn(settings, bindings).forEach(notice -> toasts.add(ChatLine.notice(notice)));
        context.answer(Topics.INPUT_CONTROLS, controls::fill);
        context.on(Topics.MATCH_BEGIN, setup -> controls.beginMatch());
        context.on(Topics.MATCH_BEGIN, setup -> clip.forget());
        context.on(Topics.PLAYER_SPAWN, controls::spawned);
        context.on(Topics.MATCH_FRAME, controls::watch);
        context.on(Topics.SESSION_CHAT, this::show);
        context.on(Topics.WATCH_REPORT, watch::take);
        context.on(Topics.SESSION_REQUEST, request -> {
            if (request instanceof Request.PlayEdited edited && edited.place().isPresent()) {
                controls.keepLook();
            }
        });
    }

    boolean quitRequested() {
        return devices.closing || menus.quitRequested();
    }

    void close() {
        progress.close();
    }

    void input(float dt) {
        devices.captureMouse = steering();
        bus.ask(Topics.WINDOW_DEVICES, devices);
        noticeFocus();
        for (int i = 0; i < devices.strokes.size(); i++) {
            if (loading()) {
                takeWhileLoading(devices.strokes.get(i));
            } else {
                route(devices.strokes.get(i));
            }
        }
        if (steering()) {
            longPresses.follow(devices, dt);
            controls.follow(devices, viewersKeys, dt);
        } else {
            longPresses.forget();
            controls.release();
        }
        if (menus.showing() && !loading()) {
            menus.follow(devices, dt);
        } else {
            viewer.follow(devices);
            votes.follow(devices);
        }
        devices.endFrame();
    }

    void update(float dt) {
        seconds += dt;
        progress.update(dt);
        hud.beLast(progress.mission() != null);
        menus.update(dt);
        chat.update(dt);
        votes.update(dt);
        countdown.update(dt);
        relay.update(dt);
        invitation.update();
        watch.update(dt, away, menus.showing());
        toasts.update(loading() ? 0 : dt);
        frameTimes.update();
        if (playing()) {
            keys.update(dt, toasts.showing() || progress.onCourse());
        }
    }

    void draw(Canvas canvas) {
        if (link.inSession() && !menus.showing() && !viewer.hidden()) {
            drawMatch(canvas);
        } else if (link.inSession()) {
            hud.drawBlindness(canvas);
        }
        menus.draw(canvas);
        canvas.begin(1, false);
        watch.draw(canvas);
        clip.draw(canvas, menus.showing());
        float x = canvas.width() - MARGIN - FrameTimes.WIDTH;
        float y = GRAPHS_TOP;
        if (shortcuts.frameTimes) {
            frameTimes.draw(canvas, x, y);
            y += FrameTimes.HEIGHT + GRAPHS_GAP;
        }
        if (shortcuts.netGraph && link.inSession() && !menus.showing()) {
            linkPanel.drawGraph(canvas, x, y);
        }
        toasts.draw(
                canvas,
                canvas.width() - MARGIN,
                canvas.height() - (menus.showing() ? MARGIN : TOASTS_RAISED + viewer.height()));
    }

    private void drawMatch(Canvas canvas) {
        boolean scores = !chat.typing() && bindings.held(Action.SCOREBOARD, devices);
        hud.draw(canvas, scores, viewer.height());
        canvas.begin(1, true);
        if (!scores) {
            chat.draw(canvas, viewer.height());
            countdown.draw(canvas);
            progress.draw(canvas);
        }
        canvas.begin(1, false);
        if (playing() && !scores && !shortcuts.frameTimes && !shortcuts.netGraph) {
            keys.draw(canvas);
        }
        if (!scores) {
            votes.draw(canvas);
        }
        viewer.draw(canvas);
        linkPanel.drawOutage(canvas, seconds);
    }

    /** Whether the progress bar hides the menus and the match. */
    private boolean loading() {
        return link.status().phase == Status.Phase.LOADING;
    }

    /** Behind the loading screen the player can only leave a solo match, or full screen. */
    private void takeWhileLoading(Stroke stroke) {
        if (stroke.key == null || stroke.repeat || shortcuts.takeFullScreen(stroke.key, stroke)) {
            return;
        }
        if (stroke.key == Key.ESCAPE && link.status().kind == Status.Kind.SOLO) {
            link.request(new Request.Leave());
        }
    }

    /** Whether the keys and the mouse move a soldier or a free camera. */
    private boolean steering() {
        return !loading()
                && !menus.showing()
                && !chat.typing()
                && !votes.offersMaps()
                && (!viewer.active() || viewer.flying());
    }

    /** Whether the player's own soldier is alive in a match that goes on. */
    private boolean playing() {
        Snapshot snapshot = link.snapshot();
        return !menus.showing()
                && snapshot != null
                && snapshot.local != Config.NOBODY
                && !snapshot.killCam
                && snapshot.players.get(snapshot.local).row.alive()
                && !snapshot.confirmed.match.is(MatchField.OVER_AT);
    }

    /** The keyboard's layout may have changed while the player was away, and a solo match waits for them. */
    private void noticeFocus() {
        if (devices.focused && !focused) {
            bindings.relabel(link.desktop().keyCaps);
        } else if (!devices.focused
                && focused
                && link.status().kind == Status.Kind.SOLO
                && !menus.showing()
                && !watch.watching()) {
            menus.openPause();
        }
        away = !devices.focused && (away || focused);
        focused = devices.focused;
    }

    private void route(Stroke stroke) {
        Key key = stroke.key;
        if (key != null && !stroke.repeat) {
            bindings.noteUse(key);
            boolean free = !menus.showing() && !chat.typing();
            boolean functionKey = key.compareTo(Key.F1) >= 0 && key.compareTo(Key.F12) <= 0;
            if ((free || stroke.fullScreen || (functionKey && !menus.listening())) && shortcuts.take(key, stroke)) {
                return;
            }
        }
        if (menus.showing()) {
            menus.take(stroke);
        } else if (chat.typing()) {
            chat.take(stroke);
        } else if (key != null && !stroke.repeat && !votes.take(key, stroke)) {
            play(key, stroke);
        }
    }

    private void play(Key key, Stroke stroke) {
        if (key == Key.ESCAPE || key == Key.PAD_START) {
            menus.openPause();
        } else if (!viewer.active()) {
            longPresses.press(key);
        } else if (!command(key) && !viewer.take(key, stroke)) {
            controls.press(key);
        }
    }

    private void act(Key key) {
        if (!shortcuts.take(key) && !command(key)) {
            controls.press(key);
        }
    }

    /** Returns whether the key works the interface rather than the soldier. */
    private boolean command(Key key) {
        Snapshot snapshot = link.snapshot();
        Request.Ping ping = controls.pingOf(key);
        boolean seated = link.status().slot != Config.NOBODY;
        if (link.networked() && (bindings.binds(key, Action.CHAT) || bindings.binds(key, Action.TEAM_CHAT))) {
            chat.open(bindings.binds(key, Action.TEAM_CHAT));
        } else if (seated && bindings.binds(key, Action.LOADOUT)) {
            menus.openLoadout();
        } else if (ping != null && playing()) {
            link.request(ping);
        } else if (seated && bindings.binds(key, Action.USE) && menus.openShop()) {
            link.cue(MenuCue.CONFIRM);
        } else if (seated && bindings.binds(key, Action.HELP)) {
            keys.toggle();
        } else if (snapshot != null && snapshot.killCam && bindings.binds(key, Action.JUMP)) {
            link.request(new Request.SkipKillCam());
        } else if (watchesTeamMate(snapshot) && (bindings.binds(key, Action.FIRE) || bindings.binds(key, Action.AIM))) {
            link.request(new Request.FollowNext(bindings.binds(key, Action.FIRE) ? 1 : -1));
        } else {
            return false;
        }
        return true;
    }

    private static boolean watchesTeamMate(@Nullable Snapshot snapshot) {
        return snapshot != null && snapshot.local != Config.NOBODY && snapshot.viewed != snapshot.local;
    }

    private void show(ChatLine line) {
        boolean spoken = !line.speaker().isEmpty();
        if (line.kind() == ChatLine.Kind.WARNING || (!spoken && menus.showing() && !link.inLobby())) {
            toasts.add(line);
        } else {
            chat.add(line);
        }
    }
}
