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
final class OutfitBuilder {
    /** A whole figure is seen from farther off than a sleeve, and reads better in a finer pattern. */
    private static final float GRAIN = 1.5f;

    private final Trunk trunk = new Trunk();
    private final Pouches pouches = new Pouches();
    private final Load load = new Load(pouches);
    private final Head head = new Head();
    private final ArmShape arm = new ArmShape();
    private final LegShape leg = new LegShape(pouches);
    private final EnemyKit enemy = new EnemyKit();
    private final Holds holds;

    /** @param holds the hands on a gun, whose fingers the gloves are closed like */
    OutfitBuilder(Holds holds) {
        this.holds = holds;
    }

    /** The soldier in metres, skinned to the {@link Bone}s. */
    Mesh mesh(Uniform uniform, SoldierKit kit, SculptDetail detail) {
        MeshBuilder mesh = new MeshBuilder();
        OutfitMesh dressing = new OutfitMesh(mesh, uniform, kit, detail);
        trunk.draw(dressing);
        load.draw(dressing);
        Trunk.bind(mesh);
        thicken(mesh, (1 + kit.girth()) / 2);
        int neck = mesh.vertexCount();
        dressing.at(0, Bone.HEAD.y, 0, 0, () -> head.draw(dressing));
        Head.bind(mesh, neck);
        dressing.occlude();
        for (BodySide side : BodySide.BOTH) {
            Fingers fingers = (side == BodySide.RIGHT ? holds.firing() : holds.support()).fingers;
            hang(dressing, side, Bone.RIGHT_UPPER_ARM, limb -> arm.draw(limb, fingers));
            hang(dressing, side, Bone.RIGHT_THIGH, limb -> leg.draw(limb, side == BodySide.RIGHT));
        }
        enemy.draw(dressing);
        SlingShape.draw(dressing);
        Vertices.refineGrain(mesh, GRAIN);
        return Vertices.inMetres(mesh);
    }

    /** Makes all but hands and feet so many times thicker about Y. */
    private static void thicken(MeshBuilder mesh, float girth) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Bone bone = Bone.ALL.get((int) mesh.get(vertex, Mesh.BONES));
            if (bone != Bone.RIGHT_HAND && bone != Bone.RIGHT_FOOT) {
                mesh.set(vertex, Mesh.POSITION, girth * mesh.get(vertex, Mesh.POSITION));
                mesh.set(vertex, Mesh.POSITION + 2, girth * mesh.get(vertex, Mesh.POSITION + 2));
            }
        }
    }

    /** Draws a right limb about its own joint, and hangs it on one side of the body. */
    private static void hang(OutfitMesh body, BodySide side, Bone joint, Consumer<OutfitMesh> drawing) {
        OutfitMesh limb = new OutfitMesh(new MeshBuilder(), body.uniform(), body.kit(), body.detail());
        drawing.accept(limb);
        thicken(limb.mesh(), body.kit().girth());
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
