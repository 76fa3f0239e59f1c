package sirocco.core.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.level.NamedLevel;

/** Where the session stands. One instance is updated every frame; its lists are replaced, never changed. */
public final class Status {
    /** The stages of a session. */
    public enum Phase {
        IDLE,
        CONNECTING,
        /** The people are in the lobby, and there is no match. */
        LOBBY,
        /** The match is known, and the picture of its level is not ready. */
        LOADING,
        PLAYING,
        /** The link is down. The last frame stays on show. */
        RECONNECTING
    }

    /** What the session is. */
    public enum Kind {
        NONE,
        BACKDROP,
        DEMO,
        SOLO,
        HOST,
        GUEST,
        SPECTATOR,
        REPLAY
    }

    public Phase phase = Phase.IDLE;
    public Kind kind = Kind.NONE;

    /** What the player is waiting for, or empty. */
    public String note = "";

    /** Why the last session ended by itself. It stays until the player starts or leaves one. */
    public @Nullable Ending ending;

    public boolean paused;

    /** The slot that this computer plays, also during a kill cam, or nobody. */
    public int slot = Config.NOBODY;

    public String serverName = "";

    /** For a host, each {@code ADDRESS:PORT} that friends can join. */
    public List<String> addresses = List.of();

    /** Who would take over if the host left now, or empty if nobody could. */
    public String successor = "";

    /** Whether the game is on its way from one host to the next. */
    public boolean changingHost;

    /** Whether the host is silent, and too few guests can be reached to choose another. */
    public boolean mayGoOnAlone;

    /** The people in the match, without the bots. */
    public List<Participant> people = List.of();

    /** Which of them is at this computer, or nobody. */
    public int id = Config.NOBODY;

    /** The tick of the live match, also while a kill cam shows an earlier one. */
    public int tick;

    public Lobby lobby = Lobby.NONE;

    /** The map and the data that the host sent last. In a lobby they are those of the next match. */
    public @Nullable NamedLevel hostMap;

    public @Nullable Content hostData;

    /** Round trips in milliseconds, by {@link Participant#id}. */
    public final int[] pings = new int[Participant.IDS];

    public final NetGraph graph = new NetGraph();
    public final Timeline timeline = new Timeline();
    public List<LanGame> games = List.of();
    public ReplayShelf shelf = ReplayShelf.EMPTY;
}
