package sirocco.world;

import static sirocco.world.Bearing.EAST;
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
import static sirocco.world.Props.pillar;
import static sirocco.world.Props.planter;
import static sirocco.world.Props.pole;
import static sirocco.world.Props.rubble;
import static sirocco.world.Props.sacks;
import static sirocco.world.Props.sandbags;
import static sirocco.world.Props.shelves;
import static sirocco.world.Props.skip;
import static sirocco.world.Props.stall;
import static sirocco.world.Props.tree;
import static sirocco.world.Props.tyres;

import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** The lane on a team's right: a palm garden, a covered souk, a garage and the yard behind the shop. */
record GardenLane(Half half, Masonry masonry) {
    void build() {
        lane();
        garden();
        souk();
        garage();
        backStreet();
    }

    private void lane() {
        masonry.block(new Lot(4000, 5000, 0, 900), 3, 2);
        masonry.block(new Lot(4050, 5000, 900, 1700), 2, 1);
        masonry.block(new Lot(5000, 6000, 0, 1700), 2, 2);
        half.pave(Piece.COBBLES, new Lot(3400, 4050, 0, 1700), Surface.STONE);
        half.name("East Lane", "West Lane", Space.STREET, new Lot(3380, 4050, 0, 1700));
        stall(half.at(3900, 480, 270), half.either(3, 2));
        skip(half.at(3445, 1050, 90));
        barrel(half.at(3420, 1185, 0));
        overhead(half.at(3700, 420, 760, 356), Piece.BUNTING, 620, 0);
    }

    private void garden() {
        masonry.block(new Lot(5200, 6000, 1700, 2500), 2, 1);
        masonry.block(new Lot(5150, 6000, 2500, 3300), 1, 2);
        masonry.block(new Lot(4700, 6000, 3300, 4000), 2, 2);
        masonry.block(new Lot(4650, 6000, 4000, 4700), 2, 3);
        masonry.wall(new Lot(3950, 4500, 2300, 2340), 0, 230);
        masonry.wall(new Lot(4460, 4500, 2340, 2700), 0, 110);
        half.name("Palm Garden", "Old Orchard", Space.OPEN, new Lot(3400, 5200, 1700, 3300));
        half.name("Tanner's Row", "Cooper's Row", Space.ALLEY, new Lot(3600, 4700, 3300, 4700));
        palm(half.at(4250, 2000, 300), half.either(1000, 840));
        palm(half.at(4850, 2150, 250), half.either(780, 960));
        palm(half.at(4800, 2950, 320), half.either(900, 700));
        palm(half.at(4150, 2560, 190), half.either(660, 1020));
        planter(half.at(4200, 2378, 180));
        planter(half.at(5110, 2800, 270));
        tree(half.at(4950, 2520, 0));
        tree(half.at(4560, 1830, 120));
        rubble(half.at(4540, 2850, 70), 300, 240);
        car(half.at(3850, 2950, 130), half.either(3, 2));
        sandbags(half.at(3640, 1900, 350), 220);
        cart(half.at(4560, 3750, 100));
        pole(half.at(3640, 3400, 90));
    }

    private void souk() {
        half.pave(Piece.COBBLES, new Lot(340, 3400, 2100, 2450), Surface.STONE);
        masonry.block(new Lot(1600, 2400, 1400, 2100), 2, 2);
        masonry.block(new Lot(2400, 3400, 1400, 2080), 2, 2);
        masonry.block(new Lot(1500, 2300, 2450, 3200), 2, 2);
        masonry.block(new Lot(2600, 3400, 2470, 3300), 2, 2);
        masonry.arch(new Lot(3300, 3360, 2080, 2470), 40, 350, 480);
        half.name("Cloth Souk", "Copper Souk", Space.PASSAGE, new Lot(560, 3400, 2080, 2470));
        overhead(half.at(1900, 400, 2275, 90), Piece.SLATS, 360, 760);
        overhead(half.at(2950, 420, 2275, 90), Piece.SLATS, 400, 660);
        overhead(half.at(950, 460, 2275, 90), Piece.CANOPY, 350, 360);
        sacks(half.at(1800, 2145, 180));
        counter(half.at(2050, 2412, 0));
        crate(half.at(2850, 2135, 0), 100);
        jars(half.at(3050, 2435, 0));
    }

    private void garage() {
        new House(half, new Lot(2600, 3600, 3300, 4100), half.either(2, 1), 1)
                .arches(EAST, 300, 3750)
                .doors(WEST, 3520)
                .windows(WEST, 0, 3850)
                .build("Garage", "Warehouse", Surface.CONCRETE);
        pillar(half.onKerb(3220, 3700, 0));
        sacks(half.onKerb(3300, 4015, 0));
        barrel(half.onKerb(2755, 4025, 40));
        crate(half.onKerb(3100, 3650, 8), 130);
        tyres(half.onKerb(3500, 3385, 0));
        barrel(half.onKerb(2690, 4020, 0));
        shelves(half.onKerb(3050, 4040, 0));
        shelves(half.onKerb(3100, 3360, 180));
        masonry.block(new Lot(1200, 1900, 4100, 4700), 2, 2);
        masonry.block(new Lot(2200, 3200, 4100, 4700), 2, 2);
        masonry.block(new Lot(3200, 4150, 4100, 4720), 1, 2);
        half.name("Dyers' Yard", "Kiln Yard", Space.OPEN, new Lot(1400, 2600, 3200, 4100));
        half.name("Dyers' Alley", "Kiln Alley", Space.ALLEY, new Lot(2300, 2600, 2470, 3200));
        half.name("Back Alley", "Goat Alley", Space.ALLEY, new Lot(1900, 2200, 4100, 4700));
        crate(half.at(2050, 3620, 30), 120);
        sacks(half.at(2130, 3540, 30));
        tyres(half.at(1965, 3700, 0));
        barrel(half.at(1950, 3240, 0));
        barrel(half.at(2015, 3245, 70));
        jars(half.at(2450, 4065, 0));
        overhead(half.at(2050, 520, 3650, 80), Piece.LAUNDRY, 920, 0);
    }

    private void backStreet() {
        masonry.block(new Lot(1600, 2600, 5450, 6000), 2, 2);
        masonry.block(new Lot(2600, 3700, 5550, 6000), 1, 2);
        masonry.block(new Lot(3700, 4800, 5500, 6000), 2, 1);
        masonry.block(new Lot(4800, 6000, 4700, 6000), 2, 1);
        half.pave(Piece.ROAD, new Lot(340, 4600, 4780, 5300), Surface.CONCRETE);
        half.name("Depot Road", "Cistern Street", Space.STREET, new Lot(560, 4800, 4700, 5550));
        car(half.at(3050, 5440, 184), half.either(0, 1));
        barrier(half.at(1150, 4850, 85));
        crate(half.at(1665, 5385, 0), 120);
        stall(half.at(3750, 4820, 178), half.either(0, 4));
        sandbags(half.at(2950, 5020, 100), 220);
        rubble(half.at(2350, 5340, 0), 320, 200);
        barrel(half.at(4755, 4790, 0));
        sacks(half.at(4250, 5450, 0));
        overhead(half.at(3050, 430, 5125, 90), Piece.CABLES, 850, 100);
        palm(half.at(4680, 5380, 300), half.either(800, 920));
        pole(half.at(2750, 4740, 180));
    }
}
