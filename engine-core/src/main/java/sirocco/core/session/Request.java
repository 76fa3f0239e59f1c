package sirocco.core.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import sirocco.core.content.Content;
import sirocco.core.input.Loadout;
import sirocco.core.input.PingKind;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.MatchRules;
import sirocco.core.view.Snapshot.Viewpoint;

/** Something asked of the session. One that does not apply just now is ignored. */
public sealed interface Request {
    // Each of these ends the session before it.

    /** A match against bots, with no socket. */
    record Play(MatchOptions match, Profile player, RoomRules room) implements Request {
        public Play(MatchOptions match, Profile player) {
            this(match, player, RoomRules.PLAIN);
        }
    }

    /**
     * The same on a map and with data that have been loaded, which take the place of those in {@code match}.
     *
     * @param place where the player begins, looking as they do now; if empty, at a spawn
     */
    record PlayEdited(MatchOptions match, Profile player, NamedLevel map, Content content, Optional<Standpoint> place)
            implements Request {}

    record Host(MatchOptions match, Profile player, Hosting hosting, RoomRules room) implements Request {
        public Host(MatchOptions match, Profile player, Hosting hosting) {
            this(match, player, hosting, RoomRules.PLAIN);
        }
    }

    /**
     * @param address {@code HOST[:PORT]}, or empty for the game that is found on the LAN
     * @param match which of the server's matches, from 1, or {@link #ANY_MATCH}
     */
    record Join(String address, String password, int match, boolean spectate, Profile player) implements Request {
        public static final int ANY_MATCH = 0;
    }

    /** A replay, from a tick on. */
    record Watch(Path file, int tick) implements Request {}

    /** A recorded match of bots, seen through the eyes of one. */
    record Demo(MatchOptions match) implements Request {}

    /** An unrecorded match of bots behind the menus. It leaves the last session's {@link Ending} in the status. */
    record Backdrop(MatchOptions match) implements Request {}

    /** A host who leaves this way ends the game for all. */
    record Leave() implements Request {}

    /** Leaves, and has a guest take a host's game over. With no {@link Status#successor} it is a {@link Leave}. */
    record HandOver() implements Request {}

    // In a match.

    /** Stops or resumes a solo match or a replay. A LAN match goes on. */
    record Pause(boolean paused) implements Request {}

    record Say(String text, boolean teamOnly) implements Request {
        public static final int MAX_LENGTH = 160;
    }

    /** The loadout for the next life. */
    record Equip(Loadout loadout) implements Request {}

    record SwitchTeam() implements Request {}

    /** A ping or an order for the team, with the angles that the player looks along. */
    record Ping(PingKind kind, int yaw, int pitch) implements Request {}
    /** Buys the ware at this place in the shop's list. */
    record Buy(int ware) implements Request {}

    record SkipKillCam() implements Request {}

    /** Takes the game over from a silent host with no majority, while {@link Status#mayGoOnAlone}. */
    record GoOnAlone() implements Request {}

    /** Has a {@link MatchReport} of the live match sent at once. */
    record Report() implements Request {}

    /** Sets or clears the player's mark in the lobby. */
    record Ready(boolean ready) implements Request {}

    /** Calls a vote to remove the {@link Participant} with this id. */
    record CallKickVote(int id) implements Request {}

    /** Calls a vote to go to one of {@link RoomRules#maps}. */
    record CallMapVote(String map) implements Request {}

    record CastVote(int choice) implements Request {}

    // For the host.

    /** One that the host's program hands to its own server. No packet can hold it. */
    sealed interface HostOrder extends Request {}

    /** Leaves the lobby for the match, whoever is ready. */
    record StartMatch() implements HostOrder {}

    /** Ends the match, and takes everyone to the lobby. */
    record OpenLobby() implements HostOrder {}

    /** Ends the match, and starts it again on the same map by the same rules. A seed that was given is kept. */
    record Restart() implements HostOrder {}

    /** In the lobby, sets the rules and the bots of the next matches, and their map if it names one. */
    record SetUp(MatchOptions match) implements HostOrder {}

    record AllowVotes(Set<Vote.Kind> kinds) implements HostOrder {}

    /** Moves a player in the lobby to the other team. */
    record MovePlayer(int id) implements HostOrder {}

    /** Removes the {@link Participant} with this id. A ban also keeps their address out while the server runs. */
    record Kick(int id, boolean ban) implements Request {}

    /** Keeps the chat of the {@link Participant} with this id from everyone, or lets it through again. */
    record Mute(int id, boolean muted) implements Request {}

    /** Ends the match and starts one with these rules. */
    record ChangeRules(MatchRules rules) implements Request {}

    /**
     * Plays the next matches on this map, named as {@code --map} takes it. The running match goes on. A map that
     * does not suit the mode is refused, so change that first.
     */
    record ChooseMap(String map) implements HostOrder {}

    // For spectators and the replay viewer. The free camera flies by the player's controls.

    record Follow(int slot) implements Request {}

    /** Follows the next player, with a step of 1, or the one before, with -1. */
    record FollowNext(int step) implements Request {}

    record Look(Viewpoint viewpoint) implements Request {}

    record Speed(float factor) implements Request {
        public static final float SLOWEST = 0.25f;
        public static final float FASTEST = 16;
    }

    record Seek(int tick) implements Request {}

    // At any time.

    /** Whether this computer may become the host of a game that it has joined. Until it says so, it may not. */
    record Volunteer(boolean willing) implements Request {}

    /** Starts or stops filling {@link Status#games}. */
    record Browse(boolean on) implements Request {}

    /** Fills {@link Status#shelf} afresh, as the next two also do. */
    record ListReplays() implements Request {}

    record KeepReplay(Path file, boolean keep) implements Request {}

    /** @param name without the extension */
    record RenameReplay(Path file, String name) implements Request {}

    record DeleteReplay(Path file) implements Request {}

    /** Sets the replay folder's size cap, which is stored in the folder. */
    record CapReplays(long bytes) implements Request {}
}
