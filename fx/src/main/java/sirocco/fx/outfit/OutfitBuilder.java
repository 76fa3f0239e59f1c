package sirocco.fx.outfit;

import java.util.function.Consumer;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.gun.Holds;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Fingers;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.Vertices;

/** Puts a soldier's mesh together. Its parts are sculpted once, and shared by every uniform and both sides. */
public final class OutfitBuilder {
    private final Trunk trunk = new Trunk();
    private final Head head = new Head();
    private final ArmShape arm = new ArmShape();
    private final LegShape leg = new LegShape();
    private final EnemyKit kit = new EnemyKit();
    private final Holds holds;

    /** @param holds the hands on a gun, whose fingers the gloves are closed like */
    public OutfitBuilder(Holds holds) {
        this.holds = holds;
    }

    /** The soldier in metres, skinned to the {@link Bone}s. */
    public Mesh mesh(Uniform uniform, SculptDetail detail) {
        MeshBuilder mesh = new MeshBuilder();
        OutfitMesh dressing = new OutfitMesh(mesh, uniform, detail);
        trunk.draw(dressing);
        dressing.at(0, Bone.HEAD.y, 0, 0, () -> head.draw(dressing));
        for (BodySide side : BodySide.BOTH) {
            Fingers fingers = (side == BodySide.RIGHT ? holds.firing() : holds.support()).fingers;
            hang(dressing, side, Bone.RIGHT_UPPER_ARM, limb -> arm.draw(limb, fingers));
            hang(dressing, side, Bone.RIGHT_THIGH, limb -> leg.draw(limb, side == BodySide.RIGHT));
        }
        kit.draw(dressing);
        return Vertices.inMetres(mesh);
    }

    /** Draws a right limb about its own joint, and hangs it on one side of the body. */
    private static void hang(OutfitMesh body, BodySide side, Bone joint, Consumer<OutfitMesh> drawing) {
        OutfitMesh limb = new OutfitMesh(new MeshBuilder(), body.uniform(), body.detail());
        drawing.accept(limb);
        MeshBuilder mesh = body.mesh();
        int first = mesh.vertexCount();
        mesh.push()
                .colour(1, 1, 1)
                .scale(side.sign, 1, 1)
                .move(joint.x, joint.y, 0)
                .add(limb.mesh().build())
                .pop();
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            for (int part = Mesh.BONES; part < Mesh.WEIGHTS; part++) {
                mesh.set(
                        vertex,
                        part,
                        Bone.ALL.get((int) mesh.get(vertex, part)).on(side).ordinal());
            }
            // Each limb is cut from another part of the cloth, so that the pattern is not mirrored.
            mesh.set(vertex, Mesh.UV, mesh.get(vertex, Mesh.UV) + joint.x * side.sign);
        }
    }
}
