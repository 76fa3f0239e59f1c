package sirocco.ai;

import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Gives the server the bots' inputs. */
public final class AiSubsystem implements Subsystem {
    public AiSubsystem(Navigation navigation, Match match, BotOptions options) {}

    @Override
    public String id() {
        return "ai";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.AI_INPUTS, tick -> {});
    }
}
