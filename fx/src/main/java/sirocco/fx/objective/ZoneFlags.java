package sirocco.fx.objective;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import sirocco.core.config.Config;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.outfit.Allegiance;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.sculpt.SculptPaint;

/** A flag at each zone. It flies in its holder's colour, and comes down as the other side takes it. */
final class ZoneFlags {
    private static final float POLE = 3.3f;

    /** The height of the cloth's top edge when it is all the way down. */
    private static final float LOWERED = 1.5f;

    private static final SculptPaint NEUTRAL = new SculptPaint(Material.CLOTH, 0.62, 0.6, 0.55);

    private final int pole;
    private final int cloth;
    private final FlagCloth wind = new FlagCloth();
    private final List<SculptPaint> colours =
            Uniform.SIDES.stream().map(Uniform::mark).toList();

    ZoneFlags(Meshes meshes) {
        pole = meshes.add(pole());
        cloth = meshes.add(cloth());
    }

    void draw(int index, Snapshot snapshot, Allegiance allegiance, Scene scene) {
        wind.wave((snapshot.confirmed.tick() + snapshot.alpha) / Config.TICK_RATE);
        Row<ObjectiveField> zone = snapshot.confirmed.objectives.get(index);
        Matrix4f foot = ObjectiveModels.placeAt(zone, scene.draw(pole, Drawn.FLAG_POLE.key(index)).transform);
        hoist(zone, allegiance, foot, scene.draw(cloth, Drawn.FLAG.key(index)));
    }

    /** The holder's flag comes down in the first half of a capture, and the taker's goes up in the second. */
    private void hoist(Row<ObjectiveField> zone, Allegiance allegiance, Matrix4fc foot, Draw flag) {
        float progress = zone.get(ObjectiveField.TAKER) < 0 ? 0 : Units.real(zone.get(ObjectiveField.PROGRESS));
        int team = zone.get(progress > 0.5f ? ObjectiveField.TAKER : ObjectiveField.OWNER);
        SculptPaint colour =
                team < 0 ? NEUTRAL : colours.get(allegiance.uniform(team).ordinal());
        flag.transform.set(foot).translate(0, Ease.mix(LOWERED, POLE - 0.08f, Math.abs(1 - 2 * progress)), 0);
        flag.tint.set(colour.red(), colour.green(), colour.blue());
        flag.bones = wind.strips;
    }

    private static Mesh pole() {
        MeshBuilder mesh = new MeshBuilder().material(Material.CONCRETE);
        Surfaces.lathe(mesh, 10, 0.24f, 0, 0.22f, 0.1f, 0.19f, 0.12f, 0, 0.13f);
        Solids.cone(mesh.material(Material.BARE_METAL), 0.026f, 0.017f, POLE, 8);
        Solids.sphere(mesh.move(0, POLE, 0), 0.035f, 8);
        return mesh.build();
    }

    private static Mesh cloth() {
        MeshBuilder mesh = new MeshBuilder().material(Material.CLOTH);
        Surfaces.twoSidedPatch(mesh, 2 * FlagCloth.STRIPS, 3, FlagCloth::point);
        return FlagCloth.bound(mesh);
    }
}
