package sirocco.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.HitShapes;
import sirocco.core.body.Joint;
import sirocco.core.body.Posture;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Damage;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.core.loop.Time;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.mesh.Mesh;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.gun.Layout;
import sirocco.fx.outfit.Bone;
import sirocco.fx.sculpt.Vertices;

/** The whole of {@code fx} on a bus, with a match whose players are moved by hand. */
final class FxRig {
    static final Content CONTENT = DataFiles.builtIn();
    static final List<Weapon.Model> MODELS = List.of(Weapon.Model.values());
    static final float DT = 1f / 60;

    private static final List<Matrix4f> RIGID = List.of(new Matrix4f());
    private static final GunMeshes ARMOURY = new GunMeshes(new Meshes(EventBus.forLogic()));
    private static final Map<Preset, FxRig> SHARED = new EnumMap<>(Preset.class);

    final EventBus bus = EventBus.forLogic();
    final Scene scene = new Scene();
    final List<Mesh> meshes = new ArrayList<>();
    final BoxLevel blocks = new BoxLevel(bus);
    Snapshot snapshot;

    private final Registry registry;
    private final Time time = new Time();
    private final Posture posture = new Posture();
    private final Vec eye = new Vec();

    /** A renderer that only keeps the meshes. */
    private record Shelf(List<Mesh> meshes) implements Subsystem {
        @Override
        public String id() {
            return "render";
        }

        @Override
        public void start(Context context) {
            context.answer(Topics.RENDER_MESH, upload -> {
                upload.handle = meshes.size();
                meshes.add(upload.recipe.get());
            });
        }
    }

    FxRig(Preset preset) {
        registry = Registry.start(bus, 1, List.of(new Shelf(meshes), new FxSubsystem(Graphics.of(preset))));
        begin(Mode.TDM);
    }

    /** A studio whose meshes are made only once for all tests, at the start of a new match. */
    static FxRig of(Preset preset) {
        return SHARED.computeIfAbsent(preset, FxRig::new).begin(Mode.TDM);
    }

    FxRig begin(Mode mode) {
        return begin(mode, CONTENT);
    }

    FxRig begin(Mode mode, Content content) {
        List<Objective> objectives = List.of(new Objective("A", 0, 0, Fixed.of(-6), Fixed.of(3)));
        Level level = new Level(new Bounds(0, 0, 0, 0, 0, 0), List.of(), List.of(), List.of(), objectives);
        snapshot = new Snapshot(new MatchSetup(1, MatchRules.unlimited(mode), content, level));
        snapshot.viewpoint = Snapshot.Viewpoint.FREE;
        snapshot.freePosition.set(0, 1.5f, 3);
        blocks.clear();
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        return this;
    }

    /** Puts a living player at the origin, on the team of the slot's parity. */
    PlayerView spawn(int slot, Weapon.Model model) {
        PlayerView player = snapshot.players.get(slot);
        PlayerRow row = player.row;
        row.seat.set(Seat.PRESENT, true);
        row.seat.set(Seat.TEAM, slot % 2);
        row.vitals.set(Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
        row.vitals.add(Vitals.SPAWNS, 1);
        row.body.set(Body.GROUNDED, true);
        row.arms.set(Arms.WEAPON, weapon(model).id());
        row.arms.set(Arms.MAGAZINE, 1);
        return player;
    }

    /** Spawns slot 0 and looks through its eyes. */
    PlayerView play(Weapon.Model model) {
        snapshot.viewed = 0;
        snapshot.viewpoint = Snapshot.Viewpoint.EYES;
        return spawn(0, model);
    }

    static Layout layout(Weapon.Model model, Attachment.Model... fitted) {
        ARMOURY.begin(CONTENT);
        return ARMOURY.gun(CONTENT, gun(model, fitted)).layout();
    }

    /** A built-in gun, with those of the attachments that it takes. */
    static int gun(Weapon.Model model, Attachment.Model... fitted) {
        List<Integer> ids = CONTENT.attachments().stream()
                .filter(part -> List.of(fitted).contains(part.model()))
                .map(Attachment::id)
                .toList();
        return CONTENT.gun(weapon(model).id(), ids);
    }

    static Weapon weapon(Weapon.Model model) {
        return CONTENT.weapons().stream()
                .filter(weapon -> weapon.model() == model)
                .findFirst()
                .orElseThrow();
    }

    void fire(PlayerView player, int seed) {
        WeaponFire shot = new WeaponFire();
        shot.actor = player.row.slot;
        shot.weapon = player.row.arms.get(Arms.WEAPON);
        shot.seed = seed;
        Units.fixed(player.eye, shot.point);
        Units.fixed(Units.look(player.yaw, player.pitch, new Vector3f()), shot.direction);
        bus.emit(Topics.WEAPON_FIRE, shot);
    }

    void wound(PlayerView player, Vector3fc direction, boolean killed) {
        Damage damage = new Damage();
        damage.victim = player.row.slot;
        damage.amount = 30;
        damage.killed = killed;
        Units.fixed(new Vector3f(player.eye).sub(0, 0.3f, 0), damage.point);
        Units.fixed(direction, damage.direction);
        player.row.vitals.set(Vitals.HEALTH, killed ? 0 : 1);
        bus.emit(Topics.DAMAGE_DEALT, damage);
    }

    void run(float seconds) {
        for (int i = 0; i < Math.round(seconds / DT); i++) {
            frame(DT);
        }
    }

    /** Moves every living player on at their velocity, counting steps as logic does, and collects the scene. */
    void frame(float dt) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView player = snapshot.players.get(slot);
            if (player.row.alive()) {
                float speed = Vector2f.length(player.velocity.x, player.velocity.z);
                player.position.fma(dt, player.velocity);
                player.stride += speed * dt / (0.55f + 0.21f * speed);
                Units.real(HitShapes.locate(Joint.HEAD, posture(player), eye), player.eye);
            }
        }
        snapshot.dt = dt;
        bus.emit(Topics.MATCH_FRAME, snapshot);
        registry.lateUpdate(time);
        bus.ask(Topics.RENDER_SCENE, scene);
    }

    Posture posture(PlayerView player) {
        player.posture(posture);
        posture.paceX = Units.fixed(player.velocity.x);
        posture.paceZ = Units.fixed(player.velocity.z);
        return posture;
    }

    /** The frame's draws of one kind, in the order of the scene. */
    List<Draw> drawn(Drawn kind) {
        return IntStream.range(0, scene.draws.size())
                .mapToObj(scene.draws::get)
                .filter(draw -> draw.key >= kind.key(0) && draw.key <= kind.key(-1))
                .toList();
    }

    /** The arms, the gun and its attachments before the eyes. */
    List<Draw> inHand() {
        return IntStream.range(0, scene.draws.size())
                .mapToObj(scene.draws::get)
                .filter(draw -> draw.inHand)
                .toList();
    }

    Draw only(Drawn kind) {
        assertThat(drawn(kind)).hasSize(1);
        return drawn(kind).get(0);
    }

    int triangles(Draw draw) {
        return meshes.get(draw.mesh).triangleCount();
    }

    /** Every vertex of a draw, where it is in the world. */
    List<Vector3f> surface(Draw draw) {
        return surface(draw, bone -> true);
    }

    /** Those of them whose first bone is one of some. */
    List<Vector3f> surface(Draw draw, IntPredicate bones) {
        Mesh mesh = meshes.get(draw.mesh);
        return IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> bones.test((int) mesh.vertices()[vertex * Mesh.STRIDE + Mesh.BONES]))
                .mapToObj(vertex -> draw.transform.transformPosition(
                        Vertices.skinned(mesh, vertex, Mesh.POSITION, draw.bones.isEmpty() ? RIGID : draw.bones)))
                .toList();
    }

    /** Whether a ray meets the front of a draw. */
    boolean crosses(Draw draw, Vector3fc origin, Vector3fc direction) {
        List<Vector3f> points = surface(draw);
        int[] corners = meshes.get(draw.mesh).indices();
        return IntStream.range(0, corners.length / 3)
                .anyMatch(i -> Intersectionf.intersectRayTriangleFront(
                                origin,
                                direction,
                                points.get(corners[3 * i]),
                                points.get(corners[3 * i + 1]),
                                points.get(corners[3 * i + 2]),
                                1e-12f)
                        > 0);
    }

    /** How far a point is from the nearest triangle of a draw. */
    float distance(Draw draw, Vector3fc point) {
        List<Vector3f> points = surface(draw);
        int[] corners = meshes.get(draw.mesh).indices();
        Vector3f closest = new Vector3f();
        float nearest = Float.MAX_VALUE;
        for (int i = 0; i < corners.length; i += 3) {
            Vector3f a = points.get(corners[i]);
            Vector3f b = points.get(corners[i + 1]);
            Vector3f c = points.get(corners[i + 2]);
            Intersectionf.findClosestPointOnTriangle(
                    a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, point.x(), point.y(), point.z(), closest);
            nearest = closest.distance(point) < nearest ? closest.distance(point) : nearest;
        }
        return nearest;
    }

    /** Where a point of the mesh at rest, in millimetres, is in the world when a bone carries it. */
    static Vector3f carried(Draw draw, int bone, float x, float y, float z) {
        return draw.transform.transformPosition(
                draw.bones.get(bone).transformPosition(new Vector3f(x, y, z).div(1000)));
    }

    static Vector3f joint(Draw soldier, Bone bone) {
        return carried(soldier, bone.ordinal(), bone.x, bone.y, 0);
    }
}
