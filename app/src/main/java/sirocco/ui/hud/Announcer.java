package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.content.EnemyType;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.event.PlayerEvent;
import sirocco.core.math.Vec;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Score;
import sirocco.core.state.Sides;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A line across the upper middle: the mode as a match begins, and news of objectives, of the ladder of guns and of waves. */
final class Announcer {
    private static final double SECONDS = 3;
    private static final int NO_ZONE = -1;
    private static final float HALF_WIDTH = 260;

    /** In a low window it stays under the medals and the notice of an objective. */
    private static final float HIGHEST = 198;

    private static final int OPENING_FROM = Config.ticks(500);
    private static final int OPENING_TO = Config.ticks(4500);

    private final HudState situation;
    private final int[] owners = new int[MatchState.MAX_OBJECTIVES];
    private final StringBuilder news = new StringBuilder();
    private final StringBuilder detail = new StringBuilder();
    private final Vec place = new Vec();
    private boolean known;
    private int teamAlive;
    private int side;
    private int newsZone = NO_ZONE;
    private int colour;
    private double at = HudState.LONG_AGO;

    Announcer(HudState situation) {
        this.situation = situation;
    }

    void follow() {
        followSide();
        for (int i = 0; i < situation.objectives(); i++) {
            int owner = situation.objective(i).get(ObjectiveField.OWNER);
            boolean zone = situation.objective(i).get(ObjectiveField.KIND) == ObjectiveField.ZONE;
            if (zone && known && !situation.snapshot.cut && owner != owners[i] && owner >= 0) {
                tellWhoHolds(i, owner);
            }
            owners[i] = owner;
        }
        known = situation.state().tick() > 1;
        followLastOfTeam();
    }

    /** The round's banner tells of a defusal and a blast, and defenders are not told where the bomb goes. */
    void changed(ObjectiveChange change) {
        boolean bomb = change.objectiveKind == ObjectiveField.BOMB;
        boolean ours = change.owner == situation.side();
        if (bomb && change.kind != ObjectiveChange.Kind.PLANTED && !situation.knowsSecretsOf(change.owner)) {
            return;
        }
        String load = bomb ? "the bomb" : ours ? "our flag" : "their flag";
        int carriers = situation.colourOf(bomb ? change.owner : 1 - change.owner);
        switch (change.kind) {
            case TAKEN -> tell(carriers, change.actor).append(" took ").append(load);
            case DROPPED ->
                tell(UiColours.SUN)
                        .append(bomb ? "The bomb" : ours ? "Our flag" : "Their flag")
                        .append(" is down");
            case CAPTURED -> tell(carriers, change.actor).append(" captured ").append(load);
            case RETURNED ->
                tell(situation.colourOf(change.owner))
                        .append(ours ? "Our" : "Their")
                        .append(" flag is home");
            case PLANTED ->
                tell(carriers).append("The bomb is planted at ").append(Labels.objective(siteAt(change.point)));
            case DEFUSED, EXPLODED -> {}
        }
    }

    /** A player's own steps up the ladder show in their hands. Everyone is told of one who is a kill from winning. */
    void moved(PlayerEvent ladder) {
        int steps = situation.state().player(ladder.actor).score.get(Score.LADDER) + ladder.value;
        if (ladder.value < 0 && ladder.actor == situation.self()) {
            tell(situation.alarm())
                    .append("Set back to the ")
                    .append(situation
                            .content
                            .weapon(situation.mode.gunAt(Math.max(0, steps)))
                            .name());
        } else if (ladder.value > 0 && steps + 1 == situation.rules.scoreLimit()) {
            tell(situation.colourOf(situation.state().player(ladder.actor)), ladder.actor)
                    .append(" reached the last gun");
        }
    }

    /** News is worded for one side. After a change of sides a zone's is told again, and any other is dropped. */
    private void followSide() {
        if (situation.side() != side && situation.now - at < SECONDS) {
            at = HudState.LONG_AGO;
            if (newsZone != NO_ZONE && owners[newsZone] >= 0) {
                tellWhoHolds(newsZone, owners[newsZone]);
            }
        }
        side = situation.side();
    }

    private void tellWhoHolds(int zone, int owner) {
        tell(situation.colourOf(owner))
                .append(owner == situation.side() ? "We hold " : "The enemy holds ")
                .append(Labels.objective(zone));
        newsZone = zone;
    }

    void begun(PlayerEvent wave) {
        tell(situation.alarm()).append("Wave ").append(wave.value);
        for (EnemyType kind : situation.mode.survival().orElseThrow().enemies()) {
            if (wave.value > 1 && kind.firstWave() == wave.value) {
                detail.append(detail.isEmpty() ? "New enemy: " : ", ").append(kind.name());
            }
        }
    }

    void cleared(PlayerEvent wave) {
        tell(UiColours.FRIEND).append("Wave ").append(wave.value).append(" held");
        int bonus = situation.mode.survival().orElseThrow().shop().wavePoints();
        detail.append('+').append(bonus).append(" points. The shop is open");
    }

    /** The player's own fall has a card. */
    void downed(PlayerEvent down) {
        if (down.actor != situation.self()) {
            tell(situation.alarm(), down.actor).append(" is down");
        }
    }

    private void followLastOfTeam() {
        int alive = Sides.alive(situation.state(), situation.side());
        boolean live = MatchPhase.of(situation.state()) == MatchPhase.LIVE;
        if (situation.mode.oneLife()
                && live
                && alive == 1
                && teamAlive > 1
                && situation.playing()
                && situation.viewed().row.alive()) {
            tell(UiColours.SUN).append("You are the last one standing");
        }
        teamAlive = alive;
    }

    /** An event comes before its frame, so the bomb's row does not name its site yet. */
    private int siteAt(Vec point) {
        int nearest = 0;
        long least = Long.MAX_VALUE;
        for (int i = 0; situation.objective(i).get(ObjectiveField.KIND) == ObjectiveField.SITE; i++) {
            long distance = situation.objective(i).read(ObjectiveField.X, place).distanceSquared(point);
            nearest = distance < least ? i : nearest;
            least = Math.min(least, distance);
        }
        return nearest;
    }

    /** Begins a line with a player's name. */
    private StringBuilder tell(int newColour, int slot) {
        return tell(newColour).append(slot == situation.self() ? "You" : situation.name(slot));
    }

    private StringBuilder tell(int newColour) {
        colour = newColour;
        newsZone = NO_ZONE;
        at = situation.now;
        detail.setLength(0);
        return Labels.fresh(news);
    }

    void draw(Canvas canvas) {
        int tick = situation.elapsed();
        float y = Math.max(HIGHEST, canvas.height() * 0.3f);
        if (MatchPhase.of(situation.state()) != MatchPhase.LIVE) {
            // The phase's banner stands here.
            return;
        }
        if (situation.now - at < SECONDS) {
            line(canvas, news, detail, y, colour, (float) ((situation.now - at) / SECONDS));
        } else if (tick > OPENING_FROM
                && tick < OPENING_TO
                && !situation.state().match.is(MatchField.ROUNDS)
                && !situation.viewed().row.score.is(Score.SHOTS)) {
            line(
                    canvas,
                    situation.mode.name(),
                    situation.mode.goal(),
                    y,
                    UiColours.SUN,
                    UiElements.ramp(OPENING_FROM, OPENING_TO, tick));
        }
        canvas.opacity(1);
    }

    private static void line(Canvas canvas, CharSequence text, CharSequence detail, float y, int colour, float done) {
        float x = canvas.width() / 2;
        canvas.opacity(Math.min(UiElements.ramp(0, 0.06, done), UiElements.ramp(1, 0.85, done)));
        float half = Math.round(HALF_WIDTH * UiElements.settle(0, 0.15, done) * canvas.scale()) / canvas.scale();
        UiElements.band(canvas, half, y - 22, detail.isEmpty() ? 44 : 66, faded(UiColours.NIGHT, 0.8f));
        UiElements.band(canvas, half, y - 22, 2, colour);
        canvas.text(text, Fonts.HEADING, x, y + 1, CENTRE, UiColours.TEXT);
        canvas.text(detail, Fonts.BODY, x, y + 26, CENTRE, UiColours.SOFT);
    }
}
