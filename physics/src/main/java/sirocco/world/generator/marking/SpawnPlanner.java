package sirocco.world.generator.marking;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.level.Marker;
import sirocco.core.level.Piece;
import sirocco.world.check.LevelSurvey;
import sirocco.world.check.MapPoint;
import sirocco.world.generator.building.Goals;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.layout.Twins;
import sirocco.world.plan.Lot;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.Spot;

/** Writes a town's objectives, and chooses spawns and markers for every mode, each hidden from what it must be. */
public final class SpawnPlanner {
    private static final String OBJECTIVES = "Objectives";
    private static final String TEAMS = "Team spawns";
    private static final String ALONE = "Free-for-all spawns";
    private static final String BOMB = "Search and destroy";
    private static final String SURVIVAL = "Survival";

    private static final int SEATS_A_SIDE = Config.MAX_PLAYERS / 2;
    private static final int TEAM_SPAWNS = SEATS_A_SIDE + 2;
    private static final int MOST_ALONE = 24;
    private static final int FEWEST_ALONE = 6;
    private static final int ENTRIES = 6;
    private static final int BOMB_RADIUS = 300;
    private static final int SHOP_RADIUS = 200;
    private static final int SHOP_WAY = 900;
    private static final int ELBOW_ROOM = 60;

    /** Spawns are spread at the first of these distances that leaves enough of them. */
    private static final List<Integer> TEAM_SPACINGS = List.of(520, 380, 250, 140);

    private static final int LONE_ROOM = 550;
    private static final List<Integer> LONE_SPACINGS = List.of(1100, 800, LONE_ROOM);

    /** The per cent of its half, from the axis, in which a team has no spawns. */
    private static final int NO_MANS_LAND = 28;

    /** Per cent by which the teams' ways to the middle may differ. */
    private static final int MOST_UNEVEN = 6;

    /** Centimetres by which a team's mean way may pass the sketchbook's, before the fight starts too late. */
    private static final int TOO_FAR = 600;

    private final TownDraft town;
    private final Twins twins;
    private final Goals goals;
    private final LevelSurvey survey;
    private final LevelSurvey.WayFinder toMiddle;
    private final Headings headings;
    private final List<Foothold> footholds = new ArrayList<>();

    /** @param survey of the level that was compiled after {@link #prepare} */
    public SpawnPlanner(TownDraft town, Goals goals, LevelSurvey survey) {
        this.town = town;
        twins = town.grid.twins;
        this.goals = goals;
        this.survey = survey;
        toMiddle = survey.waysTo(goals.middle().point());
        headings = new Headings(survey, toMiddle, twins);
        List<Foothold> found = new ArrayList<>();
        Lot bounds = town.grid.bounds;
        int pitch = town.recipe.measures().spawnPitch();
        for (int z = bounds.north() + CELL / 2; z < bounds.south(); z += pitch) {
            for (int x = bounds.west() + CELL / 2; x < bounds.east(); x += pitch) {
                footholdAt(new Spot(x, z)).filter(headings::hasOpenGround).ifPresent(found::add);
            }
        }
        footholds.addAll(town.dice.shuffled(found));
    }

    /** Takes out the spawns of an earlier try, and puts in two stand-ins, so that the town can be compiled and surveyed. */
    public static void prepare(TownDraft town) {
        List.of(OBJECTIVES, TEAMS, ALONE, BOMB, SURVIVAL).forEach(town.plan::remove);
        for (Goals.Goal flag : town.goals.flags()) {
            town.plan.addOnce(TEAMS, new PlanPart.Spawn(flag.at(), Optional.empty(), 0, Optional.empty()));
        }
    }

    /** Names what it found too few hidden spots for, if anything. */
    public Optional<String> mark() {
        town.plan.remove(TEAMS);
        writeGoals();
        if (!chooseTeamSpawns()) {
            return Optional.of(TEAMS);
        }
        if (!chooseBombSpawns()) {
            return Optional.of(BOMB);
        }
        if (!chooseSurvivalMarkers()) {
            return Optional.of(SURVIVAL);
        }
        return chooseLoneSpawns() ? Optional.empty() : Optional.of(ALONE);
    }

    private Optional<Foothold> footholdAt(Spot spot) {
        Lot body = spot.around(ELBOW_ROOM);
        Lot twin = twins.of(body);
        OptionalInt level = town.streets.isWalkable(body)
                ? town.grid.levelOf(body)
                : town.interiors.stream()
                        .filter(room -> room.floor().up < Piece.RISER_CENTIMETRES && room.floor().up > 0)
                        .filter(room ->
                                room.floor().isWalkable(body) || room.floor().isWalkable(twin))
                        .mapToInt(TownDraft.Interior::level)
                        .findFirst();
        return level.stream()
                .boxed()
                .flatMap(height -> toMiddle.from(new MapPoint(spot.x(), height, spot.z())).stream()
                        .mapToObj(way -> new Foothold(spot, height, way)))
                .findFirst();
    }

    private void writeGoals() {
        List<Goals.Goal> zones =
                List.of(goals.sites().get(0), goals.middle(), goals.sites().get(1));
        for (int zone = 0; zone < zones.size(); zone++) {
            Goals.Goal goal = zones.get(zone);
            town.plan.addOnce(
                    OBJECTIVES,
                    new PlanPart.CapturePoint(
                            letter(zone), Optional.empty(), goal.at(), Optional.empty(), goal.radius()));
        }
        for (int side = 0; side < 2; side++) {
            Goals.Goal flag = goals.flags().get(side);
            marker(OBJECTIVES, Marker.Role.FLAG_BASE, Optional.empty(), flag.at(), 0, flag.radius(), Optional.of(side));
            marker(
                    BOMB,
                    Marker.Role.BOMB_SITE,
                    Optional.of(letter(side)),
                    bombSites().get(side).at(),
                    0,
                    BOMB_RADIUS,
                    Optional.empty());
        }
    }

    private boolean chooseTeamSpawns() {
        List<Foothold> south = nearTheMiddle();

        List<Foothold> north = twins.exist() ? south : match(south, -1);
        if (!areEven(south, north)) {
            // The north has no spots like the south's, so the south follows the north.
            south = match(north, 1);
        }
        for (Foothold foothold : south) {
            town.plan.add(
                    TEAMS,
                    new PlanPart.Spawn(foothold.at(), Optional.empty(), headings.facing(foothold), Optional.of(0)));
        }
        for (Foothold foothold : twins.exist() ? List.<Foothold>of() : north) {
            town.plan.add(
                    TEAMS,
                    new PlanPart.Spawn(foothold.at(), Optional.empty(), headings.facing(foothold), Optional.of(1)));
        }
        return north.size() >= SEATS_A_SIDE
                && areEven(south, north)
                && meanWay(south) <= town.recipe.measures().spawnWay().most() + TOO_FAR;
    }

    /** The south's spawns. They draw closer together if that saves a long walk to the fight. */
    private List<Foothold> nearTheMiddle() {
        int farEnough = town.recipe.measures().spawnWay().most();
        List<Foothold> nearestFirst = homeGround(1).stream()
                .sorted(Comparator.comparingInt(foothold -> Math.max(farEnough, foothold.way())))
                .toList();
        List<Foothold> chosen = List.of();
        for (int first = 0;
                first < TEAM_SPACINGS.size() - 1 && (chosen.isEmpty() || meanWay(chosen) > farEnough);
                first++) {
            chosen = spread(
                    nearestFirst,
                    TEAM_SPAWNS,
                    TEAM_SPACINGS.subList(first, TEAM_SPACINGS.size()),
                    (foothold, others) -> !twins.exist()
                            || Stream.concat(others.stream(), Stream.of(foothold))
                                    .allMatch(other -> areHidden(foothold, other.twin(twins))));
        }
        return chosen;
    }

    private static int meanWay(List<Foothold> spots) {
        return spots.stream().mapToInt(Foothold::way).sum() / Math.max(1, spots.size());
    }

    private static boolean areEven(List<Foothold> some, List<Foothold> others) {
        int one = meanWay(some);
        int other = meanWay(others);
        return some.size() == others.size() && Math.abs(one - other) * 100 <= MOST_UNEVEN * Math.min(one, other);
    }

    /** @param southward the sign of Z in that half */
    private List<Foothold> homeGround(int southward) {
        return footholds.stream()
                .filter(foothold -> foothold.at().z() * southward * 100 >= town.grid.bounds.south() * NO_MANS_LAND
                        && foothold.way() >= town.recipe.measures().spawnWay().least())
                .toList();
    }

    /** For each of one side's spawns, finds the other side one as far from the middle. Each makes up for the error so far. */
    private List<Foothold> match(List<Foothold> models, int southward) {
        List<Foothold> left = new ArrayList<>(homeGround(southward));
        List<Foothold> matched = new ArrayList<>();
        int owed = 0;
        for (Foothold model : models) {
            int wanted = model.way() + owed;
            left.sort(Comparator.comparingInt(foothold -> Math.abs(foothold.way() - wanted)
                    + TEAM_SPACINGS.stream()
                            .filter(spacing -> !foothold.keepsFrom(matched, spacing))
                            .mapToInt(spacing -> CELL)
                            .sum()));
            while (!left.isEmpty()) {
                Foothold foothold = left.remove(0);
                if (isUnwatched(foothold) && models.stream().allMatch(other -> areHidden(foothold, other))) {
                    matched.add(foothold);
                    owed = wanted - foothold.way();
                    break;
                }
            }
        }
        return matched;
    }

    private boolean chooseLoneSpawns() {
        int each = twins.exist() ? 2 : 1;
        List<Foothold> alone = spread(
                footholds,
                MOST_ALONE / each,
                LONE_SPACINGS,
                (foothold, chosen) -> chosen.stream().allMatch(other -> areHidden(foothold, other))
                        && (!twins.exist()
                                || Stream.concat(chosen.stream(), Stream.of(foothold))
                                        .map(other -> other.twin(twins))
                                        .allMatch(other -> foothold.keepsFrom(List.of(other), LONE_ROOM)
                                                && areHidden(foothold, other))));
        alone.forEach(foothold -> town.plan.add(
                ALONE,
                new PlanPart.Spawn(foothold.at(), Optional.empty(), headings.facing(foothold), Optional.empty())));
        return alone.size() * each >= FEWEST_ALONE;
    }

    /** Picks spots that no objective or flag watches, as far apart as their number allows. */
    private List<Foothold> spread(
            List<Foothold> candidates, int count, List<Integer> spacings, BiPredicate<Foothold, List<Foothold>> suits) {
        List<Foothold> left = new ArrayList<>(candidates);
        List<Foothold> chosen = new ArrayList<>();
        for (int spacing : spacings) {
            for (int next = 0; next < left.size() && chosen.size() < count; next++) {
                Foothold foothold = left.get(next);
                if (foothold.keepsFrom(chosen, spacing)) {
                    left.remove(next--);
                    if (suits.test(foothold, chosen) && isUnwatched(foothold)) {
                        chosen.add(foothold);
                    }
                }
            }
        }
        return chosen;
    }

    /** Each side starts together, as near to its base as the bomb sites' lines of sight allow. */
    private boolean chooseBombSpawns() {
        List<Foothold> attackers = huddle(goals.flags().get(0), List.of());
        List<Foothold> defenders = huddle(goals.flags().get(1), attackers);
        attackers.forEach(foothold -> marker(BOMB, Marker.Role.ATTACKER_SPAWN, foothold));
        defenders.forEach(foothold -> marker(BOMB, Marker.Role.DEFENDER_SPAWN, foothold));
        return attackers.size() == SEATS_A_SIDE && defenders.size() == SEATS_A_SIDE;
    }

    private List<Foothold> huddle(Goals.Goal base, List<Foothold> enemies) {
        return footholds.stream()
                .filter(foothold -> (long) foothold.at().z() * base.at().z() > 0)
                .sorted(Comparator.comparingInt(foothold -> foothold.at().distance(base.at())))
                .filter(foothold -> bombSites().stream()
                                .noneMatch(site -> survey.isWatched(foothold.point(), site.point(), BOMB_RADIUS))
                        && enemies.stream().noneMatch(enemy -> survey.inSight(foothold.point(), enemy.point())))
                .limit(SEATS_A_SIDE)
                .toList();
    }

    /** The shop is near the middle. Enemies come in far from it and from each other, out of its sight. */
    private boolean chooseSurvivalMarkers() {
        Foothold shop =
                Collections.min(footholds, Comparator.comparingInt(foothold -> Math.abs(foothold.way() - SHOP_WAY)));
        marker(
                SURVIVAL,
                Marker.Role.SHOP,
                Optional.empty(),
                shop.at(),
                headings.facing(shop),
                SHOP_RADIUS,
                Optional.empty());
        List<Foothold> entries = new ArrayList<>();
        int spacing = town.grid.bounds.east() * 2 / 3;
        for (Foothold foothold : footholds.stream()
                .sorted(Comparator.comparingInt(foothold -> -foothold.way()))
                .toList()) {
            if (entries.size() < ENTRIES
                    && foothold.way() >= town.recipe.measures().spawnWay().least()
                    && foothold.keepsFrom(entries, spacing)
                    && !survey.inSight(foothold.point(), shop.point())
                    && !survey.inSight(foothold.point(), goals.middle().point())) {
                entries.add(foothold);
                marker(SURVIVAL, Marker.Role.ENEMY_ENTRY, foothold);
            }
        }
        return entries.size() >= ENTRIES / 2;
    }

    /** The halves of a symmetric town differ in their heights and balconies, so twins are tested too. */
    private boolean areHidden(Foothold one, Foothold other) {
        return !survey.inSight(one.point(), other.point())
                && !(twins.exist()
                        && survey.inSight(
                                one.twin(twins).point(), other.twin(twins).point()));
    }

    private boolean isUnwatched(Foothold foothold) {
        List<Foothold> both = twins.exist() ? List.of(foothold, foothold.twin(twins)) : List.of(foothold);
        return goals.all().stream()
                .filter(goal -> !goal.equals(goals.secondSite()))
                .noneMatch(goal ->
                        both.stream().anyMatch(each -> survey.isWatched(each.point(), goal.point(), goal.radius())));
    }

    private List<Goals.Goal> bombSites() {
        return List.of(goals.sites().get(1), goals.secondSite());
    }

    private void marker(String district, Marker.Role role, Foothold foothold) {
        marker(
                district,
                role,
                Optional.empty(),
                foothold.at(),
                headings.facing(foothold),
                BOMB_RADIUS,
                Optional.empty());
    }

    private void marker(
            String district,
            Marker.Role role,
            Optional<String> name,
            Spot at,
            int facing,
            int radius,
            Optional<Integer> team) {
        town.plan.addOnce(
                district,
                new PlanPart.ModeMarker(role, name, Optional.empty(), at, Optional.empty(), facing, radius, team));
    }

    private static String letter(int index) {
        return String.valueOf((char) ('A' + index));
    }
}
