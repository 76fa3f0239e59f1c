package sirocco.net.protocol;

import sirocco.core.config.Config;
import sirocco.core.session.Ending;

/** What a server tells those whom it turns away. */
public final class Refusals {
    public static final Ending WRONG_PASSWORD = new Ending(
            Ending.Reason.WRONG_PASSWORD, "The password is wrong or missing. Ask the host for it, and join with that.");
    public static final Ending FULL = new Ending(
            Ending.Reason.FULL,
            "The match is full: " + Config.MAX_PLAYERS
                    + " people are playing. Try again later, or join as a spectator.");
    public static final Ending NO_ROOM_TO_WATCH = new Ending(
            Ending.Reason.FULL, "The match is full: it has " + Config.MAX_SPECTATORS + " spectators. Try again later.");
    public static final Ending OVERLOADED = new Ending(
            Ending.Reason.OVERLOADED,
            "The server is overloaded and starts no new match. Join one that is running, or try again later.");
    public static final Ending CLOSING =
            new Ending(Ending.Reason.CLOSING, "The server is shutting down. Join another, or try again later.");
    public static final Ending HOST_QUIT =
            new Ending(Ending.Reason.HOST_QUIT, "The host ended the game. Join another, or host your own.");
    public static final Ending HANDED_OVER = new Ending(Ending.Reason.HANDED_OVER, "");
    public static final Ending MERGED = new Ending(Ending.Reason.MERGED, "");
    public static final Ending SEAT_IN_USE =
            new Ending(Ending.Reason.SEAT_IN_USE, "Somebody else is playing with your ticket. Join again.");
    public static final Ending SEAT_NOT_PROVED = new Ending(
            Ending.Reason.BAD_DATA, "The server cannot verify your seat. Install the game afresh, and join again.");
    public static final Ending KICKED = new Ending(Ending.Reason.KICKED, "The host removed you from the game.");
    public static final Ending BANNED =
            new Ending(Ending.Reason.BANNED, "The host banned you from this game. Ask them, or join another.");
    public static final Ending MATCH_FAILED = new Ending(
            Ending.Reason.MATCH_FAILED,
            "The match was ended by an error in the game. The server's log and the replay show where; please report it.");

    private Refusals() {}

    public static Ending otherVersion(Version ours, Version theirs) {
        return new Ending(
                Ending.Reason.OTHER_VERSION,
                "The host runs Sirocco " + ours.nameBeside(theirs) + " and you run " + theirs.nameBeside(ours)
                        + ". Both need the same version.");
    }

    public static Ending crowdedAddress(int limit) {
        return new Ending(
                Ending.Reason.FULL,
                "Your address has all the seats that one may take here (" + limit
                        + "). Try again when one is free, or ask the host.");
    }

    public static Ending votedOut(int seconds) {
        return new Ending(
                Ending.Reason.KICKED,
                "The players voted you out of this game. You can join it again in " + (seconds + 59) / 60 + " min.");
    }

    public static Ending noSuchMatch(int asked, int matches) {
        return new Ending(
                Ending.Reason.NO_SUCH_MATCH,
                "The server has no match " + asked + ". Pick one from 1 to " + matches + ", or let the server pick.");
    }
}
