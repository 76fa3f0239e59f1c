package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import org.joml.Vector2f;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;

/** The streets around the camera, with team-mates, objectives and enemies who have fired. */
final class Minimap {
    static final float RADIUS = 84;

    private static final float MIDDLE = HudState.MARGIN + RADIUS;
    private static final float RANGE_METRES = 34;
    private static final float UNITS_PER_METRE = RADIUS / RANGE_METRES;
    private static final float HALF_CONE = 0.7f;

    /** An objective's radius, and how far from the middle one waits that is out of range. */
    private static final float BADGE = 9;

    private static final float RIM = RADIUS - BADGE - 2;

    private final HudState situation;
    private final TownPlan plan;
    private final RecentGunfire gunfire;
    private final PingMarks pings;
    private final ObjectiveBadges badges;
    private final Spacing onRim = new Spacing();
    private final Vector2f spot = new Vector2f();
    private float turn;

    Minimap(HudState situation, TownPlan plan, RecentGunfire gunfire, PingMarks pings) {
        this.situation = situation;
        this.plan = plan;
        badges = new ObjectiveBadges(situation);
        this.gunfire = gunfire;
        this.pings = pings;
    }

    void draw(Canvas canvas) {
        turn = situation.settings.get(SettingCatalogue.ROTATE_MAP) ? -situation.heading : 0;
        float facing = situation.heading + turn;
        canvas.disc(MIDDLE, MIDDLE, RADIUS, faded(UiColours.NIGHT, 0.86f));
        plan.draw(canvas, MIDDLE, MIDDLE, 2 * RADIUS, RADIUS, situation.eye, UNITS_PER_METRE, turn);
        canvas.disc(MIDDLE, MIDDLE, RADIUS - 1, faded(UiColours.TEXT, 0))
                .sector(facing - HALF_CONE, facing + HALF_CONE)
                .fadeDown(faded(UiColours.TEXT, 0.36f));
        canvas.disc(MIDDLE, MIDDLE, RADIUS + 1, faded(UiColours.TEXT, 0.45f)).outline(1);
        north(canvas);
        players(canvas);
        objectives(canvas);
        pings(canvas);
        canvas.icon(Icons.ARROW, MIDDLE, MIDDLE, 14, facing, UiColours.SUN);
    }

    private void north(Canvas canvas) {
        float x = MIDDLE + (float) Math.sin(turn) * RADIUS;
        float y = MIDDLE - (float) Math.cos(turn) * RADIUS;
        canvas.disc(x, y, 8.5f, faded(UiColours.NIGHT, 0.9f));
        canvas.text("N", Fonts.CAPTION, x, y, CENTRE, UiColours.TEXT);
    }

    private void players(Canvas canvas) {
        boolean seesAll = !situation.following();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView player = situation.snapshot.players.get(slot);
            if (!player.row.alive() || (slot == situation.snapshot.viewed && !seesAll)) {
                continue;
            }
            if (player.row.downed()) {
                locate(player.position.x, player.position.z, RADIUS - 6);
                canvas.icon(Icons.CROSS, spot.x, spot.y, 10, situation.alarm());
            } else if (seesAll || player.row.team() == situation.side()) {
                boolean near = locate(player.position.x, player.position.z, RADIUS - 6);
                int colour = faded(situation.colourOf(player.row.team()), near ? 1 : 0.55f);
                canvas.icon(Icons.ARROW, spot.x, spot.y, near ? 11 : 8, player.yaw + turn, colour);
            } else if (gunfire.strength(slot) > 0
                    && locate(gunfire.place(slot).x(), gunfire.place(slot).z(), RADIUS - 4)) {
                int colour = faded(situation.colourOf(player.row.team()), gunfire.strength(slot));
                canvas.disc(spot.x, spot.y, 6, faded(colour, 0.45f)).blur(6);
                canvas.disc(spot.x, spot.y, 3.6f, colour);
            }
        }
    }

    private void objectives(Canvas canvas) {
        onRim.clear();
        for (int i = 0; i < situation.objectives(); i++) {
            Row<ObjectiveField> objective = situation.state().objectives.get(i);
            if (!badges.isMarked(i)) {
                continue;
            }
            float x = Units.real(objective.get(ObjectiveField.X));
            if (!locate(x, Units.real(objective.get(ObjectiveField.Z)), RIM)) {
                onRim.slide(spot, MIDDLE, MIDDLE, RIM, RIM, BADGE + 1);
            }
            badges.draw(canvas, i, spot.x, spot.y, BADGE);
        }
    }

    private void pings(Canvas canvas) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PingMarks.Mark mark = pings.placed(slot);
            if (mark != null) {
                locate(mark.place.x, mark.place.z, RADIUS - 8);
                pings.badge(canvas, mark, spot.x, spot.y, 6);
            }
        }
    }

    /** Finds a place on the map, no farther out than {@code limit}, and returns whether that is where it truly is. */
    private boolean locate(float x, float z, float limit) {
        float distance = Vector2f.length(x - situation.eye.x, z - situation.eye.z) * UNITS_PER_METRE;
        float angle = situation.bearing(x, z) + situation.heading + turn;
        spot.set(Math.sin(angle), -Math.cos(angle))
                .mul(Math.min(distance, limit))
                .add(MIDDLE, MIDDLE);
        return distance <= limit;
    }
}
