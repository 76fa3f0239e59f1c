package sirocco.tools.review;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sirocco.core.config.Config;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.view.Units;
import sirocco.tools.page.HtmlPage;

/** The review's two drawings, as SVG: the kills over time, and the paths over the map. */
final class Charts {
    private static final List<String> TEAM_COLOURS = List.of("#5fb4ff", "#ffa23e");
    private static final int TIMELINE_WIDTH = 1000;
    private static final int NAME_WIDTH = 150;
    private static final int ROW_HEIGHT = 16;
    private static final int TIME_MARKS = 6;

    /** Whatever stands at this height is drawn as a wall. */
    private static final int WALL_HEIGHT = Fixed.centimetres(90);

    private final HtmlPage page;
    private final Audit audit;
    private final List<PlayerFindings> players;

    Charts(HtmlPage page, Audit audit, List<PlayerFindings> players) {
        this.page = page;
        this.audit = audit;
        this.players = players;
    }

    static String clock(int tick) {
        int seconds = tick / Config.TICK_RATE;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    void timeline() {
        int height = (players.size() + 2) * ROW_HEIGHT;
        page.add(
                "<svg role=\"img\" aria-label=\"Kills over time\" viewBox=\"0 0 %d %d\" font-size=\"11\">",
                TIMELINE_WIDTH, height);
        for (PlayerFindings player : players) {
            page.add("<text x=\"8\" y=\"%d\">%s</text>", rowOf(player) + 4, player.name);
            page.add("<path d=\"M%d %dH%d\" stroke=\"#2c3036\"/>", NAME_WIDTH, rowOf(player), TIMELINE_WIDTH);
        }
        for (int mark = 0; mark < TIME_MARKS; mark++) {
            int tick = audit.firstTick + (int) ((long) length() * mark / TIME_MARKS);
            page.add("<text x=\"%.1f\" y=\"%d\">%s</text>", columnOf(tick), height - 4, clock(tick));
        }
        for (Audit.Kill kill : audit.kills) {
            page.add("<path d=\"M%.1f %dv8\" stroke=\"#777\"/>", columnOf(kill.tick()), rowOf(kill.victim()) - 4);
            page.add(
                    "<circle cx=\"%.1f\" cy=\"%d\" r=\"3.5\" fill=\"%s\" stroke=\"%s\"><title>tick %d: %s killed %s</title></circle>",
                    columnOf(kill.tick()),
                    rowOf(kill.killer()),
                    colourOf(kill.killer()),
                    kill.headshot() ? "#fff" : "none",
                    kill.tick(),
                    kill.killer().name,
                    kill.victim().name);
        }
        page.add("</svg>");
    }

    /** One map with everyone's paths, and then a small one for each player. */
    void maps() {
        page.add("<div class=\"maps\"><figure style=\"grid-area: span 2 / span 2\">");
        openMap();
        walls();
        players.forEach(this::paths);
        page.add("</svg><figcaption>Everyone</figcaption></figure>");
        for (int i = 0; i < players.size(); i++) {
            page.add("<figure>");
            openMap();
            page.add("<use href=\"#walls\"/><use href=\"#paths%d\" stroke-width=\"0.6\"/>", i);
            page.add("</svg><figcaption>%s</figcaption></figure>", players.get(i).name);
        }
        page.add("</div>");
    }

    private void openMap() {
        Bounds bounds = audit.simulation.setup().level().bounds();
        page.add(
                "<svg role=\"img\" aria-label=\"Map\" stroke-width=\"0.15\" viewBox=\"%.1f %.1f %.1f %.1f\">",
                Units.real(bounds.minX()),
                Units.real(bounds.minZ()),
                Units.real(bounds.maxX() - bounds.minX()),
                Units.real(bounds.maxZ() - bounds.minZ()));
    }

    private void walls() {
        String outline = audit.simulation.setup().level().brushes().stream()
                .filter(brush -> (brush.blocks() & Brush.SIGHT) != 0)
                .map(Brush::bounds)
                .filter(box -> box.minY() <= WALL_HEIGHT && box.maxY() >= WALL_HEIGHT)
                .map(box -> String.format(
                        Locale.ROOT,
                        "M%.1f %.1fH%.1fV%.1fH%1$.1fz",
                        Units.real(box.minX()),
                        Units.real(box.minZ()),
                        Units.real(box.maxX()),
                        Units.real(box.maxZ())))
                .collect(Collectors.joining());
        page.add("<path id=\"walls\" fill=\"#555b63\" d=\"%s\"/>", outline);
    }

    private void paths(PlayerFindings player) {
        page.add(
                "<g id=\"paths%d\" fill=\"none\" stroke=\"%s\" stroke-linejoin=\"round\">",
                players.indexOf(player), colourOf(player));
        for (List<PlayerFindings.Spot> life : player.paths) {
            page.add(
                    "<polyline opacity=\"0.7\" points=\"%s\"/>",
                    life.stream()
                            .map(spot -> String.format(Locale.ROOT, "%.1f,%.1f", spot.x(), spot.z()))
                            .collect(Collectors.joining(" ")));
        }
        audit.kills.stream()
                .filter(kill -> kill.victim().equals(player))
                .forEach(kill -> page.add(
                        "<path stroke=\"#fff\" d=\"M%.1f %.1fm-1 -1l2 2m0 -2l-2 2\"/>",
                        kill.spot().x(), kill.spot().z()));
        page.add("</g>");
    }

    private int length() {
        return Math.max(1, audit.simulation.state().tick() - audit.firstTick);
    }

    private double columnOf(int tick) {
        return NAME_WIDTH + (TIMELINE_WIDTH - NAME_WIDTH - 8.0) * (tick - audit.firstTick) / length();
    }

    private int rowOf(PlayerFindings player) {
        return (players.indexOf(player) + 1) * ROW_HEIGHT;
    }

    private static String colourOf(PlayerFindings player) {
        return TEAM_COLOURS.get(Math.floorMod(player.team, TEAM_COLOURS.size()));
    }
}
