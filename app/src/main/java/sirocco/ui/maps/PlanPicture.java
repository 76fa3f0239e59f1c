package sirocco.ui.maps;

import static sirocco.core.overlay.Canvas.CENTRE;

import org.joml.Vector3f;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;

/** Draws a whole map from above, with its spawns and objectives. */
public final class PlanPicture {
    private static final float BORDER = 14;
    private static final float SPAWN_RADIUS = 2.4f;

    /** In a small picture the border and the spawns take these shares of its side instead. */
    private static final float BORDER_SHARE = 0.05f;

    private static final float SPAWN_SHARE = 0.015f;

    private final Vector3f middle = new Vector3f();

    private int ownTeam;

    /** Whose spawns are blue. */
    public void seenBy(int team) {
        ownTeam = team;
    }

    static float perMetre(TownPlan plan, float side) {
        return (side - 2 * Math.min(BORDER, side * BORDER_SHARE)) / plan.span();
    }

    /** Fills a square from its top left corner, with no more objectives than a mode plays on. */
    public void draw(Canvas canvas, TownPlan plan, float x, float y, float side, int objectives) {
        Level level = plan.level();
        Bounds bounds = level.bounds();
        float perMetre = perMetre(plan, side);
        middle.set(
                Units.real(bounds.minX() / 2 + bounds.maxX() / 2),
                0,
                Units.real(bounds.minZ() / 2 + bounds.maxZ() / 2));
        plan.draw(canvas, x + side / 2, y + side / 2, side, 3, middle, perMetre, 0);
        float originX = x + side / 2 - middle.x * perMetre;
        float originY = y + side / 2 - middle.z * perMetre;
        for (int i = 0; i < level.spawns().size(); i++) {
            SpawnPoint spawn = level.spawns().get(i);
            if (spawn.team() >= 0) {
                canvas.disc(
                        originX + Units.real(spawn.x()) * perMetre,
                        originY + Units.real(spawn.z()) * perMetre,
                        Math.min(SPAWN_RADIUS, side * SPAWN_SHARE),
                        spawn.team() == ownTeam ? UiColours.FRIEND : UiColours.ALARM);
            }
        }
        for (int i = 0; i < Math.min(level.objectives().size(), objectives); i++) {
            Objective objective = level.objectives().get(i);
            float atX = originX + Units.real(objective.x()) * perMetre;
            float atY = originY + Units.real(objective.z()) * perMetre;
            canvas.disc(atX, atY, 11, UiColours.SUN);
            canvas.text(Labels.objective(i), Fonts.LABEL, atX, atY, CENTRE, UiColours.NIGHT);
        }
    }
}
