package sirocco.world;

import static sirocco.world.Bearing.NORTH;
import static sirocco.world.Bearing.WEST;
import static sirocco.world.Props.barrel;
import static sirocco.world.Props.barrier;
import static sirocco.world.Props.counter;
import static sirocco.world.Props.crate;
import static sirocco.world.Props.divan;
import static sirocco.world.Props.fountain;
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
import static sirocco.world.Props.tree;
import static sirocco.world.Props.truck;

import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;

/** Half of the square in the middle of the map, with the passage that leaves it and the house that overlooks it. */
record Square(Half half, Masonry masonry) {
    void build() {
        half.pave(Piece.COBBLES, new Lot(-1600, 1600, 0, 1200), Surface.STONE);
        passage();
        hotel();
        market();
    }

    private void passage() {
        half.pave(Piece.COBBLES, new Lot(-3400, -1600, 300, 700), Surface.STONE);
        masonry.block(new Lot(-2500, -1600, 700, 1200), 1, 3);
        masonry.block(new Lot(-2500, -1600, 1200, 1600), 2, 2);
        masonry.block(new Lot(-3400, -2500, 700, 1500), 2, 2);
        if (half.northern()) {
            masonry.bridge(new Lot(-2100, -1640, 300, 700));
        } else {
            // Open to the sky, where the evening sun comes into the square.
            overhead(half.at(-1870, 410, 500, 90), Piece.SLATS, 400, 400);
        }
        masonry.arch(new Lot(-1700, -1640, 300, 700), 40, 360, 400);
        masonry.arch(new Lot(-2100, -2040, 300, 700), 40, 360, 400);
        half.name("West Passage", "East Passage", Space.PASSAGE, new Lot(-2100, -1600, 300, 700));
        half.name("Baker's Alley", "Weaver's Alley", Space.ALLEY, new Lot(-3400, -2100, 300, 700));
        crate(half.at(-2750, 640, 3), 110);
        barrel(half.at(-2845, 660, 0));
        overhead(half.at(-2900, 500, 500, 90), Piece.LAUNDRY, 400, 0);
    }

    private void hotel() {
        new House(half, new Lot(1600, 2600, -300, 700), 2, 2)
                .doors(WEST, 400)
                .doors(NORTH, 2350)
                .windows(WEST, 0, -100, 150)
                .windows(WEST, 1, -100, 150, 400)
                .innerStairs()
                .build("Hotel", "Post Office", Surface.TILE);
        pillar(half.onKerb(2080, 230, 0));
        table(half.onKerb(1790, -20, 80));
        crate(half.onKerb(2515, -60, 3), 80);
        masonry.block(new Lot(1600, 2600, 700, 1400), 3, 2);
        masonry.block(new Lot(2600, 3400, -300, 600), 2, 2);
        masonry.block(new Lot(2600, 3380, 600, 1400), 3, 1);
        counter(half.onKerb(2080, 60, 270));
        shelves(half.onKerb(2540, 120, 270));
        divan(half.onKerb(1950, -220, 180));
        rug(half.onKerb(1850, 200, 88), 280, 190);
        int upstairs = House.floor(1);
        divan(half.at(2520, upstairs, 200, 270));
        table(half.at(2100, upstairs, 60, 70));
        rug(half.at(2250, upstairs, 180, 3), 260, 190);
        crate(half.at(1900, upstairs, -205, 0), 90);
    }

    private void market() {
        truck(half.at(110, 880, 172), half.either(0, 1));
        fountain(half.at(-850, 330, 0), half.either(0, 1));
        stall(half.at(900, 640, 300), half.either(2, 4));
        stall(half.at(1230, 900, 340), half.either(1, 0));
        sandbags(half.at(330, 190, 70), 260);
        crate(half.at(-290, 300, 25), 110);
        barrel(half.at(-200, 365, 0));
        palm(half.at(-1380, 950, 60), half.either(980, 860));
        palm(half.at(1350, 30, 250), half.either(780, 1040));
        planter(half.at(-890, 1160, 0));
        tree(half.at(1480, 1080, 0));
        table(half.at(-760, 900, 15));
        pole(half.at(-440, 1130, 45));
        sacks(half.at(1530, 760, 275));
        rubble(half.at(560, 1030, 15), 280, 220);
        barrier(half.at(-1320, 560, 100));
        barrel(half.at(-1545, 790, 0));
    }
}
