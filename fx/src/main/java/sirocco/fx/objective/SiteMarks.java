package sirocco.fx.objective;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Brush;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Terrain;
import sirocco.fx.sculpt.SculptPaint;

/** A bomb site: a ring of painted dashes that follows the ground, and a placard with its letter on a stand. */
final class SiteMarks {
    /** The strokes of the letters from A on, as points of a grid four wide and six high. A space lifts the brush. */
    private static final List<String> LETTERS = List.of(
            "00-26-40 12-32",
            "00-06-36-45-44-33-03 33-42-41-30-00",
            "45-36-16-05-01-10-30-41",
            "00-06-36-45-41-30-00",
            "46-06-00-40 03-33",
            "46-06-00 03-33");

    /** In metres. */
    private static final float PLACARD = 0.56f;

    private static final float PLACARD_HEIGHT = 1.35f;
    private static final float SHEET = 0.012f;
    private static final float GRID = 0.058f;
    private static final float STROKE = 0.052f;
    private static final float LEG_SPREAD = 0.36f;
    private static final float DASH_LENGTH = 0.5f;
    private static final float DASH_WIDTH = 0.11f;

    /** Paint lies this far over the ground, which is clear of cobbles. */
    private static final float PAINT_LIFT = 0.018f;

    /** The ground is felt from this far above the site's floor, and as far below it. */
    private static final float FEEL = 0.45f;

    /** A dash whose ends differ by more than this would hang over a step. */
    private static final float STEEPEST = 0.09f;

    private static final int DASHES = 28;
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final SculptPaint YELLOW = new SculptPaint(Material.PAINTED_METAL, 0.72, 0.46, 0.03);
    private static final SculptPaint BLACK = new SculptPaint(Material.PLAIN, 0.015, 0.015, 0.015);
    private static final SculptPaint STEEL = new SculptPaint(Material.BARE_METAL, 0.45, 0.45, 0.45);
    private static final SculptPaint BEACON = new SculptPaint(Material.GLOW, 2.6, 1.1, 0.1);
    private static final SculptPaint PAINT = new SculptPaint(Material.CONCRETE, 1.9, 1.15, 0.12);

    private final Terrain terrain;
    private final List<Integer> placards;
    private final int ring;

    /** For each site, where its dashes lie from its middle, once the ground has been felt. */
    private final List<List<Matrix4f>> dashes = Stream.generate(
                    () -> Stream.generate(Matrix4f::new).limit(DASHES).toList())
            .limit(LETTERS.size())
            .toList();

    private final boolean[] laid = new boolean[LETTERS.size()];
    private final Vector3f middle = new Vector3f();
    private final Vector3f probe = new Vector3f();
    private final Vector3f outward = new Vector3f();

    SiteMarks(Meshes meshes, Terrain terrain) {
        this.terrain = terrain;
        placards = LETTERS.stream().map(letter -> meshes.add(placard(letter))).toList();
        ring = meshes.add(ring());
    }

    void reset() {
        Arrays.fill(laid, false);
    }

    void draw(int index, Row<ObjectiveField> site, Scene scene) {
        ObjectiveModels.placeAt(site, scene.draw(placards.get(index), Drawn.SITE.key(2 * index)).transform);
        Draw paint = scene.draw(ring, Drawn.SITE.key(2 * index + 1));
        ObjectiveModels.placeAt(site, paint.transform).getTranslation(middle);
        paint.bones = dashes.get(index);
        for (int dash = 0; !laid[index] && dash < DASHES; dash++) {
            lay(paint.bones.get(dash), Ease.TURN * dash / DASHES, Units.real(site.get(ObjectiveField.RADIUS)));
        }
        laid[index] = true;
    }

    /** A dash is left out where a wall comes before it, or the ground is not even. */
    private void lay(Matrix4f dash, float turn, float radius) {
        dash.rotationY(turn).translate(0, 0, radius);
        float left = groundUnder(dash, -DASH_LENGTH / 2);
        float right = groundUnder(dash, DASH_LENGTH / 2);
        outward.set(Ease.sin(turn), 0, Ease.cos(turn));
        boolean walled =
                terrain.distance(probe.set(middle).add(0, 4 * FEEL, 0), outward, radius, Brush.BODIES) < radius;
        if (walled || Math.max(Math.abs(left), Math.abs(right)) > 0.9f * FEEL || Math.abs(right - left) > STEEPEST) {
            dash.scale(0);
        } else {
            dash.translate(0, (left + right) / 2 + PAINT_LIFT, 0).rotateZ((right - left) / DASH_LENGTH);
        }
    }

    /** The ground's height over the site's floor, so far along a dash. */
    private float groundUnder(Matrix4f dash, float along) {
        dash.transformPosition(probe.set(along, FEEL, 0)).add(middle);
        return FEEL - terrain.distance(probe, DOWN, 2 * FEEL, Brush.BODIES);
    }

    private static Mesh ring() {
        MeshBuilder mesh = PAINT.on(new MeshBuilder());
        float x = DASH_LENGTH / 2;
        float z = DASH_WIDTH / 2;
        for (int dash = 0; dash < DASHES; dash++) {
            Surfaces.polygon(
                    mesh.bone(dash),
                    new Vector3f(-x, 0, z),
                    new Vector3f(x - z, 0, z),
                    new Vector3f(x, 0, -z),
                    new Vector3f(z - x, 0, -z));
        }
        return mesh.build();
    }

    /** Three faces round a mast on a tripod, so that the letter is read from every side. */
    private static Mesh placard(String letter) {
        MeshBuilder mesh = new MeshBuilder();
        float top = PLACARD_HEIGHT + PLACARD / 2;
        Solids.cylinder(STEEL.on(mesh).push().move(0, LEG_SPREAD, 0), 0.018f, top - LEG_SPREAD, 8);
        mesh.pop();
        for (int face = 0; face < 3; face++) {
            mesh.push().turnY(Ease.TURN * face / 3);
            Vector3f foot = new Vector3f(0, -0.03f, -LEG_SPREAD);
            Surfaces.sweep(STEEL.on(mesh), List.of(foot, new Vector3f(0, 2 * LEG_SPREAD, 0)), 0.012f, 6);
            Surfaces.sweep(
                    mesh,
                    List.of(new Vector3f(0, LEG_SPREAD, 0), new Vector3f(0, LEG_SPREAD * 0.8f, -LEG_SPREAD * 0.58f)),
                    0.007f,
                    5);
            mesh.move(0, PLACARD_HEIGHT, PLACARD * 0.29f);
            Solids.bevelledBox(YELLOW.on(mesh), PLACARD, PLACARD, SHEET, SHEET / 3, 0.8f);
            write(BLACK.on(mesh).move(-2 * GRID, -3 * GRID, SHEET / 2), letter);
            mesh.pop();
        }
        Solids.cylinder(BLACK.on(mesh).move(0, top, 0), 0.05f, 0.04f, 10);
        Solids.cone(BEACON.on(mesh).move(0, 0.04f, 0), 0.045f, 0.036f, 0.09f, 10);
        return mesh.build();
    }

    private static void write(MeshBuilder mesh, String letter) {
        for (int i = 2; i < letter.length(); i += 3) {
            if (letter.charAt(i) == '-') {
                Vector2f from = new Vector2f(letter.charAt(i - 2) - '0', letter.charAt(i - 1) - '0').mul(GRID);
                Vector2f way = new Vector2f(letter.charAt(i + 1) - '0', letter.charAt(i + 2) - '0')
                        .mul(GRID)
                        .sub(from);
                mesh.push().move(from.x + way.x / 2, from.y + way.y / 2, 0).turnZ((float)
                        StrictMath.atan2(way.y, way.x));
                Solids.box(mesh, way.length() + STROKE / 2, STROKE, SHEET / 2);
                mesh.pop();
            }
        }
    }
}
