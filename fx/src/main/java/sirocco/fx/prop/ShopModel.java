package sirocco.fx.prop;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Light;
import sirocco.core.scene.Scene;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.WaveStatus;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/**
 * The shop: a supply drop on a pallet, with a chest whose lid is up while it is open, and a lamp on a mast that is then
 * green. Nothing collides with it, so it is too low to pass for cover.
 */
public final class ShopModel {
    private static final SculptPaint TIMBER = new SculptPaint(Material.PLANKS, 0.75, 0.66, 0.52);
    private static final SculptPaint OLIVE = new SculptPaint(Material.PAINTED_METAL, 0.085, 0.11, 0.05);
    private static final SculptPaint SHELL = new SculptPaint(Material.POLYMER, 0.045, 0.1, 0.19);
    private static final SculptPaint FOAM = new SculptPaint(Material.WEBBING, 0.03, 0.03, 0.032);
    private static final SculptPaint STEEL = new SculptPaint(Material.BARE_METAL, 0.55, 0.55, 0.56);
    private static final SculptPaint STENCIL = new SculptPaint(Material.PLAIN, 0.62, 0.6, 0.52);
    private static final SculptPaint BRASS = new SculptPaint(Material.BARE_METAL, 1.6, 1.12, 0.42);
    private static final SculptPaint LAMP = new SculptPaint(Material.GLOW, 1, 1, 1);

    private static final Vector3fc OPEN_GLOW = new Vector3f(0.5f, 4.5f, 1.1f);
    private static final Vector3fc SHUT_GLOW = new Vector3f(1.1f, 0.1f, 0.05f);

    // In millimetres. The front is toward -Z.
    private static final float PALLET_WIDTH = 1200;
    private static final float PALLET_DEPTH = 900;
    private static final float DECK = 120;
    private static final float CHEST_WIDTH = 1080;
    private static final float CHEST_DEPTH = 420;
    private static final float CHEST_HEIGHT = 250;
    private static final float CHEST_BACK = 410;
    private static final float LID_HEIGHT = 80;
    private static final Vector3fc MAST = new Vector3f(-540, 0, -390);
    private static final float MAST_HEIGHT = 2300;

    private static final float LID_TURN = Ease.radians(102);
    private static final float LID_SECONDS = 0.18f;
    private static final float LIGHT_METRES = 4;
    /** Of the globe's glow. More would turn a whole room green. */
    private static final float LIGHT_SHARE = 0.08f;

    private final int body;
    private final int lid;
    private final int lamp;

    private float open;

    public ShopModel(Meshes meshes) {
        body = meshes.add(body());
        lid = meshes.add(lid());
        MeshBuilder globe = LAMP.on(new MeshBuilder()).move(MAST.x(), MAST_HEIGHT, MAST.z());
        Solids.cylinder(globe, 52, 130, 10);
        lamp = meshes.add(Vertices.inMetres(globe));
    }

    public void collect(Snapshot snapshot, Scene scene) {
        Row<ObjectiveField> shop = WaveStatus.shop(snapshot.confirmed);
        if (shop == null) {
            return;
        }
        float wanted = shop.is(ObjectiveField.TIMER) ? 1 : 0;
        open = snapshot.cut ? wanted : Ease.follow(open, wanted, LID_SECONDS, snapshot.dt);
        Matrix4f place = scene.draw(body, Drawn.SHOP.key(0))
                .transform
                .translation(
                        Units.real(shop.get(ObjectiveField.X)),
                        Units.real(shop.get(ObjectiveField.Y)),
                        Units.real(shop.get(ObjectiveField.Z)))
                .rotateY(-facing(snapshot.setup.level()));
        scene.draw(lid, Drawn.SHOP.key(1))
                .transform
                .set(place)
                .translate(0, (DECK + CHEST_HEIGHT) * Transform.MILLIMETRE, CHEST_BACK * Transform.MILLIMETRE)
                .rotateX(LID_TURN * open);
        Draw globe = scene.draw(lamp, Drawn.SHOP.key(2));
        globe.transform.set(place);
        SHUT_GLOW.lerp(OPEN_GLOW, open, globe.tint);
        Light light = scene.lights.add();
        place.transformPosition(
                light.position.set(MAST).add(0, MAST_HEIGHT - 150, 0).mul(Transform.MILLIMETRE));
        light.colour.set(globe.tint).mul(LIGHT_SHARE);
        light.radius = LIGHT_METRES;
    }

    private static float facing(Level level) {
        for (int i = 0; i < level.markers().size(); i++) {
            if (level.markers().get(i).role() == Marker.Role.SHOP) {
                return Units.radians(level.markers().get(i).yaw());
            }
        }
        return 0;
    }

    private static Mesh body() {
        MeshBuilder mesh = new MeshBuilder();
        pallet(mesh);
        chest(mesh);
        for (int i = 0; i < 3; i++) {
            mesh.push().move(-250 + 330 * i, DECK, -230 - 40 * (i % 2)).turnY(0.5f * Noise.hash(i, 7) - 0.25f);
            can(mesh);
            mesh.pop();
        }
        mast(mesh.move(MAST.x(), DECK, MAST.z()));
        return Vertices.inMetres(mesh);
    }

    private static void pallet(MeshBuilder mesh) {
        float board = 22;
        for (int i = -1; i <= 1; i++) {
            box(TIMBER.times(0.7).on(mesh), i * (PALLET_WIDTH / 2 - 50), 0, 0, 100, DECK - board, PALLET_DEPTH, 4);
        }
        for (int i = -3; i <= 3; i++) {
            box(
                    TIMBER.times(0.85 + 0.3 * Noise.hash(i, 1)).on(mesh),
                    0,
                    DECK - board,
                    i * (PALLET_DEPTH - 104) / 6,
                    PALLET_WIDTH,
                    board,
                    104,
                    3);
        }
    }

    /** It is full of foam, with boxes of rounds sunk in it. */
    private static void chest(MeshBuilder mesh) {
        float middle = CHEST_BACK - CHEST_DEPTH / 2;
        float top = DECK + CHEST_HEIGHT;
        box(SHELL.on(mesh), 0, DECK, middle, CHEST_WIDTH, CHEST_HEIGHT, CHEST_DEPTH, 22);
        box(mesh, 0, top - 34, middle, CHEST_WIDTH + 24, 30, CHEST_DEPTH + 24, 6);
        box(FOAM.on(mesh), 0, top - 10, middle, CHEST_WIDTH - 50, 14, CHEST_DEPTH - 50, 0);
        for (int i = -2; i <= 2; i++) {
            box(SHELL.times(0.8).on(mesh), i * 230, DECK + 8, middle, 34, CHEST_HEIGHT - 44, CHEST_DEPTH + 22, 6);
        }
        for (float x : new float[] {-345, 345}) {
            box(STEEL.on(mesh), x, top - 90, middle - CHEST_DEPTH / 2 - 10, 64, 84, 16, 4);
        }
        for (int i = 0; i < 48; i++) {
            BRASS.on(mesh).push().move(-460 + 26 * (i % 16), top, middle - 110 + 100 * (i / 16));
            Solids.cone(mesh, 10, 4, 56, 5);
            mesh.pop();
        }
        for (int i = 0; i < 6; i++) {
            OLIVE.on(mesh).push().move(110 + 150 * (i % 3), top + 18, middle - 80 + 160 * (i / 3));
            Solids.sphere(mesh, 42, 8);
            box(STEEL.on(mesh), 0, 30, 0, 20, 26, 34, 3);
            mesh.pop();
        }
    }

    private static void can(MeshBuilder mesh) {
        box(OLIVE.on(mesh), 0, 0, 0, 290, 176, 150, 7);
        box(mesh, 0, 170, 0, 302, 26, 160, 6);
        box(STENCIL.on(mesh), -20, 100, 0, 170, 20, 152, 0);
        box(OLIVE.times(0.5).on(mesh), 0, 196, 0, 120, 12, 22, 4);
    }

    private static void mast(MeshBuilder mesh) {
        float height = MAST_HEIGHT - DECK;
        Solids.cone(STEEL.times(0.5).on(mesh), 60, 24, 90, 8);
        Solids.cylinder(mesh, 20, height / 2, 8);
        Solids.cylinder(STEEL.on(mesh), 13, height, 8);
        Solids.cone(FOAM.as(Material.POLYMER).on(mesh).move(0, height - 44, 0), 24, 58, 44, 10);
        Solids.cone(mesh.move(0, 174, 0), 74, 14, 30, 10);
    }

    /** About its hinge. The inside, which shows when it is up, has a stencilled round. */
    private static Mesh lid() {
        MeshBuilder mesh = new MeshBuilder();
        float middle = -CHEST_DEPTH / 2;
        box(SHELL.on(mesh), 0, 4, middle, CHEST_WIDTH + 10, LID_HEIGHT, CHEST_DEPTH + 10, 22);
        box(FOAM.on(mesh), 0, 0, middle, CHEST_WIDTH - 50, 8, CHEST_DEPTH - 50, 0);
        for (int i = -1; i <= 1; i++) {
            for (float y : new float[] {-1, LID_HEIGHT + 4}) {
                STENCIL.on(mesh).push().move(i * 130, y, middle).turnX(-Ease.PI / 2);
                Solids.extrude(
                        mesh,
                        3,
                        0,
                        Outline.of("36,-130 36,40 24,60 24,90 4,140").mirrored().pairs());
                mesh.pop();
            }
        }
        return Vertices.inMetres(mesh);
    }

    /** A box that stands on a point. */
    private static void box(
            MeshBuilder mesh, float x, float y, float z, float width, float height, float depth, float bevel) {
        Solids.bevelledBox(mesh.push().move(x, y + height / 2, z), width, height, depth, bevel, 0.5f);
        mesh.pop();
    }
}
