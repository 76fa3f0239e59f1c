package sirocco.core.state;

import sirocco.core.config.Config;

/** How the players are shared between the two teams. The rules decide by it, and the menus explain by it. */
public final class Sides {
    private Sides() {}

    public static int size(MatchState state, int team) {
        return count(state, team, Seat.PRESENT);
    }

    public static int bots(MatchState state, int team) {
        return count(state, team, Seat.BOT);
    }

    public static int alive(MatchState state, int team) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            count += state.player(slot).alive() && state.player(slot).team() == team ? 1 : 0;
        }
        return count;
    }

    /** The players of all teams who are not bots. */
    public static int people(MatchState state) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            count += player.present() && !player.seat.is(Seat.BOT) && !player.seat.is(Seat.ENEMY) ? 1 : 0;
        }
        return count;
    }

    /** Those of them who are loading. */
    public static int loading(MatchState state) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            count += state.player(slot).loading() ? 1 : 0;
        }
        return count;
    }

    /** With one life nobody changes sides in a live round: it would cost a team a life, and show the dead the enemy. */
    public static boolean areFixed(MatchState state, boolean oneLife) {
        return oneLife && MatchPhase.of(state) == MatchPhase.LIVE;
    }

    /** A player may go over to a smaller team, or to one with a bot that can take their place. */
    public static boolean maySwitch(MatchState state, PlayerRow player) {
        int other = 1 - player.team();
        return size(state, other) < size(state, player.team()) || bots(state, other) > 0;
    }

    private static int count(MatchState state, int team, Seat mark) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            count += player.seat.is(mark) && player.team() == team ? 1 : 0;
        }
        return count;
    }
}
