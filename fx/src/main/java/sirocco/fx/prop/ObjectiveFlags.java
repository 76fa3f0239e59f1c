package sirocco.fx.prop;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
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
import sirocco.fx.sculpt.Vertices;

/** A flag at each zone. It flies in its holder's colour, and comes down as the other side takes it. */
public final class ObjectiveFlags {
    private static final int STRIPS = 8;
    private static final float WIDTH = 1.2f;
    private static final float HEIGHT = 0.75f;
    private static final float POLE = 3.3f;

    /** The height of the cloth's top edge when it is all the way down. */
    private static final float LOWERED = 1.5f;

    private static final SculptPaint NEUTRAL = new SculptPaint(Material.CLOTH, 0.62, 0.6, 0.55);

    private final int pole;
    private final int cloth;
    private final List<Matrix4f> strips =
            Stream.generate(Matrix4f::new).limit(STRIPS).toList();
    private final List<SculptPaint> colours =
            Uniform.SIDES.stream().map(Uniform::mark).toList();

    public ObjectiveFlags(Meshes meshes) {
        pole = meshes.add(pole());
        cloth = meshes.add(cloth());
    }

    public void collect(Snapshot snapshot, Allegiance allegiance, Scene scene) {
        wave((snapshot.confirmed.tick() + snapshot.alpha) / Config.TICK_RATE);
        for (int i = 0; i < snapshot.confirmed.objectiveCount(); i++) {
            Row<ObjectiveField> zone = snapshot.confirmed.objectives.get(i);
            if (zone.get(ObjectiveField.KIND) != ObjectiveField.ZONE) {
                continue;
            }
            Matrix4f foot = scene.draw(pole, Drawn.FLAG_POLE.key(i)).transform;
            foot.translation(
                    Units.real(zone.get(ObjectiveField.X)),
                    Units.real(zone.get(ObjectiveField.Y)),
                    Units.real(zone.get(ObjectiveField.Z)));
            hoist(zone, allegiance, foot, scene.draw(cloth, Drawn.FLAG.key(i)));
        }
    }

    /** The holder's flag comes down in the first half of a capture, and the taker's goes up in the second. */
    private void hoist(Row<ObjectiveField> zone, Allegiance allegiance, Matrix4fc foot, Draw flag) {
        float progress = zone.get(ObjectiveField.TAKER) < 0 ? 0 : Units.real(zone.get(ObjectiveField.PROGRESS));
        int team = zone.get(progress > 0.5f ? ObjectiveField.TAKER : ObjectiveField.OWNER);
        SculptPaint colour =
                team < 0 ? NEUTRAL : colours.get(allegiance.uniform(team).ordinal());
        flag.transform.set(foot).translate(0, Ease.mix(LOWERED, POLE - 0.08f, Math.abs(1 - 2 * progress)), 0);
        flag.tint.set(colour.red(), colour.green(), colour.blue());
        flag.bones = strips;
    }

    /** Each strip of cloth swings from the edge of the one before, so that a wave runs out along the flag. */
    private void wave(float seconds) {
        float length = WIDTH / STRIPS;
        float x = 0;
        float z = 0;
        for (int i = 0; i < STRIPS; i++) {
            float looseness = (float) (i + 1) / STRIPS;
            float angle = 0.25f * Ease.sin(0.7f * seconds)
                    + (0.15f + 0.5f * looseness) * Ease.sin(6.5f * seconds - 1.15f * i);
            strips.get(i)
                    .translation(x, -0.16f * looseness * looseness, z)
                    .rotateY(angle)
                    .rotateX(0.16f * looseness * Ease.sin(4.3f * seconds - 0.9f * i))
                    .translate(-i * length, 0, 0);
            x += length * Ease.cos(angle);
            z -= length * Ease.sin(angle);
        }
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
        Surfaces.twoSidedPatch(mesh, 2 * STRIPS, 3, (u, v) -> new Vector3f(0.02f + WIDTH * u, HEIGHT * (v - 1), 0));
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float along = Ease.clamp(mesh.get(vertex, Mesh.POSITION) / WIDTH * STRIPS - 0.5f, 0, STRIPS - 1);
            int strip = Math.min((int) along, STRIPS - 2);
            Vertices.share(mesh, vertex, strip, strip + 1, along - strip);
        }
        return mesh.build();
    }
}
