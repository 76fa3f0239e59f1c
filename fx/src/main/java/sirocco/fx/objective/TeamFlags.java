package sirocco.fx.objective;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.sculpt.SculptPaint;

/** The teams' flags: upright in their bases, stuck in the ground where they fell, or flying from a carrier's pack. */
final class TeamFlags {
    /** In metres. A carried staff is pushed together, so that it clears a doorway. */
    private static final float STAFF = 2.45f;

    private static final float CARRIED_STAFF = 1.15f;
    private static final float CARRIED_BELOW_NECK = 0.48f;
    private static final float FINIAL = 0.1f;
    private static final float STAFF_RADIUS = 0.016f;

    /** The cloth's size, as a share of a zone flag's. */
    private static final float STANDING_CLOTH = 0.95f;

    private static final float CARRIED_CLOTH = 0.62f;

    /** A runner's flag beats this much faster. */
    private static final float CARRIED_BRISKNESS = 1.7f;

    private static final float DROPPED_LEAN = Ease.radians(24);
    private static final float CARRIED_LEAN = Ease.radians(16);

    /** As shares of the cloth's width: where the stripe begins, its own width, its bend, and the notch in the tail. */
    private static final float STRIPE_AT = 0.14f;

    private static final float STRIPE = 0.13f;
    private static final float BEND = 0.22f;
    private static final float NOTCH = 0.2f;

    /** The base, in metres: a steel socket on a plate, in a ring of sandbags. */
    private static final float PLATE_RADIUS = 0.2f;

    private static final float SOCKET_HEIGHT = 0.42f;
    private static final float BAG_RING = 0.34f;
    private static final float BAG_HEIGHT = 0.12f;
    private static final int BAGS = 6;

    private static final SculptPaint WHITE = new SculptPaint(Material.CLOTH, 0.72, 0.69, 0.62);
    private static final SculptPaint BAG = new SculptPaint(Material.BURLAP, 0.8, 0.74, 0.62);
    private static final SculptPaint STEEL = new SculptPaint(Material.BARE_METAL, 0.55, 0.55, 0.55);

    private final int staff;
    private final List<Integer> cloths;
    private final List<Integer> bases;
    private final List<FlagCloth> winds =
            Stream.generate(FlagCloth::new).limit(MatchState.MAX_OBJECTIVES).toList();
    private final Matrix4f foot = new Matrix4f();

    TeamFlags(Meshes meshes) {
        staff = meshes.add(staff());
        cloths = Uniform.SIDES.stream().map(side -> meshes.add(cloth(side))).toList();
        bases = Uniform.SIDES.stream().map(side -> meshes.add(base(side))).toList();
    }

    void drawBase(int index, Row<ObjectiveField> base, Uniform owners, Scene scene) {
        ObjectiveModels.placeAt(base, scene.draw(bases.get(owners.ordinal()), Drawn.FLAG_BASE.key(index)).transform);
    }

    /** @param back the back of its carrier's pack, if it has a carrier */
    void draw(int index, Snapshot snapshot, Uniform owners, @Nullable Transform back, int inside, Scene scene) {
        Row<ObjectiveField> row = snapshot.confirmed.objectives.get(index);
        if (back != null) {
            back.matrix(foot)
                    .translate(0, -CARRIED_BELOW_NECK, 0)
                    .rotateX(CARRIED_LEAN)
                    .rotateY(-Ease.PI / 2);
        } else if (ObjectiveState.of(row) == ObjectiveState.HOME) {
            ObjectiveModels.placeAt(row, foot);
        } else {
            ObjectiveModels.placeAt(row, foot)
                    .rotateY(-Units.radians(row.get(ObjectiveField.YAW)))
                    .rotateZ(-DROPPED_LEAN);
        }
        float height = back != null ? CARRIED_STAFF : STAFF;
        float seconds = (snapshot.confirmed.tick() + snapshot.alpha) / Config.TICK_RATE;
        winds.get(index).wave(index + seconds * (back != null ? CARRIED_BRISKNESS : 1));
        // A new key with each change of state, or the leap from one place to the next would be blurred.
        int key = index + MatchState.MAX_OBJECTIVES * row.get(ObjectiveField.SINCE);

        Draw pole = scene.draw(staff, Drawn.FLAG_POLE.key(key));
        pole.transform.set(foot).scale(1, height / STAFF, 1);
        Draw cloth = scene.draw(cloths.get(owners.ordinal()), Drawn.FLAG.key(key));
        cloth.transform
                .set(foot)
                .translate(0, height - FINIAL / 2, 0)
                .scale(back != null ? CARRIED_CLOTH : STANDING_CLOTH);
        cloth.bones = winds.get(index).strips;
        pole.shadowOnly = back != null && row.get(ObjectiveField.CARRIER) == inside;
        cloth.shadowOnly = pole.shadowOnly;
    }

    private static Mesh staff() {
        MeshBuilder mesh = STEEL.on(new MeshBuilder());
        Solids.cylinder(mesh, STAFF_RADIUS * 1.25f, STAFF / 2, 8);
        Solids.cylinder(mesh, STAFF_RADIUS, STAFF, 8);
        Surfaces.lathe(
                mesh.move(0, STAFF, 0).colour(1.5f, 1.1f, 0.45f),
                8,
                STAFF_RADIUS,
                0,
                2 * STAFF_RADIUS,
                FINIAL / 3,
                0,
                FINIAL);
        return mesh.build();
    }

    /** A swallow-tailed flag in the side's colour, with a white chevron. */
    private static Mesh cloth(Uniform side) {
        MeshBuilder mesh = new MeshBuilder();
        SculptPaint field = side.mark().as(Material.CLOTH).times(1.35);
        band(field.on(mesh), 0, 0, STRIPE_AT, BEND);
        band(WHITE.on(mesh), STRIPE_AT, BEND, STRIPE_AT + STRIPE, BEND);
        band(field.on(mesh), STRIPE_AT + STRIPE, BEND, 1, -NOTCH);
        return FlagCloth.bound(mesh);
    }

    /** The cloth between two edges, each of which is bent outward by so much at half its height. */
    private static void band(MeshBuilder mesh, float from, float fromBend, float to, float toBend) {
        Surfaces.twoSidedPatch(mesh, FlagCloth.STRIPS + 2, 8, (u, v) -> {
            float middle = 1 - Math.abs(2 * v - 1);
            return FlagCloth.point(Ease.mix(from + fromBend * middle, to + toBend * middle, u), v);
        });
    }

    private static Mesh base(Uniform side) {
        MeshBuilder mesh = side.mark().as(Material.PAINTED_METAL).on(new MeshBuilder());
        float socket = 2.4f * STAFF_RADIUS;
        Surfaces.lathe(
                mesh, 12, PLATE_RADIUS, 0, PLATE_RADIUS, 0.03f, socket, 0.05f, socket, SOCKET_HEIGHT, 0, SOCKET_HEIGHT);
        for (int bag = 0; bag < 2 * BAGS - 1; bag++) {
            int course = bag / BAGS;
            BAG.times(0.8 + 0.3 * Noise.hash(bag, 0)).on(mesh.push());
            mesh.turnY(Ease.TURN * (bag + course / 2f) / BAGS)
                    .move(0, BAG_HEIGHT * (0.4f + 0.75f * course), BAG_RING - 0.07f * course)
                    .turnY(0.4f * Noise.hash(bag, 1) - 0.2f)
                    .turnZ(0.2f * Noise.hash(bag, 2) - 0.1f);
            Solids.bevelledBox(mesh, 1.1f * BAG_RING, BAG_HEIGHT, 0.23f, 0.45f * BAG_HEIGHT);
            mesh.pop();
        }
        return mesh.build();
    }
}
