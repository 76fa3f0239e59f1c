package sirocco.fx.prop;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Scene;
import sirocco.core.state.Drop;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** What the dead leave behind: an ammunition can or an armour plate, each with a chemical light tied to it. */
public final class DropModels {
    private static final SculptPaint OLIVE = new SculptPaint(Material.PAINTED_METAL, 0.075, 0.095, 0.045);
    private static final SculptPaint STENCIL = new SculptPaint(Material.PLAIN, 0.55, 0.42, 0.06);
    private static final SculptPaint PLATE = new SculptPaint(Material.WEBBING, 0.05, 0.055, 0.06);
    private static final SculptPaint LABEL = new SculptPaint(Material.PLAIN, 0.55, 0.55, 0.52);
    private static final SculptPaint AMBER_LIGHT = new SculptPaint(Material.GLOW, 2.6, 1.5, 0.15);
    private static final SculptPaint BLUE_LIGHT = new SculptPaint(Material.GLOW, 0.3, 1.3, 2.8);

    /** A drop shrinks away over its last ticks. */
    private static final float FADE_TICKS = 40;

    private final int ammunition;
    private final int armour;

    public DropModels(Meshes meshes) {
        ammunition = meshes.add(can());
        armour = meshes.add(plate());
    }

    public void collect(Snapshot snapshot, Scene scene) {
        for (int i = 0; i < snapshot.confirmed.drops.size(); i++) {
            Row<Drop> row = snapshot.confirmed.drops.get(i);
            if (row.get(Drop.KIND) != Drop.FREE) {
                int ends = row.get(Drop.ENDS_AT);
                scene.draw(
                                row.get(Drop.KIND) == Drop.ARMOUR ? armour : ammunition,
                                Drawn.DROP.key(i + MatchState.MAX_DROPS * ends))
                        .transform
                        .translation(
                                Units.real(row.get(Drop.X)), Units.real(row.get(Drop.Y)), Units.real(row.get(Drop.Z)))
                        .rotateY(Ease.TURN * Noise.hash(ends, i))
                        .scale(Math.max(
                                0.01f, Ease.smooth(0, FADE_TICKS, ends - snapshot.confirmed.tick() - snapshot.alpha)));
            }
        }
    }

    private static Mesh can() {
        MeshBuilder mesh = new MeshBuilder();
        box(OLIVE.on(mesh), 0, 88, new Vector3f(290, 176, 150), 7);
        box(mesh, 0, 182, new Vector3f(302, 26, 160), 6);
        box(mesh, 152, 140, new Vector3f(14, 90, 70), 0);
        box(STENCIL.on(mesh), -20, 110, new Vector3f(170, 20, 152), 0);
        box(mesh, -50, 74, new Vector3f(110, 12, 152), 0);
        Surfaces.sweep(
                OLIVE.times(0.5).on(mesh),
                List.of(
                        new Vector3f(-70, 190, 0),
                        new Vector3f(-55, 222, 0),
                        new Vector3f(55, 222, 0),
                        new Vector3f(70, 190, 0)),
                6,
                5);
        light(AMBER_LIGHT.on(mesh).move(0, 204, 48));
        return Vertices.inMetres(mesh);
    }

    private static Mesh plate() {
        MeshBuilder mesh = new MeshBuilder().move(0, 62, 0).turnX(-1.25f);
        Solids.extrude(
                PLATE.on(mesh),
                36,
                10,
                Outline.of("128,-160 128,80 72,160").mirrored().pairs());
        box(LABEL.on(mesh), 0, 40, new Vector3f(130, 76, 38), 0);
        light(BLUE_LIGHT.on(mesh).move(0, -60, 27));
        return Vertices.inMetres(mesh);
    }

    private static void box(MeshBuilder mesh, float x, float y, Vector3fc size, float bevel) {
        Solids.bevelledBox(mesh.push().move(x, y, 0), size.x(), size.y(), size.z(), bevel, 0.5f);
        mesh.pop();
    }

    private static void light(MeshBuilder mesh) {
        Solids.cylinder(mesh.turnZ(Ease.PI / 2).move(0, -80, 0), 10, 160, 6);
    }
}
