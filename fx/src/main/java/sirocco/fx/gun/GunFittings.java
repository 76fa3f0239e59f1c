package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunPaint;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** The shapes that are more than one solid: rails, screws, knobs, shrouds and magazines. Each is made about the origin. */
record GunFittings(GunBuilder bench) {
    /** The height of a rail, from its foot to the top of its teeth. */
    private static final float RAIL_HEIGHT = 9;

    private static final float RAIL_PITCH = 10;
    private static final Outline RAIL_BASE = Outline.of("8,0 8,2.6 10.6,5.2 10.6,6");
    private static final Outline RAIL_TOOTH = Outline.of("10.6,5.6 10.6,6.4 8,9");

    /** A shroud's thickness, the metal between its slots, and the least that is left beside one. */
    private static final float WALL = 2.4f;

    private static final float WEB = 8;
    private static final float MARGIN = 2.4f;

    /** The share of its length that an extended magazine adds. */
    private static final float EXTENSION = 0.32f;

    private static final float SHORTEST_RIBBED = 40;

    private static final SculptPaint FASTENER = GunPaints.of(GunPaint.PHOSPHATE).times(1.2);
    private static final SculptPaint HOLLOW = GunPaints.of(GunPaint.HOLLOW);

    void rail(float from, float to) {
        if (bench.shows(SculptDetail.MEDIUM)) {
            bench.bar(from, to, 0.5f, RAIL_BASE);
        } else {
            bench.block(0, 20, from, 0, to, RAIL_HEIGHT, 0).finish(HOLLOW);
        }
        for (float at = from; at + RAIL_PITCH / 2 <= to && bench.shows(SculptDetail.COARSE); at += RAIL_PITCH) {
            tooth(at);
        }
    }

    /** A socket screw on a face that looks to the right. */
    void screw(float radius) {
        bench.finish(FASTENER).boss(radius, 0, radius, 0.7f, radius - 0.6f, 1.3f, radius / 2, 1.3f);
        bench.finish(HOLLOW).boss(radius / 2, 1.3f, 0, 0.5f);
    }

    /** A domed pin's end. */
    void pin(float radius) {
        bench.finish(FASTENER).boss(radius, 0, radius * 0.8f, 0.8f, 0, 1.1f);
    }

    /** A knurled cap that stands out to the right. */
    void knob(float radius, float height) {
        bench.boss(radius, 0, radius, height - 1, radius - 1, height, 0, height);
        int ribs = bench.shows(SculptDetail.FINE) ? Math.round(radius * 1.7f) : 0;
        for (int rib = 0; rib < ribs; rib++) {
            bench.turned(
                    0,
                    0,
                    0,
                    0,
                    360f * rib / ribs,
                    () -> bench.block(height * 0.58f, height * 0.5f, -0.9f, radius - 1, 0.9f, radius + 0.6f, 0));
        }
    }

    /** A dark groove with round ends, on a face that looks to the right. */
    void slot(float from, float to, float height) {
        if (bench.shows(SculptDetail.MEDIUM)) {
            bench.finish(HOLLOW).essential(() -> bench.plate(0, 0.3f, 0, pill(from, to, height)));
        }
    }

    /** A hollow bar, with a row of slots right through each flat that has room for them. */
    void shroud(float from, float to, Outline halfSection, Vector2f slot) {
        Outline section = halfSection.mirrored();
        if (!bench.shows(SculptDetail.MEDIUM)) {
            bench.bar(from, to, 0, halfSection);
            return;
        }
        List<Vector2f> corners = section.points();
        int turning = section.area() > 0 ? 1 : -1;
        bench.darkWithin(0.3f, () -> {
            for (int i = 0; i < corners.size() && !bench.full(); i++) {
                Vector2f start = corners.get(i);
                Vector2f edge = new Vector2f(corners.get((i + 1) % corners.size())).sub(start);
                Vector2f middle = new Vector2f(start).fma(0.5f, edge);
                Matrix4f flat = new Matrix4f()
                        .translation(middle.x, middle.y, 0)
                        .rotateZ((float) Math.atan2(-turning * edge.x, turning * edge.y))
                        .translate(-WALL / 2, 0, 0);
                boolean top = middle.x == 0 && middle.y > 0;
                bench.placed(flat, () -> flat(from, to, edge.length(), slot, !top));
            }
        });
    }

    /** A box magazine that curves forward by an angle as it hangs from its top rear edge, with a round showing in it. */
    void magazine(Vector3fc size, float curve, SculptPaint paint) {
        float width = size.x();
        float length = size.y();
        float depth = size.z();
        Curve bend = new Curve(length, curve);
        float longer = length * (1 + EXTENSION);
        bench.bone(GunBone.EXTENSION).finish(paint.times(0.8));
        bench.plate(0, width + 2, 2, bend.strip(-1, depth + 1, length, longer));
        bench.plate(0, width + 5, 1.5f, bend.strip(-2, depth + 3, longer - 5, longer + 3));
        bench.bone(GunBone.MAGAZINE).finish(paint);
        bench.pierced(width + 2.4f, 2, bend.strip(0, depth, 0, length), panels(bend, depth), 1.5f);
        bench.plate(0, width + 5, 1.5f, bend.strip(-2, depth + 3, length - 5, length + 3));
        if (bench.shows(SculptDetail.FINE) && length >= SHORTEST_RIBBED) {
            magazineRibs(bend, width, depth, paint);
        }
        if (bench.shows(SculptDetail.MEDIUM)) {
            Outline lip = Outline.ofPairs(1, -2, 1, 6, depth * 0.5f, 6, depth * 0.62f, -2);
            bench.bothSides(() -> bench.plate(width / 2 - 2.4f, 3, 0.8f, lip));
            bench.finish(HOLLOW).block(0, width - 5, 2, -1, depth - 2, 0.3f, 0);
            float radius = Math.min(width / 4.4f, 6);
            bench.at(2, radius / 2, 2, () -> cartridge(depth - 5, radius));
        }
    }

    /** Its spine, the guides and the stop that meet the well, ribs for the fingers, and a window that shows its rounds. */
    private void magazineRibs(Curve bend, float width, float depth, SculptPaint paint) {
        float stop = bend.length * 0.33f;
        bench.plate(0, width * 0.42f, 0.7f, bend.strip(-2.2f, 3, 3, bend.length - 6));
        bench.plate(0, width + 4.4f, 0.7f, bend.strip(-0.6f, depth + 1, stop - 2.6f, stop));
        bench.plate(0, width + 3.8f, 0.7f, bend.strip(0.2f * depth, 0.3f * depth, 4, stop - 6));
        bench.plate(0, width + 3.8f, 0.7f, bend.strip(0.68f * depth, 0.78f * depth, 4, stop - 6));
        for (float down = bend.length * 0.55f; down < bend.length - 12; down += 9) {
            bench.plate(0, width - 3, 0.6f, bend.strip(-1.4f, depth + 1.6f, down, down + 3.4f));
        }
        bench.finish(GunPaints.stippled(paint.times(0.75)));
        panels(bend, depth).forEach(panel -> bench.plate(0, width + 0.2f, 0, panel));
        float middle = depth / 2;
        float last = bend.length * 0.68f;
        bench.finish(paint).plate(0, width + 3.4f, 0.7f, bend.strip(middle - 6, middle + 6, stop + 5, last + 3));
        bench.finish(HOLLOW).plate(0, width + 3.6f, 0, bend.strip(middle - 3.4f, middle + 3.4f, stop + 8, last));
        bench.finish(GunPaints.of(GunPaint.BRASS).times(0.6));
        for (float down = stop + 9; down + 6 < last; down += 8) {
            bench.plate(0, width + 4, 0.9f, bend.strip(middle - 3, middle + 3, down, down + 5.6f));
        }
        bench.finish(paint);
    }

    /** A round that points ahead from its base. */
    void cartridge(float length, float radius) {
        bench.finish(GunPaints.of(GunPaint.BRASS))
                .tube(0, 0, radius, 0, radius, length * 0.62f, radius * 0.66f, length * 0.74f);
        bench.finish(GunPaints.of(GunPaint.COPPER))
                .tube(radius * 0.62f, length * 0.74f, radius * 0.45f, length * 0.9f, 0, length);
    }

    /** The hollows between the ribs of a magazine's side: in two rows, if it is deep enough. */
    private static List<Outline> panels(Curve bend, float depth) {
        List<Outline> panels = new ArrayList<>();
        int rows = depth > 50 ? 2 : 1;
        float each = (depth - 7) / rows;
        float first = bend.length * 0.36f;
        int count = (int) ((bend.length - 8 - first) / 34);
        for (int i = 0; i < count * rows; i++) {
            float tall = (bend.length - 8 - first) / count;
            int level = i / rows;
            float down = first + tall * level;
            float rear = 6 + each * (i % rows);
            panels.add(bend.strip(rear, rear + each - 5, down, down + tall - 5));
        }
        return panels;
    }

    private void flat(float from, float to, float across, Vector2f slot, boolean slotted) {
        int cells = slotted && across >= slot.y + 2 * MARGIN ? (int) ((to - from) / (slot.x + WEB)) : 0;
        if (cells == 0) {
            bench.essential(() -> bench.block(0, WALL, from, -across / 2, to, across / 2, 0));
        }
        for (int cell = 0; cell < cells && !bench.full(); cell++) {
            float rear = Ease.mix(from, to, (float) cell / cells);
            float front = Ease.mix(from, to, (cell + 1f) / cells);
            Outline piece = Outline.ofPairs(rear, -across / 2, front, -across / 2, front, across / 2, rear, across / 2);
            bench.pierced(
                    WALL, 0, piece, List.of(pill((rear + front - slot.x) / 2, (rear + front + slot.x) / 2, slot.y)), 0);
        }
    }

    private void tooth(float at) {
        if (bench.shows(SculptDetail.MEDIUM)) {
            bench.bar(at, at + 4.9f, 0.4f, RAIL_TOOTH);
        } else {
            float top = RAIL_HEIGHT + 0.2f;
            bench.mark(point(-10, top, at), point(10, top, at), point(10, top, at + 4.5f), point(-10, top, at + 4.5f));
        }
    }

    private Outline pill(float from, float to, float height) {
        float radius = Math.min(height, to - from) / 2;
        int pieces = bench.shows(SculptDetail.FINE) && height > 5.5f ? 4 : 3;
        return Outline.pill(new Vector2f(from + radius, 0), new Vector2f(to - radius, 0), radius, pieces);
    }

    /** A magazine's spine: straight where it is in the well, and bent by {@code angle} over the rest. */
    private record Curve(float length, float angle) {
        Outline strip(float rear, float front, float from, float to) {
            int steps = 1 + (int) (angle * (to - from) / length / Ease.radians(3.5f));
            List<Vector2f> points = new ArrayList<>();
            for (int step = 0; step <= steps; step++) {
                float down = Ease.mix(from, to, (float) step / steps);
                points.add(at(rear, down));
                points.add(0, at(front, down));
            }
            return Outline.of(points);
        }

        private Vector2f at(float ahead, float down) {
            float straight = length / 4;
            float bent = Math.max(0, down - straight);
            float turn = angle * bent / (length - straight);
            return new Vector2f(
                    ahead * Ease.cos(turn) + bent * Ease.sin(turn / 2),
                    ahead * Ease.sin(turn) - (down - bent) - bent * Ease.cos(turn / 2));
        }
    }
}
