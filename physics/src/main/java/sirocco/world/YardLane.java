package sirocco.world;

import static sirocco.world.Bearing.EAST;
import static sirocco.world.Bearing.SOUTH;
import static sirocco.world.Bearing.WEST;
import static sirocco.world.Props.barrel;
import static sirocco.world.Props.barrier;
import static sirocco.world.Props.car;
import static sirocco.world.Props.cart;
import static sirocco.world.Props.counter;
import static sirocco.world.Props.crate;
import static sirocco.world.Props.jars;
import static sirocco.world.Props.overhead;
import static sirocco.world.Props.palm;
import static sirocco.world.Props.planter;
import static sirocco.world.Props.pole;
import static sirocco.world.Props.rubble;
import static sirocco.world.Props.sacks;
import static sirocco.world.Props.sandbags;
import static sirocco.world.Props.shelves;
import static sirocco.world.Props.skip;
import static sirocco.world.Props.stall;
import static sirocco.world.Props.table;
import static sirocco.world.Props.tree;
import static sirocco.world.Props.truck;
import static sirocco.world.Props.tyres;

import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** The lane on a team's left: a walled yard with an objective, a court behind the main street, and their alleys. */
record YardLane(Half half, Masonry masonry) {
    private static final int TERRACE = 120;

    void build() {
        lane();
        yard();
        court();
        alleys();
        backStreet();
    }

    private void lane() {
        masonry.block(new Lot(-5000, -4000, 0, 800), 2, 2);
        masonry.block(new Lot(-5000, -4040, 800, 1600), 1, 3);
        masonry.block(new Lot(-6000, -5000, 0, 1600), 2, 2);
        masonry.block(new Lot(-3420, -2700, 1500, 2000), 2, 2);
        half.pave(Piece.COBBLES, new Lot(-4040, -3400, 0, 1600), Surface.STONE);
        half.name("West Lane", "East Lane", Space.STREET, new Lot(-4040, -3380, 0, 1600));
        cart(half.at(-3920, 1000, 80));
        barrier(half.at(-3560, 1330, 10));
        jars(half.at(-3965, 420, 90));
        pole(half.at(-3970, 760, 90));
        overhead(half.at(-3700, 410, 1150, 0), Piece.CANOPY, 660, 300);
        overhead(half.at(-3700, 600, 150, 5), Piece.CABLES, 610, 80);
    }

    private void yard() {
        masonry.block(new Lot(-6000, -5200, 1600, 2600), 2, 2);
        masonry.block(new Lot(-6000, -5200, 2600, 3600), 2, 3);
        masonry.block(new Lot(-4500, -3500, 3600, 4500), 2, 2);
        masonry.block(new Lot(-6000, -5000, 3600, 4600), 2, 2);
        masonry.platform(new Lot(-5200, -4750, 1600, 3000), TERRACE);
        masonry.stairs(new Lot(-5200, -4900, 3000, 3000 + Masonry.run(TERRACE)).between(0, TERRACE), SOUTH);
        masonry.stairs(new Lot(-4750, -4750 + Masonry.run(TERRACE), 1600, 1850).between(0, TERRACE), EAST);
        masonry.wall(new Lot(-4790, -4750, 2000, 2700), TERRACE, TERRACE + 90);
        masonry.arch(new Lot(-5000, -4500, 3700, 3770), 70, 400, 520);
        half.name("Caravan Yard", "Mosque Yard", Space.OPEN, new Lot(-5200, -3420, 1600, 3600));
        half.name("Camel Gate", "Pilgrim's Gate", Space.ALLEY, new Lot(-5000, -4500, 3600, 4500));
        half.objective(half.either("A", "C"), -4150, 2650, 450);
        car(half.at(-4080, 2130, 20), half.either(2, 3));
        stall(half.at(-3950, 3400, 0), half.either(4, 3));
        sandbags(half.at(-4380, 2980, 40), 240);
        crate(half.at(-3850, 2760, 10), 120);
        crate(half.at(-3865, 2870, 85), 90);
        palm(half.at(-4600, 2400, 100), half.either(940, 820));
        palm(half.at(-4350, 3450, 10), half.either(760, 1000));
        jars(half.at(-5165, TERRACE, 2300, 90));
        table(half.at(-5060, TERRACE, 2650, 85));
        pole(half.at(-3560, 3300, 270));
        rubble(half.at(-4300, 1720, 0), 320, 220);
        half.pave(Piece.COBBLES, new Lot(-4500, -3500, 2300, 3150), Surface.STONE);
        barrel(half.at(-4705, 2850, 0));
        barrel(half.at(-4700, 2780, 50));
        sacks(half.at(-3545, 3480, 270));
    }

    private void court() {
        new House(half, new Lot(-3500, -2700, 2000, 2800), 1, 1)
                .doors(WEST, 2200)
                .windows(WEST, 0, 2550)
                .doors(SOUTH, -2950)
                .windows(SOUTH, 0, -3250)
                .outerStairs()
                .build("Smithy", "Bakery", Surface.STONE);
        counter(half.onKerb(-3050, 2300, 0));
        shelves(half.onKerb(-2760, 2300, 270));
        barrel(half.onKerb(-2780, 2085, 0));
        sacks(half.onKerb(-3150, 2085, 180));
        crate(half.at(-3150, House.floor(1), 2450, 20), 100);
        sandbags(half.at(-3380, House.floor(1), 2620, 80), 160);
        jars(half.at(-3050, House.floor(1), 2075, 180));
        half.name("Well Court", "Fig Court", Space.OPEN, new Lot(-2700, -1600, 1500, 2800));
        tree(half.at(-2150, 2150, 200));
        planter(half.at(-2150, 2215, 180));
        jars(half.at(-1640, 2400, 270));
        skip(half.at(-2250, 1660, 180));
        overhead(half.at(-2150, 560, 1850, 0), Piece.LAUNDRY, 1100, 0);
    }

    private void alleys() {
        half.pave(Piece.COBBLES, new Lot(-3500, -340, 2800, 3150), Surface.STONE);
        masonry.block(new Lot(-2400, -1500, 3150, 3800), 2, 2);
        masonry.block(new Lot(-2380, -1500, 3800, 4500), 2, 1);
        masonry.block(new Lot(-3500, -2700, 3150, 3800), 2, 2);
        masonry.block(new Lot(-3500, -2720, 3800, 4480), 1, 2);
        masonry.arch(new Lot(-800, -740, 2800, 3150), 30, 360, 470);
        masonry.arch(new Lot(-2700, -2400, 3400, 3460), 30, 320, 480);
        half.name("Arch Alley", "Lantern Alley", Space.ALLEY, new Lot(-3500, -560, 2800, 3150));
        half.name("Cat Walk", "Narrow Way", Space.ALLEY, new Lot(-2720, -2380, 3150, 4500));
        crate(half.at(-1350, 3095, 2), 100);
        tyres(half.at(-2420, 4100, 0));
        overhead(half.at(-1150, 540, 2975, 90), Piece.LAUNDRY, 350, 0);
    }

    private void backStreet() {
        masonry.block(new Lot(-6000, -5200, 4600, 6000), 2, 2);
        masonry.block(new Lot(-5200, -4300, 5500, 6000), 2, 1);
        masonry.block(new Lot(-4300, -3400, 5450, 6000), 1, 2);
        masonry.block(new Lot(-3400, -2500, 5520, 6000), 2, 3);
        masonry.block(new Lot(-2500, -1600, 5400, 6000), 2, 2);
        half.pave(Piece.ROAD, new Lot(-5000, -340, 4620, 5180), Surface.CONCRETE);
        half.name("Bus Stand", "Rampart Street", Space.STREET, new Lot(-5200, -560, 4480, 5520));
        truck(half.at(-3300, 5330, 2), half.either(2, 3));
        skip(half.at(-1950, 4560, 180));
        stall(half.at(-4100, 4600, 182), half.either(2, 1));
        crate(half.at(-2850, 5450, 8), 110);
        barrel(half.at(-2750, 5480, 0));
        rubble(half.at(-1750, 5260, 10), 300, 220);
        sandbags(half.at(-3080, 4850, 80), 220);
        tyres(half.at(-5150, 4700, 0));
        barrier(half.at(-1150, 4900, 95));
        palm(half.at(-5050, 5350, 45), half.either(880, 760));
        pole(half.at(-2900, 4520, 180));
        overhead(half.at(-3900, 420, 4975, 90), Piece.CABLES, 950, 100);
    }
}
