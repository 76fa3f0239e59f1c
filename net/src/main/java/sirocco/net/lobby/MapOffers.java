package sirocco.net.lobby;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.TownCode;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Vote;

/** Picks the maps for a vote on the next match. */
public final class MapOffers {
    private static final int OFFERED = Vote.MAX_CHOICES - 1;

    private final Xoshiro dice;

    /** Newest last. */
    private final List<String> played = new ArrayList<>();

    public MapOffers(Xoshiro dice) {
        this.dice = dice;
    }

    /**
     * Up to three of the room's maps, those that were played longest ago first, and last the present one.
     *
     * @param planned the map that would come next without a vote. It leads, unless it is the present one
     */
    public List<String> after(String present, @Nullable String planned, List<String> maps) {
        played.remove(present);
        played.add(present);
        played.retainAll(maps);
        List<String> offers = new ArrayList<>();
        maps.stream().map(this::settle).forEach(map -> offers.add(dice.nextInt(0, offers.size()), map));
        // A list that is short, but has new towns in it, is filled up with those.
        for (int i = offers.size(); i <= OFFERED; i++) {
            maps.stream().map(this::settle).forEach(offers::add);
        }
        offers.sort(Comparator.comparingInt(played::indexOf));
        if (planned != null) {
            offers.add(0, planned);
        }
        offers.removeIf(present::equals);
        return Stream.concat(offers.stream().distinct().limit(OFFERED), Stream.of(present))
                .toList();
    }

    /** Everyone must draw the same town, so {@code random} becomes a code. */
    private String settle(String map) {
        return TownCode.settle(map, dice.nextU32());
    }
}
