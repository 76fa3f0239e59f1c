package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.Draw;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.sculpt.SculptDetail;

/** Attachments, in every view of a gun. */
class AttachmentViewTest {
    /** The built-in data, with an attachment of each model that every gun takes. */
    private static final Content ANYTHING_FITS = DataFiles.parse(Stream.of(Attachment.Model.values())
            .map(model -> "{format: 2, attachment_id: %d, model: '%s', socket: '%s', fits: %s}"
                    .formatted(
                            idOf(model),
                            model,
                            socketOf(model),
                            FxRig.CONTENT.weapons().stream().map(Weapon::id).toList()))
            .collect(Collectors.joining(",", "[", "]")));

    private static final Attachment.Model[] DRESSED = {
        Attachment.Model.SCOPE_4X, Attachment.Model.SUPPRESSOR, Attachment.Model.GRIP
    };

    private final FxRig rig = FxRig.of(Preset.LOW).begin(Mode.TDM, ANYTHING_FITS);

    @ParameterizedTest
    @EnumSource(names = {"IRONS", "RED_DOT", "HOLOGRAPHIC", "SCOPE_4X", "SCOPE_8X"})
    void everySightOnEveryGunLeavesTheTargetClearAndMarksIt(Attachment.Model sight) {
        for (Weapon.Model model : FxRig.MODELS) {
            FxRig set = FxRig.of(Preset.HIGH).begin(Mode.TDM, ANYTHING_FITS);
            PlayerView player = set.play(model);
            fit(player, model, sight, Attachment.Model.SUPPRESSOR);
            player.aim = 1;
            set.run(0.05f);
            Vector3f justAbove = Units.look(0.002f, 0.005f, new Vector3f());
            assertThat(set.inHand()).as("%s", model).noneMatch(draw -> set.crosses(draw, player.eye, justAbove));

            // The top of a front post, or the reticle, is on the bullet's path.
            Vector3f justBelow = Units.look(0, sight == Attachment.Model.IRONS ? -0.002f : 0, new Vector3f());
            assertThat(set.inHand())
                    .as("%s", model)
                    .anyMatch(draw -> set.crosses(draw, player.eye, justBelow.add(2e-5f, -1e-4f, 0, new Vector3f())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyAttachmentTouchesItsGun(Weapon.Model model) {
        FxRig set = FxRig.of(Preset.HIGH).begin(Mode.TDM, ANYTHING_FITS);
        fit(set.play(model), model, DRESSED);
        set.frame(FxRig.DT);
        Draw gun = set.only(Drawn.GUN_IN_HAND);
        List<Draw> parts = set.inHand().stream()
                .filter(set.drawn(Drawn.ATTACHMENT)::contains)
                .toList();
        Vector3f scopesFoot = FxRig.carried(parts.get(0), 0, 0, -40, -78);

        assertThat(parts).hasSize(3);
        assertThat(set.distance(gun, scopesFoot)).as("scope").isLessThan(0.025f);
        assertThat(set.distance(gun, FxRig.carried(parts.get(1), 0, 0, 0, 0)))
                .as("suppressor")
                .isLessThan(0.022f);
        assertThat(set.distance(gun, FxRig.carried(parts.get(2), 0, 0, 0, 0)))
                .as("grip")
                .isLessThan(0.01f);
    }

    @Test
    void attachmentsGoWithTheGunOnASoldierAndOnHisCorpse() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        fit(player, Weapon.Model.RIFLE, DRESSED);
        rig.run(0.1f);
        assertAttachedTo(rig.only(Drawn.GUN));

        rig.wound(player, new Vector3f(0, 0, 1), true);
        rig.run(1);
        assertAttachedTo(rig.only(Drawn.DROPPED_GUN));
    }

    @Test
    void gunThatLogicDropsFallsFromTheHandsAndLiesInPlaceOfTheCorpses() {
        PlayerView player = rig.spawn(0, Weapon.Model.RIFLE);
        fit(player, Weapon.Model.RIFLE, DRESSED);
        rig.run(0.1f);
        float held = rig.only(Drawn.GUN).transform.m31();
        rig.wound(player, new Vector3f(0, 0, 1), true);
        Row<DroppedGun> row = rig.snapshot.confirmed.droppedGuns.get(4);
        row.set(DroppedGun.WEAPON, player.row.arms.get(Arms.WEAPON));
        row.set(DroppedGun.X, Fixed.HALF);
        rig.frame(FxRig.DT);
        assertThat(rig.only(Drawn.LYING_GUN).transform.m31()).isCloseTo(held, within(0.01f));

        row.set(DroppedGun.DROPPED_AT, -Config.TICK_RATE);
        rig.frame(FxRig.DT);
        Draw lying = rig.only(Drawn.LYING_GUN);
        assertThat(lying.transform.m30()).isCloseTo(0.5f, within(0.01f));
        assertThat(rig.surface(lying)).allMatch(point -> point.y < 0.08f);
        assertAttachedTo(lying);

        row.set(DroppedGun.WEAPON, 0);
        rig.frame(FxRig.DT);
        assertThat(rig.drawn(Drawn.LYING_GUN)).isEmpty();
        assertThat(rig.drawn(Drawn.DROPPED_GUN)).isEmpty();
    }

    @Test
    void suppressorLengthensTheGunAndAnExtendedMagazineDeepensIt() {
        Vector3f plain = extent();
        Vector3f dressed = extent(Attachment.Model.SUPPRESSOR, Attachment.Model.EXTENDED_MAGAZINE);

        assertThat(plain.z - dressed.z).isBetween(0.1f, 0.15f);
        assertThat(plain.y - dressed.y).isBetween(0.04f, 0.08f);
    }

    /** The lowest and the foremost that the rifle reaches, as the menus get it. */
    private Vector3f extent(Attachment.Model... fitted) {
        int gun = gunOf(Weapon.Model.RIFLE, fitted);
        Mesh mesh = GunMeshes.atRest(ANYTHING_FITS.weapon(gun), ANYTHING_FITS.attachmentsOn(gun), SculptDetail.COARSE);
        return IntStream.of(mesh.indices())
                .mapToObj(vertex -> new Vector3f(
                        Arrays.copyOfRange(mesh.vertices(), vertex * Mesh.STRIDE, vertex * Mesh.STRIDE + 3)))
                .reduce(new Vector3f(), Vector3f::min);
    }

    private void assertAttachedTo(Draw gun) {
        Matrix4f toGun = gun.transform.invert(new Matrix4f());
        List<Draw> parts = rig.drawn(Drawn.ATTACHMENT);
        assertThat(parts).hasSize(DRESSED.length);
        assertThat(toGun.transformPosition(parts.get(1).transform.getTranslation(new Vector3f()))
                        .distance(0, 0, -0.524f))
                .isLessThan(0.001f);
    }

    private static void fit(PlayerView player, Weapon.Model model, Attachment.Model... fitted) {
        player.row.arms.set(Arms.WEAPON, gunOf(model, fitted));
    }

    private static int gunOf(Weapon.Model model, Attachment.Model... fitted) {
        return ANYTHING_FITS.gun(
                FxRig.weapon(model).id(),
                Stream.of(fitted).map(AttachmentViewTest::idOf).toList());
    }

    private static int idOf(Attachment.Model model) {
        return 90_000 + model.ordinal();
    }

    private static Attachment.Socket socketOf(Attachment.Model model) {
        return switch (model) {
            case SUPPRESSOR, COMPENSATOR -> Attachment.Socket.MUZZLE;
            case GRIP -> Attachment.Socket.GRIP;
            case EXTENDED_MAGAZINE -> Attachment.Socket.MAGAZINE;
            default -> Attachment.Socket.SIGHT;
        };
    }
}
