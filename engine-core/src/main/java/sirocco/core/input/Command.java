package sirocco.core.input;

/** Something that the server stamps into a tick. Commands apply in order, before the tick's inputs. */
public sealed interface Command {
    int slot();

    /** A player takes an empty slot. With {@link #ANY_TEAM} logic picks the team that needs them. */
    record Join(int slot, String name, int team, boolean bot, Loadout loadout) implements Command {
        public static final int ANY_TEAM = -1;
    }

    record Leave(int slot) implements Command {}

    /** The loadout for the player's next spawn, and for this life if it has only just begun. */
    record Equip(int slot, Loadout loadout) implements Command {}

    record SwitchTeam(int slot, int team) implements Command {}

    /** How many ticks old the opponents on this player's screen are. */
    record ViewLag(int slot, int ticks) implements Command {}

    /** A living player pings their team, looking this way. */
    record Ping(int slot, PingKind kind, int yaw, int pitch) implements Command {}

    /** Spawns a player at a spot, without spawn protection, for a shot, a test or an edited map. No client can ask for it. */
    record Place(int slot, int x, int y, int z, int yaw) implements Command {}

    /** Keeps a player out of the world while their computer loads, or lets them in. */
    record Loading(int slot, boolean loading) implements Command {}

    /** A command for the match as a whole. */
    sealed interface ForAll extends Command {
        @Override
        default int slot() {
            return 0;
        }
    }

    /** Begins a warm-up that lasts so many ticks, or gives the present one that long. */
    record WarmUp(int ticks) implements ForAll {
        /** Until another command says otherwise. */
        public static final int OPEN = Integer.MAX_VALUE;
    }

    /** Begins the first round afresh, with a countdown of at least so many ticks. */
    record CountDown(int ticks) implements ForAll {}

    /** Buys the ware at this place in the shop's list, if the player may. */
    record Buy(int slot, int ware) implements Command {}
}
