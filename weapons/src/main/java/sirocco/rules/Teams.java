package sirocco.rules;

import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.input.Command;
import sirocco.core.match.Match;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Sides;

/** Keeps the two teams even. Bots are moved before people, and nobody is moved while alive. */
final class Teams {
    private final MatchState state;
    private final boolean oneLife;
    private final boolean hasTeams;
    private final boolean oneSide;

    Teams(Match match) {
        this.state = match.state;
        this.oneLife = match.setup.mode().oneLife();
        this.oneSide = match.setup.mode().hasWaves();
        this.hasTeams = match.setup.mode().hasTeams() && !oneSide;
    }

    /** The team asked for; otherwise the smaller one, then the one with fewer people, then the one that is behind. */
    int teamFor(Command.Join join) {
        if (!hasTeams) {
            return oneSide ? SurvivalNumbers.DEFENDERS : join.slot();
        }
        if (exists(join.team())) {
            return join.team();
        }
        int lead = size(0) - size(1);
        if (lead == 0 && !join.bot()) {
            lead = (size(0) - bots(0)) - (size(1) - bots(1));
        }
        if (lead == 0) {
            lead = state.match.get(MatchField.TEAM_0_SCORE) - state.match.get(MatchField.TEAM_1_SCORE);
        }
        return lead > 0 ? 1 : 0;
    }

    boolean maySwitch(PlayerRow player, int team) {
        return hasTeams
                && exists(team)
                && team != player.team()
                && !Sides.areFixed(state, oneLife)
                && Sides.maySwitch(state, player);
    }

    /** Moves a player who is about to respawn, if their team is two or more ahead in numbers. */
    void rebalanceWith(PlayerRow player) {
        int team = player.team();
        boolean movable = !player.seat.is(Seat.KEEPS_TEAM) && (player.seat.is(Seat.BOT) || bots(team) == 0);
        if (hasTeams && movable && size(team) > size(1 - team) + 1) {
            player.seat.set(Seat.TEAM, 1 - team);
        }
    }

    private static boolean exists(int team) {
        return team >= 0 && team < Config.TEAMS;
    }

    private int size(int team) {
        return Sides.size(state, team);
    }

    private int bots(int team) {
        return Sides.bots(state, team);
    }
}
