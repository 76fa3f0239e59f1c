package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.ModeType;
import sirocco.core.level.NamedLevel;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Lobby;
import sirocco.core.session.Status;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.MapLibrary;
import sirocco.ui.maps.PlanPicture;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;

/** The next match beside the lobby's teams: its mode, its map from above and every rule. A change lights up. */
public final class NextMatchSheet implements Aside {
    /** It ends level with the chat, above the buttons. */
    private static final float FOOT = 86;

    private static final float HEAD = 54;
    private static final float RULE_HEIGHT = 23;
    private static final float COLUMN_GAP = 22;
    private static final float CAPTION_HEIGHT = 46;
    private static final float LIT_SECONDS = 2.5f;

    /** Radians, and radians a second. */
    private static final float BACKDROP_TURN = 0.5f;

    private static final float BACKDROP_TURN_RATE = 0.008f;

    private final MapLibrary maps;
    private final PlanPicture picture = new PlanPicture();
    private final Map<String, Double> changedAt = new HashMap<>();
    private List<RuleLine> rules = List.of();
    private @Nullable ModeType mode;
    private @Nullable NamedLevel map;
    private @Nullable CompletableFuture<TownPlan> plan;
    private boolean loading;
    private String title = "";
    private String facts = "";
    private double now;

    public NextMatchSheet(MapLibrary maps) {
        this.maps = maps;
    }

    /** Takes what the host has said. */
    public void follow(Status status, @Nullable ModeType nextMode) {
        NamedLevel sent = status.hostMap;
        Lobby.Place own = status.lobby.placeOf(status.id);
        picture.seenBy(own == null || nextMode == null || !LobbyRoster.hasSides(nextMode) ? 0 : own.team());
        mode = nextMode;
        loading = sent == null || !sent.name().equals(status.lobby.next().map());
        if (sent != null && !sent.equals(map)) {
            map = sent;
            title = maps.titleOf(sent.name());
            facts = MapFacts.of(sent.level()).line();
            plan = CompletableFuture.supplyAsync(
                    () -> new TownPlan(sent.level()), maps.supply().background());
        }
        List<RuleLine> lines = RuleLine.of(status.lobby, map);
        lines.stream()
                .filter(line -> !rules.isEmpty() && !rules.contains(line))
                .forEach(line -> changedAt.put(line.name(), now));
        rules = lines;
    }

    public void update(float dt) {
        now += dt;
    }

    /** The map's streets, large and faint, turning slowly behind the page. */
    public void drawBackdrop(Canvas canvas) {
        TownPlan drawing = drawing();
        if (drawing != null) {
            float turn = BACKDROP_TURN + (float) now * BACKDROP_TURN_RATE;
            drawing.drawStreets(
                    canvas,
                    canvas.width() * 0.6f,
                    canvas.height() / 2,
                    canvas.width(),
                    turn,
                    faded(UiColours.SUN, 0.05f));
        }
    }

    @Override
    public void draw(Canvas canvas, float x, float y, float width) {
        if (mode != null) {
            canvas.text(mode.name(), Fonts.HEADING, x, y + 12, LEFT, UiColours.SUN, width);
            canvas.text(mode.goal(), Fonts.SMALL, x, y + 36, LEFT, UiColours.SOFT, width);
        }
        int lines = (rules.size() + 1) / 2;
        float rulesTop = canvas.height() - FOOT - lines * RULE_HEIGHT;
        drawMap(canvas, x, y + HEAD, width, rulesTop - 8 - y - HEAD);
        float column = (width - COLUMN_GAP) / 2;
        for (int i = 0; i < rules.size(); i++) {
            int line = i / 2;
            drawRule(canvas, rules.get(i), x + i % 2 * (column + COLUMN_GAP), rulesTop + line * RULE_HEIGHT, column);
        }
    }

    private void drawMap(Canvas canvas, float x, float y, float width, float height) {
        canvas.box(x, y, width, height, faded(UiColours.NIGHT, 0.85f));
        float side = Math.min(width, height - CAPTION_HEIGHT);
        TownPlan drawing = drawing();
        if (drawing == null) {
            UiElements.spinner(canvas, x + width / 2, y + side / 2, 16, now);
        } else {
            picture.draw(canvas, drawing, x + (width - side) / 2, y, side, mode == null ? 0 : mode.objectives());
        }
        float caption = y + height - CAPTION_HEIGHT;
        canvas.box(x, caption, width, CAPTION_HEIGHT, faded(UiColours.TEXT, 0.07f));
        canvas.text(
                loading ? "Preparing the map" : title,
                Fonts.LABEL,
                x + 14,
                caption + 15,
                LEFT,
                UiColours.TEXT,
                width - 28);
        canvas.text(loading ? "" : facts, Fonts.SMALL, x + 14, caption + 33, LEFT, UiColours.FAINT, width - 28);
        canvas.box(x, y, width, height, UiColours.RULE).outline(1);
    }

    private @Nullable TownPlan drawing() {
        return loading || plan == null ? null : plan.getNow(null);
    }

    private void drawRule(Canvas canvas, RuleLine rule, float x, float top, float width) {
        Double changed = changedAt.get(rule.name());
        float lit = changed == null ? 0 : UiElements.ramp(LIT_SECONDS, 0, now - changed);
        float y = top + RULE_HEIGHT / 2;
        canvas.box(x - 4, top, width + 8, RULE_HEIGHT, faded(UiColours.SUN, 0.4f * lit));
        float name = canvas.text(rule.name(), Fonts.SMALL, x, y, LEFT, UiColours.FAINT);
        canvas.text(rule.value(), Fonts.NAME, x + width, y, RIGHT, UiColours.TEXT, width - name - 6);
        canvas.box(x, top + RULE_HEIGHT - 1, width, 1, faded(UiColours.TEXT, 0.08f));
    }
}
