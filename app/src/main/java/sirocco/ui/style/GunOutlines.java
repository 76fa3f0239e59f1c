package sirocco.ui.style;

import sirocco.core.content.Weapon;
import sirocco.core.overlay.Stencil;

/** The guns from the side, muzzle to the right. All are of one height, so they keep their sizes beside each other. */
public final class GunOutlines {
    private static final int HEIGHT = 36;

    private static final Stencil RIFLE = new IconBuilder(104, HEIGHT)
            .polygon(0, 10, 18, 10, 18, 17, 11, 18, 3, 25, 0, 25) // stock
            .box(16, 11, 28, 15)
            .polygon(26, 9, 54, 9, 54, 21, 45, 22, 44, 19, 29, 19, 26, 16) // receiver
            .polygon(30, 18, 37, 18, 32, 32, 25.5, 30) // grip
            .stroke(1.2, 35, 23, 45, 23)
            .polygon(45, 20, 53, 20, 54, 27, 57, 33, 49.5, 36, 46, 28) // magazine
            .box(53, 9, 83, 16.5) // handguard
            .box(67, 16, 71, 24)
            .box(82, 11.5, 98, 14)
            .box(97, 10.8, 104, 14.7)
            .box(35, 1.5, 47, 6.5) // optic
            .box(38, 6, 44, 10)
            .polygon(77, 10, 79, 4.5, 81, 4.5, 81, 10)
            .cut()
            .row(4, 6.4, 57, 12, 61.4, 13.6)
            .box(41, 11.5, 50, 13.2)
            .done();

    private static final Stencil SMG = new IconBuilder(74, HEIGHT)
            .polygon(0, 10, 18, 10, 18, 12.5, 3.5, 12.5, 3, 23, 0, 23) // wire stock
            .polygon(16, 8, 52, 8, 52, 16, 44, 19, 19, 19, 16, 15) // receiver
            .polygon(21, 18, 28, 18, 24, 31, 17.5, 29) // grip
            .stroke(1.2, 26, 23, 34, 23, 35, 19)
            .polygon(38, 17, 43.5, 17, 44.5, 26, 48, 34, 43, 36, 39.2, 27) // magazine
            .polygon(50, 8, 64, 8.5, 64, 15.5, 50, 18) // handguard
            .box(63, 11, 74, 14)
            .box(19, 4, 23, 9) // sights
            .box(60, 3.5, 63, 9)
            .cut()
            .box(34, 10.5, 44, 12.2)
            .row(3, 3.6, 52.5, 11.5, 54, 14.5)
            .done();

    private static final Stencil PISTOL = new IconBuilder(42, HEIGHT)
            .polygon(3, 6, 41, 6, 42, 7.5, 42, 13, 2, 13) // slide
            .polygon(0, 14, 40, 14, 40, 17, 18, 17.5, 14, 33, 2, 32, 7, 18) // frame
            .stroke(1.5, 16, 23, 25, 23, 26.5, 17)
            .stroke(1.3, 20, 17, 20.5, 20)
            .box(4.5, 4.3, 7.5, 7) // sights
            .box(38, 4.3, 40, 7)
            .cut()
            .row(3, 2.4, 6.5, 8, 7.6, 12)
            .box(20, 7.6, 27, 9.6)
            .done();

    private static final Stencil SHOTGUN = new IconBuilder(104, HEIGHT)
            .polygon(0, 11, 24, 10, 24, 17, 14, 19, 3, 27, 0, 27) // stock
            .polygon(22, 10, 27, 8, 56, 8, 56, 19, 22, 19) // receiver
            .polygon(25, 18, 32, 18, 28, 31, 21.5, 29) // grip
            .stroke(1.2, 30, 23, 39, 23, 40, 19)
            .polygon(42, 18, 54, 18, 55, 25, 58, 31, 47, 35, 43, 27) // magazine
            .polygon(55, 8, 82, 8, 82, 17, 55, 19) // forend
            .box(81, 9, 104, 13)
            .box(81, 14, 92, 16.5)
            .box(29, 5, 32, 9) // sights
            .box(97, 6, 99.5, 10)
            .cut()
            .row(6, 3.6, 60, 12, 61.5, 16)
            .box(40, 10.5, 52, 13)
            .done();

    private static final Stencil MARKSMAN = new IconBuilder(122, HEIGHT)
            .polygon(0, 12, 7, 12, 8, 10.5, 20, 10.5, 21, 13, 30, 13, 30, 18, 16, 20, 11, 27, 0, 27) // stock
            .polygon(28, 12, 58, 12, 58, 22, 31, 21, 28, 18) // receiver
            .polygon(32, 20, 39, 20, 35, 33, 28.5, 31) // grip
            .stroke(1.2, 37, 25, 47, 25)
            .polygon(47, 21, 57, 21, 57.5, 30, 47.5, 31.5) // magazine
            .box(57, 12, 92, 18.5) // handguard
            .box(91, 14, 116, 16.4)
            .box(114, 13, 122, 17.4)
            .polygon(27, 3, 35, 3, 37, 4.2, 53, 4.2, 57, 2, 65, 2, 65, 9.6, 57, 9.6, 53, 7.6, 37, 7.6, 35, 8.8, 27, 8.8)
            .row(2, 11, 38, 7, 41, 13)
            .box(43.5, 1.5, 47, 5)
            .cut()
            .row(5, 6, 61, 14.5, 65, 16)
            .polygon(4, 17, 13, 17, 9, 23.5, 4, 23.5)
            .done();

    private GunOutlines() {}

    public static Stencil of(Weapon.Model model) {
        return switch (model) {
            case RIFLE, BURST_RIFLE, BATTLE_RIFLE, MACHINE_GUN -> RIFLE;
            case SMG -> SMG;
            case PISTOL, MACHINE_PISTOL, REVOLVER -> PISTOL;
            case SHOTGUN, LAUNCHER -> SHOTGUN;
            case MARKSMAN, BOLT_ACTION -> MARKSMAN;
        };
    }
}
