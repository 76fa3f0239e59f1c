package sirocco.rules;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Opens each tick with spawns and the snapshot of stats, and closes it by settling every effect and keeping score. */
public final class RulesSubsystem implements Subsystem {
    private final Match match;
    private Runnable opening = () -> {};
    private Runnable closing = () -> {};

    public RulesSubsystem(Match match) {
        this.match = match;
    }

    @Override
    public String id() {
        return "rules";
    }

    @Override
    public List<String> needs() {
        return List.of("weapons");
    }

    @Override
    public void start(Context context) {
        EventBus bus = context.bus();
        PlayerEvents herald = new PlayerEvents(bus);
        EffectQueue queue = new EffectQueue();
        Teams teams = new Teams(match);
        Buffs buffs = new Buffs(match, queue, herald);
        Drops drops = new Drops(match, bus, queue, herald);
        Lives lives = new Lives(match, new SpawnChooser(match, bus), teams, herald);
        Health health = new Health(match, bus, queue, lives, drops);
        Settlement settlement = new Settlement(match, queue, health, buffs);
        Domination domination = new Domination(match, herald);
        MatchEnd referee = new MatchEnd(match, bus);

        context.on(Topics.MATCH_COMMAND, new SeatCommands(match, teams, lives, herald)::apply);
        context.on(Topics.EFFECT_CAUSED, queue::add);
        context.on(Topics.PLAYER_LAND, health::land);
        context.on(Topics.WEAPON_FIRE, lives::unprotect);
        context.on(Topics.WEAPON_ACTION, lives::unprotectIfAttack);
        context.on(Topics.SKILL_PHASE, lives::unprotectIfHostile);
        opening = () -> {
            if (!match.predicting()) {
                lives.respawn();
            }
            buffs.snapshot();
        };
        closing = () -> {
            buffs.queueWhatIsDue();
            if (match.predicting()) {
                settlement.guess();
                return;
            }
            health.regenerate();
            drops.offer();
            settlement.settle();
            domination.update();
            referee.judge();
        };
    }

    @Override
    public void beginTick() {
        opening.run();
    }

    @Override
    public void fixedUpdate() {
        closing.run();
    }
}
