package sirocco.world;

import static sirocco.world.Bearing.EAST;
import static sirocco.world.Bearing.NORTH;
import static sirocco.world.Bearing.SOUTH;
import static sirocco.world.Bearing.WEST;
import static sirocco.world.Props.barrel;
import static sirocco.world.Props.barrier;
import static sirocco.world.Props.car;
import static sirocco.world.Props.cart;
import static sirocco.world.Props.counter;
import static sirocco.world.Props.crate;
import static sirocco.world.Props.divan;
import static sirocco.world.Props.jars;
import static sirocco.world.Props.overhead;
import static sirocco.world.Props.palm;
import static sirocco.world.Props.pillar;
import static sirocco.world.Props.planter;
import static sirocco.world.Props.pole;
import static sirocco.world.Props.rubble;
import static sirocco.world.Props.rug;
import static sirocco.world.Props.sacks;
import static sirocco.world.Props.sandbags;
import static sirocco.world.Props.shelves;
import static sirocco.world.Props.stall;
import static sirocco.world.Props.table;
import static sirocco.world.Props.tyres;

import java.util.List;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** The middle lane: the road from the square to a gate, and the two rows of fronts along it. */
record MainStreet(Half half, Masonry masonry) {
    void build() {
        half.pave(Piece.ROAD, new Lot(-340, 340, 1200, 9000), Surface.CONCRETE);
        masonry.platform(new Lot(-560, -340, 1200, 2800), Half.KERB);
        masonry.platform(new Lot(-560, -340, 3150, 4500), Half.KERB);
        masonry.platform(new Lot(340, 560, 1200, 2100), Half.KERB);
        masonry.platform(new Lot(340, 560, 2450, 4700), Half.KERB);
        half.name("South Street", "Gate Street", Space.STREET, new Lot(-560, 560, 1200, 6000));
        westRow();
        eastRow();
        gate();
        market();
        checkpoint();
        overheadLines();
    }

    private void westRow() {
        teaHouse();
        masonry.block(new Lot(-1600, -540, 2200, 2800), 2, 3);
        masonry.block(new Lot(-1500, -480, 3150, 3850), 2, 3);
        masonry.block(new Lot(-1500, -560, 3850, 4500), 1, 2);
        masonry.block(new Lot(-1600, -520, 5050, 6000), 2, 2);
    }

    private void eastRow() {
        marketHall();
        masonry.block(new Lot(550, 1500, 2450, 3200), 3, 2);
        shop();
        masonry.block(new Lot(530, 1200, 4100, 4700), 3, 2);
        masonry.block(new Lot(520, 1600, 5200, 6000), 2, 1);
    }

    private void teaHouse() {
        new House(half, new Lot(-1600, -500, 1200, 2200), 2, 2)
                .doors(NORTH, -1300)
                .doors(EAST, 1940)
                .doors(WEST, 1800)
                .windows(NORTH, 0, -1020, -760)
                .windows(EAST, 0, 1400, 1660)
                .windows(NORTH, 1, -1300, -1020, -760)
                .windows(EAST, 1, 1400, 1660, 1940)
                .windows(WEST, 1, 1800)
                .innerStairs()
                .build("Guest House", "Tea House", Surface.TILE);
        pillar(half.onKerb(-1000, 1600, 0));
        crate(half.onKerb(-1505, 1640, 5), 70);
        counter(half.onKerb(-1400, 1490, 90));
        shelves(half.onKerb(-1540, 1480, 90));
        table(half.onKerb(-720, 1420, 20));
        table(half.onKerb(-780, 1690, 100));
        table(half.onKerb(-1060, 1400, 160));
        divan(half.onKerb(-1230, 1975, 0));
        rug(half.onKerb(-1080, 1740, 4), 300, 200);
        jars(half.onKerb(-600, 2125, 0));
        int upstairs = House.floor(1);
        divan(half.at(-1520, upstairs, 1450, 90));
        rug(half.at(-1200, upstairs, 1560, 86), 320, 220);
        table(half.at(-930, upstairs, 1620, 30));
        shelves(half.at(-690, upstairs, 2140, 0));
        pillar(half.at(-1000, upstairs, 1750, 0));
        divan(half.at(-1200, upstairs, 1958, 0));
        crate(half.at(-600, upstairs, 1530, 10), 80);
        jars(half.at(-1160, upstairs, 1275, 180));
    }

    private void marketHall() {
        new House(half, new Lot(500, 1600, 1200, 2100), half.either(3, 1), 1)
                .arches(NORTH, 230, 730, 1050, 1370)
                .arches(WEST, 230, 1470, 1830)
                .doors(SOUTH, 1300)
                .build("Grain Hall", "Spice Hall", Surface.STONE);
        pillar(half.onKerb(870, 1650, 0));
        pillar(half.onKerb(1260, 1650, 0));
        crate(half.onKerb(1500, 1300, 4), 100);
        barrel(half.onKerb(735, 2020, 0));
        counter(half.onKerb(1050, 1660, 270));
        sacks(half.onKerb(1130, 1600, 80));
        sacks(half.onKerb(620, 2015, 0));
        sacks(half.onKerb(1510, 1480, 265));
        shelves(half.onKerb(1540, 1720, 270));
        shelves(half.onKerb(920, 2040, 0));
        jars(half.onKerb(1500, 2020, 350));
    }

    private void shop() {
        new House(half, new Lot(480, 1400, 3200, 4100), 1, 1)
                .doors(WEST, 3420)
                .windows(WEST, 0, 3680, 3920)
                .doors(EAST, 3985)
                .outerStairs()
                .build("Carpet Shop", "Pottery", Surface.WOOD);
        sacks(half.onKerb(1150, 3285, 180));
        jars(half.onKerb(960, 4025, 5));
        counter(half.onKerb(1000, 3560, 270));
        shelves(half.onKerb(1340, 3420, 270));
        shelves(half.onKerb(1340, 3640, 270));
        shelves(half.onKerb(880, 3260, 180));
        rug(half.onKerb(760, 3760, 95), 300, 210);
        jars(half.onKerb(820, 4025, 0));
        int roof = House.floor(1);
        crate(half.at(900, roof, 3700, 12), 100);
        barrel(half.at(1300, roof, 4000, 0));
        overhead(half.at(940, roof + 250, 3900, 0), Piece.LAUNDRY, 760, 0);
    }

    /** The arch is barred: it can be seen and shot through, but not passed. */
    private void gate() {
        int height = half.either(980, 1380);
        int width = 1040;
        int depth = 400;
        int archWidth = 480;
        int archHeight = half.either(620, 760);
        Cuboid arch = Cuboid.standing(archWidth, archHeight, depth);
        Site site = half.at(0, 5800, 0)
                .place(Piece.GATE, width, height, depth, half.either(1, 0))
                .place(Piece.ARCHWAY, archWidth, archHeight, depth);
        Cuboid.standing(width, height, depth).without(List.of(arch)).forEach(part -> site.solid(part, Surface.STONE));
        Masonry.haunches(site, archWidth, archHeight, depth, Surface.STONE);
        site.brush(
                new Cuboid(-archWidth / 2, 0, -depth / 2, archWidth / 2, archHeight, 0), Surface.METAL, Brush.BODIES);
    }

    private void market() {
        stall(half.at(-270, 2440, 90), half.either(3, 0));
        stall(half.at(270, 2760, 272), half.either(0, 1));
        stall(half.at(262, 3080, 266), half.either(4, 2));
        stall(half.at(-266, 3480, 94), half.either(1, 3));
        sacks(half.onKerb(-490, 2300, 92));
        jars(half.onKerb(-505, 2690, 90));
        jars(half.onKerb(515, 2560, 268));
        cart(half.at(250, 1930, 255));
        barrel(half.onKerb(-455, 1530, 0));
        planter(half.onKerb(445, 3800, 270));
        palm(half.onKerb(-410, 3880, 80), half.either(820, 900));
        pole(half.onKerb(-370, 2760, 90));
        pole(half.onKerb(370, 4240, 270));
        rubble(half.at(-400, 2980, 20), 260, 220);
    }

    private void checkpoint() {
        car(half.at(130, 3760, 292), half.either(1, 0));
        barrier(half.at(-270, 4370, 62));
        barrel(half.onKerb(-400, 4215, 0));
        barrier(half.at(150, 4950, 352));
        sandbags(half.at(-190, 1830, 6), 240);
        sandbags(half.at(-340, 5330, 0), 300);
        barrel(half.at(330, 4900, 40));
        barrel(half.at(470, 5540, 110));
        barrel(half.at(405, 5555, 200));
        tyres(half.onKerb(480, 4600, 0));
        sandbags(half.onKerb(-420, 3260, 4), 120);
        barrel(half.at(-120, 3130, 0));
        tyres(half.at(-45, 3165, 0));
        crate(half.onKerb(-490, 4120, 4), 100);
    }

    private void overheadLines() {
        overhead(half.at(0, 430, 1900, 4), Piece.CABLES, 1010, 120);
        overhead(half.at(0, 720, 2740, 3), Piece.CABLES, 1090, 160);
        overhead(half.at(0, 610, 2620, 354), Piece.BUNTING, 1100, 0);
        overhead(half.at(35, 690, 3170, 0), Piece.CABLES, 1030, 20);
        overhead(half.at(0, 430, 4300, 5), Piece.BUNTING, 1100, 0);

        overhead(half.at(0, 420, 5400, 3), Piece.CABLES, 1050, 80);
    }
}
