package sirocco.fx.gun;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Attachment;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunLook;
import sirocco.core.mesh.Mesh;
import sirocco.core.view.Units;
import sirocco.fx.sculpt.SculptDetail;

/** One look, made: its hands, its meshes, and the guns that attachments turn it into. */
final class GunModel {
    /** The radius of a single round in the hand, as a share of its case's length, and its whole length likewise. */
    private static final float ROUND_RADIUS = 0.11f;

    private static final float ROUND_LENGTH = 1.3f;
    private static final float SHORTEST_ROUND = 30;

    final GunLook look;
    final Mechanism mechanism;
    final Manner manner;
    final Holds holds;
    final Holds holdsWithGrip;

    /** Tells models apart in the keys of draws. */
    final int number;

    /** The handle of its mesh at each detail that has been made. */
    final Map<SculptDetail, Integer> handles = new EnumMap<>(SculptDetail.class);

    /** The vertices of all those meshes. */
    int vertices;

    /** By a bit for whether it is fed from a tube, and one for each model of attachment. */
    private final @Nullable FittedGun[] fitted = new FittedGun[2 << Attachment.Model.values().length];

    GunModel(GunLook look, int number) {
        this.look = look;
        this.number = number;
        mechanism = Mechanism.of(look);
        manner = Manner.of(look.gestures());
        holds = Grips.of(look.hands());
        holdsWithGrip =
                holds.supportedBy(Grips.foregrip(Measures.point(look.sockets().under())));
    }

    /** It allocates only the first time that it meets a set of attachments. */
    FittedGun with(List<Attachment> attachments, boolean tubeFed) {
        int bits = tubeFed ? 1 : 0;
        for (int i = 0; i < attachments.size(); i++) {
            bits |= 2 << attachments.get(i).model().ordinal();
        }
        FittedGun gun = fitted[bits];
        if (gun == null) {
            gun = new FittedGun(
                    this, attachments.stream().map(Attachment::model).sorted().toList(), tubeFed);
            fitted[bits] = gun;
        }
        return gun;
    }

    /** The gun in metres, skinned to its {@link GunBone}s. */
    Mesh mesh(SculptDetail detail) {
        GunBuilder bench = new GunBuilder(detail);
        PartMaker maker = new PartMaker(bench, look.furniture());
        look.parts().values().forEach(maker::make);
        if (detail.atLeast(SculptDetail.COARSE)) {
            bench.essential(() -> singleRound(bench, maker));
        }
        return bench.build(GunWear.of(look));
    }

    private void singleRound(GunBuilder bench, PartMaker maker) {
        if (look.works().firesShells()) {
            maker.make("kit.shell", GunBone.ROUND);
        } else {
            float length = Math.max(SHORTEST_ROUND, Units.real(look.works().caseLength()));
            new GunFittings(bench.bone(GunBone.ROUND))
                    .cartridge(ROUND_LENGTH * length, Math.max(4.6f, ROUND_RADIUS * length));
        }
    }
}
