package sirocco.ai.playbook;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;

/** One team's plans. Which of them is in use follows from the objective rows, so it can begin at any moment of a match. */
public final class Playbook {
    private final MatchState state;
    private final int team;
    private final Side side;
    private final BombAttack attack;
    private final BombDefence defence;
    private final FlagPlan flags;

    public Playbook(BotWorld world, int team) {
        state = world.state;
        this.team = team;
        side = new Side(world, team);
        attack = new BombAttack(side);
        defence = new BombDefence(side);
        flags = new FlagPlan(side);
    }

    /** Brings a bot's duty up to date. */
    public void assign(Bot bot, Duty duty) {
        side.noteOrders(bot);
        int bomb = state.objectiveOfKind(ObjectiveField.BOMB);
        int flag = state.objectiveOfKind(ObjectiveField.FLAG);
        if (MatchPhase.of(state) != MatchPhase.LIVE
                || (bomb == ObjectiveField.NO_ROW && flag == ObjectiveField.NO_ROW)) {
            duty.job = Job.NONE;
        } else if (flag != ObjectiveField.NO_ROW) {
            flags.assign(bot, state.objectives.get(flag + team), state.objectives.get(flag + 1 - team), duty);
        } else if (state.objectives.get(bomb).get(ObjectiveField.OWNER) == team) {
            attack.assign(bot, state.objectives.get(bomb), duty);
        } else {
            defence.assign(bot, state.objectives.get(bomb), duty);
        }
    }
}
