package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.ANODISED;
import static sirocco.fx.gun.GunPaints.GLASS;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RED_LIGHT;
import static sirocco.fx.gun.GunPaints.RUBBER;

import java.util.Arrays;
import org.joml.Vector3f;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.SculptDetail;

/** Red dots and the scope. Each is made about the middle of its window, and stands on a rail. */
record Optics(GunBuilder bench, GunFittings fittings) {
    /** The radius of a red dot, as a share of its distance from the eye. */
    private static final float DOT_SIZE = 0.0032f;

    Optics(GunBuilder bench) {
        this(bench, new GunFittings(bench));
    }

    /** A short closed tube on a tall mount, with its window at the front. */
    void tubeDot(SightLine sight, float railTop) {
        bench.at(0, sight.up(), sight.window(), () -> {
            bench.finish(ANODISED)
                    .essential(() -> bench.tube(
                            0, 0, "16,-46 17.2,-46 18,-45.2 18,-38 17.2,-37 17.6,-14 20.4,-9 20.4,3 19.6,4 18.8,4"));
            bench.finish(HOLLOW).essential(() -> bench.tube(0, 0, "18.8,4 15.4,-43 16,-46"));

            bench.finish(ANODISED);
            fittings.knob(17, -25, 0, 10, 9);
            bench.turned(0, 0, 0, -90, 0, () -> fittings.knob(17, -25, 0, 7.5f, 7));
            bench.onLeft(() -> bench.boss(16.6f, -25, 0, "8,0 8,1.6 7,2.4 0,2.4"))
                    .onLeft(() -> fittings.screw(19, -25, 0, 2.6f));
            bench.block(0, 22, -42, -23, -6, -17.6f, 1.2f);
            riser(railTop - sight.up(), -46, -2);
            dot(sight);
        });
    }

    /** An open reflex sight: a hood on a flat body. */
    void reflex(SightLine sight, float railTop) {
        bench.at(0, sight.up(), sight.window(), () -> {
            bench.finish(ANODISED)
                    .essential(() -> bench.bar(-13, 5, 0.7f, "0,13 17.5,13~7 17.5,-14 20.5,-14 20.5,15.5~8 0,15.5"));
            bench.bothSides(() -> bench.plate(19, 3, 0.8f, "-12,9 -12,-16 -44,-16 -44,-11 -26,-9~8"));
            bench.essential(() -> bench.block(0, 39, -50, -22, 7, -13, 1.6f));
            bench.block(0, 13, -49, -14, -38, -10, 1);
            bench.finish(RUBBER).bothSides(() -> bench.block(11, 8, -51.2f, -20, -49, -15, 0.8f));
            bench.bothSides(() -> fittings.screw(19.5f, -30, -18, 2.6f)).finish(ANODISED);
            clamp(railTop - sight.up(), -46, 2);
            dot(sight);
        });
    }

    /** A long scope in two rings. Its window is the eyepiece. */
    void scope(SightLine sight, float railTop) {
        bench.at(0, sight.up(), sight.window(), () -> {
            bench.finish(HOLLOW).essential(() -> bench.tube(0, 0, "16.5,0 18,-0.5 19.2,-4"));
            bench.finish(RUBBER).essential(() -> bench.tube(0, 0, "19.2,-4 20,-4.8 21.6,-4.5 22.4,-2.5 22.4,6"));
            bench.finish(ANODISED)
                    .tube(
                            0,
                            0,
                            "22,6 22,52 21,54 21,58 22.6,59 22.6,78 17,88 17,208 27,250~12 27,300 26,301 24.5,301 24.5,290");
            fittings.flutes(0, 22.6f, 61, 76, 30);
            bench.block(-16, 5, 63, 14, 74, 24, 1.2f);
            turrets(146);
            ring(108, railTop - sight.up());
            ring(186, railTop - sight.up());
            bench.part(Part.LENS).finish(GLASS).tube(0, 0, "0,-1.4 9,-1 18.4,0");
            bench.tube(0, 0, "24.5,290 14,293 0,294");
            cross(sight.radius());
        });
    }

    private void turrets(float ahead) {
        bench.tube(
                0, 0, "17," + (ahead - 24) + " 20.5," + (ahead - 16) + " 20.5," + (ahead + 16) + " 17," + (ahead + 24));
        for (int roll = 0; roll >= -180; roll -= 90) {
            float height = roll == -90 ? 18 : 12;
            bench.turned(0, 0, ahead, roll, 0, () -> {
                bench.boss(18, 0, 0, "13,0 13,6 0,6");
                fittings.knob(24, 0, 0, 14.5f, height);
                fittings.screw(24 + height, 0, 0, 3);
            });
        }
    }

    private void ring(float ahead, float foot) {
        bench.at(0, 0, ahead, () -> {
            bench.finish(PHOSPHATE).tube(0, 0, "17,-10 20.4,-10 21.2,-9 21.2,9 20.4,10 17,10");
            bench.bothSides(() -> bench.block(23, 9, -10, -5, 10, 5, 1.2f));
            bench.bothSides(() -> bench.turned(23.5f, 5, 0, -90, 0, () -> {
                fittings.screw(0, -5, 0, 2.4f);
                fittings.screw(0, 5, 0, 2.4f);
            }));
            bench.essential(() -> bench.block(0, 20, -10, foot, 10, -18, 1.2f));
            clamp(foot, -12, 12);
        });
    }

    private void riser(float foot, float rear, float front) {
        bench.essential(() -> bench.block(0, 19, rear + 3, foot, rear + 12, -20, 1.2f))
                .block(0, 19, front - 13, foot, front - 4, -20, 1.2f);
        clamp(foot, rear, front);
    }

    private void clamp(float foot, float rear, float front) {
        bench.at(0, foot, 0, () -> {
            bench.essential(() -> bench.bar(rear, front, 0.9f, "12,-6 14,-4 14,2 11,6"));
            bench.finish(PHOSPHATE).onLeft(() -> fittings.knob(14, (rear + front) / 2, -1, 5.5f, 5));
        });
    }

    private void dot(SightLine sight) {
        if (bench.shows(SculptDetail.COARSE)) {
            bench.part(Part.RETICLE).finish(RED_LIGHT);
            disc(DOT_SIZE * (sight.window() - sight.eye()));
        }
    }

    /** Heavy posts that thin to hairs, with marks along them and a lit centre. */
    private void cross(float radius) {
        if (!bench.shows(SculptDetail.COARSE)) {
            return;
        }
        bench.part(Part.RETICLE).finish(HOLLOW);
        for (int roll = 0; roll < 360; roll += 90) {
            bench.turned(0, 0, 0.5f, roll, 0, () -> {
                stroke(0.045f, 0.5f, radius * 0.5f);
                stroke(0.22f, radius * 0.5f, radius * 1.25f);
                for (int mark = 1; mark <= 4; mark++) {
                    stroke(0.32f, radius * 0.1f * mark - 0.04f, radius * 0.1f * mark + 0.04f);
                }
            });
        }
        bench.finish(RED_LIGHT);
        disc(0.13f);
    }

    private void stroke(float halfWidth, float from, float to) {
        bench.mark(
                point(-halfWidth, from, 0),
                point(halfWidth, from, 0),
                point(halfWidth, to, 0),
                point(-halfWidth, to, 0));
    }

    private void disc(float radius) {
        Vector3f[] rim = new Vector3f[12];
        Arrays.setAll(
                rim,
                i -> point(Ease.cos(Ease.TURN * i / rim.length), Ease.sin(Ease.TURN * i / rim.length), 0)
                        .mul(radius));
        bench.mark(rim);
    }
}
