package sirocco.world.compiler;

import java.util.Optional;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.Spot;

/** Sets the spawns, objectives and markers of a plan on their floors. Call it once everything solid stands. */
record Marking(Half half) {
    private static final int NO_TEAM = -1;

    /** A body's radius and the highest step that it takes, in centimetres. */
    private static final int RADIUS = Site.centimetres(BodyCapsule.RADIUS);

    private static final int STEP = Site.centimetres(BodyCapsule.STEP_HEIGHT);

    void spawn(PlanPart.Spawn spawn) {
        Site site = site(spawn.at(), spawn.up(), spawn.facing());
        claimStandingRoom(site);
        Vec feet = site.point(0, 0, 0);
        half.draft().spawns.add(new SpawnPoint(feet.x, feet.y, feet.z, site.yaw(), team(spawn.team())));
    }

    void objective(PlanPart.CapturePoint point) {
        String name = half.twinned(point.name(), point.twinName());
        if (half.draft().objectives.stream().anyMatch(other -> other.name().equals(name))) {
            throw sameName();
        }
        if (half.draft().objectives.size() == LevelLimits.OBJECTIVES) {
            throw new PlanFault(
                    "", "a map has at most " + LevelLimits.OBJECTIVES + " objectives, twins included; remove one");
        }
        Vec middle = site(point.at(), point.up(), 0).point(0, 0, 0);
        half.draft()
                .objectives
                .add(new Objective(name, middle.x, middle.y, middle.z, Fixed.centimetres(point.radius())));
    }

    void marker(PlanPart.ModeMarker marker) {
        Marker.Role role = half.either(marker.role(), twinOf(marker.role()));
        String name = half.twinnedIfGiven(marker.name(), marker.twinName()).orElse("");
        int team = team(marker.team());
        Site site = site(marker.at(), marker.up(), marker.facing());
        switch (role) {
            case BOMB_SITE -> checkBombSite(name);
            case FLAG_BASE -> {
                checkFlagBase(team);
                claimStandingRoom(site);
            }
            case ATTACKER_SPAWN, DEFENDER_SPAWN, ENEMY_ENTRY, TARGET -> claimStandingRoom(site);
            case SHOP -> {
                // It may be the counter itself, since customers stand anywhere within its radius.
            }
        }
        Vec spot = site.point(0, 0, 0);
        half.draft()
                .markers
                .add(new Marker(
                        role, name, spot.x, spot.y, spot.z, site.yaw(), Fixed.centimetres(marker.radius()), team));
    }

    private void checkBombSite(String name) {
        if (name.isEmpty()) {
            throw new PlanFault("", "a bomb site needs a \"name\", such as A");
        }
        if (half.draft().markers.stream()
                .anyMatch(other ->
                        other.role() == Marker.Role.BOMB_SITE && other.name().equals(name))) {
            throw sameName();
        }
    }

    private void checkFlagBase(int team) {
        if (team == NO_TEAM) {
            throw new PlanFault("", "a flag base needs a \"team\", 0 or 1");
        }
        if (half.draft().markers.stream()
                .anyMatch(other -> other.role() == Marker.Role.FLAG_BASE && other.team() == team)) {
            throw new PlanFault("team", "team " + team + " has a flag base already, twins included; remove one");
        }
    }

    private PlanFault sameName() {
        return new PlanFault(
                "name",
                half.isTwin()
                        ? "is taken; give a \"twin_name\", or move it to a district whose \"half\" is \"neither\""
                        : "is taken; choose another");
    }

    private static Marker.Role twinOf(Marker.Role role) {
        return switch (role) {
            case ATTACKER_SPAWN -> Marker.Role.DEFENDER_SPAWN;
            case DEFENDER_SPAWN -> Marker.Role.ATTACKER_SPAWN;
            default -> role;
        };
    }

    private int team(Optional<Integer> written) {
        return written.map(team -> half.either(team, 1 - team)).orElse(NO_TEAM);
    }

    /** On a slope, a body stands as high as the ground under its uphill side. */
    private Site site(Spot spot, Optional<Integer> up, int facing) {
        if (!half.draft().plan.bounds().grown(-RADIUS).holds(half.onMap(spot))) {
            throw new PlanFault("at", "is outside the map's bounds, or at their very edge; move it in");
        }
        int floor = half.floorAt(spot);
        int uphill = half.highestGround(spot.around(RADIUS));
        int level = up.map(height -> half.groundAt(spot) + height)
                .orElse(uphill - floor <= STEP ? Math.max(floor, uphill) : floor);
        return half.at(spot, level, facing);
    }

    /** Refuses a site where nobody can stand, and otherwise keeps fixtures off it. */
    private void claimStandingRoom(Site site) {
        String who = half.isTwin() ? "its twin " : "";
        Vec feet = site.point(0, 0, 0);
        if (meetsBrush(feet, Fixed.centimetres(2), BodyCapsule.STANDING_HEIGHT)) {
            throw new PlanFault(
                    "at", who + "is in or against a wall, a prop or water; move it " + RADIUS + " cm clear of them");
        }
        if (!meetsBrush(feet, -BodyCapsule.STEP_HEIGHT, 0)) {
            throw new PlanFault("up", who + "has no floor under it; correct this, or remove it to stand on the ground");
        }
        half.draft().standingPlaces.add(around(feet, 0, BodyCapsule.STANDING_HEIGHT));
    }

    /** Whether anything that stops bodies reaches into an upright cylinder, as wide as a body, between two heights. */
    private boolean meetsBrush(Vec feet, int bottom, int top) {
        int radius = BodyCapsule.RADIUS;
        Bounds body = around(feet, bottom, top);
        return half.draft().brushes.stream()
                .filter(brush ->
                        (brush.blocks() & Brush.BODIES) != 0 && brush.bounds().overlaps(body))
                .anyMatch(brush -> brush.cuts().stream().allMatch(cut -> {
                    long middle = (long) cut.nx() * feet.x + (long) cut.nz() * feet.z;
                    long upright = (long) cut.ny() * (cut.ny() > 0 ? body.minY() : body.maxY());
                    long sideways = radius * Fixed.root((long) cut.nx() * cut.nx() + (long) cut.nz() * cut.nz());
                    return (middle + upright - sideways) / Fixed.ONE < cut.distance();
                }));
    }

    private static Bounds around(Vec feet, int bottom, int top) {
        int radius = BodyCapsule.RADIUS;
        return new Bounds(
                feet.x - radius, feet.y + bottom, feet.z - radius, feet.x + radius, feet.y + top, feet.z + radius);
    }
}
