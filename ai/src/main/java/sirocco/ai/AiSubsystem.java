package sirocco.ai;

import java.util.List;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.waves.ShoppingList;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Gives the server the bots' inputs, and lets the bots hear what happens in the match. */
public final class AiSubsystem implements Subsystem {
    private final Navigation navigation;
    private final Match match;
    private final BotOptions options;

    public AiSubsystem(Navigation navigation, Match match, BotOptions options) {
        this.navigation = navigation;
        this.match = match;
        this.options = options;
    }

    @Override
    public String id() {
        return "ai";
    }

    @Override
    public List<String> needs() {
        return List.of("physics");
    }

    @Override
    public void start(Context context) {
        BotWorld world = new BotWorld(match, navigation.patches, navigation.outlooks, options.kit(), context.bus());
        LoadoutPicker loadouts = new LoadoutPicker(world.content, options.kit(), context.random());
        BotRoster roster = new BotRoster(world, options, context.random());
        Noises noises = new Noises(world.state, world.content, roster.bots());
        RangeTargets targets = new RangeTargets(match);
        Dispatcher dispatcher = new Dispatcher(world, roster.bots());
        context.answer(Topics.AI_INPUTS, tick -> {
            loadouts.equipJoiners(tick.commands);
            roster.play(tick.inputs);
            ShoppingList.order(world, tick.commands);
            dispatcher.answer(tick.commands);
            targets.act(tick);
        });
        context.answer(Topics.AI_PLANS, roster::describe);
        context.on(Topics.PLAYER_LEAVE, leave -> roster.dismiss(leave.actor));
        context.on(Topics.PLAYER_PING, dispatcher::hear);
        context.on(Topics.WEAPON_FIRE, noises::shot);
        context.on(Topics.PLAYER_FOOTSTEP, noises::footfall);
        context.on(Topics.PLAYER_LAND, noises::footfall);
        context.on(Topics.PLAYER_SLIDE, noises::footfall);
        context.on(Topics.FIXTURE_CHANGED, noises::fixture);
        context.on(Topics.DAMAGE_DEALT, noises::hurt);
    }
}
