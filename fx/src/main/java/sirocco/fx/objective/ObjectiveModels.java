package sirocco.fx.objective;

import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.scene.Scene;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Allegiance;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.soldier.Soldiers;

/** Draws each of the state's objective rows by its kind. */
public final class ObjectiveModels {
    /** How far a soldier's pack reaches behind the neck, in metres. */
    private static final float FLAT_PACK = 0.228f;

    private static final float TALL_PACK = 0.28f;

    private final Soldiers soldiers;
    private final ZoneFlags zones;
    private final TeamFlags flags;
    private final BombModel bomb;
    private final SiteMarks sites;
    private final Transform back = new Transform();

    public ObjectiveModels(Meshes meshes, Terrain terrain, Soldiers soldiers) {
        this.soldiers = soldiers;
        zones = new ZoneFlags(meshes);
        flags = new TeamFlags(meshes);
        bomb = new BombModel(meshes);
        sites = new SiteMarks(meshes, terrain);
    }

    /** Makes a matrix the move to where a row stands. */
    static Matrix4f placeAt(Row<ObjectiveField> row, Matrix4f into) {
        return into.translation(
                Units.real(row.get(ObjectiveField.X)),
                Units.real(row.get(ObjectiveField.Y)),
                Units.real(row.get(ObjectiveField.Z)));
    }

    /** Forgets the level. */
    public void reset() {
        sites.reset();
    }

    /** @param inside the slot through whose eyes the camera looks, or nobody */
    public void collect(Snapshot snapshot, Allegiance allegiance, int inside, Scene scene) {
        for (int i = 0; i < snapshot.confirmed.objectiveCount(); i++) {
            Row<ObjectiveField> row = snapshot.confirmed.objectives.get(i);
            Uniform owners = allegiance.uniform(row.get(ObjectiveField.OWNER));
            switch (row.get(ObjectiveField.KIND)) {
                case ObjectiveField.ZONE -> zones.draw(i, snapshot, allegiance, scene);
                case ObjectiveField.SITE -> sites.draw(i, row, scene);
                case ObjectiveField.BASE -> flags.drawBase(i, row, owners, scene);
                case ObjectiveField.FLAG ->
                    flags.draw(i, snapshot, owners, backOfCarrier(row, snapshot, allegiance), inside, scene);
                case ObjectiveField.BOMB ->
                    bomb.draw(i, snapshot, backOfCarrier(row, snapshot, allegiance), inside, scene);
                default -> {
                    // Other kinds are drawn with the rest of their mode's things.
                }
            }
        }
    }

    /** The frame of the chest of whoever carries it, moved out to the back of their pack. */
    private @Nullable Transform backOfCarrier(Row<ObjectiveField> row, Snapshot snapshot, Allegiance allegiance) {
        int carrier = row.get(ObjectiveField.CARRIER);
        if (carrier == Config.NOBODY || !soldiers.get(carrier).alive()) {
            return null;
        }
        boolean tall = allegiance.uniform(snapshot.players.get(carrier).row.team()) == Uniform.FOE;
        return soldiers.get(carrier).figure.skeleton.chest(back).move(0, 0, tall ? TALL_PACK : FLAT_PACK);
    }
}
