package sirocco.world;

import java.util.List;
import sirocco.core.level.Area;
import sirocco.core.level.Level;
import sirocco.core.level.Place;
import sirocco.core.level.Space;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Tells the other subsystems what a point of the level is called and what kind of space it lies in. */
public final class WorldSubsystem implements Subsystem {
    private Level level;

    public WorldSubsystem(Match match) {
        this(match.setup.level());
    }

    /** For a presentation, which has no simulation. It moves to the level of each match that begins. */
    public WorldSubsystem(Level level) {
        this.level = level;
    }

    @Override
    public String id() {
        return "world";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.WORLD_PLACE, this::describe);
        context.on(Topics.MATCH_BEGIN, setup -> level = setup.level());
    }

    /** Fills in the first area that holds the place's point. */
    public void describe(Place place) {
        List<Area> areas = level.areas();
        for (int i = 0; i < areas.size(); i++) {
            Area area = areas.get(i);
            if (area.bounds().contains(place.point.x, place.point.y, place.point.z)) {
                place.name = area.name();
                place.space = area.space();
                place.bounds = area.bounds();
                return;
            }
        }
        place.name = "";
        place.space = Space.OPEN;
        place.bounds = level.bounds();
    }
}
