package sirocco.net.sealing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.match.MatchSetup;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Sides;

/** Decides who holds which slot of a match, and turns that into commands. Bots fill the slots that people leave free. */
public final class Seating {
    /** Animals of the desert and its coast. The winds are the guns' names. */
    private static final List<String> BOT_NAMES = List.of(
            "Fennec", "Oryx", "Saker", "Caracal", "Ibex", "Jerboa", "Hoopoe", "Addax", "Gecko", "Kestrel", "Lanner",
            "Serval", "Mouflon", "Genet", "Shrike", "Bustard", "Dorcas", "Skink", "Egret", "Hyrax");

    private enum Holder {
        NOBODY,
        PERSON,
        BOT
    }

    private final MatchState state;
    private final ModeType mode;
    private final boolean teams;
    private final int wantedBots;
    private final int seats;
    private final Holder[] holders = new Holder[Config.MAX_PLAYERS];
    private final List<Command> pending = new ArrayList<>();
    private boolean mayLackBots = true;
    private boolean mayBeUneven;

    Seating(MatchState state, MatchSetup setup, int wantedBots) {
        this.state = state;
        this.mode = setup.mode();
        this.teams = setup.mode().hasTeams() && !setup.mode().hasWaves();
        this.seats = setup.mode().seats();
        this.wantedBots = wantedBots;
        Arrays.fill(holders, Holder.NOBODY);
    }

    public boolean holdsPerson(int slot) {
        return holders[slot] == Holder.PERSON;
    }

    public int bots() {
        return count(Holder.BOT);
    }

    /** The slot for a newcomer: an empty one, or else a bot's. There must be fewer people than slots. */
    public int slotForPerson() {
        int empty = emptySlot();
        if (empty != Config.NOBODY && seatIsFree()) {
            return empty;
        }
        int bot = spareBot(botsIn(0) >= botsIn(1) ? 0 : 1);
        return bot != Config.NOBODY ? bot : lastSlotWithoutPerson();
    }

    public void seat(int slot, String name, int team, Loadout loadout) {
        if (taken(slot)) {
            pending.add(new Command.Leave(slot));
        }
        holders[slot] = Holder.PERSON;
        pending.add(new Command.Join(slot, name, team, false, loadout));
    }

    /** Takes on those who are in a state from another host. A person whose slot is not among these has left. */
    public void resume(IntPredicate stays) {
        for (int slot = 0; slot < holders.length; slot++) {
            PlayerRow player = state.player(slot);
            if (!player.present() || player.enemy()) {
                continue;
            }
            holders[slot] = player.seat.is(Seat.BOT) ? Holder.BOT : Holder.PERSON;
            if (holdsPerson(slot) && !stays.test(slot)) {
                unseat(slot);
            }
        }
    }

    public void unseat(int slot) {
        holders[slot] = Holder.NOBODY;
        pending.add(new Command.Leave(slot));
        mayLackBots = true;
        mayBeUneven = teams;
    }

    /** The state cannot tell of a person whose join is still to be sealed, so with commands pending it is said anyway. */
    public void setLoading(int slot, boolean loading) {
        if (state.player(slot).loading() != loading || !pending.isEmpty()) {
            pending.add(new Command.Loading(slot, loading));
        }
    }

    public void switchTeam(int slot) {
        if (teams && state.player(slot).present()) {
            pending.add(new Command.SwitchTeam(slot, 1 - state.player(slot).team()));
            mayBeUneven = true;
        }
    }

    /** The team for a person's next match: the one that they are in, as long as the teams are fair or were chosen. */
    public int nextTeam(int slot, boolean chosen) {
        PlayerRow player = state.player(slot);
        return teams && player.present() && (chosen || Math.abs(lead()) <= 1) ? player.team() : Command.Join.ANY_TEAM;
    }

    public void add(Command command) {
        pending.add(command);
    }

    /** Hands over the commands for the next tick. */
    void stamp(List<Command> commands) {
        if (mayLackBots) {
            fillWithBots();
        }
        // Teams can be counted only once the state has seen every command.
        if (mayBeUneven && pending.isEmpty() && !Sides.areFixed(state, mode.oneLife())) {
            evenTeams();
        }
        if (!pending.isEmpty()) {
            commands.addAll(pending);
            pending.clear();
        }
    }

    private void fillWithBots() {
        mayLackBots = false;
        for (int slot = emptySlot(); slot != Config.NOBODY && bots() < wantedBots && seatIsFree(); slot = emptySlot()) {
            holders[slot] = Holder.BOT;
            pending.add(new Command.Join(slot, BOT_NAMES.get(slot), Command.Join.ANY_TEAM, true, Loadout.DEFAULT));
        }
    }

    private int lead() {
        int lead = 0;
        for (PlayerRow player : state.players) {
            lead += !player.present() ? 0 : player.team() == 0 ? 1 : -1;
        }
        return lead;
    }

    private void evenTeams() {
        int lead = lead();
        int larger = lead > 0 ? 0 : 1;
        int bot = lastBot(larger);
        mayBeUneven = Math.abs(lead) >= 2 && bot != Config.NOBODY;
        if (mayBeUneven) {
            pending.add(new Command.SwitchTeam(bot, 1 - larger));
        }
    }

    /** Whoever answers for the bots may seat players of their own, which only the state knows of. */
    private boolean taken(int slot) {
        return holders[slot] != Holder.NOBODY
                || (state.player(slot).present() && !pending.contains(new Command.Leave(slot)));
    }

    private boolean seatIsFree() {
        return bots() + count(Holder.PERSON) < seats;
    }

    private int emptySlot() {
        for (int slot = 0; slot < holders.length; slot++) {
            if (!taken(slot)) {
                return slot;
            }
        }
        return Config.NOBODY;
    }

    /** Where the dead sit out, a bot that is down or dead goes first: the last one standing would take the round with it. */
    private int spareBot(int team) {
        return IntStream.range(0, holders.length)
                .filter(slot -> mode.deadSitOut()
                        && isBotIn(slot, team)
                        && !state.player(slot).standing())
                .max()
                .orElseGet(() -> lastBot(team));
    }

    private int lastBot(int team) {
        int slot = holders.length - 1;
        while (slot >= 0 && !isBotIn(slot, team)) {
            slot--;
        }
        return slot;
    }

    private int lastSlotWithoutPerson() {
        int slot = holders.length - 1;
        while (holdsPerson(slot)) {
            slot--;
        }
        return slot;
    }

    private long botsIn(int team) {
        return IntStream.range(0, holders.length)
                .filter(slot -> isBotIn(slot, team))
                .count();
    }

    private boolean isBotIn(int slot, int team) {
        return holders[slot] == Holder.BOT && state.player(slot).team() == team;
    }

    private int count(Holder kind) {
        int count = 0;
        for (Holder holder : holders) {
            count += holder == kind ? 1 : 0;
        }
        return count;
    }
}
