package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.ANODISED;
import static sirocco.fx.gun.GunPaints.BLACK;
import static sirocco.fx.gun.GunPaints.EARTH;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.OLIVE;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RUBBER;
import static sirocco.fx.gun.GunPaints.STEEL;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.fx.motion.Track;

/** A 7.62 mm marksman rifle, 106 cm long: one long olive receiver, a suppressor, a folded bipod and a scope. */
record Marksman(GunBuilder bench, GunFittings fittings) {
    private static final float FLOOR = -50;
    private static final float RAIL_FOOT = 28;
    private static final SightLine SIGHT = new SightLine(SightLine.Kind.SCOPE, 76, -150, -98, 16.5f);

    static Layout layout() {
        Holds holds = new Holds(
                Grips.firing(Grips.pistolGrip(FLOOR), FLOOR).grasp(),
                Grips.cradle(0, 258, 44, 56),
                Grips.fist(-128, 98, -3, 27, 74),
                Grips.hook(-30, 14, 196));
        BoltMotion action = new BoltMotion(BoltMotion.Kind.HANDLE, 84, 0, 1.9f, 51);
        return new Layout(735, 325, point(20, 4, 95), SIGHT, action, Track.still(170, -146, 420, 2, -4.5, -3), holds);
    }

    void make() {
        receiver();
        works();
        lowerReceiver();
        barrel();
        bipod();
        stock();
        fittings.pistolGrip(FLOOR, BLACK);
        fittings.magazine(60, -18, new Vector3f(26, 150, 73), 6, PHOSPHATE);
        new Optics(bench).scope(SIGHT, RAIL_FOOT + GunFittings.RAIL_HEIGHT);
    }

    private void receiver() {
        bench.finish(OLIVE).bar(-78, 420, 1.4f, "15,-20 18,-16 18,19 10,28");
        bench.finish(ANODISED);
        fittings.rail(-70, 418, RAIL_FOOT);
        bench.finish(BLACK).bar(150, 400, 2, "11,-28 20,-20 20,-10 17,-8");
        bench.bothSides(() -> {
            bench.finish(ANODISED).turned(18, 1, 0, 90, 0, () -> fittings.rail(330, 416, -2));
            for (float rear = 226; rear < 400; rear += 30) {
                float from = rear;
                bench.turned(14, 23.5f, 0, -41.6f, 0, () -> fittings.slot(0, from, from + 21, 0, 5.5f));
            }
            for (float ahead : new float[] {-64, -40, 160, 236, 262, 310}) {
                fittings.screw(18, ahead, ahead < 200 ? -10 : -2, 3.2f);
            }
        });
        new Engraving(bench).write(18, 120, -9, 5.5f, "MK 7  7 62X51");
    }

    private void works() {
        bench.onLeft(() -> fittings.slot(18, 92, 214, 13, 6));
        bench.part(Part.HANDLE)
                .finish(PHOSPHATE)
                .essential(() -> bench.onLeft(() -> bench.boss(17, 200, 13, "3,0 3,8 6.5,10 7,23 5,26 0,26")));
        bench.part(Part.BOLT)
                .finish(STEEL)
                .block(17.2f, 2.6f, 60, -3, 132, 10, 1)
                .part(Part.BODY);
        bench.finish(HOLLOW).block(17.8f, 1, 56, -5, 134, 12, 0);
        bench.finish(BLACK).plate(21, 8, 2, "34,-4 52,-4 52,14 44,14");
    }

    private void lowerReceiver() {
        bench.finish(BLACK).plate(0, 29, 2.2f, "-78,-18 148,-18 148,-32~4 140,-50 -52,-50 -62,-34~12 -78,-30");
        bench.plate(0, 35, 2.4f, "53,-24 141,-24 141,-70 51,-80");
        fittings.trigger(FLOOR, 54);
        fittings.selector(14.5f, -26, -36);
        fittings.pin(14.5f, 143, -27, 3.6f);
        bench.finish(PHOSPHATE).plate(-16.5f, 4, 0.9f, "38,-40 50,-40 50,-22~2 36,-22~2");
    }

    private void barrel() {
        bench.finish(HOLLOW).block(0, 28, 419, -15, 420.3f, 20, 0);
        bench.finish(PHOSPHATE)
                .tube(0, 0, "10.5,418 10.5,470 9.4,474 9.4,560")
                .plate(0, 20, 2, "426,-12 452,-12 452,22~4 426,22");
        bench.tube(0, 14, "6,450 6,464 4,466 0,466");
        bench.tube(0, 0, "9,548 16,550 19,558 19,728 17,735 5,735");
        bench.finish(EARTH.as(Material.WEBBING))
                .tube(0, 0, "19,578 21.5,580 22,610 21.2,612 22,614 22,668 21.2,670 22,672 21.5,712 19,714");
        bench.finish(HOLLOW).tube(0, 0, "5,735 5,720 0,720");
    }

    private void bipod() {
        bench.finish(ANODISED).block(0, 46, 384, -44, 412, -26, 2.5f).bothSides(() -> {
            fittings.knob(23, 398, -36, 7, 5);
            bench.tube(16, -38, "6.5,408 6.5,490 7.6,491 7.6,504 4.5,505 4.5,548");
            bench.at(0, 0, 0, () -> bench.finish(RUBBER).tube(16, -38, "4,546 8,548 8,562 0,565"));
        });
    }

    private void stock() {
        bench.finish(BLACK).block(0, 40, -100, -32, -78, 24, 3).tube(21, -2, "0,-99 5,-99 5,-80 0,-80");
        bench.finish(OLIVE).plate(0, 32, 4, "-306,12 -100,16 -100,-30 -190,-36~20 -262,-98~8 -306,-108");
        bench.finish(HOLLOW).plate(0, 32.4f, 0, "-286,-34~5 -226,-34~5 -268,-78~5 -286,-82~5");
        bench.finish(BLACK).beam(2.8f, "-272,6,30,32 -266,2,35,42 -160,2,35,42 -142,6,28,34");
        bench.finish(PHOSPHATE).bothSides(() -> fittings.knob(16, -205, -12, 8, 6));
        bench.finish(RUBBER)
                .column(3, "-114,-319,-306,24 -108,-325,-304,34 -44,-322,-304,40 12,-325,-304,38 19,-321,-306,28");
    }
}
