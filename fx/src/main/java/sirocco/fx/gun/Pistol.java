package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.BLACK;
import static sirocco.fx.gun.GunPaints.BLUED;
import static sirocco.fx.gun.GunPaints.EARTH;
import static sirocco.fx.gun.GunPaints.GREEN_LIGHT;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.STEEL;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Digit;
import sirocco.fx.hand.Grip;
import sirocco.fx.motion.Track;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;
import sirocco.fx.sculpt.SculptDetail;

/** A 9 mm service pistol, 20 cm long: a serrated slide on a polymer frame, with three lit dots for sights. */
record Pistol(GunBuilder bench, GunFittings fittings) {
    private static final float FLOOR = -27;
    private static final float RAKE = 17;
    private static final float SIGHT_TOP = 19.5f;

    static Layout layout() {
        DistanceFunction frame = Grips.leaning(-72, -50, RAKE, new Vector3f(30, 125, 52), 13)
                .blend(DistanceFunctions.pillow(point(0, -8, 15), 27, 40, 196, 4), 4);
        Grip firing = Grips.firing(frame, FLOOR).reach(Digit.THUMB, point(-25, -25, -22));
        Grip support = new Grip(
                        BodySide.LEFT,
                        frame.blend(
                                firing.fingers().within(DistanceFunctions.behind(point(0, -48, 0), point(0, 1, 0)), 4),
                                14),
                        point(-38, -80, -4),
                        point(-0.02f, -0.16f, 1),
                        point(-1, -0.05f, -0.05f))
                .reach(Digit.THUMB, point(-24, -26, 24));
        Holds holds =
                new Holds(firing.grasp(), support.grasp(), Grips.cradle(-116, -40, 34, 26), Grips.hook(-14, -14, -10));
        BoltMotion action = new BoltMotion(BoltMotion.Kind.CATCH, 42, RAKE, 1.15f, 19);
        return new Layout(
                116,
                92,
                point(10, 12, 22),
                SightLine.irons(SIGHT_TOP, -400),
                action,
                Track.still(122, -76, 415, 1, -5, -4),
                holds);
    }

    void make() {
        slide();
        sights();
        barrel();
        frame();
        magazine();
    }

    private void slide() {
        bench.part(Part.BOLT).finish(PHOSPHATE.times(0.8));
        bench.bar(-78, 113, 1.2f, "12.4,-11 12.4,7 8.5,13.5");
        bench.bar(-38, 66, 0.7f, "13.2,-11 13.2,7 12,9");
        for (int rib = 0; rib < 12 && bench.shows(SculptDetail.MEDIUM); rib++) {
            bench.turned(
                    0,
                    -2,
                    rib < 7 ? -72 + 4.8f * rib : 37 + 4.8f * rib,
                    0,
                    -10,
                    () -> bench.block(0, 26.6f, -1.3f, -8, 1.3f, 8.5f, 0.45f));
        }
        bench.finish(BLACK).block(0, 15, -78.8f, -9, -77, 7, 0.6f);
        bench.finish(STEEL).tube(0, 0, "0,-79.3 1.8,-79.3 2.2,-78.6");
        bench.finish(HOLLOW).block(3, 19.6f, 4, 2, 40, 13.6f, 2.5f);
        new Engraving(bench).write(13.2f, 60, -4, 4.6f, "SIROCCO P9  9X19");
    }

    private void sights() {
        bench.finish(BLUED).essential(() -> {
            bench.bar(-74, -65, 0.4f, "9,13 8,19.5 2.3,19.5 2.3,15.4").block(0, 3.8f, 101, 13, 108, SIGHT_TOP, 0.4f);
            bench.finish(GREEN_LIGHT).tube(0, 17.6f, "0,100.8 1.3,100.8 1.3,101");
            bench.bothSides(() -> bench.tube(5.2f, 17.4f, "0,-74.2 0.9,-74.2 0.9,-74"));
        });
        bench.part(Part.BODY);
    }

    private void barrel() {
        bench.finish(STEEL).block(2.6f, 17.6f, 6, 1, 38, 13.9f, 2);
        bench.essential(() -> bench.tube(0, 0, "7,38 7,115 6.4,116 4.5,116")).tube(0, -10, "3,40 3,113.5 0,113.5");
        bench.finish(HOLLOW).tube(0, 0, "4.5,116 4.5,113.2 0,113.2");
    }

    private void frame() {
        bench.finish(EARTH)
                .plate(0, 27, 2, "-90,-13~2 -76,-11 110,-11 110,-22 46,-23 42,-27 -62,-29 -72,-20~9 -90,-17");
        bench.column(
                3.2f,
                "-124,-92,-37,31 -118,-92,-37,32 -110,-91,-37,30 -84,-84,-29,31 -58,-72,-21,30 -42,-66,-17,28 -30,-67,-14,26 -20,-76,-12,25");
        fittings.trigger(FLOOR, 44);
        for (float rear = 54; rear < 104; rear += 11) {
            bench.block(0, 21, rear, -28, rear + 7, -21, 1);
        }
        bench.finish(EARTH.times(0.55).as(Material.LEATHER))
                .plate(0, 31.4f, 1, "-62,-56~5 -32,-56~5 -48,-112~5 -80,-112~5");
        bench.finish(BLUED)
                .plate(-14.2f, 2.6f, 0.7f, "-40,-18 -14,-15 -14,-12 -42,-12")
                .plate(-14.2f, 2.6f, 0.7f, "12,-20~3 34,-18 34,-14 12,-12~3");
        bench.block(-14, 4, -26, -48, -17, -39, 1.2f);
        fittings.pin(13.5f, -58, -19, 1.8f);
        fittings.pin(13.5f, -4, -20, 1.8f);
    }

    private void magazine() {
        bench.turned(0, -14, -33, 0, -RAKE, () -> fittings.magazine(-17, 0, new Vector3f(21, 118, 34), 0, BLUED));
        bench.part(Part.MAGAZINE)
                .finish(BLACK)
                .block(0, 30, -91, -132, -35, -124, 2.4f)
                .part(Part.BODY);
    }
}
