package sirocco.ui.menu;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.hud.Hud;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;
import sirocco.ui.loadout.GunSupply;
import sirocco.ui.loadout.Turntable;
import sirocco.ui.maps.Favourites;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapLibrary;
import sirocco.ui.maps.MapSupply;
import sirocco.ui.panel.ChatBox;
import sirocco.ui.progress.Progress;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiElements;

/** The stack of open pages. It follows the session: the main menu while there is none, and nothing once one plays. */
public final class Menus {
    private static final float FADE_SECONDS = 0.15f;

    /** A guest who chose to keep trying is asked again after this long. */
    private static final float ALONE_OFFER_SECONDS = 20;

    private static final int BACKDROP_BOTS = 10;
    private static final float LEAST_PUSH = 0.3f;
    private static final float STICK_UNITS_PER_SECOND = 300;

    final SessionLink link;
    final Settings settings;
    final Bindings bindings;
    final GunOutlines outlines;

    final ChatBox chat;
    final MapLibrary maps;
    final Favourites favourites;
    final Turntable turntable;
    final Progress progress;

    /** What the player has chosen for the next matches of this session. */
    @Nullable
    MapChoice nextMap;

    private final Content content;
    private final Supplier<@Nullable TownPlan> plan;
    private final Deque<Page> pages = new ArrayDeque<>();
    private final PadArrows arrows = new PadArrows();
    private final Stroke arrow = new Stroke();
    private final Vector2f pointer = new Vector2f();

    /** The picture as it was last drawn: its units, and the pixels to each. */
    private final Vector2f size = new Vector2f(1280, 720);

    private float scale = 1;
    private float age;
    private float shownFor;
    private float untilAloneOffer;
    private boolean inSession;
    private boolean pausedByMenu;
    private boolean quit;

    /** {@code content} is offered outside a match, and {@code hud} has the map of the level on show. */
    public Menus(
            SessionLink link,
            Settings settings,
            Bindings bindings,
            Content content,
            MapSupply maps,
            GunSupply guns,
            Hud hud,
            ChatBox chat,
            Progress progress) {
        this.progress = progress;
        this.link = link;
        this.chat = chat;
        this.settings = settings;
        this.bindings = bindings;
        outlines = hud.outlines();
        this.content = content;
        plan = hud::plan;
        this.maps = new MapLibrary(maps);
        turntable = new Turntable(guns, progress::worn);
        favourites = new Favourites(settings);
    }

    public boolean showing() {
        return !pages.isEmpty();
    }

    public MapLibrary maps() {
        return maps;
    }

    public boolean quitRequested() {
        return quit;
    }

    /** Whether a field or a key slot is taking what is pressed. */
    public boolean listening() {
        return showing() && pages.element().focus.engaged();
    }

    public void openPause() {
        interrupt(new PausePage(this));
    }

    /** Opens the shop, if the player stands at one that is open, and says whether it did. It pauses nothing. */
    public boolean openShop() {
        Snapshot snapshot = link.snapshot();
        if (snapshot == null || !snapshot.offersShop()) {
            return false;
        }
        open(new ShopPage(this, snapshot));
        return true;
    }

    public void openLoadout() {
        interrupt(new LoadoutListPage(this));
    }

    public void take(Stroke stroke) {
        Page page = pages.element();
        page.focus.form().layOut(size.x, size.y);
        Key key = stroke.key;
        boolean used = page.take(stroke) || page.focus.take(stroke, stroke.x / scale, stroke.y / scale);
        if (!used && !stroke.repeat && (key == Key.ESCAPE || key == Key.PAD_B || key == Key.PAD_START)) {
            link.cue(MenuCue.BACK);
            page.back();
        }
    }

    /** Follows the pointer and the gamepad, after the frame's strokes. */
    public void follow(Devices devices, float dt) {
        turnByHand(devices, dt);
        if (!pointer.equals(devices.pointer)) {
            pointer.set(devices.pointer);
            pages.element().focus.form().layOut(size.x, size.y);
            pages.element().focus.point(pointer.x / scale, pointer.y / scale, devices.held(Key.MOUSE_LEFT));
        }
        arrow.key = arrows.follow(devices, dt);
        if (arrow.key != null) {
            arrow.repeat = true;
            take(arrow);
        }
    }

    /** Catches up with the session, once a frame. */
    public void update(float dt) {
        Status status = link.status();
        boolean waiting = pages.peek() instanceof WaitPage;
        boolean joining = status.kind == Status.Kind.GUEST || status.kind == Status.Kind.SPECTATOR;
        if (link.inLobby() != (pages.peekLast() instanceof LobbyPage)) {
            closeAll();
        }
        if (link.inLobby() && !showing()) {
            open(new LobbyPage(this));
        } else if (status.phase == Status.Phase.IDLE) {
            idle(status.ending);
        } else if (status.phase == Status.Phase.CONNECTING && joining && !waiting) {
            open(new WaitPage(this));
        } else if (link.inSession() && (waiting || !inSession)) {
            closeAll();
        }
        offerToGoOnAlone(status, dt);
        inSession = link.inSession();
        Progress.CourseResult course = progress.takeCourseResult();
        if (course != null) {
            interrupt(new CourseResultPage(this, course));
        }
        age += dt;
        shownFor = showing() ? shownFor + dt : 0;
        if (showing()) {
            if (pages.element().showsMaps()) {
                maps.update(dt);
            }
            turntable.update(dt);
            pages.element().follow();
        }
    }

    public void draw(Canvas canvas) {
        canvas.begin(1, false);
        scale = canvas.scale();
        size.set(canvas.width(), canvas.height());
        Page page = pages.peek();
        if (page != null) {
            page.focus.form().layOut(size.x, size.y);
            canvas.opacity(UiElements.settle(0, FADE_SECONDS, shownFor));
            page.drawBehind(canvas);
            canvas.opacity(UiElements.settle(0, FADE_SECONDS, age));
            page.focus.form().draw(canvas, page.focus.widget(), page.aside());
        }
    }

    void open(Page page) {
        tell(false);
        pages.push(page);
        page.open();
        tell(true);
    }

    void close() {
        tell(false);
        pages.pop();
        tell(true);
        if (pages.isEmpty()) {
            resume();
        }
    }

    void closeAll() {
        tell(false);
        pages.clear();
        resume();
    }

    /** Asks the match for the loadout that the player has picked. */
    void sendLoadout() {
        link.request(new Request.Equip(content().resolve(settings.profile().loadout())));
    }

    void quit() {
        quit = true;
    }

    /** Seconds since the top page came to the top. */
    float age() {
        return age;
    }

    /** The picture's, in units. */
    float height() {
        return size.y;
    }

    Content content() {
        Content hosts = link.status().hostData;
        if (link.inLobby() && hosts != null) {
            return hosts;
        }
        Snapshot snapshot = link.snapshot();
        return link.inSession() && snapshot != null ? snapshot.setup.content() : content;
    }

    @Nullable
    TownPlan plan() {
        return plan.get();
    }

    /** The gun on show follows a drag beside the form, or the right stick. */
    private void turnByHand(Devices devices, float dt) {
        if (devices.held(Key.MOUSE_LEFT) && pages.element().focus.form().isBeside(pointer.x / scale)) {
            turntable.drag((devices.pointer.x - pointer.x) / scale);
        } else if (Math.abs(devices.rightStick.x) > LEAST_PUSH) {
            turntable.drag(devices.rightStick.x * STICK_UNITS_PER_SECOND * dt);
        }
    }

    private void offerToGoOnAlone(Status status, float dt) {
        untilAloneOffer = !status.mayGoOnAlone
                ? 0
                : pages.peek() instanceof AlonePage ? ALONE_OFFER_SECONDS : untilAloneOffer - dt;
        if (untilAloneOffer < 0) {
            open(new AlonePage(this));
            untilAloneOffer = ALONE_OFFER_SECONDS;
        }
    }

    private void interrupt(Page page) {
        open(page);
        pausedByMenu = !link.networked() && !link.status().paused;
        if (pausedByMenu) {
            link.request(new Request.Pause(true));
        }
    }

    private void resume() {
        if (pausedByMenu) {
            pausedByMenu = false;
            link.request(new Request.Pause(false));
        }
    }

    private void idle(@Nullable Ending ending) {
        pausedByMenu = false;
        nextMap = null;
        if (inSession) {
            closeAll();
        } else if (pages.peek() instanceof WaitPage) {
            close();
        }
        if (!showing()) {
            open(new MainPage(this));
        }
        if (ending != null) {
            link.cue(MenuCue.ERROR);
            open(new EndingPage(this, ending));
        }
        link.request(new Request.Backdrop(new MatchOptions(
                OptionalLong.empty(), MatchRules.unlimited(Mode.TDM), BACKDROP_BOTS, Difficulty.NORMAL)));
    }

    private void tell(boolean onTop) {
        age = 0;
        if (showing()) {
            pages.element().shown(onTop);
        }
    }
}
