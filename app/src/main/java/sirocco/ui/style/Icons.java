package sirocco.ui.style;

import sirocco.core.content.BuffType;
import sirocco.core.content.Skill;
import sirocco.core.overlay.Stencil;

/** The small signs, each drawn on a square of 24 units. Those that point, point up. */
public final class Icons {
    public static final Stencil ARROW =
            square().polygon(12, 1, 21, 22, 12, 17, 3, 22).done();
    public static final Stencil CHEVRON =
            square().stroke(3.4, 4, 16, 12, 8, 20, 16).done();
    public static final Stencil TRIANGLE =
            square().polygon(12, 3, 23, 21, 1, 21).done();
    public static final Stencil STAR = square().star(12, 13, 12, 5, 5).done();
    public static final Stencil CROSS =
            square().box(8.5, 1, 15.5, 23).box(1, 8.5, 23, 15.5).done();
    public static final Stencil TICK = square().stroke(3.6, 3, 13, 9, 19, 21, 6).done();

    public static final Stencil LOCK = square().disc(12, 8, 7)
            .cut()
            .disc(12, 8, 4)
            .add()
            .box(3, 10, 21, 23)
            .cut()
            .stroke(2.6, 12, 14.5, 12, 18.5)
            .done();

    public static final Stencil SKULL = square().disc(12, 10.5, 10)
            .box(6.5, 16, 17.5, 23.5)
            .cut()
            .disc(7.6, 11.5, 2.9)
            .disc(16.4, 11.5, 2.9)
            .polygon(12, 14, 13.7, 17.5, 10.3, 17.5)
            .row(2, 3.8, 9.4, 20.3, 10.8, 24)
            .done();

    public static final Stencil FRAG = square().disc(11, 16, 7.8)
            .box(8, 2.5, 14, 9)
            .stroke(1.9, 13, 3.4, 17.5, 5, 21.5, 13, 21.5, 17)
            .disc(4.6, 4.5, 3.2)
            .cut()
            .disc(4.6, 4.5, 1.6)
            .box(0, 15.3, 19.4, 16.6)
            .done();

    public static final Stencil SMOKE = square().box(6, 7, 16, 24)
            .box(8.5, 1.5, 13.5, 8)
            .stroke(1.9, 13, 2.4, 17, 4, 19, 8, 19, 17)
            .cut()
            .box(5, 11, 17, 12.5)
            .box(5, 18.5, 17, 20)
            .done();

    public static final Stencil FLASHBANG = square().box(7.5, 7, 14.5, 24)
            .box(6, 7, 16, 9.5)
            .box(6, 21.5, 16, 24)
            .box(8.5, 1.5, 13.5, 8)
            .stroke(1.9, 13, 2.4, 17, 4, 19, 8, 19, 17)
            .cut()
            .disc(11, 12.6, 1.9)
            .disc(11, 18.2, 1.9)
            .done();

    public static final Stencil KNIFE = square().polygon(8, 13, 17, 3.5, 23.5, 0.5, 21, 8, 12, 17)
            .stroke(2, 5.5, 12.5, 12, 19)
            .stroke(3.8, 8, 16.5, 2.5, 22)
            .done();

    public static final Stencil FALL = square().box(9.5, 0, 14.5, 10)
            .polygon(4, 9, 20, 9, 12, 19)
            .box(1, 21, 23, 24)
            .done();

    public static final Stencil ROUNDS = square().polygon(1, 24, 1, 9, 4, 1, 7, 9, 7, 24)
            .polygon(9, 24, 9, 9, 12, 1, 15, 9, 15, 24)
            .polygon(17, 24, 17, 9, 20, 1, 23, 9, 23, 24)
            .done();
    public static final Stencil PLATE = square().polygon(
                    12, 0.5, 22, 4, 21.5, 13, 18, 19.5, 12, 24, 6, 19.5, 2.5, 13, 2, 4)
            .cut()
            .polygon(12, 4, 18.8, 6.3, 18.4, 12.3, 15.8, 17.4, 12, 20.2)
            .done();

    public static final Stencil BOMB = square().box(1, 7, 23, 22)
            .stroke(2, 8, 7, 9, 3, 15, 3, 16, 7)
            .cut()
            .box(6.5, 10.5, 17.5, 14.5)
            .row(3, 4.2, 6.5, 16.5, 9.1, 19)
            .row(2, 16, 3.4, 6, 4.6, 23)
            .done();
    public static final Stencil FLAG = square().box(3, 1, 5.8, 24)
            .polygon(5, 2, 23, 2, 18.5, 8.5, 23, 15, 5, 15)
            .done();

    /** It stands in the middle half of its square. */
    public static final Stencil SOLDIER = square().disc(12, 4, 3.4)
            .polygon(7, 9, 17, 9, 17.5, 16, 15.5, 16, 15, 24, 9, 24, 8.5, 16, 6.5, 16)
            .done();

    private static final Stencil RUSH = square().polygon(1, 3, 6.5, 3, 13.5, 12, 6.5, 21, 1, 21, 8, 12)
            .polygon(10.5, 3, 16, 3, 23, 12, 16, 21, 10.5, 21, 17.5, 12)
            .done();

    private static final Stencil SYRINGE = square().polygon(13, 5.5, 18.5, 11, 10, 19.5, 4.5, 19.5, 4.5, 14)
            .stroke(1.5, 5, 19, 1, 23)
            .stroke(2.4, 15, 9, 20, 4)
            .stroke(2, 17.5, 1.5, 22.5, 6.5)
            .stroke(1.8, 12, 4, 20, 12)
            .cut()
            .stroke(1.1, 9.5, 9, 12.3, 11.8)
            .stroke(1.1, 6.8, 11.7, 9.6, 14.5)
            .done();

    private static final Stencil FLAME = square().disc(12, 16, 8)
            .polygon(4.2, 14, 6.5, 7, 8.5, 9.5, 12, 4.5, 12, 0, 17, 5.5, 19.8, 14)
            .cut()
            .disc(12, 19, 3.3)
            .polygon(8.9, 18, 12.3, 12, 15.1, 18)
            .done();

    private static final Stencil BOLT =
            square().polygon(16, 0, 13.3, 9.5, 21, 9.5, 8, 24, 10.7, 14, 3, 14).done();
    private static final Stencil BURST =
            square().star(12, 12, 12.5, 6.2, 8).cut().disc(12, 12, 2.8).done();

    private static final Stencil JAMMER = square().disc(12, 9, 12)
            .cut()
            .disc(12, 9, 9.7)
            .add()
            .disc(12, 9, 7.4)
            .cut()
            .disc(12, 9, 5.1)
            .polygon(12, 9, -1, -4, 25, -4)
            .polygon(12, 9, -1, 22, 25, 22)
            .add()
            .disc(12, 9, 2.8)
            .polygon(11, 9, 13, 9, 15, 24, 9, 24)
            .done();

    private static final Stencil HOURGLASS = square().polygon(
                    4, 1, 20, 1, 19, 6, 13.5, 12, 19, 18, 20, 23, 4, 23, 5, 18, 10.5, 12, 5, 6)
            .cut()
            .polygon(7, 3.5, 17, 3.5, 16, 6.3, 8, 6.3)
            .done();

    private Icons() {}

    public static Stencil of(Skill.Style style) {
        return switch (style) {
            case CHARGE -> RUSH;
            case STIM -> SYRINGE;
            case PLATE -> PLATE;
            case FIRE -> FLAME;
            case SHOCK -> BOLT;
            case JAM -> JAMMER;
            case BLAST -> BURST;
        };
    }

    public static Stencil of(BuffType.Kind kind) {
        return switch (kind) {
            case HASTE -> RUSH;
            case SLOW -> HOURGLASS;
            case SILENCE -> JAMMER;
            case SHIELD -> PLATE;
            case DAMAGE_OVER_TIME -> FLAME;
            case STUN -> BOLT;
        };
    }

    private static IconBuilder square() {
        return new IconBuilder(24, 24);
    }
}
