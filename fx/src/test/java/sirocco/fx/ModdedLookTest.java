package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Preset;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;
import sirocco.core.look.GunBone;
import sirocco.core.match.Mode;
import sirocco.core.mesh.Mesh;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Draw;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.view.PlayerView;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.sculpt.SculptDetail;

/** Guns whose looks come from a person's files. */
class ModdedLookTest {
    private static final int ID = 1101;

    private final FxRig rig = FxRig.of(Preset.LOW);

    @Test
    void formatOneEntryIsDrawnWithTheMeshOfItsModel() {
        int builtIn = drawn(FxRig.CONTENT, FxRig.weapon(Weapon.Model.SMG).id()).mesh;

        assertThat(drawn(DataFiles.parse("{weapon_id: 1101, based_on: 1001, model: 'smg'}"), ID).mesh)
                .isEqualTo(builtIn);
    }

    @Test
    void shotgunOfFormatOneKeepsItsBoxThoughTodaysIsFedFromItsTube() {
        int box = GunBone.MAGAZINE.ordinal();

        assertThat(drawn(FxRig.CONTENT, FxRig.weapon(Weapon.Model.SHOTGUN).id())
                        .bones
                        .get(box)
                        .determinant3x3())
                .isZero();
        assertThat(drawn(DataFiles.parse("{weapon_id: 1101, based_on: 1004}"), ID)
                        .bones
                        .get(box)
                        .determinant3x3())
                .isOne();
    }

    @Test
    void partsAreRemovedBorrowedAndAddedAndTheMeshIsMadeOnce() {
        Content content = looking(
                "parts: {stock: [], barrel: [{type: 'part', name: 'bolt_action.barrel'}], drum: [{type: 'boss', at: [-30, -300, 90], outline: '0,0 60,0 60,60 0,60'}]}");
        Draw gun = drawn(content, ID);
        Matrix4f toGun = gun.transform.invert(new Matrix4f());
        List<Vector3f> surface =
                rig.surface(gun).stream().map(toGun::transformPosition).toList();
        int made = rig.meshes.size();

        assertThat(surface)
                .allMatch(point -> point.z < 0.11f)
                .anyMatch(point -> point.z < -0.73f)
                .anyMatch(point -> point.y < -0.35f);
        drawn(DataFiles.fromBytes(DataFiles.toBytes(content)), ID);
        assertThat(rig.meshes).hasSize(made);
    }

    @Test
    void holeInAPlateCanBeSeenThroughAndAPocketCannot() {
        String plate =
                "{type: 'plate', width: 20, at: [0, %d, 0], pocket: %d, outline: '0,0 100,0 100,40 0,40', holes: ['20,20 40,20~8', '60,10 90,10 90,30~4 60,30']}";
        Weapon weapon = looking("parts: {plates: [" + plate.formatted(400, 0) + "," + plate.formatted(500, 3) + "]}")
                .weapon(ID);
        Mesh mesh = GunMeshes.atRest(weapon, List.of(), SculptDetail.FINE);
        Draw draw = rig.scene.draw(rig.meshes.size(), 0);
        rig.meshes.add(mesh);
        for (int at = Mesh.WEIGHTS; at < mesh.vertices().length; at += Mesh.STRIDE) {
            mesh.vertices()[at] = 1;
        }
        draw.bones = List.of(new Matrix4f());

        assertThat(IntStream.of(10, 30, 54, 75, 95).mapToObj(ahead -> meets(draw, 421, ahead)))
                .containsExactly(true, false, true, false, true);
        assertThat(IntStream.of(10, 30, 54, 75, 95).mapToObj(ahead -> meets(draw, 521, ahead)))
                .containsOnly(true);
    }

    @Test
    void anyShapesThatTheDataAcceptsMakeASoundMesh() {
        Xoshiro random = new Xoshiro(11);
        for (int round = 0; round < 12; round++) {
            List<String> shapes = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                int size = random.nextInt(0, 2) * 20;
                shapes.add("{type: 'plate', width: %d, bevel: %d, outline: '%s', holes: ['%s']}"
                        .formatted(size, size, points(random, 2), points(random, 2)));
                shapes.add("{type: 'shroud', from: 0, to: %d, length: 4, height: 9, outline: '%s'}"
                        .formatted(size, points(random, 2)));
                shapes.add("{type: 'bar', from: 0, to: %d, outline: '%s'}".formatted(size, points(random, 2)));
                shapes.add("{type: '%s', outline: '%s'}".formatted(i % 2 == 0 ? "tube" : "mark", points(random, 2)));
                shapes.add("{type: 'beam', sections: '%s'}".formatted(points(random, 4)));
                shapes.add("{type: 'wire', radius: %d, path: '%s'}".formatted(size, points(random, 3)));
                shapes.add("{type: 'magazine', width: %d, height: %d, length: 4, curve: 60}"
                        .formatted(size, 1 + 9 * size));
                shapes.add("{type: 'knob', radius: %d, height: 1}".formatted(size));
                shapes.add("{type: 'slot', from: 0, to: %d, height: 20}".formatted(size));
            }
            Weapon weapon = looking("parts: {odd: " + shapes + "}").weapon(ID);
            Mesh mesh = GunMeshes.atRest(weapon, List.of(), SculptDetail.values()[round % 4]);

            assertThat(IntStream.range(0, mesh.vertices().length).allMatch(i -> Float.isFinite(mesh.vertices()[i])))
                    .isTrue();
        }
    }

    @Test
    void lookIsCutShortAtItsLimitOfVertices() {
        Mesh mesh = GunMeshes.atRest(looking(rails(0)).weapon(ID), List.of(), SculptDetail.FINE);
        Mesh sight = GunMeshes.atRest(looking("parts: {}").weapon(ID), List.of(), SculptDetail.FINE);

        // The whole gun also has its optic, which is a mesh of its own.
        assertThat(mesh.vertexCount()).isBetween(120_000, 120_000 + sight.vertexCount() / 5);
        assertThat(IntStream.of(mesh.indices()).max().orElseThrow()).isLessThan(mesh.vertexCount());
    }

    @Test
    void looksPastAMatchsLimitOfVerticesAreDrawnAsTheirModels() {
        List<Integer> made = new ArrayList<>();
        EventBus bus = EventBus.forLogic();
        bus.answer(Topics.RENDER_MESH, upload -> made.add(upload.recipe.get().vertexCount()));
        GunMeshes armoury = new GunMeshes(new Meshes(bus));
        armoury.prepare(SculptDetail.COARSE);
        made.clear();
        Content content = DataFiles.parse(IntStream.range(0, 19)
                .mapToObj(i -> "{format: 2, weapon_id: %d, based_on: 1001, look: {%s}}".formatted(ID + i, rails(i)))
                .collect(Collectors.joining(",", "[", "]")));
        armoury.begin(content);

        assertThat(made).hasSize(17).containsOnly(120_000);
        assertThat(armoury.gun(content, ID + 16)).isNotSameAs(armoury.usual());
        assertThat(armoury.gun(content, ID + 17)).isSameAs(armoury.usual());
    }

    @Test
    void gesturesAreTheLooksOwnWithKeysInAnyOrder() {
        Content content = looking("gestures: {inspect: '70,0,-50,0,0,0,0 30,0,0,0,0,0,0 30,0,200,0,0,0,0'}");
        float carried = drawn(content, ID).transform.m31();
        PlayerView player = rig.snapshot.players.get(0);
        player.row.arms.set(Arms.ACTIVITY, Activity.INSPECT.ordinal());
        player.activity = 0.3f;
        rig.frame(0.2f);

        assertThat(rig.only(Drawn.GUN_IN_HAND).transform.m31() - carried).isBetween(0.195f, 0.205f);
    }

    /** Far more teeth than a mesh has room for. */
    private static String rails(int up) {
        String row = "{type: 'rail', side: 'both', count: 48, at: [0, %d, 0], from: -2000, to: 2000}".formatted(up);
        return "parts: {rails: [" + row + "]}";
    }

    /** A few points on a small grid, so that they often repeat, line up and cross. */
    private static String points(Xoshiro random, int numbers) {
        return IntStream.range(0, random.nextInt(2, 6))
                .mapToObj(point -> IntStream.range(0, numbers)
                                .mapToObj(i -> String.valueOf(40 * random.nextInt(-1, 1)))
                                .collect(Collectors.joining(","))
                        + (numbers == 2 && point == 1 ? "~9" : ""))
                .collect(Collectors.joining(" "));
    }

    private boolean meets(Draw draw, int up, int ahead) {
        return rig.crosses(draw, new Vector3f(1000, up, -ahead).div(1000), new Vector3f(-1, 0, 0));
    }

    private static Content looking(String look) {
        return DataFiles.parse("{format: 2, weapon_id: 1101, based_on: 1001, look: {" + look + "}}");
    }

    private Draw drawn(Content content, int id) {
        rig.begin(Mode.TDM, content).play(Weapon.Model.RIFLE).row.arms.set(Arms.WEAPON, id);
        rig.frame(FxRig.DT);
        return rig.only(Drawn.GUN_IN_HAND);
    }
}
