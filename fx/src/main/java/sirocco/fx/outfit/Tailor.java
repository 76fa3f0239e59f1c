package sirocco.fx.outfit;

import java.util.function.Consumer;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.gun.Holds;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Side;
import sirocco.fx.sculpt.Detail;
import sirocco.fx.sculpt.Vertices;

/** Puts a soldier's mesh together. Its parts are sculpted once, and shared by every uniform and both sides. */
public final class Tailor {
    private final Trunk trunk = new Trunk();
    private final Head head = new Head();
    private final Sleeved arm = new Sleeved();
    private final Trousered leg = new Trousered();
    private final Holds holds;

    /** @param holds the hands on a gun, whose fingers the gloves are closed like */
    public Tailor(Holds holds) {
        this.holds = holds;
    }

    /** The soldier in metres, skinned to the {@link Bone}s. */
    public Mesh mesh(Uniform uniform, Detail detail) {
        MeshBuilder mesh = new MeshBuilder();
        Dressing dressing = new Dressing(mesh, uniform, detail);
        trunk.draw(dressing);
        dressing.at(0, Bone.HEAD.y, 0, 0, () -> head.draw(dressing));
        for (Side side : Side.BOTH) {
            Fingers fingers = (side == Side.RIGHT ? holds.firing() : holds.support()).fingers;
            hang(dressing, side, Bone.RIGHT_UPPER_ARM, limb -> arm.draw(limb, fingers));
            hang(dressing, side, Bone.RIGHT_THIGH, limb -> leg.draw(limb, side == Side.RIGHT));
        }
        return Vertices.inMetres(mesh);
    }

    /** Draws a right limb about its own joint, and hangs it on one side of the body. */
    private static void hang(Dressing body, Side side, Bone joint, Consumer<Dressing> drawing) {
        Dressing limb = new Dressing(new MeshBuilder(), body.uniform(), body.detail());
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
