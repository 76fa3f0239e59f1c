package sirocco.player;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Moves every living player once a tick, in slot order, and places those who spawn. */
public final class PlayerSubsystem implements Subsystem {
    private final Match match;
    private @Nullable Movement movement;

    public PlayerSubsystem(Match match) {
        this.match = match;
    }

    @Override
    public String id() {
        return "player";
    }

    @Override
    public List<String> needs() {
        return List.of("physics");
    }

    @Override
    public void start(Context context) {
        Movement started = new Movement(
                context.bus(), match.state, match.setup.content().tuning().movement());
        context.on(
                Topics.PLAYER_SPAWN, spawn -> started.place(match.state.player(spawn.actor), spawn.point, spawn.value));
        context.on(
                Topics.PLAYER_REVIVED, up -> match.state.player(up.actor).body.set(Body.LYING, false));
        movement = started;
    }

    @Override
    public void fixedUpdate() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = match.state.player(slot);
            if (movement != null && player.alive() && match.runs(slot)) {
                movement.move(player);
            }
        }
    }
}
