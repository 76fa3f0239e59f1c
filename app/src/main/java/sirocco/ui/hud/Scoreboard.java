package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Participant;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.view.Standings;
import sirocco.ui.ending.Verdict;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Everybody's figures in two tables, and over them the result once the match is decided. */
final class Scoreboard {
    private static final float TABLE_WIDTH = 436;
    private static final float MAP_WIDTH = 220;
    private static final float GUTTER = 16;
    private static final float ROW = 29;
    private static final float HEAD = 64;

    /** Rows of a table. When a team has more, they move closer together. */
    private static final int ROWS = Config.MAX_PLAYERS / 2;

    private static final float NAME_LEFT = 38;
    private static final float PING_WIDTH = 56;

    private record Column(String heading, Score figure, float width) {}

    private static final Column KILLS = new Column("K", Score.KILLS, 34);
    private static final Column DEATHS = new Column("D", Score.DEATHS, 34);
    private static final Column ASSISTS = new Column("A", Score.ASSISTS, 34);
    private static final Column REVIVES = new Column("Revives", Score.REVIVES, 66);
    private static final Column OBJECTIVES = new Column("Obj", Score.OBJECTIVES, 38);

    private final HudState situation;
    private final Standings standings;
    private final List<Column> plain;
    private final List<Column> withObjectives;
    private @Nullable Verdict verdict;

    Scoreboard(HudState situation) {
        this.situation = situation;
        standings = new Standings(situation.mode);
        plain = columns(standings.measure(), KILLS, DEATHS, ASSISTS);
        Column deeds = situation.mode.hasWaves() ? REVIVES : OBJECTIVES;
        withObjectives = situation.countsCaptures ? columns(standings.measure(), deeds, KILLS, DEATHS, ASSISTS) : plain;
    }

    void draw(Canvas canvas) {
        int overAt = situation.state().match.get(MatchField.OVER_AT);
        float shown = overAt == 0
                ? 1
                : UiElements.settle(0, Config.ticks(900), situation.state().tick() - overAt);
        canvas.opacity(shown);
        UiElements.veil(canvas, 0.72f);
        float left = canvas.width() / 2 - TABLE_WIDTH - GUTTER / 2;
        float right = canvas.width() / 2 + GUTTER / 2;
        float top = canvas.height() / 2 - 140 + 24 * (1 - shown);
        if (overAt == 0) {
            title(canvas, left, top - 30);
        } else {
            result(canvas, top - 84);
        }
        if (situation.mode.hasWaves()) {
            squad(canvas, (canvas.width() - TABLE_WIDTH) / 2, top);
        } else if (situation.mode.hasTeams()) {
            team(canvas, situation.side(), left, top);
            team(canvas, 1 - situation.side(), right, top);
        } else {
            int count = standings.rank(situation.state(), Standings.EVERYONE);
            table(canvas, 0, Math.min(count, ROWS), left, top);
            table(canvas, ROWS, count, right, top);
        }
        spectators(canvas, left, top + HEAD + ROWS * ROW + 18);
        canvas.text(
                situation.snapshot.setup.map(),
                Fonts.SMALL,
                right + TABLE_WIDTH,
                top + HEAD + ROWS * ROW + 18,
                RIGHT,
                UiColours.SOFT,
                MAP_WIDTH);
        canvas.opacity(1);
    }

    private void title(Canvas canvas, float left, float y) {
        Status status = situation.status;
        float right = canvas.width() - left;
        canvas.text(situation.mode.name(), Fonts.TITLE, left, y, LEFT, UiColours.TEXT);
        StringBuilder place = situation.text().append(status.serverName);
        if (!status.addresses.isEmpty()) {
            place.append("  ·  ").append(status.addresses.get(0));
        }
        canvas.text(place, Fonts.BODY, right, y - 14, RIGHT, UiColours.SOFT, TABLE_WIDTH);
        StringBuilder limits = situation.text();
        if (situation.rules.scoreLimit() > 0) {
            if (situation.mode.hasWaves()) {
                Labels.waves(limits.append("Hold "), situation.rules.scoreLimit());
            } else {
                limits.append("First to ").append(situation.rules.scoreLimit());
            }
        }
        if (situation.rounds.roundTicks() > 0) {
            int seconds = Labels.seconds(situation.rounds.roundTicks() - situation.elapsed());
            Labels.clock(limits.append(limits.isEmpty() ? "" : "  ·  "), seconds)
                    .append(" left");
        }
        canvas.text(limits, Fonts.CAPTION, right, y + 8, RIGHT, UiColours.SOFT);
    }

    private void result(Canvas canvas, float y) {
        if (verdict == null) {
            verdict = Verdict.of(situation.snapshot, situation.status.slot, situation.alarm());
        }
        float x = canvas.width() / 2;
        canvas.text(verdict.word(), Fonts.BANNER, x, y, CENTRE, verdict.colour());
        StringBuilder line = situation.text().append(verdict.detail());
        Verdict.appendWait(line, situation.snapshot, situation.status, situation.lastMatch);
        canvas.text(line, Fonts.BODY, x, y + 48, CENTRE, UiColours.SOFT);
    }

    /** What decides the mode comes first. Where that is not points they are left out, since they would not be in order. */
    private static List<Column> columns(Score measure, Column... others) {
        Column first = new Column(Labels.heading(measure), measure, 56);
        return Stream.concat(Stream.of(first), Stream.of(others).filter(column -> column.figure() != measure))
                .toList();
    }

    private List<Column> columns() {
        return situation.objectives() > 0 ? withObjectives : plain;
    }

    private void team(Canvas canvas, int team, float x, float y) {
        boolean inRounds = situation.state().match.is(MatchField.OVER_AT) || situation.mode.oneLife();
        int score = inRounds ? Verdict.finalScore(situation.state(), situation.mode, team) : situation.teamScore(team);
        teamTable(canvas, team, Labels.team(team), situation.text().append(score), x, y);
    }

    /** Against waves there is only the one team to list. */
    private void squad(Canvas canvas, float x, float y) {
        int wave = Math.max(1, situation.state().match.get(MatchField.WAVE));
        teamTable(canvas, 0, "Squad", situation.text().append("Wave ").append(wave), x, y);
    }

    private void teamTable(Canvas canvas, int team, String name, CharSequence score, float x, float y) {
        int colour = situation.colourOf(team);
        canvas.box(x, y, TABLE_WIDTH, 38, faded(colour, 0.34f)).fadeRight(faded(colour, 0.08f));
        canvas.box(x, y, 3, 38, colour);
        canvas.text(name, Fonts.HEADING, x + 16, y + 19, LEFT, UiColours.TEXT);
        canvas.text(score, Fonts.LARGE, x + TABLE_WIDTH - 14, y + 19, RIGHT, UiColours.TEXT);
        table(canvas, 0, standings.rank(situation.state(), team), x, y);
    }

    private void table(Canvas canvas, int from, int to, float x, float y) {
        float headings = y + HEAD - 12;
        float right = x + TABLE_WIDTH - PING_WIDTH;
        for (int i = columns().size() - 1; i >= 0; i--) {
            Column column = columns().get(i);
            canvas.text(column.heading(), Fonts.CAPTION, right, headings, RIGHT, UiColours.FAINT);
            right -= column.width();
        }
        canvas.text("Ping", Fonts.CAPTION, x + TABLE_WIDTH - 12, headings, RIGHT, UiColours.FAINT);
        int rows = Math.max(Math.min(ROWS, situation.mode.seats()), to - from);
        float pitch = ROW * ROWS / Math.max(ROWS, rows);
        for (int i = 0; i < rows; i++) {
            float top = y + HEAD + i * pitch;
            canvas.box(x, top, TABLE_WIDTH, pitch - 2, from + i < to ? UiColours.PANEL : faded(UiColours.NIGHT, 0.22f));
            if (from + i < to) {
                row(canvas, from + i, x, top, pitch - 2);
            }
        }
    }

    private void row(Canvas canvas, int place, float x, float top, float height) {
        PlayerRow player = standings.at(place);
        boolean self = player.slot == situation.self();
        boolean dead =
                !player.alive() && !player.loading() && !situation.state().match.is(MatchField.OVER_AT);
        int colour = self ? UiColours.SUN : dead ? UiColours.FAINT : UiColours.TEXT;
        float y = top + height / 2;
        if (self) {
            canvas.box(x, top, TABLE_WIDTH, height, faded(UiColours.SUN, 0.14f));
        }
        canvas.text(situation.text().append(place + 1), Fonts.SMALL, x + 18, y, CENTRE, UiColours.FAINT);
        float right = x + TABLE_WIDTH - PING_WIDTH;
        for (int i = columns().size() - 1; i >= 0; i--) {
            Column column = columns().get(i);
            StringBuilder figure = situation.text().append(player.score.get(column.figure()));
            canvas.text(figure, Fonts.NAME, right, y, RIGHT, i == 0 || self ? colour : UiColours.SOFT);
            right -= column.width();
        }
        float room = right - x - NAME_LEFT - (dead ? 18 : 0);
        float name = canvas.text(situation.name(player.slot), Fonts.NAME, x + NAME_LEFT, y, LEFT, colour, room);
        if (dead) {
            canvas.icon(Icons.SKULL, x + NAME_LEFT + name + 12, y, 12, UiColours.FAINT);
        }
        canvas.text(ping(player), Fonts.SMALL, x + TABLE_WIDTH - 12, y, RIGHT, UiColours.FAINT);
    }

    private CharSequence ping(PlayerRow player) {
        List<Participant> people = situation.status.people;
        for (int i = 0; i < people.size(); i++) {
            if (people.get(i).id() == player.slot) {
                return people.get(i).connected()
                        ? situation.text().append(situation.status.pings[player.slot])
                        : "Away";
            }
        }
        return player.seat.is(Seat.BOT) ? "Bot" : "–";
    }

    private void spectators(Canvas canvas, float x, float y) {
        StringBuilder names = situation.text();
        List<Participant> people = situation.status.people;
        for (int i = 0; i < people.size(); i++) {
            if (people.get(i).spectator()) {
                names.append(names.isEmpty() ? "Watching: " : ", ")
                        .append(people.get(i).name());
            }
        }
        canvas.text(names, Fonts.SMALL, x, y, LEFT, UiColours.SOFT, 2 * TABLE_WIDTH - MAP_WIDTH);
    }
}
