package sirocco.fx.gun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.core.content.Attachment;
import sirocco.core.data.GunLooks;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunKit;
import sirocco.core.look.GunTurn;
import sirocco.core.look.Hands;
import sirocco.core.look.Optic;
import sirocco.core.look.Sockets;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.view.Units;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.SculptDetail;

/** A look with its attachments on: what is drawn, where its sights lie, and which of its own pieces they replace. */
public final class FittedGun {
    /** The size of a muzzle's attachment on a handgun, where a long gun's is 1. */
    private static final float HANDGUN_MUZZLE = 0.78f;

    /** An attachment's mesh, and its place on the gun in metres. */
    record Mounted(Accessory accessory, Matrix4f place, boolean optic) {}

    final GunModel model;
    final List<Mounted> mounted = new ArrayList<>();

    private final Set<GunBone> hidden = EnumSet.of(GunBone.RETICLE, GunBone.ROUND, GunBone.EXTENSION, GunBone.TUBE);
    private final Layout layout;
    private final List<Matrix4f> atRest;

    FittedGun(GunModel model, List<Attachment.Model> attachments, boolean tubeFed) {
        this.model = model;
        Sockets sockets = model.look.sockets();
        float butt = Units.real(sockets.butt());
        boolean shouldered = Layout.shouldered(butt);
        SightLine sight = mountSight(opticOf(sockets, attachments, shouldered), shouldered);
        float muzzle = mountMuzzle(attachments, shouldered ? 1 : HANDGUN_MUZZLE);
        boolean gripped = attachments.contains(Attachment.Model.GRIP);
        if (gripped) {
            hidden.add(GunBone.FOREGRIP);
            mounted.add(new Mounted(
                    Accessory.FOREGRIP, new Matrix4f().translation(Measures.metres(sockets.under())), false));
        }
        if (attachments.contains(Attachment.Model.EXTENDED_MAGAZINE)) {
            hidden.remove(tubeFed ? GunBone.TUBE : GunBone.EXTENSION);
        }
        if (tubeFed) {
            hidden.addAll(List.of(GunBone.MAGAZINE, GunBone.WELL));
        }
        layout = new Layout(
                muzzle,
                butt,
                Measures.point(sockets.port()),
                sight,
                model.mechanism,
                carry(model.look.hands()),
                gripped ? model.holdsWithGrip : model.holds,
                model.manner);
        atRest = Stream.of(GunBone.values())
                .map(bone -> new Matrix4f().scaling(hidden.contains(bone) ? 0 : 1))
                .toList();
    }

    public Layout layout() {
        return layout;
    }

    /** The bones of a gun that nobody holds, by {@link GunBone}. Those of pieces that it lacks have no size. */
    public List<Matrix4f> atRest() {
        return atRest;
    }

    /** Differs between guns whose meshes differ. */
    public int number() {
        return model.number;
    }

    /** The whole gun at rest as one rigid mesh, in metres. Making it takes some milliseconds. */
    Mesh whole(SculptDetail detail) {
        MeshBuilder whole = new MeshBuilder().add(shown(model.mesh(detail)));
        for (Mounted part : mounted) {
            whole.push()
                    .transform(part.place)
                    .add(shown(part.accessory.mesh(detail)))
                    .pop();
        }
        return whole.build();
    }

    private Mesh shown(Mesh mesh) {
        float[] vertices = mesh.vertices();
        int[] corners = IntStream.of(mesh.indices())
                .filter(vertex -> atRest.get((int) vertices[vertex * Mesh.STRIDE + Mesh.BONES])
                                .m00()
                        != 0)
                .toArray();
        for (int at = 0; at < vertices.length; at += Mesh.STRIDE) {
            if (atRest.get((int) vertices[at + Mesh.BONES]).m00() == 0) {
                Arrays.fill(vertices, at + Mesh.POSITION, at + Mesh.NORMAL, 0);
            }
            Arrays.fill(vertices, at + Mesh.BONES, at + Mesh.STRIDE, 0);
        }
        return new Mesh(vertices, corners);
    }

    /** A handgun takes the small, open kind of red dot. */
    private static Optic opticOf(Sockets sockets, List<Attachment.Model> attachments, boolean shouldered) {
        Optic optic = sockets.optic();
        for (Attachment.Model attachment : attachments) {
            optic = switch (attachment) {
                case IRONS -> Optic.IRONS;
                case RED_DOT -> shouldered ? Optic.RED_DOT : Optic.REFLEX;
                case HOLOGRAPHIC -> Optic.HOLOGRAPHIC;
                case SCOPE_4X -> Optic.SCOPE_4X;
                case SCOPE_8X -> Optic.SCOPE_8X;
                case SUPPRESSOR, COMPENSATOR, GRIP, EXTENDED_MAGAZINE -> optic;
            };
        }
        return optic;
    }

    private SightLine mountSight(Optic optic, boolean shouldered) {
        Sockets sockets = model.look.sockets();
        GunKit.Window window = GunLooks.kit().window(optic).orElse(null);
        hidden.add(window == null ? GunBone.MOUNT : GunBone.IRONS);
        if (window == null) {
            return SightLine.irons(Units.real(sockets.irons()), -Units.real(sockets.eye()));
        }
        // The eye is always over the bore, so an optic is too.
        Vector3f at =
                Measures.point(sockets.rail()).add(Measures.point(window.at())).mul(0, 1, 1);
        mounted.add(new Mounted(
                Accessory.of(optic), new Matrix4f().translation(at.mul(Transform.MILLIMETRE, new Vector3f())), true));
        float eye = shouldered || window.magnifies() ? -at.z - Units.real(window.relief()) : -Units.real(sockets.eye());
        return new SightLine(
                window.magnifies() ? SightLine.Kind.SCOPE : SightLine.Kind.DOT,
                at.y,
                eye,
                -at.z,
                Units.real(window.radius()),
                new Vector3f(
                        Units.real(window.width()) / 2, Units.real(window.height()) / 2, Units.real(window.corner())));
    }

    /** Gives how far ahead of the trigger the gun then ends. */
    private float mountMuzzle(List<Attachment.Model> attachments, float size) {
        Sockets sockets = model.look.sockets();
        boolean suppressed = attachments.contains(Attachment.Model.SUPPRESSOR);
        if (!suppressed && !attachments.contains(Attachment.Model.COMPENSATOR)) {
            return Units.real(sockets.muzzle());
        }
        hidden.add(GunBone.MUZZLE);
        float thread = Units.real(sockets.thread());
        Matrix4f place =
                new Matrix4f().translation(0, 0, -thread * Transform.MILLIMETRE).scale(size);
        mounted.add(new Mounted(suppressed ? Accessory.SUPPRESSOR : Accessory.COMPENSATOR, place, false));
        return thread
                + size
                        * Units.real(
                                suppressed
                                        ? GunLooks.kit().suppressorLength()
                                        : GunLooks.kit().compensatorLength());
    }

    private static Transform carry(Hands hands) {
        GunTurn turn = hands.carryTurn();
        Transform carry = new Transform();
        carry.position.set(Measures.metres(hands.carry()));
        return carry.turn(Units.radians(turn.pitch()), Units.radians(turn.yaw()), Units.radians(turn.roll()));
    }
}
