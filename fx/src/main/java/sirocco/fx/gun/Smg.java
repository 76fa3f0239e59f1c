package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;
import static sirocco.fx.gun.GunPaints.ANODISED;
import static sirocco.fx.gun.GunPaints.BLACK;
import static sirocco.fx.gun.GunPaints.BLUED;
import static sirocco.fx.gun.GunPaints.HOLLOW;
import static sirocco.fx.gun.GunPaints.PHOSPHATE;
import static sirocco.fx.gun.GunPaints.RUBBER;
import static sirocco.fx.gun.GunPaints.STEEL;

import org.joml.Vector3f;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;

/** A 9 mm submachine gun, 66 cm long: a stamped receiver, a cocking tube, a sliding stock and an open reflex sight. */
record Smg(GunBuilder bench, GunFittings fittings) {
    private static final float FLOOR = -44;
    private static final float TUBE = 21;
    private static final SightLine SIGHT = new SightLine(SightLine.Kind.DOT, 72, -150, 48, 13);

    static Layout layout() {
        Holds holds = new Holds(
                Grips.firing(Grips.pistolGrip(FLOOR), FLOOR).grasp(),
                Grips.fist(-68, 232, 0, 31, 33),
                Grips.fist(-118, 96, -14, 21, 38),
                Grips.hook(-26, 32, 268));
        BoltMotion action = new BoltMotion(BoltMotion.Kind.HANDLE, 66, 0, 0.7f, 19);
        return new Layout(362, 300, point(16, 4, 78), SIGHT, action, Track.still(154, -130, 400, 2, -4.5, -4), holds);
    }

    void make() {
        receiver();
        triggerHousing();
        cockingTube();
        forend();
        ironSights();
        stock();
        clawMount();
        fittings.pistolGrip(FLOOR, BLACK);
        fittings.magazine(66, -12, new Vector3f(19, 205, 35), 27, PHOSPHATE);
        new Optics(bench).reflex(SIGHT, 47);
    }

    private void receiver() {
        bench.finish(BLUED).bar(-100, 156, 1, "11,-20 15,-16 15,-6 12.5,-4 12.5,3 15,5 14.5,12~4 12,16 12,27~7 5,33");
        bench.plate(0, 27, 2, "60,-16 108,-16 108,-48 60,-58").plate(0, 30, 1, "58,-53 110,-43 110,-49 58,-60");
        bench.bothSides(() -> bench.plate(13.5f, 2, 0.9f, "70,-24~3 98,-24~3 98,-38~3 70,-44~3"));
        bench.bothSides(() -> bench.block(12, 2.4f, -70, 18, 140, 22, 1));
        bench.finish(HOLLOW).block(14.6f, 1, 58, 4, 100, 13, 0);
        bench.part(Part.BOLT)
                .finish(STEEL)
                .block(14.4f, 1.8f, 60, 5, 99, 12, 0.7f)
                .part(Part.BODY);
        bench.finish(PHOSPHATE).plate(0, 12, 0.8f, "52,-50 57,-50 55,-74 50,-76");
        fittings.pin(15, 146, -12, 3.4f);
        new Engraving(bench).write(15, 50, -14, 5, "MP-9 CAL 9X19");
    }

    private void triggerHousing() {
        bench.finish(BLACK).plate(0, 29, 2.6f, "-98,-18 58,-18 58,-44~4 -62,-44 -78,-32~9 -98,-32");
        fittings.trigger(FLOOR, 44);
        fittings.selector(14.5f, -24, -31);
        fittings.pin(14.5f, -90, -25, 3.6f);
        fittings.pin(14.5f, 50, -27, 3);
    }

    private void cockingTube() {
        bench.finish(BLUED).tube(0, TUBE, "12,154 12,166 10.5,168 10.5,312 9,316 0,317");
        bench.turned(0, TUBE, 0, -145, 0, () -> fittings.slot(10.4f, 186, 284, 0, 5));
        bench.part(Part.HANDLE).turned(0, TUBE, 272, -150, 0, () -> {
            bench.finish(PHOSPHATE).boss(8, 0, 0, "3,0 3,12");
            bench.finish(BLACK).essential(() -> bench.boss(18, 0, 0, "0,0 5,0 6.5,4 7,15 5.5,18 0,18"));
        });
        bench.part(Part.BODY)
                .finish(PHOSPHATE)
                .tube(0, 0, "8,290 8,326 10,327 10,334 8,335 8,340 10.5,341 10.5,360 9.5,362 5,362");
        bench.finish(HOLLOW).tube(0, 0, "5,362 5,350 0,350");
    }

    private void forend() {
        bench.finish(BLACK)
                .beam(3, "156,-26,14,36 160,-31,16,44 200,-30,16,44 270,-25,16,39 294,-22,15,34 298,-18,13,28");
        for (float from = 172; from < 270; from += 26) {
            float rear = from;
            bench.bothSides(
                    () -> fittings.slot(Ease.mix(21.9f, 19.9f, Ease.ramp(185, 260, rear)), rear, rear + 18, -3, 5));
        }
        fittings.pin(17.5f, 288, -6, 3);
        bench.finish(BLACK)
                .column(
                        2.2f,
                        "-122,219,245,26 -118,215,249,33 -108,216,248,31 -70,215,249,32 -42,217,247,29 -34,211,253,31 -24,206,258,30");
    }

    private void ironSights() {
        bench.finish(BLUED).plate(0, 15, 1.5f, "298,-11 318,-11 316,34 300,34");
        bench.tube(0, 45, "10.5,301 12.5,301 12.5,315 10.5,315 10.5,301").block(0, 1.8f, 306, 33, 310, 45, 0);
        bench.block(0, 22, -92, 30, -58, 36, 1.2f).bothSides(() -> fittings.screw(11, -66, 33, 2.4f));
        bench.turned(0, 35, -76, -90, 0, () -> fittings.knob(0, 0, 0, 10.5f, 13));
    }

    private void stock() {
        bench.finish(BLACK).bar(-122, -98, 2.5f, "14,-32 18.5,-14 18.5,12 13,30~8 5,35");
        bench.finish(PHOSPHATE).bothSides(() -> bench.block(15.5f, 5, -286, -4, -20, 3, 1.2f));
        bench.plate(0, 9, 1, "-128,-26 -120,-26 -120,-12 -134,-12");
        bench.finish(RUBBER)
                .column(3, "-92,-296,-284,24 -86,-301,-280,34 -36,-294,-276,40 8,-300,-280,42 20,-299,-284,30");
    }

    private void clawMount() {
        bench.finish(ANODISED).block(0, 20, -22, 32, 84, 38, 1);
        fittings.rail(-22, 84, 38);
        for (float ahead : new float[] {-16, 62}) {
            bench.bar(ahead, ahead + 15, 0.9f, "14,15 16,17 16,30 10,37");
            bench.bothSides(() -> fittings.screw(16, ahead + 7.5f, 24, 3));
        }
    }
}
