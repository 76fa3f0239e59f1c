package sirocco.world;

import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Vec;

/** Where players start. A team's spots lie in the alleys and yards of its half, and the free-for-all spots hide from each other. */
record Spawns(Half half) {
    private static final int NO_TEAM = -1;

    void build() {
        int team = half.either(0, 1);
        add(half.at(-4750, 3950, 10), team);
        add(half.at(-4650, 3400, 30), team);
        add(half.at(-2550, 3650, 0), team);
        add(half.at(-2250, 2950, 90), team);
        add(half.at(-1700, 2950, 90), team);
        add(half.at(-1900, 2550, 20), team);
        add(half.at(-2400, 1900, 90), team);
        add(half.at(2450, 2750, 0), team);
        add(half.at(2450, 3150, 0), team);
        add(half.at(1700, 3950, 270), team);
        add(half.at(1350, 2290, 270), team);
        add(half.at(4300, 3450, 340), team);
        freeForAll();
    }

    private void freeForAll() {
        add(half.at(-4900, 5400, 70), NO_TEAM);
        add(half.at(3500, 5450, 320), NO_TEAM);
        add(half.at(-5000, 3400, 60), NO_TEAM);
        add(half.at(-1750, 2100, 250), NO_TEAM);
        add(half.at(5000, 1900, 240), NO_TEAM);
        add(half.at(1700, 3350, 120), NO_TEAM);
        add(half.onKerb(-2850, 2520, 290), NO_TEAM);
        add(half.onKerb(2800, 3700, 100), NO_TEAM);
        add(half.onKerb(1200, 3800, 280), NO_TEAM);
        add(half.onKerb(2450, 350, 300), NO_TEAM);
        add(half.at(-1480, House.floor(1), 2080, 20), NO_TEAM);
    }

    private void add(Site site, int team) {
        Vec feet = site.point(0, 0, 0);
        half.draft().spawns.add(new SpawnPoint(feet.x, feet.y, feet.z, site.yaw(), team));
    }
}
