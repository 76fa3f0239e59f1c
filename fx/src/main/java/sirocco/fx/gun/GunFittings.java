package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.BRASS;
import static sirocco.fx.gun.GunPaints.COPPER;
import static sirocco.fx.gun.GunPaints.GLASS;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RED;
import static sirocco.fx.gun.GunPaints.RUBBER;
import static sirocco.fx.gun.GunPaints.SHELL;
import static sirocco.fx.gun.GunPaints.WHITE;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** The small parts that guns have in common. */
record GunFittings(GunBuilder bench) {
    /** The height of a rail, from its foot to the top of its teeth. */
    static final float RAIL_HEIGHT = 9;

    private static final float RAIL_PITCH = 10;

    /** A toothed accessory rail that stands on {@code up}. */
    void rail(float from, float to, float up) {
        bench.at(0, up, 0, () -> {
            if (bench.shows(SculptDetail.MEDIUM)) {
                bench.bar(from, to, 0.5f, "8,0 8,2.6 10.6,5.2 10.6,6");
            } else {
                bench.block(0, 20, from, 0, to, RAIL_HEIGHT, 0).finish(HOLLOW);
            }
            for (float at = from; at + RAIL_PITCH / 2 <= to && bench.shows(SculptDetail.COARSE); at += RAIL_PITCH) {
                tooth(at);
            }
        });
    }

    /** A socket screw on a face that looks to the right. */
    void screw(float x, float ahead, float up, float radius) {
        bench.at(x, up, ahead, () -> {
            bench.finish(PHOSPHATE.times(1.2))
                    .boss(0, 0, 0, radius + ",0 " + radius + ",0.7 " + (radius - 0.6) + ",1.3 0,1.3");
            bench.finish(HOLLOW).boss(0, 0, 0, radius / 2 + ",1.3 " + radius / 2 + ",1.36 0,1.36");
        });
    }

    /** A domed pin's end on each side. */
    void pin(float x, float ahead, float up, float radius) {
        bench.at(
                0,
                0,
                0,
                () -> bench.finish(PHOSPHATE.times(1.2))
                        .bothSides(() -> bench.boss(x, ahead, up, radius + ",0 " + radius * 0.8 + ",0.8 0,1.1")));
    }

    /** A knurled cap that stands out to the right. */
    void knob(float x, float ahead, float up, float radius, float height) {
        bench.boss(
                x,
                ahead,
                up,
                radius + ",0 " + radius + "," + (height - 1) + " " + (radius - 1) + "," + height + " 0," + height);
        int ribs = bench.shows(SculptDetail.FINE) ? Math.round(radius * 1.7f) : 0;
        for (int rib = 0; rib < ribs; rib++) {
            bench.turned(
                    x,
                    up,
                    ahead,
                    0,
                    360f * rib / ribs,
                    () -> bench.block(height * 0.58f, height * 0.5f, -0.9f, radius - 1, 0.9f, radius + 0.6f, 0));
        }
    }

    /** Ribs that run along a tube, as on a ring that fingers turn. */
    void flutes(float up, float radius, float from, float to, int count) {
        for (int rib = 0; rib < count && bench.shows(SculptDetail.FINE); rib++) {
            bench.turned(
                    0,
                    up,
                    0,
                    360f * rib / count,
                    0,
                    () -> bench.block(0, 1.8f, from, radius - 1, to, radius + 0.7f, 0));
        }
    }

    /** A slot with round ends, sunk into a face that looks to the right. */
    void slot(float x, float from, float to, float up, float height) {
        if (bench.shows(SculptDetail.MEDIUM)) {
            float half = height / 2;
            bench.at(
                    x,
                    up,
                    from,
                    () -> bench.finish(HOLLOW).essential(() -> bench.plate(0, 0.3f, 0, pill(to - from, half))));
        }
    }

    /** A trigger in its guard, hung from a floor at {@code up}. */
    void trigger(float up, float guardFront) {
        bench.at(0, up, 0, () -> {
            String inner = "-20,0 -16,0 -16,-27~7 " + (guardFront - 4) + ",-29~9 " + (guardFront - 4) + ",0 ";
            bench.plate(0, 12, 0.9f, inner + guardFront + ",0 " + guardFront + ",-33~11 -20,-31~9");
            bench.part(Part.TRIGGER).finish(PHOSPHATE).plate(0, 6, 0.8f, "-5,2 -5,-12~8 5,-23 7,-22 1,-11~7 4,2");
        });
    }

    /** A pistol grip under a floor at {@code up}, with its front just behind the trigger guard. */
    void pistolGrip(float up, SculptPaint paint) {
        bench.at(0, up, 0, () -> {
            bench.finish(paint)
                    .column(
                            2.9f,
                            "-106,-98,-50,27 -103,-101,-46,32 -96,-99,-47,31 -72,-91,-37,32 -52,-83,-29,32 "
                                    + "-44,-79,-22,31 -36,-74,-24,30 -20,-66,-18,28 -8,-65,-15,26 2,-72,-13,24 12,-78,-13,22");
            if (bench.shows(SculptDetail.MEDIUM)) {
                bench.finish(paint.times(0.6)).plate(0, 32.4f, 1.2f, "-60,-30~5 -38,-30~5 -60,-92~5 -87,-92~5");
            }
        });
    }

    /** A fire selector on the left, with its marks. */
    void selector(float x, float ahead, float up) {
        bench.onLeft(() -> bench.at(x, up, ahead, () -> {
            bench.finish(PHOSPHATE).boss(0, 0, 0, "5,0 5,2.4 4,3.2 0,3.2");
            bench.plate(2.6f, 3.4f, 0.6f, "-2,3 -3,-3 -8,-18 -3,-20 3,-2 2,3");
            bench.finish(WHITE).boss(0, 10, 0, "1.2,0 1.2,0.1 0,0.1");
            bench.finish(RED).boss(0, 0, 9, "1.2,0 1.2,0.1 0,0.1").boss(0, -10, 1, "1.2,0 1.2,0.1 0,0.1");
        }));
    }

    /** A weapon light, whose tail is at the given place. */
    void torch(float x, float up, float ahead, SculptPaint paint) {
        bench.at(x, up, ahead, () -> {
            bench.finish(RUBBER).tube(0, 0, "0,-3 6,-2 7,1");
            bench.finish(paint).tube(0, 0, "0,0 9.5,0 11,1.5 11,18 9.5,20 9.5,62 14,72 14,94 13,95 12,95 12,92");
            flutes(0, 11, 4, 16, 14);
            bench.finish(GLASS).tube(0, 0, "12,92 0,92.5");
        });
    }

    /** A box magazine that curves forward by some degrees as it hangs from {@code top}, with a round showing in it. */
    void magazine(float rear, float top, Vector3fc size, float curve, SculptPaint paint) {
        float width = size.x();
        float length = size.y();
        float depth = size.z();
        Curve bend = new Curve(length, Ease.radians(curve));
        bench.at(0, top, rear, () -> {
            bench.part(Part.MAGAZINE).finish(paint);
            bench.plate(0, width, 2, bend.strip(0, depth, 0, length));
            bench.plate(0, width + 4, 1.5f, bend.strip(-2, depth + 3, length - 5, length + 3));
            if (bench.shows(SculptDetail.MEDIUM)) {
                bench.finish(paint.times(0.72));
                bench.plate(0, width + 3, 0.7f, bend.strip(depth * 0.1f, depth * 0.2f, length * 0.36f, length - 9));
                bench.plate(0, width + 3, 0.7f, bend.strip(depth * 0.8f, depth * 0.9f, length * 0.36f, length - 9));
                for (float down = length * 0.37f; down < length - 16; down += 15) {
                    bench.plate(0, width + 2.6f, 0.6f, bend.strip(depth * 0.2f, depth * 0.8f, down, down + 3.5f));
                }
                bench.block(0, width + 1.2f, depth * 0.42f, -length * 0.3f, depth * 0.58f, -4, 0.6f);
                bench.bothSides(() -> bench.plate(
                        width / 2 - 2.4f, 3, 0.8f, "1,-2 1,6 " + depth * 0.5f + ",6 " + depth * 0.62f + ",-2"));
                bench.finish(HOLLOW).block(0, width - 5, 2, -1, depth - 2, 0.3f, 0);
                cartridge(depth - 5, Math.min(width / 4.4f, 6));
            }
        });
    }

    /** A shotgun shell that stands on its brass along the bore. */
    void shell() {
        bench.finish(BRASS).tube(0, 0, "0,0 11,0 11,1.5 10.2,2 10.2,15");
        bench.finish(SHELL).tube(0, 0, "10,15 10,56 8,58 0,57");
    }

    private void cartridge(float length, float radius) {
        bench.at(2, radius / 2, 2, () -> {
            bench.finish(BRASS)
                    .tube(
                            0,
                            0,
                            "0,0 " + radius + ",0 " + radius + "," + length * 0.62 + " " + radius * 0.66 + ","
                                    + length * 0.74);
            bench.finish(COPPER)
                    .tube(
                            0,
                            0,
                            radius * 0.62 + "," + length * 0.74 + " " + radius * 0.45 + "," + length * 0.9 + " 0,"
                                    + length);
        });
    }

    private void tooth(float at) {
        if (bench.shows(SculptDetail.MEDIUM)) {
            bench.bar(at, at + 4.9f, 0.4f, "10.6,5.6 10.6,6.4 8,9");
        } else {
            float top = RAIL_HEIGHT + 0.2f;
            bench.mark(point(-10, top, at), point(10, top, at), point(10, top, at + 4.5f), point(-10, top, at + 4.5f));
        }
    }

    private static Outline pill(float length, float radius) {
        List<Vector2f> points = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            float angle = Ease.PI * (i < 5 ? i / 4f - 0.5f : (i - 1) / 4f - 0.5f);
            points.add(new Vector2f(Ease.cos(angle), Ease.sin(angle))
                    .mul(radius)
                    .add(i < 5 ? length - radius : radius, 0));
        }
        return Outline.of(points);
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
