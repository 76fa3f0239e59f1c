package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.BLACK;
import static sirocco.fx.gun.GunPaints.BLUED;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RED_LIGHT;
import static sirocco.fx.gun.GunPaints.RUBBER;
import static sirocco.fx.gun.GunPaints.STEEL;
import static sirocco.fx.gun.GunPaints.WALNUT;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.fx.motion.Track;
import sirocco.fx.sculpt.SculptDetail;

/** A box-fed 12-gauge automatic, 92 cm long: walnut furniture, a heat shield, spare shells and a ghost ring. */
record Shotgun(GunBuilder bench, GunFittings fittings) {
    private static final float FLOOR = -42;
    private static final float GUIDE = -27;
    private static final float SIGHT_LINE = 42;

    static Layout layout() {
        Holds holds = new Holds(
                Grips.firing(Grips.pistolGrip(FLOOR), FLOOR).grasp(),
                Grips.cradle(GUIDE - 1, 270, 47, 47),
                Grips.fist(-118, 102, -4, 33, 72),
                Grips.hook(-30, 4, 160));
        BoltMotion action = new BoltMotion(BoltMotion.Kind.HANDLE, 56, 0, 2.6f, 65);
        return new Layout(
                600,
                322,
                point(18, 0, 110),
                SightLine.irons(SIGHT_LINE, -190),
                action,
                Track.still(156, -116, 365, 1.5, -4.5, -3),
                holds);
    }

    void make() {
        receiver();
        barrel();
        forend();
        sights();
        spareShells();
        stock();
        fittings.pistolGrip(FLOOR, WALNUT);
        fittings.magazine(62, -24, new Vector3f(31, 142, 72), 8, BLACK);
    }

    private void receiver() {
        bench.finish(BLUED).plate(0, 33, 4.5f, "-66,-38 -66,4 -34,18~24 172,18 172,-42 -56,-42");
        bench.finish(BLACK).plate(0, 38, 2, "54,-36 142,-36 142,-62 54,-70");
        fittings.trigger(FLOOR, 42);
        fittings.pin(16.5f, -30, -30, 3);
        fittings.pin(16.5f, 158, -30, 3);
        bench.finish(HOLLOW).block(16.2f, 1, 72, -10, 148, 10, 0);
        bench.part(Part.BOLT)
                .finish(STEEL)
                .block(15.6f, 2.6f, 76, -8, 146, 8, 1)
                .part(Part.BODY);
        bench.finish(PHOSPHATE).turned(0, 11, -52, 0, 23, () -> bench.block(0, 11, -8, -1, 8, 3.4f, 1.2f));
        fittings.rail(22, 160, 16);
        bench.onLeft(() -> {
            fittings.slot(16.5f, 102, 167, 3, 5);
            bench.part(Part.HANDLE).finish(STEEL).boss(16, 161, 3, "3,0 3,8 5.5,10 5.5,22 4,24 0,24");
        });
        new Engraving(bench).write(16.5f, 150, -16, 5, "12 GA");
    }

    private void barrel() {
        bench.finish(BLUED).tube(0, 0, "13,170 12,230 11,570 13,572 13,598 12,600 9.4,600");
        bench.finish(HOLLOW).tube(0, 0, "9.4,600 9.4,570 0,570");
        bench.finish(PHOSPHATE).tube(0, GUIDE, "12,170 12,520 14,521 14,545 11,549 0,549");
        fittings.flutes(GUIDE, 14, 526, 543, 18);
        bench.plate(0, 17, 2, "498,-28 516,-28 516,0 498,0");
        bench.tube(0, 1.5f, "12,188 15,188 15.4,190 14.6,470 14,472 11,472");
        for (int row = 0; row < 5; row++) {
            float stagger = row % 2 * 11;
            bench.turned(0, 1.5f, 0, -90 + 34 * (row - 2), 0, () -> {
                for (float at = 200 + stagger; at < 455; at += 22) {
                    fittings.slot(15.4f - (at - 190) * 0.0029f, at, at + 12, 0, 5.2f);
                }
            });
        }
    }

    private void forend() {
        StringBuilder ribs = new StringBuilder("12,174 19,174 22.5,180 23.5,216");
        for (int at = 220; at < 360 && bench.shows(SculptDetail.MEDIUM); at += 10) {
            ribs.append(" 23.5,")
                    .append(at)
                    .append(" 21.6,")
                    .append(at + 1.5)
                    .append(" 23.5,")
                    .append(at + 3.5);
        }
        bench.finish(WALNUT).tube(0, GUIDE - 1, ribs + " 23.5,380 21,406 17,410 12,410");
    }

    private void sights() {
        bench.finish(PHOSPHATE).essential(() -> {
            bench.block(0, 26, -28, 16, 14, 26, 1.4f).block(0, 5, -16, 25, -12, SIGHT_LINE - 5, 0.5f);
            bench.tube(0, SIGHT_LINE, "4.4,-16 6.2,-16 6.2,-12.5 4.8,-12.5 4.4,-16");
            bench.bothSides(() -> bench.plate(13, 2.6f, 0.8f, "-28,20 14,20 2,32 -8,50~5 -22,50~5 -28,36"));
            bench.plate(0, 10, 1, "536,9 572,9 572,27 558,27").block(0, 4, 560, 26, 571, SIGHT_LINE, 0.4f);
            bench.finish(RED_LIGHT.times(0.4)).tube(0, SIGHT_LINE - 1.8f, "0,559.6 1.7,559.6 1.7,561");
        });
        bench.finish(PHOSPHATE).bothSides(() -> fittings.screw(14.3f, -14, 27, 2.8f));
    }

    private void spareShells() {
        bench.finish(BLACK).block(-18.5f, 5, -14, -32, 100, 8, 1.4f);
        for (int shell = 0; shell < 4; shell++) {
            bench.turned(-30, 14, 4 + 26 * shell, 0, -90, () -> {
                bench.essential(fittings::shell);
                bench.finish(STEEL).tube(0, 0, "0,-0.3 2.6,-0.3 3,0");
                bench.finish(BLACK.as(Material.WEBBING)).tube(0, 0, "10,19 11.6,19.5 11.6,42 10,42.5");
            });
        }
    }

    private void stock() {
        bench.finish(WALNUT)
                .beam(2.7f, "-304,-122,-2,41 -250,-102,0,41 -170,-66,1,37 -130,-48,-4,33 -96,-42,-2,32 -64,-39,5,32");
        bench.finish(RUBBER).beam(2.7f, "-322,-120,-7,34 -319,-125,-2,42 -304,-123,-1,42");
    }
}
