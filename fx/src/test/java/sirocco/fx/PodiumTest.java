package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.Weapon;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Draw;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.state.Vitals;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.outfit.Bone;

class PodiumTest {
    private static final List<Integer> RANKING = List.of(3, 0, 2, 1);

    private final FxRig rig = FxRig.of(Preset.LOW);

    @Test
    void theBestThreeStandClearOfWallsWhereTheirPlatesAreThoughOneIsDead() {
        rig.blocks.add(new Vector3f(-50, 0, -50), new Vector3f(2.5f, 4, 50));
        RANKING.forEach(slot -> rig.spawn(slot, Weapon.Model.RIFLE));
        rig.snapshot.confirmed.player(3).vitals.set(Vitals.HEALTH, 0);
        List<PlayerFigures> players = IntStream.range(0, RANKING.size())
                .mapToObj(place -> figures(RANKING.get(place), place + 1))
                .toList();
        rig.bus.emit(Topics.MATCH_REPORT, new MatchReport(rig.snapshot.setup, true, 1, 1, Config.NOBODY, players));
        rig.snapshot.finale = Finale.PODIUM;
        rig.run(3);

        Camera camera = rig.scene.camera;
        assertThat(rig.drawn(Drawn.SOLDIER)).hasSize(3);
        assertThat(rig.drawn(Drawn.GUN)).hasSize(3);
        assertThat(rig.drawn(Drawn.CORPSE)).isEmpty();
        assertThat(rig.blocks.depth(camera.position)).isNegative();
        for (int place = 0; place < Finale.PODIUM_PLACES; place++) {
            int key = Drawn.SOLDIER.key(RANKING.get(place) + Config.MAX_PLAYERS);
            Draw soldier = rig.drawn(Drawn.SOLDIER).stream()
                    .filter(draw -> draw.key == key)
                    .findFirst()
                    .orElseThrow();
            Vector3f head = FxRig.joint(soldier, Bone.HEAD);
            assertThat(rig.blocks.depth(head)).isLessThan(-0.5f);
            head.sub(camera.position).rotate(camera.rotation.conjugate(new Quaternionf()));
            float across = head.x / -head.z / (2 * (float) Math.tan(camera.fieldOfView / 2));
            assertThat(across).isCloseTo(Finale.across(place), within(0.06f));
        }
    }

    @Test
    void theCameraBehindAGrenadeLooksPastItAtTheVictim() {
        rig.spawn(0, Weapon.Model.RIFLE);
        rig.spawn(1, Weapon.Model.RIFLE).position.set(30, 0, 30);
        rig.snapshot.viewed = 1;
        rig.snapshot.victim = 0;
        rig.snapshot.viewpoint = Snapshot.Viewpoint.CAUSE;
        rig.snapshot.freePosition.set(3, 0.05f, 0);
        rig.run(1);

        Camera camera = rig.scene.camera;
        assertThat(camera.position.x).isBetween(5f, 7f);
        assertThat(camera.position.y).isBetween(0.5f, 2f);
        assertThat(camera.rotation.transform(new Vector3f(0, 0, -1)).x).isLessThan(-0.9f);
    }

    private static PlayerFigures figures(int slot, int place) {
        return new PlayerFigures(
                slot, "Player", slot % 2, place, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, new TreeMap<>(), new TreeMap<>());
    }
}
