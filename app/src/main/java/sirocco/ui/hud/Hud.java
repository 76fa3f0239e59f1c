/** Keeps a HUD for the match that is on show. */
public final class Hud {
    private final Settings settings;
    private final Bindings bindings;
    private @Nullable TownPlan plan;
    private @Nullable MatchHud match;

    /** Listens to the match until the subsystem stops. */
    public Hud(Context context, Settings settings, Bindings bindings) {
        this.settings = settings;
        this.bindings = bindings;
        context.on(Topics.MATCH_BEGIN, this::begin);
        forward(context, Topics.MATCH_FRAME, MatchHud::follow);
        forward(context, Topics.SESSION_STATUS, MatchHud::follow);
        forward(context, Topics.CAMERA_PLACED, MatchHud::place);
        forward(context, Topics.WEAPON_FIRE, MatchHud::fired);
        forward(context, Topics.DAMAGE_DEALT, MatchHud::hurt);
        forward(context, Topics.DROP_TAKEN, MatchHud::took);
    }

    /** The map of the level that is on show, once one is. */
    public @Nullable TownPlan plan() {
        return plan;
    }

    /** Draws the HUD, or with {@code scores} the scoreboard. */
    public void draw(Canvas canvas, boolean scores) {
        if (match != null) {
            match.draw(canvas, scores);
        }
    }

    private void begin(MatchSetup setup) {
        if (plan == null || !plan.level().equals(setup.level())) {
            plan = new TownPlan(setup.level());
        }
        match = new MatchHud(setup, plan, settings, bindings);
    }

    private <T> void forward(Context context, Topic<T> topic, BiConsumer<MatchHud, T> listener) {
        context.on(topic, payload -> {
            if (match != null) {
                listener.accept(match, payload);
            }
        });
    }
}
