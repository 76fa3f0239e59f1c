package sirocco.ui.hud;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.match.MatchSetup;
import sirocco.core.overlay.Canvas;
import sirocco.core.query.BotPlans;
import sirocco.core.registry.Context;
import sirocco.core.vocabulary.Topics;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.TownPlan;

/** Keeps a HUD for the match that is on show. */
public final class Hud {
    private final Settings settings;
    private final Bindings bindings;
    private final GunOutlines outlines;
    private final EventBus bus;
    private @Nullable BotPlans plans;
    private @Nullable TownPlan plan;
    private @Nullable MatchHud match;

    /** Listens to the match until the subsystem stops. */
    public Hud(Context context, Settings settings, Bindings bindings) {
        this.settings = settings;
        this.bindings = bindings;
        outlines = new GunOutlines(context.bus());
        bus = context.bus();
        context.on(Topics.MATCH_BEGIN, setup -> begin(setup, new WallCheck(context.bus())));
        forward(context, Topics.MATCH_FRAME, MatchHud::follow);
        forward(context, Topics.SESSION_STATUS, MatchHud::follow);
        forward(context, Topics.MATCH_REPORT, MatchHud::reported);
        forward(context, Topics.CAMERA_PLACED, MatchHud::place);
        forward(context, Topics.WEAPON_FIRE, MatchHud::fired);
        forward(context, Topics.DAMAGE_DEALT, MatchHud::hurt);
        forward(context, Topics.PLAYER_KILLED, MatchHud::killed);
        forward(context, Topics.SOUND_CAPTION, MatchHud::heard);
        forward(context, Topics.PLAYER_PING, MatchHud::pinged);
        announce(context, Topics.OBJECTIVE_CHANGED, Announcer::changed);
        announce(context, Topics.LADDER_MOVED, Announcer::moved);
        announce(context, Topics.WAVE_BEGUN, Announcer::begun);
        announce(context, Topics.WAVE_CLEARED, Announcer::cleared);
        announce(context, Topics.PLAYER_DOWNED, Announcer::downed);
        forward(context, Topics.DROP_TAKEN, MatchHud::took);
    }

    /** The map of the level that is on show, once one is. */
    public @Nullable TownPlan plan() {
        return plan;
    }

    /** Draws the HUD, or with {@code scores} the scoreboard. {@code raise} lifts it over a bar of so many units. */
    public void draw(Canvas canvas, boolean scores, float raise) {
        if (plans != null && bus.answers(Topics.AI_PLANS)) {
            bus.ask(Topics.AI_PLANS, plans);
        }
        if (match != null) {
            match.draw(canvas, scores, raise, plans);
        }
    }

    /** Draws a flashbang's effect alone, so that opening a menu is no way to see through it. */
    public void drawBlindness(Canvas canvas) {
        if (match != null) {
            match.drawBlindness(canvas);
        }
    }

    /** Says whether the menu follows the match on show. */
    public void beLast(boolean last) {
        if (match != null) {
            match.beLast(last);
        }
    }

    /** Marks a place to go to, in metres. */
    public void markGoal(Canvas canvas, float x, float y, float z) {
        if (match != null) {
            match.waypoint().drawGoal(canvas, x, y, z);
        }
    }

    /** Marks a target from the point over its head. */
    public void markTarget(Canvas canvas, float x, float y, float z) {
        if (match != null) {
            match.waypoint().drawTarget(canvas, x, y, z);
        }
    }

    public void toggleBotOverlay() {
        plans = plans == null ? new BotPlans() : null;
    }

    public GunOutlines outlines() {
        return outlines;
    }

    private void begin(MatchSetup setup, WallCheck walls) {
        if (plan == null || !plan.level().equals(setup.level())) {
            plan = new TownPlan(setup.level());
        }
        outlines.prepare(setup.content());
        match = new MatchHud(setup, plan, settings, bindings, outlines, walls);
    }

    private <T> void announce(Context context, Topic<T> topic, BiConsumer<Announcer, T> listener) {
        forward(context, topic, (hud, news) -> listener.accept(hud.announcer(), news));
    }

    private <T> void forward(Context context, Topic<T> topic, BiConsumer<MatchHud, T> listener) {
        context.on(topic, payload -> {
            if (match != null) {
                listener.accept(match, payload);
            }
        });
    }
}
