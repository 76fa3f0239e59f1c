package sirocco.render.street;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import sirocco.core.level.Brush;

/** Says what is drawn for each piece of a level, in jobs that each become one chunk. */
record Kit(Neighbours town) {
    /** Metres by which a brush may stick out of the piece that stands for it. */
    private static final float TOLERANCE = 0.1f;

    /** Something to draw with a pen at the map's origin. */
    record Job(int seed, Role role, Consumer<Pen> subject) {}

    enum Role {
        STANDING,
        /** It casts no shadow. */
        GROUND,
        /** Beyond a gate, where only the coarsest grade is ever seen. */
        OUTLYING,
        /** Both of those. */
        SKYLINE;

        boolean castsShadow() {
            return this == STANDING || this == OUTLYING;
        }

        boolean isDistant() {
            return this == OUTLYING || this == SKYLINE;
        }
    }

    List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        for (Plot plot : town.plots()) {
            switch (plot.piece()) {
                case BUILDING -> building(plot, jobs);
                case EARTH -> land(jobs);
                default -> jobs.add(new Job(plot.seed(), role(plot), map -> draw(map, plot)));
            }
        }
        List<Box> dressed = town.plots().stream()
                .map(plot -> plot.bounds().grown(TOLERANCE))
                .toList();
        for (Brush brush : town.level().brushes()) {
            Vector3f middle = Box.of(brush.bounds()).middle();
            if (brush.blocks() != Brush.BODIES
                    && dressed.stream().noneMatch(box -> box.contains(middle.x, middle.y, middle.z))) {
                jobs.add(new Job(
                        0, brush.bounds().maxY() > 0 ? Role.STANDING : Role.GROUND, map -> BareBrush.draw(map, brush)));
            }
        }
        return jobs;
    }

    private Role role(Plot plot) {
        return Box.of(town.level().bounds()).overlaps(plot.bounds().grown(TOLERANCE)) ? Role.STANDING : Role.OUTLYING;
    }

    private void building(Plot plot, List<Job> jobs) {
        for (int side = 0; side < 4; side++) {
            int facing = side;
            jobs.add(new Job(plot.seed() + side, role(plot), map -> new Facade(map, town, plot, facing).draw()));
        }
        jobs.add(new Job(plot.seed() - 1, role(plot), new Roof(town, plot)::draw));
    }

    private void land(List<Job> jobs) {
        Box map = Box.of(town.level().bounds());
        int reach = (int) Math.ceil(Math.max(map.maxX(), map.maxZ()) / GroundTile.TILE) * GroundTile.TILE;
        for (int x = -reach; x < reach; x += GroundTile.TILE) {
            for (int z = -reach - 3 * GroundTile.TILE; z < reach + 3 * GroundTile.TILE; z += GroundTile.TILE) {
                Box tile = new Box(x, -1, z, x + GroundTile.TILE, 1, z + GroundTile.TILE);
                if (tile.overlaps(map) || Outskirts.isByRoad(town, tile.middle())) {
                    GroundTile ground = new GroundTile(town, tile);
                    jobs.add(new Job(z * 1000 + x, Role.GROUND, ground::draw));
                    jobs.add(new Job(x * 1000 + z, Role.STANDING, ground::litter));
                }
            }
        }
        for (int wedge = 0; wedge < Skyline.WEDGES; wedge++) {
            Skyline skyline = new Skyline(town, wedge);
            jobs.add(new Job(wedge, Role.SKYLINE, skyline::land));
            jobs.add(new Job(wedge, Role.SKYLINE, skyline::houses));
        }
    }

    private void draw(Pen map, Plot plot) {
        Pen pen = plot.enter(map);
        Overhead overhead = new Overhead(pen, plot.width(), plot.depth());
        switch (plot.piece()) {
            case PLATFORM -> new Floors(town, plot).platform(map);
            case FLOOR -> new Floors(town, plot).slab(map);
            case STAIRS -> new Floors(town, plot).stairs(map);
            case ROOM -> new Walls(town, plot).room(map);
            case WALL -> new Walls(town, plot).freeStanding(map);
            case GATE -> new TownGate(town, plot).draw(map);
            case MINARET -> new Landmarks(pen, plot).minaret();
            case DOME -> new Landmarks(pen, plot).dome();
            case WATER_TOWER -> new Landmarks(pen, plot).waterTower();
            case FOUNTAIN -> new Landmarks(pen, plot).fountain();
            case STALL -> new Stall(pen, plot.variant()).draw();
            case CAR -> new Car(pen, plot.variant()).draw();
            case TRUCK -> new Truck(pen, plot.variant()).draw();
            case CART -> Clutter.cart(pen);
            case SANDBAGS -> Defences.sandbags(pen, plot);
            case BARRIER -> Defences.barrier(pen, plot);
            case RUBBLE -> Defences.rubble(pen, plot);
            case BARREL -> Clutter.barrel(pen);
            case CRATE -> Clutter.crate(pen, plot.width());
            case SKIP -> Clutter.skip(pen, plot);
            case TYRES -> Clutter.tyres(pen);
            case SACKS -> Clutter.sacks(pen);
            case JARS -> Clutter.jars(pen);
            case POLE -> Clutter.pole(pen, plot.height());
            case PALM -> Plants.palm(pen, plot.height());
            case TREE -> Plants.tree(pen, plot.height());
            case PILLAR -> new Furniture(pen, plot).pillar();
            case PLANTER -> Plants.planter(pen, plot);
            case TABLE -> new Furniture(pen, plot).table();
            case SHELVES -> new Furniture(pen, plot).shelves();
            case COUNTER -> new Furniture(pen, plot).counter();
            case DIVAN -> new Furniture(pen, plot).divan();
            case RUG -> new Furniture(pen, plot).rug();
            case CABLES -> overhead.cables();
            case LAUNDRY -> overhead.laundry();
            case BUNTING -> overhead.bunting();
            case CANOPY -> overhead.canopy();
            case SLATS -> overhead.slats();
            case BUILDING,
                    EARTH,
                    ROAD,
                    COBBLES,
                    DOORWAY,
                    WINDOW,
                    ARCHWAY,
                    GAP,
                    DOOR,
                    SHUTTERED_SHOP,
                    BOARDED_SHOP,
                    STOCKED_SHOP -> {
                // Drawn with the ground or the wall that they belong to.
            }
        }
    }
}
