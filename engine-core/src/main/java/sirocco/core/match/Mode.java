package sirocco.core.match;

import java.util.Locale;
import java.util.stream.Collectors;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;

/**
 * A mode as a person chooses it: the id of an entry in the data files, in any case. The constants are for choosing one,
 * and never for asking which is being played.
 */
public record Mode(String id) {
    public static final Mode TDM = new Mode("tdm");
    public static final Mode FFA = new Mode("ffa");
    public static final Mode DOM = new Mode("dom");
    public static final Mode SND = new Mode("snd");
    public static final Mode CTF = new Mode("ctf");
    public static final Mode GUN = new Mode("gun");
    public static final Mode SURVIVAL = new Mode("survival");

    public Mode {
        id = id.toLowerCase(Locale.ROOT);
    }

    public static Mode of(ModeType entry) {
        return new Mode(entry.id());
    }

    public boolean isIn(Content content) {
        return content.modes().stream().anyMatch(entry -> entry.id().equals(id));
    }

    /** What players see it called. A mode that the data lacks, such as a mod's in an old replay, goes by its id. */
    public String nameIn(Content content) {
        return isIn(content) ? in(content).name() : id;
    }

    /**
     * Its entry. Finding it allocates nothing.
     *
     * @throws UnknownMode if the data has none
     */
    public ModeType in(Content content) {
        for (int i = 0; i < content.modes().size(); i++) {
            if (content.modes().get(i).id().equals(id)) {
                return content.modes().get(i);
            }
        }
        throw new UnknownMode(id, content.modes().stream().map(ModeType::id).collect(Collectors.joining(", ")));
    }

    /** @throws UserError if the data has no such mode, or the map lacks what it is played on */
    public void checkPlayable(Content content, String map, Level level) {
        ModeType entry = in(content);
        if (entry.hasWaves()
                && (level.markers(Marker.Role.SHOP).isEmpty()
                        || level.markers(Marker.Role.ENEMY_ENTRY).isEmpty())) {
            throw new UserError(entry.name() + " needs a shop and an enemy_entry marker, and the map " + map
                    + " lacks one. Add them to its plan, or choose another mode or map.");
        }
        if (entry.objectives() > 0 && level.objectives().isEmpty()) {
            throw new UserError(entry.name() + " needs objectives, and the map " + map
                    + " has none. Add some to its plan, or choose another mode or map.");
        }
        if (entry.bomb().isPresent() && level.markers(Marker.Role.BOMB_SITE).isEmpty()) {
            throw new UserError(entry.name() + " needs a bomb site, and the map " + map
                    + " has none. Add a marker with the role bomb_site to its plan, or choose another mode or map.");
        }
        if (entry.flags().isPresent() && level.markers(Marker.Role.FLAG_BASE).size() < Config.TEAMS) {
            throw new UserError(entry.name() + " needs a flag base for each team, and the map " + map
                    + " lacks one. Add markers with the role flag_base to its plan, or choose another mode or map.");
        }
    }

    @Override
    public String toString() {
        return id;
    }
}
