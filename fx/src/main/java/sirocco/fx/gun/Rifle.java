package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.ANODISED;
import static sirocco.fx.gun.GunPaints.BLACK;
import static sirocco.fx.gun.GunPaints.EARTH;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RUBBER;
import static sirocco.fx.gun.GunPaints.STEEL;

import org.joml.Vector3f;
import sirocco.fx.motion.Track;

/** A 5.56 mm carbine, 84 cm long: forged receivers, a slotted handguard, earth-coloured furniture and a red dot. */
record Rifle(GunBuilder bench, GunFittings fittings) {
    private static final float FLOOR = -46;
    private static final float RAIL_FOOT = 22;
    private static final SightLine SIGHT = new SightLine(SightLine.Kind.DOT, 75, -112, 62, 17);

    static Layout layout() {
        Holds holds = new Holds(
                Grips.firing(Grips.pistolGrip(FLOOR), FLOOR).grasp(),
                Grips.cradle(4, 246, 42, 52),
                Grips.fist(-148, 98, -10, 25, 62),
                Grips.hook(-14, -22, 52));
        BoltMotion action = new BoltMotion(BoltMotion.Kind.CATCH, 62, 0, 1, 45);
        return new Layout(525, 300, point(18, 2, 75), SIGHT, action, Track.still(160, -138, 385, 2, -4.5, -3), holds);
    }

    void make() {
        upperReceiver();
        ejectionPort();
        lowerReceiver();
        controls();
        handguard();
        barrel();
        stock();
        backupSights();
        laser();
        fittings.torch(31, 8, 330, BLACK);
        fittings.pistolGrip(FLOOR, EARTH);
        fittings.magazine(63, -16, new Vector3f(23, 186, 61), 21, EARTH.times(0.8));
        new Optics(bench).tubeDot(SIGHT, RAIL_FOOT + GunFittings.RAIL_HEIGHT);
    }

    private void upperReceiver() {
        bench.finish(ANODISED).bar(-62, 136, 1, "12,-15 14.5,-12 14.5,8~6 9,17 9,22");
        fittings.rail(-52, 134, RAIL_FOOT);
        bench.plate(-14, 5, 1.6f, "66,3~3 104,3~3 104,14~3 70,14~3").block(-14.5f, 2.4f, -56, -12.5f, 130, -8, 0.9f);
        bench.onLeft(() -> fittings.slot(14.5f, -44, 22, -1, 3));
        bench.part(Part.HANDLE).finish(PHOSPHATE).block(0, 13, -76, 15, -50, 22, 1.2f);
        bench.bothSides(() -> bench.turned(
                0,
                18.5f,
                0,
                90,
                0,
                () -> bench.plate(0, 7, 1.1f, "-77,0 -64,0 -64,14~4 -60,27 -66,29~2 -73,20~6 -74,8")));
        bench.part(Part.BODY);
    }

    private void ejectionPort() {
        bench.finish(HOLLOW).block(14.2f, 1, 38, -6, 112, 8, 0);
        bench.part(Part.BOLT)
                .finish(STEEL)
                .block(13.6f, 2.6f, 42, -4, 110, 6, 1)
                .part(Part.BODY);
        bench.finish(PHOSPHATE).turned(15, -8, 0, -25, 0, () -> bench.block(1, 1.6f, 36, -17, 114, 0, 0.6f));
        bench.finish(ANODISED).plate(18, 10, 2, "14,-6 33,-6 33,11 26,11");
        bench.tube(19, 3, "0,-58 7,-58 8,-56 8,-52 5,-51 5,-46 7.5,-45 7.5,-20 2,2");
    }

    private void lowerReceiver() {
        bench.finish(ANODISED);
        bench.plate(0, 23, 1.4f, "-78,13 -62,13 -62,-15 136,-15 141,-23~4 133,-31 133,-46 -48,-46 -60,-26~14 -78,-17");
        bench.plate(0, 31, 2.2f, "56,-18 132,-18 132,-66 54,-79 56,-48");
        bench.plate(0, 35, 1.6f, "52,-74 134,-61 135,-69 51,-83");
        bench.tube(0, 0, "0,-80 17,-80 18,-78 18,-64 14,-62");
        fittings.trigger(FLOOR, 56);
        fittings.pin(11.5f, -52, -21, 4);
        fittings.pin(11.5f, 135, -22, 4);
        fittings.pin(11.5f, 4, -35, 2.2f);
        fittings.pin(11.5f, 25, -30, 2.2f);
        Engraving lettering = new Engraving(bench);
        lettering.write(15.5f, 122, -34, 6, "SIROCCO");
        lettering.write(15.5f, 122, -43, 4, "CAL 5 56 MM");
        lettering.write(15.5f, 122, -51, 4, "NO 204913");
    }

    private void controls() {
        fittings.selector(11.5f, -26, -31);
        bench.finish(PHOSPHATE).plate(-16, 4, 0.8f, "44,-34 52,-34 52,-19 56,-15 56,-3~3 42,-3~3 42,-15 46,-19");
        for (int ridge = 0; ridge < 4; ridge++) {
            bench.block(-18.2f, 1, 43.5f, -14 + 2.6f * ridge, 54.5f, -12.8f + 2.6f * ridge, 0);
        }
        bench.plate(-15.5f, 2, 0.6f, "50,-41~2 78,-41~2 78,-36~2 50,-36~2").boss(11.5f, 46, -36, "5,0 5,5 4,6 0,6");
    }

    /** Eight flats, with rows of slots through which the barrel shows. */
    private void handguard() {
        bench.finish(EARTH.times(0.85)).bar(137, 425, 1.2f, "8.5,-22 20,-10 20,9 9.5,20 8,22");
        bench.bar(137, 176, 1.2f, "9.5,-24.5 21.5,-11.5 21.5,9.5 10,21");
        fittings.rail(139, 425, RAIL_FOOT);
        bench.bothSides(() -> {
            fittings.screw(21.5f, 148, -4, 3.2f);
            fittings.screw(21.5f, 164, -4, 3.2f);
            for (float from = 184; from < 400; from += 40) {
                float rear = from;
                fittings.slot(20, rear, rear + 32, -0.5f, 7.5f);
                bench.turned(14.75f, 14.5f, 0, -43.7f, 0, () -> fittings.slot(0, rear + 4, rear + 28, 0, 6));
                bench.turned(14.25f, -16, 0, 43.8f, 0, () -> fittings.slot(0, rear, rear + 32, 0, 7));
            }
        });
        bench.finish(BLACK).plate(0, 19, 2.5f, "352,-21 392,-21 388,-44~4 377,-44~4 371,-28~9");
    }

    private void barrel() {
        bench.finish(HOLLOW).tube(0, 0, "17,424 17,425.2 0,425.2");
        bench.finish(PHOSPHATE)
                .tube(0, 0, "9.4,420 9.4,446 8,448 8,474 10.4,475 10.4,480 9.6,481 11,484 11,523 10,525 6,525");
        bench.finish(HOLLOW).tube(0, 0, "6,525 6,505 0,505");
        for (int roll = -210; roll <= 30; roll += 60) {
            bench.turned(0, 0, 0, roll, 0, () -> fittings.slot(10.9f, 494, 519, 0, 3.4f));
        }
    }

    private void stock() {
        bench.finish(PHOSPHATE).tube(0, 0, "14,-89 17.5,-89 17.5,-80");
        fittings.flutes(0, 17.3f, -89, -85, 6);
        bench.finish(ANODISED).tube(0, 0, "14.6,-200 14.6,-88").block(0, 12, -200, -21, -96, -12, 1);
        bench.finish(EARTH).beam(2.6f, "-288,-24,21,43 -230,-24,21,44 -170,-24,20,40 -142,-23,19,36 -138,-20,17,32");
        bench.plate(0, 20, 3, "-288,-16 -150,-16 -160,-38~6 -215,-42~14 -268,-104~5 -288,-106");
        bench.bothSides(() -> {
            bench.finish(EARTH.times(0.8)).plate(20.6f, 3.4f, 1.2f, "-284,-9~3 -196,-9~3 -184,6~3 -284,6~3");
            for (float rear = -274; rear < -210; rear += 22) {
                fittings.slot(22.3f, rear, rear + 15, -1.5f, 5);
            }
            bench.finish(PHOSPHATE)
                    .boss(16, -162, -8, "7,0 7,4 6,5 4.4,5")
                    .finish(HOLLOW)
                    .boss(16, -162, -8, "4.4,5 0,4.6");
        });
        bench.finish(BLACK).plate(0, 25, 1.5f, "-226,-36 -168,-32 -172,-47~3 -220,-52~3");
        bench.finish(RUBBER)
                .column(3, "-110,-294,-286,22 -104,-299,-284,30 -40,-299,-286,38 14,-300,-286,41 23,-297,-286,30");
    }

    /** Folded flat, under the red dot's line. */
    private void backupSights() {
        for (float ahead : new float[] {-48, 388}) {
            bench.at(0, RAIL_FOOT + GunFittings.RAIL_HEIGHT, ahead, () -> {
                bench.finish(BLACK).bar(0, 32, 1, "11.5,-6 13.5,-4 13.5,2 11,5");
                bench.bothSides(() -> bench.plate(8, 4, 0.9f, "2,4 31,4 31,11~3 20,11 2,7"));
                bench.finish(PHOSPHATE)
                        .block(0, 10, 4, 4, 26, 8, 0.8f)
                        .bothSides(() -> fittings.knob(10, 26, 7.5f, 4.5f, 4));
                bench.bothSides(() -> fittings.screw(13.5f, 12, -1, 2.6f));
            });
        }
    }

    /** An aiming laser, on the left where it is out of the red dot's view, and the cable to its switch. */
    private void laser() {
        bench.turned(-22, 3, 338, -90, 0, () -> {
            bench.finish(BLACK).block(0, 32, 0, -3, 74, 19, 3).block(-12, 20, 30, 0, 76, 22, 4);
            bench.finish(ANODISED).tube(-7, 9, "0,-6 6,-6 7,-5 7,1").tube(-11, 11, "8,74 8,80 0,80");
            bench.turned(4, 19, 15, -90, 0, () -> fittings.knob(0, 0, 0, 7, 4));
            bench.turned(8, 19, 56, -90, 0, () -> fittings.screw(0, 0, 0, 3));
        });
        bench.finish(RUBBER).block(0, 17, 268, 30, 316, 36, 2.2f);
        bench.wire(1.7f, "-30,12,339 -30,13,328 -26,19,322 -18,27,326 -9,34,330 -2,34,324 0,33,314");
    }
}
