package sirocco.world;

import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Vec;

/** Where players start. A team's spots lie in its back streets, and the free-for-all spots hide from each other. */
record Spawns(Half half) {
    private static final int NO_TEAM = -1;

    void build() {
        int team = half.either(0, 1);
        add(half.at(-4750, 4900, 0), team);
        add(half.at(-4500, 5200, 345), team);
        add(half.at(-3900, 4800, 90), team);
        add(half.at(-2600, 4900, 0), team);
        add(half.at(-2200, 5150, 60), team);
        add(half.at(-1750, 4800, 90), team);
        add(half.at(1500, 5050, 270), team);
        add(half.at(2050, 5200, 0), team);
        add(half.at(2500, 4950, 270), team);
        add(half.at(3500, 5000, 270), team);
        add(half.at(4100, 5200, 20), team);
        add(half.at(4450, 4950, 0), team);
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
