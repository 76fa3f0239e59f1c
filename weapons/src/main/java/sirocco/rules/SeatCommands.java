package sirocco.rules;

import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Buff;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** Applies the commands that the server stamps into a tick. One that cannot apply is ignored, on every computer alike. */
final class SeatCommands {
    private final MatchState state;
    private final Content content;
    private final Teams teams;
    private final Lives lives;
    private final PlayerEvents events;
    private final Vec point = new Vec();

    SeatCommands(Match match, Teams teams, Lives lives, PlayerEvents events) {
        this.state = match.state;
        this.content = match.setup.content();
        this.teams = teams;
        this.lives = lives;
        this.events = events;
    }

    void apply(Command command) {
        if (command.slot() < 0 || command.slot() >= Config.MAX_PLAYERS) {
            return;
        }
        PlayerRow player = state.player(command.slot());
        if (!player.present()) {
            if (command instanceof Command.Join join) {
                seat(player, join);
            }
        } else if (command instanceof Command.Leave) {
            unseat(player);
        } else if (command instanceof Command.Equip equip) {
            equip(player, equip.loadout());
            lives.refit(player);
        } else if (command instanceof Command.SwitchTeam wish) {
            switchTeam(player, wish.team());
        } else if (command instanceof Command.Loading wait) {
            lives.withhold(player, wait.loading());
        } else if (command instanceof Command.ViewLag lag) {
            player.seat.set(Seat.VIEW_LAG, Fixed.clamp(lag.ticks(), 0, Config.MAX_VIEW_LAG));
        } else if (command instanceof Command.Place place) {
            lives.begin(player, point.set(place.x(), place.y(), place.z()), Angle.wrap(place.yaw()), 0);
        }
    }

    /** The player spawns as this tick begins. */
    private void seat(PlayerRow player, Command.Join join) {
        int team = teams.teamFor(join);
        player.clear();
        player.seat.set(Seat.PRESENT, true);
        player.seat.set(Seat.BOT, join.bot());
        player.seat.set(Seat.TEAM, team);
        player.seat.set(Seat.KEEPS_TEAM, team == join.team());
        player.rename(join.name());
        player.vitals.set(Vitals.KILLER, Config.NOBODY);
        player.vitals.set(Vitals.RESPAWN_AT, state.tick());
        equip(player, join.loadout());
        events.announce(Topics.PLAYER_JOIN, player, team);
    }

    private void unseat(PlayerRow player) {
        events.announce(Topics.PLAYER_LEAVE, player, player.team());
        forgetDeedsOf(player.slot);
        player.clear();
    }

    private void equip(PlayerRow player, Loadout wish) {
        Loadout loadout = content.resolve(wish);
        player.seat.set(Seat.NEXT_PRIMARY, content.gun(loadout.primary(), loadout.primaryAttachments()));
        player.seat.set(Seat.NEXT_SECONDARY, content.gun(loadout.secondary(), loadout.secondaryAttachments()));
        player.seat.set(Seat.NEXT_FIRST_SKILL, loadout.firstSkill());
        player.seat.set(Seat.NEXT_SECOND_SKILL, loadout.secondSkill());
    }

    /** It ends the player's life, but counts no death. In a countdown the next life begins at once. */
    private void switchTeam(PlayerRow player, int team) {
        if (teams.maySwitch(player, team) && !state.match.is(MatchField.OVER_AT)) {
            player.seat.set(Seat.TEAM, team);
            forgetDeedsOf(player.slot);
            if (player.alive()) {
                lives.end(player, player.slot);
            }
            if (MatchPhase.of(state) == MatchPhase.COUNTDOWN) {
                player.vitals.set(Vitals.RESPAWN_AT, state.tick());
            }
        }
    }

    /** Whoever holds the slot next must not be credited with assists or burns, nor shown as a killer. */
    private void forgetDeedsOf(int slot) {
        for (PlayerRow other : state.players) {
            other.vitals.set(Vitals.ATTACKERS, other.vitals.get(Vitals.ATTACKERS) & ~(1 << slot));
            if (other.present() && other.vitals.get(Vitals.KILLER) == slot) {
                other.vitals.set(Vitals.KILLER, other.slot);
            }
            for (Row<Buff> buff : other.buffs) {
                if (buff.is(Buff.ID) && buff.get(Buff.SOURCE) == slot) {
                    buff.set(Buff.SOURCE, other.slot);
                }
            }
        }
    }
}
