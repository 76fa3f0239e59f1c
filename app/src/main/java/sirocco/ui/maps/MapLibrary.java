package sirocco.ui.maps;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.ui.style.TownPlan;

/**
 * What is known of the maps so far. Asking never waits: what is missing is loaded in the background, one map at a time,
 * and the drawing that was asked for last comes first. Only the frame's thread uses it.
 */
public final class MapLibrary {
    private static final Logger LOG = LoggerFactory.getLogger(MapLibrary.class);

    /** A drawing and its level take about 2 MB. */
    private static final int KEPT_DRAWINGS = 16;

    private static final float SECONDS_BETWEEN_LISTINGS = 1;

    private final MapSupply supply;
    private final List<MapChoice> builtIn;
    private final Map<MapChoice, MapFacts> facts = new HashMap<>();
    private final Map<MapChoice, TownPlan> drawings = new LinkedHashMap<>(KEPT_DRAWINGS, 1, true);
    private final Deque<MapChoice> unexamined = new ArrayDeque<>();
    private PlanFolder folder = PlanFolder.EMPTY;
    private @Nullable MapChoice undrawn;
    private float sinceListing = SECONDS_BETWEEN_LISTINGS;

    /** It gives what is left to do on the frame's thread. */
    private @Nullable CompletableFuture<Runnable> job;

    public MapLibrary(MapSupply supply) {
        this.supply = supply;
        builtIn = supply.named().stream().<MapChoice>map(MapChoice.BuiltIn::new).toList();
    }

    public MapSupply supply() {
        return supply;
    }

    public List<MapChoice> builtIn() {
        return builtIn;
    }

    /** What a host calls a map, if this game can make the same. Null for any other name, which may be that of a file. */
    public @Nullable MapChoice shared(String name) {
        MapChoice map = MapChoice.of(name);
        boolean generated = map instanceof MapChoice.GeneratedTown || map instanceof MapChoice.NewTowns;
        return generated || builtIn.contains(map) ? map : null;
    }

    /** What the menus call a map that a host names. */
    public String titleOf(String name) {
        MapChoice map = shared(name);
        return map == null ? name : map.title();
    }

    /** The player's plans, as they were last listed. */
    public PlanFolder folder() {
        return folder;
    }

    /** Null until the map has been loaded. */
    public @Nullable MapFacts facts(MapChoice map) {
        MapFacts known = facts.get(map);
        if (known != null) {
            return known;
        }
        if (map instanceof MapChoice.GeneratedTown town) {
            facts.put(map, MapFacts.of(town.code().theme(), town.code().size()));
        } else if (map instanceof MapChoice.NewTowns towns) {
            facts.put(map, MapFacts.of(towns.size()));
        } else if (!unexamined.contains(map)) {
            unexamined.add(map);
        }
        return facts.get(map);
    }

    /** Null until it is drawn, and for a map that is broken or is no one town. */
    public @Nullable TownPlan drawing(MapChoice map) {
        TownPlan drawing = drawings.get(map);
        MapFacts known = facts.get(map);
        boolean drawable = !(map instanceof MapChoice.NewTowns) && (known == null || !known.broken());
        undrawn = drawing == null && drawable ? map : null;
        return drawing;
    }

    /** Takes what has been loaded and starts on the next, once a frame while maps are on show. */
    public void update(float dt) {
        sinceListing += dt;
        if (job != null && job.isDone()) {
            job.join().run();
            job = null;
        }
        if (job != null) {
            return;
        }
        unexamined.removeIf(facts::containsKey);
        if (sinceListing >= SECONDS_BETWEEN_LISTINGS) {
            start(() -> {
                PlanFolder listed = PlanFolder.list(supply.folder());
                return () -> take(listed);
            });
        } else if (undrawn != null) {
            MapChoice map = undrawn;
            start(() -> load(map, true));
        } else if (!unexamined.isEmpty()) {
            MapChoice map = unexamined.remove();
            start(() -> load(map, false));
        }
    }

    private void start(Supplier<Runnable> work) {
        job = CompletableFuture.supplyAsync(work, supply.background());
    }

    private void take(PlanFolder listed) {
        sinceListing = 0;
        if (!listed.equals(folder)) {
            PlanFolder before = folder;
            facts.keySet().removeIf(map -> listed.differs(before, map));
            drawings.keySet().removeIf(map -> listed.differs(before, map));
            folder = listed;
        }
    }

    /** Runs in the background. */
    private Runnable load(MapChoice map, boolean drawn) {
        try {
            Level level = supply.loader().apply(map.argument(supply.folder())).level();
            TownPlan drawing = drawn ? new TownPlan(level) : null;
            return () -> keep(map, MapFacts.of(level), drawing);
        } catch (UserError mistake) {
            String folderName = new MapChoice.OwnPlan("").argument(supply.folder());
            String message = Objects.toString(mistake.getMessage()).replace(folderName, "");
            return () -> keep(map, MapFacts.broken(message), null);
        } catch (RuntimeException bug) {
            LOG.error("The map {} broke as it was loaded", map.id(), bug);
            String message = "An error in the game kept the map from loading. The log shows where; please report it.";
            return () -> keep(map, MapFacts.broken(message), null);
        }
    }

    private void keep(MapChoice map, MapFacts found, @Nullable TownPlan drawing) {
        if (found.broken() || !(map instanceof MapChoice.GeneratedTown)) {
            facts.put(map, found);
        }
        if (drawing != null) {
            drawings.put(map, drawing);
        }
        if (drawings.size() > KEPT_DRAWINGS) {
            drawings.remove(drawings.keySet().iterator().next());
        }
        if (map.equals(undrawn) && (drawing != null || found.broken())) {
            undrawn = null;
        }
    }
}
