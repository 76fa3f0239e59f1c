package sirocco.tools.capture;

import sirocco.core.input.Command;
import sirocco.core.input.SealedTick;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Takes the bots' place on the server: seats the cast, puts each on their mark, and plays all parts but the player's. */
final class ScriptedBots implements Subsystem {
    private final Shot shot;

    ScriptedBots(Shot shot) {
        this.shot = shot;
    }

    @Override
    public String id() {
        return "ai";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.AI_INPUTS, this::act);
    }

    private void act(SealedTick tick) {
        for (int i = 0; i < tick.commands.size(); i++) {
            if (tick.commands.get(i) instanceof Command.Join join) {
                Actor actor = shot.cast().get(join.slot());
                tick.commands.set(
                        i, new Command.Join(join.slot(), join.name(), actor.team(), join.bot(), actor.loadout()));
                tick.commands.add(actor.place(join.slot()));
            }
        }
        for (int slot = 1; slot < shot.cast().size(); slot++) {
            tick.inputs[slot] = shot.input(slot, tick.number);
        }
    }
}
