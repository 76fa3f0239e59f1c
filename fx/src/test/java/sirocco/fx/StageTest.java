package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.Draw;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.Grenade;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;

class StageTest {
    private final FxRig rig = FxRig.of(Preset.LOW);

    @Test
    void newMatchForgetsEverythingOfTheLast() {
        List<Vector3f> first = fight();
        rig.run(1.3f);
        rig.begin(Mode.TDM);

        assertThat(fight()).isEqualTo(first);
    }

    @Test
    void everyDrawHasItsOwnKey() {
        fight();

        assertThat(IntStream.range(0, rig.scene.draws.size()).map(i -> rig.scene.draws.get(i).key))
                .doesNotHaveDuplicates();
    }

    @Test
    void warmFrameAllocatesNothing() {
        fight();
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        rig.run(2);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 120).isLessThan(16);
    }

    @Test
    void betterPresetBringsFinerMeshesOnlyOnce() {
        FxRig own = new FxRig(Preset.LOW);
        own.play(Weapon.Model.RIFLE);
        own.frame(FxRig.DT);
        int coarse = own.triangles(own.only(Drawn.GUN_IN_HAND));
        own.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.MEDIUM));
        int made = own.meshes.size();
        own.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.LOW));
        own.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.MEDIUM));
        own.frame(FxRig.DT);

        assertThat(own.triangles(own.only(Drawn.GUN_IN_HAND))).isGreaterThan(3 * coarse);
        assertThat(own.meshes).hasSize(made);
    }

    @Test
    void everyMeshIsFiniteAndEveryWeightedVertexIsWhollyBound() {
        for (Mesh mesh : FxRig.of(Preset.HIGH).meshes) {
            float[] vertices = mesh.vertices();
            assertThat(IntStream.range(0, vertices.length).allMatch(i -> Float.isFinite(vertices[i])))
                    .isTrue();
            Set<Long> totals = IntStream.range(0, mesh.vertexCount())
                    .map(vertex -> vertex * Mesh.STRIDE + Mesh.WEIGHTS)
                    .mapToObj(at -> Math.round(
                            1000.0 * (vertices[at] + vertices[at + 1] + vertices[at + 2] + vertices[at + 3])))
                    .collect(Collectors.toSet());
            assertThat(totals).isIn(Set.of(0L), Set.of(1000L));
        }
    }

    @Test
    void grenadeIsDrawnBetweenTicksAndADropWhereItLies() {
        Row<Grenade> grenade = rig.snapshot.confirmed.grenades.get(3);
        grenade.set(Grenade.KIND, Grenade.FRAG);
        grenade.set(Grenade.VELOCITY_X, Fixed.of(12));
        Row<Drop> drop = rig.snapshot.confirmed.drops.get(2);
        drop.set(Drop.KIND, Drop.ARMOUR);
        drop.set(Drop.Z, Fixed.of(4));
        drop.set(Drop.ENDS_AT, 1000);
        rig.snapshot.alpha = 0.5f;
        rig.frame(FxRig.DT);

        assertThat(rig.only(Drawn.GRENADE).transform.m30()).isCloseTo(0.05f, within(1e-4f));
        assertThat(rig.only(Drawn.DROP).transform.m32()).isEqualTo(4);
    }

    @Test
    void flagComesDownAndGoesUpInTheTakersColour() {
        Snapshot snapshot = rig.begin(Mode.DOM).snapshot;
        Row<ObjectiveField> zone = snapshot.confirmed.addObjective(
                ObjectiveField.ZONE, snapshot.setup.level().objectives().get(0));
        zone.set(ObjectiveField.OWNER, 0);
        zone.set(ObjectiveField.TAKER, 1);
        List<Float> heights = new ArrayList<>();
        List<Boolean> blue = new ArrayList<>();
        for (float progress : new float[] {0, 0.45f, 0.95f}) {
            zone.set(ObjectiveField.PROGRESS, Units.fixed(progress));
            rig.frame(FxRig.DT);
            Draw flag = rig.only(Drawn.FLAG);
            heights.add(flag.transform.m31());
            blue.add(flag.tint.z > flag.tint.x);
        }

        assertThat(blue).containsExactly(true, true, false);
        assertThat(heights.get(1)).isLessThan(heights.get(0) - 1).isLessThan(heights.get(2) - 1);
    }

    /** Twenty players run, shoot, reload and die; gives every vertex of the last frame. */
    private List<Vector3f> fight() {
        rig.play(Weapon.Model.RIFLE);
        for (int slot = 1; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView player = rig.spawn(slot, FxRig.MODELS.get(slot % FxRig.MODELS.size()));
            player.position.set(slot - 10, 0, -5);
            player.velocity.set(slot % 3, 0, -(slot % 5));
            player.activity = slot / 20f;
            player.row.arms.set(Arms.ACTIVITY, slot % Activity.values().length);
            player.row.arms.set(Arms.HELD_GRENADE, Grenade.FRAG);
        }
        for (int slot = 0; slot < 8; slot++) {
            rig.run(0.05f);
            rig.fire(rig.snapshot.players.get(slot), slot);
            rig.wound(rig.snapshot.players.get(19 - slot), new Vector3f(0, 0, -1), slot % 2 == 0);
        }
        rig.run(0.1f);
        return IntStream.range(0, rig.scene.draws.size())
                .mapToObj(rig.scene.draws::get)
                .flatMap(draw -> draw.bones.isEmpty()
                        ? Stream.of(draw.transform.getTranslation(new Vector3f()))
                        : rig.surface(draw).stream())
                .toList();
    }
}
