package sirocco.rules;

import java.util.List;
import java.util.function.BiFunction;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.mode.ModeRules;

/** Opens each tick with spawns and the snapshot of stats, and closes it by settling every effect and keeping score. */
public final class RulesSubsystem implements Subsystem {
    private final Match match;
    private final BiFunction<EventBus, PlayerEvents, ModeRules> rules;
    private Runnable opening = () -> {};
    private Runnable closing = () -> {};

    public RulesSubsystem(Match match) {
        this(match, (bus, events) -> ModeRules.of(match, bus, events));
    }

    /** With rules other than those that the mode's entry names. */
    public RulesSubsystem(Match match, BiFunction<EventBus, PlayerEvents, ModeRules> rules) {
        this.match = match;
        this.rules = rules;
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
        PlayerEvents events = new PlayerEvents(bus);
        EffectQueue queue = new EffectQueue();
        Teams teams = new Teams(match);
        Buffs buffs = new Buffs(match, queue, events);
        Drops drops = new Drops(match, bus, queue, events);
        ModeRules mode = rules.apply(bus, events);
        Lives lives = new Lives(match, mode, new SpawnChooser(match, bus), teams, events);
        Downs downs = new Downs(match, queue, events, new WallCheck(bus));
        Health health = new Health(match, bus, queue, lives, drops, mode, downs);
        Settlement settlement = new Settlement(match, queue, health, buffs);
        MatchFlow flow = new MatchFlow(match, mode, lives, bus);
        flow.openMatch();

        context.on(Topics.MATCH_COMMAND, new SeatCommands(match, teams, lives, events)::apply);
        context.on(Topics.MATCH_COMMAND, flow::apply);
        context.on(Topics.MATCH_COMMAND, new Pings(match, bus)::apply);
        context.on(Topics.EFFECT_CAUSED, queue::add);
        context.on(Topics.PLAYER_KILLED, new Medals(match, events)::judge);
        context.on(Topics.PLAYER_LAND, health::land);
        context.on(Topics.WEAPON_FIRE, lives::unprotect);
        context.on(Topics.WEAPON_ACTION, lives::unprotectIfAttack);
        context.on(Topics.SKILL_PHASE, lives::unprotectIfHostile);
        opening = () -> {
            flow.beginTick();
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
            downs.update();
            flow.beforeSettling();
            settlement.settle();
            flow.endTick();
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
