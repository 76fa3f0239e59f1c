package sirocco.fx.objective;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/**
 * A satchel charge, in millimetres: blocks of explosive strapped to a canvas tray, under a firing unit with a keypad, a
 * display and a lamp. It lies on the origin, and is read from +Z. The lit parts are bones, which hide by shrinking.
 */
final class BombMesh {
    static final int DIGITS = 3;
    static final int SEGMENTS = 7;
    static final int LAMP_BONE = 1;
    static final int FIRST_SEGMENT_BONE = 2;
    static final int BONES = FIRST_SEGMENT_BONE + DIGITS * SEGMENTS;

    private static final float WIDTH = 340;
    private static final float DEPTH = 236;
    private static final float TRAY_HEIGHT = 22;
    private static final int BLOCKS = 4;
    private static final float BLOCK_HEIGHT = 46;
    private static final float BLOCK_LENGTH = WIDTH - 36;
    private static final float BLOCK_PITCH = (DEPTH - 16) / BLOCKS;
    private static final float DECK = TRAY_HEIGHT + BLOCK_HEIGHT;
    private static final float STRAP_X = 124;
    private static final float STRAP_WIDTH = 26;

    private static final float UNIT_WIDTH = 196;
    private static final float UNIT_DEPTH = 124;
    private static final float UNIT_HEIGHT = 36;
    private static final float FACE = DECK + UNIT_HEIGHT;
    private static final float KEYPAD_X = -54;
    private static final float KEY_PITCH = 23;
    private static final float DISPLAY_X = 40;
    private static final float DISPLAY_Z = -24;
    private static final float DIGIT_PITCH = 26;
    private static final float SEGMENT = 14;

    /** The middle of the lamp. */
    static final Vector3fc LAMP = new Vector3f(72, FACE + 4, 34);

    /** Each segment's place across and down a digit, in half segments, from the top one clockwise and then the middle. */
    private static final int[][] SEGMENT_PLACES = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, 0}};

    private static final SculptPaint CANVAS = new SculptPaint(Material.WEBBING, 0.2, 0.155, 0.09);
    private static final SculptPaint STRAP = new SculptPaint(Material.WEBBING, 0.03, 0.032, 0.028);
    private static final SculptPaint WRAPPER = new SculptPaint(Material.POLYMER, 0.06, 0.068, 0.034);
    private static final SculptPaint BAND = new SculptPaint(Material.PLAIN, 0.36, 0.27, 0.04);
    private static final SculptPaint CASE = new SculptPaint(Material.PAINTED_METAL, 0.018, 0.02, 0.02);
    private static final SculptPaint KEY = new SculptPaint(Material.PLAIN, 0.14, 0.14, 0.13);
    private static final SculptPaint BLACK = new SculptPaint(Material.PLAIN, 0.012, 0.008, 0.008);
    private static final SculptPaint STEEL = new SculptPaint(Material.BARE_METAL, 0.7, 0.7, 0.68);
    private static final SculptPaint RED = new SculptPaint(Material.PLAIN, 0.22, 0.014, 0.01);
    private static final SculptPaint GREEN = new SculptPaint(Material.PLAIN, 0.025, 0.12, 0.035);
    private static final SculptPaint BLUE = new SculptPaint(Material.PLAIN, 0.03, 0.09, 0.34);
    private static final SculptPaint LIT = new SculptPaint(Material.GLOW, 3.2, 0.09, 0.03);

    private final MeshBuilder mesh = new MeshBuilder().bone(0);

    private BombMesh() {}

    static Mesh build() {
        BombMesh bomb = new BombMesh();
        bomb.charge();
        bomb.straps();
        bomb.firingUnit();
        bomb.keypad();
        bomb.display();
        bomb.leads();
        return Vertices.inMetres(bomb.mesh);
    }

    private void charge() {
        box(CANVAS, at(0, TRAY_HEIGHT / 2, 0), at(WIDTH, TRAY_HEIGHT, DEPTH), 8);
        for (int side = -1; side <= 1; side += 2) {
            box(CANVAS, at(0, DECK / 3, side * (DEPTH / 2 - 2)), at(WIDTH - 8, DECK * 2 / 3, 10), 4);
        }
        for (int block = 0; block < BLOCKS; block++) {
            float shift = 8 * Noise.hash(block, 0) - 4;
            Vector3f middle = at(shift, DECK - BLOCK_HEIGHT / 2, blockZ(block));
            box(
                    WRAPPER.times(0.85 + 0.3 * Noise.hash(block, 1)),
                    middle,
                    at(BLOCK_LENGTH, BLOCK_HEIGHT, BLOCK_PITCH - 2),
                    6);
            box(BAND, middle.add(-BLOCK_LENGTH / 4, 0, 0), at(12, BLOCK_HEIGHT + 1, BLOCK_PITCH - 1), 5);
        }
    }

    private void straps() {
        for (int side = -1; side <= 1; side += 2) {
            box(STRAP, at(side * STRAP_X, DECK / 2 + 1, 0), at(STRAP_WIDTH, DECK + 4, DEPTH + 12), 7);
            box(STEEL.times(0.4), at(side * STRAP_X, DECK + 5, DEPTH / 4), at(STRAP_WIDTH + 8, 7, 30), 2);
        }
        float edge = -DEPTH / 2 - 4;
        lead(STRAP, 7, at(-60, DECK / 2, edge), at(0, DECK / 4, edge - 90), at(60, DECK / 2, edge));
    }

    private void firingUnit() {
        box(CASE, at(0, DECK + UNIT_HEIGHT / 2, 0), at(UNIT_WIDTH, UNIT_HEIGHT, UNIT_DEPTH), 5);
        for (int corner = 0; corner < 4; corner++) {
            float x = (corner % 2 - 0.5f) * (UNIT_WIDTH - 18);
            float z = (corner < 2 ? -0.5f : 0.5f) * (UNIT_DEPTH - 18);
            stud(STEEL, at(x, FACE, z), 3, 1.5f);
        }
        // An arming switch under its guard, the lamp, and a stub aerial.
        box(RED, at(14, FACE + 5, LAMP.z()), at(16, 12, 30), 3);
        stud(STEEL, at(42, FACE, LAMP.z()), 7, 4);
        stud(STEEL, at(42, FACE, LAMP.z()), 2, 16);
        stud(STEEL.times(0.5), at(LAMP.x(), FACE, LAMP.z()), 10, 3);
        ball(RED.times(0.4), LAMP, 7);
        mesh.bone(LAMP_BONE);
        ball(LIT.times(2), LAMP, 8);
        mesh.bone(0);
        Vector3f socket = at(UNIT_WIDTH / 2 - 24, FACE - UNIT_HEIGHT / 2, -UNIT_DEPTH / 2);
        lead(BLACK, 4, socket, at(0, 0, -50).add(socket), at(8, 30, -110).add(socket));
    }

    private void keypad() {
        box(BLACK, at(KEYPAD_X, FACE, 0), at(3 * KEY_PITCH + 4, 2, 4 * KEY_PITCH + 4), 0);
        for (int row = 0; row < 4; row++) {
            for (int column = -1; column <= 1; column++) {
                SculptPaint paint = row < 3 || column == 0 ? KEY : column < 0 ? RED : GREEN;
                Vector3f key = at(KEYPAD_X + column * KEY_PITCH, FACE + 2, (row - 1.5f) * KEY_PITCH);
                box(paint, key, at(KEY_PITCH - 5, 7, KEY_PITCH - 6), 2);
            }
        }
    }

    private void display() {
        float width = DIGITS * DIGIT_PITCH + 10;
        float depth = 2 * SEGMENT + 16;
        box(STEEL.times(0.35), at(DISPLAY_X, FACE, DISPLAY_Z), at(width + 6, 3, depth + 6), 1);
        box(BLACK, at(DISPLAY_X, FACE, DISPLAY_Z), at(width, 4, depth), 0);
        for (int digit = 0; digit < DIGITS; digit++) {
            for (int segment = 0; segment < SEGMENTS; segment++) {
                int[] place = SEGMENT_PLACES[segment];
                Vector3f middle = at(DISPLAY_X + (digit - 1) * DIGIT_PITCH, FACE + 2, DISPLAY_Z)
                        .add(place[0] * SEGMENT / 2, 0, place[1] * SEGMENT / 2);
                mesh.bone(FIRST_SEGMENT_BONE + digit * SEGMENTS + segment);
                box(LIT, middle, place[0] == 0 ? at(SEGMENT - 3, 1, 3) : at(3, 1, SEGMENT - 3), 0);
            }
        }
        mesh.bone(0);
    }

    /** A detonator stands in the end of each block, on a lead from the unit's side. */
    private void leads() {
        List<SculptPaint> colours = List.of(RED, BAND, BLUE, RED);
        for (int block = 0; block < BLOCKS; block++) {
            Vector3f cap = at(BLOCK_LENGTH / 2 - 10, DECK, blockZ(block));
            stud(STEEL, cap, 4, 16);
            Vector3f terminal = at(UNIT_WIDTH / 2, FACE - 12, blockZ(block) / 3);
            Vector3f arch = at(cap.x - 4, FACE + 30 + 24 * Noise.hash(block, 2), cap.z * 0.8f);
            lead(colours.get(block), 2.2f, terminal, arch, cap.add(0, 14, 0));
        }
    }

    private static float blockZ(int block) {
        return (block - (BLOCKS - 1) / 2f) * BLOCK_PITCH;
    }

    private void box(SculptPaint paint, Vector3fc middle, Vector3fc size, float bevel) {
        Solids.bevelledBox(begin(paint, middle), size.x(), size.y(), size.z(), bevel, 0.5f);
        mesh.pop();
    }

    private void stud(SculptPaint paint, Vector3fc foot, float radius, float height) {
        Solids.cylinder(begin(paint, foot), radius, height, 8);
        mesh.pop();
    }

    private void ball(SculptPaint paint, Vector3fc middle, float radius) {
        Solids.sphere(begin(paint, middle), radius, 8);
        mesh.pop();
    }

    /** A cable that curves from one point to another, drawn toward a third. */
    private void lead(SculptPaint paint, float radius, Vector3fc from, Vector3fc toward, Vector3fc to) {
        int steps = 8;
        List<Vector3f> path = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> {
                    float t = (float) step / steps;
                    return new Vector3f(from).lerp(toward, t).lerp(new Vector3f(toward).lerp(to, t), t);
                })
                .toList();
        Surfaces.sweep(paint.on(mesh), path, radius, 5);
    }

    private MeshBuilder begin(SculptPaint paint, Vector3fc place) {
        return paint.on(mesh.push()).move(place.x(), place.y(), place.z());
    }

    private static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }
}
