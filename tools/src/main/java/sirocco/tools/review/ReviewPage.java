package sirocco.tools.review;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.tools.page.HtmlPage;

/** Lays an audit out as a page. */
final class ReviewPage {
    private static final int MOMENTS_SHOWN = 12;

    /** A moment is opened this long before it happens. */
    private static final int LEAD_TICKS = 2 * Config.TICK_RATE;

    private final HtmlPage page = new HtmlPage("Match review");
    private final Audit audit;
    private final String replay;
    private final List<PlayerFindings> players;

    private ReviewPage(Audit audit, String replay) {
        this.audit = audit;
        this.replay = replay;
        this.players = audit.dossiers.stream()
                .sorted(Comparator.comparingInt((PlayerFindings player) -> player.points)
                        .reversed())
                .toList();
    }

    /** {@code damage} says where the replay breaks off, or is empty. */
    static HtmlPage of(Audit audit, String replay, String damage) {
        ReviewPage review = new ReviewPage(audit, replay);
        review.introduce(damage);
        review.flags();
        review.scoreboard();
        review.charts();
        review.moments();
        review.method();
        return review.page;
    }

    private void introduce(String damage) {
        MatchSetup setup = audit.simulation.setup();
        page.add(
                "<p class=\"dim\">%s: %s, seed %d, %s to %s, %d kills.</p>",
                replay,
                setup.mode().name(),
                setup.seed(),
                Charts.clock(audit.firstTick),
                Charts.clock(audit.simulation.state().tick()),
                audit.kills.size());
        page.add("<p>This page offers evidence, not verdicts. Skill, luck, footsteps and a team-mate's call can each"
                + " look like cheating. Watch the moments before you decide.</p>");
        if (!damage.isEmpty()) {
            page.add("<p class=\"bad\">%s The review ends there.</p>", damage);
        }
    }

    private void flags() {
        page.add("<h2>Worth a look</h2>");
        if (audit.flags().isEmpty()) {
            page.add("<p class=\"good\">Nobody's aim raised a flag.</p>");
        }
        for (PlayerFindings player : players) {
            for (Flag flag : Flag.raisedBy(player)) {
                page.add("<h3 class=\"bad\">%s: %s</h3><p>%s</p>", player.name, flag.label, flag.rule);
                list(flag.evidence(player));
            }
        }
    }

    private void scoreboard() {
        page.add("<h2>Scoreboard</h2><div class=\"wide\"><table><tr>");
        Stream.of(
                        "Player",
                        "Team",
                        "Points",
                        "Kills",
                        "By headshot",
                        "Deaths",
                        "Shots",
                        "Accuracy",
                        "Headshot share",
                        "Median reaction",
                        "Sightings",
                        "Aim snaps",
                        "Wall tracking",
                        "Rejected inputs")
                .forEach(heading -> page.add("<th>%s</th>", heading));
        page.add("</tr>");
        for (PlayerFindings player : players) {
            OptionalInt reaction = player.medianReactionMillis();
            page.add(
                    "<tr class=\"%s\"><td><bdi>%s</bdi> <span class=\"dim\">%s</span></td>",
                    Flag.raisedBy(player).isEmpty() ? "" : "bad", player.name, player.bot ? "bot" : "");
            Stream.<Object>of(
                            player.team,
                            player.points,
                            player.kills,
                            player.headshotKills,
                            player.deaths,
                            player.shots,
                            share(player.hits, player.shots),
                            share(player.headshots, player.wounds),
                            reaction.isPresent() ? reaction.getAsInt() + " ms" : "-",
                            player.reactions.size(),
                            player.snaps.size(),
                            String.format(Locale.ROOT, "%.1f s", (double) player.trackingTicks / Config.TICK_RATE),
                            player.rejectedInputs)
                    .forEach(cell -> page.add("<td>%s</td>", cell));
            page.add("</tr>");
        }
        page.add("</table></div>");
    }

    private void charts() {
        Charts charts = new Charts(page, audit, players);
        page.add(
                "<h2>Kills</h2><p class=\"dim\">A dot is a kill, ringed for a headshot; a stroke is a death. Point at a dot for its tick.</p>");
        charts.timeline();
        page.add("<h2>Paths</h2><p class=\"dim\">North is up. A cross is a death.</p>");
        charts.maps();
    }

    private void moments() {
        page.add("<h2>Moments to watch</h2><p class=\"dim\">Single cases happen to everyone.</p>");
        for (PlayerFindings player : players) {
            for (Flag flag : Flag.values()) {
                List<PlayerFindings.Moment> moments = flag.evidence(player);
                if (!moments.isEmpty()) {
                    page.add(
                            "<details><summary><bdi>%s</bdi>: %s (%d)</summary>",
                            player.name, flag.label, moments.size());
                    list(moments);
                    page.add("</details>");
                }
            }
        }
    }

    private void method() {
        page.add("<h2>Method</h2><p>The match is run again from its inputs. Each enemy is placed where the player's"
                + " screen showed them, and counts as seen when head or chest is within 45° of the aim with no wall"
                + " between. Smoke is not counted as a wall. A player is flagged for:</p><ul>");
        Stream.of(Flag.values()).forEach(flag -> page.add("<li><b>%s.</b> %s</li>", flag.label, flag.rule));
        page.add("</ul>");
    }

    private void list(List<PlayerFindings.Moment> moments) {
        page.add("<ul>");
        moments.stream()
                .limit(MOMENTS_SHOWN)
                .forEach(moment -> page.add(
                        "<li>%s, %s: <code>replay %s --at %d</code></li>",
                        Charts.clock(moment.tick()),
                        moment.what(),
                        replay,
                        Math.max(audit.firstTick, moment.tick() - LEAD_TICKS)));
        if (moments.size() > MOMENTS_SHOWN) {
            page.add("<li class=\"dim\">and %d more</li>", moments.size() - MOMENTS_SHOWN);
        }
        page.add("</ul>");
    }

    private static String share(int part, int whole) {
        return whole == 0 ? "-" : Math.round(100.0 * part / whole) + " %";
    }
}
